// The members of the stateful types, the timings, and the fixed step.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <dampkit/dampkit.hpp>

#include "assertions.hpp"

namespace {

using namespace dampkit;
using Quaternion = std::array<double, 4>;

Quaternion about_z(double angle) { return {0, 0, std::sin(angle / 2), std::cos(angle / 2)}; }

TEST(Members, PredictChangesNothing) {
    SmoothDamp<double> smoother{0, {.smooth_time = 2}};
    smoother.set_target(1);
    EXPECT_NEAR(smoother.predict(3), 1 - 4 * std::exp(-3), 1e-15);
    EXPECT_EQ(smoother.value(), 0);
}

TEST(Members, ADampersVelocityIsItsGapOverItsSmoothTime) {
    Damper<double> damper{0, {.smooth_time = 0.5}};
    for (const double dt : {0.01, 0.1, 1.0}) {
        damper.follow(damper.target() + 3, dt);
        EXPECT_NEAR(damper.velocity(), (damper.target() - damper.value()) / 0.5, 1e-13);
        damper.seek(damper.target() - 1, dt);
        EXPECT_NEAR(damper.velocity(), (damper.target() - damper.value()) / 0.5, 1e-13);
    }
}

TEST(Members, ASpringSwingingThroughItsTargetIsNotSettled) {
    Spring<double> spring{0, {.frequency = 0.5 / M_PI, .damping_ratio = 0}};
    spring.set_velocity(1);
    EXPECT_FALSE(spring.settled(0.99));
    EXPECT_TRUE(spring.settled(1.01));
    spring.settings.frequency = 0;
    EXPECT_FALSE(spring.settled(1e9));
}

TEST(Members, RetuningAndSetValueKeepTheRest) {
    SmoothDamp<double> smoother;
    smoother.follow(4, 0.1);
    const double velocity = smoother.velocity();
    smoother.settings.set(half_life(1));
    smoother.set_value(-1);
    EXPECT_EQ(smoother.value(), -1);
    EXPECT_EQ(smoother.velocity(), velocity);
    EXPECT_EQ(smoother.target(), 4);
}

TEST(Members, ShiftingARotationTurnsItsVelocityToo) {
    SmoothDamp<Quaternion, Rotation> head{{1, 0, 0, 0}, {.smooth_time = 0}};
    head.steer({1, 0, 0}, 1e-9);
    head.shift(about_z(M_PI / 2));
    EXPECT_NEAR(head.value()[1], std::sqrt(0.5), 1e-9);  // k·i = j, where i·k would be -j
    EXPECT_NEAR(head.velocity().y, 1, 1e-15);
    head.steer({0, 1, 0}, 1);
    EXPECT_NEAR(head.value()[3], -std::sqrt(0.5) * std::sin(0.5), 1e-9);
}

TEST(Angles, FollowCountsWholeTurnsAndWrappedDropsThem) {
    Damper<float, Degrees> dial{0, {.smooth_time = 0}};
    for (int step = 1; step <= 10; ++step) dial.follow(static_cast<float>(step * 90 % 360), 0.1);
    EXPECT_EQ(dial.value(), 900);
    EXPECT_EQ(dial.wrapped(), 180);
    dial.reset(-180);
    EXPECT_EQ(dial.wrapped(), 180);
    dial.reset(350);
    EXPECT_EQ(dial.wrapped(), -10);
    EXPECT_NEAR((Damper<double, Radians>{7}.wrapped()), 7 - 2 * M_PI, 1e-15);
}

TEST(Angles, SeekKeepsItsSideUntilTheTargetOrTheModeChanges) {
    Spring<double, Degrees> dial{0, {.frequency = 0}};
    dial.set_velocity(-100);
    dial.seek(170, 1);
    dial.seek(170, 0);
    EXPECT_EQ(dial.target(), 170);
    dial.follow(170, 0);
    dial.seek(170, 0);
    EXPECT_EQ(dial.target(), -190);
}

TEST(Angles, EachComponentOfAVectorWrapsAlone) {
    const auto turned = damp<Degrees>(std::array<double, 2>{170, 0}, {-170, 20}, half_life(1), 1);
    EXPECT_NEAR(turned[0], 180, 1e-12);
    EXPECT_NEAR(turned[1], 10, 1e-12);
}

TEST(Rotations, AtHalfATurnAQuaternionAndItsNegativeGoTheSameWay) {
    const Quaternion identity{0, 0, 0, 1};
    EXPECT_EQ(damp<Rotation>(identity, {0, 1, 0, 0}, half_life(1), 1),
              damp<Rotation>(identity, {0, -1, 0, 0}, half_life(1), 1));
}

TEST(Steer, ItLeavesTheTargetOneSmoothTimeAheadAndHoldsAFirstRate) {
    SmoothDamp<double> mover{0, {.smooth_time = 0.5}};
    mover.steer(-9, 0);
    mover.update(0);
    mover.steer(2, 0.25);
    EXPECT_NEAR(mover.velocity(), 2 * (1 - std::exp(-2)), 1e-12);
    EXPECT_DOUBLE_EQ(mover.target(), mover.value() + 1);
}

TEST(Steer, DriveHoldsItsRateForTheWholeStepAndSteerGoesOnFromIt) {
    SmoothDamp<double> mover{0, {.smooth_time = 0}};
    EXPECT_DOUBLE_EQ(mover.drive(2, 1), 2);
    EXPECT_DOUBLE_EQ(mover.drive(6, 1), 8);
    EXPECT_DOUBLE_EQ(mover.steer(0, 1), 11);
}

TEST(Steer, ARotationSpinsDownAlikeAtEveryFrameRateAfterAChangeOfAxis) {
    SmoothDamp<Quaternion, Rotation> top{{0, 0, 0, 1}, {.smooth_time = 0.5}};
    top.drive({9, 0, 0}, 1);
    top.drive({0, 0, 12}, 0.05);
    const Quaternion once = top.predict(3);
    for (int frame = 0; frame < 3000; ++frame) top.update(1e-3);
    double alike = 0;
    for (std::size_t i = 0; i < 4; ++i) alike += once[i] * top.value()[i];
    EXPECT_LT(2 * std::acos(std::min(1.0, std::abs(alike))), 1e-4);
}

TEST(Steer, ARotationDoesNotTurnBackWhenItIsRetunedOnRelease) {
    SmoothDamp<Quaternion, Rotation> wheel{{0, 0, 0, 1}, {.smooth_time = 0.5}};
    wheel.drive({0, 0, 7}, 4);
    wheel.settings.smooth_time = 0.05;
    wheel.update(0.025);
    EXPECT_NEAR(wheel.velocity().z, 14 * std::exp(-1), 1e-9);
}

TEST(Settling, TheTimeIsWhenTheGapLastLeavesTheTolerance) {
    const auto from_rest = [](auto smoother, double tolerance) {
        smoother.set_target(1);
        return smoother.time_to_settle(tolerance);
    };
    EXPECT_NEAR(from_rest(Damper<double>{0, {.smooth_time = 2}}, 0.25), 2 * std::log(4), 1e-9);
    EXPECT_NEAR(from_rest(Damper<float>{0, {.smooth_time = 2, .snap_distance = 0.25}}, 0), 2 * std::log(4) + 2, 1e-9);
    EXPECT_NEAR(from_rest(SmoothDamp<double>{0, {.smooth_time = 2}}, 4 * std::exp(-3)), 3, 1e-9);
    EXPECT_NEAR(from_rest(SmoothDamp<double>{0, {.smooth_time = 2, .snap_distance = 4 * std::exp(-3)}}, 0), 3, 1e-9);
    EXPECT_NEAR(from_rest(SmoothDamp<double>{0, {.smooth_time = 0, .max_speed = 0.25}}, 0.5), 2, 1e-9);
    EXPECT_NEAR(from_rest(Spring<double>{0, stiffness_damping(550, 30)}, 0.01), 0.2732, 5e-5);
    EXPECT_EQ(from_rest(Spring<double>{}, 1), 0);
    EXPECT_EQ(from_rest(SmoothDamp<double>{0, {.smooth_time = 0}}, 0), 0);
    EXPECT_EQ(from_rest(Spring<double>{0, {.damping_ratio = 0}}, 0.5), unlimited);
    EXPECT_EQ(from_rest(SmoothDamp<double>{0, {.max_speed = 0}}, 0.5), unlimited);
    EXPECT_EQ(from_rest(Damper<double>{}, -1), unlimited);
    EXPECT_EQ(from_rest(Damper<double>{0, {.smooth_time = -1}}, 2), unlimited);
    EXPECT_EQ(trial::take_assertions(), 1);
}

// The textbook step response, searched backwards from long after.
TEST(Timings, ASpringsSettleTimeIsWhenItLastLeavesOnePercent) {
    for (const double bounce : {-0.9, -0.3, 1e-6, 0.1, 0.17, 0.18, 0.3, 0.5, 0.8, 0.97}) {
        const SpringTiming timing = settle_time(0.5, bounce);
        const double zeta = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce;
        EXPECT_DOUBLE_EQ(timing.damping_ratio, zeta);
        const auto gap = [&](double seconds) {
            const double a = 2 * M_PI * timing.frequency * seconds;
            const double beta = std::sqrt(std::abs(1 - zeta * zeta));
            if (zeta < 1) return std::exp(-zeta * a) * (std::cos(beta * a) + zeta / beta * std::sin(beta * a));
            return ((beta + zeta) * std::exp((beta - zeta) * a) + (beta - zeta) * std::exp(-(beta + zeta) * a)) /
                   (2 * beta);
        };
        EXPECT_NEAR(std::abs(gap(0.5)), 0.01, 1e-10) << bounce;
        for (int i = 1; i <= 2000; ++i) ASSERT_LT(std::abs(gap(0.5 + i * 5e-4)), 0.01) << bounce;
    }
    EXPECT_NEAR(2 * M_PI * settle_time(1, 0).frequency, 6.638352068, 1e-9);
    EXPECT_EQ((Spring<double>{0, settle_time(0, 0.3)}.seek(1, 0.1)), 1);
    EXPECT_EQ((Spring<double>{0, settle_time(unlimited, 0.3)}.seek(1, 0.1)), 0);
}

TEST(Timings, EachMeansWhatItsNameSays) {
    EXPECT_NEAR((Damper<double>{1, half_life(0.7)}.seek(0, 0.7)), 0.5, 1e-14);
    EXPECT_NEAR((SmoothDamp<double>{1, half_life(0.7)}.seek(0, 0.7)), 0.5, 1e-14);
    EXPECT_NEAR((Damper<double>{1, settle_time(0.7)}.seek(0, 0.7)), 0.01, 1e-14);
    EXPECT_NEAR((SmoothDamp<double>{1, settle_time(0.7)}.seek(0, 0.7)), 0.01, 1e-14);
    EXPECT_NEAR(damp_factor(lerp_factor(0.1, 30), 1.0 / 30), 0.1, 1e-14);
    EXPECT_NEAR(damp_factor(lerp_speed(6, 60), 1.0 / 60), 0.1, 1e-14);
    const auto spring = Spring<double>{0, stiffness_damping(200, 10, 2)}.settings;
    EXPECT_DOUBLE_EQ(spring.frequency, 10 / (2 * M_PI));
    EXPECT_DOUBLE_EQ(spring.damping_ratio, 0.25);
    EXPECT_DOUBLE_EQ((Spring<double>{0, duration_bounce(1, -0.5)}.settings.damping_ratio), 2);
}

TEST(Timings, TheirEndsSnapOrNeverMove) {
    EXPECT_EQ(damp_factor(remaining_per_second(0), 0.1), 1);
    EXPECT_EQ(damp_factor(lerp_factor(1, 60), 0.1), 1);
    EXPECT_EQ(damp_factor(lerp_speed(90, 60), 0.1), 1);
    EXPECT_EQ(damp_factor(half_life(0), 0), 0);
    EXPECT_EQ(damp_factor(remaining_per_second(1), 0.1), 0);
    EXPECT_EQ(damp_factor(lambda(0), 0.1), 0);
    EXPECT_EQ(damp_factor(half_life(unlimited), 0.1), 0);
    EXPECT_EQ((Spring<double>{0, duration_bounce(0, 0)}.seek(1, 0.1)), 1);
}

TEST(Timings, OneOutOfRangeIsAnAssertionAndMovesNothing) {
    const auto expect_refused = [](auto smoother) {
        EXPECT_EQ(trial::take_assertions(), 1);
        EXPECT_EQ(smoother.seek(1, 0.1), 0);
        EXPECT_EQ(trial::take_assertions(), 1);
    };
    volatile double negative = -1;  // known only at run time, where an assertion can be counted
    expect_refused(SmoothDamp<double>{0, half_life(negative)});
    expect_refused(Damper<double>{0, lambda(negative)});
    expect_refused(Damper<double>{0, remaining_per_second(2)});
    expect_refused(Damper<double>{0, lerp_factor(1.5, 60)});
    expect_refused(Damper<double>{0, lerp_speed(5, 0)});
    expect_refused(Spring<double>{0, stiffness_damping(1, 1, 0)});
    expect_refused(Spring<double>{0, duration_bounce(1, negative)});
    expect_refused(Spring<double>{0, settle_time(negative, 0)});
    expect_refused(Spring<double>{0, settle_time(1, 1)});
}

TEST(FixedStep, ItDoesNotDriftOverADay) {
    FixedStep clock{1.0 / 50};
    long ticks = 0;
    for (long frame = 1; frame <= 60L * 86400; ++frame) {
        ticks += clock.advance(1.0 / 60);
        if (ticks != frame * 5 / 6) FAIL() << "frame " << frame;
    }
    EXPECT_LT(clock.alpha(), 1e-8);
    EXPECT_EQ(clock.dropped(), 0);
}

TEST(FixedStep, ItCapsALongFrameAndReportsWhatItDropped) {
    FixedStep clock{0.125, 3};
    EXPECT_EQ(clock.advance(1.0625), 3);
    EXPECT_EQ(clock.dropped(), 5);
    EXPECT_EQ(clock.alpha(), 0.5);
    EXPECT_EQ(FixedStep{0.125}.advance(1e300), 8);
    EXPECT_EQ(FixedStep{1.0 / 1024}.advance(10), 256);
}

TEST(FixedStep, AStepOfZeroIsAnAssertionAndNeverTicks) {
    EXPECT_EQ(FixedStep{0}.advance(1), 0);
    EXPECT_EQ(trial::take_assertions(), 2);
}

TEST(Interpolated, ItBlendsInItsSpace) {
    Interpolated<double, Degrees> heading{170};
    heading.push(-170);
    EXPECT_EQ(heading.interpolate(0.25), 175);
    EXPECT_EQ(heading.interpolate(2), 190);
    EXPECT_EQ(heading.extrapolate(0.5), 200);

    Interpolated<double, Scale> zoom;
    zoom.push(16);
    EXPECT_NEAR(zoom.interpolate(0.75), 8, 1e-14);

    Interpolated<Quaternion, Rotation> facing;
    facing.push(about_z(1 + 2 * M_PI));
    EXPECT_NEAR(facing.interpolate(0.6)[2], about_z(0.6)[2], 1e-14);
    EXPECT_NEAR(facing.extrapolate(0.5)[2], about_z(1.5)[2], 1e-14);
}

}  // namespace
