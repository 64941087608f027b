// Whether, and when, a value stays near a held target for good.
#pragma once

#include "../model/model.hpp"
#include "first_instant.hpp"

namespace dampkit::detail {

// The first instant from which `is_settled(state, tolerance)` holds for a state that `advance` moves on, with a first
// step of `span`. It is late by the error of the steps, so never early. `ring_time` is that of the model.
template <class Geometry, class State, class Advance, class IsSettled>
double time_until(const State& state, double tolerance, double span, bool integrated, const Advance& advance,
                  const IsSettled& is_settled, double ring_time = 0) {
    if (is_settled(state, tolerance)) return 0;
    const Instant<State> at = first_instant(state, clamp(span, 1e-9, most_moderate), unlimited, 40, advance,
                                            [&](const State& s) { return is_settled(s, tolerance); });
    if (at.time == 0 || at.time >= unlimited) return at.time;
    const double time = at.time + at.width;
    // A motion that spends its last stretch among rounding errors ends at an instant that depends on the frames.
    constexpr double last_stretch = 0.02;
    const double noise = 1e3 * rounding_distance.at(Geometry::relative ? 1 : largest(at.after.value));
    if (tolerance < noise) {
        State sooner = state;
        advance(sooner, (1 - last_stretch) * time);
        if (is_settled(sooner, noise)) return lesser(greater(time * (1 + last_stretch), time + ring_time), unlimited);
    }
    return lesser(time * (1 + (integrated ? 1e-3 : 1e-10)), unlimited);
}

}  // namespace dampkit::detail
