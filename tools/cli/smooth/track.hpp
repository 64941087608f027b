#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "common/table/reader.hpp"
#include "smooth/motion.hpp"

namespace dampkit::cli {

// A gap in the input, or in the output before a column has had any input.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

// The columns that one smoother moves together.
struct TrackPlan {
    Kind kind = Kind::vector;          // never pose
    std::vector<std::size_t> columns;  // a rotation's in the order x y z w
    explore::Tuning tuning;
    bool in_float = false;
    bool is_guessed = false;    // no flag gave the kind
    std::vector<double> start;  // empty to start on the first target
    std::vector<double> start_velocity;
    std::vector<explore::Tuning> axes;  // one for each column, of a follower or a mover

    bool steers() const { return explore::takes_rate(tuning.mode); }
};

// Why the number cannot be a component of this track's value or target, as the end of a sentence; null if it can.
const char* objection_to(double component, const TrackPlan& plan, bool is_speed);

// Reads the track's input from the current row. A quaternion has all of its components or none.
void read_input(TableReader& table, const TrackPlan& plan, std::vector<double>& input);

// Of all the ways to write an angle or a rotation, takes the one nearest `before`. A rotation gets unit length.
void take_nearest(Kind kind, std::span<const double> before, std::span<double> value);

class Track {
public:
    virtual ~Track() = default;

    // The value on the next row, which is dt later.
    virtual std::span<const double> step(std::span<const double> input, double dt) = 0;
};

// Smooths each row as it comes, and holds a column's last input over a gap in it.
class LiveTrack final : public Track {
public:
    // It starts afresh after a step longer than `max_gap`.
    LiveTrack(const TrackPlan& plan, double max_gap);

    std::span<const double> step(std::span<const double> input, double dt) override;

private:
    void restart();
    void start(std::span<const double> input);

    const TrackPlan& plan_;
    double max_gap_;
    std::unique_ptr<Motion> motion_;  // null before the first target
    std::vector<double> held_;        // each column's last input
    std::vector<double> value_;
    std::vector<std::size_t> waiting_;  // the components that have had no input yet, and rest at 0 in the motion
    bool restarted_ = false;
};

}  // namespace dampkit::cli
