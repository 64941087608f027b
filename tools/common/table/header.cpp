#include "header.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "common/text.hpp"
#include "names.hpp"

namespace dampkit::cli {
namespace {

bool is_bracketed(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) || (cell.starts_with('[') && cell.ends_with(']'));
}

bool is_unit(std::string_view cell) {
    const std::string unit = lower_case(cell.substr(0, cell.find('/')));
    return is_bracketed(cell) || unit.find_first_not_of("-=") == std::string::npos || unit_named(unit, true) ||
           is_one_of(unit, {"m", "cm", "mm", "km", "px", "pixels", "deg", "degrees", "rad", "radians", "\u00B0",
                            "metres", "meters", "%", "units", "hz", "db", "kg"});
}

// No list of units is complete, so most cells are enough, or the time's alone. But "seconds" is also a name.
bool is_row_of_units(const Header& row) {
    const std::string& first = row.names.front();
    return 2 * static_cast<std::size_t>(std::ranges::count_if(row.names, is_unit)) > row.names.size() ||
           (!first.empty() && is_unit(first) && (first.size() <= 3 || is_bracketed(first)));
}

bool is_number(std::string_view cell) { return spelling_of(cell).is_number(); }

// One name may be missing, like that of an index column. More may be, in a row that reaches the last column and has no
// better one right above it.
bool fits(const Header& row, Width width, bool below_header) {
    const bool has_all = row.named() + (width.filled > 2 || row.names[0].empty() ? 1 : 0) >= width.filled;
    const bool has_some = !below_header && row.named() >= 2 && row.filled() == width.filled;
    return width.suits(row) && (has_all || has_some) && !row.has_numbers();
}

// Puts a label before each name, if such labels tell names apart. A label also stands for the empty cells after it.
void join_labels(std::vector<std::string>& names, std::vector<std::string> labels, std::size_t width) {
    if (labels.size() < width && !labels[0].empty()) return;  // a title
    labels.resize(width);
    std::map<std::string, std::set<std::string>> labels_by_name;
    for (std::size_t i = 0; i < width; ++i) {
        if (i > 0 && labels[i].empty()) labels[i] = labels[i - 1].substr(0, 100);
        labels_by_name[names[i]].insert(labels[i]);
    }
    std::set<std::string> telling;
    for (auto& [name, its_labels] : labels_by_name) {
        if (its_labels.size() > 1) telling.merge(its_labels);
    }
    for (std::size_t i = 0; i < width && !telling.empty(); ++i) {
        if (names[i].empty()) {
            names[i] = labels[i];
        } else if (!labels[i].empty() && telling.contains(labels[i])) {
            names[i] = labels[i] + '_' + names[i];
        }
    }
}

}  // namespace

Header::Header(std::size_t on_line, const std::vector<std::string_view>& cells, char separator)
    : line(on_line), last_line(on_line) {
    // In text that was copied from a web page, no-break spaces part words too.
    constexpr std::string_view space = "\u00A0";
    for (std::string_view cell : cells) {
        for (std::size_t end = 0; separator == ' ' && (end = cell.find(space)) != cell.npos;) {
            if (end > 0) names.emplace_back(cell.substr(0, end));
            cell.remove_prefix(end + space.size());
        }
        if (separator == ' ' && is_bracketed(cell) && !names.empty() && !is_bracketed(names.back())) {
            names.back().append(" ").append(cell);  // time (s)
        } else if (separator != ' ' || !cell.empty()) {
            names.emplace_back(trimmed(cell));
        }
    }
}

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

std::optional<Header> pick_header(const std::vector<Header>& rows, Width width, std::size_t wanted) {
    std::optional<Header> header;
    for (const Header& row : rows) {
        if (row.named() == 0) continue;
        const bool right_below = header && row.line == header->last_line + 1;
        const bool may_be_data = header && std::ranges::any_of(row.names, is_number);
        if (right_below && !row.has_numbers() && is_row_of_units(row)) {
            if (header->units.empty()) header->units = row.names;
            header->last_line = row.line;
        } else if (wanted > 0 ? row.line == wanted : fits(row, width, right_below) && !may_be_data) {
            header = row;
        }
    }
    for (auto row = rows.rbegin(); header && wanted == 0 && row != rows.rend(); ++row) {
        if (row->line < header->line && row->named() > 0) join_labels(header->names, row->names, width.filled);
    }
    return header;
}

std::optional<Header> header_in_comments(const std::vector<std::string>& lines, std::size_t first_line, char separator,
                                         Width width, std::size_t wanted) {
    // The comment need not be separated as the data is.
    for (const char tried : {separator, ',', ' '}) {
        std::vector<Header> rows;
        for (std::size_t line = 1; line < first_line; ++line) {
            std::string_view comment = trimmed(lines[line - 1]);
            if (!comment.starts_with('#')) continue;
            comment.remove_prefix(std::min(comment.find_first_not_of("# \t"), comment.size()));
            if (const std::size_t colon = comment.find(": "); colon != std::string_view::npos) {
                const bool lists = is_one_of(lower_case(comment.substr(0, colon)), {"columns", "fields", "format"});
                if (!lists && line != wanted) continue;
                comment.remove_prefix(colon + 2);
            }
            CellSplitter splitter({tried});
            if (splitter.feed(comment)) rows.emplace_back(line, splitter.cells(), tried);
        }
        if (auto header = pick_header(rows, width, wanted); header && width.suits(*header)) return header;
    }
    return std::nullopt;
}

}  // namespace dampkit::cli
