// The members that Damper, SmoothDamp, Spring and Follower share.
//
// A smoother holds plain doubles without padding, whatever its value type. It never stalls on float rounding, and it
// can be copied, hashed, saved and rolled back as bytes.
#pragma once

#include "detail/step/modes.hpp"
#include "detail/types/free_functions.hpp"

namespace dampkit {

template <class T, class Space, class Settings>
class BasicSmoother {
protected:
    using Geometry = detail::GeometryOf<T, Space>;
    using Velocity = std::conditional_t<Geometry::curved, AngularVelocity, T>;
    using Scalar = detail::ScalarOf<T>;
    using Modes = detail::Modes<Geometry, Settings>;

public:
    // Change these at any time; the value and the velocity carry on.
    Settings settings;

    // At rest on 0, on 1 for Scale, or on the identity.
    BasicSmoother() = default;

    // At rest on `start`, with settings or a timing.
    explicit BasicSmoother(const T& start) { reset(start); }

    BasicSmoother(const T& start, const Settings& tuning) : settings(tuning) { reset(start); }

    template <class Tuning = detail::OtherSettings>
    BasicSmoother(const T& start, const Tuning& tuning) : settings(detail::SettingsFrom<Settings>{tuning}.settings) {
        reset(start);
    }

    // Steps behind a target that moved steadily to here since the last step: a player, a cursor. Returns the value.
    // In every step, dt is in seconds and one that is not above 0 only stores the target. A target that is not finite
    // is ignored.
    DAMPKIT_INLINE T follow(const T& target, double dt) {
        if constexpr (Modes::has_fast_step) {
            if (Modes::template try_follow<Scalar>(settings, state_, detail::load(target), dt))
                return detail::store<T, true>(state_.value);
        }
        return follow_in_general(target, dt);
    }

    // Steps towards a target that jumped to here and stays: a click, a waypoint. Returns the value.
    DAMPKIT_INLINE T seek(const T& target, double dt) {
        if constexpr (Modes::has_fast_step) {
            if (Modes::template try_seek<Scalar>(settings, state_, detail::load(target), dt))
                return detail::store<T, true>(state_.value);
        }
        return seek_in_general(target, dt);
    }

    // The two halves of `seek`, for a target that is set by an event.
    void set_target(const T& target) { Modes::set_target(settings, state_, detail::load(target)); }

    DAMPKIT_INLINE T update(double dt) {
        if constexpr (Modes::has_fast_step) {
            if (Modes::template try_update<Scalar>(settings, state_, dt)) return detail::store<T, true>(state_.value);
        }
        Modes::update(settings, state_, dt);
        return value();
    }

    [[nodiscard]] T value() const { return detail::store<T>(state_.value); }
    [[nodiscard]] T target() const { return detail::store<T>(state_.target); }
    [[nodiscard]] Velocity velocity() const { return detail::store<Velocity>(state_.velocity); }

    // An angle in (-180, 180] or (-pi, pi].
    template <class Unit = Space, std::enable_if_t<detail::is_angle<Unit>, int> = 0>
    [[nodiscard]] T wrapped() const {
        return detail::store<T>(Geometry::wrap(state_.value));
    }

    // Whether, with the target held, the value stays within `tolerance` of it from now on. A spring that is swinging
    // through its target is not settled.
    [[nodiscard]] bool settled(double tolerance) const { return Modes::settled(settings, state_, tolerance); }

    // The seconds until it is settled: 0 if it is, and `unlimited` if it never will be. It costs about 200 steps.
    [[nodiscard]] double time_to_settle(double tolerance) const {
        return Modes::time_to_settle(settings, state_, tolerance);
    }

    // For a single number: the seconds until it next equals `level`, with the target held. That is 0 if it rests there
    // or is put across it at once, and `unlimited` if it never gets there or only ever gets closer. An angle reaches
    // its level on any turn. It costs 60 to 800 steps.
    [[nodiscard]] double time_to_reach(const T& level) const {
        double number = 0;
        if (!detail::load_level<Geometry, Space>(level, number)) return unlimited;
        if constexpr (Geometry::curved) {
            return unlimited;  // so that the static_assert in load_level is the only error
        } else {
            return Modes::time_to_reach(settings, state_, number);
        }
    }

    // The value after that many seconds with the target held. Changes nothing.
    [[nodiscard]] T predict(double seconds) const { return BasicSmoother{*this}.update(seconds); }

    // Ends the motion now, also while the game is paused: puts the value on the target, at rest. A Follower goes only
    // as far as its dead zone and bounds let it. Returns the value.
    T finish() {
        Modes::finish(settings, state_);
        return value();
    }

    // Teleports: puts the value and the target here, at rest.
    void reset(const T& place) {
        auto x = detail::load(place);
        if (detail::check_value<Geometry>(x)) state_ = Modes::at_rest(Modes::unwrap(settings, x, x));
    }

    // Moves the value and the target together, as when the world's origin changes. The motion goes on. Multiplies for
    // Scale, and pre-multiplies for Rotation.
    void shift(const T& change) { state_.template shift<Geometry>(detail::load(change)); }

    // Moves the value alone, as a wall or a clamp does. The target and the velocity stay. An angle takes the
    // turn nearest the present value, unless a Follower's bounds decide.
    void set_value(const T& place) {
        auto x = detail::load(place);
        if (detail::check_value<Geometry>(x))
            state_.value = Geometry::wraps ? Modes::unwrap(settings, x, state_.value) : x;
    }

protected:
    typename Modes::State state_ = Modes::at_rest(Geometry::origin());

private:
    // Apart, so that a call site holds only the fast step.
    DAMPKIT_NO_INLINE T follow_in_general(const T& target, double dt) {
        Modes::follow(settings, state_, detail::load(target), dt);
        return value();
    }

    DAMPKIT_NO_INLINE T seek_in_general(const T& target, double dt) {
        if (Modes::set_target(settings, state_, detail::load(target))) Modes::update(settings, state_, dt);
        return value();
    }
};

// What SmoothDamp, Spring and Follower add: a velocity of their own.
template <class T, class Space, class Settings>
class InertialSmoother : public BasicSmoother<T, Space, Settings> {
protected:
    using Base = BasicSmoother<T, Space, Settings>;
    using typename Base::Geometry;
    using typename Base::Velocity;

    template <class Vector>
    using IfOtherAngularVelocity = std::enable_if_t<Geometry::curved && !std::is_same_v<Vector, Velocity>, int>;

public:
    using Base::Base;

    // In units per second: a recoil, or the speed of a released drag.
    void set_velocity(const Velocity& speed) { assign_velocity(detail::load(speed)); }

    // A rotation also takes any 3-vector.
    template <class Vector, IfOtherAngularVelocity<Vector> = 0>
    void set_velocity(const Vector& speed) {
        assign_velocity(detail::load_velocity<Geometry>(speed));
    }

private:
    void assign_velocity(const typename Geometry::Tangent& v) {
        if (DAMPKIT_REQUIRE(detail::is_finite(v), BAD_VELOCITY, "dampkit: a velocity must be finite"))
            Base::Modes::set_velocity(this->state_, detail::flush(v));
    }
};

}  // namespace dampkit
