// Vectors and rotations while SmoothDamp's limit or guard acts. There is no closed form, so these integrate.
// The units are those of bounds.hpp.
#pragma once

#include "../space/any_course.hpp"
#include "bounds.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Whether v is outside the guard's ball, or inside by less than this share of |v|*|e|.
template <class Vector>
DAMPKIT_INLINE bool near_guard(const Vector& v, const Vector& e, double share) {
    return square(greater(dot(v, e - v), 0.0)) <= square(share) * square(v) * square(e);
}

template <class Vector>
struct Slope {
    Vector e, v;
    bool pressed;  // against the guard
};

// On the guard's surface, a force along its normal e - 2v keeps v*(e - v) from falling. That leaves the motion smooth,
// where projecting after each stage would hold any method to first order.
template <class Course, class Vector>
DAMPKIT_INLINE Slope<Vector> slope(const Course& course, const Vector& e, const Vector& v, const Vector& u,
                                   const Bounds& bounds, bool on_guard) {
    Slope<Vector> k{course.gap_rate(e, u, v), shorten(e, bounds.reach) - 2.0 * v, false};
    if (on_guard) {
        const Vector normal = e - 2.0 * v;
        const double fall = -(dot(k.v, normal) + dot(v, k.e));
        const double size = square(normal);
        k.pressed = fall > 0 && size > 1e-300;
        if (k.pressed) k.v = k.v + fall * ((1 / size) * normal);
    }
    return k;
}

template <class Vector>
struct Substep {
    Vector step, e, v;
    bool pressed;  // against the guard, at the end
    bool mixed;    // pressed for only a part
};

// The classic Runge-Kutta method. The stages are a loop, so that `slope` is inlined once.
template <class Course, class Vector>
DAMPKIT_INLINE Substep<Vector> substep(const Course& course, const Vector& e, const Vector& v, const Vector& u,
                                       const Slope<Vector>& k1, const Bounds& bounds, bool on_guard, double h) {
    Slope<Vector> k = k1;
    Slope<Vector> middle{};  // the sum of the second and third stages
    for (int stage = 2;; ++stage) {
        const double ahead = stage < 4 ? 0.5 * h : h;
        k = slope(course, e + ahead * k.e, v + ahead * k.v, u, bounds, on_guard);
        if (stage == 4) break;
        middle = {middle.e + k.e, middle.v + k.v, stage == 2 ? k.pressed : middle.pressed};
    }
    const double sixth = h * (1.0 / 6);
    return {h * (v + sixth * (k1.v + middle.v)), e + sixth * ((k1.e + k.e) + 2.0 * middle.e),
            v + sixth * ((k1.v + k.v) + 2.0 * middle.v), k.pressed,
            k1.pressed != k.pressed || middle.pressed != k.pressed};
}

// The share of a substep to try instead if it ran across a corner of the motion, or 1 if it did not.
template <class Course, class Vector>
double share_before_corner(const Course& course, const Vector& e, const Vector& v, const Substep<Vector>& end,
                           const Bounds& bounds, bool on_guard, double h) {
    const double before = square(e);
    const double after = square(end.e);
    if (course.curved() && !course.steered() && after > past_half_turn) return 0.5;
    if (end.mixed && square(end.e - e) > square(0.15) * before) return 0.5;
    if (bounds.guard && !on_guard) {
        // Aims a little past the guard's surface, so that the next substep starts on it.
        const double slack = 1e-3 * after;
        const double depth = dot(v, e - v);
        const double end_depth = dot(end.v, end.e - end.v);
        if (end_depth < -slack) return clamp((depth + 0.5 * slack) / (depth - end_depth), 0.05, 0.9);
    }
    const double edge = square(bounds.reach);
    return (before > edge) != (after > edge) && h * h * square(end.e - e) > 1e-6 * edge ? 0.5 : 1;
}

