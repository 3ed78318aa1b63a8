//! The gather into an output that lies over no input: which stores to use, and how to divide the work.

use super::run::{GatherRun, Stores};
use super::{COST, GatherPtr};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use std::{marker::PhantomData, ops::Range};

/// A `GatherMut` whose output lies over no input.
pub struct GatherApart<'a, T, I>(GatherPtr<T, I>, PhantomData<&'a mut [T]>);

impl<T: Element, I: Index> GatherApart<'_, T, I> {
    /// # Safety
    /// As for `GatherPtr::view_mut`, and the output lies over no input.
    #[inline(always)]
    pub unsafe fn new(gather: GatherPtr<T, I>) -> Self {
        Self(gather, PhantomData)
    }

    /// Gathers the entries whose indices are good, and refuses the first of the others.
    #[inline(never)]
    pub fn run(self) -> Result {
        let (gather, entries, streams) = (self.0, self.0.entries(), self.should_stream());
        let all_good = threads::all_ranges(entries, CACHE_LINE, entries as f32 * COST, move |range| {
            // SAFETY: the ranges are disjoint, and so are their parts of the output that this function holds.
            let good = unsafe { gather_range(&gather, range, streams) };
            if streams {
                simd::finish_streaming();
            }
            good
        });
        if all_good { Ok(()) } else { self.run_around_bad_indices() }
    }

    fn indices(&self) -> &[I] {
        // SAFETY: the view has `nnz` indices, and its output lies over none of them.
        unsafe { self.0.pair.x_ind.slice(self.0.pair.nnz) }
    }

    #[cold]
    #[inline(never)]
    fn run_around_bad_indices(self) -> Result {
        // SAFETY: this function holds the view, which has one batch, since its indices are checked.
        let run = unsafe { GatherRun::new(&self.0, 0) };
        for entry in 0..run.len() {
            run.skip(entry).take(1).gather_with(Stores::Plain);
        }
        check_indices("x_ind", self.indices(), self.0.pair.base, self.0.pair.y_len.unwrap_or(0))
    }

    /// An output that the cache could not keep for its reader is better sent past it, if it comes in long runs. That
    /// makes a million shuffled entries of 16 bytes twice as fast, and 256 batches of 10,000 doubles 2.5 times.
    fn should_stream(&self) -> bool {
        const SAMPLES: usize = 16;
        let (GatherPtr { batches, y_stride, .. }, indices) = (self.0, self.indices());
        let (nnz, (own_cache, shared_cache)) = (indices.len(), simd::cache_sizes());
        if nnz * size_of::<T>() < 32 * CACHE_LINE || batches * nnz * size_of::<T>() <= own_cache {
            return false;
        }
        let sample = (0..=SAMPLES).map(|point| indices[(nnz - 1) / SAMPLES * point].get());
        let y_span = sample.clone().max().unwrap_or(0) - sample.min().unwrap_or(0);
        let y_read = y_span.saturating_add(y_span.min(y_stride) * (batches - 1));
        let footprint = y_read.saturating_add(batches * nnz).saturating_mul(size_of::<T>());
        footprint.saturating_add(size_of_val(indices)) > shared_cache / 3 * 2
    }
}

/// Gathers a range of the entries of all batches, counted batch after batch, and says whether its indices were good.
///
/// # Safety
/// `gather` is that of a `GatherApart` and has these entries, whose output no other thread uses.
#[inline(never)]
unsafe fn gather_range<T: Element, I: Index>(gather: &GatherPtr<T, I>, range: Range<usize>, streams: bool) -> bool {
    simd::vectorized_on(
        (gather, range, streams, ()),
        #[inline(always)]
        |isa, (&gather, range, streams, ())| {
            // SAFETY: the runs are cut to `range`, which is this thread's. Only a single batch has a `y_len`.
            unsafe {
                let checked = || GatherRun::new(&gather, 0).take(range.end).skip(range.start);
                match (gather.pair.y_len, streams && isa.has_vectors()) {
                    (None, false) => gather_batches(gather, range, Stores::cached(isa)),
                    (None, true) => gather_batches(gather, range, Stores::Streaming),
                    (Some(_), false) => checked().gather(),
                    (Some(_), true) => checked().gather_with(Stores::Streaming),
                }
            }
        },
    )
}

/// `gather_range` for indices that are trusted, with the same conditions.
#[inline(always)]
unsafe fn gather_batches<T: Element, I: Index>(gather: GatherPtr<T, I>, range: Range<usize>, stores: Stores) -> bool {
    /// Entries between two rounds of prefetching.
    const STRETCH: usize = 64;
    let (nnz, lines) = (gather.pair.nnz, (gather.y_stride * size_of::<T>()).div_ceil(CACHE_LINE));
    // Where a batch uses most lines of a `y` that is in no cache, fetching the next one's in order beats missing them at
    // random. 1,500 batches of 1,600 doubles take 1.17 times as long without.
    let fetch_ahead = stores == Stores::Streaming
        && gather.batches > 1
        && lines <= nnz
        && (1..simd::cache_sizes().0 / 2).contains(&(lines * CACHE_LINE));
    let lines_per_stretch = if fetch_ahead { (lines * STRETCH).div_ceil(nnz) } else { 0 };

    let (mut batch, mut start, mut left) = (range.start / nnz, range.start % nnz, range.len());
    while left > 0 {
        // SAFETY: entries are left, so the batch exists, and the run is cut to those of `range`.
        let mut run = unsafe { GatherRun::new(&gather, batch) }.skip(start).take(left);
        (batch, start, left) = (batch + 1, 0, left - run.len());
        if fetch_ahead && batch < gather.batches {
            let mut ahead = gather.batch(batch).y.cast::<[u8; CACHE_LINE]>();
            // Stretches after the first start on a cache line, as streaming needs.
            let mut stretch = STRETCH + run.bytes_to_line() / size_of::<T>();
            while run.len() > stretch {
                (0..lines_per_stretch).for_each(|line| simd::prefetch_far(ahead.at(line)));
                run.take(stretch).gather_with(stores);
                (run, ahead, stretch) = (run.skip(stretch), ahead.at(lines_per_stretch), STRETCH);
            }
        }
        run.gather_with(stores);
    }
    true
}
