// Random inputs: mostly those of a game, with every kind of edge mixed in. All are floats, as in C#.
#pragma once

#include "record.hpp"

#include <algorithm>
#include <dampkit/explore/random.hpp>
#include <initializer_list>
#include <limits>
#include <type_traits>

namespace steps {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

inline dampkit::detail::explore::Random dice{1};

inline bool one_in(std::size_t count) { return dice.one_in(count); }
inline float between(double low, double high) { return static_cast<float>(dice.between(low, high)); }
inline float log_between(double low, double high) { return static_cast<float>(dice.log_between(low, high)); }
inline float one_of(std::initializer_list<float> choices) { return choices.begin()[dice.below(choices.size())]; }

// For a result that C# keeps in a float.
inline double rounded(double x) { return dampkit::detail::as_rounded(static_cast<float>(x)); }

inline float odd_number() {
    return one_of(
        {0, -0.0F, 1, -1, infinity, -infinity, not_a_number, 1e-42F, 1e-30F, 1e9F, -1e9F, 1e30F, 3e38F, -3e38F});
}

// As C# gives a settling time.
inline double late_float(double seconds) {
    if (seconds < dampkit::unlimited) return rounded(seconds * (1 + 6e-8));
    return std::numeric_limits<double>::infinity();
}

// A time_to_reach as C# gives it.
inline double nearest_float(double seconds) {
    return seconds < dampkit::unlimited ? rounded(seconds) : std::numeric_limits<double>::infinity();
}

// From `low` to `high`, and now and then 0, infinity or worse.
inline float draw_setting(double low, double high) {
    if (one_in(40)) return odd_number();
    return one_in(12) ? one_of({0, 0, infinity}) : log_between(low, high);
}

inline void assign(const std::string& field, double& setting, float value) {
    setting = value;
    record(field, {value});
}

inline float draw_max_speed() {
    if (one_in(25)) return log_between(1e4, 1e12);
    return one_in(2) ? infinity : draw_setting(0.05, 500);
}

inline float draw_dt() {
    if (one_in(60)) return one_in(2) ? odd_number() : one_of({0, 1e-30F, 1e6F});
    return one_in(6) ? log_between(1e-4, 3) : one_of({1 / 30.0F, 1 / 60.0F, 1 / 144.0F});
}

// A value type and its space, under the name that C# has for the pair.
template <class Value, class Unit>
struct Kind {
    using T = Value;
    using Space = Unit;
    static constexpr bool rotation = std::is_same_v<Space, dampkit::Rotation>;
    using Velocity = std::conditional_t<rotation, Floats<3>, T>;

