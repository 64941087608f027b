// Follower, Mover and Transition: the faults of hand-made cameras and characters, the call sites and the edge rules.
#include <gtest/gtest.h>

#include <bit>
#include <cfloat>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <random>

#include "assertions.hpp"

namespace {

using namespace dampkit;

template <class Real>
struct Cameras : testing::Test {
    static constexpr double tolerance = sizeof(Real) == sizeof(float) ? 1e-5 : 1e-7;

    // The target goes from where it is at this speed.
    static double play(Follower<Real>& camera, double speed, double seconds, int fps) {
        const double start = camera.target();
        for (int frame = 1; frame <= std::lround(seconds * fps); ++frame)
            camera.follow(static_cast<Real>(start + speed * frame / fps), 1.0 / fps);
        return camera.target() - camera.value();
    }
};
using Precisions = testing::Types<float, double>;
TYPED_TEST_SUITE(Cameras, Precisions, );

constexpr int rates[] = {2, 30, 60, 240};

TYPED_TEST(Cameras, ALeashLetsGoWhenThePlayerSlowsDown) {
    for (const int fps : rates) {
        Follower<TypeParam> camera{0, {.smooth_time = 1, .max_distance = 2}};
        EXPECT_NEAR(this->play(camera, 10, 3, fps), 2, this->tolerance);
        EXPECT_NEAR(camera.velocity(), 10, 1e-3);
        EXPECT_NEAR(this->play(camera, 1, 10, fps), 1, this->tolerance);
    }
}

// On the leash v is 2, so the gap is then (2 + 2t)*exp(-2t).
TYPED_TEST(Cameras, ALeashDoesNotThrowTheCameraPastAPlayerWhoStops) {
    for (const int fps : rates) {
        Follower<TypeParam> camera{0, {.smooth_time = 1, .max_distance = 2}};
        this->play(camera, 10, 5, fps);
        EXPECT_NEAR(this->play(camera, 0, 0.5, fps), 1.10363832, this->tolerance);
    }
}

TYPED_TEST(Cameras, ADeadZoneHoldsTheCameraStill) {
    for (const int fps : rates) {
        Follower<TypeParam> camera{0, {.dead_zone = 2}};
        this->play(camera, 10, 1, fps);
        this->play(camera, 0, 4, fps);
        this->play(camera, -3, 1, fps);
        EXPECT_NEAR(camera.value(), 8, this->tolerance);
    }
}

TYPED_TEST(Cameras, AQuickBoomIsAlsoBrakedQuickly) {
    Follower<TypeParam> boom{5, {.smooth_time = 0.6, .fall_time = 0.05}};
    boom.seek(1, 2.0 / 60);
    TypeParam lowest = 5;
    for (int frame = 0; frame < 60; ++frame) lowest = std::min(lowest, boom.seek(5, 1.0 / 60));
    EXPECT_NEAR(lowest, 3.173, 5e-4);
}

TYPED_TEST(Cameras, ACharacterStopsInTheSameDistanceAtEveryRate) {
    for (const int fps : {15, 60, 240}) {
        Mover<TypeParam> hero{0, {.smooth_time = 0.2, .brake_time = 0.08}};
        for (int frame = 0; frame < 2 * fps; ++frame) hero.drive(6, 1.0 / fps);
        EXPECT_NEAR(hero.value(), 10.8, this->tolerance);
        EXPECT_NEAR(hero.resting_place(), 11.28, this->tolerance);
        for (int frame = 0; frame < 2 * fps; ++frame) hero.drive(0, 1.0 / fps);
        EXPECT_NEAR(hero.value(), 11.28, this->tolerance);
        EXPECT_EQ(hero.velocity(), 0);
    }
}

TYPED_TEST(Cameras, AFlungListSlowsByFriction) {
    Mover<TypeParam> list{0, {.brake_time = 0.25, .ease_in = false}};
    list.set_velocity(1000);
    EXPECT_NEAR(list.resting_place(), 250, 1e-12);
    EXPECT_NEAR(list.drive(0, 0.5), 216.166179, 10 * this->tolerance);
    EXPECT_NEAR(list.time_to_settle(250 * std::exp(-6)), 1, 1e-9);
}

TEST(Follower, TakesANumberAValueOrANumberForEachAxis) {
    Follower<glm::vec3> camera{{}, {.smooth_time = {0.2, 0.5, 0.3}, .dead_zone = {1, 0.5, 0}, .max_distance = 3}};
    camera.settings.min = glm::vec3{-1, -2, -3};
    camera.settings.max[2] = 4;
    EXPECT_EQ(camera.seek({9, -9, 9}, 100), (glm::vec3{8, -2, 4}));
    EXPECT_EQ(camera.settings.max_distance[1], 3);
    static_assert(std::is_same_v<decltype(FollowerSettings<float>::min), double>);
}

TEST(Follower, ATimingConvertsForThePresentEaseIn) {
    Follower<double> boom{1, half_life(0.5)};
    boom.settings.set_fall(half_life(0.1));
    EXPECT_NEAR(Follower{boom}.seek(3, 0.5), 2, 1e-12);
    EXPECT_NEAR(Follower{boom}.seek(-1, 0.1), 0, 1e-12);
    boom.settings.set(lambda(2));
    boom.settings.set_fall(half_life(0.1));
    EXPECT_FALSE(boom.settings.ease_in);
    EXPECT_NEAR(boom.seek(-1, 0.1), 0, 1e-12);

    Mover<double> cart{0, half_life(0.5)};
    cart.drive(2, 0.5);
    EXPECT_NEAR(cart.velocity(), 1, 1e-12);
    cart.settings.set_brake(lambda(1));
    cart.drive(0, 1);
    EXPECT_NEAR(cart.velocity(), std::exp(-1), 1e-12);
}

TEST(Follower, BoundsAnUnwrappedAngleAndAFactor) {
    Follower<double, Degrees> yaw{170, {.dead_zone = 5, .max = 200}};
    EXPECT_EQ(yaw.seek(-170, 100), 185);
    EXPECT_EQ(yaw.seek(-100, 100), 200);
    EXPECT_EQ(yaw.wrapped(), -160);

    Follower<double, Scale> zoom{1, {.dead_zone = std::log(2), .min = 0.3, .max = 5}};
    EXPECT_NEAR(zoom.seek(8, 100), 4, 1e-12);
    EXPECT_TRUE(zoom.settled(0));
    EXPECT_EQ(zoom.seek(100, 100), 5);
    EXPECT_EQ(zoom.seek(0.01, 100), 0.3);
    EXPECT_NEAR((Follower<double, Scale>{1, half_life(1)}.seek(16, 1)), 4, 1e-12);
}

TEST(Follower, AJumpPushesOnlyOnceTimePassesAndCrossedBoundsAreTheirMidpoint) {
    Follower<double> camera{0, {.max_distance = 1}};
    EXPECT_EQ(camera.follow(10, 0), 0);
    EXPECT_FALSE(camera.settled(9));
    EXPECT_NEAR(camera.update(1e-9), 9, 1e-12);
    camera.settings.min = 4;
    camera.settings.max = 2;
    EXPECT_EQ(camera.update(1e-9), 3);
    EXPECT_EQ(camera.velocity(), 0);
}

TEST(Follower, AScaleThatIsFlungDownwardsStopsAtTheLeastNormalFloat) {
    Follower<float, Scale> zoom{1};
    zoom.set_velocity(-1e4F);
    EXPECT_EQ(zoom.seek(1, 0.1), FLT_MIN);
}

TEST(Follower, ItCoastsInItsDeadZoneAndLandsWhereItWillRest) {
    Follower<double> camera{0, {.smooth_time = 1, .dead_zone = 10, .snap_distance = 0.01}};
    camera.set_velocity(8);
    EXPECT_FALSE(camera.settled(1.99));
    EXPECT_TRUE(camera.settled(2.01));
    EXPECT_NEAR(camera.update(0.25), 2 - 2 / std::exp(1), 1e-12);
    EXPECT_NEAR(camera.update(2), 2, 1e-12);
    EXPECT_EQ(camera.velocity(), 0);
}

TEST(Follower, ItsAxesStayTurnedUntilAFollowWithoutThem) {
    const glm::dquat quarter = glm::angleAxis(M_PI / 2, glm::dvec3{0, 0, 1});
    Follower<glm::dvec3> camera{{}, {.smooth_time = {0, unlimited, 0}}};
    const auto expect_at = [](const glm::dvec3& value, double x, double y) {
        EXPECT_LT(glm::length(value - glm::dvec3{x, y, 0}), 1e-12);
    };
    expect_at(camera.follow({1, 2, 0}, quarter, 0.1), 0, 2);
    expect_at(camera.follow({1, 3, 0}, glm::dquat{0, 0, 0, 0}, 0.1), 0, 3);
    expect_at(camera.seek({1, 4, 0}, 0.1), 0, 4);
    expect_at(camera.follow({5, 9, 0}, 0.1), 5, 4);

    camera.settings.smooth_time = 0.3;
    EXPECT_EQ(camera.follow({5, 9, 1}, quarter, 0), camera.value());
    EXPECT_EQ(camera.follow({5, 9, 1}, quarter, 100), (glm::dvec3{5, 9, 1}));
    EXPECT_TRUE(camera.settled(0));

    camera.settings.max = {6, 10, 3};
    EXPECT_EQ(camera.follow({7, 7, 7}, quarter, 0), camera.value());
    EXPECT_EQ(camera.update(100), (glm::dvec3{6, 7, 3}));
}

TEST(Mover, ItSlidesAlongAWallAndLeavesItFromRest) {
    Mover<glm::dvec2> hero{{}, {.smooth_time = 1}};
    hero.drive({2, 2}, 100);
    hero.slide({-3, 0});
    hero.slide({0, 1});
    hero.slide({});
    EXPECT_EQ(hero.velocity(), (glm::dvec2{0, 2}));
    hero.drive({0, 2}, 1);
    EXPECT_EQ(hero.velocity(), (glm::dvec2{0, 2}));
}

TEST(Mover, ItPredictsWithTheLastRateOrAnother) {
    Mover<double, Degrees> dial{0, {.smooth_time = 0, .max = 1000}};
    EXPECT_DOUBLE_EQ(dial.steer(200, 2), 200);
    EXPECT_DOUBLE_EQ(dial.predict(1), 400);
    EXPECT_DOUBLE_EQ(dial.predict(-50, 1), 150);
    EXPECT_NEAR(dial.time_to_settle(0), 4, 1e-9);
    dial.set_value(dial.wrapped());
    EXPECT_DOUBLE_EQ(dial.value(), 200);
    dial.shift(10);
    dial.settings.max = unlimited;
    EXPECT_DOUBLE_EQ(dial.update(1), 410);
    EXPECT_EQ(dial.time_to_settle(1), unlimited);
    dial.reset(5);
    EXPECT_EQ(dial.update(1), 5);
}

TEST(Transition, EachFormOfCutHidesTheJump) {
    Transition<float> blend{half_life(1)};
    blend.cut(10, 2);
    EXPECT_EQ(blend.offset(), 8);
    EXPECT_FLOAT_EQ(blend.apply(3, 1), 7);
    EXPECT_FALSE(blend.settled(3.9));
    blend.reset();
    EXPECT_EQ(blend.apply(3, 0), 3);

    blend.settings.smooth_time = 2;
    blend.cut(3, 5, 3, 1);
    EXPECT_FLOAT_EQ(Transition{blend}.apply(0, 1), static_cast<float>(4 / std::exp(1)));
    EXPECT_NEAR(blend.time_to_settle(12 * std::exp(-3)), 3, 1e-9);

    Transition<glm::quat, Rotation> pose{half_life(1)};
    pose.cut(glm::angleAxis(1.0F, glm::vec3{0, 0, 1}), glm::vec3{}, glm::quat{1, 0, 0, 0}, {0, 0, 0});
    EXPECT_NEAR(pose.apply({1, 0, 0, 0}, 1).z, std::sin(0.25), 1e-6);

    Transition<double, Degrees> heading;
    heading.cut(170, -170);
    EXPECT_EQ(heading.offset(), -20);
}

template <class Smoother>
auto doubles_of(const Smoother& smoother) {
    return std::bit_cast<std::array<double, sizeof(Smoother) / sizeof(double)>>(smoother);
}

// Users save these bytes, so their order is a format.
TEST(RigBytes, AreAVersionTheSettingsAndTheState) {
    Follower<float> follower{
        1,
        {.smooth_time = 2, .fall_time = 3, .dead_zone = 4, .max_distance = 5, .min = -6, .max = 7, .snap_distance = 8}};
    follower.set_velocity(9);
    follower.set_target(10);
    EXPECT_EQ(doubles_of(follower), (std::array<double, 15>{1, 2, 3, 4, 5, -6, 7, 1, 8, 1, 10, 9, 0, 1, 9}));
    static_assert(sizeof(Follower<glm::vec3>) == (1 + 20 + 13 + 3 + 4) * sizeof(double));

    Mover<float> mover{2, {.smooth_time = 3, .brake_time = 4, .min = -5, .max = 6}};
    mover.set_velocity(7);
    mover.steer(8, 0);
    EXPECT_EQ(doubles_of(mover), (std::array<double, 10>{1, 3, 4, -5, 6, 1, 2, 7, 7, 8}));

    Transition<float> blend{{.smooth_time = 2}};
    blend.cut(8, 5, 5, 1);
    EXPECT_EQ(doubles_of(blend), (std::array<double, 5>{1, 2, 3, 4, 5}));
}

TEST(RigEdges, AWrongBoundOfOneAxisOrOfAScaleIsAnAssertionAndMovesNothing) {
    EXPECT_EQ((Follower<glm::vec2>{{}, {.min = {0, unlimited}}}.seek({1, 1}, 0.1)), glm::vec2{});
    EXPECT_EQ((Follower<double, Scale>{1, {.max = 0}}.seek(2, 0.1)), 1);
    EXPECT_EQ(trial::take_assertions(), 2);
}

TEST(RigEdges, ACutTakesAVelocityThatItCannotTellAsZero) {
    for (const double odd : {double{NAN}, double{INFINITY}}) {
        Transition<double> blend;
        blend.cut(Sweep{odd, 5.0}, Sweep{0.0, 4.0}, -odd);
        EXPECT_EQ(blend.apply(odd, odd), 5);
    }
}

TEST(RigEdges, NoMixOfExtremeNumbersSpoilsTheStateOrBreaksABound) {
    std::mt19937 random{1};
    const auto size = [&] { return random() % 8 == 0 ? 0 : std::pow(10, static_cast<double>(random() % 61) - 30); };
    const auto number = [&] { return random() % 2 == 0 ? size() : -size(); };
    const auto expect_ordinary = [](const auto& smoother) {
        for (const double x : doubles_of(smoother))
            EXPECT_TRUE(x == 0 || (std::abs(x) >= DBL_MIN && std::abs(x) <= DBL_MAX)) << x;
    };
    for (int run = 0; run < 3000 && !HasFailure(); ++run) {
        SCOPED_TRACE(run);
        const bool ease_in = random() % 2 == 0;
        Follower<double> follower{0, {{}, size(), size(), size(), size(), -size(), size(), ease_in, size()}};
        Mover<double> mover{0, {{}, size(), size(), -size(), size(), ease_in}};
        follower.set_velocity(number());
        mover.set_velocity(number());
        for (int frame = 0; frame < 4; ++frame) {
            const double x = follower.follow(number(), size() + 1e-30);
            const double y = mover.steer(number(), size() + 1e-30);
            EXPECT_TRUE(follower.settings.min <= -unlimited || x >= follower.settings.min);
            EXPECT_TRUE(mover.settings.max >= unlimited || y <= mover.settings.max);
            expect_ordinary(follower);
            expect_ordinary(mover);
        }
    }
}

}  // namespace
