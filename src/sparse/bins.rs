//! Sharing updates of scattered elements among many threads, without changing their order for any element.
//!
//! In each round, the threads first list the updates of some batches, and sort them into bins by their elements. Then each
//! thread makes the updates of some bins. That takes a few times the work of making them directly.

use super::counting::counts_to_starts;
use crate::backend::cpu::threads;
use crate::base::*;
use std::mem::MaybeUninit;

const BINS: usize = 256;
/// Adjacent elements within so many bytes go to one bin, so that threads do not share cache lines.
pub const GRANULE: usize = 128;
/// The most batches in a round, which bounds the scratch.
const MOST_BATCHES: usize = 128;

/// The updates of a job, in numbered batches.
pub trait Updates: Sync {
    type Update: Copy + Send + Sync;
    /// The most that a batch has, which is below 2¹⁶.
    const LONGEST_BATCH: usize;

    /// Writes a batch's updates to the start of the `room`, in order, and gives them.
    fn list<'a>(&self, batch: usize, room: &'a mut [MaybeUninit<Self::Update>]) -> &'a [Self::Update];

    /// The distance in bytes of the update's element from any fixed place.
    fn place(&self, batch: usize, update: Self::Update) -> usize;

    /// Makes some of a batch's updates, in this order.
    ///
    /// # Safety
    /// `list` gave them, and this thread has the sole use of their elements.
    unsafe fn make(&self, batch: usize, updates: &[Self::Update]);
}

pub struct Bins<U: Updates> {
    /// For each batch of a round, room for its updates as listed and as sorted.
    updates: Scratch<U::Update>,
    /// Where each bin ends among those that are sorted.
    ends: Scratch<[u16; BINS]>,
    round: usize,
}

impl<U: Updates> Bins<U> {
    /// There are none unless there are the `fewest_threads`, with two `batches` each, and there is memory.
    pub fn new(fewest_threads: usize, batches: usize) -> Option<Self> {
        const { assert!(U::LONGEST_BATCH <= u16::MAX as usize) };
        let round = Some(threads::available().min(MOST_BATCHES))
            .filter(|&round| round >= fewest_threads && batches >= 2 * round)?;
        Some(Self { updates: Scratch::new(2 * round * U::LONGEST_BATCH).ok()?, ends: Scratch::new(round).ok()?, round })
    }

    /// Makes the updates of so many `batches`, each of which would take one thread `nanoseconds`.
    ///
    /// # Safety
    /// No other thread uses their elements, and two updates of one element have the same `place`.
    pub unsafe fn run(&mut self, job: &U, batches: usize, nanoseconds: f32) {
        let (updates, ends) = (self.updates.ptr(), self.ends.ptr());
        let listed = |i: usize| updates.at(2 * i * U::LONGEST_BATCH);
        let sorted = |i: usize| listed(i).at(U::LONGEST_BATCH);
        for first in (0..batches).step_by(self.round) {
            let count = self.round.min(batches - first);
            // SAFETY: each task has the room of one batch to itself, and the counts give each update a place in that.
            threads::for_each(count, count as f32 * nanoseconds, |i, _| unsafe {
                let (all, mut next) = (job.list(first + i, listed(i).cast().slice_mut(U::LONGEST_BATCH)), [0u16; BINS]);
                let bin = |update| job.place(first + i, update) / GRANULE % BINS;
                all.iter().for_each(|&update| next[bin(update)] += 1);
                counts_to_starts(&mut next);
                for &update in all {
                    let at = &mut next[bin(update)];
                    sorted(i).set((*at).into(), update);
                    *at += 1;
                }
                ends.set(i, next);
            });
            threads::for_ranges(BINS, 1, count as f32 * nanoseconds, |bins, _| {
                for i in 0..count {
                    // SAFETY: the batch has just been sorted, and the updates of one element all lie in one bin.
                    unsafe {
                        let start_of =
                            |bin: usize| bin.checked_sub(1).map_or(0, |bin| usize::from((*ends.at(i).0)[bin]));
                        job.make(first + i, &sorted(i).slice(start_of(bins.end))[start_of(bins.start)..]);
                    }
                }
            });
        }
    }
}

/// Shares a job that has one update for each of its `entries`, and would take one thread `nanoseconds`. Gives false, having
/// done nothing, where `Bins::new` gives no bins.
///
/// `place` is as in `Updates`. `make(first, offsets)` gets the entries at these offsets from `first`. Those with the same place
/// reach it in order, and never at once.
pub fn share_entries(
    fewest_threads: usize, entries: usize, nanoseconds: f32, place: impl Fn(usize) -> usize + Sync,
    make: &(dyn Fn(usize, &[u16]) + Sync),
) -> bool {
    let batches = entries.div_ceil(ENTRY_BATCH);
    let Some(mut bins) = Bins::new(fewest_threads, batches) else { return false };
    // SAFETY: `make` is a safe function, so it asks for nothing.
    unsafe { bins.run(&Entries { len: entries, place, make }, batches, nanoseconds / batches as f32) };
    true
}

const ENTRY_BATCH: usize = 1 << 14;

/// An update is an entry's offset in its batch.
struct Entries<'a, P> {
    len: usize,
    place: P,
    make: &'a (dyn Fn(usize, &[u16]) + Sync),
}

impl<P: Fn(usize) -> usize + Sync> Updates for Entries<'_, P> {
    type Update = u16;
    const LONGEST_BATCH: usize = ENTRY_BATCH;

    fn list<'a>(&self, batch: usize, room: &'a mut [MaybeUninit<u16>]) -> &'a [u16] {
        let len = ENTRY_BATCH.min(self.len - batch * ENTRY_BATCH);
        room[..len].iter_mut().enumerate().for_each(|(offset, slot)| _ = slot.write(offset as u16));
        // SAFETY: so many have just been written.
        unsafe { Ptr::<u16>::new(room.as_ptr()).slice(len) }
    }

    #[inline(always)]
    fn place(&self, batch: usize, offset: u16) -> usize {
        (self.place)(batch * ENTRY_BATCH + usize::from(offset))
    }

    unsafe fn make(&self, batch: usize, offsets: &[u16]) {
        (self.make)(batch * ENTRY_BATCH, offsets);
    }
}
