// exp, log, sin, cos and atan2. Each C library rounds these in its own way, so the same bits on every platform need
// versions made of + - * / alone. Each reduces its argument and sums a Taylor series. Arguments are finite.
#pragma once

#include "number.hpp"

namespace dampkit::detail {

inline constexpr double pi = 3.141592653589793;
inline constexpr double ln2 = 0.6931471805599453;

// ln 2 as a sum. The high part is short, so that its product with an exponent is exact.
inline constexpr double ln2_high = 0.693359375;
inline constexpr double ln2_low = -2.1219444005469057e-4;

inline constexpr double atan_of_eighths[] = {0.0,
                                             0.12435499454676144,
                                             0.24497866312686414,
                                             0.35877067027057225,
                                             0.4636476090008061,
                                             0.5585993153435624,
                                             0.6435011087932844,
                                             0.7188299996216245,
                                             0.7853981633974483};

inline namespace DAMPKIT_ISA {

// c0 + c1*x + c2*x^2 + ..., two terms at a time, which halves the chain of dependent operations.
template <class Real, class Scalar, class... Rest>
DAMPKIT_INLINE Real polynomial(Real x, Scalar c0, Scalar c1, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return c0 + c1 * x;
    } else if constexpr (sizeof...(rest) == 1) {
        return (c0 + c1 * x) + (x * x) * (rest, ...);
    } else {
        return (c0 + c1 * x) + (x * x) * polynomial(x, rest...);
    }
}

// Within 2 ulp. Gives 0 below -708, so never a subnormal, and exp(709) above 709, so never infinity.
DAMPKIT_NO_INLINE double exp(double x) {
    if (!(x > -708)) return 0;
    x = lesser(x, 709.0);
    const std::int64_t twos = nearest(x * (1 / ln2));
    const auto k = static_cast<double>(twos);
    const double r = (x - k * ln2_high) - k * ln2_low;
    const double tail = polynomial(r, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
                                   1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800);
    return (1 + (r + r * r * tail)) * from_bits(static_cast<std::uint64_t>(twos + 1023) << 52);
}

// ln(1 + y) = 2*atanh(y / (2 + y)), for 1 + y between sqrt(1/2) and sqrt(2).
inline double log_near_one(double y) {
    const double s = y / (2 + y);
    const double z = s * s;
    const double tail =
        polynomial(z, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9, 2.0 / 11, 2.0 / 13, 2.0 / 15, 2.0 / 17, 2.0 / 19, 2.0 / 21);
    return 2 * s + s * z * tail;
}

// Within 3 ulp, for x > 0. A subnormal counts as the least normal number.
DAMPKIT_NO_INLINE double log(double x) {
    const std::uint64_t bits = to_bits(greater(x, DBL_MIN));
    double k = static_cast<double>(bits >> 52) - 1023;
    double mantissa = from_bits((bits & ((std::uint64_t{1} << 52) - 1)) | (std::uint64_t{1023} << 52));
    if (mantissa > 1.4142135623730951) {
        mantissa *= 0.5;
        k += 1;
    }
    return k * ln2_high + (k * ln2_low + log_near_one(mantissa - 1));
}

// ln(1 + y) within 4 ulp, for y > -1.
inline double log1p(double y) { return y > -0.29 && y < 0.41 ? log_near_one(y) : log(1 + y); }

// sin(r)/r and cos(r) from z = r^2, for |r| <= pi/4.
template <class Real>
DAMPKIT_INLINE Real sinc_of_square(Real z) {
    return 1 + z * polynomial(z, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800,
                              -1.0 / 1307674368000);
}

template <class Real>
DAMPKIT_INLINE Real cos_of_square(Real z) {
    return 1 + z * polynomial(z, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600,
                              -1.0 / 87178291200, 1.0 / 20922789888000);
}

struct SinCos {
    double sin, cos;
};

// Within 4e-16 for |x| <= 1e6. Beyond that the phase is off by less than one ulp of x.
inline SinCos sin_cos(double x) {
    if (std::fabs(x) > 1e6) x = std::fmod(x, 2 * pi);  // fmod is exact, so every C library agrees on it
    const std::int64_t quarters = nearest(x * (2 / pi));
    const auto k = static_cast<double>(quarters);
    const double r = (x - k * 1.5707963267341256) - k * 6.077100506506192e-11;  // pi/2: its first 33 bits, and the rest
    const double s = r * sinc_of_square(r * r);
    const double c = cos_of_square(r * r);
    const SinCos half_turn = (quarters & 1) != 0 ? SinCos{c, -s} : SinCos{s, c};
    return (quarters & 2) != 0 ? SinCos{-half_turn.sin, -half_turn.cos} : half_turn;
}

inline double sin(double x) { return sin_cos(x).sin; }
inline double cos(double x) { return sin_cos(x).cos; }

// Within 4 ulp. atan2(0, 0) is 0, and the sign of a zero is not read.
inline double atan2(double y, double x) {
    const double across = std::fabs(x);
    const double up = std::fabs(y);
    if (across == 0 && up == 0) return 0;
    const double t = lesser(across, up) / greater(across, up);
    if (!(t <= 1)) return t;
    const std::int64_t eighths = nearest(8 * t);
    const double c = static_cast<double>(eighths) / 8;
    const double r = (t - c) / (1 + t * c);
    const double z = r * r;
    const double tail = polynomial(z, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13);
    double angle = atan_of_eighths[eighths] + (r + r * z * tail);
    if (up > across) angle = pi / 2 - angle;
    if (x < 0) angle = pi - angle;
    return y < 0 ? -angle : angle;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
