#include "quaternions.hpp"

#include <algorithm>
#include <cmath>

#include "common/text.hpp"

namespace dampkit::cli {
namespace {

using Evidence = FoundQuaternion::Evidence;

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

// For a column with a w in its name, the nearest ones that have x, y and z there.
std::optional<QuaternionColumns> quaternion_around(const std::vector<std::string>& names,
                                                   const std::vector<std::size_t>& among, std::size_t w) {
    const auto distance = [&](std::size_t column) { return column < w ? w - column : column - w; };
    for (std::size_t at = names[w].find('w'); at != std::string::npos; at = names[w].find('w', at + 1)) {
        QuaternionColumns found{w, w, w, w};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            std::string wanted = names[w];
            wanted[at] = "xyz"[axis];
            for (const std::size_t column : among) {
                if (names[column] != wanted) continue;
                if (found[axis] == w || distance(column) < distance(found[axis])) found[axis] = column;
            }
        }
        if (std::ranges::count(found, w) == 1) return found;
    }
    return std::nullopt;
}

std::optional<FoundQuaternion> judge_by_names(const TableReader& table, const std::vector<std::string>& names,
                                              const std::vector<std::size_t>& among, std::size_t w) {
    // Names may repeat, as X Y Z W X Y Z, so neighbours come first.
    for (const std::size_t first : {w - 3, w}) {
        const QuaternionColumns four{first, first + 1, first + 2, first + 3};
        if (!std::ranges::all_of(four, [&](std::size_t column) { return std::ranges::count(among, column) > 0; }))
            continue;
        const auto named = quaternion_by_name(table, four);
        if (named && rows_of_unit_length(table, *named) > 0) return FoundQuaternion{*named, Evidence::certain};
    }
    const auto named = quaternion_around(names, among, w);
    if (named && rows_of_unit_length(table, *named) > 0) return FoundQuaternion{*named, Evidence::certain};
    if (named && says_rotation(names[w])) return FoundQuaternion{*named, Evidence::name_only};
    return std::nullopt;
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

std::optional<QuaternionColumns> quaternion_by_name(const TableReader& table, const QuaternionColumns& columns) {
    std::array<std::string, 4> names;
    for (std::size_t i = 0; i < 4; ++i) names[i] = lower_case(table.columns()[columns[i]].name);
    for (std::size_t at = 0; at < names[0].size(); ++at) {
        QuaternionColumns ordered{};
        unsigned seen = 0;
        for (std::size_t i = 0; i < 4 && names[i].size() == names[0].size(); ++i) {
            const std::size_t axis = std::string_view("xyzw").find(names[i][at]);
            std::string rest = names[i];
            rest[at] = names[0][at];
            if (axis == std::string_view::npos || rest != names[0]) break;
            ordered[axis] = columns[i];
            seen |= 1U << axis;
        }
        if (seen == 0b1111) return ordered;
    }
    return std::nullopt;
}

std::vector<FoundQuaternion> find_quaternions(const TableReader& table, std::vector<std::size_t> among) {
    constexpr std::size_t most_columns = 4096;  // the search takes their square
    if (among.size() > most_columns) return {};
    std::vector<FoundQuaternion> found;
    const auto take = [&](const std::optional<FoundQuaternion>& quaternion) {
        if (!quaternion) return false;
        found.push_back(*quaternion);
        for (const std::size_t column : quaternion->columns) std::erase(among, column);
        return true;
    };
    std::vector<std::string> names;
    for (const Column& column : table.columns()) names.push_back(lower_case(column.name));
    for (const std::size_t column : std::vector(among)) {
        if (names[column].find('w') != std::string::npos && std::ranges::count(among, column) > 0) {
            take(judge_by_names(table, names, among, column));
        }
    }
    // From the end, where a pose has its quaternion.
    for (std::size_t end = among.size(); end >= 4; --end) {
        const bool is_usual_place = (among.size() == 4 || among.size() == 7) && (end == 4 || end == 7);
        const QuaternionColumns four{among[end - 4], among[end - 3], among[end - 2], among[end - 1]};
        if (take(judge_by_length(table, four, is_usual_place))) end -= 3;
    }
    return found;
}

}  // namespace dampkit::cli
