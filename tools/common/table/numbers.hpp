#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace dampkit::cli {

// A number as C writes it, infinity and NaN included, with nothing before or after.
std::optional<double> plain_number(std::string_view text);

// What a cell says, as far as it can be told without the rest of the table.
struct Spelling {
    enum class Kind {
        text,
        missing,       // empty, NaN, NA or infinite
        out_of_range,  // of a double
        whole,         // no decimal mark, so it tells nothing about the others
        point,         // can only have a decimal point: 0.5 or 1,234.5
        comma,         // can only have a decimal comma: 0,5 or 1.234,5
        either,        // 1.234 or 1,234
    };
    Kind kind = Kind::text;
    std::string with_point;  // the plain number if the decimal mark is a point
    std::string with_comma;  // and if it is a comma

    bool is_number() const { return kind != Kind::text && kind != Kind::missing; }
};

Spelling spelling_of(std::string_view cell);

// The decimal marks seen in a column or a table, which decide what 1.234 and 1,234 mean there.
struct DecimalMarks {
    bool point = false;
    bool comma = false;

    void note(Spelling::Kind kind) {
        point = point || kind == Spelling::Kind::point;
        comma = comma || kind == Spelling::Kind::comma;
    }
    bool decided() const { return point != comma; }
};

// By the marks of a column, or else by those of its table, or else by the one that goes with the separator.
inline bool has_decimal_comma(const DecimalMarks& own, const DecimalMarks& table, char separator) {
    return own.decided() ? own.comma : table.decided() ? table.comma : separator == ';';
}

// Appends the shortest text that reads back as the same number.
void append_number(std::string& text, double value);
void append_number(std::string& text, float value);

}  // namespace dampkit::cli
