// The complex and 16-bit types of the headers, against std::complex and the formats' definitions.
// Runs on: cpu-default
#include "support/half.hpp"
#include "support/test.hpp"

#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>

using namespace test;
using Exact = std::complex<double>;

template <class T, class Part> constexpr bool is_laid_out_as_in_c() {
    return std::is_trivial_v<T> && std::is_standard_layout_v<T> && sizeof(T) == sizeof(Part) &&
           alignof(T) == alignof(Part);
}
static_assert(is_laid_out_as_in_c<rocsparse_float_complex, float[2]>());
static_assert(is_laid_out_as_in_c<rocsparse_double_complex, double[2]>());
static_assert(is_laid_out_as_in_c<rocsparse_bfloat16, uint16_t>() && is_laid_out_as_in_c<hip_bfloat16, uint16_t>());
static_assert(is_laid_out_as_in_c<__half, uint16_t>() && is_laid_out_as_in_c<__hip_bfloat16, uint16_t>());

template <class Z> Z any_complex() { return Z(float(between(1, 99)) / 8, float(between(-99, 99)) / 8); }
template <class Z> Exact exact(Z z) { return {z.x, z.y}; }
template <class Z> bool near(Z got, Exact right) {
    return std::abs(exact(got) - right) <= 4 * std::numeric_limits<decltype(got.x)>::epsilon() * std::abs(right);
}

template <class Z> void check_rocsparse_arithmetic() {
    const Z a = any_complex<Z>(), b = any_complex<Z>(), c = any_complex<Z>();
    const Exact p = exact(a), q = exact(b), r = exact(c);
    CHECK(near(a + b, p + q) && near(a - b, p - q) && near(a * b, p * q) && near(a / b, p / q) && near(-a, -p));
    CHECK(near(a * 2, p * 2.0) && near(2 - a, 2.0 - p) && near(0.5 / a, 0.5 / p));
    CHECK(near(std::fma(a, b, c), p * q + r) && near(std::conj(a), std::conj(p)) && near(Z(std::abs(a)), std::abs(p)));
    CHECK(std::real(a) == p.real() && std::imag(a) == p.imag() && a == a && a != a + 1 && a != a + Z(0, 1));
    Z z = a;
    CHECK(near((((z += b) *= c) -= 1) /= b, ((p + q) * r - 1.0) / q));
    const std::complex<decltype(a.x)> standard = a;
    CHECK(Exact(standard) == p && Z(standard) == a && near(b + standard, p + q));
}

TEST(rocsparses_complex_classes_compute_as_std_complex) {
    for (int trial = 0; trial < 1000; trial++) {
        check_rocsparse_arithmetic<rocsparse_float_complex>();
        check_rocsparse_arithmetic<rocsparse_double_complex>();
    }
    const rocsparse_float_complex huge(3e30f, 4e30f);
    CHECK(near(huge / huge, 1) && near(rocsparse_float_complex(std::abs(huge)), 5e30));
    std::ostringstream text;
    text << rocsparse_double_complex(rocsparse_float_complex(1.5, -2));
    CHECK(text.str() == "(1.5,-2)");
}

TEST(hips_complex_functions_compute_as_std_complex) {
    for (int trial = 0; trial < 1000; trial++) {
        const auto a = any_complex<hipComplex>(), b = any_complex<hipComplex>(), c = any_complex<hipComplex>();
        const Exact p = exact(a), q = exact(b), r = exact(c);
        CHECK(near(hipCaddf(a, b), p + q) && near(hipCsubf(a, b), p - q) && near(hipCmulf(a, b), p * q));
        CHECK(near(hipCdivf(a, b), p / q) && near(hipCfmaf(a, b, c), p * q + r) && near(hipConjf(a), std::conj(p)));
        CHECK(near(make_hipComplex(hipCabsf(a), 0), std::abs(p)) && hipCrealf(a) == a.x && hipCimagf(a) == a.y);
        const hipDoubleComplex wide = hipComplexFloatToDouble(a), other = make_hipDoubleComplex(b.x, b.y);
        CHECK(near(hipCdiv(wide, other), p / q) && near(hipCfma(wide, other, wide), p * q + p));
        CHECK(hipComplexDoubleToFloat(wide) == a && a != a + make_float2(0, 1));
        CHECK(near(a + b, p + q) && near(2 * a, 2.0 * p) && near(a * b, {a.x * b.x, a.y * b.y}));
    }
}

