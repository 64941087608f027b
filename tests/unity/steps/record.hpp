// One call of the C++ library, written down for the C# package to repeat. Include this before any header of dampkit.
//
// A record is the C# member's name, its arguments and its results. Each of the three is a byte with its length, and
// then letters or doubles. The last result is the number of programming errors that the call reported.
#pragma once

namespace steps {
inline int failed_assertions = 0;
}

#define DAMPKIT_ASSERT(condition) static_cast<void>((condition) || ++steps::failed_assertions)

#include <array>
#include <cstdio>
#include <dampkit/dampkit.hpp>
#include <string>
#include <utility>
#include <vector>

namespace steps {

template <std::size_t N>
using Floats = std::array<float, N>;

// Values of any type, as one list of doubles.
class Numbers {
public:
    template <class... Values>
    Numbers(const Values&... values) {
        (add(values), ...);
    }

    void add(double x) { list_.push_back(x); }

    template <std::size_t N>
    void add(const Floats<N>& a) {
        list_.insert(list_.end(), a.begin(), a.end());
    }

    template <int N>
    void add(const dampkit::detail::Vec<N>& a) {
        list_.insert(list_.end(), a.c, a.c + N);
    }

    // C# has it as a Vector3.
    void add(const dampkit::AngularVelocity& v) {
        for (const double component : {v.x, v.y, v.z}) add(dampkit::detail::narrow<float>(component));
    }

    void write() const {
        std::putchar(static_cast<int>(list_.size()));
        if (!list_.empty()) std::fwrite(list_.data(), sizeof(double), list_.size(), stdout);
    }

private:
    std::vector<double> list_;
};

inline void record(const std::string& member, const Numbers& arguments, Numbers results = {}) {
    std::putchar(static_cast<int>(member.size()));
    std::fputs(member.c_str(), stdout);
    arguments.write();
    results.add(std::exchange(failed_assertions, 0));
    results.write();
}

void record_smoothers();
void record_rigs();
void record_functions();
void record_ticks();
void record_noise_filters();
void record_playback();

// Counts a step towards a row of the table of edge cases. The program fails if one has too few.
enum class Edge {
    wrong_setting,
    pause,
    unusable_target,
    no_speed,
    instant,
    no_pull,
    tiny_step,
    huge_step,
    large_value,
    far_target,
    landing,
    count
};
void count(Edge edge, bool applies);

}  // namespace steps
