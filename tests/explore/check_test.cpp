#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include <dampkit/explore/check.hpp>

#include "common/variations.hpp"

namespace dampkit::detail::explore {
namespace {

// It has all nine properties.
StepResult correct(const StepInput& in) {
    SmoothDampSettings settings;
    settings.smooth_time = in.smooth_time;
    settings.max_speed = in.max_speed;
    settings.no_overshoot = true;
    double velocity = in.velocity;
    const double value =
        smooth_damp(in.current, Sweep<double>{in.previous_target, in.target}, velocity, settings, in.dt);
    return {value, velocity};
}

StepFunction built_in(Smoother smoother) {
    Tuning tuning;
    tuning.smoother = smoother;
    return step_function_of(tuning);
}

std::optional<Finding> find(const StepFunction& function, Property property, std::uint64_t seed = 1) {
    Subject subject{function};
    return search(subject, property, seed);
}

double single(double number) { return static_cast<float>(number); }

TEST(Checker, FindsWhatIsWrongWithEachClassicFunction) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        EXPECT_TRUE(find(built_in(Smoother::unity), Property::mirror, seed));
        EXPECT_TRUE(find(built_in(Smoother::gems), Property::overshoot, seed));
        for (const Smoother smoother : {Smoother::zero_check, Smoother::moving_target}) {
            EXPECT_FALSE(find(built_in(smoother), Property::mirror, seed));
            EXPECT_FALSE(find(built_in(smoother), Property::overshoot, seed));
            EXPECT_TRUE(find(built_in(smoother), Property::pause, seed));
        }
        for (const Smoother smoother : smoother_names.values()) {
            if (!is_classic(smoother)) continue;
            SCOPED_TRACE(smoother_names[smoother]);
            EXPECT_EQ(find(built_in(smoother), Property::still_rate, seed).has_value(), smoother != Smoother::exp_lerp);
            EXPECT_TRUE(find(built_in(smoother), Property::moving_rate, seed));
        }
    }
}

TEST(Checker, DampkitsSmoothersHaveExactlyThePropertiesThatTheyPromise) {
    std::vector<Tuning> tunings = built_in_tunings();
    for (const double ratio : {0.25, 2.0}) {
        tunings.emplace_back().smoother = Smoother::spring;
        tunings.back().damping_ratio = ratio;
    }
    tunings.emplace_back().mode = TargetMode::seek;
    for (const Tuning& tuning : tunings) {
        if (is_classic(tuning.smoother)) continue;
        for (const Property property : property_names.values()) {
            const std::optional<Finding> finding = find(step_function_of(tuning), property);
            EXPECT_EQ(!finding, promises(tuning, property))
                << smoother_names[tuning.smoother] << ' ' << property_names[property] << '\n'
                << (finding ? report(*finding) : "");
        }
    }
}

TEST(Checker, DampkitKeepsItsPromisesAtASmallTolerance) {
    std::vector<Tuning> tunings(3);
    tunings[0].smoother = Smoother::noise_filter;
    tunings[1].smoother = tunings[2].smoother = Smoother::spring;
    tunings[1].damping_ratio = 0.25;
    tunings[2].damping_ratio = 2;
    for (const Tuning& tuning : tunings) {
        for (const Property property : property_names.values()) {
            for (const double tolerance : {1e-7, 1e-9}) {
                Subject subject{step_function_of(tuning)};
                if (!promises(tuning, property, tolerance)) continue;
                const std::optional<Finding> finding = search(subject, property, 1, tolerance);
                EXPECT_FALSE(finding) << smoother_names[tuning.smoother] << '\n' << report(finding.value());
            }
        }
    }
}

TEST(Checker, DampkitKeepsItsPromisesWithFurtherSettings) {
    for (const Tuning& tuning : built_in_tunings()) {
        for (const Property property : property_names.values()) {
            for (std::uint64_t seed = 1; seed <= 5 && promises(tuning, property); ++seed) {
                const auto found = search_variations(tuning, property, seed, default_tolerance);
                EXPECT_FALSE(found) << smoother_names[tuning.smoother] << found.value().settings << '\n'
                                    << report(found.value().finding);
            }
        }
    }
}

