#include "stamps.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>
#include <utility>

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

constexpr double day_length = 86400;
constexpr double no_date = std::numeric_limits<double>::quiet_NaN();

struct Digits {
    int value = 0;
    int count = 0;
};

struct Scanner {
    std::string_view rest;

    // The character that it passed, or 0.
    char skip(std::string_view any_of) {
        if (rest.empty() || any_of.find(rest.front()) == std::string_view::npos) return 0;
        return std::exchange(rest, rest.substr(1)).front();
    }

    Digits digits(int most) {
        Digits read;
        for (; read.count < most && !rest.empty() && is_digit(rest.front()); ++read.count) {
            read.value = 10 * read.value + (rest.front() - '0');
            rest.remove_prefix(1);
        }
        return read;
    }

    // Passes a space and a word in any letter case, if the word is one of these; returns its position among them.
    template <std::size_t Count>
    std::optional<int> word(const std::array<std::string_view, Count>& choices, bool or_three_letters = false) {
        const std::string_view from = rest.substr(rest.starts_with(' ') ? 1 : 0);
        const auto length = static_cast<std::size_t>(std::ranges::find_if_not(from, is_letter) - from.begin());
        if (length == 0) return std::nullopt;
        const std::string found = lower_case(from.substr(0, length));
        for (std::size_t i = 0; i < Count; ++i) {
            if (choices[i] != found && !(or_three_letters && length >= 3 && choices[i].starts_with(found))) continue;
            rest = from.substr(length);
            return static_cast<int>(i);
        }
        return std::nullopt;
    }
};

template <class... Words>
constexpr auto words(Words... each) {
    return std::array<std::string_view, sizeof...(Words)>{each...};
}

double days_to(int year, int month, int day) {
    if (month > 12 || day > 31) return no_date;
    const std::chrono::year_month_day date{std::chrono::year{year}, std::chrono::month{static_cast<unsigned>(month)},
                                           std::chrono::day{static_cast<unsigned>(day)}};
    return date.ok() ? static_cast<double>(std::chrono::sys_days{date}.time_since_epoch().count()) : no_date;
}

using Days = std::array<double, 2>;
Days in_either_order(double days) { return {days, days}; }

// Three fields, one of which may be the name of a month.
Days read_calendar_date(Scanner& text) {
    constexpr auto months = words("january", "february", "march", "april", "may", "june", "july", "august", "september",
                                  "october", "november", "december");
    std::array<Digits, 3> fields;
    std::array<char, 2> marks{};
    std::optional<std::size_t> named;
    for (std::size_t i = 0; i < 3; ++i) {
        if (i > 0) marks[i - 1] = text.skip("-/. ,");
        if (i > 0 && marks[i - 1] != ' ') text.skip(" ");
        fields[i] = text.digits(4);
        if (const auto month = fields[i].count == 0 && i < 2 && !named ? text.word(months, true) : std::nullopt) {
            fields[i] = {*month + 1, 1};
            named = i;
        }
        if (fields[i].count == 0 || fields[i].count == 3 || (i > 0 && marks[i - 1] == 0)) return {no_date, no_date};
    }
    const auto [first, second, third] = fields;
    if (!named && (marks[0] != marks[1] || marks[0] == ' ' || marks[0] == ',')) return {no_date, no_date};
    if (first.count == 4) return in_either_order(days_to(first.value, second.value, third.value));
    // 26-03-01 may begin with the year too.
    if (third.count == 1 || (third.count == 2 && marks[0] == '-' && !named)) return {no_date, no_date};
    const int year = third.value + (third.count == 2 ? 2000 : 0);
    const Days days{days_to(year, second.value, first.value), days_to(year, first.value, second.value)};
    if (named) return in_either_order(days[1 - *named]);
    return marks[0] == '.' ? in_either_order(days[0]) : days;
}

// Leaves the text alone if it does not begin with a date.
std::optional<Days> read_date(Scanner& text) {
    Scanner ahead = text;
    const Digits number = ahead.digits(8);
    Days days{};
    if (number.count == 8 && Scanner{ahead}.skip("Tt_") != 0) {
        days = in_either_order(days_to(number.value / 10000, number.value / 100 % 100, number.value % 100));
    } else if (number.count > 0 && ahead.word(words("day", "days"))) {
        days = in_either_order(number.value);
    } else {
        ahead = text;
        if (ahead.word(words("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"), true)) {
            ahead.skip(",");
            ahead.skip(" ");
        }
        days = read_calendar_date(ahead);
    }
    if (std::isnan(days[0]) && std::isnan(days[1])) return std::nullopt;
    text = ahead;
    return days;
}

