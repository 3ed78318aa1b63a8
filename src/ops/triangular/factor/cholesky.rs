//! The incomplete Cholesky factorisation. It reads and writes only the lower triangle.

use super::factors::{Factors, SEARCH_COST, addresses, for_each_match};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::RowSpan;
use crate::sparse::scan::Window;
use std::ops::Range;

/// The most entries before a row's diagonal that need no dense row. Doing without one is 1.35 times as fast on a large
/// matrix of short rows.
pub const SHORT: usize = Window::WIDTH + 1;

/// Works out the factor's entries in a span, and at the end of a row its pivot. A long row is spread out over
/// `dense_row`, so that its products with earlier rows need no search and no branch.
///
/// # Safety
/// The span is as `Factors` requires. Unless all rows are short, `dense_row` is this thread's room for a whole
/// row, and is zero, as it is again afterwards.
#[inline(always)]
pub unsafe fn eliminate<T: Scalar>(factors: Factors<'_, T>, span: RowSpan, dense_row: Ptr<T>) {
    let (Factors { pattern, values, pivots, tolerance, .. }, start) = (factors, span.stored.start);
    // SAFETY: the positions lie in this thread's row, and a `FactorPattern`'s indices lie within the dense row.
    unsafe {
        let (mut squares, [_, indices]) = (T::ZERO, addresses(pattern));
        for position in start..span.entries.start {
            simd::keep_rolled();
            squares = add_square(squares, values.get(position));
        }
        if span.entries.is_empty() {
        } else if span.entries.end - start <= SHORT {
            let window = Window::new(indices, pattern.indices().len(), start..span.entries.end);
            scale(
                factors,
                start,
                span.entries,
                #[inline(always)]
                |index| window.find(index).map(|entry| values.get(start + entry)),
                #[inline(always)]
                |_, value| squares = add_square(squares, value),
            );
        } else {
            let dense_row = dense_row.rebased(pattern.base());
            let spread = |position: usize, value: T| {
                simd::keep_rolled();
                dense_row.set(indices.get(position).get(), value)
            };
            (start..span.entries.start).for_each(|position| spread(position, values.get(position)));
            scale(
                factors,
                start,
                span.entries.clone(),
                |index| Some(dense_row.get(index.get())),
                #[inline(always)]
                |position, value| {
                    spread(position, value);
                    squares = add_square(squares, value);
                },
            );
            (start..span.entries.end).for_each(|position| spread(position, T::ZERO));
        }
        if !span.finishes {
            return;
        }
        let Some(diagonal) = span.diagonal else { return factors.finish(span.row, None) };
        let (square, zero) = (values.get(diagonal) - squares, T::Real::ZERO);
        values.set(diagonal, pivot_from(square));
        if square.re().into() <= tolerance * tolerance && square.im() == zero {
            pivots.note_singular(span.row);
            if square == T::ZERO {
                pivots.note_zero(span.row);
                return factors.finish(span.row, None);
            }
        }
        factors.finish(span.row, Some(diagonal));
    }
}

/// The square root of the magnitude.
#[inline(always)]
pub fn pivot_from<T: Scalar>(square: T) -> T {
    let (size, zero) = (square.magnitude(), T::Real::ZERO);
    let mut root = size.square_root();
    // A complex number's magnitude may overflow or lose digits, but its root cannot.
    if T::IS_COMPLEX && square.im() != zero && !size.is_normal() {
        let step = T::Real::from(if size > T::Real::ONE { 0.5 } else { 2f32.powi(32) });
        root = T::from_parts(square.re() * step * step, square.im() * step * step).magnitude().square_root() / step;
    }
    T::from_parts(root, zero)
}

#[inline(always)]
fn add_square<T: Scalar>(sum: T, value: T) -> T {
    value.times_plus(value.conj(), sum)
}

/// Finishes `entries` of the row at `start`. `find(index)` gives those that have gone to `finished(position, value)`.
///
/// # Safety
/// The entries are those of a span that is as `Factors` requires.
#[inline(always)]
unsafe fn scale<T: Scalar>(
    factors: Factors<'_, T>, start: usize, entries: Range<usize>, find: impl Fn(i32) -> Option<T>,
    mut finished: impl FnMut(usize, T),
) {
    let Factors { pattern, values, .. } = factors;
    let ([offsets, indices], base) = (addresses(pattern), pattern.base());
    for position in entries {
        // SAFETY: the position lies in this thread's row, and its index names a row that the schedule has finished.
        unsafe {
            let (earlier, mut value) = (indices.get(position).rebased(base), values.get(position));
            if let Some(pivot) = factors.pivot_position(earlier) {
                let divisor = values.get(pivot);
                if position > start {
                    let (theirs, mut sum) = (offsets.get(earlier).rebased(base)..pivot, T::ZERO);
                    // Unless the pivot is finite, its row may hold a value that even a zero would not cancel.
                    if pivot <= theirs.start + SEARCH_COST * (position - start) && divisor.re().into() < f64::INFINITY {
                        for from in theirs {
                            simd::keep_rolled();
                            if let Some(ours) = find(indices.get(from)) {
                                sum = ours.times_plus(values.get(from).conj(), sum);
                            }
                        }
                    } else {
                        for_each_match(
                            pattern,
                            start..position,
                            theirs,
                            #[inline(always)]
                            |ours, from| sum = values.get(ours).times_plus(values.get(from).conj(), sum),
                        );
                    }
                    value = value - sum;
                }
                value = value.times_reciprocal(divisor);
                values.set(position, value);
            }
            finished(position, value);
        }
    }
}
