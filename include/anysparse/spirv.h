/* The fused multiply-add of SPIR-V, OpenCL and SYCL. It computes a * b + c for each element and rounds once, to nearest
 * with ties to even.
 *
 * In C++, __spirv_ocl_fma is overloaded for float, double and half, and __clc_fma is overloaded for bfloat16. A ushort
 * holds one bfloat16 value, and a uint holds two, with the first in the low bits. In both C and C++, each overload is
 * also available as anysparse_fma_TYPE, such as anysparse_fma_half4. Vectors of 3 elements need clang, and half needs a
 * compiler that has _Float16.
 *
 * The half and bfloat16 functions ignore the thread's floating-point mode. The float and double functions expect the
 * default mode. */
#ifndef ANYSPARSE_SPIRV_H
#define ANYSPARSE_SPIRV_H

#include <rocsparse/rocsparse.h>

#include "spirv-functions.h"

/* These functions are static, because the linker must not merge copies that were built for different instruction
 * sets. */
#define ANYSPARSE_INLINE static inline __attribute__((always_inline, unused))

#ifdef __clang__
#define ANYSPARSE_WIDTH(element, width) __attribute__((ext_vector_type(width)))
#else
#define ANYSPARSE_WIDTH(element, width) __attribute__((vector_size(width * sizeof(element))))
#endif

