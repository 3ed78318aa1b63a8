// Division, by the formulas of `Scalar` in src/base/scalar.rs.
#pragma once

#include "common.cuh"

// The least normal number, and the largest finite one.
template <class R> struct Limits {
    static constexpr R least = sizeof(R) == 4 ? 0x1p-126 : 0x1p-1022;
    static constexpr R most = sizeof(R) == 4 ? 0x1.fffffep127 : 0x1.fffffffffffffp1023;
};

template <class R> __device__ inline R absolute(R a) { return a < 0 ? -a : a; }
template <class R> __device__ inline bool is_infinite(R a) { return absolute(a) > Limits<R>::most; }
template <class R> __device__ inline R squared_magnitude(Complex<R> a) { return times_plus(a.re, a.re, a.im * a.im); }
template <class R> __device__ inline Complex<R> scaled(Complex<R> a, R b) { return {a.re * b, a.im * b}; }
template <class R> __device__ inline Complex<R> unscaled(Complex<R> a, R b) { return {a.re / b, a.im / b}; }

// Replaces `b` by its reciprocal, if multiplying by that is as good as dividing.
template <class R> __device__ inline bool invert(R& b) {
    if (!(absolute(b) >= Limits<R>::least && absolute(b) <= 1 / Limits<R>::least)) return false;
    return b = 1 / b, true;
}
template <class R> __device__ inline bool invert(Complex<R>& b) {
    R scale = squared_magnitude(b);
    if (!invert(scale)) return false;
    return b = scaled(conjugate(b), scale), true;
}

// The size of the larger part, or the nearest that is normal.
template <class R> __device__ inline R size_of(Complex<R> a) {
    const R size = absolute(a.re) > absolute(a.im) ? absolute(a.re) : absolute(a.im);
    if (size > Limits<R>::most) return Limits<R>::most;
    return size > Limits<R>::least ? size : R(Limits<R>::least);
}

// `a / b` for operands of any size.
template <class R> __device__ inline R over_extreme(R a, R b) { return a / b; }
template <class R> __device__ __noinline__ Complex<R> over_extreme(Complex<R> a, Complex<R> b) {
    if (b.im == 0) return unscaled(a, b.re);
    if (is_infinite(b.re) || is_infinite(b.im)) return scaled(a, R(0));
    const R above = size_of(a), below = size_of(b), headroom = is_infinite(above / below) ? 4 : 1;
    a = unscaled(a, above), b = unscaled(b, below);
    return scaled(scaled(unscaled(times(a, conjugate(b)), squared_magnitude(b)), above / headroom / below), headroom);
}

template <class R> __device__ inline R over(R a, R b) { return a / b; }
template <class R> __device__ inline Complex<R> over(Complex<R> a, Complex<R> b) {
    const Complex<R> numerator = {times_plus(a.re, b.re, a.im * b.im), times_plus(a.im, b.re, -a.re * b.im)};
    R size = absolute(numerator.re) + absolute(numerator.im), scale = squared_magnitude(b);
    return (invert(size) || a == Complex<R>{}) && invert(scale) ? scaled(numerator, scale) : over_extreme(a, b);
}

template <class T> __device__ inline T times_reciprocal(T a, T b) {
    T inverse = b;
    return invert(inverse) ? times(a, inverse) : over_extreme(a, b);
}

template <class R> __device__ inline R magnitude(R a) { return fabs(a); }
template <class R> __device__ inline R magnitude(Complex<R> a) {
    const R re = fabs(a.re), im = fabs(a.im), large = re > im ? re : im, small = re > im ? im : re;
    return small == 0 || is_infinite(large) ? large : large * sqrt(times_plus(small / large, small / large, R(1)));
}
