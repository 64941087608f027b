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
#include <vector>

#include "common/text.hpp"
#include "numbers.hpp"

namespace dampkit::cli {
namespace {

using namespace std::chrono_literals;
using Days = decltype(Stamp::days);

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

// A stream takes as long as the rest of a row, so there is room for every minute of a day.
template <auto Read>
auto remembered(std::string_view text) {
    static std::array<std::pair<std::string, std::optional<decltype(Read(""))>>, 8192> slots;
    if (text.size() > 64) return Read(lower_case(text));
    auto& slot = slots[std::hash<std::string_view>()(text) % slots.size()];
    if (!slot.second || slot.first != text) slot = {std::string(text), Read(lower_case(text))};
    return *slot.second;
}

std::optional<Fields> read_weekday(const std::string& word) {
    return parse(is_one_of(word, {"tues", "thur", "thurs"}) ? word.substr(0, 3) : word, "%a");
}

std::optional<date::month> read_month(const std::string& word) {
    const auto read = parse(word == "sept" ? "sep" : word, is_digit(word[0]) ? "%m" : "%b");
    return read ? std::optional(read->ymd.month()) : std::nullopt;
}

// NaN if the words are no date. A year of two digits counts from 2000.
double days_of(std::string_view year, std::string_view month, std::string_view day) {
    if ((year.size() != 2 && year.size() != 4) || day.size() > 2 || !is_digit(year[0])) return no_date;
    const int whole_year = static_cast<int>(plain_number(year).value_or(0)) + (year.size() == 2 ? 2000 : 0);
    const auto read = date::year(whole_year) / remembered<read_month>(month).value_or(date::month(0)) /
                      static_cast<int>(plain_number(day).value_or(0));
    return read.ok() ? date::sys_days(read).time_since_epoch().count() : no_date;
}

// The lengths of the words and the marks between them say in which orders the year, the month and the day may stand.
Days read_date(std::string_view text) {
    std::vector<std::string_view> words;
    words.reserve(4);
    std::string marks;
    while (!text.empty()) {
        const std::string_view word(text.begin(),
                                    std::ranges::find_if_not(text, is_digit(text[0]) ? is_digit : is_letter));
        if (!word.empty()) words.push_back(word);
        if (word.empty() && text[0] != ' ') marks += text[0];
        text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    if (words.size() == 4 && remembered<read_weekday>(words[0])) {
        words.erase(words.begin());
        if (marks.starts_with(',')) marks.erase(0, 1);
    }
    const auto surely = [](double days) { return Days{days, days, days}; };
    if (words.size() == 2 && marks.empty() && is_digit(words[0][0]) && is_one_of(words[1], {"day", "days"})) {
        return surely(plain_number(words[0]).value_or(no_date));
    }
    if (words.size() == 1 && marks.empty() && leading_digits(words[0]) == 8) {
        return surely(days_of(words[0].substr(0, 4), words[0].substr(4, 2), words[0].substr(6)));
    }
    if (words.size() != 3 || marks.find_first_not_of("-/.,") != marks.npos) return surely(no_date);
    if (is_letter(words[0][0])) return surely(days_of(words[2], words[0], words[1]));
    const bool named = is_letter(words[1][0]);
    if (!named && !is_one_of(marks, {"--", "//", ".."})) return surely(no_date);
    if (words[0].size() == 4) return surely(days_of(words[0], words[1], words[2]));
    const double day_first = days_of(words[2], words[1], words[0]);
    if (named) return surely(day_first);
    if (words[2].size() == 2 && marks == "--") return surely(no_date);
    return {day_first, marks == ".." ? day_first : days_of(words[2], words[0], words[1]),
            days_of(words[0], words[1], words[2])};
}

// Hours and minutes, and then perhaps AM or PM and a zone.
std::optional<Fields> read_minute(const std::string& text) {
    const std::size_t first = leading_digits(text);
    std::string format = first == 4 && text[first] != ':' ? "%H%M" : "%4H:%M";
    for (const char* const word : {"am", "pm", "z", "utc", "gmt"}) {
        if (text.find(word) != text.npos) format.append(" ").append(word);
    }
    if (const std::size_t sign = text.find_first_of("+-"); sign != text.npos) {
        const std::size_t digits = leading_digits(&text[sign + 1]);
        if (digits == 0) return std::nullopt;  // date::from_stream overflows on a bare minus
        format += digits > 2 ? " %z" : " %Ez";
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
    stamp.is_leap_second = seconds == 60 && read->tod.minutes() == 59min;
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
        const std::size_t end = has_clock ? text.find_last_not_of("Tt _,/-", start - 1) + 1 : start;
        const bool is_number = leading_digits(text) == end && text.find_first_of("Tt_") != 8;  // unlike 20260301T
        if (is_number || (has_clock && end == start)) return std::nullopt;
        stamp = {Stamp::Form::date, remembered<read_date>(text.substr(0, end))};
        if (std::ranges::all_of(stamp.days, [](double days) { return std::isnan(days); })) return std::nullopt;
    }
    return !has_clock || read_clock(text.substr(start), stamp) ? std::optional(stamp) : std::nullopt;
}

double StampSteps::to(const Stamp& stamp) {
    const Stamp before = std::exchange(previous_, stamp).value_or(stamp);
    if (stamp.has_date() != before.has_date()) return no_date;
    const double seconds = stamp.seconds - before.seconds + (before.is_leap_second && !stamp.is_leap_second ? 1 : 0);
    if (!stamp.has_date()) {
        const double cycle = stamp.form == Stamp::Form::minutes ? 3600 : day_length;
        return seconds < -cycle / 2 && before.seconds < 1.5 * cycle ? seconds + cycle : seconds;
    }
    // Of the orders that fit every date so far, the one with the shortest step forwards.
    Days steps{};
    double best = no_date, backwards = no_date;
    for (std::size_t order = 0; order < steps.size(); ++order) {
        steps[order] = fitting_[order] ? (stamp.days[order] - before.days[order]) * day_length + seconds : no_date;
        fitting_[order] = steps[order] >= 0;
        if (fitting_[order]) best = std::fmin(best, steps[order]);
        backwards = std::fmax(backwards, steps[order]);
    }
    // A step into the next day leaves no doubt, unless it needs the year first.
    const bool in_doubt = best > day_length || (best != steps[0] && best != steps[1]);
    for (std::size_t order = 0; order < steps.size(); ++order) {
        if (in_doubt && steps[order] > best) disputing_.set(order);
    }
    return fitting_.any() ? best : backwards;
}

}  // namespace dampkit::cli
