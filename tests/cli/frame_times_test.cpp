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

TEST(FrameFile, WhatIsNoListOfFramesIsRefusedWithTheCause) {
    for (const char* const instants :
         {"10.907\n10.924\n10.941\n", "Time (s)\n0\n0.016\n0.033\n", "500\n516\n533\n550\n590\n606\n623\n640\n"}) {
        EXPECT_THAT(refusal_of(instants), HasSubstr("like instants")) << instants;
    }
    EXPECT_EQ(refusal_of("dt_ms\n1\n2\n3\n4\n5\n6\n7\n8\n"), "8 frames");
    EXPECT_EQ(refusal_of("16\n16\n16\n16\n16\n16\n16\n17\n"), "8 frames");
    EXPECT_THAT(refusal_of("FPS\n60\n0\n"), HasSubstr("line 3"));
    for (const char* const other :
         {"PK\3\4", "{\"Hash\":\"a\",\"Runs\":[16,17]}", "\xEF\xBB\xBF{\r\n    \"Runs\": [\r\n 16,\r\n"}) {
        EXPECT_THAT(refusal_of(other), HasSubstr("save it as CSV"));
    }
}

}  // namespace
