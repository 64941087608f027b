#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/table/reader.hpp"

namespace dampkit::cli {

// Writes the rows of a table with new values in some columns: as plain CSV, or just as the input is written.
class RowWriter {
public:
    // Appends to `text`, and begins with the header.
    RowWriter(TableReader& table, std::vector<std::size_t> smoothed, bool keeps_format, bool in_float,
              std::string& text);

    // A title, a header, a comment or a blank line.
    void write_other_line(std::string_view line);

    // The table's current row. `values` has one for each column, and NaN where there is none yet.
    void write_row(const std::vector<double>& values);

private:
    void append_value(std::string& text, double value) const;
    void end_line();

    TableReader& table_;
    std::vector<std::size_t> smoothed_;  // in rising order
    bool keeps_format_;
    bool in_float_;
    std::string& text_;
    std::string line_;
    std::string number_;
};

}  // namespace dampkit::cli
