// What Follower and Mover share: settings for each axis, a second time, and bounds.
#pragma once

#include "../solve/crossing.hpp"
#include "model.hpp"

namespace dampkit::detail {

// A setting for each axis is a plain double when there is one axis.
DAMPKIT_INLINE double component(double setting, int /*i*/) { return setting; }

template <class PerAxis>
DAMPKIT_INLINE double component(const PerAxis& setting, int i) {
    return setting[i];
}

inline bool is_second_time(double time) { return time >= 0 || time <= same_time; }
inline double second_time(double time, double smooth_time) { return time < 0 ? smooth_time : time; }

inline bool valid_bounds(double min, double max) {
    return DAMPKIT_REQUIRE(min < unlimited && max > -unlimited, BAD_BOUNDS,
                           "dampkit: min must be a number or -unlimited, and max a number or unlimited");
}

struct Interval {
    double min, max;
};

// Bounds that cross count as their midpoint.
inline Interval interval_of(double min, double max) {
    if (min > max) return {0.5 * (min + max), 0.5 * (min + max)};
    return {min > -unlimited ? min : -no_bound, max < unlimited ? max : no_bound};
}

// Whether these bounds of an angle leave it one right turn: that within half a turn of their midpoint.
template <class Geometry>
bool fixes_the_turn(double min, double max) {
    return Geometry::wraps && min <= max && max - min <= 2 * Geometry::Component::half_turn;
}

// Each angle of g on that turn, or where there is none, on the turn nearest to `beside`.
template <class Geometry, class Settings, int N>
Vec<N> unwrap_between_bounds(const Settings& s, Vec<N> g, const Vec<N>& beside) {
    for (int i = 0; Geometry::wraps && i < N; ++i) {
        const double min = component(s.min, i);
        const double max = component(s.max, i);
        if (!fixes_the_turn<Geometry>(min, max)) {
            g[i] = Geometry::Component::unwrap(g[i], beside[i]);
        } else if (g[i] < min || g[i] > max) {  // the rounding of the midpoint must not move an angle off a bound
            g[i] = Geometry::Component::unwrap(g[i], 0.5 * (min + max));
        }
    }
    return g;
}

}  // namespace dampkit::detail
