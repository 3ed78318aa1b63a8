/* anysparse: HIP's calls for memory, streams, events and graphs, on any CPU or NVIDIA GPU. Link with -lamdhip64.
 *
 * The device is an NVIDIA GPU if there is a usable one, and otherwise the CPU. After a call fails,
 * anysparse_last_error() returns a message that names the argument at fault.
 *
 * A program that is built for HIP's NVIDIA platform uses another installation of HIP. In such a program, each public
 * header in this directory includes that installation's header instead of its own contents. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_runtime_api.h>)
#pragma GCC system_header
#include_next <hip/hip_runtime_api.h>
#elif !defined(HIP_HIP_RUNTIME_API_H)
#define HIP_HIP_RUNTIME_API_H

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

#include "hip-types.h"
#include "hip_common.h"
#include "hip_version.h"

#include "hip-functions.h"

#ifdef __cplusplus
/* These declarations add default arguments for C++. */
extern "C" {
hipError_t hipMallocManaged(void **, size_t, unsigned = hipMemAttachGlobal);
hipError_t hipHostMalloc(void **, size_t, unsigned = hipHostMallocDefault);
hipError_t hipMemPrefetchAsync(const void *, size_t, int, hipStream_t = nullptr);
hipError_t hipMemcpyAsync(void *, const void *, size_t, hipMemcpyKind, hipStream_t = nullptr);
hipError_t hipMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t, hipMemcpyKind, hipStream_t = nullptr);
hipError_t hipMemsetAsync(void *, int, size_t, hipStream_t = nullptr);
hipError_t hipMemset2DAsync(void *, size_t, int, size_t, size_t, hipStream_t = nullptr);
hipError_t hipMemsetD32Async(void *, int, size_t, hipStream_t = nullptr);
hipError_t hipStreamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0);
hipError_t hipEventRecord(hipEvent_t, hipStream_t = nullptr);
}

/* These templates let the allocation calls take a pointer of any type. */
extern "C++" {
template <class T> hipError_t hipMalloc(T **ptr, size_t size) {
    return hipMalloc((void **)ptr, size);
}
template <class T> hipError_t hipMallocPitch(T **ptr, size_t *pitch, size_t width, size_t height) {
    return hipMallocPitch((void **)ptr, pitch, width, height);
}
template <class T> hipError_t hipMallocAsync(T **ptr, size_t size, hipStream_t stream) {
    return hipMallocAsync((void **)ptr, size, stream);
}
template <class T> hipError_t hipMallocManaged(T **ptr, size_t size, unsigned flags = hipMemAttachGlobal) {
    return hipMallocManaged((void **)ptr, size, flags);
}
template <class T> hipError_t hipHostMalloc(T **ptr, size_t size, unsigned flags = hipHostMallocDefault) {
    return hipHostMalloc((void **)ptr, size, flags);
}
template <class T> hipError_t hipHostAlloc(T **ptr, size_t size, unsigned flags = hipHostAllocDefault) {
    return hipHostAlloc((void **)ptr, size, flags);
}
}
#endif

#endif
