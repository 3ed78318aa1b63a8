//! Merging the rows of two matrices with no branch that depends on them.
//!
//! With its row in each key, a run of rows is one merge. Every step of a merge waits for the one before, so several
//! runs advance together.

use crate::backend::cpu::simd;
use crate::base::at_least;
use crate::base::*;
use crate::sparse::PatternPtr;
use crate::sparse::split::first_where;
use crate::sparse::write_rows;
use std::{array, ops::Range};

const RUNS: usize = 4;

/// One thread's memory: for each run, A's entries and then B's, each followed by one that marks their end.
#[derive(Default)]
pub struct Merger {
    keys: Vec<u64>,
    places: Vec<u32>,
}

/// Some merged rows.
pub struct Run {
    pub rows: Range<usize>,
    /// By position in A and in B: where among these rows of C the entry goes, and at the end how many those have.
    pub places: [Ptr<u32>; 2],
}

impl Run {
    /// How many of its entries lie before `row`.
    #[inline(always)]
    pub unsafe fn before<I: Index, J: Index>(&self, [a, b]: &[PatternPtr<I, J>; 2], row: usize) -> usize {
        // SAFETY: the caller's promise that the row is one of these or the next.
        unsafe { self.places[0].get(a.start(row)).min(self.places[1].get(b.start(row))) as usize }
    }
}

impl Merger {
    /// Indices have 32 bits.
    #[inline(never)]
    pub unsafe fn merge<I: Index, J: Index>(
        &mut self, both: &[PatternPtr<I, J>; 2], rows: Range<usize>,
    ) -> Result<[Run; RUNS]> {
        simd::vectorized(
            #[inline(always)]
            // SAFETY: the caller's promise that the offsets are valid. A cursor stops at its end mark, since that is
            // above every key, and a run stops before both cursors are there.
            move || unsafe {
                let room: usize = both.iter().map(|it| it.start(rows.end) - it.start(rows.start) + RUNS).sum();
                let (keys, places) = (at_least(&mut self.keys, room)?, at_least(&mut self.places, room)?);
                let before = |row: usize| both[0].start(rows.start + row) + both[1].start(rows.start + row);
                let cuts: [usize; RUNS + 1] = array::from_fn(|run| match run {
                    0 => 0,
                    RUNS => rows.len(),
                    _ => first_where(rows.len(), |row| before(row) - before(0) >= room * run / RUNS),
                });
                let cut = |run: usize| rows.start + cuts[run];
                let mut runs = array::from_fn(|run| Run { rows: cut(run)..cut(run + 1), places: [places; 2] });
                let (mut cursors, mut ends, mut next) = ([[0; 2]; RUNS], [[0; 2]; RUNS], 0);
                for (run, side) in (0..2 * RUNS).map(|i| (i / 2, i % 2)) {
                    let (pattern, own) = (both[side], places.at(next));
                    let entries = pattern.start(cut(run))..pattern.start(cut(run + 1));
                    let PatternPtr { rows, cols, nnz, offsets, base, .. } = pattern;
                    runs[run].places[side] = own.rebased(entries.start);
                    let indices = runs[run].places[side].cast::<i32>();
                    write_rows(&PatternPtr { rows, cols, nnz, offsets, indices, base }, cut(run), entries.clone());
                    for (i, key) in keys.at(next).slice_mut(entries.len()).iter_mut().enumerate() {
                        let row = own.get(i).wrapping_sub(base as u32);
                        *key = u64::from(row) << 32 | u64::from(pattern.column(entries.start + i) as u32);
                    }
                    (cursors[run][side], ends[run][side]) = (next, next + entries.len());
                    keys.set(ends[run][side], u64::MAX);
                    next = ends[run][side] + 1;
                }
                let done = advance(&mut cursors, &ends, 0, keys, places);
                for (cursor, end) in cursors.into_iter().zip(ends) {
                    let len = advance(&mut [cursor], &[end], done, keys, places);
                    end.into_iter().for_each(|mark| places.set(mark, len));
                }
                Ok(runs)
            },
        )
    }
}

/// Merges from `place` on until one of the runs ends, and gives the next place.
#[inline(never)]
unsafe fn advance<const N: usize>(
    cursors: &mut [[usize; 2]; N], ends: &[[usize; 2]; N], mut place: u32, keys: Ptr<u64>, places: Ptr<u32>,
) -> u32 {
    let sure_steps = |(at, end): (&[usize; 2], &[usize; 2])| (end[0] - at[0]).max(end[1] - at[1]) as u32;
    while let Some(steps @ 1..) = cursors.iter().zip(ends).map(sure_steps).min() {
        let (mut at, end) = (*cursors, place + steps);
        while place != end {
            simd::keep_rolled();
            for [x, y] in &mut at {
                // SAFETY: the caller's promise that the cursors lie in the arrays, and stop at their end marks.
                unsafe {
                    // An entry's place is written until the step that takes it.
                    places.set(*x, place);
                    places.set(*y, place);
                    let (left, right) = (keys.get(*x), keys.get(*y));
                    (*x, *y) = (*x + usize::from(left <= right), *y + usize::from(right <= left));
                }
            }
            place += 1;
        }
        *cursors = at;
    }
    place
}
