#include "timeline.hpp"

#include <cmath>
#include <utility>

namespace dampkit::cli {

double Timeline::number(TableReader& table, std::size_t column) const {
    if (!begun_ && spelling_of(table.cell(column)).kind == Spelling::Kind::text) {
        throw Error("{}: {} is not a number, a date or a clock time; {}", table.place(column),
                    cited(table.cell(column)), source_.advice);
    }
    const double time = table.number(column);
    if (std::isnan(time)) throw Error("{}: the time is missing or not finite", table.place(column));
    return time;
}

Error Timeline::backwards(const TableReader& table, const std::string& from, const std::string& to) const {
    return Error("{}: time runs backwards, from {} to {}; {}", table.place(*source_.column), from, to, source_.advice);
}

double Timeline::step_between_instants(TableReader& table, std::size_t column) {
    const double time = number(table, column);
    if (!begun_) first_ = previous_ = time;
    if (time < previous_) throw backwards(table, fmt::format("{}", previous_), fmt::format("{}", time));
    elapsed_ = (time - first_) / source_.per_second;
    return (time - std::exchange(previous_, time)) / source_.per_second;
}

double Timeline::step_between_stamps(const TableReader& table, std::size_t column) {
    auto& [text, before] = stamp_texts_;
    std::swap(text, before);
    text.assign(source_.date_column ? table.cell(*source_.date_column) : "").append(source_.date_column ? " " : "");
    text += table.cell(column);
    if (table.cell(column).empty()) throw Error("{}: the time is missing", table.place(column));
    const auto stamp = stamp_of(text);
    if (!stamp) throw Error("{}: {} is not a date or a clock time", table.place(column), cited(text));
    const double step = stamps_.to(*stamp);
    if (step >= 0) return step;
    if (step < 0) throw backwards(table, cited(before), cited(text));
    throw Error("{}: {} is not written as {} before it is", table.place(column), cited(text), cited(before));
}

double Timeline::step(TableReader& table) {
    const std::size_t column = source_.column.value_or(0);
    double step = 0;
    if (source_.kind == TimeSource::Kind::instants) {
        step = step_between_instants(table, column);
    } else if (source_.kind == TimeSource::Kind::stamps) {
        step = step_between_stamps(table, column);
    } else if (begun_) {
        step = (source_.kind == TimeSource::Kind::rows ? 1 : number(table, column)) / source_.per_second;
        if (step < 0) throw Error("{}: a frame length cannot be negative", table.place(column));
    }
    if (source_.kind != TimeSource::Kind::instants) elapsed_ += step;
    if (!std::isfinite(elapsed_)) throw Error("{}: the time is too far from the first", table.place(column));
    begun_ = true;
    return step;
}

bool Timeline::warn_of_guesses(const TableReader& table) const {
    if (!stamps_.guessed_order()) return false;
    warn(fmt::format(
        "{}: the day or the month may come first in {}, or a year of two digits; the shortest steps are taken, and "
        "dates written as 2026-03-01 settle it",
        table.name(), table.label(source_.date_column.value_or(source_.column.value_or(0)))));
    return true;
}

}  // namespace dampkit::cli
