// `steer` leaves the target T*rate ahead, and for a rotation that can be more than the half turn that a quaternion can
// say. Such a gap is kept as a plain vector and closed in flat space, and the value turns by the same amounts.
#pragma once

#include "general_step.hpp"

namespace dampkit::detail {

// Whether the shortest arc from x to g would fall short of the gap that `steer` meant, or go the other way.
inline bool must_spin_down(const Quaternion& x, const Quaternion& g, const Vec<3>& gap) {
    return square(gap) > square(pi) ? square(gap) < square(1e100) : dot(Sphere::gap(x, g), gap) < 0;
}

template <class Settings>
void spin_down(const Settings& settings, Quaternion& x, Vec<3>& v, Vec<3>& e, double dt) {
    // Turns about a changing axis do not commute, so they take substeps. After 16 time constants little is left.
    const double time = Model<Settings>::time_constant(settings);
    const bool outlasts = dt > 16 * time;
    const double turn = (outlasts ? 16 : dt / time) * (length(e) + time * length(v));
    const int pieces = 1 + static_cast<int>(lesser(16 * turn, most_substeps - 1));
    const double span = outlasts ? 16 * time : dt;
    Quaternion end = x;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double h = piece < pieces ? span / pieces : dt - span;
        if (!time_passes(h)) continue;
        Vec<3> place = -1.0 * e;
        general_step<Flat<3, Line>>(settings, place, v, Vec<3>{}, Vec<3>{}, h);
        end = Sphere::add(end, CurvedCourse::displacement(place + e, h * v));
        e = -1.0 * place;
    }
    x = Sphere::storable(align(renormalize(end), x));
}

}  // namespace dampkit::detail
