// The warnings and figures of the recipes and the reference. A tolerance on a figure is half of its last digit.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <dampkit/dampkit.hpp>

namespace {

using Pair = std::array<double, 2>;

// The share of a jump that is done after passing through so many lags in a row, each of half the smooth time. A
// SmoothDamp is two of them.
double done_after_lags(int lags, double smooth_time, double seconds) {
    const double a = 2 * seconds / smooth_time;
    double left = 0;
    for (int k = 0; k < lags; ++k) left += std::exp(-a) * std::pow(a, k) / std::tgamma(k + 1);
    return 1 - left;
}

// The furthest that step(time, dt) gets from exact(time) in two seconds.
template <class Step, class Exact>
double largest_error(int fps, Step step, const Exact& exact) {
    double largest = 0;
    for (int frame = 1; frame <= 2 * fps; ++frame) {
        const double time = static_cast<double>(frame) / fps;
        largest = std::max(largest, std::abs(step(time, 1.0 / fps) - exact(time)));
    }
    return largest;
}

TEST(Advice, ABoomThatPassesAPillarWantsSeek) {
    const dampkit::Follower<double> boom{2, {.smooth_time = 0.6, .fall_time = 0}};
    const auto exact = [](double time) { return 2 + 3 * done_after_lags(2, 0.6, time); };
    const auto seeks = [copy = boom](double, double dt) mutable { return copy.seek(5, dt); };
    const auto follows = [copy = boom](double, double dt) mutable { return copy.follow(5, dt); };
    for (const auto& [fps, error] : {std::pair{15, 0.122}, {60, 0.031}, {240, 0.008}}) {
        EXPECT_LT(largest_error(fps, seeks, exact), 1e-12);
        EXPECT_NEAR(largest_error(fps, follows, exact), error, 0.0005);
    }
}

TEST(Advice, OneFallTimeMakesLeftQuickerThanRight) {
    const dampkit::Follower<Pair> lopsided{{}, {.smooth_time = 0.5, .fall_time = 0.15}};
    const dampkit::Follower<Pair> even{{}, {.smooth_time = 0.5, .fall_time = {dampkit::same_time, 0.15}}};
    const auto moved = [](auto camera, double way) { return camera.seek({way, way}, 0.2); };
    const double slow = done_after_lags(2, 0.5, 0.2);
    const double quick = done_after_lags(2, 0.15, 0.2);
    EXPECT_NEAR(moved(lopsided, 1)[0], slow, 1e-12);
    EXPECT_NEAR(moved(lopsided, -1)[0], -quick, 1e-12);
    EXPECT_NEAR(moved(even, -1)[0], -slow, 1e-12);
    EXPECT_NEAR(moved(even, -1)[1], -quick, 1e-12);
}

TEST(Advice, ATimingThatTurnsEaseInOffMustComeFirst) {
    dampkit::Follower<double> first;
    first.settings.set_fall(dampkit::lambda(10));
    first.settings.set(dampkit::half_life(1));
    EXPECT_NEAR(first.seek(1, 1), 0.5, 1e-12);

    dampkit::Follower<double> last;
    last.settings.set(dampkit::half_life(1));
    last.settings.set_fall(dampkit::lambda(10));
    EXPECT_LT(last.seek(1, 0.825), 0.5);
    EXPECT_GT(last.update(0.01), 0.5);

    dampkit::Mover<double> mover{0, dampkit::half_life(1)};
    mover.settings.set_brake(dampkit::lambda(10));
    mover.drive(1, 0.83);
    EXPECT_NEAR(mover.velocity(), 0.5, 0.005);
}

// How much further the value is a little later, if its velocity is written back now.
template <class Smoother>
double effect_of_writing_back(Smoother smoother) {
    Smoother written = smoother;
    written.set_velocity(written.velocity());
    return written.update(0.1) - smoother.update(0.1);
}

TEST(Advice, WritingTheVelocityBackChangesTheMotionOnALeashAndAfterAnInstantStep) {
    dampkit::Follower<double> loose{0, {.smooth_time = 0.5}};
    dampkit::Follower<double> leashed{0, {.smooth_time = 0.5, .max_distance = 1}};
    loose.follow(10, 1);
    leashed.follow(10, 1);
    EXPECT_NEAR(effect_of_writing_back(loose), 0, 1e-12);
    EXPECT_GT(effect_of_writing_back(leashed), 0.1);

    // The reported 10 a second become momentum, which carries it v*t*exp(-2t/T) further.
    dampkit::SmoothDamp<double> cut{0, {.smooth_time = 0}};
    cut.follow(10, 1);
    cut.settings.smooth_time = 0.5;
    EXPECT_NEAR(effect_of_writing_back(cut), 10 * 0.1 * std::exp(-0.4), 1e-12);
}

TEST(Advice, InAPlatformsFrameOnlyThePlayersOwnStepsAreSmoothed) {
    const auto platform = [](double time) { return 8 * std::sin(3 * time); };
    const auto riding = [&, camera = dampkit::SmoothDamp<double>{0}](double time, double dt) mutable {
        const double player = platform(time) + 1;
        return platform(time) + camera.seek(player - platform(time), dt);
    };
    const auto exact = [&](double time) { return platform(time) + done_after_lags(2, 0.3, time); };
    for (const int fps : {15, 240}) EXPECT_LT(largest_error(fps, riding, exact), 1e-9);
}

// The player sets off at 6 m/s. The look-ahead is then a jump of 3 m, through two lags or through four.
TEST(Advice, ALookAheadWantsASmoothedVelocity) {
    const auto exact = [](int lags) {
        return [lags](double t) {
            return 6 * (t - 0.3 + (0.3 + t) * std::exp(-2 * t / 0.3)) + 3 * done_after_lags(lags, 0.3, t);
        };
    };
    const dampkit::SmoothDamp<double> at_rest{0, {.smooth_time = 0.3}};
    const auto raw = [camera = at_rest](double t, double dt) mutable { return camera.follow(6 * t + 0.5 * 6, dt); };
    const auto smoothed = [camera = at_rest, pace = at_rest](double t, double dt) mutable {
        pace.follow(6 * t, dt);
        return camera.follow(6 * t + 0.5 * pace.velocity(), dt);
    };
    EXPECT_NEAR(largest_error(15, raw, exact(2)), 0.241, 0.0005);
    EXPECT_NEAR(largest_error(15, smoothed, exact(4)), 0.006, 0.0005);
}

TEST(Advice, ASpeedLimitWithoutASmoothTimeIsMoveTowards) {
    const auto moves = [lift = dampkit::SmoothDamp<Pair>{{}, {.smooth_time = 0, .max_speed = 4}}](double,
                                                                                                  double dt) mutable {
        return lift.seek({3, 4}, dt)[0];
    };
    const auto exact = [](double time) { return 0.6 * std::min(4 * time, 5.0); };
    for (const int fps : {15, 60, 240}) EXPECT_LT(largest_error(fps, moves, exact), 1e-12);
}

// Friction of 4 a second leaves 2000 px/s at the end, and a spring with omega 10 stretches by that over 10e.
TEST(Advice, AListThatIsHandedOverAtTheEndOfAFrameStretchesFurtherTheLongerThatIs) {
    const auto stretch = [](int fps) {
        dampkit::Mover<double> list{0, {.brake_time = 0.25, .ease_in = false}};
        list.set_velocity(5000);
        while (list.value() < 750) list.drive(0, 1.0 / fps);
        dampkit::Spring<double> band{list.value() - 750, dampkit::stiffness_damping(100, 20)};
        band.set_velocity(list.velocity());
        band.set_target(0);
        double furthest = 0;
        for (int step = 0; step < 200; ++step) furthest = std::max(furthest, band.update(0.001));
        return furthest;
    };
    const double exact = 2000 / (10 * std::exp(1));
    EXPECT_NEAR(stretch(240), exact, 2000.0 / 240);
    EXPECT_GT(stretch(15), 1.3 * exact);
}

TEST(Advice, BoundsAtMostATurnApartLeaveAnAngleTheOpenWay) {
    dampkit::Follower<double, dampkit::Degrees> turret{100, {.min = -120, .max = 120}};
    EXPECT_NEAR(turret.seek(-100, 0.3), 100 - 200 * done_after_lags(2, 0.3, 0.3), 1e-9);
    dampkit::Follower<double, dampkit::Degrees> head{350, {.min = -30, .max = 30}};
    EXPECT_NEAR(head.seek(350, 0.1), -10, 1e-9);
}

TEST(Advice, ACutMayChangeAnAngleByWholeTurns) {
    dampkit::Transition<double, dampkit::Degrees> blend;
    EXPECT_EQ(blend.apply(350, 0.1), 350);
    blend.cut(350, 10);
    EXPECT_NEAR(blend.apply(10, 0), -10, 1e-12);
}

TEST(Advice, DriveTrailsByAQuarterOfTheSmoothTimeOnASmoothDampAndByAllOfItOnAMover) {
    EXPECT_NEAR((dampkit::SmoothDamp<double>{0, {.smooth_time = 0.4}}.drive(1, 20)), 20 - 0.1, 1e-9);
    EXPECT_NEAR((dampkit::Mover<double>{0, {.smooth_time = 0.4}}.drive(1, 20)), 20 - 0.4, 1e-9);
}

}  // namespace
