// Named timings. Each stands in for the settings of the smoothers that it is defined for, and `settings.set(timing)`
// changes the timing alone. An argument out of range is an assertion, and gives settings that move nothing.
#pragma once

#include "detail/solve/linear_motion.hpp"
#include "detail/solve/peak.hpp"

namespace dampkit {

// When a share of the way is done, as the smooth time that gives this. For Damper and SmoothDamp.
struct ElapsedTiming {
    double damper_time, smooth_damp_time;
};

// An exponential decay, as its smooth time. For Damper.
struct DamperTiming {
    double damper_time;
};

// For Spring.
struct SpringTiming {
    double frequency, damping_ratio;
};

// For NoiseFilter and classic::one_euro.
struct OneEuroTiming {
    double smooth_time, lag_distance, speed_time;
};

namespace detail {

inline constexpr double invalid_timing = -1;
inline constexpr double endless = 1e30;

inline namespace DAMPKIT_ISA {

// Seconds for a share to remain, if that takes `damper` time constants of 1/lambda, or `smooth_damp` of 1/omega.
constexpr ElapsedTiming elapsed(double seconds, double damper, double smooth_damp) {
    if (!DAMPKIT_REQUIRE(seconds >= 0, BAD_TIMING, "dampkit: a half-life or settle time must be 0 or more")) {
        return {invalid_timing, invalid_timing};
    }
    if (seconds >= endless) return {seconds, seconds};
    return {seconds / damper, Critical::lag * seconds / smooth_damp};
}

constexpr double damping_ratio_for(double bounce) { return bounce >= 0 ? 1 - bounce : 1 / (1 + bounce); }

}  // namespace DAMPKIT_ISA
}  // namespace detail

inline namespace DAMPKIT_ISA {

// Seconds to cover half the way from rest. For Damper and SmoothDamp.
constexpr ElapsedTiming half_life(double seconds) {
    return detail::elapsed(seconds, detail::ln2, 1.6783469900166605);  // (1 + a)*exp(-a) = 1/2
}

// Seconds to come within 1% from rest. For Damper and SmoothDamp.
constexpr ElapsedTiming settle_time(double seconds) {
    return detail::elapsed(seconds, detail::lag_settle_time, detail::critical_settle_time);
}

// The rate in `exp(-lambda * dt)`, per second: larger is quicker, and 0 never moves. For Damper.
constexpr DamperTiming lambda(double rate) {
    if (!DAMPKIT_REQUIRE(rate >= 0, BAD_TIMING, "dampkit: lambda must be 0 or more")) return {detail::invalid_timing};
    return {rate > 1 / detail::endless ? 1 / rate : detail::endless};
}

// The share of the gap that is left after one second: 0 snaps, and 1 never moves. For Damper.
inline DamperTiming remaining_per_second(double share) {
    if (!DAMPKIT_REQUIRE(share >= 0 && share <= 1, BAD_TIMING, "dampkit: remaining_per_second must be from 0 to 1")) {
        return {detail::invalid_timing};
    }
    return share > 0 ? lambda(-detail::log(share)) : DamperTiming{0};
}

// The motion that `Lerp(a, b, factor)` has at the frame rate it was tuned for. For Damper.
inline DamperTiming lerp_factor(double factor, double fps) {
    if (!DAMPKIT_REQUIRE(factor >= 0 && factor <= 1, BAD_TIMING, "dampkit: a lerp factor must be from 0 to 1") ||
        !DAMPKIT_REQUIRE(fps > 0 && fps < detail::endless, BAD_TIMING, "dampkit: fps must be positive and finite")) {
        return {detail::invalid_timing};
    }
    return factor < 1 ? lambda(-fps * detail::log1p(-factor)) : DamperTiming{0};
}

// The motion that `Lerp(a, b, speed * dt)` has at the frame rate it was tuned for. For Damper.
inline DamperTiming lerp_speed(double speed, double fps) {
    if (!DAMPKIT_REQUIRE(speed >= 0, BAD_TIMING, "dampkit: a lerp speed must be 0 or more"))
        return {detail::invalid_timing};
    return lerp_factor(speed < fps ? speed / fps : 1, fps);
}

// The three numbers of the published 1 euro filter, with the cutoffs in Hz. For NoiseFilter and classic::one_euro.
constexpr OneEuroTiming one_euro(double min_cutoff, double beta, double d_cutoff = 1) {
    if (!DAMPKIT_REQUIRE(min_cutoff >= 0 && beta >= 0, BAD_TIMING, "dampkit: min_cutoff and beta must be 0 or more") ||
        !DAMPKIT_REQUIRE(d_cutoff > 1 / detail::endless && d_cutoff < detail::endless, BAD_TIMING,
                         "dampkit: d_cutoff must be above 0, and finite")) {
        return {detail::invalid_timing, detail::endless, 1};
    }
    constexpr double turn = 2 * detail::pi;
    return {lambda(turn * min_cutoff).damper_time, lambda(turn * beta).damper_time, 1 / (turn * d_cutoff)};
}

// A mass on a spring, as in react-spring and Framer Motion. For Spring.
inline SpringTiming stiffness_damping(double stiffness, double damping, double mass = 1) {
    if (!DAMPKIT_REQUIRE(stiffness >= 0 && damping >= 0, BAD_TIMING,
                         "dampkit: stiffness and damping must be 0 or more") ||
        !DAMPKIT_REQUIRE(mass > 0 && mass < detail::endless, BAD_TIMING, "dampkit: mass must be positive and finite") ||
        !DAMPKIT_REQUIRE(stiffness > 0 || damping == 0, BAD_TIMING, "dampkit: damping needs a stiffness above 0")) {
        return {detail::invalid_timing, 0};
    }
    return {std::sqrt(stiffness / mass) / (2 * detail::pi),
            damping > 0 ? damping / (2 * std::sqrt(stiffness * mass)) : 0};
}

// A duration in seconds and a bounce above -1 and up to 1, as in SwiftUI: 0 has none. For Spring.
constexpr SpringTiming duration_bounce(double duration, double bounce) {
    if (!DAMPKIT_REQUIRE(duration >= 0, BAD_TIMING, "dampkit: a duration must be 0 or more") ||
        !DAMPKIT_REQUIRE(bounce > -1 && bounce <= 1, BAD_TIMING, "dampkit: bounce must be above -1 and at most 1")) {
        return {detail::invalid_timing, 0};
    }
    return {duration > 1 / detail::endless ? 1 / duration : detail::endless, detail::damping_ratio_for(bounce)};
}

// Seconds after which a move from rest stays within 1%, with such a bounce, below 1. For Spring.
inline SpringTiming settle_time(double seconds, double bounce) {
    if (!DAMPKIT_REQUIRE(seconds >= 0, BAD_TIMING, "dampkit: a settle time must be 0 or more") ||
        !DAMPKIT_REQUIRE(bounce > -1 && bounce < 1, BAD_TIMING,
                         "dampkit: to settle, bounce must be above -1 and below 1")) {
        return {detail::invalid_timing, 0};
    }
    const double zeta = detail::damping_ratio_for(bounce);
    const double swings = detail::swing_settle_time(zeta) / (2 * detail::pi);
    if (seconds >= detail::endless) return {0, zeta};
    return {seconds > swings / detail::endless ? swings / seconds : detail::endless, zeta};
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit
