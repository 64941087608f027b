// SmoothDamp under `steer`. With e = T*r the motion is v' = 2*omega*(sat(r) - v): the velocity lags behind the rate
// that the caller gives. The units are those of bounds.hpp, so the lag has rate 2 and its goal is e/2.
#pragma once

#include "../math/root.hpp"
#include "bounded_motion.hpp"

namespace dampkit::detail {

template <class Vector>
struct Steered {
    Vector moved, v;
};

// The goal starts at `goal` and changes steadily by `change`.
template <class Vector>
Steered<Vector> lag_behind(const Vector& v, const Vector& goal, const Vector& change, double time) {
    const Decay<double> d = decay(2 * time);
    return {time * (v + d.ramp * (goal - v) + d.sweep * change), v + d.gone * (goal - v) + d.ramp * change};
}

// A guarded number whose goal falls from `from` to `to`, which is not negative. Once v meets twice the goal, it stays.
inline Steered<double> brake_behind(double v, double from, double to, double time) {
    const Steered<double> unguarded = lag_behind(v, from, to - from, time);
    if (unguarded.v <= 2 * to) return unguarded;
    const double fall = (to - from) / time;
    const auto excess = [&](double at) {
        const double goal = from + fall * at;
        const double speed = lag_behind(v, from, fall * at, at).v;
        return Sample{speed - 2 * goal, 2 * (goal - speed) - 2 * fall};
    };
    const bool braking = v >= 2 * from * (1 - 1e-12) && from + fall <= 0;
    const double start = braking ? 0 : find_root(excess, 0, time);
    return {lag_behind(v, from, fall * start, start).moved + (time - start) * (from + fall * start + to), 2 * to};
}

// One number: closed forms between the instants at which the goal passes -top, 0 and top.
inline Steered<double> steer_chain(double v, double from, double to, const Bounds& bounds, double time) {
    const double top = 0.5 * bounds.reach;
    const double way = to < from ? -1 : 1;  // mirrored so that the goal rises
    Steered<double> total{0, way * v};
    from *= way;
    to *= way;
    double at = from;
    const double corners[] = {-top, 0, top, to};
    for (const double corner : corners) {
        const double end = lesser(corner, to);
        if (end <= at) continue;
        const double span = time * ((end - at) / (to - from));
        const double first = clamp(at, -top, top);
        const double last = clamp(end, -top, top);
        Steered<double> piece{};
        if (bounds.guard && first < last && last <= 0 && span > 0) {
            piece = brake_behind(-total.v, -first, -last, span);
            piece = {-piece.moved, -piece.v};
        } else {
            piece = lag_behind(total.v, first, last - first, span);
        }
        total = {total.moved + piece.moved, piece.v};
        at = end;
    }
    return {way * total.moved, way * total.v};
}

// Where neither bound acts. A rotation takes substeps only because turns about a changing axis do not commute.
template <class Course, class Vector>
void steer_freely(Course& course, Vector& v, const Vector& from, const Vector& to, double time) {
    int pieces = 1;
    if constexpr (Course::curved) {
        if (square(cross(v, from)) + square(cross(v, to)) + square(cross(from, to)) > 0) {
            const double turn = time * std::sqrt(greater(square(v), greater(square(from), square(to))));
            // `displacement` takes the velocity to change steadily, which is less true in a long step.
            const double per_radian = clamp(32 * time, 16.0, 64.0);
            pieces += static_cast<int>(lesser(per_radian * turn, most_substeps - 1));
        }
    }
    const double share = 1.0 / pieces;
    const Vector change = share * (to - from);
    for (int i = 0; i < pieces; ++i) {
        const Steered<Vector> piece = lag_behind(v, from + static_cast<double>(i) * change, change, share * time);
        v = piece.v;
        course.move(Course::displacement(piece.moved, (share * time) * v), share);
    }
}

// One step in which the gap goes from `from` to `to`.
template <class Course, class Vector>
void run_steered(Course& course, Vector& v, const Vector& from, const Vector& to, const Bounds& bounds, double time) {
    v = constrain(v, from, bounds);
    if (from == to) {
        const Vector goal = 0.5 * shorten(from, bounds.reach);
        return steer_freely(course, v, goal, goal, time);
    }
    // On the guard, v*(e - v) changes by at least |e|*(|e| - |e'|).
    const bool limit_out = !bounds.limited() || greater(square(from), square(to)) <= square(bounds.reach);
    const bool guard_out = !bounds.guard || square(from) * square(time) >= square(to - from) * square(1 + time);
    if (limit_out && guard_out) return steer_freely(course, v, 0.5 * from, 0.5 * to, time);
    if constexpr (Course::freedom == 1) {
        const Steered<double> end = steer_chain(v[0], 0.5 * from[0], 0.5 * to[0], bounds, time);
        course.move({{end.moved}}, 1);
        v[0] = end.v;
    } else {
        AnyCourse<Course::freedom> steered{course};
        steered.steer(from, to);
        run_bounded(steered, v, bounds, time);
    }
    v = constrain(v, to, bounds);
}

}  // namespace dampkit::detail
