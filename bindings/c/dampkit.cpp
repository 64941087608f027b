// The functions of dampkit.h. They are in one file, so that all else can have internal linkage.

// This file is compiled for size, and usual_steps.cpp for speed.
#define DAMPKIT_FAST_STEP false
#ifndef DAMPKIT_INLINE
#define DAMPKIT_INLINE inline
#endif

#include "clock.hpp"
#include "set_up.hpp"
#include "status_texts.hpp"
#include "timings.hpp"
#include "usual_steps.hpp"

// A function for doubles, and its twin for floats. `Real` stands for the one or the other.
#define TWINS(name, parameters, ...)                                                           \
    namespace for_doubles {                                                                    \
    extern "C" DAMPKIT_API dampkit_status dampkit_##name parameters { return __VA_ARGS__; }    \
    }                                                                                          \
    namespace for_floats {                                                                     \
    extern "C" DAMPKIT_API dampkit_status dampkit_##name##f parameters { return __VA_ARGS__; } \
    }

namespace for_doubles {
using Real = double;
}
namespace for_floats {
using Real = float;
}

// NOLINTBEGIN(bugprone-macro-parentheses): they are given types
#define SETTINGS(name, Kind, Bytes)                                                                         \
    dampkit_status dampkit_##name##_defaults(dampkit_##name##_settings* settings, size_t size) {            \
        return defaults<Kind>(settings, size);                                                              \
    }                                                                                                       \
    dampkit_status dampkit_##name##_get_settings(const Bytes* bytes, dampkit_##name##_settings* settings) { \
        return get_settings<Kind>(bytes, settings);                                                         \
    }                                                                                                       \
    dampkit_status dampkit_##name##_set_settings(Bytes* bytes, const dampkit_##name##_settings* settings) { \
        return set_settings<Kind>(bytes, settings);                                                         \
    }
#define KIND(name, Kind)                                                                 \
    SETTINGS(name, Kind, dampkit_smoother)                                               \
    TWINS(name##_init,                                                                   \
          (dampkit_smoother * smoother, int32_t space, int32_t count, const Real* start, \
           const dampkit_##name##_settings* settings),                                   \
          init<Kind>(smoother, space, count, start, settings))
#define STEP(name, input)                                                                 \
    TWINS(name, (dampkit_smoother * smoother, const Real* input, double dt, Real* value), \
          step(smoother, Member::name, {input}, dt, value))
#define CHASE(name)                                                                                                \
    dampkit_status dampkit_##name(dampkit_smoother* smoother, const double* target, double dt, double* value) {    \
        if (dampkit_detail_try_step(smoother, Member::name == Member::seek, target, dt, value)) return DAMPKIT_OK; \
        return step(smoother, Member::name, {target}, dt, value);                                                  \
    }                                                                                                              \
    dampkit_status dampkit_##name##f(dampkit_smoother* smoother, const float* target, double dt, float* value) {   \
        return step(smoother, Member::name, {target}, dt, value);                                                  \
    }
#define QUESTION(name, result) \
    TWINS(name, (const dampkit_smoother* smoother, Real* result), ask(smoother, Member::name, 0, result))
#define CHANGE(name, input) \
    TWINS(name, (dampkit_smoother * smoother, const Real* input), alter<Real>(smoother, Member::name, {input}))
// NOLINTEND(bugprone-macro-parentheses)

const char* dampkit_status_text(dampkit_status status) { return text_of(status); }

KIND(damper, dampkit::Damper)
KIND(smooth_damp, dampkit::SmoothDamp)
KIND(spring, dampkit::Spring)
KIND(follower, dampkit::Follower)
KIND(mover, dampkit::Mover)
KIND(transition, dampkit::Transition)
KIND(noise_filter, dampkit::NoiseFilter)

CHASE(follow)
CHASE(seek)
STEP(steer, rate)
STEP(drive, rate)
STEP(apply, source)
TWINS(update, (dampkit_smoother * smoother, double dt, Real* value), step(smoother, Member::update, {}, dt, value))
TWINS(finish, (dampkit_smoother * smoother, Real* value), step(smoother, Member::finish, {}, 0, value))
TWINS(follow_oriented,
      (dampkit_smoother * smoother, const Real* target, const Real* orientation, double dt, Real* value),
      step(smoother, Member::follow_oriented, {target, orientation}, dt, value))

