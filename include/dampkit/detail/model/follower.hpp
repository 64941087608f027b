// Follower: each component is a SmoothDamp or a Damper of its own, behind a dead zone, on a leash and between bounds.
#pragma once

#include "bounded_axes.hpp"
#include "turned_follower.hpp"

namespace dampkit {
template <class T>
struct FollowerSettings;
}

namespace dampkit::detail {

template <int N>
struct FollowerMemory {
    Vec<N> v;  // that of the equation, where the smoother's velocity is the rate of the value
};

template <>
struct FollowerMemory<3> {
    Vec<3> v;
    Quaternion axes;  // zero for the world's
};

inline namespace DAMPKIT_ISA {

template <class T>
struct Model<FollowerSettings<T>> {
    using Settings = FollowerSettings<T>;

    template <int Freedom>
    using Memory = FollowerMemory<Freedom>;

    static constexpr bool steers = false;
    static constexpr bool by_axis = true;

    DAMPKIT_INLINE static bool valid(const Settings& s) {
        for (int i = 0; i < size; ++i) {
            if (!DAMPKIT_REQUIRE(component(s.smooth_time, i) >= 0, BAD_SMOOTH_TIME,
                                 "dampkit: smooth_time must be 0 or more") ||
                !DAMPKIT_REQUIRE(is_second_time(component(s.fall_time, i)), BAD_FALL_TIME,
                                 "dampkit: fall_time must be 0 or more, or same_time") ||
                !DAMPKIT_REQUIRE(component(s.dead_zone, i) >= 0, BAD_DEAD_ZONE,
                                 "dampkit: dead_zone must be 0 or more") ||
                !DAMPKIT_REQUIRE(component(s.max_distance, i) >= 0, BAD_MAX_DISTANCE,
                                 "dampkit: max_distance must be 0 or more") ||
                !valid_bounds(component(s.min, i), component(s.max, i)))
                return false;
        }
        return valid_snap_distance(s.snap_distance);
    }

    // Whether a step behind a held target has no closed form.
    template <int N>
    static bool integrates(const Settings& s, const FollowerMemory<N>& memory) {
        if constexpr (N == 3) return is_turned(memory) && turning_axes(s, 0).bounded;
        return false;
    }

    // A bound can slide the value along an axis that never pulls, for longer than a search could follow.
    template <int N>
    static bool fades(const Settings& s, const FollowerMemory<N>& memory) {
        bool pulls = true;
        for (int i = 0; i < N; ++i)
            pulls = pulls && greater(component(s.smooth_time, i), component(s.fall_time, i)) < unlimited;
        return pulls || !integrates(s, memory);
    }

    static double shortest_swing(const Settings& /*s*/) { return unlimited; }
    static double time_constant(const Settings& s) { return lesser(component(s.smooth_time, 0), 1.0); }

    // An instant move leaves the velocity of the equation alone, so there is no momentum to take away.
    DAMPKIT_INLINE static bool is_instant(const Settings& /*s*/, double /*dt*/) { return false; }

    template <int N>
    static void kick(FollowerMemory<N>& memory, const Vec<N>& v) {
        memory.v = v;
    }

    template <class Geometry, int N>
    DAMPKIT_INLINE static Vec<N> unwrap(const Settings& s, const Vec<N>& g, const Vec<N>& beside) {
        return unwrap_between_bounds<Geometry>(s, g, beside);
    }

    template <class Geometry, int N>
    static bool finish(const Settings& s, Vec<N>& x, Vec<N>& g, const FollowerMemory<N>& memory) {
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) return false;
        }
        x = unwrap<Geometry>(s, x, x);
        g = unwrap<Geometry>(s, g, g);
        if constexpr (N == 3) {
            if (is_turned(memory)) {
                x = flush(turned_finish(turning_axes(s, 0), memory.axes, x, g));
                return true;
            }
        }
        for (int i = 0; i < N; ++i) {
            const Axis axis = axis_of<Geometry>(s, i, 0);
            const double target = on_line<Geometry>(g[i]);
            const double place = axis.confine(axis.goal(on_line<Geometry>(x[i]), target), target);
            x[i] = flush(off_line<Geometry>(s, i, axis, place, x[i], g[i]));
        }
        return true;
    }

