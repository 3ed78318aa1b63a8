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
    /// Starts the runtime, which chooses between an NVIDIA GPU and the CPU. This call is optional, because the first
    /// call that needs a device makes the same choice.
    fn hipInit(_flags: c_uint) -> hipError_t {
        device::count().map(drop)
    }

    /// Gives the version of HIP whose interface anysparse provides, encoded as 10000000 * major + 100000 * minor.
    fn hipRuntimeGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::NEWEST)))
    }

    /// Gives the same version as `hipRuntimeGetVersion`.
    fn hipDriverGetVersion(version: *mut c_int) -> hipError_t {
        give!(version = Ok(properties::version(Release::NEWEST)))
    }

    /// Gives the number of NVIDIA GPUs that anysparse can use, or 1 if it is running on the CPU.
    fn hipGetDeviceCount(count: *mut c_int) -> hipError_t {
        give!(count = device::count())
    }

    /// Gives the number of this thread's current device. Every thread starts with device 0.
    fn hipGetDevice(device: *mut c_int) -> hipError_t {
        give!(device = device::current())
    }

    /// Sets this thread's current device, on which its later allocations, streams and events are created.
    fn hipSetDevice(device: c_int) -> hipError_t {
        device::select(device)
    }

    /// Accepts the flags, which are hints about how to wait for the device, and ignores them.
    fn hipSetDeviceFlags(_flags: c_uint) -> hipError_t {
        device::count().map(drop)
    }

    /// Gives the handle of a device, which is the same as its number.
    fn hipDeviceGet(device: *mut hipDevice_t, ordinal: c_int) -> hipError_t {
        give!(device = device::check(ordinal).map(|()| ordinal))
    }

    /// Gives a device's properties. The field `name` names the real hardware, but `gcnArchName` is always "gfx900" and
    /// `warpSize` is always 64. Call this function by its usual name, `hipGetDeviceProperties`.
    fn hipGetDevicePropertiesR0600(prop: *mut hipDeviceProp_t, device: c_int) -> hipError_t {
        describe(Release::NEWEST, prop, device)
    }

    /// Gives one field of the device's properties.
    fn hipDeviceGetAttribute(value: *mut c_int, attribute: hipDeviceAttribute_t, device: c_int) -> hipError_t {
        give!(value = properties::attribute(attribute, device))
    }

    /// Writes as much of the device's name as fits in `len` bytes, including a terminating NUL.
    fn hipDeviceGetName(name: *mut c_char, len: c_int, device: hipDevice_t) -> hipError_t {
        write_name(name, len, device)
    }

    /// Gives the size of the device's memory.
    fn hipDeviceTotalMem(bytes: *mut usize, device: hipDevice_t) -> hipError_t {
        give!(bytes = properties::total_memory(device))
    }

    /// Gives the free and the total memory of this thread's current device, in bytes. Either pointer may be null.
    fn hipMemGetInfo(free: *mut usize, total: *mut usize) -> hipError_t {
        give!(optional(free, total) = properties::memory())
    }

    /// Gives one of the device's limits. `hipLimitMallocHeapSize` is the size of all the device's memory, and
    /// `hipLimitStackSize` is 1024 bytes.
    fn hipDeviceGetLimit(value: *mut usize, limit: hipLimit_t) -> hipError_t {
        give!(value = properties::limit(limit))
    }

    /// Waits for all work on this thread's current device. If any of that work skipped an index that was out of range,
    /// the call returns `hipErrorInvalidValue`. It reports each such error only once.
    fn hipDeviceSynchronize() -> hipError_t {
        device::synchronize()
    }

    /// Frees all the memory, streams, events and graphs of this thread's current device.
    fn hipDeviceReset() -> hipError_t {
        device::reset()
    }
);
