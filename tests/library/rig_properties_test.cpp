// What holds for Follower, Mover and Transition on seeded random runs.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <dampkit/dampkit.hpp>

#include "dice.hpp"

namespace trial {
namespace {

// For an error in the velocity, as in the other properties.
double shortest_time(const AxisRules& r) {
    return std::min({r.rise > 0 ? r.rise : 1, r.fall > 0 ? r.fall : 1, 1.0}) / 2;
}

// The range of motion is 1 or more in each of these.
TEST(FollowerProperties, ResultsMatchTheBruteForceIntegrator) {
    for_seeds(150, [](Dice& dice) {
        FollowerOracle oracle{.rules = dice.rules(true), .ease_in = !dice.one_in(3), .own_velocity = dice.around(4)};
        dampkit::Follower<double> follower{0, settings_of(oracle.rules, oracle.ease_in)};
        follower.set_velocity(oracle.own_velocity);
        for (int frame = 0; frame < 6; ++frame) {
            const double target = dice.one_in(4) ? oracle.target : dice.around(1);
            const double dt = dice.dt();
            const bool jumps = dice.one_in(3);
            if (jumps) oracle.target = target;
            oracle.follow(target, dt);
            EXPECT_NEAR(jumps ? follower.seek(target, dt) : follower.follow(target, dt), oracle.value, 1e-6) << frame;
            EXPECT_NEAR(follower.velocity(), oracle.velocity, 1e-6 / shortest_time(oracle.rules)) << frame;
        }
    });
}

TEST(FollowerProperties, ASingleLinkIsTakenOnlyWhereTheChainAgrees) {
    using namespace dampkit::detail;
    int taken = 0;
    for_seeds(20000, [&](Dice& dice) {
        const AxisRules r = dice.rules(true);
        const Axis axis{r.rise, std::min(r.fall, no_bound), r.zone, r.leash, r.min, r.max, !dice.one_in(3)};
        const double from = dice.around(0.7);
        const double to = dice.one_in(4) ? from : from + dice.around(0.2);
        const double dt = dice.between(0.002, 0.1);
        AxisState quick = AxisState::at(dice.around(0.7), dice.one_in(3) ? 0 : dice.around(2));
        AxisState chained = quick;
        if (!try_single_link(axis, quick, from, to, dt)) return;
        ++taken;
        take_jump(axis, chained, from);
        FollowerChain{axis, from, to, dt}.run(chained);
        EXPECT_NEAR(quick.x, chained.x, 1e-13);
        EXPECT_NEAR(quick.v, chained.v, 1e-12);
        EXPECT_NEAR(quick.rate, chained.rate, 1e-12);
    });
    EXPECT_GT(taken, 2000);
}

// A Follower with an orientation beside the integrator, behind a target that wanders off at about 5 units a second.
struct TurnedTrial {
    TurnedOracle oracle;
    int frames = 0;
    int other_velocities = 0;

    void run(Dice& dice, const Point& spin, bool is_smooth) {
        double time = 1;
        for (AxisRules& r : oracle.rules) {
            if (is_smooth) r = {.rise = std::max(r.rise, 0.05), .fall = std::max(r.fall, 0.05), .zone = r.zone};
            time = std::min(time, shortest_time(r));
        }
        dampkit::Follower<Triple> follower{{}, settings_of(oracle.rules, oracle.ease_in)};
        follower.follow({}, oracle.axes, 0);
        const double dt = dice.between(1.0 / 120, 0.1);
        double range = 0;
        for (int frame = 0; frame < 12; ++frame) {
            const Point target = oracle.target + dt * (Point{4, 1, -2} + dice.vector(5));
            oracle.follow(target, dice.one_in(6) ? oracle.axes : displaced(Space::rotation, oracle.axes, dt * spin),
                          dt);
            const Point value = point(follower.follow(as<Triple>(target), oracle.axes, dt));
            range = std::max(range, norm(target));
            EXPECT_LE(norm(value - oracle.value), 1e-3 * range) << frame;
            const bool agrees = time * norm(point(follower.velocity()) - oracle.velocity) <= 1e-3 * range;
            EXPECT_TRUE(agrees || !is_smooth) << frame;
            other_velocities += agrees ? 0 : 1;
            ++frames;
            expect_to_be_held(value, target);
        }
    }

