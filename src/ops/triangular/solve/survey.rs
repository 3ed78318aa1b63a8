//! One pass over a pattern that checks its indices and finds its diagonal.

use super::pivots::NONE;
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::sparse::PatternPtr;
use crate::sparse::scan::{Window, rows_rise};
use std::{
    ops::Range,
    sync::{Mutex, PoisonError},
};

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

    /// Writes the length of each row of the `lower` triangle, or of the upper one from the bottom, to `lens`.
    ///
    /// # Safety
    /// All arrays are in host memory, and the offsets are valid.
    pub unsafe fn new<I: Index, J: Index>(pattern: PatternPtr<I, J>, lower: bool, lens: Ptr<I>) -> Self {
        let whole = Mutex::new(Self::EMPTY);
        threads::for_ranges(pattern.rows, BATCH, 0.5 * pattern.rows as f32 + 0.05 * pattern.nnz as f32, |rows, _| {
            let part = simd::vectorized(
                #[inline(always)]
                // SAFETY: the caller's promise. No other thread has these rows.
                move || unsafe { Self::of_rows(pattern, rows, lower, lens) },
            );
            let mut whole = whole.lock().unwrap_or_else(PoisonError::into_inner);
            whole.all_rise &= part.all_rise;
            whole.missing_diagonal = whole.missing_diagonal.min(part.missing_diagonal);
            whole.longest = whole.longest.max(part.longest);
            whole.entries += part.entries;
        });
        whole.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline(always)]
    unsafe fn of_rows<I: Index, J: Index>(
        pattern: PatternPtr<I, J>, rows: Range<usize>, lower: bool, lens: Ptr<I>,
    ) -> Self {
        let mut found = Self::EMPTY;
        for first in rows.clone().step_by(BATCH) {
            let batch = first..rows.end.min(first + BATCH);
            // SAFETY: the caller's promise.
            unsafe {
                found.all_rise &= rows_rise(
                    pattern.indices,
                    pattern.base,
                    batch.clone(),
                    |row| pattern.start(row),
                    |_| 0..pattern.cols,
                );
                for row in batch {
                    let stored = pattern.row(row);
                    let below = end_of_lower(&pattern, row, stored.clone());
                    let mut above = below + 1;
                    if below == stored.end || pattern.column(below) != row {
                        (above, found.missing_diagonal) = (below, found.missing_diagonal.min(row));
                    }
                    let (step, len) =
                        if lower { (row, below - stored.start) } else { (pattern.rows - 1 - row, stored.end - above) };
                    lens.set(step, I::new(len));
                    (found.longest, found.entries) = (found.longest.max(len), found.entries + len);
                }
            }
        }
        found
    }
}

/// The first position in a row whose column is not before the diagonal.
///
/// # Safety
/// The row's positions are `stored`, and its indices are in host memory.
#[inline(always)]
unsafe fn end_of_lower<I: Index, J: Index>(pattern: &PatternPtr<I, J>, row: usize, stored: Range<usize>) -> usize {
    // SAFETY: the caller's promise.
    unsafe {
        if size_of::<J>() > 4 {
            return stored.clone().find(|&position| pattern.column(position) >= row).unwrap_or(stored.end);
        }
        let mut position = stored.start;
        loop {
            let below = Window::new(pattern.indices.cast(), pattern.nnz, position..stored.end)
                .count_below(i32::new(row + pattern.base));
            position += below;
            if below < Window::WIDTH {
                return position;
            }
        }
    }
}

/// A factorisation has one result for each place, so it cannot take two entries there. A solve adds them up, unless
/// they are on the diagonal.
///
/// # Safety
/// The pattern is valid, sorted and in host memory.
pub unsafe fn refuse_repeats<I: Index, J: Index>(pattern: &PatternPtr<I, J>, only_diagonal: bool) -> Result {
    for row in 0..pattern.rows {
        // SAFETY: the caller's promise.
        let indices = unsafe { pattern.indices.at(pattern.start(row)).slice(pattern.row(row).len()) };
        let is_refused = |pair: &&[J]| pair[0] == pair[1] && (!only_diagonal || pair[0].rebased(pattern.base) == row);
        if let Some(pair) = indices.windows(2).find(is_refused) {
            return Err(error!(InvalidValue, "row {row} has index {} more than once", pair[0]));
        }
    }
    Ok(())
}
