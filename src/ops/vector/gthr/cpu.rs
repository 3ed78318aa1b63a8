//! The gather on the CPU: which stores to use, how to divide the work, and what to do in place.

use super::{
    Gather,
    run::{Run, Stores},
};
use crate::backend::cpu::{simd, threads};
use crate::base::*;
use crate::ops::vector::indices::Bounds;
use crate::runtime::When;
use std::{
    mem::MaybeUninit,
    ops::Range,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// Nanoseconds per entry, for data in cache.
const COST: f32 = 0.2;
/// Fewer entries than this are not worth sharing.
const SHORT: usize = (threads::WORTH_SHARING / COST) as usize;

/// # Safety
/// As for `Operation::cpu`.
#[inline(always)]
pub unsafe fn gather<T: Element, I: Index>(gather: &Gather<T, I>, when: When) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        if gather.batches * gather.nnz < SHORT && !gather.is_in_place() {
            let mut batch = 0;
            while alone(gather.run(batch), gather.bounds()) {
                batch += 1;
                if batch == gather.batches {
                    return Ok(());
                }
            }
        }
        any_size(*gather, when)
    }
}

/// Gathers a run on this thread. For a few entries, a call to the vector loop costs more than it saves.
#[inline(always)]
unsafe fn alone<T: Element, I: Index>(run: Run<T, I>, bounds: Option<Bounds>) -> bool {
    let Run { len, y, out, indices } = run;
    // SAFETY: the caller's promise.
    unsafe {
        match bounds {
            None if len < 48 => run.gather(Stores::Plain, None),
            None => trusted(len, y, out, indices),
            Some(_) if len < 32 => run.gather(Stores::Plain, bounds),
            Some(bounds) => checked(len, y, out, indices, bounds),
        }
    }
}

dispatched! {
    unsafe fn trusted<T: Element, I: Index>(len: usize, y: Ptr<T>, out: Ptr<T>, indices: Ptr<I>) -> bool,
    if true, |isa| Run { len, y, out, indices }.gather(Stores::Packed.only_with(isa), None)
}

dispatched! {
    unsafe fn checked<T: Element, I: Index>(len: usize, y: Ptr<T>, out: Ptr<T>, indices: Ptr<I>, bounds: Bounds) -> bool,
    if true, |isa| Run { len, y, out, indices }.gather(Stores::Packed.only_with(isa), Some(bounds))
}

dispatched! {
    /// Gathers a range of the entries of all batches, counted batch after batch.
    unsafe fn share<T: Element, I: Index>(gather: &Gather<T, I>, range: Range<usize>, streams: bool) -> bool,
    if true, |isa| match (gather.bounds(), streams && isa.is_avx2()) {
        (None, false) => gather.batches(range, Stores::Packed.only_with(isa)),
        (None, true) => gather.batches(range, Stores::Streaming),
        (bounds, true) => gather.run(0).part(range.start, range.len()).gather(Stores::Streaming, bounds),
        (bounds, false) => alone(gather.run(0).part(range.start, range.len()), bounds),
    }
}

/// Beside what it does, the jump to it costs nothing.
#[cold]
#[inline(never)]
unsafe fn any_size<T: Element, I: Index>(gather: Gather<T, I>, when: When) -> Result {
    // SAFETY: the caller's promise.
    unsafe { if gather.is_in_place() { in_place(gather, when) } else { apart(gather) } }
}

/// Gathers the entries whose indices are good, and refuses the first of the others.
#[cold]
#[inline(never)]
unsafe fn around_bad_indices<T: Element, I: Index>(gather: Gather<T, I>) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        for entry in 0..gather.nnz {
            gather.run(0).part(entry, 1).gather(Stores::Plain, gather.bounds());
        }
        check_indices("x_ind", gather.x_ind.slice(gather.nnz), gather.base, gather.y_len.unwrap_or(0))
    }
}

/// Gathers into an output that lies over no input.
#[inline(never)]
unsafe fn apart<T: Element, I: Index>(gather: Gather<T, I>) -> Result {
    let entries = gather.batches * gather.nnz;
    // SAFETY: the caller's promise.
    let stream = unsafe { should_stream(&gather) };
    let all_good = &AtomicBool::new(true);
    threads::for_ranges(entries, CACHE_LINE, entries as f32 * COST, move |range, _| {
        // SAFETY: the caller's promise. The ranges are disjoint, and so are their outputs.
        let good = unsafe { share(&gather, range, stream) };
        if stream {
            simd::finish_streaming();
        }
        if !good {
            all_good.store(false, Relaxed);
        }
    });
    // SAFETY: the caller's promise.
    if all_good.load(Relaxed) { Ok(()) } else { unsafe { around_bad_indices(gather) } }
}

/// An output that the cache could not keep for its reader is better sent past it, if it comes in long runs.
unsafe fn should_stream<T: Element, I: Index>(gather: &Gather<T, I>) -> bool {
    const SAMPLES: usize = 16;
    let Gather { batches, nnz, .. } = *gather;
    let (own_cache, shared_cache) = simd::cache_sizes();
    if nnz * size_of::<T>() < 32 * CACHE_LINE || batches * nnz * size_of::<T>() <= own_cache {
        return false;
    }
    // SAFETY: the caller's promise.
    let sample = (0..=SAMPLES).map(|point| unsafe { gather.x_ind.get((nnz - 1) / SAMPLES * point) }.get());
    let y_span = sample.clone().max().unwrap_or(0) - sample.min().unwrap_or(0);
    let y_read = y_span.saturating_add(y_span.min(gather.y_stride) * (batches - 1));
    let footprint = y_read.saturating_add(batches * nnz).saturating_mul(size_of::<T>());
    footprint.saturating_add(nnz * size_of::<I>()) > shared_cache / 3 * 2
}

