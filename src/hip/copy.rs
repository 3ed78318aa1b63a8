//! Copies and fills. A plain one is a single row. Each is queued on a stream; with none, it is waited for.

use super::{Outcome, enums::*, platform, stream};
use crate::backend::cpu::threads;
use crate::backend::cuda::{Queue, driver::*};
use crate::base::Ptr;
use crate::runtime::{
    Stream, graph, memory, strict,
    strict::{Direction, Operand},
};
use std::{
    ffi::{c_int, c_void},
    ops::Range,
    ptr,
};

/// `height` rows of `width` bytes, whose starts are `pitch` apart.
#[derive(Clone, Copy)]
pub struct Pitched {
    start: Ptr<u8>,
    pitch: usize,
    width: usize,
    height: usize,
}

impl Pitched {
    pub fn new(start: *const c_void, pitch: usize, width: usize, height: usize) -> Self {
        Self { start: Ptr::new(start), pitch, width, height }
    }

    pub fn one(start: *const c_void, bytes: usize) -> Self {
        Self::new(start, bytes, bytes, 1)
    }

    fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// Pitched that overlap cover the same bytes as one long row.
    fn merged(self) -> Self {
        if self.width > self.pitch { Self::one(self.start.0.cast(), self.span()) } else { self }
    }

    /// The bytes from the start of the first row to the end of the last. There is at least one.
    fn span(self) -> usize {
        self.pitch.saturating_mul(self.height - 1).saturating_add(self.width)
    }

    fn row(self, row: usize) -> *mut u8 {
        self.start.at(row * self.pitch).0
    }

    fn operand(self) -> Operand {
        let start = self.start.addr();
        Operand {
            bytes: start..start.saturating_add(self.span()),
            is_dense: self.height == 1 || self.width == self.pitch,
        }
    }

    fn check(self, name: &str) -> Outcome {
        let Self { start, pitch, width, .. } = self;
        require!(!start.is_null(), hipErrorInvalidValue, "{name} is null");
        require!(width <= pitch, hipErrorInvalidPitchValue, "{name} has pitch {pitch}, less than width = {width}");
        let needed = self.span();
        strict::require_room(name, &self.operand());
        let room = memory::capacity(start).min(isize::MAX as usize);
        require!(
            needed <= room,
            hipErrorInvalidValue,
            "{name} needs {needed} bytes, but its allocation ends after {room}"
        );
        Ok(())
    }
}

fn sides(direction: c_int) -> Direction {
    let to_device = [hipMemcpyHostToDevice, hipMemcpyDeviceToDevice, hipMemcpyDeviceToDeviceNoCU].contains(&direction);
    let from_device = ![hipMemcpyHostToHost, hipMemcpyHostToDevice].contains(&direction);
    (direction != hipMemcpyDefault).then_some([to_device, from_device])
}

/// Queues `on_gpu`, or runs or records `on_cpu`. A fill has no source.
fn submit(
    stream: Option<Stream>, (to, from, direction): (Pitched, Option<Pitched>, c_int),
    on_gpu: impl FnOnce(&Queue) -> Outcome, on_cpu: impl Fn() + Send + Sync + 'static,
) -> Outcome {
    let queued_on = stream.unwrap_or(Stream::NULL);
    let Some(gpu) = platform::gpu(queued_on)? else {
        let transfer = strict::Transfer::new(to.operand(), from.map(Pitched::operand), sides(direction), stream);
        return Ok(graph::run_or_record(queued_on, move || {
            transfer.run(&on_cpu);
            Ok(())
        })?);
    };
    on_gpu(&gpu)?;
    if stream.is_none() { stream::wait(queued_on) } else { Ok(()) }
}

