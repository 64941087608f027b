// libFuzzer's entry for the readers of tables, dates and frame times: `make fuzz`. Any bytes must be read, or refused
// with an Error, and the result must not depend on the pieces in which they arrive.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>

#include "common/messages.hpp"
#include "common/table/columns.hpp"
#include "common/table/frame_times.hpp"
#include "common/table/quaternions.hpp"
#include "common/table/timeline.hpp"

namespace {

using namespace dampkit::cli;

void require(bool condition) {
    if (!condition) std::abort();
}

void read_row(TableReader& table, const Selection& selection, std::string& text) {
    std::string row;
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        table.copy_cell(column, row);
        row += ',';
    }
    const std::vector<std::string> cells = split_line(row, ',');
    require(cells.size() == table.columns().size() + 1);
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        require(table.columns()[column].content == Column::Content::numbers || cells[column] == table.cell(column));
    }
    text += row;
    // Keeping the format takes the cells to lie in the row, in order.
    const char* written = table.written().data();
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        require(table.written(column).data() >= written);
        written = table.written(column).data() + table.written(column).size();
    }
    require(written <= table.written().data() + table.written().size());
    for (const std::size_t column : selection.values) append_number(text, table.number(column));
}

// What the flags would say, drawn from the input's last bytes. Half of the inputs get none.
struct Flags {
    explicit Flags(std::string_view bytes) {
        if (bytes.size() < 2 || bytes.back() % 2 == 0) return;
        const unsigned last = static_cast<unsigned char>(bytes.back()) >> 1U;
        const unsigned before = static_cast<unsigned char>(bytes[bytes.size() - 2]);
        header_line = last % 4;
        group = last / 4 % 4;
        angle = last / 16 % 4;
        listed = before % 4;
        time = before / 4 % 4;
        has_fps = before / 16 % 4 == 0;
    }

    // Lines and columns from 1, and 0 for a flag that is not given.
    std::size_t header_line = 0, group = 0, angle = 0, listed = 0, time = 0;
    bool has_fps = false;
};

void read_table(const ByteSource& source, const Flags& flags, std::string& text) {
    TableReader table("fuzz", source, flags.header_line);
    require(flags.header_line == 0 || table.layout().header_line == flags.header_line);
    const auto column = [&](std::size_t number) {
        return number == 0 ? std::nullopt : std::optional(find_column(table, "flag", std::to_string(number)));
    };
    const auto list = [&](std::size_t number) {
        return std::vector<std::size_t>(number == 0 ? 0 : 1, column(number).value_or(0));
    };
    const TimeFlags time{
        column(flags.time), column(flags.group), flags.has_fps ? std::optional(60.0) : std::nullopt, {}};
    const Selection selection = select_columns(table, time, list(flags.listed), list(flags.angle));
    for (const std::size_t value : selection.values) require(value != selection.time.column && value != time.group);
    text += std::to_string(find_quaternions(table, selection.values).size()) + selection.time.in_words;
    std::map<std::string, Timeline> timelines;
    while (table.next_row([&](std::string_view line) { text.append(line).append(table.line_end()); })) {
        const std::string id(time.group ? table.cell(*time.group) : "");
        Timeline& timeline = timelines.try_emplace(id, selection.time).first->second;
        require(timeline.step(table) >= 0 && std::isfinite(timeline.elapsed()));
        read_row(table, selection, text);
        text.append(table.written()).append(table.line_end());
    }
}

void read_frames(const ByteSource& source, const Flags& /*flags*/, std::string& text) {
    for (const double seconds : read_frame_times("fuzz", source).seconds) {
        require(seconds >= 0);
        append_number(text, seconds);
    }
}

std::string read_all(std::string_view bytes, std::size_t piece) {
    std::string text;
    for (const auto read : {read_table, read_frames}) {
        std::string_view rest = bytes;
        try {
            read(
                [&](char* buffer, std::size_t size) {
                    const std::size_t count = rest.copy(buffer, std::min(size, piece));
                    rest.remove_prefix(count);
                    return count;
                },
                Flags(bytes), text);
        } catch (const Error& error) {
            text += error.what();
        }
    }
    return text;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (const auto stamp = stamp_of(bytes)) require(std::isfinite(stamp->seconds) && StampSteps().to(*stamp) == 0);
    require(read_all(bytes, size) == read_all(bytes, 3));
    return 0;
}
