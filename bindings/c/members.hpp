// Hands a call to the member of that name, if the catalog lists it for the type.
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
    push_at,
    teleport,
    play,
    at,
    empty,
    clear,
    receive,
    advance,
    buffered,
    check_settings,
    shown,  // what a step that changes nothing gives
    start,  // puts a new smoother on its first value
};

struct Call {
    Member member;
    double number;  // dt, seconds, a tolerance or alpha
    Numbers given[4];
    Numbers result;

    // T is the first few of those numbers.
    template <class T>
    [[nodiscard]] const T& in(int index = 0) const {
        return *reinterpret_cast<const T*>(&given[index]);
    }
};

// Builds what the expression gives in the call's result.
#define OUT(...) (new (&c.result) auto(__VA_ARGS__), DAMPKIT_OK)

using Vec4 = dampkit::detail::Vec<4>;

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

template <class T, class Space>
using RateOf = std::conditional_t<std::is_same_v<Space, Rotation>, Vector3, T>;

// One number goes in a type of its own size, where there is one.
template <template <class, class> class Kind, class T, class Space>
constexpr bool may_hold_one_number =
    std::is_same_v<T, std::conditional_t<is_held<Kind<Number, Linear>>, Number, Numbers>> &&
    !std::is_same_v<Space, Rotation>;

#define CASE(name, ...)                                                            \
    case Member::name:                                                             \
        if constexpr (dampkit::catalog::lists(calls, #name)) return (__VA_ARGS__); \
        break;
#define GIVES(name, ...) CASE(name, OUT(s.name(__VA_ARGS__)))
#define TAKES(name, ...) CASE(name, s.name(__VA_ARGS__), DAMPKIT_OK)

template <template <class, class> class Kind, class T, class Space>
dampkit_status call(Kind<T, Space>& s, Call& c) {
    using Rate = RateOf<T, Space>;
    constexpr std::string_view calls = dampkit::catalog::Entry<Kind<T, Space>>::calls;
    switch (c.member) {
        GIVES(follow, c.in<T>(), c.number)
        GIVES(seek, c.in<T>(), c.number)
        GIVES(steer, c.in<Rate>(), c.number)
        GIVES(drive, c.in<Rate>(), c.number)
        GIVES(update, c.number)
        GIVES(finish, )
        GIVES(target, )
        GIVES(velocity, )
        GIVES(resting_place, )
        GIVES(time_to_settle, c.number)
        GIVES(interpolate, c.number)
        GIVES(extrapolate, c.number)
        TAKES(set_target, c.in<T>())
        TAKES(shift, c.in<T>())
        TAKES(set_value, c.in<T>())
        TAKES(set_velocity, c.in<Rate>())
        TAKES(slide, c.in<T>())
        TAKES(push, c.in<T>())
        case Member::check_settings:
            CASE(settled, OUT(s.settled(c.number) ? 1.0 : 0.0))
        case Member::start:
            TAKES(reset, c.in<T>())
        case Member::shown:
            GIVES(value, )
        case Member::time_to_reach:
            if constexpr (dampkit::catalog::lists(calls, "time_to_reach") && may_hold_one_number<Kind, T, Space>)
                return OUT(s.time_to_reach(c.in<T>()));
            break;
        case Member::follow_oriented:
            if constexpr (std::is_same_v<T, Vector3>) return OUT(s.follow(c.in<T>(), c.in<Numbers>(1), c.number));
            break;
        default:
            break;
    }
    return DAMPKIT_WRONG_CALL;
}

// It has no value of its own, so it shares few calls.
template <class Space>
dampkit_status call(dampkit::Transition<Numbers, Space>& s, Call& c) {
    using Rate = RateOf<Numbers, Space>;
    using Sweep = dampkit::Sweep<Numbers>;
    const auto& [first, second, third, fourth] = c.given;
    switch (c.member) {
        case Member::apply:
            return OUT(s.apply(first, c.number));
        case Member::shown:
            return OUT(s.apply({no_number, 1, 1, 1}, 0));
        case Member::offset:
            return OUT(s.offset());
        case Member::start:  // as a cut does, it refuses a source that is not finite
            s.cut(first, first);
            s.reset();
            return OUT(s.apply(first, 0));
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
        case Member::check_settings:
        case Member::settled:
            return OUT(s.settled(c.number) ? 1.0 : 0.0);
        case Member::time_to_settle:
            return OUT(s.time_to_settle(c.number));
        default:
            return DAMPKIT_WRONG_CALL;
    }
}

template <class Space>
dampkit_status call(StoredSnapshots<Numbers, Space>& s, Call& c) {
    const int capacity = static_cast<int>(s.capacity);
    switch (c.member) {
        case Member::push_at:
        case Member::teleport:
            s.playback.push(s.settings, s.list(), capacity, c.number, c.in<Vec4>(), c.member == Member::teleport);
            return DAMPKIT_OK;
        case Member::play:
            return OUT(s.playback.play(s.settings, s.list(), c.number));
        case Member::at:
            return OUT(s.playback.at(s.settings, s.list(), c.number));
        case Member::check_settings:  // on a copy without the list, which no time reaches
        case Member::shown:
            return OUT(s.playback.at(s.settings, nullptr, no_number));
        case Member::empty:
            return OUT(s.playback.count == 0 ? 1.0 : 0.0);
        case Member::shift:
            s.playback.shift(s.list(), c.in<Vec4>());
            return DAMPKIT_OK;
        case Member::clear:
            s.playback = {};
            for (int i = 0; i < capacity; ++i) s.list()[i] = {};
            return DAMPKIT_OK;
        case Member::start:
            s.capacity = c.number;
            return DAMPKIT_OK;
        default:
            return DAMPKIT_WRONG_CALL;
    }
}

dampkit_status call(dampkit::catalog::PlaybackClock<Numbers, Linear>& s, Call& c) {
    switch (c.member) {
        case Member::receive:
            s.receive(c.number);
            return DAMPKIT_OK;
        case Member::check_settings:
        case Member::advance:
            return OUT(s.advance(c.number));
        case Member::shown:
            return OUT(s.time());
        case Member::buffered:
            return OUT(s.buffered());
        case Member::start:
        case Member::clear:
            s.reset();
            return DAMPKIT_OK;
        default:
            return DAMPKIT_WRONG_CALL;
    }
}

dampkit_status call(Box& box, Call& c) {
    return box.visit([&c](auto& smoother) { return call(smoother, c); });
}

}  // namespace
