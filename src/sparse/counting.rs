//! The bookkeeping of a stable counting sort that threads share.
//!
//! The entries are cut into consecutive parts. Each part counts its keys in a table of its own, the counts become the
//! positions that the part writes to, and each part then moves its entries. The result is the same for any cut.

use crate::backend::cpu::{simd, threads};
use crate::base::{Index, Ptr};
use crate::sparse::bounds;
use std::{mem::MaybeUninit, ops::Range};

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
    pub parts: usize,
    keys: usize,
    counters: Ptr<I>,
    /// The keys that each part has. Counters outside are never touched, which spares most of them in a banded matrix.
    windows: [Range<usize>; MOST_PARTS],
}

impl<I: Index> Tables<I> {
    /// A part has at least `shortest` entries, since threads take cache lines from each other. The tables together have
    /// at most two counters for each entry, unless there is only one.
    fn parts(keys: usize, entries: usize, shortest: usize) -> usize {
        let wanted = if entries < 2 * shortest { 1 } else { threads::count().min(entries / shortest) };
        (2 * entries / keys.max(1)).clamp(1, MOST_PARTS).min(wanted)
    }

    /// The counters that `new` needs.
    pub fn len(keys: usize, entries: usize, shortest: usize) -> usize {
        Self::parts(keys, entries, shortest).saturating_mul(keys + GAP)
    }

    pub fn new(counters: Ptr<I>, keys: usize, entries: usize, shortest: usize) -> Self {
        Self { parts: Self::parts(keys, entries, shortest), keys, counters, windows: [const { 0..0 }; MOST_PARTS] }
    }

    #[inline(always)]
    pub fn table(&self, part: usize) -> Ptr<I> {
        self.counters.at(part * (self.keys + GAP))
    }

    /// Counts the keys `(index − base) >> shift` of `entries`. False if some index is outside `base..base + limit`.
    ///
    /// # Safety
    /// The indices and counters are in host memory, and the key of `limit − 1` is below `keys`.
    pub unsafe fn count<J: Index>(
        &mut self, indices: Ptr<J>, entries: &Range<usize>, base: usize, limit: usize, shift: u32,
    ) -> bool {
        const REFUSED: Range<usize> = 0..usize::MAX;
        let windows = Ptr::<Range<usize>>(self.windows.as_mut_ptr());
        let (counters, step, parts) = (self.counters, self.keys + GAP, self.parts);
        // SAFETY: the caller's promise. Each part has its own window and table, and its keys are checked before use.
        threads::for_each(parts, entries.len() as f32 * 0.5, |part, _| unsafe {
            let own = piece(entries, parts, part);
            let indices = indices.at(own.start).slice(own.len());
            let Some((low, high)) = bounds(indices) else { return };
            if low.rebased(base) >= limit || high.rebased(base) >= limit {
                return windows.set(part, REFUSED);
            }
            let window = low.rebased(base) >> shift..(high.rebased(base) >> shift) + 1;
            let table = counters.at(part * step);
            table.at(window.start).0.write_bytes(0, window.len());
            simd::vectorized(
                #[inline(always)]
                move || indices.iter().for_each(|index| _ = advance(table, index.rebased(base) >> shift)),
            );
            windows.set(part, window);
        });
        !self.windows[..parts].contains(&REFUSED)
    }

    /// Turns each count into the zero-based position of that part's first entry with that key, and writes the
    /// `keys + 1` `offsets`.
    ///
    /// # Safety
    /// `count` has succeeded, and the offsets are in host memory.
    pub unsafe fn assign_positions(&self, offsets: Ptr<I>, base: usize) {
        let nanoseconds = self.keys as f32 * 0.2;
        let runs = if threads::would_share(nanoseconds) { self.parts } else { 1 };
        let keys = |run| piece(&(0..self.keys), runs, run);
        let mut starts = [0; MOST_PARTS];
        let totals = Ptr(starts.as_mut_ptr());
        // SAFETY: the caller's promise. Each run has its own keys and total.
        unsafe {
            threads::for_each(runs, nanoseconds, |run, _| {
                if run + 1 < runs {
                    totals.set(run + 1, self.total(keys(run)));
                }
            });
            (1..runs).for_each(|run| starts[run] += starts[run - 1]);
            threads::for_each(runs, 4.0 * nanoseconds, |run, _| {
                let end = self.assign_run(keys(run), starts[run], offsets, base);
                if run + 1 == runs {
                    offsets.set(self.keys, I::new(end + base));
                }
            });
        }
    }

    /// Each part's counters for `keys`, with the first one's distance from the start of `keys`.
    #[inline(always)]
    unsafe fn counters_of(&self, keys: &Range<usize>) -> impl Iterator<Item = (usize, &mut [I])> {
        let shared = (0..self.parts).map(|part| (part, common(&self.windows[part], keys)));
        // SAFETY: the caller has these keys to itself, and counters in a window are initialised.
        shared
            .filter(|(_, own)| !own.is_empty())
            .map(|(part, own)| unsafe { (own.start - keys.start, self.table(part).at(own.start).slice_mut(own.len())) })
    }

    unsafe fn total(&self, keys: Range<usize>) -> usize {
        // SAFETY: the caller has these keys to itself.
        let counters = unsafe { self.counters_of(&keys) };
        counters.map(|(_, counts)| counts.iter().fold(I::new(0), |sum, &count| plus(sum, count)).get()).sum()
    }

    /// Gives the position after the last entry of `keys`.
    unsafe fn assign_run(&self, keys: Range<usize>, mut position: usize, offsets: Ptr<I>, base: usize) -> usize {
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
                    *offset = I::new(position + base);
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

    /// Gives a table of where the entries with each digit start. `count` must `advance` it once for each entry.
    #[inline(always)]
    pub fn starts(&mut self, len: usize, count: impl FnOnce(Ptr<i32>)) -> Ptr<i32> {
        self.0[..=len].fill(MaybeUninit::new(0));
        let table = Ptr(self.0.as_mut_ptr()).cast::<i32>().at(1);
        count(table);
        // SAFETY: these counters were just cleared.
        unsafe { table.slice_mut(len) }.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        table
    }

    /// The `len + 1` offsets that the table becomes once every entry has advanced it.
    ///
    /// # Safety
    /// `starts` was called with this `len`.
    pub unsafe fn offsets(&self, len: usize) -> &[i32] {
        // SAFETY: the caller's promise.
        unsafe { Ptr::new(self.0.as_ptr()).slice(len + 1) }
    }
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
    // SAFETY: the caller's promise.
    unsafe {
        let old = table.get(key).get();
        table.set(key, I::new(old + 1));
        old
    }
}
