// Which columns make a quaternion.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "reader.hpp"

namespace dampkit::cli {

using QuaternionColumns = std::array<std::size_t, 4>;

// The four in the order x y z w, if their names differ in just those letters.
std::optional<QuaternionColumns> quaternion_by_name(const TableReader& table, const QuaternionColumns& columns);

struct FoundQuaternion {
    enum class Evidence {
        certain,      // x y z w in the names, and unit length
        likely,       // unit length, and names that are numbered or missing
        length_only,  // the names say something else
        name_only,
    };

    QuaternionColumns columns;  // x y z w, as far as the names tell
    Evidence evidence;
};

// No two share a column.
std::vector<FoundQuaternion> find_quaternions(const TableReader& table, std::vector<std::size_t> among);

}  // namespace dampkit::cli
