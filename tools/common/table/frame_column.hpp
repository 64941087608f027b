// Which column of a file holds its frame times.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "names.hpp"
#include "reader.hpp"

namespace dampkit::cli {

// As detect_layout, but it knows the header of a capture above rows of any width, and takes 16,7 for one number.
std::optional<Layout> detect_frame_layout(const std::vector<std::string>& lines);

struct FrameColumn {
    std::size_t index = 0;
    std::optional<TimeUnit> unit;  // if the file says
    bool is_rate = false;
    bool is_named = false;  // as frame lengths or rates, so that the numbers cannot be instants
};

// Throws Error.
FrameColumn find_frame_column(const TableReader& table);

// The column whose name is this, without its unit and what is between its words.
std::optional<std::size_t> column_with_stem(const std::vector<Column>& columns, std::string_view stem);

}  // namespace dampkit::cli
