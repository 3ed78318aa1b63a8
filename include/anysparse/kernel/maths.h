/* The maths functions that device code has in addition to <math.h>. The fast intrinsics, such as __expf, are as
 * accurate as the C library's functions. */
#ifndef ANYSPARSE_KERNEL_MATHS_H
#define ANYSPARSE_KERNEL_MATHS_H

#include <limits.h>
#include <math.h>
#include <time.h>

#include "launch.h"

namespace anysparse {
namespace kernel {

/* The bytes of `value`, with zeros after them if `To` is longer. */
template <class To, class From> ANYSPARSE_INLINE To same_bytes(From value) {
    To result = To();
    __builtin_memcpy(&result, &value, sizeof value);
    return result;
}

/* As on a GPU, a conversion saturates, and NaN gives 0. */
template <class To> To saturated(double whole, To lowest, To highest) {
    return whole != whole ? 0 : whole <= double(lowest) ? lowest : whole >= double(highest) ? highest : To(whole);
}

template <class A, class B>
using Mixed =
    typename std::enable_if<std::is_arithmetic<A>::value && std::is_arithmetic<B>::value && !std::is_same<A, B>::value,
                            decltype(A() + B())>::type;

} // namespace kernel
} // namespace anysparse

#define ANYSPARSE_MIN_MAX(T)                                                                                           \
    __host__ __device__ inline T min(T a, T b) { return b < a || a != a ? b : a; }                                     \
    __host__ __device__ inline T max(T a, T b) { return a < b || a != a ? b : a; }
ANYSPARSE_MIN_MAX(int)
ANYSPARSE_MIN_MAX(unsigned)
ANYSPARSE_MIN_MAX(long)
ANYSPARSE_MIN_MAX(unsigned long)
ANYSPARSE_MIN_MAX(long long)
ANYSPARSE_MIN_MAX(unsigned long long)
ANYSPARSE_MIN_MAX(float)
ANYSPARSE_MIN_MAX(double)
#undef ANYSPARSE_MIN_MAX
template <class A, class B, class T = anysparse::kernel::Mixed<A, B>> __host__ __device__ T min(A a, B b) {
    return min(T(a), T(b));
}
template <class A, class B, class T = anysparse::kernel::Mixed<A, B>> __host__ __device__ T max(A a, B b) {
    return max(T(a), T(b));
}

/* Bits and integers. */
__device__ inline unsigned __popc(unsigned x) { return unsigned(__builtin_popcount(x)); }
__device__ inline unsigned __popcll(unsigned long long x) { return unsigned(__builtin_popcountll(x)); }
__device__ inline int __clz(int x) { return x ? __builtin_clz(unsigned(x)) : 32; }
__device__ inline int __clzll(long long x) { return x ? __builtin_clzll((unsigned long long)x) : 64; }
__device__ inline unsigned __ffs(unsigned x) { return unsigned(__builtin_ffs(int(x))); }
__device__ inline unsigned __ffsll(unsigned long long x) { return unsigned(__builtin_ffsll((long long)x)); }
__device__ inline unsigned long long __brevll(unsigned long long x) {
    x = (x & 0x5555555555555555) << 1 | (x >> 1 & 0x5555555555555555);
    x = (x & 0x3333333333333333) << 2 | (x >> 2 & 0x3333333333333333);
    return __builtin_bswap64((x & 0x0F0F0F0F0F0F0F0F) << 4 | (x >> 4 & 0x0F0F0F0F0F0F0F0F));
}
__device__ inline unsigned __brev(unsigned x) { return unsigned(__brevll(x) >> 32); }
__device__ inline unsigned __umul24(unsigned a, unsigned b) { return (a & 0xFFFFFF) * (b & 0xFFFFFF); }
__device__ inline int __mul24(int a, int b) {
    return int(unsigned(int(unsigned(a) << 8) >> 8) * unsigned(int(unsigned(b) << 8) >> 8));
}
__device__ inline int __mulhi(int a, int b) { return int((long long)a * b >> 32); }
__device__ inline unsigned __umulhi(unsigned a, unsigned b) { return unsigned((unsigned long long)a * b >> 32); }
__device__ inline long long __mul64hi(long long a, long long b) { return (long long)((__int128)a * b >> 64); }
__device__ inline unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
    return (unsigned long long)((unsigned __int128)a * b >> 64);
}

__device__ inline int __float_as_int(float x) { return anysparse::kernel::same_bytes<int>(x); }
__device__ inline unsigned __float_as_uint(float x) { return anysparse::kernel::same_bytes<unsigned>(x); }
__device__ inline float __int_as_float(int x) { return anysparse::kernel::same_bytes<float>(x); }
__device__ inline float __uint_as_float(unsigned x) { return anysparse::kernel::same_bytes<float>(x); }
__device__ inline long long __double_as_longlong(double x) { return anysparse::kernel::same_bytes<long long>(x); }
__device__ inline double __longlong_as_double(long long x) { return anysparse::kernel::same_bytes<double>(x); }
__device__ inline int __double2loint(double x) { return int(__double_as_longlong(x)); }
__device__ inline int __double2hiint(double x) { return int(__double_as_longlong(x) >> 32); }
__device__ inline double __hiloint2double(int high, int low) {
    return __longlong_as_double((long long)((unsigned long long)high << 32 | unsigned(low)));
}

