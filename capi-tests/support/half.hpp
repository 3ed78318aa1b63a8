// The 16-bit formats, from their definitions.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace test {

// Rounds to nearest, ties to even.
inline uint16_t encode16(double value, int fraction_bits) {
    const int bias = (1 << (14 - fraction_bits)) - 1, infinity = (2 * bias + 1) << fraction_bits;
    if (std::isnan(value)) return 0x7FFF;
    const int exponent = std::clamp(std::ilogb(value), 1 - bias, bias + 1);
    const double units = std::nearbyint(std::ldexp(std::abs(value), fraction_bits - exponent));
    const double size = std::min(double(infinity), ((exponent + bias - 1) << fraction_bits) + units);
    return uint16_t(int(size) | int(std::signbit(value)) << 15);
}

inline double decode16(uint16_t bits, int fraction_bits) {
    const int bias = (1 << (14 - fraction_bits)) - 1, one = 1 << fraction_bits;
    const int exponent = (bits & 0x7FFF) >> fraction_bits, fraction = bits & (one - 1);
    const double special = fraction ? NAN : INFINITY;
    const double finite = std::ldexp(fraction + (exponent ? one : 0), std::max(exponent, 1) - bias - fraction_bits);
    return (bits >> 15 ? -1 : 1) * (exponent == 2 * bias + 1 ? special : finite);
}

// A 16-bit type with that many bits of fraction.
template <int FRACTION> struct Narrow {
    uint16_t bits;

    Narrow() = default;
    Narrow(float value) : bits(encode16(value, FRACTION)) {}
    operator float() const { return float(decode16(bits, FRACTION)); }
};

} // namespace test
