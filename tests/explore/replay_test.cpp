#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "common/measures.hpp"

namespace dampkit::detail::explore {
namespace {

using Frames = std::vector<std::size_t>;
constexpr std::size_t plenty = 100000;

Tuning tuned(Smoother smoother, double smooth_time = 1, double max_speed = 20) {
    Tuning tuning;
    tuning.smoother = smoother;
    tuning.set_timing(Convention::smooth_time, smooth_time);
    tuning.max_speed = max_speed;
    return tuning;
}

Scenario shaped(Shape shape) {
    Scenario scenario;
    scenario.shape = shape;
    return scenario;
}

Trace held_stick(Smoother smoother, double dt, double neutral = 1) {
    Scenario scenario;
    scenario.stick.counted_in_frames = true;
    scenario.stick.neutral = neutral;
    return replay(tuned(smoother), scenario, Schedule::even(1 / dt).ticks(2 + 2 * neutral, plenty));
}

Comparison at_four_rates(const Tuning& tuning, const Scenario& scenario = {}) {
    return compare(tuning, scenario, {Schedule::even(15), Schedule::even(30), Schedule::even(60), Schedule::even(240)})
        .value();
}

TEST(Runner, FollowsFromItsFirstTarget) {
    Runner<double> runner{tuned(Smoother::smooth_damp, 0.5, unlimited), 2, 3, 10};
    EXPECT_EQ(runner.value(), 2);
    EXPECT_NEAR(runner.step(10, 0.1), 2.6935115, 1e-7);
    EXPECT_NEAR(runner.velocity(), 9.78667267, 1e-7);
}

TEST(Runner, RemembersTheFirstRateOfASteer) {
    Tuning tuning = tuned(Smoother::smooth_damp);
    tuning.mode = TargetMode::steer;
    Runner<double> runner{tuning, 0, 0, 0};
    runner.step(1, 1);
    // v' = 4(t − v) from rest gives v = t − (1 − exp(−4t)) / 4.
    EXPECT_NEAR(runner.velocity(), 1 - (1 - std::exp(-4.0)) / 4, 1e-12);
}

TEST(Runner, SteersAClassicFunctionByATargetOneSmoothTimeAhead) {
    Tuning tuning = tuned(Smoother::exp_lerp, 0.5);
    tuning.mode = TargetMode::steer;
    Runner<std::array<float, 2>> runner{tuning, {1, 0}, {}, {}};
    const std::array<float, 2> value = runner.step({2, -4}, 0.5);
    EXPECT_NEAR(value[0], 1 + (1 - std::exp(-1.0)), 1e-6);
    EXPECT_NEAR(value[1], -2 * (1 - std::exp(-1.0)), 1e-6);
}

TEST(Runner, TakesEverySpace) {
    Tuning tuning = tuned(Smoother::damper);
    tuning.mode = TargetMode::seek;
    tuning.set_timing(Convention::half_life, 0.5);
    EXPECT_NEAR((Runner<double, Scale>{tuning, 1, 0, 1}.step(16, 0.5)), 4, 1e-12);

    struct Quaternion {
        double x, y, z, w;
    };
    const Quaternion identity{0, 0, 0, 1};
    const Quaternion turned =
        Runner<Quaternion, Rotation>{tuning, identity, {}, identity}.step({0, 0, std::sin(0.4), std::cos(0.4)}, 0.5);
    EXPECT_NEAR(turned.z, std::sin(0.2), 1e-4);

    tuning.smoother = Smoother::lerp;
    tuning.set_timing(Convention::lerp_factor, 0.25);
    EXPECT_EQ((Runner<float, Degrees>{tuning, 170, 0, 170}.step(-170, 1)), 175);
}

TEST(Schedule, FillsTheDurationToTheNearestFrame) {
    EXPECT_EQ(Schedule::even(1 / 0.03333).ticks(4, plenty).size(), 120U);
    EXPECT_EQ(Schedule::even(1 / 0.01667).ticks(4, plenty).size(), 240U);
    EXPECT_EQ(Schedule::even(0.01).ticks(4, plenty).size(), 1U);
}

TEST(Schedule, IsEmptyRatherThanEndless) {
    EXPECT_EQ(Schedule::even(60).ticks(4, 240).size(), 240U);
    EXPECT_TRUE(Schedule::even(60).ticks(4, 239).empty());
    EXPECT_TRUE(Schedule::recorded({}).ticks(4, plenty).empty());
    EXPECT_TRUE(Schedule::recorded({0, 0}).ticks(4, plenty).empty());
    EXPECT_FALSE(compare({}, {}, {Schedule::even(1e9)}));
}

TEST(Schedule, RepeatsAShortRecording) {
    const std::vector<Tick> ticks = Schedule::recorded({0.25, 0.5}).ticks(1.5, plenty);
    ASSERT_EQ(ticks.size(), 4U);
    EXPECT_EQ(ticks[2].dt, 0.25);
    EXPECT_EQ(ticks[3].time, 1.5);
}

TEST(Schedule, UnevenFramesStayInTheirBoundsAndFollowTheSeed) {
    Extent lengths;
    for (const Tick& tick : Schedule::random(100, 7).ticks(10, plenty)) lengths.add(tick.dt);
    EXPECT_NEAR(lengths.width(), 0.015, 2e-4);
    EXPECT_LE(lengths.reach(), 0.0175);
    EXPECT_NE(Schedule::random(100, 7).ticks(1, plenty)[0].dt, Schedule::random(100, 8).ticks(1, plenty)[0].dt);

    int hitches = 0;
    for (const Tick& tick : Schedule::hitches(100, 7).ticks(10, plenty)) {
        EXPECT_TRUE(tick.dt == 0.01 || (tick.dt >= 0.11 && tick.dt <= 0.26)) << tick.dt;
        hitches += tick.dt > 0.1 ? 1 : 0;
    }
    EXPECT_GE(hitches, 7);
    EXPECT_LE(hitches, 20);
}

TEST(Random, IsSplitMix64) { EXPECT_EQ(Random{0}.bits(), 0xe220a8397b1dcdafU); }

TEST(Scenario, GivesEachShapeItsFormula) {
    const std::vector<Tick> ticks = Schedule::even(6).ticks(4, plenty);
    EXPECT_EQ(shaped(Shape::step).inputs(ticks)[0], 1);
    EXPECT_NEAR(shaped(Shape::ramp).inputs(ticks)[9], 3, 1e-12);
    EXPECT_NEAR(shaped(Shape::sine).inputs(ticks)[7], -0.5, 1e-12);
    const std::vector<double> gaps = shaped(Shape::stick).inputs(ticks);
    const std::array<double, 13> half{0, 1, 2, 2, 2, 2, 2, 1, 0, 0, 0, 0, 0};
    for (std::size_t i = 0; i < half.size(); ++i) {
        EXPECT_NEAR(gaps[i], half[i], 1e-12);
        EXPECT_NEAR(gaps[12 + i], -half[i], 1e-12);
    }
    EXPECT_EQ(gaps[8], 0);
    const std::vector<double> targets = shaped(Shape::stick_absolute).inputs(ticks);
    EXPECT_NEAR(targets[3], 2.0 / 3, 1e-12);
    EXPECT_NEAR(targets[12], 2, 1e-12);
    EXPECT_NEAR(targets[24], 0, 1e-12);
}

TEST(Scenario, JoinsARecordedPathWithLinesAndHoldsItsEnd) {
    Scenario scenario = shaped(Shape::recorded);
    scenario.path = {{0, 5}, {1, 7}, {1, 9}, {2, 8}};
    scenario.mirrored = true;
    EXPECT_EQ(scenario.start(), -5);
    EXPECT_EQ(scenario.inputs(Schedule::even(2).ticks(3, plenty)), (std::vector<double>{-5, -6, -9, -8.5, -8, -8, -8}));
}

TEST(HeldStick, UnityStopsDeadBothWaysAt30FpsButOneWayAt60) {
    EXPECT_EQ(dead_stops(held_stick(Smoother::unity, 0.03333)), (Frames{41, 103}));
    const Trace at_60 = held_stick(Smoother::unity, 0.01667);
    EXPECT_EQ(dead_stops(at_60), Frames{200});
    EXPECT_NEAR(at_60.back().value, 0.2746333, 1e-5);
}

TEST(HeldStick, APhaseOfNoLengthTakesNoFrame) {
    const Trace trace = held_stick(Smoother::moving_target, 0.03333, 0);
    EXPECT_EQ(dead_stops(trace), Frames{41});
    EXPECT_NEAR(trace[43].input, 2 * (1 - 11 * 0.09999), 1e-12);
}

TEST(HeldStick, SmoothersThatNeverStopShowNoDeadStop) {
    for (const Smoother smoother :
         {Smoother::smooth_damp, Smoother::damper, Smoother::spring, Smoother::gems, Smoother::lerp}) {
        EXPECT_EQ(dead_stops(held_stick(smoother, 0.03333)), Frames{}) << smoother_names[smoother];
    }
}

TEST(Compare, OnTheStickOnlyDampkitIsTheSameAtEveryRate) {
    const Comparison ours = at_four_rates(tuned(Smoother::smooth_damp));
    EXPECT_LT(ours.spread.value(), 1e-12);
    EXPECT_LT(ours.mirror_difference, 1e-15);
    EXPECT_EQ(ours.dead_stops, 0U);
    EXPECT_FALSE(ours.from_fine);

    // From the classic equations, worked through in Python.
    const Comparison unity = at_four_rates(tuned(Smoother::unity));
    EXPECT_NEAR(unity.spread.value(), 0.05340809, 1e-8);
    EXPECT_GT(unity.mirror_difference, 0.1);
    EXPECT_NEAR(at_four_rates(tuned(Smoother::moving_target)).spread.value(), 0.06941016, 1e-8);
}

TEST(Compare, TheGuardsBrakingIsNeitherADeadStopNorAnOvershoot) {
    Tuning guarded = tuned(Smoother::smooth_damp);
    guarded.no_overshoot = true;
    for (const Shape shape : shape_names.values()) {
        const Comparison comparison = at_four_rates(guarded, shaped(shape));
        EXPECT_EQ(comparison.dead_stops, 0U) << shape_names[shape];
        EXPECT_LT(comparison.overshoot, 1e-12) << shape_names[shape];
    }
}

TEST(HeldStick, AStopWithinOneFrameIsDeadWhoeverMakesIt) {
    Scenario flicked;
    flicked.stick.counted_in_frames = true;
    flicked.stick.change_rate = 50;
    for (const Smoother smoother : {Smoother::smooth_damp, Smoother::moving_target}) {
        Tuning tuning = tuned(smoother);
        tuning.no_overshoot = true;
        EXPECT_EQ(dead_stops(replay(tuning, flicked, Schedule::even(30).ticks(4, plenty))).size(), 2U);
    }
}

// For frames of one second that end on these speeds, of a value that brakes within a frame as it does between them. A
// speed below 0 is a pause.
Frames stops_in(std::initializer_list<double> speeds) {
    Trace trace{Row{}};
    for (const double speed : speeds) {
        const Row last = trace.back();
        const double dt = speed < 0 ? 0 : 1;
        trace.push_back({last.time + dt, dt, 0, 0, last.value + speed * dt, speed < 0 ? last.velocity : speed, false});
    }
    mark_dead_stops(trace, [](std::size_t) { return 0.0; });
    return dead_stops(trace);
}

TEST(DeadStops, AreStopsThatTheSlowingDidNotAnnounce) {
    EXPECT_EQ(stops_in({4, 4, 4, 0, 0}), Frames{3});
    EXPECT_EQ(stops_in({8, 4, 1, 0.9, 0.8, 0, 0}), Frames{5});
    EXPECT_EQ(stops_in({4, 4, -1, 0}), Frames{3});
    EXPECT_EQ(stops_in({9, 0, 0}), Frames{});  // a jump
    EXPECT_EQ(stops_in({7, 7, 5, 3, 1, 0, 0}), Frames{});
    EXPECT_EQ(stops_in({7, 7, 5, 3, 1, -1, 0}), Frames{});
    EXPECT_EQ(stops_in({8, 4, 2, 1, 0.5, 0.2, 0.07, 0.06, 0.05, 0}), Frames{});
    EXPECT_EQ(stops_in({4, 4, -1, 4}), Frames{});
}

TEST(DeadStops, AreEveryFrameInWhichUnityZeroesAVelocityThatCanBeSeen) {
    Scenario stick;
    stick.stick.counted_in_frames = true;
    for (const double smooth_time : {0.15, 0.3, 1.0, 3.0}) {
        for (const double dt : {0.0333, 0.03333, 0.01667, 0.07}) {
            const Trace trace =
                replay(tuned(Smoother::unity, smooth_time), stick, Schedule::even(1 / dt).ticks(4, plenty));
            Frames zeroed;
            for (std::size_t row = 1; row < trace.size(); ++row) {
                if (trace[row].velocity == 0 && std::fabs(trace[row - 1].velocity) > 0.1) zeroed.push_back(row - 1);
            }
            EXPECT_FALSE(zeroed.empty());
            EXPECT_EQ(dead_stops(trace), zeroed) << smooth_time << ' ' << dt;
        }
    }
}

TEST(DeadStops, AreNeitherTurnsNorQuickArrivalsNorPushes) {
    // A Follower's velocity is continuous, and at 15 fps it goes from 0.056 to -0.051 within one frame.
    EXPECT_EQ(at_four_rates(tuned(Smoother::follower)).dead_stops, 0U);
    Tuning spring = tuned(Smoother::spring);
    for (spring.frequency = 0.625; spring.frequency < 1000; spring.frequency *= std::sqrt(2)) {
        for (const double ratio : {0.0, 0.5, 1.0, 2.0}) {
            spring.damping_ratio = ratio;
            EXPECT_EQ(at_four_rates(spring, shaped(Shape::step)).dead_stops, 0U) << spring.frequency << ' ' << ratio;
        }
    }
    EXPECT_EQ(at_four_rates(tuned(Smoother::smooth_damp, 0), shaped(Shape::stick_absolute)).dead_stops, 0U);
    Tuning outside = tuned(Smoother::follower);
    outside.min = 2;
    EXPECT_EQ(at_four_rates(outside, shaped(Shape::step)).dead_stops, 0U);
}

TEST(DeadStops, AMoverThatRunsIntoAWallHasOneAtEachRate) {
    Tuning mover = tuned(Smoother::mover);
    mover.mode = TargetMode::steer;
    mover.max = 1;
    EXPECT_EQ(at_four_rates(mover, shaped(Shape::step)).dead_stops, 4U);
}

TEST(Compare, ASpringOvershootsByTheTextbookShareAlsoAfterTheRunHasEnded) {
    Tuning spring = tuned(Smoother::spring);
    spring.damping_ratio = 0.5;
    for (const double frequency : {0.05, 1.0, 50.0}) {
        spring.frequency = frequency;
        EXPECT_NEAR(at_four_rates(spring, shaped(Shape::step)).overshoot, 0.1630335, 1e-7);
    }
}

TEST(Compare, AClassicFunctionSettlesOnItsSlowestFramesAlsoAfterTheRunHasEnded) {
    // 0.99^n is first within 1% at n = 459.
    Tuning lerp = tuned(Smoother::lerp);
    lerp.set_timing(Convention::lerp_factor, 0.01);
    const StepResponse step = at_four_rates(lerp, shaped(Shape::step)).step.value();
    EXPECT_TRUE(step.settles);
    EXPECT_NEAR(step.seconds, 459.0 / 15, 1e-9);
    lerp.set_timing(Convention::lerp_factor, 0);
    EXPECT_FALSE(at_four_rates(lerp, shaped(Shape::step)).step.value().settles);
}

TEST(Scenario, NoiseIsEvenAndTheSameAtSharedInstants) {
    Scenario noisy = shaped(Shape::step);
    noisy.noise = 0.5;
    const std::vector<double> fine = noisy.inputs(Schedule::even(240).ticks(40, plenty));
    const std::vector<double> coarse = noisy.inputs(Schedule::even(15).ticks(40, plenty));
    for (std::size_t i = 0; i < coarse.size(); ++i) ASSERT_EQ(coarse[i], fine[16 * i]);
    // Even noise within ±a has a variance of a²/3, and neighbours that are independent differ by twice that.
    double squares = 0;
    for (std::size_t i = 1; i < fine.size(); ++i) {
        ASSERT_LE(std::fabs(fine[i] - 1), 0.5);
        squares += std::pow(fine[i] - fine[i - 1], 2) / static_cast<double>(fine.size());
    }
    EXPECT_NEAR(squares, 2 * 0.25 / 3, 0.01);
}

TEST(Compare, MeasuresAgainstAFineRunWhereNoInstantsAreShared) {
    const std::vector<Schedule> schedules{Schedule::even(60), Schedule::even(59.94), Schedule::hitches(60, 1)};
    const Comparison ours = compare(tuned(Smoother::smooth_damp), shaped(Shape::ramp), schedules).value();
    EXPECT_FALSE(ours.spread);
    for (const MeasuredRun& run : ours.runs) EXPECT_LT(run.from_fine.value(), 1e-12);

    // One frame of 0.5 s closes half of the gap; 500 frames of 1 ms leave 0.999^500 of it.
    Tuning lerp = tuned(Smoother::lerp_dt);
    lerp.set_timing(Convention::lerp_speed, 1);
    Scenario step = shaped(Shape::step);
    step.duration = 0.5;
    EXPECT_NEAR(compare(lerp, step, {Schedule::recorded({0.5})}).value().from_fine.value(),
                (std::pow(0.999, 500) - 0.5) / 0.5, 1e-12);
}

}  // namespace
}  // namespace dampkit::detail::explore
