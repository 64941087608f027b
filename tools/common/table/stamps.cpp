#include "stamps.hpp"

// The names of months are English, whatever the locale and however the package was built.
#undef ONLY_C_LOCALE
#define ONLY_C_LOCALE 1
#include <date/date.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <sstream>
#include <utility>

#include "common/text.hpp"
#include "numbers.hpp"

namespace dampkit::cli {
namespace {

using namespace std::chrono_literals;
using Days = std::array<double, 2>;

constexpr double day_length = 86400;
constexpr double no_date = std::numeric_limits<double>::quiet_NaN();

struct Fields : date::fields<std::chrono::seconds> {
    std::chrono::minutes zone{};  // ahead of UTC
    bool twelve_hour = false;
};

// Nothing unless the whole text has the format.
std::optional<Fields> parse(const std::string& text, const std::string& format) {
    static std::istringstream stream;  // making one takes longer than reading a row
    stream.clear();
    stream.str(text);
    Fields fields;
    date::from_stream(stream, format.c_str(), fields, static_cast<std::string*>(nullptr), &fields.zone);
    return stream && stream.rdbuf()->in_avail() <= 0 ? std::optional(fields) : std::nullopt;
}

std::size_t leading_digits(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
}

std::optional<Days> dated(double day_first, double month_first) {
    if (std::isnan(day_first) && std::isnan(month_first)) return std::nullopt;
    return Days{day_first, month_first};
}

std::optional<Days> dated(double days) { return dated(days, days); }

// The lengths of the first and the last number choose the format, since %Y would also take the 26 of 26-03-01.
std::optional<Days> read_date(std::string text) {
    const std::string word(text.begin(), std::ranges::find_if_not(text, is_letter));
    if (!word.empty() && (parse(word, "%a") || is_one_of(word, {"tues", "thur", "thurs"}))) {
        text.erase(0, text.find_first_not_of(", ", word.size()));
    }
    const std::size_t first = leading_digits(text);
    if (is_one_of(trimmed(std::string_view(text).substr(first)), {"day", "days"})) {
        return dated(plain_number(text.substr(0, first)).value_or(no_date));
    }
    const bool named = std::ranges::any_of(text, is_letter);
    if (named) {
        for (const char each : {'-', '/', '.', ','}) std::ranges::replace(text, each, ' ');
        if (const std::size_t at = text.find("sept "); at != text.npos) text.erase(at + 3, 1);
    }
    const std::string mark = named ? "%n" : text.substr(first, 1), month = named ? "%b" : "%m";
    if (!is_one_of(mark, {"%n", "-", "/", ".", ""})) return std::nullopt;
    const std::string gap = text.find(' ') == text.npos ? mark : mark + ' ';
    const auto days = [&](std::string format, const std::string& second, const char* third) {
        const auto read = parse(text, format.append(gap).append(second).append(gap).append(third));
        return read && read->ymd.ok() ? date::sys_days(read->ymd).time_since_epoch().count() : no_date;
    };
    if (first == (mark.empty() ? 8 : 4)) return dated(days("%Y", month, "%d"));
    const std::size_t last = text.size() - text.find_last_not_of("0123456789") - 1;
    if (mark.empty() || (last != 4 && (last != 2 || mark == "-"))) return std::nullopt;
    if (last == 2) text.insert(text.size() - 2, "20");
    if (named && first == 0) return dated(days(month, "%d", "%Y"));
    const double day_first = days("%d", month, "%Y");
    return dated(day_first, named || mark == "." ? day_first : days(month, "%d", "%Y"));
}

// Hours and minutes, and then perhaps AM or PM and a zone.
std::optional<Fields> read_minute(const std::string& text) {
    const std::size_t first = leading_digits(text);
    std::string format = first == 4 && text[first] != ':' ? "%H%M" : "%4H:%M";
    for (const char* const word : {"am", "pm", "z", "utc", "gmt"}) {
        if (text.find(word) != text.npos) format.append(" ").append(word);
    }
    if (const std::size_t sign = text.find_first_of("+-"); sign != text.npos) {
        format += leading_digits(&text[sign + 1]) > 2 ? " %z" : " %Ez";
    }
    auto read = parse(text, format);
    if (!read || read->tod.minutes() > 59min || abs(read->zone) >= 15h) return std::nullopt;
    const bool pm = text.find("pm") != text.npos;
    read->twelve_hour = pm || text.find("am") != text.npos;
    if (!read->twelve_hour) return read;
    if (read->tod.hours() > 12h) return std::nullopt;
    read->tod = decltype(read->tod)(date::make24(read->tod.hours(), pm) + read->tod.minutes());
    return read;
}

// A stream takes as long as the rest of a row, so there is room for every minute of a day.
template <auto Read>
auto remembered(std::string_view text) {
    static std::array<std::pair<std::string, decltype(Read(""))>, 8192> slots;
    auto& slot = slots[std::hash<std::string_view>()(text) % slots.size()];
    if (slot.second && slot.first == text) return slot.second;
    const auto read = Read(lower_case(text));
    if (read) slot = {std::string(text), read};
    return read;
}

// The seconds are read as a number, since %S knows no decimal comma.
bool read_clock(std::string_view text, Stamp& stamp) {
    const std::size_t first = leading_digits(text);
    const bool compact = first == 6, has_seconds = compact || text.find(':', first + 1) == first + 3;
    const std::size_t minute = compact ? 4 : first + 3, end = compact ? 6 : minute + (has_seconds ? 3 : 0);
    if (end > text.size() || (compact && !stamp.has_date())) return false;
    if (!is_digit(text[minute - 1]) || leading_digits(text.substr(end - 2)) != 2) return false;  // 16:9
    const double seconds = has_seconds ? plain_number(text.substr(end - 2, 2)).value_or(0) : 0;
    std::string_view rest = text.substr(end);
    double fraction = 0;
    if (is_one_of(rest.substr(0, 1), {".", ",", ":"})) {
        // Some loggers put a colon before the milliseconds. With two digits that would be a timecode.
        const std::size_t digits = leading_digits(rest.substr(1));
        if (digits < (rest[0] == ':' ? 3 : 1)) return false;
        fraction = plain_number(std::string(".").append(rest.substr(1, std::min<std::size_t>(digits, 9)))).value_or(0);
        rest.remove_prefix(1 + digits);
    }
    const auto read = remembered<read_minute>(std::string(text.substr(0, minute)).append(rest));
    if (!read || seconds > 60 || (stamp.has_date() && read->tod.hours() > 24h)) return false;
    const bool minutes = !has_seconds && !read->twelve_hour && !stamp.has_date();
    if (minutes ? !rest.empty() : !has_seconds && fraction > 0) return false;
    const auto whole = static_cast<double>((read->tod.to_duration() - read->zone).count());
    stamp.seconds = (minutes ? whole / 60 : whole + seconds) + fraction;
    stamp.form = stamp.has_date() ? Stamp::Form::dated : minutes ? Stamp::Form::minutes : Stamp::Form::clock;
    return true;
}

// At a number before a colon, or at six digits after a date.
std::size_t start_of_clock(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t digits = leading_digits(text.substr(at));
        if (text.substr(at + digits).starts_with(':') || (digits == 6 && at > 0)) return at;
        at += digits;
    }
    return text.size();
}

}  // namespace

std::optional<Stamp> stamp_of(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    const std::size_t start = start_of_clock(text);
    const bool has_clock = start < text.size();
    Stamp stamp;
    if (start > 0 || !has_clock) {
        const std::size_t end = has_clock ? text.find_last_not_of("Tt _,", start - 1) + 1 : start;
        const bool is_number = leading_digits(text) == end && text.find_first_of("Tt_") != 8;  // unlike 20260301T
        if (is_number || (has_clock && end == start)) return std::nullopt;
        const auto days = remembered<read_date>(text.substr(0, end));
        if (!days) return std::nullopt;
        stamp = {Stamp::Form::date, *days, 0};
    }
    return !has_clock || read_clock(text.substr(start), stamp) ? std::optional(stamp) : std::nullopt;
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
