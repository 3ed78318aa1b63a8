// Numerators and divisors from all over a type's range, judged in `long double`, whose range holds their squares.
#pragma once

#include "support/scalar.hpp"

#include <algorithm>
#include <limits>

namespace test {

using Wide = std::complex<long double>;

template <class T> Wide wide(T value) { return Wide(exact(value)); }

// Whether `got` is within a few roundings of `expected`.
template <class T> bool rounds_to(T got, Wide expected, long double roundings = is_complex<T> ? 12 : 3) {
    using Limits = std::numeric_limits<Real<T>>;
    const long double rounding =
        std::max<long double>(std::abs(expected) * Limits::epsilon(), Limits::denorm_min()) / 2;
    return std::abs(wide(got) - expected) <= roundings * rounding;
}

template <class T> struct Quotients {
    using Limits = std::numeric_limits<Real<T>>;
    std::vector<T> numerators, divisors;

    // Half are at the ends of the range, where a reciprocal fails, or where a square begins to.
    static int any_exponent() {
        const int least = Limits::min_exponent - Limits::digits, most = Limits::max_exponent - 1;
        const int64_t edges[] = {between(least, Limits::min_exponent + 2), between(most - 2, most),
                                 between(-3, 3) + most / 2, between(-3, 3) - most / 2, between(-3, 3)};
        return int(between(0, 1) ? between(least, most) : edges[between(0, 4)]);
    }

    // The parts of a complex number are mostly alike in size, but one may be zero or far from the other.
    static T any_number() {
        const auto part = [](int exponent) {
            return std::ldexp((between(0, 1) ? 1 : -1) * (1 + double(between(0, 999'999)) / 1e6), exponent);
        };
        const int exponent = any_exponent(), kind = int(between(0, 3));
        const double first = part(exponent), second = kind == 0 ? 0 : part(kind == 1 ? any_exponent() : exponent);
        return narrow<T>(is_complex<T> && between(0, 1) ? Exact(second, first) : Exact(first, second));
    }

    // Every quotient's magnitude is finite. Some numerators are zero, and if allowed some divisors are infinite.
    explicit Quotients(int count, bool infinities = true) {
        while (size() < count) {
            const T a = between(0, 19) ? any_number() : T{};
            const Exact infinity = is_complex<T> && between(0, 1) ? Exact(3, -INFINITY) : Exact(INFINITY, 0);
            const T b = infinities && between(0, 19) == 0 ? narrow<T>(infinity) : any_number();
            if (std::abs(wide(a)) < 0.9999L * Limits::max() * std::abs(wide(b)))
                numerators.push_back(a), divisors.push_back(b);
        }
    }

    int size() const { return int(divisors.size()); }
    bool is(int index, T got) const {
        const Wide divisor = wide(divisors[index]);
        return rounds_to(got, std::isinf(std::abs(divisor)) ? 0 : wide(numerators[index]) / divisor);
    }
};

} // namespace test
