// Spring: v' = omega^2*e + 2*zeta*omega*(lead*u - v), where u is the target's velocity.
#pragma once

#include "../solve/peak.hpp"
#include "model.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <>
struct Model<SpringSettings> : LinearModel<SpringSettings> {
    using SmoothTimeSettings = SmoothDampSettings;  // a critically damped spring is one

    static bool valid(const SpringSettings& s) {
        return DAMPKIT_REQUIRE(s.frequency >= 0, BAD_FREQUENCY, "dampkit: frequency must be 0 or more") &&
               DAMPKIT_REQUIRE(s.damping_ratio >= 0 && s.damping_ratio < unlimited, BAD_DAMPING_RATIO,
                               "dampkit: damping_ratio must be 0 or more, and finite") &&
               DAMPKIT_REQUIRE(s.lead >= 0 && s.lead <= 1, BAD_LEAD, "dampkit: lead must be from 0 to 1") &&
               valid_snap_distance(s.snap_distance);
    }

    static bool pulls(const SpringSettings& s) { return s.frequency > 1 / unlimited; }
    static bool is_instant(const SpringSettings& s, double /*dt*/ = 0) { return s.frequency >= unlimited; }
    static bool fades(const SpringSettings& s) { return s.damping_ratio > 0 || is_instant(s); }

    static Oscillator motion(const SpringSettings& s) { return {2 * pi * s.frequency, s.damping_ratio, s.lead}; }

    static double time_constant(const SpringSettings& s) { return is_instant(s) ? 0 : 1 / motion(s).rate; }

    // Half a period is at least pi time constants.
    static double shortest_swing(const SpringSettings& s) {
        return s.damping_ratio < 1 && pulls(s) && !is_instant(s) ? 3 * time_constant(s) : unlimited;
    }

    // From a gap and a velocity that are both 1, the last time at which either is above 1 is 0.35/zeta for a light
    // damping, and rises to 1.26/zeta at critical damping.
    static double ring_time(const SpringSettings& s) {
        return s.damping_ratio < 1 && !is_instant(s) ? 1.3 * time_constant(s) / s.damping_ratio : 0;
    }

    static bool is_short(const SpringSettings& s, double dt) {
        return within(s.frequency, least_moderate, most_moderate) && within(s.damping_ratio, 0, most_moderate) &&
               within(s.lead, 0, 1) && motion(s).rate * dt < short_step;
    }

    template <class Vector>
    static bool snaps(const SpringSettings& s, const Vector& e, const Vector& v) {
        return swing_snaps(e, v, s.damping_ratio, s.snap_distance);
    }

    template <class Vector>
    static double peak(const SpringSettings& s, const Vector& e, const Vector& v) {
        return swing_peak(e, time_constant(s) * v, s.damping_ratio);
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
