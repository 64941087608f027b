#include <dampkit/version.hpp>

#include <chrono>
#include <thread>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

#include "program.hpp"

namespace {

namespace fs = std::filesystem;
using Program = InScratchFolder;
using Files = InScratchFolder;
using ::testing::ElementsAre;

TEST_F(Program, TellsItsVersionAndItsCommands) {
    EXPECT_EQ(run_dampkit({"--version"}).out, "dampkit " DAMPKIT_VERSION "\n");
    for (const std::string command : {"smooth", "compare", "check", "convert"}) {
        EXPECT_THAT(run_dampkit({"--help"}).out, HasSubstr("  " + command + " "));
        const Result help = run_dampkit({command, "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("Usage: dampkit " + command));
    }
    expect_refusal(run_dampkit({}), {"no command given", "compare"});
    expect_refusal(run_dampkit({"smoth"}), {"\"smoth\" is not a command"});
    expect_refusal(run_dampkit({"smooth"}), {"needs a file, or - for standard input"});
}

TEST_F(Files, TheOutputMayBeTheInput) {
    const std::string name = "caf\u00E9 \u6587 (2).csv";
    write_file(name, "t;x\r\n0;1,5\r\n");
    const Result result = run_dampkit({"smooth", name, "-o", name});
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_EQ(result.out, "");
    EXPECT_EQ(read_file(name), "t,x\n0,1.5\n");
    EXPECT_THAT(files_here(), ElementsAre(name));
}

TEST_F(Files, AFailedRunLeavesEveryFileAsItWas) {
    std::string table = "t,x\n";
    for (int row = 0; row < 30000; ++row) table.append(std::to_string(row)).append(",1\n");
    table += "0,1\n";
    write_file("in.csv", table);
    write_file("old.csv", "old");
    for (const char* const output : {"old.csv", "in.csv", "new.csv"}) {
        expect_refusal(run_dampkit({"smooth", "in.csv", "-o", output}), {"line 30002"});
    }
    EXPECT_EQ(read_file("old.csv"), "old");
    EXPECT_TRUE(read_file("in.csv") == table);
    EXPECT_THAT(files_here(), ElementsAre("in.csv", "old.csv"));
}

TEST_F(Files, AnOutputThatCannotBeWrittenIsNamed) {
    expect_refusal(run_dampkit({"smooth", "-", "-o", "absent/out.csv"}, "0,1\n"), {"cannot write absent/out.csv"});
    expect_refusal(run_dampkit({"smooth", "-", "-o", "."}, "0,1\n"), {"it is a folder"});
}

TEST_F(Files, TheOutputIsNotAppendedToTheInput) {
    write_file("in.csv", "t,x\n0,1\n");
    Words inputs{"in.csv"};
#ifndef _WIN32  // where the shell itself refuses to open the file twice
    inputs.emplace_back("- < in.csv");
#endif
    for (const std::string& input : inputs) {
        expect_refusal(run_in_shell(command_of({dampkit_path}) + " smooth " + input + " --keep-format >> in.csv"),
                       {"is the input", "-o"});
    }
    EXPECT_EQ(read_file("in.csv"), "t,x\n0,1\n");
}

#ifndef _WIN32

TEST_F(Files, AReplacedFileKeepsItsPermissionsAndItsLinks) {
    write_file("real.csv", "old");
    const fs::perms for_the_owner = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions("real.csv", for_the_owner);
    fs::create_symlink("real.csv", "link.csv");
    EXPECT_EQ(run_dampkit({"smooth", "-", "-o", "link.csv"}, "t,x\n0,1\n").status, 0);
    EXPECT_TRUE(fs::is_symlink("link.csv"));
    EXPECT_EQ(read_file("real.csv"), "t,x\n0,1\n");
    EXPECT_EQ(fs::status("real.csv").permissions(), for_the_owner);
}

// Gives the program 300 rows through a pipe that stays open, and waits until `has_responded`.
template <class Condition>
Result interrupted(const Words& words, Condition has_responded) {
    EXPECT_EQ(mkfifo("std.pipe", 0600), 0);
    const int pipe = open("std.pipe", O_RDWR | O_CLOEXEC);
    const Started program(words, "std.pipe");
    for (int row = 0; row < 300; ++row) EXPECT_EQ(write(pipe, "0,1\n", 4), 4);
    for (int tries = 0; tries < 6000 && !has_responded(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    EXPECT_TRUE(has_responded());
    kill(static_cast<pid_t>(program.id), SIGTERM);
    Result result = program.wait();
    close(pipe);
    return result;
}

TEST_F(Files, RowsComeOutBeforeTheInputEnds) {
    const Result result =
        interrupted({dampkit_path, "smooth", "-"}, [] { return lines_of(read_file("std.out")).size() == 301; });
    EXPECT_EQ(count_of(result.out, "\n0,1"), 300U);
}

TEST_F(Files, AnInterruptedRunLeavesNothingBehind) {
    write_file("old.csv", "old");
    const Result result = interrupted({dampkit_path, "smooth", "-", "-o", "old.csv", "--plot", "new.svg"}, [] {
        const Words files = files_here();
        return files.size() == 3 && fs::file_size(files[0]) + fs::file_size(files[1]) > 0;
    });
    EXPECT_EQ(result.status, 128 + SIGTERM);
    EXPECT_THAT(files_here(), ElementsAre("old.csv"));
    EXPECT_EQ(read_file("old.csv"), "old");
}

#endif

#if defined(__linux__) && !defined(DAMPKIT_SANITIZED)

TEST_F(Files, ATableLargerThanTwentyMegabytesIsSmoothedInLess) {
    const std::string rows = "yes 0,1000000.5,2000000.5,3000000.5 | head -n 1000000";
    const Result result =
        run_in_shell(rows + " | (ulimit -d 20000; exec " + command_of({dampkit_path}) + " smooth -) | uniq -c");
    EXPECT_THAT(result.out, HasSubstr("1000000 0,1000000.5,2000000.5,3000000.5\n")) << result.err;
}

TEST_F(Files, RunningOutOfMemoryGetsAPlainMessage) {
    expect_refusal(run_in_shell("seq -f '0 %.0f 1' 900000 | (ulimit -d 20000; exec " + command_of({dampkit_path}) +
                                " smooth - --group 2)"),
                   {"out of memory"});
}

#endif

}  // namespace
