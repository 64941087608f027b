// Smooths a whole recording forwards and backwards. docs/command-line.md derives the method.
#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "smooth/track.hpp"

namespace dampkit::cli {

// Throws Error if the flags ask for a motion that has no form without lag.
void require_zero_lag_applies(const Arguments& arguments, const explore::Tuning& tuning);

// For one column, or for a quaternion. It takes all rows through `record`, and after `smooth` gives them back one by
// one through `step`.
class ZeroLagTrack final : public Track {
public:
    explicit ZeroLagTrack(const TrackPlan& plan) : plan_(plan) {}

    // False if the input is too large to compute with.
    bool record(std::vector<double>& input);

    // `steps` has the seconds before each row. The parts between steps longer than `max_gap` are smoothed apart.
    void smooth(const std::deque<double>& steps, double max_gap);

    std::span<const double> step(std::span<const double> input, double dt) override;

private:
    const TrackPlan& plan_;
    std::deque<double> cells_;  // row after row, and NaN for a gap; a deque grows without a second copy
    std::vector<double> row_;   // the last one that was recorded or given back
};

}  // namespace dampkit::cli
