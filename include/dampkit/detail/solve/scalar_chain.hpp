// One number under SmoothDamp's limit or guard, behind a target: a chain of closed forms, exact for any step.
// The units are those of bounds.hpp. Each link is solved for a gap that is not negative, and mirrored if it is.
#pragma once

#include "../math/root.hpp"
#include "bounds.hpp"
#include "linear_motion.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

enum class Regime { free, limited, braking };

// How a link of the chain ends: after `time`, with `next` to follow.
struct Link {
    double moved, e, v, time;
    Regime next;
};

// A gap this near to L has not crossed it. Both regimes agree there, and rounding could switch between them for ever.
inline constexpr double crossing_slack = 1e-12;

DAMPKIT_NO_INLINE Link free_motion(double e, double v, double u, double time) {
    const Decay<double> d = decay(time);
    const Response<double> response = Critical::response(1.0, time, d);
    const double travel = u * time;
    const double gap = d.left * (e + time * (e - v)) + (d.left + 2 * d.mean_speed) * travel;
    return {response.move(e, v, travel), gap, response.speed(e, v, travel), time, Regime::free};
}

// v lags towards the top speed at twice the rate.
DAMPKIT_NO_INLINE Link limited_motion(double e, double v, double u, double top, double time) {
    const Decay<double> d = decay(2 * time);
    return {time * (v + d.ramp * (top - v)), e + time * ((u - top) + d.mean * (top - v)), v + d.gone * (top - v), time,
            Regime::limited};
}

// On the guard v = e, so the value is a first-order lag until the target reaches it.
inline Link braking_link(double e, double u, double time) {
    Decay<double> d = decay(time);
    const double gap = d.left * e + d.mean * u * time;
    if (gap > 0) return {d.gone * e + d.ramp * u * time, gap, gap, time, Regime::braking};
    time = lesser(time, log1p(lesser(e / -u, 1e300)));
    d = decay(time);
    return {d.gone * e + d.ramp * u * time, 0, 0, time, Regime::free};
}

// e is concave here, so it is above L throughout if it is at the end.
inline Link limited_link(double e, double v, double u, double reach, double time) {
    Link link = limited_motion(e, v, u, 0.5 * reach, time);
    if (link.e >= reach * (1 - crossing_slack)) return link;
    const auto shortfall = [&](double at) {
        const Link trial = limited_motion(e, v, u, 0.5 * reach, at);
        return Sample{reach - trial.e, trial.v - u};
    };
    link = limited_motion(e, v, u, 0.5 * reach, find_root(shortfall, 0, time));
    return {link.moved, reach, link.v, link.time, Regime::free};
}

// The target comes towards a guarded value. w = e - v lags towards u, and braking starts when it reaches 0.
inline Link approach_link(double e, double v, double u, double time) {
    const Link link = free_motion(e, v, u, time);
    if (link.e > link.v) return link;
    const Link start = free_motion(e, v, u, lesser(time, log1p(clamp((e - v) / -u, 0.0, 1e300))));
    return {start.moved, greater(start.e, 0.0), greater(start.e, 0.0), start.time, Regime::braking};
}

// e has at most one extremum, and can cross L or -L once on either side of it.
inline Link free_link(double e, double v, double u, double reach, double time) {
    const double bend = e - u - v;
    const double extremum = bend != 0 ? (u - v) / bend : 0;
    double low = 0;
    double high = extremum > 0 && extremum < time ? extremum : time;
    Link link = free_motion(e, v, u, high);
    if (std::fabs(link.e) <= reach * (1 + crossing_slack) && high < time) {
        low = high;
        high = time;
        link = free_motion(e, v, u, high);
    }
    if (std::fabs(link.e) <= reach * (1 + crossing_slack)) return link;
    const double side = link.e < 0 ? -1 : 1;
    const auto excess = [&](double at) {
        const Link trial = free_motion(e, v, u, at);
        return Sample{side * trial.e - reach, side * (u - trial.v)};
    };
    link = free_motion(e, v, u, find_root(excess, low, high));
    return {link.moved, side * reach, link.v, link.time, Regime::limited};
}

// Runs for `time` from a v that is within the bounds.
inline Link run_chain(double e, double v, double u, const Bounds& bounds, double time) {
    constexpr int most_switches = 16;  // millions of random steps need at most 7
    Link total{0, e, v, 0, std::fabs(e) > bounds.reach ? Regime::limited : Regime::free};
    for (int switches = 0; switches <= most_switches; ++switches) {
        const double side = (total.e != 0 ? total.e : u) < 0 ? -1 : 1;
        e = side * total.e;
        v = side * total.v;
        const double left = time - total.time;
        Link link{};
        if (total.next == Regime::limited) {
            link = limited_link(e, v, side * u, bounds.reach, left);
        } else if (!bounds.guard || side * u >= 0) {
            link = bounds.limited() ? free_link(e, v, side * u, bounds.reach, left) : free_motion(e, v, side * u, left);
        } else if (total.next == Regime::braking) {
            link = braking_link(e, side * u, left);
        } else {
            link = approach_link(e, v, side * u, left);
        }
        total = {total.moved + side * link.moved, side * link.e, side * link.v, total.time + link.time, link.next};
        if (link.time >= left || total.time >= time) break;
    }
    return total;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
