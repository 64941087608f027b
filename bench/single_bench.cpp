// One call at a time, on objects that each hold their own settings.
#include <dampkit/dampkit.hpp>

#include "usual.hpp"
#include "workload.hpp"

namespace bench {
namespace {

// The usual SmoothDamp as the same kind of object.
template <class T>
struct Usual {
    T x{}, v{};
    float smooth_time = at_run_time(0.3F);
    float max_speed = at_run_time(1e30F);

    T seek(T target, double dt) { return x = usual_step(x, target, v, smooth_time, max_speed, static_cast<float>(dt)); }
    T follow(T target, double dt) { return seek(target, dt); }
};

template <bool follow, class Smoother, class T>
[[gnu::noinline]] void step_all(std::span<Smoother> smoothers, const T* targets, T* values, double dt) {
    for (std::size_t i = 0; i < smoothers.size(); ++i) {
        if constexpr (follow) {
            values[i] = smoothers[i].follow(targets[i], dt);
        } else {
            values[i] = smoothers[i].seek(targets[i], dt);
        }
    }
}

template <bool follow, class Smoother, class T>
void time_calls(benchmark::State& state, const Smoother& smoother, Targets<T> targets) {
    std::vector<Smoother> smoothers(usual_count, smoother);
    std::vector<T> values(usual_count);
    const auto frame = [&] {
        step_all<follow>(std::span{smoothers}, targets.next().data(), values.data(), at_run_time(1.0 / 60));
    };
    for (int i = 0; i < 120; ++i) frame();
    time_frames(state, usual_count, frame);
}

// A tilted circle of radius 1, at about 3 units a second. The lag behind it is about 0.8.
Targets<Vector3> circle() {
    return {usual_count, [](float phase) {
                return Vector3{5 + std::cos(phase), 0.6F * std::sin(phase), 0.8F * std::sin(phase)};
            }};
}

// To and fro along a slim ellipse, so that the target keeps coming back at the value.
Targets<Vector3> to_and_fro() {
    return {usual_count, [](float phase) {
                return Vector3{5 + 2 * std::cos(2 * phase), 0.1F * std::sin(2 * phase), 0};
            }};
}

void time_vectors(benchmark::State& state, const dampkit::SmoothDampSettings& settings,
                  const Targets<Vector3>& targets) {
    time_calls<true>(state, dampkit::SmoothDamp<Vector3>{{5, 0, 0}, settings}, targets);
}

// A bound acts on some frames of a path and not on others. This finds those on which it does, and times only them,
// each from a copy of the smoother.
void time_acting(benchmark::State& state, const dampkit::SmoothDampSettings& settings, Targets<Vector3> targets) {
    dampkit::SmoothDamp<Vector3> smoother{{5, 0, 0}, settings};
    std::vector<std::pair<dampkit::SmoothDamp<Vector3>, Vector3>> steps;
    while (steps.size() < usual_count) {
        const Vector3 target = targets.next()[0];
        const auto before = smoother;
        auto unbounded = smoother;
        unbounded.settings = {};
        const Vector3 difference = smoother.follow(target, 1.0 / 60) - unbounded.follow(target, 1.0 / 60);
        if (dot(difference, difference) > 1e-10F) steps.emplace_back(before, target);
    }
    time_frames(state, usual_count, [&] {
        const double dt = at_run_time(1.0 / 60);
        for (auto [copy, target] : steps) benchmark::DoNotOptimize(copy.follow(target, dt));
    });
}

void usual_float(benchmark::State& state) { time_calls<false>(state, Usual<float>{}, waves(usual_count)); }
void seek_float(benchmark::State& state) { time_calls<false>(state, dampkit::SmoothDamp<float>{}, waves(usual_count)); }

void seek_settled(benchmark::State& state) {
    time_calls<false>(state, dampkit::SmoothDamp<float>{3}, Targets<float>{usual_count, [](float) { return 3.0F; }});
}

// The free function, on a value and a velocity that the caller keeps.
struct Kept {
    float x = 0, v = 0;
    double smooth_time = at_run_time(0.3);

