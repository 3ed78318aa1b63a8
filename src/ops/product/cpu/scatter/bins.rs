//! Sharing a few pieces among many threads. In each round, the threads first list the terms of some batches of entries, and
//! sort them into bins by the element that they add to. Then each thread adds the terms of a bin, in their first order. So
//! the bits are those of adding them directly, which takes a fraction of the work.

use super::{AddEntries, Addition, CHECKED_AHEAD};
use crate::backend::cpu::simd;
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::product::types::Number;

/// An entry of a symmetric matrix has two terms, and a batch of ELL may take one more row.
pub const MOST_TERMS: usize = 2 * CHECKED_AHEAD;
const BINS: usize = 256;
/// Adjacent elements within so many bytes go to one bin, so that threads do not share cache lines.
const GRANULE: usize = 128;
/// The most batches in a round, which bounds the scratch.
const MOST_BATCHES: usize = 128;
/// What a term costs, to list and to add.
const NANOSECONDS: f32 = 1.0;

/// `*to += value · weight`.
#[derive(Clone, Copy)]
pub struct Term<T> {
    pub to: Ptr<T>,
    pub value: T,
    pub weight: T,
}

impl<T: Number> Term<T> {
    /// # Safety
    /// This thread has the sole use of the element.
    #[inline(always)]
    pub unsafe fn add(self) {
        // SAFETY: only that element is touched.
        unsafe { self.to.set(0, self.value.multiply_add(self.weight, self.to.get(0))) }
    }

    #[inline(always)]
    fn bin(&self) -> usize {
        self.to.addr() / GRANULE % BINS
    }
}

/// One batch's terms.
#[derive(Clone, Copy)]
struct Batch<T> {
    /// Where each bin ends among the sorted terms.
    ends: [u16; BINS],
    listed: [Term<T>; MOST_TERMS],
    sorted: [Term<T>; MOST_TERMS],
}

pub struct Bins<T> {
    batches: Scratch<Batch<T>>,
    count: usize,
}

impl<T: Number> Bins<T> {
    /// There are none unless the threads far outnumber the `pieces` that could run at once, and there is memory.
    pub fn if_they_pay(pieces: usize, entries: usize) -> Option<Self> {
        const THREADS_PER_PIECE: usize = 6;
        let count = threads::available().min(MOST_BATCHES);
        let pays = count >= THREADS_PER_PIECE * pieces && entries >= 2 * count * CHECKED_AHEAD;
        Some(Self { batches: pays.then(|| Scratch::new(count))?.ok()?, count })
    }

    /// Makes the additions, in order for each element. Gives false if they have a bad index.
    ///
    /// # Safety
    /// Each is as `AddEntries::add` requires, and has at most `MOST_TERMS` terms.
    pub unsafe fn add(&mut self, loops: &dyn AddEntries<T>, additions: &[Addition<T>]) -> bool {
        let (batches, mut valid) = (self.batches.ptr(), true);
        for round in additions.chunks(self.count) {
            let nanoseconds = round.iter().map(|it| it.positions.len()).sum::<usize>() as f32 * NANOSECONDS;
            // SAFETY: each task has a batch of its own, with room for its terms.
            valid &= threads::all(round.len(), nanoseconds, |i, _| unsafe { list(loops, &round[i], batches.at(i).0) });
            threads::for_ranges(BINS, 1, nanoseconds, |bins, _| {
                for batch in (0..round.len()).map(|i| batches.at(i).0) {
                    // SAFETY: `list` has filled the batch, and the terms for one element all lie in one bin.
                    simd::vectorized(
                        #[inline(always)]
                        || unsafe {
                            let [start, end] = [bins.start, bins.end]
                                .map(|bin| bin.checked_sub(1).map_or(0, |bin| (*batch).ends[bin]));
                            let sorted = Ptr(&raw mut (*batch).sorted).cast::<Term<T>>();
                            for at in start.into()..usize::from(end) {
                                sorted.get(at).add();
                            }
                        },
                    );
                }
            });
        }
        valid
    }
}

/// Lists the terms of an addition, and sorts them.
///
/// # Safety
/// As for `Bins::add`, and this thread has the sole use of the batch.
unsafe fn list<T: Number>(loops: &dyn AddEntries<T>, addition: &Addition<T>, batch: *mut Batch<T>) -> bool {
    // SAFETY: the batch has room for the terms, and each is read only after it has been written.
    unsafe {
        let [listed, sorted] = [Ptr(&raw mut (*batch).listed), Ptr(&raw mut (*batch).sorted)].map(Ptr::cast::<Term<T>>);
        let (mut end, mut places) = (listed, [0u16; BINS]);
        let valid = loops.list(addition, &mut end);
        let terms = listed.slice(end.0.offset_from_unsigned(listed.0));
        terms.iter().for_each(|term| places[term.bin()] += 1);
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        for term in terms {
            let place = &mut places[term.bin()];
            sorted.set((*place).into(), *term);
            *place += 1;
        }
        (&raw mut (*batch).ends).write(places);
        valid
    }
}
