#include "timeline.hpp"

#include <cmath>
#include <utility>

#include "common/messages.hpp"

namespace dampkit::cli {

double Timeline::number(std::size_t column) {
    if (!begun_ && spelling_of(table_.cell(column)).kind == Spelling::Kind::text) {
        throw Error("{}: {} is not a number, a date or a clock time; {}", table_.place(column),
                    cited(table_.cell(column)), source_.advice);
    }
    const double time = table_.number(column);
    if (std::isnan(time)) throw Error("{}: the time is missing or not finite", table_.place(column));
    return time;
}

double Timeline::step_between_instants(std::size_t column) {
    const double time = number(column);
    if (!begun_) first_ = previous_ = time;
    if (time < previous_) throw Error("{}: time runs backwards, from {} to {}", table_.place(column), previous_, time);
    elapsed_ = (time - first_) / source_.per_second;
    return (time - std::exchange(previous_, time)) / source_.per_second;
}

double Timeline::step_between_stamps(std::size_t column) {
    std::string& text = stamp_texts_[0];
    std::string& before = stamp_texts_[1];
    std::swap(text, before);
    text.clear();
    if (source_.date_column) text.append(table_.cell(*source_.date_column)) += ' ';
    text += table_.cell(column);
    if (table_.cell(column).empty()) throw Error("{}: the time is missing", table_.place(column));
    const auto stamp = stamp_of(text);
    if (!stamp) throw Error("{}: {} is not a date or a clock time", table_.place(column), cited(text));
    const double step = stamps_.to(*stamp);
    if (step >= 0) return step;
    if (step < 0)
        throw Error("{}: time runs backwards, from {} to {}", table_.place(column), cited(before), cited(text));
    throw Error("{}: {} is not written as {} before it is", table_.place(column), cited(text), cited(before));
}

double Timeline::step() {
    const std::size_t column = source_.column.value_or(0);
    double step = 0;
    if (source_.kind == TimeSource::Kind::instants) {
        step = step_between_instants(column);
    } else if (source_.kind == TimeSource::Kind::stamps) {
        step = step_between_stamps(column);
    } else if (begun_) {
        step = (source_.kind == TimeSource::Kind::rows ? 1 : number(column)) / source_.per_second;
        if (step < 0) throw Error("{}: a frame length cannot be negative", table_.place(column));
    }
    if (source_.kind != TimeSource::Kind::instants) elapsed_ += step;
    if (!std::isfinite(elapsed_)) throw Error("{}: the time is too far from the first", table_.place(column));
    begun_ = true;
    return step;
}

void Timeline::warn_of_guesses() const {
    if (!stamps_.guessed_order()) return;
    warn(
        fmt::format("{}: the day or the month may come first in {}; the shorter steps are taken, and dates written as "
                    "2026-03-01 settle it",
                    table_.name(), table_.label(source_.column.value_or(0))));
}

}  // namespace dampkit::cli