    float seek(float target, double dt) {
        return x = dampkit::smooth_damp(x, target, v, {.smooth_time = smooth_time}, dt);
    }
};

void function_float(benchmark::State& state) { time_calls<false>(state, Kept{}, waves(usual_count)); }

void usual_vector(benchmark::State& state) { time_calls<true>(state, Usual<Vector3>{}, circle()); }
void vector_plain(benchmark::State& state) { time_vectors(state, {}, circle()); }
void vector_idle_limit(benchmark::State& state) { time_vectors(state, {.max_speed = 10}, circle()); }
void vector_idle_guard(benchmark::State& state) { time_vectors(state, {.no_overshoot = true}, circle()); }
void vector_acting_limit(benchmark::State& state) { time_acting(state, {.max_speed = 1.5}, circle()); }
void vector_acting_guard(benchmark::State& state) { time_acting(state, {.no_overshoot = true}, to_and_fro()); }

void vector_guarded_path(benchmark::State& state) { time_vectors(state, {.no_overshoot = true}, to_and_fro()); }

void rotation(benchmark::State& state) {
    time_calls<true>(state, dampkit::SmoothDamp<Quaternion, dampkit::Rotation>{}, glances());
}

void follow_float(benchmark::State& state) {
    time_calls<true>(state, dampkit::SmoothDamp<float>{}, waves(usual_count));
}

// With a leash and bounds that do not act.
template <class T>
dampkit::FollowerSettings<T> ordinary_settings() {
    return {.max_distance = 3, .min = -20, .max = 20};
}

void follower_float(benchmark::State& state) {
    time_calls<true>(state, dampkit::Follower<float>{3, ordinary_settings<float>()}, waves(usual_count));
}

void follower_vector(benchmark::State& state) {
    time_calls<true>(state, dampkit::Follower<Vector3>{{5, 0, 0}, ordinary_settings<Vector3>()}, circle());
}

// It keeps entering and leaving its dead zone, and changing between its two times.
void follower_zoned(benchmark::State& state) {
    dampkit::Follower<float> follower{3, ordinary_settings<float>()};
    follower.settings.fall_time = 0.2;
    follower.settings.dead_zone = 0.1;
    time_calls<true>(state, follower, waves(usual_count));
}

// At 180 degrees a second.
struct Orbit : dampkit::Follower<Vector3> {
    float turn = 0;

    Vector3 follow(const Vector3& target, double dt) {
        turn = std::fmod(turn + std::numbers::pi_v<float> / 120, 2 * std::numbers::pi_v<float>);
        return Follower::follow(target, Quaternion{0, std::sin(turn), 0, std::cos(turn)}, dt);
    }
};

void follower_turning(benchmark::State& state) {
    Orbit orbit;
    orbit.settings.smooth_time = {0.2, 0.5, 0.3};
    time_calls<true>(state, orbit, circle());
}

// The same paths as wanted speeds, with bounds that do not act.
template <class T>
struct Steered : dampkit::Mover<T> {
    Steered() : dampkit::Mover<T>{{}, {.brake_time = 0.1, .min = -1e9, .max = 1e9}} {}

