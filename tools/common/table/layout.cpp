#include "layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "common/text.hpp"
#include "header.hpp"
#include "names.hpp"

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
    std::optional<Header> names{};       // its cells, if they could be names

    std::size_t count(char kind) const { return static_cast<std::size_t>(std::ranges::count(shape, kind)); }
    std::size_t filled() const { return shape.find_last_not_of(empty_cell) + 1; }

    // It has numbers, and is not a setting such as "Rate,60".
    bool is_record() const { return count(number_cell) > (shape[0] == text_cell && !stamp ? 1U : 0U); }

    bool looks_like(const Row& data) const {
        const auto agree = [](char own, char usual) { return own != text_cell || usual != number_cell; };
        return count(number_cell) > 0 && std::ranges::equal(shape, data.shape, agree);
    }
};

// The rows from the lowest row of names that has only a preamble above it. A row of text in the midst of data is a
// fault, so the names must include a time or a frame, or else be all different and come after one record at most.
std::span<const Row> below_preamble(std::span<const Row> rows) {
    const auto names_time = [](const std::string& text) {
        const ColumnName name(text);
        return name.is_time() || name.is_frame() || name.stem == "t";
    };
    const std::ptrdiff_t records = std::ranges::count_if(rows, &Row::is_record);
    std::set<std::vector<std::string>> seen;  // a header that is repeated begins nothing
    auto start = rows.begin();
    std::ptrdiff_t above = 0;
    for (auto row = rows.begin(); row != rows.end() && 2 * above <= records && above <= 10; ++row) {
        above += row->is_record() ? 1 : 0;
        if (!row->names || row->stamp || row->count(number_cell) > 0 || row->count(text_cell) < 2) continue;
        const std::vector<std::string>& names = row->names->names;
        const bool all_differ = std::set(names.begin(), names.end()).size() >= row->filled();
        const bool convinces = std::ranges::any_of(names, names_time) || (above <= 1 && all_differ);
        if (seen.insert(names).second && convinces && above < records) start = row;
    }
    return {start, rows.end()};
}

// The commonest width among rows with numbers, and for each column what most of those rows have there.
std::string typical_shape(std::span<const Row> rows) {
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

// The lines as they look with one separator.
struct Reading {
    std::vector<Row> rows;         // that are not blank
    Row typical;                   // of the data; it has no cells if no row has a number
    bool glues_numbers = false;    // some cell holds several, with spaces between
    std::size_t number_bytes = 0;  // how much of the text reads as numbers or stamps
    std::optional<Header> header;
    bool header_fits = false;  // and stands in a row of its own, which speaks for the separator
    std::size_t first_line = 0;

    Reading(const std::vector<std::string>& lines, Dialect dialect, std::size_t header_line) {
        visit_rows(lines, dialect, std::max<std::size_t>(header_line, 1), [&](std::size_t line, const auto& cells) {
            Row row = row_of(line, cells);
            if (line == header_line) std::ranges::replace(row.shape, number_cell, text_cell);
            if (row.count(text_cell) > 0) row.names.emplace(line, cells, dialect.separator);
            if (row.names && row.names->has_numbers() && line != header_line) row.names.reset();
            if (row.filled() > 0) rows.push_back(std::move(row));
        });
        const std::span<const Row> body = header_line > 0 ? rows : below_preamble(rows);
        typical.shape = typical_shape(body);
        if (!typical.shape.empty()) find_top(lines, body, dialect.separator, header_line);
    }

    Row row_of(std::size_t line, const std::vector<std::string_view>& cells) {
        Row row{line, {}};
        for (const std::string_view cell : cells) {
            const Spelling spelling = spelling_of(cell);
            const bool is_text = spelling.kind == Spelling::Kind::text, is_stamp = is_text && stamp_of(cell);
            if (is_stamp && !row.stamp) row.stamp = row.shape.size();
            row.shape += cell.empty()           ? empty_cell
                         : spelling.is_number() ? number_cell
                         : is_text              ? text_cell
                                                : missing_cell;
            if (spelling.is_number() || is_stamp) number_bytes += cell.size();
            if (is_text && is_several_numbers(cell)) glues_numbers = true;
        }
        return row;
    }

    // From the data upwards. What stands above it is a title, unless it is a header or a faulty row of data.
    void find_top(const std::vector<std::string>& lines, std::span<const Row> body, char separator,
                  std::size_t wanted) {
        const auto top = std::span<const Row>(rows).begin();
        auto data = std::ranges::find_if(body, [&](const Row& row) { return row.looks_like(typical); });
        if (data == body.end()) data = std::ranges::find_if(body, [](auto& row) { return row.count(number_cell) > 0; });
        // A row with a time in its place is data, whatever else is wrong with it.
        while (data != top && data->stamp && data[-1].stamp == data->stamp &&
               data[-1].shape.size() == data->shape.size())
            --data;
        std::vector<Header> above;
        for (const Row& row : std::span(top, data)) {
            if (row.names) above.push_back(*row.names);
        }
        const Width width{typical.filled(), typical.shape.size()};
        header = pick_header(above, width, wanted);
        header_fits = header && width.suits(*header);

        // Faulty rows belong to the data, where they are reported, and must not vanish with the titles.
        const auto is_faulty = [&](const Row& row) {
            const bool has_numbers = row.count(number_cell) > 0, has_text = row.count(text_cell) > 0;
            if (header) return row.line > header->last_line && (has_numbers || !has_text);
            return row.shape.front() == number_cell || !has_text || (row.filled() == width.filled && has_numbers);
        };
        first_line = std::find_if(top, data, is_faulty)->line;
        // Names right above the data are a header even if they are too few or too many: the mismatch is an error.
        const auto adjacent = std::ranges::find(above, first_line - 1, &Header::line);
        if (!header && adjacent != above.end() && adjacent->named() >= 2 && wanted == 0) header = *adjacent;
        if (!header) header = header_in_comments(lines, first_line, separator, width, wanted);
    }

    Layout layout(Dialect dialect) const {
        Layout layout{dialect, {}, header ? header->line : 0, first_line};
        // Separators at the end of every row make no column.
        const std::size_t filled = typical.filled();
        layout.columns.resize(header ? std::max(header->filled(), std::min(filled, header->names.size())) : filled);
        for (std::size_t i = 0; i < layout.columns.size(); ++i) {
            layout.columns[i].name = header ? header->names[i] : fmt::format("column{}", i + 1);
            if (header && i < header->units.size()) layout.columns[i].unit = header->units[i];
        }
        for (const Row& row : rows) {
            const bool is_full = 2 * row.count(number_cell) > typical.count(number_cell);
            if (row.line < layout.header_line && is_full && row.looks_like(typical)) layout.doubtful_line = row.line;
        }
        return layout;
    }
};

}  // namespace