// Covers the first `time` of a very long step by backward Euler, which is stable at any length. Its equation has a
// closed form, since the new gap lies along a known vector.
template <class Course, class Vector>
void backward_euler(Course& course, Vector& v, const Bounds& bounds, double whole, double time) {
    const double h = time / most_substeps;
    const double keep = 1 / (1 + 2 * h);
    const double closing = course.steered() ? 0 : h * keep;
    const double ahead = course.steered() ? 0.5 : 1;  // a given gap is best read in the middle of the substep
    for (int left = static_cast<int>(most_substeps); left > 0; --left) {
        const Vector along = course.gap_ahead(ahead * h / whole) - closing * v;
        const Vector pull = shorten((1 / (1 + h * closing)) * along, bounds.reach);
        v = constrain(keep * (v + h * pull), along - (h * closing) * pull, bounds);
        course.move(h * v, h / whole, left == 1);
    }
}

// One step of length `whole`, from a v that is within the bounds, in substeps that follow the motion's own pace.
template <int N, class Vector>
void run_bounded(AnyCourse<N>& given, Vector& velocity, const Bounds& bounds, double whole) {
    constexpr double memory = 16;  // after this long, the state depends on the past by exp(-16)
    constexpr double longest = 0.2;
    constexpr double widest_change = 0.25;  // of the gap, as a share of it
    constexpr double widest_turn = 0.2;     // radians
    const bool very_long = whole > 256;
    if (very_long) backward_euler(given, velocity, bounds, whole, whole - memory);
    double time = very_long ? memory : whole;
    AnyCourse<N> course = given;  // copies, which can stay in registers
    Vector v = velocity;
    const double shortest = time * (2 / most_substeps);
    const double per_whole = 1 / whole;
    const Vector u = per_whole * course.travel;
    Vector e = course.gap();
    double h = lesser(longest, time);
    while (true) {
        const bool on_guard = bounds.guard && near_guard(v, e, 1e-4);
        const Slope<Vector> start = slope(course, e, v, u, bounds, on_guard);
        const double scale = bounds.guard ? square(e) : greater(square(e), square(bounds.reach));
        const double spin = !course.curved() ? 0 : course.steered() ? square(v) : greater(square(u), square(v));
        const bool can_flip = course.curved() && !course.steered();
        while (h > shortest &&
               (h * h * square(start.e) > square(widest_change) * scale || h * h * spin > square(widest_turn) ||
                (can_flip && square(e + h * start.e) > past_half_turn))) {
            h *= 0.5;
        }
        Substep<Vector> end{};
        while (true) {
            end = substep(course, e, v, u, start, bounds, on_guard, h);
            const double share = h > shortest ? share_before_corner(course, e, v, end, bounds, on_guard, h) : 1;
            if (share == 1) break;
            h = greater(share * h, 0.5 * shortest);
        }
        // At the shortest substep the gap may change by more than itself. The bounds then say more than the method.
        const double top = square(0.5 * bounds.reach);
        const double fastest = bounds.guard ? lesser(greater(square(e), square(end.e)), top) : top;
        Vector step = course.displacement(end.step, h * end.v);
        if (square(step) > h * h * fastest) step = shorten(step, h * std::sqrt(fastest));
        course.move(step, h * per_whole);
        const bool reversed = dot(e, end.e) < 0;
        e = course.gap();
        // A velocity that presses on the guard is kept on its surface from either side.
        const bool pressed = end.pressed && near_guard(end.v, e, 0.01) && square(2.0 * end.v - e) > 1e-300;
        v = pressed ? onto_guard(end.v, e) : end.v;
        if (square(v) > top) v = shorten(v, 0.5 * bounds.reach);
        // A gap that went through zero took the ball with it, and left no velocity.
        if (bounds.guard && (reversed || !pressed)) v = into_guard(reversed ? Vector{} : v, e);
        time -= h;
        if (!(time > 0)) break;
        h = lesser(lesser(8 * h, longest), time);
    }
    velocity = v;
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
