/* The C library from C: each kind against its closed form, and what it does with every sort of mistake. */
#include <dampkit/dampkit.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#ifndef _MSC_VER /* which has no POSIX threads */
#include <pthread.h>
#endif

static int failures = 0;

static void expect(int holds, const char* what, int line) {
    if (!holds) printf("c_test.c:%d: %s\n", line, what);
    failures += !holds;
}

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == DAMPKIT_OK)
#define NEAR(actual, expected) EXPECT(fabs((actual) - (expected)) < 1e-12)
#define DEFAULTS(kind, name)        \
    dampkit_##kind##_settings name; \
    OK(dampkit_##kind##_defaults(&(name), sizeof(name)))

static int same_bytes(const void* a, const void* b, size_t size) { return memcmp(a, b, size) == 0; }

/* The call has that status, and leaves `s` as it was. */
#define REFUSED(status, ...)                       \
    do {                                           \
        const dampkit_smoother before = s;         \
        EXPECT((__VA_ARGS__) == (status));         \
        EXPECT(same_bytes(&before, &s, sizeof s)); \
    } while (0)

static const double zeros[4] = {0, 0, 0, 0};
static const double ones[4] = {1, 1, 1, 1};
static const double identity[4] = {0, 0, 0, 1};

/* After one smooth time, 1 - (1 + 2) exp(-2) of a jump is done. */
static double eased(void) { return 1 - 3 * exp(-2); }

static void each_size_moves_its_own_components_and_no_more(void) {
    const double target[4] = {1, 2, 3, 4};
    const float targetf[4] = {1, 2, 3, 4};
    DEFAULTS(smooth_damp, settings);
    for (int count = 1; count <= 4; ++count) {
        dampkit_smoother s, copy;
        double value[5] = {9, 9, 9, 9, 9};
        float valuef[5] = {9, 9, 9, 9, 9};
        OK(dampkit_smooth_damp_init(&s, DAMPKIT_LINEAR, count, zeros, &settings));
        copy = s;
        OK(dampkit_seek(&s, target, 0.3, value));
        OK(dampkit_seekf(&copy, targetf, 0.3, valuef));
        for (int i = 0; i < 5; ++i) {
            NEAR(value[i], i < count ? target[i] * eased() : 9);
            EXPECT(valuef[i] == (float)value[i]);
        }
        EXPECT(same_bytes(&s, &copy, sizeof s));
    }
}

static void behind_a_steady_target_the_lag_is_the_smooth_time(void) {
    dampkit_smoother damper, smooth_damp;
    DEFAULTS(damper, of_damper);
    DEFAULTS(smooth_damp, of_smooth_damp);
    OK(dampkit_damper_init(&damper, DAMPKIT_LINEAR, 2, zeros, &of_damper));
    OK(dampkit_smooth_damp_init(&smooth_damp, DAMPKIT_LINEAR, 2, zeros, &of_smooth_damp));
    for (int frame = 1; frame <= 64 * 12; ++frame) {
        double first[2] = {frame / 64.0, 0}, second[2] = {0, frame / -32.0};
        OK(dampkit_follow(&damper, first, 1 / 64.0, first)); /* the result takes the place of the target */
        OK(dampkit_follow(&smooth_damp, second, 1 / 64.0, second));
        if (frame < 64 * 12) continue;
        NEAR(first[0], 12 - 0.3);
        NEAR(second[1], -2 * (12 - 0.3));
    }
}

static void each_space_takes_its_own_way(void) {
    const double from[2] = {170, 8}, to[2] = {-170, 2}, quarter_turn[4] = {0, sqrt(0.5), 0, sqrt(0.5)};
    const double pi = acos(-1);
    double value[4];
    dampkit_smoother s;
    DEFAULTS(damper, settings);
    OK(dampkit_half_life(1, 0, &settings.smooth_time));
    OK(dampkit_damper_init(&s, DAMPKIT_DEGREES, 2, from, &settings));
    OK(dampkit_seek(&s, to, 2, value));
    NEAR(value[0], 185);
    OK(dampkit_wrapped(&s, value));
    NEAR(value[0], -175);
    NEAR(value[1], 3.5);
    OK(dampkit_damper_init(&s, DAMPKIT_RADIANS, 1, zeros, &settings));
    OK(dampkit_seek(&s, (const double[]){1.5 * pi}, 1, value));
    NEAR(value[0], -pi / 4);
    OK(dampkit_damper_init(&s, DAMPKIT_SCALE, 1, from + 1, &settings));
    OK(dampkit_seek(&s, to + 1, 1, value));
    NEAR(value[0], 4);
    OK(dampkit_shift(&s, to + 1));
    OK(dampkit_seek(&s, (const double[]){4}, 100, value)); /* 2 + 2 as well as 2 * 2 */
    NEAR(value[0], 4);
    OK(dampkit_damper_init(&s, DAMPKIT_ROTATION, 4, identity, &settings));
    OK(dampkit_seek(&s, quarter_turn, 1, value));
    NEAR(value[1], sin(pi / 8));
}

static void the_other_kinds_move_as_their_equations_say(void) {
    double value[4];
    dampkit_smoother s;
    DEFAULTS(spring, spring);
    DEFAULTS(follower, follower);
    DEFAULTS(mover, mover);
    DEFAULTS(transition, transition);

    OK(dampkit_duration_bounce(4, 1, &spring));
    OK(dampkit_spring_init(&s, DAMPKIT_LINEAR, 1, zeros, &spring));
    OK(dampkit_seek(&s, ones, 2, value));
    NEAR(value[0], 2);

    follower.dead_zone[0] = 0.25;
    follower.max[3] = 0.5;
    OK(dampkit_follower_init(&s, DAMPKIT_LINEAR, 4, zeros, &follower));
    OK(dampkit_predict(&s, 100, value));
    NEAR(value[0], 0);
    OK(dampkit_seek(&s, ones, 100, value));
    NEAR(value[0], 0.75);
    NEAR(value[1], 1);
    NEAR(value[3], 0.5);

    mover.brake_time = 0.1;
    OK(dampkit_mover_init(&s, DAMPKIT_LINEAR, 2, zeros, &mover));
    OK(dampkit_drive(&s, ones, 20, value));
    OK(dampkit_resting_place(&s, value));
    NEAR(value[1], 20 - 0.3 + 0.1);

    OK(dampkit_transition_init(&s, DAMPKIT_LINEAR, 1, zeros, &transition));
    OK(dampkit_cut(&s, zeros, ones));
    OK(dampkit_apply(&s, ones, 0.3, value));
    NEAR(value[0], eased());
}

static void finish_puts_the_value_at_rest_where_it_is_heading(void) {
    const double target[2] = {5, 5};
    double value[2];
    float valuef[2];
    dampkit_smoother s;
    DEFAULTS(spring, spring);
    DEFAULTS(follower, follower);
    DEFAULTS(mover, mover);
    DEFAULTS(transition, transition);

    OK(dampkit_spring_init(&s, DAMPKIT_LINEAR, 2, zeros, &spring));
    OK(dampkit_seek(&s, target, 0.1, value));
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_finish(&s, NULL));
    OK(dampkit_finish(&s, value));
    EXPECT(value[0] == 5 && value[1] == 5);
    OK(dampkit_velocity(&s, value));
    EXPECT(value[0] == 0 && value[1] == 0);

    follower.dead_zone[0] = 1;
    follower.max[1] = 2;
    OK(dampkit_follower_init(&s, DAMPKIT_LINEAR, 2, zeros, &follower));
    OK(dampkit_set_target(&s, target));
    OK(dampkit_finishf(&s, valuef));
    EXPECT(valuef[0] == 4 && valuef[1] == 2);

    OK(dampkit_mover_init(&s, DAMPKIT_LINEAR, 2, zeros, &mover));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_finish(&s, value));
    OK(dampkit_transition_init(&s, DAMPKIT_LINEAR, 2, zeros, &transition));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_finish(&s, value));
}

