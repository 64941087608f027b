// The arithmetic of the classic functions, in the value's own precision as in the engines.
#pragma once

#include "../../settings.hpp"
#include "../solve/linear_motion.hpp"

namespace dampkit::detail {

// When the step from Game Programming Gems 4 is cut short, which is all that its descendants differ in.
enum class Stop { never, unity, zero_check, moving_target };

template <class Geometry, class Real>
struct Classic {
    static constexpr int size = Geometry::size;
    using Vector = Vec<size, Real>;

    static Vector lerp(const Vector& x, const Vector& target, Real share) {
        return x + share * (unwrap(target, x) - x);
    }

    template <Stop stop>
    static Vector step(const Vector& x, const Vector& before, const Vector& target, Vector& v, double smooth_time,
                       double max_speed, double seconds) {
        const Vector g = unwrap(target, x);
        const Vector e = g - x;
        if (stop == Stop::moving_target && (g == x || opposed(unwrap(before, g) - x, e))) {
            v = {};
            return x;
        }

        const auto dt = static_cast<Real>(seconds);
        // The templates, unlike clamp, let GCC vectorise the caller's loop.
        const auto time = static_cast<Real>(lesser<double>(greater<double>(smooth_time, 1e-4), unlimited));
        const Real omega = static_cast<Real>(Critical::lag) / time;
        const Real a = omega * dt;
        const Real fade = 1 / (1 + a + static_cast<Real>(0.48) * a * a + static_cast<Real>(0.235) * a * a * a);
        const Vector pull = max_speed < unlimited ? saturate(e, static_cast<Real>(max_speed) * time) : e;
        const Vector k = dt * (v - omega * pull);
        const Vector y = (x + pull) + fade * (k - pull);

        // For one number Unity compares two booleans, and with g = x they match moving down but not moving up.
        const bool passed = opposed(e, g - y);
        const bool unity_stops = size == 1 ? (g[0] > x[0]) == (y[0] > g[0]) : passed;
        const bool on_target = stop == Stop::zero_check && g == x;
        if (stop == Stop::never || !(stop == Stop::moving_target ? passed : unity_stops || on_target)) {
            v = fade * (v - omega * k);
            return y;
        }
        if (dt != 0 || on_target || stop == Stop::moving_target) v = {};
        return g;
    }

    // 2*pi times a cutoff is a rate, so that of min_cutoff + beta*|d| is 1/T + |d|/L.
    static Vector one_euro(Vector x, const Vector& sample, Vector& speed, const NoiseFilterSettings& s,
                           double seconds) {
        if (!(seconds > 0)) return x;
        const auto dt = static_cast<Real>(seconds);
        const auto inverse = [](double time) { return static_cast<Real>(1 / greater(time, 1e-15)); };
        const auto share = [dt](Real rate) { return rate * dt / (1 + rate * dt); };
        const Vector e = unwrap(sample, x) - x;
        for (int i = 0; i < size; ++i) {
            speed[i] += share(inverse(s.speed_time)) * (e[i] / dt - speed[i]);
            x[i] += share(inverse(s.smooth_time) + inverse(s.lag_distance) * std::fabs(speed[i])) * e[i];
        }
        return x;
    }

private:
    // A target as these functions see it: for angles, `beside` plus the shortest difference. Half a turn is
    // positive, as in Unity.
    static Vector unwrap(Vector g, const Vector& beside) {
        if constexpr (Geometry::wraps) {
            for (int i = 0; i < size; ++i) {
                const auto raw = static_cast<double>(g[i] - beside[i]);
                g[i] = beside[i] + static_cast<Real>(is_finite(raw) ? Geometry::Component::wrap(raw) : raw);
            }
        }
        return g;
    }

    static bool opposed(const Vector& a, const Vector& b) {
        if constexpr (size == 1) return (a[0] < 0 && b[0] > 0) || (a[0] > 0 && b[0] < 0);
        return dot(a, b) < 0;
    }

    static Vector saturate(const Vector& e, Real reach) {
        if constexpr (size == 1) return {{e[0] < -reach ? -reach : e[0] > reach ? reach : e[0]}};
        const Real squared = square(e);
        return squared > reach * reach ? (reach / std::sqrt(squared)) * e : e;
    }
};

}  // namespace dampkit::detail
