// Any of the smoothers behind one interface.
//
//     Runner<std::array<float, 3>> runner{tuning, start, start_velocity, first_row};
//     for (each later row) write(runner.step(row, dt));
#pragma once

#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "classic_smoother.hpp"

namespace dampkit::detail::explore {

template <class T, class Space = Linear>
class Runner {
public:
    // T itself, but AngularVelocity for a rotation.
    using Velocity = std::decay_t<decltype(std::declval<SmoothDamp<T, Space>>().velocity())>;

    // The smoother must exist in this space. `first_input` is the previous target of the first step, or the previous
    // rate. A smoother that keeps no velocity ignores the one given. For `axes`, see Tuning::settings_for.
    Runner(const Tuning& tuning, const T& value, const Velocity& velocity, const T& first_input,
           const std::vector<Tuning>& axes = {})
        : tuning_(tuning) {
        const auto start = [&](auto smoother) {
            smoother.set_velocity(velocity);
            smoother_ = smoother;
        };
        if (tuning.smoother == Smoother::smooth_damp) start(tuning.make<SmoothDamp<T, Space>>(value, axes));
        if (tuning.smoother == Smoother::spring) start(tuning.make<Spring<T, Space>>(value, axes));
        if (tuning.smoother == Smoother::damper) smoother_ = tuning.make<Damper<T, Space>>(value, axes);
        if (tuning.smoother == Smoother::noise_filter) smoother_ = tuning.make<NoiseFilter<T, Space>>(value, axes);
        if constexpr (!std::is_same_v<Space, Rotation>) {
            if (tuning.smoother == Smoother::follower) start(tuning.make<Follower<T, Space>>(value, axes));
        }
        if constexpr (is_additive) {
            if (tuning.smoother == Smoother::mover) start(tuning.make<Mover<T, Space>>(value, axes));
            if (is_classic(tuning.smoother)) {
                smoother_ = ClassicSmoother<T, Space>{
                    tuning, value, velocity, takes_rate(tuning.mode) ? ahead_of(value, first_input) : first_input};
                return;
            }
        }
        step(first_input, 0);
    }

    // One frame in the tuning's mode; returns the new value. A rotation's rate is the angular velocity in the input's
    // x, y and z. Only SmoothDamp and Mover take a rate by themselves: the others get the target x + T·r.
    T step(const T& input, double dt) {
        return std::visit(
            [&](auto& smoother) {
                using Kind = std::decay_t<decltype(smoother)>;
                if constexpr (std::is_same_v<Kind, SmoothDamp<T, Space>> || is_mover<Kind>) {
                    if (tuning_.mode == TargetMode::drive) return smoother.drive(rate_in(input), dt);
                    if (tuning_.mode == TargetMode::steer) return smoother.steer(rate_in(input), dt);
                }
                if constexpr (is_mover<Kind>) {
                    return smoother.steer(input, dt);
                } else {
                    if (tuning_.mode == TargetMode::follow) return smoother.follow(input, dt);
                    return smoother.seek(takes_rate(tuning_.mode) ? ahead_of(smoother.value(), input) : input, dt);
                }
            },
            smoother_);
    }

    // One frame towards a target that is held for the whole of it, whatever the mode. Not for a Mover.
    T chase(const T& target, double dt) {
        const TargetMode mode = std::exchange(tuning_.mode, TargetMode::seek);
        const T result = step(target, dt);
        tuning_.mode = mode;
        return result;
    }

    // Other settings or another mode for the same smoother, which carries on.
    void retune(const Tuning& tuning) {
        tuning_ = tuning;
        std::visit(
            [&]<class Kind>(Kind& smoother) {
                if constexpr (std::is_same_v<Kind, ClassicSmoother<T, Space>>) {
                    smoother.settings = tuning;
                } else {
                    smoother.settings = tuning.settings_for<Kind>();
                }
            },
            smoother_);
    }

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }

    [[nodiscard]] T value() const {
        return std::visit([](const auto& smoother) { return smoother.value(); }, smoother_);
    }

    // A Mover has none, and gives where it would come to rest.
    [[nodiscard]] T target() const {
        return std::visit(
            [](const auto& smoother) {
                if constexpr (is_mover<std::decay_t<decltype(smoother)>>) {
                    return smoother.resting_place();
                } else {
                    return smoother.target();
                }
            },
            smoother_);
    }

    // Zero for the three lerps, which have none. For one-euro it is the speed that the filter has measured.
    [[nodiscard]] Velocity velocity() const {
        return std::visit([](const auto& smoother) { return smoother.velocity(); }, smoother_);
    }

    // With the target held. A Mover and a classic function give `unlimited`.
    [[nodiscard]] double time_to_settle(double tolerance) const {
        return std::visit(
            [tolerance]<class Kind>(const Kind& smoother) {
                if constexpr (is_mover<Kind> || std::is_same_v<Kind, ClassicSmoother<T, Space>>) {
                    return unlimited;
                } else {
                    return smoother.time_to_settle(tolerance);
                }
            },
            smoother_);
    }

private:
    static constexpr bool is_additive = !GeometryOf<T, Space>::relative;

    template <class Kind>
    static constexpr bool is_mover = std::is_same_v<Kind, Mover<T, Space>>;

    template <class... More>
    using OneOf =
        std::variant<SmoothDamp<T, Space>, Damper<T, Space>, Spring<T, Space>, NoiseFilter<T, Space>, More...>;

    using Smoothers =
        std::conditional_t<is_additive, OneOf<Follower<T, Space>, Mover<T, Space>, ClassicSmoother<T, Space>>,
                           std::conditional_t<std::is_same_v<Space, Scale>, OneOf<Follower<T, Space>>, OneOf<>>>;

    static Velocity rate_in(const T& input) {
        if constexpr (std::is_same_v<Velocity, T>) {
            return input;
        } else {
            const auto components = load(input);
            return {components[0], components[1], components[2]};
        }
    }

    [[nodiscard]] T ahead_of(const T& value, const T& input) const {
        return store<T>(GeometryOf<T, Space>::add(load(value), tuning_.steering_time() * load(rate_in(input))));
    }

    Tuning tuning_;
    Smoothers smoother_;
};

}  // namespace dampkit::detail::explore
