#include <cmath>
#include <sstream>

#include "program.hpp"

namespace {

using Compare = InScratchFolder;
using ::testing::ElementsAre;

Result compare(const std::string& flags, const std::string& input = "") {
    return run_dampkit(words_of("compare " + flags), input);
}

// A cell of the table, by its smoother and its position after the name.
double share(const Result& result, const std::string& smoother, std::size_t position) {
    const std::string cell = row_of(result.out, smoother).at(position);
    return std::stod(cell) / (cell.ends_with('%') ? 100 : 1);
}

// The number that follows `before`, searching from `at`.
double number_after(const std::string& svg, const std::string& before, std::size_t at = 0) {
    return std::stod(svg.substr(svg.find(before, at) + before.size(), 20));
}

TEST_F(Compare, WithNoFlagsItShowsTheBugAndTheCure) {
    const Result result = compare("");
    EXPECT_THAT(row_of(result.out, "smoother"), ElementsAre("spread", "mirror", "overshoot", "dead stops"));
    EXPECT_NEAR(share(result, "unity", 0), 0.05, 0.005);
    EXPECT_NEAR(share(result, "moving-target", 0), 0.07, 0.005);
    EXPECT_LT(share(result, "smooth-damp", 0), 1e-6);
    EXPECT_GT(share(result, "unity", 1), 0.1);
    EXPECT_EQ(share(result, "smooth-damp", 1), 0);
    EXPECT_EQ(row_of(result.out, "unity").at(3), "4");          // once at each rate, on the way down
    EXPECT_EQ(row_of(result.out, "moving-target").at(3), "8");  // both ways
    EXPECT_EQ(row_of(result.out, "smooth-damp").at(3), "0");
    EXPECT_THAT(row_of(result.out, "smooth-damp --no-overshoot"),
                ElementsAre(::testing::_, "0", "0", "0", "<- dampkit"));
    EXPECT_EQ(row_of(result.out, "smooth-damp").back(), "<- dampkit");
    EXPECT_EQ(row_of(result.out, "unity").size(), 4U);
    EXPECT_THAT(result.out, HasSubstr("Here dampkit's motion is the same at every frame rate and in both directions;\n"
                                      "the classic motion changes by up to 6.94% with the frame rate"));
    EXPECT_EQ(result.status, 0);
}

TEST_F(Compare, TheLastSentenceDoesNotFlatterDampkit) {
    EXPECT_THAT(compare("--smoother damper").out, HasSubstr("Here dampkit's motion changes by up to "));
    EXPECT_THAT(compare("--smoother smooth-damp --scenario step --smooth-time 0 --max-speed 1").out,
                ::testing::EndsWith(", and stops dead.\n"));
}

TEST_F(Compare, TheSpreadOfLerpIsWhatArithmeticGives) {
    // After n tenths of a second, 0.5^n is left at 10 fps and 0.25^n at 20 fps; they differ most at n = 1.
    const Result result = compare("--scenario step --smoother lerp,damper --lerp-factor 0.5 --fps 10,20");
    EXPECT_NEAR(share(result, "lerp", 0), 0.25, 1e-3);
    EXPECT_LT(share(result, "damper", 0), 1e-12);
}

TEST_F(Compare, ASpringsOvershootIsAShareOfTheStep) {
    const double past = std::exp(-std::acos(-1) * 0.3 / std::sqrt(1 - 0.09));
    const Result result = compare("--scenario step --smoother spring,damper --damping-ratio 0.3 --fps 500,1000");
    EXPECT_NEAR(share(result, "spring", 2), past, 1e-3);
    EXPECT_EQ(share(result, "damper", 2), 0);
}

TEST_F(Compare, TheFiguresOfAStepAreTheSmoothersHoweverShortTheRun) {
    const std::string step = "--scenario step --smoother spring --frequency ";
    // exp(−πζ / √(1 − ζ²)), at a peak that comes after 5.4 s.
    EXPECT_EQ(row_of(compare(step + "0.13 --damping-ratio 0.7").out, "spring").at(2), "4.6%");
    // The last peak above 1% is the seventh, at 7π / (ω·√(1 − ζ²)) = 17.9 s.
    EXPECT_EQ(row_of(compare(step + "0.2 --damping-ratio 0.2").out, "spring").at(4), "18.3 s");
    EXPECT_EQ(row_of(compare(step + "1 --damping-ratio 0").out, "spring").at(4), "never");
}

TEST_F(Compare, EveryScenarioRuns) {
    for (const std::string scenario : {"step", "ramp", "sine", "stick", "stick-absolute"}) {
        const Result result = compare("--scenario " + scenario);
        EXPECT_THAT(result.out, HasSubstr(scenario + " scenario, 4 s"));
        EXPECT_LT(share(result, "smooth-damp", 0), share(result, "unity", 0) / 10) << scenario;
    }
}

TEST_F(Compare, UnevenFramesAreMeasuredAgainstAFineRunAndRepeatBySeed) {
    const std::string flags = "--scenario ramp --random --hitches --seed ";
    const Result result = compare(flags + "7");
    EXPECT_EQ(row_of(result.out, "smoother").at(1), "fine");
    EXPECT_LT(share(result, "smooth-damp", 1), 1e-9);
    EXPECT_GT(share(result, "unity", 1), 1e-3);
    EXPECT_EQ(compare(flags + "7").out, result.out);
    EXPECT_NE(share(compare(flags + "8"), "unity", 1), share(result, "unity", 1));
}

TEST_F(Compare, FrameTimesComeFromPresentMonOrAList) {
    for (const char* const frames :
         {"Application,ProcessID,TimeInSeconds,MsBetweenPresents\na.exe,7,1.0,20\na.exe,7,1.1,80\na.exe,7,1.2,25\n",
          "//Ignore=true\nApplication,SwapChainAddress,FrameTime,CPUBusy\na,0x1,20,1\na,0x1,80,1\na,0x1,25,1\n",
          "ProcessID,msBetweenPresents\n7,20\n8,500\n7,80\n7,NA\n7,25\n", "20\n80\n25\n", "0.02\n0.08\n0.025\n",
          "us\n20000\n80000\n25000\n", "frame;dt\n1;0,02\n2;0,08\n3;0,025\n"}) {
        const Result result = compare("--frames -", frames);
        EXPECT_THAT(result.out, HasSubstr("(3 frames, worst 80 ms)")) << frames << result.err;
        EXPECT_THAT(result.out, HasSubstr("stick scenario, 0.125 s"));
    }
}

TEST_F(Compare, TheProgramThatIsPlayedIsNamed) {
    const Result result = compare("--frames -", "Application,MsBetweenPresents\ndwm.exe,7\ngame.exe,20\ndwm.exe,7\n");
    EXPECT_THAT(result.out, HasSubstr("game.exe in standard input (1 frames, worst 20 ms)"));
}

TEST_F(Compare, DoubtfulFrameTimesAreRefused) {
    expect_refusal(compare("--frames -", "16\n-1\n"), {"line 2, column 1", "negative"});
    expect_refusal(compare("--frames -", "16\nslow\n17\n"), {"line 2, column 1", "\"slow\""});
    expect_refusal(compare("--frames -", "0\n0\n"), {"takes any time"});
    expect_refusal(compare("--frames -", "0.5\n0.4\n"), {"leaves the unit open"});
    expect_refusal(compare("--frames -", "a,b\n16,7\n16,8\n"), {"none of its 2 columns"});
    expect_refusal(compare("--frames -", "0\n16\n33\n50\n66\n83\n100\n116\n"), {"like instants"});
}

TEST_F(Compare, AFileIsTheTarget) {
    // The ramp scenario, from a later time.
    write_file("path.csv", "t,other,height\n100,0,0\n104,0,8\n");
    const Result result = compare("path.csv --columns height");
    EXPECT_THAT(result.out, HasSubstr("height of path.csv, 4 s"));
    EXPECT_EQ(row_of(result.out, "unity"), row_of(compare("--scenario ramp").out, "unity"));
    EXPECT_THAT(compare("path.csv").err, HasSubstr("only column 2 (other) is compared"));
}

TEST_F(Compare, ThePlotHasAPanelForEachSmootherAndALineForEachRate) {
    EXPECT_EQ(compare("--random -o plot.svg").status, 0);
    const std::string svg = read_file("plot.svg");
    EXPECT_EQ(count_of(svg, "class=\"panel\""), 4U);
    EXPECT_EQ(count_of(svg, "class=\"curve\""), 20U);
    for (const char* const text :
         {">unity<", ">15 fps<", ">240 fps<", ">time (s)<", ">value (units)<", ">dead stop<"}) {
        EXPECT_THAT(svg, HasSubstr(text));
    }
}

TEST_F(Compare, ALineIsDrawnWhereTheAxesSay) {
    // Three frames of lerp towards 1.
    compare("--scenario step --smoother lerp --lerp-factor 0.5 --fps 1 --seconds 3 -o plot.svg");
    const std::string svg = read_file("plot.svg");
    const auto label_at = [&](const char* attribute, const std::string& label) {
        return number_after(svg, attribute, svg.rfind("<text", svg.find(label)));
    };
    const double right = label_at("x=\"", "\"middle\">3<");
    const double baseline_below_tick = 4;
    const double zero = label_at("y=\"", "\"end\">0<") - baseline_below_tick;
    const double one = label_at("y=\"", "\"end\">1<") - baseline_below_tick;
    std::istringstream path(svg.substr(svg.rfind(" d=\"M") + 5));
    for (int frame = 0; frame <= 3; ++frame) {
        double x = -1;
        double y = -1;
        char comma = 0;
        path >> x >> comma >> y;
        EXPECT_NEAR(x / right * 3, frame, 0.002);
        EXPECT_NEAR((y - zero) / (one - zero), 1 - std::pow(0.5, frame), 0.002);
    }
}

TEST_F(Compare, ALongRunKeepsItsPeaksInASmallPlot) {
    compare("- --smoother smooth-damp --smooth-time 0 --fps 1000 -o plot.svg",
            "t,x\n0,0\n50,0\n50.001,1\n50.002,0\n100,0\n");
    const std::string svg = read_file("plot.svg");
    EXPECT_LT(svg.size(), 50000U);
    // The top of 160 pixels that have a margin of 6% at each end.
    EXPECT_THAT(svg.substr(svg.rfind(" d=\"M")), HasSubstr(",8.6 "));
}

TEST_F(Compare, TextFromAFileStaysTextInThePlot) {
    compare("- -o plot.svg", "t,<b>&\x01\xFF\n0,5\n1,5\n");
    const std::string svg = read_file("plot.svg");
    EXPECT_THAT(svg, HasSubstr(">&lt;b&gt;&amp;\\x01\uFFFD<"));
    for (const char* const stray : {"<b>", "\x01", "\xFF", "nan", "inf"}) EXPECT_THAT(svg, Not(HasSubstr(stray)));
}

TEST_F(Compare, BadFlagsAreNamed) {
    const std::pair<const char*, const char*> cases[] = {
        {"--fps 0", "--fps must be from"},
        {"--fps 30,,60", "empty item"},
        {"--fps 30,30", "given twice"},
        {"--fps 1000000", "would take over 1000000 frames"},
        {"--scenario square", "not one of step, ramp"},
        {"--smoother lerp,unity --lerp-factor 0.1", "--lerp-factor does not apply to unity"},
        {"--frequency 2", "--frequency does not apply"},
        {"--target seek", "always steers"},
        {"--seed 3", "--seed needs --random or --hitches"},
        {"--columns x", "--columns needs a file"},
        {"a.csv --scenario step", "not both"},
        {"-o plot.png", "must end in .svg"},
        {"--frames absent.csv -o plot.svg", "cannot read absent.csv"},
    };
    for (const auto& [flags, message] : cases) expect_refusal(compare(flags), {message});
    expect_refusal(compare("-", "t,x\n0,1\n"), {"two different times"});
    EXPECT_THAT(files_here(), ElementsAre());
}

}  // namespace
