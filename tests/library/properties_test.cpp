// What holds for every smoother in every space, on random runs that mix the modes.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "random_trial.hpp"

namespace trial {
namespace {

int choose(int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); }

void for_all(std::initializer_list<Model> models, const std::function<void(Trial&)>& property) {
    for (const Model model : models) {
        for (const Space space : all_spaces) {
            EXPECT_TRUE(rc::check([&] {
                Trial t = random_trial(model, space, choose);
                if (choose(3) == 2) t.snap_distance = (space == Space::degrees ? 0.1 : 0.002) * (1 + choose(200));
                try {
                    property(t);
                } catch (...) {
                    RC_LOG() << t << '\n';
                    throw;
                }
            }));
        }
    }
}

void for_all(const std::function<void(Trial&)>& property) {
    for_all({Model::damper, Model::smooth_damp, Model::spring}, property);
}

void round_to_float(Point& p) {
    for (double& component : p) component = static_cast<float>(component);
}

// Makes it a float trial whose inputs the integrator sees exactly as the smoother does.
void round_to_float(Trial& t) {
    t.in_float = true;
    round_to_float(t.start);
    round_to_float(t.velocity);
    for (Frame& frame : t.frames) round_to_float(frame.input);
}

void never_steer(Trial& t) {
    std::erase_if(t.frames, [](const Frame& frame) { return takes_rate(frame.mode); });
}

TEST(Properties, ResultsMatchTheBruteForceIntegrator) {
    for_all([](Trial& t) {
        if (choose(2) == 1) round_to_float(t);
        auto expected = integrate(t);
        const auto actual = run(t);
        const double range = range_of_motion(t, expected);
        for (std::size_t i = 0; i < actual.size(); ++i) {
            const double size = t.space == Space::scale ? 1 : norm(expected[i].value);
            const double ulp = t.in_float ? 1.2e-7 * size : 0;
            // A Damper's velocity jumps as it arrives, so at that very instant it has two right answers.
            const bool arriving = t.model == Model::damper && t.snap_distance > 0 &&
                                  distance(t.space, actual[i].value, actual[i].target) <= tolerance(t) * range &&
                                  (actual[i].velocity == Point{}) != (expected[i].velocity == Point{});
            if (arriving) expected[i].velocity = actual[i].velocity;
            RC_ASSERT(difference(t, actual[i], expected[i]) <= tolerance(t) * range + ulp);
        }
    });
}

// At a gap of zero the guard's ball has no size, and its normal no direction.
TEST(Properties, AGuardedVectorStaysCalmWhenItsStickIsReleased) {
    for (const Space space : {Space::vector, Space::rotation}) {
        for (int i = 1; i <= 200; ++i) {
            const Frame pushed{Mode::steer, {1, 0.01 * i, -0.3, 0}, 0.001 * i};
            const Frame released{Mode::steer, {}, 0.001 * i};
            const Trial t{.space = space, .guard = true, .start = origin(space), .frames = {pushed, released, pushed}};
            const auto expected = integrate(t);
            EXPECT_LE(difference(t, run(t), expected), 1e-3 * range_of_motion(t, expected));
        }
    }
}

TEST(Properties, ASlowRotationThatIsSteeredOntoAnotherAxisStaysAccurateInALongFrame) {
    for (const Mode mode : {Mode::steer, Mode::drive}) {
        for (const double dt : {0.5, 1.0, 1.5, 2.0, 3.0}) {
            for (int i = 1; i <= 40; ++i) {
                const double rate = 0.002 * i / dt;
                const Trial t{.space = Space::rotation,
                              .smooth_time = 1,
                              .start = origin(Space::rotation),
                              .velocity = {rate, 0, 0, 0},
                              .frames = {{mode, {0, 0.9 * rate, 0, 0}, dt}}};
                const auto expected = integrate(t);
                EXPECT_LE(difference(t, run(t), expected), 1e-3 * range_of_motion(t, expected)) << rate << " " << dt;
            }
        }
    }
}

TEST(Properties, AnUndampedRotationStaysAccurateOverManySwings) {
    Trial t{.model = Model::spring,
            .space = Space::rotation,
            .frequency = 1,
            .damping_ratio = 0,
            .start = origin(Space::rotation),
            .velocity = {0, 8, 0, 0}};
    t.frames.assign(60, {Mode::seek, displaced(t.space, t.start, {1.5, 0, 0.5, 0}), 0.1});
    const auto expected = integrate(t);
    EXPECT_LE(difference(t, run(t), expected), 1e-3 * range_of_motion(t, expected));
}

TEST(Properties, ASplitStepGivesTheSameResult) {
    for_all([](Trial& t) {
        if (t.model != Model::damper) t.snap_distance = 0;  // the others land at the end of a step
        const auto whole = run(t);
        Trial split = t;
        split.frames.clear();
        for (std::size_t i = 0; i < t.frames.size(); ++i) {
            const Frame& frame = t.frames[i];
            const double share = (1 + choose(99)) / 100.0;
            Point middle = frame.input;
            const bool moves = frame.input != (i == 0 ? t.start : t.frames[i - 1].input);
            if (frame.mode == Mode::follow && (moves || (i > 0 && takes_rate(t.frames[i - 1].mode)))) {
                const Point before = i == 0 ? t.start : whole[i - 1].target;
                middle = displaced(t.space, before, share * gap(t.space, before, whole[i].target));
            } else if (frame.mode == Mode::steer && i > 0 && takes_rate(t.frames[i - 1].mode)) {
                middle = frame.input + (1 - share) * (t.frames[i - 1].input - frame.input);
            }
            split.frames.push_back({frame.mode, middle, share * frame.dt});
            split.frames.push_back({frame.mode, frame.input, (1 - share) * frame.dt});
        }
        const auto halves = run(split);
        const double allowed = (tolerance(t) > 1e-6 ? tolerance(t) : 1e-9) * range_of_motion(t, whole) + 1e-10;
        for (std::size_t i = 0; i < whole.size(); ++i) {
            RC_ASSERT(difference(t, whole[i], halves[2 * i + 1]) <= allowed);
        }
    });
}

TEST(Properties, MirroredInputGivesMirroredOutput) {
    for_all([](Trial& t) {
        const auto mirror_velocity = [&](const Point& v) {
            return t.space == Space::rotation ? Point{v[0], -v[1], -v[2], v[3]} : -1 * v;
        };
        const auto mirror = [&](const Point& p) {
            return t.space == Space::scale ? Point{1 / p[0]} : mirror_velocity(p);
        };
        Trial other = t;
        other.start = mirror(t.start);
        other.velocity = mirror_velocity(t.velocity);
        for (Frame& frame : other.frames) {
            frame.input = takes_rate(frame.mode) ? mirror_velocity(frame.input) : mirror(frame.input);
        }
        auto mirrored = run(other);
        for (State& state : mirrored)
            state = {mirror(state.value), mirror_velocity(state.velocity), mirror(state.target)};
        // Negation is exact, and so is the result. A reciprocal, or the distance between quaternions, rounds.
        const bool rounds = t.space == Space::scale || t.space == Space::rotation;
        RC_ASSERT(difference(t, run(t), mirrored) <= (rounds ? 1e-10 : 0));
    });
}

TEST(Properties, NoStepBreaksTheSpeedLimit) {
    for_all({Model::smooth_damp}, [](Trial& t) {
        t.max_speed = std::min(t.max_speed, 1 / t.smooth_time);
        if (choose(4) == 3) t.smooth_time = 0;
        const auto states = run(t);
        for (std::size_t i = 0; i < states.size(); ++i) {
            const double moved = distance(t.space, i == 0 ? t.start : states[i - 1].value, states[i].value);
            const bool landed = t.snap_distance > 0 && states[i].velocity == Point{};
            const double seconds = t.frames[i].dt + (landed ? t.smooth_time / 4 : 0);
            RC_ASSERT(moved <= t.max_speed * seconds * (1 + 1e-9) + 1e-12);
            RC_ASSERT(norm(states[i].velocity) <= t.max_speed * (1 + 1e-9));
        }
    });
}

TEST(Properties, AGuardedVelocityStaysInItsBall) {
    for_all({Model::smooth_damp}, [](Trial& t) {
        t.guard = true;
        const auto states = run(t);
        for (std::size_t i = 0; i < states.size(); ++i) {
            const Point centre = takes_rate(t.frames[i].mode)
                                     ? t.frames[i].input
                                     : (1 / t.smooth_time) * gap(t.space, states[i].value, states[i].target);
            RC_ASSERT(norm(states[i].velocity - centre) <= norm(centre) + 1e-9 / t.smooth_time);
        }
    });
}

TEST(Properties, ADamperOrAGuardedValueOnlyEverNearsAHeldTarget) {
    for_all({Model::damper, Model::smooth_damp}, [](Trial& t) {
        t.guard = t.model == Model::smooth_damp;
        never_steer(t);
        RC_PRE(!t.frames.empty());
        const Frame held{Mode::seek, t.frames.back().input, t.frames.back().dt * (1 + 10 * choose(4))};
        t.frames.assign(12, held);
        const auto states = run(t);
        Point before = gap(t.space, t.start, states[0].target);
        for (const State& state : states) {
            const Point e = gap(t.space, state.value, state.target);
            const double rounding = t.space == Space::rotation || t.space == Space::vector ? 1e-15 : 0;
            RC_ASSERT(norm(e) <= norm(before) + rounding);
            RC_ASSERT(dot(e, before) >= -rounding * norm(before));
            before = e;
        }
    });
}

TEST(Properties, FreeFunctionsAgreeWithTheStatefulTypes) {
    for_all([](Trial& t) {
        never_steer(t);
        const auto stateful = run(t);
        const double half_turn = t.space == Space::degrees ? 180 : t.space == Space::radians ? std::numbers::pi : 1e9;
        for (std::size_t i = 0; i < stateful.size(); ++i) {
            RC_PRE(distance(t.space, stateful[i].value, stateful[i].target) < half_turn);
        }
        const double allowed = tolerance(t) > 1e-6 ? tolerance(t) * range_of_motion(t, stateful) : 1e-10;
        auto stateless = run_free(t);
        // `damp` keeps no velocity.
        for (std::size_t i = 0; t.model == Model::damper && i < stateful.size(); ++i)
            stateless[i].velocity = stateful[i].velocity;
        RC_ASSERT(difference(t, stateful, stateless) <= allowed);
    });
}

// Whether a rotation may be thrown so far that it spins down, and is not drawn along the shortest arc.
bool spins_far(const Trial& t, const State& end) {
    return t.space == Space::rotation && norm(end.velocity) * t.smooth_time >= 4;
}

TEST(Properties, ASettledValueStaysWithinTheTolerance) {
    for_all([](Trial& t) {
        Trial onward = t;
        const Point target = run(t).back().target;
        onward.frames.insert(onward.frames.end(), 200, {Mode::follow, target, t.smooth_time / 40});
        const auto states = run(onward);
        double peak = 0;
        for (std::size_t i = t.frames.size() - 1; i < states.size(); ++i) {
            peak = std::max(peak, distance(t.space, states[i].value, target));
        }
        RC_PRE(peak > 1e-6 && !spins_far(t, states[t.frames.size() - 1]));
        RC_ASSERT(!settled(t, 0.999 * peak));
        const bool exact = t.space != Space::vector && t.space != Space::rotation && t.max_speed >= no_limit;
        if (t.snap_distance == 0) RC_ASSERT(settled(t, (exact ? 1.01 : 4) * peak));
    });
}

TEST(Properties, TheTimeToSettleIsNeverEarlyAndForANumberIsExact) {
    for_all([](Trial& t) {
        t.snap_distance = t.model == Model::damper ? t.snap_distance : 0;
        t.damping_ratio = std::clamp(t.damping_ratio, 0.2, 4.0);
        const State end = run(t).back();
        const double scale = distance(t.space, end.value, end.target) + norm(end.velocity) * t.smooth_time / 10;
        RC_PRE(scale > 1e-3 && !spins_far(t, end));
        const double tolerance = scale / (1.5 + choose(30));
        const double time = time_to_settle(t, tolerance);
        RC_ASSERT((time == 0) == settled(t, tolerance));
        RC_PRE(time < 30 * t.smooth_time);

        // The integrator goes on from where the smoother is.
        Trial onward = t;
        onward.start = end.value;
        onward.velocity = end.velocity;
        onward.frames = {{Mode::follow, end.target, 0}, {Mode::follow, end.target, time}};
        onward.frames.insert(onward.frames.end(), 4, {Mode::follow, end.target, t.smooth_time / 2});
        if (t.space == Space::degrees || t.space == Space::radians) onward.space = Space::scalar;
        const auto states = integrate(onward);
        const auto gap_at = [&](std::size_t i) { return distance(t.space, states[i].value, end.target); };
        for (std::size_t i = 1; i < states.size(); ++i) RC_ASSERT(gap_at(i) <= tolerance + 1e-6 * scale);
        const bool exact = t.space != Space::vector && t.space != Space::rotation && t.max_speed >= no_limit;
        if (exact && time > 0) RC_ASSERT(gap_at(1) >= tolerance - 1e-6 * scale);
    });
}

// A target that is held between hops is still on many frames, and the hops shrink with the frames.
TEST(Properties, ASnapDistanceChangesTheMotionBehindAHoppingTargetByAboutItself) {
    for_all([](Trial& t) {
        // With a lead or more damping, a hop at once gives a Spring the speed of a last approach.
        t.damping_ratio = std::clamp(t.damping_ratio, 0.3, 1.0);
        t.lead = 0;
        t.velocity = {};
        t.snap_distance = 0.01;
        const Mode mode = choose(2) == 0 ? Mode::seek : Mode::follow;
        const int frames_per_hop = 1 + choose(3);
        const Point hop{t.snap_distance * (1 + choose(12)) / 10};
        const double dt = t.smooth_time / (5 + choose(100));
        t.frames.clear();
        for (Point target = t.start; t.frames.size() < 200;) {
            target = displaced(t.space, target, hop);
            t.frames.insert(t.frames.end(), static_cast<std::size_t>(frames_per_hop), {mode, target, dt});
        }
        const auto snapping = run(t);
        t.snap_distance = 0;
        RC_ASSERT(difference(t, snapping, run(t)) <= 3 * 0.01);
    });
}

TEST(Properties, ARotationKeepsUnitLengthAndItsSignWhateverTheTargetsDo) {
    for (const Model model : all_models) {
        EXPECT_TRUE(rc::check([&] {
            const Trial t = random_trial(model, Space::rotation, choose);
            Trial scaled = t;
            for (Frame& frame : scaled.frames) {
                if (!takes_rate(frame.mode)) frame.input = (choose(2) == 0 ? -4 : 0.5) * frame.input;
            }
            const auto states = run(scaled);
            RC_ASSERT(difference(t, states, run(t)) <= 1e-3 * range_of_motion(t, states));
            for (std::size_t i = 0; i < states.size(); ++i) {
                RC_ASSERT(std::abs(norm(states[i].value) - 1) < 1e-15);
                RC_ASSERT(dot(states[i].value, i == 0 ? t.start : states[i - 1].value) >= 0);
            }
        }));
    }
}

}  // namespace
}  // namespace trial
