// Exact operations on one floating-point number.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "../config.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

DAMPKIT_INLINE std::uint64_t to_bits(double x) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &x, sizeof bits);
    return bits;
}

DAMPKIT_INLINE double from_bits(std::uint64_t bits) {
    double x = 0;
    std::memcpy(&x, &bits, sizeof x);
    return x;
}

inline constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 52;

// Reads the exponent, because -ffast-math turns std::isfinite into `true`.
DAMPKIT_INLINE bool is_finite(double x) { return (to_bits(x) << 1) < (infinity_bits << 1); }

template <class Real>
DAMPKIT_INLINE constexpr Real lesser(Real a, Real b) {
    return a < b ? a : b;
}

template <class Real>
DAMPKIT_INLINE constexpr Real greater(Real a, Real b) {
    return a > b ? a : b;
}

// Each of these ends as one instruction. Written plainly, GCC carries a branch through most of its passes for the first
// two, and for std::sqrt a call that sets errno, which makes every caller slower to compile.
#ifdef DAMPKIT_SSE
DAMPKIT_INLINE double lesser(double a, double b) {
    DAMPKIT_SSE("minsd", a, b);
    return a;
}

DAMPKIT_INLINE double greater(double a, double b) {
    DAMPKIT_SSE("maxsd", a, b);
    return a;
}

DAMPKIT_INLINE double square_root(double x) {
    DAMPKIT_SSE("sqrtsd", x, x);
    return x;
}
#else
DAMPKIT_INLINE double square_root(double x) { return std::sqrt(x); }
#endif

template <class Real>
DAMPKIT_INLINE Real clamp(Real x, Real low, Real high) {
    return lesser(greater(x, low), high);
}

DAMPKIT_INLINE double square(double x) { return x * x; }

// Zero, or well within the normal numbers of Scalar: finite, and not subnormal. The test runs on the integer units,
// which a step leaves idle.
template <class Scalar = double>
DAMPKIT_INLINE bool is_normal_or_zero(double x) {
    constexpr std::uint32_t reach = sizeof(Scalar) < sizeof(double) ? 126 : 1022;
    const std::uint64_t size = to_bits(x) << 1;
    return DAMPKIT_USUALLY(static_cast<std::uint32_t>(size >> 53) - (1023 - reach) <= 2 * reach) || size == 0;
}

// low <= x <= high, for bounds that are not negative. Their bits are in the same order, so one comparison does it. It
// is false for -0 and for NaN, also under -ffast-math.
DAMPKIT_INLINE bool within(double x, double low, double high) {
    return to_bits(x) - to_bits(low) <= to_bits(high) - to_bits(low);
}

// The same up to infinity.
DAMPKIT_INLINE bool at_least(double x, double low) { return to_bits(x) - to_bits(low) <= infinity_bits - to_bits(low); }

// True only if 0 <= x < high, and whenever x is a millionth below. It compares the upper halves of the bits, which fit
// into an instruction.
DAMPKIT_INLINE bool well_below(double x, double high) {
    return static_cast<std::uint32_t>(to_bits(x) >> 32) < static_cast<std::uint32_t>(to_bits(high) >> 32);
}

// Subnormal numbers slow some processors a hundredfold, and a decaying value would pass through all of them.
DAMPKIT_INLINE double flush(double x) { return std::fabs(x) < DBL_MIN && x != 0 ? 0 : x; }

DAMPKIT_RARE float nearest_normal_float(double x) {
    return static_cast<float>(std::fabs(x) < 1 ? 0 : clamp<double>(x, -FLT_MAX, FLT_MAX));
}

// A stored double in the user's precision, where it is finite too and not subnormal.
template <class Scalar>
DAMPKIT_INLINE Scalar narrow(double x) {
    if (sizeof(Scalar) == sizeof(double) || is_normal_or_zero<Scalar>(x)) return static_cast<Scalar>(x);
    return nearest_normal_float(x);
}

// The nearest integer, with halves away from zero, for |x| < 2^62. A conversion survives -ffast-math, which would
// cancel the usual trick of adding and subtracting a large constant.
DAMPKIT_INLINE std::int64_t nearest(double x) { return static_cast<std::int64_t>(x < 0 ? x - 0.5 : x + 0.5); }

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
