#include "compare/recorded_path.hpp"

#include <cmath>
#include <utility>

#include "common/table/timeline.hpp"
#include "table_file.hpp"

namespace dampkit::cli {

RecordedPath read_path(const std::string& path, const Arguments& arguments) {
    if (arguments.list("--columns").size() > 1) throw Error("--columns: compare takes one column");
    TableFile file(path);
    TableReader& table = file.table;
    const Selection selection = chosen_columns(table, arguments, {{}, {}, {}, false});
    const std::size_t column = selection.values.front();
    if (selection.values.size() > 1) {
        warn(fmt::format("{}: only {} is compared; --columns chooses", table.name(), table.label(column)));
    }

    RecordedPath recorded{table.columns()[column].name, {}};
    std::vector<explore::Sample>& samples = recorded.samples;
    Timeline time(table, selection.time);
    double start = 0;
    bool warned = false;
    while (table.next_row()) {
        time.step();
        double value = table.number(column);
        if (std::isnan(value)) {
            if (!std::exchange(warned, true)) warn_of_gap(table, column);
            if (samples.empty()) continue;
            value = samples.back().value;
        }
        if (std::abs(value) > 1e30) throw Error("{}: {} is too large to compare", table.place(column), value);
        if (samples.empty()) start = time.elapsed();
        samples.push_back({time.elapsed() - start, value});
    }
    time.warn_of_guesses();
    if (samples.empty() || samples.back().time == 0) {
        throw Error("{}: {} needs values at two different times", table.name(), table.label(column));
    }
    return recorded;
}

}  // namespace dampkit::cli
