/* Generated from src/ by `make headers`. The library's public headers include it. */

#ifndef HIP_HIP_FUNCTIONS_H
#define HIP_HIP_FUNCTIONS_H

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The code of this thread's latest HIP call that failed, which is then forgotten. For a program of ROCm 5 or 6, a
 * call that succeeds clears it too. `anysparse_last_error` explains the latest failure.
 */
hipError_t hipGetLastError(void);

/**
 * As `hipGetLastError`, but the code is kept.
 */
hipError_t hipPeekAtLastError(void);

/**
 * The enumerator's name, as a static string.
 */
const char *hipGetErrorName(hipError_t error);

/**
 * What the code means, as a static string.
 */
const char *hipGetErrorString(hipError_t error);

/**
 * Copies on the null stream, and waits. The addresses decide the direction, whatever `kind` says. Any copy or fill
 * that would run past the end of an allocation gives `hipErrorInvalidValue`.
 */
hipError_t hipMemcpy(void *dst, const void *src, size_t size, hipMemcpyKind kind);

/**
 * Queues a copy.
 */
hipError_t hipMemcpyAsync(void *dst, const void *src, size_t size, hipMemcpyKind kind, hipStream_t stream);

/**
 * Queues a copy, and then does as `hipStreamSynchronize`, unless the stream is being captured.
 */
hipError_t hipMemcpyWithStream(void *dst, const void *src, size_t size, hipMemcpyKind kind, hipStream_t stream);

/**
 * `hipMemcpy` from the host to a device.
 */
hipError_t hipMemcpyHtoD(void *dst, const void *src, size_t size);

/**
 * `hipMemcpyAsync` from the host to a device.
 */
hipError_t hipMemcpyHtoDAsync(void *dst, const void *src, size_t size, hipStream_t stream);

/**
 * `hipMemcpy` from a device to the host.
 */
hipError_t hipMemcpyDtoH(void *dst, void *src, size_t size);

/**
 * `hipMemcpyAsync` from a device to the host.
 */
hipError_t hipMemcpyDtoHAsync(void *dst, void *src, size_t size, hipStream_t stream);

/**
 * `hipMemcpy` within or between devices.
 */
hipError_t hipMemcpyDtoD(void *dst, void *src, size_t size);

/**
 * `hipMemcpyAsync` within or between devices.
 */
hipError_t hipMemcpyDtoDAsync(void *dst, void *src, size_t size, hipStream_t stream);

/**
 * Copies `height` rows of `width` bytes on the null stream, and waits.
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
 * Sets each byte to the low byte of `value` on the null stream, and waits.
 */
hipError_t hipMemset(void *dst, int value, size_t size);

/**
 * Queues a fill.
 */
hipError_t hipMemsetAsync(void *dst, int value, size_t size, hipStream_t stream);

/**
 * Fills `height` rows of `width` bytes on the null stream, and waits.
 */
hipError_t hipMemset2D(void *dst, size_t pitch, int value, size_t width, size_t height);

/**
 * Queues a fill of `height` rows of `width` bytes.
 */
hipError_t hipMemset2DAsync(void *dst, size_t pitch, int value, size_t width, size_t height, hipStream_t stream);

/**
 * Sets `count` 32-bit words to `value` on the null stream, and waits.
 */
hipError_t hipMemsetD32(void *dst, int value, size_t count);

/**
 * Queues a fill of `count` 32-bit words.
 */
hipError_t hipMemsetD32Async(void *dst, int value, size_t count, hipStream_t stream);

/**
 * Chooses between CUDA and the CPU, which the first call of any other kind does too.
 */
hipError_t hipInit(unsigned int _flags);

/**
 * Gives the version of HIP whose interface this is, as 10000000 * major + 100000 * minor.
 */
hipError_t hipRuntimeGetVersion(int *version);

/**
 * The same as `hipRuntimeGetVersion`.
 */
hipError_t hipDriverGetVersion(int *version);

