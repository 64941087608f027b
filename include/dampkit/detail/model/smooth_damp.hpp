// SmoothDamp: v' = omega^2*sat(e) - 2*omega*v, with a speed limit and an overshoot guard. The solvers for those two
// take speeds over omega, which are called v here, where `velocity` is per second.
#pragma once

#include "../solve/peak.hpp"
#include "../solve/scalar_chain.hpp"
#include "../solve/steering.hpp"
#include "model.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <>
struct Model<SmoothDampSettings> : SmoothTimeModel<SmoothDampSettings, Critical> {
    using Settings = SmoothDampSettings;
    static constexpr bool steers = true;

    static bool valid(const Settings& s) {
        return SmoothTimeModel::valid(s) &&
               DAMPKIT_REQUIRE(s.max_speed >= 0, BAD_MAX_SPEED, "dampkit: max_speed must be 0 or more");
    }

    static bool pulls(const Settings& s) { return SmoothTimeModel::pulls(s) && s.max_speed > 0; }

    template <class Vector>
    static Vector coasting_velocity(const Settings& s, const Vector& velocity) {
        return s.no_overshoot || s.max_speed == 0 ? Vector{} : limit_speed(s, velocity);
    }

    static bool is_linear(const Settings& s) { return s.max_speed >= unlimited && !s.no_overshoot; }

    static LinearRange linear_range(const Settings& s, double dt) {
        if (is_linear(s)) return {};
        return {s.no_overshoot ? 0 : brief_reach(motion(s).rate * dt, bounds_of(s, s.smooth_time).reach), s.max_speed};
    }

    static bool integrates(const Settings& s) { return !is_linear(s); }

    template <class Vector>
    DAMPKIT_INLINE static bool stays_linear(const Settings& s, const Vector& e, const Vector& velocity,
                                            const Vector& travel, double dt) {
        if (is_linear(s)) return true;
        const Bounds bounds = bounds_of(s, s.smooth_time);
        const double a = motion(s).rate * dt;
        const Vector v = time_constant(s) * velocity;
        return s.max_speed > 0 && obeys(v, e, bounds) &&
               (!bounds.limited() || limit_stays_out_briefly(e, travel, a, bounds.reach)) &&
               (!bounds.guard || guard_stays_out(e, v, travel, a));
    }

    template <class Course, class Vector>
    static void step(const Settings& s, Course& course, Vector& velocity, double dt) {
        if (!is_linear(s) || is_instant(s, dt)) {
            std::conditional_t<Course::freedom == 1, Course&, AnyCourse<Course::freedom>> any{course};
            if (try_bounded_step(s, any, velocity, dt)) return;
        }
        run_linear(motion(s), course, velocity, dt);
    }

    template <class Course, class Vector>
    static void steer(const Settings& s, Course& course, Vector& velocity, const Vector& from, const Vector& to,
                      double dt) {
        // An instant step has the limited rate as its velocity throughout. A power of two as its smooth time scales
        // without rounding, and its lag is lost.
        const bool instant = is_instant(s, dt);
        const double time = instant ? 0x1p-80 : s.smooth_time;
        const double omega = rate_for(time);
        const Bounds bounds{bounds_of(s, time).reach, s.no_overshoot && !instant};
        Vector v = instant ? shorten((0.5 * time) * from, 0.5 * bounds.reach) : (0.5 * time) * velocity;
        run_steered(course, v, time * from, time * to, bounds, omega * dt);
        velocity = instant ? limit_speed(s, to) : omega * v;
    }

    // From rest it gathers speed for T/2 or more. So with this cap, landing again and again keeps to the limit.
    template <class Vector>
    static bool snaps(const Settings& s, const Vector& e, const Vector& v) {
        return swing_snaps(e, v, 1, lesser(s.snap_distance, 0.25 * bounds_of(s, s.smooth_time).reach));
    }

    template <class Vector>
    static double peak(const Settings& s, const Vector& e, const Vector& velocity) {
        const double distance = length(e);
        if (s.no_overshoot) return distance;
        const Bounds bounds = bounds_of(s, s.smooth_time);
        const Vector v = constrain(time_constant(s) * velocity, e, bounds);
        const double unbounded = swing_peak(e, v, 1);
        if (unbounded <= bounds.reach) return unbounded;
        // Beyond L the pull is weaker, but an outward speed still fades at rate 2 or more.
        if (distance <= bounds.reach) return bounds.reach + 0.5 * length(v);
        return distance + 0.5 * greater(-dot(v, e) / distance, 0.0);
    }

private:
    static Bounds bounds_of(const Settings& s, double smooth_time) {
        return {s.max_speed < unlimited ? s.max_speed * smooth_time : no_reach, s.no_overshoot};
    }

    template <class Vector>
    static Vector limit_speed(const Settings& s, const Vector& velocity) {
        return s.max_speed < unlimited ? shorten(velocity, s.max_speed) : velocity;
    }

    // Takes an instant step. For any other it brings the velocity within the bounds, and takes the step unless they are
    // then shown to stay out of it. The course is a number's, or an AnyCourse.
    template <class Course, class Vector>
    static bool try_bounded_step(const Settings& s, Course& course, Vector& velocity, double dt) {
        if (is_instant(s, dt)) {
            s.max_speed < unlimited ? pursue(course, velocity, s.max_speed, dt) : stay_on_target(course, velocity, dt);
            return true;
        }
        const double omega = motion(s).rate;
        const double a = omega * dt;
        const Bounds bounds = bounds_of(s, s.smooth_time);
        const Vector e = course.gap();
        Vector v = time_constant(s) * velocity;
        if (!obeys(v, e, bounds)) {
            v = constrain(v, e, bounds);
            velocity = omega * v;
        }
        // A number's long step is left to the chain, where not even rounding can break a bound. The proofs are for flat
        // space.
        bool provable = a < short_step;
        if constexpr (Course::freedom > 1) provable = !course.curved();
        if (provable && (!bounds.limited() || limit_stays_out(e, v, course.travel, a, bounds.reach)) &&
            (!bounds.guard || guard_stays_out(e, v, course.travel, a))) {
            return false;
        }
        if constexpr (Course::freedom == 1) {
            const Link end = run_chain(e[0], v[0], course.travel[0] / a, bounds, a);
            course.moved[0] = end.moved;
            course.remaining[0] = end.e;
            v = constrain(Vector{{end.v}}, course.gap(), bounds);
        } else {
            run_bounded(course, v, bounds, a);
        }
        velocity = omega * v;
        return true;
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
