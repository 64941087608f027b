#include "smooth/remarks.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

constexpr double shortest_hole = 20;  // usual steps; a game's hitch is shorter

}  // namespace

Remarks::Remarks(const TableReader& table, const Request& request, const Plan& plan)
    : table_(table), request_(request), plan_(plan) {
    for (const TrackPlan& track : plan.tracks) {
        if (track.kind == Kind::rotation) {
            gaps_.push_back({std::ranges::min(track.columns), true});
            continue;
        }
        for (const std::size_t column : track.columns) {
            gaps_.push_back({column});
            if (track.kind == Kind::vector && track.is_guessed && !track.steers()) angles_.emplace_back(table, column);
        }
    }
    std::ranges::sort(gaps_, {}, &Gaps::column);
    const std::vector<Profile> profiles = plan.ids ? std::vector<Profile>() : profiles_of(table.columns());
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        const bool is_named =
            profiles[i].role == Role::id || (profiles[i].role == Role::none && profiles[i].name.is_id());
        if (is_named || profiles[i].role == Role::none) ids_.emplace_back(i, is_named);
    }
    if (request.flags.has("--columns")) return;
    for (std::size_t i = 0; i < table.columns().size(); ++i) {
        if (table.columns()[i].content == Column::Content::empty && i != plan.ids &&
            !std::ranges::binary_search(gaps_, i, {}, &Gaps::column))
            empty_columns_.push_back(i);
    }
    // A key's 0 and 1 are a fine speed, and a quaternion's a fine rotation.
    for (const TrackPlan& track : plan.tracks) {
        for (const std::size_t column : track.columns) {
            if (track.steers() || track.kind == Kind::rotation || ColumnName(table.columns()[column].name).is_axis())
                continue;
            switches_.push_back({column});
        }
    }
}

void Remarks::note_row(const Groups::Row& row, const std::vector<double>& inputs) {
    for (Gaps& gaps : gaps_) {
        if (std::isnan(inputs[gaps.column]) && gaps.count++ == 0) gaps.first_line = table_.line();
    }
    std::erase_if(angles_, [&](AngleWatcher& each) { return !each.watch(table_, row.group, inputs); });
    std::erase_if(ids_, [&](IdWatcher& each) { return !each.watch(table_); });
    const double dt = row.dt;
    const double usual = plan_.selection.time.usual_step;
    if (usual > 0 && dt > shortest_hole * usual) {
        ++holes_;
        if (dt > longest_hole_) longest_hole_line_ = table_.line();
        longest_hole_ = std::max(longest_hole_, dt);
    }
    for (Switch& each : switches_) {
        each.was_off = each.was_off || inputs[each.column] == 0;
        each.was_on = each.was_on || inputs[each.column] == 1;
    }
    std::erase_if(switches_, [&](const Switch& each) {
        return inputs[each.column] != 0 && inputs[each.column] != 1 && !std::isnan(inputs[each.column]);
    });
    std::erase_if(empty_columns_, [&](std::size_t column) {
        if (table_.cell(column).empty() || !spelling_of(table_.cell(column)).is_number()) return false;
        warn(fmt::format("{}: the first rows had no number here, so the column is not smoothed; --columns chooses",
                         table_.place(column)));
        return true;
    });
}

void Remarks::warn_of_gaps() const {
    std::vector<std::string> parts;
    for (auto first = gaps_.begin(), end = first; first != gaps_.end(); first = end) {
        // A face that is lost leaves hundreds of neighbours with the same gaps, and those are named together.
        end = std::adjacent_find(first, gaps_.end(), [](const Gaps& one, const Gaps& next) {
            return one.count != next.count || one.first_line != next.first_line || next.column != one.column + 1 ||
                   next.is_quaternion;
        });
        end = end - first > 8 ? end + (end != gaps_.end() ? 1 : 0) : first + 1;
        if (first->count == 0) continue;
        const std::string more = first->is_quaternion ? " and the rest of its quaternion"
                                 : end - first > 1    ? " and each up to " + table_.label(end[-1].column)
                                                      : "";
        parts.push_back(fmt::format("{} gap{} line {}, {}{}", first->count, first->count == 1 ? " on" : "s from",
                                    first->first_line, table_.label(first->column), more));
    }
    if (parts.empty()) return;
    warn(fmt::format("{}: {}; over a gap, {}", table_.name(), joined(parts, "; "),
                     request_.zero_lag ? "the path runs straight to the next target" : "the previous target is held"));
}

void Remarks::warn_at_end(std::size_t rows) const {
    warn_of_gaps();
    // A table of nothing else is meant to be smoothed, and a few rows without names prove nothing.
    const bool in_doubt = switches_.size() < plan_.selection.values.size() && (table_.has_header() || rows >= 8);
    for (const Switch& each : switches_) {
        if (!in_doubt || !each.was_off || !each.was_on) continue;
        warn(fmt::format("{}: {} holds only 0 and 1, like a button, and is smoothed too; --columns leaves it out",
                         table_.name(), table_.label(each.column)));
    }
    if (holes_ == 0 || request_.flags.has("--max-gap")) return;
    warn(
        fmt::format("{}: line {} comes after a hole of {:.4g} s{}, where the usual step is {:.3g} s; the smoother runs "
                    "through it, and --max-gap starts afresh",
                    table_.name(), longest_hole_line_, longest_hole_,
                    holes_ > 1 ? fmt::format(" (the longest of {})", holes_) : "", plan_.selection.time.usual_step));
}

std::string Remarks::what_was_read(std::size_t rows, const Groups& groups) const {
    const TimeSource& time = plan_.selection.time;
    return fmt::format(
        "{} row{}{} {:.6g} s{}; time from {}", rows, rows == 1 ? "" : "s",
        groups.size() > 1 ? fmt::format(" in {} groups, the longest", groups.size()) : ",", groups.longest_duration(),
        time.usual_step > 0 ? fmt::format(", usually {:.4g} a second", 1 / time.usual_step) : "", time.in_words);
}

std::string Remarks::what_is_smoothed() const {
    constexpr std::size_t most_shown = 8;
    const auto shown = [&](std::vector<std::string> parts, std::string_view glue) {
        if (parts.size() > most_shown)
            parts[most_shown - 1] = fmt::format("and {} more", parts.size() - most_shown + 1);
        parts.resize(std::min(parts.size(), most_shown));
        return joined(parts, glue);
    };
    std::vector<std::string> tracks;
    for (const TrackPlan& track : plan_.tracks) {
        std::vector<std::string> names;
        names.reserve(track.columns.size());
        for (const std::size_t column : track.columns) names.push_back(short_name_of(table_, column));
        const bool is_number = track.kind == Kind::vector && names.size() == 1;
        const bool is_angle = track.kind == Kind::degrees || track.kind == Kind::radians;
        tracks.push_back(fmt::format("{} as {}{}", shown(names, " "), is_angle ? "" : "a ",
                                     is_number ? "number" : kind_names[track.kind]));
    }
    return shown(tracks, ", ");
}

}  // namespace dampkit::cli
