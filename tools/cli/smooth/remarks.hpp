#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "smooth/plan.hpp"

namespace dampkit::cli {

// Watches the rows go by, for what the user should know and the first rows do not show.
class Remarks {
public:
    Remarks(const TableReader& table, const Request& request, const Plan& plan);

    // These speak of the table's current row. `inputs` has a number for each smoothed column, or NaN.
    void note_gap(std::size_t column);
    void note_row(double dt, const std::vector<double>& inputs);

    void warn_at_end(std::size_t rows) const;
    std::string what_was_read(std::size_t rows, double duration) const;
    std::string what_is_smoothed() const;

private:
    // A column that has held nothing but 0 and 1.
    struct Switch {
        std::size_t column = 0;
        bool was_off = false;
        bool was_on = false;
    };

    const TableReader& table_;
    const Request& request_;
    const Plan& plan_;
    bool warned_of_gap_ = false;
    std::vector<std::size_t> empty_columns_;  // so far; numbers there would have been smoothed
    std::vector<Switch> switches_;
    std::size_t holes_ = 0;
    double longest_hole_ = 0;
    std::size_t longest_hole_line_ = 0;
};

}  // namespace dampkit::cli
