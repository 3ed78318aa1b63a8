//! Capturing a stream's work as a graph, and launching it.

use super::{
    Outcome,
    enums::*,
    event, platform,
    platform::DEVICE,
    table::{Table, host_handle},
};
use crate::base::Result;
use crate::runtime::{
    Stream, fault,
    graph::{self, CAPTURES, Capture, Work},
    strict,
};
use std::{ffi::c_uint, ptr, sync::Arc};

/// The work of a graph on the CPU. CUDA holds its own graphs' work.
type Recording = Arc<Vec<Work>>;

static GRAPHS: Table<Recording> = Table::new("graph");
static EXECUTABLES: Table<Recording> = Table::new("graphExec");

pub fn begin_capture(stream: Stream, mode: c_uint) -> Outcome {
    require!(mode <= hipStreamCaptureModeRelaxed, hipErrorInvalidValue, "mode = {mode} is not a hipStreamCaptureMode");
    if let Some(gpu) = platform::gpu(stream)? {
        // SAFETY: the stream is CUDA's, and the modes have the same numbers.
        return unsafe { call!(gpu.driver(), cuStreamBeginCapture_v2(gpu.stream, mode)) };
    }
    let stream = stream.distinct();
    require!(stream.is_host(), hipErrorStreamCaptureUnsupported, "the null stream cannot be captured; use another");
    CAPTURES.with(|captures| {
        let free = !captures.iter().any(|capture| capture.holds(stream));
        require!(free, hipErrorIllegalState, "stream = {stream} is being captured already");
        captures.push(Capture::new(host_handle()?, stream));
        Ok(())
    })
}

pub fn end_capture(stream: Stream) -> Outcome<usize> {
    let (handle, work) = if let Some(gpu) = platform::gpu(stream)? {
        let (mut graph, (_, capture)) = (ptr::null_mut(), capture_info(stream)?);
        // SAFETY: the stream is CUDA's, and the output is a local.
        unsafe { call!(gpu.driver(), cuStreamEndCapture(gpu.stream, &mut graph)) }?;
        event::expire(capture as usize);
        (graph.addr(), Vec::new())
    } else {
        let stream = stream.distinct();
        let capture = CAPTURES.with(|captures| {
            let position = captures.iter().position(|capture| capture.holds(stream));
            let position =
                position.ok_or_else(|| failure!(hipErrorIllegalState, "stream = {stream} is not being captured"))?;
            let origin = captures[position].origin;
            require!(origin == stream, hipErrorStreamCaptureUnmatched, "the capture began on stream {origin}");
            Ok(captures.swap_remove(position))
        })?;
        event::expire(capture.id);
        if let Some(other) = capture.unjoined() {
            return Err(failure!(
                hipErrorStreamCaptureUnjoined,
                "stream {other} joined the capture, so stream {stream} must wait for it before the capture ends"
            ));
        }
        (capture.id, capture.work)
    };
    GRAPHS.insert(handle, DEVICE.get(), Arc::new(work));
    Ok(handle)
}

/// The `hipStreamCaptureStatus` of a stream, and the number of its capture.
pub fn capture_info(stream: Stream) -> Outcome<(c_uint, u64)> {
    let Some(gpu) = platform::gpu(stream)? else {
        let id = graph::capture_of(stream);
        return Ok((id.is_some().into(), id.unwrap_or(0) as u64));
    };
    let (mut status, mut id, null) = (0, 0, ptr::null_mut::<u8>());
    // SAFETY: the stream is CUDA's, and the outputs are locals, or null where they are optional.
    unsafe {
        call!(
            gpu.driver(),
            cuStreamGetCaptureInfo_v2(gpu.stream, &mut status, &mut id, null.cast(), null.cast(), null.cast())
        )
    }?;
    Ok((status, id))
}

/// Refuses a call that makes no sense in a capture, before the driver can spoil the capture over it.
pub fn refuse_capture(stream: Stream) -> Outcome {
    let idle = capture_info(stream)?.0 == hipStreamCaptureStatusNone;
    require!(idle, hipErrorStreamCaptureUnsupported, "stream = {stream} is being captured; end the capture first");
    Ok(())
}

pub fn instantiate(graph: usize, flags: u64) -> Outcome<usize> {
    // Upload, launch from the device and node priorities change nothing for a captured stream.
    require!(flags < 16, hipErrorInvalidValue, "flags = {flags:#x} are not hipGraphInstantiateFlags");
    let work = GRAPHS.get(graph)?;
    let handle = if let Some(gpu) = platform::gpu(Stream::NULL)? {
        let (mut executable, flags) = (ptr::null_mut(), flags & hipGraphInstantiateFlagAutoFreeOnLaunch);
        // SAFETY: the graph is live, and the output is a local.
        unsafe { call!(gpu.driver(), cuGraphInstantiateWithFlags(&mut executable, graph as _, flags)) }?;
        executable.addr()
    } else {
        host_handle()?
    };
    EXECUTABLES.insert(handle, DEVICE.get(), work);
    Ok(handle)
}

pub fn launch(executable: usize, stream: Stream) -> Outcome {
    let work = EXECUTABLES.get(executable)?;
    if let Some(gpu) = platform::gpu(stream)? {
        refuse_capture(stream)?;
        // SAFETY: the graph is live, and whoever launches it keeps its arrays alive.
        return unsafe { call!(gpu.driver(), cuGraphLaunch(executable as _, gpu.stream)) };
    }
    // As on a GPU, a fault does not stop the calls after it, and is for the next wait to report.
    let run_all = move || work.iter().map(|call| call()).fold(Ok(()), Result::and);
    if graph::is_capturing(stream) {
        return Ok(graph::record(stream, Arc::new(run_all))?);
    }
    fault::keep(Some(stream), strict::in_graph_on(stream, run_all));
    Ok(())
}

pub fn destroy(graph: usize) -> Outcome {
    GRAPHS.remove(graph)?;
    // SAFETY: the graph was live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuGraphDestroy(graph as _)) })
}

pub fn destroy_executable(executable: usize) -> Outcome {
    EXECUTABLES.remove(executable)?;
    // SAFETY: the graph was live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuGraphExecDestroy(executable as _)) })
}

pub(super) fn forget(device: i32) {
    GRAPHS.forget(device);
    EXECUTABLES.forget(device);
    CAPTURES.with(Vec::clear);
}
