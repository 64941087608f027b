// What the tests of `dampkit smooth` share.
#pragma once

#include <algorithm>

#include "program.hpp"

inline Result smooth(const std::string& flags, const std::string& table) {
    return run_dampkit(words_of("smooth - " + flags), table);
}

// A table whose rows are parted by |.
inline std::string rows(std::string table) {
    std::ranges::replace(table, '|', '\n');
    return table + '\n';
}

inline Result smooth_rows(const std::string& flags, const std::string& table) { return smooth(flags, rows(table)); }

// The last row's number in a column.
inline double last(const std::string& flags, const std::string& table, std::size_t column = 1) {
    const Result result = smooth(flags, table);
    EXPECT_EQ(result.status, 0) << result.err;
    return column_of(result.out, column).at(lines_of(result.out).size() - 2);
}

// Closes half of the gap to each row's target in half a second.
inline const std::string halving = "--smoother damper --half-life 0.5 --target seek";
