#include <gtest/gtest.h>

#include <map>

#include "common/conversions.hpp"
#include "common/snippets.hpp"

namespace dampkit::detail::explore {
namespace {

Tuning tuning_of(Smoother smoother) {
    Tuning tuning;
    tuning.smoother = smoother;
    return tuning;
}

std::map<std::string_view, double> by_name(const Tuning& tuning) {
    std::map<std::string_view, double> values;
    for (const Equivalent& each : equivalents(tuning)) values[each.name] = each.value;
    return values;
}

TEST(Conversions, ALambdaOfFiveInEveryConventionAndBack) {
    Tuning tuning = tuning_of(Smoother::damper);
    tuning.set_timing(Convention::lambda, 5);
    auto values = by_name(tuning);
    EXPECT_NEAR(values["smooth-time"], 0.2, 1e-15);
    EXPECT_NEAR(values["half-life"], 0.138629436, 1e-9);
    EXPECT_NEAR(values["settle-time"], 0.921034037, 1e-9);
    EXPECT_NEAR(values["lerp-factor"], 0.0799555854, 1e-10);
    for (const Convention convention : convention_names.values()) {
        if (!has_convention(tuning.smoother, convention)) continue;
        tuning.set_timing(convention, values.at(convention_names[convention]));
        EXPECT_NEAR(tuning.smooth_time, 0.2, 1e-12) << convention_names[convention];
        EXPECT_NEAR(tuning.lerp_speed, 60 * 0.0799555854, 1e-8) << convention_names[convention];
    }
}

TEST(Conversions, SmoothDampIsOnly59PercentDoneAfterItsSmoothTime) {
    Tuning tuning;
    tuning.smooth_time = 2;
    EXPECT_NEAR(share_done(tuning, 2), 0.59399415, 1e-8);
    EXPECT_NEAR(time_to(tuning, 0.5), 1.678346990, 1e-9);
    EXPECT_NEAR(time_to(tuning, 0.9), 3.889720170, 1e-9);
    EXPECT_NEAR(time_to(tuning, 0.99), 6.638352068, 1e-9);
    EXPECT_EQ(equivalents(tuning).size(), 3U);
}

TEST(Conversions, ASpringInItsThreeForms) {
    Tuning tuning = tuning_of(Smoother::spring);
    tuning.set_spring_timing(stiffness_damping(100, 10));
    auto values = by_name(tuning);
    EXPECT_NEAR(values["frequency"], 1.59154943, 1e-8);
    EXPECT_NEAR(values["stiffness"], 100, 1e-12);
    EXPECT_NEAR(values["damping"], 10, 1e-12);
    EXPECT_NEAR(values["duration"], 0.62831853, 1e-8);
    EXPECT_NEAR(values["bounce"], 0.5, 1e-12);
    EXPECT_NEAR(spring_overshoot(tuning), 0.16303353, 1e-8);

    tuning.damping_ratio = 4;
    EXPECT_EQ(by_name(tuning)["bounce"], -0.75);
    EXPECT_EQ(spring_overshoot(tuning), 0);
}

TEST(Conversions, AnUndampedSpringCountsItsFirstSwing) {
    Tuning tuning = tuning_of(Smoother::spring);
    tuning.damping_ratio = 0;
    // x = 1 − cos(4πt).
    EXPECT_NEAR(time_to(tuning, 0.5), 1.0 / 12, 1e-12);
}

#ifndef __FAST_MATH__
TEST(Conversions, TheEndsOfTheRangeGiveNoNaN) {
    Tuning tuning = tuning_of(Smoother::damper);
    tuning.set_timing(Convention::remaining_per_second, 0);
    EXPECT_EQ(by_name(tuning)["half-life"], 0);
    EXPECT_EQ(by_name(tuning)["lambda"], infinity);
    EXPECT_EQ(by_name(tuning)["lerp-factor"], 1);
    tuning.set_timing(Convention::remaining_per_second, 1);
    EXPECT_EQ(by_name(tuning)["half-life"], infinity);
    EXPECT_NEAR(by_name(tuning)["lerp-factor"], 0, 1e-20);
}
#endif

TEST(Snippets, NameOnlyTheSettingsThatAreInUse) {
    Tuning tuning;
    tuning.max_speed = 10;
    EXPECT_EQ(cpp_snippet(tuning),
              "dampkit::SmoothDamp<float> smoother{start, {.smooth_time = 0.3, .max_speed = 10}};\n\n"
              "// Every frame:\nfloat value = smoother.follow(target, dt);\n");
}

TEST(Snippets, TurnAStickIntoARateOrATarget) {
    Tuning tuning;
    tuning.smooth_time = 0.5;
    EXPECT_NE(cpp_snippet(tuning, 2).find("float rate = stick * 4;\nfloat value = smoother.steer(rate, dt);"),
              std::string::npos);
    tuning.smoother = Smoother::spring;
    tuning.damping_ratio = 0;
    EXPECT_NE(csharp_snippet(tuning, 2).find("float target = smoother.Value + stick * 2f;"), std::string::npos);
}

}  // namespace
}  // namespace dampkit::detail::explore
