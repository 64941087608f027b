// Compiles as it stands. With one of the macros defined it must not, and CMakeLists.txt says which error to expect.
#include <dampkit/batch.hpp>

struct Quaternion {
    float x, y, z, w;
};

struct Particle {
    float x, y, z, mass;
};

void misuse(Quaternion q, float x) {
    dampkit::Spring<float> spring;
    dampkit::Damper<float> damper;
#if defined(UNNAMED_SETTINGS)
    spring.settings = {170, 26};
#elif defined(BARE_NUMBER_FOR_DAMP)
    x = dampkit::damp(x, 1, 0.3, 0.1);
#elif defined(BARE_NUMBER_FOR_SMOOTHER)
    dampkit::SmoothDamp<float> smoother{0, 0.3};
#elif defined(BARE_NUMBER_FOR_SMOOTH_DAMP)
    x = dampkit::smooth_damp(x, 1, q.x, 0.3F, 0.1);
#elif defined(BARE_NUMBER_FOR_BATCH)
    float values[] = {x};
    dampkit::batch::damp(values, values, 0.3, 0.1);
#elif defined(TIMING_ASSIGNED)
    damper.settings = dampkit::half_life(1);
#elif defined(HALF_LIFE_FOR_SPRING)
    dampkit::Spring<float> panel{0, dampkit::half_life(1)};
#elif defined(HALF_LIFE_SET_ON_SPRING)
    spring.settings.set(dampkit::half_life(1));
#elif defined(LAMBDA_FOR_SMOOTH_DAMP)
    dampkit::SmoothDamp<float> smoother{0, dampkit::lambda(5)};
#elif defined(BOUNCE_FOR_DAMPER)
    x = dampkit::damp(x, 1, dampkit::duration_bounce(1, 0), 0.1);
#elif defined(VELOCITY_FOR_DAMPER)
    damper.set_velocity(1);
#elif defined(STEER_FOR_SPRING)
    spring.steer(1, 0.1);
#elif defined(RESULT_DISCARDED)
    dampkit::damp(x, 1, dampkit::half_life(1), 0.1);
#elif defined(INTEGER_VALUE)
    dampkit::Damper<int> counter{0};
    counter.seek(1, 0.1);
#elif defined(EXTRA_MEMBER)
    x = dampkit::damp(Particle{}, Particle{}, dampkit::half_life(1), 0.1).x;
#elif defined(W_WITHOUT_SPACE)
    dampkit::Spring<Quaternion> head{q};
#elif defined(W_WITHOUT_SPACE_IN_FUNCTION)
    q = dampkit::damp(q, q, dampkit::half_life(1), 0.1);
#elif defined(ROTATION_OF_ONE_NUMBER)
    dampkit::Damper<float, dampkit::Rotation> yaw;
#elif defined(CLASSIC_ROTATION)
    q = dampkit::classic::lerp<dampkit::Rotation>(q, q, 0.1);
#elif defined(FOLLOWER_OF_ROTATION)
    dampkit::Follower<Quaternion, dampkit::Rotation> head{q};
#elif defined(MOVER_OF_SCALE)
    dampkit::Mover<float, dampkit::Scale> zoom{1};
#elif defined(TOO_MANY_AXES)
    dampkit::Follower<std::array<float, 2>> camera;
    camera.settings.dead_zone = {1, 2, 3};
#elif defined(BARE_NUMBER_FOR_FOLLOWER)
    dampkit::Follower<float> boom{0, 0.3};
#elif defined(BOUNCE_FOR_MOVER)
    dampkit::Mover<float> list{0, dampkit::duration_bounce(1, 0)};
#elif defined(BARE_NUMBER_FOR_TRANSITION)
    dampkit::Transition<float> blend{0.3};
#elif defined(ORIENTATION_FOR_A_NUMBER)
    dampkit::Follower<float>{}.follow(x, q, 0.1);
#elif defined(FOLLOW_FOR_MOVER)
    dampkit::Mover<float>{}.follow(x, 0.1);
#elif defined(SPEED_LIMIT_FOR_FOLLOWER)
    dampkit::Follower<std::array<float, 2>> camera{{}, {.smooth_time = {0.1, 0.2}, .max_speed = 3}};
#elif defined(DEAD_ZONE_FOR_SPRING)
    dampkit::Spring<float> panel{0, {.dead_zone = 3}};
#elif defined(FALL_TIME_FOR_MOVER)
    dampkit::Mover<float> hero{0, {.fall_time = 3}};
#elif defined(SPEED_LIMIT_FOR_TRANSITION)
    dampkit::Transition<float> blend{{.max_speed = 3}};
#elif defined(START_FOR_TRANSITION)
    dampkit::Transition<float> blend{x, dampkit::half_life(1)};
#elif defined(LEVEL_FOR_A_ROTATION)
    x = static_cast<float>(dampkit::Spring<Quaternion, dampkit::Rotation>{}.time_to_reach(q));
#elif defined(FINISH_FOR_MOVER)
    dampkit::Mover<float>{}.finish();
#elif defined(BOUNCE_FOR_NOISE_FILTER)
    dampkit::NoiseFilter<float> hand{0, dampkit::duration_bounce(1, 0)};
#elif defined(ONE_EURO_FOR_DAMPER)
    damper.settings.set(dampkit::one_euro(1, 2));
#elif defined(LAMBDA_FOR_SNAPSHOTS)
    dampkit::Snapshots<float> place{dampkit::lambda(5)};
#elif defined(DEAD_ZONE_FOR_NOISE_FILTER)
    dampkit::NoiseFilter<float> hand{0, {.dead_zone = 3}};
#elif defined(SPEED_LIMIT_FOR_SNAPSHOTS)
    dampkit::Snapshots<float> place{{.max_speed = 3}};
#elif defined(LAG_DISTANCE_FOR_DAMPER)
    dampkit::Damper<float> hand{0, {.smooth_time = 1, .lag_distance = 3}};
#elif defined(LEVEL_FOR_NOISE_FILTER)
    x = static_cast<float>(dampkit::NoiseFilter<float>{}.time_to_reach(x));
#elif defined(CAPACITY_OF_ONE)
    dampkit::Snapshots<float, dampkit::Linear, 1> place;
    place.push(0, x);
#endif
    spring.seek(damper.seek(x + q.x, 0.1), 0.1);
}
