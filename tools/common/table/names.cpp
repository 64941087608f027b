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

// "TimeMs", "time_ms", "time [ms]", "t/ms" and "TIMEMS" all end in the word ms, but "m/s" is one word.
std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    bool in_word = false;
    for (std::size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        const bool wordy = is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80 ||
                           (c == '/' && (words.empty() || !measures_time(words.back())));
        // The first half of a unit, as in mSec or milli_seconds, is no word.
        const std::string_view before = words.empty() ? std::string_view() : words.back();
        const bool in_unit = is_one_of(before, {"milli", "micro", "nano"}) ||
                             (in_word && c == 'S' && before.size() <= 2 && unit_named(words.back() + 's', false));
        if (wordy && !in_unit && (!in_word || (is_upper(c) && !is_upper(name[i - 1])))) words.emplace_back();
        if (wordy) words.back() += lower_case({&c, 1});
        in_word = wordy;
    }
    const std::string last = words.empty() ? "" : words.back();
    for (std::size_t cut = 2; cut < std::min<std::size_t>(last.size(), 16); ++cut) {
        const std::string stem = last.substr(0, cut);
        if (!(is_time_stem(stem) || is_length_stem(stem)) || !unit_named(last.substr(cut), false)) continue;
        words.back() = stem;
        if (last.substr(cut) != "s") words.push_back(last.substr(cut));  // a plural
        break;
    }
    return words;
}

}  // namespace

std::optional<TimeUnit> unit_named(std::string_view word, bool time_is_meant) {
    const auto is_second_after = [&](std::initializer_list<std::string_view> prefixes) {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) {
            return word.starts_with(prefix) &&
                   is_one_of(word.substr(prefix.size()), {"s", "sec", "secs", "second", "seconds"});
        });
    };
    if (is_second_after({""})) return unit_s;
    if (is_second_after({"m", "milli"})) return unit_ms;
    if (is_second_after({"u", "\u00B5", "\u03BC", "\xB5", "micro"})) return unit_us;
    if (is_second_after({"n", "nano"})) return unit_ns;
    if (!time_is_meant) return std::nullopt;
    if (is_one_of(word, {"min", "mins", "minute", "minutes"})) return TimeUnit{"minutes", 1.0 / 60};
    if (is_one_of(word, {"h", "hr", "hrs", "hour", "hours"})) return TimeUnit{"hours", 1.0 / 3600};
    if (is_one_of(word, {"d", "day", "days"})) return TimeUnit{"days", 1.0 / 86400};
    return std::nullopt;
}

ColumnName::ColumnName(std::string_view name, std::string_view unit_below) : words(words_of(name)) {
    const bool about_time = std::ranges::any_of(words, [](const std::string& word) {
        return measures_time(word) || is_one_of(word, {"since", "between", "minutes", "hours", "days"});
    });
    for (std::size_t i = words.size(); i-- > 0 && !unit && (about_time || i + 1 == words.size());) {
        // These have none: time_of_day, gyro_rad_s, d_time.
        if (i > 0 ? is_one_of(words[i - 1], {"of", "per", "rad", "deg", "m"}) : is_one_of(words[i], {"d", "day"}))
            continue;
        unit = unit_named(words[i], about_time);
        if (!unit || words.size() == 1) continue;
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(i));
        if (words.size() > 1 && words.back() == "in") words.pop_back();
    }
    stem = joined(words, "");
    if (stem.starts_with("msbetween")) unit = unit_ms;
    if (unit_below.empty()) unit_below = name.substr(std::min(name.find_first_of("(["), name.size()));
    const std::vector<std::string> stated_words = words_of(unit_below);
    for (const std::string& word : stated_words) {
        if (const auto stated = unit_named(word, about_time)) unit = stated;
        const bool is_origin = is_one_of(word, {"utc", "gmt", "gps", "local", "posix", "relative", "absolute"});
        if (!is_origin && !measures_time(word)) unknown_unit = unit_below;
    }
    if (!stated_words.empty() && is_digit(stated_words[0][0])) unit.reset();  // 10 ms, 1/100 s
    if (unit || !about_time) unknown_unit.clear();
}

bool ColumnName::ends_in(std::initializer_list<std::string_view> choices) const {
    return !words.empty() && is_one_of(words.back(), choices);
}

bool ColumnName::is_time() const { return is_time_stem(stem) || (stem == "t" && unit); }

bool ColumnName::says_time() const {
    const bool is_bare_unit = unit && unit_named(stem, true);
    return measures_time(stem) || is_bare_unit || (unit && std::ranges::count(words, "since") > 0);
}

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

bool ColumnName::is_id() const {
    return ends_in({"id", "uid", "guid"}) || (words.size() > 1 && (ends_in({"index", "idx"}) || words[0] == "id"));
}

bool ColumnName::is_axis() const {
    if (words.empty()) return false;
    const std::string& last = words.back();
    return stem.size() == 1 || (last.size() <= 2 && last.back() >= 'x' && last.back() <= 'z');
}

}  // namespace dampkit::cli
