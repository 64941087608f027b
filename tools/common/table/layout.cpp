#include "layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "cells.hpp"
#include "common/text.hpp"
#include "header.hpp"

namespace dampkit::cli {
namespace {

// A row's shape has one of these for each cell.
constexpr char number_cell = 'n';
constexpr char text_cell = 't';
constexpr char missing_cell = '?';
constexpr char empty_cell = ' ';

struct Row {
    std::size_t line = 0;  // from 1
    std::string shape;
    std::optional<std::size_t> stamp{};  // the first cell that is a date or a clock time

    std::size_t count(char kind) const { return static_cast<std::size_t>(std::ranges::count(shape, kind)); }
    std::size_t filled() const { return shape.find_last_not_of(empty_cell) + 1; }
};

// The lines as they look with one separator.
struct Reading {
    Dialect dialect;
    std::vector<Row> rows;         // that are not blank
    std::string shape;             // of a typical data row; empty if no row has a number
    bool glues_numbers = false;    // some cell holds several, with spaces between
    std::size_t number_bytes = 0;  // how much of the text reads as numbers or stamps
    bool has_stamps = false;
};

// The commonest width among rows with numbers, and for each column what most of those rows have there.
std::string typical_shape(const std::vector<Row>& rows) {
    std::map<std::size_t, std::size_t> numbers_by_width;
    std::size_t width = 0;
    for (const Row& row : rows) {
        numbers_by_width[row.shape.size()] += row.count(number_cell);
        if (numbers_by_width[row.shape.size()] > numbers_by_width[width]) width = row.shape.size();
    }
    std::string shape(width, empty_cell);
    std::vector<int> lead_of_numbers(width);
    for (const Row& row : rows) {
        if (row.shape.size() != width || row.count(number_cell) == 0) continue;
        for (std::size_t i = 0; i < width; ++i) {
            if (row.shape[i] != empty_cell && shape[i] == empty_cell) shape[i] = missing_cell;
            if (row.shape[i] != number_cell && row.shape[i] != text_cell) continue;
            lead_of_numbers[i] += row.shape[i] == number_cell ? 1 : -1;
            shape[i] = lead_of_numbers[i] >= 0 ? number_cell : text_cell;
        }
    }
    return shape;
}

bool is_several_numbers(std::string_view cell) {
    const std::vector<std::string> words = split_line(cell, ' ');
    return words.size() > 1 &&
           std::ranges::all_of(words, [](const auto& word) { return spelling_of(word).is_number(); });
}

Reading read_with(const std::vector<std::string>& lines, Dialect dialect) {
    Reading reading;
    reading.dialect = dialect;
    visit_rows(lines, dialect, 1, [&](std::size_t line, const std::vector<std::string_view>& cells) {
        Row row{line, {}};
        for (const std::string_view cell : cells) {
            const Spelling spelling = spelling_of(cell);
            const char other = spelling.kind == Spelling::Kind::text ? text_cell : missing_cell;
            row.shape += cell.empty() ? empty_cell : spelling.is_number() ? number_cell : other;
            const bool is_stamp = row.shape.back() == text_cell && stamp_of(cell);
            if (is_stamp && !row.stamp) row.stamp = row.shape.size() - 1;
            reading.has_stamps = reading.has_stamps || is_stamp;
            if (spelling.is_number() || is_stamp) reading.number_bytes += cell.size();
            if (row.shape.back() == text_cell && is_several_numbers(cell)) reading.glues_numbers = true;
        }
        if (row.filled() > 0) reading.rows.push_back(std::move(row));
    });
    reading.shape = typical_shape(reading.rows);
    return reading;
}

bool looks_like_data(const Row& row, const std::string& shape) {
    if (row.shape.size() != shape.size() || row.count(number_cell) == 0) return false;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        if (shape[i] == number_cell && row.shape[i] == text_cell) return false;
    }
    return true;
}

// Where the table begins. What stands above it is a title, unless it is a header or a faulty row of data.
struct Top {
    std::optional<Header> header;
    bool header_fits = false;  // and stands in a row of its own, which speaks for the separator
    std::size_t first_line = 0;
};

Top find_top(const std::vector<std::string>& lines, const Reading& reading) {
    const std::vector<Row>& rows = reading.rows;
    const Row typical{0, reading.shape};
    auto data = std::ranges::find_if(rows, [&](const Row& row) { return looks_like_data(row, typical.shape); });
    if (data == rows.end())
        data = std::ranges::find_if(rows, [](const Row& row) { return row.count(number_cell) > 0; });

    // A row with a time in its place is data, whatever else is wrong with it.
    while (data != rows.begin() && data->stamp && data[-1].stamp == data->stamp &&
           data[-1].shape.size() == data->shape.size())
        --data;
    std::vector<Header> above;
    visit_rows(lines, reading.dialect, 1, [&](std::size_t line, const std::vector<std::string_view>& cells) {
        if (line < data->line) above.push_back(header_from(line, cells, reading.dialect.separator));
    });
    const Width width{typical.filled(), typical.shape.size()};
    Top top;
    top.header = pick_header(above, width);
    top.header_fits = top.header.has_value();

    // Faulty rows belong to the data, where they are reported, and must not vanish with the titles.
    const auto first = std::find_if(rows.begin(), data, [&](const Row& row) {
        if (top.header)
            return row.line > top.header->last_line && (row.count(number_cell) > 0 || row.count(text_cell) == 0);
        return row.shape.front() == number_cell || row.count(text_cell) == 0 ||
               (row.filled() == width.filled && row.count(number_cell) > 0);
    });
    top.first_line = first->line;
    if (top.header) return top;

    // Names right above the data are a header even if they are too few or too many: the mismatch is an error.
    const auto adjacent = std::ranges::find(above, top.first_line - 1, &Header::line);
    if (adjacent != above.end() && adjacent->named() >= 2 && !adjacent->has_numbers()) {
        top.header = *adjacent;
    } else {
        top.header = header_in_comments(lines, top.first_line, reading.dialect.separator, width);
    }
    return top;
}

std::vector<Column> name_columns(const std::optional<Header>& header, std::size_t filled) {
    // Separators at the end of every row make no column.
    std::vector<Column> columns(header ? std::max(header->filled(), std::min(filled, header->names.size())) : filled);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i].name = header ? header->names[i] : fmt::format("column{}", i + 1);
        if (header && i < header->units.size()) columns[i].unit = header->units[i];
    }
    return columns;
}

