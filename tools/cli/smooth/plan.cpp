#include "smooth/plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "common/messages.hpp"
#include "common/table/quaternions.hpp"
#include "common/text.hpp"
#include "smooth/zero_lag.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

using Columns = std::vector<std::size_t>;
using Evidence = FoundQuaternion::Evidence;

constexpr std::size_t most_columns = 10'000;

// The columns that are smoothed, by what they are.
struct Parts {
    Columns singles;                    // in the order of --start
    std::map<std::size_t, Kind> kinds;  // of each of those
    std::vector<Columns> rotations;

    void take_rotation(const Columns& four) {
        for (const std::size_t column : four) kinds.erase(column);
        rotations.push_back(four);
    }

    Columns of_kind(Kind kind) const {
        Columns found;
        for (const std::size_t column : singles) {
            if (kinds.contains(column) && kinds.at(column) == kind) found.push_back(column);
        }
        return found;
    }
};

bool turns(Kind kind) { return kind == Kind::rotation || kind == Kind::pose; }

std::string labels_of(const TableReader& table, const Columns& columns) {
    std::vector<std::string> labels;
    for (const std::size_t column : columns) labels.push_back(table.label(column));
    if (labels.size() > 10) {
        labels.resize(10);
        labels.emplace_back("...");
    }
    return joined(labels);
}

// The quaternion of --kind rotation or pose, in the order x y z w.
Columns stated_rotation(Kind kind, const TableReader& table, const Columns& columns) {
    const bool is_pose = kind == Kind::pose;
    if (columns.size() != (is_pose ? 7 : 4)) {
        throw Error("{}: --kind {} needs {}, but there are {}: {}; choose with --columns", table.name(),
                    kind_names[kind], is_pose ? "7 columns (a position, then x y z w)" : "4 columns (x y z w)",
                    columns.size(), labels_of(table, columns));
    }
    for (const auto& [four, evidence] : find_quaternions(table, columns)) {
        if (evidence != Evidence::likely && evidence != Evidence::length_only) return {four.begin(), four.end()};
    }
    Columns rotation(columns.end() - 4, columns.end());
    const std::string name = lower_case(table.columns()[rotation.front()].name);
    if (table.has_header() && (name.ends_with('0') || name.ends_with('w'))) {
        warn(fmt::format("{}: {} are read as x y z w; if w is the first, give --columns in the order x y z w",
                         table.name(), labels_of(table, rotation)));
    }
    return rotation;
}

void guess_rotations(const Request& request, const TableReader& table, Parts& parts) {
    for (const auto& [found, evidence] : find_quaternions(table, parts.of_kind(Kind::vector))) {
        const Columns four(found.begin(), found.end());
        const auto caution = [&](std::string_view text) {
            warn(fmt::format("{}: {} {}", table.name(), labels_of(table, four), text));
        };
        if (evidence == Evidence::letters_only) continue;
        if (evidence == Evidence::name_only || evidence == Evidence::length_only) {
            caution(fmt::format("{} of a quaternion but not its {}, and are smoothed as numbers; --kind settles it",
                                evidence == Evidence::name_only ? "have the names" : "have the length",
                                evidence == Evidence::name_only ? "length" : "names"));
        } else if (!explore::has_space(request.whole.tuning.smoother, "rotation")) {
            caution(
                "are a quaternion, which this smoother moves as plain numbers; --columns leaves them out, and "
                "--kind vector confirms it");
        } else {
            if (evidence == Evidence::likely)
                caution("have unit length, and are read as a quaternion x y z w; --kind settles it");
            parts.take_rotation(four);
        }
    }
}

