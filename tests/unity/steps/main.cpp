// Writes calls of the C++ library and their results to standard output. An argument picks other random inputs.

#include "draw.hpp"

#include <cstdlib>

namespace steps {
namespace {
std::array<int, static_cast<std::size_t>(Edge::count)> edge_steps{};
}

void count(Edge edge, bool applies) { edge_steps[static_cast<std::size_t>(edge)] += applies ? 1 : 0; }

}  // namespace steps

int main(int argc, char** argv) {
    if (argc > 1) steps::dice = dampkit::detail::explore::Random{std::strtoull(argv[1], nullptr, 10)};
    steps::record_smoothers();
    steps::record_rigs();
    steps::record_functions();
    steps::record_ticks();
    steps::record_noise_filters();
    steps::record_playback();
    for (std::size_t row = 0; row < steps::edge_steps.size(); ++row) {
        if (steps::edge_steps[row] >= 100) continue;
        std::fprintf(stderr, "Edge case %zu has only %d steps\n", row, steps::edge_steps[row]);
        return 1;
    }
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 ? 0 : 1;
}
