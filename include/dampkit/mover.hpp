// A character, a dial or a list: you give a wanted speed, and it speeds up, brakes and stops at its ends.
#pragma once

#include "detail/model/mover.hpp"
#include "detail/step/reaching.hpp"
#include "detail/step/settling.hpp"
#include "detail/types/free_functions.hpp"
#include "per_axis.hpp"

namespace dampkit {

template <class T>
struct MoverSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Seconds by which the velocity trails the wanted one. 0 is instant, and `unlimited` coasts.
    double smooth_time = 0.3;

    // In place of smooth_time while all of the input is exactly 0, so a stick needs a dead zone. A steady speed then
    // stops in a distance of speed * brake_time.
    double brake_time = same_time;

    // The value stops dead on these. If they cross, both count as their midpoint. When an angle has both, at most a
    // turn apart, it is taken on the turn that they are on: write -30 and 30, not 330 and 30.
    detail::AxisSetting<T> min = -unlimited;
    detail::AxisSetting<T> max = unlimited;

    // On, the acceleration builds up gently. Off, it starts at once, as friction does.
    BoolSetting ease_in = true;

    // These convert for the present ease_in. A timing that only a Damper has turns it off.
    template <class Timing>
    constexpr void set(const Timing& timing) {
        smooth_time = detail::time_for(timing, ease_in);
    }

    template <class Timing>
    constexpr void set_brake(const Timing& timing) {
        brake_time = detail::time_for(timing, ease_in);
    }
};

namespace detail {

// Gives Linear for a wrong space, so that the static_assert is the only error.
template <class Space>
auto mover_space() {
    constexpr bool wrong = std::is_same_v<Space, Rotation> || std::is_same_v<Space, Scale>;
    static_assert(!wrong,
                  "dampkit: a Mover's spaces are Linear, Degrees and Radians. A SmoothDamp can steer the others.");
    return TypeOf<std::conditional_t<wrong, Linear, Space>>{};
}

}  // namespace detail

// Like the other smoothers it holds plain doubles, and can be copied and saved as bytes. Rates are in units per second.
template <class T, class Space = detail::DefaultSpace<T>>
class Mover : detail::Version<1> {
    using Geometry = detail::GeometryOf<T, typename decltype(detail::mover_space<Space>())::type>;
    using Vector = typename Geometry::Tangent;
    using Model = detail::MoverModel<MoverSettings<T>, Geometry>;
    using State = typename Model::State;

public:
    // Change these at any time; the value and the velocity carry on.
    MoverSettings<T> settings;

    // At rest on 0.
    Mover() = default;

    // At rest on `start`, with settings or a timing.
    explicit Mover(const T& start) { reset(start); }

    Mover(const T& start, const MoverSettings<T>& tuning) : settings(tuning) { reset(start); }

    template <class Tuning = detail::OtherSettings>
    Mover(const T& start, const Tuning& tuning) : settings(detail::SettingsFrom<MoverSettings<T>>{tuning}.settings) {
        reset(start);
    }

    // Steps under a key: the wanted velocity jumped to this at the start of the step. Returns the value. In every step,
    // a dt that is not above 0 only stores the rate, and a rate that is not finite is ignored.
    T drive(const T& rate, double dt) { return step(detail::load(rate), true, dt); }

    // Steps under a stick: it changed steadily from the last one, which is 0 at first. Returns the value.
    T steer(const T& rate, double dt) { return step(detail::load(rate), false, dt); }

    // Steps with the last rate kept.
    T update(double dt) { return step(state_.rate, true, dt); }

    [[nodiscard]] T value() const { return detail::store<T>(state_.value); }
    [[nodiscard]] T velocity() const { return detail::store<T>(state_.velocity); }

    // An angle in (-180, 180] or (-pi, pi].
    template <class Unit = Space, std::enable_if_t<detail::is_angle<Unit>, int> = 0>
    [[nodiscard]] T wrapped() const {
        return detail::store<T>(Geometry::wrap(state_.value));
    }

    // The value after that many seconds, if the last rate or this one is kept. These change nothing.
    [[nodiscard]] T predict(double seconds) const { return Mover{*this}.update(seconds); }
    [[nodiscard]] T predict(const T& rate, double seconds) const { return Mover{*this}.drive(rate, seconds); }

