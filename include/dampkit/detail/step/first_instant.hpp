// Finds when a motion first has some property, by stepping copies of it.
#pragma once

#include "../../settings.hpp"
#include "../math/number.hpp"

namespace dampkit::detail {

template <class State>
struct Instant {
    State before, after;  // the last state without the property, and the first with it
    double time;          // of `before`, or `unlimited` if the property never came
    double width;         // from there to `after`
};

// Takes ever longer steps, from `span` up to `longest`, and then bisects. Within such a step the property must last
// once it has come.
template <class State, class Advance, class Holds>
Instant<State> first_instant(const State& start, double span, double longest, int halvings, const Advance& advance,
                             const Holds& holds) {
    Instant<State> found{start, start, 0, 0};
    for (int halved = 0; halved < halvings && found.time < unlimited;) {
        State ahead = found.before;
        advance(ahead, span);
        const bool held = holds(ahead);
        (held ? found.after : found.before) = ahead;
        if (!held) found.time = lesser(found.time + span, unlimited);
        if (held || halved > 0) ++halved;
        found.width = span;
        span = halved > 0 ? 0.5 * span : lesser(2 * span, longest);
    }
    return found;
}

}  // namespace dampkit::detail
