#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "cells.hpp"
#include "numbers.hpp"
#include "stamps.hpp"

namespace dampkit::cli {

struct Column {
    enum class Content {
        numbers,
        stamps,  // dates or clock times
        empty,
        text,
        doubtful,  // text, but with some numbers, or with numbers that carry a unit
    };
    std::string name;
    std::string unit;  // from a row of units below the header
    Content content = Content::empty;
    DecimalMarks marks;
    bool spelled_whole = true;  // no number has decimals or an exponent
    Stamp::Form form{};         // of its stamps
    // One for each of the first rows: its number, or the seconds since the first stamp; NaN for anything else.
    std::vector<double> sample;
};

struct Layout {
    Dialect dialect;
    std::vector<Column> columns;
    std::size_t header_line = 0;    // from 1; 0 if there is no header
    std::size_t first_line = 0;     // of the data, from 1
    std::size_t doubtful_line = 0;  // the last one above the data that looks like data, if any
    bool ragged = false;            // rows may have any width

    DecimalMarks marks() const;  // of all columns of numbers
};

// Works out a table's layout from the first lines of its file. Nothing if they hold no number. The names are on
// `header_line`, unless that is 0.
std::optional<Layout> detect_layout(const std::vector<std::string>& lines, std::size_t header_line);

// The same with no other dialects than these.
std::optional<Layout> detect_layout_among(const std::vector<std::string>& lines, std::size_t header_line,
                                          std::initializer_list<Dialect> dialects);

// Fills in what each column holds. With a column of ids, only the rows that have the first id are sampled.
void survey_columns(const std::vector<std::string>& lines, Layout& layout, std::optional<std::size_t> ids = {});

}  // namespace dampkit::cli
