//! Allocating and freeing memory.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;
use crate::runtime::memory::Kind::{self, *};
use allocation::free;

/// A failure leaves null, which some programs test in place of the code.
///
/// # Safety
/// `ptr` is null or can be written.
unsafe fn allocate(
    ptr: *mut *mut c_void, kind: Kind, size: usize, flags: c_uint, stream: Option<hipStream_t>,
) -> Outcome {
    // SAFETY: the caller's promise.
    let place = unsafe { Place::new("ptr", ptr) }?;
    place.set(std::ptr::null_mut());
    allocation::allocate(kind, size, flags, stream).map(|start| place.set(start))
}

hip_export!(
    /// Allocates device memory that is aligned to 256 bytes. If the call fails or `size` is 0, it sets `*ptr` to null.
    fn hipMalloc(ptr: *mut *mut c_void, size: usize) -> hipError_t {
        allocate(ptr, Device, size, 0, None)
    }

    /// Allocates `height` rows of `width` bytes, with each row aligned. `pitch` receives the distance in bytes from the
    /// start of one row to the start of the next.
    fn hipMallocPitch(ptr: *mut *mut c_void, pitch: *mut usize, width: usize, height: usize) -> hipError_t {
        give!((ptr, pitch) = allocation::allocate_pitched(width, height))
    }

    /// Allocates device memory for use by work that is queued on `stream` after this call. The call can be captured in
    /// a graph.
    fn hipMallocAsync(ptr: *mut *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        allocate(ptr, Device, size, 0, Some(stream))
    }

    /// Allocates memory that both the host and the device can use. `flags` is `hipMemAttachGlobal` or
    /// `hipMemAttachHost`.
    fn hipMallocManaged(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Managed, size, flags, None)
    }

    /// Allocates pinned host memory, which every device can access.
    fn hipHostMalloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Pinned, size, flags, None)
    }

    /// Another name for `hipHostMalloc`.
    fn hipHostAlloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Pinned, size, flags, None)
    }

    /// Allocates pinned host memory, as `hipHostMalloc` does with no flags.
    fn hipMallocHost(ptr: *mut *mut c_void, size: usize) -> hipError_t {
        allocate(ptr, Pinned, size, 0, None)
    }

    /// Waits for the device that owns an allocation, and then frees the allocation. `ptr` may be null. For any other
    /// address that is not the start of a live allocation, the call returns `hipErrorInvalidValue`.
    fn hipFree(ptr: *mut c_void) -> hipError_t {
        free(ptr, None)
    }

    /// Frees memory after the work that is already queued on `stream` has finished.
    fn hipFreeAsync(ptr: *mut c_void, stream: hipStream_t) -> hipError_t {
        free(ptr, Some(stream))
    }

    /// Another name for `hipFree`.
    fn hipHostFree(ptr: *mut c_void) -> hipError_t {
        free(ptr, None)
    }

    /// Another name for `hipFree`.
    fn hipFreeHost(ptr: *mut c_void) -> hipError_t {
        free(ptr, None)
    }

    /// Pins host memory that the program allocated itself. The registered ranges may overlap.
    fn hipHostRegister(ptr: *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        registration::register(ptr, size, flags)
    }

    /// Undoes `hipHostRegister`.
    fn hipHostUnregister(ptr: *mut c_void) -> hipError_t {
        registration::unregister(ptr)
    }

    /// Gives the address that the device uses for memory that HIP allocated or pinned.
    fn hipHostGetDevicePointer(device_ptr: *mut *mut c_void, ptr: *mut c_void, _flags: c_uint) -> hipError_t {
        give!(device_ptr = allocation::device_pointer(ptr))
    }

    /// Gives the flags that memory was pinned with.
    fn hipHostGetFlags(flags: *mut c_uint, ptr: *mut c_void) -> hipError_t {
        give!(flags = allocation::host_flags(ptr))
    }

    /// Says what kind of memory an address is in. For ordinary host memory, the type is `hipMemoryTypeUnregistered`.
    fn hipPointerGetAttributes(attributes: *mut hipPointerAttribute_t, ptr: *const c_void) -> hipError_t {
        give!(attributes = allocation::attributes(Release::NEWEST, ptr))
    }

    /// Gives the start and the size of the allocation that an address is in.
    fn hipMemGetAddressRange(base: *mut *mut c_void, size: *mut usize, ptr: *mut c_void) -> hipError_t {
        give!((base, size) = allocation::block(ptr).map(|block| (block.start as *mut c_void, block.bytes)))
    }

    /// Accepts the hint, but does not prefetch anything. Managed memory moves when it is used.
    fn hipMemPrefetchAsync(ptr: *const c_void, _size: usize, device: c_int, stream: hipStream_t) -> hipError_t {
        allocation::prefetch(ptr, device, stream)
    }
);
