#include "smooth/suspects.hpp"

#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

#include "common/messages.hpp"

namespace dampkit::cli {

AngleWatcher::AngleWatcher(const TableReader& table, std::size_t column)
    : column_(column), low_(std::numeric_limits<double>::infinity()), high_(-low_) {
    for (const double value : table.columns()[column].sample) widen_to(value);
}

void AngleWatcher::widen_to(double value) {
    if (value < low_) low_ = value;
    if (value > high_) high_ = value;
}

// From 0 to a turn, or half a turn either way, as far as rounding keeps it.
bool AngleWatcher::stays_within(double turn) const {
    return high_ - low_ < 1.01 * turn && high_ < 1.01 * turn && low_ > -1.01 * turn;
}

bool AngleWatcher::watch(const TableReader& table, std::size_t group, std::span<const double> inputs) {
    const double value = inputs[column_];
    if (std::isnan(value)) return true;
    if (group >= last_.size()) last_.resize(group + 1, std::numeric_limits<double>::quiet_NaN());
    const double before = std::exchange(last_[group], value);
    const double jump = std::abs(value - before);
    widen_to(value);
    const auto wraps = [&](double turn) { return jump > 0.85 * turn && stays_within(turn); };
    const bool in_radians = wraps(2 * std::numbers::pi) && jump != std::floor(jump);
    if (!in_radians && !wraps(360)) return stays_within(360);
    warn(
        fmt::format("{}: it jumps from {} to {}, about a full turn, and is smoothed the long way round; {} makes it an "
                    "angle, and --kind vector confirms that it is none",
                    table.place(column_), before, value, in_radians ? "--radians" : "--degrees"));
    return false;
}

bool IdWatcher::watch(const TableReader& table) {
    constexpr std::size_t most_labels = 20'000;  // so that memory stays flat
    const std::string_view label = table.cell(column_);
    ++rows_;
    if (label == last_ || label.empty()) return true;
    last_ = label;
    if (!seen_.insert(std::hash<std::string_view>()(label)).second) ++returns_;
    if (is_named_ ? returns_ == 0 : 2 * returns_ < rows_) return seen_.size() < most_labels;
    warn(
        fmt::format("{}: {} goes back and forth, but all rows are smoothed as one track; --group gives each id its own",
                    table.name(), table.label(column_)));
    return false;
}

}  // namespace dampkit::cli
