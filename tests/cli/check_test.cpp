#include <nlohmann/json.hpp>

#include <chrono>
#include <thread>

#ifndef _WIN32
#include <csignal>
#endif

#include "program.hpp"

namespace {

using Check = InScratchFolder;
using ::testing::ElementsAre;

const Words properties{"still-rate", "moving-rate", "mirror",  "overshoot", "speed-limit",
                       "pause",      "long-frame",  "arrival", "jitter"};

Result check(const std::string& flags) { return run_dampkit(words_of("check " + flags)); }

Result check_adapter(const std::string& mode, const std::string& flags) {
    Words words = words_of("check " + flags);
    words.insert(words.end(), {"--command", command_of({test_adapter_path, mode})});
    return run_dampkit(words);
}

Words replays_in(const std::string& report) {
    Words commands;
    for (const std::string& line : lines_of(report)) {
        if (line.starts_with("  Replay: ")) commands.push_back(line.substr(10));
    }
    return commands;
}

void expect_no_process_left() {
    const Words ids = lines_of(read_file("adapter.ids"));
    EXPECT_FALSE(ids.empty());
    for (const std::string& id : ids) EXPECT_FALSE(is_running(std::stol(id)));
    std::filesystem::remove("adapter.ids");
}

TEST_F(Check, TheTableShowsTheKnownFaultsOfTheClassicFunctions) {
    const Result result = check("");
    EXPECT_EQ(result.status, 0);
    ASSERT_EQ(row_of(result.out, "smoother"), properties);
    enum { still_rate, moving_rate, mirror, overshoot, pause = 5 };
    EXPECT_EQ(row_of(result.out, "unity").at(mirror), "fail");
    EXPECT_EQ(row_of(result.out, "gems").at(overshoot), "fail");
    for (const char* const name : {"zero-check", "moving-target"}) {
        const Words row = row_of(result.out, name);
        EXPECT_THAT((Words{row.at(mirror), row.at(overshoot), row.at(pause)}), ElementsAre("pass", "pass", "fail"));
    }
    for (const std::string& name : words_of("lerp lerp-dt exp-lerp gems unity zero-check moving-target")) {
        EXPECT_EQ(row_of(result.out, name).at(still_rate), name == "exp-lerp" ? "pass" : "fail") << name;
        EXPECT_EQ(row_of(result.out, name).at(moving_rate), "fail") << name;
    }
    EXPECT_EQ(row_of(result.out, "smooth-damp --no-overshoot"), Words(9, "pass"));
    EXPECT_EQ(row_of(result.out, "smooth-damp").at(overshoot), "not promised");
    EXPECT_EQ(row_of(result.out, "damper").at(overshoot), "pass");
}

TEST_F(Check, TheStatusIsOneIfAChosenPropertyFails) {
    EXPECT_EQ(check("--smoother unity").status, 1);
    EXPECT_EQ(check("--smoother unity --only pause,mirror").status, 1);
    EXPECT_EQ(check("--smoother unity --only pause,arrival").status, 0);
    EXPECT_EQ(check("--smoother smooth-damp --only overshoot").status, 1);
    EXPECT_EQ(check("--smoother smooth-damp --no-overshoot").status, 0);
    EXPECT_EQ(check("--smoother gems --only still-rate --tolerance 10").status, 0);
    EXPECT_EQ(check("--only still-rate --tolerance 1e-30").status, 1);
}

TEST_F(Check, WhatIsNotPromisedCountsOnlyIfItIsAskedFor) {
    for (const std::string name : {"smooth-damp", "damper", "spring"}) {
        const Result result = check("--smoother " + name);
        EXPECT_EQ(result.status, 0) << name;
        EXPECT_THAT(result.out, HasSubstr("  not promised  "));
        EXPECT_THAT(result.out, Not(HasSubstr("fail")));
    }
    const Result asked = check("--smoother spring --only overshoot");
    EXPECT_THAT(asked.out, HasSubstr("overshoot fails, and is not promised."));
    EXPECT_EQ(run_in_shell(replays_in(asked.out).at(0)).status, 1);
    EXPECT_EQ(check("--only overshoot").status, 0);

    const auto json = nlohmann::json::parse(check("--smoother smooth-damp --json").out);
    const auto& overshoot = json["smoothers"][0]["properties"]["overshoot"];
    EXPECT_TRUE(json["passed"] == true && overshoot["holds"] == false && overshoot["promised"] == false);
    EXPECT_TRUE(overshoot.contains("failure"));
}

TEST_F(Check, ASeedRepeatsARun) {
    const auto found = [](int seed) { return replays_in(check("--smoother lerp --seed " + std::to_string(seed)).out); };
    EXPECT_EQ(found(5), found(5));
    bool differs = false;
    for (int seed = 6; seed < 12 && !differs; ++seed) differs = found(seed) != found(5);
    EXPECT_TRUE(differs);
}

TEST_F(Check, EachReplayCommandRepeatsItsFailure) {
    for (const char* const flags : {"--smoother unity", "--smoother lerp --tolerance 0.01 --seed 9"}) {
        const std::string report = check(flags).out;
        ASSERT_GE(replays_in(report).size(), 5U);
        for (const std::string& command : replays_in(report)) {
            const Result replayed = run_in_shell(command);
            ASSERT_EQ(replayed.status, 1) << command << replayed.err;
            EXPECT_THAT(report, HasSubstr(replayed.out.substr(replayed.out.find(" fails.\n"))));
        }
    }
}

TEST_F(Check, AReplayShowsTheExpectedAndTheActualResult) {
    const std::string input = " --replay mirror/x=0,v=1,g=0,T=1/dt=0.1";
    // 0.1 / (1 + a + 0.48a^2 + 0.235a^3), with a = 0.2.
    EXPECT_THAT(check("--smoother unity" + input).out,
                HasSubstr("expected value -0.0818947162 from the mirrored input, but got 0 "));
    EXPECT_EQ(check("--smoother smooth-damp" + input).status, 0);
}

TEST_F(Check, JsonGivesTheSameResults) {
    const std::string table = check("--seed 4").out;
    const auto json = nlohmann::json::parse(check("--seed 4 --json").out);
    EXPECT_TRUE(json["passed"] == true && json["seed"] == 4 && json["tolerance"] == 1e-4);
    ASSERT_EQ(json["smoothers"].size(), 15U);
    for (const auto& smoother : json["smoothers"]) {
        const Words row = row_of(table, smoother["name"]);
        for (std::size_t i = 0; i < properties.size(); ++i) {
            const auto& property = smoother["properties"][properties[i]];
            EXPECT_EQ(property["holds"].get<bool>(), row[i] == "pass");
            EXPECT_EQ(property.contains("failure"), row[i] != "pass");
        }
    }
    const Result result = check("--smoother gems --json --replay overshoot/x=0,v=1,g=0,T=1/dt=0.1");
    const auto failure = nlohmann::json::parse(result.out)["smoothers"][0]["properties"]["overshoot"]["failure"];
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(failure["expected"].get<double>(), 0);
    EXPECT_NEAR(failure["actual"].get<double>(), 0.1 / 1.22108, 1e-12);
}

TEST_F(Check, ThePlotHasAPanelForEachFailure) {
    for (const Result& result : {check("--smoother lerp -o a.svg"), check_adapter("nan", "-o b.svg")}) {
        const std::string svg = read_file(result.out.starts_with("lerp") ? "a.svg" : "b.svg");
        EXPECT_EQ(count_of(svg, "class=\"panel\""), replays_in(result.out).size());
        EXPECT_THAT(svg, HasSubstr(">long-frame<"));
        EXPECT_THAT(svg, Not(HasSubstr(",nan")));
    }
    write_file("old.svg", "old");
    EXPECT_THAT(check("--smoother damper --only pause -o old.svg").err, HasSubstr("no plot is written"));
    EXPECT_EQ(read_file("old.svg"), "old");
}

TEST_F(Check, AProgramIsStartedOnceAndJudgedLikeABuiltIn) {
    const Result result = check_adapter("damper", "");
    EXPECT_EQ(result.status, 1) << result.err;
    for (const std::string& property : properties) {
        EXPECT_EQ(row_of(result.out, property).at(0), property == "speed-limit" ? "fail" : "pass");
    }
    EXPECT_EQ(lines_of(read_file("adapter.ids")).size(), 1U);
    EXPECT_EQ(check_adapter("windows-text", "--only pause").status, 0);
}

TEST_F(Check, NaNInAnAnswerFailsTheProperty) {
    const Result result = check_adapter("nan", "--only pause");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, HasSubstr("but got NaN"));
}

