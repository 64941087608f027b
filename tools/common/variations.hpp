// The checker's further rounds for dampkit's own smoothers: the same properties, with settings that its seven numbers
// have no room for. Those follow from the trial, so that a replay has them too.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <dampkit/explore/search.hpp>
#include "built_in.hpp"

namespace dampkit::detail::explore {

struct Variation {
    Tuning tuning;
    std::string settings;  // for people
    double slack = 0;      // further error that it may cause, as a share of the range
};

// A snap distance may move a result by a few times itself and no more.
[[nodiscard]] inline Variation with_snap(Tuning tuning, Property property, double range) {
    constexpr double share = 0.01;
    tuning.snap_distance = share * range;
    const bool exact = property != Property::moving_rate && promises(tuning, property);
    return {tuning, "a snap distance of " + to_text(rounded(tuning.snap_distance, 4)), exact ? 0 : 4 * share};
}

// The size of the trial's motion. In `jitter` the target never stops, so there it is a Damper's lag.
[[nodiscard]] inline double range_of(const Trial& trial, const Extent& places) {
    return trial.property == Property::jitter ? std::fabs(trial.velocity) * trial.smooth_time : places.width();
}

[[nodiscard]] inline Variation with_lag_distance(Tuning tuning, double distance) {
    tuning.lag_distance = distance;
    return {tuning, "a lag distance of " + to_text(rounded(distance, 4))};
}

// As much of a Follower's settings as leave the property its meaning. A leash is left out, since under it the velocity
// that a step hands on is not all of the state.
[[nodiscard]] inline Variation with_rig(Tuning tuning, const Trial& trial, const Extent& places, double fall_share) {
    const Property property = trial.property;
    const bool must_arrive = property == Property::long_frame || property == Property::arrival;
    const bool mirrors = property == Property::mirror;
    const double range = range_of(trial, places);
    std::string settings = "a fall time of " + to_text(mirrors ? 1 : fall_share) + " smooth times";
    if (!mirrors) tuning.fall_time = fall_share * trial.smooth_time;
    if (!must_arrive) {
        tuning.dead_zone = 0.1 * range;
        settings += ", a dead zone of " + to_text(rounded(tuning.dead_zone, 4));
    }
    if (splits_frames(property) || mirrors || property == Property::pause) {
        tuning.min = mirrors ? -0.8 * places.reach() : trial.value - 0.6 * range;
        tuning.max = mirrors ? 0.8 * places.reach() : trial.value + 0.4 * range;
        settings += ", and bounds of " + to_text(rounded(tuning.min, 4)) + " and " + to_text(rounded(tuning.max, 4));
    }
    return {tuning, settings};
}

[[nodiscard]] inline std::vector<Variation> variations_of(const Tuning& tuning, const Trial& trial) {
    Extent places;
    places.add(trial.value);
    places.add(trial.target);
    for (const Leg& leg : trial.legs) places.add(leg.target);
    if (tuning.smoother == Smoother::noise_filter) {
        const double range = range_of(trial, places);
        return {with_lag_distance(tuning, 0.01 * range), with_lag_distance(tuning, 0.3 * range)};
    }
    std::vector<Variation> variations{with_snap(tuning, trial.property, places.width())};
    if (tuning.smoother != Smoother::follower) return variations;
    for (const double fall_share : {0.25, 1.5}) variations.push_back(with_rig(tuning, trial, places, fall_share));
    return variations;
}

struct VariedFinding {
    Finding finding;
    std::string settings;
};

// In `moving-rate`, a target that moves by less than the snap distance in a frame is given as a jump, which is at most
// that far off. It is then still on every frame, and a smoother that lands too readily rides on it.
[[nodiscard]] inline std::optional<VariedFinding> judge_variations(const Tuning& tuning, const Trial& trial,
                                                                   double tolerance) {
    for (const Variation& variation : variations_of(tuning, trial)) {
        const double hop = trial.property == Property::moving_rate ? variation.tuning.snap_distance : 0;
        Tuning hopping = variation.tuning;
        hopping.mode = TargetMode::seek;
        Subject subject{
            [hop, step = step_function_of(variation.tuning), jump = step_function_of(hopping)](const StepInput& in) {
                return std::fabs(in.target - in.previous_target) < hop ? jump(in) : step(in);
            }};
        const Verdict verdict = judge(subject, trial, tolerance + variation.slack);
        if (!verdict.holds) return VariedFinding{{trial, verdict}, variation.settings};
    }
    return std::nullopt;
}

// A failure is not shrunk, since the settings would change with it.
[[nodiscard]] inline std::optional<VariedFinding> search_variations(const Tuning& tuning, Property property,
                                                                    std::uint64_t seed, double tolerance) {
    constexpr int trials = 40;
    Generator generator{property, seed};
    for (int count = 0; count < trials; ++count) {
        Trial trial = generator.next();
        if (property == Property::moving_rate && count % 2 == 0) {
            // From rest on the target, in the smallest hops.
            trial.value = trial.target;
            trial.velocity = 0;
            for (Leg& leg : trial.legs) leg.pieces = static_cast<int>(leg.dt / shortest_frame);
        }
        if (auto found = judge_variations(tuning, trial, tolerance)) return found;
    }
    return std::nullopt;
}

}  // namespace dampkit::detail::explore
