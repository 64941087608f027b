// What Snapshots does, for a list of any capacity.
#pragma once

#include "offset.hpp"

namespace dampkit::detail {

template <int Size>
struct Snapshot {
    double time;
    Vec<Size> value;
    double is_teleport;
    double order;  // of its push
};

// The first `count` of the list are in use, in the order of their times.
template <class Geometry>
struct Playback {
    using Point = typename Geometry::Point;
    using Snapshot = detail::Snapshot<Geometry::size>;

    double count = 0;
    double pushes = 0;
    double has_played = 0;
    double time = 0;    // that was played last
    double passed = 0;  // the snapshots up to that time
    Point shown = Geometry::origin();
    Offset<Geometry> offset;

    void push(const SnapshotsSettings& settings, Snapshot* list, int capacity, double stamp, Point value,
              bool is_teleport) {
        if (Geometry::check_input(value) != Input::good || !is_finite(stamp)) return;
        const bool is_on_show = count > 0 && has_played != 0;
        const Point before = curve(settings, list, static_cast<int>(passed), time);
        Snapshot& slot = slot_for(list, capacity, flush(stamp));
        const bool becomes_teleport = is_teleport && slot.is_teleport == 0;
        slot = {slot.time, value, is_teleport ? 1 : slot.is_teleport, pushes};
        pushes += 1;
        passed = count_up_to(list, time);
        if (!is_on_show) {
            shown = value;
        } else if (becomes_teleport && stamp <= time) {
            offset = {};
        } else if (const Point after = curve(settings, list, static_cast<int>(passed), time); !(after == before)) {
            const Point hiding = offset.after_cut(before, after);
            if (is_finite(hiding)) offset.value = Geometry::storable(hiding);
        }
    }

    Point at(const SnapshotsSettings& settings, const Snapshot* list, double t) const {
        return valid(settings) && is_finite(t) ? curve(settings, list, count_up_to(list, t), t) : shown;
    }

    Point play(const SnapshotsSettings& settings, const Snapshot* list, double t) {
        if (!valid(settings) || !is_finite(t)) return shown;
        const int was = static_cast<int>(passed);
        const int now = count_up_to(list, t);
        Point place = curve(settings, list, now, t);
        if (!(offset.value == Geometry::origin() && offset.velocity == typename Geometry::Tangent{})) {
            offset.fade(settings.smooth_time, lesser(std::fabs(t - time), DBL_MAX));
            for (int i = lesser(was, now); i < greater(was, now); ++i) {
                if (list[i].is_teleport != 0) offset = {};
            }
            place = offset.applied_to(place);
        }
        has_played = 1;
        time = flush(t);
        passed = now;
        return shown = Geometry::unwrap(place, shown);
    }

    void shift(Snapshot* list, Point by) {
        if (!check_value<Geometry>(by)) return;
        bool fits = is_finite(Geometry::shift(shown, by));
        for (int i = 0; i < count; ++i) fits = fits && is_finite(Geometry::shift(list[i].value, by));
        if (!DAMPKIT_REQUIRE(fits, BAD_VALUE, "dampkit: the shifted value overflows") || count == 0) return;
        for (int i = 0; i < count; ++i) list[i].value = Geometry::storable(Geometry::shift(list[i].value, by));
        shown = Geometry::storable(Geometry::shift(shown, by));
        if constexpr (Geometry::curved) {
            // The offset's axis turns with the world.
            Point& q = offset.value;
            const Vec<3> axis = flush(rotate(by, {{q[0], q[1], q[2]}}));
            q = {{axis[0], axis[1], axis[2], q[3]}};
            offset.velocity = flush(rotate(by, offset.velocity));
        }
    }

private:
    static bool valid(const SnapshotsSettings& s) {
        return DAMPKIT_REQUIRE(s.smooth_time >= 0, BAD_SMOOTH_TIME, "dampkit: smooth_time must be 0 or more") &&
               DAMPKIT_REQUIRE(s.max_extrapolation >= 0, BAD_MAX_EXTRAPOLATION,
                               "dampkit: max_extrapolation must be 0 or more");
    }

    // A walk from the last time played, which is seldom more than one snapshot away.
    int count_up_to(const Snapshot* list, double t) const {
        int n = static_cast<int>(lesser(passed, count));
        while (n > 0 && list[n - 1].time > t) --n;
        while (n < count && list[n].time <= t) ++n;
        return n;
    }

    // The snapshot of this time: the one that is there, or a new one, for which that pushed longest ago may go.
    Snapshot& slot_for(Snapshot* list, int capacity, double stamp) {
        int place = count_up_to(list, stamp);
        if (place > 0 && list[place - 1].time == stamp) return list[place - 1];
        int free = static_cast<int>(count);
        if (free < capacity) {
            count += 1;
        } else {
            free = 0;
            for (int i = 1; i < capacity; ++i) free = list[i].order < list[free].order ? i : free;
            if (free < place) --place;
        }
        for (; free < place; ++free) list[free] = list[free + 1];
        for (; free > place; --free) list[free] = list[free - 1];
        return list[place] = {stamp, {}, 0, 0};
    }

    // At time t, which n snapshots are up to.
    Point curve(const SnapshotsSettings& settings, const Snapshot* list, int n, double t) const {
        if (n == 0) return count > 0 ? list[0].value : Geometry::origin();
        const Snapshot& last = list[n - 1];
        const double since = t - last.time;
        if (n < count) return beyond(last, last, list[n], since);
        // Past the end it goes on, and then back over as long.
        const double reach = settings.max_extrapolation;
        const double ahead = lesser(since, 2 * reach - since);
        return n > 1 && ahead > 0 ? beyond(last, list[n - 2], last, ahead) : last.value;
    }

    // So many seconds on from a snapshot, at the rate of the line between two.
    static Point beyond(const Snapshot& start, const Snapshot& from, const Snapshot& to, double seconds) {
        if (to.is_teleport != 0 || to.value == from.value) return start.value;
        const auto line = Geometry::gap(from.value, Geometry::unwrap(to.value, from.value));
        Point x = Geometry::add(start.value, (seconds / (to.time - from.time)) * line);
        return flush_if_finite(x) ? x : start.value;
    }
};

}  // namespace dampkit::detail
