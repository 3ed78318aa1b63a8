/* The builtins whose names state their types, such as __builtin_ipu_f16v2max. To use them, include <ipu_builtins.h>.
 * The builtins that round a result or use the thread's state call the library, and so do those for class codes. The
 * others are inline. */
#ifndef ANYSPARSE_IPU_EXPLICIT_H
#define ANYSPARSE_IPU_EXPLICIT_H

#include "ipudef.h"
#include <stdint.h>

#include "anysparse-ipu-library.h"

#define ANYSPARSE_IPU_INLINE static __inline__ __attribute__((always_inline, unused))

ANYSPARSE_IPU_INLINE int anysparse_ipu_bits(float x) {
    int bits;
    __builtin_memcpy(&bits, &x, sizeof bits);
    return bits;
}

ANYSPARSE_IPU_INLINE float anysparse_ipu_float(int bits) {
    float x;
    __builtin_memcpy(&x, &bits, sizeof x);
    return x;
}

/* --- Bit operations. A cast between two vectors, or between a vector and an integer, keeps the bits unchanged. */

#define ANYSPARSE_IPU_BITWISE(op, i32, f32, v2f32)                                                                     \
    ANYSPARSE_IPU_INLINE int i32(int a, int b) { return a op b; }                                                      \
    ANYSPARSE_IPU_INLINE float f32(float a, float b) {                                                                 \
        return anysparse_ipu_float(anysparse_ipu_bits(a) op anysparse_ipu_bits(b));                                    \
    }                                                                                                                  \
    ANYSPARSE_IPU_INLINE float2 v2f32(float2 a, float2 b) { return (float2)((int2)a op (int2)b); }

ANYSPARSE_IPU_BITWISE(&, __builtin_ipu_and_i32, __builtin_ipu_and_f32, __builtin_ipu_and_v2f32)
ANYSPARSE_IPU_BITWISE(& ~, __builtin_ipu_andc_i32, __builtin_ipu_andc_f32, __builtin_ipu_andc_v2f32)
ANYSPARSE_IPU_BITWISE(|, __builtin_ipu_or_i32, __builtin_ipu_or_f32, __builtin_ipu_or_v2f32)

ANYSPARSE_IPU_INLINE float __builtin_ipu_not_f32(float x) { return anysparse_ipu_float(~anysparse_ipu_bits(x)); }
ANYSPARSE_IPU_INLINE float2 __builtin_ipu_not_v2f32(float2 x) { return (float2) ~(int2)x; }

/* --- isfinite, isinf and isnan compare the bits of the magnitude with those of infinity. They give 1 for true, even in
 * the lanes of a vector. */

#define ANYSPARSE_IPU_TEST(op, v2f16, v4f16, v2f32, f32)                                                               \
    ANYSPARSE_IPU_INLINE short2 v2f16(half2 x) { return -(((short2)x & 0x7fff) op 0x7c00); }                           \
    ANYSPARSE_IPU_INLINE short4 v4f16(half4 x) { return -(((short4)x & 0x7fff) op 0x7c00); }                           \
    ANYSPARSE_IPU_INLINE int2 v2f32(float2 x) { return -(((int2)x & 0x7fffffff) op 0x7f800000); }                      \
    ANYSPARSE_IPU_INLINE int f32(float x) { return (anysparse_ipu_bits(x) & 0x7fffffff) op 0x7f800000; }

ANYSPARSE_IPU_TEST(<, __builtin_ipu_isfinite_v2f16, __builtin_ipu_isfinite_v4f16, __builtin_ipu_isfinite_v2f32,
                   __builtin_ipu_isfinite_f32)
ANYSPARSE_IPU_TEST(==, __builtin_ipu_isinf_v2f16, __builtin_ipu_isinf_v4f16, __builtin_ipu_isinf_v2f32,
                   __builtin_ipu_isinf_f32)
ANYSPARSE_IPU_TEST(>, __builtin_ipu_isnan_v2f16, __builtin_ipu_isnan_v4f16, __builtin_ipu_isnan_v2f32,
                   __builtin_ipu_isnan_f32)

/* --- Comparisons. A lane has all its bits set for true, and is 0 for false. */

#define ANYSPARSE_IPU_HOLDS(Mask, a, op, b) (a op b)

