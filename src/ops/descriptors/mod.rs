//! Creating, reading and destroying the objects of the C interface.

pub mod debug;
pub mod dense_matrix;
pub mod handle;
pub mod properties;
pub mod sparse_access;
pub mod sparse_create;
pub mod vector;

use crate::base::{Object, Ptr, Result, require_spare_memory};
use std::ffi::c_void;

/// Which spelling of a call is being served.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Const,
    Mutable,
    /// ROCm 5's, where it accepts other arguments than ROCm 6's. It has no const descriptors.
    Rocm5,
}

impl Form {
    /// As in rocSPARSE, the plain getters give null for the arrays of a const descriptor.
    pub fn reveal(self, array: Ptr<c_void>, read_only: bool) -> *mut c_void {
        if read_only && self != Self::Const { Ptr::NULL.0 } else { array.0 }
    }
}

/// Moves `object` to the heap and gives the caller its address.
///
/// # Safety
/// `out` can be written.
pub unsafe fn create<T>(out: *mut Object<T>, object: T) -> Result {
    require_spare_memory()?;
    // SAFETY: the caller's promise.
    unsafe { out.write(Object::new(Box::into_raw(Box::new(object)))) };
    Ok(())
}

/// # Safety
/// `descr` is null, or came from `create` and is not used again.
pub unsafe fn destroy<T>(descr: Object<T>) -> Result {
    pointers!(descr);
    // SAFETY: the caller's promise.
    drop(unsafe { Box::from_raw(descr.ptr().0) });
    Ok(())
}

/// `destroy` for the objects whose null is no error.
///
/// # Safety
/// As for `destroy`.
pub unsafe fn destroy_if_any<T>(descr: Object<T>) -> Result {
    // SAFETY: the caller's promise.
    if descr.is_null() { Ok(()) } else { unsafe { destroy(descr) } }
}

/// Makes an object in its default state. `name` is the output's.
///
/// # Safety
/// `out` is null or can be written.
pub unsafe fn create_default<T: Default>(name: &str, out: *mut Object<T>) -> Result {
    ensure!(!out.is_null(), InvalidPointer, "{name} is null");
    // SAFETY: the caller's promise.
    unsafe { create(out, T::default()) }
}

/// The checks of every `copy` call, and then the copy.
///
/// # Safety
/// Both are null or live, and no other thread is using `dest`.
pub unsafe fn copy<T>(dest: Object<T>, src: Object<T>, assign: impl FnOnce(&mut T, &T) -> Result) -> Result {
    pointers!(dest, src);
    ensure!(src.ptr() != dest.ptr(), InvalidPointer, "src and dest are the same object");
    // SAFETY: the caller's promise; they are distinct and not null.
    unsafe { assign(&mut *dest.ptr().0, &*src.ptr().0) }
}

/// Unlike other sizes, a bad count or stride of a batch is `invalid_value`.
fn batch_count(batch_count: i32) -> Result<usize> {
    ensure!(batch_count > 0, InvalidValue, "batch_count = {batch_count} is not positive");
    Ok(batch_count as usize)
}

fn batch_stride((name, stride): (&str, i64)) -> Result<usize> {
    ensure!(stride >= 0, InvalidValue, "{name} = {stride} is negative");
    Ok(stride as usize)
}
