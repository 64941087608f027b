// A model that the library does not know: the interface is all that every member of a smoother needs.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <numbers>

#include "assertions.hpp"

namespace {

// A Butterworth filter: a spring with the damping ratio sqrt(1/2), tuned by its lag.
struct ButterworthSettings {
    double smooth_time = 1;
    double snap_distance = 0;
};

}  // namespace

template <>
struct dampkit::detail::Model<ButterworthSettings> : LinearModel<ButterworthSettings> {
    using Settings = ButterworthSettings;
    static constexpr double zeta = std::numbers::sqrt2 / 2;

    static bool valid(const Settings& s) {
        return DAMPKIT_REQUIRE(s.smooth_time >= 0, BAD_SMOOTH_TIME, "dampkit: smooth_time must be 0 or more") &&
               valid_snap_distance(s.snap_distance);
    }

    static bool pulls(const Settings& s) { return s.smooth_time < unlimited; }
    static Oscillator motion(const Settings& s) { return {2 * zeta / s.smooth_time, zeta, 0}; }
    static double time_constant(const Settings& s) { return s.smooth_time / (2 * zeta); }
    static bool is_instant(const Settings& s, double dt) { return counts_as_zero(s.smooth_time, dt); }
    static bool is_short(const Settings& s, double dt) { return within(s.smooth_time, 3 * dt, most_moderate); }

    // Half a period is pi smooth times.
    static double shortest_swing(const Settings& s) { return s.smooth_time > 0 ? 3 * s.smooth_time : unlimited; }

    // As for a Spring.
    static double ring_time(const Settings& s) { return 1.3 * time_constant(s) / zeta; }

    template <class Vector>
    static bool snaps(const Settings& s, const Vector& e, const Vector& v) {
        return swing_snaps(e, v, zeta, s.snap_distance);
    }

    template <class Vector>
    static double peak(const Settings& s, const Vector& e, const Vector& v) {
        return swing_peak(e, time_constant(s) * v, zeta);
    }
};

// Every member compiles.
template class dampkit::BasicSmoother<double, dampkit::Degrees, ButterworthSettings>;

namespace {

using std::numbers::pi;

template <class T, class Space = dampkit::Linear>
using Butterworth = dampkit::InertialSmoother<T, Space, ButterworthSettings>;

// The share of a jump that is left after t seconds, from x'' = 2e - 2x'.
double left_after(double t) { return std::exp(-t) * (std::cos(t) + std::sin(t)); }

TEST(ANewModel, StepsAsItsEquationSays) {
    for (const int fps : {1, 60}) {
        Butterworth<double, dampkit::Degrees> dial{170};
        Butterworth<double> trail;
        for (int frame = 1; frame <= 2 * fps; ++frame) {
            const double t = 1.0 * frame / fps;
            EXPECT_NEAR(dial.seek(-170, 1.0 / fps), 190 - 20 * left_after(t), 1e-12);
            EXPECT_NEAR(trail.follow(t, 1.0 / fps), t - 1 + std::exp(-t) * std::cos(t), 1e-12);
        }
        EXPECT_EQ(dial.target(), 190);
        EXPECT_NEAR(dial.velocity(), 40 * std::exp(-2) * std::sin(2), 1e-12);
        EXPECT_NEAR(dial.wrapped(), -170 - 20 * left_after(2), 1e-12);
    }
}

TEST(ANewModel, WorksInEverySpace) {
    EXPECT_NEAR((Butterworth<double, dampkit::Scale>{}.seek(4, 1)), std::pow(4, 1 - left_after(1)), 1e-12);
    Butterworth<std::array<double, 4>, dampkit::Rotation> head;
    EXPECT_NEAR(head.seek({0, 0, std::sin(0.5), std::cos(0.5)}, 1)[2], std::sin(0.5 * (1 - left_after(1))), 1e-12);
}

// It passes the target at 3*pi/4, and turns round exp(-pi) beyond it.
TEST(ANewModel, KnowsItsFuture) {
    Butterworth<double> fade{1};
    fade.set_target(0);
    EXPECT_NEAR(fade.predict(2), left_after(2), 1e-12);
    EXPECT_NEAR(fade.time_to_reach(0), 0.75 * pi, 1e-9);
    EXPECT_EQ(fade.time_to_reach(-1.01 * std::exp(-pi)), dampkit::unlimited);
    EXPECT_NEAR(fade.time_to_settle(left_after(1)), 1, 1e-9);
    EXPECT_NEAR(fade.time_to_settle(-left_after(4)), 4, 1e-9);
    EXPECT_NEAR(fade.update(0.75 * pi), 0, 1e-12);
    EXPECT_FALSE(fade.settled(0.99 * std::exp(-pi)));
    EXPECT_TRUE(fade.settled(1.01 * std::exp(-pi)));
}

TEST(ANewModel, IsMovedByHand) {
    Butterworth<double> slider;
    slider.reset(5);
    slider.set_value(6);
    slider.set_velocity(2);
    slider.shift(10);
    EXPECT_NEAR(slider.update(1), 15 + left_after(1) + 2 * std::exp(-1) * std::sin(1), 1e-12);
    EXPECT_EQ(slider.finish(), 15);
    EXPECT_TRUE(slider.settled(0));
}

TEST(ANewModel, KeepsTheEdgeRules) {
    EXPECT_EQ((Butterworth<double>{0, {.smooth_time = 0}}.seek(1, 0.1)), 1);
    EXPECT_EQ((Butterworth<double>{0, {.smooth_time = dampkit::unlimited}}.seek(1, 0.1)), 0);
    EXPECT_EQ((Butterworth<double>{0, {.snap_distance = 0.01}}.seek(1, 6)), 1);
    EXPECT_EQ((Butterworth<double>{0, {.smooth_time = -1}}.seek(1, 0.1)), 0);
    EXPECT_EQ(trial::take_assertions(), 1);
}

}  // namespace
