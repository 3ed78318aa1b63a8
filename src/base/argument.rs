//! Pointers that only a C caller can make. Receiving one in an export is what vouches for it, so using it is safe.

use super::{Ptr, Result, leaks, require_spare_memory};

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
    pub const NULL: Self = Self(std::ptr::null_mut());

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

    /// Frees the object, if there is one.
    ///
    /// # Safety
    /// It came from `Out::create`, and is not used again.
    pub unsafe fn destroy(self) {
        if !self.is_null() {
            leaks::note_destroyed(self.0.addr());
            // SAFETY: `Out::create` made this box, and our caller has given it up.
            drop(unsafe { Box::from_raw(self.0) });
        }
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
    pub const NULL: Self = Self(std::ptr::null_mut());

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    #[inline(always)]
    pub fn ptr(self) -> Ptr<T> {
        Ptr(self.0)
    }

    /// For the same address under another name, such as that of a pointer to const.
    ///
    /// # Safety
    /// A `U` has the size and alignment of a `T`.
    #[inline(always)]
    pub unsafe fn cast<U>(self) -> Out<U> {
        Out(self.0.cast())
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

impl<T> Out<Object<T>> {
    /// Moves `object` to the heap, and gives the C caller its address.
    pub fn create(self, object: T) -> Result {
        require_spare_memory()?;
        let object = Box::into_raw(Box::new(object));
        leaks::note_created(object.addr(), std::any::type_name::<T>().rsplit(':').next().unwrap_or_default());
        self.set(Object(object));
        Ok(())
    }
}
