/* dampkit for C99: moves a value smoothly towards a target, the same way at every frame rate.
 *
 *     dampkit_smoother camera;
 *     dampkit_smooth_damp_settings settings;
 *     dampkit_smooth_damp_defaults(&settings, sizeof settings);
 *     settings.smooth_time = 0.3;
 *     dampkit_smooth_damp_init(&camera, DAMPKIT_LINEAR, 3, start, &settings);
 *     dampkit_follow(&camera, target, dt, position);    on every frame
 *
 * - A value is an array of as many numbers as were given to init. A rate or a velocity has as many too, or three for a
 *   rotation. A result may be the same array as an argument.
 * - Each call that takes doubles has a twin for floats, whose name ends in f. They can be mixed.
 * - Times are in seconds. A dt that is not above 0 only stores the input. A target, rate or source that is not finite
 *   is ignored, and is no failure.
 * - A call that fails returns a status and changes nothing. A step that fails still writes the unchanged value, if it
 *   has a smoother and somewhere to write.
 * - Nothing allocates or aborts, and threads may work on different smoothers at once.
 */
#ifndef DAMPKIT_DAMPKIT_H
#define DAMPKIT_DAMPKIT_H

#include <stddef.h>
#include <stdint.h>

#ifndef DAMPKIT_API /* the library's own build defines it to export */
#define DAMPKIT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

/* 0 is success. A later version may add more. */
typedef int32_t dampkit_status;

enum {
    DAMPKIT_OK = 0,
    DAMPKIT_NULL_POINTER = 1,
    DAMPKIT_UNINITIALISED = 2,
    DAMPKIT_WRONG_SIZE = 3,  /* of settings, or of the storage of snapshots */
    DAMPKIT_WRONG_COUNT = 4, /* of components */
    DAMPKIT_WRONG_SPACE = 5,
    DAMPKIT_WRONG_CALL = 6, /* one that this kind of smoother does not have */
    DAMPKIT_BAD_VALUE = 7,
    DAMPKIT_BAD_SCALE = 8,
    DAMPKIT_BAD_VELOCITY = 9,
    DAMPKIT_BAD_NORMAL = 10,
    DAMPKIT_BAD_TIMING = 11,
    DAMPKIT_BAD_SMOOTH_TIME = 12,
    DAMPKIT_BAD_SNAP_DISTANCE = 13,
    DAMPKIT_BAD_MAX_SPEED = 14,
    DAMPKIT_BAD_FREQUENCY = 15,
    DAMPKIT_BAD_DAMPING_RATIO = 16,
    DAMPKIT_BAD_LEAD = 17,
    DAMPKIT_BAD_FALL_TIME = 18,
    DAMPKIT_BAD_DEAD_ZONE = 19,
    DAMPKIT_BAD_MAX_DISTANCE = 20,
    DAMPKIT_BAD_BRAKE_TIME = 21,
    DAMPKIT_BAD_BOUNDS = 22,
    DAMPKIT_BOUNDS_WITH_ORIENTATION = 23, /* no call returns this */
    DAMPKIT_BAD_STEP = 24,
    DAMPKIT_BAD_MAX_TICKS = 25,
    DAMPKIT_BAD_LAG_DISTANCE = 26,
    DAMPKIT_BAD_SPEED_TIME = 27,
    DAMPKIT_BAD_MAX_EXTRAPOLATION = 28,
    DAMPKIT_BAD_MARGIN = 29,
    DAMPKIT_BAD_MAX_DELAY = 30,
    DAMPKIT_BAD_MAX_DRIFT = 31
};

/* The cause in English, for any number. The text lasts for ever. */
DAMPKIT_API const char* dampkit_status_text(dampkit_status status);

/* ---- Smoothers and spaces ---- */

/* Any smoother, as plain bytes that you own. Copy them to save, predict or roll back. There is nothing to free. */
typedef struct dampkit_smoother {
    double opaque[128];
} dampkit_smoother;

