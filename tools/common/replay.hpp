// Plays a scenario through a smoother and records every frame.
#pragma once

#include <cstddef>
#include <vector>

#include "dead_stops.hpp"
#include "runner.hpp"
#include "scenario.hpp"

namespace dampkit::detail::explore {

// The rate at which SmoothDamp keeps its target this far ahead.
[[nodiscard]] inline double rate_for_gap(const Tuning& tuning, double gap) {
    return tuning.smooth_time > 0 ? gap / tuning.smooth_time : gap;
}

// One frame of relative targeting, for a runner that is steered.
inline double step_relative(Runner<double>& runner, double gap, double dt) {
    if (!steers_itself(runner.tuning().smoother)) return runner.chase(runner.value() + gap, dt);
    return runner.step(rate_for_gap(runner.tuning(), gap), dt);
}

// The tuning under a relative stick, where all steer but a Mover that drives.
[[nodiscard]] inline Tuning steered(Tuning tuning) {
    if (tuning.smoother != Smoother::mover) tuning.mode = TargetMode::steer;
    return tuning;
}

// Any shape but Shape::stick goes by the tuning's mode, and in `steer` or `drive` its input is the rate.
[[nodiscard]] inline Trace replay(Tuning tuning, const Scenario& scenario, const std::vector<Tick>& ticks) {
    const bool relative = scenario.shape == Shape::stick;
    if (relative) tuning = steered(tuning);
    const std::vector<double> inputs = scenario.inputs(ticks);
    const double start = takes_rate(tuning.mode) ? 0 : scenario.start();
    Runner<double> runner{tuning, start, 0, relative ? rate_for_gap(tuning, inputs[0]) : inputs[0]};
    Trace trace;
    trace.reserve(inputs.size());
    trace.push_back({0, 0, inputs[0], runner.target(), start, 0, false});
    for (std::size_t frame = 0; frame < ticks.size(); ++frame) {
        const double dt = ticks[frame].dt;
        const double input = inputs[frame + 1];
        const double value = relative ? step_relative(runner, input, dt) : runner.step(input, dt);
        trace.push_back({ticks[frame].time, dt, input, runner.target(), value, runner.velocity(), false});
    }
    mark_dead_stops(trace);
    return trace;
}

}  // namespace dampkit::detail::explore
