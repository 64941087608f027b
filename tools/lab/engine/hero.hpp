// The level's hero: a square that runs and jumps, one fixed tick at a time. y points up.
#pragma once

#include <cmath>
#include <vector>

#include <dampkit/dampkit.hpp>

#include "request.hpp"

namespace lab {

// ../src/play/level_map.ts has the numbers.
struct Map {
    double width = 0;
    double ground = 0;
    double hero_size = 0;
    double start_x = 0;
    std::vector<double> platforms;  // left, right and top of each
};

struct Buttons {
    double run = 0;  // -1, 0 or 1
    bool jump = false;
};

class Hero {
public:
    explicit Hero(const Map& map) : map_(map), half_(map.hero_size / 2), x_(map.start_x), feet_(map.ground) {
        x_.settings.smooth_time = 0.1;
        x_.settings.min = half_;
        x_.settings.max = map.width - half_;
    }

    void tick(const Buttons& buttons, double dt) {
        x_.drive(buttons.run * run_speed, dt);
        const double floor = floor_below();
        if (buttons.jump && feet_ == floor) rise_ = jump_speed;
        feet_ += (rise_ - gravity * dt / 2) * dt;
        rise_ -= gravity * dt;
        if (feet_ > floor) return;
        feet_ = floor;
        rise_ = 0;
    }

    // Of its middle.
    [[nodiscard]] Point place() const { return {x_.value(), feet_ + half_}; }

private:
    static constexpr double run_speed = 8;
    static constexpr double jump_speed = 16;
    static constexpr double gravity = 40;

    [[nodiscard]] double floor_below() const {
        double floor = map_.ground;
        for (std::size_t i = 0; i + 2 < map_.platforms.size(); i += 3) {
            const double top = map_.platforms[i + 2];
            const bool over = x_.value() + half_ > map_.platforms[i] && x_.value() - half_ < map_.platforms[i + 1];
            if (over && top <= feet_) floor = std::fmax(floor, top);
        }
        return floor;
    }

    Map map_;
    double half_;
    dampkit::Mover<double> x_;
    double feet_;
    double rise_ = 0;
};

}  // namespace lab
