#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dampkit::cli {

struct Dialect {
    char separator = ',';       // a space stands for any run of spaces and tabs
    bool joins_stamps = false;  // the separator also stands inside times: 2026-03-01 12:00:00,016
};

// Cuts lines into cells, with quotes as in RFC 4180. Blanks around a cell are dropped.
class CellSplitter {
public:
    explicit CellSplitter(Dialect dialect) : separator_(dialect.separator), joins_stamps_(dialect.joins_stamps) {}

    // False if the line ends inside quotes, so that the row goes on in the next line, after `line_end`.
    bool feed(std::string_view line, std::string_view line_end = "\n");

    // The cells of the finished row. They last until the next feed, and may point into its line.
    const std::vector<std::string_view>& cells() const { return cells_; }

    // The finished row as it was written, and the part of it that is a cell, with its quotes.
    std::string_view written() const { return written_; }
    std::string_view written(std::size_t cell) const;

    bool in_quotes() const { return in_quotes_; }
    std::size_t quoted_size() const { return unquoted_.size(); }
    std::size_t open_column() const { return places_.size(); }  // the cell that is being read, from 0

private:
    std::size_t cell_start(std::string_view line, std::size_t from) const;
    std::size_t cell_end(std::string_view line, std::size_t from) const;
    std::size_t read_quoted(std::string_view line, std::size_t from);
    bool feed_quoted(std::string_view line, std::string_view line_end);
    void join_stamps();

    struct Place {
        std::size_t end;  // in unquoted_
        std::size_t written_begin, written_end;
    };

    char separator_;
    bool joins_stamps_;
    std::vector<std::string_view> cells_;
    std::string_view written_;
    // These serve a row that has quotes.
    std::string lines_;
    std::string unquoted_;  // cell after cell
    std::vector<Place> places_;
    std::size_t cell_begin_ = 0;  // in lines_
    bool in_quotes_ = false;
};

// The cells of one line, as copies. A line with an open quote is one cell.
std::vector<std::string> split_line(std::string_view line, char separator);

// Appends a cell to a comma-separated row, in quotes if it would not read back otherwise.
void append_cell(std::string& row, std::string_view cell);

// Whether the line is a # comment or a Markdown code fence.
bool is_comment(std::string_view line);

// Whether a comment may also be a row that begins with a label, such as #1 or #ff0000.
bool may_begin_with_label(std::string_view line);

// Calls visit(line, cells) for each row that begins on `first_line` or later.
template <class Visit>
void visit_rows(const std::vector<std::string>& lines, Dialect dialect, std::size_t first_line, Visit visit) {
    CellSplitter splitter(dialect);
    std::size_t begins = 0;
    for (std::size_t line = first_line; line <= lines.size(); ++line) {
        if (!splitter.in_quotes()) {
            if (is_comment(lines[line - 1])) continue;
            begins = line;
        }
        if (splitter.feed(lines[line - 1])) visit(begins, splitter.cells());
    }
}

}  // namespace dampkit::cli