#if defined(__x86_64__) && !defined(__AVX512FP16__) && !(defined(__clang__) && defined(__F16C__))
/* On this target, the compiler would convert the halves to float one by one, often through a function call. So these
 * macros compare the bits as sign-and-magnitude integers instead. != is the only comparison that is true for a NaN. The
 * macros recognise it as the only operator for which both `0 op 1` and `1 op 0` are true. */
#define ANYSPARSE_IPU_RANK(x) (((x & 0x7fff) ^ (x >> 15)) - (x >> 15))
#define ANYSPARSE_IPU_UNORDERED(a, b) (((a & 0x7fff) > 0x7c00) | ((b & 0x7fff) > 0x7c00))
#define ANYSPARSE_IPU_RANKED(a, op, b)                                                                                 \
    (0 op 1 && 1 op 0 ? (ANYSPARSE_IPU_RANK(a) op ANYSPARSE_IPU_RANK(b)) | ANYSPARSE_IPU_UNORDERED(a, b)               \
                      : (ANYSPARSE_IPU_RANK(a) op ANYSPARSE_IPU_RANK(b)) & ~ANYSPARSE_IPU_UNORDERED(a, b))
#define ANYSPARSE_IPU_HALF_HOLDS(Mask, a, op, b) ANYSPARSE_IPU_RANKED((Mask)a, op, (Mask)b)
#define ANYSPARSE_IPU_HALF_LANES short2
#else
#define ANYSPARSE_IPU_HALF_HOLDS ANYSPARSE_IPU_HOLDS
#define ANYSPARSE_IPU_HALF_LANES half2
#endif

#define ANYSPARSE_IPU_COMPARE(op, f16v2, f16v4, f32v2, f32)                                                            \
    ANYSPARSE_IPU_INLINE half2 f16v2(half2 a, half2 b) { return (half2)ANYSPARSE_IPU_HALF_HOLDS(short2, a, op, b); }   \
    ANYSPARSE_IPU_INLINE half4 f16v4(half4 a, half4 b) { return (half4)ANYSPARSE_IPU_HALF_HOLDS(short4, a, op, b); }   \
    ANYSPARSE_IPU_INLINE float2 f32v2(float2 a, float2 b) { return (float2)(a op b); }                                 \
    ANYSPARSE_IPU_INLINE float f32(float a, float b) { return anysparse_ipu_float(a op b ? -1 : 0); }

ANYSPARSE_IPU_COMPARE(==, __builtin_ipu_f16v2cmpeq, __builtin_ipu_f16v4cmpeq, __builtin_ipu_f32v2cmpeq,
                      __builtin_ipu_f32cmpeq)
ANYSPARSE_IPU_COMPARE(>=, __builtin_ipu_f16v2cmpge, __builtin_ipu_f16v4cmpge, __builtin_ipu_f32v2cmpge,
                      __builtin_ipu_f32cmpge)
ANYSPARSE_IPU_COMPARE(>, __builtin_ipu_f16v2cmpgt, __builtin_ipu_f16v4cmpgt, __builtin_ipu_f32v2cmpgt,
                      __builtin_ipu_f32cmpgt)
ANYSPARSE_IPU_COMPARE(<=, __builtin_ipu_f16v2cmple, __builtin_ipu_f16v4cmple, __builtin_ipu_f32v2cmple,
                      __builtin_ipu_f32cmple)
ANYSPARSE_IPU_COMPARE(<, __builtin_ipu_f16v2cmplt, __builtin_ipu_f16v4cmplt, __builtin_ipu_f32v2cmplt,
                      __builtin_ipu_f32cmplt)
ANYSPARSE_IPU_COMPARE(!=, __builtin_ipu_f16v2cmpne, __builtin_ipu_f16v4cmpne, __builtin_ipu_f32v2cmpne,
                      __builtin_ipu_f32cmpne)

/* --- If one operand is NaN, min, max and absmax use the other. clamp applies one pair {low, high} to every lane, and
 * leaves a NaN unchanged. Each function is written in the form that compiles to the fewest instructions, which is why
 * they do not call the comparisons above. */

#define ANYSPARSE_IPU_SELECT(T, Mask, condition, a, b) (T)(((Mask)a & (condition)) | ((Mask)b & ~(condition)))
#define ANYSPARSE_IPU_REPLACE(T, Mask, condition, x, by) x = (T)((Mask)x ^ (((Mask)x ^ (Mask)by) & (condition)))
#define ANYSPARSE_IPU_EXTREME(T, Mask, HOLDS, a, op, b)                                                                \
    ANYSPARSE_IPU_SELECT(T, Mask, HOLDS(Mask, a, op, b) | HOLDS(Mask, b, !=, b), a, b)