    template <class Geometry, int N>
    DAMPKIT_INLINE static void step_axes(const Settings& s, Vec<N>& x, Vec<N>& rate, FollowerMemory<N>& memory,
                                         const Vec<N>& from, const Vec<N>& to, double dt) {
        if constexpr (N == 3) {
            if (is_turned(memory)) return step_turned(s, x, rate, memory, from, to, memory.axes, dt);
        }
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) continue;
            const Axis axis = axis_of<Geometry>(s, i, dt);
            AxisState state = AxisState::at(on_line<Geometry>(x[i]), memory.v[i]);
            if (fixes_the_turn<Geometry>(component(s.min, i), component(s.max, i)) &&
                Geometry::Component::unwrap(to[i], from[i]) != to[i]) {
                step_across_seam(axis, state, from[i], to[i], Geometry::Component::half_turn, s.snap_distance, dt);
            } else {
                step_axis(axis, state, on_line<Geometry>(from[i]), on_line<Geometry>(to[i]), s.snap_distance,
                          lost_in<Geometry>(), dt);
            }
            if (!is_finite(state.x) || !is_finite(state.v)) continue;
            memory.v[i] = flush(state.v);
            rate[i] = state.rate;
            x[i] = off_line<Geometry>(s, i, axis, state.x, x[i], to[i]);
        }
    }

    // The axes turn from those in the memory to `axes`.
    DAMPKIT_NO_INLINE static void step_turned(const Settings& s, Vec<3>& x, Vec<3>& rate, FollowerMemory<3>& memory,
                                              const Vec<3>& from, const Vec<3>& to, const Quaternion& axes, double dt) {
        Body body = Body::at(memory.axes, x, memory.v);
        TurnedStep{turning_axes(s, dt), from, to, memory.axes, axes, s.snap_distance, dt}.run(body);
        if (!is_finite(body.x) || !is_finite(body.v)) return;
        x = body.x;
        rate = rotate(axes, body.rate);
        memory.v = flush(rotate(axes, body.v));
    }

    template <class Geometry, int N>
    static double peak_of_axes(const Settings& s, Vec<N> x, Vec<N> g, const FollowerMemory<N>& memory) {
        if constexpr (N == 3) {
            if (is_turned(memory))
                return turned_peak(turning_axes(s, 0), memory.axes, Body::at(memory.axes, x, memory.v), g);
        }
        x = unwrap<Geometry>(s, x, x);
        g = unwrap<Geometry>(s, g, g);
        Vec<N> peaks{};
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) return no_bound;
            const Axis axis = axis_of<Geometry>(s, i, 0);
            const Outlook outlook = outlook_of(axis, on_line<Geometry>(x[i]), memory.v[i], on_line<Geometry>(g[i]));
            // A scale's rest on the edge of a dead zone or on its leash is known only to within rounding.
            const bool inexact = Geometry::relative && memory.v[i] == 0;
            peaks[i] = inexact && outlook.peak <= lost_in<Geometry>().least ? 0 : outlook.peak;
        }
        return length(peaks);
    }

private:
    using Space = Flat<3, Line>;
    static constexpr std::size_t bytes_of_a_setting = sizeof(Settings::min);
    static constexpr int size = bytes_of_a_setting / sizeof(double);

    static bool is_turned(const FollowerMemory<3>& memory) { return !DAMPKIT_USUALLY(is_zero(memory.axes)); }

    static TurningAxes turning_axes(const Settings& s, double dt) {
        TurningAxes axes{};
        for (int i = 0; i < 3; ++i) {
            Axis& axis = axes.each[i] = axis_of<Space>(s, i, dt);
            axes.min[i] = std::exchange(axis.min, -no_bound);
            axes.max[i] = std::exchange(axis.max, no_bound);
            axes.bounded = axes.bounded || axes.min[i] > -no_bound || axes.max[i] < no_bound;
        }
        return axes;
    }

    template <class Geometry>
    DAMPKIT_INLINE static bool valid_for(const Settings& s, int i) {
        return !Geometry::relative ||
               DAMPKIT_REQUIRE(component(s.max, i) > 0, BAD_SCALE, "dampkit: the max of a scale must be above 0");
    }

    // A scale moves as its logarithm.
    template <class Geometry>
    DAMPKIT_INLINE static double on_line(double x) {
        return Geometry::relative ? log(x) : x;
    }

    // The way back. A place that is where the value or the target was keeps their bits.
    template <class Geometry>
    DAMPKIT_INLINE static double off_line(const Settings& s, int i, const Axis& axis, double place, double x,
                                          double g) {
        if (!Geometry::relative) return place;
        return place == log(x) ? x : place == log(g) ? g : Geometry::Component::storable(scale_at(s, i, axis, place));
    }

    static double scale_at(const Settings& s, int i, const Axis& axis, double place) {
        const double min = component(s.min, i);
        const double max = component(s.max, i);
        return min > max           ? exp(place)
               : place == axis.min ? min
               : place == axis.max ? max
                                   : clamp(exp(place), min, max < unlimited ? max : DBL_MAX);
    }

    template <class Geometry>
    DAMPKIT_INLINE static Threshold<double> lost_in() {
        return Geometry::relative ? Threshold<double>{rounding_distance.at(1), 0} : rounding_distance;
    }

    template <class Geometry>
    DAMPKIT_INLINE static Axis axis_of(const Settings& s, int i, double dt) {
        const auto time = [&](double seconds) {
            return counts_as_zero(seconds, dt) ? 0 : seconds < unlimited ? seconds : no_bound;
        };
        const auto distance = [](double setting) { return setting < unlimited ? setting : no_distance; };
        double min = component(s.min, i);
        double max = component(s.max, i);
        if (Geometry::relative) {
            min = min > 0 ? log(min) : -unlimited;
            max = max < unlimited ? log(max) : unlimited;
        }
        const Interval bounds = interval_of(min, max);
        const double rise = component(s.smooth_time, i);
        return {time(rise),
                time(second_time(component(s.fall_time, i), rise)),
                distance(component(s.dead_zone, i)),
                distance(component(s.max_distance, i)),
                bounds.min,
                bounds.max,
                s.ease_in};
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
