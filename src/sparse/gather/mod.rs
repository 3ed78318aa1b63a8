//! The gather on the host: `x_val[b·x_val_stride + i] = y[b·y_stride + x_ind[i] − base]`. Values move as bits.
//!
//! It may be called in any floating-point mode, and enters the default one before it estimates a cost.

mod apart;
mod in_place;
mod run;

use super::VectorPairPtr;
use crate::backend::cpu::{simd, threads};
use crate::base::{Element, Index, Ptr, Result};
use apart::GatherApart;
use run::GatherRun;
use std::marker::PhantomData;

/// Nanoseconds per entry, for data in cache.
const COST: f32 = 0.2;
/// Fewer entries than this are not worth sharing.
const SHORT: usize = (threads::WORTH_SHARING / COST) as usize;

/// The addresses and shape of a gather on any device. `T` is one of the `Bits` types.
#[derive(Clone, Copy)]
pub struct GatherPtr<T, I> {
    /// The first batch.
    pub pair: VectorPairPtr<T, I>,
    pub batches: usize,
    pub y_stride: usize,
    pub x_val_stride: usize,
}

impl<T: Element, I: Index> GatherPtr<T, I> {
    #[inline(always)]
    pub fn single(pair: VectorPairPtr<T, I>) -> Self {
        Self { pair, batches: 1, y_stride: 0, x_val_stride: 0 }
    }

    #[inline(always)]
    fn batch(&self, batch: usize) -> VectorPairPtr<T, I> {
        let (y, x_val) = (self.pair.y.at(batch * self.y_stride), self.pair.x_val.at(batch * self.x_val_stride));
        VectorPairPtr { y, x_val, ..self.pair }
    }

    /// The same gather into another output, which has no gaps between its batches.
    #[inline(always)]
    pub fn redirected(self, x_val: Ptr<T>) -> Self {
        Self { pair: VectorPairPtr { x_val, ..self.pair }, x_val_stride: self.pair.nnz, ..self }
    }

    /// The entries of all batches.
    #[inline(always)]
    pub fn entries(&self) -> usize {
        self.batches * self.pair.nnz
    }

    /// Where in `y` the last batch starts.
    #[inline(always)]
    pub fn last_y_batch(&self) -> usize {
        (self.batches - 1) * self.y_stride
    }

    #[inline(always)]
    pub fn x_val_len(&self) -> usize {
        (self.batches - 1) * self.x_val_stride + self.pair.nnz
    }

    /// Whether the output lies over an input, as far as the call's arguments show where `y` ends.
    #[inline(always)]
    pub fn is_in_place(&self) -> bool {
        let VectorPairPtr { nnz, x_val, x_ind, y, y_len, .. } = self.pair;
        let (x_val_len, y_len) = (self.x_val_len(), y_len.unwrap_or(self.last_y_batch() + 1));
        x_val.overlaps(x_val_len, y, y_len) || x_val.overlaps(x_val_len, x_ind, nnz)
    }

    /// # Safety
    /// The arrays are in host memory, and during `'a` nothing else uses the output or writes an input. There is at least
    /// one batch and one entry, and the batches' outputs are disjoint. With a `y_len` there is only one batch. Without,
    /// every index is good, and the output lies over elements that are read only if `is_in_place` says so.
    #[inline(always)]
    pub unsafe fn view_mut<'a>(self) -> GatherMut<'a, T, I> {
        GatherMut(self, PhantomData)
    }
}

/// A gather in host memory, with the sole use of its output. That may lie over an input.
pub struct GatherMut<'a, T, I>(GatherPtr<T, I>, PhantomData<&'a mut [T]>);

impl<T: Element, I: Index> GatherMut<'_, T, I> {
    /// Gathers every entry from the input as it was, or refuses the first bad index. With `finishes_anyway` it first
    /// gathers the entries whose indices are good. Without, it may gather some, unless the output lies over an input.
    #[inline(always)]
    pub fn run(self, finishes_anyway: bool) -> Result {
        let gather = self.0;
        if gather.entries() < SHORT && !gather.is_in_place() {
            let mut batch = 0;
            // SAFETY: the view has this batch, and its output has just been found to lie over no input.
            while unsafe { GatherRun::new(&gather, batch) }.gather() {
                batch += 1;
                if batch == gather.batches {
                    return Ok(());
                }
            }
        }
        // A new value, so that the short path need not keep the view in memory.
        Self(gather, PhantomData).run_any_size(finishes_anyway)
    }

    /// Marked cold so that the short path is laid out first.
    #[cold]
    #[inline(never)]
    fn run_any_size(mut self, finishes_anyway: bool) -> Result {
        if !self.0.is_in_place() {
            // SAFETY: the view is handed over, and its output lies over no input.
            let apart = unsafe { GatherApart::new(self.0) };
            simd::in_default_float_mode(|| apart.run())
        } else if self.run_through_stack() {
            Ok(())
        } else {
            simd::in_default_float_mode(|| self.run_in_place(finishes_anyway))
        }
    }
}