static void time_to_reach_is_the_first_crossing_of_a_single_number(void) {
    double seconds = 0;
    dampkit_smoother s;
    DEFAULTS(damper, damper);
    DEFAULTS(spring, spring);
    DEFAULTS(mover, mover);
    DEFAULTS(transition, transition);

    /* It swings at sqrt(100 - 5^2) radians a second, and crosses a third of a turn into that. */
    OK(dampkit_stiffness_damping(100, 10, 1, &spring));
    OK(dampkit_spring_init(&s, DAMPKIT_LINEAR, 1, ones, &spring));
    OK(dampkit_set_target(&s, zeros));
    OK(dampkit_time_to_reach(&s, 0, &seconds));
    EXPECT(fabs(seconds - acos(-0.5) / sqrt(75)) < 1e-9);

    OK(dampkit_damper_init(&s, DAMPKIT_LINEAR, 1, ones, &damper));
    OK(dampkit_set_target(&s, zeros));
    OK(dampkit_time_to_reachf(&s, 0.5F, &seconds));
    EXPECT(fabs(seconds - 0.3 * log(2)) < 1e-9);
    OK(dampkit_time_to_reach(&s, 0, &seconds));
    EXPECT(seconds == DAMPKIT_UNLIMITED);
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_time_to_reach(&s, 0, NULL));

    /* A fling at 1 a second goes 0.3 in all, as a Damper would. */
    mover.ease_in = 0;
    OK(dampkit_mover_init(&s, DAMPKIT_LINEAR, 1, zeros, &mover));
    OK(dampkit_set_velocity(&s, ones));
    OK(dampkit_time_to_reach(&s, 0.15, &seconds));
    EXPECT(fabs(seconds - 0.3 * log(2)) < 1e-9);

    OK(dampkit_damper_init(&s, DAMPKIT_LINEAR, 2, ones, &damper));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_time_to_reach(&s, 0, &seconds));
    OK(dampkit_transition_init(&s, DAMPKIT_LINEAR, 1, ones, &transition));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_time_to_reach(&s, 0, &seconds));
}

