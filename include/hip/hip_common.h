/* The macros that every HIP header defines. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_common.h>)
#pragma GCC system_header
#include_next <hip/hip_common.h>
#elif !defined(HIP_HIP_COMMON_H)
#define HIP_HIP_COMMON_H

#define HIP_PUBLIC_API __attribute__((visibility("default")))

/* This definition is spelt exactly as CUDA's is, so that CUDA's headers can be included after this one. */
#ifndef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif

#endif
