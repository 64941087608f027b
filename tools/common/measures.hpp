// How much a smoother's motion depends on the frame rate and on the direction.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "replay.hpp"
#include "step_response.hpp"

namespace dampkit::detail::explore {

// Two frames that end closer together than this, in seconds, end on the same instant.
inline constexpr double same_instant = 1e-9;

// The widest difference between runs at an instant that all of them share.
// Nothing if there are fewer than two runs, or too few such instants to judge by.
[[nodiscard]] inline std::optional<double> spread_between(const std::vector<const Trace*>& traces) {
    constexpr int fewest_instants = 3;
    if (traces.size() < 2) return std::nullopt;
    std::vector<std::size_t> rows(traces.size(), 0);
    double widest = 0;
    int instants = 0;
    for (const Row& lead : *traces.front()) {
        Extent values;
        bool shared = lead.time > 0;
        for (std::size_t i = 0; i < traces.size() && shared; ++i) {
            const Trace& trace = *traces[i];
            while (rows[i] + 1 < trace.size() && trace[rows[i]].time < lead.time - same_instant) ++rows[i];
            shared = std::fabs(trace[rows[i]].time - lead.time) <= same_instant;
            values.add(trace[rows[i]].value);
        }
        if (!shared) continue;
        widest = std::fmax(widest, values.width());
        ++instants;
    }
    return instants >= fewest_instants ? std::optional<double>{widest} : std::nullopt;
}

// For each row, the value less that of the same run with each frame cut into pieces of at most a millisecond (or a
// millionth of the run, if that is more), and into two at least.
[[nodiscard]] inline std::vector<double> differences_from_fine(const Tuning& tuning, const Scenario& scenario,
                                                               const Trace& trace) {
    const double finest = std::fmax(1e-3, trace.back().time * 1e-6);
    std::vector<Tick> ticks;
    std::vector<std::size_t> fine_rows{0};
    for (std::size_t row = 1; row < trace.size(); ++row) {
        const int pieces = static_cast<int>(std::fmax(2, std::ceil(trace[row].dt / finest)));
        const double dt = trace[row].dt / pieces;
        for (int left = pieces - 1; left >= 0; --left) ticks.push_back({trace[row].time - left * dt, dt});
        fine_rows.push_back(ticks.size());
    }
    const Trace fine = replay(tuning, scenario, ticks);
    std::vector<double> differences(trace.size());
    for (std::size_t row = 0; row < trace.size(); ++row)
        differences[row] = trace[row].value - fine[fine_rows[row]].value;
    return differences;
}

// The widest difference between a run and the negation of its mirrored run.
[[nodiscard]] inline double difference_from_mirror(const Trace& trace, const Trace& mirrored) {
    double widest = 0;
    for (std::size_t row = 0; row < trace.size(); ++row) {
        widest = std::fmax(widest, std::fabs(trace[row].value + mirrored[row].value));
    }
    return widest;
}

// The furthest that the value travels in one go with no target ahead of it. For a held target that is how far it
// passes it. A relative target is carried along by the value, so there it is the coasting after the stick lets go.
[[nodiscard]] inline double overshoot_of(const Trace& trace, bool relative) {
    double furthest = 0;
    double beyond = 0;  // signed
    for (std::size_t row = 1; row < trace.size(); ++row) {
        const Row& from = trace[row - 1];
        const Row& to = trace[row];
        if (to.value == from.value) continue;
        const double way = to.value > from.value ? 1 : -1;
        const double travel = way * (to.value - from.value);
        double ahead = std::fmax(way * (from.target - from.value), way * (to.target - from.value));
        if (relative) ahead = way * from.input > 0 || way * to.input > 0 ? travel : 0;
        if (ahead > 0 || way * beyond < 0) beyond = 0;
        beyond += way * std::fmax(0, travel - std::fmax(0, ahead));
        furthest = std::fmax(furthest, std::fabs(beyond));
    }
    return furthest;
}

// One smoother on one schedule. The measures are shares of Comparison::range.
struct MeasuredRun {
    Trace trace;
    Trace mirrored;  // the run on the negated input, as it came out
    double mirror_difference = 0;
    double overshoot = 0;
    std::size_t dead_stops = 0;
    std::optional<double> from_fine;  // for each run that has no part in the spread
};

// One smoother on several schedules. The measures are shares of `range`, and the worst of all runs.
struct Comparison {
    std::vector<MeasuredRun> runs;  // in the order of the schedules
    double range = 0;               // from the lowest value of any run to the highest
    std::optional<double> spread;   // between the even schedules
    std::optional<double> from_fine;
    double mirror_difference = 0;
    double overshoot = 0;              // on a step, that of `step`
    std::optional<StepResponse> step;  // the worst on any schedule
    std::size_t dead_stops = 0;        // of all runs together
};

// Nothing if a schedule has no frames or needs more than `most_frames`. A stick is played as a function of time,
// whatever the scenario says, so that every schedule gets the same input.
[[nodiscard]] inline std::optional<Comparison> compare(const Tuning& tuning, Scenario scenario,
                                                       const std::vector<Schedule>& schedules,
                                                       std::size_t most_frames = 1000000) {
    scenario.stick.counted_in_frames = false;
    Scenario mirror = scenario;
    mirror.mirrored = !scenario.mirrored;

    Comparison result;
    result.runs.resize(schedules.size());
    std::vector<const Trace*> even;
    Extent values;
    for (std::size_t i = 0; i < schedules.size(); ++i) {
        const std::vector<Tick> ticks = schedules[i].ticks(scenario.duration, most_frames);
        if (ticks.empty()) return std::nullopt;
        MeasuredRun& run = result.runs[i];
        run.trace = replay(tuning, scenario, ticks);
        run.mirrored = replay(tuning, mirror, ticks);
        for (const Row& row : run.trace) values.add(row.value);
        if (schedules[i].kind == Schedule::Kind::even) even.push_back(&run.trace);
        if (std::optional<StepResponse> step = step_response(tuning, scenario, ticks)) {
            step->add(result.step.value_or(*step));
            result.step = step;
        }
    }
    result.range = values.width();
    const auto share = [&result](double distance) { return result.range > 0 ? distance / result.range : 0; };
    if (const std::optional<double> spread = spread_between(even)) result.spread = share(*spread);

    for (std::size_t i = 0; i < schedules.size(); ++i) {
        MeasuredRun& run = result.runs[i];
        run.mirror_difference = share(difference_from_mirror(run.trace, run.mirrored));
        run.overshoot =
            share(overshoot_of(run.trace, scenario.shape == Shape::stick || tuning.smoother == Smoother::mover));
        run.dead_stops = dead_stops(run.trace).size();
        if (!result.spread || schedules[i].kind != Schedule::Kind::even) {
            Extent differences;
            for (const double each : differences_from_fine(tuning, scenario, run.trace)) differences.add(each);
            run.from_fine = share(differences.reach());
            result.from_fine = std::fmax(result.from_fine.value_or(0), *run.from_fine);
        }
        result.mirror_difference = std::fmax(result.mirror_difference, run.mirror_difference);
        result.overshoot = std::fmax(result.overshoot, run.overshoot);
        result.dead_stops += run.dead_stops;
    }
    if (result.step) result.overshoot = result.step->overshoot;
    return result;
}

}  // namespace dampkit::detail::explore