static void an_angle_between_stops_starts_on_their_turn_and_takes_the_open_way(void) {
    double value[1];
    dampkit_smoother s;
    DEFAULTS(follower, follower);
    DEFAULTS(mover, mover);
    follower.min[0] = mover.min[0] = -30;
    follower.max[0] = mover.max[0] = 60;
    OK(dampkit_follower_init(&s, DAMPKIT_DEGREES, 1, (const double[]){350}, &follower));
    OK(dampkit_value(&s, value));
    EXPECT(value[0] == -10);
    OK(dampkit_mover_init(&s, DAMPKIT_DEGREES, 1, (const double[]){350}, &mover));
    OK(dampkit_value(&s, value));
    EXPECT(value[0] == -10);

    follower.min[0] = -120;
    follower.max[0] = 120;
    OK(dampkit_follower_init(&s, DAMPKIT_DEGREES, 1, (const double[]){100}, &follower));
    OK(dampkit_seek(&s, (const double[]){-100}, 0.3, value));
    NEAR(value[0], 100 - 200 * eased());
}

/* The player runs at 3 units a second and falls through the floor, while the camera yaws. */
static void bounds_stay_along_the_worlds_axes_under_an_orientation(void) {
    double value[3];
    dampkit_smoother s;
    DEFAULTS(follower, follower);
    follower.min[1] = -5;
    OK(dampkit_follower_init(&s, DAMPKIT_LINEAR, 3, zeros, &follower));
    for (int frame = 1; frame <= 600; ++frame) {
        const double t = frame / 60.0, player[3] = {3 * t, -2 * t, 0}, yaw[4] = {0, sin(t / 2), 0, cos(t / 2)};
        OK(dampkit_follow_oriented(&s, player, yaw, 1 / 60.0, value));
        EXPECT(value[1] >= -5);
    }
    EXPECT(fabs(value[0] - 3 * (10 - 0.3)) < 1e-3 && fabs(value[1] + 5) < 1e-3);
}

