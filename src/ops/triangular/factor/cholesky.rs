//! The incomplete Cholesky factorisation. It reads and writes only the lower triangle.

use super::rows::{Rows, SEARCH_COST, for_each_match};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::solve::sequence::{Sequence, Span};
use crate::sparse::scan::Window;
use std::ops::Range;

/// The most entries before a row's diagonal that need no dense row.
pub const SHORT: usize = Window::WIDTH + 1;

/// # Safety
/// The arrays are in host memory, and the tasks that this one needs have run. Unless all rows are short, `dense_row` is
/// this thread's and is zero, as it is again afterwards.
pub unsafe fn task<T: Scalar>(rows: Rows<'_, T>, sequence: &Sequence<i32>, task: usize, dense_row: Ptr<T>) {
    simd::vectorized(
        #[inline(always)]
        // SAFETY: the caller's promise.
        move || unsafe {
            sequence.walk(
                rows.pattern,
                task,
                #[inline(always)]
                move |span| eliminate(rows, span, dense_row),
            )
        },
    )
}

/// Works out the factor's entries in a span, and at the end of a row its pivot. A long row is spread out over
/// `dense_row`, so that its products with earlier rows need no search and no branch.
#[inline(always)]
unsafe fn eliminate<T: Scalar>(rows: Rows<'_, T>, span: Span, dense_row: Ptr<T>) {
    let (Rows { pattern, values, pivots, tolerance, .. }, start) = (rows, span.stored.start);
    // SAFETY: the caller's promise.
    unsafe {
        let mut squares = T::ZERO;
        for position in start..span.entries.start {
            simd::keep_rolled();
            squares = add_square(squares, values.get(position));
        }
        if span.entries.is_empty() {
        } else if span.entries.end - start <= SHORT {
            let window = Window::new(pattern.indices, pattern.nnz, start..span.entries.end);
            scale(
                rows,
                start,
                span.entries,
                #[inline(always)]
                |index| window.find(index).map(|entry| values.get(start + entry)),
                #[inline(always)]
                |_, value| squares = add_square(squares, value),
            );
        } else {
            let dense_row = dense_row.rebased(pattern.base);
            let spread = |position: usize, value: T| {
                simd::keep_rolled();
                dense_row.set(pattern.indices.get(position).get(), value)
            };
            (start..span.entries.start).for_each(|position| spread(position, values.get(position)));
            scale(
                rows,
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
        let Some(diagonal) = span.diagonal else { return rows.set_pivot_position(span.row, None) };
        let (square, zero) = (values.get(diagonal) - squares, T::Real::ZERO);
        values.set(diagonal, pivot_from(square));
        if square.re().into() <= tolerance * tolerance && square.im() == zero {
            pivots.note_singular(span.row);
            if square == T::ZERO {
                pivots.note_zero(span.row);
                return rows.set_pivot_position(span.row, None);
            }
        }
        rows.set_pivot_position(span.row, Some(diagonal));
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
#[inline(always)]
unsafe fn scale<T: Scalar>(
    rows: Rows<'_, T>, start: usize, entries: Range<usize>, find: impl Fn(i32) -> Option<T>,
    mut finished: impl FnMut(usize, T),
) {
    let Rows { pattern, values, .. } = rows;
    for position in entries {
        // SAFETY: the caller's promise.
        unsafe {
            let (earlier, mut value) = (pattern.column(position), values.get(position));
            if let Some(pivot) = rows.pivot_position(earlier) {
                let divisor = values.get(pivot);
                if position > start {
                    let (theirs, mut sum) = (pattern.start(earlier)..pivot, T::ZERO);
                    // Unless the pivot is finite, its row may hold a value that even a zero would not cancel.
                    if pivot <= theirs.start + SEARCH_COST * (position - start) && divisor.re().into() < f64::INFINITY {
                        for from in theirs {
                            simd::keep_rolled();
                            if let Some(ours) = find(pattern.indices.get(from)) {
                                sum = ours.times_plus(values.get(from).conj(), sum);
                            }
                        }
                    } else {
                        for_each_match(
                            &pattern,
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
