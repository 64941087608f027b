// What a column is for. A guess needs both the name and the first numbers.
#pragma once

#include "names.hpp"
#include "samples.hpp"

namespace dampkit::cli {

// `given` is for a column that a flag has a use for, and `none` for one of text or of nothing.
enum class Role { none, value, given, time, frame_length, frame, index, id };

struct Profile {
    Profile(const Column& of, std::size_t at, bool table_has_time);

    std::size_t index;
    const Column& column;
    ColumnName name;
    Trend trend;
    bool says_time;  // its name does; but beside a date or a time, T is a temperature
    Role role;

    bool has_stamps() const { return column.content == Column::Content::stamps; }
    bool has_dates_alone() const { return has_stamps() && column.form == Stamp::Form::date; }
};

std::vector<Profile> profiles_of(const std::vector<Column>& columns);

}  // namespace dampkit::cli
