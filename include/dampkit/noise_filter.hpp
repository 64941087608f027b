// Steadies a tracker, a sensor or a pen: a Damper that gets quicker as its target does. It is the 1 euro filter of
// Casiez, Roussel and Vogel as a differential equation, so the sample rate does not change its motion.
#pragma once

#include "detail/members/noise_filter.hpp"
#include "smoother.hpp"

namespace dampkit {

// See smoother.hpp for the members. Call `follow` once for each sample, with the time since the last.
template <class T, class Space = detail::DefaultSpace<T>>
class NoiseFilter : detail::Version<1>, public BasicSmoother<T, Space, NoiseFilterSettings> {
    using Base = BasicSmoother<T, Space, NoiseFilterSettings>;

public:
    using Base::Base;

    double time_to_reach(const T& level) const = delete;  // a NoiseFilter has none; see time_to_settle
};

}  // namespace dampkit
