#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <vector>

#include "common/table/timeline.hpp"
#include "smooth/plan.hpp"

namespace dampkit::cli {

// Sorts the rows by their id, and keeps the time of each id. Without --group, all rows are one group.
class Groups {
public:
    struct Row {
        std::size_t group;  // from 0, in the order in which the ids first appear
        double dt;          // since the group's previous row
        double time;        // since its first
    };

    Groups(TableReader& table, const Plan& plan) : table_(table), plan_(plan) {}

    // Call it once for each row of the table.
    Row place_row();

    std::size_t size() const { return timelines_.size(); }
    double longest_duration() const;
    void warn_of_guesses() const;  // after the last row

private:
    TableReader& table_;
    const Plan& plan_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::vector<Timeline> timelines_;
};

}  // namespace dampkit::cli
