// What `smooth` moves together and what apart: columns with gaps, angles among other columns, and the rows of each id.
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "smoothing.hpp"

namespace {

using Tracks = InScratchFolder;
using ::testing::AllOf;

// One row of zeros, and after half a second one of eights.
std::string wide_table(std::size_t width) {
    std::string names = "time", zeros = "0", eights = "0.5";
    for (std::size_t i = 0; i < width; ++i) {
        names += fmt::format(",v{}", i);
        zeros += ",0";
        eights += ",8";
    }
    return fmt::format("{}\n{}\n{}\n", names, zeros, eights);
}

TEST_F(Tracks, AGapHoldsItsOwnColumnAndIsCounted) {
    for (const std::string flags : {"", " --float", " --max-speed 1000 --target seek", " --smoother follower"}) {
        const Result result = smooth_rows("--smooth-time 0" + flags, "time,a,b|0,0,5|1,1,|2,2,|3,3,5");
        EXPECT_EQ(result.out, rows("time,a,b|0,0,5|1,1,5|2,2,5|3,3,5")) << flags;
        EXPECT_THAT(lines_of(result.err), testing::ElementsAre(HasSubstr("2 gaps from line 3, column 3 (b);")));
    }
    EXPECT_EQ(smooth_rows("--zero-lag --smooth-time 0", "time,a,b|0,0,2|1,7,|2,2,6").out,
              rows("time,a,b|0,0,2|1,7,4|2,2,6"));
}

TEST_F(Tracks, AColumnThatBeginsLateLeavesTheOthersAlone) {
    for (const std::string flags : {"", " --zero-lag", " --max-speed 1000 --target seek", " --smoother follower"}) {
        const Result result = smooth_rows("--smooth-time 0" + flags, "time,gaze,left,right|0,1,7,|1,2,,8|2,3,7,8");
        EXPECT_EQ(result.out, rows("time,gaze,left,right|0,1,7,|1,2,7,8|2,3,7,8")) << flags;
        EXPECT_THAT(result.err, HasSubstr("1 gap on line 3, column 3 (left); 1 gap on line 2, column 4 (right)"));
    }
    // Behind g = t from rest, x = t - T + (T + t) exp(-2t / T). The first column is on the move when the second begins.
    const auto exact = [](double t) { return t - 0.3 + (0.3 + t) * std::exp(-2 * t / 0.3); };
    const std::string table = rows("time,a,b|0,0,|0.1,0.1,5|0.6,0.6,5.5");
    EXPECT_NEAR(last("", table, 1), exact(0.6), 1e-12);
    const std::string end = lines_of(smooth("", table).out).back();
    EXPECT_NEAR(std::stod(end.substr(end.rfind(',') + 1)), 5 + exact(0.5), 1e-12);
    EXPECT_EQ(smooth_rows("--max-gap 1", "t,a,b|0,1,2|5,3,|5.5,3,4").out, rows("t,a,b|0,1,2|5,3,|5.5,3,4"));
}

TEST_F(Tracks, AGapInAQuaternionHoldsAllFourAndNothingElse) {
    const Result result = smooth_rows("--smooth-time 0", "t,v,qx,qy,qz,qw|0,0,0,0,0,1|1,1,1,,0,0|2,2,0,0,0,0");
    EXPECT_EQ(result.out, rows("t,v,qx,qy,qz,qw|0,0,0,0,0,1|1,1,0,0,0,1|2,2,0,0,0,1"));
    EXPECT_THAT(result.err, HasSubstr("2 gaps from line 3, column 3 (qx) and the rest of its quaternion"));
}

TEST_F(Tracks, NumbersThatOnlyBeganLikeAQuaternionAreRefused) {
    std::string table = "time,x,y,z,w\n";
    for (int row = 0; row < 200; ++row) table += fmt::format("{},0,0,0,1\n", row / 100.0);
    table += "2,50,0,0,1\n";
    expect_refusal(smooth("", table), {"line 202", "no quaternion", "--kind vector"});
    expect_refusal(smooth("--zero-lag", table), {"line 202", "no quaternion"});
    EXPECT_EQ(last("--kind vector --smooth-time 0", table), 50);
}

TEST_F(Tracks, IndependentColumnsMayBeTenThousand) {
    EXPECT_NEAR(last(halving, wide_table(1404), 1404), 4, 1e-9);
    EXPECT_NEAR(last(halving, wide_table(10000), 10000), 4, 1e-9);
    EXPECT_THAT(smooth("", wide_table(20) + "1" + std::string(20, ',')).err,
                HasSubstr("1 gap on line 4, column 2 (v0) and each up to column 21 (v19); over"));
    expect_refusal(smooth("", wide_table(10001)), {"10001 columns", "the limit is 10000"});
    for (const char* const joint : {"--no-overshoot", "--smoother unity", "--smoother noise-filter --beta 1"}) {
        expect_refusal(smooth(joint, wide_table(257)), {"joins its 257 columns", "at most 256"});
    }
    const Result plotted = smooth("--kind degrees --plot a.svg", wide_table(501));
    expect_refusal(plotted, {"at most 500 panels"});
    EXPECT_EQ(plotted.out, "");
}

TEST_F(Tracks, AJumpOfAFullTurnNamesTheFlagForAngles) {
    const std::string table = "time,x,yaw|0,0,3.10|0.1,1,3.13|0.2,2,-3.13|0.3,3,-3.10";
    for (const char* const flags : {"", "--zero-lag", "--columns yaw"}) {
        EXPECT_THAT(smooth_rows(flags, table).err, AllOf(HasSubstr("line 4, column 3 (yaw)"), HasSubstr("--radians")));
    }
    EXPECT_THAT(smooth_rows("", "t,heading|0,350|0.1,|0.2,4").err, HasSubstr("--degrees"));
    EXPECT_EQ(smooth_rows("--kind vector", table).err, "");
    EXPECT_EQ(smooth_rows("--radians yaw", table).err, "");
    EXPECT_EQ(smooth_rows("", "t,x|0,350|0.1,4|0.2,900").err, "") << "no angle goes so far";
    EXPECT_EQ(smooth_rows("--group id", "t,id,x|0,A,179|0,B,-179|0.1,A,178|0.1,B,-178").err, "");
}

TEST_F(Tracks, AnglesStandAmongOtherColumns) {
    const std::string table = rows("t,a,x,b,y|0,170,170,3,0|0.5,-170,-170,-3,8");
    const std::string flags = halving + " --degrees a --radians 4";
    const Numbers expected{180, 0, std::numbers::pi, 4};
    for (std::size_t i = 0; i < 4; ++i) EXPECT_NEAR(last(flags, table, i + 1), expected[i], 1e-9);
    EXPECT_EQ(smooth(halving + " --float --columns y --degrees a", table).out,
              rows("t,a,x,b,y|0,170,170,3,0|0.5,180,-170,-3,4"));
    EXPECT_EQ(smooth(flags + " --start 1,2,3,4", "t,a,x,b,y\n0,0,0,0,0\n").out, rows("t,a,x,b,y|0,1,2,3,4"));
    EXPECT_EQ(smooth_rows("--zero-lag --float --keep-format --degrees a", "t;a;x|0;170;0|1;-180;1|2;-170;2").out,
              rows("t;a;x|0;170;0|1;180;1|2;190;2"));
    EXPECT_NEAR(last(halving + " --kind rotation --degrees a", rows("t,a,x,y,z,w|0,170,0,0,0,1|0.5,-170,0,0,0,1")), 180,
                1e-9);
    expect_refusal(smooth("--degrees a --radians a", table), {"--degrees and --radians both name column 2 (a)"});
    expect_refusal(smooth("--degrees yaw", table), {"--degrees", "no column \"yaw\""});
    expect_refusal(smooth("--time-column t --radians t", table), {"is the time column"});
}

TEST_F(Tracks, AnIdThatGoesBackAndForthNamesTheFlagForGroups) {
    for (const char* const table : {"time,player_id,x|0,A,0|0,B,9|1,A,0|1,B,9", "time,player_id,x|0,1,0|1,2,9|2,1,0",
                                    "time,who,x|0,A,0|0.1,B,9|0.2,A,0|0.3,B,9"}) {
        EXPECT_THAT(smooth_rows("", table).err, AllOf(HasSubstr("goes back and forth"), HasSubstr("--group"))) << table;
    }
    std::string late = "time,id,x\n";
    for (int row = 0; row < 300; ++row) late += fmt::format("{},{},0\n", row / 100.0, row == 280 ? 'B' : 'A');
    EXPECT_THAT(smooth("", late).err, HasSubstr("--group"));
    EXPECT_EQ(smooth_rows("", "t,state,x|0,idle,0|1,idle,0|2,run,0|3,run,0|4,idle,0").err, "");
    expect_refusal(smooth_rows("", "t,id,x|0,A,0|1,A,0|0,B,0"), {"runs backwards", "--group"});
}

TEST_F(Tracks, EachIdIsATrackWithItsOwnTime) {
    const std::string flags = halving + " --float --keep-format --group id";
    const std::pair<const char*, const char*> cases[] = {
        {"t,id,x|0,A,0|0,B,16|0.5,A,8|1,B,0", "t,id,x|0,A,0|0,B,16|0.5,A,4|1,B,4"},
        {"id;t;x|7;5;0|7;5,5;8|2;0;16|2;1;0", "id;t;x|7;5;0|7;5,5;4|2;0;16|2;1;4"},
        {"id,dt,x|A,0,0|B,0,16|A,0.5,8|B,1,0", "id,dt,x|A,0,0|B,0,16|A,0.5,4|B,1,4"},
        {"id,x,when|A,0,2026-03-01T10:00:00|B,16,2026-03-01T09:00:00|A,8,2026-03-01T10:00:00.5",
         "id,x,when|A,0,2026-03-01T10:00:00|B,16,2026-03-01T09:00:00|A,4,2026-03-01T10:00:00.5"}};
    for (const auto& [table, expected] : cases) {
        const Result result = smooth_rows(flags, table);
        EXPECT_EQ(result.out, rows(expected)) << result.err;
        EXPECT_EQ(result.err, "") << table;
    }
    EXPECT_EQ(smooth_rows(flags + " --fps 2", "id,x|A,0|B,16|A,8|B,0").out, rows("id,x|A,0|B,16|A,4|B,8"));
    expect_refusal(smooth_rows("--group id", "t,id,x|1,A,0|0,B,0|0,A,0"), {"line 4", "from 1 to 0"});
    expect_refusal(smooth_rows("--group x --columns x", "t,x|0,0"), {"--group", "cannot be smoothed"});
    expect_refusal(smooth_rows("--group who", "t,x|0,0"), {"--group", "no column \"who\""});
}

TEST_F(Tracks, GroupsAreSmoothedWithoutLagAndDrawnApart) {
    // Each id moves steadily, so it comes back as it is.
    const std::string table = "t,id,a|0,<A>,170|0,B,0|1,<A>,180|1,B,|2,B,-20|2,<A>,-170";
    EXPECT_EQ(smooth_rows("--group id --degrees a --zero-lag --float --plot a.svg", table).out,
              rows("t,id,a|0,<A>,170|0,B,0|1,<A>,180|1,B,-10|2,B,-20|2,<A>,190"));
    EXPECT_THAT(read_file("a.svg"), AllOf(HasSubstr(">a, id &lt;A&gt;<"), HasSubstr(">a, id B<")));
    EXPECT_EQ(count_of(read_file("a.svg"), "class=\"panel\""), 2U);
}

}  // namespace