TEST_F(Check, AProgramThatMisbehavesIsReportedAndEnded) {
    const std::pair<const char*, Words> cases[] = {
        {"dies", {"exited with status 3", "reply: nothing"}},
        {"talks", {"not the two numbers", "reply: \"Loading...\""}},
        {"commas", {"decimal points", "reply: \"0,5 1,5\""}},
        {"one-number", {"not the two numbers", "reply: \"1\""}},
        {"repeats", {"more than one line"}},
        {"rambles", {"its reply does not end", "reply: \"111"}},
        {"floods", {"more than one line", "reply: \"0 0"}},
    };
    for (const auto& [mode, parts] : cases) {
        const Result result = check_adapter(mode, "--only mirror");
        expect_refusal(result, parts);
        EXPECT_EQ(words_of(row_of(result.err, "  sent:").at(0)).size(), 7U);
        EXPECT_EQ(result.out, "");
        expect_no_process_left();
    }
    expect_refusal(run_dampkit({"check", "--command", "./no-such-program"}), {"was not found", "sent:"});
}

TEST_F(Check, AProgramThatHangsIsEndedWithItsChildren) {
    expect_refusal(check_adapter("hangs-with-child", "--timeout 3"), {"no line within 3 s", "sent:", "reply: nothing"});
    EXPECT_EQ(lines_of(read_file("adapter.ids")).size(), 2U);
    expect_no_process_left();
    EXPECT_EQ(check_adapter("lingers-with-child", "--only pause").status, 0);
    expect_no_process_left();
}

