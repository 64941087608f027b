// One step for a caller that keeps the value and the velocity. Nothing else is remembered, so every call takes the
// short way from x, and without a usable target the value stands in for it.
#pragma once

#include "fast_step.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <class Geometry, class Point>
void unwrap_sweep(const Point& x, Point& from, Point& to, bool held) {
    from = Geometry::unwrap(from, x);
    to = held ? from : Geometry::unwrap(to, from);
}

// Whether the rotation that the caller keeps is the target. Normalising and rounding it to Scalar again would leave a
// gap that is too small to close. x and `to` are the two once they are normalised.
template <class Scalar>
bool is_kept_on(const Quaternion& kept, const Quaternion& x, const Quaternion& to) {
    bool rounded = true;
    for (int i = 0; i < 4; ++i) rounded = rounded && kept[i] == narrow<Scalar>(to[i]);
    return rounded || (x == to && std::fabs(square(kept) - 1) <= 1e-6);
}

// False if nothing changes.
template <class Geometry, class Scalar, class Settings, class Point, class Vector>
bool general_stateless_step(const Settings& settings, Point& x, Vector& v, Point from, Point to, bool held, double dt) {
    [[maybe_unused]] const Point kept = x;
    const Input first = Geometry::check_input(from);
    const Input last = Geometry::check_input(to);
    if (!Model<Settings>::valid(settings) || first == Input::wrong || last == Input::wrong ||
        !check_value<Geometry>(x) ||
        !DAMPKIT_REQUIRE(is_finite(v), BAD_VELOCITY, "dampkit: a velocity must be finite") || !time_passes(dt)) {
        return false;
    }
    if (first != Input::good) from = last == Input::good ? to : x;
    if (last != Input::good) to = from;
    unwrap_sweep<Geometry>(x, from, to, held);
    if constexpr (Geometry::curved) {
        if (is_zero(v) && from == to && is_kept_on<Scalar>(kept, x, to)) return false;
    }
    general_step<Geometry>(settings, x, v, from, to, dt);
    return true;
}

template <class Geometry, class Scalar, bool held, class Settings, class Point, class Vector>
DAMPKIT_INLINE bool try_fast_stateless_step(const Settings& settings, Point& x, Vector& v, Point from, Point to,
                                            double dt) {
    if constexpr (Geometry::wraps) {
        if (!is_normal_or_zero(x) || !is_normal_or_zero(from) || !is_normal_or_zero(to)) return false;
        unwrap_sweep<Geometry>(x, from, to, held);
    }
    return needs_no_flush<Scalar>(x) && (held || needs_no_flush<Scalar>(from)) &&
           try_fast_step<Geometry, Scalar, held>(settings, x, v, from, to, dt);
}

// False if nothing changes.
template <class Geometry, class Scalar, bool held, class Settings, class Point, class Vector>
DAMPKIT_INLINE bool stateless_step(const Settings& settings, Point& x, Vector& v, const Point& from, const Point& to,
                                   double dt) {
    if (try_fast_stateless_step<Geometry, Scalar, held>(settings, x, v, from, to, dt)) return true;
    // Copies, so that the fast step can keep its numbers in registers.
    Point new_x = x;
    Vector new_v = v;
    const bool stepped = general_stateless_step<Geometry, Scalar>(Settings{settings}, new_x, new_v, from, to, held, dt);
    x = new_x;
    v = new_v;
    return stepped;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