    void expect_to_be_held(const Point& value, Point anchor) const {
        for (std::size_t j = 0; j < 3; ++j) {
            EXPECT_TRUE(value[j] >= oracle.rules[j].min && value[j] <= oracle.rules[j].max);
            anchor[j] = std::clamp(anchor[j], oracle.rules[j].min, oracle.rules[j].max);
        }
        // On a bound, the bound wins.
        for (std::size_t j = 0; j < 3; ++j) {
            if (value[j] == oracle.rules[j].min || value[j] == oracle.rules[j].max) return;
        }
        const Point gap = unrotated(oracle.axes, anchor - value);
        for (std::size_t i = 0; i < 3; ++i) EXPECT_LE(std::abs(gap[i]), oracle.rules[i].leash + 1e-12);
    }
};

TurnedOracle any_turned_follower(Dice& dice) {
    return {.rules = {dice.rules(false), dice.rules(false), dice.rules(false)},
            .ease_in = !dice.one_in(3),
            .axes = displaced(Space::rotation, origin(Space::rotation), dice.vector(1.5))};
}

TEST(FollowerProperties, TurningAxesMatchTheBruteForceIntegratorAndKeepTheLeash) {
    TurnedTrial trial;
    for_seeds(40, [&](Dice& dice) {
        trial.oracle = any_turned_follower(dice);
        const bool is_smooth = dice.one_in(3);
        trial.run(dice, dice.vector(3), is_smooth);
    });
    // The velocity jumps where a push starts, and a frame can end between the two instants at which each has it start.
    EXPECT_LE(trial.other_velocities, trial.frames / 100);
}

// Axes that only yaw stay square to a floor and a ceiling. Against a tilted bound, the docs promise nothing for
// a time or a leash of 0, or an unlimited time.
TEST(FollowerProperties, BoundsUnderTurningAxesMatchTheBruteForceIntegrator) {
    TurnedTrial trial;
    for_seeds(40, [&](Dice& dice) {
        trial.oracle = any_turned_follower(dice);
        const bool tilted = !dice.one_in(3);
        if (!tilted) trial.oracle.axes = displaced(Space::rotation, origin(Space::rotation), {0, dice.around(3)});
        for (std::size_t j = 0; j < 3; ++j) {
            AxisRules& r = trial.oracle.rules[j];
            if (tilted) r = {std::max(r.rise, 0.05), std::clamp(r.fall, 0.05, 1.0), r.zone, std::max(r.leash, 0.05)};
            if (!tilted && j != 1) continue;
            if (dice.one_in(2)) r.min = -dice.between(0.01, 0.5);
            if (dice.one_in(2)) r.max = dice.between(0.01, 0.5);
        }
        trial.run(dice, tilted ? dice.vector(3) : Point{0, dice.around(5)}, false);
    });
    EXPECT_LE(trial.other_velocities, trial.frames / 100);
}

TEST(FollowerProperties, ASplitStepChangesNothingAndTheBoundsTheLeashAndTheRangeHold) {
    for_seeds(4000, [](Dice& dice) {
        const AxisRules r = dice.rules(true);
        const auto bounded = [&](double x) {
            return r.min > r.max ? (r.min + r.max) / 2 : std::clamp(x, r.min, r.max);
        };
        dampkit::Follower<double> whole{0, settings_of(r, !dice.one_in(3))};
        double lowest = bounded(0);
        double highest = lowest;
        for (int frame = 0; frame < 8; ++frame) {
            const double target = dice.one_in(4) ? whole.target() : dice.one_in(8) ? whole.value() : dice.around(1);
            if (dice.one_in(3)) whole.set_target(target);
            const double dt = dice.one_in(20) ? dice.between(1, 1e4) : dice.dt();
            const double share = 0.5 + dice.around(0.49);
            auto split = whole;
            split.follow(whole.target() + share * (target - whole.target()), share * dt);
            const double x = whole.follow(target, dt);
            EXPECT_NEAR(split.follow(target, (1 - share) * dt), x, 1e-9) << frame;
            EXPECT_GE(x, bounded(target - r.leash));
            EXPECT_LE(x, bounded(target + r.leash));
            lowest = std::min(lowest, bounded(target));
            highest = std::max(highest, bounded(target));
            EXPECT_TRUE(x >= lowest - 1e-12 && x <= highest + 1e-12) << x << " on frame " << frame;
        }
    });
}

TEST(FollowerProperties, WithItsDefaultsItIsASmoothDampOrADamper) {
    for_seeds(100, [](Dice& dice) {
        const double time = dice.between(0.05, 1);
        const double snap = dice.one_in(2) ? 0 : dice.between(0.01, 0.5);
        dampkit::Follower<double> gentle{0, {.smooth_time = time, .snap_distance = snap}};
        dampkit::Follower<double> abrupt{0, {.smooth_time = time, .ease_in = false, .snap_distance = snap}};
        dampkit::SmoothDamp<double> smooth_damp{0, {.smooth_time = time, .snap_distance = snap}};
        dampkit::Damper<double> damper{0, {.smooth_time = time, .snap_distance = snap}};
        for (int frame = 0; frame < 30; ++frame) {
            const double target = dice.one_in(5) ? dice.around(1) : damper.target();
            const double dt = dice.dt();
            EXPECT_NEAR(gentle.follow(target, dt), smooth_damp.follow(target, dt), 1e-10);
            EXPECT_NEAR(abrupt.follow(target, dt), damper.follow(target, dt), 1e-10);
            EXPECT_NEAR(gentle.velocity(), smooth_damp.velocity(), 1e-9);
            EXPECT_NEAR(abrupt.velocity(), damper.velocity(), 1e-9);
        }
    });
}

TEST(FollowerProperties, ItSettlesWhenItSaysOnWhereItWillRest) {
    for_seeds(150, [](Dice& dice) {
        AxisRules r = dice.rules(true);
        r.fall = std::min(r.fall, 1.0);
        dampkit::Follower<double> follower{0, settings_of(r, !dice.one_in(3))};
        follower.set_velocity(dice.around(10));
        follower.follow(dice.around(1), dice.dt());
        const double tolerance = dice.between(1e-4, 0.1);
        const double time = follower.time_to_settle(tolerance);
        const double rest = follower.predict(100);
        EXPECT_EQ(time == 0, follower.settled(tolerance));
        if (time > 0) {
            EXPECT_NEAR(std::abs(follower.predict(time) - rest), tolerance, 1e-8);
        }
        for (int i = 0; i < 100; ++i) EXPECT_LE(std::abs(follower.predict(time + 0.02 * i) - rest), tolerance + 1e-12);
        follower.update(100);
        EXPECT_TRUE(follower.settled(0));
        EXPECT_EQ(follower.velocity(), 0);
    });
}

struct MoverTrial {
    MoverOracle oracle;
    dampkit::Mover<Pair> mover;

