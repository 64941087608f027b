// A critically damped spring with an optional speed limit and overshoot guard. It eases in and out.
#pragma once

#include "detail/model/smooth_damp.hpp"
#include "smoother.hpp"
#include "sweep.hpp"

namespace dampkit {

// See smoother.hpp for the other members.
template <class T, class Space = detail::DefaultSpace<T>>
class SmoothDamp : public InertialSmoother<T, Space, SmoothDampSettings> {
    using Base = InertialSmoother<T, Space, SmoothDampSettings>;

public:
    using Base::Base;

    // Steps under a stick: the velocity eases towards `rate`, in units per second, which is taken to have changed
    // steadily since the last step. Use it in place of `target = value + input * speed`. Returns the value.
    T steer(const typename Base::Velocity& rate, double dt) { return step_at(rate, false, dt); }

    // The same under a key: the rate jumped to this at the start of the step.
    T drive(const typename Base::Velocity& rate, double dt) { return step_at(rate, true, dt); }

    // A rotation also takes any 3-vector.
    template <class Vector, typename Base::template IfOtherAngularVelocity<Vector> = 0>
    T steer(const Vector& rate, double dt) {
        return step_at(rate, false, dt);
    }

    template <class Vector, typename Base::template IfOtherAngularVelocity<Vector> = 0>
    T drive(const Vector& rate, double dt) {
        return step_at(rate, true, dt);
    }

private:
    template <class Rate>
    T step_at(const Rate& rate, bool held, double dt) {
        Base::Modes::steer(this->settings, this->state_, detail::load_velocity<typename Base::Geometry>(rate), held,
                           dt);
        return this->value();
    }
};

// One `seek` step of a value and a velocity that the caller keeps. `tuning` is SmoothDampSettings or a timing.
template <class Space = detail::NoSpaceNamed, class T, class Velocity, class Tuning = SmoothDampSettings>
[[nodiscard]] DAMPKIT_INLINE T smooth_damp(const T& value, const detail::Same<T>& target, Velocity& velocity,
                                           const Tuning& tuning, double dt) {
    return detail::step_value<Space, SmoothDampSettings, true>(tuning, value, target, target, velocity, dt);
}

// One `follow` step.
template <class Space = detail::NoSpaceNamed, class T, class Before, class Target, class Velocity,
          class Tuning = SmoothDampSettings>
[[nodiscard]] DAMPKIT_INLINE T smooth_damp(const T& value, const Sweep<Before, Target>& sweep, Velocity& velocity,
                                           const Tuning& tuning, double dt) {
    return detail::step_value<Space, SmoothDampSettings, false>(tuning, value, detail::convert<T>(sweep.before),
                                                                detail::convert<T>(sweep.target), velocity, dt);
}

}  // namespace dampkit
