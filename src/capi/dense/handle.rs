//! rocBLAS's handle, and the calls about the library itself.

use crate::capi::{boundary::Reply, prelude::*};
use crate::ops::{dense::handle, descriptors};
use std::ffi::CStr;

const REVISION: &str = "anysparse";

blas_export!(
    /// Creates a handle that uses the null stream and host pointer mode. The call fails if an `ANYSPARSE_` environment
    /// variable has an invalid value.
    fn rocblas_create_handle(handle: Out<rocblas_handle>) -> rocblas_status {
        handle::create(handle)
    }

    /// Frees a handle. Work that is already queued with it still runs.
    fn rocblas_destroy_handle(handle: crate::objects::rocblas_handle) -> rocblas_status {
        descriptors::handle::destroy(handle)
    }

    /// Sets the stream that later calls use. On an NVIDIA GPU it is a `cudaStream_t`.
    fn rocblas_set_stream(handle: rocblas_handle, stream: hipStream_t) -> rocblas_status {
        handle.set_stream(stream);
        Ok(())
    }

    /// Returns the handle's stream.
    fn rocblas_get_stream(handle: rocblas_handle, stream: Out<hipStream_t>) -> rocblas_status {
        results!(stream = handle.stream())
    }

    /// Sets whether scalar arguments and results are in host memory or on the same device as the arrays.
    fn rocblas_set_pointer_mode(handle: rocblas_handle, pointer_mode: rocblas_pointer_mode) -> rocblas_status {
        handle::set_pointer_mode(handle, pointer_mode)
    }

    /// Returns the handle's pointer mode.
    fn rocblas_get_pointer_mode(handle: rocblas_handle, pointer_mode: Out<rocblas_pointer_mode>) -> rocblas_status {
        results!(pointer_mode = BlasPointerMode::from(handle.pointer_mode()).into())
    }

    /// Sets the atomics mode. The mode has no effect, because no result depends on the order of atomic updates.
    fn rocblas_set_atomics_mode(handle: rocblas_handle, atomics_mode: rocblas_atomics_mode) -> rocblas_status {
        handle::set_atomics_mode(handle, atomics_mode)
    }

    /// Returns the atomics mode that was set.
    fn rocblas_get_atomics_mode(handle: rocblas_handle, atomics_mode: Out<rocblas_atomics_mode>) -> rocblas_status {
        results!(atomics_mode = handle::atomics_mode(handle).into())
    }

    /// Sets the math mode. The mode has no effect, because every call computes in the full precision of its type.
    fn rocblas_set_math_mode(handle: rocblas_handle, math_mode: rocblas_math_mode) -> rocblas_status {
        handle::set_math_mode(handle, math_mode)
    }

    /// Returns the math mode that was set.
    fn rocblas_get_math_mode(handle: rocblas_handle, math_mode: Out<rocblas_math_mode>) -> rocblas_status {
        results!(math_mode = handle::math_mode(handle).into())
    }

    /// Accepts a workspace, but does not use it. Each call allocates the scratch memory that it needs.
    fn rocblas_set_workspace(handle: rocblas_handle, addr: *mut c_void, size: usize) -> rocblas_status {
        Ok(())
    }

    /// Accepts a size for the workspace, but reserves no memory.
    fn rocblas_set_device_memory_size(handle: rocblas_handle, size: usize) -> rocblas_status {
        Ok(())
    }

    /// Reports a size of 0, because a handle holds no device memory.
    fn rocblas_get_device_memory_size(handle: rocblas_handle, size: Out<usize>) -> rocblas_status {
        results!(size = 0)
    }

    /// Returns true, because each call allocates the scratch memory that it needs.
    fn rocblas_is_managing_device_memory(handle: rocblas_handle) -> bool {
        Ok(true)
    }

    /// Returns false, because each call allocates the scratch memory that it needs.
    fn rocblas_is_user_managing_device_memory(handle: rocblas_handle) -> bool {
        Ok(false)
    }

    /// Returns false, because this library cannot start a query of the device memory size.
    fn rocblas_is_device_memory_size_query(handle: rocblas_handle) -> bool {
        Ok(false)
    }

    /// Returns false, because `rocblas_device_malloc_alloc` is not implemented.
    fn rocblas_device_malloc_success(_memory: *mut c_void) -> bool {
        Ok(false)
    }

    /// Returns the device pointer mode if `ptr` is in device memory, and otherwise the host pointer mode.
    fn rocblas_pointer_to_mode(ptr: *mut c_void) -> rocblas_pointer_mode {
        Ok(if crate::hip::allocation::is_on_device(ptr) { BlasPointerMode::Device } else { BlasPointerMode::Host }
            .into())
    }

    /// Does nothing, because the library has nothing to load before the first call.
    fn rocblas_initialize() -> () {
        Ok(())
    }

    /// Ends the process with `abort`.
    fn rocblas_abort() -> () {
        std::process::abort()
    }

    /// Returns the name of the status's enumerator, as a static string.
    fn rocblas_status_to_string(status: rocblas_status) -> *const c_char {
        Ok(status.name().as_ptr())
    }

    /// Writes the version of the rocBLAS interface that this library implements, such as "5.2.0.0", to `buf`, which has
    /// room for `len` bytes.
    fn rocblas_get_version_string(buf: *mut c_char, len: usize) -> rocblas_status {
        handle::write_version(Release::of_rocblas().rocblas_version(), buf, len)
    }

    /// Returns the size of the version string in bytes, including its terminating NUL.
    fn rocblas_get_version_string_size(len: Out<usize>) -> rocblas_status {
        results!(len = Release::of_rocblas().rocblas_version().len() + 1)
    }

    /// Writes "anysparse" in place of a commit hash to `buf`, which has room for `len` bytes.
    fn rocblas_get_commit_hash_string(buf: *mut c_char, len: usize) -> rocblas_status {
        handle::write_version(REVISION, buf, len)
    }

    /// Returns the size of the commit hash string in bytes, including its terminating NUL.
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
