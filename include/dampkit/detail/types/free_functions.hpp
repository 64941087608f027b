// What the free functions do with the user's types before and after the step.
#pragma once

#include "../model/classic.hpp"
#include "../step/stateless.hpp"
#include "value.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// Takes a braced list that names a setting of another smoother, so that the static_assert below is the only error.
struct OtherSettings {
    struct Any {
        template <class... Given>
        constexpr Any(const Given&... /*given*/) {}
    };

    NameTheFields name_the_fields{};
    Any smooth_time{}, max_speed{}, no_overshoot{}, frequency{}, damping_ratio{}, lead{}, fall_time{}, brake_time{};
    Any dead_zone{}, max_distance{}, min{}, max{}, ease_in{}, snap_distance{};
    Any lag_distance{}, speed_time{}, max_extrapolation{};
};

// Settings, from themselves or from a timing. Not a function, because GCC for AArch64 prints a note about an old ABI
// wherever settings are returned by value.
template <class Settings>
struct SettingsFrom {
    Settings settings{};

    explicit SettingsFrom(const Settings& given) : settings(given) {}

    explicit SettingsFrom(const OtherSettings& /*mistake*/) {
        static_assert(
            refused<Settings>,
            "dampkit: this smoother has no such setting. For max_speed or no_overshoot use a SmoothDamp; for "
            "frequency, damping_ratio or lead a Spring; for fall_time, dead_zone or max_distance a Follower; "
            "for brake_time a Mover; for min, max or ease_in one of those two; for lag_distance or speed_time a "
            "NoiseFilter; and for max_extrapolation Snapshots.");
    }

    template <class Timing>
    explicit SettingsFrom(const Timing& timing) {
        settings.set(timing);
    }
};

// A caller that keeps no velocity passes this.
struct NoVelocity {};

template <class Space, class Settings, bool held, class Tuning, class T, class Velocity>
DAMPKIT_INLINE T step_value(const Tuning& tuning, const T& value, const T& from, const T& to, Velocity& velocity,
                            double dt) {
    using Geometry = GeometryOf<T, Space>;
    constexpr bool keeps_velocity = !std::is_same_v<Velocity, NoVelocity>;
    auto x = load(value);
    typename Geometry::Tangent v{};
    if constexpr (keeps_velocity) v = load_velocity<Geometry>(velocity);
    const SettingsFrom<Settings> tuned{tuning};
    if (!stateless_step<Geometry, ScalarOf<T>, held>(tuned.settings, x, v, load(from), load(to), dt)) return value;
    if constexpr (keeps_velocity) store_velocity(velocity, v);
    return store<T>(x);
}

template <class Space, class T>
struct ClassicFunctions {
    using Real = ScalarOf<T>;
    using Arithmetic = Classic<GeometryOf<T, Space>, Real>;

    static_assert(!GeometryOf<T, Space>::relative,
                  "dampkit: the classic functions exist for Linear, Degrees and Radians.");

    static T lerp(const T& value, const T& target, double share) {
        return CheckedTraits<T>::make(
            Arithmetic::lerp(load<Real>(value), load<Real>(target), static_cast<Real>(share)).c);
    }

    template <class Settings>
    static T one_euro(const T& value, const T& sample, T& speed, const Settings& settings, double dt) {
        auto d = load<Real>(speed);
        const auto x = Arithmetic::one_euro(load<Real>(value), load<Real>(sample), d, settings, dt);
        speed = CheckedTraits<T>::make(d.c);
        return CheckedTraits<T>::make(x.c);
    }

    template <Stop stop>
    static T step(const T& value, const T& before, const T& target, T& velocity, double smooth_time, double max_speed,
                  double dt) {
        auto v = load<Real>(velocity);
        const auto x = Arithmetic::template step<stop>(load<Real>(value), load<Real>(before), load<Real>(target), v,
                                                       smooth_time, max_speed, dt);
        velocity = CheckedTraits<T>::make(v.c);
        return CheckedTraits<T>::make(x.c);
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
