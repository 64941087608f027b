#include "frame_column.hpp"

#include <algorithm>

#include "common/messages.hpp"

namespace dampkit::cli {
namespace {

// How well a name says that its column holds the frames: the higher the better, and 0 for not at all.
int merit_as_frames(const ColumnName& name) {
    if (name.stem.ends_with("betweenpresents")) return 5;
    if (name.stem.ends_with("betweenappstart")) return 4;
    return name.stem == "frametime" ? 3 : name.is_frame_length() ? 2 : name.is_frame_rate() ? 1 : 0;
}

const Profile* named_for_frames(const std::vector<Profile>& profiles) {
    const auto best =
        std::ranges::max_element(profiles, {}, [](const Profile& it) { return merit_as_frames(it.name); });
    return best != profiles.end() && merit_as_frames(best->name) > 0 ? &*best : nullptr;
}

bool has_named_frames(const std::optional<Layout>& layout) {
    const std::vector<Profile> profiles = layout ? profiles_of(layout->columns) : std::vector<Profile>();
    const Profile* const frames = named_for_frames(profiles);
    return frames != nullptr && frames->column.content == Column::Content::numbers;
}

bool is_header_of_capture(const std::string& line) {
    const auto names_frames = [](const std::string& cell) { return merit_as_frames(ColumnName(cell)) > 0; };
    return std::ranges::any_of(std::string_view(",;\t"), [&](char separator) {
        return line.find(separator) != line.npos && std::ranges::any_of(split_line(line, separator), names_frames);
    });
}

// A frame time multiplied by the frame rate beside it makes one second.
std::optional<TimeUnit> unit_by_rate(const std::vector<Profile>& profiles, const Profile& lengths) {
    const auto rate = std::ranges::find_if(profiles, [](const Profile& it) { return it.name.is_frame_rate(); });
    for (const TimeUnit unit : {unit_s, unit_ms, unit_us, unit_ns}) {
        const double seconds = rate == profiles.end() ? 0 : rate->trend.usual * lengths.trend.usual / unit.per_second;
        if (seconds > 0.1 && seconds < 10) return unit;
    }
    return std::nullopt;
}

// Whether most lines have a number in this column, unlike in prose, and no other has one in brackets, unlike in JSON.
bool is_list(const TableReader& table, const Profile& numbers) {
    const auto has = [&](auto content) { return std::ranges::count(table.columns(), content, &Column::content) > 0; };
    const std::size_t titles = table.layout().first_line - table.layout().header_line;
    return 2 * numbers.trend.count >= numbers.column.sample.size() + (has(Column::Content::text) ? titles + 1 : 0) &&
           (table.has_header() || !has(Column::Content::doubtful));
}

}  // namespace

std::optional<std::size_t> column_with_stem(const std::vector<Profile>& profiles, std::string_view stem) {
    const auto found = std::ranges::find_if(profiles, [&](const Profile& it) { return it.name.stem == stem; });
    return found == profiles.end() ? std::nullopt : std::optional(found->index);
}

std::optional<Layout> detect_frame_layout(const std::vector<std::string>& lines, std::size_t header_line) {
    std::optional<Layout> layout = detect_layout(lines, header_line);
    // OCAT's header is wider than most of its rows, Unreal's is narrower, and Afterburner's begins with a number.
    const auto header = has_named_frames(layout) ? lines.end() : std::ranges::find_if(lines, is_header_of_capture);
    if (header != lines.end()) {
        auto capture = detect_layout(lines, static_cast<std::size_t>(header - lines.begin()) + 1);
        if (has_named_frames(capture)) layout = std::move(capture);
    }
    if (!layout) return Layout{};
    if (layout->dialect.separator == ',' && layout->header_line == 0 && !Trend(layout->columns[0].sample).counts()) {
        auto list = detect_layout_among(lines, 0, {{';'}});
        if (list && list->columns.size() == 1) return list;
    }
    layout->ragged = has_named_frames(layout) && layout->columns.size() > 1;
    return layout;
}

FrameColumn find_frame_column(const TableReader& table, const std::vector<Profile>& profiles) {
    if (const Profile* const it = named_for_frames(profiles)) {
        // PresentMon 2 gives FrameTime in milliseconds; in another table that name says nothing of the unit.
        const auto unit = column_with_stem(profiles, "swapchainaddress") ? unit_ms : unit_by_rate(profiles, *it);
        return {it->index, it->name.unit || it->name.is_frame_rate() ? it->name.unit : unit, it->name.is_frame_rate(),
                true};
    }
    std::vector<const Profile*> numbers;
    for (const Profile& it : profiles) {
        if (it.column.content == Column::Content::numbers) numbers.push_back(&it);
    }
    const bool numbered = numbers.size() == 2 && (numbers[0]->role == Role::frame || numbers[0]->role == Role::index) &&
                          (!table.has_header() || numbers[1]->name.unit);
    if ((numbers.size() == 1 || numbered) && is_list(table, *numbers.back())) {
        return {numbers.back()->index, numbers.back()->name.unit, false, false};
    }
    throw Error(
        "{}: no frame times found: {} is named MsBetweenPresents, FrameTime, dt or FPS, and a plain list has one "
        "frame time a line",
        table.name(), table.has_header() ? fmt::format("none of its {} columns", profiles.size()) : "no column");
}

}  // namespace dampkit::cli
