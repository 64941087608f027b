// One axis of a Follower: its step, its landing, and where it will rest.
#pragma once

#include "../solve/follower_chain.hpp"
#include "damper.hpp"

namespace dampkit::detail {

// Where an axis goes if its target is held.
struct Outlook {
    double rest, peak;  // the peak is the furthest that it will be from there
};

inline Outlook outlook_of(const Axis& axis, double x, double v, double target) {
    const double longest = axis.longest_time();
    AxisState s = AxisState::at(x, v);
    take_jump(axis, s, target);
    s.lowest = lesser(x, s.x);
    s.highest = greater(x, s.x);
    FollowerChain{axis, target, target, longest > 0 ? 1000 * longest : 1}.run(s);
    const double rest = axis.goal(s.x, target);
    return {rest, s.rate != 0 ? no_bound : greater(s.highest - rest, rest - s.lowest)};
}

// As a SmoothDamp or a Damper lands, but on the place where the value will rest.
inline void land_axis(const Axis& axis, AxisState& s, double target, double snap_distance,
                      const Threshold<double>& lost) {
    const double goal = axis.goal(s.x, target);
    const double e = goal - s.x;
    const double rounding = lost.at(std::fabs(goal));
    const double distance = greater(axis.ease_in ? snap_distance : 0, rounding);
    if (std::fabs(e) > distance || (e == 0 && s.v == 0)) return;
    const double omega = axis.rate(e, s.v);
    if (omega == 0 || std::fabs(s.v) > omega * distance) return;
    const Vec<1> v{{s.v / omega}};
    if (greater(std::fabs(e), std::fabs(v[0])) > rounding && !swing_snaps(Vec<1>{{e}}, v, 1, distance)) return;
    const double rest = outlook_of(axis, s.x, s.v, target).rest;
    if (std::fabs(rest - s.x) <= distance) s = AxisState::at(rest, 0);
}

// Without ease_in, an axis behind a still target is a Damper.
inline void damp_axis(const Axis& axis, AxisState& s, double target, double snap_distance, double dt) {
    const double goal = axis.goal(s.x, target);
    const double time = goal > s.x ? axis.rise : axis.fall;
    Vec<1> v{};
    FlatCourse<1> course{{{goal - s.x}}, {}, {}, false};
    if (time < no_bound) Model<DamperSettings>::step({{}, time, snap_distance}, course, v, dt);
    s = AxisState::at(course.remaining[0] == 0 ? goal : s.x + course.moved[0], v[0]);
}

// `lost` is the distance that is lost in the rounding of a place.
DAMPKIT_INLINE void step_axis(const Axis& axis, AxisState& s, double from, double to, double snap_distance,
                              const Threshold<double>& lost, double dt) {
    if (from == to && !axis.ease_in && snap_distance > 0) {
        take_jump(axis, s, from);
        damp_axis(axis, s, to, snap_distance, dt);
    } else if (!try_single_link(axis, s, from, to, dt)) {
        take_jump(axis, s, from);
        FollowerChain{axis, from, to, dt}.run(s);
    }
    if (from == to) land_axis(axis, s, to, snap_distance, lost);
}

// The target of a bounded angle passes the seam, opposite the bounds' midpoint, and jumps to the other side there.
inline void step_across_seam(const Axis& axis, AxisState& s, double from, double to, double half_turn,
                             double snap_distance, double dt) {
    const double middle = 0.5 * (axis.min + axis.max);
    const double side = from > to ? half_turn : -half_turn;
    const double way_out = std::fabs(middle + side - from);
    const double way_in = std::fabs(middle - side - to);
    const double first = way_out > 0 ? dt * (way_out / (way_out + way_in)) : 0;
    if (first > 0) step_axis(axis, s, from, middle + side, snap_distance, rounding_distance, first);
    if (first < dt) step_axis(axis, s, middle - side, to, snap_distance, rounding_distance, dt - first);
}

}  // namespace dampkit::detail
