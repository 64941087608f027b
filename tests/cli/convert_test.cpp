#include "program.hpp"

namespace {

using Convert = InScratchFolder;

Result convert(const std::string& flags) { return run_dampkit(words_of("convert " + flags)); }

TEST_F(Convert, GivesEveryEquivalentOfARate) {
    const std::string out = convert("--lambda 5").out;
    for (const char* const line :
         {"--smooth-time 0.2\n", "--half-life 0.138629436\n", "--settle-time 0.921034037\n",
          "--remaining-per-second 0.006737947\n", "--lerp-factor 0.0799555854 --tuned-fps 60\n", "90% done  0.4605 s",
          "dampkit::Damper<float> smoother{start, {.smooth_time = 0.2}};"}) {
        EXPECT_THAT(out, HasSubstr(line));
    }
    EXPECT_THAT(out, Not(HasSubstr("smooth-damp")));
    // 1 - exp(-5 / 30)
    EXPECT_THAT(convert("--lambda 5 --tuned-fps 30").out, HasSubstr("--lerp-factor 0.153518275 --tuned-fps 30\n"));
}

TEST_F(Convert, SaysHowLittleIsDoneAfterTheSmoothTime) {
    const std::string out = convert("--smooth-time 2").out;
    for (const char* const line : {"50% done  1.678 s", "59% done  2 s", "99% done  6.638 s", "63% done  2 s"}) {
        EXPECT_THAT(out, HasSubstr(line));
    }
}

TEST_F(Convert, GivesASpringsOvershoot) {
    // exp(-pi / sqrt(3)) for a damping ratio of a half.
    const std::string out = convert("--stiffness 200 --damping 20 --mass 2").out;
    EXPECT_THAT(out, HasSubstr("overshoot          16.3%"));
    EXPECT_THAT(out, HasSubstr("--frequency 1.59154943 --damping-ratio 0.5\n"));
    EXPECT_THAT(out, HasSubstr("--duration 0.628318531 --bounce 0.5\n"));
}

// The damping is 2 * ratio * sqrt(stiffness * mass).
TEST_F(Convert, TakesAStiffnessWithADampingRatio) {
    EXPECT_THAT(convert("--stiffness 400 --damping-ratio 0.75").out,
                HasSubstr("--stiffness 400 --damping 30 --mass 1\n"));
    EXPECT_THAT(convert("--stiffness 200 --damping-ratio 0.5 --mass 2").out,
                HasSubstr("--stiffness 200 --damping 20 --mass 2\n"));
    expect_refusal(convert("--stiffness 400"), {"--damping or --damping-ratio"});
    expect_refusal(convert("--mass 2 --damping-ratio 1"), {"--mass needs --stiffness"});
    expect_refusal(convert("--stiffness 400 --damping 30 --damping-ratio 1"), {"both set the damping"});
    expect_refusal(convert("--stiffness 400 --damping-ratio 1 --frequency 2"), {"two ways to state a spring"});
    expect_refusal(convert("--stiffness 400 --damping-ratio 1 --bounce 0"), {"two ways to state a spring"});
}

TEST_F(Convert, SmoothAndCompareTakeAStiffnessWithADampingRatioToo) {
    for (const std::string command : {"smooth -", "compare"}) {
        const auto run = [&](const char* damping) {
            return run_dampkit(words_of(command + " --smoother spring --stiffness 400 " + damping), "0,0\n0.1,1\n");
        };
        const Result by_ratio = run("--damping-ratio 0.75");
        EXPECT_EQ(by_ratio.status, 0) << command;
        EXPECT_EQ(by_ratio.out, run("--damping 30").out) << command;
    }
}

TEST_F(Convert, GivesTheSettlingTimeBesideTheFirstCrossing) {
    EXPECT_THAT(convert("--stiffness 550 --damping 30").out,
                HasSubstr("99% done           0.1229 s, the first crossing\n    settles within 1%  0.2732 s\n"));
    EXPECT_THAT(convert("--damping-ratio 0").out, HasSubstr("settles within 1%  never\n"));
}

TEST_F(Convert, TakesASettleTimeWithABounce) {
    // The spring of the test above.
    EXPECT_THAT(convert("--settle-time 0.2731964 --bounce 0.36039785").out,
                ::testing::ContainsRegex("--stiffness 550.0.* --damping 30.0"));
    EXPECT_THAT(convert("--settle-time 1").out, Not(HasSubstr("spring")));
    EXPECT_THAT(convert("--settle-time 1 --smoother spring").out, HasSubstr("--damping-ratio 1\n"));
    expect_refusal(convert("--settle-time 1 --bounce 1"), {"swings for ever"});
    expect_refusal(convert("--settle-time 1 --bounce 0.3 --duration 1"), {"two ways to state a spring"});
    expect_refusal(convert("--bounce 0.3"), {"--duration or --settle-time"});
}

TEST_F(Convert, EachPrintedEquivalentMovesTheSameWay) {
    for (const std::string given :
         {"--smoother damper --lerp-speed 4", "--smoother smooth-damp --half-life 0.2",
          "--smoother spring --duration 0.5 --bounce -0.3", "--smoother damper --smooth-time 0"}) {
        const auto motion = [](const std::string& flags) {
            return column_of(run_dampkit(words_of("smooth - --target seek " + flags), "0,0\n0.1,1\n0.3,1\n").out, 1);
        };
        const Numbers expected = motion(given);
        int tried = 0;
        for (const std::string& line : lines_of(convert(given).out)) {
            if (!line.starts_with("    --")) continue;
            EXPECT_THAT(motion("--smoother " + words_of(given)[1] + line), near_to(expected, 1e-7)) << line;
            ++tried;
        }
        EXPECT_GE(tried, 3);
    }
}

TEST_F(Convert, AMotionThatNeverMovesSaysSo) {
    const std::string out = convert("--remaining-per-second 1").out;
    for (const char* const line : {"--smooth-time inf\n", "--lambda 0\n", "50% done  never"})
        EXPECT_THAT(out, HasSubstr(line));
}

TEST_F(Convert, NeedsExactlyOneTiming) {
    expect_refusal(convert(""), {"needs a timing"});
    expect_refusal(convert("--lambda 1 --half-life 1"), {"both set the timing"});
    expect_refusal(convert("--lambda 1 --frequency 1"), {"both set the timing"});
    expect_refusal(convert("--lambda 1 --smoother smooth-damp"), {"does not apply to smooth-damp"});
}

}  // namespace
