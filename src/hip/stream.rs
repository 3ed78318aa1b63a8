//! Creating streams, waiting for them, and running host functions in their turn.

use super::{
    Outcome,
    graph::refuse_capture,
    hipError_t, platform,
    platform::DEVICE,
    table::{Table, host_handle},
};
use crate::base::Ptr;
use crate::runtime::{
    Stream, fault,
    graph::{self, CAPTURES},
    strict,
};
use std::{
    ffi::{c_uint, c_void},
    ptr,
};

#[allow(non_camel_case_types)]
pub type hipHostFn_t = Option<unsafe extern "C" fn(*mut c_void)>;
#[allow(non_camel_case_types)]
pub type hipStreamCallback_t = Option<unsafe extern "C" fn(Stream, hipError_t, *mut c_void)>;

/// The flags of each.
pub(super) static STREAMS: Table<c_uint> = Table::new("stream");

pub fn create(flags: c_uint) -> Outcome<Stream> {
    const NON_BLOCKING: c_uint = 1;
    require!(flags <= NON_BLOCKING, hipErrorInvalidValue, "flags = {flags:#x} are not valid for a stream");
    let handle = if let Some(gpu) = platform::gpu(Stream::NULL)? {
        let mut stream = ptr::null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(gpu.driver(), cuStreamCreate(&mut stream, flags)) }?;
        stream.addr()
    } else {
        host_handle()?
    };
    STREAMS.insert(handle, DEVICE.get(), flags);
    // SAFETY: the handle has just come from the driver or from the table.
    let stream = unsafe { Stream::from_addr(handle) };
    if flags == NON_BLOCKING {
        strict::order(|order| order.make_non_blocking(stream));
    }
    Ok(stream)
}

pub fn destroy(stream: Stream) -> Outcome {
    STREAMS.remove(stream.addr())?;
    strict::order(|order| order.destroy_stream(stream));
    CAPTURES.with(|captures| captures.retain(|capture| capture.origin != stream));
    // SAFETY: the stream was live.
    platform::cuda()?.map_or(Ok(()), |cuda| unsafe { call!(cuda, cuStreamDestroy_v2(stream.cuda())) })
}

pub fn flags(stream: Stream) -> Outcome<c_uint> {
    let mut flags = 0;
    match platform::gpu(stream)? {
        _ if stream.is_default() => {}
        // SAFETY: the stream is CUDA's, and the output is a local.
        Some(gpu) => unsafe { call!(gpu.driver(), cuStreamGetFlags(gpu.stream, &mut flags)) }?,
        None => flags = STREAMS.get(stream.addr())?,
    }
    Ok(flags)
}

/// Waits, and leaves what deferred work has met for `synchronize` to report.
pub fn wait(stream: Stream) -> Outcome {
    let Some(gpu) = platform::gpu(stream)? else { return Ok(()) };
    // SAFETY: the stream is CUDA's.
    unsafe { call!(gpu.driver(), cuStreamSynchronize(gpu.stream)) }
}

pub fn synchronize(stream: Stream) -> Outcome {
    refuse_capture(stream)?;
    wait(stream)?;
    strict::wait_for_stream(stream);
    Ok(fault::take(Some(stream))?)
}

pub fn query(stream: Stream) -> Outcome {
    refuse_capture(stream)?;
    strict::wait_for_stream(stream);
    // SAFETY: the stream is CUDA's.
    platform::gpu(stream)?.map_or(Ok(()), |gpu| unsafe { call!(gpu.driver(), cuStreamQuery(gpu.stream)) })
}

/// # Safety
/// `function` may be called with `data` whenever the stream, or a graph captured from it, gets there.
pub unsafe fn launch_host_function(stream: Stream, function: hipHostFn_t, data: *mut c_void) -> Outcome {
    let function = function.ok_or_else(|| failure!(hipErrorInvalidValue, "function is null"))?;
    if let Some(gpu) = platform::gpu(stream)? {
        // SAFETY: the caller's promise.
        return unsafe { call!(gpu.driver(), cuLaunchHostFunc(gpu.stream, Some(function), data)) };
    }
    let data = Ptr(data);
    Ok(graph::run_or_record(stream, move || {
        // The function may use what the stream's earlier work has written.
        strict::wait_for_stream(stream);
        // SAFETY: the caller's promise.
        unsafe { function({ data }.0) };
        Ok(())
    })?)
}

/// # Safety
/// `callback` may be called once with `data`, on any thread.
pub unsafe fn add_callback(stream: Stream, callback: hipStreamCallback_t, data: *mut c_void, flags: c_uint) -> Outcome {
    type Pending = (unsafe extern "C" fn(Stream, hipError_t, *mut c_void), Stream, *mut c_void);
    unsafe extern "C" fn run(pending: *mut c_void) {
        // SAFETY: outside a capture this runs once, with the box below.
        unsafe {
            let (callback, stream, data) = *Box::from_raw(pending.cast::<Pending>());
            callback(stream, hipError_t::hipSuccess, data);
        }
    }
    let callback = callback.ok_or_else(|| failure!(hipErrorInvalidValue, "callback is null"))?;
    require!(flags == 0, hipErrorInvalidValue, "flags = {flags:#x} must be 0");
    refuse_capture(stream)?;
    let pending = Box::<Pending>::into_raw(Box::new((callback, stream, data)));
    // SAFETY: `run` matches the box, which is still ours if the launch fails.
    unsafe { launch_host_function(stream, Some(run), pending.cast()).inspect_err(|_| drop(Box::from_raw(pending))) }
}
