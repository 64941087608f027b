// When a single number reaches a level. Its motion is cut into stretches on which it goes one way, so that no swing is
// too brief to be seen, and the steps themselves say where it is.
#pragma once

#include "../space/geometry.hpp"
#include "first_instant.hpp"

namespace dampkit::detail {

inline int sign_of(double x) { return x > 0 ? 1 : x < 0 ? -1 : 0; }

// Whether the level lies after `from` and no further than `to`. An angle's lies on every turn.
template <class Geometry>
bool passes(double from, double to, double level) {
    using Component = typename Geometry::Component;
    const double way = sign_of(to - from);
    double next = Component::unwrap(level, from);
    if (way * (next - from) <= 0) next = Component::unwrap(level, next + 2 * way * Component::half_turn);
    return way * (next - from) > 0 && way * (to - next) >= 0;
}

// Its `time` is the answer. A stretch lasts while the sign of the velocity and the number `stage` stay the same.
// Neither may change and change back within `longest` seconds.
template <class Geometry, class State, class Advance, class Stage>
Instant<State> instant_of_level(State state, double level, double span, double longest, const Advance& advance,
                                const Stage& stage) {
    constexpr double at_once = 1e-30;
    constexpr int most_stretches = 12;  // enough for two swings, after which a value gets nowhere new
    constexpr int halvings = 60;
    const double start = state.value[0];
    advance(state, at_once);
    if (passes<Geometry>(start, state.value[0], level)) return {state, state, 0, 0};
    double elapsed = 0;
    for (int stretch = 0; stretch < most_stretches; ++stretch) {
        const double x = state.value[0];
        const int way = sign_of(state.velocity[0]);
        const int first_stage = stage(state);
        const auto has_ended = [&](const State& s) {
            return sign_of(s.velocity[0]) != way || stage(s) != first_stage ||
                   (way == 0 ? s.value[0] != x : passes<Geometry>(x, s.value[0], level));
        };
        const Instant<State> end = first_instant(state, lesser(clamp(span, 1e-9, 1.0), longest),
                                                 way == 0 ? unlimited : longest, halvings, advance, has_ended);
        if (end.time >= unlimited) {
            const bool rests_there = stretch == 0 && way == 0 && Geometry::Component::unwrap(level, x) == x;
            return {state, state, rests_there ? 0 : unlimited, 0};
        }
        elapsed += end.time + end.width;
        if (passes<Geometry>(end.before.value[0], end.after.value[0], level))
            return {end.before, end.after, elapsed, end.width};
        state = end.after;
    }
    return {state, state, unlimited, 0};
}

// Whether the value came to rest here only because the rest of its way was lost in rounding. It then jumped by about
// that much, where one that stops dead on a bound does not jump at all.
template <class Geometry, class State>
bool landed_by_rounding(const Instant<State>& at) {
    const double jump = std::fabs(Geometry::Component::gap(at.before.value[0], at.after.value[0]));
    const double rounding = rounding_distance.at(Geometry::relative ? 1 : std::fabs(at.after.value[0]));
    return !at.before.after_instant_step() && at.after.velocity[0] == 0 &&
           within(jump, 0.01 * rounding, 2 * rounding) && jump > 2 * std::fabs(at.before.velocity[0]) * at.width;
}

// For a smoother with a target.
template <class Geometry, class State, class Advance>
double time_of_level(const State& state, double level, double snap_distance, double span, double longest,
                     const Advance& advance) {
    // A swing may land only while it is within snap_distance, on its way in or out.
    const auto stage = [&](const State& s) {
        const double e = Geometry::Component::gap(s.value[0], s.target[0]);
        return sign_of(e) * (std::fabs(e) > snap_distance ? 2 : 1);
    };
    const Instant<State> at = instant_of_level<Geometry>(state, level, span, longest, advance, stage);
    return landed_by_rounding<Geometry>(at) ? unlimited : at.time;
}

}  // namespace dampkit::detail
