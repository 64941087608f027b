#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "time_source.hpp"

namespace dampkit::cli {

// The columns that a command works on, from 0.
struct Selection {
    TimeSource time;
    std::vector<std::size_t> values;
};

// The column that a flag gives by its name, or by its number from 1.
std::size_t find_column(const TableReader& table, std::string_view flag, const std::string& wanted);

// `values` is what the user gave for --columns. Warns of each guess that could be wrong.
Selection select_columns(const TableReader& table, const TimeFlags& time, const std::vector<std::string>& values);

}  // namespace dampkit::cli
