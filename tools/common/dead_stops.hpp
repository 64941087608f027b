// Where a player would see a value stop dead. The rule reads the positions alone, so it is the same for every smoother.
#pragma once

#include <cmath>
#include <cstddef>
#include <vector>

#include <dampkit/explore/trace.hpp>

namespace dampkit::detail::explore {

// A speed below this share of another is standing still beside it.
inline constexpr double unseen_share = 0.01;

// What one frame shows.
struct SeenSpeed {
    double time = 0;  // the middle of the frame
    double speed = 0;
    std::size_t row = 0;
};

// Whether the value is at rest in `now`, although at the rate at which it slowed from `earlier` to `last` it would
// have kept over half of its speed.
[[nodiscard]] inline bool is_cut_short(const SeenSpeed& earlier, const SeenSpeed& last, const SeenSpeed& now) {
    const double trend = (last.speed - earlier.speed) / (last.time - earlier.time);
    return std::fabs(now.speed) <= unseen_share * std::fabs(last.speed) &&
           1 + trend * (now.time - last.time) / last.speed > 0.5;
}

// A frame in which the value turns round can end where it began. The next one shows it going back as fast as it came.
[[nodiscard]] inline bool turns_round(const SeenSpeed& last, const SeenSpeed& next) {
    return next.speed / last.speed < -0.5;
}

// Marks the first frame at rest. The stop may have come in the middle of the frame before it, which then shows a part
// of the speed. A stop from an unseen share of the run's top speed is an arrival.
inline void mark_dead_stops(Trace& trace) {
    std::vector<SeenSpeed> frames{{-1, 0, 0}};  // a run starts from rest
    double top_speed = 0;
    for (std::size_t row = 1; row < trace.size(); ++row) {
        const Row& end = trace[row];
        if (!(end.dt > 0)) continue;
        frames.push_back({end.time - end.dt / 2, (end.value - trace[row - 1].value) / end.dt, row});
        top_speed = std::fmax(top_speed, std::fabs(frames.back().speed));
    }
    for (std::size_t now = 2; now < frames.size(); ++now) {
        for (std::size_t last = now - 1; last > 0 && last + 2 >= now; --last) {
            const double speed = std::fabs(frames[last].speed);
            const bool seen =
                speed > unseen_share * top_speed && std::fabs(frames[now - 1].speed) > unseen_share * speed;
            if (!seen || (now + 1 < frames.size() && turns_round(frames[last], frames[now + 1]))) continue;
            if (is_cut_short(frames[last - 1], frames[last], frames[now])) trace[frames[now].row].dead_stop = true;
        }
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
