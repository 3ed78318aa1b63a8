// Conversions between element types. Narrowing rounds to nearest, ties to even.
#pragma once

#include "common.cuh"

// The unsigned type of that many bytes.
template <int BYTES> struct Unsigned;
template <> struct Unsigned<2> {
    typedef u16 Type;
};
template <> struct Unsigned<4> {
    typedef u32 Type;
};
template <> struct Unsigned<8> {
    typedef u64 Type;
};

template <class To, class From> __device__ inline To bit_cast(From value) {
    static_assert(sizeof(To) == sizeof(From), "the sizes differ");
    To result;
    memcpy(&result, &value, sizeof result);
    return result;
}

// The 16-bit types become f32, exactly. Any other stays as it is.
template <class T> __device__ inline T widen(T value) { return value; }
__device__ inline f32 widen(bf16 value) { return bit_cast<f32>((u32)value.bits << 16); }
__device__ inline f32 widen(f16 value) {
#ifdef __CUDA_ARCH__
    f32 result;
    asm("cvt.f32.f16 %0, %1;" : "=f"(result) : "h"(value.bits));
    return result;
#else
    const u32 sign = (u32)(value.bits & 0x8000) << 16, moved = (u32)(value.bits & 0x7FFF) << 13;
    // The factor mends the exponent's bias, and normalises a subnormal.
    const u32 size = moved >= 0x0F800000 ? moved | 0x7F800000 : bit_cast<u32>(bit_cast<f32>(moved) * 0x1p112f);
    return bit_cast<f32>(sign | size);
#endif
}

template <class To> struct Converter {
    template <class From> __device__ static To from(From value) { return (To)value; }
};
template <class R> struct Converter<Complex<R>> {
    template <class From> __device__ static Complex<R> from(From value) { return {(R)value, 0}; }
    template <class S> __device__ static Complex<R> from(Complex<S> value) { return {(R)value.re, (R)value.im}; }
};
template <> struct Converter<bf16> {
    __device__ static bf16 from(f32 value) {
        const u32 bits = bit_cast<u32>(value);
        return {(u16)(value != value ? bits >> 16 | 0x40 : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16)};
    }
};
template <> struct Converter<f16> {
    __device__ static f16 from(f32 value) {
#ifdef __CUDA_ARCH__
        u16 bits;
        asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
        return {bits};
#else
        const u32 sign = bit_cast<u32>(value) >> 16 & 0x8000, size = bit_cast<u32>(value) & 0x7FFFFFFF;
        if (size >= 0x47800000) return {(u16)(sign | (size > 0x7F800000 ? 0x7FFF : 0x7C00))};
        // Beside one half, the last place of an f32 is that of an f16 subnormal.
        if (size < 0x38800000) return {(u16)(sign | (bit_cast<u32>(bit_cast<f32>(size) + 0.5f) & 0x7FF))};
        return {(u16)(sign | (size - 0x38000000 + 0xFFF + (size >> 13 & 1)) >> 13)};
#endif
    }
};

// Between any two element types, except complex to real. A 16-bit result is rounded from f32.
template <class To, class From> __device__ inline To convert(From value) { return Converter<To>::from(widen(value)); }
template <class To, class From, int N> __device__ inline Pack<To, N> convert_pack(const Pack<From, N>& values) {
    Pack<To, N> result;
#pragma unroll
    for (int k = 0; k < N; k++) result.at[k] = convert<To>(values.at[k]);
    return result;
}
