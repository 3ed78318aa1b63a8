//! The incomplete Cholesky factorisation. It reads and writes only the lower triangle.

use super::factors::{Factors, SEARCH_COST, SHORT_ROW, addresses, for_each_match, for_padded};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::ops::triangular::analysis::{RowSequence, RowSpan};
use crate::sparse::scan::Window;
use std::ops::Range;

/// The most entries before a row's diagonal that need no dense row.
const SHORT: usize = Window::WIDTH + 1;

/// Doing without a dense row takes a branch for each product. That is 1.35 times as fast on a large grid, where the processor
/// predicts them, and as much slower on a mesh.
pub fn needs_dense_row(sequence: &RowSequence<i32>) -> bool {
    sequence.longest > SHORT || sequence.structure.is_ragged
}

/// Whether to pad each earlier row with its pivot, which meets a zero. That is 1.2 times as fast on a mesh.
pub fn pads(sequence: &RowSequence<i32>) -> bool {
    sequence.structure.is_ragged && sequence.mean < 3 * SHORT_ROW
}

/// Works out the factor's entries in a span, and at the end of a row its pivot. A long row is spread out over
/// `dense_row`, so that its products with earlier rows need no search and no branch.
///
/// # Safety
/// The span is as `Factors` requires. `dense_row` is this thread's room for a whole row, and is zero, as it is again
/// afterwards. Without one, the row is `SHORT`.
#[inline(always)]
pub unsafe fn eliminate<T: Scalar, const PADDING: usize>(
    factors: Factors<'_, T>, span: RowSpan, dense_row: Option<Ptr<T>>,
) {
    let (Factors { pattern, values, .. }, start) = (factors, span.stored.start);
    factors.fetch_after(span.row);
    // SAFETY: the positions lie in this thread's row, and a `FactorPattern`'s indices lie within the dense row.
    unsafe {
        let (mut squares, [_, indices]) = (T::ZERO, addresses(pattern));
        for position in start..span.entries.start {
            simd::keep_rolled();
            squares = add_square(squares, values.get(position));
        }
        if span.entries.is_empty() {
        } else if dense_row.is_none() {
            let window = Window::new(indices, pattern.indices().len(), start..span.entries.end);
            scale::<T, 1>(
                factors,
                start,
                span.entries,
                #[inline(always)]
                |index| window.find(index).map(|entry| values.get(start + entry)),
                #[inline(always)]
                |_, value| squares = add_square(squares, value),
            );
        } else if let Some(dense_row) = dense_row {
            let dense_row = dense_row.rebased(pattern.base());
            let spread = |position: usize, value: T| {
                simd::keep_rolled();
                dense_row.set(indices.get(position).get(), value)
            };
            (start..span.entries.start).for_each(|position| spread(position, values.get(position)));
            scale::<T, PADDING>(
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
        match span.diagonal {
            Some(diagonal) => finish_row(factors, span.row, diagonal, squares),
            None => factors.finish(span.row, None),
        }
    }
}

/// Works out the pivot of a row, given the sum of the `squares` of its other entries.
///
/// # Safety
/// This thread has the row, whose diagonal is at that position.
#[inline(always)]
pub unsafe fn finish_row<T: Scalar>(factors: Factors<'_, T>, row: usize, diagonal: usize, squares: T) {
    let Factors { values, pivots, tolerance, .. } = factors;
    // SAFETY: the diagonal is this thread's.
    let square = unsafe { values.get(diagonal) } - squares;
    // SAFETY: as above.
    unsafe { values.set(diagonal, pivot_from(square)) };
    if square.re().into() <= tolerance * tolerance && square.im() == T::Real::ZERO {
        pivots.note_singular(row);
        if square == T::ZERO {
            pivots.note_zero(row);
            return factors.finish(row, None);
        }
    }
    factors.finish(row, Some(diagonal));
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
pub fn add_square<T: Scalar>(sum: T, value: T) -> T {
    value.times_plus(value.conj(), sum)
}

/// The finished row that an entry's column names.
pub struct EarlierRow<T> {
    /// The positions before its pivot.
    pub entries: Range<usize>,
    pub pivot: T,
}

impl<T: Scalar> EarlierRow<T> {
    /// There is none if its pivot cannot be divided by.
    ///
    /// # Safety
    /// The position lies in a span that is as `Factors` requires.
    #[inline(always)]
    pub unsafe fn of(factors: Factors<'_, T>, position: usize) -> Option<Self> {
        let ([offsets, indices], base) = (addresses(factors.pattern), factors.pattern.base());
        // SAFETY: the position's index names a row that the schedule has finished.
        unsafe {
            let row = indices.get(position).rebased(base);
            let pivot = factors.pivot_position(row)?;
            Some(Self { entries: offsets.get(row).rebased(base)..pivot, pivot: factors.values.get(pivot) })
        }
    }

    /// Whether to multiply each of its entries, by zero if need be, rather than to `search` for those that match one of so
    /// many `finished` ones. Unless the pivot is finite, the row may hold a value that even a zero would not cancel.
    #[inline(always)]
    pub fn suits_scan(&self, finished: usize) -> bool {
        self.entries.end <= self.entries.start + SEARCH_COST * (finished + 2) && self.pivot.re().into() < f64::INFINITY
    }

    /// Its product with the `finished` entries of a later row.
    ///
    /// # Safety
    /// This thread has that row.
    #[inline(always)]
    pub unsafe fn search(&self, Factors { pattern, values, .. }: Factors<'_, T>, finished: Range<usize>) -> T {
        let mut sum = T::ZERO;
        for_each_match(
            pattern,
            finished,
            self.entries.clone(),
            #[inline(always)]
            // SAFETY: both positions lie in rows that no other thread is writing.
            |ours, from| sum = unsafe { values.get(ours).times_plus(values.get(from).conj(), sum) },
        );
        sum
    }
}

/// Finishes `entries` of the row at `start`. `find(index)` gives those that have gone to `finished(position, value)`.
/// For any other index it gives zero or nothing.
///
/// # Safety
/// The entries are those of a span that is as `Factors` requires.
#[inline(always)]
unsafe fn scale<T: Scalar, const PADDING: usize>(
    factors: Factors<'_, T>, start: usize, entries: Range<usize>, find: impl Fn(i32) -> Option<T>,
    mut finished: impl FnMut(usize, T),
) {
    let (values, [_, indices]) = (factors.values, addresses(factors.pattern));
    for position in entries {
        // SAFETY: the position lies in this thread's row, and the earlier row is finished.
        unsafe {
            let mut value = values.get(position);
            if let Some(earlier) = EarlierRow::of(factors, position) {
                if position == start {
                } else if earlier.suits_scan(position - start) {
                    let mut sum = T::ZERO;
                    for_padded::<PADDING>(
                        earlier.entries.clone(),
                        earlier.entries.end,
                        #[inline(always)]
                        |from| {
                            if let Some(ours) = find(indices.get(from)) {
                                sum = ours.times_plus(values.get(from).conj(), sum);
                            }
                        },
                    );
                    value = value - sum;
                } else {
                    value = value - earlier.search(factors, start..position);
                }
                value = value.times_reciprocal(earlier.pivot);
                values.set(position, value);
            }
            finished(position, value);
        }
    }
}
