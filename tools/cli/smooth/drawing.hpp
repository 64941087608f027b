#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "plot/plot.hpp"
#include "smooth/groups.hpp"

namespace dampkit::cli {

// The input and the output of each smoothed column of each group, in memory that does not grow with the rows.
class Drawing {
public:
    Drawing(const TableReader& table, const Plan& plan) : table_(table), plan_(plan) {}

    // Throws Error if so many groups would take too many panels.
    static void require_room(const Plan& plan, std::size_t groups);

    // The table's current row. The numbers are by column, with NaN for a gap. After a hole, the lines break.
    void add(const Groups::Row& row, bool after_hole, std::span<const double> inputs, std::span<const double> outputs);

    Plot finish(std::string title, std::string subtitle) const;

private:
    struct Lines {
        std::vector<Point> input, output;
        double sum_of_squares = 0;
        std::size_t compared = 0;
    };
    struct Group {
        std::string name;                              // what follows a column's name in a title
        std::vector<std::vector<Lines>> lines;         // by track and component
        std::vector<std::vector<double>> last_inputs;  // by track
    };

    void add_group();

    const TableReader& table_;
    const Plan& plan_;
    std::vector<Group> groups_;
    std::vector<double> input_, output_;  // of one track
};

}  // namespace dampkit::cli
