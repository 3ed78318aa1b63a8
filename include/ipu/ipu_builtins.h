/* Graphcore's IPU builtins, for C11 and C++ with gcc or clang on an ordinary CPU. Build with the flags from
 * `pkg-config --cflags --libs anysparse-ipu`. Each thread has its own registers, accumulators and random number
 * generator. */
#ifndef ANYSPARSE_IPU_BUILTINS_H
#define ANYSPARSE_IPU_BUILTINS_H

#include "anysparse-ipu-explicit.h"
#include "anysparse-ipu-overload.h"

/* --- Lists of overloads that several builtins share */

/* A mask such as 0x80000000 is unsigned, so these lists accept any mix of int and unsigned. */
#define ANYSPARSE_IPU_BIT_FORMS(i32, f32, v2f32)                                                                       \
    ANYSPARSE_IPU_FORM(i32, int, int) ANYSPARSE_IPU_FORM(i32, unsigned, int)                                           \
    ANYSPARSE_IPU_FORM(i32, int, unsigned) ANYSPARSE_IPU_FORM(i32, unsigned, unsigned)                                 \
    ANYSPARSE_IPU_FORM(f32, float, float) ANYSPARSE_IPU_FORM(v2f32, float2, float2)

#define ANYSPARSE_IPU_TEST_FORMS(f16v2, f16v4, f32v2, f32)                                                             \
    ANYSPARSE_IPU_FORM(f16v2, half2) ANYSPARSE_IPU_FORM(f16v4, half4)                                                  \
    ANYSPARSE_IPU_FORM(f32v2, float2) ANYSPARSE_IPU_FORM(f32, float)

#define ANYSPARSE_IPU_PAIR_FORMS(f16v2, f16v4, f32v2, f32)                                                             \
    ANYSPARSE_IPU_FORM(f16v2, half2, half2) ANYSPARSE_IPU_FORM(f16v4, half4, half4)                                    \
    ANYSPARSE_IPU_FORM(f32v2, float2, float2) ANYSPARSE_IPU_FORM(f32, float, float)

#define ANYSPARSE_IPU_FUNCTION_FORMS(f16v2, f32) ANYSPARSE_IPU_FORM(f16v2, half2) ANYSPARSE_IPU_FORM(f32, float)

/* --- Operations on raw bits. andc is a & ~b. */

#define __builtin_ipu_and(...)                                                                                         \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_BIT_FORMS(__builtin_ipu_and_i32, __builtin_ipu_and_f32,                         \
                                                 __builtin_ipu_and_v2f32), __VA_ARGS__)
#define __builtin_ipu_andc(...)                                                                                        \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_BIT_FORMS(__builtin_ipu_andc_i32, __builtin_ipu_andc_f32,                       \
                                                 __builtin_ipu_andc_v2f32), __VA_ARGS__)
#define __builtin_ipu_or(...)                                                                                          \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_BIT_FORMS(__builtin_ipu_or_i32, __builtin_ipu_or_f32,                           \
                                                 __builtin_ipu_or_v2f32), __VA_ARGS__)
#define __builtin_ipu_not(...)                                                                                         \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FORM(__builtin_ipu_not_f32, float)                                               \
                        ANYSPARSE_IPU_FORM(__builtin_ipu_not_v2f32, float2), __VA_ARGS__)

/* --- Tests that give 1 or 0 in each lane, and class codes */

#define __builtin_ipu_isfinite(...)                                                                                    \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_TEST_FORMS(__builtin_ipu_isfinite_v2f16, __builtin_ipu_isfinite_v4f16,           \
                                                 __builtin_ipu_isfinite_v2f32, __builtin_ipu_isfinite_f32), __VA_ARGS__)
#define __builtin_ipu_isinf(...)                                                                                       \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_TEST_FORMS(__builtin_ipu_isinf_v2f16, __builtin_ipu_isinf_v4f16,                 \
                                                 __builtin_ipu_isinf_v2f32, __builtin_ipu_isinf_f32), __VA_ARGS__)
#define __builtin_ipu_isnan(...)                                                                                       \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_TEST_FORMS(__builtin_ipu_isnan_v2f16, __builtin_ipu_isnan_v4f16,                 \
                                                 __builtin_ipu_isnan_v2f32, __builtin_ipu_isnan_f32), __VA_ARGS__)
#define __builtin_ipu_class(...)                                                                                       \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_TEST_FORMS(__builtin_ipu_f16v2class, __builtin_ipu_f16v4class,                   \
                                                 __builtin_ipu_f32v2class, __builtin_ipu_f32class), __VA_ARGS__)

/* --- Comparisons that give all ones or 0 in each lane */

#define __builtin_ipu_cmpeq(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmpeq, __builtin_ipu_f16v4cmpeq,                  \
                                                  __builtin_ipu_f32v2cmpeq, __builtin_ipu_f32cmpeq), __VA_ARGS__)
#define __builtin_ipu_cmpge(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmpge, __builtin_ipu_f16v4cmpge,                  \
                                                  __builtin_ipu_f32v2cmpge, __builtin_ipu_f32cmpge), __VA_ARGS__)