/**
 * Gives the number of NVIDIA GPUs in use, or 1 for the CPU.
 */
hipError_t hipGetDeviceCount(int *count);

/**
 * Gives this thread's device, which is 0 at first.
 */
hipError_t hipGetDevice(int *device);

/**
 * Chooses the device of this thread's later allocations, streams and events.
 */
hipError_t hipSetDevice(int device);

/**
 * Accepts hints about how to wait, and ignores them.
 */
hipError_t hipSetDeviceFlags(unsigned int _flags);

/**
 * A device's handle is its number.
 */
hipError_t hipDeviceGet(hipDevice_t *device, int ordinal);

/**
 * `name` is the real hardware's. `gcnArchName` is always "gfx900" and `warpSize` 64. Call it by its usual name,
 * `hipGetDeviceProperties`.
 */
hipError_t hipGetDevicePropertiesR0600(hipDeviceProp_t *prop, int device);

/**
 * Gives one field of the device's properties.
 */
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device);

/**
 * Writes as much of the device's name as fits in `len` bytes, with a NUL.
 */
hipError_t hipDeviceGetName(char *name, int len, hipDevice_t device);

/**
 * Gives the size of the device's memory.
 */
hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device);

/**
 * Gives the free and the total bytes of this thread's device. Either pointer may be null.
 */
hipError_t hipMemGetInfo(size_t *free, size_t *total);

/**
 * `hipLimitMallocHeapSize` is all of the device's memory, and `hipLimitStackSize` is 1024 bytes.
 */
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit);

/**
 * Waits for all work on this thread's device. Gives `hipErrorInvalidValue`, once, if some skipped a bad index.
 */
hipError_t hipDeviceSynchronize(void);

/**
 * Frees all memory, streams, events and graphs of this thread's device.
 */
hipError_t hipDeviceReset(void);

/**
 * From now on the stream's work is recorded, and does not run.
 */
hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);

/**
 * Ends the capture that began on this stream, and gives what it recorded.
 */
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t *graph);

/**
 * Says whether a stream is being captured.
 */
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status);

/**
 * As `hipStreamIsCapturing`. Unless `id` is null, it gets a number that no other capture has.
 */
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id);

/**
 * Makes a graph ready to launch. The result outlives the graph. The last three arguments are not used.
 */
hipError_t hipGraphInstantiate(hipGraphExec_t *graphExec,
                               hipGraph_t graph,
                               hipGraphNode_t *_error_node,
                               char *_log,
                               size_t _log_size);

/**
 * As `hipGraphInstantiate`.
 */
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *graphExec, hipGraph_t graph, unsigned long long flags);

/**
 * Queues the recorded work, which runs on its arrays as they then are.
 */
hipError_t hipGraphLaunch(hipGraphExec_t graphExec, hipStream_t stream);

/**
 * Frees a graph.
 */
hipError_t hipGraphDestroy(hipGraph_t graph);

/**
 * Frees a graph that was ready to launch. Launches that are queued still run.
 */
hipError_t hipGraphExecDestroy(hipGraphExec_t graphExec);

/**
 * Allocates device memory, aligned to 256 bytes. A failure or a size of 0 gives a null pointer.
 */
hipError_t hipMalloc(void **ptr, size_t size);

/**
 * Allocates `height` rows of `width` bytes, each aligned, and gives the bytes from one row to the next.
 */
hipError_t hipMallocPitch(void **ptr, size_t *pitch, size_t width, size_t height);

/**
 * Allocates device memory for the work that `stream` gets from now on. It can be captured.
 */
hipError_t hipMallocAsync(void **ptr, size_t size, hipStream_t stream);

/**
 * Allocates memory that both the host and the device can use. `flags` is `hipMemAttachGlobal` or `..Host`.
 */
hipError_t hipMallocManaged(void **ptr, size_t size, unsigned int flags);

/**
 * Allocates pinned host memory, which every device can reach.
 */
hipError_t hipHostMalloc(void **ptr, size_t size, unsigned int flags);

