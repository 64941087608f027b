// Where the time of a table comes from.
#pragma once

#include "reader.hpp"
#include "roles.hpp"

namespace dampkit::cli {

struct TimeFlags {
    std::optional<std::size_t> column;  // --time-column
    std::optional<std::size_t> group;   // the column of ids, each of which has its own time
    std::optional<double> fps;
    std::optional<TimeUnit> unit;
    bool offered = true;  // whether the command has --fps, --time-unit and --group, so that a message may name them
};

struct TimeSource {
    enum class Kind { instants, stamps, lengths, rows };

    Kind kind = Kind::instants;
    std::optional<std::size_t> column;  // nothing for rows
    double per_second = 1;
    std::string in_words;                      // column 1 (t), in seconds
    double usual_step = 0;                     // in seconds, over the first rows; 0 if time does not pass there
    std::optional<std::size_t> date_column{};  // that goes with clock times
    std::string advice{};                      // for a message, on how to choose otherwise
};

// Warns of each guess that could be wrong.
TimeSource find_time(const TableReader& table, const std::vector<Profile>& profiles, const TimeFlags& flags);

}  // namespace dampkit::cli
