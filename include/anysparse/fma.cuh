// The fused multiply-add for CUDA kernels. It computes a * b + c for each element and rounds once, to nearest with ties
// to even, whatever the compiler's flags are. It uses the GPU's own instruction where the architecture has one.
//
// This header includes no other header, so NVRTC can compile it. You may include it before or after cuda_fp16.h and
// cuda_bf16.h.
//
//   __spirv_ocl_fma   takes float, double or __half.
//   __clc_fma         takes bfloat16 values: __nv_bfloat16, an unsigned short that holds one value, or an unsigned
//                     that holds two, with the first in the low bits.
//
// Both functions also take vectors of those types. A vector may be one of CUDA's, such as float4, __half2 or uint2, or
// an anysparse::vector of any width.
#pragma once

struct __half;
struct __nv_bfloat16;

namespace anysparse {

template <class T, int N> struct vector {
    T at[N];
};

namespace detail {

__device__ inline void copy(void* to, const void* from, unsigned bytes) {
#ifdef __CUDA_ARCH__
    memcpy(to, from, bytes);
#else
    __builtin_memcpy(to, from, bytes);
#endif
}

template <class T> __device__ inline T load(const void* from, unsigned at) {
    T value;
    copy(&value, static_cast<const char*>(from) + at, sizeof value);
    return value;
}

template <class To, class From> __device__ inline To bit_cast(From from) { return load<To>(&from, 0); }

// Computes as many elements as one instruction handles, starting at byte `at` of each vector.
template <class Format, class T>
__device__ inline void fma_at(unsigned at, const void* a, const void* b, const void* c, void* out) {
    const T result = Format::fma(load<T>(a, at), load<T>(b, at), load<T>(c, at));
    copy(static_cast<char*>(out) + at, &result, sizeof result);
}

__device__ inline float fma_down(float a, float b, float c) {
#ifdef __CUDA_ARCH__
    asm("fma.rm.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    return a;
#else
    const double product = double(a) * b, sum = product + c, c_part = sum - product;
    const double lost = (product - (sum - c_part)) + (c - c_part);
    const float nearest = float(sum == 0 ? -(-product - c) : sum);
    const bool too_high = nearest > sum || (nearest == sum && lost < 0);
    return too_high ? __builtin_nextafterf(nearest, -__builtin_inff()) : nearest;
#endif
}

// Returns the bits of the result, rounded to odd. An inexact result then never looks like a tie, so rounding it again
// to a narrower format is safe.
__device__ inline unsigned fma_odd(float a, float b, float c) {
    // Negating a float could flush it to zero.
    const unsigned sign = 0x80000000u;
    const float minus_a = bit_cast<float>(bit_cast<unsigned>(a) ^ sign);
    const float minus_c = bit_cast<float>(bit_cast<unsigned>(c) ^ sign);
    const unsigned down = bit_cast<unsigned>(fma_down(a, b, c));
    return down & 1 ? down : bit_cast<unsigned>(fma_down(minus_a, b, minus_c)) ^ sign;
}

// Drops the low `count` bits, rounding to nearest, ties to even.
__device__ inline unsigned round_off(unsigned bits, int count) {
    return (bits + (1u << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

__device__ inline float widen_bf16(unsigned bits) { return bit_cast<float>(bits << 16); }

__device__ inline float widen_f16(unsigned bits) {
    const unsigned magnitude = bits & 0x7FFF;
    const unsigned wide = magnitude < 0x0400   ? bit_cast<unsigned>(float(magnitude) * (1.0f / (1 << 24)))
                          : magnitude < 0x7C00 ? (magnitude << 13) + 0x38000000u
                                               : magnitude << 13 | 0x7F800000u;
    return bit_cast<float>(wide | (bits & 0x8000) << 16);
}

__device__ inline unsigned narrow_f16(unsigned bits) {
    const unsigned magnitude = bits & 0x7FFFFFFFu;
    if (magnitude > 0x7F800000u) return 0x7FFF;
    // The last bit of 0.5f has the same weight as that of a subnormal half, so adding 0.5f does the rounding.
    const unsigned narrow = magnitude < 0x38800000u   ? bit_cast<unsigned>(bit_cast<float>(magnitude) + 0.5f) & 0xFFFF
                            : magnitude < 0x47800000u ? round_off(magnitude - 0x38000000u, 13)
                                                      : 0x7C00;
    return narrow | (bits >> 16 & 0x8000);
}

} // namespace detail

// Where C++ has no type for a format, the six functions below take and return the value's bits as an integer.

__device__ inline float fma_f32(float a, float b, float c) {
#ifdef __CUDA_ARCH__
    // Unlike fmaf, this keeps subnormals under --ftz and --use_fast_math.
    asm("fma.rn.f32 %0, %0, %1, %2;" : "+f"(a) : "f"(b), "f"(c));
    return a;
#else
    return __builtin_fmaf(a, b, c);
#endif
}

__device__ inline double fma_f64(double a, double b, double c) {
#ifdef __CUDA_ARCH__
    return __fma_rn(a, b, c);
#else
    return __builtin_fma(a, b, c);
#endif
}

__device__ inline unsigned short fma_f16(unsigned short a, unsigned short b, unsigned short c) {
#if defined __CUDA_ARCH__ && __CUDA_ARCH__ >= 530
    asm("fma.rn.f16 %0, %0, %1, %2;" : "+h"(a) : "h"(b), "h"(c));
    return a;
#else
    using namespace detail;
    return (unsigned short)narrow_f16(fma_odd(widen_f16(a), widen_f16(b), widen_f16(c)));
#endif
}

__device__ inline unsigned short fma_bf16(unsigned short a, unsigned short b, unsigned short c) {
#if defined __CUDA_ARCH__ && __CUDA_ARCH__ >= 800
    asm("fma.rn.bf16 %0, %0, %1, %2;" : "+h"(a) : "h"(b), "h"(c));
    return a;
#else
    using namespace detail;
    const unsigned odd = fma_odd(widen_bf16(a), widen_bf16(b), widen_bf16(c));
    return (unsigned short)((odd & 0x7FFFFFFFu) > 0x7F800000u ? 0x7FFF : round_off(odd, 16));
#endif
}

__device__ inline unsigned fma_f16x2(unsigned a, unsigned b, unsigned c) {
#if defined __CUDA_ARCH__ && __CUDA_ARCH__ >= 530
    asm("fma.rn.f16x2 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(c));
    return a;
#else
    return fma_f16(a & 0xFFFF, b & 0xFFFF, c & 0xFFFF) | unsigned(fma_f16(a >> 16, b >> 16, c >> 16)) << 16;
#endif
}

__device__ inline unsigned fma_bf16x2(unsigned a, unsigned b, unsigned c) {
#if defined __CUDA_ARCH__ && __CUDA_ARCH__ >= 800
    asm("fma.rn.bf16x2 %0, %0, %1, %2;" : "+r"(a) : "r"(b), "r"(c));
    return a;
#else
    return fma_bf16(a & 0xFFFF, b & 0xFFFF, c & 0xFFFF) | unsigned(fma_bf16(a >> 16, b >> 16, c >> 16)) << 16;
#endif
}

// The number formats that `fma_lanes` supports. A format's `word` is the operand type of its widest instruction.
struct f32_format {
    typedef float lane;
    typedef float word;
    __device__ static float fma(float a, float b, float c) { return fma_f32(a, b, c); }
};

struct f64_format {
    typedef double lane;
    typedef double word;
    __device__ static double fma(double a, double b, double c) { return fma_f64(a, b, c); }
};

struct f16_format {
    typedef unsigned short lane;
    typedef unsigned word;
    __device__ static lane fma(lane a, lane b, lane c) { return fma_f16(a, b, c); }
    __device__ static word fma(word a, word b, word c) { return fma_f16x2(a, b, c); }
};

struct bf16_format {
    typedef unsigned short lane;
    typedef unsigned word;
    __device__ static lane fma(lane a, lane b, lane c) { return fma_bf16(a, b, c); }
    __device__ static word fma(word a, word b, word c) { return fma_bf16x2(a, b, c); }
};

// Treats the bytes of any type as a vector of elements in `Format`.
template <class Format, class V> __device__ inline V fma_lanes(const V& a, const V& b, const V& c) {
    typedef typename Format::lane lane;
    typedef typename Format::word word;
    static_assert(sizeof(V) % sizeof(lane) == 0, "the type does not hold whole lanes");
    V out;
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
    for (unsigned at = 0; at + sizeof(word) <= sizeof(V); at += sizeof(word))
        detail::fma_at<Format, word>(at, &a, &b, &c, &out);
    if (sizeof(V) % sizeof(word)) detail::fma_at<Format, lane>(sizeof(V) - sizeof(lane), &a, &b, &c, &out);
    return out;
}

namespace detail {

// The element type of V. It is V itself for a scalar, the type of the member `x` for one of CUDA's vectors, and the
// element type of T for an anysparse::vector<T, N>.
template <class V, class = void> struct element {
    typedef V type;
};
template <class V> struct element<V, decltype(void(sizeof(decltype(V::x))))> {
    typedef decltype(V::x) type;
};
template <class T, int N> struct element<vector<T, N>, void> : element<T> {};

// __spirv_ocl_fma accepts only element types that have a member `spirv` here, and __clc_fma only those that have `clc`.
template <class T> struct formats {};
template <> struct formats<float> {
    typedef f32_format spirv;
};
template <> struct formats<double> {
    typedef f64_format spirv;
};
template <> struct formats<__half> {
    typedef f16_format spirv;
};
template <> struct formats<unsigned short> {
    typedef bf16_format clc;
};
template <> struct formats<unsigned> : formats<unsigned short> {};
template <> struct formats<__nv_bfloat16> : formats<unsigned short> {};

template <class V> using formats_of = formats<typename element<V>::type>;

} // namespace detail
} // namespace anysparse

template <class V, class Format = typename anysparse::detail::formats_of<V>::spirv>
__device__ inline V __spirv_ocl_fma(V a, V b, V c) {
    return anysparse::fma_lanes<Format>(a, b, c);
}

template <class V, class Format = typename anysparse::detail::formats_of<V>::clc>
__device__ inline V __clc_fma(V a, V b, V c) {
    return anysparse::fma_lanes<Format>(a, b, c);
}
