//! Addresses of a caller's arrays.

use std::{fmt, slice};

/// The address of an array on any device. It is a raw pointer, because arrays may be null when empty, may overlap,
/// and may have no known length; but threads can share it, and divide the array among themselves.
#[repr(transparent)]
pub struct Ptr<T>(pub *mut T);

// SAFETY: the address alone gives no access. Every method that reads or writes is unsafe.
unsafe impl<T> Send for Ptr<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for Ptr<T> {}

impl<T> Clone for Ptr<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ptr<T> {}

impl<T> PartialEq for Ptr<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Ptr<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Ptr<T> {
    pub const NULL: Self = Self(std::ptr::null_mut());

    /// Takes a pointer of any type and constness, as the C interface gives them.
    #[inline(always)]
    pub fn new<U>(pointer: *const U) -> Self {
        Self(pointer.cast_mut().cast())
    }

    #[inline(always)]
    pub fn cast<U>(self) -> Ptr<U> {
        Ptr(self.0.cast())
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    pub fn addr(self) -> usize {
        self.0.addr()
    }

    /// The address `count` elements on. It need not lie in the array until it is used.
    #[inline(always)]
    pub fn at(self, count: usize) -> Self {
        Self(self.0.wrapping_add(count))
    }

    /// The address from which indices that start at `base` count.
    #[inline(always)]
    pub fn rebased(self, base: usize) -> Self {
        Self(self.0.wrapping_sub(base))
    }

    /// The first address from this one on that is a multiple of `alignment` bytes.
    #[inline(always)]
    pub fn aligned<U>(self, alignment: usize) -> Ptr<U> {
        self.cast::<u8>().at(self.addr().wrapping_neg() % alignment).cast()
    }

    /// Whether the first `len` elements share a byte with the first `other_len` of `other`.
    #[inline(always)]
    pub fn overlaps<U>(self, len: usize, other: Ptr<U>, other_len: usize) -> bool {
        other.addr().wrapping_sub(self.addr()) < len.saturating_mul(size_of::<T>())
            || self.addr().wrapping_sub(other.addr()) < other_len.saturating_mul(size_of::<U>())
    }

    /// # Safety
    /// Element `i` is in host memory, and no thread is writing it.
    #[inline(always)]
    pub unsafe fn get(self, i: usize) -> T {
        // SAFETY: the caller's promise.
        unsafe { self.at(i).0.read() }
    }

    /// # Safety
    /// Element `i` is in writable host memory, and no other thread is using it.
    #[inline(always)]
    pub unsafe fn set(self, i: usize, value: T) {
        // SAFETY: the caller's promise.
        unsafe { self.at(i).0.write(value) }
    }

    /// # Safety
    /// `len` elements are in host memory, and nothing writes them during `'a`. With `len` 0, any address will do.
    #[inline(always)]
    pub unsafe fn slice<'a>(self, len: usize) -> &'a [T] {
        // SAFETY: the caller's promise.
        if len == 0 { &[] } else { unsafe { slice::from_raw_parts(self.0, len) } }
    }

    /// # Safety
    /// As for `slice`, and nothing else uses the elements during `'a`.
    #[inline(always)]
    pub unsafe fn slice_mut<'a>(self, len: usize) -> &'a mut [T] {
        // SAFETY: the caller's promise.
        if len == 0 { &mut [] } else { unsafe { slice::from_raw_parts_mut(self.0, len) } }
    }
}

/// A scalar argument such as `alpha`, as C passes it. The handle's pointer mode says where it points.
#[repr(transparent)]
pub struct ScalarPtr<T>(pub *const T);

impl<T> Clone for ScalarPtr<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ScalarPtr<T> {}

impl<T> ScalarPtr<T> {
    pub const NULL: Self = Self(std::ptr::null());

    #[inline(always)]
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }
}
