//! An index array whose width is known only at run time, so that one loop or kernel serves both widths.

use super::index_tests::{Ascending, AtMost, Test, Within};
use crate::backend::cpu::simd;
use crate::base::{Index, Ptr, Result};
use crate::sparse::{Offsets, bounds};
use std::{marker::PhantomData, ops::Range};

/// `IndexPtr` in `kernels/indices.cuh`.
#[derive(Clone, Copy, PartialEq)]
#[repr(C)]
pub struct IndexPtr {
    pub start: Ptr<u8>,
    /// The size of one index in bytes: 4 or 8.
    pub width: usize,
    /// What to subtract from a stored index.
    pub base: usize,
}

kernel_struct!(IndexPtr { start, width, base });

impl IndexPtr {
    pub const NULL: Self = Self { start: Ptr::NULL, width: size_of::<i32>(), base: 0 };

    pub fn new<I: Index>(start: Ptr<I>, base: usize) -> Self {
        Self { start: start.cast(), width: size_of::<I>(), base }
    }

    #[inline(always)]
    pub fn is_wide(self) -> bool {
        self.width == size_of::<i64>()
    }

    /// The array from element `count` on.
    #[inline(always)]
    pub fn at(self, count: usize) -> Self {
        Self { start: self.start.at(count * self.width), ..self }
    }

    /// Element `i`, counted from zero.
    ///
    /// # Safety
    /// It is in host memory.
    #[inline(always)]
    pub unsafe fn get(self, i: usize) -> usize {
        // SAFETY: `width` says which type the element has, and the caller knows it to be in host memory.
        unsafe {
            if self.is_wide() {
                self.start.cast::<i64>().get(i).rebased(self.base)
            } else {
                self.start.cast::<i32>().get(i).rebased(self.base)
            }
        }
    }

    pub fn bytes(self, len: usize) -> usize {
        len.saturating_mul(self.width)
    }

    /// The largest value that can be stored, counted from zero.
    pub fn most(self) -> usize {
        (if self.is_wide() { <i64 as Index>::MAX } else { <i32 as Index>::MAX }) - self.base
    }
}

/// An index array of either width in host memory. Its elements are given counted from zero, and one below the base
/// compares above every length.
#[derive(Clone, Copy)]
pub struct IndexRef<'a> {
    array: IndexPtr,
    len: usize,
    borrowed: PhantomData<&'a [u8]>,
}

impl IndexPtr {
    /// # Safety
    /// `len` elements are in host memory, and nothing writes them during `'a`.
    #[inline(always)]
    pub unsafe fn view<'a>(self, len: usize) -> IndexRef<'a> {
        IndexRef { array: self, len, borrowed: PhantomData }
    }
}

impl<'a> IndexRef<'a> {
    #[inline(always)]
    pub fn new<I: Index>(stored: &'a [I], base: usize) -> Self {
        Self { array: IndexPtr::new(Ptr::<I>::new(stored.as_ptr()), base), len: stored.len(), borrowed: PhantomData }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    /// Its address, width and base, for a loop that does its own checks.
    #[inline(always)]
    pub fn ptr(self) -> IndexPtr {
        self.array
    }

    #[inline(always)]
    pub fn get(self, i: usize) -> usize {
        assert!(i < self.len);
        // SAFETY: the element is within the view.
        unsafe { self.array.get(i) }
    }

    #[inline(always)]
    pub fn part(self, positions: Range<usize>) -> Self {
        assert!(positions.start <= positions.end && positions.end <= self.len);
        Self { array: self.array.at(positions.start), len: positions.len(), ..self }
    }

    /// The elements as they are stored. Panics unless they are `I`s.
    #[inline(always)]
    pub fn stored<I: Index>(self) -> &'a [I] {
        assert!(self.array.width == size_of::<I>());
        // SAFETY: the view has `len` elements of this width.
        unsafe { self.array.start.cast().slice(self.len) }
    }

    /// Whether every element is in `0..limit`, which is not empty.
    pub fn all_below(self, limit: usize) -> bool {
        self.pairs_below([limit; 2])
    }

    /// `all_below` for an array of pairs, with a limit for each of a pair's two elements.
    pub fn pairs_below(self, limits: [usize; 2]) -> bool {
        simd::widest(
            #[inline(always)]
            move || self.passes(self.within(limits)),
        )
    }

    /// As `all_below`, but an element may also lie below the base.
    pub fn none_from(self, limit: usize) -> bool {
        simd::widest(
            #[inline(always)]
            move || self.passes(AtMost(self.last_below(limit))),
        )
    }

    /// Whether no element is below the one before.
    pub fn is_ascending(self) -> bool {
        simd::widest(
            #[inline(always)]
            move || self.passes(Ascending),
        )
    }

    /// Whether these offsets ascend, and `indices` are `all_below` the limit. A short product gains by the single call.
    #[inline(always)]
    pub fn ascends_with(self, indices: Self, limit: usize) -> bool {
        simd::widest(
            #[inline(always)]
            move || self.passes(Ascending) && indices.passes(indices.within([limit; 2])),
        )
    }

    /// Refuses offsets that decrease or pass `nnz`.
    pub fn check_offsets(self, nnz: usize) -> Result {
        if self.array.is_wide() {
            Offsets::<i64>::new(self.stored(), self.array.base, nnz).map(drop)
        } else {
            Offsets::<i32>::new(self.stored(), self.array.base, nnz).map(drop)
        }
    }

    /// The shortest range that holds the elements. If one is not below `limit`, it is all of `0..limit`.
    pub fn span(self, limit: usize) -> Range<usize> {
        let bounds = if self.array.is_wide() {
            bounds(self.stored::<i64>())
        } else {
            bounds(self.stored::<i32>()).map(|(low, high)| (low.into(), high.into()))
        };
        let Some((low, high)) = bounds else { return 0..0 };
        let (low, high) = (low.rebased(self.array.base), high.rebased(self.array.base));
        if low.max(high) < limit { low..high + 1 } else { 0..limit }
    }

    /// The largest stored index that, counted from zero, is below `limit`.
    #[inline(always)]
    fn last_below(self, limit: usize) -> usize {
        (limit - 1).min(self.array.most()) + self.array.base
    }

    #[inline(always)]
    fn within(self, limits: [usize; 2]) -> Within {
        Within { base: self.array.base, lasts: [self.last_below(limits[0]), self.last_below(limits[1])] }
    }

    #[inline(always)]
    fn passes(self, test: impl Test) -> bool {
        if self.array.is_wide() { test.holds_for(self.stored::<i64>()) } else { test.holds_for(self.stored::<i32>()) }
    }
}
