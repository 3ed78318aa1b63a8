//! Streams and events.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;

hip_export!(
    /// Creates a stream. On an NVIDIA GPU, the stream is a `cudaStream_t`. On the CPU, the stream runs each piece of
    /// work as soon as it is submitted.
    fn hipStreamCreate(stream: *mut hipStream_t) -> hipError_t {
        give!(stream = stream::create(0))
    }

    /// Creates a stream. With `hipStreamNonBlocking`, the new stream and the null stream do not wait for each other.
    fn hipStreamCreateWithFlags(stream: *mut hipStream_t, flags: c_uint) -> hipError_t {
        give!(stream = stream::create(flags))
    }

    /// Creates a stream, and ignores the requested priority. All streams have the same priority.
    fn hipStreamCreateWithPriority(stream: *mut hipStream_t, flags: c_uint, _priority: c_int) -> hipError_t {
        give!(stream = stream::create(flags))
    }

    /// Gives 0 as both the least and the greatest priority. Either pointer may be null.
    fn hipDeviceGetStreamPriorityRange(least: *mut c_int, greatest: *mut c_int) -> hipError_t {
        give!(optional(least, greatest) = Ok((0, 0)))
    }

    /// Frees a stream. Work that is already queued on it still runs.
    fn hipStreamDestroy(stream: hipStream_t) -> hipError_t {
        stream::destroy(stream)
    }

    /// Gives the flags that a stream was made with.
    fn hipStreamGetFlags(stream: hipStream_t, flags: *mut c_uint) -> hipError_t {
        give!(flags = stream::flags(stream))
    }

    /// Waits for a stream's work to finish. If any of that work skipped an index that was out of range, the call
    /// returns `hipErrorInvalidValue`. It reports each such error only once.
    fn hipStreamSynchronize(stream: hipStream_t) -> hipError_t {
        stream::synchronize(stream)
    }

    /// Returns `hipErrorNotReady` if a stream has unfinished work.
    fn hipStreamQuery(stream: hipStream_t) -> hipError_t {
        stream::query(stream)
    }

    /// Makes a stream's later work wait for an event. If the event was recorded during a capture, the stream joins that
    /// capture.
    fn hipStreamWaitEvent(stream: hipStream_t, event: hipEvent_t, _flags: c_uint) -> hipError_t {
        event::wait(stream, event)
    }

    /// Calls `function(data)` after the work that is already queued on `stream`. On the CPU, that happens before this
    /// call returns. The function must not call HIP or rocSPARSE.
    fn hipLaunchHostFunc(stream: hipStream_t, function: hipHostFn_t, data: *mut c_void) -> hipError_t {
        stream::launch_host_function(stream, function, data)
    }

    /// Queues a host function, as `hipLaunchHostFunc` does, but cannot be captured in a graph.
    fn hipStreamAddCallback(
        stream: hipStream_t, callback: hipStreamCallback_t, data: *mut c_void, flags: c_uint,
    ) -> hipError_t {
        stream::add_callback(stream, callback, data, flags)
    }

    /// Creates an event.
    fn hipEventCreate(event: *mut hipEvent_t) -> hipError_t {
        give!(event = event::create(0))
    }

    /// Creates an event with the given flags. Events that are shared between processes are not supported.
    fn hipEventCreateWithFlags(event: *mut hipEvent_t, flags: c_uint) -> hipError_t {
        give!(event = event::create(flags))
    }

    /// Frees an event.
    fn hipEventDestroy(event: hipEvent_t) -> hipError_t {
        event::destroy(event)
    }

    /// Records an event, which completes when the work that is now queued on `stream` has finished.
    fn hipEventRecord(event: hipEvent_t, stream: hipStream_t) -> hipError_t {
        event::record(event, stream)
    }

    /// Returns `hipErrorNotReady` if an event has been recorded but has not yet completed.
    fn hipEventQuery(event: hipEvent_t) -> hipError_t {
        event::query(event)
    }

    /// Waits until a recorded event has completed.
    fn hipEventSynchronize(event: hipEvent_t) -> hipError_t {
        event::synchronize(event)
    }

    /// Gives the time between two completed events, in milliseconds.
    fn hipEventElapsedTime(ms: *mut f32, start: hipEvent_t, stop: hipEvent_t) -> hipError_t {
        give!(ms = event::elapsed(start, stop))
    }
);