    explicit MoverTrial(Dice& dice) {
        oracle.smooth_time = dice.one_in(8) ? 0 : dice.between(0.05, 1);
        oracle.brake_time = dice.second_time(oracle.smooth_time);
        oracle.ease_in = !dice.one_in(3);
        for (std::size_t i = 0; i < 2; ++i) {
            oracle.min[i] = dice.one_in(2) ? -no_limit : dice.around(0.3) - 0.25;
            oracle.max[i] = dice.one_in(2) ? no_limit : dice.around(0.3) + 0.25;
            oracle.velocity[i] = oracle.eased[i] = dice.around(3);
        }
        mover.settings = {.smooth_time = oracle.smooth_time,
                          .brake_time = oracle.brake_time,
                          .min = {oracle.min[0], oracle.min[1]},
                          .max = {oracle.max[0], oracle.max[1]},
                          .ease_in = oracle.ease_in};
        mover.set_velocity({oracle.velocity[0], oracle.velocity[1]});
    }

    static Pair rate(Dice& dice) {
        return dice.one_in(3) ? Pair{} : Pair{dice.one_in(4) ? 0 : dice.around(3), dice.around(3)};
    }
};

TEST(MoverProperties, ResultsMatchTheBruteForceIntegrator) {
    for_seeds(150, [](Dice& dice) {
        auto [oracle, mover] = MoverTrial{dice};
        for (int frame = 0; frame < 6; ++frame) {
            const Pair rate = MoverTrial::rate(dice);
            const double dt = dice.dt();
            const bool jumps = dice.one_in(2);
            if (jumps) oracle.rate = {rate[0], rate[1]};
            oracle.steer({rate[0], rate[1]}, dt);
            const Pair value = jumps ? mover.drive(rate, dt) : mover.steer(rate, dt);
            for (std::size_t i = 0; i < 2; ++i) {
                EXPECT_NEAR(value[i], oracle.value[i], 1e-6) << frame;
                EXPECT_NEAR(mover.velocity()[i], oracle.velocity[i], 3e-6) << frame;  // of speeds up to 3
            }
        }
    });
}

TEST(MoverProperties, ASplitStepChangesNothingAndTheBoundsAndTheRangeOfSpeedsHold) {
    for_seeds(3000, [](Dice& dice) {
        auto [rules, whole] = MoverTrial{dice};
        Pair last{};
        double slowest = std::min(rules.velocity[1], 0.0);
        double fastest = std::max(rules.velocity[1], 0.0);
        for (int frame = 0; frame < 8; ++frame) {
            const Pair rate = MoverTrial::rate(dice);
            if (dice.one_in(2)) whole.drive(last = rate, 0);
            const double dt = dice.one_in(20) ? dice.between(1, 1e3) : dice.dt();
            const double share = 0.5 + dice.around(0.49);
            auto split = whole;
            split.steer({last[0] + share * (rate[0] - last[0]), last[1] + share * (rate[1] - last[1])}, share * dt);
            const double x = whole.steer(last = rate, dt)[1];
            EXPECT_NEAR(split.steer(rate, (1 - share) * dt)[1], x, 1e-9 * (1 + std::abs(x))) << frame;
            EXPECT_TRUE(rules.min[1] > rules.max[1] ? x == (rules.min[1] + rules.max[1]) / 2
                                                    : x >= rules.min[1] && x <= rules.max[1]);
            slowest = std::min(slowest, rate[1]);
            fastest = std::max(fastest, rate[1]);
            EXPECT_TRUE(whole.velocity()[1] >= slowest - 1e-12 && whole.velocity()[1] <= fastest + 1e-12) << frame;
        }
    });
}

TEST(MoverProperties, LetGoItRestsWhereItSaidAndSettlesNoLaterThanItSays) {
    for_seeds(150, [](Dice& dice) {
        auto mover = MoverTrial{dice}.mover;
        mover.drive(MoverTrial::rate(dice), dice.dt());
        const Pair rest = mover.resting_place();
        mover.drive({}, 0);
        const double time = mover.time_to_settle(0.01);
        for (int i = 0; i < 50; ++i) {
            const Pair later = mover.predict(time + 1e-9 + 0.05 * i);
            EXPECT_LE(std::hypot(later[0] - rest[0], later[1] - rest[1]), 0.01 + 1e-9);
        }
        for (int frame = 0; frame < 200; ++frame) mover.update(0.5);
        EXPECT_NEAR(mover.value()[1], rest[1], 1e-9);
        EXPECT_TRUE(mover.settled(0));
    });
}

// The offset is held to the SmoothDamp of the integrator, which seeks the origin from the jump in value and velocity.
template <class T, class Kind>
void expect_cuts_to_be_hidden(Space space, Dice& dice) {
    const std::size_t freedom = std::min<std::size_t>(T{}.size(), 3);
    const auto tangent = [&](double size) { return freedom == 3 ? dice.vector(size) : Point{dice.around(size)}; };
    Trial fade{.space = space, .smooth_time = dice.between(0.05, 1)};
    dampkit::Transition<T, Kind> blend{{.smooth_time = fade.smooth_time}};
    Point source = displaced(space, origin(space), tangent(1));
    Point speed = tangent(2);
    const auto shown_after = [&](double dt) {
        return point(dampkit::Transition<T, Kind>{blend}.apply(as<T>(displaced(space, source, dt * speed)), dt));
    };
    for (int cut = 0; cut < 3; ++cut) {
        constexpr double instant = 1e-7;
        const Point shown = shown_after(0);
        const Point shown_speed = (1 / instant) * gap(space, shown, shown_after(instant));
        const Point next = displaced(space, source, tangent(0.5));
        const Point next_speed = tangent(2);
        blend.cut(dampkit::Sweep{as<T>(displaced(space, source, -0.01 * speed)), as<T>(source)},
                  dampkit::Sweep{as<T>(displaced(space, next, -0.01 * next_speed)), as<T>(next)}, 0.01);
        source = next;
        speed = next_speed;
        EXPECT_LE(norm(shown_after(0) - shown), 1e-12);
        EXPECT_LE(norm((1 / instant) * gap(space, shown, shown_after(instant)) - shown_speed), 1e-3);

        const double dt = dice.dt();
        fade.start = point(blend.offset());
        fade.velocity = shown_speed - (space == Space::rotation ? rotated(fade.start, speed) : speed);
        fade.frames = {{Mode::seek, origin(space), dt}};
        auto split = blend;
        split.apply(as<T>(source), 0.3 * dt);
        split.apply(as<T>(source), 0.7 * dt);
        source = displaced(space, source, dt * speed);
        blend.apply(as<T>(source), dt);
        const bool turns = space == Space::rotation;
        EXPECT_LE(distance(space, point(blend.offset()), integrate(fade).back().value), turns ? 1e-3 : 1e-5);
        EXPECT_LE(distance(space, point(blend.offset()), point(split.offset())), turns ? 1e-3 : 1e-12);
    }
    EXPECT_LE(distance(space, point(blend.apply(as<T>(source), 100)), source), 1e-14);
    EXPECT_TRUE(blend.settled(0));
}

TEST(TransitionProperties, ACutLeavesTheValueAndTheVelocityAndThenFadesAsTheIntegratorDoes) {
    for_seeds(40, [](Dice& dice) {
        expect_cuts_to_be_hidden<Triple, dampkit::Linear>(Space::vector, dice);
        expect_cuts_to_be_hidden<std::array<double, 1>, dampkit::Degrees>(Space::degrees, dice);
        expect_cuts_to_be_hidden<std::array<double, 1>, dampkit::Scale>(Space::scale, dice);
        expect_cuts_to_be_hidden<Point, dampkit::Rotation>(Space::rotation, dice);
    });
}

}  // namespace
}  // namespace trial
