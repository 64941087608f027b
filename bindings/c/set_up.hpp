// Makes a smoother, and takes its settings in and out.
#pragma once

#include "calls.hpp"

namespace {

using dampkit::catalog::Entry;
using dampkit::catalog::Field;

// Copies between the fields of the library's settings and those of C's, one way or the other.
struct Copier {
    bool to_c;
    int count;  // of the components that are in use

    void operator()(Field /*field*/, double& own, double& c) const { (to_c ? c : own) = to_c ? own : c; }

    void operator()(Field /*field*/, dampkit::BoolSetting& own, std::int32_t& c) const {
        if (to_c) {
            c = own ? 1 : 0;
        } else {
            own = c != 0;
        }
    }

    template <class T>
    void operator()(Field field, dampkit::PerAxis<T>& own, double (&c)[4]) const {
        for (int i = 0; i < count; ++i) (*this)(field, own[i], c[i]);
    }
};

template <template <class, class> class Kind, class Type>
constexpr bool is_a = false;

template <template <class, class> class Kind, class T, class Space>
constexpr bool is_a<Kind, Kind<T, Space>> = true;

template <template <class, class> class Kind, class Settings>
dampkit_status copy_settings(Box* box, Settings& c, bool to_c) {
    if (const dampkit_status status = check(box)) return status;
    // A type's settings lie in the same place in every space.
    return Held<Linear>::visit(box->type, box->held, [&](auto& smoother) {
        using Type = std::decay_t<decltype(smoother)>;
        if constexpr (is_a<Kind, Type>) Entry<Type>::pair_up(smoother.settings, c, Copier{to_c, box->count});
        return is_a<Kind, Type> ? DAMPKIT_OK : DAMPKIT_WRONG_CALL;
    });
}

template <class Settings>
dampkit_status check_size(const Settings* settings) {
    if (settings == nullptr) return DAMPKIT_NULL_POINTER;
    return settings->size == sizeof(Settings) ? DAMPKIT_OK : DAMPKIT_WRONG_SIZE;
}

template <template <class, class> class Kind, class Settings>
dampkit_status defaults(Settings* settings, std::size_t size) {
    if (settings == nullptr) return DAMPKIT_NULL_POINTER;
    if (size != sizeof(Settings)) return DAMPKIT_WRONG_SIZE;
    std::memset(settings, 0, size);
    settings->size = sizeof(Settings);
    Kind<Numbers, Linear> smoother;
    Entry<decltype(smoother)>::pair_up(smoother.settings, *settings, Copier{true, 4});
    return DAMPKIT_OK;
}

template <template <class, class> class Kind, class Settings>
dampkit_status get_settings(const void* smoother, Settings* settings) {
    if (const dampkit_status status = check_size(settings)) return status;
    return copy_settings<Kind>(box_of(smoother), *settings, true);
}

// Tries them on a copy.
template <template <class, class> class Kind, class Settings>
dampkit_status set_settings(void* smoother, const Settings* settings) {
    if (const dampkit_status status = check_size(settings)) return status;
    if (smoother == nullptr) return DAMPKIT_NULL_POINTER;
    Box copy;
    std::memcpy(&copy, smoother, sizeof copy);
    Settings given = *settings;
    if (const dampkit_status status = copy_settings<Kind>(&copy, given, false)) return status;
    Call question = call_of(Member::check_settings);
    if (const dampkit_status status = call(copy, question)) return status;
    std::memcpy(smoother, &copy, sizeof copy);
    return DAMPKIT_OK;
}

// The place in Held of the type of this kind that suits the box, or -1 if the kind lacks its space.
template <template <class, class> class Kind>
int type_for(const Box& box) {
    using Types = Held<Linear>;
    constexpr std::string_view spaces = Entry<Kind<Numbers, Linear>>::spaces;
    if (!spaces.empty() && !dampkit::catalog::lists(spaces, space_names[box.space])) return -1;
    if (box.space == DAMPKIT_ROTATION) return Types::index_of<Kind<Numbers, Rotation>>();
    if (is_held<Kind<Number, Linear>> && box.count == 1) return Types::index_of<Kind<Number, Linear>>();
    if (is_held<Kind<Vector3, Linear>> && box.count == 3 && box.space == DAMPKIT_LINEAR)
        return Types::index_of<Kind<Vector3, Linear>>();
    return Types::index_of<Kind<Numbers, Linear>>();
}

dampkit_status construct(Box& box, int (*type_for)(const Box&), std::int32_t space, std::int32_t count,
                         bool of_floats) {
    if (space < DAMPKIT_LINEAR || space > DAMPKIT_ROTATION) return DAMPKIT_WRONG_SPACE;
    if (count < (space == DAMPKIT_ROTATION ? 4 : 1) || count > 4) return DAMPKIT_WRONG_COUNT;
    box = {Box::first_version, 0, 0, static_cast<std::uint8_t>(space), static_cast<std::uint8_t>(count), of_floats, {}};
    const int type = type_for(box);
    if (type < 0) return DAMPKIT_WRONG_SPACE;
    box.type = static_cast<std::uint8_t>(type);
    return box.visit([&box](auto& smoother) {
        using Type = std::decay_t<decltype(smoother)>;
        static_assert(std::is_trivially_copyable_v<Type> && sizeof(Type) <= sizeof box.held);
        new (&smoother) Type{};
        box.used = sizeof(double) + sizeof(Type);
        return DAMPKIT_OK;
    });
}

// The settings come before the start, since bounds choose an angle's turn. Only snapshots have a capacity.
template <template <class, class> class Kind, class Real, class Settings>
dampkit_status init(void* smoother, std::int32_t space, std::int32_t count, const Real* start, const Settings* settings,
                    double capacity = 0) {
    if (smoother == nullptr) return DAMPKIT_NULL_POINTER;
    Box box;
    if (const dampkit_status status = construct(box, type_for<Kind>, space, count, sizeof(Real) < sizeof(double)))
        return status;
    if constexpr (!std::is_void_v<Settings>) {
        if (const dampkit_status status = settings != nullptr ? set_settings<Kind>(&box, settings) : DAMPKIT_OK)
            return status;
    }
    if (const dampkit_status status = alter<Real>(&box, Member::start, {start}, capacity)) return status;
    std::memcpy(smoother, &box, sizeof box);
    return DAMPKIT_OK;
}

// For those that have no start.
template <class Real>
constexpr Real unused_start[4] = {};

template <class Real>
dampkit_status init_snapshots(dampkit_snapshots* snapshots, std::size_t size, std::int32_t space, std::int32_t count,
                              const dampkit_snapshots_settings* settings) {
    if (size < sizeof *snapshots) return DAMPKIT_WRONG_SIZE;
    const dampkit_status status =
        init<StoredSnapshots>(snapshots, space, count, unused_start<Real>, settings, capacity_of(size));
    if (status == DAMPKIT_OK) std::memset(static_cast<void*>(box_of(snapshots) + 1), 0, size - sizeof(Box));
    return status;
}

}  // namespace
