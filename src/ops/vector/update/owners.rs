//! Sharing an update among threads without changing its result.
//!
//! Each task owns a range of `y`, and applies the entries that fall in it, in order. So repeated indices meet in one
//! task. Where the indices are ordered, the bounds of each block of entries tell an owner which blocks to take whole
//! and which to pass over. Otherwise every owner sifts them all.

use super::sift::{BATCH, Span, sift};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::vector::layout::Layout;
use crate::sparse::bounds;
use std::{
    mem::MaybeUninit,
    ops::Range,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// Entries per thread that are measured and then applied, so that their indices are still in cache the second time.
const ROUND: usize = 1 << 17;
const SHORTEST_BLOCK: usize = 4096;
const MOST_BLOCKS: usize = 256;
const MOST_SAMPLES: usize = 512;
/// Every owner of scattered indices reads all the entries, so the gain soon ends.
const MOST_SIFTERS: usize = 8;

pub enum Work<'a> {
    All(Range<usize>),
    /// The entries at these offsets from `first`.
    Some {
        first: usize,
        offsets: &'a [u16],
    },
}

pub struct Job<'a, I> {
    pub indices: &'a [I],
    /// The indices that may be applied. It does not reach below 0.
    pub valid: Span,
    pub all_valid: bool,
    /// Gets every valid entry. Those with the same index reach it in order, and never at once.
    pub worker: &'a (dyn Fn(Work<'_>) + Sync),
}

impl<I: Index> Job<'_, I> {
    pub fn run(&self, layout: Layout, writes_x: bool) {
        let (second_level, last_level) = simd::cache_sizes();
        // Owners of scattered indices gain only by the cache that each brings, and lose by handing lines of `x` over.
        let least_span = if writes_x { last_level / 4 } else { second_level };
        if !layout.is_worth_sharing() || !(layout.ordered || layout.span > least_span) {
            return self.run_alone(0..self.indices.len());
        }
        let (len, longest_round) = (self.indices.len(), ROUND * threads::count());
        // One round of ordered indices risks too little to be worth the wait.
        let start = if layout.ordered && len <= longest_round { 0 } else { self.run_until_joined(layout.nanoseconds) };
        if len - start < SHORTEST_BLOCK {
            self.run_alone(start..len);
        } else if layout.ordered {
            let round = (len - start).div_ceil((len - start).div_ceil(longest_round)).next_multiple_of(64);
            for first in (start..len).step_by(round) {
                self.run_ordered(first..len.min(first + round), layout.nanoseconds);
            }
        } else {
            self.run_scattered(start..len, layout.nanoseconds, writes_x);
        }
    }

    pub fn run_alone(&self, range: Range<usize>) {
        if self.all_valid { (self.worker)(Work::All(range)) } else { self.sift(range, self.valid) }
    }

    /// Works alone until another thread turns up, and gives the entry reached. If none does, because they sleep or
    /// have no core, dividing the work would only have added to it.
    fn run_until_joined(&self, nanoseconds: f32) -> usize {
        let (len, joined, reached) = (self.indices.len(), AtomicBool::new(false), AtomicUsize::new(0));
        threads::team(nanoseconds, |thread| {
            if thread > 0 {
                return joined.store(true, Relaxed);
            }
            // A thread that is awake comes within this time. Working meanwhile would take lines out of its cache.
            let began = Instant::now();
            threads::wait_for(|| joined.load(Relaxed) || began.elapsed() > Duration::from_micros(2));
            let mut start = 0;
            while start < len && !joined.load(Relaxed) {
                let end = len.min(start + start.clamp(1024, 1 << 15));
                self.run_alone(start..end);
                start = end;
            }
            reached.store(start, Relaxed);
        });
        reached.into_inner()
    }

    fn run_ordered(&self, round: Range<usize>, nanoseconds: f32) {
        let most = (round.len() / SHORTEST_BLOCK).clamp(1, MOST_BLOCKS);
        let owners = threads::count().min(most);
        let block_len = round.len().div_ceil(most / owners * owners).next_multiple_of(64);
        let block = |number: usize| round.end.min(round.start + number * block_len);
        let count = round.len().div_ceil(block_len);
        let owners = owners.min(count);

        let mut spans: Vec<Span> = vec![(0, 0); count];
        let measured = Ptr(spans.as_mut_ptr());
        threads::for_each(owners, nanoseconds, |part, _| {
            for number in part * count / owners..(part + 1) * count / owners {
                let span = bounds(&self.indices[block(number)..block(number + 1)]).unwrap_or_default();
                // SAFETY: each block has a place of its own.
                unsafe { measured.set(number, (span.0.into(), span.1.into())) };
            }
        });
        let mut lows: Vec<_> = spans.iter().map(|span| span.0).collect();
        let cuts = Cuts::new(&mut lows, owners, self.valid);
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

    fn run_scattered(&self, range: Range<usize>, nanoseconds: f32, writes_x: bool) {
        // Samples of all the indices give a repeated call the same cuts, so that each core keeps its part of `y`.
        let (len, owners) = (self.indices.len(), threads::count().min(MOST_SIFTERS));
        let count = (len / 512).clamp(MOST_SIFTERS, MOST_SAMPLES) / 8 * 8;
        // Eight neighbours cost one cache miss.
        let mut samples: Vec<_> = (0..count).map(|k| self.indices[k / 8 * 8 * (len / count) + k % 8].into()).collect();
        let cuts = Cuts::new(&mut samples, owners, self.valid);
        let (next, done) = (AtomicUsize::new(0), [const { AtomicUsize::new(0) }; MOST_SIFTERS]);
        // Owners are claimed in order, so that the one waited for has always begun.
        threads::for_each(owners, nanoseconds, |_, _| {
            let owner = next.fetch_add(1, Relaxed);
            for start in range.clone().step_by(BATCH) {
                let end = range.end.min(start + BATCH);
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
            let offsets = sift(&self.indices[first..range.end.min(first + BATCH)], wanted, &mut room);
            (self.worker)(Work::Some { first, offsets });
        }
    }
}

/// The valid indices, divided so that each owner has an equal share of some samples.
struct Cuts<'a> {
    samples: &'a [i64],
    owners: usize,
    valid: Span,
}

impl<'a> Cuts<'a> {
    /// There is a sample for every owner.
    fn new(samples: &'a mut [i64], owners: usize, valid: Span) -> Self {
        if !samples.is_sorted() {
            let (count, mut placed) = (samples.len(), 0);
            for rank in (1..owners).map(|owner| owner * count / owners) {
                samples[placed..].select_nth_unstable(rank - placed);
                placed = rank + 1;
            }
        }
        Self { samples, owners, valid }
    }

    /// It may be empty.
    fn owned(&self, owner: usize) -> Span {
        let cut = |owner: usize| self.samples[owner * self.samples.len() / self.owners];
        let low = if owner == 0 { i64::MIN } else { cut(owner) };
        let high = if owner + 1 == self.owners { i64::MAX } else { cut(owner + 1).saturating_sub(1) };
        (low.max(self.valid.0), high.min(self.valid.1))
    }
}
