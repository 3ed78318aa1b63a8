//! An array that several threads write, at places that are known only as they go.

use crate::base::{Ptr, Scratch};
use std::{marker::PhantomData, ops::Range};

/// It has a length and a lifetime, but does not know which thread may touch which element, so access is `unsafe`. It may
/// be uninitialised, and may overlap another. Where threads take ranges of rows, `partition` gives them safe slices.
pub struct SharedMut<'a, T> {
    start: Ptr<T>,
    len: usize,
    borrowed: PhantomData<&'a mut [T]>,
}

impl<T> Clone for SharedMut<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SharedMut<'_, T> {}

impl<'a, T> From<&'a mut [T]> for SharedMut<'a, T> {
    #[inline(always)]
    fn from(slice: &'a mut [T]) -> Self {
        Self { start: Ptr(slice.as_mut_ptr()), len: slice.len(), borrowed: PhantomData }
    }
}

impl<'a, T: Copy> From<&'a mut Scratch<T>> for SharedMut<'a, T> {
    #[inline(always)]
    fn from(scratch: &'a mut Scratch<T>) -> Self {
        Self { start: scratch.ptr(), len: scratch.uninit().len(), borrowed: PhantomData }
    }
}

impl<'a, T> SharedMut<'a, T> {
    /// # Safety
    /// `len` elements are in writable host memory, and no reference to one of them is in use during `'a`.
    #[inline(always)]
    pub unsafe fn new(start: Ptr<T>, len: usize) -> Self {
        Self { start, len, borrowed: PhantomData }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.len
    }

    /// Its address, for a loop that does its own checks.
    #[inline(always)]
    pub fn ptr(self) -> Ptr<T> {
        self.start
    }

    /// Panics unless the range lies within the array.
    ///
    /// # Safety
    /// Nothing else uses these elements while the slice is in use, and they are initialised before they are read.
    #[inline(always)]
    pub unsafe fn part(self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: the range is within the array, and the caller has the sole use of it.
        unsafe { self.start.at(range.start).slice_mut(range.len()) }
    }
}
