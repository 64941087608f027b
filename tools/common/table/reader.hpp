#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cells.hpp"
#include "layout.hpp"
#include "lines.hpp"

namespace dampkit::cli {

// Reads a table row by row, in memory that does not grow with its length. Throws Error on anything doubtful.
class TableReader {
public:
    // Reads ahead to find the layout. `name` is what messages call the table. `header_line` is 0 if it is not known.
    TableReader(std::string name, ByteSource source, std::size_t header_line = 0,
                decltype(&detect_layout) detect = detect_layout);

    const std::string& name() const { return lines_.name(); }
    const std::vector<Column>& columns() const { return layout_.columns; }
    const Layout& layout() const { return layout_; }
    const LineReader& lines() const { return lines_; }
    bool has_header() const { return layout_.header_line != 0; }
    std::vector<Column> columns_of_first_id(std::size_t ids) const;  // with samples of those rows alone

    // Moves to the next row of data; false at the end. Each other line on the way goes to `passed`, from the first.
    bool next_row(const std::function<void(std::string_view)>& passed = {});
    std::size_t line() const { return row_line_; }
    std::size_t width() const { return splitter_.cells().size(); }
    std::string_view written() const { return splitter_.written(); }
    std::string_view line_end() const { return line_ <= head_.size() ? head_ends_[line_ - 1] : lines_.line_end(); }

    // These take a column from 0, and speak of the current row.
    std::string_view cell(std::size_t column) const { return column < width() ? splitter_.cells()[column] : ""; }
    std::string_view written(std::size_t column) const { return splitter_.written(column); }  // a part of the row's
    bool has_decimal_comma(std::size_t column) const;
    double number(std::size_t column);  // NaN if it is missing
    // Appends the cell to a comma-separated row. A number is spelled plainly, and reads back the same.
    void copy_cell(std::size_t column, std::string& row);

    std::string label(std::size_t column) const;  // column 2 (x)
    std::string place(std::size_t column) const;  // path.csv: line 7, column 2 (x)

private:
    std::vector<std::string> read_head(std::size_t header_line);
    std::optional<std::string_view> next_line();
    bool is_labelled_row(std::string_view line) const;
    void check_width() const;
    const std::string* resolve(std::size_t column, const Spelling& spelling);

    LineReader lines_;
    std::vector<std::string_view> head_ends_;
    std::vector<std::string> head_;  // the lines read ahead
    Layout layout_;
    CellSplitter splitter_;
    DecimalMarks marks_;        // of all columns of numbers
    std::size_t line_ = 0;      // the last one read
    std::size_t row_line_ = 0;  // where the current row begins
};

}  // namespace dampkit::cli
