#include "smooth/groups.hpp"

#include <algorithm>

#include "common/messages.hpp"

namespace dampkit::cli {
namespace {

constexpr std::size_t most_smoothed = 1'000'000;  // groups times columns; each takes up to a kilobyte or so

}  // namespace

Groups::Row Groups::place_row() {
    const std::size_t group =
        plan_.ids ? numbers_.try_emplace(std::string(table_.cell(*plan_.ids)), size()).first->second : 0;
    if (group == size()) {
        if (plan_.ids && (group + 1) * plan_.selection.values.size() > most_smoothed) {
            throw Error("{}: this is id number {}, but the ids times the smoothed columns may be at most {}",
                        table_.place(*plan_.ids), group + 1, most_smoothed);
        }
        timelines_.emplace_back(plan_.selection.time);
    }
    const double dt = timelines_[group].step(table_);
    return {group, dt, timelines_[group].elapsed()};
}

double Groups::longest_duration() const {
    double longest = 0;
    for (const Timeline& time : timelines_) longest = std::max(longest, time.elapsed());
    return longest;
}

void Groups::warn_of_guesses() const {
    for (const Timeline& time : timelines_) {
        if (time.warn_of_guesses(table_)) return;
    }
}

}  // namespace dampkit::cli