QUESTION(value, value)
QUESTION(velocity, velocity)
QUESTION(target, target)
QUESTION(resting_place, value)
QUESTION(offset, offset)
TWINS(wrapped, (const dampkit_smoother* smoother, Real* value), wrapped(smoother, value))
TWINS(predict, (const dampkit_smoother* smoother, double seconds, Real* value),
      predict(smoother, Member::update, {}, seconds, value))
TWINS(predict_at_rate, (const dampkit_smoother* smoother, const Real* rate, double seconds, Real* value),
      predict(smoother, Member::drive, {rate}, seconds, value))

dampkit_status dampkit_settled(const dampkit_smoother* smoother, double tolerance, int32_t* settled) {
    return ask_whether(smoother, Member::settled, tolerance, settled);
}

dampkit_status dampkit_time_to_settle(const dampkit_smoother* smoother, double tolerance, double* seconds) {
    return ask(smoother, Member::time_to_settle, tolerance, seconds);
}

TWINS(time_to_reach, (const dampkit_smoother* smoother, Real level, double* seconds),
      time_to_reach(smoother, level, seconds))

CHANGE(set_target, target)
CHANGE(reset, place)
CHANGE(shift, change)
CHANGE(set_value, place)
CHANGE(set_velocity, velocity)
CHANGE(slide, normal)
TWINS(cut, (dampkit_smoother * smoother, const Real* old_source, const Real* new_source),
      alter<Real>(smoother, Member::cut, {old_source, new_source}))
TWINS(cut_with_velocities,
      (dampkit_smoother * smoother, const Real* old_source, const Real* old_velocity, const Real* new_source,
       const Real* new_velocity),
      alter<Real>(smoother, Member::cut_with_velocities, {old_source, old_velocity, new_source, new_velocity}))
TWINS(cut_with_sweeps,
      (dampkit_smoother * smoother, const Real* old_before, const Real* old_source, const Real* new_before,
       const Real* new_source, double dt),
      alter<Real>(smoother, Member::cut_with_sweeps, {old_before, old_source, new_before, new_source}, dt))

dampkit_status dampkit_transition_reset(dampkit_smoother* smoother) {
    return alter<double>(smoother, Member::drop_offset, {});
}

TWINS(interpolated_init, (dampkit_smoother * smoother, int32_t space, int32_t count, const Real* start),
      init<dampkit::Interpolated, Real, void>(smoother, space, count, start, nullptr))
CHANGE(push, value)
TWINS(interpolate, (const dampkit_smoother* smoother, double alpha, Real* value),
      ask(smoother, Member::interpolate, alpha, value))
TWINS(extrapolate, (const dampkit_smoother* smoother, double alpha, Real* value),
      ask(smoother, Member::extrapolate, alpha, value))

SETTINGS(playback_clock, dampkit::catalog::PlaybackClock, dampkit_playback_clock)

dampkit_status dampkit_playback_clock_init(dampkit_playback_clock* clock,
                                           const dampkit_playback_clock_settings* settings) {
    return init<dampkit::catalog::PlaybackClock>(clock, DAMPKIT_LINEAR, 1, unused_start<double>, settings);
}

dampkit_status dampkit_playback_clock_receive(dampkit_playback_clock* clock, double stamp) {
    return alter<double>(clock, Member::receive, {}, stamp);
}

dampkit_status dampkit_playback_clock_advance(dampkit_playback_clock* clock, double dt, double* time) {
    return step(clock, Member::advance, {}, dt, time);
}

dampkit_status dampkit_playback_clock_time(const dampkit_playback_clock* clock, double* time) {
    return ask(clock, Member::shown, 0, time);
}

dampkit_status dampkit_playback_clock_buffered(const dampkit_playback_clock* clock, double* seconds) {
    return ask(clock, Member::buffered, 0, seconds);
}

dampkit_status dampkit_playback_clock_reset(dampkit_playback_clock* clock) {
    return alter<double>(clock, Member::clear, {});
}

SETTINGS(snapshots, StoredSnapshots, dampkit_snapshots)
TWINS(snapshots_init,
      (dampkit_snapshots * snapshots, size_t size, int32_t space, int32_t count,
       const dampkit_snapshots_settings* settings),
      init_snapshots<Real>(snapshots, size, space, count, settings))
TWINS(snapshots_push, (dampkit_snapshots * snapshots, double time, const Real* value),
      alter<Real>(snapshots, Member::push_at, {value}, time))
