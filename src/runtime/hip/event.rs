//! Events. On the CPU one marks a moment, or a point in a capture from which other streams fork and at which they join.

use super::{
    Outcome, platform,
    platform::DEVICE,
    table::{Table, host_handle},
};
use crate::runtime::{
    Stream,
    graph::{CAPTURES, Clock},
};
use std::{ffi::c_uint, ptr, time::Instant};

const BLOCKING_SYNC: c_uint = 1;
const DISABLE_TIMING: c_uint = 2;
/// These tune the fences of AMD's GPUs, and mean nothing here.
const FENCES: c_uint = 0xe000_0000;

#[derive(Clone)]
enum Mark {
    Unrecorded,
    At(Instant),
    Captured { capture: usize, clock: Clock },
}

#[derive(Clone)]
pub(super) struct Event {
    timed: bool,
    mark: Mark,
}

pub(super) static EVENTS: Table<Event> = Table::new("event");

/// An event on the CPU has always happened, unless it is part of a graph.
fn refuse_captured(event: &Event) -> Outcome {
    require!(!matches!(event.mark, Mark::Captured { .. }), hipErrorCapturedEvent, "event was recorded in a capture");
    Ok(())
}

pub fn create(flags: c_uint) -> Outcome<usize> {
    let kept = flags & !FENCES;
    require!(kept <= BLOCKING_SYNC | DISABLE_TIMING, hipErrorInvalidValue, "flags = {flags:#x} are not offered");
    let handle = if let Some(gpu) = platform::gpu(Stream::NULL)? {
        let mut event = ptr::null_mut();
        // SAFETY: the output is a local, and the flags have the same numbers.
        unsafe { call!(gpu.driver(), cuEventCreate(&mut event, kept)) }?;
        event.addr()
    } else {
        host_handle()?
    };
    EVENTS.insert(handle, DEVICE.get(), Event { timed: flags & DISABLE_TIMING == 0, mark: Mark::Unrecorded });
    Ok(handle)
}

pub fn destroy(event: usize) -> Outcome {
    EVENTS.remove(event)?;
    // SAFETY: the event was live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventDestroy_v2(event as _)) })
}

pub fn record(event: usize, stream: Stream) -> Outcome {
    EVENTS.get(event)?;
    if let Some(gpu) = platform::gpu(stream)? {
        // SAFETY: the event is live, and the stream is CUDA's.
        return unsafe { call!(gpu.driver(), cuEventRecord(event as _, gpu.stream)) };
    }
    let captured = CAPTURES.with(|captures| {
        captures.iter().find_map(|it| Some(Mark::Captured { capture: it.id, clock: it.streams.get(&stream)?.clone() }))
    });
    EVENTS.change(event, |event| event.mark = captured.unwrap_or_else(|| Mark::At(Instant::now())))
}

/// Has the later work of `stream` wait for `event`.
pub fn wait(stream: Stream, event: usize, flags: c_uint) -> Outcome {
    require!(flags == 0, hipErrorInvalidValue, "flags = {flags:#x} must be 0");
    let mark = EVENTS.get(event)?.mark;
    if let Some(gpu) = platform::gpu(stream)? {
        // SAFETY: the event is live, and the stream is CUDA's.
        return unsafe { call!(gpu.driver(), cuStreamWaitEvent(gpu.stream, event as _, 0)) };
    }
    let Mark::Captured { capture, clock } = mark else { return Ok(()) };
    require!(stream.is_host(), hipErrorStreamCaptureImplicit, "a default stream cannot join a capture");
    CAPTURES.with(|captures| {
        let elsewhere = captures.iter().any(|other| other.id != capture && other.holds(stream));
        require!(!elsewhere, hipErrorStreamCaptureMerge, "event and stream = {stream} are in different captures");
        let capture = captures.iter_mut().find(|it| it.id == capture);
        let capture = capture.ok_or_else(|| failure!(hipErrorCapturedEvent, "event is from a capture that ended"))?;
        let known = capture.streams.entry(stream).or_default();
        for (other, calls) in clock {
            known.entry(other).and_modify(|known| *known = calls.max(*known)).or_insert(calls);
        }
        Ok(())
    })
}

pub fn query(event: usize) -> Outcome {
    refuse_captured(&EVENTS.get(event)?)?;
    // SAFETY: the event is live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventQuery(event as _)) })
}

pub fn synchronize(event: usize) -> Outcome {
    refuse_captured(&EVENTS.get(event)?)?;
    // SAFETY: the event is live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventSynchronize(event as _)) })
}

/// In milliseconds.
pub fn elapsed(start: usize, stop: usize) -> Outcome<f32> {
    let (first, second) = (EVENTS.get(start)?, EVENTS.get(stop)?);
    require!(first.timed && second.timed, hipErrorInvalidHandle, "start or stop has hipEventDisableTiming");
    if let Some(cuda) = platform::cuda()? {
        let mut milliseconds = 0.0;
        // SAFETY: the events are live, and the output is a local.
        unsafe { call!(cuda, cuEventElapsedTime(&mut milliseconds, start as _, stop as _)) }?;
        return Ok(milliseconds);
    }
    refuse_captured(&first).and(refuse_captured(&second))?;
    let (Mark::At(start), Mark::At(stop)) = (first.mark, second.mark) else {
        return Err(failure!(hipErrorInvalidHandle, "start or stop has not been recorded"));
    };
    // One of the two differences saturates at zero.
    Ok(((stop - start).as_secs_f32() - (start - stop).as_secs_f32()) * 1000.0)
}