TEST_F(Check, AReplayCommandKeepsAwkwardArgumentsAsTheyWere) {
    const std::string awkward = "it's a&b|c > ^d; (e) *";
    const Result result =
        run_dampkit({"check", "--only", "pause", "--command", command_of({test_adapter_path, "nan", awkward})});
    const Result replayed = run_in_shell(replays_in(result.out).at(0));
    EXPECT_EQ(replayed.out.substr(replayed.out.find("\n\n")), result.out.substr(result.out.find("\n\n")));
    EXPECT_EQ(read_file("adapter.arguments"), awkward + "|" + awkward + "|");
    EXPECT_THAT(files_here(), ElementsAre("adapter.arguments", "adapter.ids"));
}

#ifdef __linux__

TEST_F(Check, AnInterruptedCheckEndsTheProgram) {
    write_file("std.in", "");
    const Started program({dampkit_path, "check", "--command", command_of({test_adapter_path, "hangs-with-child"})},
                          "std.in");
    for (int tries = 0; tries < 6000 && lines_of(read_file("adapter.ids")).size() < 2; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    kill(static_cast<pid_t>(program.id), SIGTERM);
    EXPECT_EQ(program.wait().status, 128 + SIGTERM);
    expect_no_process_left();
}

#endif

TEST_F(Check, BadFlagsAreNamed) {
    const std::pair<const char*, const char*> cases[] = {
        {"--only miror", "\"miror\" is not one of still-rate"},
        {"--smoother unity --command a", "not both"},
        {"--smoother unity --no-overshoot", "does not apply to unity"},
        {"--tolerance 0", "--tolerance must be above 0"},
        {"--seed -1", "not a whole number"},
        {"--timeout 1", "--timeout needs --command"},
        {"-o plot.svg", "needs --smoother or --command"},
        {"--smoother unity --replay mirror/q=1", "unknown field"},
    };
    for (const auto& [flags, message] : cases) expect_refusal(check(flags), {message});
}

}  // namespace
