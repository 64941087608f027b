#include <cmath>
#include <numbers>

#include "smoothing.hpp"

namespace {

using Smooth = InScratchFolder;
using ::testing::ElementsAre;

// What is done of a move from rest by a critically damped spring.
double critical(double omega, double t) { return 1 - (1 + omega * t) * std::exp(-omega * t); }

const std::string unit_step = "time,x\n0,0\n0.5,1\n";
const std::string instant = "--smooth-time 0";

TEST_F(Smooth, ByDefaultItFollowsWithASmoothTimeOfThreeTenths) {
    // Behind g = t from rest, x = t - T + (T + t) exp(-2t / T).
    const Result result = smooth("", "time,x\n0,0\n0.1,0.1\n0.6,0.6\n");
    const auto exact = [](double t) { return t - 0.3 + (0.3 + t) * std::exp(-2 * t / 0.3); };
    EXPECT_THAT(column_of(result.out, 1), near_to({0, exact(0.1), exact(0.6)}, 1e-12));
    EXPECT_EQ(result.err, "");
    EXPECT_EQ(result.status, 0);
}

TEST_F(Smooth, EachTimingFlagMeansWhatItSays) {
    const auto done = [](const std::string& flags) { return last("--target seek " + flags, unit_step); };
    EXPECT_NEAR(done("--smooth-time 0.5"), critical(4, 0.5), 1e-9);
    EXPECT_NEAR(done("--half-life 0.5"), 0.5, 1e-9);
    EXPECT_NEAR(done("--settle-time 0.5"), 0.99, 1e-9);
    EXPECT_NEAR(done("--smoother damper --lambda 3"), 1 - std::exp(-1.5), 1e-9);
    EXPECT_NEAR(done("--smoother damper --remaining-per-second 0.04"), 0.8, 1e-9);
    EXPECT_NEAR(done("--smoother damper --lerp-factor 0.1"), 1 - std::pow(0.9, 30), 1e-9);
    EXPECT_NEAR(done("--smoother damper --lerp-speed 2 --tuned-fps 10"), 1 - std::pow(0.8, 5), 1e-9);
    EXPECT_NEAR(done("--smoother lerp --lerp-factor 0.1"), 0.1, 1e-12);
    EXPECT_NEAR(done("--smoother lerp-dt --lerp-speed 0.5"), 0.25, 1e-12);
    EXPECT_NEAR(done("--smoother exp-lerp --half-life 0.5"), 0.5, 1e-9);
    EXPECT_EQ(done("--smooth-time inf"), 0);
    EXPECT_EQ(done("--smoother damper --remaining-per-second 0"), 1);
}

TEST_F(Smooth, ASpringCanBeStatedInThreeWays) {
    const auto done = [](const std::string& flags) {
        return last("--target seek --smoother spring " + flags, unit_step);
    };
    EXPECT_NEAR(done("--frequency 1 --damping-ratio 0"), 2, 1e-9);
    EXPECT_NEAR(done("--stiffness 32 --damping 16 --mass 2"), critical(4, 0.5), 1e-9);
    EXPECT_NEAR(done("--duration 1 --bounce 1"), 2, 1e-9);
    EXPECT_NEAR(done("--duration 2"), critical(std::numbers::pi, 0.5), 1e-9);
    EXPECT_NEAR(last("--smoother spring --lead 1", "t,x\n0,0\n20,20\n"), 20, 1e-6);
}

TEST_F(Smooth, LimitGuardAndSnapReachTheSmoother) {
    const std::string diagonal = "t,x,y\n0,0,0\n1,100,100\n";
    EXPECT_NEAR(last("--target seek --smooth-time 0.1 --max-speed 1", diagonal, 2), 0.68942911, 1e-3);
    const std::string pushed = "--smooth-time 1 --start-velocity -1";
    EXPECT_NEAR(last(pushed, "t,x\n0,0\n0.1,0\n"), -0.0818730753, 1e-9);
    EXPECT_EQ(last(pushed + " --no-overshoot", "t,x\n0,0\n0.1,0\n"), 0);
    EXPECT_EQ(last(halving + " --start 0 --snap-distance 0.5", "t,x\n0,1\n1.3,1\n"), 1);
}

TEST_F(Smooth, UnityStopsDeadMovingDownAndGemsDoesNot) {
    const std::string still = "t,x\n0,0\n0.1,0\n";
    const double coasted = 0.1 / (1 + 0.2 + 0.48 * 0.04 + 0.235 * 0.008);
    EXPECT_NEAR(last("--smoother unity --smooth-time 1 --start-velocity 1", still), coasted, 1e-12);
    EXPECT_EQ(last("--smoother unity --smooth-time 1 --start-velocity -1", still), 0);
    EXPECT_NEAR(last("--smoother gems --smooth-time 1 --start-velocity -1", still), -coasted, 1e-12);
}

TEST_F(Smooth, SteerStartsAtZeroAndRemembersTheFirstRow) {
    // With a smooth time of 0 the velocity is the input, which goes from 2 to 4.
    EXPECT_THAT(column_of(smooth("--target steer " + instant, "t,r\n0,2\n1,4\n").out, 1), near_to({0, 3}, 1e-9));
    EXPECT_NEAR(last("--target steer --kind scale " + instant, "t,r\n0,-1\n1,-1\n"), std::exp(-1), 1e-9);
}

TEST_F(Smooth, TheFirstRowIsTheStartAndThePreviousTarget) {
    const Result result = smooth("--smoother damper --half-life 0.5 --start -4,8", "t,x,y\n0,4,0\n0.5,4,0\n");
    EXPECT_THAT(column_of(result.out, 1), near_to({-4, 0}, 1e-9));
    EXPECT_THAT(column_of(result.out, 2), near_to({8, 4}, 1e-9));
    EXPECT_EQ(smooth("--start 7", "t,x,y\n0,1,2\n").out, "t,x,y\n0,7,7\n");
}

TEST_F(Smooth, AnglesAndScalesMoveEachColumnAlone) {
    const std::string angles = "t,a,b\n0,170,0\n0.5,-170,90\n";
    EXPECT_NEAR(last(halving + " --kind degrees", angles, 1), 180, 1e-9);
    EXPECT_NEAR(last(halving + " --kind DEGREES", angles, 2), 45, 1e-9);
    EXPECT_NEAR(last(halving + " --kind radians", "t,a\n0,3\n0.5,-3\n"), std::numbers::pi, 1e-9);
    EXPECT_NEAR(last(halving + " --kind scale", "t,a,b\n0,1,16\n0.5,16,1\n", 2), 4, 1e-9);
}

TEST_F(Smooth, AVectorOfAnyWidthHasOneSpeedLimit) {
    for (const std::size_t width : {2U, 3U, 4U, 16U, 17U, 256U, 257U}) {
        std::string first = "0";
        std::string second = "1";
        for (std::size_t i = 0; i < width; ++i) {
            first += ",0";
            second += ",100";
        }
        const std::string table = first.append("\n").append(second);
        if (width > 256) return expect_refusal(smooth("--max-speed 1", table), {"257 columns", "at most 256"});
        for (const char* const precision : {"", " --float"}) {
            EXPECT_NEAR(last(instant + " --target seek --max-speed 1" + precision, table, width), 1 / std::sqrt(width),
                        1e-4);
        }
    }
}

TEST_F(Smooth, AQuaternionIsReadByNameAndWrittenToItsOwnColumns) {
    // To 20 degrees about z, given negated; half the way is 10.
    const double w = std::cos(std::numbers::pi / 36);
    const double z = std::sin(std::numbers::pi / 36);
    const std::string flags = halving + " --kind rotation";
    const std::string w_last = "0,0,0,0,1\n0.5,0,0,-0.173648178,-0.984807753\n";
    const std::string w_first = "0,1,0,0,0\n0.5,-0.984807753,0,0,-0.173648178\n";
    EXPECT_NEAR(last(flags, w_last, 3), z, 1e-6);
    EXPECT_NEAR(last(flags, w_last, 4), w, 1e-6);
    // The order shows in how a start and a velocity are read.
    for (const char* const header :
         {"t,w,x,y,z\n", "t,QW,QX,QY,QZ\n", "#t,q_RS_w [],q_RS_x [],q_RS_y [],q_RS_z []\n"}) {
        const std::string table = header + w_first;
        EXPECT_NEAR(last(flags + " --start 0,0,0,1", table, 1), w, 1e-6);
        EXPECT_NEAR(last(flags + " --start 0,0,0,1", table, 4), z, 1e-6);
    }
    EXPECT_THAT(smooth(flags, "t,q0,q1,q2,q3\n" + w_first).err, HasSubstr("are read as x y z w"));
    EXPECT_NEAR(last(flags + " --start 0,0,0,1 --columns q1,q2,q3,q0", "t,q0,q1,q2,q3\n" + w_first, 1), w, 1e-6);
}

TEST_F(Smooth, APoseLimitsThePositionAndNotTheRotation) {
    const std::string flags = instant + " --kind pose --target seek --max-speed 0.1";
    const std::string position_first = "t,x,y,z,qx,qy,qz,qw\n0,0,0,0,0,0,0,1\n1,5,0,0,0,0,3,4\n";
    EXPECT_NEAR(last(flags, position_first, 1), 0.1, 1e-6);
    EXPECT_NEAR(last(flags, position_first, 6), 0.6, 1e-9);
    const std::string rotation_first = "t,qw,qx,qy,qz,x,y,z\n0,1,0,0,0,0,0,0\n1,4,0,0,3,5,0,0\n";
    EXPECT_NEAR(last(flags, rotation_first, 5), 0.1, 1e-6);
    EXPECT_NEAR(last(flags, rotation_first, 1), 0.8, 1e-9);
    // Coasting at 1 unit a second along x, and at 1 radian a second about z.
    const std::string coasting = "--kind pose --smooth-time inf --start-velocity 1,0,0,0,0,1";
    EXPECT_NEAR(last(coasting, position_first, 1), 1, 1e-6);
    EXPECT_NEAR(last(coasting, position_first, 6), std::sin(0.5), 1e-6);
}

TEST_F(Smooth, NumbersReadBackExactly) {
    const std::string table = "t,x\n0,0.30000000000000004\n1,-1.2345678901234567e-20\n2,123456789012.34567\n";
    EXPECT_THAT(column_of(smooth(instant, table).out, 1),
                ElementsAre(0.30000000000000004, -1.2345678901234567e-20, 123456789012.34567));
    EXPECT_EQ(smooth(instant + " --float", "t,x\n0,0.1\n1,16777217\n").out, "t,x\n0,0.1\n1,16777216\n");
}

TEST_F(Smooth, OtherColumnsPassThrough) {
    EXPECT_EQ(smooth("--columns x", "t,x,p\n0,1,1e-400\n").out, "t,x,p\n0,1,1e-400\n");
    EXPECT_EQ(smooth("--columns X", "t;x;id;y;note\n0,50;1,5;007;2,5e1;a, \"b\"\n").out,
              "t,x,id,y,note\n0.50,1.5,007,25,\"a, \"\"b\"\"\"\n");
    EXPECT_EQ(smooth("--time-column 2 --columns 4 " + halving, "tag,t,a,b\n\"#1\",0,0,0\n,0.5,8,0\n").out,
              "tag,t,a,b\n\"#1\",0,0,0\n,0.5,8,0\n");
}

TEST_F(Smooth, AColumnThatIsLeftOutInDoubtGetsAWarning) {
    EXPECT_THAT(smooth("", "t,x,y\n0,1,2 m\n1,2,3 m\n").err, HasSubstr("column 3 (y) mixes numbers and text"));
    std::string late = "t,x,y\n";
    for (int i = 0; i < 300; ++i) late += "0,1,\n";
    EXPECT_THAT(smooth("", late + "1,1,5\n").err, HasSubstr("line 302, column 3 (y): the first rows had no number"));
}

TEST_F(Smooth, TimeIsReadInItsUnit) {
    const auto done = [](const std::string& table) { return last(halving + " --float", table); };
    EXPECT_NEAR(done("t,x\n1311868163.25,0\n1311868163.75,1\n"), 0.5, 1e-6);
    EXPECT_NEAR(done("time_ms,x\n0,0\n500,1\n"), 0.5, 1e-6);
    EXPECT_NEAR(done("time,x\nus,m\n0,0\n500000,1\n"), 0.5, 1e-6);
    EXPECT_NEAR(done("#timestamp [ns],x\n1403636579763555584,0\n1403636580263555584,1\n"), 0.5, 1e-6);

    const Result unnamed = smooth(halving, "t,x\n1700000000000,0\n1700000000500,1\n");
    EXPECT_THAT(column_of(unnamed.out, 1), near_to({0, 0.5}, 1e-9));
    EXPECT_THAT(unnamed.err, HasSubstr("read as milliseconds"));
    EXPECT_EQ(smooth("", "t_ns,x\n1403636579763555585,0\n").out, "t_ns,x\n1403636579763555585,0\n");
}

TEST_F(Smooth, AColumnNamedTimeIsTheTimeWhereverItStands) {
    const Result result = smooth(halving, "x,Time\n0,0\n1,0.5\n");
    EXPECT_THAT(column_of(result.out, 0), near_to({0, 0.5}, 1e-9));
    EXPECT_THAT(result.err, HasSubstr("the time is taken from column 2 (Time)"));
    EXPECT_NEAR(last(halving + " --time-column x", "x,Time\n0,0\n1,0.5\n"), 0.375, 1e-9);
}

TEST_F(Smooth, AGapHoldsThePreviousTargetWithOneWarning) {
    for (const char* const smoother : {"smooth-damp", "unity --float", "lerp", "gems --target steer"}) {
        const std::string flags = std::string("--smoother ") + smoother;
        const Result gaps = smooth(flags, "t,x,y\n0,0,0\n0.1,1,2\n0.2,,9\n0.3,NaN,nan\n0.4,3,4\n");
        EXPECT_EQ(gaps.out, smooth(flags, "t,x,y\n0,0,0\n0.1,1,2\n0.2,1,9\n0.3,1,9\n0.4,3,4\n").out);
        EXPECT_THAT(lines_of(gaps.err), ElementsAre(HasSubstr("line 4, column 2 (x)")));
        EXPECT_EQ(gaps.status, 0);
    }
    EXPECT_EQ(smooth("", "t,x\n0,\n1,5\n").out, "t,x\n0,\n1,5\n");
    EXPECT_EQ(smooth("--start 5", "t,x\n0,\n1,5\n").out, "t,x\n0,5\n1,5\n");
    const Result zero = smooth("--kind rotation", "0,0,0,0,1\n1,0,0,0,0\n");
    EXPECT_THAT(column_of(zero.out, 4), ElementsAre(1, 1));
    EXPECT_THAT(zero.err, HasSubstr("line 2, column 2"));
}

TEST_F(Smooth, ARepeatedTimeIsAPause) {
    EXPECT_THAT(column_of(smooth(halving, "t,x\n0,0\n0,8\n0.5,8\n").out, 1), near_to({0, 0, 4}, 1e-9));
}

TEST_F(Smooth, BadInputNamesTheFileLineAndColumn) {
    const auto refused = [](const std::string& flags, const std::string& table, const std::string& message) {
        write_file("in.csv", table);
        expect_refusal(run_dampkit(words_of("smooth in.csv " + flags)), {"in.csv: " + message});
    };
    refused("", "t,x\n1,0\n0.5,1\n", "line 3, column 1 (t): time runs backwards, from 1 to 0.5");
    refused("", "t,x\n0,0\n,1\n", "line 3, column 1 (t): the time is missing");
    refused("", "t,x\n0,0\n1,abc\n", "line 3, column 2 (x): \"abc\" is not a number");
    refused("", "t,x\n0,abc\n", "line 2, column 2 (x): \"abc\" is not a number");
    refused("", "t,x,y\n0,0,0\n1,1\n", "line 3, column 3 (y): the row is short");
    refused("", "t,x\n0,0\n" + std::string(1'100'000, '1'), "line 3, column 1000001: the line is longer than 1 MB");
    refused("", "when,x\nsoon,1\n", "line 2, column 1 (when): \"soon\" is not a number, a date");
    refused("--kind scale", "t,x\n0,1\n1,0\n", "line 3, column 2 (x): \"0\" is not above 0");
    refused("--float", "t,x\n0,1e39\n", "line 2, column 2 (x): \"1e39\" is outside the range of a float");
    refused("--kind pose", "t,x\n0,1\n", "--kind pose needs 7 columns");
    refused("", "0\n1\n", "there is no column of numbers beside the time");
    expect_refusal(run_dampkit({"smooth", "absent.csv"}), {"cannot read absent.csv"});
    expect_refusal(run_dampkit({"smooth", "."}), {"it is a folder"});
}

TEST_F(Smooth, BadFlagsAreNamed) {
    const std::pair<const char*, const char*> cases[] = {
        {"--smoother slerp", "\"slerp\" is not one of smooth-damp, damper"},
        {"--smooth-time 1 --half-life 1", "--smooth-time and --half-life both set the timing"},
        {"--smooth-time -1", "--smooth-time must be 0 or more"},
        {"--smooth-time nan", "\"nan\" is not a number"},
        {"--smooth-time 0,3", "the decimal mark is a point"},
        {"--smooth-time 1 --smooth-time 2", "--smooth-time"},
        {"--lambda 5", "--lambda does not apply to smooth-damp"},
        {"--frequency 2", "--frequency does not apply to smooth-damp"},
        {"--lead 1", "--lead does not apply to smooth-damp"},
        {"--tuned-fps 30", "--tuned-fps does not apply to smooth-damp"},
        {"--smoother damper --half-life 1 --tuned-fps 30", "--tuned-fps needs --lerp-factor or --lerp-speed"},
        {"--smoother damper --max-speed 1", "--max-speed does not apply to damper"},
        {"--smoother damper --start-velocity 1", "--start-velocity does not apply to damper"},
        {"--smoother damper --target steer", "--target steer does not apply to damper"},
        {"--smoother damper --lerp-factor 2", "must be from 0 to 1"},
        {"--smoother unity --no-overshoot", "--no-overshoot does not apply to unity"},
        {"--smoother unity --snap-distance 1", "--snap-distance does not apply to unity"},
        {"--smoother unity --kind scale", "--kind scale does not apply to unity"},
        {"--smoother spring --smooth-time 1", "--smooth-time does not apply to spring"},
        {"--smoother spring --frequency 1 --bounce 0", "two ways to state a spring"},
        {"--smoother spring --stiffness 170", "--stiffness needs --damping"},
        {"--smoother spring --duration 1 --bounce -1", "--bounce must be above -1"},
        {"--kind rotation --target steer", "--target steer does not apply to --kind rotation"},
        {"--start 1,2", "--start has 2 numbers, but needs 1"},
        {"--kind scale --start 0", "--start: 0 is not above 0"},
        {"--columns y", "has no column \"y\"; its columns are 1 to 2: \"time\", \"x\""},
        {"--columns 1", "is the time column"},
        {"--columns x,2", "given twice"},
        {"--smoothtime 1", "--smoothtime"},
    };
    for (const auto& [flags, message] : cases) expect_refusal(smooth(flags, unit_step), {message});
    expect_refusal(smooth("--columns x", "t,x,x\n0,1,2\n"), {"names both column 2 and column 3"});
}

}  // namespace
