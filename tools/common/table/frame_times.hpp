// Reads the frames of a capture, such as PresentMon's, or of a plain list. The program and the lab both use this.
#pragma once

#include <string>
#include <vector>

#include "lines.hpp"

namespace dampkit::cli {

struct FrameTimes {
    std::vector<double> seconds;  // their sum is above 0
    std::string program;          // whose frames these are, if the file has others too
    std::string reading;          // from column 11 (MsBetweenPresents), in milliseconds
    std::vector<std::string> warnings;
};

// `name` is what messages call the file. Throws Error.
FrameTimes read_frame_times(std::string name, ByteSource source);

}  // namespace dampkit::cli
