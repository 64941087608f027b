// A smoother chosen at run time, with every setting that any of them has.
#pragma once

#include <algorithm>
#include <vector>

#include "smoothers.hpp"

namespace dampkit::detail::explore {

enum class TargetMode { follow, seek, steer, drive };
inline constexpr Names<TargetMode, 4> target_mode_names{{"follow", "seek", "steer", "drive"}};

[[nodiscard]] constexpr bool takes_rate(TargetMode mode) {
    return mode == TargetMode::steer || mode == TargetMode::drive;
}

// The ways to state a timing in one number. The names are those of the command-line flags.
enum class Convention {
    smooth_time,
    half_life,
    settle_time,
    lambda,
    remaining_per_second,
    lerp_factor,
    lerp_speed,
    min_cutoff
};
inline constexpr Names<Convention, 8> convention_names{{"smooth-time", "half-life", "settle-time", "lambda",
                                                        "remaining-per-second", "lerp-factor", "lerp-speed",
                                                        "min-cutoff"}};

// Whether the model defines this convention for this smoother. A Spring has none of them.
[[nodiscard]] inline bool has_convention(Smoother smoother, Convention convention) {
    if (convention == Convention::min_cutoff) return is_filter(smoother);
    return catalog::lists(features_of(smoother).timings, convention <= Convention::settle_time ? "elapsed" : "damper");
}

inline constexpr double full_turn = 2 * pi;
inline constexpr double default_tuned_fps = 60;

// The share of the gap that a Damper closes in one frame.
[[nodiscard]] inline double share_per_frame(double smooth_time, double fps) {
    return smooth_time > 0 ? dampkit::damp_factor(dampkit::lambda(1 / smooth_time), 1 / fps) : 1;
}

// A smoother reads the settings that it has and ignores the rest. They must be within the library's ranges.
struct Tuning : catalog::Values {
    Smoother smoother = Smoother::smooth_damp;
    TargetMode mode = TargetMode::follow;

    // set_timing keeps these in step with smooth_time, which is 1/λ for exp-lerp.
    double lerp_factor = share_per_frame(smooth_time, default_tuned_fps);  // f of lerp
    double lerp_speed = lerp_factor * default_tuned_fps;                   // k of lerp-dt

    // Whether it is of the second order.
    [[nodiscard]] bool eases_in() const {
        return has_setting(smoother, catalog::ease_in) ? ease_in : keeps_velocity(smoother);
    }

    [[nodiscard]] bool changes(const catalog::Setting& setting) const { return setting.in(*this) != setting.initial; }

    // For a type such as Damper<double>. `axes` has a tuning for each of the first components, if they differ. Further
    // components then have the default, so that bounds leave them at 0.
    template <class Type>
    [[nodiscard]] auto settings_for(const std::vector<Tuning>& axes = {}) const {
        decltype(Type::settings) settings;
        for (std::size_t i = 0; i < std::max<std::size_t>(axes.size(), 1); ++i) {
            catalog::Entry<Type>::pair_up(settings, axes.empty() ? *this : axes[i], [&](auto, auto& own, auto given) {
                if constexpr (requires { own[0]; }) {
                    if (!axes.empty()) return static_cast<void>(own[static_cast<int>(i)] = given);
                }
                own = given;
            });
        }
        return settings;
    }

    template <class Type, class T>
    [[nodiscard]] Type make(const T& start, const std::vector<Tuning>& axes = {}) const {
        return Type(start, settings_for<Type>(axes));
    }

    // T in g = x + T·r, for a smoother that cannot steer by itself. A Spring's is its lag behind a steady target.
    [[nodiscard]] double steering_time() const {
        if (smoother != Smoother::spring) return smooth_time;
        return frequency > 0 ? 2 * damping_ratio / (full_turn * frequency) : 0;
    }

    // Set `smoother` first, and ask has_convention. A lerp factor or speed is kept as given, so it is f itself for
    // lerp and k itself for lerp-dt. A timing that only a Damper has turns ease_in off.
    void set_timing(Convention convention, double value, double tuned_fps = default_tuned_fps) {
        if (!has_convention(Smoother::smooth_damp, convention)) ease_in = false;
        smooth_time = smooth_time_from(convention, value, tuned_fps);
        lerp_factor = convention == Convention::lerp_factor ? value : share_per_frame(smooth_time, tuned_fps);
        lerp_speed = convention == Convention::lerp_speed ? value : lerp_factor * tuned_fps;
    }

    void set_spring_timing(const SpringTiming& timing) {
        frequency = timing.frequency;
        damping_ratio = timing.damping_ratio;
    }

private:
    template <class Settings, class Timing>
    static double smooth_time_of(const Timing& timing) {
        Settings settings;
        settings.set(timing);
        return settings.smooth_time;
    }

    template <class Timing>
    [[nodiscard]] double smooth_time_of_either(const Timing& timing) const {
        return eases_in() ? smooth_time_of<SmoothDampSettings>(timing) : smooth_time_of<DamperSettings>(timing);
    }

    [[nodiscard]] double smooth_time_from(Convention convention, double value, double fps) const {
        switch (convention) {
            case Convention::half_life:
                return smooth_time_of_either(dampkit::half_life(value));
            case Convention::settle_time:
                return smooth_time_of_either(dampkit::settle_time(value));
            case Convention::lambda:
                return smooth_time_of<DamperSettings>(dampkit::lambda(value));
            case Convention::remaining_per_second:
                return smooth_time_of<DamperSettings>(dampkit::remaining_per_second(value));
            case Convention::lerp_factor:
                return smooth_time_of<DamperSettings>(dampkit::lerp_factor(value, fps));
            case Convention::lerp_speed:
                return smooth_time_of<DamperSettings>(dampkit::lerp_speed(value, fps));
            case Convention::min_cutoff:
                return dampkit::one_euro(value, 0).smooth_time;
            case Convention::smooth_time:
                break;
        }
        return value;
    }
};

}  // namespace dampkit::detail::explore
