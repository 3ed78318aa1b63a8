//! The passes for one added matrix alone. C has an entry for each of its entries, so as in rocSPARSE the count reads only
//! the offsets.

use super::{Matrix, merge::scaled, workers::miscounted};
use crate::base::*;
use std::ops::Range;

/// As `symbolic::count`.
///
/// # Safety
/// The offsets are valid and in host memory, and this thread has those lengths to itself.
pub unsafe fn count<I: Index, J: Index>(d: &Matrix<I, J>, rows: Range<usize>, lengths: Ptr<I>) {
    // SAFETY: `Count` validated the offsets, and gave this thread the rows.
    rows.for_each(|row| unsafe { lengths.set(row, I::new(d.pattern.row(row).len())) });
}

/// Writes the sorted indices of `rows` of C, and `size` values for each.
///
/// # Safety
/// Those rows of `d` and C's offsets are valid and in host memory, and this thread has those rows of C to itself.
pub unsafe fn fill<I: Index, J: Index, T: Scalar>(
    d: &Matrix<I, J>, scale: T, size: usize, c: &Matrix<I, J>, rows: Range<usize>,
) -> Result {
    let (from, to, mut order) = (d.pattern, c.pattern, Vec::new());
    // SAFETY: `Fill` validated both matrices' rows, and a row is written only if it has the right length.
    unsafe {
        let copy = |(position, place): (usize, usize)| {
            to.indices.set(place, J::new(from.column(position) + to.base));
            let (values, copies) = (d.values.cast::<T>().at(position * size), c.values.cast::<T>().at(place * size));
            (0..size).for_each(|i| copies.set(i, scaled(scale, values.get(i))));
        };
        for row in rows {
            let (positions, places) = (from.row(row), to.row(row));
            if positions.len() != places.len() {
                return Err(miscounted(row));
            }
            if from.indices.at(positions.start).slice(positions.len()).is_sorted() {
                positions.zip(places).for_each(copy);
                continue;
            }
            order.try_reserve(positions.len())?;
            order.extend(positions);
            order.sort_unstable_by_key(|&position| (from.column(position), position));
            order.drain(..).zip(places).for_each(copy);
        }
    }
    Ok(())
}
