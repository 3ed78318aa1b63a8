//! The incomplete Cholesky factorisation on blocks. Each value is worked out by the same steps as in CSR.

use super::cholesky::pivot_from;
use super::rows::{Rows, for_each_match};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::solve::block::{Block, STRIP, Square, UNROLLED, with_dim};
use crate::ops::triangular::solve::sequence::{Sequence, Span};

/// # Safety
/// The arrays are in host memory, the tasks that this one needs have run, and `sums` is this thread's room for a block.
pub unsafe fn task<T: Scalar>(rows: Rows<'_, T>, sequence: &Sequence<i32>, task: usize, block: Block, sums: Ptr<T>) {
    with_dim!(T, block, DIM => simd::vectorized(
        #[inline(always)]
        move || {
            // The compiler keeps these in registers.
            let mut local = [T::ZERO; UNROLLED * UNROLLED];
            let sums = if DIM == 0 { sums } else { Ptr::new(local.as_mut_ptr()) };
            // SAFETY: the caller's promise.
            unsafe {
                sequence.walk(
                    rows.pattern,
                    task,
                    #[inline(always)]
                    move |span| eliminate(rows, span, block.fixed::<DIM>(), sums),
                )
            }
        }
    ))
}

#[inline(always)]
unsafe fn eliminate<T: Scalar>(rows: Rows<'_, T>, span: Span, block: Block, sums: Ptr<T>) {
    let (pattern, dim, square) = (rows.pattern, block.dim, |position| block.at(rows.values, position));
    let sums = Block { dim, direction: Direction::Row }.at(sums, 0);
    // SAFETY: the caller's promise.
    unsafe {
        let start = span.stored.start;
        for position in span.entries {
            let earlier = pattern.column(position);
            let Some(pivot) = rows.pivot_position(earlier) else { continue };
            sums.values.slice_mut(dim * dim).fill(T::ZERO);
            for_each_match(
                &pattern,
                start..position,
                pattern.start(earlier)..pivot,
                #[inline(always)]
                |ours, theirs| add_products(sums, square(ours), square(theirs), dim),
            );
            for j in 0..dim {
                scale_column(square(position), 0, square(pivot), sums, j, dim);
            }
        }
        if !span.finishes {
            return;
        }
        let Some(position) = span.diagonal else { return rows.set_pivot_position(span.row, None) };
        sums.values.slice_mut(dim * dim).fill(T::ZERO);
        for ours in (start..position).map(square) {
            add_products(sums, ours, ours, dim);
        }
        let (diagonal, mut is_regular) = (square(position), true);
        for j in 0..dim {
            let rest = remainder(diagonal, diagonal, sums, j, j);
            diagonal.set(j, j, pivot_from(rest));
            if rest == T::ZERO {
                rows.pivots.note_zero(span.row);
                is_regular = false;
            } else {
                scale_column(diagonal, j + 1, diagonal, sums, j, dim);
            }
        }
        rows.set_pivot_position(span.row, is_regular.then_some(position));
    }
}

/// Continues `sums[i][j]` with the products of our row `i` and their row `j`.
#[inline(always)]
unsafe fn add_products<T: Scalar>(sums: Square<T>, ours: Square<T>, theirs: Square<T>, dim: usize) {
    for i in 0..dim {
        for first in (0..dim.div_ceil(STRIP)).map(|strip| strip * STRIP) {
            // A short strip repeats its last sum.
            let columns: [usize; STRIP] = std::array::from_fn(|j| (first + j).min(dim - 1));
            // SAFETY: the caller's promise.
            unsafe {
                let mut strip = columns.map(|j| sums.get(i, j));
                for k in 0..dim {
                    for (sum, j) in strip.iter_mut().zip(columns) {
                        *sum = ours.get(i, k).times_plus(theirs.get(j, k).conj(), *sum);
                    }
                }
                for (sum, j) in strip.into_iter().zip(columns) {
                    sums.set(i, j, sum);
                }
            }
        }
    }
}

/// What is left of `ours[i][j]` after the products from earlier blocks, and those from this block's earlier columns.
#[inline(always)]
unsafe fn remainder<T: Scalar>(ours: Square<T>, pivots: Square<T>, sums: Square<T>, i: usize, j: usize) -> T {
    // SAFETY: the caller's promise.
    unsafe {
        let mut sum = sums.get(i, j);
        for k in 0..j {
            sum = ours.get(i, k).times_plus(pivots.get(j, k).conj(), sum);
        }
        ours.get(i, j) - sum
    }
}

/// Finishes column `j` of `ours`, from row `first` on.
#[inline(always)]
unsafe fn scale_column<T: Scalar>(
    ours: Square<T>, first: usize, pivots: Square<T>, sums: Square<T>, j: usize, dim: usize,
) {
    // SAFETY: the caller's promise.
    unsafe {
        let pivot = pivots.get(j, j);
        for i in first..dim {
            ours.set(i, j, remainder(ours, pivots, sums, i, j).times_reciprocal(pivot));
        }
    }
}
