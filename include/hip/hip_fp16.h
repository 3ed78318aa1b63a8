/* HIP's half-precision type, with its conversions and arithmetic. In C, only the struct that holds the raw bits is
 * available. */
#if defined(__HIP_PLATFORM_NVIDIA__) && __has_include_next(<hip/hip_fp16.h>)
#pragma GCC system_header
#include_next <hip/hip_fp16.h>
#elif !defined(HIP_HIP_FP16_H)
#define HIP_HIP_FP16_H

#include "../anysparse/float16.h"
#include "hip_vector_types.h"

typedef struct __half_raw {
    unsigned short x;
} __half_raw;

#ifdef __cplusplus
extern "C++" {
struct __half : anysparse::float16<__half, 10> {
    using float16::float16;
    __half() = default;
    __half(double value) : float16(value, anysparse::rounding::nearest_even) {}
    __half(__half_raw raw) : __half(from_bits(raw.x)) {}
    operator __half_raw() const { return {data}; }
};

struct __half2 {
    __half x, y;
    __half2() = default;
    __half2(__half low, __half high) : x(low), y(high) {}
};

#ifndef HIP_NO_HALF
using half = __half;
using half2 = __half2;
#endif

inline float __half2float(__half value) { return value; }
inline __half __float2half(float value) { return double(value); }
inline __half __float2half_rn(float value) { return double(value); }
inline __half __float2half_rz(float value) { return {double(value), anysparse::rounding::toward_zero}; }
inline __half __float2half_rd(float value) { return {double(value), anysparse::rounding::down}; }
inline __half __float2half_ru(float value) { return {double(value), anysparse::rounding::up}; }
inline unsigned short __half_as_ushort(__half value) { return value.data; }
inline __half __ushort_as_half(unsigned short bits) { return __half::from_bits(bits); }

inline __half2 __floats2half2_rn(float low, float high) { return {__float2half(low), __float2half(high)}; }
inline __half2 __float2half2_rn(float both) { return __floats2half2_rn(both, both); }
inline float __low2float(__half2 pair) { return pair.x; }
inline float __high2float(__half2 pair) { return pair.y; }
inline float2 __half22float2(__half2 pair) { return make_float2(pair.x, pair.y); }
inline __half2 __float22half2_rn(float2 pair) { return __floats2half2_rn(pair.x, pair.y); }
inline __half2 __halves2half2(__half low, __half high) { return {low, high}; }
inline __half2 make_half2(__half low, __half high) { return {low, high}; }
inline __half2 __half2half2(__half both) { return {both, both}; }
inline __half __low2half(__half2 pair) { return pair.x; }
inline __half __high2half(__half2 pair) { return pair.y; }
inline __half __int2half_rn(int value) { return double(value); }

ANYSPARSE_FLOAT16_FUNCTIONS(__half)

#define ANYSPARSE_PAIRWISE(name, op)                                                                                   \
    inline __half2 operator op(__half2 a, __half2 b) { return {a.x op b.x, a.y op b.y}; }                              \
    inline __half2 &operator op##=(__half2 &a, __half2 b) { return a = a op b; }                                       \
    inline __half2 name(__half2 a, __half2 b) { return a op b; }
ANYSPARSE_PAIRWISE(__hadd2, +)
ANYSPARSE_PAIRWISE(__hsub2, -)
ANYSPARSE_PAIRWISE(__hmul2, *)
ANYSPARSE_PAIRWISE(__h2div, /)
#undef ANYSPARSE_PAIRWISE
inline __half2 __hfma2(__half2 a, __half2 b, __half2 c) { return {__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y)}; }
}
#endif

#endif
