#include "smooth/writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dampkit::cli {

RowWriter::RowWriter(TableReader& table, std::vector<std::size_t> smoothed, bool keeps_format, bool in_float,
                     std::string& text)
    : table_(table), smoothed_(std::move(smoothed)), keeps_format_(keeps_format), in_float_(in_float), text_(text) {
    std::ranges::sort(smoothed_);
    if (keeps_format_) {
        text_ += table.lines().byte_order_mark();
        return;
    }
    for (const Column& column : table.columns()) {
        append_cell(text_, column.name);
        text_ += ',';
    }
    text_.back() = '\n';
}

void RowWriter::append_value(std::string& text, double value) const {
    in_float_ ? append_number(text, static_cast<float>(value)) : append_number(text, value);
}

void RowWriter::end_line() {
    line_ += table_.line_end();
    table_.lines().encode(line_);
    text_ += line_;
    line_.clear();
}

void RowWriter::write_other_line(std::string_view line) {
    if (!keeps_format_) return;
    line_ = line;
    end_line();
}

void RowWriter::write_row(const std::vector<double>& values) {
    if (!keeps_format_) {
        auto next = smoothed_.begin();
        for (std::size_t column = 0; column < values.size(); ++column) {
            if (next == smoothed_.end() || *next != column) {
                table_.copy_cell(column, text_);
            } else if (!std::isnan(values[*next++])) {
                append_value(text_, values[column]);
            }
            text_ += ',';
        }
        text_.back() = '\n';
        return;
    }
    std::string_view rest = table_.written();
    for (const std::size_t column : smoothed_) {
        if (std::isnan(values[column])) continue;
        const std::string_view cell = table_.written(column);
        const auto before = static_cast<std::size_t>(cell.data() - rest.data());
        line_ += rest.substr(0, before);
        rest.remove_prefix(before + cell.size());

        number_.clear();
        append_value(number_, values[column]);
        if (table_.has_decimal_comma(column)) std::ranges::replace(number_, '.', ',');
        const bool quoted =
            cell.starts_with('"') || number_.find(table_.layout().dialect.separator) != std::string::npos;
        line_.append(quoted ? 1 : 0, '"').append(number_).append(quoted ? 1 : 0, '"');
    }
    line_ += rest;
    end_line();
}

}  // namespace dampkit::cli