static void ticks_are_counted_and_shown_in_between(void) {
    dampkit_fixed_step clock;
    dampkit_smoother s;
    int32_t ticks = 0;
    int64_t dropped = 0;
    double alpha = 0, value[1];
    memset(&clock, 0, sizeof clock);
    EXPECT(dampkit_fixed_step_advance(&clock, 1, &ticks) == DAMPKIT_UNINITIALISED);
    EXPECT(dampkit_fixed_step_init(&clock, 0, 0) == DAMPKIT_BAD_STEP);
    EXPECT(dampkit_fixed_step_init(&clock, 1, -1) == DAMPKIT_BAD_MAX_TICKS);
    EXPECT(dampkit_fixed_step_init(NULL, 1, 0) == DAMPKIT_NULL_POINTER);
    OK(dampkit_fixed_step_init(&clock, 0.5, 2));
    EXPECT(dampkit_fixed_step_advance(&clock, 1, NULL) == DAMPKIT_NULL_POINTER);
    OK(dampkit_fixed_step_advance(&clock, 1.625, &ticks));
    OK(dampkit_fixed_step_alpha(&clock, &alpha));
    OK(dampkit_fixed_step_dropped(&clock, &dropped));
    EXPECT(ticks == 2 && dropped == 1 && alpha == 0.25);
    OK(dampkit_interpolated_init(&s, DAMPKIT_LINEAR, 1, zeros));
    OK(dampkit_push(&s, ones));
    OK(dampkit_extrapolate(&s, alpha, value));
    NEAR(value[0], 1.25);
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_follow(&s, ones, 1, value));
}

static void a_noise_filter_trails_by_what_its_three_numbers_say(void) {
    double value[2] = {0, 0}, seconds = 0;
    dampkit_smoother s;
    DEFAULTS(noise_filter, settings);
    OK(dampkit_one_euro(1, 0.5, 1, &settings));
    OK(dampkit_noise_filter_init(&s, DAMPKIT_LINEAR, 2, zeros, &settings));
    for (int frame = 1; frame <= 64 * 8; ++frame)
        OK(dampkit_follow(&s, (const double[]){3 * frame / 64.0, 4 * frame / 64.0}, 1 / 64.0, value));
    NEAR(value[0], 24 - 3 / (2 * acos(-1) * (1 + 0.5 * 5)));
    EXPECT(dampkit_one_euro(1, -1, 1, &settings) == DAMPKIT_BAD_TIMING);
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_set_velocity(&s, ones));

    OK(dampkit_noise_filter_init(&s, DAMPKIT_LINEAR, 1, zeros, NULL)); /* with the defaults, a Damper */
    OK(dampkit_seek(&s, ones, 0.3, value));
    NEAR(value[0], 1 - exp(-1));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_time_to_reach(&s, 0.9, &seconds));
}

static void a_clock_plays_behind_its_packets(void) {
    double time = 9, buffered = 9;
    dampkit_playback_clock clock;
    DEFAULTS(playback_clock, settings);
    OK(dampkit_playback_clock_init(&clock, NULL));
    for (int packet = 0; packet < 64; ++packet) {
        OK(dampkit_playback_clock_receive(&clock, 100 + packet / 16.0));
        OK(dampkit_playback_clock_advance(&clock, 1 / 16.0, &time));
    }
    NEAR(time, 104 - 1 / 16.0 - 0.01); /* a packet and the margin behind */
    OK(dampkit_playback_clock_buffered(&clock, &buffered));
    NEAR(buffered, 0.01);
    settings.max_drift = 2;
    EXPECT(dampkit_playback_clock_set_settings(&clock, &settings) == DAMPKIT_BAD_MAX_DRIFT);
    OK(dampkit_playback_clock_reset(&clock));
    OK(dampkit_playback_clock_time(&clock, &time));
    EXPECT(time == 0);
}

