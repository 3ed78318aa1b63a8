//! The handle's own calls.

use crate::base::{Object, Out, Result, free_spare_blocks, rocsparse_pointer_mode};
use crate::objects::Handle;
use crate::objects::Release;
use std::ffi::{CStr, c_char, c_int};

pub fn create(handle: Out<Object<Handle>>, release: Release) -> Result {
    pointers!(handle);
    handle.create(Handle::new(release)?)
}

/// # Safety
/// As for `Object::destroy`.
pub unsafe fn destroy(handle: Object<Handle>) -> Result {
    ensure!(!handle.is_null(), InvalidHandle, "handle is null");
    free_spare_blocks();
    // SAFETY: the C caller gives the handle up.
    unsafe { super::destroy(handle) }
}

pub fn set_pointer_mode(handle: &Handle, pointer_mode: rocsparse_pointer_mode) -> Result {
    enums!(pointer_mode);
    handle.set_pointer_mode(pointer_mode);
    Ok(())
}

/// The version of rocSPARSE that we stand in for.
pub fn version(handle: &Handle) -> c_int {
    let (major, minor, patch) = handle.release.rocsparse_version();
    major * 100_000 + minor * 100 + patch
}

/// # Safety
/// `rev` is null or has room for 12 bytes, which is what AMD's Fortran samples pass.
pub unsafe fn revision(rev: *mut c_char) -> Result {
    const REVISION: &CStr = c"anysparse";
    pointers!(rev);
    // SAFETY: the name and its NUL are 10 bytes, and the C caller has room for 12.
    unsafe { rev.copy_from(REVISION.as_ptr(), REVISION.count_bytes() + 1) };
    Ok(())
}
