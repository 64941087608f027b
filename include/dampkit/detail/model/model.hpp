// The interface between a Damper, a SmoothDamp or a Spring and the code that steps it. A model moves a gap and a
// velocity along a course, and so knows nothing of angles or of users' types. It keeps nothing else between steps.
#pragma once

#include "../../settings.hpp"
#include "../solve/linear_motion.hpp"
#include "../solve/pursuit.hpp"

namespace dampkit::detail {

// Lengths: of the gap from the value to the target at either end of a step, and of the velocity.
struct LinearRange {
    double gap = unlimited;
    double speed = unlimited;
};

inline namespace DAMPKIT_ISA {

// Each model specialises this for its settings `s`, which have a snap_distance. The members are static, and
// LinearModel has the rest of them.
//
//     valid(s)              reports a wrong setting. The others are for valid settings.
//     pulls(s)              whether anything draws the value to the target. The others are for settings that do.
//     motion(s)             its linear motion
//     time_constant(s)      1/omega, or 1/lambda
//     is_instant(s, dt)     whether the value takes no time to gather speed
//     snaps(s, e, v)        whether snap_distance lands the value from here, with v over omega
//     peak(s, e, v)         an upper bound of the gap from now on, with the target held
//     is_short(s, dt)       true only for moderate settings with omega*dt below short_step. The fast step asks before
//                           the settings are checked, so this is false for wrong ones.
//
// A model that `steers` also has steer(s, course, v, from, to, dt), for a rate that goes from `from` to `to`.
template <class Settings>
struct Model;

// The members of a model that is its linear motion and no more. A model hides those that are wrong for it.
template <class Settings>
struct LinearModel {
    static constexpr bool steers = false;

    // Any step behind a target.
    template <class Course, class Vector>
    static void step(const Settings& s, Course& course, Vector& v, double dt) {
        if (Model<Settings>::is_instant(s, dt)) return stay_on_target(course, v, dt);
        run_linear(Model<Settings>::motion(s), course, v, dt);
    }

    // The velocity when nothing pulls.
    template <class Vector>
    static Vector coasting_velocity(const Settings& /*s*/, const Vector& v) {
        return v;
    }

    // Whether the motion towards a held target dies away.
    static bool fades(const Settings& /*s*/) { return true; }

    // Seconds within which that motion turns round at most once, also for settings that do not pull.
    static double shortest_swing(const Settings& /*s*/) { return unlimited; }

    // Seconds within which a swing that was once lost in rounding can rise out of it again.
    static double ring_time(const Settings& /*s*/) { return 0; }

    // Whether a vector's step can be one that has no closed form.
    static bool integrates(const Settings& /*s*/) { return false; }

    // The fast step and the lanes of a batch run the linear motion in place of `step`. This is its response to a step
    // that is short.
    DAMPKIT_INLINE static Response<double> short_response(const Settings& s, double dt) {
        return response_of(Model<Settings>::motion(s), dt);
    }

    // Where the lanes may do so.
    static LinearRange linear_range(const Settings& /*s*/, double /*dt*/) { return {}; }

    // Whether the fast step may. Like is_short, it is false for wrong settings that it reads.
    template <class Vector>
    static bool stays_linear(const Settings& /*s*/, const Vector& /*e*/, const Vector& /*v*/, const Vector& /*travel*/,
                             double /*dt*/) {
        return true;
    }
};

// The range of the times, rates and ratios that count as moderate. No product of a few of them overflows or vanishes.
inline constexpr double least_moderate = 1e-20;
inline constexpr double most_moderate = 1e20;

// `is_short` is asked about no longer step than this, so that a few times the step is moderate too.
inline constexpr double longest_fast_step = 1e18;

// The lag that is lost by this is that share of the target's travel.
inline bool counts_as_zero(double smooth_time, double dt) { return smooth_time <= 1e-9 * dt; }

inline bool valid_snap_distance(double distance) {
    return DAMPKIT_REQUIRE(distance >= 0, BAD_SNAP_DISTANCE, "dampkit: snap_distance must be 0 or more");
}

// The snap rule of a second-order motion, with v over omega. A value that is gathering speed has only just set off. If
// it landed, it would ride on a target that moves in small hops, and the hops shrink with the frames.
template <int N>
bool swing_snaps(const Vec<N>& e, const Vec<N>& v, double zeta, double distance) {
    const bool gathering_speed = dot(e, v) >= 0 && square(e) > 2 * zeta * dot(e, v);
    return !gathering_speed && greater(length(e), length(v)) <= distance;
}

// What follows from a `smooth_time`, which is the lag of this motion.
template <class Settings, class LinearMotion>
struct SmoothTimeModel : LinearModel<Settings> {
    using Motion = LinearMotion;
    using SmoothTimeSettings = Settings;  // what a batch with a smooth time for each value runs

    template <class Scalar = double, class Real>
    DAMPKIT_INLINE static Real rate_for(Real smooth_time) {
        return static_cast<Scalar>(Motion::lag) / smooth_time;
    }

    static Motion motion(const Settings& s) { return {rate_for(s.smooth_time)}; }
    static double time_constant(const Settings& s) { return s.smooth_time / Motion::lag; }

    // The margin covers the rounding of omega*dt.
    static bool is_short(const Settings& s, double dt) {
        return within(s.smooth_time, dt * (1.001 * Motion::lag / short_step), most_moderate);
    }

    DAMPKIT_INLINE static Response<double> short_response(const Settings& s, double dt) {
        const double rate = rate_for(s.smooth_time);
        return Motion::response(rate, dt, short_decay<double>(rate * dt));
    }

    static bool valid(const Settings& s) {
        return DAMPKIT_REQUIRE(s.smooth_time >= 0, BAD_SMOOTH_TIME, "dampkit: smooth_time must be 0 or more") &&
               valid_snap_distance(s.snap_distance);
    }

    static bool pulls(const Settings& s) { return s.smooth_time < unlimited; }
    static bool is_instant(const Settings& s, double dt) { return counts_as_zero(s.smooth_time, dt); }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
