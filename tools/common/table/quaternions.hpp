// Which columns make a quaternion.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "reader.hpp"

namespace dampkit::cli {

using QuaternionColumns = std::array<std::size_t, 4>;

struct FoundQuaternion {
    enum class Evidence {
        certain,       // x y z w in the names, and unit length
        likely,        // unit length, and names that are numbered or missing
        length_only,   // the names say something else
        name_only,     // x y z w in names that say rotation
        letters_only,  // x y z w in any other names
    };

    QuaternionColumns columns;  // x y z w, as far as the names tell
    Evidence evidence;
};

// No two share a column.
std::vector<FoundQuaternion> find_quaternions(const TableReader& table, std::vector<std::size_t> among);

}  // namespace dampkit::cli
