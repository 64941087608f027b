// The linear motions, and how one is run along a course.
#pragma once

#include "../space/course.hpp"
#include "response.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// A motion has a `rate`, which is omega or lambda. `pull` is its response to the gap alone, and `with_lead` adds what
// it makes of the target's velocity.

// x' = lambda*e.
struct FirstOrder {
    static constexpr double lag = 1;  // behind a steadily moving target, in units of 1/rate
    double rate;

    template <class Real>
    DAMPKIT_INLINE static Response<Real> response(Real lambda, Real /*dt*/, const Decay<Real>& d) {
        return {d.gone, Real{}, d.ramp, lambda * d.left, Real{}, lambda * d.mean};
    }

    Response<double> pull(double dt) const { return response(rate, dt, decay(rate * dt)); }
    Response<double> with_lead(const Response<double>& pulled, double /*dt*/) const { return pulled; }
    double fastest_rate() const { return rate; }
    bool rings() const { return false; }
};

// v' = omega^2*e - 2*omega*v.
struct Critical {
    static constexpr double lag = 2;
    double rate;

    template <class Real>
    DAMPKIT_INLINE static Response<Real> response(Real omega, Real dt, const Decay<Real>& d) {
        return swing_response(omega, dt, critical_swing<Real>(omega * dt, d));
    }

    Response<double> pull(double dt) const { return response(rate, dt, decay(rate * dt)); }
    Response<double> with_lead(const Response<double>& pulled, double /*dt*/) const { return pulled; }
    double fastest_rate() const { return rate; }
    bool rings() const { return false; }
};

// v' = omega^2*e + 2*zeta*omega*(lead*u - v).
struct Oscillator {
    double rate, zeta, lead;

    Response<double> pull(double dt) const { return swing_response(rate, dt, swing(rate * dt, zeta)); }

    // The lead pulls as a further gap of 2*zeta*lead*u/omega would.
    Response<double> with_lead(Response<double> pulled, double dt) const {
        if (lead == 0) return pulled;
        const double drag = 2 * zeta * lead;
        pulled.move_travel += drag * (pulled.speed_travel / rate);
        pulled.speed_travel += drag * rate * (pulled.move_velocity / dt);
        return pulled;
    }

    double fastest_rate() const { return rate * greater(1.0, zeta); }
    bool rings() const { return zeta < 0.25; }
};

template <class Motion>
DAMPKIT_INLINE Response<double> response_of(const Motion& motion, double dt) {
    return motion.with_lead(motion.pull(dt), dt);
}

template <class Motion, int N>
void run_linear(const Motion& motion, FlatCourse<N>& course, Vec<N>& v, double dt) {
    const Response<double> response = response_of(motion, dt);
    const Vec<N> e = course.gap();
    course.move(response.move(e, v, course.travel), 1);
    course.brief = motion.rate * dt < short_step;
    v = response.speed(e, v, course.travel);
}

// Rotations. The gap moves as in flat space plus a small bend, which pulls as extra travel of the target would. So a
// substep is the closed form and a correction: exact about a fixed axis, and stable however stiff the motion is. The
// response weights a change of the gap by the time that is left, so the bend is sampled a third of the way through,
// and the result is of third order.
template <class Real>
struct Turning {
    using Turn = Vec<3, Real>;

    Turn step, speed;
    Real size;  // the square of the widest turn in it

    // The closed form, for a substep of length h.
    DAMPKIT_INLINE Turning(const Response<Real>& response, const Turn& e, const Turn& v, const Turn& travel, Real h)
        : step(response.move(e, v, travel)),
          speed(response.speed(e, v, travel)),
          size(greater(greater(square(travel), square(step)), h * h * greater(square(v), square(speed)))) {}

    // Whether the substep is short enough. `a` is its length times the motion's fastest rate.
    DAMPKIT_INLINE auto is_fine(Real a, bool rings) const {
        constexpr double widest_turn = 0.2;
        const double error_budget = rings ? 5e-5 : 1e-3;  // a motion that rings on keeps its errors too
        const auto narrow_enough = size < square(widest_turn);
        const auto exact_enough = size * square(lesser(square(a), Real{1})) < square(error_budget);
        return narrow_enough & exact_enough;
    }

    // The correction.
    DAMPKIT_INLINE void bend(const Response<Real>& pulled, const Turn& e, const Turn& travel, Real h) {
        const Turn stride = h * speed;
        const Turn early_gap = e + (1.0 / 3) * (travel - step) - (2.0 / 9) * (step - stride);
        const Turn bend = CurvedCourse::bend(early_gap, travel, (1.0 / 3) * (4.0 * step - stride));
        step = CurvedCourse::displacement(step + pulled.move_travel * bend, stride);
        speed = speed + pulled.speed_travel * bend;
    }
};

template <class Motion>
void run_linear(const Motion& motion, CurvedCourse& course, Vec<3>& v, double dt) {
    Vec<3> e = course.first_gap;
    double share = 1;
    double left = 1;
    while (true) {
        const double h = share * dt;
        const Vec<3> travel = share * course.travel;
        const Response<double> pulled = motion.pull(h);
        Turning<double> turning{motion.with_lead(pulled, h), e, v, travel, h};
        // The pull slows a growing gap, so its first rate says how far it can get before it turns back.
        const double widest = greater(square(e + travel - turning.step), square(e + travel - h * v));
        const bool fine = turning.is_fine(motion.fastest_rate() * h, motion.rings()) != 0 && widest < past_half_turn;
        if (!fine && share * most_substeps > 1) {
            share *= 0.5;
            continue;
        }
        // Beyond this the correction is no longer small, and would feed on itself.
        if (turning.size < 1) turning.bend(pulled, e, travel, h);
        course.move(turning.step, share);
        v = turning.speed;
        left -= share;
        if (left <= 0) return;
        e = course.gap();
        share = lesser(fine ? 2 * share : share, left);
    }
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
