#include "numbers.hpp"

#include <fast_float/fast_float.h>
#include <fmt/compile.h>

#include <cmath>

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::size_t move_digits(std::string_view& from, std::string& to) {
    std::size_t count = 0;
    while (count < from.size() && is_digit(from[count])) ++count;
    to += from.substr(0, count);
    from.remove_prefix(count);
    return count;
}

// The cell as a plain number, given its decimal mark and its usual mark between thousands; empty if it is none.
std::string respelled(std::string_view cell, std::string_view decimal_mark, std::string_view thousands_mark) {
    std::string plain;
    if (skip(cell, "-") || skip(cell, "\u2212")) {
        plain += '-';
    } else {
        skip(cell, "+");
    }
    const bool leading_zero = cell.starts_with('0');
    std::size_t digits = move_digits(cell, plain);
    const bool may_be_grouped = digits >= 1 && digits <= 3 && !leading_zero;
    bool grouped = false;
    while (may_be_grouped &&
           (skip(cell, thousands_mark) || skip(cell, "\u00A0") || skip(cell, "\u202F") || skip(cell, "'"))) {
        if (move_digits(cell, plain) != 3) return {};
        grouped = true;
    }
    if (skip(cell, decimal_mark)) {
        plain += '.';
        const std::size_t decimals = move_digits(cell, plain);
        if (decimal_mark == "," && (decimals == 0 || digits == 0)) return {};  // a stray separator
        digits += decimals;
    }
    if (digits == 0) return {};
    if (!grouped && (skip(cell, "e") || skip(cell, "E"))) {
        plain += 'e';
        if (cell.starts_with('-') || cell.starts_with('+')) {
            plain += cell.front();
            cell.remove_prefix(1);
        }
        if (move_digits(cell, plain) == 0) return {};
    }
    return cell.empty() ? plain : std::string();
}

bool means_no_value(std::string_view cell) {
    if (cell.size() > 12) return false;
    if (cell.size() > 1 && !skip(cell, "-")) skip(cell, "+");
    return is_one_of(lower_case(cell), {"", "nan", "nan(ind)", "na", "n/a", "#n/a", "null", "inf", "infinity"});
}

template <class Real>
void append_shortest(std::string& text, Real value) {
    char digits[32];
    text.append(digits, fmt::format_to(digits, FMT_COMPILE("{}"), value));
}

}  // namespace

std::optional<double> plain_number(std::string_view text) {
    double value = 0;
    const char* const last = text.data() + text.size();
    const auto [end, error] = fast_float::from_chars(text.data(), last, value);
    if (end != last || error != std::errc()) return std::nullopt;
    // Debian 12's fast_float turns a number beyond the range into 0 or infinity, and reports nothing.
    if ((value == 0 || std::isinf(value)) && text.find_first_of("123456789") < text.find_first_of("eE")) {
        return std::nullopt;
    }
    return value;
}

Spelling spelling_of(std::string_view cell) {
    using Kind = Spelling::Kind;
    cell = trimmed(cell);
    Spelling result{Kind::either, respelled(cell, ".", ","), respelled(cell, ",", ".")};
    if (result.with_point.empty() && result.with_comma.empty()) {
        result.kind = means_no_value(cell) ? Kind::missing : Kind::text;
        return result;
    }
    if (result.with_point == result.with_comma) {
        result.kind = Kind::whole;
    } else if (result.with_comma.empty()) {
        result.kind = Kind::point;
        result.with_comma = result.with_point;
    } else if (result.with_point.empty()) {
        result.kind = Kind::comma;
        result.with_point = result.with_comma;
    }
    if (!plain_number(result.with_point) || !plain_number(result.with_comma)) result.kind = Kind::out_of_range;
    return result;
}

void append_number(std::string& text, double value) { append_shortest(text, value); }
void append_number(std::string& text, float value) { append_shortest(text, value); }

}  // namespace dampkit::cli
