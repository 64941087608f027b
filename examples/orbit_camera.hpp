// A third-person camera on a boom. y is up, angles are in radians, and at yaw 0 the camera looks along +z.
#pragma once

#include <algorithm>
#include <dampkit/dampkit.hpp>

#include "quat.hpp"

struct Stick {
    double x = 0, y = 0;
};

// Stands for what your ray cast hits: all is solid behind this z.
struct Wall {
    double z = -1e9;
    int id = 0;  // which collider it is

    [[nodiscard]] double ray_cast(const Vec3& from, const Vec3& direction, double reach) const {
        return direction.z < 0 ? std::clamp((z - from.z) / direction.z, 0.0, reach) : reach;
    }
};

class OrbitCamera {
public:
    static constexpr double side_lag = 0.1, up_lag = 0.5, forward_lag = 0.25;  // seconds
    static constexpr double turn_speed = 1.5707963267948966;                   // a quarter turn a second
    static constexpr double min_pitch = -0.35, max_pitch = 1.2, boom_length = 5;

    // A paused game passes dt = 0, and nothing moves.
    void update(const Vec3& player, const Stick& stick, const Wall& wall, double dt) {
        yaw_.steer(stick.x * turn_speed, dt);
        pitch_.steer(stick.y * turn_speed, dt);
        aim_.follow(player, dt);
        pivot_.follow(player, rotation_about({0, 1, 0}, yaw_.value()), dt);
        // The ray is longer than the boom, so that the boom can tell when within a frame the wall let go of it.
        const double room = wall.ray_cast(pivot(), boom_direction(), 2 * boom_length);
        // Its length changes steadily along one wall, and jumps from one collider to another, as past a pillar.
        if (wall.id != last_wall_) boom_.set_target(room);
        boom_.follow(room, dt);
        last_wall_ = wall.id;
    }

    // For a respawn or a new level. No time needs to pass, so the first picture is right even behind a pause menu.
    void teleport(const Vec3& player, const Wall& wall) {
        aim_.reset(player);
        pivot_.reset(player);
        pivot_.finish();
        boom_.reset(wall.ray_cast(pivot(), boom_direction(), 2 * boom_length));
        boom_.finish();
        last_wall_ = wall.id;
    }

    // The pivot stays above this height while the player falls into a pit.
    void set_floor(double y) { pivot_.settings.min[1] = y; }

    // Call it when every position in the world has been moved by `change`.
    void shift_origin(const Vec3& change) {
        pivot_.shift(change);
        pivot_.settings.min[1] += change.y;
        aim_.shift(change);
    }

    [[nodiscard]] Vec3 position() const { return pivot() + boom_.value() * boom_direction(); }
    [[nodiscard]] Vec3 look_at() const { return aim_.value(); }
    [[nodiscard]] Vec3 pivot() const { return pivot_.value(); }
    [[nodiscard]] double pitch() const { return pitch_.value(); }

private:
    [[nodiscard]] Vec3 boom_direction() const {
        const double level = std::cos(pitch());
        return {-level * std::sin(yaw_.value()), std::sin(pitch()), -level * std::cos(yaw_.value())};
    }

    dampkit::Mover<double> yaw_{0, {.smooth_time = 0.15}};
    dampkit::Mover<double> pitch_{0, {.smooth_time = 0.15, .min = min_pitch, .max = max_pitch}};
    dampkit::Follower<Vec3> pivot_{{}, {.smooth_time = {side_lag, up_lag, forward_lag}}};
    dampkit::Follower<double> boom_{boom_length, {.smooth_time = 0.4, .fall_time = 0, .max = boom_length}};
    dampkit::SmoothDamp<Vec3> aim_{{}, {.smooth_time = 0.05}};
    int last_wall_ = 0;
};
