// Takes a call's arrays in and out, as floats or doubles.
#pragma once

#include <initializer_list>

#include "members.hpp"

namespace {

// How many numbers an argument has, and what stands in for those that it lacks.
struct Shape {
    int count;
    double padding;
};

Shape shape_of(const Box& box, Member member, int argument) {
    const bool second = argument % 2 == 1;
    if (member == Member::follow_oriented && second) return {4, 0};
    const bool is_rate = member == Member::steer || member == Member::drive || member == Member::velocity ||
                         member == Member::set_velocity || member == Member::slide ||
                         (member == Member::cut_with_velocities && second);
    return is_rate ? Shape{box.freedom(), 0} : Shape{box.count, box.space == DAMPKIT_SCALE ? 1.0 : 0.0};
}

template <class Real>
using Arguments = std::initializer_list<const Real*>;

template <class Real>
dampkit_status run(Box* box, Call& c, Arguments<Real> arguments) {
    if (const dampkit_status status = check(box)) return status;
    int index = 0;
    for (const Real* argument : arguments) {
        if (argument == nullptr) return DAMPKIT_NULL_POINTER;
        const Shape shape = shape_of(*box, c.member, index);
        double* const given = c.given[index++].data();
        for (int i = 0; i < 4; ++i) given[i] = i < shape.count ? argument[i] : shape.padding;
    }
    return call(*box, c);
}

template <class Real>
void write(const Numbers& numbers, int count, Real* result) {
    for (int i = 0; i < count; ++i) result[i] = dampkit::detail::narrow<Real>(numbers.data()[i]);
}

Call call_of(Member member, double number = 0) {
    Call c;  // the arrays are filled as they are needed
    c.member = member;
    c.number = number;
    return c;
}

template <class Real>
dampkit_status alter(void* smoother, Member member, Arguments<Real> arguments, double dt = 0) {
    Call c = call_of(member, dt);
    return run(box_of(smoother), c, arguments);
}

template <class Real>
dampkit_status step(void* smoother, Member member, Arguments<Real> arguments, double dt, Real* value) {
    if (value == nullptr) return DAMPKIT_NULL_POINTER;
    Box* const box = box_of(smoother);
    Call c = call_of(member, dt);
    const dampkit_status status = run(box, c, arguments);
    c.member = Member::shown;
    if (status == DAMPKIT_OK || run<Real>(box, c, {}) == DAMPKIT_OK) write(c.result, box->count, value);
    return status;
}

// The step on a copy.
template <class Real>
dampkit_status predict(const dampkit_smoother* smoother, Member member, Arguments<Real> arguments, double seconds,
                       Real* value) {
    if (smoother == nullptr) return DAMPKIT_NULL_POINTER;
    dampkit_smoother copy;
    std::memcpy(&copy, smoother, sizeof copy);
    return step(&copy, member, arguments, seconds, value);
}

template <class Real>
dampkit_status ask(const void* smoother, Member member, double number, Real* result) {
    if (result == nullptr) return DAMPKIT_NULL_POINTER;
    Box* const box = box_of(smoother);
    Call c = call_of(member, number);
    if (const dampkit_status status = run<Real>(box, c, {})) return status;
    const bool one_number = member == Member::settled || member == Member::time_to_settle || member == Member::empty;
    write(c.result, one_number ? 1 : shape_of(*box, member, 0).count, result);
    return DAMPKIT_OK;
}

dampkit_status ask_whether(const void* smoother, Member member, double number, std::int32_t* whether) {
    double answer = 0;
    const dampkit_status status = ask(smoother, member, number, whether != nullptr ? &answer : nullptr);
    if (status == DAMPKIT_OK) *whether = static_cast<std::int32_t>(answer);
    return status;
}

template <class Real>
dampkit_status time_to_reach(const dampkit_smoother* smoother, Real level, double* seconds) {
    if (seconds == nullptr) return DAMPKIT_NULL_POINTER;
    Box* const box = box_of(smoother);
    if (const dampkit_status status = check(box)) return status;
    if (box->count != 1) return DAMPKIT_WRONG_CALL;
    Call c = call_of(Member::time_to_reach);
    if (const dampkit_status status = run<Real>(box, c, {&level})) return status;
    *seconds = c.result[0];
    return DAMPKIT_OK;
}

template <class Scalar>
double wrap(int space, double angle) {
    using dampkit::detail::Circle;
    return space == DAMPKIT_DEGREES ? Circle<dampkit::Degrees, Scalar>::wrap(angle)
                                    : Circle<dampkit::Radians, Scalar>::wrap(angle);
}

// An angle that rounds to minus half a turn as a float becomes half a turn, if the result is to be one.
template <class Real>
dampkit_status wrapped(const dampkit_smoother* smoother, Real* result) {
    Numbers angles{};
    if (result == nullptr) return DAMPKIT_NULL_POINTER;
    if (const dampkit_status status = ask(smoother, Member::value, 0, angles.data())) return status;
    const Box& box = *box_of(smoother);
    if (box.space != DAMPKIT_DEGREES && box.space != DAMPKIT_RADIANS) return DAMPKIT_WRONG_CALL;
    const bool as_float = box.of_floats != 0 || sizeof(Real) < sizeof(double);
    for (double& angle : angles) angle = as_float ? wrap<float>(box.space, angle) : wrap<double>(box.space, angle);
    write(angles, box.count, result);
    return DAMPKIT_OK;
}

}  // namespace
