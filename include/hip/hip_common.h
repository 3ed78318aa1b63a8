/* The macros that every HIP header brings. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_common.h>)
#pragma GCC system_header
#include_next <hip/hip_common.h>
#elif !defined(HIP_HIP_COMMON_H)
#define HIP_HIP_COMMON_H

#define HIP_PUBLIC_API __attribute__((visibility("default")))

/* Spelt as in CUDA's headers, so that those may follow. */
#ifndef __forceinline__
#define __forceinline__ __inline__ __attribute__((always_inline))
#endif

#endif
