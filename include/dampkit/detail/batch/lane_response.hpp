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

// What a kernel needs for one register.
template <class L>
struct LaneStep {
    Response<L> response;
    Threshold<L> landing_speed;
    typename L::Mask usable;

    // For rotations.
    Response<L> pulled;
    L dt, fastest_rate;
    bool rings;
};

// One response for all elements. A kernel spreads it over its lanes once, and then asks for each register.
template <class Real>
class SharedResponse {
public:
    static constexpr bool varies = false;

    template <class Motion>
    SharedResponse(const Motion& motion, double snap_distance, double dt)
        : dt_(narrow<Real>(dt)), fastest_rate_(narrow<Real>(motion.fastest_rate())), rings_(motion.rings()) {
        const Response<double> pulled = motion.pull(dt);
        pulled_ = narrowed(pulled);
        response_ = narrowed(motion.with_lead(pulled, dt));
        const Threshold<double> landing = beyond_landing(snap_distance);
        landing_speed_ = {narrow<Real>(motion.rate * landing.least), narrow<Real>(motion.rate * landing.per_size)};
    }

    template <class L>
    struct Spread {
        LaneStep<L> step;

        template <int N>
        DAMPKIT_INLINE const LaneStep<L>& at(std::size_t /*element*/, int /*offset*/) const {
            return step;
        }
    };

    template <class L>
    DAMPKIT_INLINE Spread<L> spread() const {
        return {{in_lanes<L>(response_),
                 {landing_speed_.least, landing_speed_.per_size},
                 L{0} == 0,
                 in_lanes<L>(pulled_),
                 dt_,
                 fastest_rate_,
                 rings_}};
    }

private:
    static Response<Real> narrowed(const Response<double>& r) {
        return {narrow<Real>(r.move_gap),  narrow<Real>(r.move_velocity),  narrow<Real>(r.move_travel),
                narrow<Real>(r.speed_gap), narrow<Real>(r.speed_velocity), narrow<Real>(r.speed_travel)};
    }

    template <class L>
    DAMPKIT_INLINE static Response<L> in_lanes(const Response<Real>& r) {
        return {r.move_gap, r.move_velocity, r.move_travel, r.speed_gap, r.speed_velocity, r.speed_travel};
    }

    Response<Real> response_{}, pulled_{};
    Threshold<Real> landing_speed_{};
    Real dt_, fastest_rate_;
    bool rings_;
};

// One smooth time for each element, with the model's other settings at their defaults.
template <class Real, class Time, class Model, class L = Real>
struct OwnResponse {
    static constexpr bool varies = true;
    const Time* times;
    L dt;

    template <class Wide>
    DAMPKIT_INLINE OwnResponse<Real, Time, Model, Wide> spread() const {
        return {times, dt};
    }

    // For the numbers from `offset` on, counted from the first of that element.
    template <int N>
    DAMPKIT_INLINE auto at(std::size_t element, int offset) const {
        L time;
        if constexpr (N == 1 && std::is_same_v<Time, Real>) {
            time = L::read(times + element + offset);
        } else {
            Real each[static_cast<unsigned>(L::width)];
            DAMPKIT_UNROLL
            for (int i = 0; i < L::width; ++i) each[i] = static_cast<Real>((times + element)[(offset + i) / N]);
            time = L::read(each);
        }
        const L rate = Model::template rate_for<Real>(time);
        const L a = rate * dt;
        Decay<L> d = short_decay<Real>(a);
        typename L::Mask usable = (a < short_step) & (shortest_lane_step < a);
        if (!usable.all()) {
            d = lengthen(d, a, usable);
            usable = (a < longest_lane_step) & (shortest_lane_step < a);
        }
        const Threshold<double> landing = beyond_landing(0);
        const Response<L> response = Model::Motion::response(rate, dt, d);
        return LaneStep<L>{response, {landing.least * rate, landing.per_size * rate}, usable, response, dt, rate,
                           false};
    }

private:
    // exp(-a) is exp(-a/32) squared five times, here in terms of what is gone, which keeps its digits.
    template <class Mask>
    DAMPKIT_INLINE static Decay<L> lengthen(const Decay<L>& d, const L& a, const Mask& keep) {
        L gone = short_decay<Real, L>(a * 0.03125).gone;
        for (int i = 0; i < 5; ++i) gone = gone * (2 - gone);
        const Decay<L> l = decay_to<Real>(a, 1 - gone);
        return {select(keep, d.left, l.left),     select(keep, d.gone, l.gone),
                select(keep, d.mean, l.mean),     select(keep, d.ramp, l.ramp),
                select(keep, d.sweep, l.sweep),   select(keep, d.mean_speed, l.mean_speed),
                select(keep, d.closed, l.closed), select(keep, d.covered, l.covered)};
    }
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