/// # Safety
/// Both have the same width and height, and last until the copy has run.
pub unsafe fn copy(to: Pitched, from: Pitched, direction: c_int, stream: Option<Stream>) -> Outcome {
    if to.is_empty() {
        return Ok(());
    }
    let known = (0..=hipMemcpyDefault).contains(&direction) || direction == hipMemcpyDeviceToDeviceNoCU;
    require!(known, hipErrorInvalidMemcpyDirection, "kind = {direction} is not a hipMemcpyKind");
    to.check("dst").and(from.check("src"))?;
    let (target, source) = (to.start.addr() as CUdeviceptr, from.start.addr() as CUdeviceptr);
    let on_gpu = |gpu: &Queue| {
        if to.height == 1 {
            // SAFETY: the caller's promise.
            return unsafe { call!(gpu.driver(), cuMemcpyAsync(target, source, to.width, gpu.stream)) };
        }
        let rows = CUDA_MEMCPY2D {
            srcXInBytes: 0,
            srcY: 0,
            srcMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            srcHost: ptr::null(),
            srcDevice: source,
            srcArray: ptr::null_mut(),
            srcPitch: from.pitch,
            dstXInBytes: 0,
            dstY: 0,
            dstMemoryType: CUmemorytype::CU_MEMORYTYPE_UNIFIED,
            dstHost: ptr::null_mut(),
            dstDevice: target,
            dstArray: ptr::null_mut(),
            dstPitch: to.pitch,
            WidthInBytes: to.width,
            Height: to.height,
        };
        // SAFETY: the caller's promise.
        unsafe { call!(gpu.driver(), cuMemcpy2DAsync_v2(&rows, gpu.stream)) }
    };
    submit(stream, (to, Some(from), direction), on_gpu, move || {
        for (target, source) in (0..to.height).map(|i| (Ptr(to.row(i)), Ptr(from.row(i)))) {
            // SAFETY: the caller's promise.
            let copy =
                |part: Range<usize>| unsafe { target.at(part.start).0.copy_from(source.at(part.start).0, part.len()) };
            if target.overlaps(to.width, source, to.width) { copy(0..to.width) } else { for_parts(to.width, copy) }
        }
    })
}

/// Sets every byte to the low byte of `value`.
///
/// # Safety
/// The rows last until the fill has run.
pub unsafe fn fill(to: Pitched, value: c_int, stream: Option<Stream>) -> Outcome {
    if to.is_empty() {
        return Ok(());
    }
    let to = to.merged();
    to.check("dst")?;
    let (target, byte) = (to.start.addr() as CUdeviceptr, value as u8);
    // SAFETY: the caller's promise.
    let on_gpu = |gpu: &Queue| unsafe {
        match to.height {
            1 => call!(gpu.driver(), cuMemsetD8Async(target, byte, to.width, gpu.stream)),
            _ => call!(gpu.driver(), cuMemsetD2D8Async(target, to.pitch, byte, to.width, to.height, gpu.stream)),
        }
    };
    submit(stream, (to, None, hipMemcpyHostToDevice), on_gpu, move || {
        for row in (0..to.height).map(|i| Ptr(to.row(i))) {
            // SAFETY: the caller's promise.
            for_parts(to.width, |part| unsafe { row.at(part.start).0.write_bytes(byte, part.len()) });
        }
    })
}

/// # Safety
/// The `count` words last until the fill has run.
pub unsafe fn fill_words(to: *mut c_void, value: c_int, count: usize, stream: Option<Stream>) -> Outcome {
    if count == 0 {
        return Ok(());
    }
    let row = Pitched::one(to, count.saturating_mul(size_of::<c_int>()));
    row.check("dst")?;
    let words = Ptr::<c_int>::new(to);
    if !words.0.is_aligned() {
        // CUDA fills only aligned words, so each of the four bytes is a column of its own.
        return value.to_ne_bytes().into_iter().enumerate().try_for_each(|(offset, byte)| {
            // SAFETY: the column lies within the caller's words.
            unsafe {
                fill(Pitched::new(to.wrapping_byte_add(offset), size_of::<c_int>(), 1, count), byte.into(), stream)
            }
        });
    }
    let (target, bits) = (to.addr() as CUdeviceptr, value.cast_unsigned());
    // SAFETY: the caller's promise.
    let on_gpu = |gpu: &Queue| unsafe { call!(gpu.driver(), cuMemsetD32Async(target, bits, count, gpu.stream)) };
    submit(stream, (row, None, hipMemcpyHostToDevice), on_gpu, move || {
        // SAFETY: the caller's promise, and parts are cut between words.
        for_parts(row.width, |part| unsafe { words.at(part.start / 4).slice_mut(part.len() / 4) }.fill(value));
    })
}

/// Divides a long row of bytes as a later call on it will. The system places each page near the core that first writes it.
fn for_parts(bytes: usize, write: impl Fn(Range<usize>) + Sync) {
    const FEWEST_SHARED: usize = 4 << 20;
    if bytes < FEWEST_SHARED {
        return write(0..bytes);
    }
    let step = bytes.div_ceil(threads::count()).next_multiple_of(4096);
    threads::for_ranges(bytes, step, 0.1 * bytes as f32, |part, _| write(part));
}