/* What a value means. All but a rotation have 1 to 4 components. */
enum {
    DAMPKIT_LINEAR = 0,  /* positions, colours and plain numbers */
    DAMPKIT_DEGREES = 1, /* angles, which turn the short way and are not wrapped */
    DAMPKIT_RADIANS = 2,
    DAMPKIT_SCALE = 3,   /* factors above 0, such as zoom; distances are natural logarithms */
    DAMPKIT_ROTATION = 4 /* a quaternion x, y, z, w; distances are radians, about the world's axes */
};

/* No limit. Anything larger, infinity included, means the same. */
#define DAMPKIT_UNLIMITED 1e30

/* For fall_time and brake_time: use smooth_time. */
#define DAMPKIT_SAME_TIME (-1e30)

/* Each kind of smoother has these calls.
 *
 *   defaults      Fills the settings. `size` is their sizeof, so that later versions can append fields.
 *   init, initf   Puts the smoother at rest on `start`. After initf, pi as a float is half a turn and a scale stays
 *                 above 0 as a float. Null settings mean the defaults.
 *   get_settings  The settings must have their size already.
 *   set_settings  At any time: the value and the velocity carry on.
 */

/* ---- Damper: what Lerp(a, b, k) is meant to be. It starts at full speed and never overshoots. ---- */

typedef struct dampkit_damper_settings {
    uint32_t size;
    double smooth_time;   /* the lag behind a moving target; 0 is instant. By default 0.3. */
    double snap_distance; /* this close to a still target it stops slowing down, and so arrives. By default 0. */
} dampkit_damper_settings;

DAMPKIT_API dampkit_status dampkit_damper_defaults(dampkit_damper_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_damper_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                               const double* start, const dampkit_damper_settings* settings);
DAMPKIT_API dampkit_status dampkit_damper_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                const float* start, const dampkit_damper_settings* settings);
DAMPKIT_API dampkit_status dampkit_damper_get_settings(const dampkit_smoother* smoother,
                                                       dampkit_damper_settings* settings);
DAMPKIT_API dampkit_status dampkit_damper_set_settings(dampkit_smoother* smoother,
                                                       const dampkit_damper_settings* settings);

/* ---- SmoothDamp: eases in and out, with a speed limit. ---- */

typedef struct dampkit_smooth_damp_settings {
    uint32_t size;
    int32_t no_overshoot; /* if not 0, it never passes the target, and one that jumps behind it stops it dead */
    double smooth_time;   /* the lag behind a moving target; 0 is instant. By default 0.3. */
    double max_speed;     /* units a second, by length; 0 stands still. By default unlimited. */
    double snap_distance; /* this close to a still target, and slow enough, it lands. By default 0. */
} dampkit_smooth_damp_settings;

DAMPKIT_API dampkit_status dampkit_smooth_damp_defaults(dampkit_smooth_damp_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_smooth_damp_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                    const double* start, const dampkit_smooth_damp_settings* settings);
DAMPKIT_API dampkit_status dampkit_smooth_damp_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                     const float* start, const dampkit_smooth_damp_settings* settings);
DAMPKIT_API dampkit_status dampkit_smooth_damp_get_settings(const dampkit_smoother* smoother,
                                                            dampkit_smooth_damp_settings* settings);
DAMPKIT_API dampkit_status dampkit_smooth_damp_set_settings(dampkit_smoother* smoother,
                                                            const dampkit_smooth_damp_settings* settings);

/* ---- Spring: can bounce, and can anticipate a moving target. ---- */

typedef struct dampkit_spring_settings {
    uint32_t size;
    double frequency;     /* swings a second if there were no damping. By default 2. */
    double damping_ratio; /* 0 swings for ever, and the default, 1, is the quickest without a bounce */
    double lead;          /* from 0, the default, to 1: the share of the lag that is removed */
    double snap_distance; /* as for SmoothDamp */
} dampkit_spring_settings;

DAMPKIT_API dampkit_status dampkit_spring_defaults(dampkit_spring_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_spring_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                               const double* start, const dampkit_spring_settings* settings);
DAMPKIT_API dampkit_status dampkit_spring_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                const float* start, const dampkit_spring_settings* settings);
DAMPKIT_API dampkit_status dampkit_spring_get_settings(const dampkit_smoother* smoother,
                                                       dampkit_spring_settings* settings);
