// libFuzzer's entry for the readers of tables, dates and frame times: `make fuzz`. Any bytes must be read, or refused
// with an Error, and the result must not depend on the pieces in which they arrive.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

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

void read_table(const ByteSource& source, std::string& text) {
    TableReader table("fuzz", source);
    const Selection selection = select_columns(table, {}, {});
    text += std::to_string(find_quaternions(table, selection.values).size()) + selection.time.in_words;
    Timeline time(table, selection.time);
    while (table.next_row([&](std::string_view line) { text += line; })) {
        require(time.step() >= 0 && std::isfinite(time.elapsed()));
        read_row(table, selection, text);
    }
    text += table.lines().line_end();
}

void read_frames(const ByteSource& source, std::string& text) {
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
                text);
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
