// anysparse_fma beside plain loops, and the scalar symbols beside glibc's. For x86-64 with AVX2.
#include "support/drawn.hpp"
#include "support/mkl.hpp"

#include <anysparse/spirv.h>

#include <cmath>
#include <cstring>
#include <immintrin.h>
#include <random>

using namespace bench;

namespace {

template <class To, class From> To bits_as(From from) {
    To to;
    std::memcpy(&to, &from, sizeof to);
    return to;
}

float widen_bf16(uint16_t x) { return bits_as<float>(uint32_t(x) << 16); }
uint16_t narrow_bf16(uint32_t x) { return (x + 0x7FFF + (x >> 16 & 1)) >> 16; }

// The fastest correct scalar methods that we know, for finite values. Both round to odd in float.
uint16_t scalar_f16(uint16_t a, uint16_t b, uint16_t c) {
    const float product = _cvtsh_ss(a) * _cvtsh_ss(b), addend = _cvtsh_ss(c), sum = product + addend;
    const float part = sum - product, lost = (product - (sum - part)) + (addend - part);
    const uint32_t bits = bits_as<uint32_t>(sum), inexact = lost != 0;
    return _cvtss_sh(bits_as<float>((bits - ((bits ^ bits_as<uint32_t>(lost)) >> 31 & inexact)) | inexact), 0);
}

uint16_t scalar_bf16(uint16_t a, uint16_t b, uint16_t c) {
    const float nearest = std::fmaf(widen_bf16(a), widen_bf16(b), widen_bf16(c));
    const uint32_t bits = bits_as<uint32_t>(nearest);
    if (uint16_t(bits) != 0x8000) return narrow_bf16(bits);
    // Only a tie needs to know what the first rounding lost.
    const double product = double(widen_bf16(a)) * widen_bf16(b), addend = widen_bf16(c), sum = product + addend;
    const double part = sum - product, lost = (sum - nearest) + ((product - (sum - part)) + (addend - part));
    return narrow_bf16(lost == 0 ? bits : (lost < 0) == (nearest < 0) ? bits + 1 : bits - 1);
}

struct Format {
    const char* name;
    rocsparse_datatype tag;
};
const Format f16{"f16", rocsparse_datatype_f16_r}, bf16{"bf16", rocsparse_datatype_bf16_r},
    f32{"f32", rocsparse_datatype_f32_r}, f64{"f64", rocsparse_datatype_f64_r};

template <class T, class Convert> Array<T> normal_values(size_t n, Convert convert) {
    static std::mt19937 generator;
    std::normal_distribution<double> normal;
    Array<T> values(n);
    for (size_t i = 0; i < n; i++) values[i] = i < 1 << 18 ? convert(normal(generator)) : values[i - (1 << 18)];
    return values;
}

// The least that any loop over the four arrays can cost.
void stream(size_t bytes, const void* a, const void* b, const void* c, void* out) {
#pragma omp parallel for
    for (size_t at = 0; at < bytes; at += 64) {
        const auto load = [&](const void* array) {
            __builtin_prefetch((const char*)array + at + 1024);
            return *(const anysparse_uint16*)((const char*)array + at);
        };
        const anysparse_uint16 line = load(a) ^ load(b) ^ load(c);
#ifdef __AVX512F__
        _mm512_stream_si512((__m512i*)((char*)out + at), __m512i(line));
#else
        for (int half = 0; half < 2; half++)
            _mm256_stream_si256((__m256i*)((char*)out + at) + half, ((const __m256i*)&line)[half]);
#endif
    }
}

template <class T, class Convert, class Scalar>
void arrays(rocsparse_handle handle, Format format, Convert convert, Scalar scalar) {
    std::vector<std::pair<std::string, size_t>> sizes{{"Arrays beyond cache", 1 << 25}};
    for (size_t n : {4096, 32768, 262144})
        if (sizeof(T) == 2) sizes.emplace_back("16-bit arrays in cache", n);
    for (const Size& size : drawn_sizes(format.tag)) sizes.emplace_back("Drawn sizes", size.entries);
    for (const auto& each : sizes) {
        const std::string& group = each.first;
        const size_t n = each.second;
        const std::string row = format.name + (", " + std::to_string(n));
        if (!wanted(group, row)) continue;
        const auto a = normal_values<T>(n, convert), b = normal_values<T>(n, convert), c = normal_values<T>(n, convert);
        Array<T> out(n), expected(n);
        const auto ours = [&] { ok(anysparse_fma(handle, format.tag, n, a.data(), b.data(), c.data(), out.data())); };
        const auto loop = [&](bool threaded) {
            if (threaded) {
#pragma omp parallel for
                for (size_t i = 0; i < n; i++) expected[i] = scalar(a[i], b[i], c[i]);
            } else {
                for (size_t i = 0; i < n; i++) expected[i] = scalar(a[i], b[i], c[i]);
            }
        };
        ours(), loop(true);
        require(out == expected, row);
        if (n == 1 << 25) {
            const auto streaming = [&] { stream(n * sizeof(T), a.data(), b.data(), c.data(), out.data()); };
            compare(group, row, n, {{"anysparse", ours}, {"streaming loop", streaming}});
        } else {
            const auto serial = [&] { loop(false); };
            const auto threaded = [&] { loop(true); };
            compare(group, row, n, {{"anysparse", ours}, {"loop", serial}, {"loop on all cores", threaded}});
        }
    }
}

// Both go through the same loop, by the address that the loader resolved.
template <class T> void scalars(const std::string& name, T (*ours)(T, T, T), T (*theirs)(T, T, T)) {
    constexpr size_t n = 1024;
    const auto same = [](double x) { return T(x); };
    const auto a = normal_values<T>(n, same), b = normal_values<T>(n, same), c = normal_values<T>(n, same);
    for (size_t i = 0; i < n; i++) require(ours(a[i], b[i], c[i]) == theirs(a[i], b[i], c[i]), name);
    Array<T> out(n);
    const auto independent = [&](T (*function)(T, T, T)) {
        return [&, function] {
            for (size_t i = 0; i < n; i++) out[i] = function(a[i], b[i], c[i]);
        };
    };
    const auto chained = [&](T (*function)(T, T, T)) {
        return [&, function] {
            T sum = 0;
            for (size_t i = 0; i < n; i++) sum = function(a[i], b[i], sum);
            out[0] = sum;
        };
    };
    asm volatile("" : "+r"(ours), "+r"(theirs));
    const auto time = [&](const std::string& row, auto loop) {
        if (wanted("Scalar symbols", row))
            compare("Scalar symbols", row, n, {{"anysparse", loop(ours)}, {"glibc", loop(theirs)}});
    };
    time(name + ", independent", independent), time(name + ", chained", chained);
}

// An overload beside one call for each lane, to glibc or to the correct scalar method.
template <class V, class T, class Convert, class Overload>
void overload(const std::string& name, Convert convert, Overload ours, T (*theirs)(T, T, T)) {
    constexpr size_t n = 1024, lanes = sizeof(V) / sizeof(T);
    if (!wanted("Other overloads", name)) return;
    const auto a = normal_values<T>(n, convert), b = normal_values<T>(n, convert), c = normal_values<T>(n, convert);
    Array<T> out(n), expected(n);
    asm volatile("" : "+r"(theirs));
    const auto by_overload = [&] {
        for (size_t i = 0; i < n; i += lanes) {
            V x, y, z;
            std::memcpy(&x, &a[i], sizeof x), std::memcpy(&y, &b[i], sizeof y), std::memcpy(&z, &c[i], sizeof z);
            x = ours(x, y, z);
            std::memcpy(&out[i], &x, sizeof x);
        }
    };
    const auto by_lanes = [&] {
        for (size_t i = 0; i < n; i++) expected[i] = theirs(a[i], b[i], c[i]);
    };
    by_overload(), by_lanes();
    require(out == expected, name);
    compare("Other overloads", name, n, {{"anysparse", by_overload}, {"a call for each lane", by_lanes}});
}

#define OVERLOAD(type, function, convert, scalar)                                                                      \
    overload<type>(#type, convert, [](type a, type b, type c) { return function(a, b, c); }, scalar)

} // namespace

int main() {
    rocsparse_handle handle;
    ok(rocsparse_create_handle(&handle));
    const auto to_f16 = [](float x) { return _cvtss_sh(x, 0); };
    const auto to_bf16 = [](float x) { return narrow_bf16(bits_as<uint32_t>(x)); };
    const auto same = [](double x) { return x; };
    arrays<uint16_t>(handle, f16, to_f16, [](auto... x) { return scalar_f16(x...); });
    arrays<uint16_t>(handle, bf16, to_bf16, [](auto... x) { return scalar_bf16(x...); });
    arrays<float>(handle, f32, same, [](auto... x) { return std::fma(x...); });
    arrays<double>(handle, f64, same, [](auto... x) { return std::fma(x...); });
    OVERLOAD(anysparse_float2, __spirv_ocl_fma, same, fmaf), OVERLOAD(anysparse_float4, __spirv_ocl_fma, same, fmaf);
    OVERLOAD(anysparse_float8, __spirv_ocl_fma, same, fmaf), OVERLOAD(anysparse_double2, __spirv_ocl_fma, same, fma);
    OVERLOAD(anysparse_double4, __spirv_ocl_fma, same, fma);
    OVERLOAD(anysparse_half, __spirv_ocl_fma, to_f16, scalar_f16);
    OVERLOAD(anysparse_half2, __spirv_ocl_fma, to_f16, scalar_f16);
    OVERLOAD(anysparse_half16, __spirv_ocl_fma, to_f16, scalar_f16);
    OVERLOAD(uint16_t, __clc_fma, to_bf16, scalar_bf16), OVERLOAD(uint32_t, __clc_fma, to_bf16, scalar_bf16);
    OVERLOAD(anysparse_ushort8, __clc_fma, to_bf16, scalar_bf16);
    scalars<float>("float", __spirv_ocl_fma, fmaf);
    scalars<double>("double", __spirv_ocl_fma, fma);
    rocsparse_destroy_handle(handle);
}