impl<T: Element, I: Index> Gather<T, I> {
    #[inline(always)]
    fn bounds(&self) -> Option<Bounds> {
        self.y_len.map(|len| Bounds::new::<I>(self.base, len))
    }

    #[inline(always)]
    fn run(&self, batch: usize) -> Run<T, I> {
        let (y, out) = (self.y.at(batch * self.y_stride).rebased(self.base), self.x_val.at(batch * self.x_val_stride));
        Run { len: self.nnz, y, out, indices: self.x_ind }
    }

    /// `share` for indices that are trusted.
    #[inline(always)]
    unsafe fn batches(self, range: Range<usize>, stores: Stores) -> bool {
        /// Entries between two rounds of prefetching.
        const STRETCH: usize = 64;
        // Where a batch uses most lines of a `y` that is in no cache, fetching the next one's in order beats missing
        // them at random.
        let lines = (self.y_stride * size_of::<T>()).div_ceil(CACHE_LINE);
        let fetch_ahead = stores == Stores::Streaming
            && self.batches > 1
            && lines <= self.nnz
            && (1..simd::cache_sizes().0 / 2).contains(&(lines * CACHE_LINE));
        let lines_per_stretch = if fetch_ahead { (lines * STRETCH).div_ceil(self.nnz) } else { 0 };

        let (mut batch, mut start, mut left) = (range.start / self.nnz, range.start % self.nnz, range.len());
        while left > 0 {
            let mut run = self.run(batch).part(start, left.min(self.nnz - start));
            (batch, start, left) = (batch + 1, 0, left - run.len);
            if fetch_ahead && batch < self.batches {
                let mut ahead = self.y.at(batch * self.y_stride).cast::<[u8; CACHE_LINE]>();
                // Stretches after the first start on a cache line, as streaming needs.
                let mut stretch = STRETCH + run.out.addr().wrapping_neg() % CACHE_LINE / size_of::<T>();
                while run.len > stretch {
                    (0..lines_per_stretch).for_each(|line| simd::prefetch_far(ahead.at(line)));
                    // SAFETY: the caller's promise.
                    unsafe { run.part(0, stretch).gather(stores, None) };
                    (run, ahead, stretch) =
                        (run.part(stretch, run.len - stretch), ahead.at(lines_per_stretch), STRETCH);
                }
            }
            // SAFETY: the caller's promise.
            unsafe { run.gather(stores, None) };
        }
        true
    }
}

/// Gathers into scratch memory first, so that every entry reads the input as it was.
#[inline(never)]
unsafe fn in_place<T: Element, I: Index>(gather: Gather<T, I>, when: When) -> Result {
    let Gather { batches, nnz, .. } = gather;
    // SAFETY: the caller's promise; the scratch has room for the batches that go into it.
    unsafe {
        // Threads would each read lines that the others then take back to write.
        if batches == 1 && nnz * size_of::<T>() <= simd::cache_sizes().0 {
            let mut on_stack = MaybeUninit::<[T; 256]>::uninit();
            let on_heap = if nnz > 256 { Some(Scratch::new(nnz)?) } else { None };
            let out = on_heap.as_ref().map_or(Ptr::new(on_stack.as_mut_ptr()), Scratch::ptr);
            if alone(Run { out, ..gather.run(0) }, gather.bounds()) {
                gather.x_val.0.copy_from_nonoverlapping(out.0, nnz);
                return Ok(());
            }
        }
        if batches > 1 && is_batch_by_batch(gather) && batches >= threads::count() {
            let scratch = Scratch::<T>::new(threads::count() * nnz.next_multiple_of(CACHE_LINE))?;
            threads::for_ranges(batches, 1, (batches * nnz) as f32 * COST, |range, thread| {
                let copy = scratch.ptr().at(thread * nnz.next_multiple_of(CACHE_LINE));
                for run in range.map(|batch| gather.run(batch)) {
                    trusted(nnz, run.y, copy, run.indices);
                    run.out.0.copy_from_nonoverlapping(copy.0, nnz);
                }
            });
            return Ok(());
        }
        let scratch = Scratch::<T>::new(batches * nnz)?;
        let packed = Gather { x_val: scratch.ptr(), x_val_stride: nnz, ..gather };
        if when == When::Deferred && gather.y_len.is_some() {
            // An entry that is skipped keeps its value.
            packed.x_val.0.copy_from_nonoverlapping(gather.x_val.0, nnz);
        }
        let outcome = apart(packed);
        if outcome.is_ok() || when == When::Deferred {
            for batch in 0..batches {
                let (from, to) = (packed.run(batch).out, gather.run(batch).out);
                threads::for_ranges(nnz, CACHE_LINE, (nnz * size_of::<T>()) as f32 * 0.02, |range, _| {
                    to.at(range.start).0.copy_from_nonoverlapping(from.at(range.start).0, range.len());
                });
            }
        }
        outcome
    }
}

/// Whether each batch of a gather in place reads only what it alone overwrites.
unsafe fn is_batch_by_batch<T: Element, I: Index>(gather: Gather<T, I>) -> bool {
    gather.x_val == gather.y
        && gather.x_val_stride == gather.y_stride
        && !gather.x_val.overlaps(gather.x_val_len(), gather.x_ind, gather.nnz)
        // SAFETY: the caller's promise.
        && extent(unsafe { gather.x_ind.slice(gather.nnz) }, gather.base) <= gather.y_stride
}