DAMPKIT_API dampkit_status dampkit_spring_set_settings(dampkit_smoother* smoother,
                                                       const dampkit_spring_settings* settings);

/* ---- Follower: a camera's whole motion. An array has a number for each component. Not for a rotation. ---- */

/* Here and for a Mover, an angle that has both min and max, at most a turn apart, takes the way that is open between
 * them. Write -30 and 30, not 330 and 30. */

typedef struct dampkit_follower_settings {
    uint32_t size;
    int32_t ease_in;        /* by default 1, as a SmoothDamp; 0 answers at once, as a Damper */
    double smooth_time[4];  /* the lag behind a moving target. By default 0.3. */
    double fall_time[4];    /* in its place while the value falls. By default the same. */
    double dead_zone[4];    /* how far the target may stray before it pulls. By default 0. */
    double max_distance[4]; /* the value is pushed to stay this near the target. By default unlimited. */
    double min[4], max[4];  /* it eases up to these and never passes them. By default unlimited. */
    double snap_distance;   /* as for those two, from where the value will rest */
} dampkit_follower_settings;

DAMPKIT_API dampkit_status dampkit_follower_defaults(dampkit_follower_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_follower_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                 const double* start, const dampkit_follower_settings* settings);
DAMPKIT_API dampkit_status dampkit_follower_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                  const float* start, const dampkit_follower_settings* settings);
DAMPKIT_API dampkit_status dampkit_follower_get_settings(const dampkit_smoother* smoother,
                                                         dampkit_follower_settings* settings);
DAMPKIT_API dampkit_status dampkit_follower_set_settings(dampkit_smoother* smoother,
                                                         const dampkit_follower_settings* settings);

/* ---- Mover: you give a wanted speed, and it speeds up, brakes and stops. Not for a scale or a rotation. ---- */

typedef struct dampkit_mover_settings {
    uint32_t size;
    int32_t ease_in;       /* by default 1, which builds up the acceleration; 0 starts it at once */
    double smooth_time;    /* the lag of the velocity behind the wanted one. By default 0.3. */
    double brake_time;     /* in its place while all of the rate is 0. By default the same. */
    double min[4], max[4]; /* the value stops dead on these. By default unlimited. */
} dampkit_mover_settings;

DAMPKIT_API dampkit_status dampkit_mover_defaults(dampkit_mover_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_mover_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                              const double* start, const dampkit_mover_settings* settings);
DAMPKIT_API dampkit_status dampkit_mover_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                               const float* start, const dampkit_mover_settings* settings);
DAMPKIT_API dampkit_status dampkit_mover_get_settings(const dampkit_smoother* smoother,
                                                      dampkit_mover_settings* settings);
DAMPKIT_API dampkit_status dampkit_mover_set_settings(dampkit_smoother* smoother,
                                                      const dampkit_mover_settings* settings);

/* ---- Transition: hides a jump in a source, with no lag afterwards. `start` is the first source. ---- */

typedef struct dampkit_transition_settings {
    uint32_t size;
    double smooth_time; /* a jump is 59% gone after this long. By default 0.3. */
} dampkit_transition_settings;

DAMPKIT_API dampkit_status dampkit_transition_defaults(dampkit_transition_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_transition_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                   const double* start, const dampkit_transition_settings* settings);
DAMPKIT_API dampkit_status dampkit_transition_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                    const float* start, const dampkit_transition_settings* settings);
DAMPKIT_API dampkit_status dampkit_transition_get_settings(const dampkit_smoother* smoother,
                                                           dampkit_transition_settings* settings);
DAMPKIT_API dampkit_status dampkit_transition_set_settings(dampkit_smoother* smoother,
                                                           const dampkit_transition_settings* settings);

/* ---- NoiseFilter: steadies a tracker, a sensor or a pen. It has a Damper's calls, less time_to_reach. ---- */

typedef struct dampkit_noise_filter_settings {
    uint32_t size;
    double smooth_time;  /* at rest it is a Damper with this time. By default 0.3. */
    double lag_distance; /* behind a steady target it trails by less than this. By default unlimited. */
    double speed_time;   /* over which the target's speed is measured. By default 1/(2 pi). */
} dampkit_noise_filter_settings;

