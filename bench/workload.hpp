// What every benchmark runs on: values that keep moving, at 60 fps.
#pragma once

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

namespace bench {

inline constexpr std::size_t usual_count = 4096;

// A number that the compiler has to take as it comes, as a game's frame time and tuning are.
template <class T>
T at_run_time(T value) {
    const volatile T hidden = value;
    return hidden;
}

// Targets that go round a loop every two seconds, each one frame ahead of its neighbour.
template <class T>
class Targets {
public:
    static constexpr std::size_t period = 120;

    template <class Path>
    Targets(std::size_t count, const Path& path) : count_(count), table_(count + period) {
        for (std::size_t i = 0; i < table_.size(); ++i) {
            table_[i] = path(static_cast<float>(2 * std::numbers::pi * static_cast<double>(i % period) / period));
        }
    }

    std::span<const T> next() {
        frame_ = (frame_ + 1) % period;
        return {table_.data() + frame_, count_};
    }

private:
    std::size_t count_;
    std::vector<T> table_;
    std::size_t frame_ = 0;
};

inline Targets<float> waves(std::size_t count) {
    return {count, [](float phase) { return 3 + 2 * std::sin(phase); }};
}

struct Quaternion {
    float x, y, z, w;
};

// A head that looks about, at up to 100 degrees a second.
inline Targets<Quaternion> glances() {
    return {usual_count, [](float phase) {
                const float yaw = 0.28F * std::sin(phase);
                const float pitch = 0.12F * std::cos(phase);
                return Quaternion{std::sin(pitch) * std::cos(yaw), std::cos(pitch) * std::sin(yaw),
                                  -std::sin(pitch) * std::sin(yaw), std::cos(pitch) * std::cos(yaw)};
            }};
}

// From 0.1 to 0.6 s, in no order.
inline float own_smooth_time(std::size_t i) { return 0.1F + 0.5F * static_cast<float>(i * 2654435761U % 1000) / 1000; }

// Times one frame of `count` elements per iteration.
template <class Frame>
void time_frames(benchmark::State& state, std::size_t count, const Frame& frame) {
    for ([[maybe_unused]] auto iteration : state) {
        frame();
        benchmark::ClobberMemory();
    }
    state.counters["elements"] = static_cast<double>(count);
}

}  // namespace bench
