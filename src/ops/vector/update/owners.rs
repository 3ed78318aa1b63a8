//! Sharing an update among threads without changing its result.
//!
//! Each task owns a range of `y`, and applies the entries that fall in it, in order. So repeated indices meet in one
//! task. Where the indices are ordered, the bounds of each block of entries tell an owner which blocks to take whole
//! and which to pass over. Otherwise a few owners each sift them all, or many take them from `Bins`.
//!
//! On two cores, 100,000 to a million ascending entries take 1.5 to 2 times as long without this, and an `axpyi` of
//! 100,000 random floats 1.2 to 1.3 times.

use crate::backend::cpu::simd::{self, indexed::select};
use crate::backend::cpu::threads;
use crate::base::*;
use crate::ops::vector::spread::IndexSpread;
use crate::sparse::bins::share_entries;
use crate::sparse::bounds;
use std::{
    mem::MaybeUninit,
    ops::Range,
    sync::atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed},
};

/// Entries per thread that are measured and then applied, so that their indices are still in cache the second time.
const ROUND: usize = 1 << 17;
const SHORTEST_BLOCK: usize = 4096;
const MOST_BLOCKS: usize = 256;
const MOST_SAMPLES: usize = 512;
/// Every owner of scattered indices reads all the entries, so the gain soon ends.
const MOST_SIFTERS: usize = 8;
/// The most entries that are sifted at a time. Their offsets lie on the stack, which may be small.
const BATCH: usize = 2048;

/// The lowest and the highest of a range of indices, as they are stored.
type Span = (i64, i64);

pub enum Work<'a> {
    All(Range<usize>),
    /// The entries at these offsets from `first`.
    Selected {
        first: usize,
        offsets: &'a [u16],
    },
}

pub struct Owners<'a, I> {
    /// None is negative.
    pub indices: &'a [I],
    /// Gets every entry once. Those with the same index reach it in order, and never at once.
    pub worker: &'a (dyn Fn(Work<'_>) + Sync),
    pub value_size: usize,
}

/// Owners of scattered indices gain only by the cache that each brings, and lose by handing lines of `x` over.
pub fn would_gain(spread: &IndexSpread, writes_x: bool) -> bool {
    let (second_level, last_level) = simd::cache_sizes();
    let least_span = if writes_x { last_level / 4 } else { second_level };
    spread.is_worth_sharing() && (spread.ordered || spread.span > least_span)
}

