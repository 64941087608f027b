// A camera's whole motion: a dead zone, a leash, bounds, and times that differ by axis and by direction.
#pragma once

#include "detail/model/follower.hpp"
#include "per_axis.hpp"
#include "smoother.hpp"

namespace dampkit {

// Each component moves alone. For Scale, min and max are factors, and distances are natural logarithms.
template <class T>
struct FollowerSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Seconds by which the value trails a steadily moving target. 0 is instant.
    detail::AxisSetting<T> smooth_time = 0.3;

    // In place of smooth_time while the value falls. The shorter of the two also brakes a move in its direction.
    detail::AxisSetting<T> fall_time = same_time;

    // How far the target may stray either way before it pulls.
    detail::AxisSetting<T> dead_zone = 0.0;

    // The value is pushed so that it is never further than this from the target.
    detail::AxisSetting<T> max_distance = unlimited;

    // The value eases up to these and never passes them. If they cross, both count as their midpoint. When an angle
    // has both, at most a turn apart, it takes the way that is open between them: write -30 and 30, not 330 and 30.
    detail::AxisSetting<T> min = -unlimited;
    detail::AxisSetting<T> max = unlimited;

    // On, it sets off gently as a SmoothDamp does. Off, it answers at once as a Damper does.
    BoolSetting ease_in = true;

    // As for those two, for each component, and from where the value will rest.
    double snap_distance = 0;

    // These convert for the present ease_in. A timing that only a Damper has turns it off.
    template <class Timing>
    constexpr void set(const Timing& timing) {
        smooth_time = detail::time_for(timing, ease_in);
    }

    template <class Timing>
    constexpr void set_fall(const Timing& timing) {
        fall_time = detail::time_for(timing, ease_in);
    }
};

namespace detail {

// Gives Linear for Rotation, so that the static_assert is the only error.
template <class Space>
auto follower_space() {
    static_assert(!std::is_same_v<Space, Rotation>,
                  "dampkit: a Follower has no Rotation. Follow angles in Degrees, or use a SmoothDamp.");
    return TypeOf<std::conditional_t<std::is_same_v<Space, Rotation>, Linear, Space>>{};
}

template <class T, class Space>
using FollowerBase = InertialSmoother<T, typename decltype(follower_space<Space>())::type, FollowerSettings<T>>;

}  // namespace detail

// See smoother.hpp for the other members. Its velocity() is the rate of the value, pushes included. settled() and
// time_to_settle() measure from where the value will rest, which in a dead zone is not the target.
template <class T, class Space = detail::DefaultSpace<T>>
class Follower : detail::Version<1>, public detail::FollowerBase<T, Space> {
    using Base = detail::FollowerBase<T, Space>;
    using Model = detail::Model<FollowerSettings<T>>;
    static constexpr bool can_turn = std::is_same_v<typename Base::Geometry, detail::Flat<3, detail::Line>>;

public:
    using Base::Base;

    // Along the world's axes.
    DAMPKIT_INLINE T follow(const T& target, double dt) {
        if constexpr (can_turn) this->state_.memory.axes = {};
        return Base::follow(target, dt);
    }

    // Along the axes of this quaternion, which turned steadily from the last one. `seek`, `update` and `predict` then
    // keep them. The value, the velocity, min and max stay in the world's frame.
    template <class Orientation>
    T follow(const T& target, const Orientation& orientation, double dt) {
        constexpr bool is_quaternion = !detail::is_value<Orientation> || detail::size_of<Orientation> == 4;
        static_assert(
            can_turn && is_quaternion,
            "dampkit: turning axes need a Linear 3-vector as the value, and a quaternion as the orientation.");
        if constexpr (can_turn && detail::size_of<Orientation> == 4)
            follow_turning(detail::load(target), detail::load(orientation), dt);
        return this->value();
    }

private:
    void follow_turning(detail::Vec<3> target, detail::Quaternion axes, double dt) {
        using namespace detail;
        auto& s = this->state_;
        if (!Model::valid(this->settings)) return;
        const Vec<3> before = s.target;
        if (Base::Geometry::check_input(target) == Input::good) s.target = target;
        s.set_mode(Mode::following, false);
        const bool usable = Sphere::check_input(axes) == Input::good;
        if (s.memory.axes == Quaternion{}) s.memory.axes = usable ? axes : Sphere::origin();
        axes = usable ? align(axes, s.memory.axes) : s.memory.axes;
        if (time_passes(dt)) {
            Vec<3> x = s.value;
            Vec<3> rate{};
            Model::step_turned(this->settings, x, rate, s.memory, before, s.target, axes, clamp_dt(dt));
            store_result(s.value, s.velocity, x, rate);
        }
        s.memory.axes = axes;
    }
};

}  // namespace dampkit
