// Which column of a file holds its frame times.
#pragma once

#include "reader.hpp"
#include "roles.hpp"

namespace dampkit::cli {

// As detect_layout, but it knows the header of a capture above rows of any width, and takes 16,7 for one number.
// Text without numbers has no columns.
std::optional<Layout> detect_frame_layout(const std::vector<std::string>& lines, std::size_t header_line);

struct FrameColumn {
    std::size_t index = 0;
    std::optional<TimeUnit> unit;  // if the file says
    bool is_rate = false;
    bool is_named = false;  // as frame lengths or rates, so that the numbers cannot be instants
};

// Throws Error.
FrameColumn find_frame_column(const TableReader& table, const std::vector<Profile>& profiles);

// The column whose name is this, without its unit and what is between its words.
std::optional<std::size_t> column_with_stem(const std::vector<Profile>& profiles, std::string_view stem);

}  // namespace dampkit::cli