std::optional<Layout> detect_layout(const std::vector<std::string>& lines, std::size_t header_line) {
    const auto detect = [&](const std::vector<std::string>& text) {
        return detect_layout_among(text, header_line, {{'\t'}, {';'}, {','}, {',', true}, {' '}, {' ', true}});
    };
    std::optional<Layout> layout = detect(lines);
    // In a first column of text, #1 is a label. Before a number, a # takes the row out.
    if (layout && layout->columns[0].content == Column::Content::numbers) return layout;
    if (layout && layout->columns[0].content == Column::Content::stamps) return layout;
    std::vector<std::string> relabelled = lines;
    for (std::string& line : relabelled) {
        const bool has_number = line.find_first_of("0123456789", line.find_first_of("\t;, ")) != line.npos;
        if (has_number && may_begin_with_label(line)) line[line.find('#')] = 'n';
    }
    std::optional<Layout> labelled = relabelled != lines ? detect(relabelled) : std::nullopt;
    const bool fits = labelled && labelled->columns[0].content == Column::Content::text &&
                      (!layout || layout->header_line == labelled->header_line);
    return fits ? labelled : layout;
}

std::optional<Layout> detect_layout_among(const std::vector<std::string>& lines, std::size_t header_line,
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
        const Reading reading(lines, dialect, header_line);
        const Row& typical = reading.typical;
        if (typical.shape.empty() || (header_line > 0 && !reading.header)) continue;
        // A date and a clock time are two columns, unless a header has one name for them.
        const bool names_match = reading.header && reading.header->filled() == typical.filled();
        const bool has_stamps = std::ranges::any_of(reading.rows, [](const Row& row) { return row.stamp.has_value(); });
        const bool names_both =
            separator == ' ' || (reading.header && reading.header->names.size() > typical.shape.size());
        if (dialect.joins_stamps && (!has_stamps || (names_both && !names_match))) continue;
        const std::size_t numbers = typical.count(number_cell);
        const bool several = typical.shape.size() > 1;
        const bool cuts_enough = (separator == '\t' && numbers > 1) || (separator != ' ' && has_stamps && several);
        spaces_needless = spaces_needless || (cuts_enough && !reading.glues_numbers);
        // Blanks are also found inside cells and titles, so on one number they prove little.
        const bool headed = reading.header_fits && (separator != ' ' || numbers > 1 || dialect.joins_stamps);
        const std::tuple merit(several, headed, numbers, reading.number_bytes);
        if (best_merit && merit <= *best_merit) continue;
        best_merit = merit;
        layout = reading.layout(dialect);
    }
    if (!best_merit) return std::nullopt;
    survey_columns(lines, layout);
    return layout;
}

}  // namespace dampkit::cli
