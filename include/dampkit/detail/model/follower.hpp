// Follower: each component is a SmoothDamp or a Damper of its own, behind a dead zone, on a leash and between bounds.
#pragma once

#include "../solve/turning_axes.hpp"
#include "bounded_axes.hpp"
#include "damper.hpp"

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

// Where an axis goes if its target is held.
struct Outlook {
    double rest, peak;  // the peak is the furthest that it will be from there
};

DAMPKIT_RARE Outlook outlook_of(const Axis& axis, double x, double v, double target) {
    const double longest = greater(axis.rise < no_bound ? axis.rise : 0, axis.fall < no_bound ? axis.fall : 0);
    AxisState s = AxisState::at(x, v);
    take_jump(axis, s, target);
    s.lowest = lesser(x, s.x);
    s.highest = greater(x, s.x);
    FollowerChain{axis, target, target, longest > 0 ? 1000 * longest : 1}.run(s);
    const double rest = axis.goal(s.x, target);
    return {rest, s.rate != 0 ? no_bound : greater(s.highest - rest, rest - s.lowest)};
}

// As a SmoothDamp or a Damper lands, but on the place where the value will rest.
DAMPKIT_INLINE void land_axis(const Axis& axis, AxisState& s, double target, double snap_distance, double rounding) {
    const double e = axis.goal(s.x, target) - s.x;
    const double distance = greater(axis.ease_in ? snap_distance : 0, rounding);
    if (DAMPKIT_USUALLY(std::fabs(e) > distance) || (e == 0 && s.v == 0)) return;
    const double omega = axis.rate(e, s.v);
    if (omega == 0 || std::fabs(s.v) > omega * distance) return;
    const Vec<1> v{{s.v / omega}};
    if (greater(std::fabs(e), std::fabs(v[0])) > rounding && !swing_snaps(Vec<1>{{e}}, v, 1, distance)) return;
    const double rest = outlook_of(axis, s.x, s.v, target).rest;
    if (std::fabs(rest - s.x) <= distance) s = AxisState::at(rest, 0);
}

// Without ease_in, an axis behind a still target is a Damper.
DAMPKIT_RARE void damp_axis(const Axis& axis, AxisState& s, double target, double snap_distance, double dt) {
    const double goal = axis.goal(s.x, target);
    const double time = goal > s.x ? axis.rise : axis.fall;
    Vec<1> v{};
    FlatCourse<1> course{{{goal - s.x}}, {}, {}, false};
    if (time < no_bound) Model<DamperSettings>::step({{}, time, snap_distance}, course, v, {}, dt);
    s = AxisState::at(course.remaining[0] == 0 ? goal : s.x + course.moved[0], v[0]);
}

// `rounding` is the distance that is lost in that of the target.
DAMPKIT_INLINE void step_axis(const Axis& axis, AxisState& s, double from, double to, double snap_distance,
                              double rounding, double dt) {
    if (from == to && !axis.ease_in && snap_distance > 0) {
        take_jump(axis, s, from);
        damp_axis(axis, s, to, snap_distance, dt);
    } else if (!DAMPKIT_USUALLY(try_single_link(axis, s, from, to, dt))) {
        take_jump(axis, s, from);
        FollowerChain{axis, from, to, dt}.run(s);
    }
    if (from == to) land_axis(axis, s, to, snap_distance, rounding);
}

template <class T>
struct Model<FollowerSettings<T>> {
    using Settings = FollowerSettings<T>;

    template <int Freedom>
    using Memory = FollowerMemory<Freedom>;

    static constexpr bool steers = false;
    static constexpr bool by_axis = true;

