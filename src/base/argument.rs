//! Pointers that only a C caller can make. Receiving one in an export is what vouches for it, so using it is safe.

use super::Ptr;

/// Null, or an object that is live until the call returns. It is followed only when asked, since callers may pass any
/// address for an argument that they know the checks will not reach.
#[repr(transparent)]
pub struct Object<T>(*mut T);

impl<T> Clone for Object<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Object<T> {}

impl<T> Object<T> {
    /// # Safety
    /// `pointer` is null, or its object outlives every use of the result.
    #[inline(always)]
    pub unsafe fn new(pointer: *mut T) -> Self {
        Self(pointer)
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    /// Its address, which tells one object from another.
    #[inline(always)]
    pub fn ptr(self) -> Ptr<T> {
        Ptr(self.0)
    }

    #[inline(always)]
    pub fn as_ref(&self) -> Option<&T> {
        // SAFETY: the C caller passed null or a live object.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// `'a` ends before the call returns.
    #[inline(always)]
    pub unsafe fn for_the_call<'a>(self) -> Option<&'a T> {
        // SAFETY: the C caller passed null or an object that is live until then.
        unsafe { self.0.as_ref() }
    }

    /// # Safety
    /// No other reference to the object is in use, on this thread or another.
    #[inline(always)]
    pub unsafe fn as_mut<'a>(self) -> Option<&'a mut T> {
        // SAFETY: the C caller passed null or a live object, and ours has the sole use of it.
        unsafe { self.0.as_mut() }
    }
}

/// Null, or a place in host memory for a result. C declares it as a plain pointer.
#[repr(transparent)]
pub struct Out<T>(*mut T);

impl<T> Clone for Out<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Out<T> {}

impl<T> Out<T> {
    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    pub fn ptr(self) -> Ptr<T> {
        Ptr(self.0)
    }

    /// Does nothing if the pointer is null.
    #[inline(always)]
    pub fn set(self, value: T) {
        if !self.is_null() {
            // SAFETY: the C caller passed null or a place for the result.
            unsafe { self.0.write(value) }
        }
    }
}