    // Where it stops if the input is let go now. If it would coast for ever, somewhere very far.
    [[nodiscard]] T resting_place() const {
        return Mover{*this}.step({}, true, detail::clamp(100 * Model::time_of(settings, true), 1.0, unlimited));
    }

    // Whether, with the last rate kept, the value stays within `tolerance` of where it will rest.
    [[nodiscard]] bool settled(double tolerance) const {
        return Model::valid(settings) && Model::peak(settings, state_) <= tolerance;
    }

    // The seconds until it is settled: 0 if it is, and `unlimited` if it never will be. It costs about 200 steps.
    [[nodiscard]] double time_to_settle(double tolerance) const {
        if (!Model::valid(settings)) return unlimited;
        const auto is_settled = [&](const State& s, double within) { return Model::peak(settings, s) <= within; };
        return detail::time_until<Geometry>(state_, tolerance, 0.1, false, with_rate_kept(), is_settled);
    }

    // For a single number: the seconds until it next equals `level`, with the last rate kept. That is 0 if it rests
    // there or is put across it at once, and `unlimited` if it never gets there or only ever gets closer. An angle
    // reaches its level on any turn. It costs 60 to 300 steps.
    [[nodiscard]] double time_to_reach(const T& level) const {
        double number = 0;
        if (!detail::load_level<Geometry, Space>(level, number) || !Model::valid(settings)) return unlimited;
        State start = state_;
        start.value = Model::unwrap(settings, start.value, start.value);
        // The velocity turns round at most once while the eased rate keeps its sign.
        const auto stage = [](const State& s) { return detail::sign_of(s.eased[0]); };
        return detail::instant_of_level<Geometry>(start, number, settings.smooth_time, unlimited, with_rate_kept(),
                                                  stage)
            .time;
    }

    // Teleports: puts the value here, at rest, and forgets the rate.
    void reset(const T& place) {
        auto x = detail::load(place);
        if (detail::check_value<Geometry>(x)) state_ = {Model::unwrap(settings, x, x), {}, {}, {}};
    }

    // Moves the value, as when the world's origin changes. The motion goes on, and the bounds stay where they are.
    void shift(const T& change) {
        auto x = state_.value + detail::load(change);
        if (detail::check_value<Geometry>(x)) state_.value = x;
    }

    // Moves the value alone, as after a collision. An angle takes the turn nearest the present value, unless
    // the bounds decide.
    void set_value(const T& place) {
        auto x = detail::load(place);
        if (detail::check_value<Geometry>(x)) state_.value = Model::unwrap(settings, x, state_.value);
    }

    // For a fling. Called on every frame it would undo the easing, so against a wall use `slide`.
    void set_velocity(const T& speed) {
        const Vector v = detail::load(speed);
        if (DAMPKIT_REQUIRE(detail::is_finite(v), BAD_VELOCITY, "dampkit: a velocity must be finite"))
            state_.velocity = state_.eased = detail::flush(v);
    }

    // Drops the part of the motion that points into a surface. Its normal points out of it and has any length; one of 0
    // means no surface.
    void slide(const T& normal) {
        const Vector n = detail::load(normal);
        if (!DAMPKIT_REQUIRE(detail::is_finite(n), BAD_NORMAL, "dampkit: a normal must be finite") ||
            detail::largest(n) < DBL_MIN)
            return;
        const Vector unit = (1 / detail::length(n)) * n;
        const auto along_surface = [&](const Vector& v) {
            return detail::flush(v - detail::lesser(detail::dot(v, unit), 0.0) * unit);
        };
        state_.velocity = along_surface(state_.velocity);
        state_.eased = along_surface(state_.eased);
    }

private:
    auto with_rate_kept() const {
        return [this](State& s, double dt) { Model::step(settings, s, Vector{s.rate}, dt); };
    }

    T step(const Vector& rate, bool held, double dt) {
        if (!Model::valid(settings)) return value();
        const Vector last = state_.rate;
        Vector given = rate;
        if (detail::flush_if_finite(given)) state_.rate = given;
        if (detail::time_passes(dt))
            Model::step(settings, state_, held ? Vector{state_.rate} : last, detail::clamp_dt(dt));
        return value();
    }

    State state_{};
};

}  // namespace dampkit
