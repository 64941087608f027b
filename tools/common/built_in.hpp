// The smoothers as functions for the checker, and what dampkit promises of each.
#pragma once

#include <string_view>
#include <vector>

#include <dampkit/explore/subject.hpp>
#include "filter_step.hpp"
#include "runner.hpp"

namespace dampkit::detail::explore {

// The tuning with the trial's timing and limit in place of its own. A Spring gets SmoothDamp's ω = 2/T, and the two
// lerps are tuned at 60 fps.
[[nodiscard]] inline Tuning retuned(Tuning tuning, double smooth_time, double max_speed) {
    tuning.set_timing(Convention::smooth_time, smooth_time);
    tuning.frequency = 2 / (smooth_time * full_turn);
    tuning.max_speed = is_finite(max_speed) ? max_speed : unlimited;
    return tuning;
}

// Of the tuning, it keeps all but the timing and the limit, and `seek` if that is the mode. Not for a Mover.
[[nodiscard]] inline StepFunction step_function_of(Tuning tuning) {
    if (takes_rate(tuning.mode)) tuning.mode = TargetMode::follow;
    if (is_filter(tuning.smoother)) return [tuning](const StepInput& in) { return step_filter(tuning, in); };
    return [tuning](const StepInput& in) {
        Runner<double> runner{retuned(tuning, in.smooth_time, in.max_speed), in.current, in.velocity,
                              in.previous_target};
        const double value = runner.step(in.target, in.dt);
        return StepResult{value, keeps_velocity(tuning.smoother) ? runner.velocity() : in.velocity};
    };
}

// For one of dampkit's smoothers: what it would take for a failure to be a fault, as the end of "It takes ...". Empty
// if it is one already.
[[nodiscard]] inline std::string_view what_would_promise(const Tuning& tuning, Property property,
                                                         double tolerance = default_tolerance) {
    const auto among = [property](auto... properties) { return ((property == properties) || ...); };
    if (property == Property::speed_limit && !has_setting(tuning.smoother, catalog::max_speed))
        return "smooth-damp, with its max speed";
    // A Damper arrives by itself. The others land with a jump, on a frame that depends on the frame rate.
    if (among(Property::still_rate, Property::moving_rate, Property::speed_limit) && tuning.snap_distance > 0 &&
        tuning.eases_in())
        return "no snap distance";
    if (among(Property::moving_rate, Property::jitter) && tuning.mode == TargetMode::seek)
        return "follow in place of seek";
    // Behind a moving target it has no closed form.
    if (property == Property::moving_rate && tuning.smoother == Smoother::noise_filter && tolerance < 1e-4)
        return "a tolerance of 1e-4 or more";
    // Other springs are still on their way when the checker stops waiting.
    if (among(Property::long_frame, Property::arrival, Property::jitter) && tuning.smoother == Smoother::spring &&
        (tuning.damping_ratio < 0.25 || tuning.damping_ratio > 2))
        return "a damping ratio from 0.25 to 2";
    if (property != Property::overshoot || !tuning.eases_in()) return {};
    if (tuning.smoother == Smoother::smooth_damp) return tuning.no_overshoot ? "" : "the overshoot guard";
    return tuning.smoother == Smoother::follower ? "turning ease-in off" : "damper, or smooth-damp with its guard";
}

// Whether a failure would be a fault of dampkit's. The classic functions promise nothing.
[[nodiscard]] inline bool promises(const Tuning& tuning, Property property, double tolerance = default_tolerance) {
    return !is_classic(tuning.smoother) && what_would_promise(tuning, property, tolerance).empty();
}

// The rows of the table of verdicts: all that have a target, SmoothDamp also with its guard, and Follower also
// without ease_in.
[[nodiscard]] inline std::vector<Tuning> built_in_tunings() {
    std::vector<Tuning> tunings;
    for (const Smoother smoother : smoother_names.values()) {
        if (smoother == Smoother::mover) continue;
        Tuning tuning;
        tuning.smoother = smoother;
        tunings.push_back(tuning);
        tuning.no_overshoot = smoother == Smoother::smooth_damp;
        tuning.ease_in = smoother != Smoother::follower;
        if (tuning.no_overshoot || !tuning.ease_in) tunings.push_back(tuning);
    }
    return tunings;
}

}  // namespace dampkit::detail::explore
