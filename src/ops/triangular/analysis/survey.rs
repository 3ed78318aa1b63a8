//! One pass over a pattern that checks its indices and finds its diagonal.

use super::pivots::NONE;
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::partition::{PerRow, Workload};
use crate::sparse::scan::rows_rise;
use crate::sparse::{PatternRef, Sorted, Unchecked};
use std::sync::{Mutex, PoisonError};

/// How many rows are surveyed at a time, so that they stay in a cache.
const BATCH: usize = 256;

#[derive(Clone, Copy)]
pub struct Survey {
    /// Whether all indices are in range and rise strictly. If they only fail to be strict, the rest holds all the same.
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
                let below = stored.clone().find(|&position| pattern.column(position) >= row).unwrap_or(stored.end);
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

/// A factorisation has one result for each place, so it cannot take two entries there. A solve adds them up, unless
/// they are on the diagonal.
pub fn refuse_repeats<I: Index, J: Index>(
    pattern: PatternRef<'_, I, J, Sorted>, only_diagonal: bool,
) -> Result<PatternRef<'_, I, J, Sorted>> {
    for row in 0..pattern.rows() {
        let is_refused = |pair: &&[J]| pair[0] == pair[1] && (!only_diagonal || pair[0].rebased(pattern.base()) == row);
        if let Some(pair) = pattern.row_indices(row).windows(2).find(is_refused) {
            return Err(error!(InvalidValue, "row {row} has index {} more than once", pair[0]));
        }
    }
    Ok(pattern)
}
