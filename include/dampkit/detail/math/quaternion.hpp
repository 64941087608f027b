// Unit quaternions, in the order x y z w, and rotation vectors: the axis times the angle in radians.
#pragma once

#include "elementary.hpp"
#include "vec.hpp"

namespace dampkit::detail {

using Quaternion = Vec<4>;

inline namespace DAMPKIT_ISA {

// b, then a.
template <class Real>
DAMPKIT_INLINE Vec<4, Real> compose(const Vec<4, Real>& a, const Vec<4, Real>& b) {
    return {{(a[3] * b[0] + a[0] * b[3]) + (a[1] * b[2] - a[2] * b[1]),
             (a[3] * b[1] + a[1] * b[3]) + (a[2] * b[0] - a[0] * b[2]),
             (a[3] * b[2] + a[2] * b[3]) + (a[0] * b[1] - a[1] * b[0]),
             (a[3] * b[3] - a[0] * b[0]) - (a[1] * b[1] + a[2] * b[2])}};
}

template <class Real>
DAMPKIT_INLINE Vec<4, Real> inverse(const Vec<4, Real>& q) {
    return {{-q[0], -q[1], -q[2], q[3]}};
}

inline Vec<3> rotate(const Quaternion& q, const Vec<3>& v) {
    const Vec<3> axis{{q[0], q[1], q[2]}};
    const Vec<3> twice = 2.0 * cross(axis, v);
    return v + q[3] * twice + cross(axis, twice);
}

// For a length within 1e-6 of 1, where the first terms of 1/sqrt(1 + excess) reach full precision.
template <class Real>
DAMPKIT_INLINE Vec<4, Real> renormalize(const Vec<4, Real>& q) {
    const Real excess = square(q) - 1;
    return (1 - excess * (0.5 - 0.375 * excess)) * q;
}

// q or -q, whichever is nearer to the other.
inline Quaternion align(const Quaternion& q, const Quaternion& other) { return dot(q, other) < 0 ? -1.0 * q : q; }

// For up to a quarter turn.
template <class Real>
DAMPKIT_INLINE Vec<4, Real> small_turn(const Vec<3, Real>& turn) {
    const Real half_squared = 0.25 * square(turn);
    const Real scale = 0.5 * sinc_of_square(half_squared);
    return {{scale * turn[0], scale * turn[1], scale * turn[2], cos_of_square(half_squared)}};
}

inline Quaternion from_rotation_vector(const Vec<3>& turn) {
    if (0.25 * square(turn) <= square(pi / 4)) return small_turn(turn);
    const double angle = length(turn);
    if (!is_finite(angle)) return {{0, 0, 0, 1}};
    const SinCos half = sin_cos(0.5 * angle);
    const double scale = half.sin / angle;
    return {{scale * turn[0], scale * turn[1], scale * turn[2], half.cos}};
}

// The shortest arc. At exactly half a turn the first non-zero component is positive, so that q and -q agree.
inline Vec<3> to_rotation_vector(const Quaternion& q) {
    const Vec<3> axis{{q[0], q[1], q[2]}};
    const double z = square(axis);
    double scale = 0;
    if (z < 1.0 / 32) {  // asin(s)/s in z = s^2, to 1e-14
        scale =
            polynomial(z, 1.0, 1.0 / 6, 3.0 / 40, 5.0 / 112, 35.0 / 1152, 63.0 / 2816, 231.0 / 13312, 143.0 / 10240);
    } else {
        const double sine = std::sqrt(z);
        scale = atan2(sine, std::fabs(q[3])) / sine;
    }
    const double side = q[3] != 0 ? q[3] : q[0] != 0 ? q[0] : q[1] != 0 ? q[1] : q[2];
    return (side < 0 ? -2 * scale : 2 * scale) * axis;
}

// The rotation vector that turns x into g, in the world frame.
inline Vec<3> turn_between(const Quaternion& x, const Quaternion& g) {
    return to_rotation_vector(compose(g, inverse(x)));
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
