// Runs one trial and says whether its property held.
#pragma once

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include "../detail/math/elementary.hpp"
#include "subject.hpp"

namespace dampkit::detail::explore {

enum class Quantity { value, velocity, distance_moved, lag };
inline constexpr Names<Quantity, 4> quantity_names{{"value", "velocity", "distance moved", "lag"}};

struct LabelledRun {
    const char* label = "";
    Trace trace;
};

// Where the trial came closest to breaking its property, or broke it the most.
struct Verdict {
    bool holds = true;
    bool finite = true;  // if not, `actual` is the NaN or infinity that came out, and `expected` means nothing
    Quantity quantity = Quantity::value;
    double expected = 0;  // for `overshoot` and `speed-limit`, the bound
    double actual = 0;
    double allowed = 0;  // how far apart the two may be
    double time = 0;

    // The trial as it is written; then, for the rate properties, with its frames split, or for `mirror`, the run on
    // the negated input with its rows negated back. So two runs should lie on each other in a plot.
    std::vector<LabelledRun> runs;
};

// The smooth times after which a start is forgotten: 30, when a Damper has 1e-13 of it left. A slow spring has 1e-7
// left by then, so a tolerance with more digits than the default gets as many times more.
[[nodiscard]] inline double settling_smooth_times(double tolerance) {
    return 30 * (detail::log(clamp(tolerance, 1e-16, default_tolerance)) / detail::log(default_tolerance));
}

class Judge {
public:
    Judge(Subject& subject, const Trial& trial, double tolerance)
        : subject_(subject), trial_(trial), tolerance_(tolerance) {}

    [[nodiscard]] Verdict verdict() && {
        run();
        if (all_finite()) {
            allowed_ = tolerance_ * range();
            weigh();
        }
        return std::move(verdict_);
    }

private:
    static Trace start(double value, double velocity, double target) {
        return {{0, 0, target, target, value, velocity, false}};
    }

    Trace run_legs(bool split, double sign) {
        Trace trace = start(sign * trial_.value + 0, sign * trial_.velocity + 0, sign * trial_.target + 0);
        for (const Leg& leg : trial_.legs) {
            const int pieces = split ? leg.pieces : 1;
            const double from = trace.back().target;
            const double to = sign * leg.target + 0;
            for (int left = pieces - 1; left >= 0; --left) {
                subject_.extend(trace, trial_, to + (from - to) * left / pieces, leg.dt / pieces);
            }
        }
        return trace;
    }

    Trace run_mirrored() {
        Trace trace = run_legs(false, -1);
        for (Row& row : trace)
            row = {row.time, row.dt, 0 - row.input, 0 - row.target, 0 - row.value, 0 - row.velocity, false};
        return trace;
    }

    [[nodiscard]] double settling_time() const { return settling_smooth_times(tolerance_) * trial_.smooth_time; }

    Trace run_until_arrived() {
        Trace trace = start(trial_.value, 0, trial_.target);
        const double close = tolerance_ * std::fabs(trial_.target - trial_.value);
        while (trace.back().time < settling_time()) {
            subject_.extend(trace, trial_, trial_.target, shortest_frame);
            const Row& row = trace.back();
            const Row& before = trace[trace.size() - 2];
            if (row.value == before.value && row.velocity == before.velocity) break;  // stalled for good
            if (std::fabs(row.target - row.value) <= close && std::fabs(row.velocity) * trial_.smooth_time <= close)
                break;
        }
        return trace;
    }

    // The run is placed so that the part that counts, the last two rounds of the legs, starts with the target at 0.
    Trace run_behind_steady_target() {
        const double round = seconds_of(trial_.legs);
        const int rounds = static_cast<int>(std::ceil(settling_time() / round));
        const double first = -trial_.velocity * round * rounds;
        Trace trace = start(first, trial_.velocity, first);
        for (int i = -rounds; i < 2; ++i) {
            double time = i * round;
            for (const Leg& leg : trial_.legs)
                subject_.extend(trace, trial_, trial_.velocity * (time += leg.dt), leg.dt);
        }
        first_counted_ = trace.size() - 1 - 2 * trial_.legs.size();
        return trace;
    }

    void run() {
        std::vector<LabelledRun>& runs = verdict_.runs;
        if (trial_.property == Property::arrival) return runs.push_back({"1000 fps", run_until_arrived()});
        if (trial_.property == Property::jitter) return runs.push_back({"uneven frames", run_behind_steady_target()});
        const bool splits = splits_frames(trial_.property);
        runs.push_back({splits ? "whole frames" : "as given", run_legs(false, 1)});
        if (splits) runs.push_back({"split frames", run_legs(true, 1)});
        if (trial_.property == Property::mirror) runs.push_back({"mirrored", run_mirrored()});
    }