/**
 * Another name for `hipHostMalloc`.
 */
hipError_t hipHostAlloc(void **ptr, size_t size, unsigned int flags);

/**
 * `hipHostMalloc` without flags.
 */
hipError_t hipMallocHost(void **ptr, size_t size);

/**
 * Waits for the block's device and frees. Null is allowed. Any other address that does not start a live allocation
 * gives `hipErrorInvalidValue`.
 */
hipError_t hipFree(void *ptr);

/**
 * Frees memory once the earlier work of `stream` is done.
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
 * Pins memory of the program's own. Ranges may overlap.
 */
hipError_t hipHostRegister(void *ptr, size_t size, unsigned int flags);

/**
 * Undoes `hipHostRegister`.
 */
hipError_t hipHostUnregister(void *ptr);

/**
 * Gives the address at which the device sees memory that HIP allocated or pinned.
 */
hipError_t hipHostGetDevicePointer(void **device_ptr, void *ptr, unsigned int _flags);

/**
 * Gives the flags that memory was pinned with.
 */
hipError_t hipHostGetFlags(unsigned int *flags, void *ptr);

/**
 * Says what kind of memory an address is in. Ordinary host memory is `hipMemoryTypeUnregistered`.
 */
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *ptr);

/**
 * Gives the start and the size of the allocation that an address is in.
 */
hipError_t hipMemGetAddressRange(void **base, size_t *size, void *ptr);

/**
 * Accepts the hint and leaves managed memory to move when it is used.
 */
hipError_t hipMemPrefetchAsync(const void *ptr, size_t _size, int device, hipStream_t stream);

/**
 * Makes a stream. On an NVIDIA GPU it is a `cudaStream_t`. On the CPU its work runs as it is submitted.
 */
hipError_t hipStreamCreate(hipStream_t *stream);

/**
 * With `hipStreamNonBlocking`, the stream and the null stream do not wait for each other.
 */
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned int flags);

/**
 * There is one priority, to which any other is rounded.
 */
hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned int flags, int _priority);

/**
 * Gives 0 for both. Either pointer may be null.
 */
hipError_t hipDeviceGetStreamPriorityRange(int *least, int *greatest);

/**
 * Frees a stream. Its work still runs.
 */
hipError_t hipStreamDestroy(hipStream_t stream);

/**
 * Gives the flags that a stream was made with.
 */
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned int *flags);

/**
 * Waits for a stream's work. Gives `hipErrorInvalidValue`, once, if some of it skipped a bad index.
 */
hipError_t hipStreamSynchronize(hipStream_t stream);

/**
 * Gives `hipErrorNotReady` while a stream has work.
 */
hipError_t hipStreamQuery(hipStream_t stream);

/**
 * Has a stream's later work wait for an event. An event from a capture draws the stream into that capture.
 */
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned int _flags);

/**
 * Calls `function(data)` in its turn on the stream: on the CPU, before returning. It must not call HIP or rocSPARSE.
 */
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data);

/**
 * As `hipLaunchHostFunc`, but it cannot be captured.
 */
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data, unsigned int flags);

/**
 * Makes an event.
 */
hipError_t hipEventCreate(hipEvent_t *event);

/**
 * Makes an event. It cannot be shared between processes.
 */
hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned int flags);

/**
 * Frees an event.
 */
hipError_t hipEventDestroy(hipEvent_t event);

/**
 * Has an event happen when the work that is now on a stream is done.
 */
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream);

/**
 * Gives `hipErrorNotReady` until a recorded event has happened.
 */
hipError_t hipEventQuery(hipEvent_t event);

/**
 * Waits until a recorded event has happened.
 */
hipError_t hipEventSynchronize(hipEvent_t event);

/**
 * Gives the milliseconds between two events that have happened.
 */
hipError_t hipEventElapsedTime(float *ms, hipEvent_t start, hipEvent_t stop);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HIP_HIP_FUNCTIONS_H */