// What is no angle has the kind of --kind. Without that, each quaternion is a rotation, and the rest are numbers.
Parts parts_of(const Request& request, const TableReader& table, const Columns& columns,
               std::map<std::size_t, Kind> angles) {
    const Kind kind = request.kind.value_or(Kind::vector);
    Parts parts{columns, std::move(angles), {}};
    for (const std::size_t column : columns) parts.kinds.try_emplace(column, turns(kind) ? Kind::vector : kind);
    if (turns(kind)) parts.take_rotation(stated_rotation(kind, table, parts.of_kind(Kind::vector)));
    if (!request.kind && !request.whole.steers()) guess_rotations(request, table, parts);
    std::erase_if(parts.singles, [&](std::size_t column) { return !parts.kinds.contains(column); });
    return parts;
}

// What makes the move of one plain column depend on the others; null if nothing does.
const char* what_joins_columns(const explore::Tuning& tuning) {
    using explore::Smoother;
    if (tuning.changes(catalog::max_speed)) return "--max-speed";
    if (tuning.no_overshoot || (tuning.smoother > Smoother::gems && tuning.smoother != Smoother::one_euro))
        return "the guard against overshoot";
    if (tuning.smoother == Smoother::noise_filter && tuning.changes(catalog::lag_distance)) return "the filter's speed";
    return tuning.changes(catalog::snap_distance) && tuning.smoother != Smoother::follower ? "--snap-distance"
                                                                                           : nullptr;
}

bool plain_columns_share_a_track(const Request& request, const TableReader& table, const explore::Tuning& tuning,
                                 std::size_t count) {
    const char* const joint = what_joins_columns(tuning);
    if (joint != nullptr && count > widest_vector) {
        throw Error("{}: {} joins its {} columns into one vector, which may have at most {}; choose with --columns",
                    table.name(), joint, count, widest_vector);
    }
    if (count > most_columns) {
        throw Error("{}: it has {} columns to smooth, and the limit is {}; choose with --columns", table.name(), count,
                    most_columns);
    }
    // A vector is quicker than its numbers one by one. A follower or a mover has a state that a late column would
    // upset.
    return joint != nullptr ||
           (count <= widest_vector && !request.zero_lag && explore::has_space(tuning.smoother, "rotation"));
}

std::map<std::size_t, Kind> angles_of(const Request& request, const TableReader& table) {
    std::map<std::size_t, Kind> angles;
    for (const Kind kind : {Kind::degrees, Kind::radians}) {
        for (const std::size_t column : listed_columns(table, request.flags, fmt::format("--{}", kind_names[kind]))) {
            if (angles.emplace(column, kind).second) continue;
            throw Error("--degrees and --radians both name {}", table.label(column));
        }
    }
    return angles;
}

// A lag distance has the unit of what it filters, so a position beside rotations or angles may have two.
explore::Tuning filter_tuning(const Request& request, Kind kind, bool is_pose) {
    const AxisChoice part =
        is_pose ? AxisChoice{kind == Kind::vector || kind == Kind::scale ? 0U : 1U, 2} : AxisChoice{};
    return tunings_from(request.flags, {request.whole.tuning.smoother}, {}, part).front();
}

void warn_of_lag_distance(const Request& request, bool is_pose, bool has_rotation) {
    const std::vector<std::string> given = request.flags.among({"--lag-distance", "--beta"});
    if (given.empty()) {
        warn(fmt::format("without --lag-distance or --beta, {} does not adapt to the speed",
                         name_of(request.whole.tuning)));
    } else if (is_pose && request.flags.list(given.front()).size() == 1) {
        warn(fmt::format("{} also counts for {}; a second number, after a comma, gives that its own", given.front(),
                         has_rotation ? "the rotation, in radians" : "each angle, in its unit"));
    }
}

TimeFlags time_flags_of(const Arguments& arguments) {
    if (arguments.has("--fps") && arguments.has("--time-unit"))
        throw Error("--fps and --time-unit both say how time is read; use one");
    const std::vector<std::string> units{"s", "ms", "us", "ns", "min", "h", "d"};
    const auto unit = arguments.choice("--time-unit", units);
    return {{},
            {},
            arguments.number("--fps", {1e-9, 1e12, false, "from 1e-9 to 1e12"}),
            unit ? unit_named(units[*unit], true) : std::nullopt};
}

