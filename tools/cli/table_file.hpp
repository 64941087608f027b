#pragma once

#include <string>

#include "arguments.hpp"
#include "common/messages.hpp"
#include "common/table/columns.hpp"
#include "common/table/reader.hpp"
#include "system/files.hpp"

namespace dampkit::cli {

// A table that is read from a file, or from standard input for "-".
struct TableFile {
    explicit TableFile(const std::string& path)
        : input(path),
          table(input.name(), [this](char* buffer, std::size_t size) { return input.read(buffer, size); }) {}

    Input input;
    TableReader table;
};

// By --time-column and --columns. There is at least one column of values.
inline Selection chosen_columns(TableReader& table, const Arguments& arguments, TimeFlags time) {
    if (const auto wanted = arguments.text("--time-column")) time.column = find_column(table, "--time-column", *wanted);
    Selection selection = select_columns(table, time, arguments.list("--columns"));
    if (!selection.values.empty()) return selection;
    // Where it can, the message points at the cell that should have been a number.
    if (table.next_row()) {
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            if (column == selection.time.column || table.cell(column).empty()) continue;
            throw Error("{}: {} is not a number, and there is no other column of numbers beside the time",
                        table.place(column), cited(table.cell(column)));
        }
    }
    throw Error("{}: there is no column of numbers beside the time in {}; {}", table.name(),
                table.label(selection.time.column.value_or(0)), selection.time.advice);
}

inline constexpr std::string_view holding_over_gaps = "the previous one is held";

inline void warn_of_gap(const TableReader& table, std::size_t column, std::string_view remedy = holding_over_gaps) {
    warn(fmt::format("{}: {} gives no target; here and at any later gap {}", table.place(column),
                     cited(table.cell(column)), remedy));
}

inline std::string short_name_of(const TableReader& table, std::size_t column) {
    const std::string& name = table.columns()[column].name;
    return name.empty() ? table.label(column) : printable(name.substr(0, 60));
}

// Without its folder.
inline std::string file_name(const std::string& path) {
    return path == "-" ? "standard input" : printable(path.substr(path.find_last_of("/\\") + 1));
}

}  // namespace dampkit::cli
