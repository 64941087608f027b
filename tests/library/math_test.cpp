// The library's own elementary functions, against the C library in long double, within the bounds that they state.
#include <gtest/gtest.h>

#include <cfloat>
#include <cmath>
#include <dampkit/detail/math/elementary.hpp>
#include <dampkit/detail/math/vec.hpp>
#include <random>

namespace {

namespace own = dampkit::detail;

double ulps(double actual, long double exact) {
    const double size = std::abs(static_cast<double>(exact));
    return static_cast<double>(std::abs(actual - exact) / (std::nextafter(size, INFINITY) - size));
}

// The worst error over numbers of either sign whose size is spread evenly in its logarithm.
template <class Error>
double worst(double least, double most, const Error& error) {
    std::mt19937_64 random{1};
    std::uniform_real_distribution<double> exponent{std::log(least), std::log(most)};
    double found = 0;
    for (int i = 0; i < 100000; ++i) found = std::max(found, error((i % 2 == 0 ? 1 : -1) * std::exp(exponent(random))));
    return found;
}

TEST(Math, ExpIsWithinTwoUlp) {
    EXPECT_LE(worst(1e-6, 700, [](double x) { return ulps(own::exp(x), expl(x)); }), 2);
    EXPECT_EQ(own::exp(0), 1);
    EXPECT_EQ(own::exp(-1e300), 0);
    EXPECT_TRUE(std::isfinite(own::exp(1e300)));
}

TEST(Math, LogIsWithinThreeUlpAndLog1pWithinFour) {
    const auto error = [](double x) { return ulps(own::log(std::abs(x)), logl(std::abs(x))); };
    EXPECT_LE(worst(1e-300, 1e300, error), 3);
    EXPECT_LE(worst(0.3, 3, error), 3);
    EXPECT_EQ(own::log(1), 0);
    EXPECT_LE(worst(1e-9, 0.999, [](double y) { return ulps(own::log1p(y), log1pl(y)); }), 4);
}

TEST(Math, SinAndCosAreWithinTheirAbsoluteBound) {
    const auto error = [](double x) {
        return static_cast<double>(std::max(std::abs(own::sin(x) - sinl(x)), std::abs(own::cos(x) - cosl(x))));
    };
    EXPECT_LE(worst(1e-3, 1e6, error), 4e-16);
    EXPECT_LE(worst(1e6, 1e300, [&](double x) { return error(x) / std::abs(x); }), 1.1e-16);
}

TEST(Math, Atan2IsWithinFourUlpInEveryQuadrant) {
    for (const double x : {1.7, -0.3}) {
        EXPECT_LE(worst(1e-4, 1e4, [&](double y) { return ulps(own::atan2(y, x), atan2l(y, x)); }), 4);
    }
    EXPECT_EQ(own::atan2(0, 0), 0);
    EXPECT_EQ(own::atan2(0, -1), M_PI);
    EXPECT_EQ(own::atan2(-1, 0), -M_PI / 2);
}

#ifndef __FAST_MATH__

constexpr double edge_numbers[] = {0.0, -0.0, DBL_TRUE_MIN, -DBL_MIN / 2, DBL_MIN, 2, -3, DBL_MAX, -HUGE_VAL, NAN};

// Other compilers and the C# port use the comparisons, so the same bits need the same answer to a tie and to NaN.
TEST(Math, LesserAndGreaterGiveTheSecondNumberUnlessTheFirstIsBeyondIt) {
    for (const double a : edge_numbers) {
        for (const double b : edge_numbers) {
            EXPECT_EQ(own::to_bits(own::lesser(a, b)), own::to_bits(std::isless(a, b) ? a : b)) << a << ' ' << b;
            EXPECT_EQ(own::to_bits(own::greater(a, b)), own::to_bits(std::isgreater(a, b) ? a : b)) << a << ' ' << b;
        }
    }
}

TEST(Math, AVectorIsFlushedOrRefusedWhicheverComponentIsExtreme) {
    for (const double x : edge_numbers) {
        for (int i = 0; i < 3; ++i) {
            own::Vec<3> a{{1, 0, -1}};
            a[i] = x;
            ASSERT_EQ(own::flush_if_finite(a), std::isfinite(x)) << x;
            const double flushed = std::fpclassify(x) == FP_SUBNORMAL ? 0 : x;
            EXPECT_EQ(own::to_bits(a[i]), own::to_bits(flushed)) << x;
        }
    }
}

#endif

}  // namespace
