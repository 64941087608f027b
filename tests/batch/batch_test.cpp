// Batches, against the free functions that the library's own tests hold to the model.
#include "../library/assertions.hpp"
// The line above has to come first.
#include <gtest/gtest.h>

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <dampkit/batch.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <numbers>
#include <random>
#include <span>
#include <vector>

namespace {

using namespace dampkit;

enum class Model { damper, smooth_damp, spring };

struct Tuning {
    Model model;
    double time = 0.3;
    double snap_distance = 0;
    bool each = false;  // takes the crowd's own smooth times
    bool swept = false;
};

std::vector<Tuning> every_tuning() {
    std::vector<Tuning> tunings;
    for (const Model model : {Model::damper, Model::smooth_damp, Model::spring}) {
        for (const bool each : {false, true}) {
            for (const bool swept : {false, true}) tunings.push_back({.model = model, .each = each, .swept = swept});
        }
    }
    return tunings;
}

template <class T>
struct Crowd {
    using Real = typename T::value_type;
    std::vector<T> x, v, before, targets;
    std::vector<float> times;

    explicit Crowd(std::size_t count) : x(count), v(count), before(count), targets(count), times(count) {
        std::mt19937 random{1};
        std::uniform_real_distribution<Real> number{-1, 1};
        for (std::size_t i = 0; i < count; ++i) {
            for (auto* values : {&x, &v, &before, &targets}) {
                for (Real& component : (*values)[i]) component = number(random);
            }
            times[i] = std::pow(30.0F, static_cast<float>(number(random))) / 20;
        }
    }

    static SpringSettings bouncy(const Tuning& t) {
        return {.frequency = 0.3 / t.time, .damping_ratio = 0.4, .lead = 0.5, .snap_distance = t.snap_distance};
    }

    template <class Targets>
    void batch_towards(const Targets& g, const Tuning& t, double dt) {
        if (t.each) {
            if (t.model == Model::damper) batch::damp(x, g, batch::smooth_times(times), dt);
            if (t.model == Model::smooth_damp) batch::smooth_damp(x, g, v, batch::smooth_times(times), dt);
            if (t.model == Model::spring) batch::spring(x, g, v, batch::smooth_times(times), dt);
            return;
        }
        if (t.model == Model::damper) batch::damp(x, g, {.smooth_time = t.time, .snap_distance = t.snap_distance}, dt);
        if (t.model == Model::smooth_damp)
            batch::smooth_damp(x, g, v, {.smooth_time = t.time, .snap_distance = t.snap_distance}, dt);
        if (t.model == Model::spring) batch::spring(x, g, v, bouncy(t), dt);
    }

    void batch(const Tuning& t, double dt) {
        t.swept ? batch_towards(Sweep{before, targets}, t, dt) : batch_towards(targets, t, dt);
    }

    void one_by_one(const Tuning& t, double dt) {
        for (std::size_t i = 0; i < x.size(); ++i) {
            const Sweep g{t.swept ? before[i] : targets[i], targets[i]};
            const double time = t.each ? times[i] : t.time;
            const double snap = t.each ? 0 : t.snap_distance;
            if (t.model == Model::damper) {
                x[i] = damp(x[i], g, {.smooth_time = time, .snap_distance = snap}, dt);
            } else if (t.model == Model::smooth_damp || t.each) {
                x[i] = smooth_damp(x[i], g, v[i], {.smooth_time = time, .snap_distance = snap}, dt);
            } else {
                x[i] = spring(x[i], g, v[i], bouncy(t), dt);
            }
        }
    }

    void drop_first() {
        for (auto* values : {&x, &v, &before, &targets}) values->erase(values->begin());
        times.erase(times.begin());
    }

    // Plants the inputs that an edge rule applies to. Under -ffast-math only finite ones are promised.
    void add_edges() {
#ifndef __FAST_MATH__
        targets[1][0] = std::numeric_limits<Real>::quiet_NaN();
        targets[5].back() = std::numeric_limits<Real>::infinity();
        before[7][0] = std::numeric_limits<Real>::quiet_NaN();
        times[15] = std::numeric_limits<float>::infinity();
#endif
        x[9] = before[9] = targets[9];
        v[9] = {};
        x[12] = v[12] = before[12] = targets[12] = {};
        targets[12][0] = std::numeric_limits<Real>::denorm_min();
        times[14] = 0;
    }

