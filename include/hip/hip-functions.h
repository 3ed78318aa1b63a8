/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef HIP_HIP_FUNCTIONS_H
#define HIP_HIP_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the error code of this thread's latest failed HIP call, and resets it to `hipSuccess`. In a program that
 * was built for ROCm 5 or 6, any call that succeeds also resets it. `anysparse_last_error` returns a message that
 * explains the latest failure.
 */
hipError_t hipGetLastError(void);

/**
 * Returns the same code as `hipGetLastError`, but does not reset it.
 */
hipError_t hipPeekAtLastError(void);

/**
 * Returns the name of an error code's enumerator, as a static string.
 */
const char *hipGetErrorName(hipError_t error);

/**
 * Returns a description of an error code, as a static string.
 */
const char *hipGetErrorString(hipError_t error);

/**
 * Copies `size` bytes on the null stream, and waits for the copy to finish. The call works out the direction from
 * the addresses, whichever direction `kind` names. This call, and every other copy or memset, returns
 * `hipErrorInvalidValue` if it would run past the end of an allocation.
 */
hipError_t hipMemcpy(void *dst, const void *src, size_t size, hipMemcpyKind kind);

/**
 * Queues a copy of `size` bytes on `stream`.
 */
hipError_t hipMemcpyAsync(void *dst, const void *src, size_t size, hipMemcpyKind kind, hipStream_t stream);

/**
 * Queues a copy on `stream`, and then waits as `hipStreamSynchronize` does. The call does not wait if the stream
 * is being captured.
 */
hipError_t hipMemcpyWithStream(void *dst, const void *src, size_t size, hipMemcpyKind kind, hipStream_t stream);

/**
 * Copies from the host to a device, as `hipMemcpy` does.
 */
hipError_t hipMemcpyHtoD(void *dst, const void *src, size_t size);

/**
 * Queues a copy from the host to a device, as `hipMemcpyAsync` does.
 */
hipError_t hipMemcpyHtoDAsync(void *dst, const void *src, size_t size, hipStream_t stream);

/**
 * Copies from a device to the host, as `hipMemcpy` does.
 */
hipError_t hipMemcpyDtoH(void *dst, void *src, size_t size);

/**
 * Queues a copy from a device to the host, as `hipMemcpyAsync` does.
 */
hipError_t hipMemcpyDtoHAsync(void *dst, void *src, size_t size, hipStream_t stream);

/**
 * Copies within a device or between two devices, as `hipMemcpy` does.
 */
hipError_t hipMemcpyDtoD(void *dst, void *src, size_t size);

/**
 * Queues a copy within a device or between two devices, as `hipMemcpyAsync` does.
 */
hipError_t hipMemcpyDtoDAsync(void *dst, void *src, size_t size, hipStream_t stream);

/**
 * Copies `height` rows of `width` bytes on the null stream, and waits for the copy to finish.
 */
hipError_t hipMemcpy2D(void *dst,
                       size_t dpitch,
                       const void *src,
                       size_t spitch,
                       size_t width,
                       size_t height,
                       hipMemcpyKind kind);

/**
 * Queues a copy of `height` rows of `width` bytes.
 */
hipError_t hipMemcpy2DAsync(void *dst,
                            size_t dpitch,
                            const void *src,
                            size_t spitch,
                            size_t width,
                            size_t height,
                            hipMemcpyKind kind,
                            hipStream_t stream);

/**
 * Sets `size` bytes to the low byte of `value` on the null stream, and waits for that to finish.
 */
hipError_t hipMemset(void *dst, int value, size_t size);

/**
 * Queues work on `stream` that sets `size` bytes to the low byte of `value`.
 */
hipError_t hipMemsetAsync(void *dst, int value, size_t size, hipStream_t stream);

/**
 * Sets `height` rows of `width` bytes to the low byte of `value` on the null stream, and waits for that to finish.
 */
hipError_t hipMemset2D(void *dst, size_t pitch, int value, size_t width, size_t height);

/**
 * Queues work on `stream` that sets `height` rows of `width` bytes to the low byte of `value`.
 */
hipError_t hipMemset2DAsync(void *dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream);

/**
 * Sets `count` 32-bit words to `value` on the null stream, and waits for that to finish.
 */
hipError_t hipMemsetD32(void *dst, int value, size_t count);

/**
 * Queues work on `stream` that sets `count` 32-bit words to `value`.
 */
hipError_t hipMemsetD32Async(void *dst, int value, size_t count, hipStream_t stream);

/**
 * Starts the runtime, which chooses between an NVIDIA GPU and the CPU. This call is optional, because the first
 * call that needs a device makes the same choice.
 */
