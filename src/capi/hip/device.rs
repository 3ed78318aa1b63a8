//! Devices: the NVIDIA GPUs if one is usable, and otherwise the CPU.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;

/// # Safety
/// `prop` is null or points to that release's `hipDeviceProp_t`.
pub unsafe fn describe(release: Release, prop: *mut hipDeviceProp_t, device: c_int) -> Outcome {
    // SAFETY: the caller's promise.
    unsafe {
        Place::new("prop", prop)?;
        properties::describe(release, device).map(|bytes| prop.copy_from(bytes.as_ptr(), bytes.len()))
    }
}

/// # Safety
/// `name` is null or has room for `len` bytes.
unsafe fn write_name(name: *mut c_char, len: c_int, device: c_int) -> Outcome {
    let room = usize::try_from(len).ok().and_then(|len| len.checked_sub(1));
    let room = room.ok_or_else(|| error!(InvalidValue, "len = {len} leaves no room"))?;
    let text = properties::name(device)?;
    let kept = text.len().min(room);
    // SAFETY: the caller's promise.
    unsafe {
        Place::new("name", name)?;
        name.copy_from(text.as_ptr().cast(), kept);
        name.add(kept).write(0);
    }
    Ok(())
}

hip_export!(
    /// Chooses between CUDA and the CPU, which the first call of any other kind does too.
    fn hipInit(_flags: c_uint) -> hipError_t {
        device::count().map(drop)
    }

    /// Gives the version of HIP whose interface this is, as 10000000 * major + 100000 * minor.
    fn hipRuntimeGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::NEWEST)))
    }

    /// The same as `hipRuntimeGetVersion`.
    fn hipDriverGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::NEWEST)))
    }

    /// Gives the number of NVIDIA GPUs in use, or 1 for the CPU.
    fn hipGetDeviceCount(count: *mut c_int) -> hipError_t {
        give!(count = device::count())
    }

    /// Gives this thread's device, which is 0 at first.
    fn hipGetDevice(device: *mut c_int) -> hipError_t {
        give!(device = device::current())
    }

    /// Chooses the device of this thread's later allocations, streams and events.
    fn hipSetDevice(device: c_int) -> hipError_t {
        device::select(device)
    }

    /// Accepts hints about how to wait, and ignores them.
    fn hipSetDeviceFlags(_flags: c_uint) -> hipError_t {
        device::count().map(drop)
    }

    /// A device's handle is its number.
    fn hipDeviceGet(device: *mut hipDevice_t, ordinal: c_int) -> hipError_t {
        give!(device = device::check(ordinal).map(|()| ordinal))
    }

    /// `name` is the real hardware's. `gcnArchName` is always "gfx900" and `warpSize` 64. Call it by its usual name,
    /// `hipGetDeviceProperties`.
    fn hipGetDevicePropertiesR0600(prop: *mut hipDeviceProp_t, device: c_int) -> hipError_t {
        describe(Release::NEWEST, prop, device)
    }

    /// Gives one field of the device's properties.
    fn hipDeviceGetAttribute(value: *mut c_int, attribute: hipDeviceAttribute_t, device: c_int) -> hipError_t {
        give!(value = properties::attribute(attribute, device))
    }

    /// Writes as much of the device's name as fits in `len` bytes, with a NUL.
    fn hipDeviceGetName(name: *mut c_char, len: c_int, device: hipDevice_t) -> hipError_t {
        write_name(name, len, device)
    }

    /// Gives the size of the device's memory.
    fn hipDeviceTotalMem(bytes: *mut usize, device: hipDevice_t) -> hipError_t {
        give!(bytes = properties::total_memory(device))
    }

    /// Gives the free and the total bytes of this thread's device. Either pointer may be null.
    fn hipMemGetInfo(free: *mut usize, total: *mut usize) -> hipError_t {
        give!(optional(free, total) = properties::memory())
    }

    /// `hipLimitMallocHeapSize` is all of the device's memory, and `hipLimitStackSize` is 1024 bytes.
    fn hipDeviceGetLimit(value: *mut usize, limit: hipLimit_t) -> hipError_t {
        give!(value = properties::limit(limit))
    }

    /// Waits for all work on this thread's device. Gives `hipErrorInvalidValue`, once, if some skipped a bad index.
    fn hipDeviceSynchronize() -> hipError_t {
        device::synchronize()
    }

    /// Frees all memory, streams, events and graphs of this thread's device.
    fn hipDeviceReset() -> hipError_t {
        device::reset()
    }
);
