//! Graphs, made by capturing streams.
//!
//! Declared in `hip/hip-functions.h`.

use super::prelude::*;

/// # Safety
/// Each pointer is null or can be written.
unsafe fn capture_info(stream: hipStream_t, status: *mut hipStreamCaptureStatus, id: *mut c_ulonglong) -> Outcome {
    let mut unwanted = 0;
    let id = if id.is_null() { &raw mut unwanted } else { id };
    // SAFETY: the caller's promise.
    unsafe { give!((status, id) = graph::capture_info(stream)) }
}

hip_export!(
    /// Starts capturing a stream. Until the capture ends, work that is given to the stream is recorded instead of run.
    fn hipStreamBeginCapture(stream: hipStream_t, mode: hipStreamCaptureMode) -> hipError_t {
        graph::begin_capture(stream, mode)
    }

    /// Ends the capture that began on this stream, and gives a graph of the recorded work.
    fn hipStreamEndCapture(stream: hipStream_t, graph: *mut hipGraph_t) -> hipError_t {
        give!(graph = graph::end_capture(stream))
    }

    /// Says whether a stream is being captured.
    fn hipStreamIsCapturing(stream: hipStream_t, status: *mut hipStreamCaptureStatus) -> hipError_t {
        give!(status = graph::capture_info(stream).map(|info| info.0))
    }

    /// Says whether a stream is being captured, as `hipStreamIsCapturing` does. If `id` is not null, it receives a
    /// number that identifies the capture uniquely.
    fn hipStreamGetCaptureInfo(
        stream: hipStream_t, status: *mut hipStreamCaptureStatus, id: *mut c_ulonglong,
    ) -> hipError_t {
        capture_info(stream, status, id)
    }

    /// Creates an executable graph, which stays valid after `graph` is destroyed. The last three arguments are not
    /// used.
    fn hipGraphInstantiate(
        graphExec: *mut hipGraphExec_t, graph: hipGraph_t, _error_node: *mut hipGraphNode_t, _log: *mut c_char,
        _log_size: usize,
    ) -> hipError_t {
        give!(graphExec = graph::instantiate(graph, 0))
    }

    /// Creates an executable graph, as `hipGraphInstantiate` does.
    fn hipGraphInstantiateWithFlags(
        graphExec: *mut hipGraphExec_t, graph: hipGraph_t, flags: c_ulonglong,
    ) -> hipError_t {
        give!(graphExec = graph::instantiate(graph, flags))
    }

    /// Queues a graph's work on `stream`. The work reads what its arrays hold when it runs, not what they held during
    /// the capture.
    fn hipGraphLaunch(graphExec: hipGraphExec_t, stream: hipStream_t) -> hipError_t {
        graph::launch(graphExec, stream)
    }

    /// Frees a graph.
    fn hipGraphDestroy(graph: hipGraph_t) -> hipError_t {
        graph::destroy(graph)
    }

    /// Frees an executable graph. Launches of it that are already queued still run.
    fn hipGraphExecDestroy(graphExec: hipGraphExec_t) -> hipError_t {
        graph::destroy_executable(graphExec)
    }
);
