// Follower: each component is a SmoothDamp or a Damper of its own, behind a dead zone, on a leash and between bounds.
#pragma once

#include <utility>

#include "bounded_axes.hpp"
#include "turned_follower.hpp"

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

template <class Settings, class Geometry>
struct FollowerModel {
    static constexpr int N = Geometry::size;
    static constexpr bool can_turn = std::is_same_v<Geometry, Flat<3, Line>>;
    using Memory = FollowerMemory<N>;

    static bool valid(const Settings& s) {
        for (int i = 0; i < N; ++i) {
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
    static bool integrates(const Settings& s, const Memory& memory) {
        if constexpr (can_turn) return is_turned(memory) && turning_axes(s, 0).bounded;
        return false;
    }

    // A bound can slide the value along an axis that never pulls, for longer than a search could follow.
    static bool fades(const Settings& s, const Memory& memory) {
        bool pulls = true;
        for (int i = 0; i < N; ++i)
            pulls = pulls && greater(component(s.smooth_time, i), component(s.fall_time, i)) < unlimited;
        return pulls || !integrates(s, memory);
    }

    // Puts x where it is pulled to. False after a programming error.
    static bool finish(const Settings& s, Vec<N>& x, Vec<N>& g, const Memory& memory) {
        for (int i = 0; i < N; ++i) {
            if (!valid_for(s, i)) return false;
        }
        x = unwrap_between_bounds<Geometry>(s, x, x);
        g = unwrap_between_bounds<Geometry>(s, g, g);
        if constexpr (can_turn) {
            if (is_turned(memory)) {
                x = flush(turned_finish(turning_axes(s, 0), memory.axes, x, g));
                return true;
            }
        }
        for (int i = 0; i < N; ++i) {
            const Axis axis = axis_of(s, i, 0);
            const double target = on_line(g[i]);
            const double place = axis.confine(axis.goal(on_line(x[i]), target), target);
            x[i] = flush(off_line(s, i, axis, place, x[i], g[i]));
        }
        return true;
    }

    static void step(const Settings& s, Vec<N>& x, Vec<N>& rate, Memory& memory, const Vec<N>& from, const Vec<N>& to,
                     double dt) {
        if constexpr (can_turn) {
            if (is_turned(memory)) return step_turned(s, x, rate, memory, from, to, memory.axes, dt);
        }
        for (int i = 0; i < N; ++i) {
            if (!valid_for(s, i)) continue;
            const Axis axis = axis_of(s, i, dt);
            AxisState state = AxisState::at(on_line(x[i]), memory.v[i]);
            if (fixes_the_turn<Geometry>(component(s.min, i), component(s.max, i)) &&
                Geometry::Component::unwrap(to[i], from[i]) != to[i]) {
                step_across_seam(axis, state, from[i], to[i], Geometry::Component::half_turn, s.snap_distance, dt);
            } else {
                step_axis(axis, state, on_line(from[i]), on_line(to[i]), s.snap_distance, lost_in(), dt);
            }
            if (!is_finite(state.x) || !is_finite(state.v)) continue;
            memory.v[i] = flush(state.v);
            rate[i] = state.rate;
            x[i] = off_line(s, i, axis, state.x, x[i], to[i]);
        }
    }

    // The axes turn from those in the memory to `axes`.
    static void step_turned(const Settings& s, Vec<3>& x, Vec<3>& rate, Memory& memory, const Vec<3>& from,
                            const Vec<3>& to, const Quaternion& axes, double dt) {
        Body body = Body::at(memory.axes, x, memory.v);
        TurnedStep{turning_axes(s, dt), from, to, memory.axes, axes, s.snap_distance, dt}.run(body);
        if (!is_finite(body.x) || !is_finite(body.v)) return;
        x = body.x;
        rate = rotate(axes, body.rate);
        memory.v = flush(rotate(axes, body.v));
    }

    // An upper bound of the distance to where the value will rest.
    static double peak(const Settings& s, Vec<N> x, Vec<N> g, const Memory& memory) {
        if constexpr (can_turn) {
            if (is_turned(memory))
                return turned_peak(turning_axes(s, 0), memory.axes, Body::at(memory.axes, x, memory.v), g);
        }
        x = unwrap_between_bounds<Geometry>(s, x, x);
        g = unwrap_between_bounds<Geometry>(s, g, g);
        Vec<N> peaks{};
        for (int i = 0; i < N; ++i) {
            if (!valid_for(s, i)) return no_bound;
            const Axis axis = axis_of(s, i, 0);
            const Outlook outlook = outlook_of(axis, on_line(x[i]), memory.v[i], on_line(g[i]));
            // A scale's rest on the edge of a dead zone or on its leash is known only to within rounding.
            const bool inexact = Geometry::relative && memory.v[i] == 0;
            peaks[i] = inexact && outlook.peak <= lost_in().least ? 0 : outlook.peak;
        }
        return length(peaks);
    }

private:
    static bool is_turned(const Memory& memory) { return !is_zero(memory.axes); }

    static TurningAxes turning_axes(const Settings& s, double dt) {
        TurningAxes axes{};
        for (int i = 0; i < 3; ++i) {
            Axis& axis = axes.each[i] = axis_of(s, i, dt);
            axes.min[i] = std::exchange(axis.min, -no_bound);
            axes.max[i] = std::exchange(axis.max, no_bound);
            axes.bounded = axes.bounded || axes.min[i] > -no_bound || axes.max[i] < no_bound;
        }
        return axes;
    }

    static bool valid_for(const Settings& s, int i) {
        return !Geometry::relative ||
               DAMPKIT_REQUIRE(component(s.max, i) > 0, BAD_SCALE, "dampkit: the max of a scale must be above 0");
    }

    // A scale moves as its logarithm.
    static double on_line(double x) { return Geometry::relative ? log(x) : x; }

    // The way back. A place that is where the value or the target was keeps their bits.
    static double off_line(const Settings& s, int i, const Axis& axis, double place, double x, double g) {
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

    static Threshold<double> lost_in() {
        return Geometry::relative ? Threshold<double>{rounding_distance.at(1), 0} : rounding_distance;
    }

    static Axis axis_of(const Settings& s, int i, double dt) {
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

}  // namespace dampkit::detail
