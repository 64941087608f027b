#pragma once

#include <set>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "common/messages.hpp"
#include "common/table/columns.hpp"
#include "common/table/reader.hpp"
#include "system/files.hpp"

namespace dampkit::cli {

// The columns that a flag lists, in its order.
inline std::vector<std::size_t> listed_columns(const TableReader& table, const Arguments& arguments,
                                               const std::string& flag) {
    std::vector<std::size_t> columns;
    std::set<std::size_t> seen;
    for (const std::string& wanted : arguments.list(flag)) {
        columns.push_back(find_column(table, flag, wanted));
        if (!seen.insert(columns.back()).second)
            throw Error("{}: {} is given twice", flag, table.label(columns.back()));
    }
    return columns;
}

// By --time-column and --columns. There is at least one column of values.
inline Selection chosen_columns(TableReader& table, const Arguments& arguments, TimeFlags time,
                                const std::vector<std::size_t>& angles = {}) {
    if (const auto wanted = arguments.text("--time-column")) time.column = find_column(table, "--time-column", *wanted);
    Selection selection = select_columns(table, time, listed_columns(table, arguments, "--columns"), angles);
    if (!selection.values.empty()) return selection;
    // Where it can, the message points at the cell that should have been a number.
    if (table.next_row()) {
        for (std::size_t column = 0; column < table.columns().size(); ++column) {
            if (column == selection.time.column || column == time.group || table.cell(column).empty()) continue;
            throw Error("{}: {} is not a number, and there is no other column of numbers beside the time",
                        table.place(column), cited(table.cell(column)));
        }
    }
    throw Error("{}: there is no column of numbers beside the time in {}; {}", table.name(),
                table.label(selection.time.column.value_or(0)), selection.time.advice);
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
