// Bytes that version 1 of the layout saved, in mid-motion, and where that release went from them. They never change.
#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <dampkit/dampkit.hpp>

namespace {

using namespace dampkit;
using Vector = std::array<float, 3>;
using Quaternion = std::array<double, 4>;

// Exactly the doubles that a T is made of.
template <class T>
T load(const std::array<double, sizeof(T) / sizeof(double)>& saved) {
    static_assert(std::is_trivially_copyable_v<T>);
    return std::bit_cast<T>(saved);
}

template <class Smoother, class Step>
auto after_ten_steps(Smoother smoother, const Step& step) {
    for (int i = 0; i < 10; ++i) step(smoother);
    return smoother;
}

template <class Real, std::size_t N>
void expect_near(const std::array<Real, N>& actual, const std::array<double, N>& expected) {
    for (std::size_t i = 0; i < N; ++i)
        EXPECT_NEAR(actual[i], expected[i], sizeof(Real) == sizeof(float) ? 2e-6 : 1e-11) << i;
}

TEST(SavedBytes, OfADamperSeekingANumberGoOn) {
    const auto saved = load<Damper<double>>({0.25, 0.001, 2.318719815857441, 5, 10.725120736570236, 0, 1});
    const auto end = after_ten_steps(saved, [](auto& s) { s.update(0.02); });
    expect_near(std::array{end.value(), end.velocity()}, {3.7952231523511903, 4.819107390595238});
}

TEST(SavedBytes, OfADamperFollowingAVectorGoOn) {
    const auto saved = load<Damper<Vector>>({0.5, 0, 1.0936537653310858, 1.8126924693378283, 3.093653765331086, 2, 0, 4,
                                             1.8126924693378283, -3.6253849386756567, 1.8126924693378283, 0, 0, 0, 0});
    const auto end = after_ten_steps(saved, [](auto& s) { s.follow({3, -1, 4}, 0.02); });
    expect_near(end.value(), {1.7085509300231934, 0.8989911079406738, 3.392457962036133});
    expect_near(end.velocity(), {2.5828981399536133, -3.7979822158813477, 1.2150840759277344});
}

TEST(SavedBytes, OfASmoothDampAtItsLimitAndGuardedGoOn) {
    const auto saved =
        load<SmoothDamp<Vector>>({0.25, 2, 1, 0.125, 1.1334580949411464, 1.7330838101177073, 3.1334580949411466, 2, 0,
                                  4, 0.793209988077349, -1.586419976154698, 0.793209988077349, 0, 0, 0, 0});
    const auto end = after_ten_steps(saved, [](auto& s) { s.follow({3, -1, 4}, 0.02); });
    expect_near(end.value(), {1.3326054811477661, 1.4140821695327759, 3.253312349319458});
    expect_near(end.velocity(), {1.0862433910369873, -1.5950610637664795, 0.5088176131248474});
}

TEST(SavedBytes, OfASmoothDampThatIsBeingSteeredGoOn) {
    const auto saved = load<SmoothDamp<double, Radians>>(
        {0.5, 1e+30, 0, 0, 1.0934983615439582, 2.593498361543958, 1.6520131076483353, 3, 2});
    const auto end = after_ten_steps(saved, [](auto& s) { s.steer(-2, 0.02); });
    expect_near(std::array{end.value(), end.velocity()}, {1.0971784485481144, -1.1774275883849141});
}

TEST(SavedBytes, OfASmoothDampOfARotationGoOn) {
    const auto saved =
        load<SmoothDamp<Quaternion, Rotation>>({0.25, 1e+30, 0, 0, 0.04673421131988344, 0, 0, 0.9989073598148672, 0.6,
                                                0, 0, 0.8, 2.4608494574603683, 0, 0, 0, 0, 0, 0});
    const auto end = after_ten_steps(saved, [](auto& s) { s.follow({0, 0.6, 0, 0.8}, 0.02); });
    expect_near(end.value(), {0.09456712771532833, 0.28600230818803546, 1.0808372075967428e-06, 0.9535511197967419});
}

TEST(SavedBytes, OfASpringThatKeepsTheSideOfItsAngleGoOn) {
    const auto saved =
        load<Spring<double, Degrees>>({0.5, 0.25, 0, 0, -74.0227045565983, 170, -576.7499040305073, 170, 1});
    const auto end = after_ten_steps(saved, [](auto& s) { s.seek(170, 0.02); });
    expect_near(std::array{end.value(), end.velocity()}, {-124.52108695255872, 54.998288196878576});
}

TEST(SavedBytes, OfASpringLeadingAScaleGoOn) {
    const auto saved =
        load<Spring<double, Scale>>({1.5, 0.5, 0.75, 0.001, 1.2839786153727681, 2, 4.877651062153991, 0, 0});
    const auto end = after_ten_steps(saved, [](auto& s) { s.follow(3, 0.02); });
    expect_near(std::array{end.value(), end.velocity()}, {3.619709290366203, 1.8137952842119236});
}

TEST(SavedBytes, OfAFixedStepGoOn) {
    auto clock = load<FixedStep>({0.02, 3, 0.75, 3});
    EXPECT_EQ(clock.advance(0.07), 3);
    EXPECT_EQ(clock.dropped(), 4);
    EXPECT_EQ(clock.alpha(), 0.25);
}

TEST(SavedBytes, OfAnInterpolatedGoOn) {
    auto place = load<Interpolated<Vector>>({1, 2, 3, 2, 4, 7});
    expect_near(place.interpolate(0.25), {1.25, 2.5, 4});
    place.push({0, 0, 1});
    expect_near(place.extrapolate(0.5), {-1, -2, -2});
    const auto facing = load<Interpolated<Quaternion, Rotation>>({0, 0, 0, 1, 0, 0.6, 0, 0.8});
    expect_near(facing.interpolate(0.25), {0, 0.16018224300696718, 0, 0.9870874576374967});
}

// Behind a held target the rate sums to t/T + (|p|*S/L)*(1 - exp(-t/S)), and here |p| is 3.
TEST(SavedBytes, OfANoiseFilterGoOn) {
    auto hand = load<NoiseFilter<Vector>>({1, 0.5, 2, 0.25, 1, 2, 3, 2, 0, 4, 3.5, -7, 3.5, 0, 0, 0, 0, 1, -2, 2});
    expect_near(hand.velocity(), {3.5, -7, 3.5});
    const double left = std::exp(-0.25 / 0.5 - (3 * 0.25 / 2) * (1 - std::exp(-1)));
    expect_near(hand.update(0.25), {2 - left, 2 * left, 4 - left});
}

TEST(SavedBytes, OfAPlaybackClockGoOn) {
    auto clock = load<PlaybackClock>({1, 0.125, 0.5, 0.25, 1, 1, 2, 101, -99.5, -99.25, 2, -99.375, -98.875});
    EXPECT_EQ(clock.buffered(), 101 - (2 + 99.5));
    EXPECT_EQ(PlaybackClock{clock}.advance(0.5), 2.5 + 99.5 - 0.25 * 0.5);
    clock.settings.max_delay = 1;
    clock.receive(102);  // an age of -99, which is the second greatest
    EXPECT_EQ(clock.advance(8), 10 + 99 - 0.125);
}

TEST(SavedBytes, OfSnapshotsGoOn) {
    auto place = load<Snapshots<double, Linear, 3>>(
        {1, 0.5, 0.25, 3, 7, 1, 2.25, 2, 23, -2, 3, /* the states: */ 1, 10, 0, 6, 2, 20, 1, 4, 3, 40, 0, 5});
    EXPECT_EQ(place.play(NAN), 23);
    EXPECT_EQ(place.at(1.5), 10);
    EXPECT_EQ(place.at(3.25), 45);
    EXPECT_NEAR(place.play(2.5), 30 + (-2 + (3 - 4 * 2) * 0.25) * std::exp(-4 * 0.25), 1e-11);
    place.push(4, 0);  // in place of the one at 2
    EXPECT_EQ(place.at(2), 25);
}

}  // namespace
