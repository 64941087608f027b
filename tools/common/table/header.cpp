#include "header.hpp"

#include <algorithm>

#include "cells.hpp"
#include "common/text.hpp"
#include "numbers.hpp"

namespace dampkit::cli {
namespace {

bool is_bracketed(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

bool is_unit(std::string_view cell) {
    const std::string unit = lower_case(cell.substr(0, cell.find('/')));
    return is_bracketed(cell) || unit.find_first_not_of("-=") == std::string::npos ||
           is_one_of(unit, {"s",      "sec",    "seconds", "ms", "milliseconds", "us",  "\u00B5s", "ns",  "m",
                            "cm",     "mm",     "km",      "px", "pixels",       "deg", "degrees", "rad", "radians",
                            "\u00B0", "metres", "meters",  "%",  "units",        "hz",  "db",      "kg"});
}

// No list of units is complete, so most cells are enough, or the time's alone. But "seconds" is also a name.
bool is_row_of_units(const Header& row) {
    const std::string& first = row.names.front();
    return 2 * static_cast<std::size_t>(std::ranges::count_if(row.names, is_unit)) > row.names.size() ||
           (!first.empty() && is_unit(first) && (first.size() <= 3 || is_bracketed(first)));
}

bool is_number(std::string_view cell) { return spelling_of(cell).is_number(); }
bool is_missing(std::string_view cell) { return spelling_of(cell).kind == Spelling::Kind::missing; }

// In text that was copied from a web page, no-break spaces part words too.
std::vector<std::string> split_at_no_break_spaces(const std::vector<std::string_view>& cells) {
    constexpr std::string_view space = "\u00A0";
    std::vector<std::string> words;
    for (std::string_view cell : cells) {
        for (std::size_t end = 0; (end = cell.find(space)) != std::string_view::npos;) {
            if (end > 0) words.emplace_back(cell.substr(0, end));
            cell.remove_prefix(end + space.size());
        }
        if (!cell.empty()) words.emplace_back(cell);
    }
    return words;
}

bool fits(const Header& row, Width width) {
    // One name may be missing, like that of an index column.
    const std::size_t needed = width.filled > 2 ? width.filled - 1 : width.filled;
    const bool index_first = row.named() == 1 && row.filled() == 2 && width.filled == 2;
    return row.names.size() >= width.filled && row.filled() <= width.whole && (row.named() >= needed || index_first) &&
           !row.has_numbers() && !std::ranges::all_of(row.names, is_missing);
}

}  // namespace

std::size_t Header::named() const { return names.size() - static_cast<std::size_t>(std::ranges::count(names, "")); }

std::size_t Header::filled() const {
    std::size_t count = names.size();
    while (count > 0 && names[count - 1].empty()) --count;
    return count;
}

bool Header::has_numbers() const {
    std::size_t labels = 0;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (!is_number(names[i])) continue;
        if (i == 0 || names[i] != std::to_string(labels++)) return true;
    }
    return labels == 1;
}

Header header_from(std::size_t line, const std::vector<std::string_view>& cells, char separator) {
    Header header{line, line, {}, {}};
    if (separator != ' ') {
        for (const std::string_view cell : cells) header.names.emplace_back(trimmed(cell));
        return header;
    }
    for (const std::string& word : split_at_no_break_spaces(cells)) {
        if (is_bracketed(word) && !header.names.empty() && !is_bracketed(header.names.back())) {
            header.names.back().append(" ").append(word);  // time (s)
        } else {
            header.names.push_back(word);
        }
    }
    return header;
}

std::optional<Header> pick_header(const std::vector<Header>& rows, Width width) {
    std::optional<Header> header;
    for (const Header& row : rows) {
        const bool right_below = header && row.line == header->last_line + 1;
        if (right_below && row.named() > 0 && !row.has_numbers() && is_row_of_units(row)) {
            if (header->units.empty()) header->units = row.names;
            header->last_line = row.line;
        } else if (fits(row, width) && !(header && std::ranges::any_of(row.names, is_number))) {
            header = row;
        }
    }
    return header;
}

std::optional<Header> header_in_comments(const std::vector<std::string>& lines, std::size_t first_line, char separator,
                                         Width width) {
    // The comment need not be separated as the data is.
    for (const char tried : {separator, ',', ' '}) {
        std::vector<Header> rows;
        CellSplitter splitter({tried});
        for (std::size_t line = 1; line < first_line; ++line) {
            std::string_view comment = trimmed(lines[line - 1]);
            if (!comment.starts_with('#')) continue;
            comment.remove_prefix(std::min(comment.find_first_not_of("# \t"), comment.size()));
            if (const std::size_t colon = comment.find(": "); colon != std::string_view::npos) {
                if (!is_one_of(lower_case(comment.substr(0, colon)), {"columns", "fields", "format"})) continue;
                comment.remove_prefix(colon + 2);
            }
            if (splitter.feed(comment)) {
                rows.push_back(header_from(line, splitter.cells(), tried));
            } else {
                splitter = CellSplitter({tried});
            }
        }
        if (auto header = pick_header(rows, width)) return header;
    }
    return std::nullopt;
}

}  // namespace dampkit::cli
