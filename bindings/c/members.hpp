// Hands a call to the member of that name, for each of the library's types that has one.
#pragma once

#include "box.hpp"

namespace {

enum class Member {
    follow,
    seek,
    set_target,
    update,
    finish,
    follow_oriented,
    steer,
    drive,
    apply,
    value,
    velocity,
    target,
    resting_place,
    offset,
    settled,
    time_to_settle,
    time_to_reach,
    reset,
    shift,
    set_value,
    set_velocity,
    slide,
    cut,
    cut_with_velocities,
    cut_with_sweeps,
    drop_offset,
    push,
    interpolate,
    extrapolate,
    shown,  // what a step that changes nothing gives
    start,  // puts a new smoother on its first value
};

struct Call {
    Member member;
    double number;  // dt, seconds, a tolerance or alpha
    Numbers given[4];
    Numbers result;

    template <class T>
    [[nodiscard]] T in(int index = 0) const {
        T numbers;
        std::memcpy(&numbers, &given[index], sizeof numbers);
        return numbers;
    }

    template <class T>
    dampkit_status out(const T& numbers) {
        std::memcpy(&result, &numbers, sizeof numbers);
        return DAMPKIT_OK;
    }
};

template <class T, class Space>
using RateOf = std::conditional_t<std::is_same_v<Space, Rotation>, Vector3, T>;

template <class Smoother>
dampkit_status call_settling(const Smoother& s, Call& c) {
    if (c.member == Member::settled) return c.out(s.settled(c.number) ? 1.0 : 0.0);
    return c.member == Member::time_to_settle ? c.out(s.time_to_settle(c.number)) : DAMPKIT_WRONG_CALL;
}

// What a Mover shares with those that have a target.
template <class T, class Space, class Smoother>
dampkit_status call_common(Smoother& s, Call& c) {
    switch (c.member) {
        case Member::update:
            return c.out(s.update(c.number));
        case Member::shown:
        case Member::value:
            return c.out(s.value());
        case Member::velocity:
            return c.out(s.velocity());
        case Member::time_to_reach:
            if constexpr (std::is_same_v<Space, AnyFlat>) return c.out(s.time_to_reach(c.in<T>()));
            return DAMPKIT_WRONG_CALL;
        case Member::start:
        case Member::reset:
            s.reset(c.in<T>());
            return DAMPKIT_OK;
        case Member::shift:
            s.shift(c.in<T>());
            return DAMPKIT_OK;
        case Member::set_value:
            s.set_value(c.in<T>());
            return DAMPKIT_OK;
        default:
            return call_settling(s, c);
    }
}

template <class T, class Space, class Settings>
dampkit_status call(dampkit::BasicSmoother<T, Space, Settings>& s, Call& c) {
    switch (c.member) {
        case Member::follow:
            return c.out(s.follow(c.in<T>(), c.number));
        case Member::seek:
            return c.out(s.seek(c.in<T>(), c.number));
        case Member::set_target:
            s.set_target(c.in<T>());
            return DAMPKIT_OK;
        case Member::finish:
            return c.out(s.finish());
        case Member::target:
            return c.out(s.target());
        default:
            return call_common<T, Space>(s, c);
    }
}

template <class T, class Space, class Settings>
dampkit_status call(dampkit::InertialSmoother<T, Space, Settings>& s, Call& c) {
    if (c.member != Member::set_velocity) return call(static_cast<dampkit::BasicSmoother<T, Space, Settings>&>(s), c);
    s.set_velocity(c.in<RateOf<T, Space>>());
    return DAMPKIT_OK;
}

template <class T, class Space>
dampkit_status call(dampkit::SmoothDamp<T, Space>& s, Call& c) {
    if (c.member == Member::steer) return c.out(s.steer(c.in<RateOf<T, Space>>(), c.number));
    if (c.member == Member::drive) return c.out(s.drive(c.in<RateOf<T, Space>>(), c.number));
    return call(static_cast<dampkit::InertialSmoother<T, Space, dampkit::SmoothDampSettings>&>(s), c);
}

// Its `follow` hides that of its base.
dampkit_status call(dampkit::Follower<Vector3, dampkit::Linear>& s, Call& c) {
    if (c.member == Member::follow) return c.out(s.follow(c.in<Vector3>(), c.number));
    if (c.member == Member::follow_oriented) return c.out(s.follow(c.in<Vector3>(), c.in<Numbers>(1), c.number));
    return call(static_cast<dampkit::detail::FollowerBase<Vector3, dampkit::Linear>&>(s), c);
}

dampkit_status call(dampkit::Mover<Numbers, AnyFlat>& s, Call& c) {
    switch (c.member) {
        case Member::steer:
            return c.out(s.steer(c.given[0], c.number));
        case Member::drive:
            return c.out(s.drive(c.given[0], c.number));
        case Member::resting_place:
            return c.out(s.resting_place());
        case Member::set_velocity:
            s.set_velocity(c.given[0]);
            return DAMPKIT_OK;
        case Member::slide:
            s.slide(c.given[0]);
            return DAMPKIT_OK;
        default:
            return call_common<Numbers, AnyFlat>(s, c);
    }
}

template <class Space>
dampkit_status call(dampkit::Transition<Numbers, Space>& s, Call& c) {
    using Rate = RateOf<Numbers, Space>;
    using Sweep = dampkit::Sweep<Numbers>;
    const auto& [first, second, third, fourth] = c.given;
    switch (c.member) {
        case Member::apply:
            return c.out(s.apply(first, c.number));
        case Member::shown:
            return c.out(s.apply({std::numeric_limits<double>::quiet_NaN(), 1, 1, 1}, 0));
        case Member::offset:
            return c.out(s.offset());
        case Member::start:  // as a cut does, it refuses a source that is not finite
            s.cut(first, first);
            s.reset();
            return c.out(s.apply(first, 0));
        case Member::cut:
            s.cut(first, second);
            return DAMPKIT_OK;
        case Member::cut_with_velocities:
            s.cut(first, c.in<Rate>(1), third, c.in<Rate>(3));
            return DAMPKIT_OK;
        case Member::cut_with_sweeps:
            s.cut(Sweep{first, second}, Sweep{third, fourth}, c.number);
            return DAMPKIT_OK;
        case Member::drop_offset:
            s.reset();
            return DAMPKIT_OK;
        default:
            return call_settling(s, c);
    }
}

template <class Space>
dampkit_status call(dampkit::Interpolated<Numbers, Space>& s, Call& c) {
    switch (c.member) {
        case Member::interpolate:
            return c.out(s.interpolate(c.number));
        case Member::extrapolate:
            return c.out(s.extrapolate(c.number));
        case Member::push:
            s.push(c.given[0]);
            return DAMPKIT_OK;
        case Member::start:
        case Member::reset:
            s.reset(c.given[0]);
            return DAMPKIT_OK;
        case Member::shift:
            s.shift(c.given[0]);
            return DAMPKIT_OK;
        default:
            return DAMPKIT_WRONG_CALL;
    }
}

dampkit_status call(Box& box, Call& c) {
    return box.visit([&c](auto& smoother) { return call(smoother, c); });
}

}  // namespace
