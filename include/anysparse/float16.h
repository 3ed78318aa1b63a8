/* C++ code that the 16-bit floating-point types of HIP and rocSPARSE share. Half has 10 fraction bits, and bfloat16 has
 * 7. The conversions work on the bits, so the thread's floating-point mode does not affect them. */
#if defined(__cplusplus) && !defined(ANYSPARSE_FLOAT16_H)
#define ANYSPARSE_FLOAT16_H

#include <stdint.h>
#include <string.h>

#include "host-device.h"

extern "C++" {
#include <initializer_list>
#include <type_traits>

namespace anysparse {

enum class rounding { nearest_even, nearest_toward_zero, toward_zero, down, up };

template <int fraction_bits> struct float16_format {
    static constexpr int bias = (1 << (14 - fraction_bits)) - 1, one = 1 << fraction_bits;
    static constexpr int infinity = (2 * bias + 1) * one;

    ANYSPARSE_HOST_DEVICE static uint16_t narrow(double value, rounding mode = rounding::nearest_even) {
        uint64_t bits;
        memcpy(&bits, &value, sizeof bits);
        const uint64_t hidden = uint64_t(1) << 52, fraction = bits & (hidden - 1);
        const int sign = int(bits >> 63) << 15, exponent = int(bits >> 52 & 0x7FF) - 1023;
        if (exponent == 1024) return uint16_t(sign | infinity | (fraction ? one / 2 : 0));

        /* A subnormal result keeps fewer bits. A carry out of the fraction raises the exponent, up to infinity. */
        const int lost = exponent < 1 - bias ? 1 - bias - exponent : 0, shift = 52 - fraction_bits + lost;
        const int dropped = shift < 63 ? shift : 63;
        const uint64_t significand = exponent == -1023 ? fraction : fraction | hidden;
        const uint64_t half = uint64_t(1) << (dropped - 1);
        const bool overflows = exponent > bias;
        const uint64_t rest = overflows ? half + 1 : significand & (2 * half - 1);
        const int kept = overflows ? infinity - 1 : (exponent + lost + bias - 1) * one + int(significand >> dropped);
        const bool away_from_zero = mode == (sign ? rounding::down : rounding::up);
        const bool grows = mode == rounding::nearest_even          ? rest + uint64_t(kept & 1) > half
                           : mode == rounding::nearest_toward_zero ? rest > half
                                                                   : rest && away_from_zero;
        return uint16_t(sign | (kept + grows));
    }

    ANYSPARSE_HOST_DEVICE static float widen(uint16_t data) {
        const int size = data & 0x7FFF;
        /* Half's subnormals are normal as floats, so this quotient is exact. */
        if (bias != 127 && size < one) return (data >> 15 ? -1.0f : 1.0f) * float(size) / float(1 << 24);
        const uint32_t rebias = size >= infinity ? 254 - 2 * bias : 127 - bias;
        const uint32_t bits = uint32_t(data >> 15) << 31 | ((uint32_t(size) << (23 - fraction_bits)) + (rebias << 23));
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
};

/* The base class of a 16-bit type `Self`. Arithmetic on two such values gives a result that is rounded to `Self`. In
 * arithmetic with any other number, the value acts as a float. */
template <class Self, int fraction_bits> struct float16 {
    using format = float16_format<fraction_bits>;
    uint16_t data;

    float16() = default;
    ANYSPARSE_HOST_DEVICE float16(double value, rounding mode) : data(format::narrow(value, mode)) {}
    ANYSPARSE_HOST_DEVICE operator float() const { return format::widen(data); }

    ANYSPARSE_HOST_DEVICE static Self from_bits(uint16_t bits) {
        Self result;
        result.data = bits;
        return result;
    }
};

#define ANYSPARSE_ROUNDED(op)                                                                                          \
    template <class H, int n> ANYSPARSE_HOST_DEVICE H operator op(const float16<H, n> &a, const float16<H, n> &b) {    \
        return H(double(a) op double(b));                                                                              \
    }                                                                                                                  \
    template <class H, int n, class B> ANYSPARSE_HOST_DEVICE H &operator op##=(float16<H, n> &a, const B &b) {         \
        return static_cast<H &>(a) = H(double(a) op double(b));                                                        \
    }
ANYSPARSE_ROUNDED(+)
ANYSPARSE_ROUNDED(-)
ANYSPARSE_ROUNDED(*)
ANYSPARSE_ROUNDED(/)
#undef ANYSPARSE_ROUNDED

template <class H, int n> ANYSPARSE_HOST_DEVICE H operator-(const float16<H, n> &a) {
    return H::from_bits(uint16_t(a.data ^ 0x8000));
}

/* Computes `a * b + c` for 16-bit numbers, whose product is exact in a double. The sum is rounded to odd, so that
 * converting it to 16 bits gives the correctly rounded result. */
inline double fma_to_odd(double a, double b, double c) {
    const double product = a * b, sum = product + c, rest = sum - product;
    const double error = (product - (sum - rest)) + (c - rest);
    uint64_t bits;
    memcpy(&bits, &sum, sizeof bits);
    return (error < 0 || error > 0) && !(bits & 1) ? __builtin_nextafter(sum, error * __builtin_inf()) : sum;
}

/* HIP's functions on a 16-bit type `H`. */
#define ANYSPARSE_FLOAT16_FUNCTIONS(H)                                                                                 \
    inline H __hadd(H a, H b) { return a + b; }                                                                        \
    inline H __hsub(H a, H b) { return a - b; }                                                                        \
    inline H __hmul(H a, H b) { return a * b; }                                                                        \
    inline H __hdiv(H a, H b) { return a / b; }                                                                        \
    inline H __hfma(H a, H b, H c) { return anysparse::fma_to_odd(double(a), double(b), double(c)); }                  \
    inline H __hneg(H a) { return -a; }                                                                                \
    inline H __habs(H a) { return H::from_bits(a.data & 0x7FFF); }                                                     \
    inline H __hmin(H a, H b) { return __builtin_fmin(double(a), double(b)); }                                         \
    inline H __hmax(H a, H b) { return __builtin_fmax(double(a), double(b)); }                                         \
    inline H hsqrt(H a) { return __builtin_sqrt(double(a)); }                                                          \
    inline H hrsqrt(H a) { return 1 / __builtin_sqrt(double(a)); }                                                     \
    inline H hexp(H a) { return __builtin_exp(double(a)); }                                                            \
    inline H hlog(H a) { return __builtin_log(double(a)); }                                                            \
    inline bool __heq(H a, H b) { return a <= b && a >= b; }                                                           \
    inline bool __hne(H a, H b) { return a < b || a > b; }                                                             \
    inline bool __hlt(H a, H b) { return a < b; }                                                                      \
    inline bool __hle(H a, H b) { return a <= b; }                                                                     \
    inline bool __hgt(H a, H b) { return a > b; }                                                                      \
    inline bool __hge(H a, H b) { return a >= b; }                                                                     \
    inline bool __hisnan(H a) { return __builtin_isnan(float(a)); }                                                    \
    inline bool __hisinf(H a) { return __builtin_isinf(float(a)); }

/* The base class of the bfloat16 types that AMD's headers define as classes under hipcc, and as plain structs under any
 * other compiler. Code that was written for either definition keeps its meaning: `Self(1)` is the number 1, and an
 * integer in braces gives the value's bits. */
template <class Self> struct plain_bfloat16 : float16<Self, 7> {
    template <bool condition> using only_if = typename std::enable_if<condition, int>::type;

    plain_bfloat16() = default;
    ANYSPARSE_HOST_DEVICE plain_bfloat16(double value, rounding mode) : float16<Self, 7>(value, mode) {}

    template <class F, only_if<std::is_floating_point<F>::value> = 0>
    ANYSPARSE_HOST_DEVICE plain_bfloat16(F value) : plain_bfloat16(double(value), rounding::nearest_even) {}

    template <class I, only_if<std::is_integral<I>::value> = 0>
    ANYSPARSE_HOST_DEVICE explicit plain_bfloat16(I value) : plain_bfloat16(double(value), rounding::nearest_even) {}

    template <class I, only_if<std::is_integral<I>::value> = 0>
    ANYSPARSE_HOST_DEVICE plain_bfloat16(std::initializer_list<I> bits) : float16<Self, 7>() {
        this->data = uint16_t(*bits.begin());
    }

    template <class N, only_if<std::is_arithmetic<N>::value> = 0> ANYSPARSE_HOST_DEVICE Self &operator=(N value) {
        return static_cast<Self &>(*this) = Self(value);
    }
};

} /* namespace anysparse */
}

#endif
