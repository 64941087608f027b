// When a number reaches a speed or a moving line. The chains of Follower and Mover cut time so that within a link the
// velocity only rises or only falls. It then passes a speed at most once, and the value meets a line at most twice.
//
// A motion has its starting velocity `v`, and at(t) gives the Moment after that many seconds.
#pragma once

#include "../math/root.hpp"
#include "response.hpp"

namespace dampkit::detail {

// Stands for a bound that is not set.
inline constexpr double no_bound = 1e300;

// After this many time constants a motion has forgotten its start. A link is no longer until it has, so that a root is
// never sought in a far larger bracket.
inline constexpr double forgotten_after = 40;

// Millions of random steps need at most 20.
inline constexpr int most_links = 64;

// A difference of this share is rounding, and starts no link. It could start one for ever.
inline constexpr double link_slack = 1e-12;

struct Moment {
    double moved, v, acceleration;
};

// When y' = omega*(goal - y) turns round, from `gap` behind a goal that moves at `rate`; or no_bound.
inline double time_of_turn(double omega, double gap, double rate) {
    return omega * gap * rate < 0 ? log1p(lesser(-omega * gap / rate, no_bound)) / omega : no_bound;
}

// The velocity passes `speed` before h, upwards if `way` is 1 and downwards if it is -1.
template <class Motion>
double time_of_speed(const Motion& motion, double speed, double way, double h) {
    const auto excess = [&](double t) {
        const Moment now = motion.at(t);
        return Sample{way * (now.v - speed), way * now.acceleration};
    };
    return find_root(excess, 0, h);
}

// Whether the value meets a line that is `distance` above it (side 1) or below it (side -1) and moves at `rate`. If so,
// the link's length h and its `end` are cut to that instant.
template <class Motion>
bool meets(const Motion& motion, double side, double distance, double rate, double& h, Moment& end) {
    if (greater(side * (motion.v - rate), side * (end.v - rate)) * h <= distance) return false;
    const bool turns_back = side * (motion.v - rate) > 0 && side * (end.v - rate) < 0;
    const double deepest = turns_back ? time_of_speed(motion, rate, -side, h) : h;
    const auto depth = [&](double t) {
        const Moment now = motion.at(t);
        return Sample{side * (now.moved - rate * t) - distance, side * (now.v - rate)};
    };
    if (depth(deepest).value <= 10 * link_slack * (distance + std::fabs(rate) * deepest)) return false;
    h = find_root(depth, 0, deepest);
    end = motion.at(h);
    return true;
}

}  // namespace dampkit::detail
