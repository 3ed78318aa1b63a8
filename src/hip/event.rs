//! Events. On the CPU one marks a moment, or a point in a capture from which other streams fork and at which they join.

use super::{
    Outcome,
    graph::capture_info,
    platform,
    platform::DEVICE,
    table::{Table, host_handle},
};
use crate::backend::cuda::Driver;
use crate::runtime::{
    Stream,
    graph::{CAPTURES, Clock, join},
    strict,
};
use std::{ffi::c_uint, ptr, time::Instant};

const BLOCKING_SYNC: c_uint = 1;
const DISABLE_TIMING: c_uint = 2;
/// These allow sharing between processes and tune the fences of AMD's GPUs, and mean nothing here.
const IGNORED: c_uint = 0xe000_0004;

#[derive(Clone)]
enum Mark {
    Unrecorded,
    At(Instant),
    /// On a GPU the driver keeps the clock.
    Captured {
        capture: usize,
        clock: Clock,
    },
    /// It was captured, and the capture has ended. There is nothing to wait for.
    Expired,
}

#[derive(Clone)]
pub(super) struct Event {
    timed: bool,
    mark: Mark,
}

pub(super) static EVENTS: Table<Event> = Table::new("event");

fn refuse_captured(event: &Event) -> Outcome {
    require!(!matches!(event.mark, Mark::Captured { .. }), hipErrorCapturedEvent, "event was recorded in a capture");
    Ok(())
}

pub fn create(flags: c_uint) -> Outcome<usize> {
    let kept = flags & !IGNORED;
    require!(kept <= BLOCKING_SYNC | DISABLE_TIMING, hipErrorInvalidValue, "flags = {flags:#x} are unsupported");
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
    strict::order(|order| order.destroy_event(event));
    // SAFETY: the event was live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventDestroy_v2(event as _)) })
}

pub fn record(event: usize, stream: Stream) -> Outcome {
    EVENTS.get(event)?;
    if let Some(gpu) = platform::gpu(stream)? {
        // SAFETY: the event is live, and the stream is CUDA's.
        unsafe { call!(gpu.driver(), cuEventRecord(event as _, gpu.stream)) }?;
        let (status, capture) = capture_info(stream)?;
        let captured = Mark::Captured { capture: capture as usize, clock: Clock::new() };
        return EVENTS.change(event, |event| event.mark = if status == 0 { Mark::Unrecorded } else { captured });
    }
    let stream = stream.distinct();
    let captured = CAPTURES.with(|captures| {
        captures.iter().find_map(|it| Some(Mark::Captured { capture: it.id, clock: it.streams.get(&stream)?.clone() }))
    });
    strict::order(|order| order.record_event(event, stream));
    EVENTS.change(event, |event| event.mark = captured.unwrap_or_else(|| Mark::At(Instant::now())))
}

/// Has the later work of `stream` wait for `event`.
pub fn wait(stream: Stream, event: usize) -> Outcome {
    let mark = EVENTS.get(event)?.mark;
    if let Some(gpu) = platform::gpu(stream)?.filter(|_| !matches!(mark, Mark::Expired)) {
        // SAFETY: the event is live, and the stream is CUDA's.
        return unsafe { call!(gpu.driver(), cuStreamWaitEvent(gpu.stream, event as _, 0)) };
    }
    let Mark::Captured { capture, clock } = mark else {
        strict::order(|order| order.make_stream_wait(stream, event));
        return Ok(());
    };
    let stream = stream.distinct();
    require!(stream.is_host(), hipErrorStreamCaptureImplicit, "the null stream cannot join a capture");
    CAPTURES.with(|captures| {
        let elsewhere = captures.iter().any(|other| other.id != capture && other.holds(stream));
        require!(!elsewhere, hipErrorStreamCaptureMerge, "event and stream = {stream} are in different captures");
        let capture = captures.iter_mut().find(|it| it.id == capture);
        let capture = capture.ok_or_else(|| failure!(hipErrorCapturedEvent, "event is from a capture that ended"))?;
        let known = capture.streams.entry(stream).or_default();
        join(known, &clock);
        Ok(())
    })
}

/// Lets go of the events of a capture that has ended.
pub(super) fn expire(ended: usize) {
    EVENTS.change_all(|event| {
        if matches!(event.mark, Mark::Captured { capture, .. } if capture == ended) {
            event.mark = Mark::Expired;
        }
    });
}

/// The driver, if only it knows whether the event has happened.
fn awaited_by(handle: usize) -> Outcome<Option<&'static Driver>> {
    let event = EVENTS.get(handle)?;
    refuse_captured(&event)?;
    strict::order(|order| order.wait_for_event(handle));
    Ok(platform::cuda()?.filter(|_| !matches!(event.mark, Mark::Expired)))
}

pub fn query(event: usize) -> Outcome {
    // SAFETY: the event is live.
    awaited_by(event)?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventQuery(event as _)) })
}

pub fn synchronize(event: usize) -> Outcome {
    // SAFETY: the event is live.
    awaited_by(event)?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuEventSynchronize(event as _)) })
}

/// In milliseconds.
pub fn elapsed(start: usize, stop: usize) -> Outcome<f32> {
    let (first, second) = (EVENTS.get(start)?, EVENTS.get(stop)?);
    require!(first.timed && second.timed, hipErrorInvalidHandle, "start or stop was made with hipEventDisableTiming");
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
