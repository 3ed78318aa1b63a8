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
    /// Allocates device memory, aligned to 256 bytes. A failure or a size of 0 gives a null pointer.
    fn hipMalloc(ptr: *mut *mut c_void, size: usize) -> hipError_t {
        allocate(ptr, Device, size, 0, None)
    }

    /// Allocates `height` rows of `width` bytes, each aligned, and gives the bytes from one row to the next.
    fn hipMallocPitch(ptr: *mut *mut c_void, pitch: *mut usize, width: usize, height: usize) -> hipError_t {
        give!((ptr, pitch) = allocation::allocate_pitched(width, height))
    }

    /// Allocates device memory for the work that `stream` gets from now on. It can be captured.
    fn hipMallocAsync(ptr: *mut *mut c_void, size: usize, stream: hipStream_t) -> hipError_t {
        allocate(ptr, Device, size, 0, Some(stream))
    }

    /// Allocates memory that both the host and the device can use. `flags` is `hipMemAttachGlobal` or `..Host`.
    fn hipMallocManaged(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Managed, size, flags, None)
    }

    /// Allocates pinned host memory, which every device can reach.
    fn hipHostMalloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Pinned, size, flags, None)
    }

    /// Another name for `hipHostMalloc`.
    fn hipHostAlloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        allocate(ptr, Pinned, size, flags, None)
    }

    /// `hipHostMalloc` without flags.
    fn hipMallocHost(ptr: *mut *mut c_void, size: usize) -> hipError_t {
        allocate(ptr, Pinned, size, 0, None)
    }

    /// Waits for the block's device and frees. Null is allowed. Any other address that does not start a live allocation
    /// gives `hipErrorInvalidValue`.
    fn hipFree(ptr: *mut c_void) -> hipError_t {
        free(ptr, None)
    }

    /// Frees memory once the earlier work of `stream` is done.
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

    /// Pins memory of the program's own. Ranges may overlap.
    fn hipHostRegister(ptr: *mut c_void, size: usize, flags: c_uint) -> hipError_t {
        registration::register(ptr, size, flags)
    }

    /// Undoes `hipHostRegister`.
    fn hipHostUnregister(ptr: *mut c_void) -> hipError_t {
        registration::unregister(ptr)
    }

    /// Gives the address at which the device sees memory that HIP allocated or pinned.
    fn hipHostGetDevicePointer(device_ptr: *mut *mut c_void, ptr: *mut c_void, _flags: c_uint) -> hipError_t {
        give!(device_ptr = allocation::device_pointer(ptr))
    }

    /// Gives the flags that memory was pinned with.
    fn hipHostGetFlags(flags: *mut c_uint, ptr: *mut c_void) -> hipError_t {
        give!(flags = allocation::host_flags(ptr))
    }

    /// Says what kind of memory an address is in. Ordinary host memory is `hipMemoryTypeUnregistered`.
    fn hipPointerGetAttributes(attributes: *mut hipPointerAttribute_t, ptr: *const c_void) -> hipError_t {
        give!(attributes = allocation::attributes(Release::NEWEST, ptr))
    }

    /// Gives the start and the size of the allocation that an address is in.
    fn hipMemGetAddressRange(base: *mut *mut c_void, size: *mut usize, ptr: *mut c_void) -> hipError_t {
        give!((base, size) = allocation::block(ptr).map(|block| (block.start as *mut c_void, block.bytes)))
    }

    /// Accepts the hint and leaves managed memory to move when it is used.
    fn hipMemPrefetchAsync(ptr: *const c_void, _size: usize, device: c_int, stream: hipStream_t) -> hipError_t {
        allocation::prefetch(ptr, device, stream)
    }
);
