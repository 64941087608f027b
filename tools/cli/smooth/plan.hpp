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
    TrackPlan whole;  // without kind and columns; its starts are those of all tracks together
    TimeFlags time;   // without the column
    bool zero_lag;
    double max_gap;
};

struct Plan {
    Selection selection;
    std::vector<TrackPlan> tracks;
};

// Chooses the columns, and shares them and the starts out among smoothers.
Plan make_plan(const Request& request, TableReader& table);

}  // namespace dampkit::cli