    DAMPKIT_INLINE static bool valid(const Settings& s) {
        for (int i = 0; i < size; ++i) {
            if (!DAMPKIT_REQUIRE(component(s.smooth_time, i) >= 0, "dampkit: smooth_time must be 0 or more") ||
                !DAMPKIT_REQUIRE(is_second_time(component(s.fall_time, i)),
                                 "dampkit: fall_time must be 0 or more, or same_time") ||
                !DAMPKIT_REQUIRE(component(s.dead_zone, i) >= 0, "dampkit: dead_zone must be 0 or more") ||
                !DAMPKIT_REQUIRE(component(s.max_distance, i) >= 0, "dampkit: max_distance must be 0 or more") ||
                !valid_bounds(component(s.min, i), component(s.max, i)))
                return false;
        }
        return valid_snap_distance(s.snap_distance);
    }

    static bool has_bounds(const Settings& s) {
        for (int i = 0; i < size; ++i) {
            if (component(s.min, i) > -unlimited || component(s.max, i) < unlimited) return true;
        }
        return false;
    }

    static bool pulls(const Settings& /*s*/) { return true; }
    static bool fades(const Settings& /*s*/) { return true; }
    static bool integrates(const Settings& /*s*/) { return false; }
    static double shortest_swing(const Settings& /*s*/) { return unlimited; }
    static double time_constant(const Settings& s) { return lesser(component(s.smooth_time, 0), 1.0); }

    // An instant move leaves the velocity of the equation alone, so there is no momentum to take away.
    DAMPKIT_INLINE static bool is_instant(const Settings& /*s*/, double /*dt*/) { return false; }

    template <int N>
    static void kick(FollowerMemory<N>& memory, const Vec<N>& v) {
        memory.v = v;
    }

    template <class Geometry, int N>
    DAMPKIT_INLINE static Vec<N> unwrap(const Settings& /*s*/, const Vec<N>& g, const Vec<N>& beside) {
        return Geometry::unwrap(g, beside);
    }

