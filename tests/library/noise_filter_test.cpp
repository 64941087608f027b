#include <gtest/gtest.h>

#include <numbers>

#include "assertions.hpp"
#include "dice.hpp"
#include "noise_oracle.hpp"

namespace trial {
namespace {

using dampkit::NoiseFilter;
using dampkit::unlimited;

constexpr double turn = 2 * std::numbers::pi;

// A hand that wanders and trembles, or a target that darts about, on frames from a millisecond to seconds.
template <class T, class Kind>
void expect_as_integrated(Space space, Dice& dice) {
    const double unit = space == Space::degrees ? 50 : 1;
    const bool three = space == Space::vector || space == Space::rotation;
    const auto stride = [&](double size) { return three ? dice.vector(size) : Point{dice.around(unit * size)}; };
    NoiseOracle oracle{space,
                       dice.one_in(8) ? no_limit : dice.between(0.03, 3),
                       dice.one_in(10) ? no_limit : unit * dice.between(0.01, 3),
                       dice.between(0.02, 1),
                       origin(space),
                       origin(space)};
    NoiseFilter<T, Kind> filter;
    filter.settings = {{}, oracle.smooth_time, oracle.lag_distance, oracle.speed_time};
    const double usual_dt = dice.between(0.001, 0.1);
    const double noise = dice.one_in(3) ? 0 : dice.between(0.001, 0.3);
    Point path = origin(space);
    Point speed{};
    double range = 0;
    double worst = 0;
    for (int frame = 0; frame < 30; ++frame) {
        const double dt = dice.one_in(20) ? dice.between(0.3, 3) : usual_dt;
        if (dice.one_in(8)) speed = dice.one_in(3) ? Point{} : stride(1);
        path = displaced(space, path, std::min(dt, 0.3) * speed);
        const Point sample = displaced(space, path, stride(noise));
        // Beyond this, the short way to an angle or a rotation could change sides.
        if (distance(space, oracle.value, sample) > 2.5 * unit) break;
        const bool jumps = dice.one_in(10);
        if (jumps) oracle.jump(sample);
        oracle.follow(sample, dt);
        const Point value = point(jumps ? filter.seek(as<T>(sample), dt) : filter.follow(as<T>(sample), dt));
        range = std::max(range, distance(space, origin(space), sample));
        worst = std::max(worst, distance(space, value, oracle.value));
    }
    EXPECT_LE(worst, (space == Space::rotation ? 1e-3 : 1e-4) * range);
}

TEST(NoiseFilter, FollowsItsEquationsInEverySpace) {
    for_seeds(40, [](Dice& dice) {
        expect_as_integrated<double, dampkit::Linear>(Space::scalar, dice);
        expect_as_integrated<Triple, dampkit::Linear>(Space::vector, dice);
        expect_as_integrated<double, dampkit::Degrees>(Space::degrees, dice);
        expect_as_integrated<double, dampkit::Radians>(Space::radians, dice);
        expect_as_integrated<double, dampkit::Scale>(Space::scale, dice);
        expect_as_integrated<Point, dampkit::Rotation>(Space::rotation, dice);
    });
}

TEST(NoiseFilter, TrailsASteadyTargetAlikeAtEveryRateWhereThePublishedStepDoesNot) {
    constexpr double speed = 600;
    for (const double hertz : {15, 60, 240}) {
        NoiseFilter<double> filter{0, dampkit::one_euro(1, 0.007)};
        double published = 0;
        double state = 0;
        for (int sample = 1; sample <= 10 * hertz; ++sample) {
            filter.follow(speed * sample / hertz, 1 / hertz);
            published = dampkit::classic::one_euro(published, speed * sample / hertz, state,
                                                   dampkit::one_euro(1, 0.007), 1 / hertz);
        }
        EXPECT_NEAR(10 * speed - filter.value(), speed / (turn * (1 + 0.007 * speed)), 1e-9);
        EXPECT_NEAR(filter.velocity(), speed, 1e-7);
        // It sees the speed s + lag/dt, and trails by s over 2*pi times its cutoff.
        const double lag = 10 * speed - published;
        EXPECT_NEAR(lag * turn * (1 + 0.007 * (speed + lag * hertz)), speed, 1e-7);
    }
}

TEST(NoiseFilter, AJumpLeavesTheShareThatItsSpeedGives) {
    // p = (jump/S)*exp(-t/S), so the rate sums to t/T + (jump/L)*(1 - exp(-t/S)).
    const dampkit::NoiseFilterSettings settings{.smooth_time = 2, .lag_distance = 4, .speed_time = 0.5};
    const double expected = 3 - 3 * std::exp(-0.25 - 0.75 * (1 - std::exp(-1)));
    NoiseFilter<double> sought{0, settings};
    EXPECT_NEAR(sought.seek(3, 0.5), expected, 1e-12);
    NoiseFilter<double> paused{0, settings};
    paused.follow(3, 0);
    EXPECT_NEAR(paused.update(0.5), expected, 1e-12);
    NoiseFilter<double, dampkit::Degrees> angle{0, settings};
    EXPECT_NEAR(angle.seek(363, 0.5), expected, 1e-12);
}

TEST(NoiseFilter, KeepsADiagonalStraight) {
    NoiseFilter<Pair> filter{{0, 0}, {.smooth_time = 1, .lag_distance = 0.1}};
    for (int frame = 1; frame <= 20; ++frame) {
        const Pair value = filter.follow({0.1 * frame, 0.01 * frame}, 0.02);
        EXPECT_NEAR(value[0], 10 * value[1], 1e-12);
    }
}

TEST(NoiseFilter, HasTheLimitsThatItsSettingsName) {
    EXPECT_EQ((NoiseFilter<double>{0, {.smooth_time = 0}}.follow(5, 0.1)), 5);
    EXPECT_EQ((NoiseFilter<double>{0, {.lag_distance = 0}}.follow(5, 0.1)), 5);
    EXPECT_NEAR((NoiseFilter<double>{0, dampkit::half_life(0.2)}.seek(8, 0.2)), 4, 1e-12);
    EXPECT_NEAR((NoiseFilter<double>{0}.follow(3, 0.3)), 3 * std::exp(-1), 1e-12);
    // Without a smooth time it moves only while the speed lasts, and leaves exp(-jump/L) of a jump.
    NoiseFilter<double> lazy{0, {.smooth_time = unlimited, .lag_distance = 1}};
    EXPECT_NEAR(lazy.seek(2, 1e6), 2 - 2 * std::exp(-2), 1e-12);
    EXPECT_EQ(lazy.time_to_settle(0.1), unlimited);
}

TEST(NoiseFilter, FinishAndResetClearTheSpeed) {
    for (const bool finishes : {true, false}) {
        NoiseFilter<double> filter{0, {.smooth_time = 1, .lag_distance = 0.01}};
        filter.follow(5, 0.1);
        finishes ? static_cast<void>(filter.finish()) : filter.reset(5);
        filter.set_value(4);
        EXPECT_NEAR(filter.update(1), 5 - std::exp(-1), 1e-12);
    }
}

TEST(NoiseFilter, StaysFiniteAndNearUnderAnyNumbers) {
    const double sizes[] = {0, 1e-300, 1e-20, 1, 1e20, 1e29, 1e300};
    for_seeds(300, [&](Dice& dice) {
        const auto any = [&] { return sizes[static_cast<int>(3.5 + dice.around(3.5))]; };
        NoiseFilter<double> filter;
        filter.settings = {{}, any(), any(), std::clamp(any(), 1e-300, 1e29)};
        double furthest = 0;
        for (int frame = 0; frame < 4; ++frame) {
            const double target = dice.around(any());
            furthest = std::max(furthest, std::abs(target));
            EXPECT_LE(std::abs(filter.follow(target, any())), 1.001 * furthest);
            EXPECT_TRUE(std::isfinite(filter.velocity()));
        }
    });
}

TEST(NoiseFilter, AWrongOneEuroIsAnAssertionAndMovesNothing) {
    for (const auto& [min_cutoff, beta, d_cutoff] : {Triple{-1, 0, 1}, Triple{1, -1, 1}, Triple{1, 0, 0}}) {
        NoiseFilter<double> filter{0, dampkit::one_euro(min_cutoff, beta, d_cutoff)};
        EXPECT_EQ(filter.follow(1, 1), 0);
        EXPECT_EQ(take_assertions(), 2);
    }
}

TEST(ClassicOneEuro, IsThePublishedStepForEachComponent) {
    const auto alpha = [](double cutoff) { return 1 / (1 + 1 / (turn * cutoff * 0.1)); };
    Pair speed{4, 0};
    const Pair x = dampkit::classic::one_euro(Pair{1, 1}, {3, 1}, speed, dampkit::one_euro(2, 0.5, 3), 0.1);
    const double d = 4 + alpha(3) * (20 - 4);
    EXPECT_NEAR(speed[0], d, 1e-12);
    EXPECT_NEAR(x[0], 1 + 2 * alpha(2 + 0.5 * d), 1e-12);
    EXPECT_EQ(x[1], 1);
    EXPECT_EQ(dampkit::classic::one_euro(x, {9, 9}, speed, dampkit::one_euro(2, 0.5), 0), x);
    double spin = 0;
    EXPECT_NEAR(dampkit::classic::one_euro<dampkit::Degrees>(350.0, 10, spin, dampkit::one_euro(2, 0), 0.1),
                350 + 20 * alpha(2), 1e-12);
}

}  // namespace
}  // namespace trial
