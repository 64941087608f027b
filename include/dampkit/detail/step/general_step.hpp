// One step of any model in any space, from inputs that have been checked: makes the course, has the model run it,
// stores the result, and lands.
#pragma once

#include "landing.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <class Geometry, class Settings>
using MemoryOf = typename Model<Settings>::template Memory<Geometry::freedom>;

inline bool time_passes(double dt) { return dt > 0 && is_finite(dt); }

// Within this range no product or quotient of times overflows. Nothing can tell a step beyond it from its end.
inline double clamp_dt(double dt) { return clamp(dt, 1e-60, 1e60); }

// The course from x, behind a target that goes from `from` to `to`.
template <class Geometry, class Point>
DAMPKIT_INLINE auto make_course(const Point& x, const Point& from, const Point& to) {
    using Vector = typename Geometry::Tangent;
    // Built in place, since a copy would stall as in store_result.
    const auto travel = [&] { return Geometry::relative && from == to ? Vector{} : Geometry::gap(from, to); };
    if constexpr (Geometry::curved) {
        return CurvedCourse{x, from, to, travel(), 0};
    } else {
        return FlatCourse<Geometry::size>{Geometry::gap(x, from), travel(), {}, false};
    }
}

// Measures from the start or from the target, whichever is nearer. So a distant target costs the motion no digits, and
// rounding cannot carry the value past a close one.
template <class Geometry, int N>
Vec<N> end_of(const FlatCourse<N>& course, Vec<N> x, const Vec<N>& to) {
    for (int i = 0; i < N; ++i) {
        const bool from_start = course.brief || std::fabs(course.moved[i]) <= std::fabs(course.remaining[i]);
        x[i] = Geometry::Component::add(from_start ? x[i] : to[i], from_start ? course.moved[i] : -course.remaining[i]);
    }
    return x;
}

template <class Geometry>
DAMPKIT_INLINE Quaternion end_of(const CurvedCourse& course, const Quaternion& x, const Quaternion& to) {
    return align(course.value == to ? to : renormalize(course.value), x);
}

// A result that overflowed is dropped, so a smoother never holds a number that it cannot recover from.
template <class Geometry, class Point, class Vector>
DAMPKIT_RARE void store_any_result(Point& x, Vector& v, Point new_x, Vector new_v) {
    if (!is_finite(new_x) || !is_finite(new_v)) return;
    x = Geometry::storable(new_x);
    v = flush(new_v);
}

template <class Geometry, class Point, class Vector>
DAMPKIT_INLINE void store_result(Point& x, Vector& v, const Point& new_x, const Vector& new_v) {
    if (!Geometry::is_storable(new_x) || !is_normal_or_zero(new_v))
        return store_any_result<Geometry>(x, v, new_x, new_v);
    // Copied whole, the numbers that were just written one by one would stall a wide load.
    DAMPKIT_UNROLL
    for (int i = 0; i < Geometry::size; ++i) x[i] = new_x[i];
    v = new_v;
}

template <class Geometry, class Settings, class Point, class Vector>
DAMPKIT_RARE void coast(const Settings& settings, Point& x, Vector& v, double dt) {
    const Vector speed = Model<Settings>::coasting_velocity(settings, v);
    Point end = x;
    if (!(speed == Vector{})) {
        end = Geometry::add(x, dt * speed);
        if constexpr (Geometry::curved) end = align(renormalize(end), x);
    }
    store_any_result<Geometry>(x, v, end, speed);
}

// The target goes from `from` to `to`, both unwrapped.
template <class Geometry, class Settings, class Point, class Vector, class Memory>
void general_step(const Settings& settings, Point& x, Vector& v, Memory& memory, const Point& from, const Point& to,
                  double dt) {
    const bool held = from == to;
    if (std::is_empty_v<Memory> && held && x == to && v == Vector{}) return;
    dt = clamp_dt(dt);
    if (!Model<Settings>::pulls(settings)) return coast<Geometry>(settings, x, v, dt);
    auto course = make_course<Geometry>(x, from, to);
    Vector speed = v;
    Model<Settings>::step(settings, course, speed, memory, dt);
    store_result<Geometry>(x, v, end_of<Geometry>(course, x, to), speed);
    if (held) land<Geometry>(settings, x, v, to);
}

// The steering rate goes from `from` to `to`.
template <class Geometry, class Settings, class Point, class Vector>
void steered_step(const Settings& settings, Point& x, Vector& v, const Vector& from, const Vector& to, double dt) {
    dt = clamp_dt(dt);
    if (!Model<Settings>::pulls(settings)) return coast<Geometry>(settings, x, v, dt);
    auto course = make_course<Geometry>(x, x, x);
    Vector speed = v;
    Model<Settings>::steer(settings, course, speed, from, to, dt);
    if constexpr (Geometry::curved) {
        store_result<Geometry>(x, v, end_of<Geometry>(course, x, x), speed);
    } else {
        store_result<Geometry>(x, v, Geometry::add(x, course.moved), speed);
    }
    if (from == Vector{} && to == Vector{}) land<Geometry>(settings, x, v, Point{x});
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
