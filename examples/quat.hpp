// Stands for your engine's quaternion. dampkit needs only the members.
#pragma once

#include "vec3.hpp"

struct Quat {
    double x = 0, y = 0, z = 0, w = 1;
};

// The axis has length 1.
inline Quat rotation_about(const Vec3& axis, double radians) {
    const Vec3 v = std::sin(radians / 2) * axis;
    return {v.x, v.y, v.z, std::cos(radians / 2)};
}

// In radians, the short way round.
inline double angle_between(const Quat& a, const Quat& b) {
    return 2 * std::acos(std::fmin(1, std::abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w)));
}
