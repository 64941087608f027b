// The two filters in the checker and in the snippets.
#include <gtest/gtest.h>

#include <cmath>

#include "common/snippets.hpp"
#include "common/variations.hpp"

namespace dampkit::detail::explore {
namespace {

Tuning filter_of(Smoother smoother) {
    Tuning tuning;
    tuning.smoother = smoother;
    return tuning;
}

// Behind a held target p fades as exp(−t/S), and the gap as exp(−t/T − |p|·S·(1 − exp(−t/S))/L).
TEST(CheckedFilter, CarriesItsMeasuredSpeedAndHasALagDistanceThatActs) {
    const StepResult result =
        step_function_of(filter_of(Smoother::noise_filter))({0, -0.3, 1, 1, 2, infinity, 0.5}).value();
    const double speed_time = 2 * checked_speed_time_share;
    const double left = std::exp(-0.5 / speed_time);
    EXPECT_NEAR(result.velocity, -0.3 * left, 1e-12);
    EXPECT_NEAR(result.value, 1 - std::exp(-0.5 / 2 - 0.3 * speed_time * (1 - left) / checked_lag_distance), 1e-12);
}

// With T = 2 and dt = S = 1, d goes half of the way from 3 to the gap of 1. The rate is then 1/2 + 2/0.1.
TEST(CheckedFilter, ThePublishedStepCarriesItsSpeedToo) {
    const StepResult result = step_function_of(filter_of(Smoother::one_euro))({0, 3, 1, 1, 2, infinity, 1}).value();
    EXPECT_NEAR(result.velocity, 2, 1e-12);
    EXPECT_NEAR(result.value, 20.5 / 21.5, 1e-12);
}

TEST(CheckedFilter, FurtherRoundsScaleTheLagDistanceToTheMotion) {
    Trial trial;
    trial.target = 1e-5;
    const std::vector<Variation> variations = variations_of(filter_of(Smoother::noise_filter), trial);
    ASSERT_FALSE(variations.empty());
    for (const Variation& variation : variations) {
        // The target jumps by 1e-5, and a Damper would close 1 − exp(−0.5) of that, or 39%.
        Tuning seeking = variation.tuning;
        seeking.mode = TargetMode::seek;
        EXPECT_GT(step_function_of(seeking)({0, 0, 0, 1e-5, 1, infinity, 0.5}).value().value, 0.9e-5);
    }
}

TEST(FilterSnippets, NameTheLibrarysCalls) {
    Tuning tuning = filter_of(Smoother::noise_filter);
    tuning.set_timing(Convention::smooth_time, 0.5);
    tuning.lag_distance = 0.01;
    EXPECT_EQ(cpp_snippet(tuning),
              "dampkit::NoiseFilter<float> smoother{start, {.smooth_time = 0.5, .lag_distance = 0.01}};\n\n"
              "// Every frame:\nfloat value = smoother.follow(target, dt);\n");
    EXPECT_TRUE(csharp_snippet(tuning).starts_with(
        "var smoother = new NoiseFilterFloat { SmoothTime = 0.5f, LagDistance = 0.01f };"));
    tuning.smoother = Smoother::one_euro;
    // 1/(2π·0.5) and 1/(2π·0.01).
    EXPECT_EQ(
        cpp_snippet(tuning),
        "float value = start;\nfloat speed = 0;\n\n// Every frame:\n"
        "value = dampkit::classic::one_euro(value, target, speed, dampkit::one_euro(0.3183099, 15.91549, 1), dt);\n");
    EXPECT_NE(csharp_snippet(tuning).find("minCutoff = 0.3183099f, beta = 15.91549f, dCutoff = 1f;"),
              std::string::npos);
}

}  // namespace
}  // namespace dampkit::detail::explore
