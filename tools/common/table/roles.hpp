// What a column is for, by its name and its first numbers.
#pragma once

#include <cstddef>
#include <vector>

#include "layout.hpp"

namespace dampkit::cli {

enum class Role {
    none,  // text, or nothing
    value,
    chosen,  // a value, because the user says so
    time,
    frame_length,
    frame,
    index,
    id,
};

struct Guess {
    Role role = Role::value;
    bool sure = true;  // false if it may be a value after all
};

// One for each column.
std::vector<Guess> guess_roles(const std::vector<Column>& columns);

const char* role_in_words(Role role);

}  // namespace dampkit::cli
