// What the bytes of a dampkit_smoother hold: a header, and one of the library's types.
#pragma once

#include <limits>
#include <new>

#include "any_flat.hpp"

namespace {

using Vector3 = std::array<double, 3>;

using dampkit::Rotation;

// Users save these bytes, so a type keeps its place in this list.
template <template <class...> class List>
using HeldTypes = List<
    dampkit::Damper<Numbers, AnyFlat>, dampkit::Damper<Numbers, Rotation>, dampkit::SmoothDamp<Numbers, AnyFlat>,
    dampkit::SmoothDamp<Numbers, Rotation>, dampkit::SmoothDamp<Number, AnyFlat>,  // a number's limit has a closed form
    dampkit::Spring<Numbers, AnyFlat>, dampkit::Spring<Numbers, Rotation>, dampkit::Follower<Numbers, AnyFlat>,
    dampkit::Follower<Vector3, dampkit::Linear>,  // whose axes can turn
    dampkit::Mover<Numbers, AnyFlat>, dampkit::Transition<Numbers, AnyFlat>, dampkit::Transition<Numbers, Rotation>,
    dampkit::Interpolated<Numbers, AnyFlat>, dampkit::Interpolated<Numbers, Rotation>>;

template <class... Types>
struct TypeList {
    static constexpr int count = sizeof...(Types);

    template <class Type>
    static constexpr int index_of() {
        int index = 0;
        static_cast<void>(((!std::is_same_v<Type, Types> && ++index > 0) && ...));
        return index;
    }

    template <class Action>
    static dampkit_status visit(int index, void* bytes, const Action& action) {
        constexpr dampkit_status (*each[])(void*, const Action&) = {
            [](void* held, const Action& act) { return act(*std::launder(static_cast<Types*>(held))); }...};
        return each[index](bytes, action);
    }
};

using Held = HeldTypes<TypeList>;

struct Box {
    static constexpr std::uint16_t first_version = 0xDA01;

    std::uint16_t version;
    std::uint16_t used;  // bytes, with this header; the rest are zero. The JavaScript package copies no more.
    std::uint8_t type, space, count, of_floats;
    alignas(double) unsigned char held[sizeof(dampkit_smoother) - sizeof(double)];

    [[nodiscard]] bool is_initialised() const {
        return version == first_version && type < Held::count && space <= DAMPKIT_ROTATION && count >= 1 && count <= 4;
    }

    [[nodiscard]] int freedom() const { return space == DAMPKIT_ROTATION ? 3 : count; }

    template <class Type>
    void hold() {
        static_assert(std::is_trivially_copyable_v<Type> && sizeof(Type) <= sizeof held);
        type = static_cast<std::uint8_t>(Held::index_of<Type>());
        used = sizeof(double) + sizeof(Type);
        AnyAxis::choose(space, of_floats != 0);
        new (held) Type{};
    }

    // The action takes any of the types, and returns a status. What the library reports comes second to that.
    template <class Action>
    dampkit_status visit(const Action& action) {
        AnyAxis::choose(space, of_floats != 0);
        dampkit_status status = DAMPKIT_OK;
        const dampkit_status error = status_of([&] { status = Held::visit(type, held, action); });
        return status != DAMPKIT_OK ? status : error;
    }
};

static_assert(sizeof(Box) == sizeof(dampkit_smoother));

// Those who ask a question do not write through this.
Box* box_of(const dampkit_smoother* smoother) {
    return reinterpret_cast<Box*>(const_cast<dampkit_smoother*>(smoother));
}

dampkit_status check(const Box* box) {
    return box == nullptr ? DAMPKIT_NULL_POINTER : box->is_initialised() ? DAMPKIT_OK : DAMPKIT_UNINITIALISED;
}

}  // namespace
