// What the name of a column says, in any letter case and with anything or nothing between its words.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "layout.hpp"

namespace dampkit::cli {

struct TimeUnit {
    const char* name;
    double per_second;
};

inline constexpr TimeUnit unit_s{"seconds", 1};
inline constexpr TimeUnit unit_ms{"milliseconds", 1e3};
inline constexpr TimeUnit unit_us{"microseconds", 1e6};
inline constexpr TimeUnit unit_ns{"nanoseconds", 1e9};

// By a word in lower case. Minutes, hours and days count only where a time is meant, since x_min has no unit.
std::optional<TimeUnit> unit_named(std::string_view word, bool time_is_meant);

struct ColumnName {
    explicit ColumnName(std::string_view name, std::string_view unit_below = {});

    std::vector<std::string> words;  // in lower case, without the unit
    std::string stem;                // the same as one word
    std::optional<TimeUnit> unit;    // time_ms, "t (us)", TimeNs, t/s, or from a row of units
    std::string unknown_unit;        // what else a time has in brackets, or in that row

    bool ends_in(std::initializer_list<std::string_view> choices) const;
    bool is_time() const;          // time, timestamp
    bool says_time() const;        // those, and t, elapsed, unix_time, millis
    bool is_frame_length() const;  // dt, FrameTime
    bool is_frame_rate() const;    // FPS
    bool is_frame() const;         // frame, frame_no
    bool is_id() const;            // id, player_id, marker_index
    bool is_axis() const;          // x, pos_y, or any other single letter
};

}  // namespace dampkit::cli
