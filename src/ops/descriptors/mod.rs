//! Creating, reading and destroying the objects of the C interface.

pub mod debug;
pub mod dense_matrix;
pub mod handle;
pub mod properties;
pub mod sparse_access;
pub mod sparse_create;
pub mod vector;

use crate::base::{Object, Out, Ptr, Result};
use crate::objects::Release;
use std::ffi::c_void;

/// Which spelling of a call is being served.
#[derive(Clone, Copy)]
pub struct Form {
    is_const: bool,
    release: Release,
}

impl Form {
    pub const CONST: Self = Self { is_const: true, release: Release::NEWEST };
    pub const MUTABLE: Self = Self::of(Release::NEWEST);

    /// The call without `const` in its name, as a release has it.
    pub const fn of(release: Release) -> Self {
        Self { is_const: false, release }
    }

    /// As in rocSPARSE, the plain getters give null for the arrays of a const descriptor.
    pub fn reveal(self, array: Ptr<c_void>, read_only: bool) -> *mut c_void {
        if read_only && !self.is_const { Ptr::NULL.0 } else { array.0 }
    }
}

/// Makes an object in its default state. `name` is the output's.
pub fn create_default<T: Default>(name: &str, out: Out<Object<T>>) -> Result {
    ensure!(!out.is_null(), InvalidPointer, "{name} is null");
    out.create(T::default())
}

/// Frees a descriptor, and refuses null.
///
/// # Safety
/// As for `Object::destroy`.
pub unsafe fn destroy<T>(descr: Object<T>) -> Result {
    pointers!(descr);
    // SAFETY: the C caller gives the descriptor up.
    unsafe { destroy_if_any(descr) }
}

/// `destroy` for the objects whose null is no error.
///
/// # Safety
/// As for `Object::destroy`.
pub unsafe fn destroy_if_any<T>(descr: Object<T>) -> Result {
    // SAFETY: the C caller gives the descriptor up.
    unsafe { descr.destroy() };
    Ok(())
}

/// The checks of every `copy` call, and then the copy.
///
/// # Safety
/// No other thread is using `dest`.
pub unsafe fn copy<T>(dest: Object<T>, src: Object<T>, assign: impl FnOnce(&mut T, &T) -> Result) -> Result {
    pointers!(dest, src);
    ensure!(src.ptr() != dest.ptr(), InvalidPointer, "src and dest are the same object");
    objects!(src);
    // SAFETY: `dest` is not `src`, and the C caller keeps other threads from it.
    assign(unsafe { object_mut!(dest) }, src)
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
