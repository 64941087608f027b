// The two filters as functions for the checker, which carries only a value and a velocity from step to step. A filter's
// state is its value and the speed that it has measured, so that speed travels in the velocity's place.
#pragma once

#include <string>

#include <dampkit/explore/subject.hpp>
#include "tuning.hpp"

namespace dampkit::detail::explore {

// The checker's seven numbers have no room for these two. Its motions measure from 1e-6 to 1e4, and shrink towards 1.
inline constexpr double checked_lag_distance = 0.1;
inline constexpr double checked_speed_time_share = 0.5;  // of the smooth time

// For people.
[[nodiscard]] inline std::string checked_filter_settings() {
    return joined({"a lag distance of ", to_text(checked_lag_distance), " and a speed time of ",
                   to_text(checked_speed_time_share),
                   " smooth times; the velocity is the speed that the filter has measured"});
}

// A NoiseFilter that is taken up in the middle of a motion.
class ResumedFilter : public NoiseFilter<double> {
public:
    ResumedFilter(const NoiseFilterSettings& tuned, double start, double last_target, double measured_speed)
        : NoiseFilter<double>(last_target, tuned) {
        set_value(start);
        state_.pace[0] = measured_speed;
    }

    [[nodiscard]] double measured_speed() const { return state_.pace[0]; }
};

// A tuning with no lag distance gets one, since it would be a mere Damper.
[[nodiscard]] inline StepResult step_filter(const Tuning& tuning, const StepInput& in) {
    NoiseFilterSettings settings;
    settings.smooth_time = in.smooth_time;
    settings.lag_distance = tuning.changes(catalog::lag_distance) ? tuning.lag_distance : checked_lag_distance;
    settings.speed_time = checked_speed_time_share * in.smooth_time;
    if (tuning.smoother == Smoother::one_euro) {
        double speed = in.velocity;
        const double value = classic::one_euro(in.current, in.target, speed, settings, in.dt);
        return {value, speed};
    }
    ResumedFilter filter{settings, in.current, in.previous_target, in.velocity};
    const double value =
        tuning.mode == TargetMode::seek ? filter.seek(in.target, in.dt) : filter.follow(in.target, in.dt);
    // A target that moves in a pause rightly adds to the measured speed. `pause` asks about the value's own velocity,
    // which was 0 before this step.
    return {value, in.dt > 0 ? filter.measured_speed() : in.velocity + filter.velocity()};
}

}  // namespace dampkit::detail::explore
