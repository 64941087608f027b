// Where the time of a table comes from.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "names.hpp"
#include "reader.hpp"
#include "roles.hpp"

namespace dampkit::cli {

struct TimeFlags {
    std::optional<std::size_t> column;  // --time-column
    std::optional<double> fps;
    std::optional<TimeUnit> unit;
    bool offered = true;  // whether the command has --fps and --time-unit, so that a warning may name them
};

struct TimeSource {
    enum class Kind { instants, stamps, lengths, rows };

    Kind kind = Kind::instants;
    std::optional<std::size_t> column;       // nothing for rows
    std::optional<std::size_t> date_column;  // that goes with clock times
    double per_second = 1;
    double usual_step = 0;  // in seconds, over the first rows; 0 if time does not pass there
    std::string in_words;   // column 1 (t) in seconds
    std::string advice;     // for a message, on how to choose otherwise
};

// Warns of each guess that could be wrong.
TimeSource find_time(const TableReader& table, const std::vector<Guess>& roles, const TimeFlags& flags);

}  // namespace dampkit::cli
