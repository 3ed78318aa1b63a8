//! One pass over a pattern that checks its indices and finds its diagonal.

use super::pivots::NONE;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::scan::rows_rise;
use crate::sparse::{PatternRef, Sorted, Unchecked};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{mem::MaybeUninit, sync::Mutex, sync::PoisonError};

/// How many rows are surveyed at a time, so that they stay in a cache.
const BATCH: usize = 256;

#[derive(Clone, Copy)]
pub struct Survey {
    /// Whether all indices are in range and rise strictly. If not, the rest holds if `check_triangle` passes.
    pub all_rise: bool,
    /// The lowest row with no diagonal entry, or `NONE`.
    pub missing_diagonal: usize,
    /// The entries on the chosen side of the diagonal: in the longest row, and in all.
    pub longest: usize,
    pub entries: usize,
}

impl Survey {
    const EMPTY: Self = Self { all_rise: true, missing_diagonal: NONE, longest: 0, entries: 0 };

    /// Writes to `lens` how many entries each row has below the diagonal, if `lower`, or else above it.
    pub fn new<I: Index, J: Index>(pattern: PatternRef<'_, I, J, Unchecked>, lower: bool, lens: &mut [I]) -> Self {
        let (whole, cost) = (Mutex::new(Self::EMPTY), 0.5 * lens.len() as f32 + 0.05 * pattern.indices().len() as f32);
        Workload::even(pattern.rows()).in_steps(BATCH).share(cost, PerRow::new(lens, 1), |rows, lens, _| {
            let part = simd::vectorized(
                #[inline(always)]
                move || Self::of_rows(pattern, rows.start, lower, lens),
            );
            let mut whole = whole.lock().unwrap_or_else(PoisonError::into_inner);
            whole.all_rise &= part.all_rise;
            whole.missing_diagonal = whole.missing_diagonal.min(part.missing_diagonal);
            whole.longest = whole.longest.max(part.longest);
            whole.entries += part.entries;
        });
        whole.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// Surveys a row for each of `lens`, from row `first` on.
    #[inline(always)]
    fn of_rows<I: Index, J: Index>(
        pattern: PatternRef<'_, I, J, Unchecked>, first: usize, lower: bool, lens: &mut [I],
    ) -> Self {
        let (mut found, offsets, indices) = (Self::EMPTY, pattern.offsets(), Ptr::<J>::new(pattern.indices().as_ptr()));
        for (first, lens) in (first..).step_by(BATCH).zip(lens.chunks_mut(BATCH)) {
            let (rows, start) = (first..first + lens.len(), |row| offsets.start(row));
            // SAFETY: the offsets of a `PatternRef` ascend, and lie within its indices.
            found.all_rise &= unsafe { rows_rise(indices, pattern.base(), rows.clone(), start, |_| 0..pattern.cols()) };
            for ((row, stored), slot) in rows.clone().zip(offsets.each_row(rows)).zip(lens) {
                let reaches_diagonal = |&position: &usize| signed_column(pattern, position) >= row as isize;
                let below = stored.clone().find(reaches_diagonal).unwrap_or(stored.end);
                let mut above = below + 1;
                if below == stored.end || pattern.column(below) != row {
                    (above, found.missing_diagonal) = (below, found.missing_diagonal.min(row));
                }
                let len = if lower { below - stored.start } else { stored.end - above };
                *slot = I::new(len);
                (found.longest, found.entries) = (found.longest.max(len), found.entries + len);
            }
        }
        found
    }
}

/// The column of the entry at `position`. One below the base is negative, and so lies in the lower triangle.
#[inline(always)]
fn signed_column<I: Index, J: Index>(pattern: PatternRef<'_, I, J, Unchecked>, position: usize) -> isize {
    pattern.column(position) as isize
}

/// Refuses what a solve cannot follow in its triangle: an index that is out of range or out of order, and a repeated
/// diagonal. The other triangle's indices need only keep to their end of each row.
pub fn check_triangle<I: Index, J: Index>(pattern: PatternRef<'_, I, J, Unchecked>, fill_mode: FillMode) -> Result {
    let (base, rows) = (pattern.base(), pattern.rows());
    for (row, positions) in (0..).zip(pattern.offsets().each_row(0..rows)) {
        let mut previous = isize::MIN;
        for position in positions {
            let (index, column) = (pattern.indices()[position], signed_column(pattern, position));
            let (is_used, rank) = match fill_mode {
                FillMode::Lower => (column <= row, column.min(row + 1)),
                FillMode::Upper => (column >= row, column.max(row - 1)),
            };
            let (is_inside, end) = (!is_used || (column as usize) < rows, base + rows);
            ensure!(
                is_inside,
                InvalidValue,
                "row {row} has index {index} at position {position}, outside [{base}, {end})"
            );
            ensure!(previous <= rank, InvalidValue, "row {row} is not sorted at position {position}");
            ensure!([previous, rank] != [row; 2], InvalidValue, "row {row} has index {index} more than once");
            previous = rank;
        }
    }
    Ok(())
}

/// Writes the position of each row's diagonal entry. Refuses a pattern that lacks one, or that a factorisation cannot take.
pub fn find_diagonals<'a>(
    pattern: PatternRef<'a, i32, i32, Unchecked>, diagonals: &mut [MaybeUninit<i32>],
) -> Result<PatternRef<'a, i32, i32, Sorted>> {
    let (indices, offsets, complete) =
        (Ptr::<i32>::new(pattern.indices().as_ptr()), pattern.offsets(), &AtomicBool::new(true));
    let cost = pattern.rows() as f32 + 0.2 * pattern.indices().len() as f32;
    Workload::even(pattern.rows()).in_steps(BATCH).share(cost, PerRow::new(diagonals, 1), |rows, diagonals, _| {
        simd::vectorized(
            #[inline(always)]
            move || {
                for (first, diagonals) in rows.step_by(BATCH).zip(diagonals.chunks_mut(BATCH)) {
                    let (rows, start) = (first..first + diagonals.len(), |row| offsets.start(row));
                    // SAFETY: the offsets of a `PatternRef` ascend, and lie within its indices.
                    let mut all =
                        unsafe { rows_rise(indices, pattern.base(), rows.clone(), start, |_| 0..pattern.cols()) };
                    for ((row, mut stored), slot) in rows.clone().zip(offsets.each_row(rows)).zip(diagonals) {
                        let found = stored.find(|&position| pattern.column(position) == row);
                        all &= found.map(|position| slot.write(i32::new(position))).is_some();
                    }
                    threads::clear_unless(complete, all);
                }
            },
        )
    });
    if !complete.load(Relaxed) {
        let pattern = refuse_repeats(pattern.check_sorted()?)?;
        let row = (0..pattern.rows()).find(|&row| pattern.columns(row).all(|column| column != row));
        return Err(error!(ZeroPivot, "row {} has no diagonal entry", row.expect("nothing else is wrong")));
    }
    // SAFETY: the indices of every row have been found to be in range and to rise.
    Ok(unsafe { pattern.assume() })
}

/// A factorisation has one result for each place, so it cannot take two entries there.
pub fn refuse_repeats<I: Index, J: Index>(
    pattern: PatternRef<'_, I, J, Sorted>,
) -> Result<PatternRef<'_, I, J, Sorted>> {
    for row in 0..pattern.rows() {
        if let Some(pair) = pattern.row_indices(row).windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(error!(InvalidValue, "row {row} has index {} more than once", pair[0]));
        }
    }
    Ok(pattern)
}
