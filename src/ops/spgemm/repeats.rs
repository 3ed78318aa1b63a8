//! Finding runs of rows in which each is the one before, moved right by one column. Matrices on regular grids are
//! made of such runs, and the symbolic pass need work out only the first row of each. Without that, the square of a
//! 27-point stencil takes 1.3 to 1.5 times as long.

use super::batch::Batch;
use crate::base::*;
use crate::sparse::PatternRef;

/// How many rows after `row`, up to `most`, repeat it. The pattern has that many more.
#[inline(always)]
fn repeats_in<I: Index, J: Index, P: Copy>(pattern: PatternRef<'_, I, J, P>, row: usize, most: usize) -> usize {
    let first = pattern.row(row);
    let len = first.end - first.start;
    let equal =
        pattern.offsets().each_row(row + 1..row + 1 + most).take_while(|row| row.end - row.start == len).count();
    let run = &pattern.indices()[first.start..first.end + equal * len];
    let breaks = |(before, after): (&J, &J)| J::new(before.get().wrapping_add(1)) != *after;
    let pairs = run.iter().zip(&run[len..]);
    // A search that cannot stop early is vectorised.
    if pairs.clone().fold(false, |any, pair| any | breaks(pair)) {
        return pairs.take_while(|&pair| !breaks(pair)).count() / len;
    }
    equal
}

const TRIAL_RUN: usize = 2;

/// The rows by which a batch of `rows` is judged. `TRIAL_RUN` more follow each.
fn trials(rows: usize) -> impl Iterator<Item = usize> {
    [rows / 7, rows * 4 / 7].into_iter().filter(move |row| row + TRIAL_RUN < rows)
}

/// Whether the pattern seems to be made of runs. It only compares indices, so they may be anything.
pub fn is_grid<I: Index, J: Index, P: Copy>(pattern: PatternRef<'_, I, J, P>) -> bool {
    trials(pattern.rows()).any(|row| pattern.row(row).len() > 1 && repeats_in(pattern, row, TRIAL_RUN) == TRIAL_RUN)
}

/// The search for runs in one batch of C's rows. It gives up where they are too short to repay it.
#[derive(Clone, Copy)]
pub struct Repeats {
    /// The work that it may still waste, counted in rows. Each row that it finds adds one.
    budget: usize,
}

impl Repeats {
    /// One search takes about as long as working out this many rows.
    const SEARCH_COST: usize = 2;

    /// A batch gets a budget only if one of its trial rows starts a run.
    pub fn of<I: Index, J: Index>(batch: &Batch<'_, I, J>, rows: usize) -> Self {
        let starts_run = |row| search(batch, row, TRIAL_RUN) == TRIAL_RUN;
        let has_run = batch.large_factors().is_some() && trials(rows).any(starts_run);
        Self { budget: if has_run { 3 * Self::SEARCH_COST } else { 0 } }
    }

    #[inline(always)]
    pub fn are_likely(self) -> bool {
        self.budget >= Self::SEARCH_COST
    }

    /// How many rows of C after `row` are sure to repeat it.
    #[inline(always)]
    pub fn after<I: Index, J: Index>(&mut self, batch: &Batch<'_, I, J>, row: usize) -> usize {
        if !self.are_likely() {
            return 0;
        }
        let Some((a, _)) = batch.factors().filter(|(a, _)| row + 1 < a.rows()) else { return 0 };
        // Comparing the ends of two rows of A rules out most rows without a search.
        let (this, next) = (a.row_indices(row), a.row_indices(row + 1));
        let moves = |i: usize| this[i].get() + 1 == next[i].get();
        if this.is_empty() || this.len() != next.len() || !(moves(0) & moves(this.len() - 1)) {
            return 0;
        }
        let found = search(batch, row, a.rows() - row - 1);
        self.budget = self.budget - Self::SEARCH_COST + found;
        found
    }
}

/// A row of C repeats if it does in A and D, and so do all the rows of B that it takes. The steps grow, so that only a
/// few times as many rows are compared as are found.
#[inline(never)]
fn search<I: Index, J: Index>(batch: &Batch<'_, I, J>, row: usize, most: usize) -> usize {
    let Some((a, b)) = batch.factors() else { return 0 };
    let mut found = 0;
    loop {
        let (row, step) = (row + found, (7 * found + 1).min(most - found));
        let mut sure = [Some(a), batch.addend()].into_iter().flatten().fold(step, |sure, it| repeats_in(it, row, sure));
        for column in a.columns(row) {
            if sure == 0 {
                break;
            }
            sure = repeats_in(b, column, sure);
        }
        found += sure;
        if sure < step || found == most {
            return found;
        }
    }
}