#define ANYSPARSE_IPU_TWICE(x) x, x
#define ANYSPARSE_IPU_FOUR_TIMES(x) x, x, x, x

#define ANYSPARSE_IPU_ORDER(T, Mask, Pair, Lanes, magnitude, HOLDS, EACH_LANE, min, max, absmax, clamp)                \
    ANYSPARSE_IPU_INLINE T min(T a, T b) { return ANYSPARSE_IPU_EXTREME(T, Mask, HOLDS, a, <, b); }                    \
    ANYSPARSE_IPU_INLINE T max(T a, T b) { return ANYSPARSE_IPU_EXTREME(T, Mask, HOLDS, a, >, b); }                    \
    ANYSPARSE_IPU_INLINE T absmax(T a, T b) {                                                                          \
        a = (T)((Mask)a & magnitude);                                                                                  \
        b = (T)((Mask)b & magnitude);                                                                                  \
        return ANYSPARSE_IPU_EXTREME(T, Mask, HOLDS, a, >, b);                                                         \
    }                                                                                                                  \
    ANYSPARSE_IPU_INLINE T clamp(T x, Pair bounds) {                                                                   \
        const T low = (T)__builtin_shufflevector((Lanes)bounds, (Lanes)bounds, EACH_LANE(0));                          \
        const T high = (T)__builtin_shufflevector((Lanes)bounds, (Lanes)bounds, EACH_LANE(1));                         \
        ANYSPARSE_IPU_REPLACE(T, Mask, HOLDS(Mask, x, <, low), x, low);                                                \
        ANYSPARSE_IPU_REPLACE(T, Mask, HOLDS(Mask, x, >, high), x, high);                                              \
        return x;                                                                                                      \
    }

ANYSPARSE_IPU_ORDER(half2, short2, half2, ANYSPARSE_IPU_HALF_LANES, 0x7fff, ANYSPARSE_IPU_HALF_HOLDS,
                    ANYSPARSE_IPU_TWICE, __builtin_ipu_f16v2min, __builtin_ipu_f16v2max, __builtin_ipu_f16v2absmax,
                    __builtin_ipu_f16v2clamp)
ANYSPARSE_IPU_ORDER(half4, short4, half2, ANYSPARSE_IPU_HALF_LANES, 0x7fff, ANYSPARSE_IPU_HALF_HOLDS,
                    ANYSPARSE_IPU_FOUR_TIMES, __builtin_ipu_f16v4min, __builtin_ipu_f16v4max, __builtin_ipu_f16v4absmax,
                    __builtin_ipu_f16v4clamp)
ANYSPARSE_IPU_ORDER(float2, int2, float2, float2, 0x7fffffff, ANYSPARSE_IPU_HOLDS, ANYSPARSE_IPU_TWICE,
                    __builtin_ipu_f32v2min, __builtin_ipu_f32v2max, __builtin_ipu_f32v2absmax, __builtin_ipu_f32v2clamp)

ANYSPARSE_IPU_INLINE float __builtin_ipu_f32min(float a, float b) { return b != b ? a : a < b ? a : b; }
ANYSPARSE_IPU_INLINE float __builtin_ipu_f32max(float a, float b) { return b != b ? a : a > b ? a : b; }

ANYSPARSE_IPU_INLINE float __builtin_ipu_f32absmax(float a, float b) {
    return __builtin_ipu_f32max(__builtin_fabsf(a), __builtin_fabsf(b));
}

ANYSPARSE_IPU_INLINE float __builtin_ipu_f32clamp(float x, float2 bounds) {
    const float raised = x < bounds[0] ? bounds[0] : x;
    return raised > bounds[1] ? bounds[1] : raised;
}

/* --- Class codes */

ANYSPARSE_IPU_INLINE short2 __builtin_ipu_f16v2class(half2 x) {
    short2 codes = {0};
    for (int i = 0; i < 2; i++) codes[i] = (short)anysparse_ipu_f16class(((ushort2)x)[i]);
    return codes;
}

ANYSPARSE_IPU_INLINE short4 __builtin_ipu_f16v4class(half4 x) {
    short4 codes = {0};
    for (int i = 0; i < 4; i++) codes[i] = (short)anysparse_ipu_f16class(((ushort4)x)[i]);
    return codes;
}