    template <class Geometry, int N>
    static bool finish(const Settings& s, Vec<N>& x, Vec<N>& g, const FollowerMemory<N>& memory) {
        const auto place = [&](const Axis& axis, double at, double target) {
            return axis.confine(axis.goal(at, target), target);
        };
        if constexpr (N == 3) {
            if (is_turned(s, memory)) {
                Vec<3> y = rotate(inverse(memory.axes), x - g);
                for (int i = 0; i < 3; ++i) y[i] = place(axis_of<Space>(s, i, 0), y[i], 0);
                x = g + rotate(memory.axes, y);
                return true;
            }
        }
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) return false;
            const Axis axis = axis_of<Geometry>(s, i, 0);
            const double end = place(axis, on_line<Geometry>(x[i]), on_line<Geometry>(g[i]));
            x[i] = Geometry::relative ? scale_at(s, i, axis, end) : end;
        }
        return true;
    }

    template <class Geometry, int N>
    DAMPKIT_INLINE static void step_axes(const Settings& s, Vec<N>& x, Vec<N>& rate, FollowerMemory<N>& memory,
                                         const Vec<N>& from, const Vec<N>& to, double dt) {
        if constexpr (N == 3) {
            if (is_turned(s, memory)) return step_turned(s, x, rate, memory, from, to, memory.axes, dt);
        }
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) continue;
            const Axis axis = axis_of<Geometry>(s, i, dt);
            const double start = on_line<Geometry>(x[i]);
            const double target = on_line<Geometry>(to[i]);
            AxisState state = AxisState::at(start, memory.v[i]);
            step_axis(axis, state, on_line<Geometry>(from[i]), target, s.snap_distance, rounding_of<Geometry>(target),
                      dt);
            if (!is_finite(state.x) || !is_finite(state.v)) continue;
            memory.v[i] = flush(state.v);
            rate[i] = state.rate;
            if (!Geometry::relative) {
                x[i] = state.x;
            } else if (state.x != start) {
                x[i] = state.x == target ? to[i] : Geometry::Component::storable(scale_at(s, i, axis, state.x));
            }
        }
    }

    // The axes turn from those in the memory to `axes`.
    DAMPKIT_NO_INLINE static void step_turned(const Settings& s, Vec<3>& x, Vec<3>& rate, FollowerMemory<3>& memory,
                                              const Vec<3>& from, const Vec<3>& to, const Quaternion& axes, double dt) {
        const Axis each[] = {axis_of<Space>(s, 0, dt), axis_of<Space>(s, 1, dt), axis_of<Space>(s, 2, dt)};
        Body body{x, memory.v, {}};
        if (memory.axes == axes) {
            // From the new target, so that a value that lands on it is exactly there.
            const Quaternion back = inverse(axes);
            const Vec<3> start = rotate(back, x - to);
            const Vec<3> before = rotate(back, from - to);
            body = {start, rotate(back, memory.v), {}};
            for (int i = 0; i < 3; ++i) {
                AxisState state = AxisState::at(start[i], body.v[i]);
                step_axis(each[i], state, before[i], 0, s.snap_distance, rounding_distance.at(largest(to)), dt);
                body.x[i] = state.x;
                body.v[i] = state.v;
                body.rate[i] = state.rate;
            }
            body = {body.x == Vec<3>{} ? to : x + rotate(axes, body.x - start), rotate(axes, body.v),
                    rotate(axes, body.rate)};
        } else {
            TurningAxes{each, from, to, memory.axes, axes, dt}.run(body);
        }
        if (!is_finite(body.x) || !is_finite(body.v)) return;
        x = body.x;
        rate = body.rate;
        memory.v = flush(body.v);
    }

    template <class Geometry, int N>
    static double peak_of_axes(const Settings& s, Vec<N> x, Vec<N> g, FollowerMemory<N> memory) {
        double size_of_turned = 0;
        if constexpr (N == 3) {
            if (is_turned(s, memory)) {
                size_of_turned = largest(g);
                x = rotate(inverse(memory.axes), x - g);
                memory.v = rotate(inverse(memory.axes), memory.v);
                g = {};
            }
        }
        Vec<N> peaks{};
        for (int i = 0; i < N; ++i) {
            if (!valid_for<Geometry>(s, i)) return no_bound;
            const Axis axis = axis_of<Geometry>(s, i, 0);
            const double target = on_line<Geometry>(g[i]);
            peaks[i] = outlook_of(axis, on_line<Geometry>(x[i]), memory.v[i], target).peak;
            // Rest on the edge of a dead zone, or along turned axes, is known only to within rounding.
            const bool inexact = memory.v[i] == 0 && (axis.zone > 0 || size_of_turned > 0);
            if (inexact && peaks[i] <= rounding_of<Geometry>(
                                           greater(std::fabs(target) + lesser(axis.zone, unlimited), size_of_turned)))
                peaks[i] = 0;
        }
        return length(peaks);
    }

private:
    using Space = Flat<3, Line>;
    static constexpr std::size_t bytes_of_a_setting = sizeof(Settings::min);
    static constexpr int size = bytes_of_a_setting / sizeof(double);

    static bool is_turned(const Settings& s, const FollowerMemory<3>& memory) {
        return !DAMPKIT_USUALLY(is_zero(memory.axes)) && !has_bounds(s);
    }

    template <class Geometry>
    DAMPKIT_INLINE static bool valid_for(const Settings& s, int i) {
        return !Geometry::relative ||
               DAMPKIT_REQUIRE(component(s.max, i) > 0, "dampkit: the max of a scale must be above 0");
    }

    // A scale moves as its logarithm.
    template <class Geometry>
    DAMPKIT_INLINE static double on_line(double x) {
        return Geometry::relative ? log(x) : x;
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
    DAMPKIT_INLINE static double rounding_of(double target) {
        return rounding_distance.at(Geometry::relative ? 1 : std::fabs(target));
    }

    template <class Geometry>
    DAMPKIT_INLINE static Axis axis_of(const Settings& s, int i, double dt) {
        const auto time = [&](double seconds) {
            return counts_as_zero(seconds, dt) ? 0 : seconds < unlimited ? seconds : no_bound;
        };
        const auto distance = [](double setting) { return setting < unlimited ? setting : 1e-10 * no_bound; };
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
