//! Between the row index of each entry and the offsets of the rows.

use super::partition::{PerRow, Workload};
use super::{Offsets, ascends};
use crate::backend::cpu::{simd, threads, threads::Cost};
use crate::base::*;
use std::{ops::Range, sync::atomic::AtomicBool};

/// Writes the offsets of entries that lie in `rows`, one more than the matrix has rows. False if the indices are
/// unsorted or out of range. `I` can count to the number of entries plus the base, and without rows there are no entries.
pub fn compress<I: Index, J: Index>(rows: &[J], base: usize, offsets: &mut [I]) -> bool {
    let (m, sound) = (offsets.len() - 1, AtomicBool::new(true));
    let (cost, flag) = (Cost::of_pass((m + rows.len()) as f32 * 0.3), &sound);
    offsets[0] = I::new(base);
    Workload::even(m).in_steps(16).share(cost, PerRow::new(&mut offsets[1..], 1), move |own, ends, _| {
        threads::clear_unless(flag, write_ends(rows, base, own, m, ends));
    });
    sound.into_inner()
}

/// Writes where the rows of `own` end. If this is true of every piece of the `m` rows, the indices are sorted and in range.
fn write_ends<I: Index, J: Index>(rows: &[J], base: usize, own: Range<usize>, m: usize, ends: &mut [I]) -> bool {
    let first_of = |row: usize| rows.partition_point(|&index| index.into() < (row + base) as i64);
    let start = if own.start == 0 { 0 } else { first_of(own.start) };
    let end = if own.end == m { rows.len() } else { first_of(own.end) };
    let Some(rows) = rows.get(start..end).filter(|rows| ascends(rows)) else { return false };
    // Each entry overwrites its row's end, and then empty rows inherit theirs: no branch depends on a row's length.
    ends.fill(I::new(start + base));
    for (end, row) in (start + base + 1..).zip(rows) {
        let Some(entry) = ends.get_mut(row.rebased(base + own.start)) else { return false };
        *entry = I::new(end);
    }
    ends.iter_mut().fold(I::new(0), |highest, end| {
        *end = highest.max(*end);
        *end
    });
    true
}

/// Names the first of `rows` that is out of range or out of order.
pub fn require_sorted_rows<J: Index>(rows: &[J], base: usize, m: usize) -> Result {
    check_indices("coo_row_ind", rows, base, m)?;
    (1..rows.len()).try_for_each(|i| {
        let (before, row) = (rows[i - 1], rows[i]);
        ensure!(before <= row, InvalidValue, "coo_row_ind[{i}] = {row} follows {before}: sort by row first");
        Ok(())
    })
}

impl<I: Index> Offsets<'_, I> {
    /// Writes the row of every entry, counted from `base`. `rows` starts with the first entry, and ends with the last.
    pub fn expand<J: Index>(self, base: usize, rows: &mut [J]) {
        let cost = Cost::of_pass((rows.len() / 8 + self.rows()) as f32);
        Workload::even(rows.len()).in_steps(16).share(cost, PerRow::new(rows, 1), move |own, rows, _| {
            let first = self.start(0) + own.start;
            self.write_rows(self.first_row_from(first + 1).saturating_sub(1), first, base, rows);
        });
    }

    /// Writes the row of each entry from position `first` on, counted from `base`, until `rows` is full. `row` starts at
    /// or before that entry, and the next row at or after it.
    #[inline(always)]
    pub fn write_rows<J: Index>(self, mut row: usize, first: usize, base: usize, rows: &mut [J]) {
        /// Rows are written in pieces of this length, so that short ones need no branch. Later rows overwrite the excess.
        /// Entry by entry, csr2coo and coo2csr together take 1.6 to 2.7 times as long.
        const SHORT: usize = 16;
        let mut done = 0;
        'rows: while done + SHORT <= rows.len() {
            let next = self.start(row + 1) - first;
            loop {
                rows[done..done + SHORT].fill(J::new(row + base));
                done += SHORT;
                if done >= next {
                    break;
                } else if done + SHORT > rows.len() {
                    break 'rows;
                }
                simd::keep_rolled();
            }
            (row, done) = (row + 1, next);
        }
        for (position, index) in (first + done..).zip(rows.get_mut(done..).unwrap_or_default()) {
            while self.start(row + 1) <= position {
                row += 1;
            }
            *index = J::new(row + base);
        }
    }
}
