// The interface between a model and the code that steps it. A model moves a gap and a velocity along a course, and so
// knows nothing of angles or of users' types.
#pragma once

#include "../../settings.hpp"
#include "../solve/linear_motion.hpp"

namespace dampkit::detail {

struct NoMemory {};

// Lengths: of the gap from the value to the target at either end of a step, and of the velocity.
struct LinearRange {
    double gap = unlimited;
    double speed = unlimited;
};

inline namespace DAMPKIT_ISA {

// Each model specialises this for its settings `s`, in a file of its own. The members are static.
//
//     Memory<Freedom>                 what it keeps between steps besides the velocity: doubles, zero at rest
//     valid(s)                        reports a wrong setting. The rest are for valid settings.
//     pulls(s)                        whether anything draws the value to the target
//     coasting_velocity(s, v)         the velocity when nothing does. The rest are for settings that pull.
//     time_constant(s)                1/omega, or 1/lambda
//     is_instant(s, dt)               whether the value takes no time to gather speed
//     fades(s)                        whether the motion towards a held target dies away
//     shortest_swing(s)               seconds within which that motion turns round at most once, for any settings
//     step(s, course, v, memory, dt)  any step behind a target
//     snaps(s, e, v)                  whether snap_distance lands the value from here, with v over omega
//     integrates(s)                   whether a vector's step can be one that has no closed form
//     kick(memory, v)                 the caller has set the velocity
//     peak(s, e, v, memory)           an upper bound of the gap from now on, with the target held
//
// The fast path and the lanes of a batch run a linear motion in place of `step`, and leave the memory alone. The fast
// path asks before the settings are checked, so its two tests are also false for wrong ones.
//
//     motion(s)                          that motion
//     linear_range(s, dt)                where nothing else acts in such a step, for settings that pull
//     is_short(s, dt)                    true only for moderate settings with omega*dt below short_step
//     stays_linear(s, e, v, travel, dt)  true only if `step` would be that motion, for such a step
//     short_response(s, dt)              the motion's response to it
//
// A model that `steers` also has steer(s, course, v, from, to, dt), for a rate that goes from `from` to `to`.
//
// A model that moves `by_axis` needs to know where the value is, and lands it by itself. In place of a linear motion,
// coasting_velocity, step, snaps and peak it has these, for a geometry G:
//
//     step_axes<G>(s, x, v, memory, from, to, dt)
//     peak_of_axes<G>(s, x, g, memory)              an upper bound of the distance to where the value will rest
//     finish<G>(s, x, g, memory)                    puts x where it is pulled to; false after a programming error
//     unwrap<G>(s, g, beside)                       the turn on which angles are taken
template <class Settings>
struct Model;

// The defaults for a model that has no memory and no bounds.
struct LinearModel {
    template <int Freedom>
    using Memory = NoMemory;

    static constexpr bool steers = false;
    static constexpr bool by_axis = false;

    template <class Vector>
    static void kick(NoMemory /*memory*/, const Vector& /*v*/) {}

    template <class Settings>
    static bool integrates(const Settings& /*s*/) {
        return false;
    }

    template <class Settings>
    static double shortest_swing(const Settings& /*s*/) {
        return unlimited;
    }

    template <class Settings>
    static LinearRange linear_range(const Settings& /*s*/, double /*dt*/) {
        return {};
    }

    template <class Settings, class Vector>
    DAMPKIT_INLINE static bool stays_linear(const Settings& /*s*/, const Vector& /*e*/, const Vector& /*v*/,
                                            const Vector& /*travel*/, double /*dt*/) {
        return true;
    }
};

// The range of the times, rates and ratios that count as moderate. No product of a few of them overflows or vanishes.
inline constexpr double least_moderate = 1e-20;
inline constexpr double most_moderate = 1e20;

// `is_short` is asked about no longer step than this, so that a few times the step is moderate too.
inline constexpr double longest_fast_step = 1e18;

// The lag that is lost by this is that share of the target's travel.
DAMPKIT_INLINE bool counts_as_zero(double smooth_time, double dt) { return smooth_time <= 1e-9 * dt; }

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
struct SmoothTimeModel : LinearModel {
    using Motion = LinearMotion;
    using SmoothTimeSettings = Settings;  // what a batch with a smooth time for each value runs

    template <class Scalar = double, class Real>
    DAMPKIT_INLINE static Real rate_for(Real smooth_time) {
        return static_cast<Scalar>(Motion::lag) / smooth_time;
    }

    DAMPKIT_INLINE static Motion motion(const Settings& s) { return {rate_for(s.smooth_time)}; }
    DAMPKIT_INLINE static double time_constant(const Settings& s) { return s.smooth_time / Motion::lag; }

    // Compares bits, and before the division, so that a processor knows early. The margin covers the rounding of
    // omega*dt.
    DAMPKIT_INLINE static bool is_short(const Settings& s, double dt) {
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
    static bool fades(const Settings& /*s*/) { return true; }

    static bool is_instant(const Settings& s, double dt) { return counts_as_zero(s.smooth_time, dt); }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
