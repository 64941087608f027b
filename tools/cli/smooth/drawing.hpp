#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "plot/plot.hpp"
#include "smooth/plan.hpp"

namespace dampkit::cli {

// The input and the output of each smoothed column, in memory that does not grow with the rows.
class Drawing {
public:
    Drawing(const TableReader& table, const Plan& plan);

    // Either may be empty.
    void add(std::size_t track, double time, std::span<const double> input, std::span<const double> output);

    // The lines break here.
    void interrupt(double time);

    Plot finish(std::string title, std::string subtitle) const;

private:
    struct Lines {
        std::size_t column = 0;
        std::vector<Point> input, output;
        double sum_of_squares = 0;
        std::size_t compared = 0;
    };

    const TableReader& table_;
    const Plan& plan_;
    std::vector<std::vector<Lines>> lines_;  // by track and component
    std::vector<std::vector<double>> last_inputs_;
    std::vector<double> input_;
};

}  // namespace dampkit::cli
