// Cameras, turrets and rotations that once ran away, stuck or would not rest.
#include <gtest/gtest.h>

#include <cmath>
#include <dampkit/dampkit.hpp>
#include <numbers>

#include "dice.hpp"

namespace {

using namespace dampkit;
using std::numbers::pi;
using trial::Point;
using trial::Triple;

constexpr double dt = 1.0 / 60;

Point yaw(double radians) { return {0, std::sin(radians / 2), 0, std::cos(radians / 2)}; }

template <class Smoother>
void update_for(Smoother& smoother, double seconds) {
    for (int frame = 0; frame * dt < seconds; ++frame) smoother.update(dt);
}

// |e|^2 + |q|^2/4 starts at 1 and never grows.
TEST(TurningAxes, ArriveBehindAStillTargetWhateverTheirTimes) {
    Follower<Triple> camera{{}, {.smooth_time = {0.1, 0.5, 1}}};
    camera.follow({1, 0, 0}, yaw(0), 0);
    for (int frame = 1; frame <= 20 * 60; ++frame) {
        const Triple x = camera.follow({1, 0, 0}, yaw(2 * pi * frame * dt), dt);
        ASSERT_LE(std::hypot(x[0] - 1, x[2]), frame < 5 * 60 ? 1 : 1e-3) << frame;
    }
    EXPECT_EQ(camera.value(), (Triple{1, 0, 0}));
    EXPECT_EQ(camera.velocity(), Triple{});
}

TEST(TurningAxes, WithOneTimeAreASmoothDamp) {
    Follower<Triple> camera;
    SmoothDamp<Triple> plain;
    camera.follow({}, yaw(0), 0);
    for (int frame = 1; frame <= 120; ++frame) {
        const Triple player{5 * frame * dt, 1, std::sin(frame * dt)};
        const Triple x = camera.follow(player, yaw(3 * frame * dt), dt);
        const Triple expected = plain.follow(player, dt);
        ASSERT_LE(std::hypot(x[0] - expected[0], x[1] - expected[1], x[2] - expected[2]), 1e-3) << frame;
    }
}

// The player runs at 3 units a second and falls through the floor. The lag along the run is 3 * 0.3.
TEST(TurningAxes, FollowAboveAFloor) {
    const Point pitched{std::sin(0.3), 0, 0, std::cos(0.3)};
    for (const bool tilted : {false, true}) {
        Follower<Triple> camera;
        camera.settings.min[1] = -5;
        for (int frame = 1; frame <= 600; ++frame) {
            const double t = frame * dt;
            ASSERT_GE(camera.follow({3 * t, -2 * t, 0}, tilted ? pitched : yaw(t), dt)[1], -5);
        }
        EXPECT_NEAR(camera.value()[0], 30 - 0.9, 1e-3);
        EXPECT_NEAR(camera.value()[1], -5, 1e-3);
    }
}

// The floor lifts the goal far from where the dead zone left it, and so beyond the leash, which is measured from the
// point of the floor above the target.
TEST(TurningAxes, KeepAnInstantAxisOnItsLeashAboveATiltedFloor) {
    const Point pitched{std::sin(0.3), 0, 0, std::cos(0.3)};
    const Triple forward{0, -std::sin(0.6), std::cos(0.6)};
    Follower<Triple> camera{{0, 0, 3},
                            {.smooth_time = {0.3, 0.3, 0},
                             .dead_zone = {0, 0, 1},
                             .max_distance = {unlimited, unlimited, 0.1},
                             .min = {-unlimited, 0, -unlimited}}};
    for (int frame = 0; frame < 1200; ++frame) {
        const Triple x = camera.follow({0, -2, 0}, pitched, dt);
        ASSERT_LE(std::abs(x[1] * forward[1] + x[2] * forward[2]), 0.1 + 1e-9) << frame;
    }
}

// The instant axis points steeply into the floor, and has nothing left to do only where the value is above the target.
TEST(TurningAxes, SlideAnInstantAxisAlongATiltedFloorAtOnce) {
    Follower<Triple> camera{{0, 0, -3}, {.smooth_time = {1, 1, 0}, .min = {-unlimited, 0, -unlimited}}};
    camera.set_target({0, -2, 0});
    const Triple x = camera.follow({0, -2, 0}, Point{std::sin(0.7), 0, 0, std::cos(0.7)}, dt);
    EXPECT_LE(std::hypot(x[0], x[1], x[2]), 1e-9);
}

TEST(BoundedAngles, TakeTheWayThatIsOpen) {
    Follower<float, Degrees> turret{100, {.min = -120, .max = 120}};
    float last = 100;
    for (int frame = 0; frame < 600; ++frame) {
        ASSERT_LE(turret.seek(-100, dt), last);
        last = turret.value();
    }
    EXPECT_EQ(turret.value(), -100);
    EXPECT_TRUE(turret.settled(0));
}

TEST(BoundedAngles, ComeBackBehindATargetThatCirclesOnce) {
    Follower<double, Degrees> turret{0, {.min = -80, .max = 80}};
    for (int frame = 1; frame <= 360; ++frame) turret.follow(std::remainder(frame, 360), dt);
    for (int frame = 0; frame < 1200; ++frame) turret.follow(0, dt);
    EXPECT_EQ(turret.value(), 0);
}

// The target passes 180 a quarter of the way through the step, and the value then trails the other stop for 0.75 s.
TEST(BoundedAngles, ChangeSidesInsideTheStep) {
    Follower<double, Degrees> turret{80, {.smooth_time = 1, .min = -80, .max = 80, .ease_in = false}};
    turret.set_target(170);
    Follower leashed{turret};
    EXPECT_NEAR(turret.follow(-150, 1), -80 + 160 * std::exp(-0.75), 1e-12);
    EXPECT_EQ(turret.target(), -150);
    leashed.settings.max_distance = 10;
    EXPECT_EQ(leashed.follow(-150, 1), -80);
}

TEST(BoundedAngles, StartOnTheTurnOfTheirBounds) {
    EXPECT_EQ((Follower<float, Degrees>{350, {.min = -30, .max = 60}}.value()), -10);
    EXPECT_EQ((Mover<float, Degrees>{350, {.min = -30, .max = 60}}.value()), -10);

    Follower<float, Degrees> pitch{350};
    Mover<float, Degrees> look{350};
    pitch.settings = {.min = -30, .max = 60};
    look.settings = {.min = -30, .max = 60};
    EXPECT_TRUE(pitch.settled(0) && look.settled(0));
    EXPECT_EQ(pitch.update(dt), -10);
    EXPECT_EQ(look.update(dt), -10);
    look.set_value(380);
    EXPECT_EQ(look.value(), 20);
}

TEST(BoundedAngles, AFullTurnApartKeepBothEndsAndWiderOnesCountTurns) {
    Follower<double, Degrees> dial{170, {.min = -180, .max = 180}};
    EXPECT_EQ(dial.seek(-180, 100), -180);
    EXPECT_EQ(dial.seek(180, 100), 180);

    constexpr auto half = static_cast<float>(pi);
    Mover<float, Radians> knob{0, {.min = -half, .max = half}};
    for (int second = 0; second < 3; ++second) EXPECT_EQ(knob.drive(10, 1), half);

    Follower<double, Degrees> wheel{170, {.min = -450, .max = 450}};
    EXPECT_EQ(wheel.seek(-170, 100), 190);
}

template <class Smoother>
void expect_to_rest_when_it_says(Smoother smoother) {
    const double said = smoother.time_to_settle(0);
    ASSERT_LT(said, 200);
    update_for(smoother, said);
    EXPECT_TRUE(smoother.settled(0)) << said;
}

TEST(Rest, ComesWhenItWasSaidAlsoAwayFromATargetAtZero) {
    for (const FollowerSettings<float>& settings : {FollowerSettings<float>{.min = 3}, {.dead_zone = 2}}) {
        Follower<float> camera{10, settings};
        camera.set_target(0);
        expect_to_rest_when_it_says(camera);
    }

    Mover<trial::Pair> hero{{}, {.max = {1, unlimited}}};
    hero.drive({2, 2}, 1);
    hero.drive({2, 0}, dt);
    expect_to_rest_when_it_says(hero);
}

// Its last swings are lost in rounding for a moment each, and the frames can miss those moments.
TEST(Rest, ComesWhenItWasSaidToASpringInItsLastSwings) {
    trial::for_seeds(200, [](trial::Dice& dice) {
        Spring<double> bell{1 + dice.between(2e-11, 1e-9), {.frequency = 8, .damping_ratio = dice.between(0.02, 1)}};
        bell.set_target(1);
        expect_to_rest_when_it_says(bell);
    });
}

// The gap grows as (177 degrees + (6.5 + 10 * 177 degrees) t) exp(-10 t), which passes half a turn for a moment. From
// there the short way is the other one.
TEST(HalfATurn, ThatIsPassedBrieflyIsSeenAtEveryRate) {
    const double start = 177 * pi / 180;
    const auto swing = [](double e, double v, double t) { return (e + (v + 10 * e) * t) * std::exp(-10 * t); };
    double flip = 0;
    while (swing(start, 6.5, flip) < pi) flip += 1e-6;
    const double speed = (swing(start, 6.5, flip + 1e-7) - swing(start, 6.5, flip)) / 1e-7;
    const Point expected = yaw(swing(-pi, speed, 0.2 - flip));

    for (const int fps : {5, 15, 30, 60, 240}) {
        Transition<Point, Rotation> blend{{.smooth_time = 0.2}};
        blend.cut(yaw(start), Triple{0, 6.5, 0}, yaw(0), Triple{});
        SmoothDamp<Point, Rotation> limited{yaw(start), {.smooth_time = 0.2, .max_speed = 100}};
        limited.set_velocity(Triple{0, 6.5, 0});
        for (int frame = 0; frame < fps / 5; ++frame) {
            blend.apply(yaw(0), 1.0 / fps);
            limited.seek(yaw(0), 1.0 / fps);
        }
        EXPECT_LE(trial::distance(trial::Space::rotation, blend.offset(), expected), 1e-3 * pi) << fps;
        EXPECT_LE(trial::distance(trial::Space::rotation, limited.value(), expected), 1e-3 * pi) << fps;
    }
}

TEST(ATransitionOfAnAngle, ChangesItsOutputByWholeTurnsAtMost) {
    Transition<double, Degrees> heading;
    EXPECT_EQ(heading.apply(350, dt), 350);
    heading.cut(350, 10);
    EXPECT_EQ(heading.apply(10, 0), -10);
}

TEST(AFloatRotationThatYouKeep, RestsOnItsTarget) {
    using Floats = std::array<float, 4>;
    trial::for_seeds(64, [](trial::Dice& dice) {
        Floats target{};
        const Point turn = trial::displaced(trial::Space::rotation, yaw(0), dice.vector(3));
        for (std::size_t i = 0; i < 4; ++i) target[i] = static_cast<float>(turn[i]);
        const auto expect_to_rest = [&](Floats x, const SmoothDampSettings& settings) {
            std::array<float, 3> velocity{};
            const Floats start = x;
            for (int frame = 0; frame < 10; ++frame) {
                EXPECT_EQ(x = smooth_damp<Rotation>(x, target, velocity, settings, dt), start);
                EXPECT_EQ(velocity, (std::array<float, 3>{}));
            }
        };
        expect_to_rest(target, {});
        std::array<float, 3> velocity{};
        expect_to_rest(smooth_damp<Rotation>(Floats{0, 0, 0, 1}, target, velocity, {.snap_distance = 0.01}, 100), {});
    });
}

}  // namespace
