#include "time_source.hpp"

#include "common/messages.hpp"
#include "samples.hpp"

namespace dampkit::cli {
namespace {

using Kind = TimeSource::Kind;

class TimeFinder {
public:
    TimeFinder(const TableReader& table, const std::vector<Guess>& roles, const TimeFlags& flags)
        : table_(table), columns_(table.columns()), roles_(roles), flags_(flags) {}

    TimeSource find() const {
        TimeSource source = flags_.fps ? in_frames(*flags_.fps) : in_column(flags_.column ? *flags_.column : choose());
        source.advice = flags_.offered ? "--time-column chooses the time, and --fps reads each row as a frame"
                                       : "--time-column chooses the time";
        if (!source.column || source.kind == Kind::lengths) return source;
        const Trend trend(columns_[*source.column].sample);
        source.usual_step = trend.usual_rise / source.per_second;
        if (trend.falls == 0 && !trend.mostly_rises() && trend.count >= (trend.rises == 0 ? 2 : 8)) {
            caution(*source.column, "repeats in most rows, and no time passes in those", source.advice);
        }
        return source;
    }

private:
    void caution(std::size_t column, std::string_view guess, std::string_view advice) const {
        warn(fmt::format("{}: {} {}; {}", table_.name(), table_.label(column), guess, advice));
    }

    std::string_view unit_advice() const {
        return flags_.offered ? "--time-unit sets the unit" : "a name such as time_s or time_ms sets the unit";
    }

    template <class Test>
    std::optional<std::size_t> first(Role role, const Test& test) const {
        for (std::size_t i = 0; i < roles_.size(); ++i) {
            if (roles_[i].role == role && test(i)) return i;
        }
        return std::nullopt;
    }

    std::optional<std::size_t> first(Role role) const {
        return first(role, [](std::size_t) { return true; });
    }

    bool has_stamps(std::size_t column) const { return columns_[column].content == Column::Content::stamps; }
    bool has_dates_alone(std::size_t column) const {
        return has_stamps(column) && columns_[column].form == Stamp::Form::date;
    }

    // Whether a first column whose name says nothing looks more like the time than like a value.
    bool first_may_be_time() const {
        return roles_[0].role == Role::value && Trend(columns_[0].sample).advances() &&
               !ColumnName(columns_[0]).is_axis();
    }

    std::size_t choose() const {
        // A unit is for numbers, and a date alone is too coarse if there is anything else.
        const auto serves = [&](std::size_t i) { return !has_stamps(i) || (!flags_.unit && !has_dates_alone(i)); };
        if (roles_[0].role == Role::time && !has_stamps(0)) return 0;
        auto found =
            first(Role::time, [&](std::size_t i) { return !has_stamps(i) && ColumnName(columns_[i]).is_time(); });
        if (!found && first_may_be_time()) return 0;
        if (!found) found = first(Role::time, serves);
        if (!found) found = first(Role::frame_length);
        if (!found) found = first(Role::time);
        if (!found) found = first(Role::frame);
        if (found.value_or(0) > 0 && roles_[0].role == Role::value) {
            warn(fmt::format("{}: the time is taken from {}, not from the first column; --time-column chooses",
                             table_.name(), table_.label(*found)));
        }
        return found.value_or(0);
    }

    TimeSource in_frames(double fps) const {
        auto column = flags_.column ? flags_.column : first(Role::frame);
        if (!column && !table_.has_header() && roles_[0].role != Role::chosen) {
            const Trend trend(columns_[0].sample);
            if (trend.counts() && columns_.size() > 1) column = 0;
            if (trend.count >= 3 && trend.mostly_rises() && columns_.size() > 1) {
                caution(0, column ? "is read as frame numbers" : "only rises, but is read as a value",
                        "--time-column and --columns choose");
            }
        }
        if (!column) return {Kind::rows, {}, {}, fps, 1 / fps, fmt::format("the rows, at {} fps", fps), {}};
        if (has_stamps(*column)) throw Error("--fps: {} holds dates or clock times, not frames", table_.label(*column));
        return {Kind::instants, column, {}, fps, 0, fmt::format("{}, at {} fps", table_.label(*column), fps), {}};
    }

    TimeSource in_stamps(std::size_t column) const {
        if (flags_.unit) throw Error("--time-unit: {} holds dates or clock times", table_.label(column));
        TimeSource source{Kind::stamps, column, {}, 1, 0, table_.label(column) + ", as dates or clock times", {}};
        if (columns_[column].form == Stamp::Form::clock && column > 0 && has_dates_alone(column - 1)) {
            source.date_column = column - 1;
        }
        if (columns_[column].form == Stamp::Form::minutes && Trend(columns_[column].sample).whole) {
            caution(column, "is read as minutes and seconds", "hours are written as in 12:30:00");
        }
        return source;
    }

    TimeSource in_column(std::size_t column) const {
        if (has_stamps(column)) return in_stamps(column);
        const ColumnName name(columns_[column]);
        const Trend trend(columns_[column].sample);
        const bool are_lengths = roles_[column].role == Role::frame_length;
        if (name.is_frame_length() && !are_lengths && !flags_.column) {
            caution(column, "only rises, so it is read as the time, not as frame lengths", "--time-column confirms it");
        }
        const std::optional<TimeUnit> stated = flags_.unit ? flags_.unit : name.unit;
        const TimeUnit unit = stated        ? *stated
                              : are_lengths ? guess_unit_of_lengths(column, trend)
                                            : guess_unit_of_instants(column, trend);
        return {are_lengths ? Kind::lengths : Kind::instants,
                column,
                {},
                unit.per_second,
                trend.usual / unit.per_second,
                fmt::format("{}, {}in {}", table_.label(column), are_lengths ? "as frame lengths " : "", unit.name),
                {}};
    }

    TimeUnit guess_unit_of_lengths(std::size_t column, const Trend& trend) const {
        if (trend.usual < 1) return unit_s;
        const TimeUnit unit = trend.usual < 1e3 ? unit_ms : trend.usual < 1e6 ? unit_us : unit_ns;
        caution(column, fmt::format("is read as frame lengths in {}", unit.name), unit_advice());
        return unit;
    }

    TimeUnit guess_unit_of_instants(std::size_t column, const Trend& trend) const {
        // As seconds since 1970 this would be after the year 5000, and the three finer units do not overlap.
        if (trend.first >= 1e11) {
            const TimeUnit unit = trend.first < 1e14 ? unit_ms : trend.first < 1e17 ? unit_us : unit_ns;
            caution(column, fmt::format("is read as {} since 1970", unit.name), unit_advice());
            return unit;
        }
        const Role role = roles_[column].role;
        const bool taken_for_its_place =
            !flags_.column && role != Role::time && role != Role::none && (table_.has_header() || trend.falls > 0);
        const bool slow = trend.usual_rise > 1 || (trend.usual_rise == 1 && trend.count >= 10);
        if (taken_for_its_place || role == Role::frame || slow) {
            caution(
                column, fmt::format("is read as the time in seconds, {:.4g} s a row", trend.usual_rise),
                flags_.offered ? "--fps reads frames or rows at a rate, and --time-unit sets the unit" : unit_advice());
        }
        return unit_s;
    }

    const TableReader& table_;
    const std::vector<Column>& columns_;
    const std::vector<Guess>& roles_;
    const TimeFlags& flags_;
};

}  // namespace

TimeSource find_time(const TableReader& table, const std::vector<Guess>& roles, const TimeFlags& flags) {
    return TimeFinder(table, roles, flags).find();
}

}  // namespace dampkit::cli