// The lines, with a letter in place of each # that may begin a label. Nothing if there is none.
std::optional<std::vector<std::string>> with_labels_as_text(std::vector<std::string> lines) {
    bool any = false;
    for (std::string& line : lines) {
        if (!may_begin_with_label(line)) continue;
        const auto has_number = [&](char separator) {
            const std::vector<std::string> cells = split_line(line, separator);
            return std::any_of(cells.begin() + 1, cells.end(),
                               [](const auto& cell) { return spelling_of(cell).is_number(); });
        };
        if (std::ranges::none_of(std::string_view("\t;, "), has_number)) continue;
        line[line.find('#')] = 'n';
        any = true;
    }
    return any ? std::optional(std::move(lines)) : std::nullopt;
}

}  // namespace

std::optional<Layout> detect_layout(const std::vector<std::string>& lines) {
    const auto detect = [](const std::vector<std::string>& text) {
        return detect_layout_among(text, {{'\t'}, {';'}, {','}, {',', true}, {' '}, {' ', true}});
    };
    std::optional<Layout> layout = detect(lines);
    // In a first column of text, #1 is a label. Before a number, a # takes the row out.
    if (layout && layout->columns[0].content == Column::Content::numbers) return layout;
    if (layout && layout->columns[0].content == Column::Content::stamps) return layout;
    const auto relabelled = with_labels_as_text(lines);
    std::optional<Layout> labelled = relabelled ? detect(*relabelled) : std::nullopt;
    const bool fits = labelled && labelled->columns[0].content == Column::Content::text &&
                      (!layout || layout->header_line == labelled->header_line);
    return fits ? labelled : layout;
}

std::optional<Layout> detect_layout_among(const std::vector<std::string>& lines,
                                          std::initializer_list<Dialect> dialects) {
    // The best separator gives several columns, then a header of the same width, then the most numbers.
    std::optional<std::tuple<bool, bool, std::size_t, std::size_t>> best_merit;
    Layout layout;
    bool spaces_needless = false;
    for (const Dialect dialect : dialects) {
        const char separator = dialect.separator;
        // Spaces would find every number that tabs do, and wrongly also one in a label such as "take 2",
        // or in a date.
        if (separator == ' ' && spaces_needless) break;
        const Reading reading = read_with(lines, dialect);
        if (reading.shape.empty()) continue;
        const Row typical{0, reading.shape};
        const Top top = find_top(lines, reading);
        // A date and a clock time are two columns, unless a header has one name for them.
        const bool names_match = top.header && top.header->filled() == typical.filled();
        if (dialect.joins_stamps && (!reading.has_stamps || (separator == ' ' && !names_match))) continue;
        const std::size_t numbers = typical.count(number_cell);
        const bool several = typical.shape.size() > 1;
        const bool cuts_enough =
            (separator == '\t' && numbers > 1) || (separator != ' ' && reading.has_stamps && several);
        spaces_needless = spaces_needless || (cuts_enough && !reading.glues_numbers);
        // Blanks are also found inside cells and titles, so on one number they prove little.
        const bool headed = top.header_fits && (separator != ' ' || numbers > 1 || dialect.joins_stamps);
        const std::tuple merit(several, headed, numbers, reading.number_bytes);
        if (best_merit && merit <= *best_merit) continue;
        best_merit = merit;
        layout = {dialect, name_columns(top.header, typical.filled()), top.header ? top.header->line : 0,
                  top.first_line};
    }
    if (!best_merit) return std::nullopt;
    survey_columns(lines, layout);
    return layout;
}

}  // namespace dampkit::cli
