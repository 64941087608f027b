// What needs other programs: the adapters of examples/, and an XML parser that is not ours.

#include "program.hpp"

#include <cstdlib>

namespace {

using Examples = InScratchFolder;

const std::string adapters = DAMPKIT_ADAPTERS;
const std::string csc = adapters + "/../../scripts/csc";

// A test that lacks its tool is skipped, unless DAMPKIT_REQUIRE_TOOLS is set: then it has failed.
bool has_tool(const std::string& program, const std::string& flag = "--version") {
    const bool works = run({"env", program, flag}).status == 0;
    const char* const required = std::getenv("DAMPKIT_REQUIRE_TOOLS");
    EXPECT_TRUE(works || required == nullptr || *required == 0) << program << " is required, and does not run";
    return works;
}

// Each example holds exponential damping towards a held target, which has exactly these three faults.
void expect_exponential_damping(const Words& command) {
    const Result result = run_dampkit({"check", "--command", command_of(command), "--timeout", "60"});
    ASSERT_EQ(result.status, 1) << result.err;
    for (const std::string& property : words_of("still-rate mirror overshoot pause long-frame arrival")) {
        EXPECT_EQ(row_of(result.out, property).at(0), "pass") << property;
    }
    for (const std::string& property : words_of("moving-rate speed-limit jitter")) {
        EXPECT_EQ(row_of(result.out, property).at(0), "fail") << property;
    }
}

TEST_F(Examples, ThePythonAdapterAnswersTheChecker) {
    if (!has_tool("python3")) GTEST_SKIP() << "needs python3";
    expect_exponential_damping({"python3", adapters + "/adapter.py"});
}

TEST_F(Examples, TheJavaScriptAdapterAnswersTheChecker) {
    if (!has_tool("node")) GTEST_SKIP() << "needs node";
    expect_exponential_damping({"node", adapters + "/adapter.mjs"});
}

TEST_F(Examples, TheCSharpAdapterAnswersTheCheckerInAnyLocale) {
    if (!has_tool(csc, "-version") || !has_tool("mono")) GTEST_SKIP() << "needs the .NET SDK and mono";
    const Result built = run({csc, "-out:Adapter.exe", adapters + "/Adapter.cs"});
    ASSERT_EQ(built.status, 0) << built.out;
    expect_exponential_damping({"env", "LANG=de_DE.UTF-8", "LC_ALL=de_DE.UTF-8", "mono", "Adapter.exe"});
}

TEST_F(Examples, PlotsAreWellFormedXmlWhateverTheNames) {
    if (!has_tool("python3")) GTEST_SKIP() << "needs python3";
    const std::string name = "a<b>&\"c\x02\xFF]]>.csv";
    write_file(name, "t,</text>\uFFFF&\n0,1\n1,2\n");
    ASSERT_EQ(run_dampkit({"compare", name, "-o", "a.svg"}).status, 0);
    ASSERT_EQ(run_dampkit({"check", "--command", command_of({test_adapter_path, "nan", "<&>"}), "-o", "b.svg"}).status,
              1);
    const std::string parse =
        "import sys, xml.etree.ElementTree as x; print(ascii(x.parse(sys.argv[1]).getroot()[0].text))";
    EXPECT_THAT(run({"python3", "-c", parse, "a.svg"}).out, HasSubstr("</text>\\ufffd& of a<b>&\"c"));
    EXPECT_THAT(run({"python3", "-c", parse, "b.svg"}).out, HasSubstr("\"<&>\""));
}

}  // namespace
