//! Allocating and freeing memory, and saying what an address is.

use super::{Outcome, device, enums::*, graph::capture_info, graph_memory, platform};
use crate::backend::cuda::{Queue, Reach, driver::*};
use crate::objects::{HipAbi, Release};
use crate::runtime::{
    Stream,
    host_memory::{ALIGNMENT, HostMemory},
    memory::{self, Allocation, Kind, Origin, Storage},
    strict,
};
use std::{
    ffi::{c_int, c_uint, c_void},
    ptr,
    sync::Arc,
};

fn origin(stream: Option<Stream>) -> Outcome<Origin> {
    let Some(stream) = stream else { return Ok(Origin::Host) };
    let (status, capture) = capture_info(stream)?;
    Ok(if status == 0 { Origin::Stream } else { Origin::Graph(capture) })
}

/// With a stream, in that stream's order. No bytes give a null pointer.
pub fn allocate(kind: Kind, bytes: usize, flags: c_uint, stream: Option<Stream>) -> Outcome<*mut c_void> {
    // Pinned memory is always portable and mapped, and its other flags tune AMD's caches.
    let valid = kind != Kind::Managed || matches!(flags, 1 | 2);
    require!(valid, hipErrorInvalidValue, "flags = {flags:#x} do not apply to managed memory");
    let gpu = platform::gpu(stream.unwrap_or(Stream::NULL))?;
    if bytes == 0 {
        return Ok(ptr::null_mut());
    }
    let origin = origin(stream)?;
    let mut block = Allocation { start: 0, bytes, kind, flags, device: 0, origin, storage: Storage::Elsewhere };
    match gpu {
        Some(gpu) => allocate_on_gpu(&gpu, &mut block)?,
        None => allocate_on_cpu(stream.filter(|_| matches!(origin, Origin::Graph(_))), &mut block)?,
    }
    let start = block.start;
    memory::insert(block);
    if let (Some(stream), Origin::Stream) = (stream, origin) {
        strict::use_whole_block(stream, start..start + bytes);
    }
    Ok(start as _)
}

fn allocate_on_gpu(gpu: &Queue, block: &mut Allocation) -> Outcome {
    const PINNED: c_uint = CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP;
    block.device = gpu.device;
    if block.origin != Origin::Host && !gpu.has_pools()? {
        let buffer = Arc::new(gpu.buffer::<u8>(block.bytes)?);
        if block.origin != Origin::Stream {
            gpu.give_to_graph(buffer.clone())?;
        }
        (block.start, block.storage) = (buffer.ptr().addr(), Storage::Buffer(buffer));
        return Ok(());
    }
    let (start, bytes) = ((&raw mut block.start).cast(), block.bytes);
    // SAFETY: the output is as wide as an address, and the managed flags have the same numbers.
    unsafe {
        match (block.kind, block.origin) {
            (Kind::Managed, _) => call!(gpu.driver(), cuMemAllocManaged(start, bytes, block.flags)),
            (Kind::Pinned, _) => call!(gpu.driver(), cuMemHostAlloc(start.cast(), bytes, PINNED)),
            (_, Origin::Host) => call!(gpu.driver(), cuMemAlloc_v2(start, bytes)),
            _ => call!(gpu.driver(), cuMemAllocAsync(start, bytes, gpu.stream)),
        }
    }
}

fn allocate_on_cpu(captured: Option<Stream>, block: &mut Allocation) -> Outcome {
    let memory = match captured {
        Some(stream) => graph_memory::take(stream, block.bytes)?,
        None => Arc::new(HostMemory::new(block.bytes)?),
    };
    (block.start, block.storage) = (memory.start, Storage::Host(memory));
    Ok(captured.map_or(Ok(()), |stream| graph_memory::record_allocation(stream, block.clone()))?)
}

/// Rows of `width` bytes that each start aligned, and their pitch.
pub fn allocate_pitched(width: usize, height: usize) -> Outcome<(*mut c_void, usize)> {
    let pitch = width.checked_next_multiple_of(ALIGNMENT).unwrap_or(usize::MAX);
    Ok((allocate(Kind::Device, pitch.saturating_mul(height), 0, None)?, pitch))
}

/// Frees a block of any kind. With a stream, in that stream's order.
pub fn free(pointer: *mut c_void, stream: Option<Stream>) -> Outcome {
    let gpu = platform::gpu(stream.unwrap_or(Stream::NULL))?;
    let start = pointer.addr();
    if start == 0 {
        return Ok(());
    }
    let unknown = || failure!(hipErrorInvalidValue, "ptr = {pointer:p} is not the start of a live allocation");
    let block = memory::overlapping(start, 1).filter(|block| block.start == start && block.kind != Kind::Registered);
    let block = block.ok_or_else(unknown).inspect_err(|_| strict::refuse_second_free(start))?;
    let captured = matches!(origin(stream)?, Origin::Graph(_));
    require!(
        !captured || matches!(block.origin, Origin::Graph(_)),
        hipErrorInvalidValue,
        "ptr = {pointer:p} was not allocated in a capture, so it cannot be freed in one"
    );
    match stream {
        Some(_) if captured => {}
        Some(stream) => strict::use_whole_block(stream, start..start + block.bytes),
        None => strict::wait_for_device(),
    }
    let block = memory::remove(start).ok_or_else(unknown)?;
    let freed = match (gpu, stream) {
        (Some(gpu), Some(_)) => free_in_order(&gpu, &block, captured),
        (Some(_), None) => wait_and_free(&block),
        (None, Some(stream)) if captured => graph_memory::record_free(stream, &block).map_err(Into::into),
        (None, _) => Ok(()),
    };
    freed.inspect_err(|_| memory::insert(block))
}

