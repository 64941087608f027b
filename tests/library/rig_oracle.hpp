// The equations of Follower and Mover, integrated in very small steps. It knows no closed form, and no dampkit header.
#pragma once

#include <array>

#include "trial.hpp"

namespace trial {

struct AxisRules {
    double rise = 0.3, fall = 0.3, zone = 0, leash = no_limit, min = -no_limit, max = no_limit;
};

// For one number.
class FollowerOracle {
public:
    AxisRules rules{};
    bool ease_in = true;
    double value = 0, own_velocity = 0, target = 0;
    double velocity = 0;  // the rate of the value

    // For a jump, set the target first.
    void follow(double new_target, double dt);
};

// A Follower with an orientation. The bounds are along the world's axes, and the other rules along its own.
class TurnedOracle {
public:
    std::array<AxisRules, 3> rules{};
    bool ease_in = true;
    Point value{}, target{};
    Point own_velocity{};  // along its axes
    Point velocity{};      // the rate of the value
    Point axes = origin(Space::rotation);

    void follow(const Point& new_target, const Point& new_axes, double dt);
};

class MoverOracle {
public:
    double smooth_time = 0.3, brake_time = 0.3;
    bool ease_in = true;
    Point min{}, max{};
    Point value{}, velocity{}, eased{}, rate{};

    // For a jump, set the rate first.
    void steer(const Point& new_rate, double dt);
};

// A vector turned by a quaternion, and by its inverse.
Point rotated(const Point& turn, const Point& vector);
Point unrotated(const Point& turn, const Point& vector);

}  // namespace trial
