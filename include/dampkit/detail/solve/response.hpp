// Closed forms of the linear motions. Time is in units of the motion's own rate: a = omega*dt, or lambda*dt.
//
// A moving target enters through its travel during the step and never through its rate, travel/dt, which overflows or
// cancels as dt shrinks. For the same reason short steps use series.
#pragma once

#include "../math/elementary.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Below this a step is short.
inline constexpr double short_step = 0.5;

// exp(-a) and its integrals. With phi0 = exp(-a) and phi[k+1] = (1/k! - phi[k])/a:
template <class Real>
struct Decay {
    Real left;        // phi0: the share of a gap that a first-order lag leaves
    Real gone;        // 1 - phi0: the share that it closes
    Real mean;        // phi1: the share of the target's travel that it leaves
    Real ramp;        // 1 - phi1: the share that it covers
    Real sweep;       // 1/2 - phi2: the mean of `ramp`'s part over the step
    Real mean_speed;  // phi1 - phi0. This and the next two serve critical damping.
    Real closed;      // a*mean_speed
    Real covered;     // 1 - phi0 - 2*mean_speed
};

// From phi3, going down to phi0 cancels nothing while a is small. The steps are multiplied out, so that none waits for
// another.
template <class Scalar, class Real>
DAMPKIT_INLINE Decay<Real> decay_from(Real a, Real third) {
    const Real a2 = a * a;
    const Real ramp = Scalar{0.5} * a - a2 * third;
    const Real curve = Scalar{0.5} * a2 - (a2 * a) * third;  // exp(-a) less its tangent, 1 - a
    return {(Scalar{1} - a) + curve,
            a - curve,
            Scalar{1} - ramp,
            ramp,
            a * third,
            a - (Scalar{1} + a) * ramp,
            a2 - (Scalar{1} + a) * curve,
            a2 * (Scalar{0.5} - (Scalar{2} + a) * third)};
}

// From phi0, going up cancels nothing once a is large.
template <class Scalar, class Real>
DAMPKIT_INLINE Decay<Real> decay_to(Real a, Real left) {
    const Real inverse = Scalar{1} / a;
    const Real gone = Scalar{1} - left;
    const Real first = gone * inverse;
    const Real ramp = Scalar{1} - first;
    return {left,
            gone,
            first,
            ramp,
            Scalar{0.5} - ramp * inverse,
            first - left,
            gone - a * left,
            gone - Scalar{2} * (first - left)};
}

// phi3 = the sum of (-a)^k/(k + 3)!, with the terms after the first refitted at the Chebyshev points of [0,
// short_step]. That puts exp(-a) within 2e-15, or within 1e-9 where Scalar, the type of one lane of Real, is float.
template <class Scalar, class Real>
DAMPKIT_INLINE Decay<Real> short_decay(Real a) {
    if constexpr (sizeof(Scalar) < sizeof(double)) {
        return decay_from<Scalar>(a, polynomial(a, 1.0F / 6, -0.041666655814332515F, 0.00833263756492025F,
                                                -0.001381865254277995F, 0.00017539905753314046F));
    } else {
        // In two halves, which shortens the chain of dependent operations further.
        const Real low = polynomial(a, 1.0 / 6, -0.04166666666664599, 0.00833333332927912, -0.0013888887588681736);
        const Real high = polynomial(a, 0.00019841113130977784, -2.4792563044288184e-05, 2.7288883656721057e-06,
                                     -2.3537595873409234e-07);
        return decay_from<Scalar>(a, low + ((a * a) * (a * a)) * high);
    }
}

// Past 100 the rest is below 1e-43, and products of it would drift towards subnormal numbers.
inline double exp_or_zero(double a) { return a < 100 ? exp(-a) : 0; }

DAMPKIT_NO_INLINE Decay<double> decay(double a) {
    return a < short_step ? short_decay<double>(a) : decay_to<double>(a, exp_or_zero(a));
}

// A second-order motion after time a. With s the response to a unit kick, s'' + 2*zeta*s' + s = 0:
template <class Real>
struct Swing {
    Real kick;        // s/a
    Real keep;        // s'
    Real closed;      // the integral of s: the share of a gap that is closed from rest
    Real mean_speed;  // closed/a
    Real covered;     // the second integral of s, over a
};