    T follow(const T& rate, double dt) { return this->steer(rate, dt); }
};

void mover_float(benchmark::State& state) { time_calls<true>(state, Steered<float>{}, waves(usual_count)); }
void mover_vector(benchmark::State& state) { time_calls<true>(state, Steered<Vector3>{}, circle()); }

void damper_vector(benchmark::State& state) { time_calls<true>(state, dampkit::Damper<Vector3>{{5, 0, 0}}, circle()); }

void time_filter(benchmark::State& state, const Targets<Vector3>& targets) {
    time_calls<true>(state, dampkit::NoiseFilter<Vector3>{{5, 0, 0}, {.smooth_time = 0.5, .lag_distance = 0.01}},
                     targets);
}

void filter_smooth(benchmark::State& state) { time_filter(state, circle()); }

// A hand that sways by 10 cm, on a tracker that is off by up to 1 mm along each axis.
void filter_noisy(benchmark::State& state) {
    time_filter(state, {usual_count, [](float phase) {
                            const auto noise = [&](float pitch) { return 0.001F * std::sin(pitch * phase * phase); };
                            return Vector3{5 + 0.1F * std::cos(phase) + noise(1009), noise(2003), noise(3001)};
                        }});
}

// Full lists of 20 states a second, played to and fro so that no push is timed. There are as few as the players of a
// match, since thousands of the long ones would time the memory.
template <int Capacity>
void time_play(benchmark::State& state) {
    constexpr std::size_t count = 64;
    dampkit::Snapshots<Vector3, dampkit::Linear, Capacity> full;
    Targets<Vector3> places = circle();
    for (int i = 0; i < Capacity; ++i) full.push(i / 20.0, places.next()[0]);
    std::vector players(count, full);
    std::vector<Vector3> values(count);
    double time = 0;
    double dt = 1.0 / 60;
    time_frames(state, count, [&] {
        if (time + dt < 0 || time + dt > (Capacity - 1) / 20.0) dt = -dt;
        time += dt;
        for (std::size_t i = 0; i < count; ++i) values[i] = players[i].play(time);
        benchmark::DoNotOptimize(values.data());
    });
}

void play_32(benchmark::State& state) { time_play<32>(state); }
void play_1024(benchmark::State& state) { time_play<1024>(state); }

// The cost of one call on the slowest paths, for a dt of 10 to the power of the argument over 2.
template <class Smoother, class T>
void time_one_call(benchmark::State& state, Smoother smoother, const T& jump, const T& target) {
    const double dt = std::pow(10, static_cast<double>(state.range(0)) / 2);
    smoother.seek(jump, 0.1);
    time_frames(state, 1, [&] {
        Smoother copy = smoother;
        benchmark::DoNotOptimize(copy.follow(target, dt));
    });
}

constexpr Quaternion far_turn{0.6F, 0, 0.79F, 0.1F};
constexpr Quaternion other_turn{0, 0.9F, -0.4F, 0.1F};

void slowest_vector(benchmark::State& state) {
    time_one_call(state, dampkit::SmoothDamp<Vector3>{{}, {.max_speed = 0.1, .no_overshoot = true}}, Vector3{1, 0, 0},
                  Vector3{-3, 1, 0});
}

void slowest_rotation(benchmark::State& state) {
    using Smoother = dampkit::SmoothDamp<Quaternion, dampkit::Rotation>;
    time_one_call(state, Smoother{{0, 0, 0, 1}, {.max_speed = 0.01, .no_overshoot = true}}, far_turn, other_turn);
}

void slowest_spring(benchmark::State& state) {
    using Smoother = dampkit::Spring<Quaternion, dampkit::Rotation>;
    time_one_call(state, Smoother{{0, 0, 0, 1}, {.damping_ratio = 0, .lead = 1}}, far_turn, other_turn);
}

void every_dt(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(-60)->DenseRange(-4, 6)->Arg(12)->Arg(24)->MinTime(0.002);
}

BENCHMARK(usual_float);
BENCHMARK(seek_float);
BENCHMARK(seek_settled);
BENCHMARK(function_float);
BENCHMARK(usual_vector);
BENCHMARK(vector_plain);
BENCHMARK(vector_idle_limit);
BENCHMARK(vector_idle_guard);
BENCHMARK(vector_acting_limit);
BENCHMARK(vector_acting_guard);
BENCHMARK(vector_guarded_path);
BENCHMARK(rotation);
BENCHMARK(follow_float);
BENCHMARK(follower_float);
BENCHMARK(follower_zoned);
BENCHMARK(follower_vector);
BENCHMARK(follower_turning);
BENCHMARK(mover_float);
BENCHMARK(mover_vector);
BENCHMARK(damper_vector);
BENCHMARK(filter_smooth);
BENCHMARK(filter_noisy);
BENCHMARK(play_32);
BENCHMARK(play_1024);
BENCHMARK(slowest_vector)->Apply(every_dt);
BENCHMARK(slowest_rotation)->Apply(every_dt);
BENCHMARK(slowest_spring)->Apply(every_dt);

}  // namespace
}  // namespace bench
