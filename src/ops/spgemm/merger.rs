//! Merging the rows of two matrices with no branch that depends on them. With a plain merge, a sum of irregular rows
//! takes up to four times as long.
//!
//! With its row in each key, a run of rows is one merge. Every step of a merge waits for the one before, so several
//! runs advance together.

use super::{table::unsigned, workers::grown};
use crate::backend::cpu::simd;
use crate::base::*;
use crate::sparse::{PatternRef, partition::first_where};
use std::{array, ops::Range};

const RUNS: usize = 4;

/// One thread's memory: for each run, A's entries and then B's, each followed by one that marks their end.
#[derive(Default)]
pub struct Merger {
    keys: Vec<u64>,
    places: Vec<i32>,
}

/// Some rows that were merged as one.
pub struct MergedRows<'a> {
    pub rows: Range<usize>,
    /// For each of their entries in A and in B, where among these rows of C it goes; and at the end, how many those have.
    pub places: [&'a [i32]; 2],
}

impl MergedRows<'_> {
    /// For each row, how many entries of these rows of C lie before its end.
    #[inline(always)]
    pub fn ends<I: Index, J: Index, P: Copy>(
        &self, both: &[PatternRef<'_, I, J, P>; 2],
    ) -> impl Iterator<Item = usize> {
        let ends = |side: usize| {
            let (offsets, places) =
                (&both[side].offsets().stored()[self.rows.start..=self.rows.end], self.places[side]);
            let first = offsets[0].get();
            offsets[1..].iter().map(move |end| unsigned(places[end.get() - first]))
        };
        ends(0).zip(ends(1)).map(|(x, y)| x.min(y))
    }
}

impl Merger {
    /// Whether the columns and the places fit 32 bits.
    #[inline(always)]
    pub fn takes<I: Index, J: Index, P: Copy>([a, b]: &[PatternRef<'_, I, J, P>; 2]) -> bool {
        a.cols().max(a.all_indices().len() + b.all_indices().len()) < u32::MAX as usize
    }

    /// Merges rows that it `takes`.
    #[inline(never)]
    pub fn merge<I: Index, J: Index, P: Copy>(
        &mut self, both: &[PatternRef<'_, I, J, P>; 2],
    ) -> Result<[MergedRows<'_>; RUNS]> {
        let (rows, before) =
            (both[0].rows(), |row| both.iter().map(|it| it.offsets().span(0..row).len()).sum::<usize>());
        let room = before(rows) + 2 * RUNS;
        assert!(rows < u32::MAX as usize);
        let (keys, places) = (grown(&mut self.keys, room)?, grown(&mut self.places, room)?);
        let cuts: [usize; RUNS + 1] = array::from_fn(|run| match run {
            0 => 0,
            RUNS => rows,
            _ => first_where(rows, |row| before(row) >= room * run / RUNS),
        });
        let (mut starts, mut ends, mut next) = ([[0; 2]; RUNS], [[0; 2]; RUNS], 0);
        for (run, side) in (0..2 * RUNS).map(|i| (i / 2, i % 2)) {
            let end = next + write_keys(both[side], cuts[run]..cuts[run + 1], &mut keys[next..], &mut places[next..]);
            (starts[run][side], ends[run][side], keys[end], next) = (next, end, u64::MAX, end + 1);
        }
        let mut cursors = starts;
        // SAFETY: each cursor starts at or before its end mark, and the assertion keeps every other key below that.
        let done = unsafe { advance(&mut cursors, &ends, 0, keys, places) };
        for (cursor, end) in cursors.into_iter().zip(ends) {
            // SAFETY: as above, since `advance` never moves a cursor past its mark.
            let len = unsafe { advance(&mut [cursor], &[end], done, keys, places) };
            end.into_iter().for_each(|mark| places[mark] = len as i32);
        }
        let places = &*places;
        Ok(array::from_fn(|run| MergedRows {
            rows: cuts[run]..cuts[run + 1],
            places: [0, 1].map(|side| &places[starts[run][side]..=ends[run][side]]),
        }))
    }
}

/// Gives each entry of `rows` a key of its row and its column, and gives their number.
fn write_keys<I: Index, J: Index, P: Copy>(
    pattern: PatternRef<'_, I, J, P>, rows: Range<usize>, keys: &mut [u64], scratch: &mut [i32],
) -> usize {
    simd::vectorized(
        #[inline(always)]
        move || {
            let (entries, base) = (pattern.offsets().span(rows.clone()), pattern.base());
            let entry_rows = &mut scratch[..entries.len()];
            pattern.offsets().write_rows(rows.start, entries.start, 0, entry_rows);
            for ((key, &row), index) in keys.iter_mut().zip(&*entry_rows).zip(&pattern.indices()[entries]) {
                // A wide index that is out of range must not be taken for one that is in range.
                let column =
                    if size_of::<J>() > 4 { index.rebased(base).min(u32::MAX as usize) } else { index.rebased(base) };
                *key = u64::from(row as u32) << 32 | u64::from(column as u32);
            }
            entry_rows.len()
        },
    )
}

/// Merges from `place` on until one of the runs ends, and gives the next place.
///
/// # Safety
/// Each cursor is at or before its end, which lies in both arrays and has a key above all that the run's entries have.
#[inline(never)]
unsafe fn advance<const N: usize>(
    cursors: &mut [[usize; 2]; N], ends: &[[usize; 2]; N], mut place: u32, keys: &[u64], places: &mut [i32],
) -> u32 {
    let sure_steps = |(at, end): (&[usize; 2], &[usize; 2])| (end[0] - at[0]).max(end[1] - at[1]) as u32;
    while let Some(steps @ 1..) = cursors.iter().zip(ends).map(sure_steps).min() {
        let (mut at, end) = (*cursors, place + steps);
        while place != end {
            simd::keep_rolled();
            for [x, y] in &mut at {
                // SAFETY: a cursor stays at its end while the other has a lower key, and the steps run out before both
                // are there.
                unsafe {
                    // An entry's place is written until the step that takes it.
                    *places.get_unchecked_mut(*x) = place as i32;
                    *places.get_unchecked_mut(*y) = place as i32;
                    let (left, right) = (*keys.get_unchecked(*x), *keys.get_unchecked(*y));
                    (*x, *y) = (*x + usize::from(left <= right), *y + usize::from(right <= left));
                }
            }
            place += 1;
        }
        *cursors = at;
    }
    place
}
