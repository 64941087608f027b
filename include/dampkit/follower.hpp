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

    // Takes the place of smooth_time while the value falls.
    // A move in the quicker direction is also braked with the quicker time.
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

// A Follower is no Model: it needs to know where its value is, lands by itself, and keeps more than a velocity. So it
// has its own way through the members of a BasicSmoother.
template <class Geometry, class T>
struct Modes<Geometry, FollowerSettings<T>> {
    using Settings = FollowerSettings<T>;
    using M = FollowerModel<Settings, Geometry>;
    using Point = typename Geometry::Point;

    struct State : detail::State<Geometry::size, Geometry::size> {
        typename M::Memory memory;
    };

    static constexpr bool has_fast_step = false;

    static constexpr State at_rest(const Point& x) { return {{x, x, {}, {}, 0}, {}}; }
    static Point unwrap(const Settings& settings, const Point& g, const Point& beside) {
        return unwrap_between_bounds<Geometry>(settings, g, beside);
    }

    static bool set_target(const Settings& settings, State& s, Point target) {
        const Input input = Geometry::check_input(target);
        if (input != Input::good) return input != Input::wrong;
        if constexpr (Geometry::wraps) {
            s.seek_angle(target, unwrap(settings, target, s.value));
        } else {
            s.target = target;
        }
        s.set_mode(Mode::seeking, false);
        return true;
    }

    static void update(const Settings& settings, State& s, double dt) { step_from(s.target, settings, s, dt); }

    static void follow(const Settings& settings, State& s, Point target, double dt) {
        const Point before = s.target;
        const Input input = Geometry::check_input(target);
        if (input == Input::good) {
            s.target = unwrap(settings, target, before);
            s.set_mode(Mode::following, false);
        }
        if (input != Input::wrong) step_from(before, settings, s, dt);
    }

    static void follow_turning(const Settings& settings, State& s, Point target, Quaternion axes, double dt) {
        if (!M::valid(settings)) return;
        const Point before = s.target;
        if (Geometry::check_input(target) == Input::good) s.target = target;
        s.set_mode(Mode::following, false);
        const bool usable = Sphere::check_input(axes) == Input::good;
        if (s.memory.axes == Quaternion{}) s.memory.axes = usable ? axes : Sphere::origin();
        axes = usable ? align(axes, s.memory.axes) : s.memory.axes;
        if (time_passes(dt)) {
            Point x = s.value;
            Point rate{};
            M::step_turned(settings, x, rate, s.memory, before, s.target, axes, clamp_dt(dt));
            store_result(s.value, s.velocity, x, rate);
        }
        s.memory.axes = axes;
    }

    static void finish(const Settings& settings, State& s) {
        if (M::valid(settings) && M::finish(settings, s.value, s.target, s.memory)) set_velocity(s, {});
    }

    static void set_velocity(State& s, const Point& v) { s.velocity = s.memory.v = v; }

    static bool settled(const Settings& settings, const State& s, double tolerance) {
        return M::valid(settings) && M::peak(settings, s.value, s.target, s.memory) <= tolerance;
    }

    static double time_to_settle(const Settings& settings, const State& state, double tolerance) {
        if (!M::valid(settings)) return unlimited;
        const auto is_settled = [&](const State& s, double within) { return settled(settings, s, within); };
        if (!M::fades(settings, state.memory)) return is_settled(state, tolerance) ? 0 : unlimited;
        const auto advance = [&](State& s, double dt) { update(settings, s, dt); };
        return time_until<Geometry>(state, tolerance, first_span(settings), M::integrates(settings, state.memory),
                                    advance, is_settled);
    }

    static double time_to_reach(const Settings& settings, State state, double level) {
        if (!M::valid(settings)) return unlimited;
        state.value = unwrap(settings, state.value, state.value);
        return time_of_level<Geometry>(state, level, settings.snap_distance, first_span(settings), unlimited,
                                       [&](State& s, double dt) { update(settings, s, dt); });
    }

private:
    // The step with which a search starts.
    static double first_span(const Settings& settings) { return lesser(component(settings.smooth_time, 0), 1.0); }

    static void step_from(Point from, const Settings& settings, State& s, double dt) {
        if (!M::valid(settings) || !time_passes(dt)) return;
        Point x = s.value;
        if constexpr (Geometry::wraps) {
            // The bounds may have changed since these were unwrapped.
            from = unwrap(settings, from, from);
            s.target = unwrap(settings, s.target, s.target);
            x = unwrap(settings, x, x);
        }
        Point v = s.velocity;
        M::step(settings, x, v, s.memory, from, s.target, clamp_dt(dt));
        store_result(s.value, s.velocity, x, v);
    }
};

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
    static constexpr bool can_turn = Base::Modes::M::can_turn;

public:
    using Base::Base;

    // Along the world's axes.
    T follow(const T& target, double dt) {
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
            Base::Modes::follow_turning(this->settings, this->state_, detail::load(target), detail::load(orientation),
                                        dt);
        return this->value();
    }
};

}  // namespace dampkit
