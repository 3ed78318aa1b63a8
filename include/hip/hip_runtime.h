/* Declares HIP's runtime calls. When it is compiled by anysparse's hipcc, this header also provides the kernel
 * language. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_runtime.h>)
#pragma GCC system_header
#include_next <hip/hip_runtime.h>
#elif !defined(HIP_HIP_RUNTIME_H)
#define HIP_HIP_RUNTIME_H

/* AMD's header includes these, and programs rely on that. */
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
extern "C++" {
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <tuple>
#include <utility>
}
#endif

#include "hip_runtime_api.h"
#include "library_types.h"

#ifdef __ANYSPARSE_HIPCC__
extern "C++" {
#include "../anysparse/kernel/language.h"
}
#endif

/* These definitions let a plain compiler build a function that is marked for both the host and the device. */
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif

#endif