    [[nodiscard]] bool is_ordinary() const {
        const auto ordinary = [](const T& value) {
            return std::ranges::all_of(value, [](Real c) { return c == 0 || std::isnormal(c); });
        };
        return std::ranges::all_of(x, ordinary) && std::ranges::all_of(v, ordinary);
    }

    // The range of motion is about 1. Speeds are weighed by the time over which they act.
    [[nodiscard]] double distance_to(const Crowd& other, const Tuning& t) const {
        double worst = 0;
        for (std::size_t i = 0; i < x.size(); ++i) {
            const double time = std::min(1.0, t.each ? times[i] : t.time);
            for (std::size_t c = 0; c < x[i].size(); ++c) {
                worst = std::max(
                    {worst, std::abs(double{x[i][c]} - other.x[i][c]), time * std::abs(v[i][c] - other.v[i][c])});
            }
        }
        return worst;
    }
};

template <class T>
struct Batches : testing::Test {};
using Elements = testing::Types<std::array<float, 1>, std::array<float, 3>, std::array<double, 2>>;
TYPED_TEST_SUITE(Batches, Elements, );

TYPED_TEST(Batches, AgreeWithTheFreeFunctionsOnEveryElementAndEdge) {
    for (const Tuning& tuning : every_tuning()) {
        for (const double dt : {1e-30, 1e-3, 1.0 / 60, 0.2, 1.5, 1e6, 0.0, -1.0}) {
            Crowd<TypeParam> batched{83};
            batched.add_edges();
            auto single = batched;
            for (int frame = 0; frame < 10; ++frame) {
                batched.batch(tuning, dt);
                single.one_by_one(tuning, dt);
                ASSERT_TRUE(batched.is_ordinary()) << dt;
                ASSERT_LE(batched.distance_to(single, tuning), 1e-5) << dt;
            }
        }
    }
}

#ifndef __FAST_MATH__  // which promises accuracy, and not the same bits
TYPED_TEST(Batches, GiveAnElementTheSameBitsAtEveryPositionAndLength) {
    for (const Tuning& tuning : every_tuning()) {
        Crowd<TypeParam> rest{70};
        rest.add_edges();
        auto whole = rest;
        whole.batch(tuning, 1.0 / 60);
        while (!rest.x.empty()) {
            rest.drop_first();
            whole.drop_first();
            auto stepped = rest;
            stepped.batch(tuning, 1.0 / 60);
            ASSERT_EQ(stepped.x, whole.x);
            ASSERT_EQ(stepped.v, whole.v);
        }
    }
}
#endif

TYPED_TEST(Batches, LandOnZeroAndStoreNoSubnormalOnTheWay) {
    for (const Tuning& tuning : every_tuning()) {
        Crowd<TypeParam> crowd{19};
        std::ranges::fill(crowd.times, 0.3F);
        crowd.before = crowd.targets = std::vector<TypeParam>(19);
        for (int frame = 0; frame < 400; ++frame) {
            crowd.batch(tuning, 0.1);
            ASSERT_TRUE(crowd.is_ordinary());
        }
        EXPECT_EQ(crowd.x, crowd.targets);
        if (tuning.model != Model::damper) {
            EXPECT_EQ(crowd.v, crowd.targets);
        }
    }
}

TYPED_TEST(Batches, LandOnTheSameFrameAsTheFreeFunctions) {
    for (Tuning tuning : every_tuning()) {
        // smooth_times() has no snap distance, so there the value goes to 0 and lands when the rest is below 1e-30.
        tuning.snap_distance = 0.05;
        Crowd<TypeParam> batched{19};
        if (tuning.each) std::ranges::fill(batched.targets, TypeParam{});
        for (float& time : batched.times) time = std::clamp(time, 0.05F, 0.2F);
        batched.before = batched.targets;
        for (int frame = 0; frame < 400; ++frame) {
            auto single = batched;
            batched.batch(tuning, 0.05);
            single.one_by_one(tuning, 0.05);
            ASSERT_LE(batched.distance_to(single, tuning), 1e-5);
            for (std::size_t i = 0; i < single.x.size(); ++i)
                ASSERT_EQ(batched.x[i] == batched.targets[i], single.x[i] == single.targets[i]) << frame;
        }
        EXPECT_EQ(batched.x, batched.targets);
    }
}

// Steps `count` values for a second, by a batch and by the free function, each frame from the batch's state.
template <class Space, class T, class Velocity, class Target, class ByBatch, class Single>
void expect_as_single_calls(std::size_t count, const Target& target, const ByBatch& by_batch, const Single& single,
                            double range) {
    std::vector<T> x(count), before(count), targets(count);
    std::vector<Velocity> v(count);
    for (std::size_t i = 0; i < count; ++i) x[i] = targets[i] = target(i, 0);
    for (int frame = 1; frame <= 60; ++frame) {
        before = targets;
        for (std::size_t i = 0; i < count; ++i) targets[i] = target(i, frame / 60.0);
        std::vector<T> expected_x(count);
        std::vector<Velocity> expected_v = v;
        for (std::size_t i = 0; i < count; ++i)
            expected_x[i] = single(i, x[i], Sweep{before[i], targets[i]}, expected_v[i]);
#ifndef __FAST_MATH__
        // Without its first element, every other one lies in another lane.
        auto [rest_x, rest_v] = std::pair{x, v};
        const auto rest = [](auto& all) { return std::span{all}.subspan(1); };
        by_batch(1, rest(rest_x), Sweep{rest(before), rest(targets)}, rest(rest_v));
#endif
        by_batch(0, std::span{x}, Sweep{std::span{before}, std::span{targets}}, std::span{v});
        for (std::size_t i = 0; i < count; ++i) {
            for (std::size_t c = 0; c < x[i].size(); ++c)
                ASSERT_NEAR(x[i][c], expected_x[i][c], 1e-6 * range) << i << " " << frame;
            for (std::size_t c = 0; c < v[i].size(); ++c)
                ASSERT_NEAR(v[i][c], expected_v[i][c], 1e-4 * range) << i << " " << frame;
#ifndef __FAST_MATH__
            ASSERT_TRUE(i == 0 || (x[i] == rest_x[i] && v[i] == rest_v[i])) << i << " " << frame;
#endif
        }
    }
}

template <class Space, class T, class Velocity = T, class Target>
void expect_smooth_damp_as_single_calls(const Target& target, const SmoothDampSettings& settings, double range) {
    expect_as_single_calls<Space, T, Velocity>(
        37, target,
        [&](std::size_t, auto x, auto g, auto v) { batch::smooth_damp<Space>(x, g, v, settings, 1.0 / 60); },
        [&](std::size_t, auto x, auto g, auto& v) { return smooth_damp<Space>(x, g, v, settings, 1.0 / 60); }, range);
}

TEST(Batches, ASpeedLimitActsOnJustTheElementsThatReachIt) {
    using T = std::array<float, 3>;
    const auto target = [](std::size_t i, double t) {
        const auto along = static_cast<float>(0.1 * static_cast<double>(i) * std::sin(3 * t));
        return i % 2 == 0 ? T{along, 0, 1} : T{0.58F * along, -0.58F * along, 0.58F * along};
    };
    for (const double time : {0.01, 0.05, 0.3})
        expect_smooth_damp_as_single_calls<Linear, T>(target, {.smooth_time = time, .max_speed = 4}, 4);
}

TEST(Batches, AnglesGoTheShortWayAcrossTheSeamAndAtHalfATurn) {
    using T = std::array<float, 1>;
    const auto degrees = [](std::size_t i, double t) {
        if (i < 4) return T{t == 0 ? 0.0F : std::array{180.0F, -180.0F, 179.99F, 36010.0F}[i]};
        return T{static_cast<float>(std::remainder(170 + 30 * (static_cast<double>(i) - 20) * t, 360))};
    };
    const auto radians = [&](std::size_t i, double t) {
        return T{degrees(i, t)[0] * (std::numbers::pi_v<float> / 180)};
    };
    expect_smooth_damp_as_single_calls<Degrees, T>(degrees, {.smooth_time = 0.2}, 360);
    expect_smooth_damp_as_single_calls<Degrees, T>(degrees, {.smooth_time = 0.2, .max_speed = 300}, 360);
    expect_smooth_damp_as_single_calls<Radians, T>(radians, {.smooth_time = 0.2}, 6);
}

// From standing still to 10 radians a second about a wandering axis, with either sign, and a few that are no rotation.
template <class Real>
std::array<Real, 4> tumbling(std::size_t i, double t) {
    const auto n = static_cast<double>(i);
    const double half = 0.5 + 0.004 * n * n * t + (i % 7 == 6 && t > 0 ? n / 25 : 0);
    const double tilt = n + 0.05 * n * t;
    const double size = (i == 9 && t > 0.5 ? 0 : i == 10 && t > 0 ? 3 : 1) * (i % 3 == 1 && t > 0.3 ? -1 : 1);
    const double s = size * std::sin(half);
    return {static_cast<Real>(s * std::cos(tilt)), static_cast<Real>(0.6 * s * std::sin(tilt)),
            static_cast<Real>(0.8 * s * std::sin(tilt)), static_cast<Real>(size * std::cos(half))};
}

TEST(Batches, RotationsAgreeWithTheFreeFunctionsAtEveryPosition) {
    using T = std::array<float, 4>;
    using Spin = std::array<float, 3>;
    constexpr double dt = 1.0 / 60;
    for (const double time : {0.0, 0.03, 0.1, 0.3}) {
        expect_smooth_damp_as_single_calls<Rotation, T, Spin>(tumbling<float>, {.smooth_time = time},
                                                              time > 0 ? 2 : 10);
    }
    expect_smooth_damp_as_single_calls<Rotation, T, Spin>(tumbling<float>, {.max_speed = 3}, 2);

    const SpringSettings bouncy{.frequency = 2, .damping_ratio = 0.2, .lead = 0.5};
    expect_as_single_calls<Rotation, std::array<double, 4>, std::array<double, 3>>(
        37, tumbling<double>,
        [&](std::size_t, auto x, auto g, auto v) { batch::spring<Rotation>(x, g, v, bouncy, dt); },
        [&](std::size_t, auto x, auto g, auto& v) { return spring<Rotation>(x, g, v, bouncy, dt); }, 2);

    std::vector<float> times(37);
    for (std::size_t i = 0; i < times.size(); ++i) times[i] = 0.02F * static_cast<float>(i * 5 % 17);
    expect_as_single_calls<Rotation, T, Spin>(
        37, tumbling<float>,
        [&](std::size_t first, auto x, auto g, auto) {
            batch::damp<Rotation>(x, g, batch::smooth_times(std::span{times}.subspan(first)), dt);
        },
        [&](std::size_t i, auto x, auto g, auto&) { return damp<Rotation>(x, g, {.smooth_time = times[i]}, dt); }, 2);
}

TEST(Batches, RotationsLandAndThenKeepTheirBits) {
    std::vector<std::array<float, 4>> x(19, {0, 0, 0, 1});
    std::vector<std::array<float, 4>> targets;
    for (std::size_t i = 0; i < x.size(); ++i) targets.push_back(tumbling<float>(i, 0));
    std::vector<AngularVelocity> v(x.size());
    for (int frame = 0; frame < 200; ++frame)
        batch::smooth_damp<Rotation>(x, targets, v, {.snap_distance = 1e-3}, 1.0 / 60);
    for (std::size_t i = 0; i < x.size(); ++i) {
        for (std::size_t c = 0; c < 4; ++c) EXPECT_NEAR(x[i][c], targets[i][c], 1e-7);
        EXPECT_EQ(std::hypot(v[i].x, v[i].y, v[i].z), 0);
    }
    x = targets;
    const auto resting = x;
    for (float& c : targets[3]) c = -c;
    batch::smooth_damp<Rotation>(x, targets, v, {}, 1.0 / 60);
    EXPECT_EQ(x, resting);
    for (const AngularVelocity& spin : v) EXPECT_EQ(std::hypot(spin.x, spin.y, spin.z), 0);
}

TEST(Batches, AComponentThatFadesWhileAnotherMovesNeverTurnsSubnormal) {
    Crowd<std::array<float, 3>> crowd{9};
    for (int frame = 0; frame < 600; ++frame) {
        for (auto& target : crowd.targets) target = {static_cast<float>(frame), 0, 0};
        crowd.batch({.model = Model::smooth_damp}, 0.05);
        ASSERT_TRUE(crowd.is_ordinary());
    }
    EXPECT_LT(std::abs(crowd.x[0][1]), 1e-36);
}

TEST(Batches, TheLargestTargetsOverflowNothing) {
    Crowd<std::array<float, 1>> crowd{9};
    for (int frame = 0; frame < 60; ++frame) {
        for (auto& target : crowd.targets) target = {frame < 30 ? FLT_MAX : -FLT_MAX};
        crowd.batch({.model = Model::smooth_damp}, 1.0 / 60);
        ASSERT_TRUE(crowd.is_ordinary());
    }
}

TEST(Batches, RangesOfDifferentLengthsAreAnAssertionAndNothingIsWritten) {
    std::vector<float> x{1, 2, 3};
    std::vector<float> v{4, 5, 6};
    const std::vector<float> three{7, 8, 9};
    std::vector<float> two{7, 8};
    batch::damp(x, two, half_life(1), 1);
    batch::smooth_damp(x, three, two, half_life(1), 1);
    batch::spring(x, Sweep{two, three}, v, {}, 1);
    batch::smooth_damp(x, three, v, batch::smooth_times(two), 1);
    batch::smooth_damp(x, three, v, {.smooth_time = -1}, 1);
    EXPECT_EQ(trial::take_assertions(), 5);
    EXPECT_EQ(x, (std::vector<float>{1, 2, 3}));
    EXPECT_EQ(v, (std::vector<float>{4, 5, 6}));
}

TEST(Batches, RangesThatOverlapAtAnOffsetAreAnAssertionAndNothingIsWritten) {
    std::array<float, 6> chain{1, 2, 3, 4, 5, 6};
    const std::span<float> first{chain.data(), 3};
    const std::span<float> shifted{chain.data() + 2, 3};
    const std::span<float> last{chain.data() + 3, 3};
    std::array<float, 3> apart{};
    batch::damp(first, shifted, half_life(1), 1);
    batch::damp(shifted, Sweep{first, apart}, half_life(1), 1);
    batch::damp(first, apart, batch::smooth_times(shifted), 1);
    batch::spring(first, apart, shifted, {}, 1);
    batch::spring<Degrees>(apart, first, shifted, {}, 1);
    EXPECT_EQ(trial::take_assertions(), 5);
    EXPECT_EQ(chain, (std::array<float, 6>{1, 2, 3, 4, 5, 6}));

    batch::damp(apart, Sweep{first, shifted}, half_life(1), 1);  // only read
    batch::damp(first, Sweep{first, last}, {.smooth_time = 0}, 1);
    EXPECT_EQ(chain, (std::array<float, 6>{4, 5, 6, 4, 5, 6}));
}

#ifdef __FAST_MATH__
constexpr double wrong_time = -1e-9;
#else
constexpr double wrong_time = std::numeric_limits<double>::quiet_NaN();
#endif

TEST(Batches, ABadSmoothTimeIsAnAssertionAndStopsOnlyItsOwnElement) {
    double x[] = {0, 0, 0};
    const double times[] = {1, -1, wrong_time};
    batch::damp(x, std::array<double, 3>{1, 1, 1}, batch::smooth_times(times), 0.1);
    EXPECT_EQ(trial::take_assertions(), 2);
    EXPECT_NEAR(x[0], 1 - std::exp(-0.1), 1e-15);
    EXPECT_EQ(x[1], 0);
    EXPECT_EQ(x[2], 0);
}

TEST(Batches, TakeBoundsSpacesAndOtherLibrariesTypes) {
    std::vector<float> angles{170};
    batch::damp<Degrees>(std::span{angles}, std::array{-170.0F}, half_life(1), 1);
    EXPECT_FLOAT_EQ(angles[0], 180);

    std::vector<glm::vec2> places{glm::vec2{0}};
    std::vector<glm::vec2> speeds{glm::vec2{0}};
    batch::smooth_damp(places, std::array{glm::vec2{100}}, speeds,
                       {.smooth_time = 0.1, .max_speed = 1, .no_overshoot = true}, 1);
    EXPECT_FLOAT_EQ(places[0].y, 0.68942911F);

    std::vector<glm::quat> heads{{1, 0, 0, 0}};
    std::vector<AngularVelocity> spins(1);
    batch::smooth_damp<Rotation>(heads, std::array{glm::angleAxis(1.0F, glm::vec3{0, 0, 1})}, spins, half_life(1), 1);
    EXPECT_FLOAT_EQ(heads[0].z, std::sin(0.25F));

    std::vector<Eigen::Vector3f> points(40, Eigen::Vector3f::Zero());
    batch::damp(points, std::vector<Eigen::Vector3f>(40, {2, 4, 6}), half_life(1), 1);
    EXPECT_EQ(points.back(), Eigen::Vector3f(1, 2, 3));
}

}  // namespace
