// A setting with one number for each component of a value.
#pragma once

#include "detail/types/value.hpp"
#include "settings.hpp"

namespace dampkit {

// Takes one number for all components, a T, or exactly one number for each: `0.3`, `level.size` or `{1, 0.5, 0}`.
template <class T>
class PerAxis {
    static constexpr int size = detail::size_of<T>;

public:
    template <class... Numbers,
              std::enable_if_t<(sizeof...(Numbers) > 0) && (std::is_arithmetic_v<Numbers> && ...), int> = 0>
    constexpr PerAxis(Numbers... numbers) {
        constexpr int count = sizeof...(Numbers);
        static_assert(count == 1 || count == size,
                      "dampkit: a setting for each axis takes one number, or as many as the value has components.");
        const double given[] = {static_cast<double>(numbers)...};
        for (int i = 0; i < size; ++i) numbers_[i] = given[i % count];
    }

    template <class Value,
              std::enable_if_t<!std::is_arithmetic_v<Value> && std::is_convertible_v<const Value&, T>, int> = 0>
    PerAxis(const Value& value) : numbers_(detail::load(detail::convert<T>(value))) {}

    constexpr double& operator[](int i) { return numbers_[i]; }
    DAMPKIT_INLINE constexpr double operator[](int i) const { return numbers_[i]; }

private:
    detail::Vec<size> numbers_{};
};

namespace detail {

// A plain double when T is a number.
template <class T>
using AxisSetting = std::conditional_t<std::is_arithmetic_v<T>, double, PerAxis<T>>;

// A timing as one of the times of settings that have `ease_in`. One that only a Damper has turns that off.
template <class Timing>
constexpr double time_for(const Timing& timing, BoolSetting& ease_in) {
    if constexpr (std::is_same_v<Timing, ElapsedTiming>) {
        return ease_in ? timing.smooth_damp_time : timing.damper_time;
    } else if constexpr (std::is_same_v<Timing, DamperTiming>) {
        ease_in = false;
        return timing.damper_time;
    } else {
        static_assert(refused<Timing>,
                      "dampkit: tune a Follower or a Mover with {.smooth_time = 0.3}, or with half_life, "
                      "settle_time(seconds), lambda, remaining_per_second, lerp_factor or lerp_speed.");
        return 0;
    }
}

}  // namespace detail
}  // namespace dampkit