// Some loggers put a colon before the milliseconds. With two digits that would be a timecode.
std::optional<double> read_fraction(Scanner& text) {
    const char mark = text.skip(".,:");
    if (mark == 0) return 0;
    const Digits fraction = text.digits(9);
    if (fraction.count == 0 || (mark == ':' && fraction.count < 3)) return std::nullopt;
    while (text.digits(9).count > 0) continue;
    constexpr std::array units{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    return fraction.value / units[static_cast<std::size_t>(fraction.count)];
}

// In seconds ahead of UTC.
std::optional<int> read_zone(Scanner& text) {
    text.word(words("z", "utc", "gmt"));
    text.skip(" ");
    const char sign = text.skip("+-");
    if (sign == 0) return 0;
    const Digits hours = text.digits(2);
    text.skip(":");
    const Digits minutes = text.digits(2);
    if (hours.count == 0 || hours.value > 14 || minutes.count == 1 || minutes.value > 59) return std::nullopt;
    return (sign == '-' ? -60 : 60) * (60 * hours.value + minutes.value);
}

bool read_clock(Scanner& text, Stamp& stamp) {
    const bool dated = stamp.has_date();
    Digits hours = text.digits(dated ? 2 : 4);
    const bool compact = text.skip(":") == 0;  // 20260301T120000
    const Digits minutes = text.digits(2);
    const bool has_seconds = compact || text.skip(":") != 0;
    const Digits seconds = has_seconds ? text.digits(2) : Digits{0, 2};
    const auto fraction = read_fraction(text);
    if (hours.count == 0 || minutes.count != 2 || seconds.count != 2 || !fraction || (compact && !dated)) return false;
    if (minutes.value > 59 || seconds.value > 60 || (dated && hours.value > 24)) return false;

    const auto half = text.word(words("am", "pm"));
    if (half && hours.value > 12) return false;
    if (half) hours.value = hours.value % 12 + 12 * *half;
    if (!has_seconds && !dated && !half) {
        stamp.form = Stamp::Form::minutes;
        stamp.seconds = 60 * hours.value + minutes.value + *fraction;
        return true;
    }
    const auto zone = read_zone(text);
    if (!zone || (!has_seconds && *fraction > 0)) return false;
    stamp.form = dated ? Stamp::Form::dated : Stamp::Form::clock;
    stamp.seconds = (3600 * hours.value + 60 * minutes.value + seconds.value - *zone) + *fraction;
    return true;
}

}  // namespace

std::optional<Stamp> stamp_of(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    Scanner scanner{text};
    Stamp stamp;
    if (const auto days = read_date(scanner)) {
        stamp = {Stamp::Form::date, *days, 0};
        if (scanner.rest.empty()) return stamp;
        if (scanner.skip("Tt _,") == 0) return std::nullopt;
        scanner.skip(" ");
    }
    return read_clock(scanner, stamp) && scanner.rest.empty() ? std::optional(stamp) : std::nullopt;
}

double StampSteps::to(const Stamp& stamp) {
    const Stamp before = std::exchange(previous_, stamp).value_or(stamp);
    if (stamp.has_date() != before.has_date()) return no_date;
    const double seconds = stamp.seconds - before.seconds;
    if (!stamp.has_date()) {
        const double cycle = stamp.form == Stamp::Form::minutes ? 3600 : day_length;
        return seconds < -cycle / 2 && before.seconds < 1.5 * cycle ? seconds + cycle : seconds;
    }
    // Of the orders that fit every date so far, the one with the shorter step forwards.
    std::array<double, 2> steps{};
    for (std::size_t order = 0; order < 2; ++order) {
        steps[order] = order_fits_[order] ? (stamp.days[order] - before.days[order]) * day_length + seconds : no_date;
        order_fits_[order] = steps[order] >= 0;
    }
    if (!order_fits_[0] && !order_fits_[1]) return std::fmax(steps[0], steps[1]);
    if (order_fits_[0] != order_fits_[1]) return steps[order_fits_[0] ? 0 : 1];
    const std::size_t shorter = steps[1] < steps[0] ? 1 : 0;
    if (steps[0] != steps[1] && steps[shorter] > day_length) relied_on_[shorter] = true;
    return steps[shorter];
}

}  // namespace dampkit::cli
