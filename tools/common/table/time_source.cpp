#include "time_source.hpp"

#include <array>

#include "common/messages.hpp"

namespace dampkit::cli {
namespace {

using Kind = TimeSource::Kind;

struct TimeFinder {
    const TableReader& table;
    const std::vector<Profile>& profiles;
    const TimeFlags& flags;
    const char* advice = flags.offered ? "--time-column chooses the time, --fps reads each row as a frame, and --group "
                                         "gives each id its own time"
                                       : "--time-column chooses the time";
    const char* unit_advice = flags.offered ? "--time-unit sets the unit, and --fps reads frames or rows at a rate"
                                            : "a name such as time_s or time_ms sets the unit";

    void caution(const Profile& it, std::string_view guess, std::string_view remedy) const {
        warn(fmt::format("{}: {} {}; {}", table.name(), table.label(it.index), guess, remedy));
    }

    // For a column of dates, the clock times beside it, and the other way round. 59:58.5 is no clock time.
    std::optional<std::size_t> other_half(const Profile& it) const {
        const auto are_halves = [](const Profile& date, const Profile& clock) {
            const Stamp::Form form = clock.column.form;
            return date.has_dates_alone() && clock.has_stamps() &&
                   (form == Stamp::Form::clock || (form == Stamp::Form::minutes && clock.trend.whole));
        };
        for (const std::size_t i : {it.index - 1, it.index + 1}) {
            if (i < profiles.size() && (are_halves(it, profiles[i]) || are_halves(profiles[i], it))) return i;
        }
        return std::nullopt;
    }

    // The place of the best reason to take a column for the time, so that a lower rank is a better one.
    std::ptrdiff_t rank_of(const Profile& it) const {
        const bool rises = !it.has_stamps() && it.role != Role::frame_length && it.trend.climbs();
        const bool stamped = it.has_stamps() && !flags.unit;  // a unit is for numbers
        const bool is_named = it.says_time || (it.name.unit && it.role == Role::time);
        const std::array reasons{rises && it.says_time && (it.index == 0 || it.name.is_time()),
                                 (rises && is_named) || (stamped && (it.trend.mostly_rises() || other_half(it))),
                                 stamped && it.trend.climbs() && !it.has_dates_alone(),
                                 rises && (it.name.unit || it.name.says_time()),
                                 it.index == 0 && it.role == Role::value && it.trend.advances() && !it.name.is_axis(),
                                 it.role == Role::frame_length,
                                 it.role == Role::time,
                                 it.role == Role::frame,
                                 it.index != flags.group};
        const bool is_barred = it.role == Role::given || (it.has_dates_alone() && other_half(it));
        return std::find(is_barred ? reasons.end() - 1 : reasons.begin(), reasons.end(), true) - reasons.begin();
    }

    const Profile& choose() const {
        const Profile& it = *std::ranges::min_element(profiles, {}, [&](const Profile& each) { return rank_of(each); });
        if (it.role == Role::value && !it.name.says_time() && table.has_header() && !it.trend.climbs()) {
            throw Error("{}: no column is named time, and {} does not rise; {}", table.name(), table.label(it.index),
                        advice);
        }
        if (it.index > 0 && profiles[0].role == Role::value) {
            warn(fmt::format("{}: the time is taken from {}, not from the first column; --time-column chooses",
                             table.name(), table.label(it.index)));
        }
        return it;
    }

    TimeSource in_frames(double fps) const {
        const auto frames = std::ranges::find(profiles, Role::frame, &Profile::role);
        auto column = flags.column || frames == profiles.end() ? flags.column : frames->index;
        const Profile& first = profiles[0];
        const bool is_open = !column && !table.has_header() && first.role != Role::given && profiles.size() > 1;
        if (is_open && first.trend.count >= 3 && first.trend.mostly_rises()) {
            if (first.trend.counts()) column = 0;
            caution(first, column ? "is read as frame numbers" : "only rises, but is read as a value",
                    "--time-column and --columns choose");
        }
        if (!column) return {Kind::rows, {}, fps, fmt::format("the rows, at {} fps", fps), 1 / fps};
        const std::string label = table.label(*column);
        if (profiles[*column].has_stamps()) throw Error("--fps: {} holds dates or clock times, not frames", label);
        return {Kind::instants, column, fps, fmt::format("{}, at {} fps", label, fps),
                step_of(profiles[*column]) / fps};
    }

