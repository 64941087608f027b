// The response of a linear motion, laid out in lanes.
#pragma once

#include "../step/landing.hpp"
#include "lanes.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

// A value does not land while any component is faster than omega times this, whatever the rounding.
DAMPKIT_INLINE Threshold<double> beyond_landing(double snap_distance) {
    constexpr double margin = 1.001;
    return {margin * (snap_distance + rounding_distance.least), margin * rounding_distance.per_size};
}

// Beyond this omega*dt a float cannot tell the share of the gap that is closed from 1, and could round past the target.
inline constexpr double longest_lane_step = 15;

// Above this omega*dt, and with dt from 1e-9 to 10 s, the weights and the speed of landing are normal floats.
inline constexpr double shortest_lane_step = 1e-6;

// What the kernel needs for one register of numbers.
template <class L>
struct LaneStep {
    Response<typename L::Numbers> response;
    Threshold<typename L::Numbers> landing_speed;
    typename L::Mask usable;
};

template <class L, class Real>
DAMPKIT_INLINE typename L::Numbers fill(Real x) {
    return x - typename L::Numbers{};
}

// One response for all elements.
template <class Real>
struct SharedResponse {
    static constexpr bool varies = false;
    Response<double> response;
    double rate, snap_distance;

    template <class L, int N>
    DAMPKIT_INLINE LaneStep<L> at(std::size_t /*element*/, int /*offset*/) const {
        const Response<double>& r = response;
        const Threshold<double> landing = beyond_landing(snap_distance);
        return {{spread<L>(r.move_gap), spread<L>(r.move_velocity), spread<L>(r.move_travel), spread<L>(r.speed_gap),
                 spread<L>(r.speed_velocity), spread<L>(r.speed_travel)},
                {spread<L>(rate * landing.least), spread<L>(rate * landing.per_size)},
                typename L::Numbers{} == 0};
    }

private:
    template <class L>
    DAMPKIT_INLINE static typename L::Numbers spread(double x) {
        return fill<L>(narrow<Real>(x));
    }
};

// One smooth time for each element, with the model's other settings at their defaults.
template <class Real, class Time, class Model>
struct OwnResponse {
    static constexpr bool varies = true;
    const Time* times;
    Real dt;

    // For the numbers from `offset` on, counted from the first of that element.
    template <class L, int N>
    DAMPKIT_INLINE LaneStep<L> at(std::size_t element, int offset) const {
        using Numbers = typename L::Numbers;
        Numbers time;
        if constexpr (N == 1 && std::is_same_v<Time, Real>) {
            std::memcpy(&time, times + element + offset, sizeof time);
        } else {
            Real each[static_cast<unsigned>(L::width)];
            DAMPKIT_UNROLL
            for (int i = 0; i < L::width; ++i) each[i] = static_cast<Real>((times + element)[(offset + i) / N]);
            std::memcpy(&time, each, sizeof time);
        }
        const Numbers rate = Model::template rate_for<Real>(time);
        const Numbers a = rate * dt;
        Decay<Numbers> d = short_decay<Real>(a);
        typename L::Mask usable = (a < static_cast<Real>(short_step)) & (a > static_cast<Real>(shortest_lane_step));
        if (!DAMPKIT_USUALLY(L::all(usable))) {
            d = lengthen<L>(d, a, usable);
            usable = (a < static_cast<Real>(longest_lane_step)) & (a > static_cast<Real>(shortest_lane_step));
        }
        const Threshold<double> landing = beyond_landing(0);
        return {Model::Motion::response(rate, fill<L>(dt), d),
                {static_cast<Real>(landing.least) * rate, static_cast<Real>(landing.per_size) * rate},
                usable};
    }

private:
    // exp(-a) is exp(-a/32) squared five times, here in terms of what is gone, which keeps its digits.
    template <class L, class Numbers>
    DAMPKIT_INLINE static Decay<Numbers> lengthen(const Decay<Numbers>& d, Numbers a, typename L::Mask keep) {
        Numbers gone = short_decay<Real>(a * Real{0.03125}).gone;
        for (int i = 0; i < 5; ++i) gone = gone * (Real{2} - gone);
        const Decay<Numbers> l = decay_to<Real>(a, Real{1} - gone);
        return {keep ? d.left : l.left,     keep ? d.gone : l.gone,      keep ? d.mean : l.mean,
                keep ? d.ramp : l.ramp,     keep ? d.sweep : l.sweep,    keep ? d.mean_speed : l.mean_speed,
                keep ? d.closed : l.closed, keep ? d.covered : l.covered};
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
