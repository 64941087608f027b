// What a tuning amounts to: the same timing in every convention, and how long a move takes.
// A move starts at rest and goes to a held target, with no speed limit, and is much shorter than a lag distance.
#pragma once

#include <cmath>
#include <string_view>
#include <vector>

#include <dampkit/explore/number_text.hpp>
#include "tuning.hpp"

namespace dampkit::detail::explore {

// The share of a move that is done after so many seconds. A classic function counts as the motion that it stands for.
[[nodiscard]] inline double share_done(const Tuning& tuning, double seconds) {
    if (tuning.smoother == Smoother::spring) return tuning.make<Spring<double>>(0).seek(1, seconds);
    Tuning plain;
    plain.smooth_time = tuning.smooth_time;
    return tuning.eases_in() ? plain.make<SmoothDamp<double>>(0).seek(1, seconds)
                             : plain.make<Damper<double>>(0).seek(1, seconds);
}

// The seconds until a move has first covered `share`, which is between 0 and 1. Infinite if there is no pull.
[[nodiscard]] inline double time_to(const Tuning& tuning, double share) {
    const bool spring = tuning.smoother == Smoother::spring;
    if (spring ? tuning.frequency == 0 : tuning.smooth_time >= unlimited) return infinity;
    // The curve has one shape at every speed, so solve it for a unit timing and scale the answer.
    Tuning unit;
    unit.smoother = tuning.smoother;
    unit.ease_in = tuning.ease_in;
    unit.smooth_time = unit.frequency = 1;
    unit.damping_ratio = tuning.damping_ratio;
    // It rises until a bouncing spring's first peak, and doubling from an eighth of a period never jumps past that.
    double low = 0;
    double high = 0.125;
    while (high < unlimited && share_done(unit, high) < share) high *= 2;
    for (int halving = 0; halving < 64; ++halving) {
        const double middle = (low + high) / 2;
        (share_done(unit, middle) < share ? low : high) = middle;
    }
    return spring ? high / tuning.frequency : high * tuning.smooth_time;
}

// The seconds after which a Spring's move stays within 1%. Infinite if it never does.
[[nodiscard]] inline double spring_settle_time(const Tuning& tuning) {
    Spring<double> spring{0, SpringTiming{tuning.frequency, tuning.damping_ratio}};
    spring.set_target(1);
    const double seconds = spring.time_to_settle(settled_share);
    if (seconds >= unlimited) return infinity;
    return seconds;
}

// How far a Spring passes the target, as a share of the move: exp(−πζ / √(1 − ζ²)). Zero for the other smoothers.
[[nodiscard]] inline double spring_overshoot(const Tuning& tuning) {
    const double ratio = tuning.damping_ratio;
    if (tuning.smoother != Smoother::spring || ratio >= 1 || tuning.frequency == 0) return 0;
    return detail::exp(-full_turn / 2 * ratio / std::sqrt(1 - ratio * ratio));
}

struct Equivalent {
    std::string_view name;  // the command-line flag, without its dashes
    double value = 0;
};

// The timing in every convention that the smoother has. A Spring gives frequency and damping-ratio, then stiffness,
// damping and mass, then duration and bounce. Values can be infinite, as λ is for a smooth time of 0.
[[nodiscard]] inline std::vector<Equivalent> equivalents(const Tuning& tuning, double tuned_fps = default_tuned_fps,
                                                         double mass = 1) {
    const auto inverse = [](double number) { return number > 0 ? 1 / number : infinity; };
    if (tuning.smoother == Smoother::spring) {
        const double omega = full_turn * tuning.frequency;
        const double ratio = tuning.damping_ratio;
        return {{"frequency", tuning.frequency},
                {"damping-ratio", ratio},
                {"stiffness", mass * omega * omega},
                {"damping", 2 * ratio * mass * omega},
                {"mass", mass},
                {"duration", inverse(tuning.frequency)},
                {"bounce", ratio <= 1 ? 1 - ratio : 1 / ratio - 1}};
    }
    std::vector<Equivalent> all{{convention_names[Convention::smooth_time], tuning.smooth_time},
                                {convention_names[Convention::half_life], time_to(tuning, 0.5)},
                                {convention_names[Convention::settle_time], time_to(tuning, 0.99)}};
    if (tuning.eases_in()) return all;
    const double rate = inverse(tuning.smooth_time);
    const double factor = share_per_frame(tuning.smooth_time, tuned_fps);
    all.insert(all.end(),
               {{convention_names[Convention::lambda], rate},
                {convention_names[Convention::remaining_per_second], tuning.smooth_time > 0 ? detail::exp(-rate) : 0},
                {convention_names[Convention::lerp_factor], factor},
                {convention_names[Convention::lerp_speed], factor * tuned_fps}});
    return all;
}

// A filter's settings as the three numbers of the published one: min-cutoff, beta and d-cutoff.
[[nodiscard]] inline std::vector<Equivalent> published_numbers(const Tuning& tuning) {
    const auto cutoff = [](double setting) {
        if (setting >= unlimited) return 0.0;
        return setting > 0 ? 1 / (full_turn * setting) : infinity;
    };
    return {{convention_names[Convention::min_cutoff], cutoff(tuning.smooth_time)},
            {"beta", cutoff(tuning.lag_distance)},
            {"d-cutoff", cutoff(tuning.speed_time)}};
}

}  // namespace dampkit::detail::explore
