// What games ship today, faults included, for migration and comparison. These hold the target for the whole step,
// compute in the value's own precision, and check nothing. Each takes a space: `classic::unity<Degrees>(...)`.
#pragma once

#include "detail/types/free_functions.hpp"
#include "sweep.hpp"

namespace dampkit::classic {

// `Lerp(a, b, factor)` on every frame: the higher the frame rate, the quicker the motion.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T lerp(const T& value, const detail::Same<T>& target, double factor) {
    return detail::ClassicFunctions<Space, T>::lerp(value, target, factor);
}

// `Lerp(a, b, speed * dt)`: close at high frame rates, and a jump once speed*dt reaches 1.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T lerp_dt(const T& value, const detail::Same<T>& target, double speed, double dt) {
    return lerp<Space>(value, target, detail::lesser(1.0, speed * dt));
}

// `Lerp(a, b, 1 - exp(-lambda * dt))`: exact for a still target, and not for a moving one.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T exp_lerp(const T& value, const detail::Same<T>& target, double lambda, double dt) {
    return lerp<Space>(value, target, 1 - detail::exp(-lambda * dt));
}

// The critically damped step of Game Programming Gems 4. It can overshoot.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T gems(const T& value, const detail::Same<T>& target, detail::Same<T>& velocity, double smooth_time,
                     double max_speed, double dt) {
    return detail::ClassicFunctions<Space, T>::template step<detail::Stop::never>(value, target, target, velocity,
                                                                                  smooth_time, max_speed, dt);
}

// Unity's SmoothDamp: `gems` with a stop at the target. When the target equals the value, it stops a number that moves
// down and not one that moves up.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T unity(const T& value, const detail::Same<T>& target, detail::Same<T>& velocity, double smooth_time,
                      double max_speed, double dt) {
    return detail::ClassicFunctions<Space, T>::template step<detail::Stop::unity>(value, target, target, velocity,
                                                                                  smooth_time, max_speed, dt);
}

// `unity`, stopping in both directions when the target equals the value.
template <class Space = detail::NoSpaceNamed, class T>
[[nodiscard]] T zero_check(const T& value, const detail::Same<T>& target, detail::Same<T>& velocity, double smooth_time,
                           double max_speed, double dt) {
    return detail::ClassicFunctions<Space, T>::template step<detail::Stop::zero_check>(value, target, target, velocity,
                                                                                       smooth_time, max_speed, dt);
}

// `gems`, stopping when the value passes the target or the target passes through the value.
template <class Space = detail::NoSpaceNamed, class T, class Before, class Target>
[[nodiscard]] T moving_target(const T& value, const Sweep<Before, Target>& sweep, detail::Same<T>& velocity,
                              double smooth_time, double max_speed, double dt) {
    return detail::ClassicFunctions<Space, T>::template step<detail::Stop::moving_target>(
        value, detail::convert<T>(sweep.before), detail::convert<T>(sweep.target), velocity, smooth_time, max_speed,
        dt);
}

// The 1 euro filter as Casiez, Roussel and Vogel published it, for each component alone. `speed` is its state, and
// starts at 0. It takes the speed from the gap over dt, so its lag changes with the sample rate. `tuning` is
// one_euro(min_cutoff, beta), or NoiseFilterSettings.
template <class Space = detail::NoSpaceNamed, class T, class Tuning = NoiseFilterSettings>
[[nodiscard]] T one_euro(const T& value, const detail::Same<T>& sample, detail::Same<T>& speed, const Tuning& tuning,
                         double dt) {
    return detail::ClassicFunctions<Space, T>::one_euro(value, sample, speed,
                                                        detail::SettingsFrom<NoiseFilterSettings>{tuning}.settings, dt);
}

}  // namespace dampkit::classic
