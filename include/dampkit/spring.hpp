// A spring with any damping, which can bounce and can anticipate a moving target.
#pragma once

#include "detail/model/spring.hpp"
#include "smoother.hpp"
#include "sweep.hpp"

namespace dampkit {

// See smoother.hpp for the members.
template <class T, class Space = detail::DefaultSpace<T>>
class Spring : public InertialSmoother<T, Space, SpringSettings> {
public:
    using InertialSmoother<T, Space, SpringSettings>::InertialSmoother;
};

// One `seek` step of a value and a velocity that the caller keeps. `tuning` is SpringSettings or a timing.
template <class Space = detail::NoSpaceNamed, class T, class Velocity, class Tuning = SpringSettings>
[[nodiscard]] DAMPKIT_INLINE T spring(const T& value, const detail::Same<T>& target, Velocity& velocity,
                                      const Tuning& tuning, double dt) {
    return detail::step_value<Space, SpringSettings, true>(tuning, value, target, target, velocity, dt);
}

// One `follow` step.
template <class Space = detail::NoSpaceNamed, class T, class Before, class Target, class Velocity,
          class Tuning = SpringSettings>
[[nodiscard]] DAMPKIT_INLINE T spring(const T& value, const Sweep<Before, Target>& sweep, Velocity& velocity,
                                      const Tuning& tuning, double dt) {
    return detail::step_value<Space, SpringSettings, false>(tuning, value, detail::convert<T>(sweep.before),
                                                            detail::convert<T>(sweep.target), velocity, dt);
}

}  // namespace dampkit
