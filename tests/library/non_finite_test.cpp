// The edge rules for NaN and infinity, on every smoother, space and precision. -ffast-math promises none of this.
#include <dampkit/dampkit.hpp>
#include <limits>

#include "assertions.hpp"
#include "each_smoother.hpp"

namespace trial {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

TEST(NonFinite, ANanSettingIsAnAssertionAndMovesNothing) {
    for_each_smoother([](const Trial& good) {
        std::vector<double Trial::*> fields{&Trial::snap_distance, &Trial::smooth_time};
        if (good.model == Model::smooth_damp) fields.push_back(&Trial::max_speed);
        if (good.model == Model::spring)
            fields = {&Trial::snap_distance, &Trial::frequency, &Trial::damping_ratio, &Trial::lead};
        for (const auto field : fields) {
            Trial t = good;
            t.*field = nan;
            t.frames = {{Mode::seek, place(t, 1), 0.1}};
            EXPECT_EQ(run(t).back().value, t.start);
            EXPECT_EQ(run_free(t).back().value, t.start);
            EXPECT_EQ(take_assertions(), 2);
        }
    });
}

TEST(NonFinite, SuchAStepChangesNothing) {
    for_each_smoother([](Trial& t) {
        for (const Mode mode : modes_of(t)) {
            for (const double dt : {nan, infinity, -infinity}) {
                set_moving(t);
                t.frames.push_back({mode, input(t, mode, -1), dt});
                expect_last_step_changed_nothing(run(t));
                if (!takes_rate(mode)) expect_last_step_changed_nothing(run_free(t));
            }
        }
    });
}

TEST(NonFinite, SuchATargetOrAZeroQuaternionHoldsThePreviousOne) {
    for_each_smoother([](Trial& t) {
        for (const Mode mode : modes_of(t)) {
            std::vector<Point> spoiled{{nan, 0, 0, 1}, {infinity, 0, 0, 1}};
            if (t.space == Space::rotation && !takes_rate(mode)) spoiled.push_back({});
            const Frame good{mode, input(t, mode, 1), 0.1};
            t.frames = {good, good, {mode, input(t, mode, 0.5), 0.1}};
            const auto held = run(t);
            for (const Point& target : spoiled) {
                t.frames[1].input = target;
                const auto states = run(t);
                for (std::size_t i = 0; i < held.size(); ++i) EXPECT_EQ(states[i].value, held[i].value);
                if (mode == Mode::follow) {
                    EXPECT_LE(distance(t.space, run_free(t)[1].value, held[1].value), 1e-6);
                }
            }
        }
    });
}

TEST(NonFinite, AFreeFunctionWithNoUsableTargetBrakesWhereItIs) {
    double velocity = 1;
    EXPECT_NEAR(dampkit::smooth_damp(5.0, nan, velocity, {.smooth_time = 1}, 0.1), 5 + 0.1 * std::exp(-0.2), 1e-12);
    EXPECT_DOUBLE_EQ(dampkit::damp(0.0, dampkit::Sweep{nan, 2}, dampkit::half_life(1), 1), 1);
}

TEST(NonFinite, InfinityMeansUnlimited) {
    for_each_smoother([](Trial& t) {
        t.velocity = along(t, 1);
        set_moving(t);
        for (const auto field : {&Trial::max_speed, &Trial::smooth_time, &Trial::frequency}) {
            Trial finite = t;
            Trial infinite = t;
            finite.*field = dampkit::unlimited;
            infinite.*field = infinity;
            EXPECT_EQ(run(infinite).back().value, run(finite).back().value);
        }
    });
}

TEST(NonFinite, SuchAVelocityIsAnAssertionForAFreeFunctionAndMovesNothing) {
    double velocity = nan;
    EXPECT_EQ(dampkit::smooth_damp(1.0, 2, velocity, {}, 0.1), 1);
    EXPECT_EQ(take_assertions(), 1);
}

TEST(NonFinite, SuchAShareOfATickShowsTheLastTick) {
    dampkit::Interpolated<double> shown{0};
    shown.push(2);
    EXPECT_EQ(shown.interpolate(nan), 2);
    EXPECT_EQ(shown.extrapolate(infinity), 2);
}

}  // namespace
}  // namespace trial