hipError_t hipInit(unsigned int _flags);

/**
 * Gives the version of HIP whose interface anysparse provides, encoded as 10000000 * major + 100000 * minor.
 */
hipError_t hipRuntimeGetVersion(int *version);

/**
 * Gives the same version as `hipRuntimeGetVersion`.
 */
hipError_t hipDriverGetVersion(int *version);

/**
 * Gives the number of NVIDIA GPUs that anysparse can use, or 1 if it is running on the CPU.
 */
hipError_t hipGetDeviceCount(int *count);

/**
 * Gives the number of this thread's current device. Every thread starts with device 0.
 */
hipError_t hipGetDevice(int *device);

/**
 * Sets this thread's current device, on which its later allocations, streams and events are created.
 */
hipError_t hipSetDevice(int device);

/**
 * Accepts the flags, which are hints about how to wait for the device, and ignores them.
 */
hipError_t hipSetDeviceFlags(unsigned int _flags);

/**
 * Gives the handle of a device, which is the same as its number.
 */
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal);

/**
 * Gives a device's properties. The field `name` names the real hardware, but `gcnArchName` is always "gfx900" and
 * `warpSize` is always 64. Call this function by its usual name, `hipGetDeviceProperties`.
 */
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *prop, int device);

/**
 * Gives one field of the device's properties.
 */
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device);

/**
 * Writes as much of the device's name as fits in `len` bytes, including a terminating NUL.
 */
hipError_t hipDeviceGetName(char *name, int len, hipDevice_t device);

/**
 * Gives the size of the device's memory.
 */
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device);

/**
 * Gives the free and the total memory of this thread's current device, in bytes. Either pointer may be null.
 */
hipError_t hipMemGetInfo(size_t *free, size_t *total);

/**
 * Gives one of the device's limits. `hipLimitMallocHeapSize` is the size of all the device's memory, and
 * `hipLimitStackSize` is 1024 bytes.
 */
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit);

/**
 * Waits for all work on this thread's current device. If any of that work skipped an index that was out of range,
 * the call returns `hipErrorInvalidValue`. It reports each such error only once.
 */
hipError_t hipDeviceSynchronize(void);

/**
 * Frees all the memory, streams, events and graphs of this thread's current device.
 */
hipError_t hipDeviceReset(void);

/**
 * Starts capturing a stream. Until the capture ends, work that is given to the stream is recorded instead of run.
 */
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);

/**
 * Ends the capture that began on this stream, and gives a graph of the recorded work.
 */
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);

/**
 * Says whether a stream is being captured.
 */
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);

/**
 * Says whether a stream is being captured, as `hipStreamIsCapturing` does. If `id` is not null, it receives a
 * number that identifies the capture uniquely.
 */
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id);

/**
 * Creates an executable graph, which stays valid after `graph` is destroyed. The last three arguments are not
 * used.
 */
hipError_t hipGraphInstantiate(hipGraphExec_t *graphExec,
                               hipGraph_t graph,
                               hipGraphNode_t *_error_node,
                               char *_log,
                               size_t _log_size);

/**
 * Creates an executable graph, as `hipGraphInstantiate` does.
 */
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *graphExec, hipGraph_t graph, unsigned long long flags);

/**
 * Queues a graph's work on `stream`. The work reads what its arrays hold when it runs, not what they held during
 * the capture.
 */
hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream);

/**
 * Frees a graph.
 */
hipError_t hipGraphDestroy(hipGraph_t graph);

/**
 * Frees an executable graph. Launches of it that are already queued still run.
 */
hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec);

/**
 * Allocates device memory that is aligned to 256 bytes. If the call fails or `size` is 0, it sets `*ptr` to null.
 */
hipError_t hipMalloc(void **ptr, size_t size);

/**
 * Allocates `height` rows of `width` bytes, with each row aligned. `pitch` receives the distance in bytes from the
 * start of one row to the start of the next.
 */
hipError_t hipMallocPitch(void **ptr, size_t *pitch, size_t width, size_t height);

/**
 * Allocates device memory for use by work that is queued on `stream` after this call. The call can be captured in
 * a graph.
 */
hipError_t hipMallocAsync(void **ptr, size_t size, hipStream_t stream);

/**
 * Allocates memory that both the host and the device can use. `flags` is `hipMemAttachGlobal` or
 * `hipMemAttachHost`.
 */
hipError_t hipMallocManaged(void **ptr, size_t size, unsigned int flags);

/**
 * Allocates pinned host memory, which every device can access.
 */
hipError_t hipHostMalloc(void **ptr, size_t size, unsigned int flags);

