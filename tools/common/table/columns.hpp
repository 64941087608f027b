#pragma once

#include "time_source.hpp"

namespace dampkit::cli {

// The columns that a command works on, from 0.
struct Selection {
    TimeSource time;
    std::vector<std::size_t> values;
    std::vector<std::string> left_out;  // each other column of numbers that no flag chose, with the reason
};

// The column that a flag gives by its name, or by its number from 1.
std::size_t find_column(const TableReader& table, std::string_view flag, const std::string& wanted);

// The values are the `listed` columns, or without those all that look like values, and in any case the `angles`.
// Warns of each guess about the time that could be wrong.
Selection select_columns(const TableReader& table, const TimeFlags& time, const std::vector<std::size_t>& listed,
                         const std::vector<std::size_t>& angles);

}  // namespace dampkit::cli