    bool all_finite() {
        for (const LabelledRun& each : verdict_.runs) {
            for (const Row& row : each.trace) {
                if (is_finite_row(row)) continue;
                verdict_.holds = verdict_.finite = false;
                verdict_.quantity = is_finite(row.value) ? Quantity::velocity : Quantity::value;
                verdict_.actual = is_finite(row.value) ? row.velocity : row.value;
                verdict_.time = row.time;
                return false;
            }
        }
        return true;
    }

    // What values and targets cover. Rounding grows with the distance from zero however little moves, so a quarter of
    // that distance is the least range; but not in `arrival`, which is about that very rounding. Where no frame shows
    // the starting velocity at work, it counts as the distance that it covers in one smooth time.
    [[nodiscard]] double range() const {
        if (trial_.property == Property::arrival) return std::fabs(trial_.target - trial_.value);
        Extent extent;
        for (const LabelledRun& each : verdict_.runs) {
            for (std::size_t row = first_counted_; row < each.trace.size(); ++row) {
                extent.add(each.trace[row].value);
                extent.add(each.trace[row].target);
            }
        }
        const bool unseen = trial_.property == Property::mirror || trial_.property == Property::pause ||
                            trial_.property == Property::long_frame;
        const double carried = unseen ? std::fabs(trial_.velocity) * trial_.smooth_time : 0;
        return std::fmax(std::fmax(extent.width(), extent.reach() / 4), carried);
    }

    void observe(Quantity quantity, double expected, double actual, double time) {
        const double weight = quantity == Quantity::velocity ? trial_.smooth_time : 1;
        const double error = std::fabs(actual - expected) * weight;
        if (error <= worst_) return;
        worst_ = error;
        verdict_.holds = error <= allowed_;
        verdict_.quantity = quantity;
        verdict_.expected = expected;
        verdict_.actual = actual;
        verdict_.allowed = allowed_ / weight;
        verdict_.time = time;
    }

    // The value first: where it is wrong, it is the plainer evidence.
    void observe_state(const Row& expected, const Row& actual) {
        observe(Quantity::value, expected.value, actual.value, actual.time);
        if (verdict_.holds) observe(Quantity::velocity, expected.velocity, actual.velocity, actual.time);
    }

    void weigh() {
        const Trace& trace = verdict_.runs.front().trace;
        const Trace& other = verdict_.runs.back().trace;
        if (trial_.property == Property::arrival || trial_.property == Property::long_frame) {
            if (!is_finite(trial_.max_speed))
                observe(Quantity::value, trial_.target, trace.back().value, trace.back().time);
            return;
        }
        std::size_t split_row = 0;
        for (std::size_t index = first_counted_ + 1; index < trace.size(); ++index) {
            const Row& before = trace[index - 1];
            const Row& row = trace[index];
            if (splits_frames(trial_.property)) {
                split_row += static_cast<std::size_t>(trial_.legs[index - 1].pieces);
                observe(Quantity::value, row.value, other[split_row].value, row.time);
            } else if (trial_.property == Property::mirror) {
                observe_state(row, other[index]);
            } else if (trial_.property == Property::pause) {
                observe_state(before, row);
            } else if (trial_.property == Property::jitter) {
                observe(Quantity::lag, before.target - before.value, row.target - row.value, row.time);
            } else if (trial_.property == Property::speed_limit) {
                const double moved = std::fabs(row.value - before.value);
                const double limit = trial_.max_speed * row.dt;
                if (moved > limit) observe(Quantity::distance_moved, limit, moved, row.time);
            } else if (passed_target(row.value)) {
                observe(Quantity::value, trial_.target, row.value, row.time);
            }
        }
    }

    // From a start on the target, leaving it either way is passing it.
    [[nodiscard]] bool passed_target(double value) const {
        return (trial_.value <= trial_.target && value > trial_.target) ||
               (trial_.value >= trial_.target && value < trial_.target);
    }

    Subject& subject_;
    const Trial& trial_;
    double tolerance_;
    double allowed_ = 0;
    double worst_ = -1;
    std::size_t first_counted_ = 0;
    Verdict verdict_;
};

// The trial is conformed, and there is no objection to it. The verdict means nothing if the subject gave up.
[[nodiscard]] inline Verdict judge(Subject& subject, const Trial& trial, double tolerance) {
    return Judge{subject, trial, tolerance}.verdict();
}

}  // namespace dampkit::detail::explore