/**
 * Another name for `hipHostMalloc`.
 */
hipError_t hipHostAlloc(void **ptr, size_t size, unsigned int flags);

/**
 * Allocates pinned host memory, as `hipHostMalloc` does with no flags.
 */
hipError_t hipMallocHost(void **ptr, size_t size);

/**
 * Waits for the device that owns an allocation, and then frees the allocation. `ptr` may be null. For any other
 * address that is not the start of a live allocation, the call returns `hipErrorInvalidValue`.
 */
hipError_t hipFree(void *ptr);

/**
 * Frees memory after the work that is already queued on `stream` has finished.
 */
hipError_t hipFreeAsync(void *ptr, hipStream_t stream);

/**
 * Another name for `hipFree`.
 */
hipError_t hipHostFree(void *ptr);

/**
 * Another name for `hipFree`.
 */
hipError_t hipFreeHost(void *ptr);

/**
 * Pins host memory that the program allocated itself. The registered ranges may overlap.
 */
hipError_t hipHostRegister(void *ptr, size_t size, unsigned int flags);

/**
 * Undoes `hipHostRegister`.
 */
hipError_t hipHostUnregister(void *ptr);

/**
 * Gives the address that the device uses for memory that HIP allocated or pinned.
 */
hipError_t hipHostGetDevicePointer(void **device_ptr, void *ptr, unsigned int _flags);

/**
 * Gives the flags that memory was pinned with.
 */
hipError_t hipHostGetFlags(unsigned int *flags, void *ptr);

/**
 * Says what kind of memory an address is in. For ordinary host memory, the type is `hipMemoryTypeUnregistered`.
 */
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *ptr);

/**
 * Gives the start and the size of the allocation that an address is in.
 */
hipError_t hipMemGetAddressRange(void **base, size_t *size, void *ptr);

/**
 * Accepts the hint, but does not prefetch anything. Managed memory moves when it is used.
 */
hipError_t hipMemPrefetchAsync(const void *ptr, size_t _size, int device, hipStream_t stream);

/**
 * Creates a stream. On an NVIDIA GPU, the stream is a `cudaStream_t`. On the CPU, the stream runs each piece of
 * work as soon as it is submitted.
 */
hipError_t hipStreamCreate(hipStream_t *stream);

/**
 * Creates a stream. With `hipStreamNonBlocking`, the new stream and the null stream do not wait for each other.
 */
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned int flags);

/**
 * Creates a stream, and ignores the requested priority. All streams have the same priority.
 */
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned int flags, int _priority);

/**
 * Gives 0 as both the least and the greatest priority. Either pointer may be null.
 */
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);

/**
 * Frees a stream. Work that is already queued on it still runs.
 */
hipError_t hipStreamDestroy(hipStream_t stream);

/**
 * Gives the flags that a stream was made with.
 */
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int *flags);

/**
 * Waits for a stream's work to finish. If any of that work skipped an index that was out of range, the call
 * returns `hipErrorInvalidValue`. It reports each such error only once.
 */
hipError_t hipStreamSynchronize(hipStream_t stream);

/**
 * Returns `hipErrorNotReady` if a stream has unfinished work.
 */
hipError_t hipStreamQuery(hipStream_t stream);

/**
 * Makes a stream's later work wait for an event. If the event was recorded during a capture, the stream joins that
 * capture.
 */
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int _flags);

/**
 * Calls `function(data)` after the work that is already queued on `stream`. On the CPU, that happens before this
 * call returns. The function must not call HIP or rocSPARSE.
 */
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data);

/**
 * Queues a host function, as `hipLaunchHostFunc` does, but cannot be captured in a graph.
 */
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data, unsigned int flags);

/**
 * Creates an event.
 */
hipError_t hipEventCreate(hipEvent_t *event);

/**
 * Creates an event with the given flags. Events that are shared between processes are not supported.
 */
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned int flags);

/**
 * Frees an event.
 */
hipError_t hipEventDestroy(hipEvent_t event);

/**
 * Records an event, which completes when the work that is now queued on `stream` has finished.
 */
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream);

/**
 * Returns `hipErrorNotReady` if an event has been recorded but has not yet completed.
 */
hipError_t hipEventQuery(hipEvent_t event);

/**
 * Waits until a recorded event has completed.
 */
hipError_t hipEventSynchronize(hipEvent_t event);

/**
 * Gives the time between two completed events, in milliseconds.
 */
hipError_t hipEventElapsedTime(float *ms, hipEvent_t start, hipEvent_t stop);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HIP_HIP_FUNCTIONS_H */
