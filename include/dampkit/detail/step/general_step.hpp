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
    // Built in place, since a copy would stall as in store_result.
    const auto travel = [&] { return Geometry::relative && held ? Vector{} : Geometry::gap(from, to); };
    if constexpr (Geometry::curved) {
        return CurvedCourse{x, from, to, Geometry::gap(x, from), travel(), 0};
    } else {
        return FlatCourse<Geometry::size>{Geometry::gap(x, from), travel(), {}, false};
    }
}

// The course from x without a target.
template <class Geometry, class Point>
DAMPKIT_INLINE auto make_course(const Point& x) {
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
    for (int i = 0; i < N; ++i) {
        const bool from_start = course.brief || std::fabs(course.moved[i]) <= std::fabs(course.remaining[i]);
        x[i] = Geometry::Component::add(from_start ? x[i] : to[i], from_start ? course.moved[i] : -course.remaining[i]);
    }
    return x;
}

template <class Geometry>
DAMPKIT_INLINE Quaternion end_of(const CurvedCourse& course, const Quaternion& x, const Quaternion& /*to*/) {
    return align(course.value == course.to ? course.to : renormalize(course.value), x);
}

DAMPKIT_RARE void store_any_result(double* x, double* v, double* new_x, double* new_v, int size, int freedom) {
    if (!flush_if_finite(new_x, size) || !flush_if_finite(new_v, freedom)) return;
    for (int i = 0; i < size; ++i) x[i] = new_x[i];
    for (int i = 0; i < freedom; ++i) v[i] = new_v[i];
}

// A result that overflowed is dropped, so a smoother never holds a number that it cannot recover from.
template <int Size, int Freedom>
DAMPKIT_INLINE void store_result(Vec<Size>& x, Vec<Freedom>& v, const Vec<Size>& new_x, const Vec<Freedom>& new_v) {
    if (!is_storable(new_x) || !is_storable(new_v)) {
        // Copies, so that the usual result can stay in registers.
        Vec<Size> any_x = new_x;
        Vec<Freedom> any_v = new_v;
        return store_any_result(x.c, v.c, any_x.c, any_v.c, Size, Freedom);
    }
    // Copied whole, the numbers that were just written one by one would stall a wide load.
    DAMPKIT_UNROLL
    for (int i = 0; i < Size; ++i) x[i] = new_x[i];
    v = new_v;
}

// One copy for the steps of numbers in every space.
DAMPKIT_NO_INLINE void store_result(Vec<1>& x, Vec<1>& v, Vec<1> new_x, Vec<1> new_v) {
    store_result<1, 1>(x, v, new_x, new_v);
}

template <class Settings, class Course, class Vector>
DAMPKIT_INLINE void coast(const Settings& settings, Course& course, Vector& v, double dt) {
    v = Model<Settings>::coasting_velocity(settings, v);
    course.coast(dt * v);
}

// The part of a step that knows no space. Plain numbers, angles and scales share it.
template <class Settings, class Course, class Vector>
DAMPKIT_NO_INLINE void run_course(const Settings& settings, Course& course, Vector& v, double dt) {
    dt = clamp_dt(dt);
    if (!DAMPKIT_USUALLY(Model<Settings>::pulls(settings))) return coast(settings, course, v, dt);
    Model<Settings>::step(settings, course, v, dt);
}

// The target goes from `from` to `to`, both unwrapped.
template <class Geometry, class Settings, class Point, class Vector>
void general_step(const Settings& settings, Point& x, Vector& v, const Point& from, const Point& to, double dt) {
    const bool held = from == to;
    if (held && x == to && v == Vector{}) return;
    auto course = make_course<Geometry>(x, from, to, held);
    Vector speed = v;
    run_course(settings, course, speed, dt);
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