DAMPKIT_API dampkit_status dampkit_noise_filter_defaults(dampkit_noise_filter_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_noise_filter_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                     const double* start,
                                                     const dampkit_noise_filter_settings* settings);
DAMPKIT_API dampkit_status dampkit_noise_filter_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                      const float* start,
                                                      const dampkit_noise_filter_settings* settings);
DAMPKIT_API dampkit_status dampkit_noise_filter_get_settings(const dampkit_smoother* smoother,
                                                             dampkit_noise_filter_settings* settings);
DAMPKIT_API dampkit_status dampkit_noise_filter_set_settings(dampkit_smoother* smoother,
                                                             const dampkit_noise_filter_settings* settings);

/* ---- Timings: other ways to state a time. Each writes its result only if it succeeds. ---- */

/* Seconds to cover half the way from rest, or to come within 1%. `ease_in` is 0 for a Damper or a NoiseFilter,
 * 1 for a SmoothDamp, a Transition or Snapshots, and otherwise the setting of that name. */
DAMPKIT_API dampkit_status dampkit_half_life(double seconds, int32_t ease_in, double* smooth_time);
DAMPKIT_API dampkit_status dampkit_settle_time(double seconds, int32_t ease_in, double* smooth_time);

/* For a Damper, or with ease_in at 0: the rate in exp(-lambda * dt); the share of the gap that a second leaves; and
 * what Lerp(a, b, factor) and Lerp(a, b, speed * dt) do at the frame rate that they were tuned for. */
DAMPKIT_API dampkit_status dampkit_lambda(double rate, double* smooth_time);
DAMPKIT_API dampkit_status dampkit_remaining_per_second(double share, double* smooth_time);
DAMPKIT_API dampkit_status dampkit_lerp_factor(double factor, double fps, double* smooth_time);
DAMPKIT_API dampkit_status dampkit_lerp_speed(double speed, double fps, double* smooth_time);

/* These set a Spring's frequency and damping_ratio. A bounce is above -1 and up to 1, and 0 has none; to settle within
 * 1% it must be below 1. */
DAMPKIT_API dampkit_status dampkit_stiffness_damping(double stiffness, double damping, double mass,
                                                     dampkit_spring_settings* settings);
DAMPKIT_API dampkit_status dampkit_duration_bounce(double duration, double bounce, dampkit_spring_settings* settings);
DAMPKIT_API dampkit_status dampkit_spring_settle_time(double seconds, double bounce, dampkit_spring_settings* settings);

/* Sets all of a NoiseFilter's settings from the three numbers of the published 1 euro filter. d_cutoff is usually 1. */
DAMPKIT_API dampkit_status dampkit_one_euro(double min_cutoff, double beta, double d_cutoff,
                                            dampkit_noise_filter_settings* settings);

/* ---- Steps. Each writes the new value. ---- */

/* Behind a target that moved steadily to here since the last step: a player, a cursor. This and the next three are for
 * Damper, SmoothDamp, Spring, Follower and NoiseFilter. */
