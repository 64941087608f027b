// How a smoother answers a step from rest. These are figures of the smoother, whatever the length of a run.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "conversions.hpp"
#include "runner.hpp"
#include "scenario.hpp"

namespace dampkit::detail::explore {

struct StepResponse {
    double overshoot = 0;  // as a share of the move
    bool settles = true;
    double seconds = 0;  // after which it stays within 1%; or else for which it is known not to, perhaps infinite

    // To three digits, and on the side that keeps it true.
    [[nodiscard]] double seconds_to_quote() const {
        if (seconds == 0 || !is_finite(seconds)) return seconds;
        const double digit = std::pow(10, std::floor(std::log10(seconds)) - 2);
        constexpr double slack = 1e-6;  // for the rounding in a sum of frames
        return digit * (settles ? std::ceil(seconds / digit - slack) : std::floor(seconds / digit + slack));
    }

    // Keeps the worse of each.
    void add(const StepResponse& other) {
        overshoot = std::fmax(overshoot, other.overshoot);
        settles = settles && other.settles;
        seconds = std::fmax(seconds, other.seconds);
    }
};

// A classic function moves only in frames, so these are repeated until it rests.
[[nodiscard]] inline StepResponse response_on_frames(Runner<double> runner, double goal,
                                                     const std::vector<Tick>& ticks) {
    constexpr std::size_t most_frames = 200000;
    constexpr double resting_share = 1e-6;
    StepResponse response{0, false, 0};
    double time = 0;
    double past = -1;
    for (std::size_t frame = 0; frame < most_frames; ++frame) {
        const double dt = ticks[frame % ticks.size()].dt;
        const double before = std::exchange(past, runner.step(goal, dt) / goal - 1);
        time += dt;
        response.overshoot = std::fmax(response.overshoot, past);
        if (!response.settles || std::fabs(past) > settled_share) response.seconds = time;
        response.settles = std::fabs(past) <= settled_share;
        if (dt > 0 && std::fabs(past) + std::fabs(past - before) < resting_share) break;
    }
    return response;
}

// Without the scenario's noise. Nothing if that is no step, or if the smoother has no move to make. A Follower's move
// ends where it comes to rest, which a dead zone or a bound keeps short of the target.
[[nodiscard]] inline std::optional<StepResponse> step_response(const Tuning& tuning, const Scenario& scenario,
                                                               const std::vector<Tick>& ticks) {
    if (scenario.shape != Shape::step || takes_rate(tuning.mode) || tuning.smoother == Smoother::mover) return {};
    constexpr double for_ever = 1e9;
    const double height = scenario.height;
    const Runner<double> runner{tuning, 0, 0, height};
    const double goal = tuning.smoother == Smoother::follower ? Runner<double>{runner}.step(height, for_ever) : height;
    if (goal == 0) return {};
    if (is_classic(tuning.smoother)) return response_on_frames(runner, goal, ticks);
    const double seconds = runner.time_to_settle(settled_share * std::fabs(goal));
    if (seconds >= unlimited) return StepResponse{spring_overshoot(tuning), false, infinity};
    return StepResponse{spring_overshoot(tuning), true, seconds};
}

}  // namespace dampkit::detail::explore
