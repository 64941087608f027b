#include "common/table/frame_times.hpp"

#include "common/messages.hpp"
#include "program.hpp"

namespace {

using dampkit::cli::FrameTimes;

FrameTimes frames_in(std::string_view bytes) {
    return dampkit::cli::read_frame_times("f.csv", [&](char* buffer, std::size_t size) {
        const std::size_t count = bytes.copy(buffer, size);
        bytes.remove_prefix(count);
        return count;
    });
}

std::string refusal_of(std::string_view bytes) {
    try {
        return fmt::format("{} frames", frames_in(bytes).seconds.size());
    } catch (const dampkit::cli::Error& error) {
        return error.what();
    }
}

TEST(FrameFile, IsReadAsPeopleSaveIt) {
    for (const char* const file :
         {"\"16,811\"\n\"16,497\"\n", "\"16,811\";\n\"16,497\";\n", "Frametime;\n\"16,811\";\n\"16,497\";\n",
          "16,811\n16,497\n", "\u00C9cart (ms)\n16,811\n16,497\n", "Frame;Frametime (ms)\n1;16,811\n2;16,497\n",
          "Frame\tDauer [ms]\n1\t16.811\n2\t16.497\n", "us\n16,811\n16,497\n", "time,dt\n0,0.016811\n1,0.016497\n",
          "os,cpu\nArch,Zen 4\nfps,frametime\n59,16.811\n61,16.497\n",
          "Application,MsBetweenPresents,Dropped,Board,Clock\na,16.811,0,B450,3600\na,16.497,0\n"}) {
        const FrameTimes frames = frames_in(file);
        EXPECT_THAT(frames.seconds, near_to({0.016811, 0.016497}, 1e-15)) << file;
        EXPECT_THAT(frames.warnings, testing::IsEmpty()) << file;
    }
    EXPECT_THAT(frames_in("seconds\n0.5\n0.4\n").seconds, near_to({0.5, 0.4}, 0));
    EXPECT_THAT(frames_in("FPS\n50\n62,5\n").seconds, near_to({0.02, 0.016}, 1e-15));
    EXPECT_THAT(frames_in("1,20\n2,16\n3,25\n").seconds, near_to({0.02, 0.016, 0.025}, 1e-15));
}

TEST(FrameFile, RowsMayBeShorterOrLongerThanTheHeader) {
    const std::string header = "Application,MsBetweenPresents,Dropped,Board,Clock\n";
    for (const char* const rows :
         {"a,20,0,B450,3600\na,10,0\na,30,0\n", "a,20,0,1,1\na,10,0,1,1,1,1\na,30,0,1,1,1,1\n"}) {
        const FrameTimes frames = frames_in(header + rows);
        EXPECT_THAT(frames.seconds, near_to({0.02, 0.01, 0.03}, 1e-15));
        EXPECT_THAT(frames.warnings, testing::IsEmpty());
    }
}

TEST(FrameFile, ACaptureIsReadUpToABrokenEnd) {
    const std::string header = "EVENTS,FrameTime,GameThreadTime\n";
    const std::string capture = header + ",20,1\n,10,1\n";
    for (const std::string& end : Words{",3", "x", header, header + "[HasHeaderRowAtEnd],1,[platform],Windows\n"}) {
        const FrameTimes frames = frames_in(capture + end);
        EXPECT_THAT(frames.seconds, near_to({0.02, 0.01}, 1e-15)) << end;
        EXPECT_THAT(frames.warnings, testing::ElementsAre(HasSubstr("the frames before it are read")));
    }
    EXPECT_EQ(refusal_of(capture + capture), "4 frames");
    EXPECT_THAT(refusal_of(capture + "x\n,10,1\n"), HasSubstr("line 4, column 2 (FrameTime): the row ends before"));
}

TEST(FrameFile, TheGameIsPlayedAndNotTheCompositor) {
    const std::string capture = "Application,ProcessID,MsBetweenPresents\nDWM.exe,1,7\ngame.exe,2,20\nDWM.exe,1,7\n";
    EXPECT_THAT(frames_in(capture).seconds, near_to({0.02}, 0));
    EXPECT_EQ(frames_in(capture).program, "game.exe");
}

TEST(FrameFile, SamplesOfTheFramesGetAWarning) {
    const std::string afterburner =
        "00, 01-03-2026 12:00:00, Hardware monitoring log v1.6\n01, 01-03-2026 12:00:00, A graphics card\n"
        "02, 01-03-2026 12:00:00, Framerate ,Frametime \n03, 01-03-2026 12:00:00, 0 ,FPS ,0.000 ,200.000 ,10\n"
        "80, 01-03-2026 12:00:01, 250.000 ,4.000 \n80, 01-03-2026 12:00:02, 200.000 ,5.000 \n";
    for (const std::string& file : Words{"fps,frametime,elapsed\n250,4,100000000\n200,5,200000000\n", afterburner,
                                         "time_s,dt_ms\n0,4\n0.5,5\n"}) {
        const FrameTimes frames = frames_in(file);
        EXPECT_THAT(frames.seconds, near_to({0.004, 0.005}, 1e-15)) << file;
        EXPECT_THAT(frames.warnings, testing::ElementsAre(HasSubstr("not all the frames"))) << file;
    }
    for (const char* const file :
         {"fps,frametime,elapsed\n250,4,4000000\n200,5,9000000\n", "CPUStartTime,FrameTime\n0,16\n16,17\n33,80\n",
          "TimeInSeconds,MsBetweenPresents\n1,16\n1.016,16\n1.096,80\n"}) {
        EXPECT_THAT(frames_in(file).warnings, testing::IsEmpty()) << file;
    }
}

TEST(FrameFile, GeneratedFramesGetAWarning) {
    for (const char* const file : {"MsBetweenPresents,Frame Gen Multiplier\n0.5,3\n0.2,3\n16.1,3\n",
                                   "FrameType,MsBetweenPresents\nApplication,8\nAMD AFMF,8\n"}) {
        EXPECT_THAT(frames_in(file).warnings, testing::ElementsAre(HasSubstr("generated frames are among"))) << file;
    }
    EXPECT_THAT(frames_in("MsBetweenPresents,Frame Gen Multiplier\n16,1\n17,NA\n").warnings, testing::IsEmpty());
}

TEST(FrameFile, TheRateBesideAFrameTimeGivesItsUnit) {
    EXPECT_THAT(frames_in("os,cpu\nArch,Zen 4\nfps,frametime\n60,16667\n50,20000\n").seconds,
                near_to({0.016667, 0.02}, 1e-15));
    EXPECT_THAT(frames_in("fps,frametime\n2000,500\n2500,400\n").seconds, near_to({0.0005, 0.0004}, 1e-15));
    EXPECT_THAT(refusal_of("frametime,load\n16667,5\n"), HasSubstr("name its column dt_s, dt_ms or dt_us"));
    EXPECT_THAT(frames_in("dt_us,load\n16667,5\n").seconds, near_to({0.016667}, 1e-15));
}

TEST(FrameFile, WhatIsNoListOfFramesIsRefusedWithTheCause) {
    for (const char* const instants :
         {"10.907\n10.924\n10.941\n", "Time (s)\n0\n0.016\n0.033\n", "500\n516\n533\n550\n590\n606\n623\n640\n"}) {
        EXPECT_THAT(refusal_of(instants), HasSubstr("like instants")) << instants;
    }
    EXPECT_EQ(refusal_of("dt_ms\n1\n2\n3\n4\n5\n6\n7\n8\n"), "8 frames");
    EXPECT_EQ(refusal_of("16\n16\n16\n16\n16\n16\n16\n17\n"), "8 frames");
    for (const char* const text : {"[16.7,16.6,33.3]", "[16.7, 16.6, 33.3]\n", "Dear reader,\nthank you.\n",
                                   "The Licence\n\nVersion 3 applies\nto all who read it, and\nto nobody else.\n"}) {
        EXPECT_THAT(refusal_of(text), HasSubstr("no frame times found")) << text;
    }
    EXPECT_THAT(refusal_of(std::string("GIF89a\1\0\1\0\n16\n", 14)), HasSubstr("not a text file"));
    EXPECT_THAT(refusal_of("FPS\n60\n0\n"), HasSubstr("line 3"));
    for (const char* const other :
         {"PK\3\4", "{\"Hash\":\"a\",\"Runs\":[16,17]}", "\xEF\xBB\xBF{\r\n    \"Runs\": [\r\n 16,\r\n"}) {
        EXPECT_THAT(refusal_of(other), HasSubstr("save it as CSV"));
    }
}

}  // namespace