std::size_t header_line_of(const Arguments& arguments) {
    const auto line = arguments.whole_number("--header-line");
    if (line == 0U) throw Error("--header-line must be 1 or more, not 0");
    return line.value_or(0);
}

// The numbers of --start or --start-velocity, handed out to one column after another.
class Starts {
public:
    Starts(const char* flag, std::vector<double> numbers, std::size_t needed, bool is_speed, bool one_serves_all)
        : flag_(flag), numbers_(std::move(numbers)), is_speed_(is_speed) {
        if (numbers_.size() == 1 && one_serves_all) numbers_.resize(needed, numbers_.front());
        if (numbers_.empty() || numbers_.size() == needed) return;
        throw Error("{} has {} numbers, but needs {}", flag, numbers_.size(), needed);
    }

    // Adds the next number, if there are any, to those of a track.
    void hand_out(const TrackPlan& plan, std::vector<double>& taken) {
        if (numbers_.empty()) return;
        taken.push_back(numbers_[next_++]);
        if (const char* objection = objection_to(taken.back(), plan, is_speed_)) {
            throw Error("{}: {} {}", flag_, taken.back(), objection);
        }
    }

private:
    const char* flag_;
    std::vector<double> numbers_;
    bool is_speed_;
    std::size_t next_ = 0;
};

std::vector<TrackPlan> plan_tracks(const Request& request, const TableReader& table, const Parts& parts) {
    const explore::Tuning& tuning = request.whole.tuning;
    const std::size_t rotations = parts.rotations.size();
    const std::size_t count = parts.singles.size() + 4 * rotations;
    Starts values("--start", request.whole.start, count, false, rotations == 0);
    Starts velocities("--start-velocity", request.whole.start_velocity, count - rotations, true, rotations == 0);

    const std::size_t plain = parts.of_kind(Kind::vector).size();
    const std::size_t angles = parts.of_kind(Kind::degrees).size() + parts.of_kind(Kind::radians).size();
    const bool is_pose = angles < parts.singles.size() && rotations + angles > 0;
    const bool filters = explore::is_filter(tuning.smoother);
    if (filters) warn_of_lag_distance(request, is_pose, rotations > 0);
    if (is_pose && angles > 0 && tuning.changes(catalog::max_speed)) {
        warn(
            "--max-speed also limits each angle, in its own unit; a run with --columns for each gives them different "
            "limits");
    }
    const auto plan_for = [&](Kind kind) {
        return TrackPlan{kind,
                         {},
                         filters ? filter_tuning(request, kind, is_pose) : tuning,
                         request.whole.in_float,
                         !request.kind,
                         {},
                         {},
                         {}};
    };
    const bool shared = plain_columns_share_a_track(request, table, plan_for(Kind::vector).tuning, plain);
    const bool by_axis = std::ranges::any_of(explore::features_of(tuning.smoother).fields, &catalog::Field::per_axis);

    std::vector<TrackPlan> plans;
    std::optional<std::size_t> vector;  // the track that the plain columns share
    for (std::size_t i = 0; i < parts.singles.size(); ++i) {
        const Kind kind = parts.kinds.at(parts.singles[i]);
        const bool shares = shared && kind == Kind::vector;
        if (!shares || !vector) plans.push_back(plan_for(kind));
        if (shares && !vector) vector = plans.size() - 1;
        TrackPlan& plan = shares ? plans[*vector] : plans.back();
        plan.columns.push_back(parts.singles[i]);
        if (by_axis) plan.axes = tunings_from(request.flags, {tuning.smoother}, {}, {i, count});
        if (by_axis && kind == Kind::scale && plan.axes.back().max <= 0) throw Error("--max: a scale must be above 0");
        values.hand_out(plan, plan.start);
        velocities.hand_out(plan, plan.start_velocity);
    }
    for (const Columns& four : parts.rotations) {
        TrackPlan& plan = plans.emplace_back(plan_for(Kind::rotation));
        plan.columns = four;
        for (int i = 0; i < 4; ++i) values.hand_out(plan, plan.start);
        for (int i = 0; i < 3; ++i) velocities.hand_out(plan, plan.start_velocity);
        if (std::ranges::count(plan.start, 0.0) == 4) {
            throw Error("--start: a zero quaternion is no rotation; the identity is 0,0,0,1");
        }
        // A speed in the position's units means nothing to the rotation.
        if (!parts.singles.empty()) plan.tuning.max_speed = unlimited;
    }
    return plans;
}

}  // namespace

