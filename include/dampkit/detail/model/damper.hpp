// Damper: x' = e/T. Within snap_distance of a still target, it keeps its speed until it arrives.
#pragma once

#include "model.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <>
struct Model<DamperSettings> : SmoothTimeModel<DamperSettings, FirstOrder> {
    template <class Vector>
    static Vector coasting_velocity(const DamperSettings& /*s*/, const Vector& /*v*/) {
        return {};
    }

    template <class Course, class Vector>
    static void step(const DamperSettings& s, Course& course, Vector& v, double dt) {
        if (is_instant(s, dt)) return stay_on_target(course, v, dt);
        if (s.snap_distance > 0 && course.travel == Vector{} && try_last_stretch(s, course, v, dt)) return;
        run_linear(motion(s), course, v, dt);
        // The correction for curvature is aimed at the value. The velocity follows from that more exactly.
        if constexpr (Course::curved) v = motion(s).rate * course.gap();
    }

    template <class Vector>
    static double peak(const DamperSettings& /*s*/, const Vector& e, const Vector& /*v*/) {
        return length(e);
    }

    // It arrives by itself.
    template <class Vector>
    static bool snaps(const DamperSettings& /*s*/, const Vector& /*e*/, const Vector& /*v*/) {
        return false;
    }

private:
    // Takes a step that ends within snap_distance, at the speed lambda*snap_distance from there on.
    template <class Course, class Vector>
    static bool try_last_stretch(const DamperSettings& s, Course& course, Vector& v, double dt) {
        const double lambda = motion(s).rate;
        const Vector e = course.gap();
        const double distance = length(e);
        const double outside = greater(distance - s.snap_distance, 0.0);
        const double time_inside = lambda * dt - (outside > 0 ? log(distance) - log(s.snap_distance) : 0);
        if (!(time_inside > 0)) return false;
        const double moved = outside + s.snap_distance * time_inside;
        if (moved >= distance) {
            stay_on_target(course, v, dt);
        } else {
            course.move((moved / distance) * e, 1);
            v = (lambda * (s.snap_distance / distance)) * e;
        }
        return true;
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
