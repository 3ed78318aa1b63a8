//! rocBLAS's handle, which is rocSPARSE's with two more modes, and the calls about the library itself.

use crate::base::*;
use crate::objects::{Handle, Release};
use std::ffi::{CStr, c_char};
use std::io::{self, Write};
use std::{collections::BTreeSet, sync::atomic::Ordering::Relaxed};

pub fn create(handle: Out<Object<Handle>>) -> Result {
    ensure!(!handle.is_null(), InvalidHandle, "handle is null");
    handle.create(Handle::new(Release::of_rocblas())?)
}

pub fn set_pointer_mode(handle: &Handle, pointer_mode: rocblas_pointer_mode) -> Result {
    enums!(pointer_mode);
    handle.set_pointer_mode(pointer_mode.into());
    Ok(())
}

pub fn set_atomics_mode(handle: &Handle, atomics_mode: rocblas_atomics_mode) -> Result {
    enums!(atomics_mode);
    handle.allows_atomics.store(atomics_mode == AtomicsMode::Allowed, Relaxed);
    Ok(())
}

pub fn atomics_mode(handle: &Handle) -> AtomicsMode {
    if handle.allows_atomics.load(Relaxed) { AtomicsMode::Allowed } else { AtomicsMode::NotAllowed }
}

pub fn set_math_mode(handle: &Handle, math_mode: rocblas_math_mode) -> Result {
    enums!(math_mode);
    handle.allows_xf32.store(math_mode == MathMode::Xf32, Relaxed);
    Ok(())
}

pub fn math_mode(handle: &Handle) -> MathMode {
    if handle.allows_xf32.load(Relaxed) { MathMode::Xf32 } else { MathMode::Default }
}

/// # Safety
/// `buf` is null, or has room for `len` bytes.
pub unsafe fn write_version(version: &str, buf: *mut c_char, len: usize) -> Result {
    pointers!(buf);
    ensure!(
        len > version.len(),
        InvalidSize,
        "len = {len} is less than the {} bytes that the string needs",
        version.len() + 1
    );
    // SAFETY: the C caller has room for `len` bytes, which is more than the text has.
    let room = unsafe { Ptr::<u8>::new(buf).slice_mut(version.len() + 1) };
    room[..version.len()].copy_from_slice(version.as_bytes());
    room[version.len()] = 0;
    Ok(())
}

/// Refuses a call that only a facade has. Programs often ignore statuses, so the first refusal goes to stderr too.
pub fn refuse_missing(name: &'static CStr) -> Result {
    static NAMED: Lock<BTreeSet<usize>> = Lock::new(BTreeSet::new());
    let text = name.to_string_lossy();
    if NAMED.with(|named| named.insert(name.as_ptr().addr())) {
        let _ = writeln!(io::stderr(), "anysparse: {text} is not implemented");
    }
    Err(error!(NotImplemented, "{text} is not implemented"))
}
