// Columns that may be something else than they are taken for. Each watcher warns as soon as the rows show it.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "common/table/reader.hpp"

namespace dampkit::cli {

// A column of plain numbers, which is an angle if it stays within one turn and jumps by nearly that much.
class AngleWatcher {
public:
    AngleWatcher(const TableReader& table, std::size_t column);

    // `inputs` has the current row's numbers, by column. False once there is nothing more to find.
    bool watch(const TableReader& table, std::size_t group, std::span<const double> inputs);

private:
    void widen_to(double value);
    bool stays_within(double turn) const;

    std::size_t column_;
    double low_, high_;
    std::vector<double> last_;  // by group
};

// A column of labels, which is the id of a track if it comes back to an earlier label.
class IdWatcher {
public:
    // Without an id's name, it takes a return in half of the rows, so that a state such as "idle" does not count.
    IdWatcher(std::size_t column, bool is_named) : column_(column), is_named_(is_named) {}

    // False once there is nothing more to find.
    bool watch(const TableReader& table);

private:
    std::size_t column_;
    bool is_named_;
    std::string last_;
    std::unordered_set<std::size_t> seen_;  // hashes
    std::size_t rows_ = 0;
    std::size_t returns_ = 0;
};

}  // namespace dampkit::cli