TEST(Checker, ShrinksTheUnityBugToOneFrameOnTheTarget) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Finding finding = find(built_in(Smoother::unity), Property::mirror, seed).value();
        EXPECT_EQ(to_text(finding.trial), "mirror/x=0,v=1,g=0,T=1/dt=0.1") << seed;
    }
    // 0.1 / (1 + 0.2 + 0.48·0.2² + 0.235·0.2³), and 0.8 times ten of that.
    EXPECT_EQ(report(find(built_in(Smoother::unity), Property::mirror).value()),
              "From value 0, velocity 1 and target 0, with smooth time 1.\n"
              "as given:\n  dt 0.1, target 0: value 0 -> 0.0818947162, velocity 1 -> 0.655157729\n"
              "mirrored:\n  dt 0.1, target 0: value 0 -> 0, velocity -1 -> 0\n"
              "At 0.1 s, expected value -0.0818947162 from the mirrored input, but got 0 (tolerance 0.0001).\n");
}

struct Fault {
    const char* name;
    Property breaks;
    StepResult (*step)(StepInput);
};

// clang-format off
const Fault faults[] = {
    {"caps dt at a tenth of a second", Property::still_rate,
     [](StepInput in) { in.dt = std::fmin(in.dt, 0.1); return correct(in); }},
    {"takes 500 fps for the fastest rate", Property::still_rate,
     [](StepInput in) { in.dt = in.dt > 0 ? std::fmax(in.dt, 0.002) : 0; return correct(in); }},
    {"loses 0.1% of its velocity a frame", Property::still_rate,
     [](StepInput in) { in.velocity *= in.dt > 0 ? 0.999 : 1; return correct(in); }},
    {"snaps within 1e-5", Property::still_rate,
     [](StepInput in) { return in.dt > 0 && std::fabs(in.target - in.current) < 1e-5 ? StepResult{in.target, 0} : correct(in); }},
    {"holds the target at the middle of its path", Property::moving_rate,
     [](StepInput in) { in.target = in.previous_target = (in.target + in.previous_target) / 2; return correct(in); }},
    {"stops when the target passes through the value", Property::moving_rate,
     [](StepInput in) { return in.dt > 0 && (in.previous_target - in.current) * (in.target - in.current) < 0 ? StepResult{in.current, 0} : correct(in); }},
    {"limits the speed upwards alone", Property::mirror,
     [](StepInput in) { in.max_speed = in.target < in.current ? unlimited : in.max_speed; return correct(in); }},
    {"stops when a falling target lands exactly on the value", Property::mirror,
     [](StepInput in) { return in.dt > 0 && in.target == in.current && in.previous_target > in.target ? StepResult{in.current, 0} : correct(in); }},
    {"coasts from exactly on the target", Property::overshoot,
     [](StepInput in) { return in.current == in.target ? StepResult{in.current + in.velocity * in.dt, in.velocity} : correct(in); }},
    {"is 1% over its limit", Property::speed_limit,
     [](StepInput in) { in.max_speed *= 1.01; return correct(in); }},
    {"forgets the limit when the gap is exactly at it", Property::speed_limit,
     [](StepInput in) { if (std::fabs(in.target - in.current) == in.max_speed * in.smooth_time) in.current += (in.target - in.current) * in.dt; return correct(in); }},
    {"applies its guard in a pause", Property::pause,
     [](StepInput in) { in.dt = std::fmax(in.dt, 1e-12); return correct(in); }},
    {"caps dt at five smooth times", Property::long_frame,
     [](StepInput in) { in.dt = std::fmin(in.dt, 5 * in.smooth_time); return correct(in); }},
    {"keeps its value in a float", Property::arrival,
     [](StepInput in) { const StepResult out = correct(in); return StepResult{single(out.value), out.velocity}; }},
    {"sees only 99% of the target's travel", Property::jitter,
     [](StepInput in) { in.previous_target += (in.target - in.previous_target) / 100; return correct(in); }},
#ifndef __FAST_MATH__
    {"divides by dt", Property::pause,
     [](StepInput in) { in.previous_target = in.target - (in.target - in.previous_target) / in.dt * in.dt; const StepResult out = correct(in); return StepResult{out.value + 0 * in.previous_target, out.velocity}; }},
    {"normalises a gap of zero", Property::mirror,
     [](StepInput in) { const StepResult out = correct(in); const double gap = in.target - in.current; return StepResult{out.value, out.velocity * (gap / gap)}; }},  // NOLINT(misc-redundant-expression)
#endif
};
// clang-format on

TEST(Checker, FindsEveryPlantedFaultUnder20SeedsAndItsTextReplaysIt) {
    for (const Fault& fault : faults) {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            SCOPED_TRACE(std::string{fault.name} + ", seed " + std::to_string(seed));
            Subject subject{fault.step};
            const std::optional<Finding> finding = search(subject, fault.breaks, seed);
            ASSERT_TRUE(finding);
            const std::string text = to_text(finding->trial);
            EXPECT_LE(finding->trial.legs.size(), 3U) << text;
            const ParsedTrial parsed = parse_trial(text);
            ASSERT_TRUE(parsed.trial) << text << ": " << parsed.error;
            const Verdict again = judge(subject, *parsed.trial, default_tolerance);
            EXPECT_FALSE(again.holds) << text;
            EXPECT_EQ(to_text(again.actual), to_text(finding->verdict.actual)) << text;
        }
    }
}

