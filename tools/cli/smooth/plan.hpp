#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/table/columns.hpp"
#include "smooth/track.hpp"

namespace dampkit::cli {

// What the flags ask for, before the table is known.
struct Request {
    explicit Request(const Arguments& arguments);

    const Arguments& flags;
    std::optional<Kind> kind;
    TrackPlan whole;          // without kind and columns; its starts are those of all tracks together
    TimeFlags time;           // without its columns
    std::size_t header_line;  // 0 if it is to be found
    bool zero_lag;
    double max_gap;
};

struct Plan {
    Selection selection;
    std::optional<std::size_t> ids;  // the column of --group
    std::vector<TrackPlan> tracks;   // of each group
};

// Chooses the columns, and shares them and the starts out among smoothers.
Plan make_plan(const Request& request, TableReader& table);

}  // namespace dampkit::cli
