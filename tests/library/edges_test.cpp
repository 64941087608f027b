// The edge rules for finite input, on every smoother, space and precision.
#include <cfloat>
#include <cmath>
#include <random>

#include "assertions.hpp"
#include "each_smoother.hpp"
#include "random_trial.hpp"

namespace trial {
namespace {

TEST(Edges, ASettingOutOfRangeIsAnAssertionAndMovesNothing) {
    for_each_smoother([](const Trial& good) {
        std::vector<std::pair<double Trial::*, double>> faults{{&Trial::snap_distance, -1}};
        if (good.model != Model::spring) faults.emplace_back(&Trial::smooth_time, -1);
        if (good.model == Model::smooth_damp) faults.emplace_back(&Trial::max_speed, -1);
        if (good.model == Model::spring) {
            faults.insert(
                faults.end(),
                {{&Trial::frequency, -1}, {&Trial::damping_ratio, -1}, {&Trial::lead, -0.1}, {&Trial::lead, 1.1}});
        }
        for (const auto& [field, value] : faults) {
            for (const Mode mode : modes_of(good)) {
                Trial t = good;
                t.*field = value;
                if (t.model != Model::damper) t.velocity[0] = 1;
                t.frames = {{mode, input(t, mode, 1), 0.1}};
                for (const auto runner : {run, run_free}) {
                    if (takes_rate(mode) && runner == run_free) continue;
                    const State state = runner(t).back();
                    EXPECT_EQ(state.value, t.start);
                    EXPECT_EQ(state.velocity, t.velocity);
                    EXPECT_EQ(take_assertions(), 1);
                }
            }
        }
    });
}

TEST(Edges, AScaleThatIsNotPositiveIsAnAssertionAndMovesNothing) {
    for_each_smoother([](Trial& t) {
        if (t.space != Space::scale) return;
        for (const Mode mode : {Mode::follow, Mode::seek}) {
            for (const double scale : {0.0, -2.0}) {
                set_moving(t);
                t.frames.push_back({mode, {scale}, 0.1});
                expect_last_step_changed_nothing(run(t));
                EXPECT_EQ(take_assertions(), 1);
                expect_last_step_changed_nothing(run_free(t));
                EXPECT_GE(take_assertions(), 1);
            }
        }
    });
}

TEST(Edges, AStepOfNoTimeChangesNothingButRemembersTheTarget) {
    for_each_smoother([](Trial& t) {
        for (const Mode mode : modes_of(t)) {
            for (const double dt : {0.0, -0.016}) {
                set_moving(t);
                t.frames.push_back({mode, input(t, mode, -1), dt});
                const auto states = run(t);
                expect_last_step_changed_nothing(states);
                if (takes_rate(mode)) continue;
                EXPECT_LE(distance(t.space, states.back().target, place(t, -1)), rounding(t));
                expect_last_step_changed_nothing(run_free(t));
            }
        }
    });
}

TEST(Edges, AfterAPauseTheValueAndTheVelocityGoOnAsTheModelSays) {
    for_each_smoother([](Trial& t) {
        for (const Mode mode : modes_of(t)) {
            set_moving(t);
            t.frames.push_back({mode, input(t, mode, 0.75), 0});
            t.frames.push_back({mode, input(t, mode, 1.25), 0.02});
            EXPECT_LE(difference(t, run(t), integrate(t)), tolerance(t));
        }
    });
}

TEST(Edges, AMaxSpeedOfZeroStandsStill) {
    for_each_smoother([](Trial& t) {
        if (t.model != Model::smooth_damp) return;
        t.max_speed = 0;
        t.velocity = along(t, 1);
        t.snap_distance = 10;
        for (const Mode mode : modes_of(t)) {
            for (const double smooth_time : {0.0, 0.3, no_limit}) {
                t.smooth_time = smooth_time;
                t.frames = {{mode, input(t, mode, 1), 0.1}};
                EXPECT_EQ(run(t).back().value, t.start);
                EXPECT_EQ(run(t).back().velocity, Point{});
            }
        }
    });
}

TEST(Edges, ASmoothTimeOfZeroChasesAtTopSpeedAndThenRides) {
    for_each_smoother([](Trial& t) {
        t.smooth_time = 0;
        t.frequency = no_limit;
        // The target starts 1 ahead and moves at 1. At 2 the value catches it after a second.
        t.frames = {{Mode::seek, place(t, 1), 0}, {Mode::follow, place(t, 1.5), 0.5}, {Mode::follow, place(t, 2.5), 1}};
        const bool limited = t.max_speed < no_limit;
        const auto states = run(t);
        EXPECT_LE(distance(t.space, states[1].value, place(t, limited ? 1 : 1.5)), rounding(t));
        EXPECT_LE(norm(states[1].velocity - along(t, limited ? 2 : 1)), rounding(t));
        EXPECT_EQ(states[2].value, states[2].target);
        EXPECT_LE(norm(states[2].velocity - along(t, 1)), rounding(t));
    });
}

TEST(Edges, ASmoothTimeOfZeroIsTheLimitOfShortOnes) {
    for_each_smoother([](Trial& t) {
        if (t.model != Model::smooth_damp || t.in_float) return;
        const bool three = t.space == Space::vector || t.space == Space::rotation;
        const Point aside = three ? Point{0.6, 0, 0.3, 0} : Point{};
        t.frames = {{Mode::seek, place(t, 1), 0.1},
                    {Mode::follow, displaced(t.space, place(t, -1), aside), 0.4},
                    {Mode::follow, place(t, -0.5), 1},
                    {Mode::steer, along(t, 3), 0.1},
                    {Mode::steer, along(t, -3) + aside, 0.3}};
        t.smooth_time = 2e-5;
        const auto brief = run(t);
        t.smooth_time = 0;
        const auto instant = run(t);
        for (std::size_t i = 0; i < brief.size(); ++i) {
            EXPECT_LE(distance(t.space, brief[i].value, instant[i].value), 1e-3);
            EXPECT_LE(norm(brief[i].velocity - instant[i].velocity), 1e-2);  // of speeds up to 5
        }
    });
}

TEST(Edges, SteeringWithASmoothTimeOfZeroMovesAtTheRate) {
    for_each_smoother([](Trial& t) {
        if (t.model != Model::smooth_damp) return;
        t.smooth_time = 0;
        t.frames = {{Mode::steer, along(t, 1), 0.5}, {Mode::steer, along(t, 2), 0.5}, {Mode::steer, along(t, 4), 0.25}};
        const auto states = run(t);
        const bool limited = t.max_speed < no_limit;
        EXPECT_LE(distance(t.space, states[1].value, place(t, 1.25)), rounding(t));
        EXPECT_LE(distance(t.space, states[2].value, place(t, limited ? 1.75 : 2)), limited ? 1e-6 : rounding(t));
        EXPECT_LE(norm(states[2].velocity - along(t, limited ? 2 : 4)), rounding(t));
    });
}

TEST(Edges, WithoutPullAValueCoastsUnlessItIsADamperOrGuarded) {
    for_each_smoother([](Trial& t) {
        t.smooth_time = no_limit;
        t.frequency = 0;
        t.velocity = along(t, 3);
        const double speed = t.model == Model::damper || t.guard ? 0 : std::min(3.0, t.max_speed);
        for (const Mode mode : modes_of(t)) {
            t.frames = {{mode, input(t, mode, -1), 0.5}};
            const State state = run(t).back();
            EXPECT_LE(distance(t.space, state.value, place(t, 0.5 * speed)), rounding(t));
            EXPECT_LE(norm(state.velocity - along(t, speed)), rounding(t));
        }
    });
}

TEST(Edges, WithoutPullAValueAtRestStaysExactlyWhereItIsWhateverTheTargetDoes) {
    for_each_smoother([](Trial& t) {
        t.smooth_time = no_limit;
        t.frequency = 0;
        t.snap_distance = 10;
        for (const Mode mode : modes_of(t)) {
            for (int i = 1; i <= 20; ++i) {
                t.start = place(t, 0.1 * i);
                t.frames = {
                    {mode, input(t, mode, -1), 0}, {mode, input(t, mode, 0.3), 0.5}, {mode, input(t, mode, 0.3), 1}};
                const std::vector<State> states = run(t);
                EXPECT_EQ(states.back().value, states.front().value);
            }
        }
    });
}

void expect_ordinary(const Point& point, bool in_float) {
    for (const double number : point) {
        EXPECT_TRUE(number == 0 || std::abs(number) >= (in_float ? FLT_MIN : DBL_MIN)) << number;
        EXPECT_LE(std::abs(number), in_float ? FLT_MAX : DBL_MAX);
    }
}

void expect_ordinary(const Trial& t, const State& state) {
    expect_ordinary(state.value, t.in_float);
    expect_ordinary(state.target, t.in_float);
    expect_ordinary(state.velocity, t.in_float && t.space != Space::rotation);  // AngularVelocity holds doubles
}

TEST(Edges, TinyAndHugeStepsStayFiniteAndWithinTheBounds) {
    for_each_smoother([](Trial& t) {
        t.velocity = {1, 0, 0, 0};
        for (const Mode mode : modes_of(t)) {
            for (const double dt : {1e-300, 1e-30, 1e-9, 1e6, 1e300}) {
                t.frames = {{mode, input(t, mode, 1), dt}, {mode, input(t, mode, -1), dt}};
                const auto states = run(t);
                for (const State& state : states) {
                    expect_ordinary(t, state);
                    if (t.max_speed < no_limit) {
                        EXPECT_LE(norm(state.velocity), t.max_speed + rounding(t));
                    }
                }
                if (dt < 1) {
                    EXPECT_LE(distance(t.space, t.start, states.back().value), 10 * dt + 1e-15);
                } else if (!takes_rate(mode)) {
                    EXPECT_LE(distance(t.space, place(t, -1), states.back().value),
                              mode == Mode::seek ? rounding(t) : 1e-5);
                }
            }
        }
    });
}

TEST(Edges, NoMixOfExtremeNumbersSpoilsTheStateOrBreaksTheLimit) {
    std::mt19937 random{1};
    for_each_smoother([&](Trial& t) {
        const auto size = [&] { return random() % 8 == 0 ? 0 : std::pow(10, static_cast<double>(random() % 61) - 30); };
        const auto tangent = [&] { return Point{size(), -size(), size(), 0}; };
        const bool limited = t.max_speed < no_limit;
        for (int round = 0; round < 25; ++round) {
            t.smooth_time = size();
            t.frequency = size();
            t.damping_ratio = size() / 10;
            t.max_speed = limited ? size() / 10 : no_limit;
            t.velocity = tangent();
            t.frames.clear();
            for (const Mode mode : modes_of(t)) {
                const bool positive = t.space == Space::scale && !takes_rate(mode);
                t.frames.push_back({mode, tangent() + Point{positive ? 1e-30 : 0, 0, 0, 0}, size() + 1e-30});
            }
            for (const State& state : run(t)) {
                expect_ordinary(t, state);
                EXPECT_TRUE(!limited || norm(state.velocity) <= t.max_speed * (1 + 1e-6)) << t;
                EXPECT_TRUE(t.space != Space::rotation || std::abs(norm(state.value) - 1) < 1e-6) << t;
            }
        }
    });
}

TEST(Edges, ATinyStepKeepsItsRelativeAccuracy) {
    // From rest behind a target that travels 1, the leading terms are x = a²/6 and v = ω·a/2.
    for (const Model model : {Model::smooth_damp, Model::spring}) {
        const Trial t{.model = model,
                      .smooth_time = 2,
                      .frequency = 0.5 / M_PI,
                      .damping_ratio = 0.5,
                      .frames = {{Mode::follow, {1}, 1e-30}}};
        EXPECT_NEAR(run(t).back().value[0] * 6e60, 1, 1e-12);
        EXPECT_NEAR(run(t).back().velocity[0] * 2e30, 1, 1e-12);
    }
}

TEST(Edges, AVeryLongBoundedStepMatchesManyShortOnes) {
    for_each_smoother([](Trial& t) {
        if (t.model != Model::smooth_damp || t.in_float || (t.space != Space::vector && t.space != Space::rotation))
            return;
        t.smooth_time = 0.002;
        const Point first = place(t, 1);
        const Point travel{0.9, -1.2, 0.3, 0};
        t.frames = {{Mode::seek, first, 0}, {Mode::follow, displaced(t.space, first, travel), 0.6}};
        const State once = run(t).back();
        t.frames.pop_back();
        for (int i = 1; i <= 600; ++i)
            t.frames.push_back({Mode::follow, displaced(t.space, first, (i / 600.0) * travel), 1e-3});
        EXPECT_LE(difference(t, once, run(t).back()), 1e-3);
    });
}

TEST(Edges, SmallStepsFarFromTheOriginDoNotStall) {
    for_each_smoother([](Trial& t) {
        if (t.space == Space::rotation) return;
        t.start = {9999, 0, 0, 0};
        t.frames.assign(6000, {Mode::seek, {10000, 0, 0, 0}, 1e-3});
        EXPECT_EQ(run(t).back().value[0], 10000);
    });
}

TEST(Edges, ALimitThatActsOnlyInTheMiddleOfAStepIsNotMissed) {
    // Thrown away from its target, the value's gap grows past max_speed·T and is back within it at the end.
    const Trial t{.smooth_time = 1, .max_speed = 1, .velocity = {-1}, .frames = {{Mode::seek, {0.99}, 1}}};
    EXPECT_LE(difference(t, run(t), integrate(t)), tolerance(t));
}

TEST(Edges, AFarTargetIsApproachedAtTheSpeedLimit) {
    for_each_smoother([](Trial& t) {
        if (!is_linear(t) || t.max_speed >= no_limit) return;
        t.velocity = {t.max_speed, 0, 0, 0};
        for (const double far : {1e9, 1e18}) {
            t.frames.assign(100, {Mode::seek, {far, 0, 0, 0}, 1e-3});
            EXPECT_NEAR(run(t).back().value[0], 0.1 * t.max_speed, rounding(t));
            EXPECT_NEAR(run_free(t).back().value[0], 0.1 * t.max_speed, rounding(t));
        }
    });
}

TEST(Edges, AValueLandsExactlyAndNeverTurnsSubnormal) {
    for_each_smoother([](Trial& t) {
        for (const double goal : {0.0, 0.7}) {
            t.start = place(t, 1);
            t.frames.assign(200, {Mode::seek, place(t, goal), 0.15});
            const auto states = run(t);
            for (const State& state : states) expect_ordinary(t, state);
            EXPECT_EQ(states.back().value, states.back().target);
            EXPECT_EQ(states.back().velocity, Point{});
            EXPECT_TRUE(settled(t, 0));
        }
    });
}

TEST(Edges, AComponentThatFadesWhileAnotherMovesNeverTurnsSubnormal) {
    for_each_smoother([](Trial& t) {
        if (t.space != Space::vector) return;
        t.start = {0, 1, 0, 0};
        for (int i = 1; i <= 1000; ++i) t.frames.push_back({Mode::follow, {0.1 * i, 0, 0, 0}, 0.3});
        for (const State& state : run(t)) expect_ordinary(t, state);
        for (const State& state : run_free(t)) expect_ordinary(t, state);
        EXPECT_LT(std::abs(run(t).back().value[1]), 1e-300);
    });
}

TEST(Edges, ASnapDistanceLandsOnlyOnAStillTargetAtLowSpeedAndNotWhileGatheringIt) {
    for_each_smoother([](Trial& t) {
        if (t.model == Model::damper) return;
        t.snap_distance = 0.1;
        const auto lands = [&](double speed, double travel) {
            t.velocity = along(t, speed);
            t.frames = {{Mode::follow, place(t, 0.05), 0}, {Mode::follow, place(t, 0.05 + travel), 1e-3}};
            const State end = run(t).back();
            return distance(t.space, end.value, end.target) < rounding(t) && end.velocity == Point{};
        };
        // With omega = 6.67, or 12.6 for the Spring, the speed peaks at omega*0.05/2.
        EXPECT_TRUE(lands(0.33, 0));
        EXPECT_FALSE(lands(0.33, 1e-4));
        EXPECT_FALSE(lands(0.15, 0));
        EXPECT_FALSE(lands(0, 0));
        if (t.guard) return;
        EXPECT_TRUE(lands(-0.3, 0));
        EXPECT_FALSE(lands(2, 0));
    });
}

TEST(Edges, WithinItsSnapDistanceADamperKeepsItsSpeedUntilItArrives) {
    for_each_smoother([](Trial& t) {
        if (t.model != Model::damper) return;
        t.snap_distance = 0.1;
        const double reached = 0.3 * std::log(10);
        t.frames = {{Mode::seek, place(t, 1), reached + 0.15}, {Mode::seek, place(t, 1), 0.151}};
        const auto states = run(t);
        EXPECT_LE(distance(t.space, states[0].value, place(t, 0.95)), rounding(t));
        EXPECT_LE(norm(states[0].velocity - along(t, 0.1 / 0.3)), rounding(t));
        EXPECT_EQ(states[1].value, states[1].target);
        EXPECT_EQ(states[1].velocity, Point{});
        EXPECT_LE(distance(t.space, run_free(t)[0].value, place(t, 0.95)), rounding(t));
    });
}

TEST(Edges, AHugeComponentDoesNotLandTheOthers) {
    for_each_smoother([](Trial& t) {
        if (t.space != Space::vector) return;
        t.start = {1e12, 0, 0, 0};
        t.frames = {{Mode::seek, {1e12, 0.5, 0, 0}, 0.01}};
        for (const auto runner : {run, run_free}) EXPECT_LT(runner(t).back().value[1], 0.02);
    });
}

}  // namespace
}  // namespace trial
