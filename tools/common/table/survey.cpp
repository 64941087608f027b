// What each column holds in the first rows.
#include <algorithm>
#include <limits>

#include "common/text.hpp"
#include "layout.hpp"

namespace dampkit::cli {
namespace {

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

// Such as "1.5 m", "90°" or "(3.5)".
bool is_adorned_number(std::string_view cell) {
    const std::size_t first = cell.find_first_of("0123456789");
    if (first == std::string_view::npos) return false;
    const std::size_t end = cell.find_last_of("0123456789") + 1;
    return first <= 3 && std::ranges::none_of(cell.substr(0, first), is_letter) && cell.size() - end <= 6 &&
           spelling_of(cell.substr(first, end - first)).is_number();
}

struct Tally {
    std::size_t numbers = 0;
    std::size_t texts = 0;  // stamps among them
    std::size_t stamps = 0;
    bool begins_with_number = false;
    bool adorned = false;
    StampSteps steps;
    double elapsed = 0;

    void add(std::string_view cell, Column& column) {
        const Spelling spelling = spelling_of(cell);
        column.marks.note(spelling.kind);
        if (spelling.is_number()) {
            ++numbers;
            begins_with_number = begins_with_number || texts == 0;
            column.spelled_whole = column.spelled_whole && spelling.with_point.find_first_of(".e") == std::string::npos;
        } else if (spelling.kind == Spelling::Kind::text) {
            ++texts;
            adorned = adorned || is_adorned_number(cell);
            // Some writers leave the clock out at midnight.
            const auto stamp = stamp_of(cell);
            if (stamp && (stamps++ == 0 || column.form == Stamp::Form::date)) column.form = stamp->form;
        }
    }

    Column::Content content() const {
        if (begins_with_number || (numbers > 0 && numbers >= texts)) return Column::Content::numbers;
        if (stamps > 0 && 2 * stamps >= texts + numbers) return Column::Content::stamps;
        if (texts == 0) return Column::Content::empty;
        return numbers > 0 || adorned ? Column::Content::doubtful : Column::Content::text;
    }
};

}  // namespace

DecimalMarks Layout::marks() const {
    DecimalMarks all;
    for (const Column& column : columns) {
        if (column.content != Column::Content::numbers) continue;
        all.point = all.point || column.marks.point;
        all.comma = all.comma || column.marks.comma;
    }
    return all;
}

void survey_columns(const std::vector<std::string>& lines, Layout& layout, std::optional<std::size_t> ids) {
    std::vector<Column>& columns = layout.columns;
    std::vector<Tally> tallies(columns.size());
    visit_rows(lines, layout.dialect, layout.first_line, [&](std::size_t, const auto& cells) {
        for (std::size_t i = 0; i < std::min(cells.size(), columns.size()); ++i) tallies[i].add(cells[i], columns[i]);
    });
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns[i].content = tallies[i].content();
        columns[i].sample.clear();
    }

    const DecimalMarks marks = layout.marks();
    const auto read = [&](std::string_view cell, const Column& column, Tally& tally) {
        if (column.content == Column::Content::stamps) {
            const auto stamp = stamp_of(cell);
            return stamp ? tally.elapsed += tally.steps.to(*stamp) : no_number;
        }
        const Spelling spelling = spelling_of(cell);
        const bool has_comma = has_decimal_comma(column.marks, marks, layout.dialect.separator);
        return plain_number(has_comma ? spelling.with_comma : spelling.with_point).value_or(no_number);
    };
    std::optional<std::string> first_id;
    visit_rows(lines, layout.dialect, layout.first_line, [&](std::size_t, std::vector<std::string_view> cells) {
        // A few wide rows among many short ones must not take the memory of a full table.
        const bool is_full = columns[0].sample.size() * columns.size() > 1'000'000;
        if (is_full || std::ranges::all_of(cells, &std::string_view::empty)) return;
        cells.resize(columns.size());
        if (ids && !first_id) first_id = cells[*ids];
        if (ids && first_id != cells[*ids]) return;
        for (std::size_t i = 0; i < cells.size(); ++i)
            columns[i].sample.push_back(read(cells[i], columns[i], tallies[i]));
    });
}

}  // namespace dampkit::cli
