// The ways that users write calls, on the types that they bring.
#include <gtest/gtest.h>

#include <Eigen/Geometry>
#include <bit>
#include <cmath>
#include <cstring>
#include <dampkit/dampkit.hpp>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <new>
#include <numbers>

namespace {

struct Bare {
    float x, y, z;
};
struct Backwards {
    double Z, Y, X;
};
struct Colour {
    float r, g, b, a;
};
struct WFirst {
    float w, x, y, z;
};
struct Swapped {
    Swapped(float second, float first) : x(first), y(second) {}
    float x, y;
};
struct alignas(16) Padded {
    float x, y, z;
};
struct UpperColour {
    float R, G, B, A;
};
// Second names for the same numbers. Nameless structs are an extension, and each union here stands for a pair of them.
template <std::size_t Alignment>
struct alignas(Alignment) AlsoUvw {
    union {
        float X, U;
    };
    union {
        float Y, V;
    };
    union {
        float Z, W;
    };
};
struct AlsoWidth {
    union {
        float x, w;
    };
    union {
        float y, h;
    };
};
class Opaque {
public:
    Opaque(double first, double second) : parts_{first, second} {}
    [[nodiscard]] double part(int i) const { return parts_[i]; }

private:
    double parts_[2];
};

}  // namespace

template <>
struct dampkit::Traits<Opaque> {
    using Scalar = double;
    static constexpr int size = 2;
    static double get(const Opaque& value, int i) { return value.part(i); }
    static Opaque make(const double* c) { return {c[0], c[1]}; }
};

