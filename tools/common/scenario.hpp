// Inputs to try a smoother on: one number as a function of time.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <dampkit/detail/math/elementary.hpp>
#include <dampkit/explore/names.hpp>
#include "schedule.hpp"
#include "stick.hpp"
#include "tuning.hpp"

namespace dampkit::detail::explore {

enum class Shape {
    step,            // the target stands at `height` from the start
    ramp,            // the target moves at `speed`
    sine,            // the target swings by `height` either way, once in `period`
    stick,           // relative targeting: target = value + level · speed
    stick_absolute,  // the target moves at level · speed
    recorded,        // the target runs along `path`
};
// A recorded path comes from a file, so it has no name to choose it by.
inline constexpr Names<Shape, 5> shape_names{{"step", "ramp", "sine", "stick", "stick-absolute"}};

struct Sample {
    double time = 0;
    double value = 0;
};

struct Scenario {
    Shape shape = Shape::stick;
    double duration = 4;  // seconds
    double speed = 2;     // units per second
    double height = 1;
    double period = 2;  // seconds, positive
    Stick stick;
    // Not empty, finite, and in order of time from 0. Straight lines join the samples, and the last one is held.
    std::vector<Sample> path;
    bool mirrored = false;  // negates the input
    double noise = 0;       // each frame's input is off by up to this much, evenly distributed
    std::uint64_t seed = 1;

    // The value starts here, at rest.
    [[nodiscard]] double start() const { return shape == Shape::recorded ? signed_as_run(path.front().value) : 0; }

    // The input at time 0 and then in each frame: a target, or for Shape::stick the gap from the value to it.
    [[nodiscard]] std::vector<double> inputs(const std::vector<Tick>& ticks) const {
        std::vector<double> result;
        result.reserve(ticks.size() + 1);
        StickPlayer player{stick};
        std::size_t passed = 0;
        result.push_back(signed_as_run(input_at(0, player, passed)));
        for (const Tick& tick : ticks) {
            if (shape == Shape::stick || shape == Shape::stick_absolute) player.advance(tick.dt);
            result.push_back(signed_as_run(input_at(tick.time, player, passed) + noise_at(tick.time)));
        }
        return result;
    }

private:
    // A subtraction, so that zero does not become −0.
    [[nodiscard]] double signed_as_run(double value) const { return mirrored ? 0 - value : value; }

    // A function of the instant, so that two schedules have the same input wherever they share one.
    [[nodiscard]] double noise_at(double time) const {
        if (noise == 0) return 0;
        const auto instant = static_cast<std::uint64_t>(std::llround(time * 0x1p20));
        return Random{Random{seed}.bits() + instant}.between(-noise, noise);
    }

    double input_at(double time, const StickPlayer& player, std::size_t& passed) const {
        switch (shape) {
            case Shape::step:
                return height;
            case Shape::ramp:
                return speed * time;
            case Shape::sine:
                return height * detail::sin(full_turn * std::fmod(time / period, 1));
            case Shape::stick:
                return speed * player.level();
            case Shape::stick_absolute:
                return speed * player.area();
            case Shape::recorded:
                break;
        }
        while (passed + 1 < path.size() && path[passed + 1].time <= time) ++passed;
        const Sample& from = path[passed];
        if (passed + 1 == path.size() || time <= from.time) return from.value;
        const Sample& to = path[passed + 1];
        return from.value + (to.value - from.value) * ((time - from.time) / (to.time - from.time));
    }
};

}  // namespace dampkit::detail::explore
