//! The gather whose output lies over an input. It goes by way of scratch memory, so that every entry reads the input
//! as it was.

use super::{COST, GatherApart, GatherMut, GatherPtr, GatherRun};
use crate::backend::cpu::{simd, threads, threads::PerThread};
use crate::base::*;
use crate::sparse::VectorPairPtr;
use std::mem::MaybeUninit;

/// The most entries that go by way of the stack.
const ON_STACK: usize = 256;

impl<T: Element, I: Index> GatherMut<'_, T, I> {
    /// Gathers one short batch of good indices, and says whether this was one. It is 2 to 3 times as fast as the
    /// general way.
    #[inline(never)]
    pub(super) fn run_through_stack(&mut self) -> bool {
        let mut scratch = [const { MaybeUninit::uninit() }; ON_STACK];
        // SAFETY: the view is borrowed, and this is its only batch.
        self.0.batches == 1 && self.0.pair.nnz <= ON_STACK && unsafe { through(self.0.pair, &mut scratch) }
    }

    #[inline(never)]
    pub(super) fn run_in_place(self, finishes_anyway: bool) -> Result {
        let gather @ GatherPtr { pair, batches, .. } = self.0;
        if batches > 1 && self.is_batch_by_batch() && batches >= threads::count() {
            let nanoseconds = gather.entries() as f32 * COST;
            let scratch = PerThread::new(nanoseconds, || Scratch::new(pair.nnz))?;
            threads::for_ranges(batches, 1, nanoseconds, |range, thread| {
                let mut scratch = scratch.get(thread);
                for batch in range {
                    // SAFETY: each batch is in one range, and reads only what it alone overwrites.
                    unsafe { through(gather.batch(batch), scratch.uninit()) };
                }
            });
            return Ok(());
        }
        let mut scratch = Scratch::<T>::new(gather.entries())?;
        // Threads would each read lines that the others then take back to write.
        let fits_one_core = batches == 1 && pair.nnz * size_of::<T>() <= simd::cache_sizes().0;
        // SAFETY: this function holds the view, and this is its only batch.
        if fits_one_core && unsafe { through(pair, scratch.uninit()) } {
            return Ok(());
        }
        let packed = gather.redirected(scratch.ptr());
        if finishes_anyway && pair.y_len.is_some() {
            // SAFETY: the scratch has room for the one batch. An entry that is skipped must keep its value.
            unsafe { packed.pair.x_val.0.copy_from_nonoverlapping(pair.x_val.0, pair.nnz) };
        }
        // SAFETY: the inputs are the view's, and the output is fresh memory with room for every batch.
        let outcome = unsafe { GatherApart::new(packed) }.run();
        if outcome.is_ok() || finishes_anyway {
            for batch in 0..batches {
                let (from, to) = (packed.batch(batch).x_val, gather.batch(batch).x_val);
                threads::for_ranges(pair.nnz, CACHE_LINE, (pair.nnz * size_of::<T>()) as f32 * 0.02, |range, _| {
                    // SAFETY: every element of the scratch has been written, and the ranges of the output are disjoint.
                    unsafe { to.at(range.start).0.copy_from_nonoverlapping(from.at(range.start).0, range.len()) };
                });
            }
        }
        outcome
    }

    /// Whether each batch reads only what it alone overwrites. Then a thread needs scratch memory for one batch.
    fn is_batch_by_batch(&self) -> bool {
        let GatherPtr { pair, y_stride, x_val_stride, .. } = self.0;
        pair.x_val == pair.y
            && x_val_stride == y_stride
            && !pair.x_val.overlaps(self.0.x_val_len(), pair.x_ind, pair.nnz)
            // SAFETY: the view has `nnz` indices, and nothing is written while it is borrowed.
            && extent(unsafe { pair.x_ind.slice(pair.nnz) }, pair.base) <= y_stride
    }
}

/// Gathers one batch on this thread, or gives false and leaves the output alone if an index is bad.
///
/// # Safety
/// It is a batch of a `GatherMut`, and no other thread uses its output or writes its inputs.
#[inline(always)]
unsafe fn through<T: Element, I: Index>(batch: VectorPairPtr<T, I>, scratch: &mut [MaybeUninit<T>]) -> bool {
    let copy = Ptr::<T>::new(scratch[..batch.nnz].as_mut_ptr());
    // SAFETY: the scratch is borrowed, so it lies over no array. It is copied only once all of it has been written.
    unsafe {
        let good = GatherRun::new(&GatherPtr::single(batch).redirected(copy), 0).gather();
        if good {
            batch.x_val.0.copy_from_nonoverlapping(copy.0, batch.nnz);
        }
        good
    }
}