namespace {

using namespace dampkit;

template <class T>
T halfway(const T& from, const T& to) {
    return Damper<T, Linear>{from, half_life(1)}.seek(to, 1);
}

TEST(Types, StructsGoByComponentName) {
    EXPECT_FLOAT_EQ(halfway(Bare{0, 0, 0}, Bare{2, 4, 6}).z, 3);
    EXPECT_DOUBLE_EQ(halfway(Backwards{0, 0, 0}, Backwards{.Z = 6, .Y = 4, .X = 2}).X, 1);
    EXPECT_FLOAT_EQ(damp(Colour{0, 0, 0, 0}, {2, 4, 6, 8}, half_life(1), 1).a, 4);
    EXPECT_FLOAT_EQ(halfway(Swapped{0, 0}, Swapped{2, 4}).x, 2);
    EXPECT_FLOAT_EQ(halfway(Padded{0, 0, 0}, Padded{2, 4, 6}).y, 2);
    EXPECT_DOUBLE_EQ(halfway(Opaque{0, 0}, Opaque{2, 4}).part(1), 2);
    EXPECT_DOUBLE_EQ(halfway(std::array<double, 5>{}, {2, 4, 6, 8, 10})[4], 5);
}

TEST(Types, AColourMayHaveCapitals) {
    EXPECT_FLOAT_EQ(damp(UpperColour{0, 0, 0, 0}, {2, 4, 6, 8}, half_life(1), 1).A, 4);
}

TEST(Types, ASecondNameForAComponentIsNoFourthComponent) {
    static_assert(Traits<AlsoUvw<4>>::size == 3 && Traits<AlsoUvw<16>>::size == 3 && Traits<AlsoWidth>::size == 2);
    SmoothDamp<AlsoUvw<4>> lift{{}, {.max_speed = 10}};
    lift.seek({{0}, {0}, {1000}}, 5);
    EXPECT_FLOAT_EQ(lift.velocity().Z, 10);
}

TEST(Types, GlmAndEigenVectorsNeedNoGlue) {
    EXPECT_FLOAT_EQ(damp(glm::vec2{0}, {2, 4}, half_life(1), 1).y, 2);
    EXPECT_DOUBLE_EQ(damp(glm::dvec3{0}, {2, 4, 6}, half_life(1), 1).z, 3);
    EXPECT_FLOAT_EQ(halfway(glm::vec4{0}, glm::vec4{2, 4, 6, 8}).w, 4);
    const Eigen::Vector3f zero = Eigen::Vector3f::Zero();
    const Eigen::Vector3f goal{1, 2, 3};
    EXPECT_FLOAT_EQ(damp(zero, goal + goal, half_life(1), 1).z(), 3);
    EXPECT_FLOAT_EQ(damp(zero, Sweep{2 * goal, goal + goal}, half_life(1), 1).z(), 3);
    EXPECT_DOUBLE_EQ(halfway<Eigen::Vector4d>({0, 0, 0, 0}, {2, 4, 6, 8}).w(), 4);
    EXPECT_DOUBLE_EQ(halfway<Eigen::Array2d>({0, 0}, {2, 4})[1], 2);
}

TEST(Types, QuaternionsOfEveryLayoutTurnAlike) {
    const auto z = static_cast<float>(std::sin(0.25));
    const glm::quat turned = glm::angleAxis(1.0F, glm::vec3{0, 0, 1});
    EXPECT_FLOAT_EQ(damp<Rotation>(glm::quat{1, 0, 0, 0}, turned, half_life(1), 1).z, z);
    EXPECT_FLOAT_EQ(damp<Rotation>(WFirst{1, 0, 0, 0}, {turned.w, 0, 0, turned.z}, half_life(1), 1).z, z);
    EXPECT_FLOAT_EQ(damp<Rotation>(std::array<float, 4>{0, 0, 0, 1}, {0, 0, turned.z, turned.w}, half_life(1), 1)[2],
                    z);
    const Eigen::Quaternionf goal{Eigen::AngleAxisf{1, Eigen::Vector3f::UnitZ()}};
    EXPECT_FLOAT_EQ(damp<Rotation>(Eigen::Quaternionf::Identity(), goal, half_life(1), 1).z(), z);
}

TEST(Types, ARotationTakesAnyThreeVectorAsItsVelocity) {
    Spring<glm::quat, Rotation> head{{1, 0, 0, 0}, {.frequency = 0}};
    head.set_velocity(glm::vec3{0, 0, 1});
    EXPECT_FLOAT_EQ(head.update(1).z, std::sin(0.5F));
    head.set_velocity({0, 2, 0});
    EXPECT_EQ(head.velocity().y, 2);

    SmoothDamp<Eigen::Quaterniond, Rotation> turret{Eigen::Quaterniond::Identity(), {.smooth_time = 0}};
    EXPECT_NEAR(turret.steer(Eigen::Vector3d{1, 0, 0}, 1).x(), std::sin(0.5), 1e-15);

    Bare spin{0, 0, 1};
    const glm::quat identity{1, 0, 0, 0};
    EXPECT_FLOAT_EQ(spring<Rotation>(identity, identity, spin, {.frequency = 0}, 1).z, std::sin(0.5F));
}

TEST(CallSites, FreeFunctionsTakeTheirTypeFromTheFirstArgument) {
    float velocity = 0;
    const float x = smooth_damp(0.0F, 1, velocity, {.smooth_time = 2}, 1);
    EXPECT_FLOAT_EQ(x, 1 - 2 / std::numbers::e_v<float>);
    EXPECT_FLOAT_EQ(velocity, 1 / std::numbers::e_v<float>);
    velocity = 0;
    EXPECT_FLOAT_EQ(smooth_damp(0.0F, Sweep{0, 1.0}, velocity, {.smooth_time = 2}, 1),
                    static_cast<float>(3 / std::numbers::e - 1));
    velocity = 0;
    EXPECT_FLOAT_EQ(smooth_damp<Degrees>(0.0F, 350, velocity, half_life(1), 1), -5);
    velocity = 0;
    EXPECT_NEAR(spring(0.0F, 1, velocity, stiffness_damping(1, 0), std::numbers::pi), 2, 1e-6);
    EXPECT_DOUBLE_EQ(damp(8.0, 0, remaining_per_second(0.5), 2), 2);
    EXPECT_NEAR(damp_factor(half_life(0.01), 1.0 / 48000), 1 - std::exp2(-1.0 / 480), 1e-15);
}

TEST(CallSites, SettingsHaveTheirDefaultsAndATimingChangesTheTimingAlone) {
    SmoothDampSettings settings;
    EXPECT_EQ(settings.smooth_time, 0.3);
    EXPECT_EQ(settings.max_speed, unlimited);
    EXPECT_FALSE(settings.no_overshoot);
    settings.max_speed = 5;
    settings.no_overshoot = true;
    settings.set(half_life(0.1));
    EXPECT_NEAR(settings.smooth_time, 0.2 / 1.678346990, 1e-10);
    EXPECT_EQ(settings.max_speed, 5);
    EXPECT_TRUE(settings.no_overshoot);

    SpringSettings bouncy{.lead = 1};
    bouncy.set(duration_bounce(0.5, 0.3));
    EXPECT_EQ(bouncy.frequency, 2);
    EXPECT_EQ(bouncy.damping_ratio, 0.7);
    EXPECT_EQ(bouncy.lead, 1);
}

TEST(CallSites, SeekIsSetTargetAndUpdateToTheBit) {
    Spring<double, Degrees> together{0, duration_bounce(0.5, 0.3)};
    auto apart = together;
    apart.set_target(300);
    for (int frame = 0; frame < 20; ++frame) EXPECT_EQ(apart.update(0.02), together.seek(300, 0.02));
    EXPECT_EQ(apart.target(), -60);
}

TEST(CallSites, ADefaultSmootherRestsAtItsOrigin) {
    constinit static SmoothDamp<glm::vec3> camera;
    EXPECT_EQ(camera.update(1), glm::vec3{0});
    EXPECT_EQ((Damper<float, Scale>{}.update(1)), 1);
    EXPECT_EQ((Spring<glm::quat, Rotation>{}.update(1)), (glm::quat{1, 0, 0, 0}));
}

TEST(CallSites, ANoiseFilterTakesItsSettingsOrTheNumbersOfThePublishedFilter) {
    constexpr double turn = 2 * std::numbers::pi;
    EXPECT_EQ(NoiseFilterSettings{}.smooth_time, 0.3);
    EXPECT_EQ(NoiseFilterSettings{}.lag_distance, unlimited);
    EXPECT_DOUBLE_EQ(NoiseFilterSettings{}.speed_time, 1 / turn);

    // After a long move at 1 unit a second, each trails by 1/(1/T + 1/L).
    NoiseFilter<glm::vec3> hand{glm::vec3{0}, {.smooth_time = 0.5, .lag_distance = 0.01}};
    const glm::vec3 steady = hand.follow({3, 0, 0}, 3);
    EXPECT_NEAR(3 - steady.x, 1 / (2 + 100.0), 1e-5);
    NoiseFilter<glm::quat, Rotation> aim{glm::quat{1, 0, 0, 0}, one_euro(1, 2)};
    EXPECT_NEAR(3 - glm::angle(aim.follow(glm::angleAxis(3.0F, glm::vec3{0, 1, 0}), 3)), 1 / (turn + 2 * turn), 1e-4);

    hand.settings.set(lambda(4));
    EXPECT_EQ(hand.settings.smooth_time, 0.25);
    EXPECT_EQ(hand.settings.lag_distance, 0.01);

    // In this dt, a cutoff of 1 Hz goes half the way.
    glm::vec2 speed{0};
    EXPECT_FLOAT_EQ(classic::one_euro(glm::vec2{0}, {4, 0}, speed, one_euro(1, 0), 1 / turn).x, 2);
    EXPECT_NEAR(speed.x, 2 * turn, 1e-5);
}

TEST(CallSites, SnapshotsArePlayedAtTheTimeOfAClock) {
    PlaybackClock clock{{.margin = 0.05}};
    Snapshots<glm::vec3> place{{.max_extrapolation = 0.1}};
    EXPECT_EQ(clock.settings.max_delay, 0.5);
    EXPECT_EQ(clock.settings.max_drift, 0.05);
    EXPECT_EQ(place.settings.smooth_time, 0.1);
    EXPECT_EQ(PlaybackClockSettings{}.margin, 0.01);
    EXPECT_EQ(SnapshotsSettings{}.max_extrapolation, 0);

    clock.receive(1000);
    place.teleport(1000, {0, 0, 0});
    clock.receive(1001);
    place.push(1001, {10, 0, 0});
    const double time = clock.advance(0.6);
    EXPECT_FLOAT_EQ(place.play(time).x, 5);
    EXPECT_FLOAT_EQ(place.at(time - 0.2).x, 3);
}

static_assert(std::is_trivially_copyable_v<SmoothDamp<Eigen::Vector3f>>);
static_assert(std::is_trivially_copyable_v<Interpolated<Eigen::Quaternionf, Rotation>>);
static_assert(std::is_same_v<Damper<float>, Damper<float, Linear>>);
static_assert(sizeof(Damper<float>) == 7 * sizeof(double));
static_assert(sizeof(Spring<glm::dvec2>) == 13 * sizeof(double));
static_assert(sizeof(SmoothDamp<glm::vec3>) == 17 * sizeof(double));
static_assert(sizeof(Spring<glm::quat, Rotation>) == 19 * sizeof(double));

// Users save these bytes, so their order is a format.
TEST(Bytes, ASmootherIsItsSettingsValueTargetVelocityInputAndMode) {
    alignas(double) unsigned char memory[9 * sizeof(double)];
    std::memset(memory, 0xAB, sizeof memory);
    auto* smoother =
        new (memory) SmoothDamp<float>{1, {.smooth_time = 2, .max_speed = 3, .no_overshoot = true, .snap_distance = 4}};
    smoother->set_velocity(5);
    smoother->steer(6, 0);
    std::array<double, 9> saved{};
    std::memcpy(saved.data(), memory, sizeof memory);
    EXPECT_EQ(saved, (std::array<double, 9>{2, 3, 1, 4, 1, 13, 5, 6, 2}));
}

TEST(Bytes, TheModeSaysWhetherTheLastStepWasInstant) {
    Spring<float> spring{0, {.frequency = unlimited}};
    spring.seek(1, 0.1);
    EXPECT_EQ((std::bit_cast<std::array<double, 9>>(spring)[8]), 1 + 4);
}

}  // namespace