TEST(Checker, RaisesNoFalseAlarm) {
    for (std::uint64_t seed = 1; seed <= QUIET_SEEDS; ++seed) {
        for (const Property property : property_names.values()) {
            const std::optional<Finding> finding = find(correct, property, seed);
            ASSERT_FALSE(finding) << "seed " << seed << ": " << to_text(finding->trial) << '\n' << report(*finding);
        }
    }
}

TEST(Checker, AFunctionOfFloatsFailsArrivalAlone) {
    const auto in_floats = [](double current, double velocity, double previous, double target, double time,
                              double limit, double dt) {
        const StepResult out = correct({single(current), single(velocity), single(previous), single(target),
                                        single(time), single(limit), single(dt)});
        return std::pair{static_cast<float>(out.value), static_cast<float>(out.velocity)};
    };
    dampkit::explore::Options options;
    for (; options.seed <= 20; ++options.seed) {
        const std::vector<dampkit::explore::Failure> failures = dampkit::explore::find_failures(in_floats, options);
        ASSERT_FALSE(failures.empty());
        EXPECT_EQ(failures.size(), 1U) << failures[0].report << failures.back().report;
        EXPECT_EQ(failures[0].property, Property::arrival);
        EXPECT_EQ(failures[0].input.substr(0, 8), "arrival/");
    }
    options.only = {Property::mirror, Property::pause};
    EXPECT_TRUE(dampkit::explore::find_failures(in_floats, options).empty());
}

TEST(Checker, AsksNothingMoreOfAFunctionThatGaveUp) {
    const StepFunction lerp = built_in(Smoother::lerp);
    for (const int answers : {0, 1, 30}) {
        int calls = 0;
        Subject subject{[&](const StepInput& in) { return calls++ < answers ? lerp(in) : std::nullopt; }};
        for (const Property property : {Property::still_rate, Property::arrival, Property::jitter})
            EXPECT_FALSE(search(subject, property, 1));
        EXPECT_TRUE(subject.gave_up());
        EXPECT_EQ(calls, answers + 1);
    }
}

TEST(Checker, StaysWithinAChildProcesssPatience) {
    for (const Tuning& tuning : built_in_tunings()) {
        Subject subject{step_function_of(tuning)};
        for (const Property property : property_names.values()) static_cast<void>(search(subject, property, 1));
        EXPECT_LT(subject.steps(), 60000U) << smoother_names[tuning.smoother];
    }
}

TEST(TrialText, ReadsBackWhatItWrites) {
    const std::string text = "moving-rate/x=-0.25,v=1e-07,g=1,T=0.3,max=5/dt=0.1,g=2,n=2/dt=0.2";
    const Trial trial = parse_trial(text).trial.value();
    EXPECT_EQ(trial.velocity, 1e-7);
    ASSERT_EQ(trial.legs.size(), 2U);
    EXPECT_EQ(trial.legs[1].target, 2);
    EXPECT_EQ(trial.legs[1].pieces, 1);
    EXPECT_EQ(to_text(trial), text);
}

TEST(TrialText, NamesWhatIsWrongWithABadOne) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "is not a property"},
        {"mirror", "from 1 to 64 frames"},
        {"mirror/y=1/dt=0.1", "unknown field 'y'"},
        {"mirror/x=1.2.3/dt=0.1", "not a number"},
        {"mirror/x=1e/dt=0.1", "not a number"},
        {"mirror/x=1e999/dt=0.1", "beyond 1e12"},
        {"mirror/T=0/dt=0.1", "smooth time"},
        {"mirror/x=1/g=2", "does not last"},
        {"still-rate/x=1/dt=0.1,n=1e99", "whole number"},
        {"overshoot/x=1/dt=0.1,g=2", "the nearest is overshoot/x=1,v=0,g=0,T=1/dt=0.1"},
        {"speed-limit/v=2,max=1/dt=0.1", "within it"},
    };
    for (const auto& [text, cause] : cases) {
        const ParsedTrial parsed = parse_trial(text);
        EXPECT_FALSE(parsed.trial) << text;
        EXPECT_NE(parsed.error.find(cause), std::string::npos) << text << ": " << parsed.error;
    }
}

}  // namespace
}  // namespace dampkit::detail::explore
