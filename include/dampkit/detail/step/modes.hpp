// What the members of a BasicSmoother do for a Model: how they check their input, unwrap it and reach a step.
//
// Those that have a fast path come in two parts. The first is inlined, and is false if it did not take the step; the
// second takes any step. Scalar is the precision of the user's value.
#pragma once

#include "fast_step.hpp"
#include "reaching.hpp"
#include "settling.hpp"
#include "spin_down.hpp"
#include "state.hpp"

namespace dampkit::detail {

template <class Geometry, class Settings>
struct Modes {
    using Point = typename Geometry::Point;
    using Vector = typename Geometry::Tangent;
    using State = detail::State<Geometry::size, Geometry::freedom>;
    using M = Model<Settings>;

    static constexpr bool has_fast_step = DAMPKIT_FAST_STEP && !Geometry::relative;

    static constexpr State at_rest(const Point& x) { return {x, x, {}, {}, 0}; }

    // Of the points that mean the same as g, the one nearest to `beside`.
    static Point unwrap(const Settings& /*settings*/, const Point& g, const Point& beside) {
        return Geometry::unwrap(g, beside);
    }

    // False after a programming error.
    static bool set_target(const Settings& /*settings*/, State& s, Point target) {
        const Input input = Geometry::check_input(target);
        if (input != Input::good) return input != Input::wrong;
        if constexpr (Geometry::wraps) {
            s.seek_angle(target, Geometry::unwrap(target, s.value));
        } else {
            s.target = target;
        }
        s.set_mode(Mode::seeking);
        return true;
    }

    template <class Scalar>
    DAMPKIT_INLINE static bool try_update(const Settings& settings, State& s, double dt) {
        return s.mode_number < static_cast<int>(Mode::steering) &&
               try_fast_step<Geometry, Scalar, true>(settings, s.value, s.velocity, s.target, s.target, dt);
    }

    static void update(const Settings& settings, State& s, double dt) {
        if constexpr (M::steers) {
            if (s.mode() == Mode::steering) stop_steering(settings, s);
        }
        step_from(s.target, settings, s, dt);
    }

    template <class Scalar>
    DAMPKIT_INLINE static bool try_seek(const Settings& settings, State& s, const Point& target, double dt) {
        if constexpr (Geometry::wraps) {
            // The side is chosen first. The general way makes the same choice again.
            return set_target(settings, s, target) && try_update<Scalar>(settings, s, dt);
        } else {
            if (s.after_instant_step()) return false;
            if (!try_fast_step<Geometry, Scalar, true>(settings, s.value, s.velocity, target, target, dt)) return false;
            s.target = target;
            s.set_mode(Mode::seeking, false);
            return true;
        }
    }

    template <class Scalar>
    DAMPKIT_INLINE static bool try_follow(const Settings& settings, State& s, const Point& target, double dt) {
        if (s.after_instant_step() || (Geometry::wraps && !is_normal_or_zero(target))) return false;
        const Point to = Geometry::wraps ? Geometry::unwrap(target, s.target) : target;
        if (!try_fast_step<Geometry, Scalar, false>(settings, s.value, s.velocity, s.target, to, dt)) return false;
        s.target = to;
        s.set_mode(Mode::following, false);
        return true;
    }

    static void follow(const Settings& settings, State& s, Point target, double dt) {
        const Input input = Geometry::check_input(target);
        if (input == Input::unusable) return update(settings, s, dt);
        if (input == Input::wrong) return;
        const Point before = s.target;
        s.target = Geometry::unwrap(target, before);
        s.set_mode(Mode::following);
        step_from(before, settings, s, dt);
    }

    // `held` is for `drive`, whose rate holds for the whole step.
    static void steer(const Settings& settings, State& s, Vector rate, bool held, double dt) {
        if (!M::valid(settings)) return;
        const bool was_steering = s.mode() == Mode::steering;
        if (!flush_if_finite(rate)) {
            if (!was_steering) return update(settings, s, dt);
            rate = s.last_input;
        }
        const Vector before = was_steering && !held ? s.last_input : rate;
        s.last_input = rate;
        s.set_mode(Mode::steering);
        if (begin_step(settings, s, dt)) steered_step<Geometry>(settings, s.value, s.velocity, before, rate, dt);
        s.target = s.value;
        if (settings.smooth_time < unlimited) {
            Point ahead = Geometry::add(s.value, settings.smooth_time * rate);
            if (flush_if_finite(ahead)) s.target = ahead;
        }
    }