#define __builtin_ipu_cmpgt(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmpgt, __builtin_ipu_f16v4cmpgt,                  \
                                                  __builtin_ipu_f32v2cmpgt, __builtin_ipu_f32cmpgt), __VA_ARGS__)
#define __builtin_ipu_cmple(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmple, __builtin_ipu_f16v4cmple,                  \
                                                  __builtin_ipu_f32v2cmple, __builtin_ipu_f32cmple), __VA_ARGS__)
#define __builtin_ipu_cmplt(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmplt, __builtin_ipu_f16v4cmplt,                  \
                                                  __builtin_ipu_f32v2cmplt, __builtin_ipu_f32cmplt), __VA_ARGS__)
#define __builtin_ipu_cmpne(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2cmpne, __builtin_ipu_f16v4cmpne,                  \
                                                  __builtin_ipu_f32v2cmpne, __builtin_ipu_f32cmpne), __VA_ARGS__)

/* --- Minimum, maximum, and clamping to one pair {low, high} */

#define __builtin_ipu_min(...)                                                                                         \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2min, __builtin_ipu_f16v4min,                      \
                                                  __builtin_ipu_f32v2min, __builtin_ipu_f32min), __VA_ARGS__)
#define __builtin_ipu_max(...)                                                                                         \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2max, __builtin_ipu_f16v4max,                      \
                                                  __builtin_ipu_f32v2max, __builtin_ipu_f32max), __VA_ARGS__)
#define __builtin_ipu_absmax(...)                                                                                      \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2absmax, __builtin_ipu_f16v4absmax,                \
                                                  __builtin_ipu_f32v2absmax, __builtin_ipu_f32absmax), __VA_ARGS__)
#define __builtin_ipu_clamp(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_FORM(__builtin_ipu_f16v2clamp, half2, half2)                                    \
                         ANYSPARSE_IPU_FORM(__builtin_ipu_f16v4clamp, half4, half2)                                    \
                         ANYSPARSE_IPU_FORM(__builtin_ipu_f32v2clamp, float2, float2)                                  \
                         ANYSPARSE_IPU_FORM(__builtin_ipu_f32clamp, float, float2), __VA_ARGS__)

/* --- Sums and transcendental functions */

#define __builtin_ipu_absadd(...)                                                                                      \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_PAIR_FORMS(__builtin_ipu_f16v2absadd, __builtin_ipu_f16v4absadd,                \
                                                  __builtin_ipu_f32v2absadd, __builtin_ipu_f32absadd), __VA_ARGS__)
#define __builtin_ipu_sum(...)                                                                                         \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FORM(__builtin_ipu_f16v2sum, half2)                                              \
                        ANYSPARSE_IPU_FORM(__builtin_ipu_f16v4sum, half4), __VA_ARGS__)
#define __builtin_ipu_exp(...)                                                                                         \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2exp, anysparse_ipu_f32exp), __VA_ARGS__)
#define __builtin_ipu_exp2(...)                                                                                        \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2exp2, anysparse_ipu_f32exp2), __VA_ARGS__)
#define __builtin_ipu_ln(...)                                                                                          \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2ln, anysparse_ipu_f32ln), __VA_ARGS__)
#define __builtin_ipu_log2(...)                                                                                        \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2log2, anysparse_ipu_f32log2), __VA_ARGS__)
#define __builtin_ipu_sigm(...)                                                                                        \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2sigm, __builtin_ipu_f32sigm), __VA_ARGS__)
#define __builtin_ipu_tanh(...)                                                                                        \
    ANYSPARSE_IPU_UNARY(ANYSPARSE_IPU_FUNCTION_FORMS(__builtin_ipu_f16v2tanh, anysparse_ipu_f32tanh), __VA_ARGS__)

/* --- Accumulators, random masks and registers */

#define __builtin_ipu_cmac(...)                                                                                        \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_FORM(__builtin_ipu_f16v2cmac, half2, half2)                                     \
                         ANYSPARSE_IPU_FORM(__builtin_ipu_f16v4cmac, half4, half4), __VA_ARGS__)
#define __builtin_ipu_gina(...)                                                                                        \
    ANYSPARSE_IPU_INDEXED(ANYSPARSE_IPU_FORM(__builtin_ipu_f16v2gina, half2, int)                                      \
                          ANYSPARSE_IPU_FORM(__builtin_ipu_f32v2gina, float2, int), __VA_ARGS__)
#define __builtin_ipu_rmask(...)                                                                                       \
    ANYSPARSE_IPU_BINARY(ANYSPARSE_IPU_FORM(__builtin_ipu_f16v4rmask, half4, float)                                    \
                         ANYSPARSE_IPU_FORM(__builtin_ipu_f32v2rmask, float2, float), __VA_ARGS__)
#define __builtin_ipu_uput(...)                                                                                        \
    ANYSPARSE_IPU_INDEXED(ANYSPARSE_IPU_FORM(anysparse_ipu_uput, unsigned, int)                                        \
                          ANYSPARSE_IPU_FORM(anysparse_ipu_uput, int, int)                                             \
                          ANYSPARSE_IPU_FORM(__builtin_ipu_uputf, float, int), __VA_ARGS__)

#endif
