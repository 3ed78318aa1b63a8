//! Looking at several of a matrix's indices or values at once, where a loop over one row would branch unpredictably.

use super::PatternRef;
use crate::backend::cpu::simd;
pub use crate::backend::cpu::simd::window::Window;
use crate::base::*;
use std::ops::Range;

/// Whether no value, or part of a complex one, is infinite or NaN.
pub fn are_finite<T: Scalar>(values: &[T]) -> bool {
    // SAFETY: a value is one or two real numbers.
    let reals: &[T::Real] = unsafe { values.align_to().1 };
    simd::widest(
        #[inline(always)]
        || reals.iter().fold(true, |all, &real| all & (real * T::Real::ZERO == T::Real::ZERO)),
    )
}

/// Whether the indices of each of `rows` rise strictly and lie among its `allowed` columns. The rows are read twice,
/// so they should fit a cache.
///
/// # Safety
/// `start` gives offsets into `indices` that do not decrease, and those are in host memory.
#[inline(always)]
pub unsafe fn rows_rise<J: Index>(
    indices: Ptr<J>, base: usize, rows: Range<usize>, start: impl Fn(usize) -> usize,
    allowed: impl Fn(usize) -> Range<usize>,
) -> bool {
    let mut first = start(rows.start);
    // SAFETY: the offsets do not decrease, and lie within the indices.
    let all = unsafe { indices.at(first).slice(start(rows.end) - first) };
    // An index may fail to rise only at the start of a row, so it is enough to count both kinds.
    let falls = simd::widest(
        #[inline(always)]
        || {
            let pairs = all.iter().zip(all.get(1..).unwrap_or_default());
            pairs.fold(J::new(0), |count, (a, b)| J::new(count.get().wrapping_add(usize::from(a >= b))))
        },
    );
    let (mut excused, mut previous, mut inside) = (0, -1, true);
    for row in rows {
        let end = start(row + 1);
        if first < end {
            // SAFETY: the row has entries, so both its ends are among the indices.
            let (low, high) = unsafe { (indices.get(first), indices.get(end - 1)) };
            let columns = allowed(row);
            inside &= columns.contains(&low.rebased(base)) & (high.rebased(base) < columns.end);
            excused += usize::from(previous >= low.into());
            previous = high.into();
        }
        first = end;
    }
    inside && J::new(excused) == falls
}

impl<I: Index, J: Index, P: Copy> PatternRef<'_, I, J, P> {
    /// `rows_rise` for all the rows.
    #[inline(always)]
    pub fn rows_rise(self, allowed: impl Fn(usize) -> Range<usize>) -> bool {
        let (offsets, indices) = (self.offsets(), Ptr::<J>::new(self.indices().as_ptr()));
        // SAFETY: a view's offsets ascend, and its rows that have entries lie within its indices.
        unsafe { rows_rise(indices, self.base(), 0..self.rows(), move |row| offsets.start(row), allowed) }
    }
}

/// Whether some entries of COO, at least one, lie within `sizes` and, if `sorted`, do not fall within a row.
pub fn entries_fit<J: Index>(rows: &[J], columns: &[J], base: usize, sizes: [usize; 2], sorted: bool) -> bool {
    let (first, [last_row, last_column]) =
        (J::new(base), sizes.map(|size| J::new((size.min(J::MAX) + base).wrapping_sub(1))));
    let inside = |row: J, column: J| (row.min(column) >= first) & (row <= last_row) & (column <= last_column);
    let pairs = rows.iter().zip(columns).zip(rows[1..].iter().zip(&columns[1..]));
    simd::widest(
        #[inline(always)]
        || {
            pairs.fold(inside(rows[0], columns[0]), |all, ((&row_before, &before), (&row, &column))| {
                all & inside(row, column) & (!sorted | (row != row_before) | (before <= column))
            })
        },
    )
}
