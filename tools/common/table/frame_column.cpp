#include "frame_column.hpp"

#include <algorithm>

#include "common/messages.hpp"
#include "roles.hpp"
#include "samples.hpp"

namespace dampkit::cli {
namespace {

std::optional<std::size_t> column_named_for_frames(const std::vector<Column>& columns) {
    for (const char* const stem :
         {"betweenpresents", "msbetweenpresents", "betweenappstart", "msbetweenappstart", "frametime"}) {
        if (const auto found = column_with_stem(columns, stem)) return found;
    }
    for (const auto test : {&ColumnName::is_frame_length, &ColumnName::is_frame_rate}) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            if ((ColumnName(columns[i]).*test)()) return i;
        }
    }
    return std::nullopt;
}

bool has_named_frames(const std::optional<Layout>& layout) {
    const auto column = layout ? column_named_for_frames(layout->columns) : std::nullopt;
    return column && layout->columns[*column].content == Column::Content::numbers;
}

// OCAT's header is wider than most of its rows, and Unreal's is narrower.
std::optional<Layout> layout_below_known_header(const std::vector<std::string>& lines) {
    for (std::size_t line = 1; line < lines.size(); ++line) {
        for (const char separator : {',', ';', '\t'}) {
            std::vector<Column> columns;
            for (std::string& name : split_line(lines[line - 1], separator))
                columns.emplace_back().name = std::move(name);
            if (columns.size() < 2 || !column_named_for_frames(columns)) continue;
            Layout layout{{separator}, std::move(columns), line, line + 1};
            survey_columns(lines, layout);
            if (has_named_frames(layout)) return layout;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> column_with_stem(const std::vector<Column>& columns, std::string_view stem) {
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return ColumnName(column).stem == stem; });
    return found == columns.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - columns.begin()));
}

std::optional<Layout> detect_frame_layout(const std::vector<std::string>& lines) {
    std::optional<Layout> layout = detect_layout(lines);
    if (!has_named_frames(layout)) {
        if (auto capture = layout_below_known_header(lines)) layout = std::move(capture);
    }
    if (!layout) return layout;
    if (layout->dialect.separator == ',' && layout->header_line == 0 && !Trend(layout->columns[0].sample).counts()) {
        auto list = detect_layout_among(lines, {{';'}});
        if (list && list->columns.size() == 1) return list;
    }
    layout->ragged = layout->header_line != 0 && column_named_for_frames(layout->columns) && layout->columns.size() > 1;
    return layout;
}

FrameColumn find_frame_column(const TableReader& table) {
    const std::vector<Column>& columns = table.columns();
    if (const auto index = column_named_for_frames(columns)) {
        const ColumnName name(columns[*index]);
        // PresentMon 2 gives FrameTime in milliseconds; in another table that name says nothing of the unit.
        const bool is_presentmon = !name.unit && column_with_stem(columns, "swapchainaddress");
        return {*index, is_presentmon ? unit_ms : name.unit, name.is_frame_rate(), true};
    }
    const std::vector<Guess> roles = guess_roles(columns);
    std::vector<std::size_t> numbers;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (columns[i].content == Column::Content::numbers) numbers.push_back(i);
    }
    const bool numbered =
        numbers.size() == 2 && (roles[numbers[0]].role == Role::frame || roles[numbers[0]].role == Role::index);
    if (numbers.size() == 1 || (numbered && (!table.has_header() || ColumnName(columns[numbers[1]]).unit))) {
        return {numbers.back(), ColumnName(columns[numbers.back()]).unit, false, false};
    }
    throw Error(
        "{}: none of its {} columns is named MsBetweenPresents, FrameTime, dt or FPS; a plain list has one "
        "frame time a line",
        table.name(), columns.size());
}

}  // namespace dampkit::cli
