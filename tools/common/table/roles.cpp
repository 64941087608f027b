#include "roles.hpp"

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

bool is_time(const Profile& it) {
    if (it.name.is_time() || it.name.ends_in({"stamp", "timestamp"})) return true;
    if (it.says_time) return it.index == 0 ? it.trend.climbs() : it.trend.advances();
    // A unit is half a name, as in latency_ms. Eight numbers hardly ever rise by chance.
    return it.name.unit && it.trend.advances() && it.trend.count >= 8;
}

bool is_index(const ColumnName& name, const Trend& trend, bool is_first) {
    // pandas and R leave their index without a name, and pandas reads that back as "Unnamed: 0".
    if (is_one_of(name.stem, {"unnamed0", "idx"}) || (is_first && name.stem.empty())) return true;
    if (name.ends_in({"index", "seq", "sequence", "coords"}) && (trend.climbs() || trend.falls == 0)) return true;
    if (is_one_of(name.stem, {"i", "n", "no", "nr", "row"})) return is_first ? trend.mostly_rises() : trend.counts();
    return is_first && trend.counts() && !name.is_axis() && !name.unit;
}

bool is_id(const Profile& profile) {
    const std::string& stem = profile.name.stem;
    const bool is_english = is_one_of(stem, {"mid", "grid", "centroid", "valid", "fluid", "liquid", "bid", "lid"});
    const bool too_long_for_a_double = profile.trend.largest >= 0x1p53 && profile.column.spelled_whole;
    return profile.name.is_id() || (stem.ends_with("id") && !is_english) || too_long_for_a_double;
}

Role role_of(const Profile& profile) {
    const auto& [index, column, name, trend, says_time, role] = profile;
    const bool is_first = index == 0;
    if (column.content != Column::Content::numbers) return profile.has_stamps() ? Role::time : Role::none;
    if (name.is_frame_length() || (is_first && name.stem == "delta" && trend.usual > 0 && trend.usual <= 0.2)) {
        // A column named dt may hold the time since the start, and one named frame_time the time of each frame.
        const bool is_from_zero = trend.count >= 3 && trend.first < trend.usual_rise / 2;
        if (trend.mostly_rises() && (trend.count >= 8 || is_from_zero)) return Role::time;
        return trend.usual >= 0 ? Role::frame_length : Role::value;
    }
    if (is_time(profile)) return Role::time;
    if (name.is_frame() && (trend.whole || trend.advances())) return Role::frame;
    if (!trend.whole) return Role::value;
    const bool counts = is_first ? trend.mostly_rises() : trend.counts();
    if (counts && is_one_of(name.stem, {"tick", "ticks", "step", "sample"})) return Role::frame;
    if (is_index(name, trend, is_first) && !name.is_id()) return Role::index;
    return is_id(profile) ? Role::id : Role::value;
}

}  // namespace

Profile::Profile(const Column& of, std::size_t at, bool table_has_time)
    : index(at),
      column(of),
      name(of.name, of.unit),
      trend(of.sample),
      says_time(name.says_time() && !(table_has_time && of.name == "T" && !name.unit)),
      role(role_of(*this)) {}

std::vector<Profile> profiles_of(const std::vector<Column>& columns) {
    const bool has_time = std::ranges::any_of(columns, [](const Column& column) {
        return column.content == Column::Content::stamps || ColumnName(column.name).is_time();
    });
    std::vector<Profile> profiles;
    profiles.reserve(columns.size());
    for (const Column& column : columns) profiles.emplace_back(column, profiles.size(), has_time);
    return profiles;
}

}  // namespace dampkit::cli
