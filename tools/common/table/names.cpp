#include "names.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

bool is_time_stem(std::string_view stem) { return is_one_of(stem, {"time", "timestamp", "seconds"}); }

bool is_other_time_stem(std::string_view stem) {
    return is_one_of(stem, {"t", "ts", "stamp", "elapsed", "epoch", "unix", "clock", "zeit", "temps", "tiempo", "tijd",
                            "\u65F6\u95F4", "\u6642\u9593"});
}

bool is_length_stem(std::string_view stem) {
    return is_one_of(stem, {"dt", "\u0394t", "deltat", "timedelta", "timestep", "frametime", "frametimes", "framedt",
                            "framedelta", "framelength", "frameduration", "frameinterval", "betweenpresents",
                            "betweenappstart", "msbetweenpresents", "msbetweenappstart"}) ||
           stem.ends_with("deltatime");
}

bool measures_time(std::string_view stem) {
    return stem.find("time") != std::string_view::npos || is_other_time_stem(stem) || is_length_stem(stem);
}

std::optional<TimeUnit> unit_named(std::string_view word) {
    if (is_one_of(word, {"s", "sec", "secs", "second", "seconds"})) return unit_s;
    if (is_one_of(word, {"ms", "msec", "msecs", "millis", "millisec", "milliseconds"})) return unit_ms;
    if (is_one_of(word, {"us", "\u00B5s", "\u03BCs", "\xB5s", "usec", "micros", "microseconds"})) return unit_us;
    if (is_one_of(word, {"ns", "nsec", "nanos", "nanosec", "nanoseconds"})) return unit_ns;
    return std::nullopt;
}

// These are units only beside a word for time: x_min is none.
std::optional<TimeUnit> long_unit_named(std::string_view word) {
    if (is_one_of(word, {"min", "mins", "minutes"})) return TimeUnit{"minutes", 1.0 / 60};
    if (is_one_of(word, {"h", "hr", "hours"})) return TimeUnit{"hours", 1.0 / 3600};
    if (word == "days") return TimeUnit{"days", 1.0 / 86400};
    return std::nullopt;
}

// "TimeMs", "time_ms", "time [ms]", "t/ms" and "TIMEMS" all end in the word ms, but "m/s" is one word.
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    bool in_word = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const bool wordy = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80 ||
                           (c == '/' && (words.empty() || !measures_time(words.back())));
        if (wordy && (!in_word || (is_upper(c) && !is_upper(name[i - 1])))) words.emplace_back();
        if (wordy) words.back() += lower_case({&c, 1});
        in_word = wordy;
    }
    const std::string last = words.empty() ? "" : words.back();
    for (std::size_t cut = 2; cut < std::min<std::size_t>(last.size(), 16); ++cut) {
        const std::string stem = last.substr(0, cut);
        if (!(is_time_stem(stem) || is_length_stem(stem)) || !unit_named(last.substr(cut))) continue;
        words.back() = stem;
        if (last.substr(cut) != "s") words.push_back(last.substr(cut));  // a plural
        break;
    }
    return words;
}

}  // namespace

ColumnName::ColumnName(const Column& column) : words(words_of(column.name)) {
    const bool about_time = std::ranges::any_of(words, [](const std::string& word) {
        return measures_time(word) || is_one_of(word, {"since", "between"});
    });
    const auto unit_in = [&](std::string_view word) {
        return unit_named(word) || !about_time ? unit_named(word) : long_unit_named(word);
    };
    for (std::size_t i = words.size(); i-- > 0 && !unit && (about_time || i + 1 == words.size());) {
        unit = unit_in(words[i]);
        if (!unit || words.size() == 1) continue;
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
        if (words.size() > 1 && words.back() == "in") words.pop_back();
    }
    stem = joined(words, "");
    if (stem.starts_with("msbetween")) unit = unit_ms;
    const std::vector<std::string> below = words_of(column.unit);
    if (const auto stated = below.empty() ? std::nullopt : unit_in(below.back())) unit = stated;
}

bool ColumnName::is_time() const { return is_time_stem(stem) || (stem == "t" && unit); }

bool ColumnName::hints_at_time() const { return unit || measures_time(stem); }

bool ColumnName::is_frame_length() const {
    return is_length_stem(stem) || (unit && is_one_of(stem, {"delta", "duration", "interval", "frame", "step"}));
}

bool ColumnName::is_frame_rate() const {
    return is_one_of(stem, {"fps", "hz", "framerate", "frameratefps", "frameratehz", "frames/s", "framesper"});
}

bool ColumnName::is_frame() const {
    return !unit && is_one_of(stem, {"frame", "frames", "framenumber", "framenum", "frameno", "framenr", "frameindex",
                                     "frameidx", "frameid", "framecount", "framecounter"});
}

bool ColumnName::is_axis() const {
    if (words.empty()) return false;
    const std::string& last = words.back();
    return stem.size() == 1 || (last.size() <= 2 && last.back() >= 'x' && last.back() <= 'z');
}

}  // namespace dampkit::cli
