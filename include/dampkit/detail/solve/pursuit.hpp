// smooth_time = 0: the value heads straight for the target at up to its top speed, and then stays on it.
#pragma once

#include "../space/any_course.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

template <class Course, class Vector>
void stay_on_target(Course& course, Vector& v, double dt, double left = 1) {
    course.arrive(left);
    v = (1 / dt) * course.travel;
}

// On a line the value runs until it meets the target, and then keeps up as well as it can.
inline void pursue(FlatCourse<1>& course, Vec<1>& v, double max_speed, double dt) {
    const double range = max_speed * dt;
    const double e = course.gap()[0];
    const double side = e < 0 ? -1 : 1;
    const double closing = range - side * course.travel[0];
    if (side * e > greater(closing, 0.0)) {
        course.move({{side * range}}, 1);
        v[0] = side * max_speed;
    } else if (std::fabs(course.travel[0]) <= range) {
        stay_on_target(course, v, dt);
    } else {
        const double met = e != 0 ? side * e / closing : 0;
        const double onward = course.travel[0] < 0 ? -1 : 1;
        course.move({{range * (side * met + onward * (1 - met))}}, 1);
        v[0] = onward * max_speed;
    }
}

// In more dimensions the path is a pursuit curve: the midpoint rule, in substeps over which the gap changes little.
template <int N>
void pursue(AnyCourse<N>& course, Vec<N>& v, double max_speed, double dt) {
    const double range = max_speed * dt;
    const double travel = length(course.travel);
    double left = 1;
    while (true) {
        const Vec<N> e = course.gap();
        const double distance = length(e);
        if (!(left > 0)) {
            v = distance > 1e-9 * range ? (max_speed / distance) * e : shorten((1 / dt) * course.travel, max_speed);
            return;
        }
        // The target cannot get away if it is the slower one, and the gap closes at range - travel or more.
        if (distance <= left * (range - travel)) return stay_on_target(course, v, dt, left);
        double share = left;
        if (travel > 0) share = lesser(left, greater(distance / (32 * (range + travel)), 1 / most_substeps));
        const double pace = share * range;
        Vec<N> aim = course.gap_ahead(share);
        if (distance > 2 * (pace + share * travel)) {
            aim = e + (0.5 * share) * course.gap_rate(e, course.travel, (range / distance) * e);
            if (course.curved() && square(aim) > square(pi)) aim = e;
        }
        course.move(shorten(aim, pace), share);
        left -= share;
    }
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
