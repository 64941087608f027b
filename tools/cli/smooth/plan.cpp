#include "smooth/plan.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/messages.hpp"
#include "common/table/quaternions.hpp"
#include "common/text.hpp"
#include "smooth/zero_lag.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

using Columns = std::vector<std::size_t>;
using Groups = std::vector<std::pair<Kind, Columns>>;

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

// Moves the quaternion to the end, in the order x y z w.
Columns with_rotation_last(const TableReader& table, Columns columns) {
    for (const FoundQuaternion& found : find_quaternions(table, columns)) {
        if (found.evidence != FoundQuaternion::Evidence::certain) continue;
        for (const std::size_t column : found.columns) std::erase(columns, column);
        columns.insert(columns.end(), found.columns.begin(), found.columns.end());
        return columns;
    }
    const std::size_t last = columns.size() - 4;
    for (const std::size_t first : {last, std::size_t{0}}) {
        const auto four = columns.begin() + static_cast<std::ptrdiff_t>(first);
        if (const auto named = quaternion_by_name(table, {four[0], four[1], four[2], four[3]})) {
            std::ranges::copy(*named, four);
            std::rotate(four, four + 4, columns.end());
            return columns;
        }
    }
    const Columns rotation(columns.end() - 4, columns.end());
    const std::string name = lower_case(table.columns()[rotation.front()].name);
    if (table.has_header() && (name.ends_with('0') || name.ends_with('w'))) {
        warn(fmt::format("{}: {} are read as x y z w; if w is the first, give --columns in the order x y z w",
                         table.name(), labels_of(table, rotation)));
    }
    return columns;
}

Groups group_columns(Kind kind, const TableReader& table, const Columns& columns) {
    if (kind == Kind::vector) {
        if (columns.size() <= widest_vector) return {{kind, columns}};
        throw Error("{}: {} columns are too many for one vector; choose at most {} with --columns", table.name(),
                    columns.size(), widest_vector);
    }
    if (!turns(kind)) {
        Groups groups;
        for (const std::size_t column : columns) groups.emplace_back(kind, Columns{column});
        return groups;
    }
    const bool is_pose = kind == Kind::pose;
    if (columns.size() != (is_pose ? 7 : 4)) {
        throw Error("{}: --kind {} needs {}, but there are {}: {}; choose with --columns", table.name(),
                    kind_names[kind], is_pose ? "7 columns (a position, then x y z w)" : "4 columns (x y z w)",
                    columns.size(), labels_of(table, columns));
    }
    const Columns ordered = with_rotation_last(table, columns);
    if (!is_pose) return {{kind, ordered}};
    const auto rotation = ordered.begin() + 3;
    return {{Kind::vector, {ordered.begin(), rotation}}, {Kind::rotation, {rotation, ordered.end()}}};
}

// Without --kind, each quaternion is a rotation, and the rest is one vector.
Groups guess_groups(const Request& request, const TableReader& table, Columns columns) {
    using Evidence = FoundQuaternion::Evidence;
    if (request.whole.steers()) return group_columns(Kind::vector, table, columns);
    Groups rotations;
    for (const auto& [found, evidence] : find_quaternions(table, columns)) {
        const Columns four(found.begin(), found.end());
        const auto caution = [&](std::string_view text) {
            warn(fmt::format("{}: {} {}", table.name(), labels_of(table, four), text));
        };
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
            for (const std::size_t column : four) std::erase(columns, column);
            rotations.emplace_back(Kind::rotation, four);
        }
    }
    Groups groups = columns.empty() ? Groups{} : group_columns(Kind::vector, table, columns);
    groups.insert(groups.end(), rotations.begin(), rotations.end());
    return groups;
}

// A lag distance has the unit of what it filters, so a pose may have two.
explore::Tuning filter_tuning(const Request& request, Kind kind, bool is_pose) {
    const AxisChoice part = is_pose ? AxisChoice{kind == Kind::rotation ? 1U : 0U, 2} : AxisChoice{};
    return tunings_from(request.flags, {request.whole.tuning.smoother}, {}, part).front();
}

