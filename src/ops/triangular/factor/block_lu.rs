//! The incomplete LU factorisation on blocks.

use super::factors::{Factors, for_each_match};
use super::options::Boost;
use crate::base::*;
use crate::ops::triangular::analysis::RowSpan;
use crate::ops::triangular::block::{STRIP, block_at};
use crate::sparse::{BlockShape, MatMut, MatRef};

/// # Safety
/// The span is as `Factors` requires, with values that are blocks of this shape.
#[inline(always)]
pub unsafe fn eliminate<T: Scalar>(factors: Factors<'_, T>, span: RowSpan, shape: BlockShape, boost: Option<Boost<T>>) {
    let (pattern, dim, end) = (factors.pattern, shape.height, span.stored.end);
    let at = |position| block_at(factors.values, shape, position);
    // SAFETY: only this row's blocks are written, through one view at a time. Those that are only read are other
    // blocks of it, or of finished rows.
    let (block, block_mut) = unsafe { (|position| at(position).view(), |position| at(position).view_mut()) };
    for position in span.entries {
        let earlier = pattern.column(position);
        let Some(pivot) = factors.pivot_position(earlier) else { continue };
        for k in 0..dim {
            clear_column(&mut block_mut(position), Some(block(pivot)), k);
        }
        for_each_match(
            pattern,
            position + 1..end,
            pivot + 1..pattern.offsets().start(earlier + 1),
            #[inline(always)]
            // SAFETY: the target is a later block of this row, and `upper` lies in a finished one.
            |target, upper| unsafe {
                subtract_product(shape, at(target).values, at(position).values, at(upper).values)
            },
        );
    }
    if !span.finishes {
        return;
    }
    let Some(position) = span.diagonal else { return factors.finish(span.row, None) };
    let (mut diagonal, mut is_regular) = (block_mut(position), true);
    for k in 0..dim {
        if let Some(boost) = boost.filter(|boost| diagonal[(k, k)].magnitude().into() <= boost.limit) {
            diagonal[(k, k)] = boost.value;
        }
        if diagonal[(k, k)] == T::ZERO {
            factors.pivots.note_zero(span.row);
            is_regular = false;
        } else {
            clear_column(&mut diagonal, None, k);
        }
    }
    factors.finish(span.row, is_regular.then_some(position));
    for mut upper in (position + 1..end).map(block_mut) {
        for i in 1..dim {
            for k in 0..i {
                subtract_multiple(&mut upper, i, diagonal[(i, k)], None, k, 0);
            }
        }
    }
}

/// Eliminates column `k` of `target` with row `k` of `pivots`, and leaves the multiples there. Without `pivots`, it
/// eliminates the rows below the target's own row `k` with that.
#[inline(always)]
fn clear_column<T: Scalar>(target: &mut MatMut<'_, T>, pivots: Option<MatRef<'_, T>>, k: usize) {
    let pivot = pivots.unwrap_or(target.as_ref())[(k, k)];
    for i in if pivots.is_some() { 0 } else { k + 1 }..target.ptr().rows {
        let factor = target[(i, k)].over(pivot);
        target[(i, k)] = factor;
        subtract_multiple(target, i, factor, pivots, k, k + 1);
    }
}

/// Subtracts `factor` times row `k` of `source`, or else of `target`, from row `i` of `target`, from column `first` on.
#[inline(always)]
fn subtract_multiple<T: Scalar>(
    target: &mut MatMut<'_, T>, i: usize, factor: T, source: Option<MatRef<'_, T>>, k: usize, first: usize,
) {
    for j in first..target.ptr().cols {
        target[(i, j)] = (-factor).times_plus(source.unwrap_or(target.as_ref())[(k, j)], target[(i, j)]);
    }
}

/// `target -= left · right`, in runs of values that are neighbours in memory.
///
/// # Safety
/// All three are blocks of this shape in host memory, and nothing else is using the target.
#[inline(always)]
unsafe fn subtract_product<T: Scalar>(shape: BlockShape, target: Ptr<T>, left: Ptr<T>, right: Ptr<T>) {
    // Blocks stored by columns are the transposes of blocks stored by rows.
    let (dim, swapped) = (shape.height, shape.direction == Direction::Column);
    let (left, right) = if swapped { (right, left) } else { (left, right) };
    let run = {
        #[inline(always)]
        |line: usize, first: usize, len: usize| {
            let mut sums = [T::ZERO; STRIP];
            // SAFETY: the loops below give only lines and runs that lie within a block.
            unsafe {
                for k in 0..dim {
                    for (j, sum) in sums[..len].iter_mut().enumerate() {
                        let (p, q) = (left.get(line * dim + k), right.get(k * dim + first + j));
                        *sum = if T::IS_COMPLEX && swapped { q.times_plus(p, *sum) } else { p.times_plus(q, *sum) };
                    }
                }
                for (value, sum) in target.at(line * dim + first).slice_mut(len).iter_mut().zip(sums) {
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
