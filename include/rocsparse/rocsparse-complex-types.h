/* Defines rocSPARSE's complex types. Each holds the real part `x` and then the imaginary part `y`, and has the
 * alignment of one part. In C++ they are classes with arithmetic operators, unless the program defines
 * ANYSPARSE_PLAIN_COMPLEX. */
#ifndef ROCSPARSE_COMPLEX_TYPES_H
#define ROCSPARSE_COMPLEX_TYPES_H

#if !defined(__cplusplus) || defined(ANYSPARSE_PLAIN_COMPLEX)

typedef struct {
    float x, y;
} rocsparse_float_complex;

typedef struct {
    double x, y;
} rocsparse_double_complex;

#else

#include "../anysparse/host-device.h"

extern "C++" {
#include <cmath>
#include <complex>
#include <ostream>

/* AMD's header includes these standard headers, and some programs rely on that. */
#include <algorithm>
#include <chrono>
#include <limits>
#include <sstream>

template <class T> class rocsparse_complex_num {
public:
    using value_type = T;
    /* A parameter of this type is not used to deduce T, so it accepts any argument that converts to it. */
    using operand = rocsparse_complex_num;
    T x, y;

    rocsparse_complex_num() = default;
    ANYSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(T real, T imaginary = 0) : x(real), y(imaginary) {}
    template <class U>
    ANYSPARSE_HOST_DEVICE constexpr rocsparse_complex_num(const rocsparse_complex_num<U> &z) : x(T(z.x)), y(T(z.y)) {}
    rocsparse_complex_num(const std::complex<T> &z) : x(z.real()), y(z.imag()) {}
    operator std::complex<T>() const { return {x, y}; }
};

using rocsparse_float_complex = rocsparse_complex_num<float>;
using rocsparse_double_complex = rocsparse_complex_num<double>;

/* All the operators are templates, so that overload resolution prefers an operator that the program defines itself. */
#define ANYSPARSE_GENERIC template <class T> ANYSPARSE_HOST_DEVICE
#define ANYSPARSE_Z rocsparse_complex_num<T>
#define ANYSPARSE_BINARY(Result, op, ...)                                                                              \
    ANYSPARSE_GENERIC Result operator op(ANYSPARSE_Z a, typename ANYSPARSE_Z::operand b) { return __VA_ARGS__; }       \
    ANYSPARSE_GENERIC Result operator op(typename ANYSPARSE_Z::value_type a, ANYSPARSE_Z b) {                          \
        return ANYSPARSE_Z(a) op b;                                                                                    \
    }
#define ANYSPARSE_ARITHMETIC(op, ...)                                                                                  \
    ANYSPARSE_BINARY(ANYSPARSE_Z, op, __VA_ARGS__)                                                                     \
    ANYSPARSE_GENERIC ANYSPARSE_Z &operator op##=(ANYSPARSE_Z &a, typename ANYSPARSE_Z::operand b) {                   \
        return a = a op b;                                                                                             \
    }

namespace anysparse {
/* Divides a by b with Smith's method, which avoids the overflow that squaring the magnitude of b can cause. */
ANYSPARSE_GENERIC ANYSPARSE_Z quotient(ANYSPARSE_Z a, ANYSPARSE_Z b) {
    if (std::fabs(b.x) < std::fabs(b.y)) a = {a.y, -a.x}, b = {b.y, -b.x};
    const T ratio = b.y / b.x, divisor = b.x + b.y * ratio;
    return {(a.x + a.y * ratio) / divisor, (a.y - a.x * ratio) / divisor};
}
}

ANYSPARSE_ARITHMETIC(+, {a.x + b.x, a.y + b.y})
ANYSPARSE_ARITHMETIC(-, {a.x - b.x, a.y - b.y})
ANYSPARSE_ARITHMETIC(*, {std::fma(a.x, b.x, -a.y * b.y), std::fma(a.y, b.x, a.x * b.y)})
ANYSPARSE_ARITHMETIC(/, anysparse::quotient(a, b))
ANYSPARSE_BINARY(bool, ==, a.x == b.x && a.y == b.y)
ANYSPARSE_BINARY(bool, !=, !(a == b))
ANYSPARSE_GENERIC ANYSPARSE_Z operator-(ANYSPARSE_Z z) { return {-z.x, -z.y}; }

template <class T> std::ostream &operator<<(std::ostream &stream, ANYSPARSE_Z z) {
    return stream << std::complex<T>(z.x, z.y);
}

namespace std {
ANYSPARSE_GENERIC T real(const ANYSPARSE_Z &z) { return z.x; }
ANYSPARSE_GENERIC T imag(const ANYSPARSE_Z &z) { return z.y; }
ANYSPARSE_GENERIC T abs(const ANYSPARSE_Z &z) { return hypot(z.x, z.y); }
ANYSPARSE_GENERIC ANYSPARSE_Z conj(const ANYSPARSE_Z &z) { return {z.x, -z.y}; }
ANYSPARSE_GENERIC ANYSPARSE_Z fma(ANYSPARSE_Z a, ANYSPARSE_Z b, ANYSPARSE_Z c) {
    return {fma(-a.y, b.y, fma(a.x, b.x, c.x)), fma(a.x, b.y, fma(a.y, b.x, c.y))};
}
}

#undef ANYSPARSE_ARITHMETIC
#undef ANYSPARSE_BINARY
#undef ANYSPARSE_Z
#undef ANYSPARSE_GENERIC
}

#endif

#endif
