// What `smooth` writes with --keep-format and --plot.
#include <fmt/core.h>

#include "smoothing.hpp"

namespace {

using Outputs = InScratchFolder;

// 5 goes to 2.5.
std::string kept(const std::string& table) { return smooth(halving + " --float --keep-format", table).out; }

TEST_F(Outputs, KeepFormatChangesTheSmoothedNumbersAndNothingElse) {
    const std::pair<const char*, const char*> cases[] = {
        {"# a path\n# t x\n0.00  0\n\n# half\n0.50  {}\n# end\n", "2.5"},
        {"0\t0\n0.5\t{}\n", "2.5"},
        {"\xEF\xBB\xBFRun 3;;\r\nt;x;\r\ns;m;\r\n0,0;0;\r\n;;\r\n0,5;{};\r\n", "2,5"},
        {"t, x, note\r0, 0, \"a\nb\"\r0.5, {}, \"c, \"\"d\"\"\"\r", "2.5"},
        {"note,t,x\n\"a\nb\",0,0\n\"c\nd\",0.5,\"{}\"\n", "2.5"},
        {"t,x\n0,0\n\"0,5\",{}\n", "\"2,5\""},
        {"t,x,note\n0,0,\"a\r\nb\"\n0.5,{},c\n", "2.5"},
        {"t,x,note\r\n0,0,\"a\r\nb\nc\rd\"\r\n# e\n0.5,{},f\r\n", "2.5"},
        {"t,x\n-1,NaN\n0,0\n0.5,{}\n", "2.5"},
    };
    for (const auto& [table, number] : cases) {
        EXPECT_EQ(kept(fmt::format(fmt::runtime(table), "5")), fmt::format(fmt::runtime(table), number));
    }
}

TEST_F(Outputs, KeepFormatKeepsUtf16) {
    const auto wide = [](const std::string& latin) {
        std::string bytes = "\xFF\xFE";
        for (const char c : latin) bytes.append(1, c).append(1, '\0');
        return bytes;
    };
    EXPECT_EQ(kept(wide("t\th\xF6he\r\n0\t0\r\n0.5\t5\r\n")), wide("t\th\xF6he\r\n0\t0\r\n0.5\t2.5\r\n"));
}

TEST_F(Outputs, ALongPlotIsSmallAndShowsEverySpike) {
    std::string table = "t,<x>,y\n";
    for (int row = 0; row < 60000; ++row)
        table += fmt::format("{},{},{}\n", row / 100.0, row % 7001 == 500 ? 9 : 0, row % 3);
    EXPECT_EQ(smooth("--plot a.svg -o a.csv", table).status, 0);
    const std::string svg = read_file("a.svg");
    EXPECT_LT(svg.size(), 100000U);
    EXPECT_EQ(count_of(svg, "class=\"curve\""), 4U);
    EXPECT_THAT(svg, testing::AllOf(HasSubstr(">&lt;x&gt;<"), HasSubstr(">input<"), HasSubstr(">output<")));
    // The top of 160 pixels that have a margin of 6% at each end.
    EXPECT_EQ(count_of(svg.substr(0, svg.rfind("class=\"panel\"")), ",8.6 "), 9U);
}

TEST_F(Outputs, APlotIsNeverMixedUpWithTheTable) {
    EXPECT_THAT(smooth("-o a.SVG", "t,x\n0,0\n").err, HasSubstr("--plot draws one"));
    expect_refusal(smooth("--plot a.csv", "t,x\n0,0\n"), {"--plot", "must end in .svg"});
    expect_refusal(smooth("--plot ./b.svg -o b.svg", "t,x\n0,0\n"), {"would draw over the table"});
    expect_refusal(smooth("--plot c.svg -o c.csv", "t,x\n0,0\n1,oops\n"), {"line 3"});
    EXPECT_THAT(files_here(), testing::ElementsAre("a.SVG"));
}

}  // namespace