static void snapshots_hold_as_many_states_as_their_storage(void) {
    dampkit_snapshots one, two[2], copy;
    double value[2] = {9, 9};
    int32_t empty = 0;
    DEFAULTS(snapshots, settings);
    EXPECT(dampkit_snapshots_init(&one, sizeof one - 1, DAMPKIT_LINEAR, 1, NULL) == DAMPKIT_WRONG_SIZE);
    OK(dampkit_snapshots_init(&one, sizeof one, DAMPKIT_LINEAR, 1, NULL));
    OK(dampkit_snapshots_init(two, sizeof two, DAMPKIT_LINEAR, 1, &settings));
    for (int i = 0; i < 100; ++i) {
        OK(dampkit_snapshots_push(&one, i, (const double[]){2.0 * i}));
        OK(dampkit_snapshots_pushf(two, i, (const float[]){2.0f * (float)i}));
    }
    OK(dampkit_snapshots_at(&one, 0, value));
    EXPECT(value[0] == 2 * (100 - 32) && value[1] == 9);
    OK(dampkit_snapshots_at(two, 0, value));
    EXPECT(value[0] == 2 * (100 - 32 - 36)); /* a further 2048 bytes hold 36 states of 56 */

    settings.max_extrapolation = 1;
    OK(dampkit_snapshots_set_settings(&one, &settings));
    OK(dampkit_snapshots_shift(&one, ones));
    copy = one;
    OK(dampkit_snapshots_play(&copy, 99.5, value));
    NEAR(value[0], 200);
    OK(dampkit_snapshots_teleport(&one, 101, zeros));
    OK(dampkit_snapshots_play(&one, 100.5, value));
    NEAR(value[0], 199);
    OK(dampkit_snapshots_reset(&one));
    OK(dampkit_snapshots_empty(&one, &empty));
    EXPECT(empty == 1);
}

static void a_wrong_set_up_changes_nothing(void) {
    dampkit_smoother s;
    DEFAULTS(smooth_damp, good);
    DEFAULTS(follower, follower);
    DEFAULTS(mover, mover);
    dampkit_smooth_damp_settings bad = good;
    OK(dampkit_smooth_damp_init(&s, DAMPKIT_LINEAR, 3, ones, &good));
    EXPECT(dampkit_smooth_damp_init(NULL, DAMPKIT_LINEAR, 3, ones, &good) == DAMPKIT_NULL_POINTER);
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_smooth_damp_init(&s, DAMPKIT_LINEAR, 3, NULL, &good));
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_smooth_damp_set_settings(&s, NULL));
    REFUSED(DAMPKIT_WRONG_COUNT, dampkit_smooth_damp_init(&s, DAMPKIT_LINEAR, 0, zeros, &good));
    REFUSED(DAMPKIT_WRONG_COUNT, dampkit_smooth_damp_init(&s, DAMPKIT_LINEAR, 5, zeros, &good));
    REFUSED(DAMPKIT_WRONG_COUNT, dampkit_smooth_damp_init(&s, DAMPKIT_ROTATION, 3, identity, &good));
    REFUSED(DAMPKIT_WRONG_SPACE, dampkit_smooth_damp_init(&s, 5, 3, zeros, &good));
    REFUSED(DAMPKIT_WRONG_SPACE, dampkit_follower_init(&s, DAMPKIT_ROTATION, 4, identity, &follower));
    REFUSED(DAMPKIT_WRONG_SPACE, dampkit_mover_init(&s, DAMPKIT_SCALE, 1, ones, &mover));
    REFUSED(DAMPKIT_BAD_SCALE, dampkit_smooth_damp_init(&s, DAMPKIT_SCALE, 1, zeros, &good));
    REFUSED(DAMPKIT_BAD_VALUE, dampkit_smooth_damp_init(&s, DAMPKIT_ROTATION, 4, zeros, &good));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_follower_set_settings(&s, &follower));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_follower_get_settings(&s, &follower));

    EXPECT(dampkit_smooth_damp_defaults(&bad, 0) == DAMPKIT_WRONG_SIZE);
    EXPECT(dampkit_smooth_damp_defaults(&bad, sizeof(void*)) == DAMPKIT_WRONG_SIZE);
    bad.size = 0;
    REFUSED(DAMPKIT_WRONG_SIZE, dampkit_smooth_damp_set_settings(&s, &bad));
    REFUSED(DAMPKIT_WRONG_SIZE, dampkit_smooth_damp_get_settings(&s, &bad));
    bad = good;
    bad.smooth_time = 7;
    bad.max_speed = NAN;
    REFUSED(DAMPKIT_BAD_MAX_SPEED, dampkit_smooth_damp_set_settings(&s, &bad));
    OK(dampkit_smooth_damp_get_settings(&s, &bad));
    EXPECT(same_bytes(&bad, &good, sizeof good));
    EXPECT(dampkit_lerp_factor(2, 60, &bad.smooth_time) == DAMPKIT_BAD_TIMING && bad.smooth_time == 0.3);

    follower.max[1] = -1;
    REFUSED(DAMPKIT_BAD_SCALE, dampkit_follower_init(&s, DAMPKIT_SCALE, 2, ones, &follower));
    follower.dead_zone[2] = -1;
    REFUSED(DAMPKIT_BAD_DEAD_ZONE, dampkit_follower_init(&s, DAMPKIT_LINEAR, 3, ones, &follower));
    OK(dampkit_follower_init(&s, DAMPKIT_LINEAR, 2, ones, &follower)); /* which has no third component */
}

