// `finish` and `time_to_reach`.
#include <gtest/gtest.h>

#include <cmath>
#include <dampkit/dampkit.hpp>
#include <numbers>

#include "assertions.hpp"
#include "dice.hpp"

namespace {

using namespace dampkit;
using std::numbers::pi;
using trial::Dice;
using trial::Point;
using trial::Triple;
using trial::operator-;

template <class Smoother, class T>
Smoother aimed(Smoother smoother, const T& target) {
    smoother.set_target(target);
    return smoother;
}

template <class Smoother, class T>
void expect_to_finish_on(Smoother smoother, const T& place) {
    EXPECT_EQ(smoother.finish(), place);
    EXPECT_TRUE(smoother.settled(0));
    EXPECT_EQ(smoother.update(0.1), place);
}

TEST(Finish, PutsTheValueOnTheTargetAtRestWithoutTime) {
    Spring<double> spring{0, {.damping_ratio = 0}};
    spring.seek(3, 0.1);
    expect_to_finish_on(spring, 3.0);
    expect_to_finish_on(aimed(Damper<double, Scale>{1, {.smooth_time = unlimited}}, 8), 8.0);
    expect_to_finish_on(aimed(SmoothDamp<double, Degrees>{170, {.max_speed = 0}}, -170), 190.0);
    expect_to_finish_on(aimed(SmoothDamp<Point, Rotation>{}, Point{0, 0.6, 0, -0.8}), Point{0, -0.6, 0, 0.8});
}

TEST(Finish, EndsASpinThatWasSteered) {
    SmoothDamp<Point, Rotation> top;
    top.steer(Triple{0, 40, 0}, 0.1);
    const Point target = top.target();
    const Point place = top.finish();
    EXPECT_LE(trial::distance(trial::Space::rotation, place, target), 1e-15);
    expect_to_finish_on(top, place);
}

TEST(Finish, TakesAFollowerAsFarAsItsRulesLetIt) {
    expect_to_finish_on(Follower<double>{0, {.min = 3}}, 3.0);
    expect_to_finish_on(aimed(Follower<double>{0, {.dead_zone = 2}}, 10), 8.0);
    expect_to_finish_on(aimed(Follower<double>{0, {.dead_zone = 2, .max_distance = 1}}, 10), 9.0);
    expect_to_finish_on(aimed(Follower<double, Scale>{1, {.max = 5}}, 10), 5.0);

    Follower<double> coasting{0, {.dead_zone = 2}};
    coasting.set_velocity(5);
    expect_to_finish_on(coasting, 0.0);

    Follower<double> wrong{0, {.dead_zone = -1}};
    EXPECT_EQ(aimed(wrong, 1).finish(), 0);
    EXPECT_EQ(trial::take_assertions(), 1);
}

// A quarter turn about z puts the first axis along the world's y.
TEST(Finish, KeepsTurnedAxesAndTheWorldsBounds) {
    Follower<Triple> camera{{}, {.dead_zone = {2, 0, 0}, .max = {unlimited, unlimited, 1}}};
    camera.follow({5, 5, 5}, Point{0, 0, std::sqrt(0.5), std::sqrt(0.5)}, 0);
    const Triple place = camera.finish();
    EXPECT_LE(trial::norm(trial::point(place) - Point{5, 3, 1}), 1e-14);
    expect_to_finish_on(camera, place);
}

TEST(TimeToReach, IsTheClosedFormsRoot) {
    EXPECT_NEAR(aimed(Damper<double>{0, {.smooth_time = 2}}, 4).time_to_reach(3), 2 * std::log(4), 1e-10);
    EXPECT_NEAR(aimed(Damper<double, Scale>{1, {.smooth_time = 1}}, 16).time_to_reach(4), std::log(2), 1e-10);
    EXPECT_NEAR(aimed(SmoothDamp<double>{0, {.smooth_time = 2}}, 1).time_to_reach(1 - 4 * std::exp(-3)), 3, 1e-10);
    EXPECT_NEAR(aimed(SmoothDamp<double>{0, {.smooth_time = 0, .max_speed = 2}}, 5).time_to_reach(5), 2.5, 1e-10);

    // Omega is 10 and zeta 1/2, so the gap is first 0 at a phase of two thirds of pi.
    const auto spring = aimed(Spring<double>{1, stiffness_damping(100, 10)}, 0);
    EXPECT_NEAR(spring.time_to_reach(0), 2 * pi / 3 / std::sqrt(75), 1e-10);

    Mover<double> list{0, {.brake_time = 0.25, .ease_in = false}};
    list.set_velocity(1000);
    EXPECT_NEAR(list.time_to_reach(125), 0.25 * std::log(2), 1e-11);
    list.drive(1000, 0);
    EXPECT_NEAR(list.time_to_reach(1e7), 1e4, 3e-10);
}

// The value is 1 - cos(t).
TEST(TimeToReach, SeesTheBriefestPass) {
    const auto spring = aimed(Spring<double>{0, {.frequency = 1 / (2 * pi), .damping_ratio = 0}}, 1);
    EXPECT_NEAR(spring.time_to_reach(2 - 0x1p-30), pi - 2 * std::asin(std::sqrt(0x1p-31)), 1e-9);
    EXPECT_EQ(spring.time_to_reach(2 + 1e-12), unlimited);
}

TEST(TimeToReach, FromTheLevelItselfIsTheNextReturnOrZeroAtRest) {
    Spring<double> spring{3, {.frequency = 1, .damping_ratio = 0}};
    EXPECT_EQ(spring.time_to_reach(3), 0);
    EXPECT_EQ(spring.time_to_reach(4), unlimited);
    spring.set_velocity(1);
    EXPECT_NEAR(spring.time_to_reach(3), 0.5, 1e-10);
    EXPECT_EQ(aimed(Damper<double>{3}, 5).time_to_reach(3), unlimited);

    Mover<double> pressed{1, {.max = 1}};
    pressed.drive(5, 0.1);
    EXPECT_EQ(pressed.time_to_reach(1), 0);
}

TEST(TimeToReach, IsZeroForAValueThatIsPutAcrossAtOnce) {
    EXPECT_EQ(aimed(Damper<double>{0, {.smooth_time = 0}}, 5).time_to_reach(2), 0);
    EXPECT_EQ(aimed(Spring<double>{0, {.frequency = unlimited}}, 5).time_to_reach(5), 0);
    EXPECT_EQ(aimed(Follower<double>{0, {.max_distance = 1}}, 5).time_to_reach(3), 0);
    EXPECT_EQ((Mover<double>{0, {.min = 2}}.time_to_reach(1)), 0);
}

TEST(TimeToReach, ALevelThatIsOnlyApproachedTakesASnapDistance) {
    for (const double target : {0.0, 1e-4, 7.0, -3e6}) {
        EXPECT_EQ(aimed(Damper<double>{1}, target).time_to_reach(target), unlimited);
        EXPECT_EQ(aimed(SmoothDamp<double>{1}, target).time_to_reach(target), unlimited);
        EXPECT_EQ(aimed(Spring<double>{1, {.damping_ratio = 3}}, target).time_to_reach(target), unlimited);
        EXPECT_EQ(aimed(Follower<double>{10, {.min = target}}, -1e7).time_to_reach(target), unlimited);

        Mover<double> cart{target - 1, {.smooth_time = 0, .max = target}};
        cart.drive(2, 0);
        EXPECT_NEAR(cart.time_to_reach(target), 0.5, 1e-9);
    }
    Mover<double> list{0, {.ease_in = false}};
    list.set_velocity(1000);
    EXPECT_EQ(list.time_to_reach(list.resting_place()), unlimited);

    // A Damper is within the distance after ln 10, and then takes one smooth time more.
    const auto damper = aimed(Damper<double>{0, {.smooth_time = 1, .snap_distance = 0.1}}, 1);
    EXPECT_NEAR(damper.time_to_reach(1), std::log(10) + 1, 1e-10);
    const double snap = 6 * std::exp(-5);
    EXPECT_NEAR(aimed(SmoothDamp<double>{0, {.smooth_time = 2, .snap_distance = snap}}, 1).time_to_reach(1), 5, 1e-10);
}

TEST(TimeToReach, AnAngleReachesItsLevelOnAnyTurn) {
    const auto yaw = aimed(Damper<double, Degrees>{170, {.smooth_time = 1}}, -170);
    for (const double level : {180, -180, 900}) EXPECT_NEAR(yaw.time_to_reach(level), std::log(2), 1e-10);

    Mover<double, Degrees> dial{0, {.smooth_time = 0}};
    dial.drive(-90, 0);
    EXPECT_NEAR(dial.time_to_reach(90), 3, 1e-10);
    EXPECT_NEAR(dial.time_to_reach(0), 4, 1e-10);
}

TEST(TimeToReach, ABadLevelIsAProgrammingError) {
    EXPECT_EQ(Damper<double>{}.time_to_reach(NAN), unlimited);
    EXPECT_EQ((Damper<double, Scale>{}.time_to_reach(0)), unlimited);
    EXPECT_EQ(Mover<double>{}.time_to_reach(INFINITY), unlimited);
    EXPECT_EQ(trial::take_assertions(), 3);
}

// Small steps see each pass that lasts, so none may see the level sooner than was said.
template <class Smoother>
void expect_to_reach_when_it_says(Smoother smoother, Dice& dice) {
    constexpr double dt = 0.005;
    const double start = smoother.predict(1e-20);
    const double level = dice.one_in(2) ? dice.around(1) : smoother.predict(dice.between(0.01, 2)) + dice.around(1e-3);
    const double said = smoother.time_to_reach(level);
    if (said == 0) {
        EXPECT_LE((smoother.value() - level) * (start - level), 0);
        return;
    }
    if (said < unlimited) {
        EXPECT_NEAR(smoother.predict(said), level, 1e-10);
    }
    for (int frame = 1; frame < 600 && frame * dt < said; ++frame)
        ASSERT_GT((smoother.update(dt) - level) * (start - level), 0) << frame * dt << " s, and it said " << said;
}

TEST(TimeToReach, IsTheFirstInstantOnTheLevelForAnyTuning) {
    trial::for_seeds(200, [](Dice& dice) {
        const auto thrown = [&](auto smoother) {
            smoother.set_velocity(dice.around(10));
            return smoother;
        };
        const double target = dice.around(1);
        const double time = dice.between(0.05, 1);
        const double limit = dice.one_in(2) ? unlimited : dice.between(0.3, 10);
        const SmoothDampSettings limited{.smooth_time = time, .max_speed = limit, .no_overshoot = dice.one_in(2)};
        expect_to_reach_when_it_says(thrown(aimed(SmoothDamp<double>{0, limited}, target)), dice);
        const SpringSettings springy{.frequency = 1 / time, .damping_ratio = dice.between(0.01, 3)};
        expect_to_reach_when_it_says(thrown(aimed(Spring<double>{0, springy}, target)), dice);
        const trial::AxisRules r = dice.rules(true);
        const bool ease_in = !dice.one_in(3);
        expect_to_reach_when_it_says(thrown(aimed(Follower<double>{0, settings_of(r, ease_in)}, target)), dice);

        auto mover = thrown(Mover<double>{0, {.smooth_time = time, .min = r.min, .max = r.max, .ease_in = ease_in}});
        mover.drive(dice.around(20), 0.05);
        mover.drive(dice.one_in(3) ? 0 : dice.around(3), 0);
        expect_to_reach_when_it_says(mover, dice);
    });
}

}  // namespace
