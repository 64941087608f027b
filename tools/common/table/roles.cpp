#include "roles.hpp"

#include <optional>

#include "common/text.hpp"
#include "names.hpp"
#include "samples.hpp"

namespace dampkit::cli {
namespace {

// A column named dt may hold the time since the start, and one named frame_time the time of each frame.
bool rises_like_time(const Trend& trend) {
    return trend.mostly_rises() && (trend.count >= 8 || (trend.count >= 3 && trend.first < trend.usual_rise / 2));
}

std::optional<Guess> as_time(const ColumnName& name, const Trend& trend, bool is_first) {
    if (name.is_frame_length() || (is_first && name.stem == "delta" && trend.usual > 0 && trend.usual <= 0.2)) {
        if (rises_like_time(trend)) return Guess{Role::time, false};
        return Guess{Role::frame_length,
                     !name.stem.starts_with("frame") && name.stem.find("between") == name.stem.npos};
    }
    if (name.is_time() || (is_first && name.hints_at_time())) return Guess{Role::time, true};
    if (name.hints_at_time() && trend.advances()) return Guess{Role::time, false};
    return std::nullopt;
}

std::optional<Guess> as_counter(const ColumnName& name, const Trend& trend, bool is_first) {
    if (name.is_frame() && (trend.whole || trend.advances())) return Guess{Role::frame, true};
    if (!trend.whole) return std::nullopt;
    // pandas and R leave their index without a name, and pandas reads that back as "Unnamed: 0".
    if (is_one_of(name.stem, {"index", "idx", "unnamed0"}) || (is_first && name.stem.empty())) {
        return Guess{Role::index, true};
    }
    if (is_first ? trend.mostly_rises() : trend.counts()) {
        if (is_one_of(name.stem, {"tick", "ticks", "step", "sample"})) return Guess{Role::frame, is_first};
        if (is_one_of(name.stem, {"i", "n", "no", "nr", "row", "seq", "sequence"})) return Guess{Role::index, is_first};
    }
    if (is_first && trend.counts() && !name.is_axis()) return Guess{Role::index, false};
    return std::nullopt;
}

std::optional<Guess> as_id(const Column& column, const ColumnName& name, const Trend& trend) {
    if (!trend.whole) return std::nullopt;
    const auto says_id = [](const std::string& word) { return is_one_of(word, {"id", "uid", "guid", "index", "idx"}); };
    if (!name.words.empty() && (says_id(name.words.back()) || name.words.front() == "id")) return Guess{Role::id, true};
    const bool is_english = is_one_of(name.stem, {"mid", "grid", "centroid", "valid", "fluid", "liquid", "bid", "lid"});
    const bool too_long_for_a_double = trend.largest >= 0x1p53 && column.spelled_whole;
    if ((name.stem.ends_with("id") && !is_english) || too_long_for_a_double) return Guess{Role::id, false};
    return std::nullopt;
}

Guess guess_role(const Column& column, bool is_first) {
    if (column.content == Column::Content::stamps) return {Role::time, true};
    if (column.content != Column::Content::numbers) return {Role::none, true};
    const ColumnName name(column);
    const Trend trend(column.sample);
    if (const auto time = as_time(name, trend, is_first)) return *time;
    if (const auto counter = as_counter(name, trend, is_first)) return *counter;
    return as_id(column, name, trend).value_or(Guess{});
}

}  // namespace

std::vector<Guess> guess_roles(const std::vector<Column>& columns) {
    std::vector<Guess> guesses;
    guesses.reserve(columns.size());
    for (const Column& column : columns) guesses.push_back(guess_role(column, guesses.empty()));
    return guesses;
}

const char* role_in_words(Role role) {
    constexpr const char* words[] = {"text",          "values",        "values",   "a time",
                                     "frame lengths", "frame numbers", "an index", "an id"};
    return words[static_cast<std::size_t>(role)];
}

}  // namespace dampkit::cli
