// The time of a table, from row to row.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <utility>

#include "stamps.hpp"
#include "time_source.hpp"

namespace dampkit::cli {

class Timeline {
public:
    Timeline(TableReader& table, TimeSource source) : table_(table), source_(std::move(source)) {}

    // The seconds from the previous row to the table's current one; 0 on the first.
    double step();
    double elapsed() const { return elapsed_; }

    void warn_of_guesses() const;  // after the last row

private:
    double number(std::size_t column);
    double step_between_instants(std::size_t column);
    double step_between_stamps(std::size_t column);

    TableReader& table_;
    TimeSource source_;
    bool begun_ = false;
    double elapsed_ = 0;
    double first_ = 0;
    double previous_ = 0;
    StampSteps stamps_;
    std::array<std::string, 2> stamp_texts_;  // of this row and the one before
};

}  // namespace dampkit::cli