TWINS(snapshots_teleport, (dampkit_snapshots * snapshots, double time, const Real* value),
      alter<Real>(snapshots, Member::teleport, {value}, time))
TWINS(snapshots_play, (dampkit_snapshots * snapshots, double time, Real* value),
      step(snapshots, Member::play, {}, time, value))
TWINS(snapshots_at, (const dampkit_snapshots* snapshots, double time, Real* value),
      ask(snapshots, Member::at, time, value))
TWINS(snapshots_shift, (dampkit_snapshots * snapshots, const Real* change),
      alter<Real>(snapshots, Member::shift, {change}))

dampkit_status dampkit_snapshots_empty(const dampkit_snapshots* snapshots, int32_t* empty) {
    return ask_whether(snapshots, Member::empty, 0, empty);
}

dampkit_status dampkit_snapshots_reset(dampkit_snapshots* snapshots) {
    return alter<double>(snapshots, Member::clear, {});
}

dampkit_status dampkit_half_life(double seconds, int32_t ease_in, double* smooth_time) {
    return write_timing(smooth_time, [=] { return time_of(dampkit::half_life(seconds), ease_in); });
}

dampkit_status dampkit_settle_time(double seconds, int32_t ease_in, double* smooth_time) {
    return write_timing(smooth_time, [=] { return time_of(dampkit::settle_time(seconds), ease_in); });
}

dampkit_status dampkit_lambda(double rate, double* smooth_time) {
    return write_timing(smooth_time, [=] { return dampkit::lambda(rate).damper_time; });
}

dampkit_status dampkit_remaining_per_second(double share, double* smooth_time) {
    return write_timing(smooth_time, [=] { return dampkit::remaining_per_second(share).damper_time; });
}

dampkit_status dampkit_lerp_factor(double factor, double fps, double* smooth_time) {
    return write_timing(smooth_time, [=] { return dampkit::lerp_factor(factor, fps).damper_time; });
}

dampkit_status dampkit_lerp_speed(double speed, double fps, double* smooth_time) {
    return write_timing(smooth_time, [=] { return dampkit::lerp_speed(speed, fps).damper_time; });
}

dampkit_status dampkit_stiffness_damping(double stiffness, double damping, double mass,
                                         dampkit_spring_settings* settings) {
    return write_timing(settings, [=] { return dampkit::stiffness_damping(stiffness, damping, mass); });
}

dampkit_status dampkit_duration_bounce(double duration, double bounce, dampkit_spring_settings* settings) {
    return write_timing(settings, [=] { return dampkit::duration_bounce(duration, bounce); });
}

dampkit_status dampkit_spring_settle_time(double seconds, double bounce, dampkit_spring_settings* settings) {
    return write_timing(settings, [=] { return dampkit::settle_time(seconds, bounce); });
}

dampkit_status dampkit_one_euro(double min_cutoff, double beta, double d_cutoff,
                                dampkit_noise_filter_settings* settings) {
    if (const dampkit_status status = check_size(settings)) return status;
    dampkit::OneEuroTiming timing{};
    if (const dampkit_status status = status_of([&] { timing = dampkit::one_euro(min_cutoff, beta, d_cutoff); }))
        return status;
    Entry<dampkit::NoiseFilter<double>>::pair_up(timing, *settings, Copier{true, 1});
    return DAMPKIT_OK;
}

dampkit_status dampkit_fixed_step_init(dampkit_fixed_step* clock, double step, int32_t max_ticks) {
    return start_clock(clock, step, max_ticks);
}

dampkit_status dampkit_fixed_step_advance(dampkit_fixed_step* clock, double dt, int32_t* ticks) {
    return with_clock(clock, ticks, [dt](dampkit::FixedStep& own) { return own.advance(dt); });
}

dampkit_status dampkit_fixed_step_step(const dampkit_fixed_step* clock, double* step) {
    return with_clock(clock, step, [](const dampkit::FixedStep& own) { return own.step(); });
}

dampkit_status dampkit_fixed_step_alpha(const dampkit_fixed_step* clock, double* alpha) {
    return with_clock(clock, alpha, [](const dampkit::FixedStep& own) { return own.alpha(); });
}

dampkit_status dampkit_fixed_step_dropped(const dampkit_fixed_step* clock, int64_t* dropped) {
    return with_clock(clock, dropped, [](const dampkit::FixedStep& own) { return own.dropped(); });
}
