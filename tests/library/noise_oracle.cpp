#include "noise_oracle.hpp"

#include <algorithm>

namespace trial {

void NoiseOracle::jump(const Point& to) {
    pace = pace + (1 / speed_time) * gap(space, target, to);
    target = to;
}

// The midpoint rule, in steps that are short beside every rate in the motion.
void NoiseOracle::follow(const Point& to, double dt) {
    const Point u = (1 / dt) * gap(space, target, to);
    for (double t = 0; t < dt;) {
        const double fastest = std::max({rate(pace), rate(u), 1 / speed_time, norm(u)});
        const double h = std::min(dt - t, std::min(0.008 / fastest, dt / 50));
        const Point half_pace = pace + (0.5 * h / speed_time) * (u - pace);
        const Point half_value =
            displaced(space, value, 0.5 * h * rate(pace) * gap(space, value, displaced(space, target, t * u)));
        const Point half_gap = gap(space, half_value, displaced(space, target, (t + 0.5 * h) * u));
        value = displaced(space, value, h * rate(half_pace) * half_gap);
        pace = pace + (h / speed_time) * (u - half_pace);
        t = h < dt - t ? t + h : dt;
    }
    target = to;
}

}  // namespace trial
