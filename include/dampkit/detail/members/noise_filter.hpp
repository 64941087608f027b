// What the members of a BasicSmoother do for a NoiseFilter, which keeps the target's smoothed rate between steps.
#pragma once

#include "../solve/adaptive_lag.hpp"
#include "../step/modes.hpp"

namespace dampkit::detail {

template <class Geometry>
struct Modes<Geometry, NoiseFilterSettings> {
    using Settings = NoiseFilterSettings;
    using Point = typename Geometry::Point;
    using Vector = typename Geometry::Tangent;

    struct State : detail::State<Geometry::size, Geometry::freedom> {
        Vector pace;  // p

        // Hides that of its base. Only a rotation turns the pace.
        template <class /*Geometry*/>
        void shift(Point by) {
            if constexpr (Geometry::curved) {
                if (Point turn = by; Geometry::check_input(turn) == Input::good) pace = flush(rotate(turn, pace));
            }
            detail::State<Geometry::size, Geometry::freedom>::template shift<Geometry>(by);
        }
    };

    static constexpr bool has_fast_step = false;

    static constexpr State at_rest(const Point& x) { return {{x, x, {}, {}, 0}, {}}; }

    static Point unwrap(const Settings& /*settings*/, const Point& g, const Point& beside) {
        return Geometry::unwrap(g, beside);
    }

    // False after a programming error.
    static bool set_target(const Settings& settings, State& s, Point target) {
        const Input input = Geometry::check_input(target);
        if (input != Input::good) return input != Input::wrong;
        const Point before = s.target;
        if constexpr (Geometry::wraps) {
            s.seek_angle(target, Geometry::unwrap(target, s.value));
        } else {
            s.target = target;
        }
        s.set_mode(Mode::seeking);
        note_jump(settings, s, before);
        return true;
    }

    static void update(const Settings& settings, State& s, double dt) { step_from(s.target, settings, s, dt); }

    static void follow(const Settings& settings, State& s, Point target, double dt) {
        const Input input = Geometry::check_input(target);
        if (input == Input::unusable) return update(settings, s, dt);
        if (input == Input::wrong) return;
        const Point before = s.target;
        s.target = Geometry::unwrap(target, before);
        s.set_mode(Mode::following);
        if (!time_passes(dt)) note_jump(settings, s, before);
        step_from(before, settings, s, dt);
    }

    static void finish(const Settings& settings, State& s) {
        if (!valid(settings)) return;
        s.value = Geometry::curved ? Geometry::unwrap(s.target, s.value) : s.target;
        s.velocity = s.pace = {};
    }

    // Behind a held target the value never moves away.
    static bool settled(const Settings& settings, const State& s, double tolerance) {
        return valid(settings) && length(gap(s.value, s.target)) <= tolerance;
    }

    static double time_to_settle(const Settings& settings, const State& state, double tolerance) {
        if (!valid(settings)) return unlimited;
        return time_until<Geometry>(
            state, tolerance, lesser(settings.smooth_time, settings.speed_time), false,
            [&](State& s, double dt) { update(settings, s, dt); },
            [&](const State& s, double within) { return settled(settings, s, within); });
    }

private:
    static bool valid(const Settings& s) {
        return DAMPKIT_REQUIRE(s.smooth_time >= 0, BAD_SMOOTH_TIME, "dampkit: smooth_time must be 0 or more") &&
               DAMPKIT_REQUIRE(s.lag_distance >= 0, BAD_LAG_DISTANCE, "dampkit: lag_distance must be 0 or more") &&
               DAMPKIT_REQUIRE(s.speed_time > 0 && s.speed_time < unlimited, BAD_SPEED_TIME,
                               "dampkit: speed_time must be above 0, and finite");
    }

    static AdaptiveLag lag_of(const Settings& s) {
        const auto inverse = [](double x) { return x < unlimited ? 1 / greater(x, 1e-80) : 0; };
        return {inverse(s.smooth_time), inverse(s.lag_distance), clamp_dt(s.speed_time)};
    }

    // Exactly 0 between points that mean the same.
    static Vector gap(const Point& x, const Point& g) {
        return x == g || (Geometry::curved && x == -1.0 * g) ? Vector{} : Geometry::gap(x, g);
    }

    // A pace that overflowed is dropped.
    static void keep_pace(State& s, Vector pace) { s.pace = flush_if_finite(pace) ? pace : Vector{}; }

    static void note_jump(const Settings& settings, State& s, const Point& before) {
        if (!(settings.speed_time > 0)) return;
        keep_pace(s, s.pace + (1 / clamp_dt(settings.speed_time)) * gap(before, Geometry::unwrap(s.target, before)));
    }

    static bool is_lost_in_rounding(const Vector& distance, const Point& target) {
        for (int i = 0; i < Geometry::freedom; ++i) {
            if (std::fabs(distance[i]) > rounding_distance.at(Geometry::relative ? 1 : std::fabs(target[i])))
                return false;
        }
        return true;
    }

    static void step_from(const Point& before, const Settings& settings, State& s, double dt) {
        if (!valid(settings) || !time_passes(dt)) return;
        dt = clamp_dt(dt);
        const AdaptiveLag lag = lag_of(settings);
        const bool held = before == s.target;
        auto course = make_course<Geometry>(s.value, before, s.target, held);
        Vector pace = s.pace;
        Vector velocity{};
        if (counts_as_zero(settings.smooth_time, dt) || settings.lag_distance == 0) {
            stay_on_target(course, velocity, dt);
            pace = lag.smoothed(pace, course.travel, decay(dt / lag.speed_time));
        } else {
            lag.run(course, pace, dt);
            velocity = lag.rate(pace) * course.gap();
        }
        store_result(s.value, s.velocity, end_of<Geometry>(course, s.value, s.target), velocity);
        keep_pace(s, pace);
        if (!held) return;
        if (is_lost_in_rounding(lag.speed_time * s.pace, s.target)) s.pace = {};
        if (!is_lost_in_rounding(gap(s.value, s.target), s.target)) return;
        s.value = Geometry::curved ? Geometry::unwrap(s.target, s.value) : s.target;
        s.velocity = {};
    }
};

}  // namespace dampkit::detail
