// What the bytes of a smoother or a playback clock hold, and the first of those of snapshots: a header, and one of the
// library's types.
#pragma once

#include <limits>
#include <new>

#include "stored_snapshots.hpp"

namespace {

using dampkit::Linear;
using dampkit::Rotation;

template <class... Types>
struct TypeList {
    static constexpr int count = sizeof...(Types);

    template <class Type>
    static constexpr int index_of() {
        int index = 0;
        static_cast<void>(((!std::is_same_v<Type, Types> && ++index > 0) && ...));
        return index;
    }

    template <class Type, class Action>
    static dampkit_status act_on(void* bytes, const Action& action) {
        return action(*std::launder(static_cast<Type*>(bytes)));
    }

    template <class Action>
    static dampkit_status visit(int index, void* bytes, const Action& action) {
        static constexpr dampkit_status (*each[])(void*, const Action&) = {act_on<Types, Action>...};
        return index >= 0 && index < count ? each[index](bytes, action) : DAMPKIT_UNINITIALISED;
    }
};

// Users save these bytes, so a type keeps its place in this list. `Flat` is any space but Rotation, and `Additive` is
// one that a Mover has.
template <class Flat, class Additive = Flat>
using Held = TypeList<
    dampkit::Damper<Numbers, Flat>, dampkit::Damper<Numbers, Rotation>, dampkit::SmoothDamp<Numbers, Flat>,
    dampkit::SmoothDamp<Numbers, Rotation>, dampkit::SmoothDamp<Number, Flat>,  // a number's limit has a closed form
    dampkit::Spring<Numbers, Flat>, dampkit::Spring<Numbers, Rotation>, dampkit::Follower<Numbers, Flat>,
    dampkit::Follower<Vector3, Linear>,  // whose axes can turn
    dampkit::Mover<Numbers, Additive>, dampkit::Transition<Numbers, Flat>, dampkit::Transition<Numbers, Rotation>,
    dampkit::Interpolated<Numbers, Flat>, dampkit::Interpolated<Numbers, Rotation>, dampkit::NoiseFilter<Numbers, Flat>,
    dampkit::NoiseFilter<Numbers, Rotation>, StoredSnapshots<Numbers, Flat>, StoredSnapshots<Numbers, Rotation>,
    dampkit::catalog::PlaybackClock<Numbers, Linear>>;

template <class Type>
constexpr bool is_held = Held<Linear>::index_of<Type>() < Held<Linear>::count;

struct Box {
    static constexpr std::uint16_t first_version = 0xDA01;

    std::uint16_t version;
    std::uint16_t used;  // bytes, with this header and without a list of snapshots. The rest are zero.
    std::uint8_t type, space, count, of_floats;
    alignas(double) unsigned char held[sizeof(dampkit_smoother) - sizeof(double)];

    [[nodiscard]] bool is_initialised() const {
        return version == first_version && type < Held<Linear>::count && space <= DAMPKIT_ROTATION && count >= 1 &&
               count <= 4;
    }

    [[nodiscard]] int freedom() const { return space == DAMPKIT_ROTATION ? 3 : count; }

    // The action takes any of the types, and returns a status. What the library reports comes second to that.
    template <class Action>
    dampkit_status visit(const Action& action) {
        dampkit_status status = DAMPKIT_OK;
        const dampkit_status error = status_of([&] { status = visit_in_space(action); });
        return status != DAMPKIT_OK ? status : error;
    }

private:
    template <class Action>
    dampkit_status visit_in_space(const Action& action) {
        switch (space) {
            case DAMPKIT_DEGREES:
                return Held<dampkit::Degrees>::visit(type, held, action);
            case DAMPKIT_RADIANS:
                return of_floats != 0 ? Held<FloatRadians>::visit(type, held, action)
                                      : Held<dampkit::Radians>::visit(type, held, action);
            case DAMPKIT_SCALE:
                return of_floats != 0 ? Held<FloatScale, Linear>::visit(type, held, action)
                                      : Held<dampkit::Scale, Linear>::visit(type, held, action);
            default:
                return Held<Linear>::visit(type, held, action);
        }
    }
};

static_assert(sizeof(Box) == sizeof(dampkit_smoother) && sizeof(Box) == sizeof(dampkit_playback_clock));

// Those who ask a question do not write through this.
Box* box_of(const void* bytes) { return static_cast<Box*>(const_cast<void*>(bytes)); }

dampkit_status check(const Box* box) {
    return box == nullptr ? DAMPKIT_NULL_POINTER : box->is_initialised() ? DAMPKIT_OK : DAMPKIT_UNINITIALISED;
}

}  // namespace