Request::Request(const Arguments& arguments)
    : flags(arguments),
      kind(chosen(arguments, "--kind", kind_names)),
      time(time_flags_of(arguments)),
      header_line(header_line_of(arguments)),
      zero_lag(arguments.has("--zero-lag")),
      // A step of just that length may round upwards.
      max_gap(1.0001 * arguments.number("--max-gap", positive).value_or(std::numeric_limits<double>::infinity())) {
    const auto smoother =
        chosen(arguments, "--smoother", explore::smoother_names).value_or(explore::Smoother::smooth_damp);
    whole.tuning = tunings_from(arguments, {smoother}, {}, {0, std::nullopt}).front();
    whole.in_float = arguments.has("--float");
    whole.start = arguments.numbers("--start", any_finite);
    whole.start_velocity = arguments.numbers("--start-velocity", any_finite);
    if (arguments.has("--tuned-fps") && arguments.among({"--lerp-factor", "--lerp-speed"}).empty() &&
        smoother != explore::Smoother::lerp && smoother != explore::Smoother::lerp_dt) {
        throw Error("--tuned-fps needs --lerp-factor or --lerp-speed");
    }
    if (zero_lag) require_zero_lag_applies(arguments, whole.tuning);
    if (!kind) return;
    const std::string_view space = turns(*kind) ? "rotation" : kind == Kind::scale ? "scale" : "linear";
    require(fmt::format("--kind {}", kind_names[*kind]), {smoother},
            [space](explore::Smoother other) { return explore::has_space(other, space); });
    if (turns(*kind) && whole.steers()) {
        throw Error("--target {} does not apply to --kind {}: a quaternion's columns are not a speed",
                    explore::target_mode_names[whole.tuning.mode], kind_names[*kind]);
    }
}

Plan make_plan(const Request& request, TableReader& table) {
    if (const std::size_t line = table.layout().doubtful_line; line > 0) {
        warn(
            fmt::format("{}: line {} looks like data, but is skipped with all that stands above the names on line {}; "
                        "--header-line settles it",
                        table.name(), line, table.layout().header_line));
    }
    // Names such as 450 and 550 pass for data, but for the first of them.
    const Column& first = table.columns().front();
    if (!table.has_header() && first.content == Column::Content::numbers && std::isnan(first.sample.front())) {
        warn(fmt::format("{}: line {} is read as data; if it holds the names, --header-line says so", table.name(),
                         table.layout().first_line));
    }
    TimeFlags time = request.time;
    if (const auto wanted = request.flags.text("--group")) time.group = find_column(table, "--group", *wanted);
    std::map<std::size_t, Kind> angles = angles_of(request, table);
    Columns angle_columns;
    for (const auto& [column, kind] : angles) angle_columns.push_back(column);
    Selection selection = chosen_columns(table, request.flags, time, angle_columns);
    if (!selection.left_out.empty()) {
        warn(fmt::format("{}: not smoothed: {}, and copied; --columns chooses", table.name(),
                         joined(selection.left_out)));
    }
    std::vector<TrackPlan> tracks =
        plan_tracks(request, table, parts_of(request, table, selection.values, std::move(angles)));
    return {std::move(selection), time.group, std::move(tracks)};
}

}  // namespace dampkit::cli
