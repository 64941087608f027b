// The time of a table, from row to row.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "common/messages.hpp"
#include "time_source.hpp"

namespace dampkit::cli {

class Timeline {
public:
    explicit Timeline(const TimeSource& source) : source_(source) {}

    // The seconds from the previous row that it was given to the table's current one; 0 on the first.
    double step(TableReader& table);
    double elapsed() const { return elapsed_; }

    bool warn_of_guesses(const TableReader& table) const;  // after the last row; false if there was none

private:
    double number(TableReader& table, std::size_t column) const;
    Error backwards(const TableReader& table, const std::string& from, const std::string& to) const;
    double step_between_instants(TableReader& table, std::size_t column);
    double step_between_stamps(const TableReader& table, std::size_t column);

    const TimeSource& source_;
    bool begun_ = false;
    double elapsed_ = 0;
    double first_ = 0;
    double previous_ = 0;
    StampSteps stamps_;
    std::array<std::string, 2> stamp_texts_;  // of this row and the one before
};

}  // namespace dampkit::cli
