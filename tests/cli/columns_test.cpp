// How `smooth` works out what each column is. In most tables x goes to 8 after half a second, and so comes out as 4.
#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "smoothing.hpp"

namespace {

using Columns = InScratchFolder;

// The rows are parted by |, and the output is the input with 4 in place of the 8 that ends it.
std::string warnings_for(std::string table, const std::string& flags = "") {
    const Result result = smooth_rows(halving + " --float --keep-format " + flags, table);
    table.back() = '4';
    EXPECT_EQ(result.out, rows(table)) << result.err;
    return result.err;
}

TEST_F(Columns, FramesIndexesAndIdsAreCopiedAndOneLineSaysSo) {
    for (const char* const table :
         {"frame,t,x|0,0,0|1,0.5,8", "Frame No.;T;X|7;0,0;0|8;0,5;8", "FRAME_INDEX\tTime\tx|1\t0\t0|2\t0.5\t8",
          "t,frameCount,x|0,10,0|0.5,40,8", ",time,x|0,0,0|1,0.5,8", "\"\",\"t\",\"x\"|\"1\",0,0|\"2\",0.5,8",
          "Unnamed: 0,t,x|3,0,0|9,0.5,8", "index,time,x|0,0,0|1,0.5,8", "tick,t,x|0,0,0|25,0.5,8",
          "time,player_id,x|0,81234567890123457,0|0.5,81234567890123457,8", "ID,time,x|1,0,0|2,0.5,8",
          "time,TrackID,x|0,1,0|0.5,2,8", "time,dt,x|0,0.1,0|0.5,0.5,8", "time,timestamp,x|0,17,0|0.5,517,8",
          "%time,field.header.seq,field.header.stamp,field.x|0,7,100,0|0.5,8,101,8", "time,x,dT,y|0,1,3,0|0.5,1,2,8"}) {
        EXPECT_THAT(lines_of(warnings_for(table)), testing::ElementsAre(HasSubstr("and copied; --columns"))) << table;
    }
    EXPECT_THAT(
        warnings_for("frame,t,id,note,x|1,0,7,a,0|2,0.5,7,b,8"),
        HasSubstr("not smoothed: column 1 (frame) is taken for frame numbers, column 3 (id) is taken for an id, and"));
    EXPECT_EQ(warnings_for("frame,t,x|0,0,0|1,0.5,8", "--columns x"), "");
    for (const char* const table :
         {"name,time,x|#1,0,0|#2,0.5,8", "name time x|n1 0 0|# a note|#later|#ff0000 0.5 8"}) {
        EXPECT_EQ(warnings_for(table), "") << table;
    }
    EXPECT_EQ(smooth("", "name,time,x\n#1,0,0\n#2,0.1,0\nn3,0.2,0\n").out,
              "name,time,x\n\"#1\",0,0\n\"#2\",0.1,0\nn3,0.2,0\n");
}

TEST_F(Columns, ADoubtfulColumnIsNamedWithTheFlagThatChoosesIt) {
    for (const char* const table :
         {"time,steam,x|0,81234567890123457,0|0.5,81234567890123459,8", "time,playerid,x|0,3,0|0.5,4,8",
          "time,sent_time,x|0,5,0|0.5,6,8", "time,frametime,x|0,16,0|0.5,17,8"}) {
        EXPECT_THAT(warnings_for(table), testing::ContainsRegex("column 2 .* and copied; --columns")) << table;
    }
    EXPECT_NEAR(last(halving + " --columns player_id", "t,player_id,x\n0,0,0\n0.5,8,8\n"), 4, 1e-9);
    EXPECT_NEAR(last(halving, "t,index\n0,0\n0.5,8\n"), 4, 1e-9) << "the only column";
    EXPECT_NEAR(last(halving, "t,grid,step\n0,0,0\n0.5,8,8\n", 2), 4, 1e-9);
    EXPECT_THAT(smooth("", "t,id,x\n0,1,0\n0,2,5\n0.1,1,0\n0.1,2,5\n").err, HasSubstr("(id) goes back and forth"));
}

TEST_F(Columns, AButtonGetsAWarningHoweverLateItIsPressed) {
    std::string table = "time,x,button\n";
    for (int row = 0; row < 300; ++row) table += fmt::format("{},{},0\n", row / 100.0, row);
    EXPECT_EQ(smooth("", table).err, "");
    table += "3,300,1\n";
    EXPECT_THAT(smooth("", table).err,
                testing::AllOf(HasSubstr("(button) holds only 0 and 1"), HasSubstr("--columns")));
    EXPECT_EQ(smooth("--columns x,button", table).err, "");
    EXPECT_EQ(smooth("", table + "3.01,301,0.5\n").err, "");
}

TEST_F(Columns, TheUnitOfTimeIsReadHoweverItIsSpelled) {
    for (const char* const name :
         {"t/ms", "t / ms", "Time/MS", "TIMEMS", "time in ms", "millis", "Zeit [ms]", "ms_since_start", "Time (mS)",
          "Time (mSec)", "time_mSec", "Time (millisecond)", "TimeMilliSeconds"}) {
        EXPECT_EQ(warnings_for(fmt::format("{},x|0,0|500,8", name)), "") << name;
    }
    EXPECT_EQ(warnings_for("time (min),x|0,0|0.00833333333333,8"), "");
    EXPECT_EQ(warnings_for("time_s,x|0,0|500000,8", "--time-unit us"), "");
    for (const char* const table :
         {"Time (uS),x|0,0|500000,8", "Time (hrs),x|0,0|0.000138888888889,8", "Time [day],x|0,0|5.78703703704e-6,8",
          "time,x|hrs,V|0,0|0.000138888888889,8", "time_of_day,x|0,0|0.5,8", "Time (UTC),x|0,0|0.5,8"}) {
        EXPECT_EQ(warnings_for(table), "") << table;
    }
}

TEST_F(Columns, AUnitOfTimeThatIsNotKnownIsRefused) {
    for (const char* const table :
         {"Time (ticks),x|0,0|1,8", "t [weeks],x|0,0|1,8", "Time (10 ms),x|0,0|1,8", "time,x|[beats],[m]|0,0|1,8"}) {
        expect_refusal(smooth_rows("", table), {"is not known", "--time-unit"});
    }
    EXPECT_EQ(warnings_for("Time (ticks),x|0,0|500,8", "--time-unit ms"), "");
}

TEST_F(Columns, ANameAloneDoesNotKeepAColumnFromBeingSmoothed) {
    for (const std::string names : {"gyro_x_rad_s,gyro_y_rad_s", "latency_ms,cpu"}) {
        const Result result = smooth_rows(halving + " --float --fps 2", names + "|0,0|8,8|12,0");
        EXPECT_EQ(result.out, rows(names + "|0,0|4,4|8,2"));
        EXPECT_EQ(result.err, "");
    }
    EXPECT_EQ(smooth_rows(halving + " --float", "time,thumb,index|0,0,0|0.5,8,8|1,0,0").out,
              rows("time,thumb,index|0,0,0|0.5,4,4|1,2,2"));
    EXPECT_EQ(smooth_rows(halving + " --float", "time,x,dT|0,0,0|0.5,8,-8").out, rows("time,x,dT|0,0,0|0.5,4,-4"));
}

TEST_F(Columns, DatesAndNamesBeatAColumnThatMerelyRises) {
    EXPECT_EQ(smooth_rows("--smoother damper --half-life 86400 --target seek --float",
                          "date,T,RH|2026-03-01,0,8|2026-03-02,8,0")
                  .out,
              rows("date,T,RH|2026-03-01,0,8|2026-03-02,4,4"));
    for (const std::string name : {"time", "when"}) {
        EXPECT_NEAR(last(halving, rows("lat,lon," + name + "|0,0,2026-03-01T12:00:00Z|8,0,2026-03-01T12:00:00.5Z"), 0),
                    4, 1e-9);
    }
    EXPECT_NEAR(last(halving, rows("height,elapsed|0,0|8,0.5"), 0), 4, 1e-9);
    EXPECT_THAT(warnings_for("latency_ms,cpu|0,0|500,8"), HasSubstr("(latency_ms) is read as the time"));
    for (const char* const table : {"a,b|5,0|3,1", "a,b|5,0|5,1", "latency_ms,cpu|5,0|7,1|3,1"}) {
        expect_refusal(smooth_rows("", table), {"does not rise", "--fps"});
    }
}

TEST_F(Columns, ASpreadsheetsDaysGetAWarningAndAUnit) {
    const std::string table = rows("timestamp,x|46082.5,0|46082.50001157,8");
    EXPECT_THAT(smooth("", table).err, HasSubstr("--time-unit d"));
    EXPECT_NEAR(last(halving + " --time-unit d", table), 6, 1e-2);  // a second is two half-lives
}

TEST_F(Columns, NumbersAboveTheHeaderAreNotSkippedInSilence) {
    const std::string table = "rate,count|100,2|time,x|0,0|0.5,8";
    EXPECT_THAT(warnings_for(table), testing::AllOf(HasSubstr("line 2 looks like data"), HasSubstr("--header-line")));
    EXPECT_EQ(warnings_for(table, "--header-line 3"), "");
    const std::string steady = "1,2|t,450|0,0|1,1|2,2";
    EXPECT_EQ(smooth_rows("--header-line 2 --zero-lag --float --keep-format --plot a.svg", steady).out, rows(steady));
    EXPECT_THAT(read_file("a.svg"), HasSubstr(">450<"));
    expect_refusal(smooth_rows("--header-line 0", table), {"--header-line must be 1 or more"});
    expect_refusal(smooth_rows("", "time,450,550|0,1,2|1,2,3"), {"line 1", "--header-line"});
}

TEST_F(Columns, FrameLengthsAddUp) {
    for (const char* const table : {"dt,x|0.5,0|0.5,8", "DeltaTime,x|0,0|0.5,8", "name,dt_ms,x|a,400,0|b,500,8",
                                    "Frame Time (us);x|400000;0|500000;8"}) {
        EXPECT_EQ(warnings_for(table), "") << table;
    }
    EXPECT_THAT(warnings_for("dt,x|500,0|500,8"), HasSubstr("frame lengths in milliseconds; --time-unit"));
    EXPECT_THAT(warnings_for("dt,x|0,0|0.5,0|1,8"), HasSubstr("only rises, so it is read as the time"));
    expect_refusal(smooth("", "dt,x\n0.1,0\n-0.1,1\n"), {"line 3", "cannot be negative"});
}

TEST_F(Columns, TimeThatMayNotBeSecondsGetsAWarningAndAFlagSettlesIt) {
    for (const char* const table : {"x,y|0,0|0.5,8", "frame,x|0,0|0.5,8"})
        EXPECT_THAT(warnings_for(table), HasSubstr("--fps"));
    EXPECT_THAT(smooth("", "timestamp,x\n0,0\n16,1\n33,2\n").err, HasSubstr("--time-unit"));
    EXPECT_THAT(smooth("", "t,x\n0,0\n0,1\n").err, HasSubstr("no time passes"));
    EXPECT_EQ(warnings_for("timestamp,x|0,0|500,8", "--time-unit ms"), "");
    EXPECT_EQ(warnings_for("frame,x|10,0|40,8", "--fps 60"), "");
    EXPECT_THAT(warnings_for("time,x|0,0|9,8", "--fps 2"), HasSubstr("(time) is taken for a time"));
    EXPECT_EQ(warnings_for("k,x|0,0|5,8", "--fps 10 --time-column k"), "");
    EXPECT_EQ(smooth(halving + " --float --fps 2", "x,y\n0,0\n8,2\n").out, "x,y\n0,0\n4,1\n");
    EXPECT_EQ(smooth(halving + " --float --fps 2", "0\n8\n").out, "column1\n0\n4\n");
    expect_refusal(smooth("--fps 60 --time-unit ms", "t,x\n0,0\n"), {"use one"});
    expect_refusal(smooth("--time-unit ms", "t,x\n12:00:00,0\n"), {"holds dates or clock times"});
}

TEST_F(Columns, DatesAndClockTimesAreReadAndCopiedAsTheyStand) {
    const std::pair<const char*, const char*> half_a_second_apart[] = {
        {"2026-03-01T12:00:00.016Z", "2026-03-01T12:00:00.516Z"},
        {"2026-03-01 12:00:00,016+01:00", "2026-03-01 11:00:00,516+00:00"},
        {"2025-12-31 23:59:59.75", "2026-01-01 00:00:00.25"},
        {"2024-02-29t23:59:59.5 -0500", "2024-03-01T05:00:00 UTC"},
        {"2026-03-01", "2026-03-01 00:00:00.5"},
        {"28.02.2026 23:59:59,6", "01.03.2026 00:00:00,1"},
        {"3/1/2026 11:59:59.5 PM", "3/2/2026 12:00:00 AM"},
        {"1/3/26 23:59:59.5", "2/3/26 0:00"},
        {"Sat, 28 Feb 2026 23:59:59.5 GMT", "March 1, 2026 12:00 am"},
        {"Tues 1 Sept 2026 0:30:59.5 AM GMT+0530", "2026/08/31 19:01"},
        {"31-Dec-68 23:59:59.5", "1. 1. 69 0:00"},
        {"20260301T120000.016", "20260301T120000.516"},
        {"0 days 23:59:59.500000", "1 days 00:00:00"},
        {"12:00:00.016", "12:00:00.516"},
        {"23:59:59.999", "0:00:00.499"},
        {"[12:00:00:016]", "[12:00:00:516]"},
        {"59:59.8", "00:00.3"},
        {"2020/01/02/10:00:00.100000", "2020/01/02/10:00:00.600000"},
        {"2016-12-31T23:59:59.75Z", "2016-12-31T23:59:60.25Z"},
        {"2016-12-31T23:59:60.75Z", "2017-01-01T00:00:00.25Z"},
        {"23:59:60.75", "00:00:00.25"},
    };
    for (const auto& [first, second] : half_a_second_apart) {
        for (const char* const table : {"when;x|{};0|{};8", "{}\t0|{}\t8", "id,time,x|a,\"{}\",0|a,\"{}\",8"}) {
            EXPECT_EQ(warnings_for(fmt::format(fmt::runtime(table), first, second)), "") << first;
        }
    }
    for (const char* const table : {"time,x|2026-03-01 12:00:00,016+01:00,0|2026-03-01 12:00:00,516+01:00,8",
                                    "time x|2026-03-01 12:00:00.0 0|2026-03-01 12:00:00.5 8",
                                    "2026-03-01 23:59:59.5 0|2026-03-02 00:00:00.0 8"}) {
        EXPECT_EQ(warnings_for(table), "") << table;
    }
    EXPECT_EQ(smooth("", "t;x\n12:00:00,016;1\n").out, "t,x\n\"12:00:00,016\",1\n");
}

TEST_F(Columns, ADateBesideAClockCountsAndBadStampsAreNamed) {
    const std::string daily = "--smoother damper --half-life 86400 --target seek";
    EXPECT_NEAR(last(daily, "date,time,x\n2026-03-01,12:00:00,0\n2026-03-03,12:00:00,8\n", 2), 6, 1e-9);
    EXPECT_NEAR(last(daily, "day,x\n12/03/2026,0\n14/03/2026,8\n"), 6, 1e-9);
    EXPECT_THAT(smooth(daily, "day,x\n01/03/2026,0\n03/03/2026,8\n").err,
                HasSubstr("the day or the month may come first"));
    EXPECT_EQ(smooth(daily, "day,x\n01/03/2026,0\n03/03/2026,8\n13/03/2026,8\n").err, "");
    EXPECT_NEAR(last(daily, "day,x\n26/03/01,0\n26/03/02,8\n"), 4, 1e-9);
    EXPECT_THAT(smooth(daily, "day,x\n26/03/01,0\n26/03/02,8\n").err, HasSubstr("a year of two digits"));
    const std::string minutely = "--smoother damper --half-life 60 --target seek";
    for (const char* const table :
         {"date,time,x|2026-03-01,23:59,0|2026-03-02,00:00,8", "time,date,x|23:59,2026-03-01,0|00:00,2026-03-02,8"}) {
        EXPECT_NEAR(last(minutely, rows(table), 2), 4, 1e-9);
        EXPECT_EQ(smooth_rows(minutely, table).err, "");
    }
    EXPECT_THAT(smooth("", "t,x\n12:00,0\n12:01,8\n").err, HasSubstr("minutes and seconds"));
    EXPECT_EQ(smooth("", "t,x\n12:00:00,NaN\n12:00:01,1\n").out, "t,x\n12:00:00,\n12:00:01,1\n");
    expect_refusal(smooth("", "t,x\n12:00:00,oops\n12:00:01,1\n"), {"line 2", "\"oops\" is not a number"});
    expect_refusal(smooth("", "t,x\n12:00:01,0\n12:00:00,1\n"), {"line 3", "time runs backwards"});
    expect_refusal(smooth("", "t,x\n2026-02-28,0\n2026-02-29,1\n"), {"line 3", "\"2026-02-29\" is not a date"});
    expect_refusal(smooth("", "t,x\n2026-02-28 12:00:00,0\n12:00:01,1\n"), {"line 3", "is not written as"});
}

TEST_F(Columns, AQuaternionIsFoundByItsNamesOrItsLength) {
    // To 20 degrees about z, given negated; half the way is 10.
    const std::string rows = "0,0,0,0,0,0,0,1\n0.5,8,0,0,0,0,-0.173648178,-0.984807753\n";
    for (const char* const header : {"t,x,y,z,qx,qy,qz,qw\n", "# t PosX PosY PosZ RotX RotY RotZ RotW\n",
                                     "t,X,Y,Z,X,Y,Z,W\n", "t,x,y,z,q1,q2,q3,q0\n", ""}) {
        const Result result = smooth(halving, header + rows);
        EXPECT_NEAR(column_of(result.out, 6).back(), std::sin(std::numbers::pi / 36), 1e-6) << header;
        EXPECT_EQ(result.out, smooth(halving + " --kind pose", header + rows).out);
        const bool names_tell = std::string_view(header).ends_with("w\n") || std::string_view(header).ends_with("W\n");
        EXPECT_EQ(count_of(result.err, "--kind settles it"), names_tell ? 0U : 1U) << header;
        EXPECT_NEAR(last(halving + " --kind vector", header + rows, 6), -0.173648178 / 2, 1e-9);
    }
    const std::string two = "t,a.w,a.x,a.y,a.z,v,b.x,b.y,b.z,b.w\n0,1,0,0,0,0,0,0,0,1\n0.5,-1,0,0,0,8,0,0,0,-1\n";
    for (const auto& [column, value] : {std::pair{1U, 1}, {5U, 4}, {9U, 1}})
        EXPECT_NEAR(last(halving, two, column), value, 1e-9);
    EXPECT_EQ(warnings_for("t,x,y,z,w|0,1,2,3,0|0.5,1,2,3,8"), "");
    EXPECT_THAT(warnings_for("t,qx,qy,qz,qw|0,1,2,3,0|0.5,1,2,3,8"), HasSubstr("but not its length"));
    EXPECT_THAT(smooth("--smoother follower", "t,x,y,z,qx,qy,qz,qw\n" + rows).err, HasSubstr("moves as plain numbers"));
}

TEST_F(Columns, AHoleGetsAWarningAndMaxGapStartsAfresh) {
    const std::string table = "t,x\n0,0\n0.1,0\n0.2,0\n0.3,0\n12.3,8\n12.4,8\n";
    EXPECT_THAT(smooth("", table).err,
                testing::AllOf(HasSubstr("line 6 comes after a hole of 12 s"), HasSubstr("--max-gap")));
    const Result afresh = smooth("--max-gap 0.1", table);
    EXPECT_EQ(afresh.out, table);
    EXPECT_EQ(afresh.err, "");
    EXPECT_EQ(smooth("--max-gap 0.1 --zero-lag", table).out, table);
    EXPECT_EQ(last("--max-gap 1 --kind degrees", "t,a\n0,170\n5,-170\n"), 190);
    EXPECT_NEAR(last("--max-gap 1 --target drive --smooth-time 0", "t,r\n0,2\n1,2\n9,2\n"), 2, 1e-9);
}

#ifdef __linux__

TEST_F(Columns, ATerminalIsToldWhatWasRead) {
    write_file("in.csv", "name,t_ms,x,y,qx,qy,qz,qw\na,0,0,0,0,0,0,1\nb,20,1,1,0,0,0,1\nc,40,2,2,0,0,0,1\n");
    const Result result = run({"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", dampkit_path, "smooth",
                               "in.csv", "-o", "out.csv"});
    EXPECT_EQ(result.out,
              "dampkit: 3 rows, 0.04 s, usually 50 a second; time from column 2 (t_ms), in milliseconds; smoothed x y "
              "as a vector, qx qy qz qw as a rotation\r\n");
}

#endif

}  // namespace