static void a_failed_step_writes_the_unchanged_value(void) {
    double value[3] = {9, 9, 9};
    int32_t settled = 7;
    dampkit_smoother s;
    DEFAULTS(damper, damper);
    DEFAULTS(transition, transition);
    for (int filling = 0; filling < 256; filling += 51) {
        memset(&s, filling, sizeof s);
        REFUSED(DAMPKIT_UNINITIALISED, dampkit_follow(&s, ones, 1, value));
        REFUSED(DAMPKIT_UNINITIALISED, dampkit_settled(&s, 1, &settled));
        REFUSED(DAMPKIT_UNINITIALISED, dampkit_damper_set_settings(&s, &damper));
    }
    EXPECT(dampkit_follow(NULL, ones, 1, value) == DAMPKIT_NULL_POINTER);
    EXPECT(dampkit_predict(NULL, 1, value) == DAMPKIT_NULL_POINTER);
    EXPECT(value[0] == 9 && settled == 7);

    OK(dampkit_damper_init(&s, DAMPKIT_SCALE, 2, ones, &damper));
    REFUSED(DAMPKIT_BAD_SCALE, dampkit_seek(&s, zeros, 1, value));
    EXPECT(value[0] == 1 && value[1] == 1 && value[2] == 9);
    value[0] = 9;
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_follow(&s, NULL, 1, value));
    EXPECT(value[0] == 1);
    value[0] = 9;
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_steer(&s, ones, 1, value));
    EXPECT(value[0] == 1);
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_seek(&s, (const double[]){2, 2}, 1, NULL));
    REFUSED(DAMPKIT_NULL_POINTER, dampkit_settled(&s, 1, NULL));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_set_velocity(&s, ones));
    REFUSED(DAMPKIT_WRONG_CALL, dampkit_wrapped(&s, value));
    REFUSED(DAMPKIT_BAD_VALUE, dampkit_reset(&s, (const double[]){1, INFINITY}));
    REFUSED(DAMPKIT_OK, dampkit_follow(&s, (const double[]){NAN, 2}, 1, value));

    OK(dampkit_transition_init(&s, DAMPKIT_SCALE, 1, (const double[]){3}, &transition));
    REFUSED(DAMPKIT_BAD_SCALE, dampkit_apply(&s, zeros, 1, value));
    EXPECT(value[0] == 3);
}

/* A SmoothDamp of two angles as the first version saves it: a header, the settings, the value and the target, and then
 * zeros for the velocity, the last input and the mode. */
