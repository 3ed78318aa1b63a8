//! Streams and events.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;

hip_export!(
    /// Makes a stream. On an NVIDIA GPU it is a `cudaStream_t`. On the CPU its work runs as it is submitted.
    fn hipStreamCreate(stream: *mut hipStream_t) -> hipError_t {
        give!(stream = stream::create(0))
    }

    /// With `hipStreamNonBlocking`, the stream and the null stream do not wait for each other.
    fn hipStreamCreateWithFlags(stream: *mut hipStream_t, flags: c_uint) -> hipError_t {
        give!(stream = stream::create(flags))
    }

    /// There is one priority, to which any other is rounded.
    fn hipStreamCreateWithPriority(stream: *mut hipStream_t, flags: c_uint, _priority: c_int) -> hipError_t {
        give!(stream = stream::create(flags))
    }

    /// Gives 0 for both. Either pointer may be null.
    fn hipDeviceGetStreamPriorityRange(least: *mut c_int, greatest: *mut c_int) -> hipError_t {
        give!(optional(least, greatest) = Ok((0, 0)))
    }

    /// Frees a stream. Its work still runs.
    fn hipStreamDestroy(stream: hipStream_t) -> hipError_t {
        stream::destroy(stream)
    }

    /// Gives the flags that a stream was made with.
    fn hipStreamGetFlags(stream: hipStream_t, flags: *mut c_uint) -> hipError_t {
        give!(flags = stream::flags(stream))
    }

    /// Waits for a stream's work. Gives `hipErrorInvalidValue`, once, if some of it skipped a bad index.
    fn hipStreamSynchronize(stream: hipStream_t) -> hipError_t {
        stream::synchronize(stream)
    }

    /// Gives `hipErrorNotReady` while a stream has work.
    fn hipStreamQuery(stream: hipStream_t) -> hipError_t {
        stream::query(stream)
    }

    /// Has a stream's later work wait for an event. An event from a capture draws the stream into that capture.
    fn hipStreamWaitEvent(stream: hipStream_t, event: hipEvent_t, _flags: c_uint) -> hipError_t {
        event::wait(stream, event)
    }

    /// Calls `function(data)` in its turn on the stream: on the CPU, before returning. It must not call HIP or rocSPARSE.
    fn hipLaunchHostFunc(stream: hipStream_t, function: hipHostFn_t, data: *mut c_void) -> hipError_t {
        stream::launch_host_function(stream, function, data)
    }

    /// As `hipLaunchHostFunc`, but it cannot be captured.
    fn hipStreamAddCallback(
        stream: hipStream_t, callback: hipStreamCallback_t, data: *mut c_void, flags: c_uint,
    ) -> hipError_t {
        stream::add_callback(stream, callback, data, flags)
    }

    /// Makes an event.
    fn hipEventCreate(event: *mut hipEvent_t) -> hipError_t {
        give!(event = event::create(0))
    }

    /// Makes an event. It cannot be shared between processes.
    fn hipEventCreateWithFlags(event: *mut hipEvent_t, flags: c_uint) -> hipError_t {
        give!(event = event::create(flags))
    }

    /// Frees an event.
    fn hipEventDestroy(event: hipEvent_t) -> hipError_t {
        event::destroy(event)
    }

    /// Has an event happen when the work that is now on a stream is done.
    fn hipEventRecord(event: hipEvent_t, stream: hipStream_t) -> hipError_t {
        event::record(event, stream)
    }

    /// Gives `hipErrorNotReady` until a recorded event has happened.
    fn hipEventQuery(event: hipEvent_t) -> hipError_t {
        event::query(event)
    }

    /// Waits until a recorded event has happened.
    fn hipEventSynchronize(event: hipEvent_t) -> hipError_t {
        event::synchronize(event)
    }

    /// Gives the milliseconds between two events that have happened.
    fn hipEventElapsedTime(ms: *mut f32, start: hipEvent_t, stop: hipEvent_t) -> hipError_t {
        give!(ms = event::elapsed(start, stop))
    }
);