/* Conversions to integers, to nearest, toward zero, down and up. */
#define ANYSPARSE_ROUNDED(name, From, To, lowest, highest, round)                                                      \
    __device__ inline To name(From x) {                                                                                \
        return anysparse::kernel::saturated<To>(__builtin_##round(x), lowest, highest);                                \
    }
#define ANYSPARSE_CONVERSIONS(From, to, To, lowest, highest)                                                           \
    ANYSPARSE_ROUNDED(__##From##2##to##_rn, From, To, lowest, highest, rint)                                           \
    ANYSPARSE_ROUNDED(__##From##2##to##_rz, From, To, lowest, highest, trunc)                                          \
    ANYSPARSE_ROUNDED(__##From##2##to##_rd, From, To, lowest, highest, floor)                                          \
    ANYSPARSE_ROUNDED(__##From##2##to##_ru, From, To, lowest, highest, ceil)                                           \
    __device__ inline From __##to##2##From##_rn(To x) { return From(x); }

/* The remaining functions, for the floating-point type `T`. `f` is the suffix of a function's name, and `p` is the
 * letter that gives an intrinsic's precision. */
#define ANYSPARSE_IN_PRECISION(T, f, p)                                                                                \
    ANYSPARSE_CONVERSIONS(T, int, int, INT_MIN, INT_MAX)                                                               \
    ANYSPARSE_CONVERSIONS(T, uint, unsigned, 0, UINT_MAX)                                                              \
    ANYSPARSE_CONVERSIONS(T, ll, long long, LLONG_MIN, LLONG_MAX)                                                      \
    ANYSPARSE_CONVERSIONS(T, ull, unsigned long long, 0, ULLONG_MAX)                                                   \
    /* The compiler may not fuse these with their neighbours, and cannot fuse two fused multiply-adds. */              \
    __device__ inline T __##p##add_rn(T a, T b) { return __builtin_fma##f(a, 1, b); }                                  \
    __device__ inline T __##p##sub_rn(T a, T b) { return __builtin_fma##f(a, 1, -b); }                                 \
    __device__ inline T __##p##mul_rn(T a, T b) { return __builtin_fma##f(a, b, -T(0)); }                              \
    __device__ inline T __##p##div_rn(T a, T b) { return a / b; }                                                      \
    __device__ inline T __##p##rcp_rn(T x) { return 1 / x; }                                                           \
    __device__ inline T __##p##sqrt_rn(T x) { return __builtin_sqrt##f(x); }                                           \
    __device__ inline T __fma##f##_rn(T a, T b, T c) { return __builtin_fma##f(a, b, c); }                             \
    __device__ inline T anysparse_rsqrt##f(T x) { return 1 / __builtin_sqrt##f(x); }                                   \
    __device__ inline T anysparse_sinpi##f(T x) { return T(anysparse::kernel::sine_of_half_turns(x)); }                \
    __device__ inline T anysparse_cospi##f(T x) {                                                                      \
        return T(anysparse::kernel::sine_of_half_turns(0.5 - __builtin_fabs(__builtin_remainder(x, 2))));              \
    }                                                                                                                  \
    __device__ inline T rcbrt##f(T x) { return 1 / __builtin_cbrt##f(x); }                                             \
    __device__ inline T rhypot##f(T a, T b) { return 1 / __builtin_hypot##f(a, b); }                                   \
    __device__ inline T norm3d##f(T a, T b, T c) { return __builtin_hypot##f(__builtin_hypot##f(a, b), c); }           \
    __device__ inline T rnorm3d##f(T a, T b, T c) { return 1 / norm3d##f(a, b, c); }                                   \
    __device__ inline T normcdf##f(T x) { return T(__builtin_erfc(x * -M_SQRT1_2) / 2); }

namespace anysparse {
namespace kernel {

/* Computes sin(pi * x). The argument reduction is exact, so whole numbers give 0. */
inline double sine_of_half_turns(double x) {
    const double turn = __builtin_remainder(x, 2), size = __builtin_fabs(turn);
    return __builtin_copysign(__builtin_sin(M_PI * (size > 0.5 ? 1 - size : size)), turn);
}

} // namespace kernel
} // namespace anysparse

ANYSPARSE_IN_PRECISION(float, f, f)
ANYSPARSE_IN_PRECISION(double, , d)
#undef ANYSPARSE_IN_PRECISION
#undef ANYSPARSE_CONVERSIONS
#undef ANYSPARSE_ROUNDED

__device__ inline float anysparse_rsqrt(float x) { return anysparse_rsqrtf(x); }
__device__ inline float __double2float_rn(double x) { return float(x); }
__device__ inline float __frsqrt_rn(float x) { return float(1 / __builtin_sqrt(x)); }
__device__ inline float __fdividef(float a, float b) { return a / b; }
__device__ inline float fdividef(float a, float b) { return a / b; }
__device__ inline float __saturatef(float x) { return x > 1 ? 1 : x > 0 ? x : 0; }

/* These are macros because some versions of glibc declare each of these names. */
#define rsqrt(...) anysparse_rsqrt(__VA_ARGS__)
#define rsqrtf(...) anysparse_rsqrtf(__VA_ARGS__)
#define sinpi(...) anysparse_sinpi(__VA_ARGS__)
#define sinpif(...) anysparse_sinpif(__VA_ARGS__)
#define cospi(...) anysparse_cospi(__VA_ARGS__)
#define cospif(...) anysparse_cospif(__VA_ARGS__)
#define __expf expf
#define __exp10f exp10f
#define __logf logf
#define __log2f log2f
#define __log10f log10f
#define __powf powf
#define __sinf sinf
#define __cosf cosf
#define __tanf tanf
#define __sincosf sincosf

/* Counts nanoseconds, which agrees with the clock rate of 1 GHz that anysparse reports for the CPU. */
inline long long clock64() {
    timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

#endif
