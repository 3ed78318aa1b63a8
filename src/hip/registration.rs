//! Pinning the program's own memory. HIP lets registrations overlap and CUDA does not, so those that do share one
//! block, which lasts until the last of them is undone.

use super::{Outcome, platform, platform::DEVICE, table::Table};
use crate::backend::cuda::{Queue, driver::*};
use crate::base::Lock;
use crate::runtime::{
    Stream,
    memory::{self, Allocation, Kind, Origin, Storage},
};
use std::{
    ffi::{c_uint, c_void},
    ops::Range,
};

/// By starting address.
pub(super) static REGISTRATIONS: Table<()> = Table::new("ptr");
/// Held while blocks are joined or released.
static TURN: Lock<()> = Lock::new(());

/// # Safety
/// The memory is the caller's until it is unregistered.
pub unsafe fn register(pointer: *mut c_void, bytes: usize, flags: c_uint) -> Outcome {
    let start = pointer.addr();
    let is_range = start != 0 && bytes != 0 && start.checked_add(bytes).is_some();
    require!(is_range, hipErrorInvalidValue, "ptr = {pointer:p} and size = {bytes} are not a valid range of memory");
    require!(flags < 16, hipErrorInvalidValue, "flags = {flags:#x} are not valid for hipHostRegister");
    let gpu = platform::gpu(Stream::NULL)?;
    TURN.with(|()| {
        // SAFETY: the caller owns the range.
        unsafe { cover(gpu.as_ref(), start..start + bytes, flags) }?;
        REGISTRATIONS.insert(start, DEVICE.get(), ());
        Ok(())
    })
}

/// Makes sure that one block of pinned memory holds all of `range`.
///
/// # Safety
/// The range is mapped until it is unregistered.
unsafe fn cover(gpu: Option<&Queue>, mut range: Range<usize>, flags: c_uint) -> Outcome {
    const EVERYWHERE: c_uint = CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP;
    while let Some(block) = memory::overlapping(range.start, range.len()) {
        let end = block.start + block.bytes;
        if block.kind != Kind::Device && block.start <= range.start && range.end <= end {
            return Ok(());
        }
        require!(block.kind == Kind::Registered, hipErrorInvalidValue, "ptr overlaps memory that HIP allocated");
        release(gpu, block.start)?;
        range = range.start.min(block.start)..range.end.max(end);
    }
    let (start, bytes) = (range.start, range.len());
    // SAFETY: the program has registered each part of the range.
    gpu.map_or(Ok(()), |gpu| unsafe { call!(gpu.driver(), cuMemHostRegister_v2(start as _, bytes, EVERYWHERE)) })?;
    let (kind, device) = (Kind::Registered, DEVICE.get());
    memory::insert(Allocation { start, bytes, kind, flags, device, origin: Origin::Host, storage: Storage::Elsewhere });
    Ok(())
}

pub fn unregister(pointer: *mut c_void) -> Outcome {
    let gpu = platform::gpu(Stream::NULL)?;
    let known = REGISTRATIONS.remove(pointer.addr()).is_ok();
    require!(known, hipErrorHostMemoryNotRegistered, "ptr = {pointer:p} is not the start of a registered range");
    let is_unwanted = |block: &Allocation| {
        block.kind == Kind::Registered && !REGISTRATIONS.has_any(block.start..block.start + block.bytes)
    };
    TURN.with(|()| {
        let unwanted = memory::overlapping(pointer.addr(), 1).filter(is_unwanted);
        unwanted.map_or(Ok(()), |block| release(gpu.as_ref(), block.start))
    })
}

fn release(gpu: Option<&Queue>, start: usize) -> Outcome {
    // SAFETY: `cover` registered a block from this address.
    gpu.map_or(Ok(()), |gpu| unsafe { call!(gpu.driver(), cuMemHostUnregister(start as _)) })?;
    memory::remove(start);
    Ok(())
}
