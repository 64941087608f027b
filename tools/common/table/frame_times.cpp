#include "frame_times.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"
#include "frame_column.hpp"

namespace dampkit::cli {
namespace {

// The frames that one program shows in one window.
struct Stream {
    std::string program;
    std::vector<double> numbers;
    bool has_generated_frames = false;

    // The desktop's compositor shows a frame at every refresh, and so often more than the game.
    bool is_desktop() const { return is_one_of(lower_case(program), {"dwm.exe", "dwm", "explorer.exe"}); }
};

// No frame is a thousand seconds or milliseconds long, so with nothing else to go by 16,811 has decimals.
double number_in(TableReader& table, const FrameColumn& column, const Spelling& spelling) {
    const DecimalMarks& marks = table.columns()[column.index].marks;
    if (spelling.kind != Spelling::Kind::either || marks.point || marks.comma) return table.number(column.index);
    const double one = plain_number(spelling.with_point).value_or(0),
                 other = plain_number(spelling.with_comma).value_or(0);
    const bool fine_unit = column.unit && column.unit->per_second > 1e3;
    return (std::abs(one) > std::abs(other)) == fine_unit ? one : other;
}

// The current row's frame, or what is wrong with it.
std::pair<double, std::string> frame_in(TableReader& table, const FrameColumn& column) {
    const auto fault = [&](const std::string& what) { return std::pair(0.0, table.place(column.index) + ": " + what); };
    const std::string_view cell = table.cell(column.index);
    const Spelling spelling = spelling_of(cell);
    if (table.width() <= column.index) return fault("the row ends before its frame time");
    if (spelling.kind == Spelling::Kind::text) return fault(cited(cell) + " is not a frame time");
    const double number = number_in(table, column, spelling);
    if (number < 0) return fault(cited(cell) + " is negative");
    return number == 0 && column.is_rate ? fault("a frame rate of 0 gives no frame time")
                                         : std::pair(number, std::string());
}

std::map<std::string, Stream> read_streams(TableReader& table, const std::vector<Profile>& profiles,
                                           const FrameColumn& column,
                                           const std::function<void(std::string_view)>& note) {
    const auto text_of = [&](std::string_view stem, const std::string& label = "") {
        return [&table, label, at = column_with_stem(profiles, stem)] {
            return at ? label + printable(table.cell(*at).substr(0, 60)) : "";
        };
    };
    const auto program = text_of("application"), process = text_of("processid", " process ");
    const auto swap_chain = text_of("swapchainaddress", " swap chain ");
    const auto multiplier = text_of("framegenmultiplier"), frame_type = text_of("frametype");
    std::map<std::string, Stream> streams;
    bool more = table.next_row(), was_header = false, left_some_out = false;
    // Afterburner's rows of type 03 describe its columns.
    while (more && table.cell(0) == "03" && stamp_of(table.cell(1))) more = table.next_row();
    for (std::size_t count = 0, last_width = 0; more; ++count) {
        const auto [number, fault] = frame_in(table, column);
        const std::string name = program(), key = name + process() + swap_chain();
        const bool is_generated = plain_number(spelling_of(multiplier()).with_point) > 1.0 ||
                                  is_one_of(frame_type(), {"Intel XeSS-FG", "AMD AFMF"});
        const bool is_header = !fault.empty() && table.cell(column.index) == profiles[column.index].column.name;
        // A capture may end in a row that is cut off, or in its header and a row of notes. OCAT's first row is longer.
        const bool is_cut = table.width() <= column.index || (table.width() < last_width && count > 1);
        const bool may_be_end = table.layout().ragged && (std::exchange(was_header, is_header) || is_header || is_cut);
        const std::size_t line = table.line();
        last_width = table.width();
        more = table.next_row();
        if (!more && may_be_end) {
            note(fmt::format("line {} is cut off or no frame; the frames before it are read", line));
        } else if (!fault.empty()) {
            if (!is_header) throw Error("{}", fault);
        } else if (std::isnan(number)) {
            if (!std::exchange(left_some_out, true))
                note(fmt::format("line {}: frames with no time are left out", line));
        } else {
            Stream& stream = streams.try_emplace(key, Stream{name, {}}).first->second;
            stream.numbers.push_back(number);
            stream.has_generated_frames = stream.has_generated_frames || is_generated;
        }
    }
    return streams;
}

// Eight frames hardly ever grow one after another. Fewer are instants if they are about one frame apart.
bool look_like_instants(const std::vector<double>& numbers) {
    const Trend trend(numbers);
    if (!trend.mostly_rises() || trend.count < 3) return false;
    if (trend.count >= 8) return true;
    const double mean_rise = (trend.last - trend.first) / static_cast<double>(trend.count - 1);
    const bool even = std::abs(mean_rise - trend.usual_rise) < 0.1 * mean_rise;
    return even && (trend.first == 0 || (trend.first >= 1 && mean_rise > 0.002 && mean_rise < 0.05));
}

// Games run at 5 to 1,000 fps, so that 0.016 can only be seconds and 16 only milliseconds.
TimeUnit unit_by_size(const std::string& name, const std::vector<double>& numbers) {
    const double usual = Trend(numbers).usual;
    if (usual <= 0.2) return unit_s;
    if (usual >= 1 && usual < 1000) return unit_ms;
    throw Error(
        "{}: a usual frame time of {} leaves the unit open; name its column dt_s, dt_ms or dt_us, above the numbers",
        name, usual);
}

// How many frames pass for each row, by the file's own clock. One that has no unit may count in any from s to ns.
double frames_per_row(const std::vector<Profile>& profiles, const std::vector<double>& seconds) {
    for (const Profile& clock : profiles) {
        const Trend& trend = clock.trend;
        if (clock.role != Role::time || clock.name.is_frame_length() || trend.falls > 0 || seconds.size() < 2) continue;
        const bool may_be_a_count = trend.count == 2 && trend.by_ones && !clock.has_stamps();
        if (may_be_a_count || (!trend.mostly_rises() && trend.rises < 3)) continue;
        const auto unit = clock.has_stamps() ? unit_s : clock.name.unit;
        const auto end = seconds.begin() + static_cast<std::ptrdiff_t>(std::min(trend.count, seconds.size()));
        const auto over = [&](double played) {
            double ratio = (trend.last - trend.first) / unit.value_or(unit_s).per_second / played;
            for (int finer = 0; finer < 3 && !unit && ratio > 500; ++finer) ratio /= 1000;
            return ratio;
        };
        // A row's time is that of the start of its frame, or of the end.
        return std::min(over(std::accumulate(seconds.begin(), end - 1, 0.0)),
                        over(std::accumulate(seconds.begin() + 1, end, 0.0)));
    }
    return 1;
}

}  // namespace

FrameTimes read_frame_times(std::string name, ByteSource source) {
    TableReader table(std::move(name), std::move(source), 0, detect_frame_layout);
    const std::vector<Profile> profiles = profiles_of(table.columns());
    const FrameColumn column = find_frame_column(table, profiles);
    FrameTimes frames;
    const auto note = [&](std::string_view text) {
        frames.warnings.push_back(fmt::format("{}: {}", table.name(), text));
    };
    std::map<std::string, Stream> streams = read_streams(table, profiles, column, note);
    const auto game = std::ranges::max_element(streams, {}, [](const auto& stream) {
        return std::pair(!stream.second.is_desktop(), stream.second.numbers.size());
    });
    if (game == streams.end() || std::ranges::max(game->second.numbers) == 0) {
        throw Error("{}: no frame in {} takes any time", table.name(), table.label(column.index));
    }
    if (streams.size() > 1) {
        frames.program = game->second.program;
        note(fmt::format("it has {} streams of frames, and that of {} is used", streams.size(), trimmed(game->first)));
    }
    if (game->second.has_generated_frames) {
        note("generated frames are among these, and the game did not update for those; turn frame generation off");
    }

    std::vector<double>& numbers = frames.seconds = std::move(game->second.numbers);
    if (!column.is_named && look_like_instants(numbers)) {
        note("the numbers only rise, like instants; if they are the lengths of frames, name them dt or dt_ms");
        const ColumnName& heading = profiles[column.index].name;
        const bool is_bare_unit = heading.unit && heading.stem.size() <= 2 && !heading.is_time();
        if (!is_bare_unit) throw Error("{}", frames.warnings.back());
    }
    const TimeUnit unit = column.is_rate ? TimeUnit{"frames a second", 1}
                          : column.unit  ? *column.unit
                                         : unit_by_size(table.name(), numbers);
    for (double& number : numbers) number = column.is_rate ? 1 / number : number / unit.per_second;
    if (const double share = streams.size() == 1 ? frames_per_row(profiles, numbers) : 1; share > 1.5) {
        note(fmt::format("these are not all the frames, but samples of about one in {:.0f}; log every frame", share));
    }
    frames.reading = fmt::format("from {}, in {}", table.label(column.index), unit.name);
    return frames;
}

}  // namespace dampkit::cli
