// SmoothDamp's speed limit and overshoot guard, and proofs that they stay out of a step.
//
// Here and in the solvers that use it, time is tau = omega*t and speeds are over omega. The motion is then v' = sat(e)
// - 2v, the limit is |v| <= L/2, and the guard is v*(e - v) >= 0: the ball that has e as a diameter.
#pragma once

#include "../math/vec.hpp"
#include "response.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Longer than any gap that a step can square.
inline constexpr double no_reach = 1e150;

struct Bounds {
    double reach;  // L = max_speed*T, the longest gap that pulls in full; or no_reach
    bool guard;

    bool limited() const { return reach < no_reach; }
};

// The nearest point on the surface of the guard's ball, for a v that is not at its centre.
template <int N>
DAMPKIT_INLINE Vec<N> onto_guard(const Vec<N>& v, const Vec<N>& e) {
    const Vec<N> outward = 2.0 * v - e;
    // e/2 + |e|/|outward|*outward/2, as a correction to v so that a small v keeps its digits beside a large e.
    const double size = square(outward);
    const double excess = 4 * dot(v, v - e);
    return v - (0.5 * excess / (size + std::sqrt(square(e)) * std::sqrt(size))) * outward;
}

template <int N>
DAMPKIT_INLINE bool obeys(const Vec<N>& v, const Vec<N>& e, const Bounds& bounds) {
    return (!bounds.limited() || square(v) <= square(0.5 * bounds.reach)) && (!bounds.guard || dot(v, e - v) >= 0);
}

template <int N>
Vec<N> into_guard(Vec<N> v, Vec<N> e) {
    if constexpr (N == 1) {
        return {{clamp(v[0], lesser(e[0], 0.0), greater(e[0], 0.0))}};
    } else {
        // A velocity that a step left on the surface is outside it by rounding half of the time.
        return dot(v, e - v) < -1e-15 * square(v) - 1e-300 ? onto_guard(v, e) : v;
    }
}

template <int N>
Vec<N> constrain(Vec<N> v, Vec<N> e, const Bounds& bounds) {
    if (bounds.limited()) v = shorten(v, 0.5 * bounds.reach);
    return bounds.guard ? into_guard(v, e) : v;
}

// From |v| <= L/2 the value moves at most a*L/2 in a time a, so a gap that is shorter than this stays within L.
inline double brief_reach(double a, double reach) { return reach * (1 - 0.5 * a); }

// Whether the free motion keeps |e| <= L for a time a below 2, while the target moves along a line. In these proofs,
// false means "not shown".
template <int N>
DAMPKIT_INLINE bool limit_stays_out_briefly(const Vec<N>& e, const Vec<N>& travel, double a, double reach) {
    return greater(square(e), square(e + travel)) < square(brief_reach(a, reach));
}

// The same for any time.
template <int N>
bool limit_stays_out(const Vec<N>& e, const Vec<N>& v, const Vec<N>& travel, double a, double reach) {
    if (a < 2 && limit_stays_out_briefly(e, travel, a, reach)) return true;
    if (a < 0.25) return false;
    // e(tau) is a blend of e and 2u, plus (u - v)*tau*exp(-tau), and tau*exp(-tau) < 0.37.
    const Vec<N> u = (1 / a) * travel;
    return greater(length(e), 2 * length(u)) + 0.37 * length(u - v) <= reach;
}

// Whether the free motion stays in the guard's ball for the time a, from a v that is in it. With w = e - v, it has
// w(tau) = phi0*w + (1 - phi0)*u and v(tau) = phi0*v + tau*phi0*w + tau*mean_speed*u. In v(tau)*w(tau)/phi0^2 only the
// terms in v*u and w*u can be negative, and both grow with tau. Their weights at tau = a are bounded by phi0 >= 1 - a,
// phi1 <= 1 and 1 - phi0 + mean_speed <= 1.5a.
template <int N>
DAMPKIT_INLINE bool guard_stays_out(const Vec<N>& e, const Vec<N>& v, const Vec<N>& travel, double a) {
    const Vec<N> w = e - v;
    const double against = lesser(dot(v, travel), 0.0) + 1.5 * a * lesser(dot(w, travel), 0.0);
    return greater(1 - a, 0.0) * greater(dot(v, w), 0.0) + against >= 0;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
