//! rocBLAS's handle, and the calls about the library itself.

use crate::capi::{boundary::Reply, prelude::*};
use crate::ops::{dense::handle, descriptors};
use std::ffi::CStr;

const REVISION: &str = "anysparse";

blas_export!(
    /// Makes a handle with the null stream and host pointer mode. Fails if an `ANYSPARSE_` variable makes no sense.
    fn rocblas_create_handle(handle: Out<rocblas_handle>) -> rocblas_status {
        handle::create(handle)
    }

    /// Frees a handle. Work that it queued still runs.
    fn rocblas_destroy_handle(handle: crate::objects::rocblas_handle) -> rocblas_status {
        descriptors::handle::destroy(handle)
    }

    /// Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
    fn rocblas_set_stream(handle: rocblas_handle, stream: hipStream_t) -> rocblas_status {
        handle.set_stream(stream);
        Ok(())
    }

    /// Gives the handle's stream.
    fn rocblas_get_stream(handle: rocblas_handle, stream: Out<hipStream_t>) -> rocblas_status {
        results!(stream = handle.stream())
    }

    /// Says whether scalar arguments and results are in host memory or on the arrays' device.
    fn rocblas_set_pointer_mode(handle: rocblas_handle, pointer_mode: rocblas_pointer_mode) -> rocblas_status {
        handle::set_pointer_mode(handle, pointer_mode)
    }

    /// Gives the handle's pointer mode.
    fn rocblas_get_pointer_mode(handle: rocblas_handle, pointer_mode: Out<rocblas_pointer_mode>) -> rocblas_status {
        results!(pointer_mode = BlasPointerMode::from(handle.pointer_mode()).into())
    }

    /// Sets a mode that changes nothing, since no result here depends on the order of atomic updates.
    fn rocblas_set_atomics_mode(handle: rocblas_handle, atomics_mode: rocblas_atomics_mode) -> rocblas_status {
        handle::set_atomics_mode(handle, atomics_mode)
    }

    /// Gives the mode that was set.
    fn rocblas_get_atomics_mode(handle: rocblas_handle, atomics_mode: Out<rocblas_atomics_mode>) -> rocblas_status {
        results!(atomics_mode = handle::atomics_mode(handle).into())
    }

    /// Sets a mode that changes nothing, since every call keeps its type's whole precision.
    fn rocblas_set_math_mode(handle: rocblas_handle, math_mode: rocblas_math_mode) -> rocblas_status {
        handle::set_math_mode(handle, math_mode)
    }

    /// Gives the mode that was set.
    fn rocblas_get_math_mode(handle: rocblas_handle, math_mode: Out<rocblas_math_mode>) -> rocblas_status {
        results!(math_mode = handle::math_mode(handle).into())
    }

    /// Accepts a workspace and does not use it. Calls allocate the scratch that they need.
    fn rocblas_set_workspace(handle: rocblas_handle, addr: *mut c_void, size: usize) -> rocblas_status {
        Ok(())
    }

    /// Accepts a size for the workspace, and reserves nothing.
    fn rocblas_set_device_memory_size(handle: rocblas_handle, size: usize) -> rocblas_status {
        Ok(())
    }

    /// Gives 0, since a handle holds no memory.
    fn rocblas_get_device_memory_size(handle: rocblas_handle, size: Out<usize>) -> rocblas_status {
        results!(size = 0)
    }

    /// Gives true, since calls allocate the scratch that they need.
    fn rocblas_is_managing_device_memory(handle: rocblas_handle) -> bool {
        Ok(true)
    }

    /// Gives false, since calls allocate the scratch that they need.
    fn rocblas_is_user_managing_device_memory(handle: rocblas_handle) -> bool {
        Ok(false)
    }

    /// Gives false, since no such query can be started.
    fn rocblas_is_device_memory_size_query(handle: rocblas_handle) -> bool {
        Ok(false)
    }

    /// Gives false, since `rocblas_device_malloc_alloc` is not implemented.
    fn rocblas_device_malloc_success(_memory: *mut c_void) -> bool {
        Ok(false)
    }

    /// Says whether an address is in device memory.
    fn rocblas_pointer_to_mode(ptr: *mut c_void) -> rocblas_pointer_mode {
        Ok(if crate::hip::allocation::is_on_device(ptr) { BlasPointerMode::Device } else { BlasPointerMode::Host }
            .into())
    }

    /// Does nothing, since there is nothing to load ahead of the first call.
    fn rocblas_initialize() -> () {
        Ok(())
    }

    /// Ends the process with `abort`.
    fn rocblas_abort() -> () {
        std::process::abort()
    }

    /// The enumerator's name, as a static string.
    fn rocblas_status_to_string(status: rocblas_status) -> *const c_char {
        Ok(status.name().as_ptr())
    }

    /// Writes the version of rocBLAS whose interface this is, such as "5.2.0.0", to the `len` bytes of `buf`.
    fn rocblas_get_version_string(buf: *mut c_char, len: usize) -> rocblas_status {
        handle::write_version(Release::of_rocblas().rocblas_version(), buf, len)
    }

    /// Gives the bytes that the version takes, its NUL included.
    fn rocblas_get_version_string_size(len: Out<usize>) -> rocblas_status {
        results!(len = Release::of_rocblas().rocblas_version().len() + 1)
    }

    /// Writes "anysparse" to the `len` bytes of `buf`.
    fn rocblas_get_commit_hash_string(buf: *mut c_char, len: usize) -> rocblas_status {
        handle::write_version(REVISION, buf, len)
    }

    /// Gives the bytes that the commit's name takes, its NUL included.
    fn rocblas_get_commit_hash_string_size(len: Out<usize>) -> rocblas_status {
        results!(len = REVISION.len() + 1)
    }
);

plain_replies!(rocblas_pointer_mode = BlasPointerMode::Host.into());

export!(
    /// Each `librocblas` calls this when it is loaded, with the number in its SONAME.
    fn anysparse_facade_loaded(soname: u8) -> () {
        Release::note_rocblas_facade(soname);
        Ok(())
    }

    /// The facades call this for each name that has nothing behind it.
    fn anysparse_facade_lacks(name: *const c_char) -> rocblas_status {
        handle::refuse_missing(CStr::from_ptr(name))
    }
);
