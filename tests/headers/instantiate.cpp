// Every template as strict C++17, since a warning in a template only shows once it is used.
#include <dampkit/batch.hpp>

namespace {

struct Vector {
    float x, y, z;
};

struct Quaternion {
    float X, Y, Z, W;
};

template <class Smoother, bool reaches = true, class T>
bool use_members(const T& x) {
    Smoother smoother{x, {}};
    smoother.set_target(smoother.follow(x, 0.1));
    smoother.set_value(smoother.seek(smoother.target(), 0.1));
    smoother.shift(smoother.update(0.1));
    smoother.reset(smoother.predict(1));
    if constexpr (reaches && std::is_arithmetic_v<T>) smoother.update(smoother.time_to_reach(x));
    smoother.finish();
    return smoother.settled(smoother.time_to_settle(0.1));
}

template <class Space, class T>
bool use_space(T x) {
    dampkit::SmoothDamp<T, Space> smoother;
    auto v = smoother.velocity();
    smoother.set_velocity(v);
    smoother.drive(v, 0.1);
    x = smoother.steer(v, 0.1);
    x = dampkit::damp<Space>(x, x, dampkit::lerp_speed(5, 60), 0.1);
    x = dampkit::smooth_damp<Space>(x, dampkit::Sweep{x, x}, v, dampkit::half_life(1), 0.1);
    x = dampkit::spring<Space>(x, x, v, dampkit::stiffness_damping(170, 26), 0.1);
    T values[] = {x};
    decltype(v) velocities[] = {v};
    const float times[] = {1};
    dampkit::batch::damp<Space>(values, values, dampkit::batch::smooth_times(times), 0.1);
    dampkit::batch::spring<Space>(values, dampkit::Sweep{values, values}, velocities, {}, 0.1);
    dampkit::Interpolated<T, Space> shown{x};
    shown.push(shown.interpolate(0.5));
    shown.shift(shown.extrapolate(0.5));
    dampkit::PlaybackClock clock;
    dampkit::Snapshots<T, Space> states{dampkit::half_life(1)};
    clock.receive(clock.buffered());
    states.push(1, states.play(clock.advance(0.1)));
    states.teleport(2, states.at(clock.time()));
    states.shift(x);
    states.reset();
    return states.empty() && use_members<dampkit::NoiseFilter<T, Space>, false>(x) &&
           use_members<dampkit::Damper<T, Space>>(x) && use_members<dampkit::SmoothDamp<T, Space>>(x) &&
           use_members<dampkit::Spring<T, Space>>(x);
}

template <class Space, class T>
bool use_transition(const T& x) {
    dampkit::Transition<T, Space> blend{dampkit::half_life(1)};
    const auto v = dampkit::SmoothDamp<T, Space>{}.velocity();
    blend.cut(x, blend.offset());
    blend.cut(x, v, x, v);
    blend.cut(dampkit::Sweep{x, x}, dampkit::Sweep{x, blend.apply(x, 0.1)}, 0.1);
    blend.reset();
    return blend.settled(blend.time_to_settle(0.1));
}

template <class Space, class T>
bool use_rig(const T& x) {
    dampkit::Mover<T, Space> mover{x, dampkit::lambda(5)};
    mover.settings.set_brake(dampkit::half_life(1));
    mover.set_velocity(mover.drive(mover.velocity(), 0.1));
    mover.set_value(mover.steer(mover.predict(x, 1), 0.1));
    mover.slide(mover.update(0.1));
    mover.shift(mover.resting_place());
    mover.reset(mover.predict(1));
    if constexpr (std::is_arithmetic_v<T>) mover.update(mover.time_to_reach(x));
    return mover.settled(mover.time_to_settle(0.1)) && use_members<dampkit::Follower<T, Space>>(x) &&
           use_transition<Space>(x);
}

template <class Space, class T>
T use_classic(T x) {
    T v = x;
    x = dampkit::classic::lerp_dt<Space>(x, dampkit::classic::exp_lerp<Space>(x, x, 5, 0.1), 5, 0.1);
    x = dampkit::classic::unity<Space>(x, dampkit::classic::gems<Space>(x, x, v, 1, 2, 0.1), v, 1, 2, 0.1);
    x = dampkit::classic::zero_check<Space>(x, x, v, 1, 2, 0.1);
    x = dampkit::classic::one_euro<Space>(x, x, v, dampkit::one_euro(1, 2), 0.1);
    return dampkit::classic::moving_target<Space>(x, dampkit::Sweep{x, x}, v, 1, 2, 0.1);
}

}  // namespace

// Without padding in C++17 too.
static_assert(sizeof(dampkit::SmoothDampSettings) == 4 * sizeof(double));

// More components than a fold expression may have.
std::array<float, 300> use_long_vector(dampkit::SmoothDamp<std::array<float, 300>>& weights) {
    return weights.update(0.1);
}

bool use_rigs() {
    dampkit::Follower<Vector> camera;
    camera.settings.smooth_time = {0.1, 0.2F, 1};
    camera.settings.set_fall(dampkit::half_life(1));
    return use_rig<dampkit::Linear>(camera.follow({}, Quaternion{}, 0.1)) && use_rig<dampkit::Degrees>(1.0F) &&
           use_members<dampkit::Follower<float, dampkit::Scale>>(1.0F) &&
           use_transition<dampkit::Rotation>(Quaternion{});
}

bool use_everything() {
    return use_space<dampkit::Linear>(use_classic<dampkit::Linear>(Vector{})) &&
           use_space<dampkit::Linear>(use_classic<dampkit::Linear>(1.0)) &&
           use_space<dampkit::Degrees>(use_classic<dampkit::Degrees>(1.0F)) && use_space<dampkit::Scale>(1.0F) &&
           use_space<dampkit::Rotation>(Quaternion{}) && dampkit::Damper<float, dampkit::Radians>{}.wrapped() > 0;
}