fn free_in_order(gpu: &Queue, block: &Allocation, captured: bool) -> Outcome {
    match &block.storage {
        Storage::Buffer(buffer) if captured => Ok(gpu.give_to_graph(buffer.clone()).map(drop)?),
        Storage::Elsewhere if block.kind == Kind::Device && gpu.has_pools()? => {
            // SAFETY: `free` took the block out of the table, so it is freed once.
            unsafe { call!(gpu.driver(), cuMemFreeAsync(block.start as _, gpu.stream)) }
        }
        _ => {
            gpu.synchronize()?;
            free_now(block)
        }
    }
}

/// HIP's free waits for the block's device, and for stream-ordered memory the driver's does not.
fn wait_and_free(block: &Allocation) -> Outcome {
    if block.origin != Origin::Host {
        device::wait(block.device)?;
    }
    free_now(block)
}

/// Tells the driver to free a block that has left the table. Any other storage goes with its last owner.
fn free_now(block: &Allocation) -> Outcome {
    let Storage::Elsewhere = block.storage else { return Ok(()) };
    let Some(gpu) = platform::null_stream_of(block.device)? else { return Ok(()) };
    // SAFETY: whoever took the block out of the table is the only one to free it.
    unsafe {
        match block.kind {
            Kind::Pinned => call!(gpu.driver(), cuMemFreeHost(block.start as _)),
            _ => call!(gpu.driver(), cuMemFree_v2(block.start as _)),
        }
    }
}

/// The driver's reset frees all of a device's blocks but the stream-ordered ones, which belong to no context.
pub(super) fn free_after_reset(device: c_int) {
    for block in memory::remove_all(device).filter(|block| block.origin != Origin::Host) {
        // The driver refuses the block of a graph that was never launched, which holds no memory.
        let _ = free_now(&block);
    }
}

/// The block that `pointer` lies in.
pub fn block(pointer: *const c_void) -> Outcome<Allocation> {
    memory::overlapping(pointer.addr(), 1)
        .ok_or_else(|| failure!(hipErrorInvalidValue, "ptr = {pointer:p} is not inside any live allocation"))
}

/// The address at which the device sees a block of any kind.
pub fn device_pointer(pointer: *const c_void) -> Outcome<*mut c_void> {
    block(pointer)?;
    Ok(attributes(Release::NEWEST, pointer)?.on_device)
}

/// The flags of memory that the host can use.
pub fn host_flags(pointer: *const c_void) -> Outcome<c_uint> {
    let block = block(pointer)?;
    require!(block.kind != Kind::Device, hipErrorInvalidValue, "ptr = {pointer:p} is device memory, not host memory");
    Ok(if block.kind == Kind::Managed { 0 } else { block.flags })
}

#[allow(non_camel_case_types)]
#[repr(C)]
pub struct hipPointerAttribute_t {
    memory_type: c_int,
    device: c_int,
    on_device: *mut c_void,
    on_host: *mut c_void,
    is_managed: c_int,
    flags: c_uint,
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
                _ if release.refuses_unknown_pointers() => return Err(unknown),
                _ => (None, -2, 0),
            }
        }
    };
    // Registered memory can have another address on a GPU.
    let mapped = gpu.and_then(|gpu| gpu.current.device_address(pointer.addr())).map_or(pointer, |it| it as _);
    let (in_rocm5, in_rocm6, on_device, on_host) = match kind {
        None => (0, hipMemoryTypeUnregistered, null, null),
        Some(Kind::Pinned | Kind::Registered) => (0, hipMemoryTypeHost, mapped, pointer),
        Some(Kind::Device) => (1, hipMemoryTypeDevice, pointer, null),
        Some(Kind::Managed) => (4, hipMemoryTypeManaged, pointer, pointer),
    };
    let memory_type = match release.hip_abi() {
        HipAbi::Original => in_rocm5,
        HipAbi::R0600 => in_rocm6,
    };
    let is_managed = (kind == Some(Kind::Managed)).into();
    Ok(hipPointerAttribute_t { memory_type, device, on_device, on_host, is_managed, flags })
}

pub fn is_on_device(pointer: *const c_void) -> bool {
    attributes(Release::NEWEST, pointer).is_ok_and(|known| known.memory_type == hipMemoryTypeDevice)
}

/// Checks a hint about where memory should be. It moves on demand, so the hint needs no action.
pub fn prefetch(pointer: *const c_void, device: c_int, stream: Stream) -> Outcome {
    const CPU: c_int = -1;
    platform::gpu(stream)?;
    require!(!pointer.is_null(), hipErrorInvalidValue, "ptr is null");
    if device == CPU { Ok(()) } else { device::check(device) }
}
