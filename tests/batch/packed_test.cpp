// Rotations whose length is a little off, as those from packed animation data are.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <dampkit/batch.hpp>
#include <vector>

namespace {

// It counts the reads of its components. An element that the lanes leave is read a second time.
template <class Real>
struct Counted {
    std::array<Real, 4> c;
    static inline int reads = 0;

    bool operator==(const Counted&) const = default;
};

}  // namespace

template <class Real>
struct dampkit::Traits<Counted<Real>> {
    using Scalar = Real;
    static constexpr int size = 4;
    static Real get(const Counted<Real>& q, int i) {
        ++Counted<Real>::reads;
        return q.c[static_cast<std::size_t>(i)];
    }
    static Counted<Real> make(const Real* c) { return {{c[0], c[1], c[2], c[3]}}; }
};

namespace {

// Bones that each turn about an axis of their own.
template <class Real>
struct Skeleton {
    using Pose = std::vector<Counted<Real>>;
    static constexpr std::size_t bones = 37;

    // Every third bone has unit length, and the others are longer or shorter by `error`.
    static Pose pose(double angle, double error) {
        Pose result;
        for (std::size_t i = 0; i < bones; ++i) {
            const auto n = static_cast<double>(i);
            const double length = (1 + error * (static_cast<double>(i % 3) - 1)) * (i % 2 == 0 ? 1 : -1);
            const double s = length * std::sin(angle / 2);
            result.push_back(
                {{static_cast<Real>(s * std::cos(n)), static_cast<Real>(0.6 * s * std::sin(n)),
                  static_cast<Real>(0.8 * s * std::sin(n)), static_cast<Real>(length * std::cos(angle / 2))}});
        }
        return result;
    }

    Pose x;
    std::vector<dampkit::AngularVelocity> v{bones};

    // Returns the number of reads.
    int step(const Pose& before, const Pose& targets, double snap_distance = 0) {
        Counted<Real>::reads = 0;
        dampkit::batch::smooth_damp<dampkit::Rotation>(x, dampkit::Sweep{before, targets}, v,
                                                       {.smooth_time = 0.3, .snap_distance = snap_distance}, 1.0 / 60);
        return Counted<Real>::reads;
    }

    static constexpr int reads_in_lanes = bones * 3 * 4;
};

template <class Real>
struct PackedRotations : testing::Test {};
using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(PackedRotations, Reals, );

// From 16 bits for each component down to 8.
constexpr std::array errors{2e-6, 6e-5, 1e-3, 9e-3};

// From rest, a SmoothDamp behind a ramp of 1 a second is at t - T + (T + t)*exp(-2t/T).
TYPED_TEST(PackedRotations, FollowInTheLanesAndComeOutWithUnitLength) {
    using S = Skeleton<TypeParam>;
    for (const double error : errors) {
        S skeleton{S::pose(0.5, error)};
        for (int frame = 1; frame <= 30; ++frame) {
            const double t = frame / 60.0;
            ASSERT_EQ(skeleton.step(S::pose(0.5 + t - 1.0 / 60, -error), S::pose(0.5 + t, error)), S::reads_in_lanes);
            const auto expected = S::pose(0.5 + t - 0.3 + (0.3 + t) * std::exp(-2 * t / 0.3), 0);
            for (std::size_t i = 0; i < S::bones; ++i) {
                for (std::size_t c = 0; c < 4; ++c) {
                    ASSERT_NEAR(skeleton.x[i].c[c], expected[i].c[c], sizeof(TypeParam) == 4 ? 1e-6 : 1e-9)
                        << error << " " << frame << " " << i;
                }
            }
        }
    }
}

TYPED_TEST(PackedRotations, ThatAreFarOffAreLeftToTheSingleValuePath) {
    using S = Skeleton<TypeParam>;
    S skeleton{S::pose(0.5, 0)};
    EXPECT_GT(skeleton.step(S::pose(0.6, 0.1), S::pose(0.6, 0.1)), S::reads_in_lanes);
}

TYPED_TEST(PackedRotations, RestInTheLanesWhetherTheyStartedOnTheirTargetsOrLanded) {
    using S = Skeleton<TypeParam>;
    for (const double error : errors) {
        for (const double start : {0.7, 0.2}) {
            const auto targets = S::pose(0.7, error);
            S skeleton{S::pose(start, error)};
            for (int frame = 0; frame < 120; ++frame) skeleton.step(targets, targets, 1e-3);
            const auto resting = skeleton.x;
            EXPECT_EQ(skeleton.step(targets, targets, 1e-3), S::reads_in_lanes) << error << " " << start;
            EXPECT_TRUE(skeleton.x == resting);
            const auto unit = S::pose(0.7, 0);
            for (std::size_t i = 0; i < S::bones; ++i) {
                EXPECT_NEAR(skeleton.x[i].c[3], unit[i].c[3], 3e-7);
                EXPECT_EQ(std::hypot(skeleton.v[i].x, skeleton.v[i].y, skeleton.v[i].z), 0);
            }
        }
    }
}

#ifndef __FAST_MATH__  // which promises accuracy, and not the same bits
TYPED_TEST(PackedRotations, DoNotChangeTheBitsOfTheirNeighbours) {
    using S = Skeleton<TypeParam>;
    S plain{S::pose(0.5, 0)};
    S mixed{S::pose(0.5, 6e-5)};
    plain.step(S::pose(0.6, 0), S::pose(0.7, 0));
    mixed.step(S::pose(0.6, 6e-5), S::pose(0.7, 6e-5));
    for (std::size_t i = 1; i < S::bones; i += 3) EXPECT_TRUE(mixed.x[i] == plain.x[i]) << i;
}
#endif

}  // namespace
