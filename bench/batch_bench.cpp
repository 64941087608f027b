// Batches, beside the usual SmoothDamp in a plain loop and beside single calls.
#include <dampkit/batch.hpp>

#include "usual.hpp"
#include "workload.hpp"

namespace bench {
namespace {

constexpr std::size_t ten_million = 10'000'000;

struct Floats {
    explicit Floats(std::size_t count) : x(count, 3), v(count), times(count), targets(waves(count)) {
        for (std::size_t i = 0; i < count; ++i) times[i] = own_smooth_time(i);
    }

    std::vector<float> x, v, times;
    Targets<float> targets;
    float dt = at_run_time(1.0F / 60);
    float smooth_time = at_run_time(0.3F);
};

template <class Time>
[[gnu::noinline]] void usual_loop(float* x, const float* g, float* v, std::size_t count, const Time time,
                                  float max_speed, float dt) {
    for (std::size_t i = 0; i < count; ++i) x[i] = usual_step(x[i], g[i], v[i], time(i), max_speed, dt);
}

void usual_shared(benchmark::State& state) {
    Floats f{usual_count};
    const auto time = [shared = f.smooth_time](std::size_t) { return shared; };
    time_frames(state, usual_count, [&] {
        usual_loop(f.x.data(), f.targets.next().data(), f.v.data(), f.x.size(), time, at_run_time(1e30F), f.dt);
    });
}

void usual_each(benchmark::State& state) {
    Floats f{usual_count};
    const auto time = [times = f.times.data()](std::size_t i) { return times[i]; };
    time_frames(state, usual_count, [&] {
        usual_loop(f.x.data(), f.targets.next().data(), f.v.data(), f.x.size(), time, at_run_time(1e30F), f.dt);
    });
}

void time_shared(benchmark::State& state, std::size_t count) {
    Floats f{count};
    time_frames(state, count,
                [&] { dampkit::batch::smooth_damp(f.x, f.targets.next(), f.v, {.smooth_time = f.smooth_time}, f.dt); });
}

void batch_shared(benchmark::State& state) { time_shared(state, usual_count); }
void batch_ten_million(benchmark::State& state) { time_shared(state, ten_million); }

void batch_each(benchmark::State& state) {
    Floats f{usual_count};
    time_frames(state, usual_count, [&] {
        dampkit::batch::smooth_damp(f.x, f.targets.next(), f.v, dampkit::batch::smooth_times(f.times), f.dt);
    });
}

void batch_idle_limit(benchmark::State& state) {
    Floats f{usual_count};
    time_frames(state, usual_count, [&] {
        dampkit::batch::smooth_damp(f.x, f.targets.next(), f.v, {.smooth_time = f.smooth_time, .max_speed = 20}, f.dt);
    });
}

// They swing across the seam.
void batch_angles(benchmark::State& state) {
    Floats f{usual_count};
    f.targets = {usual_count,
                 [](float phase) { return std::remainder(2 + 1.5F * std::sin(phase), 2 * std::numbers::pi_v<float>); }};
    time_frames(state, usual_count, [&] {
        dampkit::batch::smooth_damp<dampkit::Radians>(f.x, f.targets.next(), f.v, {.smooth_time = f.smooth_time}, f.dt);
    });
}

// Skeletons of 64 bones, by a batch for each or by a call for each bone. The targets are quaternions of this length.
template <bool batched>
void time_skeletons(benchmark::State& state, double smooth_time, float length = 1) {
    constexpr std::size_t bones = 64;
    std::vector<Quaternion> x(usual_count, {0, 0, 0, 1});
    std::vector<Vector3> v(usual_count);
    Targets<Quaternion> unit = glances();
    Targets<Quaternion> targets{usual_count, [&](float /*phase*/) {
                                    const Quaternion q = unit.next()[0];
                                    return Quaternion{length * q.x, length * q.y, length * q.z, length * q.w};
                                }};
    const dampkit::SmoothDampSettings settings{.smooth_time = at_run_time(smooth_time)};
    const auto frame = [&] {
        const double dt = at_run_time(1.0 / 60);
        const std::span<const Quaternion> g = targets.next();
        for (std::size_t i = 0; i < usual_count; i += batched ? bones : 1) {
            if constexpr (batched) {
                dampkit::batch::smooth_damp<dampkit::Rotation>(std::span{x}.subspan(i, bones), g.subspan(i, bones),
                                                               std::span{v}.subspan(i, bones), settings, dt);
            } else {
                x[i] = dampkit::smooth_damp<dampkit::Rotation>(x[i], g[i], v[i], settings, dt);
            }
        }
    };
    for (int i = 0; i < 30; ++i) frame();
    time_frames(state, usual_count, frame);
}

void batch_rotations(benchmark::State& state) { time_skeletons<true>(state, 0.3); }
void single_rotations(benchmark::State& state) { time_skeletons<false>(state, 0.3); }
void batch_stiff_rotations(benchmark::State& state) { time_skeletons<true>(state, 0.1); }
void single_stiff_rotations(benchmark::State& state) { time_skeletons<false>(state, 0.1); }
void batch_packed_rotations(benchmark::State& state) { time_skeletons<true>(state, 0.3, 1.00006F); }
void single_packed_rotations(benchmark::State& state) { time_skeletons<false>(state, 0.3, 1.00006F); }

void batch_settled(benchmark::State& state) {
    Floats f{usual_count};
    const std::vector<float> still = f.x;
    time_frames(state, usual_count,
                [&] { dampkit::batch::smooth_damp(f.x, still, f.v, {.smooth_time = f.smooth_time}, f.dt); });
}

// Reads three arrays and writes two, as a batch does, in the build's registers.
void move_ten_million(benchmark::State& state) {
    using Register = dampkit::detail::RegisterOf<float, dampkit::detail::register_bytes>::type;
    Floats f{ten_million};
    time_frames(state, ten_million, [&] {
        const float* g = f.targets.next().data();
        float* x = f.x.data();
        float* v = f.v.data();
        for (std::size_t i = 0; i < ten_million; i += sizeof(Register) / sizeof(float)) {
            Register loaded[3];
            std::memcpy(&loaded[0], x + i, sizeof(Register));
            std::memcpy(&loaded[1], v + i, sizeof(Register));
            std::memcpy(&loaded[2], g + i, sizeof(Register));
            loaded[2] -= loaded[0];
            std::memcpy(x + i, &loaded[1], sizeof(Register));
            std::memcpy(v + i, &loaded[2], sizeof(Register));
        }
    });
}

BENCHMARK(usual_shared);
BENCHMARK(usual_each);
BENCHMARK(batch_shared);
BENCHMARK(batch_each);
BENCHMARK(batch_idle_limit);
BENCHMARK(batch_angles);
BENCHMARK(batch_rotations);
BENCHMARK(single_rotations);
BENCHMARK(batch_stiff_rotations);
BENCHMARK(single_stiff_rotations);
BENCHMARK(batch_packed_rotations);
BENCHMARK(single_packed_rotations);
BENCHMARK(batch_settled);
BENCHMARK(batch_ten_million);
BENCHMARK(move_ten_million);

}  // namespace
}  // namespace bench
