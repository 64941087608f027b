// One step of any model in any space, from inputs that have been checked: makes the course, has the model run it,
// stores the result, and lands.
#pragma once

#include "landing.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

inline bool time_passes(double dt) { return dt > 0 && is_finite(dt); }

// Within this range no product or quotient of times overflows. Nothing can tell a step beyond it from its end.
inline double clamp_dt(double dt) { return clamp(dt, 1e-60, 1e60); }

// The course from x, behind a target that goes from `from` to `to`. `held` says that they are the same.
template <class Geometry, class Point>
DAMPKIT_INLINE auto make_course(const Point& x, const Point& from, const Point& to, bool held) {
    using Vector = typename Geometry::Tangent;
    if constexpr (Geometry::curved) {
        return CurvedCourse{x, from, to, Geometry::gap(x, from), held ? Vector{} : Geometry::gap(from, to), 0};
    } else {
        return FlatCourse<Geometry::size>{
            Geometry::gap(x, from), Geometry::relative && held ? Vector{} : Geometry::gap(from, to), {}, false};
    }
}

// The course from x without a target.
template <class Geometry, class Point>
auto make_course(const Point& x) {
    if constexpr (Geometry::curved) {
        return CurvedCourse{x, x, x, {}, {}, 0};
    } else {
        return FlatCourse<Geometry::size>{};
    }
}

// Measures from the start or from the target, whichever is nearer. So a distant target costs the motion no digits, and
// rounding cannot carry the value past a close one.
template <class Geometry, int N>
Vec<N> end_of(const FlatCourse<N>& course, Vec<N> x, const Vec<N>& to) {
    DAMPKIT_UNROLL
    for (int i = 0; i < N; ++i) {
        const bool from_start = course.brief || std::fabs(course.moved[i]) <= std::fabs(course.remaining[i]);
        x[i] = Geometry::Component::add(from_start ? x[i] : to[i], from_start ? course.moved[i] : -course.remaining[i]);
    }
    return x;
}

template <class Geometry>
Quaternion end_of(const CurvedCourse& course, const Quaternion& x, const Quaternion& /*to*/) {
    return align(course.value == course.to ? course.to : renormalize(course.value), x);
}

// A result that overflowed is dropped, so a smoother never holds a number that it cannot recover from.
template <class Point, class Vector>
DAMPKIT_INLINE void store_result(Point& x, Vector& v, Point new_x, Vector new_v) {
    if (!flush_if_finite(new_x) || !flush_if_finite(new_v)) return;
    x = new_x;
    v = new_v;
}

template <class Settings, class Course, class Vector>
void coast(const Settings& settings, Course& course, Vector& v, double dt) {
    v = Model<Settings>::coasting_velocity(settings, v);
    course.coast(dt * v);
}

// The part of a step that knows no space. Plain numbers, angles and scales share it.
template <class Settings, class Course, class Vector>
DAMPKIT_NO_INLINE void run_course(const Settings& settings, Course& course, Vector& v, double dt) {
    if (!Model<Settings>::pulls(settings)) return coast(settings, course, v, dt);
    Model<Settings>::step(settings, course, v, dt);
}

// The target goes from `from` to `to`, both unwrapped.
template <class Geometry, class Settings, class Point, class Vector>
void general_step(const Settings& settings, Point& x, Vector& v, const Point& from, const Point& to, double dt) {
    const bool held = from == to;
    if (held && x == to && v == Vector{}) return;
    auto course = make_course<Geometry>(x, from, to, held);
    Vector speed = v;
    run_course(settings, course, speed, clamp_dt(dt));
    store_result(x, v, end_of<Geometry>(course, x, to), speed);
    if (held) land<Geometry>(settings, x, v, to);
}

// The steering rate goes from `from` to `to`.
template <class Geometry, class Settings, class Point, class Vector>
void steered_step(const Settings& settings, Point& x, Vector& v, const Vector& from, const Vector& to, double dt) {
    dt = clamp_dt(dt);
    auto course = make_course<Geometry>(x);
    Vector speed = v;
    if (Model<Settings>::pulls(settings)) {
        Model<Settings>::steer(settings, course, speed, from, to, dt);
    } else {
        coast(settings, course, speed, dt);
    }
    if constexpr (Geometry::curved) {
        store_result(x, v, end_of<Geometry>(course, x, x), speed);
    } else {
        store_result(x, v, Geometry::add(x, course.moved), speed);
    }
    if (from == Vector{} && to == Vector{}) land<Geometry>(settings, x, v, Point{x});
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
