//! Creating, reading and destroying the objects of the C interface.

pub mod debug;
pub mod dense_matrix;
pub mod handle;
pub mod properties;
pub mod sparse_access;
pub mod sparse_create;
pub mod vector;

use crate::base::{CEnum, Object, Out, Ptr, Raw, Result};
use crate::objects::Release;
use std::ffi::c_void;

/// Which of an export's names was called.
#[derive(Clone, Copy)]
pub struct Form {
    pub is_const: bool,
    pub release: Release,
}

impl Form {
    pub const PLAIN: Self = Self { is_const: false, release: Release::NEWEST };
    pub const CONST: Self = Self { is_const: true, ..Self::PLAIN };
}

/// A field of a descriptor, which a getter gives as a `C`.
pub trait Field<C> {
    fn to_c(self, hides_arrays: bool) -> C;
}

impl Field<i64> for usize {
    fn to_c(self, _: bool) -> i64 {
        self as i64
    }
}

impl Field<*mut c_void> for Ptr<c_void> {
    fn to_c(self, hides_arrays: bool) -> *mut c_void {
        if hides_arrays { Self::NULL.0 } else { self.0 }
    }
}

impl<E: CEnum> Field<Raw<E>> for E {
    fn to_c(self, _: bool) -> Raw<E> {
        self.into()
    }
}

/// Points a descriptor's `field` at other values.
pub fn set_values(field: &mut Ptr<c_void>, values: *mut c_void) -> Result {
    pointers!(values);
    *field = Ptr(values);
    Ok(())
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
