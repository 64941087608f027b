// Exponential damping, x' = (target - x)/smooth_time: what `Lerp(a, b, k)` is meant to be. It starts at full speed and
// never overshoots.
#pragma once

#include "detail/model/damper.hpp"
#include "smoother.hpp"
#include "sweep.hpp"

namespace dampkit {

// See smoother.hpp for the members.
template <class T, class Space = detail::DefaultSpace<T>>
class Damper : public BasicSmoother<T, Space, DamperSettings> {
public:
    using BasicSmoother<T, Space, DamperSettings>::BasicSmoother;
};

// One `seek` step of a value that the caller keeps. `tuning` is DamperSettings or a timing.
template <class Space = detail::NoSpaceNamed, class T, class Tuning = DamperSettings>
[[nodiscard]] DAMPKIT_INLINE T damp(const T& value, const detail::Same<T>& target, const Tuning& tuning, double dt) {
    detail::NoVelocity none;
    return detail::step_value<Space, DamperSettings, true>(tuning, value, target, target, none, dt);
}

// One `follow` step.
template <class Space = detail::NoSpaceNamed, class T, class Before, class Target, class Tuning = DamperSettings>
[[nodiscard]] DAMPKIT_INLINE T damp(const T& value, const Sweep<Before, Target>& sweep, const Tuning& tuning,
                                    double dt) {
    detail::NoVelocity none;
    return detail::step_value<Space, DamperSettings, false>(tuning, value, detail::convert<T>(sweep.before),
                                                            detail::convert<T>(sweep.target), none, dt);
}

// The share of the gap that one `seek` step closes, to hoist out of a loop: `x += share * (target - x)`.
template <class Tuning = DamperSettings>
[[nodiscard]] inline double damp_factor(const Tuning& tuning, double dt) {
    using Model = detail::Model<DamperSettings>;
    const auto settings = detail::SettingsFrom<DamperSettings>{tuning}.settings;
    if (!Model::valid(settings) || !detail::time_passes(dt) || !Model::pulls(settings)) return 0;
    dt = detail::clamp_dt(dt);
    return Model::is_instant(settings, dt) ? 1 : Model::motion(settings).pull(dt).move_gap;
}

}  // namespace dampkit
