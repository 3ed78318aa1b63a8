//! The incomplete LU factorisation on blocks.

use super::options::Boost;
use super::rows::{Rows, for_each_match};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::solve::block::{Block, STRIP, Square, with_dim};
use crate::ops::triangular::solve::sequence::{Sequence, Span};

/// # Safety
/// The arrays are in host memory, and the tasks that this one needs have run.
pub unsafe fn task<T: Scalar>(
    rows: Rows<'_, T>, sequence: &Sequence<i32>, task: usize, block: Block, boost: Option<Boost<T>>,
) {
    with_dim!(T, block, DIM => simd::vectorized(
        #[inline(always)]
        move || {
            // SAFETY: the caller's promise.
            unsafe {
                sequence.walk(
                    rows.pattern,
                    task,
                    #[inline(always)]
                    move |span| eliminate(rows, span, block.fixed::<DIM>(), boost),
                )
            }
        }
    ))
}

#[inline(always)]
unsafe fn eliminate<T: Scalar>(rows: Rows<'_, T>, span: Span, block: Block, boost: Option<Boost<T>>) {
    let (pattern, dim, square) = (rows.pattern, block.dim, |position| block.at(rows.values, position));
    // SAFETY: the caller's promise.
    unsafe {
        let end = span.stored.end;
        for position in span.entries {
            let earlier = pattern.column(position);
            let Some(pivot) = rows.pivot_position(earlier) else { continue };
            for k in 0..dim {
                clear_column(square(position), 0, square(pivot), k, dim);
            }
            for_each_match(
                &pattern,
                position + 1..end,
                pivot + 1..pattern.start(earlier + 1),
                #[inline(always)]
                |target, upper| subtract_product(block, square(target), square(position), square(upper)),
            );
        }
        if !span.finishes {
            return;
        }
        let Some(position) = span.diagonal else { return rows.set_pivot_position(span.row, None) };
        let (diagonal, mut is_regular) = (square(position), true);
        for k in 0..dim {
            if let Some(boost) = boost.filter(|boost| diagonal.get(k, k).magnitude().into() <= boost.limit) {
                diagonal.set(k, k, boost.value);
            }
            if diagonal.get(k, k) == T::ZERO {
                rows.pivots.note_zero(span.row);
                is_regular = false;
            } else {
                clear_column(diagonal, k + 1, diagonal, k, dim);
            }
        }
        rows.set_pivot_position(span.row, is_regular.then_some(position));
        for upper in (position + 1..end).map(square) {
            for i in 1..dim {
                for k in 0..i {
                    subtract_multiple(upper, i, diagonal.get(i, k), upper, k, 0, dim);
                }
            }
        }
    }
}

/// Eliminates column `k` of `target`, from row `first` on, with row `k` of `pivots`, and leaves the factors there.
#[inline(always)]
unsafe fn clear_column<T: Scalar>(target: Square<T>, first: usize, pivots: Square<T>, k: usize, dim: usize) {
    // SAFETY: the caller's promise.
    unsafe {
        let pivot = pivots.get(k, k);
        for i in first..dim {
            let factor = target.get(i, k).over(pivot);
            target.set(i, k, factor);
            subtract_multiple(target, i, factor, pivots, k, k + 1, dim);
        }
    }
}

/// Subtracts `factor` times row `k` of `source` from row `i` of `target`, from column `first` on.
#[inline(always)]
unsafe fn subtract_multiple<T: Scalar>(
    target: Square<T>, i: usize, factor: T, source: Square<T>, k: usize, first: usize, dim: usize,
) {
    for j in first..dim {
        // SAFETY: the caller's promise.
        unsafe { target.set(i, j, (-factor).times_plus(source.get(k, j), target.get(i, j))) };
    }
}

/// `target -= left · right`, in runs of values that are neighbours in memory.
#[inline(always)]
unsafe fn subtract_product<T: Scalar>(block: Block, target: Square<T>, left: Square<T>, right: Square<T>) {
    // Blocks stored by columns are the transposes of blocks stored by rows.
    let (dim, swapped) = (block.dim, block.direction == Direction::Column);
    let (left, right) = if swapped { (right.values, left.values) } else { (left.values, right.values) };
    let run = {
        #[inline(always)]
        |line: usize, first: usize, len: usize| {
            let mut sums = [T::ZERO; STRIP];
            // SAFETY: the caller's promise.
            unsafe {
                for k in 0..dim {
                    for (j, sum) in sums[..len].iter_mut().enumerate() {
                        let (p, q) = (left.get(line * dim + k), right.get(k * dim + first + j));
                        *sum = if T::IS_COMPLEX && swapped { q.times_plus(p, *sum) } else { p.times_plus(q, *sum) };
                    }
                }
                for (value, sum) in target.values.at(line * dim + first).slice_mut(len).iter_mut().zip(sums) {
                    *value = *value - sum;
                }
            }
        }
    };
    for line in 0..dim {
        for index in 0..dim / STRIP {
            run(line, index * STRIP, STRIP);
        }
        if dim % STRIP >= 2 {
            run(line, dim - dim % STRIP, 2);
        }
        if dim % 2 == 1 {
            run(line, dim - 1, 1);
        }
    }
}
