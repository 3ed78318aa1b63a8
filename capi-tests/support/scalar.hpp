// The four value types in tests. References compute in `Exact`, whatever the type under test.
#pragma once

#include "half.hpp"
#include "test.hpp"

#include <cmath>
#include <complex>

namespace test {

using c32 = rocsparse_float_complex;
using c64 = rocsparse_double_complex;
using Exact = std::complex<double>;

template <class T> constexpr bool is_complex = std::is_same_v<T, c32> || std::is_same_v<T, c64>;
template <class T> constexpr bool is_single = std::is_same_v<T, float> || std::is_same_v<T, c32>;
template <class T> using Real = std::conditional_t<is_single<T>, float, double>;

template <class T, class S, class D, class C, class Z> constexpr auto by_type(S s, D d, C c, Z z) {
    if constexpr (std::is_same_v<T, float>) return s;
    else if constexpr (std::is_same_v<T, double>) return d;
    else if constexpr (std::is_same_v<T, c32>) return c;
    else return z;
}

// TYPED(T, gthr) is rocsparse_dgthr where T is double.
#define TYPED(T, name) test::by_type<T>(rocsparse_s##name, rocsparse_d##name, rocsparse_c##name, rocsparse_z##name)
// Calls a function template once with each value type.
#define EACH_TYPE(function, ...)                                                                                       \
    (function<float>(__VA_ARGS__), function<double>(__VA_ARGS__), function<test::c32>(__VA_ARGS__),                    \
     function<test::c64>(__VA_ARGS__))

template <class T>
constexpr rocsparse_datatype data_type =
    by_type<T>(rocsparse_datatype_f32_r, rocsparse_datatype_f64_r, rocsparse_datatype_f32_c, rocsparse_datatype_f64_c);
template <> inline constexpr rocsparse_datatype data_type<Narrow<10>> = rocsparse_datatype_f16_r;
template <> inline constexpr rocsparse_datatype data_type<Narrow<7>> = rocsparse_datatype_bf16_r;
template <class I>
constexpr rocsparse_indextype index_type = sizeof(I) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;

template <class T> Exact exact(T value) {
    if constexpr (is_complex<T>) return {value.x, value.y};
    else return double(value);
}

// A real type drops the imaginary part.
template <class T> T narrow(Exact value) {
    if constexpr (is_complex<T>) return {Real<T>(value.real()), Real<T>(value.imag())};
    else return T(value.real());
}

template <class T> std::vector<T> narrow(const std::vector<Exact>& values) {
    std::vector<T> result;
    for (Exact value : values) result.push_back(narrow<T>(value));
    return result;
}

// Small whole numbers, so that sums of products are exact in any order and any type.
inline std::vector<Exact> small_integers(size_t count, bool complex) {
    std::vector<Exact> result(count);
    for (Exact& value : result) value = {double(between(-4, 4)), complex ? double(between(-4, 4)) : 0.0};
    return result;
}

// Whether each value is within `tolerance` times (1 + its expected size). With 0, they must be equal.
template <class T> bool near(const std::vector<T>& got, const std::vector<Exact>& expected, double tolerance = 0) {
    bool all = got.size() == expected.size();
    for (size_t i = 0; all && i < got.size(); i++)
        all = std::abs(exact(got[i]) - expected[i]) <= tolerance * (1 + std::abs(expected[i]));
    return all;
}

inline rocsparse_index_base any_base() { return rocsparse_index_base(between(0, 1)); }

} // namespace test