// Every value widens exactly, and the numbers around it and halfway to the next one round to the nearest.
template <class H> void check_conversions(int fraction_bits) {
    for (int bits = 0; bits <= 0xFFFF; bits++) {
        const double value = decode16(uint16_t(bits), fraction_bits), next = decode16(bits + 1, fraction_bits);
        const float wide = H::from_bits(uint16_t(bits));
        if (std::isnan(value)) {
            CHECK(std::isnan(wide) && std::isnan(decode16(H(wide).data, fraction_bits)));
            continue;
        }
        CHECK(wide == value && H(wide).data == bits);
        if (std::isinf(value)) continue;
        const double half = std::isinf(next) ? 1.5 * value - decode16(bits - 1, fraction_bits) / 2 : (value + next) / 2;
        for (double number : {half, std::nextafter(half, 0), std::nextafter(half, 2 * half), 3 * half, half * 1e-200})
            CHECK(H(number).data == encode16(number, fraction_bits));
    }
}

TEST(the_16_bit_types_round_to_nearest) {
    check_conversions<__half>(10);
    check_conversions<__hip_bfloat16>(7);
    check_conversions<hip_bfloat16>(7);
    check_conversions<rocsparse_bfloat16>(7);
}

TEST(directed_rounding_gives_the_neighbours) {
    for (int trial = 0; trial < 100000; trial++) {
        const float size = std::ldexp(float(between(1, 1 << 14)), int(between(-45, 5)));
        const uint16_t below = __half_as_ushort(__float2half_rd(size)), above = __half_as_ushort(__float2half_ru(size));
        CHECK(decode16(below, 10) <= size && size < decode16(below + 1, 10));
        CHECK(above == below + (decode16(below, 10) != size) && __float2half_rz(size).data == below);
        CHECK(__float2half_rd(-size).data == (above | 0x8000) && __float2half_ru(-size).data == (below | 0x8000));
        uint32_t bits;
        std::memcpy(&bits, &size, 4);
        CHECK(hip_bfloat16(size, hip_bfloat16::truncate).data == bits >> 16);
        CHECK(rocsparse_bfloat16(size, rocsparse_bfloat16::rocsparse_truncate).data == bits >> 16);
        CHECK(rocsparse_bfloat16(size, rocsparse_bfloat16::rocsparse_round_near_zero).data == (bits + 0x7FFF) >> 16);
    }
}

template <class H> void check_arithmetic(float last_exact_integer) {
    H a(last_exact_integer), one(1);
    static_assert(std::is_same_v<decltype(a * one), H> && std::is_same_v<decltype(a * 1.0f), float>);
    CHECK(a + one == a && a + 1.0f > a && a - one == last_exact_integer - 1 && -one < 0 && a / H(2) * H(2) == a);
    a = 3;
    CHECK(((a *= 2) -= one) == 5 && int(a) == 5);
}

TEST(arithmetic_on_16_bit_values_rounds_each_result) {
    check_arithmetic<__half>(2048);
    check_arithmetic<__hip_bfloat16>(256);
    check_arithmetic<hip_bfloat16>(256);
    check_arithmetic<rocsparse_bfloat16>(256);
}

TEST(an_integer_in_braces_is_the_bits_of_a_plain_bfloat16) {
    const rocsparse_bfloat16 bits = {0x3FC0}, number{1.5f}, zero{};
    CHECK(bits == 1.5f && number.data == 0x3FC0 && zero.data == 0 && hip_bfloat16{uint16_t(0x4000)} == 2);
    CHECK(__half{1} == 1 && __half(__half_raw{0x3E00}) == 1.5f && __half_raw(__half(1.5)).x == 0x3E00);
}