impl<I: Index> Owners<'_, I> {
    pub fn run(&self, spread: &IndexSpread, writes_x: bool) {
        if !spread.ordered {
            let place = |entry: usize| self.indices[entry].get().wrapping_mul(self.value_size);
            let make = &|first, offsets: &[u16]| (self.worker)(Work::Selected { first, offsets });
            // Bins would have many threads write each line of `x`.
            if writes_x || !share_entries(2 * MOST_SIFTERS, self.indices.len(), spread.nanoseconds, place, make) {
                self.run_scattered(spread.nanoseconds, writes_x);
            }
            return;
        }
        let len = self.indices.len();
        let round = len.div_ceil(len.div_ceil(ROUND * threads::count())).next_multiple_of(64);
        for first in (0..len).step_by(round) {
            self.run_ordered(first..len.min(first + round), spread.nanoseconds);
        }
    }

    fn run_ordered(&self, round: Range<usize>, nanoseconds: f32) {
        let most = (round.len() / SHORTEST_BLOCK).clamp(1, MOST_BLOCKS);
        let owners = threads::count().min(most);
        let block_len = round.len().div_ceil(most / owners * owners).next_multiple_of(64);
        let block = |number: usize| round.end.min(round.start + number * block_len);
        let count = round.len().div_ceil(block_len);
        let owners = owners.min(count);

        let measured: Vec<[AtomicI64; 2]> = (0..count).map(|_| Default::default()).collect();
        threads::for_each(owners, nanoseconds, |part, _| {
            let numbers = part * count / owners..(part + 1) * count / owners;
            for (number, span) in numbers.clone().zip(&measured[numbers]) {
                let (low, high) = bounds(&self.indices[block(number)..block(number + 1)]).unwrap_or_default();
                span[0].store(low.into(), Relaxed);
                span[1].store(high.into(), Relaxed);
            }
        });
        let spans: Vec<Span> = measured.into_iter().map(|[low, high]| (low.into_inner(), high.into_inner())).collect();
        let mut lows: Vec<_> = spans.iter().map(|span| span.0).collect();
        let cuts = Cuts::new(&mut lows, owners, I::MAX);
        threads::for_each(owners, nanoseconds, |owner, _| {
            let (owned, mut first) = (cuts.owned(owner), 0);
            let is_owned = |span: &Span| owned.0 <= span.0 && span.1 <= owned.1;
            for run in spans.chunk_by(|a, b| is_owned(a) && is_owned(b)) {
                let range = block(first)..block(first + run.len());
                first += run.len();
                if is_owned(&run[0]) {
                    (self.worker)(Work::All(range));
                } else {
                    self.sift(range, (run[0].0.max(owned.0), run[0].1.min(owned.1)));
                }
            }
        });
    }

    fn run_scattered(&self, nanoseconds: f32, writes_x: bool) {
        // Samples of all the indices give a repeated call the same cuts, so that each core keeps its part of `y`.
        let (len, owners) = (self.indices.len(), threads::count().min(MOST_SIFTERS));
        let count = (len / 512).clamp(MOST_SIFTERS, MOST_SAMPLES) / 8 * 8;
        // Eight neighbours cost one cache miss.
        let mut samples: Vec<_> = (0..count).map(|k| self.indices[k / 8 * 8 * (len / count) + k % 8].into()).collect();
        let cuts = Cuts::new(&mut samples, owners, I::MAX);
        let (next, done) = (AtomicUsize::new(0), [const { AtomicUsize::new(0) }; MOST_SIFTERS]);
        // Owners are claimed in order, so that the one waited for has always begun.
        threads::for_each(owners, nanoseconds, |_, _| {
            let owner = next.fetch_add(1, Relaxed);
            for start in (0..len).step_by(BATCH) {
                let end = len.min(start + BATCH);
                // Owners that wrote to `x` side by side would fight over every line, and take ten times as long.
                if writes_x && owner > 0 {
                    threads::wait_for(|| done[owner - 1].load(Relaxed) >= end);
                }
                self.sift(start..end, cuts.owned(owner));
                done[owner].store(end, Relaxed);
            }
        });
    }

    /// Applies the entries in `range` whose indices are in `wanted`.
    #[inline(never)]
    fn sift(&self, range: Range<usize>, wanted: Span) {
        if wanted.0 > wanted.1 {
            return;
        }
        let mut room = [MaybeUninit::uninit(); BATCH];
        for first in range.clone().step_by(BATCH) {
            let offsets = select(&self.indices[first..range.end.min(first + BATCH)], wanted, &mut room);
            (self.worker)(Work::Selected { first, offsets });
        }
    }
}

/// The indices from 0 to `highest`, divided so that each owner has an equal share of some samples.
struct Cuts<'a> {
    samples: &'a [i64],
    owners: usize,
    highest: i64,
}

impl<'a> Cuts<'a> {
    /// There is a sample for every owner.
    fn new(samples: &'a mut [i64], owners: usize, highest: usize) -> Self {
        if !samples.is_sorted() {
            let (count, mut placed) = (samples.len(), 0);
            for rank in (1..owners).map(|owner| owner * count / owners) {
                samples[placed..].select_nth_unstable(rank - placed);
                placed = rank + 1;
            }
        }
        Self { samples, owners, highest: highest as i64 }
    }

    /// It may be empty.
    fn owned(&self, owner: usize) -> Span {
        let cut = |owner: usize| self.samples[owner * self.samples.len() / self.owners];
        let low = if owner == 0 { 0 } else { cut(owner) };
        let high = if owner + 1 == self.owners { self.highest } else { cut(owner + 1).saturating_sub(1) };
        (low, high)
    }
}