    std::string name;
};

template <class Visit>
void for_each_kind(Visit visit) {
    visit(Kind<float, dampkit::Linear>{"Float"});
    visit(Kind<float, dampkit::Degrees>{"Angle"});
    visit(Kind<float, dampkit::Radians>{"Radians"});
    visit(Kind<float, dampkit::Scale>{"Scale"});
    visit(Kind<Floats<2>, dampkit::Linear>{"Vector2"});
    visit(Kind<Floats<3>, dampkit::Linear>{"Vector3"});
    visit(Kind<Floats<4>, dampkit::Rotation>{"Quaternion"});
}

// Only Damper, SmoothDamp and Spring have these.
template <class Visit>
void for_each_kind_of_four(Visit visit) {
    for (const char* name : {"Vector4", "Color"}) visit(Kind<Floats<4>, dampkit::Linear>{name});
}

inline float near(float centre, float spread) {
    if (one_in(150)) return odd_number();
    if (!std::isfinite(centre)) centre = 0;
    return one_in(10) ? centre : centre + between(-spread, spread);
}

template <std::size_t N>
Floats<N> near(Floats<N> centre, float spread) {
    if (one_in(150)) return {};
    for (float& component : centre) component = near(component, spread);
    return centre;
}

// A value about `spread` away from another.
template <class K>
typename K::T draw_value(const typename K::T& beside, float spread) {
    typename K::T value = near(beside, spread);
    if constexpr (std::is_same_v<typename K::Space, dampkit::Scale>) {
        if (!one_in(30)) value = value != 0 ? std::fabs(value) : 1;
    } else if constexpr (std::is_same_v<typename K::Space, dampkit::Degrees>) {
        if (one_in(30)) value = beside + one_of({180, -180, 360, 540});
    } else if constexpr (std::is_same_v<typename K::Space, dampkit::Radians>) {
        if (one_in(30)) value = beside + one_of({3.14159274F, -3.14159274F, 6.28318548F});
    } else if constexpr (K::rotation) {
        const float size = std::sqrt(dampkit::detail::square(dampkit::detail::load<float>(value)));
        const float divisor = size > 0 && std::isfinite(size) ? size * one_of({1, 1, 1, 1, -1, 2}) : 1;
        for (float& component : value) component /= divisor;
    }
    return value;
}

inline dampkit::ElapsedTiming draw_elapsed() {
    const float seconds = draw_setting(0.01, 5);
    const bool half = one_in(2);
    const auto timing = half ? dampkit::half_life(seconds) : dampkit::settle_time(seconds);
    record(half ? "Timing.HalfLife" : "Timing.SettleTime", {seconds}, {timing.damper_time, timing.smooth_damp_time});
    return timing;
}

// Each timing is a call of its own, and C# passes the latest one to the next member that takes a timing.
inline dampkit::DamperTiming draw_damper_timing() {
    const float rate = draw_setting(0.1, 100);
    const float share = std::max(draw_setting(1e-3, 1.05), -1.0F);  // never same_time, which C# has a switch for
    const float fps = draw_setting(10, 240);
    const auto note = [](const char* name, const Numbers& arguments, dampkit::DamperTiming timing) {
        record(name, arguments, {timing.damper_time});
        return timing;
    };
    switch (dice.below(6)) {
        case 0:
            return note("Timing.Lambda", {rate}, dampkit::lambda(rate));
        case 1:
            return note("Timing.RemainingPerSecond", {share}, dampkit::remaining_per_second(share));
        case 2:
            return note("Timing.LerpFactor", {share, fps}, dampkit::lerp_factor(share, fps));
        case 3:
            return note("Timing.LerpSpeed", {rate, fps}, dampkit::lerp_speed(rate, fps));
        case 4:
            record("Timing.SmoothTime", {share}, {share, share});
            return {share};
        default:
            return {draw_elapsed().damper_time};
    }
}

inline dampkit::OneEuroTiming draw_one_euro() {
    const float min_cutoff = draw_setting(0.05, 10);
    const float beta = draw_setting(1e-3, 100);
    const float d_cutoff = draw_setting(0.1, 10);
    const auto timing = dampkit::one_euro(min_cutoff, beta, d_cutoff);
    record("Timing.OneEuro", {min_cutoff, beta, d_cutoff},
           {timing.smooth_time, timing.lag_distance, timing.speed_time});
    return timing;
}

inline dampkit::SpringTiming draw_spring_timing() {
    const float size = draw_setting(0.1, 10);
    const float stiffness = draw_setting(1, 1000);
    const float damping = draw_setting(0.1, 30);
    const float bounce = between(-1.05, 1.05);
    const auto note = [](const char* name, const Numbers& arguments, dampkit::SpringTiming timing) {
        record(name, arguments, {timing.frequency, timing.damping_ratio});
        return timing;
    };
    switch (dice.below(4)) {
        case 3:
            return note("Timing.SettleTime(2)", {size, bounce}, dampkit::settle_time(size, bounce));
        case 0:
            return note("Timing.Frequency", {size, damping}, {size, damping});
        case 1:
            return note("Timing.DurationBounce", {size, bounce}, dampkit::duration_bounce(size, bounce));
        default:
            return note("Timing.StiffnessDamping", {stiffness, damping, size},
                        dampkit::stiffness_damping(stiffness, damping, size));
    }
}

}  // namespace steps
