//! The gather's innermost loop: one run of entries on one thread.
//!
//! Loads and stores, not arithmetic, set the pace. So two 32-bit indices come in one load, and narrow values leave
//! in 16-byte stores. Wider stores, and the hardware gather instructions, measured slower than this.

use super::GatherPtr;
use crate::backend::cpu::simd::{self, Isa, indexed::collect_16_bytes};
use crate::base::{CACHE_LINE, Element, Index, Ptr};
use crate::sparse::vector::{IndexBounds, positions};
use std::{cell::Cell, marker::PhantomData};

/// Entries per turn of the main loop.
const BLOCK: usize = 16;

/// `out[i] = y[indices[i]]` for `i` below `len`, in host memory. The output lies over no input, and only this thread
/// uses it.
#[derive(Clone, Copy)]
pub struct GatherRun<'a, T, I> {
    len: usize,
    /// Already moved back by the index base.
    y: Ptr<T>,
    out: Ptr<T>,
    indices: Ptr<I>,
    /// None if every index is good.
    bounds: Option<IndexBounds>,
    borrowed: PhantomData<&'a [Cell<T>]>,
}

/// How a run writes its output.
#[derive(Clone, Copy, PartialEq)]
pub enum Stores {
    /// One element at a time, with no vector instruction.
    Plain,
    /// Sixteen bytes at a time, which is 1.3 to 1.5 times as fast for elements of 1 to 4 bytes.
    Packed,
    /// Packed and past the caches. The thread must call `finish_streaming` afterwards.
    Streaming,
}

impl Stores {
    #[inline(always)]
    pub fn cached(isa: Isa) -> Self {
        if isa.has_vectors() { Self::Packed } else { Self::Plain }
    }
}

impl<T: Element, I: Index> GatherRun<'_, T, I> {
    /// # Safety
    /// `gather` is as `GatherPtr::view_mut` requires, and has this batch. The part of the batch's output that is
    /// gathered lies over no input, and no other thread uses it.
    #[inline(always)]
    pub unsafe fn new(gather: &GatherPtr<T, I>, batch: usize) -> Self {
        let pair = gather.batch(batch);
        let (y, bounds) = (pair.y.rebased(pair.base), pair.bounds());
        Self { len: pair.nnz, y, out: pair.x_val, indices: pair.x_ind, bounds, borrowed: PhantomData }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    /// The first `count` entries, or all if there are fewer.
    #[inline(always)]
    pub fn take(self, count: usize) -> Self {
        Self { len: self.len.min(count), ..self }
    }

    /// The entries that `take` leaves.
    #[inline(always)]
    pub fn skip(self, count: usize) -> Self {
        let count = self.len.min(count);
        Self { len: self.len - count, out: self.out.at(count), indices: self.indices.at(count), ..self }
    }

    /// The bytes of output before the first cache line that starts in it.
    #[inline(always)]
    pub fn bytes_to_line(self) -> usize {
        self.out.addr().wrapping_neg() % CACHE_LINE
    }

    /// `gather_with` the stores that suit an output in cache. For a few entries, a call to the vector loop costs more
    /// than it saves.
    #[inline(always)]
    pub fn gather(self) -> bool {
        let arguments = (self.len, self.y, self.out, self.indices);
        let run = |(len, y, out, indices), bounds| Self { len, y, out, indices, bounds, borrowed: PhantomData };
        // Each arm has its own copy of the loop, so that those for trusted indices have no test.
        match self.bounds {
            None if self.len < 48 => run(arguments, None).plain(),
            None => simd::vectorized_on(
                arguments,
                #[inline(always)]
                move |isa, arguments| run(arguments, None).gather_with(Stores::cached(isa)),
            ),
            Some(bounds) if self.len < 32 => run(arguments, Some(bounds)).plain(),
            Some(bounds) => simd::vectorized_on(
                arguments,
                #[inline(always)]
                move |isa, arguments| run(arguments, Some(bounds)).gather_with(Stores::cached(isa)),
            ),
        }
    }

    /// Gathers the run, and says whether every index was good. It may stop at one that is not.
    #[inline(always)]
    pub fn gather_with(mut self, stores: Stores) -> bool {
        if stores == Stores::Streaming {
            let gap = self.bytes_to_line();
            let head = if gap.is_multiple_of(size_of::<T>()) { gap / size_of::<T>() } else { self.len };
            if !self.take(head).plain() {
                return false;
            }
            self = self.skip(head);
        }
        while stores != Stores::Plain && self.len >= BLOCK {
            // SAFETY: the run has a whole block, which is moved only if its indices are good. A streamed one starts a
            // multiple of 16 bytes after a cache line does.
            unsafe {
                if self.bounds.is_some_and(|bounds| !bounds.hold_all(self.indices_at::<BLOCK>(0))) {
                    return false;
                }
                self.packed(stores);
            }
            self = self.skip(BLOCK);
        }
        self.plain()
    }

    /// Goes four at a time. The last four end with the run, which repeats some entries but needs no tail.
    #[inline(always)]
    fn plain(self) -> bool {
        // SAFETY: every step ends at or before `len`.
        unsafe {
            let Some(last) = self.len.checked_sub(4) else {
                return self.len == 0
                    || (self.few::<1>(0) && self.few::<1>(self.len / 2) && self.few::<1>(self.len - 1));
            };
            let mut first = 0;
            while first < last {
                if !self.few::<4>(first) {
                    return false;
                }
                first += 4;
            }
            self.few::<4>(last)
        }
    }

    /// # Safety
    /// The run has `N` entries from `first` on.
    #[inline(always)]
    unsafe fn indices_at<const N: usize>(&self, first: usize) -> &[I; N] {
        // SAFETY: these indices are within the run, whose output lies over none of them.
        unsafe { &*self.indices.at(first).0.cast() }
    }

    /// Moves `N` entries from `first` on, one at a time, unless an index is bad.
    ///
    /// # Safety
    /// The run has these entries.
    #[inline(always)]
    unsafe fn few<const N: usize>(self, first: usize) -> bool {
        // SAFETY: the entries are within the run, and an index is followed only if it is trusted or within the bounds.
        unsafe {
            for (i, position) in positions(self.indices_at::<N>(first)).into_iter().enumerate() {
                if self.bounds.is_some_and(|bounds| !bounds.hold(position)) {
                    return false;
                }
                self.out.set(first + i, self.y.get(position));
            }
        }
        true
    }

    /// Moves the first block.
    ///
    /// # Safety
    /// The run has a whole block, whose indices are good. To be streamed, its output starts at a multiple of 16.
    #[inline(always)]
    unsafe fn packed(self, stores: Stores) {
        // SAFETY: `gather_with` has checked the block, and each step stays within it.
        unsafe {
            // Pairing 8-byte values gains little while they are in the nearest cache, and loses once they are not.
            if stores == Stores::Packed && size_of::<T>() == 8 {
                for first in [0, 4, 8, 12] {
                    Self { bounds: None, ..self }.few::<4>(first);
                }
                return;
            }
            for first in (0..BLOCK).step_by(16 / size_of::<T>()) {
                collect_16_bytes(
                    self.out.at(first),
                    #[inline(always)]
                    |k| self.y.at(positions(self.indices_at::<2>((first + k) & !1))[(first + k) % 2]),
                    stores == Stores::Streaming,
                );
            }
        }
    }
}
