#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace dampkit::cli {

// A row above the data, which may name the columns.
struct Header {
    Header(std::size_t on_line, const std::vector<std::string_view>& cells, char separator);

    std::size_t line;       // from 1
    std::size_t last_line;  // that of the units, if there are any
    std::vector<std::string> names;
    std::vector<std::string> units;

    std::size_t named() const;   // names that are not empty
    std::size_t filled() const;  // names up to the last of those
    bool has_numbers() const;    // other than 0, 1, 2... after a name, as pandas labels columns
};

// The width of the data: up to its last column that holds anything, and with the empty ones after it.
struct Width {
    std::size_t filled = 0;
    std::size_t whole = 0;

    bool suits(const Header& row) const { return row.names.size() >= filled && row.filled() <= whole; }
};

// The row on the `wanted` line, or for 0 the lowest that could name data of this width. Names that it leaves alike are
// then joined with those above them. A row of units may stand below it.
std::optional<Header> pick_header(const std::vector<Header>& rows, Width width, std::size_t wanted);

// The same among the comments above `first_line`.
std::optional<Header> header_in_comments(const std::vector<std::string>& lines, std::size_t first_line, char separator,
                                         Width width, std::size_t wanted);

}  // namespace dampkit::cli
