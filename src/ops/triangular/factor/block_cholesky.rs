//! The incomplete Cholesky factorisation on blocks. Each value is worked out by the same steps as in CSR.

use super::cholesky::pivot_from;
use super::factors::{Factors, for_each_match};
use crate::base::*;
use crate::ops::triangular::analysis::RowSpan;
use crate::ops::triangular::block::{STRIP, block_at};
use crate::sparse::{BlockShape, MatMut, MatRef};

/// `room` has the length of a block.
///
/// # Safety
/// The span is as `Factors` requires, with values that are blocks of this shape.
#[inline(always)]
pub unsafe fn eliminate<T: Scalar>(factors: Factors<'_, T>, span: RowSpan, shape: BlockShape, room: &mut [T]) {
    let (pattern, dim, start) = (factors.pattern, shape.height, span.stored.start);
    let (at, by_rows) = (|position| block_at(factors.values, shape, position), BlockShape::square(dim, Direction::Row));
    // SAFETY: only this row's blocks are written, through one view at a time. Those that are only read are other
    // blocks of it, or of finished rows.
    let (block, block_mut) = unsafe { (|position| at(position).view(), |position| at(position).view_mut()) };
    for position in span.entries {
        let earlier = pattern.column(position);
        let Some(pivot) = factors.pivot_position(earlier) else { continue };
        room.fill(T::ZERO);
        let mut sums = MatMut::block(room, by_rows, 0);
        for_each_match(
            pattern,
            start..position,
            pattern.offsets().start(earlier)..pivot,
            #[inline(always)]
            |ours, theirs| add_products(&mut sums, block(ours), block(theirs)),
        );
        for j in 0..dim {
            scale_column(&mut block_mut(position), Some(block(pivot)), sums.as_ref(), j);
        }
    }
    if !span.finishes {
        return;
    }
    let Some(position) = span.diagonal else { return factors.finish(span.row, None) };
    room.fill(T::ZERO);
    let mut sums = MatMut::block(room, by_rows, 0);
    for ours in (start..position).map(block) {
        add_products(&mut sums, ours, ours);
    }
    let (mut diagonal, mut is_regular) = (block_mut(position), true);
    for j in 0..dim {
        let rest = remainder(diagonal.as_ref(), diagonal.as_ref(), sums.as_ref(), j, j);
        diagonal[(j, j)] = pivot_from(rest);
        if rest == T::ZERO {
            factors.pivots.note_zero(span.row);
            is_regular = false;
        } else {
            scale_column(&mut diagonal, None, sums.as_ref(), j);
        }
    }
    factors.finish(span.row, is_regular.then_some(position));
}

/// Continues `sums[i][j]` with the products of our row `i` and their row `j`.
#[inline(always)]
fn add_products<T: Scalar>(sums: &mut MatMut<'_, T>, ours: MatRef<'_, T>, theirs: MatRef<'_, T>) {
    let dim = ours.ptr().rows;
    for i in 0..dim {
        for first in (0..dim.div_ceil(STRIP)).map(|strip| strip * STRIP) {
            // A short strip repeats its last sum.
            let columns: [usize; STRIP] = std::array::from_fn(|j| (first + j).min(dim - 1));
            let mut strip = [T::ZERO; STRIP];
            for (sum, j) in strip.iter_mut().zip(columns) {
                *sum = sums[(i, j)];
            }
            for k in 0..dim {
                for (sum, j) in strip.iter_mut().zip(columns) {
                    *sum = ours[(i, k)].times_plus(theirs[(j, k)].conj(), *sum);
                }
            }
            for (sum, j) in strip.into_iter().zip(columns) {
                sums[(i, j)] = sum;
            }
        }
    }
}

/// What is left of `ours[i][j]` after the products from earlier blocks, and those from this block's earlier columns.
#[inline(always)]
fn remainder<T: Scalar>(ours: MatRef<'_, T>, pivots: MatRef<'_, T>, sums: MatRef<'_, T>, i: usize, j: usize) -> T {
    let mut sum = sums[(i, j)];
    for k in 0..j {
        sum = ours[(i, k)].times_plus(pivots[(j, k)].conj(), sum);
    }
    ours[(i, j)] - sum
}

/// Finishes column `j` of `ours`. Without `pivots`, that is the diagonal block, and only its rows below `j` change.
#[inline(always)]
fn scale_column<T: Scalar>(ours: &mut MatMut<'_, T>, pivots: Option<MatRef<'_, T>>, sums: MatRef<'_, T>, j: usize) {
    let pivot = pivots.unwrap_or(ours.as_ref())[(j, j)];
    for i in if pivots.is_some() { 0 } else { j + 1 }..ours.ptr().rows {
        ours[(i, j)] = remainder(ours.as_ref(), pivots.unwrap_or(ours.as_ref()), sums, i, j).times_reciprocal(pivot);
    }
}
