// Exact operations on one floating-point number.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "../config.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

DAMPKIT_INLINE std::uint64_t to_bits(double x) { return __builtin_bit_cast(std::uint64_t, x); }
inline double from_bits(std::uint64_t bits) { return __builtin_bit_cast(double, bits); }

// Reads the exponent, because -ffast-math turns std::isfinite into `true`.
inline bool is_finite(double x) { return (to_bits(x) >> 52 & 0x7ff) != 0x7ff; }

template <class Real>
DAMPKIT_INLINE constexpr Real lesser(Real a, Real b) {
    return a < b ? a : b;
}

template <class Real>
DAMPKIT_INLINE constexpr Real greater(Real a, Real b) {
    return a > b ? a : b;
}

template <class Real>
DAMPKIT_INLINE Real clamp(Real x, Real low, Real high) {
    return lesser(greater(x, low), high);
}

DAMPKIT_INLINE double square(double x) { return x * x; }

// Zero, or well within the normal numbers of Scalar: finite, and not subnormal. It reads the exponent too.
template <class Scalar = double>
DAMPKIT_INLINE bool is_normal_or_zero(double x) {
    constexpr std::uint32_t reach = sizeof(Scalar) < sizeof(double) ? 126 : 1022;
    const std::uint64_t size = to_bits(x) << 1;
    return static_cast<std::uint32_t>(size >> 53) - (1023 - reach) <= 2 * reach || size == 0;
}

// low <= x <= high, for bounds that are in order and not negative. Their bits are in the same order, so one comparison
// does it. It is false for -0 and for NaN, also under -ffast-math.
DAMPKIT_INLINE bool within(double x, double low, double high) {
    return to_bits(x) - to_bits(low) <= to_bits(high) - to_bits(low);
}

// Subnormal numbers slow some processors a hundredfold, and a decaying value would pass through all of them.
inline double flush(double x) { return std::fabs(x) < DBL_MIN && x != 0 ? 0 : x; }

// A stored double in the user's precision, where it is finite too and not subnormal.
template <class Scalar>
Scalar narrow(double x) {
    if (sizeof(Scalar) == sizeof(double) || is_normal_or_zero<Scalar>(x)) return static_cast<Scalar>(x);
    return static_cast<float>(std::fabs(x) < 1 ? 0 : clamp<double>(x, -FLT_MAX, FLT_MAX));
}

// The nearest integer, with halves away from zero, for |x| < 2^62. A conversion survives -ffast-math, which would
// cancel the usual trick of adding and subtracting a large constant.
inline std::int64_t nearest(double x) { return static_cast<std::int64_t>(x < 0 ? x - 0.5 : x + 0.5); }

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
