#include "quaternions.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

using Evidence = FoundQuaternion::Evidence;
using Names = std::set<std::pair<std::string, std::size_t>>;  // in lower case, each with its column

// The number of first rows in which the four have unit length, as far as two decimals keep it; 0 if over a tenth do
// not. Trackers write zeros for a lost pose.
std::size_t rows_of_unit_length(const TableReader& table, const QuaternionColumns& columns) {
    std::size_t unit = 0;
    std::size_t other = 0;
    for (std::size_t row = 0; row < table.columns()[columns[0]].sample.size(); ++row) {
        double square = 0;
        for (const std::size_t column : columns) square += std::pow(table.columns()[column].sample[row], 2);
        if (square > 0) ++(std::abs(square - 1) < 0.03 ? unit : other);
    }
    return 10 * other <= unit ? unit : 0;
}

bool says_rotation(std::string_view name) {
    const std::string text = lower_case(name);
    return text.starts_with('q') || text.ends_with("qw") ||
           std::ranges::any_of(std::array{"quat", "rot", "orient"},
                               [&](const char* word) { return text.find(word) != std::string::npos; });
}

// The columns that have x, y and z where this one has the w at `at`. Names may repeat, as in X Y Z W X Y Z, so it takes
// the nearest on one side if there is a choice.
std::optional<QuaternionColumns> axes_around(const Names& names, std::string name, std::size_t at, std::size_t w,
                                             bool before) {
    QuaternionColumns found{w, w, w, w};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        name[at] = "xyz"[axis];
        const auto next = names.lower_bound({name, w});
        const bool is_after = next != names.end() && next->first == name;
        const bool is_before = next != names.begin() && std::prev(next)->first == name;
        if (!is_after && !is_before) return std::nullopt;
        found[axis] = (is_before && (before || !is_after) ? std::prev(next) : next)->second;
    }
    return found;
}

std::optional<FoundQuaternion> judge_by_names(const TableReader& table, const Names& names, std::size_t w) {
    const std::string name = lower_case(table.columns()[w].name);
    std::optional<FoundQuaternion> found;
    for (std::size_t at = name.find('w'); at < 1000; at = name.find('w', at + 1)) {
        for (const bool before : {true, false}) {
            const auto four = axes_around(names, name, at, w, before);
            if (four && rows_of_unit_length(table, *four) > 0) return FoundQuaternion{*four, Evidence::certain};
            if (four && !found) found = {*four, says_rotation(name) ? Evidence::name_only : Evidence::letters_only};
        }
    }
    return found;
}

std::optional<FoundQuaternion> judge_by_length(const TableReader& table, const QuaternionColumns& four,
                                               bool is_usual_place) {
    const std::size_t rows = rows_of_unit_length(table, four);
    const auto is_named = [&](std::size_t column) { return says_rotation(table.columns()[column].name); };
    if (rows > 0 && std::ranges::all_of(four, is_named)) return FoundQuaternion{four, Evidence::likely};
    // Small numbers beside a constant 1 have unit length too, and so do a few rows by chance.
    const auto varies = [&](std::size_t column) {
        const std::vector<double>& sample = table.columns()[column].sample;
        return std::ranges::adjacent_find(sample, std::not_equal_to{}) != sample.end();
    };
    if (rows < 2 || std::ranges::count_if(four, varies) < 2) return std::nullopt;
    return FoundQuaternion{four, is_usual_place && !table.has_header() ? Evidence::likely : Evidence::length_only};
}

}  // namespace

std::vector<FoundQuaternion> find_quaternions(const TableReader& table, std::vector<std::size_t> among) {
    const auto entry = [&](std::size_t column) { return std::pair(lower_case(table.columns()[column].name), column); };
    Names left;
    for (const std::size_t column : among) left.insert(entry(column));
    std::vector<FoundQuaternion> found;
    const auto take = [&](const std::optional<FoundQuaternion>& quaternion) {
        if (!quaternion) return false;
        found.push_back(*quaternion);
        for (const std::size_t column : quaternion->columns) left.erase(entry(column));
        return true;
    };
    for (const std::size_t column : among) {
        if (left.contains(entry(column))) take(judge_by_names(table, left, column));
    }
    std::erase_if(among, [&](std::size_t column) { return !left.contains(entry(column)); });
    // From the end, where a pose has its quaternion.
    for (std::size_t end = among.size(); end >= 4; --end) {
        const bool is_usual_place = (among.size() == 4 || among.size() == 7) && (end == 4 || end == 7);
        const QuaternionColumns four{among[end - 4], among[end - 3], among[end - 2], among[end - 1]};
        if (take(judge_by_length(table, four, is_usual_place))) end -= 3;
    }
    return found;
}

}  // namespace dampkit::cli
