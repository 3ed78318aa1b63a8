//! The bookkeeping of a stable counting sort that threads share.
//!
//! The entries are cut into consecutive parts. Each part counts its keys in a table of its own, the counts become the
//! positions that the part writes to, and each part then moves its entries. The result is the same for any cut.

use super::bounds;
use super::partition::{PerRow, Workload};
use crate::backend::cpu::{simd, threads};
use crate::base::{Index, Ptr, Result, Scratch, try_vec};
use std::{mem::MaybeUninit, ops::Add, ops::Range};

const MOST_PARTS: usize = 64;
/// Unused counters after a table, which keep two parts off one cache line.
const GAP: usize = 32;

/// Piece `index` of `whole`, cut evenly into `pieces`.
pub fn piece(whole: &Range<usize>, pieces: usize, index: usize) -> Range<usize> {
    let len = whole.len().div_ceil(pieces);
    whole.end.min(whole.start + index * len)..whole.end.min(whole.start + (index + 1) * len)
}

fn common(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// A table of `keys` counters for each part.
pub struct Tables<I> {
    keys: usize,
    _counters: Scratch<I>,
    /// Where each part's counter for key 0 is, or would be.
    origins: Vec<Ptr<I>>,
    /// The keys that each part has. Counters outside are never touched, which spares most of them in a banded matrix.
    windows: Vec<Range<usize>>,
}

impl<I: Index> Tables<I> {
    /// Counts the keys `(index − base) >> shift`. Gives nothing if some index is outside `base..base + limit`.
    ///
    /// A part has at least `shortest` entries, since threads take cache lines from each other. The tables together have
    /// at most two counters for each entry, unless there is only one.
    pub fn count<J: Index>(
        indices: &[J], base: usize, limit: usize, shift: u32, shortest: usize,
    ) -> Result<Option<Self>> {
        let (keys, len) = (limit.div_ceil(1 << shift), indices.len());
        let wanted = if len < 2 * shortest { 1 } else { threads::count().min(len / shortest) };
        let parts = (2 * len / keys.max(1)).clamp(1, MOST_PARTS).min(wanted);
        let window_of = |indices: &[J]| {
            let Some((low, high)) = bounds(indices).map(|(low, high)| (low.rebased(base), high.rebased(base))) else {
                return Some(0..0);
            };
            (low < limit && high < limit).then(|| low >> shift..(high >> shift) + 1)
        };
        // In a banded matrix, more parts fit if each has room only for its own window.
        let mut rooms = try_vec(0..keys, wanted.min(MOST_PARTS))?;
        if let count = rooms.len()
            && count > parts
        {
            Workload::even(count).share(len as f32 * 0.1, PerRow::new(&mut rooms, 1), |some, rooms, _| {
                for (part, room) in some.zip(rooms) {
                    *room = window_of(&indices[piece(&(0..len), count, part)]).unwrap_or(0..keys);
                }
            });
            if rooms.iter().fold(0, |sum, room| room.len().saturating_add(sum)) > 2 * len {
                rooms = try_vec(0..keys, parts)?;
            }
        }
        let counters =
            Scratch::new(rooms.iter().fold(0, |sum, room| room.len().saturating_add(GAP).saturating_add(sum)))?;
        let (parts, mut next) = (rooms.len(), counters.ptr());
        let origin = |room: &Range<usize>| {
            let start = next;
            next = next.at(room.len() + GAP);
            start.rebased(room.start)
        };
        let mut tables =
            Self { keys, _counters: counters, origins: rooms.iter().map(origin).collect(), windows: rooms };
        let windows = Ptr(tables.windows.as_mut_ptr());
        let all_inside = threads::all(parts, len as f32 * 0.5, |part, _| {
            let (indices, table) = (&indices[piece(&(0..len), parts, part)], tables.table(part));
            let Some(window) = window_of(indices) else { return false };
            // SAFETY: each part has its own window and table, and its keys have just been found within that table's room.
            unsafe {
                table.at(window.start).0.write_bytes(0, window.len());
                simd::vectorized(
                    #[inline(always)]
                    move || indices.iter().for_each(|index| _ = advance(table, index.rebased(base) >> shift)),
                );
                windows.set(part, window);
            }
            true
        });
        Ok(all_inside.then_some(tables))
    }

    /// Into how many `piece`s the indices were cut.
    pub fn parts(&self) -> usize {
        self.windows.len()
    }

    /// The counters of a part, by key. Only those of the keys that it has are initialised.
    #[inline(always)]
    pub fn table(&self, part: usize) -> Ptr<I> {
        self.origins[part]
    }

    /// Turns each count into the zero-based position of that part's first entry with that key, and writes where each
    /// key starts and the last one ends.
    pub fn assign_positions(&mut self, offsets: &mut [MaybeUninit<I>], base: usize) {
        let nanoseconds = self.keys as f32 * 0.2;
        let runs = if threads::would_share(nanoseconds) { self.parts() } else { 1 };
        let keys = |run| piece(&(0..self.keys), runs, run);
        let mut starts = [0; MOST_PARTS];
        let (totals, offsets) = (Ptr(starts.as_mut_ptr()), Ptr(offsets[..=self.keys].as_mut_ptr()));
        // SAFETY: the tables and the offsets are borrowed, and each run has its own keys and total.
        unsafe {
            threads::for_each(runs, nanoseconds, |run, _| {
                if run + 1 < runs {
                    let sum = |counts: &[I]| counts.iter().fold(I::new(0), |sum, &count| plus(sum, count)).get();
                    totals.set(run + 1, self.counters_of(&keys(run)).map(|(_, counts)| sum(counts)).sum());
                }
            });
            (1..runs).for_each(|run| starts[run] += starts[run - 1]);
            threads::for_each(runs, 4.0 * nanoseconds, |run, _| {
                let end = self.assign_run(keys(run), starts[run], offsets, base);
                if run + 1 == runs {
                    offsets.set(self.keys, MaybeUninit::new(I::new(end + base)));
                }
            });
        }
    }

    /// Each part's counters for `keys`, with the first one's distance from the start of `keys`.
    #[inline(always)]
    unsafe fn counters_of(&self, keys: &Range<usize>) -> impl Iterator<Item = (usize, &mut [I])> {
        let shared = (0..self.parts()).map(|part| (part, common(&self.windows[part], keys)));
        // SAFETY: the caller has these keys to itself, and counters in a window are initialised.
        shared
            .filter(|(_, own)| !own.is_empty())
            .map(|(part, own)| unsafe { (own.start - keys.start, self.table(part).at(own.start).slice_mut(own.len())) })
    }

    /// Gives the position after the last entry of `keys`.
    unsafe fn assign_run(
        &self, keys: Range<usize>, mut position: usize, offsets: Ptr<MaybeUninit<I>>, base: usize,
    ) -> usize {
        const BLOCK: usize = 256;
        for first in keys.clone().step_by(BLOCK) {
            let block = first..keys.end.min(first + BLOCK);
            let mut next = [I::new(0); BLOCK];
            // SAFETY: the caller has these keys and their offsets to itself.
            unsafe {
                for (skip, counts) in self.counters_of(&block) {
                    next[skip..].iter_mut().zip(counts).for_each(|(sum, count)| *sum = plus(*sum, *count));
                }
                for (next, offset) in next.iter_mut().zip(offsets.at(first).slice_mut(block.len())) {
                    offset.write(I::new(position + base));
                    position += std::mem::replace(next, I::new(position)).get();
                }
                for (skip, counts) in self.counters_of(&block) {
                    next[skip..]
                        .iter_mut()
                        .zip(counts)
                        .for_each(|(at, count)| (*count, *at) = (*at, plus(*at, *count)));
                }
            }
        }
        position
    }
}

/// The counters of a small sort on one thread, after a leading zero.
#[derive(Clone, Copy)]
pub struct Counters([MaybeUninit<i32>; (1 << Self::MOST_BITS) + 1]);

impl Counters {
    pub const MOST_BITS: u32 = 12;

    /// Gives a zero, and then where the entries with each of `len` digits start. `count` adds one for each entry. Once
    /// every entry has advanced its digit's start, these are the digits' offsets.
    #[inline(always)]
    pub fn starts(&mut self, len: usize, count: impl FnOnce(&mut [i32])) -> &mut [i32] {
        self.0[..=len].fill(MaybeUninit::new(0));
        // SAFETY: these counters have just been cleared.
        let table = unsafe { Ptr(self.0.as_mut_ptr()).cast::<i32>().slice_mut(len + 1) };
        count(&mut table[1..]);
        counts_to_starts(table);
        table
    }
}

/// Replaces each count by the sum of those before it, and gives the sum of all.
#[inline(always)]
pub fn counts_to_starts<C: Copy + Default + Add<Output = C>>(counts: &mut [C]) -> C {
    counts.iter_mut().fold(C::default(), |start, count| start + std::mem::replace(count, start))
}

#[inline(always)]
fn plus<I: Index>(a: I, b: I) -> I {
    I::new(a.get() + b.get())
}

/// Adds one to a counter, and gives its old value.
///
/// # Safety
/// The counter is in host memory, and is this thread's.
#[inline(always)]
pub unsafe fn advance<I: Index>(table: Ptr<I>, key: usize) -> usize {
    // SAFETY: the caller has the sole use of this counter.
    unsafe {
        let old = table.get(key).get();
        table.set(key, I::new(old + 1));
        old
    }
}