DAMPKIT_API dampkit_status dampkit_follow(dampkit_smoother* smoother, const double* target, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_followf(dampkit_smoother* smoother, const float* target, double dt, float* value);

/* Towards a target that jumped to here and stays: a click, a waypoint. */
DAMPKIT_API dampkit_status dampkit_seek(dampkit_smoother* smoother, const double* target, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_seekf(dampkit_smoother* smoother, const float* target, double dt, float* value);

/* The two halves of seek. A Mover has update too, and keeps its last rate. */
DAMPKIT_API dampkit_status dampkit_set_target(dampkit_smoother* smoother, const double* target);
DAMPKIT_API dampkit_status dampkit_set_targetf(dampkit_smoother* smoother, const float* target);
DAMPKIT_API dampkit_status dampkit_update(dampkit_smoother* smoother, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_updatef(dampkit_smoother* smoother, double dt, float* value);

/* For those five: ends the motion now, also while the game is paused. It puts the value at rest on the target, or a
 * Follower's as near as its dead zone and its bounds let it. */
DAMPKIT_API dampkit_status dampkit_finish(dampkit_smoother* smoother, double* value);
DAMPKIT_API dampkit_status dampkit_finishf(dampkit_smoother* smoother, float* value);

/* For a linear Follower of three components: follows along the axes of a quaternion, which turned steadily from the
 * last one. min and max stay along the world's axes. */
DAMPKIT_API dampkit_status dampkit_follow_oriented(dampkit_smoother* smoother, const double* target,
                                                   const double* orientation, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_follow_orientedf(dampkit_smoother* smoother, const float* target,
                                                    const float* orientation, double dt, float* value);

/* For SmoothDamp and Mover, under a stick: the wanted velocity changed steadily to this since the last step. */
DAMPKIT_API dampkit_status dampkit_steer(dampkit_smoother* smoother, const double* rate, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_steerf(dampkit_smoother* smoother, const float* rate, double dt, float* value);

/* The same under a key: it jumped to this at the start of the step. */
DAMPKIT_API dampkit_status dampkit_drive(dampkit_smoother* smoother, const double* rate, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_drivef(dampkit_smoother* smoother, const float* rate, double dt, float* value);

/* For Transition: what to show for this source. */
DAMPKIT_API dampkit_status dampkit_apply(dampkit_smoother* smoother, const double* source, double dt, double* value);
DAMPKIT_API dampkit_status dampkit_applyf(dampkit_smoother* smoother, const float* source, double dt, float* value);

/* ---- Questions, which change nothing. A Transition has offset and the two about settling. ---- */

DAMPKIT_API dampkit_status dampkit_value(const dampkit_smoother* smoother, double* value);
DAMPKIT_API dampkit_status dampkit_valuef(const dampkit_smoother* smoother, float* value);
DAMPKIT_API dampkit_status dampkit_velocity(const dampkit_smoother* smoother, double* velocity);
DAMPKIT_API dampkit_status dampkit_velocityf(const dampkit_smoother* smoother, float* velocity);

/* Not for Mover. */
DAMPKIT_API dampkit_status dampkit_target(const dampkit_smoother* smoother, double* target);
DAMPKIT_API dampkit_status dampkit_targetf(const dampkit_smoother* smoother, float* target);

/* An angle in (-180, 180] or (-pi, pi]. */
DAMPKIT_API dampkit_status dampkit_wrapped(const dampkit_smoother* smoother, double* value);
DAMPKIT_API dampkit_status dampkit_wrappedf(const dampkit_smoother* smoother, float* value);

/* The value after that many seconds, with the target or the last rate held. */
DAMPKIT_API dampkit_status dampkit_predict(const dampkit_smoother* smoother, double seconds, double* value);
DAMPKIT_API dampkit_status dampkit_predictf(const dampkit_smoother* smoother, double seconds, float* value);

/* For Mover: the same with another rate; and where it stops if the input is let go now. */
DAMPKIT_API dampkit_status dampkit_predict_at_rate(const dampkit_smoother* smoother, const double* rate, double seconds,
                                                   double* value);
DAMPKIT_API dampkit_status dampkit_predict_at_ratef(const dampkit_smoother* smoother, const float* rate, double seconds,
                                                    float* value);
DAMPKIT_API dampkit_status dampkit_resting_place(const dampkit_smoother* smoother, double* value);
DAMPKIT_API dampkit_status dampkit_resting_placef(const dampkit_smoother* smoother, float* value);

/* What is left of a Transition's jump: a difference, a factor, or the rotation that pre-multiplies the source. */
DAMPKIT_API dampkit_status dampkit_offset(const dampkit_smoother* smoother, double* offset);
DAMPKIT_API dampkit_status dampkit_offsetf(const dampkit_smoother* smoother, float* offset);

/* 1 if the value stays within `tolerance` of where it will rest from now on, and otherwise 0. */
DAMPKIT_API dampkit_status dampkit_settled(const dampkit_smoother* smoother, double tolerance, int32_t* settled);

/* The seconds until then, or DAMPKIT_UNLIMITED for never. It costs about 200 steps. */
DAMPKIT_API dampkit_status dampkit_time_to_settle(const dampkit_smoother* smoother, double tolerance, double* seconds);

/* For one number, and not for Transition or NoiseFilter: the seconds until it next equals `level`, with the target held
 * or a Mover's last rate kept. That is 0 if it rests there or is put across it at once, and DAMPKIT_UNLIMITED if it
 * never gets there or only ever gets closer. An angle reaches its level on any turn. */
DAMPKIT_API dampkit_status dampkit_time_to_reach(const dampkit_smoother* smoother, double level, double* seconds);
DAMPKIT_API dampkit_status dampkit_time_to_reachf(const dampkit_smoother* smoother, float level, double* seconds);

/* ---- Changes between steps. The arguments must be finite. The first four are not for Transition. ---- */

/* Teleports: puts the value and the target here, at rest. */
DAMPKIT_API dampkit_status dampkit_reset(dampkit_smoother* smoother, const double* place);
DAMPKIT_API dampkit_status dampkit_resetf(dampkit_smoother* smoother, const float* place);

/* Moves both, as when the world's origin changes. It multiplies a scale, and pre-multiplies a rotation. */
DAMPKIT_API dampkit_status dampkit_shift(dampkit_smoother* smoother, const double* change);
DAMPKIT_API dampkit_status dampkit_shiftf(dampkit_smoother* smoother, const float* change);

/* Moves the value alone, as a wall does. */
DAMPKIT_API dampkit_status dampkit_set_value(dampkit_smoother* smoother, const double* place);
DAMPKIT_API dampkit_status dampkit_set_valuef(dampkit_smoother* smoother, const float* place);

/* A recoil or a fling. Not for Damper or NoiseFilter. */
DAMPKIT_API dampkit_status dampkit_set_velocity(dampkit_smoother* smoother, const double* velocity);
DAMPKIT_API dampkit_status dampkit_set_velocityf(dampkit_smoother* smoother, const float* velocity);

/* For Mover: drops the part of the motion that points into a surface. The normal points out, and has any length. */
DAMPKIT_API dampkit_status dampkit_slide(dampkit_smoother* smoother, const double* normal);
DAMPKIT_API dampkit_status dampkit_slidef(dampkit_smoother* smoother, const float* normal);

/* For Transition: the source changes. Give both as of the last apply, and never the value that was shown. */
DAMPKIT_API dampkit_status dampkit_cut(dampkit_smoother* smoother, const double* old_source, const double* new_source);
DAMPKIT_API dampkit_status dampkit_cutf(dampkit_smoother* smoother, const float* old_source, const float* new_source);

/* With their velocities, so that the output's does not jump either. */
DAMPKIT_API dampkit_status dampkit_cut_with_velocities(dampkit_smoother* smoother, const double* old_source,
                                                       const double* old_velocity, const double* new_source,
                                                       const double* new_velocity);
DAMPKIT_API dampkit_status dampkit_cut_with_velocitiesf(dampkit_smoother* smoother, const float* old_source,
                                                        const float* old_velocity, const float* new_source,
                                                        const float* new_velocity);

/* Works those out, from where each source was dt earlier. */
DAMPKIT_API dampkit_status dampkit_cut_with_sweeps(dampkit_smoother* smoother, const double* old_before,
                                                   const double* old_source, const double* new_before,
                                                   const double* new_source, double dt);
DAMPKIT_API dampkit_status dampkit_cut_with_sweepsf(dampkit_smoother* smoother, const float* old_before,
                                                    const float* old_source, const float* new_before,
                                                    const float* new_source, double dt);

/* For Transition: drops the offset, for a jump that is meant to be seen. */
DAMPKIT_API dampkit_status dampkit_transition_reset(dampkit_smoother* smoother);

/* ---- FixedStep: turns frames of any length into simulation ticks of one length. Plain bytes, as a smoother is. ----
 */

typedef struct dampkit_fixed_step {
    double opaque[16];
} dampkit_fixed_step;

/* Ticks of `step` seconds, and at most `max_ticks` in a frame. With 0, that is a quarter of a second's worth, or 8 if
 * that is more. */
DAMPKIT_API dampkit_status dampkit_fixed_step_init(dampkit_fixed_step* clock, double step, int32_t max_ticks);

/* Adds a frame, and writes how many ticks to run. */
DAMPKIT_API dampkit_status dampkit_fixed_step_advance(dampkit_fixed_step* clock, double dt, int32_t* ticks);

/* Seconds per tick; how far the clock is into the next tick, from 0 to below 1; and the ticks that the cap dropped. */
DAMPKIT_API dampkit_status dampkit_fixed_step_step(const dampkit_fixed_step* clock, double* step);
DAMPKIT_API dampkit_status dampkit_fixed_step_alpha(const dampkit_fixed_step* clock, double* alpha);
DAMPKIT_API dampkit_status dampkit_fixed_step_dropped(const dampkit_fixed_step* clock, int64_t* dropped);

/* ---- Interpolated: shows a value between its fixed ticks. It also has reset and shift. ---- */

DAMPKIT_API dampkit_status dampkit_interpolated_init(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                     const double* start);
DAMPKIT_API dampkit_status dampkit_interpolated_initf(dampkit_smoother* smoother, int32_t space, int32_t count,
                                                      const float* start);

/* Records the value after a tick. One that is not finite repeats the last. */
DAMPKIT_API dampkit_status dampkit_push(dampkit_smoother* smoother, const double* value);
DAMPKIT_API dampkit_status dampkit_pushf(dampkit_smoother* smoother, const float* value);

/* Between the last two ticks, for alpha from 0 to 1: always right, and one tick late. */
DAMPKIT_API dampkit_status dampkit_interpolate(const dampkit_smoother* smoother, double alpha, double* value);
DAMPKIT_API dampkit_status dampkit_interpolatef(const dampkit_smoother* smoother, double alpha, float* value);

/* That many ticks past the last one: on time, and wrong for a moment when the motion changes. */
DAMPKIT_API dampkit_status dampkit_extrapolate(const dampkit_smoother* smoother, double alpha, double* value);
DAMPKIT_API dampkit_status dampkit_extrapolatef(const dampkit_smoother* smoother, double alpha, float* value);

/* ---- PlaybackClock: says which instant of a sender's time to show. Keep one for each connection. ---- */

/* Plain bytes, as a smoother is. */
typedef struct dampkit_playback_clock {
    double opaque[128];
} dampkit_playback_clock;

typedef struct dampkit_playback_clock_settings {
    uint32_t size;
    double margin;    /* the delay that is added to what the last packets needed. By default 0.01. */
    double max_delay; /* a wait that is this much longer than the best is an outage. By default 0.5. */
    double max_drift; /* from 0 to 1: the share by which the time may run fast or slow. By default 0.05. */
} dampkit_playback_clock_settings;

DAMPKIT_API dampkit_status dampkit_playback_clock_defaults(dampkit_playback_clock_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_playback_clock_init(dampkit_playback_clock* clock,
                                                       const dampkit_playback_clock_settings* settings);
DAMPKIT_API dampkit_status dampkit_playback_clock_get_settings(const dampkit_playback_clock* clock,
                                                               dampkit_playback_clock_settings* settings);
DAMPKIT_API dampkit_status dampkit_playback_clock_set_settings(dampkit_playback_clock* clock,
                                                               const dampkit_playback_clock_settings* settings);

/* Takes the sender's time of a packet, in seconds from any origin. Give it every packet, heartbeats included, before
 * the frame's advance. A time that is not finite is ignored. */
DAMPKIT_API dampkit_status dampkit_playback_clock_receive(dampkit_playback_clock* clock, double stamp);

/* Adds a frame, whose dt must not be scaled, and writes the time to show. */
DAMPKIT_API dampkit_status dampkit_playback_clock_advance(dampkit_playback_clock* clock, double dt, double* time);

/* That time, which is 0 before the first packet; and the seconds from it to the newest packet, below 0 while data is
 * overdue. */
DAMPKIT_API dampkit_status dampkit_playback_clock_time(const dampkit_playback_clock* clock, double* time);
DAMPKIT_API dampkit_status dampkit_playback_clock_buffered(const dampkit_playback_clock* clock, double* seconds);

/* Forgets the connection. */
DAMPKIT_API dampkit_status dampkit_playback_clock_reset(dampkit_playback_clock* clock);

/* ---- Snapshots: shows states that come with the sender's time, but late, out of order, or not at all. ---- */

/* Plain bytes, with room for 32 states. That must exceed the send rate times the delay. For more, give init an array of
 * these, or any larger storage that is aligned for doubles: each further 56 bytes hold one more state. */
typedef struct dampkit_snapshots {
    double opaque[256];
} dampkit_snapshots;

typedef struct dampkit_snapshots_settings {
    uint32_t size;
    double smooth_time;       /* what a late state changed is 59% shown after this long. By default 0.1. */
    double max_extrapolation; /* how long the motion goes on past the last state. By default 0. */
} dampkit_snapshots_settings;

/* init takes the sizeof of the storage, and leaves it empty. It then gives 0, 1 for a scale, or the identity. */
DAMPKIT_API dampkit_status dampkit_snapshots_defaults(dampkit_snapshots_settings* settings, size_t size);
DAMPKIT_API dampkit_status dampkit_snapshots_init(dampkit_snapshots* snapshots, size_t size, int32_t space,
                                                  int32_t count, const dampkit_snapshots_settings* settings);
DAMPKIT_API dampkit_status dampkit_snapshots_initf(dampkit_snapshots* snapshots, size_t size, int32_t space,
                                                   int32_t count, const dampkit_snapshots_settings* settings);
DAMPKIT_API dampkit_status dampkit_snapshots_get_settings(const dampkit_snapshots* snapshots,
                                                          dampkit_snapshots_settings* settings);
DAMPKIT_API dampkit_status dampkit_snapshots_set_settings(dampkit_snapshots* snapshots,
                                                          const dampkit_snapshots_settings* settings);

/* Adds a state, in any order. A time that is there already gets the new value, and when it is full the state that was
 * pushed longest ago goes. A time or a value that is not finite is ignored. */
DAMPKIT_API dampkit_status dampkit_snapshots_push(dampkit_snapshots* snapshots, double time, const double* value);
DAMPKIT_API dampkit_status dampkit_snapshots_pushf(dampkit_snapshots* snapshots, double time, const float* value);

/* The same for a state that is to be jumped to at its time, as after a respawn. */
DAMPKIT_API dampkit_status dampkit_snapshots_teleport(dampkit_snapshots* snapshots, double time, const double* value);
DAMPKIT_API dampkit_status dampkit_snapshots_teleportf(dampkit_snapshots* snapshots, double time, const float* value);

/* What to show at this time: the same as `at`, with a fading offset that hides what late states changed. */
DAMPKIT_API dampkit_status dampkit_snapshots_play(dampkit_snapshots* snapshots, double time, double* value);
DAMPKIT_API dampkit_status dampkit_snapshots_playf(dampkit_snapshots* snapshots, double time, float* value);

/* On the straight lines through the states, as for a hit test. It changes nothing. */
DAMPKIT_API dampkit_status dampkit_snapshots_at(const dampkit_snapshots* snapshots, double time, double* value);
DAMPKIT_API dampkit_status dampkit_snapshots_atf(const dampkit_snapshots* snapshots, double time, float* value);

/* 1 if it has no state, and otherwise 0. */
DAMPKIT_API dampkit_status dampkit_snapshots_empty(const dampkit_snapshots* snapshots, int32_t* empty);

/* Drops every state. */
DAMPKIT_API dampkit_status dampkit_snapshots_reset(dampkit_snapshots* snapshots);

/* Moves every state, as dampkit_shift moves a smoother. */
DAMPKIT_API dampkit_status dampkit_snapshots_shift(dampkit_snapshots* snapshots, const double* change);
DAMPKIT_API dampkit_status dampkit_snapshots_shiftf(dampkit_snapshots* snapshots, const float* change);

#ifdef __cplusplus
}
#endif

#endif
