#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "smooth/groups.hpp"
#include "smooth/suspects.hpp"

namespace dampkit::cli {

// Watches the rows go by, for what the user should know and the first rows do not show.
class Remarks {
public:
    Remarks(const TableReader& table, const Request& request, const Plan& plan);

    // The table's current row. `inputs` has a number for each smoothed column, or NaN for a gap.
    void note_row(const Groups::Row& row, const std::vector<double>& inputs);

    void warn_at_end(std::size_t rows) const;
    std::string what_was_read(std::size_t rows, const Groups& groups) const;
    std::string what_is_smoothed() const;

private:
    // A column that has held nothing but 0 and 1.
    struct Switch {
        std::size_t column = 0;
        bool was_off = false;
        bool was_on = false;
    };

    // Those of one column, or of the quaternion that begins with it.
    struct Gaps {
        std::size_t column = 0;
        bool is_quaternion = false;
        std::size_t count = 0;
        std::size_t first_line = 0;
    };

    void warn_of_gaps() const;

    const TableReader& table_;
    const Request& request_;
    const Plan& plan_;
    std::vector<Gaps> gaps_;
    std::vector<AngleWatcher> angles_;
    std::vector<IdWatcher> ids_;
    std::vector<std::size_t> empty_columns_;  // so far; numbers there would have been smoothed
    std::vector<Switch> switches_;
    std::size_t holes_ = 0;
    double longest_hole_ = 0;
    std::size_t longest_hole_line_ = 0;
};

}  // namespace dampkit::cli
