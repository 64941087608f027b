// A Follower's settings, applied as games usually do: one rule after another, once a frame.
#pragma once

#include <algorithm>
#include <cstddef>

#include <dampkit/dampkit.hpp>

#include "request.hpp"

namespace lab {

class UsualCamera {
public:
    dampkit::FollowerSettings<Point> settings;

    void reset(const Point& place) {
        value_ = place;
        velocity_ = {};
    }

    Point follow(const Point& hero, double dt) {
        for (std::size_t axis = 0; axis < hero.size(); ++axis) {
            const int i = static_cast<int>(axis);
            double& x = value_[axis];
            const auto near_hero = [&](double reach) { return std::clamp(x, hero[axis] - reach, hero[axis] + reach); };
            const auto in_bounds = [&](double place) { return std::clamp(place, settings.min[i], settings.max[i]); };
            const double target = in_bounds(near_hero(settings.dead_zone[i]));
            const double time = target < x ? settings.fall_time[i] : settings.smooth_time[i];
            x = settings.ease_in ? dampkit::classic::unity(x, target, velocity_[axis], time, dampkit::unlimited, dt)
                                 : dampkit::classic::exp_lerp(x, target, time > 0 ? 1 / time : dampkit::unlimited, dt);
            x = in_bounds(near_hero(settings.max_distance[i]));
        }
        return value_;
    }

private:
    Point value_;
    Point velocity_{};
};

}  // namespace lab
