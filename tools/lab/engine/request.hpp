// The library's structs from the page's state. The page has checked every range; the fields are those of a link.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/scenario.hpp"

#include "host.hpp"

namespace lab {

namespace explore = dampkit::detail::explore;

using Point = std::array<double, 2>;

inline Point point(const char* field) {
    const std::vector<double> given = numbers(field);
    return {given[0], given[1]};
}

inline void write_point(const char* field, const Point& place) { write(field, {place[0], place[1]}); }

template <class Enum, std::size_t Count>
Enum choice(const explore::Names<Enum, Count>& names, const char* field) {
    return names.find(text(field)).value_or(Enum{});
}

inline std::uint64_t seed() { return static_cast<std::uint64_t>(number("seed")); }

// The checker takes only the settings without a unit, since it chooses the pace and the size of the motion itself.
inline explore::Tuning tuning(bool for_checker = false) {
    explore::Tuning result;
    result.smoother = choice(explore::smoother_names, "smoother");
    result.mode =
        choice(explore::target_mode_names, result.smoother == explore::Smoother::mover ? "moverMode" : "mode");
    const std::vector<double> given = numbers("settings");
    for (std::size_t i = 0; i < given.size(); ++i) {
        const dampkit::catalog::Setting& setting = *dampkit::catalog::settings[i];
        if (!for_checker || setting.unit.empty()) setting.put(given[i], result);
    }
    result.set_timing(explore::Convention::smooth_time, result.smooth_time);
    return result;
}

inline explore::Tuning checked_tuning() { return tuning(true); }

inline explore::Scenario scenario() {
    explore::Scenario result;
    result.shape = choice(explore::shape_names, "scenario");
    result.speed = number("speed");
    result.height = number("height");
    result.period = number("period");
    result.noise = number("noise");
    result.seed = seed();
    result.stick = {number("positive"), number("neutral"), number("negative"), number("changeRate"),
                    flag("wholeFrames")};
    return result;
}

// `pacing` is "even", "random", "hitches" or "file".
inline explore::Schedule schedule(std::string_view pacing, double interval) {
    using Kind = explore::Schedule::Kind;
    if (pacing != "file") {
        return {pacing == "random"    ? Kind::random
                : pacing == "hitches" ? Kind::hitches
                                      : Kind::even,
                interval,
                seed(),
                {}};
    }
    std::vector<double> intervals = numbers("frames");
    for (double& milliseconds : intervals) milliseconds /= 1000;
    return explore::Schedule::recorded(std::move(intervals));
}

// The graph's frames.
inline explore::Schedule schedule() { return schedule(text("pacing"), number("dt")); }

// The schedules to overlay: the even rates, then random, hitches and the file, as far as they are switched on.
inline std::vector<explore::Schedule> schedules() {
    std::vector<explore::Schedule> result;
    for (const double fps : numbers("rates")) result.push_back(explore::Schedule::even(fps));
    for (const char* pacing : {"random", "hitches", "file"}) {
        if (flag(pacing)) result.push_back(schedule(pacing, number("dt")));
    }
    return result;
}

inline std::size_t most_frames() { return static_cast<std::size_t>(number("mostFrames")); }

// The duration, or as much of it as the cap on frames leaves on all of these schedules.
inline double playable_duration(const std::vector<explore::Schedule>& all) {
    double duration = number("duration");
    for (const explore::Schedule& each : all) {
        if (!each.ticks(duration, most_frames()).empty()) continue;
        double fitting = 0;
        for (int halving = 0; halving < 20; ++halving) {
            const double middle = (fitting + duration) / 2;
            (each.ticks(middle, most_frames()).empty() ? duration : fitting) = middle;
        }
        duration = fitting;
    }
    return duration;
}

}  // namespace lab