    double step_of(const Profile& it) const {
        const Trend& trend = it.trend;
        const bool repeats = trend.falls == 0 && !trend.mostly_rises() && trend.count >= (trend.rises == 0 ? 2 : 4);
        if (repeats) caution(it, "repeats in most rows, and no time passes in those", advice);
        return trend.usual_rise;
    }

    TimeSource in_stamps(const Profile& it) const {
        const std::string label = table.label(it.index);
        if (flags.unit) throw Error("--time-unit: {} holds dates or clock times", label);
        const auto dates = it.has_dates_alone() ? std::nullopt : other_half(it);
        const bool is_short = it.column.form == Stamp::Form::minutes && it.trend.whole;
        if (is_short && !dates) caution(it, "is read as minutes and seconds", "hours are written as in 12:30:00");
        const bool is_daily = dates && profiles[*dates].trend.mostly_rises();
        const double step = is_daily ? step_of(profiles[*dates]) : step_of(it) * (is_short && dates ? 60 : 1);
        return {Kind::stamps, it.index, 1, label + ", as dates or clock times", step, dates};
    }

    TimeSource in_column(const Profile& it) const {
        if (it.has_stamps()) return in_stamps(it);
        const bool are_lengths = it.role == Role::frame_length || (it.name.is_frame_length() && it.role == Role::value);
        if (it.name.is_frame_length() && !are_lengths && !flags.column) {
            caution(it, "only rises, so it is read as the time, not as frame lengths", "--time-column confirms it");
        }
        const TimeUnit unit = flags.unit ? *flags.unit : unit_of(it, are_lengths);
        return {are_lengths ? Kind::lengths : Kind::instants, it.index, unit.per_second,
                fmt::format("{}, {}in {}", table.label(it.index), are_lengths ? "as frame lengths " : "", unit.name),
                (are_lengths ? it.trend.usual : step_of(it)) / unit.per_second};
    }

    TimeUnit unit_of(const Profile& it, bool are_lengths) const {
        const auto guessed = [&](TimeUnit unit, std::string_view as, std::string_view more = "") {
            caution(it, fmt::format("is read as {}{}{}", as, unit.name, more), unit_advice);
            return unit;
        };
        const auto finer = [](double size) { return size < 1e3 ? unit_ms : size < 1e6 ? unit_us : unit_ns; };
        const auto& [index, column, name, trend, says_time, role] = it;
        const bool is_guess = !flags.column && table.has_header() && !name.says_time() && role != Role::none;
        if (name.unit) return is_guess && !are_lengths ? guessed(*name.unit, "the time in ") : *name.unit;
        if (!name.unknown_unit.empty()) {
            throw Error("{}: the unit of {} is not known: {}; {}", table.name(), table.label(index),
                        cited(name.unknown_unit), unit_advice);
        }
        if (are_lengths) return trend.usual < 1 ? unit_s : guessed(finer(trend.usual), "frame lengths in ");
        // As seconds since 1970 this would be after the year 5000, and the three finer units do not overlap.
        if (trend.first >= 1e11) return guessed(finer(trend.first / 1e11), "", " since 1970");
        if (trend.first > 36526 && trend.first < 54789) {  // the years 2000 to 2050
            return guessed(unit_s, "",
                           fmt::format(", but may be a spreadsheet's days, which need {}",
                                       flags.offered ? "--time-unit d" : "the name time_days"));
        }
        const bool slow = trend.usual_rise > 1 || (trend.usual_rise == 1 && trend.count >= 10);
        if (!is_guess && role != Role::frame && !slow) return unit_s;
        return guessed(unit_s, "the time in ", fmt::format(", {:.4g} s a row", trend.usual_rise));
    }
};

}  // namespace

TimeSource find_time(const TableReader& table, const std::vector<Profile>& profiles, const TimeFlags& flags) {
    const TimeFinder finder{table, profiles, flags};
    TimeSource source = flags.fps ? finder.in_frames(*flags.fps)
                                  : finder.in_column(flags.column ? profiles[*flags.column] : finder.choose());
    source.advice = finder.advice;
    return source;
}

}  // namespace dampkit::cli
