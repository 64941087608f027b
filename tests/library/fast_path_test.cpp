// The fast path against the general one, bit for bit, on random steps that crowd around its gate.
#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <random>

#include "assertions.hpp"

namespace {

using namespace dampkit;
using detail::Vec;

template <class T>
auto bits_of(const T& numbers) {
    return std::bit_cast<std::array<std::uint64_t, sizeof(T) / sizeof(double)>>(numbers);
}

class Dice {
public:
    bool one_in(unsigned count) { return random_() % count == 0; }
    double between(double low, double high) {
        return low * std::pow(high / low, static_cast<double>(random_() % 100001) / 100000);
    }

    // Now and then a number that an edge rule may apply to.
    double or_edge(double usual) {
        constexpr double edges[] = {0, -0.0, -1, 1e-310, 1e-40, 1e-25, 1e25, unlimited, 1e300, INFINITY, NAN};
        return one_in(40) ? edges[random_() % std::size(edges)] : usual;
    }

    template <class Scalar, int N>
    Vec<N> near(Vec<N> x, double spread) {
        for (double& c : x.c) {
            const double moved = or_edge(one_in(4) ? c : c + (one_in(2) ? 1 : -1) * spread * between(0.01, 1));
            c = detail::as_rounded(static_cast<Scalar>(std::is_same_v<Scalar, float> && moved == 1e300 ? 1e38 : moved));
        }
        return x;
    }

    // Some are just long enough, or just too short, for a short step.
    double smooth_time(double dt) {
        return or_edge(dt * (one_in(5) ? (one_in(2) ? 2 : 4) * between(0.998, 1.004) : between(1, 100)));
    }

    void tune(DamperSettings& s, double dt, double /*spread*/) { s.smooth_time = smooth_time(dt); }

    void tune(SmoothDampSettings& s, double dt, double spread) {
        s.smooth_time = smooth_time(dt);
        s.max_speed = or_edge(one_in(2) ? unlimited : between(0.3, 10) * spread / s.smooth_time);
        s.no_overshoot = one_in(3);
    }

    void tune(SpringSettings& s, double dt, double /*spread*/) {
        s.frequency = or_edge(1 / (M_PI * smooth_time(dt)));
        s.damping_ratio = or_edge(one_in(4) ? 1 : between(0.01, 100));
        s.lead = or_edge(one_in(2) ? 0 : between(0.1, 1));
    }

private:
    std::mt19937 random_{1};
};

template <class Settings, class Scalar, std::size_t N, class Space>
void expect_the_same_bits() {
    using Geometry = detail::GeometryOf<std::array<Scalar, N>, Space>;
    using Modes = detail::Modes<Geometry, Settings>;
    using Point = Vec<static_cast<int>(N)>;
    constexpr int runs = 400;
    constexpr int steps = 25;
    Dice dice;
    int fast_steps = 0;
    int fast_calls = 0;
    for (int run = 0; run < runs; ++run) {
        const double usual_dt = dice.between(1e-3, 0.1);
        const double spread = dice.one_in(4) ? dice.between(1e-13, 1e-9) : dice.between(0.01, 400);
        Settings settings;
        dice.tune(settings, usual_dt, spread);
        settings.snap_distance = dice.or_edge(dice.one_in(3) ? spread * dice.between(0.01, 1) : 0);
        Point target{{dice.one_in(2) ? 0.0 : 1.0}};
        auto general = Modes::at_rest(target);
        for (int step = 0; step < steps; ++step) {
            if (!dice.one_in(3)) target = dice.near<Scalar>(general.value, spread);
            const double dt = dice.or_edge(usual_dt);

            // The free functions, from the same state.
            const Point from = dice.near<Scalar>(general.target, 0);
            Point x = dice.near<Scalar>(general.value, 0);
            Point v = dice.near<Scalar>(general.velocity, 0);
            auto [general_x, general_v] = std::pair{x, v};
            const bool held = dice.one_in(2);
            if (held ? detail::try_fast_stateless_step<Geometry, Scalar, true>(settings, x, v, target, target, dt)
                     : detail::try_fast_stateless_step<Geometry, Scalar, false>(settings, x, v, from, target, dt)) {
                ++fast_calls;
                ASSERT_TRUE((detail::general_stateless_step<Geometry, Scalar>(settings, general_x, general_v,
                                                                              held ? target : from, target, held, dt)));
                ASSERT_EQ(bits_of(x), bits_of(general_x)) << "run " << run << ", step " << step;
                ASSERT_EQ(bits_of(v), bits_of(general_v)) << "run " << run << ", step " << step;
            }

            auto fast = general;
            bool taken = false;
            if (dice.one_in(2)) {
                taken = Modes::template try_follow<Scalar>(settings, fast, target, dt);
                Modes::follow(settings, general, target, dt);
            } else if (dice.one_in(3)) {
                taken = Modes::template try_update<Scalar>(settings, fast, dt);
                Modes::update(settings, general, dt);
            } else {
                taken = Modes::template try_seek<Scalar>(settings, fast, target, dt);
                if (Modes::set_target(settings, general, target)) Modes::update(settings, general, dt);
            }
            const int assertions = trial::take_assertions();
            if (!taken) continue;
            ++fast_steps;
            ASSERT_EQ(assertions, 0) << "run " << run << ", step " << step;
            ASSERT_EQ(bits_of(fast), bits_of(general)) << "run " << run << ", step " << step;
        }
    }
    EXPECT_GT(fast_steps, runs * steps / 5);
    EXPECT_GT(fast_calls, runs * steps / 5);
}

template <class Settings>
struct FastPath : testing::Test {};
using Models = testing::Types<DamperSettings, SmoothDampSettings, SpringSettings>;
TYPED_TEST_SUITE(FastPath, Models, );

TYPED_TEST(FastPath, GivesANumberTheBitsOfTheGeneralPath) {
    expect_the_same_bits<TypeParam, float, 1, Linear>();
    expect_the_same_bits<TypeParam, double, 1, Linear>();
}

TYPED_TEST(FastPath, GivesAVectorTheBitsOfTheGeneralPath) {
    expect_the_same_bits<TypeParam, float, 3, Linear>();
    expect_the_same_bits<TypeParam, double, 3, Linear>();
}

TYPED_TEST(FastPath, GivesAnAngleTheBitsOfTheGeneralPath) {
    expect_the_same_bits<TypeParam, float, 1, Degrees>();
    expect_the_same_bits<TypeParam, double, 1, Radians>();
}

}  // namespace
