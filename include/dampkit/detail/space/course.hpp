// One step as a model sees it: a gap, the target's travel, and a way to move. No coordinates, and so no space.
#pragma once

#include "geometry.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// No step is cut into more pieces than this, which bounds its cost.
inline constexpr double most_substeps = 4096;

template <int N>
struct FlatCourse {
    using Vector = Vec<N>;
    static constexpr int freedom = N;
    static constexpr bool curved = false;

    Vector remaining;  // the gap now
    Vector travel;     // of the target, over the whole step
    Vector moved;      // by the value, so far
    bool brief;        // the step was short and linear, or coasted, so `moved` has all the digits that the value needs

    Vector gap() const { return remaining; }

    // The gap to where the target will be after a further share of the step.
    Vector gap_ahead(double share) const { return remaining + share * travel; }

    // Moves the value while that share of the step passes.
    void move(const Vector& step, double share) {
        moved = moved + step;
        remaining = gap_ahead(share) - step;
    }

    // Puts the value on the target at the end of the step, of which that share is left.
    void arrive(double share) { move(gap_ahead(share), share); }

    // Takes the whole step, and ignores the target.
    void coast(const Vector& step) {
        moved = step;
        brief = true;
    }

    // The rate of the gap e while the target moves at u and the value at v.
    static Vector gap_rate(const Vector& /*e*/, const Vector& u, const Vector& v) { return u - v; }

    // The displacement, from the integral of the velocity and from the final velocity times the duration.
    static Vector displacement(const Vector& integral, const Vector& /*stride*/) { return integral; }
};

// The same for rotations.
struct CurvedCourse {
    using Vector = Vec<3>;
    static constexpr int freedom = 3;
    static constexpr bool curved = true;

    Quaternion value;
    Quaternion from, to;  // the target
    Vector first_gap;     // taken early, so that the processor works on it and on the travel at once
    Vector travel;
    double done;  // the share of the step that has passed

    Vector gap() const { return gap_ahead(0); }

    Vector gap_ahead(double share) const {
        const double at = done + share;
        return Sphere::gap(value, at <= 0 ? from : at >= 1 ? to : Sphere::add(from, at * travel));
    }

    void move(const Vector& step, double share) {
        value = Sphere::add(value, step);
        done += share;
    }

    void arrive(double /*share*/) {
        value = to;
        done = 1;
    }

    void coast(const Vector& step) {
        to = value;  // so that a value that stands still keeps its bits
        move(step, 1);
    }

    // What curvature adds to u - v: the derivative of log(g*inverse(x)). The series is
    // (1 - (theta/2)*cot(theta/2))/theta^2 in theta = |e|, good to 1e-4 at half a turn.
    template <class Turn>
    DAMPKIT_INLINE static Turn bend(const Turn& e, const Turn& u, const Turn& v) {
        const auto z = square(e);
        // Only a substep of many turns gets this far, and the series would overflow. Lanes take none.
        if constexpr (std::is_same_v<Turn, Vector>) {
            if (!(z < 16)) return {};
        }
        const auto c = polynomial(z, 1.0 / 12, 1.0 / 720, 1.0 / 30240, 1.0 / 1209600, 1.0 / 47900160, 6.9e-10);
        return cross(e, c * cross(e, u - v) - 0.5 * (u + v));
    }

    static Vector gap_rate(const Vector& e, const Vector& u, const Vector& v) { return (u - v) + bend(e, u, v); }

    // Turns about a changing axis do not commute; this is the second term of their Magnus series.
    template <class Turn>
    DAMPKIT_INLINE static Turn displacement(const Turn& integral, const Turn& stride) {
        return integral + (1.0 / 6) * cross(stride, integral);
    }
};

// A rotation's gap flips to the other side at half a turn. A substep may end this far past it, squared.
inline constexpr double past_half_turn = (pi + 1e-4) * (pi + 1e-4);

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
