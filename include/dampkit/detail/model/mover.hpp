// Mover: the velocity eases towards a wanted one, and the value is its integral. It has no target, so it is stepped by
// these functions alone.
#pragma once

#include "../solve/mover_chain.hpp"
#include "bounded_axes.hpp"

namespace dampkit::detail {

template <int N>
struct MoverState {
    Vec<N> value, velocity;
    Vec<N> eased;  // w: the rate after the first of the two lags
    Vec<N> rate;   // the last one given
};

template <class Settings, class Geometry>
struct MoverModel {
    static constexpr int N = Geometry::size;
    using State = MoverState<N>;

    static bool valid(const Settings& s) {
        for (int i = 0; i < N; ++i) {
            if (!valid_bounds(component(s.min, i), component(s.max, i))) return false;
        }
        return DAMPKIT_REQUIRE(s.smooth_time >= 0, BAD_SMOOTH_TIME, "dampkit: smooth_time must be 0 or more") &&
               DAMPKIT_REQUIRE(is_second_time(s.brake_time), BAD_BRAKE_TIME,
                               "dampkit: brake_time must be 0 or more, or same_time");
    }

    static double time_of(const Settings& s, bool braking) {
        return braking ? second_time(s.brake_time, s.smooth_time) : s.smooth_time;
    }

    static Vec<N> unwrap(const Settings& s, const Vec<N>& x, const Vec<N>& beside) {
        return unwrap_between_bounds<Geometry>(s, x, beside);
    }

    // The rate goes from `from` to the state's.
    DAMPKIT_INLINE static void step(const Settings& s, State& state, const Vec<N>& from, double dt) {
        const bool braking = is_zero(from) && is_zero(state.rate);
        const double time = time_of(s, braking);
        // For an instant step, so high a rate that the lag is lost in rounding.
        const double omega = counts_as_zero(time, dt) ? 1e30 / dt
                             : time < unlimited       ? (s.ease_in ? Critical::lag : FirstOrder::lag) / time
                                                      : 0;
        const double a = omega * dt;
        const Decay<double> d = a < short_step ? short_decay<double>(a) : decay(a);  // the series, inlined
        if (Geometry::wraps) state.value = unwrap(s, state.value, state.value);
        for (int i = 0; i < N; ++i) {
            const double v = state.velocity[i];
            const double to = state.rate[i];
            MoverMotion m{omega,    v, s.ease_in ? state.eased[i] : v, from[i], to == from[i] ? 0 : (to - from[i]) / dt,
                          s.ease_in};
            const Interval bounds = interval_of(component(s.min, i), component(s.max, i));
            double x = state.value[i];
            run_mover(m, x, to, bounds.min, bounds.max, dt, d);
            const bool let_go = from[i] == 0 && to == 0;
            if (let_go && 0.5 * time * (std::fabs(m.v) + std::fabs(m.w)) <= rounding_distance.at(std::fabs(x)))
                m.v = m.w = 0;
            if (!is_normal_or_zero(x) || !is_normal_or_zero(m.v) || !is_normal_or_zero(m.w)) {
                // A result that overflowed is dropped.
                if (!is_finite(x) || !is_finite(m.v) || !is_finite(m.w)) continue;
                x = flush(x);
                m.v = flush(m.v);
                m.w = flush(m.w);
            }
            state.value[i] = x;
            state.velocity[i] = m.v;
            state.eased[i] = m.w;
        }
    }

    // An upper bound of the distance to where the value will rest if the rate is kept. Without one, v and w each carry
    // it half a time further. With one, it rests only on a bound.
    static double peak(const Settings& s, State state) {
        state.value = unwrap(s, state.value, state.value);
        const double time = time_of(s, state.rate == Vec<N>{});
        Vec<N> peaks{};
        for (int i = 0; i < N; ++i) {
            const Interval bounds = interval_of(component(s.min, i), component(s.max, i));
            const double x = clamp(state.value[i], bounds.min, bounds.max);
            const double v = state.velocity[i];
            const double w = s.ease_in && time < unlimited ? state.eased[i] : v;
            const double r = time < unlimited ? state.rate[i] : v;
            const double half = 0.5 * lesser(time, unlimited);
            const double up = r > 0 ? no_bound : half * (greater(v, 0.0) + greater(w, 0.0));
            const double down = r < 0 ? no_bound : half * (greater(-v, 0.0) + greater(-w, 0.0));
            peaks[i] = std::fabs(x - state.value[i]) + lesser(up, bounds.max - x) + lesser(down, x - bounds.min);
        }
        return length(peaks);
    }
};

}  // namespace dampkit::detail
