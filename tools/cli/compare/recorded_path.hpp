#pragma once

#include "common/scenario.hpp"

#include <string>
#include <vector>

#include "tuning_flags.hpp"

namespace dampkit::cli {

struct RecordedPath {
    std::string column;                    // its name
    std::vector<explore::Sample> samples;  // from time 0 to a later one
};

// One column of a table, chosen by --time-column and --columns.
RecordedPath read_path(const std::string& path, const Arguments& arguments);

}  // namespace dampkit::cli
