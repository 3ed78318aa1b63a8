//! Finding runs of rows in which each is the one before, moved right by one column. Matrices on regular grids are
//! made of such runs, and the symbolic pass need work out only the first row of each.

use super::{Matrix, Terms};
use crate::base::*;
use crate::sparse::PatternPtr;
use std::ops::Range;

/// How many rows after `row`, up to `most`, repeat it.
#[inline(always)]
unsafe fn repeats_in<I: Index, J: Index>(pattern: &PatternPtr<I, J>, row: usize, most: usize) -> usize {
    // SAFETY: the caller's promise that the pattern is valid, and has `most` rows after this one.
    unsafe {
        let (start, len) = (pattern.start(row), pattern.row(row).len());
        let equal = (1..=most).take_while(|i| pattern.start(row + i + 1) == start + (i + 1) * len).count();
        let [before, after] = [start, start + len].map(|start| pattern.indices.at(start).slice(equal * len));
        let breaks = |(before, after): (&J, &J)| J::new(before.get().wrapping_add(1)) != *after;
        let pairs = before.iter().zip(after);
        // A search that cannot stop early is vectorised.
        if pairs.clone().fold(false, |any, pair| any | breaks(pair)) {
            return pairs.take_while(|&pair| !breaks(pair)).count() / len;
        }
        equal
    }
}

const TRIAL_RUN: usize = 2;

/// The rows by which a batch is judged. `TRIAL_RUN` more follow each.
fn trials(rows: &Range<usize>) -> impl Iterator<Item = usize> {
    [1, 4].into_iter().map(|sevenths| rows.start + rows.len() * sevenths / 7).filter(|row| row + TRIAL_RUN < rows.end)
}

/// Whether `rows` seem to be made of runs.
///
/// # Safety
/// The pattern is valid and in host memory.
pub unsafe fn is_grid<I: Index, J: Index>(pattern: &PatternPtr<I, J>, rows: &Range<usize>) -> bool {
    // SAFETY: the caller's promise.
    trials(rows).any(|row| unsafe { pattern.row(row).len() > 1 && repeats_in(pattern, row, TRIAL_RUN) == TRIAL_RUN })
}

/// What a batch may spend on searches. Each costs 2, and earns 1 for every row that it finds.
const CREDIT: usize = 6;

impl<I: Index, J: Index> Terms<I, J> {
    /// The credit for a batch: none, unless it has a run.
    ///
    /// # Safety
    /// The patterns are valid and in host memory.
    pub unsafe fn credit(&self, rows: &Range<usize>) -> usize {
        // SAFETY: the caller's promise, and the batch has the rows that are compared.
        let starts_run = |row| unsafe { self.search(row, TRIAL_RUN) } == TRIAL_RUN;
        if self.large_factors().is_some() && trials(rows).any(starts_run) { CREDIT } else { 0 }
    }

    /// How many rows of C after `row`, up to `most`, are sure to repeat it.
    ///
    /// # Safety
    /// The patterns are valid and in host memory, and C has `most` rows after this one.
    #[inline(always)]
    pub unsafe fn repeats(&self, row: usize, most: usize, credit: &mut usize) -> usize {
        let Some([Matrix { pattern: a, .. }, _]) = self.product.as_ref().filter(|_| most > 0 && *credit >= 2) else {
            return 0;
        };
        // SAFETY: the caller's promise.
        unsafe {
            let [start, next, end] = [0, 1, 2].map(|i| a.start(row + i));
            let mut likely = start < next && next - start == end - next;
            likely = likely && (a.column(start) + 1 == a.column(next)) & (a.column(next - 1) + 1 == a.column(end - 1));
            if !likely {
                return 0;
            }
            let found = self.search(row, most);
            *credit = *credit - 2 + found;
            found
        }
    }

    /// Its steps grow, so that it compares only a few times as many rows as it finds.
    #[inline(never)]
    unsafe fn search(&self, row: usize, most: usize) -> usize {
        let Some([a, b]) = &self.product else { return 0 };
        let mut found = 0;
        loop {
            let (row, step) = (row + found, (7 * found + 1).min(most - found));
            // SAFETY: the caller's promise. B has the rows that the repeats of A's row name.
            let sure = unsafe {
                let mut sure = self.leading().fold(step, |sure, matrix| repeats_in(&matrix.pattern, row, sure));
                for position in a.pattern.row(row) {
                    sure = repeats_in(&b.pattern, a.pattern.column(position), sure);
                    if sure == 0 {
                        break;
                    }
                }
                sure
            };
            found += sure;
            if sure < step || found == most {
                return found;
            }
        }
    }
}
