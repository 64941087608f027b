// Shows states that come over a network with the sender's time: late, out of order, or not at all.
#pragma once

#include "detail/members/playback.hpp"
#include "detail/types/free_functions.hpp"

namespace dampkit {

// Times are the sender's, in seconds. The capacity must exceed the send rate times the delay. It holds plain doubles,
// and can be copied and saved as bytes.
template <class T, class Space = detail::DefaultSpace<T>, int Capacity = 32>
class Snapshots : detail::Version<1> {
    static_assert(Capacity >= 2, "dampkit: Snapshots needs a capacity of 2 or more.");
    using Playback = detail::Playback<detail::GeometryOf<T, Space>>;

public:
    // Change these at any time.
    SnapshotsSettings settings;

    // Empty, and so at 0, at 1 for Scale, or at the identity.
    Snapshots() = default;

    // The same, with settings or a timing.
    explicit Snapshots(const SnapshotsSettings& tuning) : settings(tuning) {}

    template <class Tuning = detail::OtherSettings>
    explicit Snapshots(const Tuning& tuning) : settings(detail::SettingsFrom<SnapshotsSettings>{tuning}.settings) {}

    // Adds a state, in any order. A time that is there already gets the new value, and when it is full the state that
    // was pushed longest ago goes. A time or a value that is not finite is ignored.
    void push(double time, const T& value) { add(time, value, false); }

    // The same for a state that is to be jumped to at its time, as after a respawn.
    void teleport(double time, const T& value) { add(time, value, true); }

    // What to show at this time: `at(time)`, with a fading offset that hides what late states changed. An angle takes
    // the turn nearest the last output, and a time that is not finite repeats that output.
    T play(double time) { return detail::store<T>(playback_.play(settings, list_, time)); }

    // On the straight lines through the states, as for a hit test. Changes nothing.
    [[nodiscard]] T at(double time) const { return detail::store<T>(playback_.at(settings, list_, time)); }

    [[nodiscard]] bool empty() const { return playback_.count == 0; }

    // Drops every state.
    void reset() {
        playback_ = {};
        for (auto& snapshot : list_) snapshot = {};
    }

    // Moves every state, as when the world's origin changes. Multiplies for Scale, and pre-multiplies for Rotation.
    void shift(const T& change) { playback_.shift(list_, detail::load(change)); }

private:
    void add(double time, const T& value, bool is_teleport) {
        playback_.push(settings, list_, Capacity, time, detail::load(value), is_teleport);
    }

    Playback playback_;
    typename Playback::Snapshot list_[static_cast<unsigned>(Capacity)]{};
};

}  // namespace dampkit