// zeta = 1, where s = a*exp(-a).
template <class Real>
DAMPKIT_INLINE Swing<Real> critical_swing(Real a, const Decay<Real>& d) {
    return {d.left, (1 - a) * d.left, d.closed, d.mean_speed, d.covered};
}

// The Taylor series of s, for a*max(1, 2*zeta) < short_step. Let psi[k] be s integrated k - 1 times, over a^k.
// Integrating the equation of s gives psi[k] = 1/k! - 2*zeta*a*psi[k+1] - a^2*psi[k+2], which is run down from psi[16]
// = psi[17] = 0.
inline Swing<double> short_swing(double a, double zeta) {
    constexpr double inverse_factorials[] = {
        1.0 / 1307674368000, 1.0 / 87178291200, 1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800,
        1.0 / 3628800,       1.0 / 362880,      1.0 / 40320,      1.0 / 5040,      1.0 / 720,
        1.0 / 120,           1.0 / 24,          1.0 / 6};
    const double drag = 2 * zeta * a;
    const double pull = a * a;
    double third = 0;   // ends as psi[3]
    double fourth = 0;  // ends as psi[4]
    for (const double coefficient : inverse_factorials) {
        const double next = (coefficient - pull * fourth) - drag * third;
        fourth = third;
        third = next;
    }
    const double second = (0.5 - pull * fourth) - drag * third;
    const double first = (1 - pull * third) - drag * second;
    return {first, (1 - pull * second) - drag * first, pull * second, a * second, pull * third};
}

inline Swing<double> swing(double a, double zeta) {
    if (zeta == 1) return critical_swing(a, decay(a));
    if (a * greater(1.0, 2 * zeta) < short_step) return short_swing(a, zeta);
    const double beta = std::sqrt(std::fabs((1 - zeta) * (1 + zeta)));
    if (zeta < 1) {
        const double envelope = exp_or_zero(zeta * a);
        const SinCos phase = sin_cos(beta * a);
        const double s = envelope * phase.sin / beta;
        const double closed = 1 - envelope * phase.cos - zeta * s;
        return {s / a, envelope * phase.cos - zeta * s, closed, closed / a, 1 - (s + 2 * zeta * closed) / a};
    }
    // Two decays, at zeta - beta and zeta + beta. Written through the slow one and their difference, nothing cancels
    // near zeta = 1 or for large zeta.
    const double slow_rate = 1 / (zeta + beta);
    const Decay<double> slow = decay(slow_rate * a);
    const Decay<double> apart = decay(2 * beta * a);
    const double kick = slow.left * apart.mean;
    const double mean_speed = slow_rate * (slow.mean - kick);
    return {kick, slow.left * apart.left - slow_rate * a * kick, a * mean_speed, mean_speed,
            slow.ramp - slow_rate * mean_speed};
}

// One step of a linear motion, as weights of the gap e, the velocity v and the target's travel.
template <class Real>
struct Response {
    Real move_gap, move_velocity, move_travel;
    Real speed_gap, speed_velocity, speed_travel;

    template <class Vector>
    DAMPKIT_INLINE Vector move(const Vector& e, const Vector& v) const {
        return move_gap * e + move_velocity * v;
    }
    template <class Vector>
    DAMPKIT_INLINE Vector move(const Vector& e, const Vector& v, const Vector& travel) const {
        return move(e, v) + move_travel * travel;
    }
    template <class Vector>
    DAMPKIT_INLINE Vector speed(const Vector& e, const Vector& v) const {
        return speed_gap * e + speed_velocity * v;
    }
    template <class Vector>
    DAMPKIT_INLINE Vector speed(const Vector& e, const Vector& v, const Vector& travel) const {
        return speed(e, v) + speed_travel * travel;
    }
};

// v' = omega^2*e - 2*zeta*omega*v.
template <class Real>
DAMPKIT_INLINE Response<Real> swing_response(Real omega, Real dt, const Swing<Real>& s) {
    return {s.closed, dt * s.kick, s.covered, omega * (omega * dt) * s.kick, s.keep, omega * s.mean_speed};
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