static void saved_bytes_step_on(void) {
    const uint16_t version_and_size[2] = {0xDA01, 176};
    const unsigned char type_space_count_floats[4] = {2, DAMPKIT_DEGREES, 2, 0};
    const double numbers[12] = {0.5, DAMPKIT_UNLIMITED, 0, 0, 10, 20, 0, 0, 30, -20, 0, 0};
    unsigned char bytes[1024] = {0};
    double value[2];
    dampkit_smoother s;
    memcpy(bytes, version_and_size, 4);
    memcpy(bytes + 4, type_space_count_floats, 4);
    memcpy(bytes + 8, numbers, sizeof numbers);
    memcpy(&s, bytes, sizeof s);
    OK(dampkit_update(&s, 0.5, value));
    NEAR(value[0], 10 + 20 * eased());
    NEAR(value[1], 20 - 40 * eased());
}

static void every_status_has_its_own_text(void) {
    EXPECT(strcmp(dampkit_status_text(DAMPKIT_OK), "success") == 0);
    EXPECT(strstr(dampkit_status_text(DAMPKIT_WRONG_SIZE), "size") != NULL);
    EXPECT(strstr(dampkit_status_text(DAMPKIT_BAD_SCALE), "scale") != NULL);
    EXPECT(strstr(dampkit_status_text(DAMPKIT_BAD_LEAD), "lead") != NULL);
    EXPECT(strstr(dampkit_status_text(DAMPKIT_BAD_MAX_TICKS), "max_ticks") != NULL);
    EXPECT(strstr(dampkit_status_text(DAMPKIT_BAD_MAX_DRIFT + 1), "unknown") != NULL);
    EXPECT(strstr(dampkit_status_text(INT32_MIN), "unknown") != NULL);
}

#ifndef _MSC_VER
/* Towards 350: the short way for degrees, and the long way for a number. Returns non-null if a step was wrong. */
static void* step_many(void* space) {
    const double target[1] = {350}, end = *(int*)space == DAMPKIT_DEGREES ? -10 : 350;
    dampkit_damper_settings settings;
    dampkit_smoother s;
    double value[1] = {0};
    dampkit_damper_defaults(&settings, sizeof settings);
    for (int i = 0; i < 20000; ++i) {
        dampkit_damper_init(&s, *(int*)space, 1, zeros, &settings);
        if (dampkit_seek(&s, target, 100, value) != DAMPKIT_OK || value[0] != end) return space;
    }
    return NULL;
}

static void threads_keep_their_spaces_apart(void) {
    int spaces[2] = {DAMPKIT_DEGREES, DAMPKIT_LINEAR};
    pthread_t other;
    void* wrong = NULL;
    EXPECT(pthread_create(&other, NULL, step_many, spaces) == 0);
    EXPECT(step_many(spaces + 1) == NULL);
    EXPECT(pthread_join(other, &wrong) == 0 && wrong == NULL);
}
#endif

int main(void) {
    EXPECT(sizeof(dampkit_smoother) == 1024);
    each_size_moves_its_own_components_and_no_more();
    behind_a_steady_target_the_lag_is_the_smooth_time();
    each_space_takes_its_own_way();
    the_other_kinds_move_as_their_equations_say();
    finish_puts_the_value_at_rest_where_it_is_heading();
    time_to_reach_is_the_first_crossing_of_a_single_number();
    an_angle_between_stops_starts_on_their_turn_and_takes_the_open_way();
    bounds_stay_along_the_worlds_axes_under_an_orientation();
    ticks_are_counted_and_shown_in_between();
    a_noise_filter_trails_by_what_its_three_numbers_say();
    a_clock_plays_behind_its_packets();
    snapshots_hold_as_many_states_as_their_storage();
    a_wrong_set_up_changes_nothing();
    a_failed_step_writes_the_unchanged_value();
    saved_bytes_step_on();
    every_status_has_its_own_text();
#ifndef _MSC_VER
    threads_keep_their_spaces_apart();
#endif
    return failures > 0;
}