#define ANYSPARSE_DEFINE(function, type, format, lanes)                                                                \
    ANYSPARSE_INLINE type function(type a, type b, type c) {                                                           \
        anysparse_fma_lanes(rocsparse_datatype_##format##_r, lanes, &a, &b, &c, &a);                                   \
        return a;                                                                                                      \
    }

/* Each overload is either a symbol that the library exports or an inline function. The library exports them only on
 * x86-64. */
#ifndef __cplusplus
#define ANYSPARSE_IN_HEADER(overload, type, function)
#define ANYSPARSE_IN_LIBRARY(overload, type, function)
#else
#define ANYSPARSE_IN_HEADER(overload, type, function)                                                                  \
    extern "C++" {                                                                                                     \
    ANYSPARSE_INLINE type overload(type a, type b, type c) { return function(a, b, c); }                               \
    }
#ifdef __x86_64__
#define ANYSPARSE_IN_LIBRARY(overload, type, function) extern "C++" type overload(type a, type b, type c);
#else
#define ANYSPARSE_IN_LIBRARY ANYSPARSE_IN_HEADER
#endif
#endif

#define ANYSPARSE_SCALAR(function, type, format, lanes, overload)                                                      \
    ANYSPARSE_DEFINE(function, type, format, lanes)                                                                    \
    ANYSPARSE_IN_LIBRARY(overload, type, function)

#define ANYSPARSE_VECTOR(function, type, element, width, format, lanes, overload, where)                               \
    typedef element type ANYSPARSE_WIDTH(element, width);                                                              \
    ANYSPARSE_DEFINE(function, type, format, lanes)                                                                    \
    ANYSPARSE_IN_##where(overload, type, function)

/* The compiler warns that the way a wide vector is passed depends on the instruction set. That does not matter here,
 * because these functions are always inlined. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wpsabi"

ANYSPARSE_IN_LIBRARY(__spirv_ocl_fma, float, anysparse_fma_float)
ANYSPARSE_VECTOR(anysparse_fma_float2, anysparse_float2, float, 2, f32, 2, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_float4, anysparse_float4, float, 4, f32, 4, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_float8, anysparse_float8, float, 8, f32, 8, __spirv_ocl_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_float16, anysparse_float16, float, 16, f32, 16, __spirv_ocl_fma, HEADER)

ANYSPARSE_IN_LIBRARY(__spirv_ocl_fma, double, anysparse_fma_double)
ANYSPARSE_VECTOR(anysparse_fma_double2, anysparse_double2, double, 2, f64, 2, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_double4, anysparse_double4, double, 4, f64, 4, __spirv_ocl_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_double8, anysparse_double8, double, 8, f64, 8, __spirv_ocl_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_double16, anysparse_double16, double, 16, f64, 16, __spirv_ocl_fma, HEADER)

ANYSPARSE_SCALAR(anysparse_fma_ushort, uint16_t, bf16, 1, __clc_fma)
ANYSPARSE_VECTOR(anysparse_fma_ushort2, anysparse_ushort2, uint16_t, 2, bf16, 2, __clc_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_ushort4, anysparse_ushort4, uint16_t, 4, bf16, 4, __clc_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_ushort8, anysparse_ushort8, uint16_t, 8, bf16, 8, __clc_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_ushort16, anysparse_ushort16, uint16_t, 16, bf16, 16, __clc_fma, HEADER)

ANYSPARSE_SCALAR(anysparse_fma_uint, uint32_t, bf16, 2, __clc_fma)
ANYSPARSE_VECTOR(anysparse_fma_uint2, anysparse_uint2, uint32_t, 2, bf16, 4, __clc_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_uint4, anysparse_uint4, uint32_t, 4, bf16, 8, __clc_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_uint8, anysparse_uint8, uint32_t, 8, bf16, 16, __clc_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_uint16, anysparse_uint16, uint32_t, 16, bf16, 32, __clc_fma, HEADER)

#ifdef __clang__
ANYSPARSE_VECTOR(anysparse_fma_float3, anysparse_float3, float, 3, f32, 3, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_double3, anysparse_double3, double, 3, f64, 3, __spirv_ocl_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_ushort3, anysparse_ushort3, uint16_t, 3, bf16, 3, __clc_fma, HEADER)
ANYSPARSE_VECTOR(anysparse_fma_uint3, anysparse_uint3, uint32_t, 3, bf16, 6, __clc_fma, LIBRARY)
#endif

#ifdef __FLT16_MAX__
#if defined __aarch64__ && defined __cplusplus && !defined __clang__ && __GNUC__ < 13
/* On AArch64, g++ before version 13 has only Arm's own name for the type. */
typedef __fp16 anysparse_half;
#else
__extension__ typedef _Float16 anysparse_half;
#endif
ANYSPARSE_SCALAR(anysparse_fma_half, anysparse_half, f16, 1, __spirv_ocl_fma)
ANYSPARSE_VECTOR(anysparse_fma_half2, anysparse_half2, anysparse_half, 2, f16, 2, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_half4, anysparse_half4, anysparse_half, 4, f16, 4, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_half8, anysparse_half8, anysparse_half, 8, f16, 8, __spirv_ocl_fma, LIBRARY)
ANYSPARSE_VECTOR(anysparse_fma_half16, anysparse_half16, anysparse_half, 16, f16, 16, __spirv_ocl_fma, HEADER)
#ifdef __clang__
ANYSPARSE_VECTOR(anysparse_fma_half3, anysparse_half3, anysparse_half, 3, f16, 3, __spirv_ocl_fma, LIBRARY)
#endif
#endif

/* The overloads for __fp16, which is clang's other name for half and corresponds to OpenCL's type. */
#if defined __clang__ && defined __cplusplus && defined __FLT16_MAX__
#define ANYSPARSE_FP16(function, type, width, where)                                                                   \
    typedef __fp16 type ANYSPARSE_WIDTH(__fp16, width);                                                                \
    ANYSPARSE_DEFINE(function, type, f16, width)                                                                       \
    ANYSPARSE_IN_##where(__spirv_ocl_fma, type, function)
ANYSPARSE_FP16(anysparse_fma_fp16x2, anysparse_fp16x2, 2, LIBRARY)
ANYSPARSE_FP16(anysparse_fma_fp16x3, anysparse_fp16x3, 3, LIBRARY)
ANYSPARSE_FP16(anysparse_fma_fp16x4, anysparse_fp16x4, 4, LIBRARY)
ANYSPARSE_FP16(anysparse_fma_fp16x8, anysparse_fp16x8, 8, LIBRARY)
ANYSPARSE_FP16(anysparse_fma_fp16x16, anysparse_fp16x16, 16, HEADER)
#undef ANYSPARSE_FP16

/* A scalar __fp16 cannot be passed by value, so this overload takes references. Without it, the arguments would be
 * promoted to float, and the result would be rounded twice. */
extern "C++" {
ANYSPARSE_INLINE anysparse_half __spirv_ocl_fma(const __fp16& a, const __fp16& b, const __fp16& c) {
    return anysparse_fma_half(anysparse_half(a), anysparse_half(b), anysparse_half(c));
}
}
#endif

#pragma GCC diagnostic pop

#undef ANYSPARSE_INLINE
#undef ANYSPARSE_WIDTH
#undef ANYSPARSE_DEFINE
#undef ANYSPARSE_IN_HEADER
#undef ANYSPARSE_IN_LIBRARY
#undef ANYSPARSE_SCALAR
#undef ANYSPARSE_VECTOR

#endif
