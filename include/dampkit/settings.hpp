// How each smoother is tuned. Settings can change at any time; the value and the velocity carry on.
#pragma once

#include <type_traits>

#include "timing.hpp"

namespace dampkit {

// No limit. It is finite so that it survives -ffast-math; anything larger, infinity included, means the same.
inline constexpr double unlimited = detail::endless;

// For a second time, such as a Follower's `fall_time`: use the `smooth_time`.
inline constexpr double same_time = -unlimited;

namespace detail {

// The first of a smoother's saved bytes, for those whose layout can grow.
template <int Number>
struct Version {
    double version = Number;
};

// As a first member, this keeps `{170, 26}` from compiling: nobody can tell what those numbers mean.
#ifdef DAMPKIT_EMPTY_MEMBERS_TAKE_SPACE
struct Nothing {};
__extension__ typedef Nothing NameTheFields[0];  // an array without elements takes none even there
#else
struct NameTheFields {};
#endif

template <class Given, class... Timings>
using IfNoneOf = std::enable_if_t<!(std::is_convertible_v<const Given&, Timings> || ...), int>;

template <class Given>
inline constexpr bool refused = false;

}  // namespace detail

// A bool held as a double, so that settings have no padding and equal settings have equal bytes.
class BoolSetting {
public:
    DAMPKIT_INLINE constexpr BoolSetting(bool on = false) : on_(on ? 1 : 0) {}

    // Comparing the bits saves the fast step a branch for NaN.
    DAMPKIT_INLINE constexpr operator bool() const { return __builtin_bit_cast(std::uint64_t, on_) != 0; }

private:
    double on_;
};

struct DamperSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Seconds by which the value trails a steadily moving target. A jump is 63% done after this long. 0 is instant.
    double smooth_time = 0.3;

    // This close to a still target, the value stops slowing down, and arrives a smooth time later. With 0 it lands only
    // when the rest is lost in rounding.
    double snap_distance = 0;

    DAMPKIT_INLINE constexpr void set(ElapsedTiming timing) { smooth_time = timing.damper_time; }
    DAMPKIT_INLINE constexpr void set(DamperTiming timing) { smooth_time = timing.damper_time; }

    template <class Other, detail::IfNoneOf<Other, ElapsedTiming, DamperTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(detail::refused<Other>,
                      "dampkit: tune a Damper with {.smooth_time = 0.3}, or with half_life, settle_time, lambda, "
                      "remaining_per_second, lerp_factor or lerp_speed.");
    }
};

static_assert(sizeof(DamperSettings) == 2 * sizeof(double),
              "dampkit: this compiler pads the settings, so saved bytes would not be the documented ones. It needs "
              "[[no_unique_address]] or [[msvc::no_unique_address]].");

struct SmoothDampSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Seconds by which the value trails a steadily moving target. A jump is 59% done after this long. 0 is instant.
    double smooth_time = 0.3;

    // Units per second, by vector length; radians per second for a Rotation. 0 stands still.
    double max_speed = unlimited;

    // Never pass the target or move away from it. The price: a target that jumps onto or behind the value stops it
    // dead, and impulses are discarded. Most uses want it off.
    BoolSetting no_overshoot = false;

    // This close to a still target, slow enough to stay and no longer gathering speed, the value lands on it. With 0 it
    // lands only when the rest is lost in rounding.
    double snap_distance = 0;

    DAMPKIT_INLINE constexpr void set(ElapsedTiming timing) { smooth_time = timing.smooth_damp_time; }

    template <class Other, detail::IfNoneOf<Other, ElapsedTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(detail::refused<Other>,
                      "dampkit: tune a SmoothDamp with {.smooth_time = 0.3}, half_life(seconds) or "
                      "settle_time(seconds).");
    }
};

struct SpringSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // Swings per second if there were no damping. 0 coasts, and `unlimited` is instant.
    double frequency = 2;

    // 0 swings for ever, 0.5 bounces a little, 1 is the quickest without a bounce, and more creeps.
    double damping_ratio = 1;

    // From 0 to 1: the share of the lag behind a moving target that is removed. Only `follow` sees a target move.
    double lead = 0;

    // As for SmoothDamp.
    double snap_distance = 0;

    DAMPKIT_INLINE constexpr void set(SpringTiming timing) {
        frequency = timing.frequency;
        damping_ratio = timing.damping_ratio;
    }

    template <class Other, detail::IfNoneOf<Other, SpringTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(detail::refused<Other>,
                      "dampkit: tune a Spring with {.frequency = 2, .damping_ratio = 1}, "
                      "duration_bounce(seconds, bounce), settle_time(seconds, bounce) or "
                      "stiffness_damping(stiffness, damping).");
    }
};

struct NoiseFilterSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // At rest it is a Damper with this time. Raise it until a still target stops trembling. 0 is instant.
    double smooth_time = 0.3;

    // Behind a steady target it trails by less than this distance, at any speed. Lower it until quick moves keep up.
    // `unlimited` makes it a Damper, and 0 is instant.
    double lag_distance = unlimited;

    // Seconds over which the target's speed is measured: above 0, and finite. Few uses need another.
    double speed_time = 1 / (2 * detail::pi);

    constexpr void set(ElapsedTiming timing) { smooth_time = timing.damper_time; }
    constexpr void set(DamperTiming timing) { smooth_time = timing.damper_time; }

    constexpr void set(OneEuroTiming timing) {
        smooth_time = timing.smooth_time;
        lag_distance = timing.lag_distance;
        speed_time = timing.speed_time;
    }

    template <class Other, detail::IfNoneOf<Other, ElapsedTiming, DamperTiming, OneEuroTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(detail::refused<Other>,
                      "dampkit: tune a NoiseFilter with {.smooth_time = 0.3, .lag_distance = 0.01}, with "
                      "one_euro(min_cutoff, beta), or with a Damper's timings.");
    }
};

struct SnapshotsSettings {
    DAMPKIT_TAKES_NO_SPACE detail::NameTheFields name_the_fields{};

    // What a late state changed is 59% shown after this many seconds. 0 shows it at once.
    double smooth_time = 0.1;

    // Seconds for which the motion goes on past the last state, before it goes back there over as long. With 0 it
    // waits at the last state, so a body that runs into a wall is not shown beyond it.
    double max_extrapolation = 0;

    constexpr void set(ElapsedTiming timing) { smooth_time = timing.smooth_damp_time; }

    template <class Other, detail::IfNoneOf<Other, ElapsedTiming> = 0>
    void set(const Other& /*mistake*/) {
        static_assert(detail::refused<Other>,
                      "dampkit: tune Snapshots with {.smooth_time = 0.1}, half_life(seconds) or settle_time(seconds).");
    }
};

}  // namespace dampkit
