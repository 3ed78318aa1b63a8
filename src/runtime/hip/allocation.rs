//! Allocating, registering and freeing memory, and saying what an address is.

use super::{Outcome, device, graph::capture_info, platform, platform::DEVICE};
use crate::backend::cuda::{Reach, driver::*};
use crate::base::{Ptr, Release, Scratch, touch_beyond};
use crate::runtime::{
    Stream, graph,
    memory::{self, Block, Kind, Origin},
};
use std::{
    ffi::{c_int, c_uint, c_void},
    ptr,
    sync::Arc,
};

/// What GPUs give, and so what programs count on.
const ALIGNMENT: usize = 256;
/// AMD's GPUs carve blocks from large mappings, so programs overrun small ones unawares: hipSPARSE's own tests by
/// 6,800 bytes. That must not corrupt our heap.
const GRANULE: usize = 8192;

fn origin(stream: Option<Stream>) -> Outcome<Origin> {
    let Some(stream) = stream else { return Ok(Origin::Host) };
    Ok(if capture_info(stream)?.0 == 0 { Origin::Stream } else { Origin::Graph })
}

/// With a stream, in that stream's order. No bytes give a null pointer.
pub fn allocate(kind: Kind, bytes: usize, flags: c_uint, stream: Option<Stream>) -> Outcome<*mut c_void> {
    // Pinned memory is always portable and mapped, and the high bits tune AMD's caches.
    let valid = if kind == Kind::Managed { matches!(flags, 1 | 2) } else { flags & !0xe000_0007 == 0 };
    require!(valid, hipErrorInvalidValue, "flags = {flags:#x} do not apply to this kind of memory");
    let gpu = platform::gpu(stream.unwrap_or(Stream::NULL))?;
    if bytes == 0 {
        return Ok(ptr::null_mut());
    }
    let origin = origin(stream)?;
    let mut block = Block { start: 0, bytes, kind, flags, device: 0, origin, _storage: None };
    if let Some(gpu) = gpu {
        const PINNED: c_uint = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
        let start = (&raw mut block.start).cast();
        // SAFETY: the output is a local as wide as an address, and the managed flags have the same numbers.
        unsafe {
            match (kind, stream) {
                (Kind::Managed, _) => call!(gpu.driver(), cuMemAllocManaged(start, bytes, flags)),
                (Kind::Pinned, _) => call!(gpu.driver(), cuMemHostAlloc(start.cast(), bytes, PINNED)),
                (_, Some(_)) => call!(gpu.driver(), cuMemAllocAsync(start, bytes, gpu.stream)),
                (_, None) => call!(gpu.driver(), cuMemAlloc_v2(start, bytes)),
            }
        }?;
        block.device = gpu.device;
    } else {
        let storage = Scratch::<u8>::new(bytes.div_ceil(GRANULE).saturating_mul(GRANULE).saturating_add(ALIGNMENT))?;
        block.start = storage.ptr().addr().next_multiple_of(ALIGNMENT);
        // SAFETY: the storage starts on a cache line, so aligning it leaves at least one spare.
        unsafe { touch_beyond(Ptr(block.start as *mut u8), bytes) };
        block._storage = Some(Arc::new(storage));
        if let Some(stream) = stream.filter(|_| origin == Origin::Graph) {
            // The graph keeps the memory, and each launch hands it out again.
            let block = block.clone();
            graph::run_or_record(stream, move || {
                memory::insert(block.clone());
                Ok(())
            })?;
        }
    }
    let start = block.start;
    memory::insert(block);
    Ok(start as _)
}

/// Rows of `width` bytes that each start aligned, and their pitch.
pub fn allocate_pitched(width: usize, height: usize) -> Outcome<(*mut c_void, usize)> {
    let pitch = width.checked_next_multiple_of(ALIGNMENT).unwrap_or(usize::MAX);
    Ok((allocate(Kind::Device, pitch.saturating_mul(height), 0, None)?, pitch))
}

/// Frees a block of one of `kinds`. With a stream, in that stream's order.
pub fn free(pointer: *mut c_void, kinds: &[Kind], stream: Option<Stream>) -> Outcome {
    let gpu = platform::gpu(stream.unwrap_or(Stream::NULL))?;
    let start = pointer.addr();
    if start == 0 {
        return Ok(());
    }
    let unknown = || failure!(hipErrorInvalidValue, "ptr = {pointer:p} does not start a live allocation");
    let block = memory::overlapping(start, 1).filter(|block| block.start == start).ok_or_else(unknown)?;
    require!(kinds.contains(&block.kind), hipErrorInvalidValue, "ptr = {pointer:p} is another kind of memory");
    let captured = origin(stream)? == Origin::Graph;
    require!(
        !captured || block.origin == Origin::Graph,
        hipErrorInvalidValue,
        "ptr = {pointer:p} was not allocated in a capture"
    );
    if stream.is_none() && block.origin != Origin::Host {
        // HIP's free waits for the device, and for stream-ordered memory the driver's does not.
        device::wait()?;
    }
    let block = memory::remove(start).ok_or_else(unknown)?;
    // SAFETY: the block was live, and the program is done with it.
    let freed = unsafe {
        match (gpu, block.kind, stream) {
            (Some(gpu), Kind::Pinned, _) => call!(gpu.driver(), cuMemFreeHost(pointer)),
            (Some(gpu), _, Some(_)) => call!(gpu.driver(), cuMemFreeAsync(start as _, gpu.stream)),
            (Some(gpu), _, None) => call!(gpu.driver(), cuMemFree_v2(start as _)),
            (None, _, Some(stream)) if captured => {
                let release = move || {
                    memory::remove(start);
                    Ok(())
                };
                graph::run_or_record(stream, release).map_err(Into::into)
            }
            (None, ..) => Ok(()),
        }
    };
    freed.inspect_err(|_| memory::insert(block))
}

/// # Safety
/// The memory is the caller's until it is unregistered.
pub unsafe fn register(pointer: *mut c_void, bytes: usize, flags: c_uint) -> Outcome {
    let start = pointer.addr();
    let is_range = start != 0 && bytes != 0 && start.checked_add(bytes).is_some();
    require!(is_range, hipErrorInvalidValue, "ptr = {pointer:p} and size = {bytes} are no memory");
    require!(flags < 16, hipErrorInvalidValue, "flags = {flags:#x} are not hipHostRegister's");
    let fresh = memory::overlapping(start, bytes).is_none();
    require!(fresh, hipErrorHostMemoryAlreadyRegistered, "ptr = {pointer:p} overlaps memory that HIP has already");
    if let Some(gpu) = platform::gpu(Stream::NULL)? {
        const EVERYWHERE: c_uint = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
        // SAFETY: the caller's promise.
        unsafe { call!(gpu.driver(), cuMemHostRegister_v2(pointer, bytes, EVERYWHERE)) }?;
    }
    let (kind, device) = (Kind::Registered, DEVICE.get());
    memory::insert(Block { start, bytes, kind, flags, device, origin: Origin::Host, _storage: None });
    Ok(())
}

pub fn unregister(pointer: *mut c_void) -> Outcome {
    let block = memory::overlapping(pointer.addr(), 1);
    let known = block.is_some_and(|block| block.start == pointer.addr() && block.kind == Kind::Registered);
    require!(known, hipErrorHostMemoryNotRegistered, "ptr = {pointer:p} does not start registered memory");
    if let Some(gpu) = platform::gpu(Stream::NULL)? {
        // SAFETY: the memory is registered.
        unsafe { call!(gpu.driver(), cuMemHostUnregister(pointer)) }?;
    }
    memory::remove(pointer.addr());
    Ok(())
}

/// The block that `pointer` lies in.
pub fn block(pointer: *const c_void) -> Outcome<Block> {
    memory::overlapping(pointer.addr(), 1)
        .ok_or_else(|| failure!(hipErrorInvalidValue, "ptr = {pointer:p} is in no live allocation"))
}

/// The attributes of memory that is pinned or registered.
pub fn pinned(pointer: *const c_void) -> Outcome<hipPointerAttribute_t> {
    let is_pinned = matches!(block(pointer)?.kind, Kind::Pinned | Kind::Registered);
    require!(is_pinned, hipErrorInvalidValue, "ptr = {pointer:p} is not pinned host memory");
    attributes(Release::Rocm6, pointer)
}

#[allow(non_camel_case_types)]
#[repr(C)]
pub struct hipPointerAttribute_t {
    memory_type: c_int,
    device: c_int,
    pub on_device: *mut c_void,
    on_host: *mut c_void,
    is_managed: c_int,
    pub flags: c_uint,
}

pub fn attributes(release: Release, pointer: *const c_void) -> Outcome<hipPointerAttribute_t> {
    let (pointer, null) = (pointer.cast_mut(), ptr::null_mut());
    let gpu = platform::gpu(Stream::NULL)?;
    let (kind, device, flags) = match (block(pointer), &gpu) {
        (Ok(block), _) => (Some(block.kind), block.device, block.flags),
        (Err(unknown), gpu) => {
            // The program's own CUDA runtime may have allocated it.
            let residence = gpu.as_ref().map(|gpu| gpu.driver().residence(pointer.addr())).transpose()?.flatten();
            match residence.map(|residence| (residence.reach, residence.device)) {
                Some((Reach::Device, device)) => (Some(Kind::Device), device, 0),
                Some((Reach::Shared, device)) => (Some(Kind::Pinned), device, 0),
                _ if release == Release::Rocm5 => return Err(unknown),
                _ => (None, -2, 0),
            }
        }
    };
    // Registered memory can have another address on a GPU.
    let mapped = gpu.and_then(|gpu| gpu.current.device_address(pointer.addr())).map_or(pointer, |it| it as _);
    let (in_rocm5, in_rocm6, on_device, on_host) = match kind {
        None => (0, 0, null, null),
        Some(Kind::Pinned | Kind::Registered) => (0, 1, mapped, pointer),
        Some(Kind::Device) => (1, 2, pointer, null),
        Some(Kind::Managed) => (4, 3, pointer, pointer),
    };
    let memory_type = if release == Release::Rocm5 { in_rocm5 } else { in_rocm6 };
    let is_managed = (kind == Some(Kind::Managed)).into();
    Ok(hipPointerAttribute_t { memory_type, device, on_device, on_host, is_managed, flags })
}

/// Checks a hint about where managed memory should be. It moves on demand, so the hint needs no action.
pub fn prefetch(pointer: *const c_void, device: c_int, stream: Stream) -> Outcome {
    const CPU: c_int = -1;
    platform::gpu(stream)?;
    block(pointer)?;
    if device == CPU { Ok(()) } else { device::check(device) }
}