void warn_of_lag_distance(const Request& request, bool is_pose) {
    const std::vector<std::string> given = request.flags.among({"--lag-distance", "--beta"});
    if (given.empty()) {
        warn(fmt::format("without --lag-distance or --beta, {} does not adapt to the speed",
                         name_of(request.whole.tuning)));
    } else if (is_pose && request.flags.list(given.front()).size() == 1) {
        warn(fmt::format(
            "{} also counts for the rotation, in radians; a second number, after a comma, gives that its own",
            given.front()));
    }
}

TimeFlags time_flags_of(const Arguments& arguments) {
    if (arguments.has("--fps") && arguments.has("--time-unit"))
        throw Error("--fps and --time-unit both say how time is read; use one");
    constexpr TimeUnit units[] = {unit_s, unit_ms, unit_us, unit_ns};
    const auto unit = arguments.choice("--time-unit", {"s", "ms", "us", "ns"});
    return {std::nullopt, arguments.number("--fps", {1e-9, 1e12, false, "from 1e-9 to 1e12"}),
            unit ? std::optional(units[*unit]) : std::nullopt};
}

// The numbers of --start or --start-velocity, handed out to one track after another.
class Starts {
public:
    Starts(const char* flag, std::vector<double> numbers, std::size_t needed, bool is_speed, bool one_serves_all)
        : flag_(flag), numbers_(std::move(numbers)), is_speed_(is_speed) {
        if (numbers_.size() == 1 && one_serves_all) numbers_.resize(needed, numbers_.front());
        if (numbers_.empty() || numbers_.size() == needed) return;
        throw Error("{} has {} numbers, but needs {}", flag, numbers_.size(), needed);
    }

    std::vector<double> take(std::size_t count, const TrackPlan& plan) {
        std::vector<double> taken;
        while (taken.size() < count && next_ < numbers_.size()) {
            taken.push_back(numbers_[next_++]);
            if (const char* objection = objection_to(taken.back(), plan, is_speed_)) {
                throw Error("{}: {} {}", flag_, taken.back(), objection);
            }
        }
        return taken;
    }

private:
    const char* flag_;
    std::vector<double> numbers_;
    bool is_speed_;
    std::size_t next_ = 0;
};

}  // namespace

Request::Request(const Arguments& arguments)
    : flags(arguments),
      kind(chosen(arguments, "--kind", kind_names)),
      time(time_flags_of(arguments)),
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
    Selection selection = chosen_columns(table, request.flags, request.time);
    const Columns& columns = selection.values;
    const Groups groups =
        request.kind ? group_columns(*request.kind, table, columns) : guess_groups(request, table, columns);
    const auto rotations =
        static_cast<std::size_t>(std::ranges::count(groups, Kind::rotation, &Groups::value_type::first));
    Starts values("--start", request.whole.start, columns.size(), false, rotations == 0);
    Starts velocities("--start-velocity", request.whole.start_velocity, columns.size() - rotations, true,
                      rotations == 0);
    const bool is_pose = rotations > 0 && rotations < groups.size();
    const bool filters = explore::is_filter(request.whole.tuning.smoother);
    if (filters) warn_of_lag_distance(request, is_pose);
    std::vector<TrackPlan> plans;
    AxisChoice axis{0, columns.size()};
    const bool by_axis =
        std::ranges::any_of(explore::features_of(request.whole.tuning.smoother).fields, &catalog::Field::per_axis);
    for (const auto& [kind, group] : groups) {
        TrackPlan plan{kind, group, request.whole.tuning, request.whole.in_float, {}, {}, {}};
        if (filters) plan.tuning = filter_tuning(request, kind, is_pose);
        for (; by_axis && plan.axes.size() < group.size(); ++axis.index) {
            plan.axes.push_back(tunings_from(request.flags, {plan.tuning.smoother}, {}, axis).front());
            if (kind == Kind::scale && plan.axes.back().max <= 0) throw Error("--max: a scale must be above 0");
        }
        plan.start = values.take(group.size(), plan);
        plan.start_velocity = velocities.take(kind == Kind::rotation ? 3 : group.size(), plan);
        if (kind == Kind::rotation && std::ranges::count(plan.start, 0.0) == 4) {
            throw Error("--start: a zero quaternion is no rotation; the identity is 0,0,0,1");
        }
        // A speed in the position's units means nothing to the rotation.
        if (kind == Kind::rotation && is_pose) plan.tuning.max_speed = unlimited;
        plans.push_back(std::move(plan));
    }
    return {std::move(selection), std::move(plans)};
}

}  // namespace dampkit::cli
