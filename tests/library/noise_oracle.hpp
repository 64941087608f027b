// A NoiseFilter's equations by brute force. It shares no code with dampkit.
#pragma once

#include "trial.hpp"

namespace trial {

struct NoiseOracle {
    Space space;
    double smooth_time, lag_distance, speed_time;
    Point value, target;
    Point pace{};

    // Angles are taken as unwrapped.
    void jump(const Point& to);
    void follow(const Point& to, double dt);

    [[nodiscard]] double rate(const Point& p) const { return 1 / smooth_time + norm(p) / lag_distance; }
};

}  // namespace trial
