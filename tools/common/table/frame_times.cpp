#include "frame_times.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"
#include "frame_column.hpp"
#include "samples.hpp"

namespace dampkit::cli {
namespace {

// The frames that one program shows in one window.
struct Stream {
    std::string program;
    std::vector<double> numbers;

    // The desktop's compositor shows a frame at every refresh, and so often more than the game.
    bool is_desktop() const { return is_one_of(lower_case(program), {"dwm.exe", "dwm", "explorer.exe"}); }
};

// Sorts the rows into streams. A row counts once the next has come, since a capture may end in one that is no frame.
class Capture {
public:
    Capture(TableReader& table, const FrameColumn& column, std::vector<std::string>& warnings)
        : table_(table), column_(column), warnings_(warnings) {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            keys_[i] = column_with_stem(table.columns(), std::array{"application", "processid", "swapchainaddress"}[i]);
        }
    }

    std::map<std::string, Stream> read() {
        std::optional<Row> last;
        for (std::size_t count = 0; table_.next_row(); ++count) {
            Row row = current_row();
            // OCAT's first row is longer than the rest.
            row.ends_it = row.is_header || row.width <= column_.index ||
                          (last && (last->is_header || (count > 1 && row.width < last->width)));
            if (last) add(*last);
            last = std::move(row);
        }
        if (last && last->ends_it && table_.layout().ragged) {
            warnings_.push_back(fmt::format("{}: line {} is cut off or no frame; the frames before it are read",
                                            table_.name(), last->line));
        } else if (last) {
            add(*last);
        }
        return std::move(streams_);
    }

private:
    struct Row {
        std::size_t line = 0;
        std::size_t width = 0;
        bool is_header = false;
        bool ends_it = false;  // if it is the last
        std::string program;
        std::string stream;
        double number = 0;
        std::string fault;
    };

    // No frame is a thousand seconds or milliseconds long, so with nothing else to go by 16,811 has decimals.
    double number(const Spelling& spelling) {
        const DecimalMarks& marks = table_.columns()[column_.index].marks;
        const bool fine_unit = column_.unit && column_.unit->per_second > 1e3;
        if (spelling.kind != Spelling::Kind::either || marks.point || marks.comma) return table_.number(column_.index);
        const auto [low, high] = std::minmax({std::abs(plain_number(spelling.with_point).value_or(0)),
                                              std::abs(plain_number(spelling.with_comma).value_or(0))});
        return (spelling.with_point.starts_with('-') ? -1 : 1) * (fine_unit ? high : low);
    }

    Row current_row() {
        Row row;
        row.line = table_.line();
        row.width = table_.width();
        const std::string_view cell = table_.cell(column_.index);
        row.is_header = !cell.empty() && cell == table_.columns()[column_.index].name;
        const Spelling spelling = spelling_of(cell);
        const auto fault = [&](std::string_view what) {
            row.fault = fmt::format("{}: {}", table_.place(column_.index), what);
        };
        if (row.width <= column_.index) {
            fault("the row ends before its frame time");
        } else if (spelling.kind == Spelling::Kind::text) {
            fault(cited(cell) + " is not a frame time");
        } else {
            row.number = number(spelling);
            if (row.number < 0) fault(cited(cell) + " is negative");
            if (row.number == 0 && column_.is_rate) fault("a frame rate of 0 gives no frame time");
        }
        if (keys_[0]) row.program = printable(table_.cell(*keys_[0]).substr(0, 60));
        row.stream = row.program;
        if (keys_[1]) row.stream += " process " + printable(table_.cell(*keys_[1]).substr(0, 60));
        if (keys_[2]) row.stream += " swap chain " + printable(table_.cell(*keys_[2]).substr(0, 60));
        return row;
    }

    void add(const Row& row) {
        if (row.is_header) return;
        if (!row.fault.empty()) throw Error("{}", row.fault);
        if (std::isnan(row.number)) {
            if (std::exchange(left_some_out_, true)) return;
            warnings_.push_back(fmt::format("{}: line {}: frames with no time are left out", table_.name(), row.line));
            return;
        }
        streams_.try_emplace(row.stream, Stream{row.program, {}}).first->second.numbers.push_back(row.number);
    }

    TableReader& table_;
    const FrameColumn& column_;
    std::vector<std::string>& warnings_;
    std::array<std::optional<std::size_t>, 3> keys_;
    std::map<std::string, Stream> streams_;
    bool left_some_out_ = false;
};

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
    const double usual = median_of(numbers);
    if (usual <= 0.2) return unit_s;
    if (usual >= 1 && usual < 1000) return unit_ms;
    throw Error("{}: a usual frame time of {} leaves the unit open; put s, ms or us on a line above the numbers", name,
                usual);
}

}  // namespace

FrameTimes read_frame_times(std::string name, ByteSource source) {
    TableReader table(std::move(name), std::move(source), detect_frame_layout);
    const FrameColumn column = find_frame_column(table);
    FrameTimes frames;
    std::map<std::string, Stream> streams = Capture(table, column, frames.warnings).read();
    const auto game = std::ranges::max_element(streams, {}, [](const auto& stream) {
        return std::pair(!stream.second.is_desktop(), stream.second.numbers.size());
    });
    if (game == streams.end() || std::ranges::max(game->second.numbers) == 0) {
        throw Error("{}: no frame in {} takes any time", table.name(), table.label(column.index));
    }
    if (streams.size() > 1) {
        frames.program = game->second.program;
        frames.warnings.push_back(fmt::format("{}: it has {} streams of frames, and that of {} is used", table.name(),
                                              streams.size(), trimmed(game->first)));
    }

    std::vector<double>& numbers = frames.seconds = std::move(game->second.numbers);
    if (!column.is_named && look_like_instants(numbers)) {
        const std::string doubt = fmt::format(
            "{}: the numbers only rise, like instants; if they are the lengths of frames, name them dt or dt_ms",
            table.name());
        const ColumnName heading(table.columns()[column.index]);
        const bool is_bare_unit = heading.unit && heading.stem.size() <= 2 && !heading.is_time();
        if (!is_bare_unit) throw Error("{}", doubt);
        frames.warnings.push_back(doubt);
    }
    const TimeUnit unit = column.is_rate ? TimeUnit{"frames a second", 1}
                          : column.unit  ? *column.unit
                                         : unit_by_size(table.name(), numbers);
    for (double& number : numbers) number = column.is_rate ? 1 / number : number / unit.per_second;
    frames.reading = fmt::format("from {}, in {}", table.label(column.index), unit.name);
    return frames;
}

}  // namespace dampkit::cli
