#include "reader.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"

namespace dampkit::cli {
namespace {

// A quote that is open from the first row on hides every number.
void refuse_open_quote(const std::string& name, const std::vector<std::string>& head) {
    for (const char separator : {',', ';', '\t', ' '}) {
        CellSplitter splitter({separator});
        std::size_t begins = 0;
        for (std::size_t line = 1; line <= head.size(); ++line) {
            if (!splitter.in_quotes()) begins = line;
            if (splitter.in_quotes() || !is_comment(head[line - 1])) splitter.feed(head[line - 1]);
        }
        if (!splitter.in_quotes()) continue;
        throw Error("{}: line {}, column {}: the quote is still open at the end of line {}", name, begins,
                    splitter.open_column() + 1, head.size());
    }
}

Layout layout_of(const std::string& name, const std::vector<std::string>& head, std::size_t header_line,
                 std::optional<Layout> layout) {
    if (std::ranges::all_of(head, [](const std::string& line) { return trimmed(line).empty(); })) {
        throw Error("{} is empty", name);
    }
    if (!layout && header_line > 0) {
        throw Error("--header-line: line {} of {} has no names with rows of numbers below them{}", header_line, name,
                    header_line < head.size() ? "" : fmt::format("; the search ends at line {}", head.size()));
    }
    if (!layout || (layout->columns.size() == 1 && layout->first_line > 2)) refuse_open_quote(name, head);
    if (layout) return std::move(*layout);
    throw Error("{}: no row of numbers up to line {}; columns must be separated by commas, semicolons, tabs or spaces",
                name, head.size());
}

}  // namespace

TableReader::TableReader(std::string name, ByteSource source, std::size_t header_line, decltype(&detect_layout) detect)
    : lines_(std::move(name), std::move(source)),
      head_(read_head(header_line)),
      layout_(layout_of(lines_.name(), head_, header_line, detect(head_, header_line))),
      splitter_(layout_.dialect),
      marks_(layout_.marks()) {}

// Enough to get past the titles and to see what each column holds.
std::vector<std::string> TableReader::read_head(std::size_t header_line) {
    std::vector<std::string> head;
    for (std::size_t rows = 0, bytes = 0; rows < 200 && bytes < 2 * longest_line;) {
        const auto line = lines_.next();
        if (!line) break;
        head.emplace_back(*line);
        head_ends_.push_back(lines_.line_end());
        bytes += sizeof(std::string) + line->size();
        if (head.size() >= header_line && !trimmed(*line).empty() && !is_comment(*line)) ++rows;
    }
    return head;
}

std::vector<Column> TableReader::columns_of_first_id(std::size_t ids) const {
    Layout layout = layout_;
    survey_columns(head_, layout, ids);
    return layout.columns;
}

std::optional<std::string_view> TableReader::next_line() {
    if (line_ < head_.size()) return head_[line_++];
    const auto line = lines_.next();
    line_ = lines_.number();
    return line;
}

bool TableReader::is_labelled_row(std::string_view line) const {
    if (columns()[0].content != Column::Content::text || !may_begin_with_label(line)) return false;
    CellSplitter splitter(layout_.dialect);
    if (!splitter.feed(line) || splitter.cells().size() < columns().size()) return false;
    for (std::size_t i = 0; i < columns().size(); ++i) {
        const bool is_text = spelling_of(splitter.cells()[i]).kind == Spelling::Kind::text;
        if (is_text && columns()[i].content == Column::Content::numbers) return false;
    }
    return true;
}

bool TableReader::next_row(const std::function<void(std::string_view)>& passed) {
    while (const auto line = next_line()) {
        if (!splitter_.in_quotes()) {
            if (line_ < layout_.first_line || (is_comment(*line) && !is_labelled_row(*line))) {
                if (passed) passed(*line);
                continue;
            }
            row_line_ = line_;
        }
        if (!splitter_.feed(*line, line_end())) {
            if (splitter_.quoted_size() + splitter_.open_column() <= longest_line) continue;
            throw Error("{}: the quote is still open after 1 MB", place(splitter_.open_column()));
        }
        if (std::ranges::all_of(splitter_.cells(), &std::string_view::empty)) {
            if (passed) passed(written());
            continue;
        }
        if (width() != columns().size() && !layout_.ragged) check_width();
        return true;
    }
    if (splitter_.in_quotes()) throw Error("{}: the quote is never closed", place(splitter_.open_column()));
    return false;
}

void TableReader::check_width() const {
    const std::size_t needed = columns().size();
    const std::string measure = has_header() ? fmt::format("the header on line {}", layout_.header_line) : "the table";
    if (width() < needed) {
        throw Error("{}: the row is short: it ends after column {}, but {} has {}", place(width()), width(), measure,
                    needed);
    }
    for (std::size_t i = needed; i < width(); ++i) {
        if (cell(i).empty()) continue;
        throw Error("{}: the row is long: {} comes after the last column of {}", place(i), cited(cell(i)), measure);
    }
}

// The number in plain spelling, or null if it could mean two things.
const std::string* TableReader::resolve(std::size_t column, const Spelling& spelling) {
    DecimalMarks& own = layout_.columns[column].marks;
    own.note(spelling.kind);
    marks_.note(spelling.kind);
    if (spelling.kind != Spelling::Kind::either) return &spelling.with_point;
    for (const DecimalMarks& marks : {own, marks_}) {
        if (marks.decided()) return marks.point ? &spelling.with_point : &spelling.with_comma;
        if (marks.point) return nullptr;
    }
    // With no other number to go by, a mark is decimal only if it is the one that goes with the separator.
    const bool has_comma = cell(column).find(',') != std::string_view::npos;
    if (has_comma != (layout_.dialect.separator == ';')) return nullptr;
    return has_comma ? &spelling.with_comma : &spelling.with_point;
}

bool TableReader::has_decimal_comma(std::size_t column) const {
    return cli::has_decimal_comma(columns()[column].marks, marks_, layout_.dialect.separator);
}

double TableReader::number(std::size_t column) {
    const std::string_view text = cell(column);
    const DecimalMarks& marks = columns()[column].marks;
    if ((marks.point && !marks.comma) || text.find('.') == std::string_view::npos) {
        if (const auto value = plain_number(text); value && std::isfinite(*value)) return *value;
    }
    const Spelling spelling = spelling_of(text);
    if (spelling.kind == Spelling::Kind::missing) return std::numeric_limits<double>::quiet_NaN();
    if (spelling.kind == Spelling::Kind::text) throw Error("{}: {} is not a number", place(column), cited(text));
    if (spelling.kind == Spelling::Kind::out_of_range) {
        throw Error("{}: {} is outside the range of a double", place(column), cited(text));
    }
    if (const std::string* plain = resolve(column, spelling)) return plain_number(*plain).value();
    throw Error("{}: {} could mean {} or {}; save the numbers with a decimal point and no mark between thousands{}",
                place(column), cited(text), spelling.with_point, spelling.with_comma,
                layout_.dialect.separator == ';' ? ", separated by commas" : "");
}

void TableReader::copy_cell(std::size_t column, std::string& row) {
    const std::string_view text = cell(column);
    if (columns()[column].content != Column::Content::numbers) return append_cell(row, text);
    const auto is_plain = [](char c) { return is_digit(c) || c == '.' || c == '-'; };
    if (!marks_.comma && std::ranges::all_of(text, is_plain)) {
        row += text;
        return;
    }
    const Spelling spelling = spelling_of(text);
    const std::string* const plain = spelling.is_number() ? resolve(column, spelling) : nullptr;
    const auto with_exponent =
        plain != nullptr && plain->find('e') != plain->npos ? plain_number(*plain) : std::nullopt;
    with_exponent ? append_number(row, *with_exponent) : append_cell(row, plain != nullptr ? *plain : text);
}

std::string TableReader::label(std::size_t column) const {
    if (!has_header() || column >= columns().size() || columns()[column].name.empty()) {
        return fmt::format("column {}", column + 1);
    }
    return fmt::format("column {} ({})", column + 1, printable(columns()[column].name.substr(0, 60)));
}

std::string TableReader::place(std::size_t column) const {
    return fmt::format("{}: line {}, {}", name(), row_line_, label(column));
}

}  // namespace dampkit::cli