    static void finish(const Settings& settings, State& s) {
        if (!M::valid(settings)) return;
        s.value = Geometry::curved ? Geometry::unwrap(s.target, s.value) : s.target;
        s.velocity = {};
        s.set_mode(s.mode() == Mode::seeking ? Mode::seeking : Mode::following, false);
    }

    static void set_velocity(State& s, const Vector& v) {
        s.velocity = v;
        s.set_mode(s.mode(), false);
    }

    DAMPKIT_NO_INLINE static bool settled(const Settings& settings, State s, double tolerance) {
        if (!M::valid(settings)) return false;
        if constexpr (M::steers) {
            if (s.mode() == Mode::steering) stop_steering(settings, s);
        }
        const Vector e = gap(s);
        const Vector v = s.after_instant_step() ? Vector{} : s.velocity;
        if (M::pulls(settings)) return M::peak(settings, e, v) <= tolerance;
        return M::coasting_velocity(settings, v) == Vector{} && length(e) <= tolerance;
    }

    // Exact wherever the model's peak is.
    static double time_to_settle(const Settings& settings, const State& state, double tolerance) {
        if (!M::valid(settings)) return unlimited;
        const auto is_settled = [&](const State& s, double within) { return settled(settings, s, within); };
        if (!M::pulls(settings) || !M::fades(settings)) return is_settled(state, tolerance) ? 0 : unlimited;
        const bool integrated = Geometry::curved || (Geometry::freedom > 1 && M::integrates(settings));
        const auto advance = [&](State& s, double dt) { update(settings, s, dt); };
        return time_until<Geometry>(state, tolerance, M::time_constant(settings), integrated, advance, is_settled,
                                    M::ring_time(settings));
    }

    static double time_to_reach(const Settings& settings, const State& state, double level) {
        if (!M::valid(settings)) return unlimited;
        return time_of_level<Geometry>(state, level, settings.snap_distance, M::time_constant(settings),
                                       M::shortest_swing(settings),
                                       [&](State& s, double dt) { update(settings, s, dt); });
    }

private:
    // The gap that `update` closes.
    static Vector gap(const State& s) {
        if (s.mode() == Mode::spinning_down) return s.last_input;
        const bool on_target = s.value == s.target || (Geometry::curved && s.value == -1.0 * s.target);
        return on_target ? Vector{} : Geometry::gap(s.value, s.target);
    }

    static void stop_steering(const Settings& settings, State& s) {
        s.set_mode(Mode::following);
        if constexpr (Geometry::curved) {
            const Vector ahead = settings.smooth_time * s.last_input;
            if (!within(settings.smooth_time, 0, most_moderate) || !must_spin_down(s.value, s.target, ahead)) return;
            s.last_input = ahead;
            s.set_mode(Mode::spinning_down);
        }
    }

    // False if no time passes.
    static bool begin_step(const Settings& settings, State& s, double dt) {
        if (!time_passes(dt)) return false;
        const bool instant = M::is_instant(settings, dt);
        if (!instant && !s.after_instant_step()) return true;
        if (s.after_instant_step()) s.velocity = {};
        s.set_mode(s.mode(), instant);
        return true;
    }

    DAMPKIT_NO_INLINE static void step_from(const Point& before, const Settings& settings, State& s, double dt) {
        if (!M::valid(settings) || !begin_step(settings, s, dt)) return;
        if constexpr (Geometry::curved && M::steers) {
            if (s.mode() == Mode::spinning_down) {
                spin_down(settings, s.value, s.velocity, s.last_input, dt);
                s.target = Geometry::storable(Geometry::add(s.value, s.last_input));
                if (s.last_input == Vector{} && s.velocity == Vector{}) s.set_mode(Mode::following);
                return;
            }
        }
        general_step<Geometry>(settings, s.value, s.velocity, before, s.target, dt);
    }
};

}  // namespace dampkit::detail