ANYSPARSE_IPU_INLINE short2 __builtin_ipu_f32v2class(float2 x) {
    const short2 codes = {(short)anysparse_ipu_f32class(x[0]), (short)anysparse_ipu_f32class(x[1])};
    return codes;
}

ANYSPARSE_IPU_INLINE int __builtin_ipu_f32class(float x) { return anysparse_ipu_f32class(x); }

/* --- Sums and transcendental functions */

ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2absadd(half2 a, half2 b) {
    return (half2)anysparse_ipu_f16v2absadd((uint32_t)a, (uint32_t)b);
}

ANYSPARSE_IPU_INLINE half4 __builtin_ipu_f16v4absadd(half4 a, half4 b) {
    return (half4)anysparse_ipu_f16v4absadd((uint64_t)a, (uint64_t)b);
}

ANYSPARSE_IPU_INLINE float2 __builtin_ipu_f32v2absadd(float2 a, float2 b) {
    const float2 sums = {anysparse_ipu_f32absadd(a[0], b[0]), anysparse_ipu_f32absadd(a[1], b[1])};
    return sums;
}

ANYSPARSE_IPU_INLINE float __builtin_ipu_f32absadd(float a, float b) { return anysparse_ipu_f32absadd(a, b); }
ANYSPARSE_IPU_INLINE float __builtin_ipu_f16v2sum(half2 x) { return anysparse_ipu_f16v2sum((uint32_t)x); }

ANYSPARSE_IPU_INLINE float2 __builtin_ipu_f16v4sum(half4 x) {
    const float2 sums = {anysparse_ipu_f16v2sum(((uint2)x)[0]), anysparse_ipu_f16v2sum(((uint2)x)[1])};
    return sums;
}

ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2exp(half2 x) { return (half2)anysparse_ipu_f16v2exp((uint32_t)x); }
ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2exp2(half2 x) { return (half2)anysparse_ipu_f16v2exp2((uint32_t)x); }
ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2ln(half2 x) { return (half2)anysparse_ipu_f16v2ln((uint32_t)x); }
ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2log2(half2 x) { return (half2)anysparse_ipu_f16v2log2((uint32_t)x); }
ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2sigm(half2 x) { return (half2)anysparse_ipu_f16v2sigm((uint32_t)x); }
ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2tanh(half2 x) { return (half2)anysparse_ipu_f16v2tanh((uint32_t)x); }
ANYSPARSE_IPU_INLINE float __builtin_ipu_f32sigm(float x) { return anysparse_ipu_f32sigm(x); }

/* --- Accumulators */

ANYSPARSE_IPU_INLINE void __builtin_ipu_f16v2cmac(half2 x, half2 y) {
    anysparse_ipu_f16v2cmac((uint32_t)x, (uint32_t)y);
}

ANYSPARSE_IPU_INLINE void __builtin_ipu_f16v4cmac(half4 x, half4 y) {
    anysparse_ipu_f16v4cmac((uint64_t)x, (uint64_t)y);
}

ANYSPARSE_IPU_INLINE half2 __builtin_ipu_f16v2gina(half2 x, int flags) {
    return (half2)anysparse_ipu_f16v2gina((uint32_t)x, flags);
}

ANYSPARSE_IPU_INLINE float2 __builtin_ipu_f32v2gina(float2 x, int flags) {
    return (float2)anysparse_ipu_f32v2gina((uint64_t)x, flags);
}

/* --- Random masks. The bits of `threshold` are read as an integer, which is 65536 times the probability of keeping a
 * lane. */

ANYSPARSE_IPU_INLINE half4 __builtin_ipu_f16v4rmask(half4 x, float threshold) {
    return (half4)anysparse_ipu_f16v4rmask((uint64_t)x, (uint32_t)anysparse_ipu_bits(threshold));
}

ANYSPARSE_IPU_INLINE float2 __builtin_ipu_f32v2rmask(float2 x, float threshold) {
    return (float2)anysparse_ipu_f32v2rmask((uint64_t)x, (uint32_t)anysparse_ipu_bits(threshold));
}

/* --- Registers */

ANYSPARSE_IPU_INLINE void __builtin_ipu_uputf(float value, int index) {
    anysparse_ipu_uput((uint32_t)anysparse_ipu_bits(value), index);
}

ANYSPARSE_IPU_INLINE unsigned __builtin_ipu_uget(int index) { return anysparse_ipu_uget(index); }
ANYSPARSE_IPU_INLINE float __builtin_ipu_ugetf(int index) {
    return anysparse_ipu_float((int)anysparse_ipu_uget(index));
}

#endif
