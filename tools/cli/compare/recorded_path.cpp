#include "compare/recorded_path.hpp"

#include <cmath>
#include <utility>

#include "common/table/timeline.hpp"
#include "table_file.hpp"

namespace dampkit::cli {

RecordedPath read_path(const std::string& path, const Arguments& arguments) {
    if (arguments.list("--columns").size() > 1) throw Error("--columns: compare takes one column");
    Input input(path);
    TableReader table(input.name(), [&](char* buffer, std::size_t size) { return input.read(buffer, size); });
    const Selection selection = chosen_columns(table, arguments, {{}, {}, {}, {}, false});
    const std::size_t column = selection.values.front();
    if (selection.values.size() + selection.left_out.size() > 1) {
        warn(fmt::format("{}: only {} is compared; --columns chooses", table.name(), table.label(column)));
    }
    if (const std::size_t line = table.layout().doubtful_line; line > 0) {
        warn(fmt::format("{}: line {} looks like data, but is skipped, as names follow it", table.name(), line));
    }

    RecordedPath recorded{table.columns()[column].name, {}};
    std::vector<explore::Sample>& samples = recorded.samples;
    Timeline time(selection.time);
    double start = 0;
    bool warned = false;
    while (table.next_row()) {
        time.step(table);
        double value = table.number(column);
        if (std::isnan(value)) {
            if (!std::exchange(warned, true)) {
                warn(fmt::format("{}: {} gives no target; here and at any later gap the previous one is held",
                                 table.place(column), cited(table.cell(column))));
            }
            if (samples.empty()) continue;
            value = samples.back().value;
        }
        if (std::abs(value) > 1e30) throw Error("{}: {} is too large to compare", table.place(column), value);
        if (samples.empty()) start = time.elapsed();
        samples.push_back({time.elapsed() - start, value});
    }
    time.warn_of_guesses(table);
    if (samples.empty() || samples.back().time == 0) {
        throw Error("{}: {} needs values at two different times", table.name(), table.label(column));
    }
    return recorded;
}

}  // namespace dampkit::cli
