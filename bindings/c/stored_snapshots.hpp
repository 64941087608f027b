// dampkit::Snapshots with a capacity that is chosen at run time. Its list lies behind it, in the caller's storage.
#pragma once

#include "spaces.hpp"

namespace {

// Where the list starts, from the start of a StoredSnapshots. With a Box's header, that is 256 bytes.
constexpr std::size_t list_offset = 248;

constexpr double capacity_of(std::size_t storage_size) {
    const std::size_t fitting = (storage_size - sizeof(double) - list_offset) / sizeof(dampkit::detail::Snapshot<4>);
    return static_cast<double>(dampkit::detail::lesser<std::size_t>(fitting, INT32_MAX));
}

static_assert(capacity_of(sizeof(dampkit_snapshots)) == 32);

template <class T, class Space>
struct StoredSnapshots {
    using Playback = dampkit::detail::Playback<dampkit::detail::GeometryOf<T, Space>>;

    dampkit::SnapshotsSettings settings;
    double capacity = 0;
    Playback playback;

    typename Playback::Snapshot* list() {
        static_assert(sizeof(StoredSnapshots) <= list_offset);
        return reinterpret_cast<typename Playback::Snapshot*>(reinterpret_cast<unsigned char*>(this) + list_offset);
    }
};

namespace dampkit::catalog {

template <class T, class Space>
struct Entry<StoredSnapshots<T, Space>> : Entry<Snapshots<T, Space>> {};

}  // namespace dampkit::catalog

}  // namespace
