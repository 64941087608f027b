// Plays a scenario through a smoother and records every frame.
#pragma once

#include <cmath>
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

// A smoother that is given a scenario's input. Any shape but Shape::stick goes by the tuning's mode, and in `steer` or
// `drive` its input is the rate.
class ScenarioRunner {
public:
    // From the value, the velocity and the input of this row.
    ScenarioRunner(const Tuning& tuning, Shape shape, const Row& start)
        : relative_(shape == Shape::stick),
          runner_(relative_ ? steered(tuning) : tuning, start.value, start.velocity,
                  relative_ ? rate_for_gap(tuning, start.input) : start.input) {}

    Row step(const Tick& tick, double input) {
        const double value = relative_ ? step_relative(runner_, input, tick.dt) : runner_.step(input, tick.dt);
        return {tick.time, tick.dt, input, runner_.target(), value, runner_.velocity(), false};
    }

    [[nodiscard]] double target() const { return runner_.target(); }

private:
    bool relative_;
    Runner<double> runner_;
};

// The speed that a value last had in a frame that brought it to rest, from the same frame in small pieces. A smoother
// that is instant or does not ease in has no speed of its own to lose.
[[nodiscard]] inline double last_speed_in(const Tuning& tuning, Shape shape, const Row& from, const Row& to) {
    if (!tuning.eases_in() || tuning.smooth_time == 0) return 0;
    constexpr int pieces = 256;
    ScenarioRunner runner{tuning, shape, from};
    double last = from.velocity;
    for (int left = pieces - 1; left >= 0; --left) {
        const double input = to.input + (from.input - to.input) * left / pieces;
        const double velocity = runner.step({0, to.dt / pieces}, input).velocity;
        if (velocity != 0) last = velocity;
    }
    return std::fabs(last);
}

// For a function that keeps no velocity: what the value did over each frame.
inline void observe_velocities(Trace& trace) {
    for (std::size_t row = 1; row < trace.size(); ++row) {
        const Row& before = trace[row - 1];
        trace[row].velocity = trace[row].dt > 0 ? (trace[row].value - before.value) / trace[row].dt : before.velocity;
    }
}

[[nodiscard]] inline Trace replay(const Tuning& tuning, const Scenario& scenario, const std::vector<Tick>& ticks) {
    const std::vector<double> inputs = scenario.inputs(ticks);
    Trace trace{{0, 0, inputs[0], 0, takes_rate(tuning.mode) ? 0 : scenario.start(), 0, false}};
    trace.reserve(inputs.size());
    ScenarioRunner runner{tuning, scenario.shape, trace[0]};
    trace[0].target = runner.target();
    for (std::size_t frame = 0; frame < ticks.size(); ++frame)
        trace.push_back(runner.step(ticks[frame], inputs[frame + 1]));
    if (is_classic(tuning.smoother) && !keeps_velocity(tuning.smoother)) observe_velocities(trace);
    mark_dead_stops(trace,
                    [&](std::size_t row) { return last_speed_in(tuning, scenario.shape, trace[row - 1], trace[row]); });
    return trace;
}

}  // namespace dampkit::detail::explore
