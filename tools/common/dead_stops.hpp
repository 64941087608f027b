// Where a value stops dead: a frame in which its velocity is cut to zero. The rule is the same for every smoother.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <dampkit/explore/trace.hpp>

namespace dampkit::detail::explore {

// A stop from less than this share of the run's top speed is an arrival.
inline constexpr double unseen_share = 0.01;

// A motion that is over within a frame shows its speed in no row. So the mean speed of the run is the least.
[[nodiscard]] inline double top_speed_of(const Trace& trace) {
    Extent values;
    Extent velocities;
    for (const Row& row : trace) {
        values.add(row.value);
        velocities.add(row.velocity);
    }
    return std::fmax(velocities.reach(), trace.back().time > 0 ? values.width() / trace.back().time : 0);
}

// Whether a value that was under way would have kept over half of its speed in this row, at the rate at which it was
// slowing.
[[nodiscard]] inline bool comes_unannounced(const Trace& trace, std::size_t row) {
    std::size_t last = row - 1;
    while (last > 0 && !(trace[last].dt > 0)) --last;
    if (last == 0 || trace[last - 1].velocity == 0 || !(trace[row].dt > 0)) return false;
    const double slowing = (trace[last - 1].velocity / trace[last].velocity - 1) / trace[last].dt;
    return slowing * trace[row].dt < 0.5;
}

// Marks each frame that takes the velocity to zero, unless it is the end of some braking. Braking has begun before the
// frame, and goes through every lower speed: `last_speed(row)` is the speed just before the value came to rest.
template <class LastSpeed>
void mark_dead_stops(Trace& trace, const LastSpeed& last_speed) {
    const double unseen = unseen_share * top_speed_of(trace);
    for (std::size_t row = 1; row < trace.size(); ++row) {
        trace[row].dead_stop = trace[row].velocity == 0 && std::fabs(trace[row - 1].velocity) > unseen &&
                               (comes_unannounced(trace, row) || last_speed(row) > unseen);
    }
}

// The frames, counted from 0, in which the value stops dead.
[[nodiscard]] inline std::vector<std::size_t> dead_stops(const Trace& trace) {
    std::vector<std::size_t> frames;
    for (std::size_t row = 1; row < trace.size(); ++row) {
        if (trace[row].dead_stop) frames.push_back(row - 1);
    }
    return frames;
}

}  // namespace dampkit::detail::explore
