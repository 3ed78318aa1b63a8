//! The loop of a sparse matrix times a dense one: each entry of a row selects a dense row, and those are reduced to
//! one. A `Reduction` says how; the loop keeps as many of the output's columns in registers as it can.

use super::IndexPtr;
use std::ops::Range;

/// Mark every method `#[inline(always)]`. `lanes` is the constant `LANES` except in the last, short sum of a row.
///
/// # Safety
/// The methods are called only with the rows, positions and columns that `reduce_rows` was given.
pub trait Reduction {
    /// Running results for `LANES` adjacent columns: a vector, or a small array.
    type Sum: Copy;
    /// What all columns need of one entry, such as its weight and the address of its dense row.
    type Entry: Copy;
    const LANES: usize;
    /// The most sums to keep at once: 1, 2, 4 or 8. Each doubling adds a copy of the loop.
    const SUMS: usize;
    /// Whether the last columns, up to four sums, take one pass. Its last sum then never has a constant `lanes`.
    const JOINS_REST: bool = false;
    /// Whether a short sum that follows a whole one is made whole by overlapping that. It then needs no mask.
    const OVERLAPS: bool = false;

    /// The sum of no entries.
    unsafe fn empty(&self) -> Self::Sum;

    /// Reads the entry at `position`, of which `columns` are about to be used.
    unsafe fn entry(&self, position: usize, columns: Range<usize>) -> Self::Entry;

    /// Takes an entry's `lanes` columns from `column` on into their sum. Entries come in stored order.
    unsafe fn add(&self, sum: Self::Sum, entry: Self::Entry, column: usize, lanes: usize) -> Self::Sum;

    /// Writes the result for `lanes` columns of `row`, which has `entries` entries.
    unsafe fn finish(&self, sum: Self::Sum, row: usize, entries: usize, column: usize, lanes: usize);

    /// `finish` for a sum that `OVERLAPS`, whose first `done` columns have been written.
    unsafe fn finish_overlapping(&self, _sum: Self::Sum, _row: usize, _column: usize, _done: usize) {
        unreachable!("the reduction does not overlap its sums");
    }
}

/// Rows that take all their passes together, while their entries are in the nearest cache.
const ROWS_AT_ONCE: usize = 32;

/// Reduces `width` columns of each of `rows`. Call it inside `simd::vectorized` or `simd::widest`.
///
/// # Safety
/// The rows' offsets are in host memory, and the reduction can take their entries.
#[inline(always)]
pub unsafe fn reduce_rows<R: Reduction>(reduction: &R, offsets: IndexPtr, rows: Range<usize>, width: usize) {
    for first in rows.clone().step_by(ROWS_AT_ONCE) {
        let rows = first..rows.end.min(first + ROWS_AT_ONCE);
        let mut column = 0;
        macro_rules! passes {
            ($($sums:literal),+) => {
                $(while const { R::SUMS >= $sums && (!R::JOINS_REST || $sums >= 4) }
                    && width - column >= $sums * R::LANES
                {
                    // SAFETY: these are some of the rows that we were given, and columns below `width`.
                    unsafe { pass::<R, $sums>(reduction, offsets, rows.clone(), column, R::LANES) };
                    column += $sums * R::LANES;
                })+
            };
        }
        passes!(8, 4, 2, 1);
        macro_rules! rests {
            ($($sums:literal),+) => {
                $(if const { (R::JOINS_REST || $sums == 1) && (R::LANES > 1 || R::JOINS_REST && $sums < 4) }
                    && (width - column).div_ceil(R::LANES) == $sums
                {
                    // SAFETY: these are some of the rows that we were given, and columns below `width`.
                    unsafe { pass::<R, $sums>(reduction, offsets, rows.clone(), column, (width - 1) % R::LANES + 1) };
                })+
            };
        }
        rests!(1, 2, 3, 4);
    }
}

/// The last sum has `last` lanes.
#[inline(always)]
unsafe fn pass<R: Reduction, const SUMS: usize>(
    reduction: &R, offsets: IndexPtr, rows: Range<usize>, column: usize, last: usize,
) {
    // A constant spares the reduction some arithmetic for each entry.
    let used = if R::JOINS_REST { SUMS * R::LANES } else { SUMS * last };
    let overlaps = |i: usize| R::OVERLAPS && i > 0 && i + 1 == SUMS;
    let lanes = |i: usize| if i + 1 == SUMS && !overlaps(i) { last } else { R::LANES };
    let first = |i: usize| column + i * R::LANES - if overlaps(i) { R::LANES - last } else { 0 };
    // SAFETY: the caller of `reduce_rows` has checked these rows' offsets, and the reduction can take their entries.
    unsafe {
        let mut start = offsets.get(rows.start);
        for row in rows {
            let end = offsets.get(row + 1);
            let mut sums = [reduction.empty(); SUMS];
            for position in start..end {
                let entry = reduction.entry(position, column..column + used);
                for (i, sum) in sums.iter_mut().enumerate() {
                    *sum = reduction.add(*sum, entry, first(i), lanes(i));
                }
            }
            for (i, sum) in sums.iter().enumerate() {
                if overlaps(i) {
                    reduction.finish_overlapping(*sum, row, first(i), R::LANES - last);
                } else {
                    reduction.finish(*sum, row, end - start, first(i), lanes(i));
                }
            }
            start = end;
        }
    }
}
