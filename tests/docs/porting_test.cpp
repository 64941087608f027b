// The conversions of docs/porting.md, against the equations and numbers that the page gives for each tool.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <numbers>
#include <utility>

namespace {

constexpr double pi = std::numbers::pi;

// Where a smoother is after one step of that length, on its way from 0 to 1.
template <template <class, class> class Smoother, class Tuning>
double after(double seconds, const Tuning& tuning) {
    return Smoother<double, dampkit::Linear>{0, tuning}.seek(1, seconds);
}

double lerped(double factor, int frames) {
    double x = 0;
    for (int frame = 0; frame < frames; ++frame) x += factor * (1 - x);
    return x;
}

// Newton's law in a million steps, which is good to 1e-5 for the springs here.
double mass_on_spring(double stiffness, double damping, double mass, double seconds) {
    const double h = seconds / 1e6;
    double x = 0;
    double v = 0;
    for (int step = 0; step < 1000000; ++step) {
        v += h * (stiffness * (1 - x) - damping * v) / mass;
        x += h * v;
    }
    return x;
}

TEST(Porting, LerpsKeepTheMotionOfTheRateTheyWereTunedAt) {
    for (const int fps : {30, 60, 144}) {
        EXPECT_NEAR(after<dampkit::Damper>(0.5, dampkit::lerp_factor(0.05, fps)), lerped(0.05, fps / 2), 1e-12);
        EXPECT_NEAR(after<dampkit::Damper>(0.5, dampkit::lerp_speed(4, fps)), lerped(4.0 / fps, fps / 2), 1e-12);
    }
}

TEST(Porting, ALerpSpeedOfZeroNeverMovesAndOneAboveTheRateLandsAtOnce) {
    EXPECT_EQ(after<dampkit::Damper>(1, dampkit::lerp_speed(0, 60)), 0);
    EXPECT_EQ(after<dampkit::Damper>(1e-3, dampkit::lerp_speed(90, 60)), 1);
}

TEST(Porting, AnExponentialFactorIsLambda) {
    EXPECT_NEAR(after<dampkit::Damper>(0.5, dampkit::lambda(4)), lerped(1 - std::exp(-4.0 / 60), 30), 1e-12);
}

// The difference is dt/2 - lambda·dt²/12 and smaller terms.
TEST(Porting, FollowTrailsByHalfAFrameMoreThanAHeldTarget) {
    constexpr double dt = 1.0 / 60;
    dampkit::Damper<double> ported{0, dampkit::lambda(4)};
    double x = 0;
    for (int frame = 1; frame <= 600; ++frame) {
        x += (1 - std::exp(-4 * dt)) * (frame * dt - x);
        ported.follow(frame * dt, dt);
    }
    EXPECT_NEAR(x - ported.value(), dt / 2 - 4 * dt * dt / 12, 1e-8);
}

TEST(Porting, CinemachineDampingLeavesOnePercentAfterItsTime) {
    EXPECT_NEAR(after<dampkit::Damper>(0.7, dampkit::settle_time(0.7)), 0.99, 1e-12);
    EXPECT_NEAR(after<dampkit::Damper>(0.35, dampkit::settle_time(0.7)), 0.9, 1e-12);
}

// Unity's step is first order in dt under a limit or a stick, so at 1e-5 s it is within 1e-4 of the range.
constexpr int short_frames = 50000;
constexpr double short_frame = 0.5 / short_frames;

TEST(Porting, UnitySmoothDampKeepsItsTimeItsLimitAndTheShortWay) {
    for (const double max_speed : {dampkit::unlimited, 30.0}) {
        double x = 170;
        double v = 0;
        for (int frame = 0; frame < short_frames; ++frame) {
            x = dampkit::classic::unity<dampkit::Degrees>(x, -170, v, 0.3, max_speed, short_frame);
        }
        dampkit::SmoothDamp<double, dampkit::Degrees> ported{170, {.smooth_time = 0.3, .max_speed = max_speed}};
        EXPECT_NEAR(ported.seek(-170, 0.5), x, 20 * 1e-4);
    }
}

TEST(Porting, ATargetAheadOfTheValueIsASpeedOfItsDistanceOverTheSmoothTime) {
    double x = 0;
    double v = 0;
    for (int frame = 0; frame < short_frames; ++frame) {
        x = dampkit::classic::unity(x, x + 0.6, v, 0.3, dampkit::unlimited, short_frame);
    }
    dampkit::SmoothDamp<double> ported{0, {.smooth_time = 0.3}};
    EXPECT_NEAR(ported.steer(0.6 / 0.3, 0.5), x, 1e-4);
}

TEST(Porting, UnrealsSmoothingTimeIsTheLagAndTwiceTheTimeToTopSpeed) {
    const dampkit::SmoothDamp<double> at_rest{0, {.smooth_time = 0.4}};
    const auto speed_after = [&](double seconds) {
        auto smoother = at_rest;
        smoother.seek(1, seconds);
        return smoother.velocity();
    };
    EXPECT_GT(speed_after(0.2), speed_after(0.199));
    EXPECT_GT(speed_after(0.2), speed_after(0.201));
    EXPECT_NEAR(dampkit::SmoothDamp<double>{at_rest}.follow(20, 20), 20 - 0.4, 1e-9);
}

TEST(Porting, ASmoothingTimeIsAFrequencyOfOneOverPiTimesIt) {
    const dampkit::SpringSettings ported{.frequency = 1 / (pi * 0.4), .damping_ratio = 1};
    EXPECT_NEAR(after<dampkit::Spring>(0.4, ported), 1 - 3 * std::exp(-2), 1e-12);
}

TEST(Porting, ADampingFactorBecomesTheDampingRatio) {
    const dampkit::Spring<double> ported{0, dampkit::stiffness_damping(200, 2 * 0.4 * std::sqrt(200 * 3), 3)};
    EXPECT_NEAR(ported.settings.damping_ratio, 0.4, 1e-12);
}

// Camera2D with limit_smoothed clamps its goal, and lerps towards that.
TEST(Porting, ABoundThatMovesPushesAtOnceAndAClampedTargetGlidesAsInGodot) {
    dampkit::Follower<double> bounded{0, dampkit::lerp_speed(5, 60)};
    auto clamped = bounded;
    bounded.settings.min = 1;
    EXPECT_EQ(bounded.seek(-3, 1.0 / 60), 1);
    EXPECT_NEAR(clamped.seek(std::max(-3.0, 1.0), 0.2), lerped(5.0 / 60, 12), 1e-12);
}

TEST(Porting, GodotsTwoLerpsATickAreTwiceTheSpeedAtTwiceTheRateAndAboutHalfTheLag) {
    EXPECT_NEAR(after<dampkit::Damper>(0.2, dampkit::lerp_speed(2 * 5, 2 * 60)), lerped(5.0 / 60, 2 * 12), 1e-12);
    const auto lag = [](int lerps) {
        double gap = 0;
        for (int tick = 0; tick < 600; ++tick) gap = (gap + 1) * (1 - lerped(5.0 / 60, lerps));
        return gap;
    };
    EXPECT_NEAR(lag(2) / lag(1), 0.5, 0.05);
}

// SpringForce accelerates by -k*x - 2*z*sqrt(k)*v. These are its four named stiffnesses and ratios.
TEST(Porting, AndroidsStiffnessIsTheSquareOfOmega) {
    for (const auto& [k, z] : {std::pair{50.0, 0.2}, {200.0, 0.75}, {1500.0, 0.5}, {10000.0, 1.0}}) {
        const dampkit::SpringSettings ported{.frequency = std::sqrt(k) / (2 * pi), .damping_ratio = z};
        EXPECT_NEAR(after<dampkit::Spring>(0.05, ported), mass_on_spring(k, 2 * z * std::sqrt(k), 1, 0.05), 1e-5);
    }
}

// So heavy a damping leaves a gap that shrinks at the rate stiffness/damping.
TEST(Porting, TheSpringThatMotionSnapsCreeps) {
    const auto heavy = dampkit::stiffness_damping(500, 3000);
    EXPECT_NEAR(after<dampkit::Spring>(0.2, heavy), 0.03, 0.005);
    EXPECT_NEAR(after<dampkit::Spring>(28, heavy), 1 - std::exp(-28.0 * 500 / 3000), 1e-5);
    EXPECT_NEAR(after<dampkit::Spring>(28, heavy), 0.99, 0.005);
}

TEST(Porting, StiffnessAndDampingMoveAMass) {
    for (const double damping : {12.0, 26.0, 120.0}) {
        for (const double mass : {1.0, 3.0}) {
            EXPECT_NEAR(after<dampkit::Spring>(0.25, dampkit::stiffness_damping(170, damping, mass)),
                        mass_on_spring(170, damping, mass, 0.25), 1e-5);
        }
    }
}

TEST(Porting, MotionsVisualDurationIsFiveSixthsOfThePeriod) {
    const double omega = 2 * pi / (1.2 * 0.5);
    EXPECT_NEAR(after<dampkit::Spring>(0.25, dampkit::duration_bounce(1.2 * 0.5, 0.25)),
                mass_on_spring(omega * omega, 2 * 0.75 * omega, 1, 0.25), 1e-5);
}

// Motion picks the frequency at which zeta/sqrt(1 - zeta^2)*exp(-zeta*omega*t) is 0.001 after the duration.
TEST(Porting, MotionsDurationIsWhenAThousandthOfItsEnvelopeIsLeft) {
    const double zeta = 1 - 0.3;
    const double period = 2 * pi * zeta * 0.8 / std::log(1000 * zeta / std::sqrt(1 - zeta * zeta));
    const dampkit::SpringTiming ported = dampkit::duration_bounce(period, 0.3);
    EXPECT_NEAR(zeta / std::sqrt(0.51) * std::exp(-ported.damping_ratio * 2 * pi * ported.frequency * 0.8), 0.001,
                1e-12);
}

TEST(Porting, AfterHoldensHalfLifeHisCriticalSpringIsFortyPercentDone) {
    const double damping = 4 * std::numbers::ln2 / 0.25;
    const dampkit::SmoothDampSettings ported{.smooth_time = 0.25 / std::numbers::ln2};
    EXPECT_NEAR(after<dampkit::SmoothDamp>(0.25, ported), mass_on_spring(damping * damping / 4, damping, 1, 0.25),
                1e-5);
    EXPECT_NEAR(after<dampkit::SmoothDamp>(0.25, ported), 0.40, 0.005);
}

TEST(Porting, TheOneEuroFiltersNumbersAreTheInversesOfTimesAndADistance) {
    const auto ported = dampkit::NoiseFilter<double>{0, dampkit::one_euro(2, 0.5, 3)}.settings;
    EXPECT_DOUBLE_EQ(ported.smooth_time, 1 / (2 * pi * 2));
    EXPECT_DOUBLE_EQ(ported.lag_distance, 1 / (2 * pi * 0.5));
    EXPECT_DOUBLE_EQ(ported.speed_time, 1 / (2 * pi * 3));
    EXPECT_GE(dampkit::one_euro(2, 0).lag_distance, dampkit::unlimited);
}

TEST(Porting, ThePublishedOneEuroStepTrailsByItsRateAndARaisedBetaMatchesIt) {
    for (const auto& [rate, stated] : {std::pair{15.0, 14.26}, {60, 10.11}, {240, 6.15}}) {
        dampkit::NoiseFilter<double> same{0, dampkit::one_euro(1, 0.007)};
        dampkit::NoiseFilter<double> raised{0, dampkit::one_euro(1, 0.007 * (1 + rate * stated / 600))};
        double published = 0;
        double speed = 0;
        for (int sample = 1; sample <= 5 * rate; ++sample) {
            const double target = 600 * sample / rate;
            published = dampkit::classic::one_euro(published, target, speed, dampkit::one_euro(1, 0.007), 1 / rate);
            same.follow(target, 1 / rate);
            raised.follow(target, 1 / rate);
        }
        EXPECT_NEAR(5 * 600 - published, stated, 0.005);
        EXPECT_NEAR(5 * 600 - same.value(), 18.36, 0.005);
        EXPECT_NEAR(raised.value(), published, 0.01);
    }
}

// The tolerances are half of the last digit that Apple prints.
TEST(Porting, SwiftUiSpringsMatchApplesWorkedExamples) {
    const auto timed = dampkit::Spring<double>{0, dampkit::duration_bounce(0.5, 0.3)}.settings;
    const double omega = 2 * pi * timed.frequency;
    EXPECT_NEAR(omega * omega, 157.9, 0.05);
    EXPECT_NEAR(2 * timed.damping_ratio * omega, 17.6, 0.05);

    const auto physical = dampkit::Spring<double>{0, dampkit::stiffness_damping(100, 10)}.settings;
    EXPECT_NEAR(1 / physical.frequency, 0.63, 0.005);
    EXPECT_NEAR(1 - physical.damping_ratio, 0.5, 0.05);
}

}  // namespace
