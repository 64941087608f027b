// Nearly every step is a short one on the number line, with good inputs, in which no bound acts, nothing lands and no
// number is extreme. This is that step, small enough to inline. Its few tests imply all the checks of the general
// step, and it gives the same bits, so a port can leave it out.
#pragma once

#include "general_step.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Whether a point from a value of Scalar is stored as it is. A float is never a subnormal double, and one that is not
// finite shows in the result of the step.
template <class Scalar, class Point>
bool needs_no_flush(const Point& x) {
    return sizeof(Scalar) < sizeof(double) || is_normal_or_zero(x);
}

// Bit for bit, which takes one branch.
template <int N>
DAMPKIT_INLINE bool rests_on(const Vec<N>& g, const Vec<N>& x, const Vec<N>& v) {
    std::uint64_t difference = 0;
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) difference |= (to_bits(x[i]) ^ to_bits(g[i])) | to_bits(v[i]);
    return difference == 0;
}

// The target goes from `from` to `to`, both unwrapped; `held` tells the compiler that they are the same. For any other
// step it changes nothing and is false.
template <class Geometry, class Scalar, bool held, class Settings, class Point, class Vector>
DAMPKIT_INLINE bool try_fast_step(const Settings& settings, Point& x, Vector& v, const Point& from, const Point& to,
                                  double dt) {
    if constexpr (Geometry::relative) {
        return false;
    } else {
        using M = Model<Settings>;
        if (!(within(dt, least_moderate, longest_fast_step) && M::is_short(settings, dt) &&
              within(settings.snap_distance, 0, unlimited) && needs_no_flush<Scalar>(to))) {
            return false;
        }
        const Vector e = from - x;
        const Vector travel = held ? Vector{} : to - from;
        if (!M::stays_linear(settings, e, v, travel, dt)) return false;
        const bool still = held || is_zero(travel);
        if (still && rests_on(to, x, v)) {
            x = to;  // the same bits, and the caller then finds the result in a register
            return is_normal_or_zero<Scalar>(x);
        }

        const Response<double> response = M::short_response(settings, dt);
        const Point end = x + (held ? response.move(e, v) : response.move(e, v, travel));
        Vector speed = held ? response.speed(e, v) : response.speed(e, v, travel);
        // The general step adds a travel of 0, which turns -0 into 0. A number that is this slow lands instead.
        if (held && Geometry::size > 1) speed = speed + travel;
        // Made from floats, a speed cannot overflow, and a number's is not subnormal if it is too fast to land.
        constexpr bool speed_is_normal = held && Geometry::size == 1 && sizeof(Scalar) < sizeof(double);
        if (!is_normal_or_zero<Scalar>(end) || !(speed_is_normal || is_normal_or_zero(speed))) return false;

        if (still && !too_fast_to_land(speed, M::motion(settings).rate, settings.snap_distance, to)) return false;
        x = end;
        v = speed;
        return true;
    }
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
