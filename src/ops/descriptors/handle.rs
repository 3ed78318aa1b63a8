//! The handle's own calls.

use crate::base::{Result, free_spare_blocks, rocsparse_pointer_mode};
use crate::objects::Release;
use crate::objects::{Handle, rocsparse_handle};
use std::ffi::{CStr, c_char, c_int};

/// # Safety
/// `handle` is null or can be written.
pub unsafe fn create(handle: *mut rocsparse_handle, release: Release) -> Result {
    pointers!(handle);
    // SAFETY: the caller's promise.
    unsafe { super::create(handle.cast(), Handle::new(release)?) }
}

/// # Safety
/// `handle` is null, or came from `create` and is not used again.
pub unsafe fn destroy(handle: rocsparse_handle) -> Result {
    ensure!(!handle.is_null(), InvalidHandle, "handle is null");
    free_spare_blocks();
    // SAFETY: the caller's promise.
    unsafe { super::destroy(crate::base::Object::new(handle)) }
}

pub fn set_pointer_mode(handle: &Handle, pointer_mode: rocsparse_pointer_mode) -> Result {
    enums!(pointer_mode);
    handle.set_pointer_mode(pointer_mode);
    Ok(())
}

/// The version of rocSPARSE that we stand in for.
pub fn version(handle: &Handle) -> c_int {
    let (major, minor, patch) = handle.pick((2, 5, 4), (3, 4, 0));
    major * 100_000 + minor * 100 + patch
}

/// # Safety
/// `rev` is null or has room for 12 bytes, which is what AMD's Fortran samples pass.
pub unsafe fn revision(rev: *mut c_char) -> Result {
    const REVISION: &CStr = c"anysparse";
    pointers!(rev);
    // SAFETY: the caller's promise.
    unsafe { rev.copy_from(REVISION.as_ptr(), REVISION.count_bytes() + 1) };
    Ok(())
}
