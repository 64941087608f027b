// How far from a held target a spring will ever be again. Exact for motion along a line, and an upper bound otherwise.
#pragma once

#include "../math/root.hpp"
#include "../math/vec.hpp"
#include "response.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// For one number, with v over omega. Swings only shrink, so the peak is now or when the velocity is next zero. That is
// at tan(beta*tau)/beta = v/(zeta*v - e) with beta = sqrt(1 - zeta^2), or the same with tanh above zeta = 1.
inline double swing_peak(double e, double v, double zeta) {
    if (v == 0) return std::fabs(e);
    if (v < 0) {
        e = -e;
        v = -v;
    }
    const double beta = std::sqrt(std::fabs((1 - zeta) * (1 + zeta)));
    double time = 0;
    if (zeta < 1) {
        time = atan2(beta * v, zeta * v - e) / beta;
    } else {
        const double excess = v / (zeta + beta) - e;
        if (excess <= 1e-100 * v) return std::fabs(e);
        time = zeta == 1 ? v / excess : log1p(2 * beta * v / excess) / (2 * beta);
    }
    return greater(std::fabs(e), std::fabs(e - swing_response(1.0, time, swing(time, zeta)).move(e, v)));
}

// Along the gap and across it, the two motions are independent.
template <int N>
double swing_peak(const Vec<N>& e, const Vec<N>& v, double zeta) {
    const double distance = length(e);
    if (distance < DBL_MIN) return swing_peak(0, length(v), zeta);
    const Vec<N> direction = (1 / distance) * e;
    const double along = dot(v, direction);
    const double across = N == 1 ? 0 : swing_peak(0, length(v - along * direction), zeta);
    return length(Vec<2>{{swing_peak(distance, along, zeta), across}});
}

// A move counts as settled within 1%, which takes this many time constants.
inline constexpr double settled_share = 0.01;
inline constexpr double lag_settle_time = 4.605170185988092;       // ln 100
inline constexpr double critical_settle_time = 6.638352067993813;  // (1 + a)*exp(-a) = 1/100

// The same for any damping above 0. The k-th peak of a move from rest is exp(-zeta*k*pi/beta), at k*pi/beta, and the
// answer lies between the last one above 1% and the next. Without peaks, critical damping at the slow rate is later.
inline double swing_settle_time(double zeta) {
    const double beta = std::sqrt(std::fabs((1 - zeta) * (1 + zeta)));
    const std::int64_t peaks = zeta < 1 ? static_cast<std::int64_t>(lag_settle_time * beta / (zeta * pi)) : 0;
    const double low = peaks > 0 ? static_cast<double>(peaks) * pi / beta : 0;
    const double high = zeta < 1 ? low + pi / beta : critical_settle_time * (zeta + beta);
    const double side = peaks % 2 == 0 ? 1 : -1;
    const auto closeness = [&](double at) {
        const Swing<double> s = swing(at, zeta);
        return Sample{settled_share - side * (1 - s.closed), side * at * s.kick};
    };
    return find_root(closeness, low, high);
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
