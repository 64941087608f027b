// A classic function with its state, in the value's own precision, and with the members of a smoother.
#pragma once

#include "tuning.hpp"

namespace dampkit::detail::explore {

template <class T, class Space>
class ClassicSmoother {
public:
    Tuning settings;

    ClassicSmoother(const Tuning& tuning, const T& value, const T& velocity, const T& target)
        : settings(tuning),
          value_(value),
          velocity_(keeps_velocity(tuning.smoother) ? velocity : store<T>({})),
          target_(target) {}

    T seek(const T& target, double dt) {
        value_ = step(target, dt);
        target_ = target;
        return value_;
    }

    // They all hold the target for the frame.
    T follow(const T& target, double dt) { return seek(target, dt); }

    [[nodiscard]] T value() const { return value_; }
    [[nodiscard]] T velocity() const { return velocity_; }
    [[nodiscard]] T target() const { return target_; }

private:
    T step(const T& target, double dt) {
        const double time = settings.smooth_time;
        const double limit = settings.max_speed;
        switch (settings.smoother) {
            case Smoother::lerp:
                return classic::lerp<Space>(value_, target, settings.lerp_factor);
            case Smoother::lerp_dt:
                return classic::lerp_dt<Space>(value_, target, settings.lerp_speed, dt);
            case Smoother::exp_lerp:
                return classic::exp_lerp<Space>(value_, target, time > 0 ? 1 / time : unlimited, dt);
            case Smoother::gems:
                return classic::gems<Space>(value_, target, velocity_, time, limit, dt);
            case Smoother::unity:
                return classic::unity<Space>(value_, target, velocity_, time, limit, dt);
            case Smoother::zero_check:
                return classic::zero_check<Space>(value_, target, velocity_, time, limit, dt);
            case Smoother::one_euro:
                return classic::one_euro<Space>(value_, target, velocity_, settings.settings_for<NoiseFilter<double>>(),
                                                dt);
            default:
                return classic::moving_target<Space>(value_, Sweep<T>{target_, target}, velocity_, time, limit, dt);
        }
    }

    T value_, velocity_, target_;
};

}  // namespace dampkit::detail::explore
