// One component of a Mover: w lags behind the rate r, v lags behind w, and the value is the integral of v. Without
// ease_in there is one lag, and w is v. Between min and max this is a chain of closed forms, exact for any step.
#pragma once

#include "crossing.hpp"

namespace dampkit::detail {

// r starts here and changes by `slope` in a second.
struct MoverMotion {
    double omega, v, w, r, slope;
    bool ease_in;

    double w_at(double t, const Decay<double>& d) const { return r - d.left * (r - w) + d.ramp * (slope * t); }

    // Two lags in a row are critical damping. The weight of the change of r in `moved` follows from the sum of the two
    // equations, by which the value moves as far as r says less the change of (v + w)/omega.
    Moment at(double t, const Decay<double>& d) const {
        const double a = omega * t;
        const double change = slope * t;
        if (!ease_in)
            return {t * (r - d.mean * (r - w) + d.sweep * change), w_at(t, d),
                    omega * (d.left * (r - w) + d.mean * change)};
        const double lead = d.left * ((w - v) + a * (r - w)) + d.mean_speed * change;  // w - v, with all its digits
        const double second = r - d.left * ((r - v) + a * (r - w)) + d.covered * change;
        const double swept = change != 0 && a > 0 ? (d.sweep - d.covered / a) * change : 0;
        return {t * (r - d.mean * (r - v) - d.mean_speed * (r - w) + swept), second, omega * lead};
    }

    Moment at(double t) const { return at(t, decay(omega * t)); }

    // How long the velocity only rises or only falls, up to h. It turns at most once while w does not.
    double monotone_for(double h) const {
        if (std::fabs(r - w) > link_slack * std::fabs(r)) h = lesser(h, time_of_turn(omega, r - w, slope));
        if (std::fabs(w - v) <= 100 * link_slack * greater(std::fabs(v), std::fabs(r)) ||
            (w - v) * at(h).acceleration >= 0)
            return h;
        const double way = w < v ? 1 : -1;
        const auto excess = [&](double t) {
            const Decay<double> d = decay(omega * t);
            const double acceleration = at(t, d).acceleration;
            return Sample{way * acceleration, way * omega * (omega * (r + slope * t - w_at(t, d)) - acceleration)};
        };
        return find_root(excess, 0, h);
    }
};

// On a bound, the parts of v and w that point into it are dropped.
inline void stop_at_bounds(MoverMotion& m, double& x, double min, double max) {
    x = clamp(x, min, max);
    m.v = clamp(m.v, x > min ? -no_bound : 0, x < max ? no_bound : 0);
    m.w = clamp(m.w, x > min ? -no_bound : 0, x < max ? no_bound : 0);
}

DAMPKIT_NO_INLINE void run_mover_chain(MoverMotion& m, double& x, double min, double max, double dt) {
    bool steady = false;
    for (int links = 0; links < most_links && dt > 0 && min < max; ++links) {
        stop_at_bounds(m, x, min, max);
        const double side = x == max ? 1 : x == min ? -1 : 0;
        if (m.v == 0 && m.w == 0 && side != 0 && side * (m.r != 0 ? m.r : m.slope) >= 0) {
            // It stays until r points away.
            if (side * m.slope >= 0) break;
            dt -= -m.r / m.slope;
            m.r = 0;
            continue;
        }
        const bool too_long = !steady && m.omega * dt > forgotten_after;
        const double longest = too_long ? forgotten_after / m.omega : dt;
        double h = m.monotone_for(longest);
        Moment end = m.at(h);
        const bool meets_min = meets(m, -1, x - min, 0, h, end);
        const bool meets_max = meets(m, 1, max - x, 0, h, end);
        x = meets_max ? max : meets_min ? min : x + end.moved;
        m = {m.omega, end.v, m.w_at(h, decay(m.omega * h)), m.r + m.slope * h, m.slope, m.ease_in};
        steady = too_long && h == longest;
        dt -= h;
    }
    stop_at_bounds(m, x, min, max);
}

// `d` is the decay of the whole step, and r ends as `to`.
inline void run_mover(MoverMotion& m, double& x, double to, double min, double max, double dt, const Decay<double>& d) {
    const double reach = dt * greater(greater(std::fabs(m.v), std::fabs(m.w)), greater(std::fabs(m.r), std::fabs(to)));
    if (!(x - reach > min && x + reach < max)) return run_mover_chain(m, x, min, max, dt);
    const Moment end = m.at(dt, d);
    x += end.moved;
    m.w = m.w_at(dt, d);
    m.v = end.v;
}

}  // namespace dampkit::detail
