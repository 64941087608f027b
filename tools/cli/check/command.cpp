#include <dampkit/explore/trial_text.hpp>

#include <algorithm>
#include <utility>

#include "check/adapter.hpp"
#include "check/outcome.hpp"
#include "commands.hpp"
#include "common/variations.hpp"
#include "plot/file.hpp"
#include "text_table.hpp"

namespace dampkit::cli {
namespace {

using explore::Property;

void validate_check_flags(const Arguments& arguments) {
    if (arguments.has("--smoother") && arguments.has("--command"))
        throw Error("give --smoother or --command, not both");
    for (const std::string& flag : arguments.among({"--replay", "--output"})) {
        if (arguments.among({"--smoother", "--command"}).empty()) throw Error("{} needs --smoother or --command", flag);
    }
    if (arguments.has("--no-overshoot") && !arguments.has("--smoother")) {
        throw Error("--no-overshoot needs --smoother smooth-damp");
    }
    if (arguments.has("--no-ease-in") && !arguments.has("--smoother"))
        throw Error("--no-ease-in needs --smoother follower");
    if (arguments.has("--timeout") && !arguments.has("--command")) throw Error("--timeout needs --command");
    for (const std::string& flag : arguments.among({"--only", "--seed"})) {
        if (arguments.has("--replay")) throw Error("{} does not apply to --replay, which runs one given input", flag);
    }
    if (const auto command = arguments.text("--command"); command && trimmed(*command).empty()) {
        throw Error("--command is empty");
    }
}

// Puts the same questions to any number of subjects.
class Examiner {
public:
    explicit Examiner(const Arguments& arguments)
        : arguments_(arguments), properties_(all_chosen(arguments, "--only", explore::property_names)) {
        outcome_.tolerance = arguments.number("--tolerance", positive).value_or(explore::default_tolerance);
        if (const auto input = arguments.text("--replay")) {
            explore::ParsedTrial parsed = explore::parse_trial(*input);
            if (!parsed.trial) throw Error("--replay {}: {}", cited(*input), printable(parsed.error));
            properties_ = {parsed.trial->property};
            replayed_ = std::move(parsed.trial);
            return;
        }
        outcome_.seed = arguments.whole_number("--seed").value_or(1);
        const auto all = explore::property_names.values();
        if (properties_.empty()) properties_.assign(all.begin(), all.end());
    }

    void examine(const explore::Tuning& tuning) {
        examine(name_of(tuning), "--smoother " + name_of(tuning), explore::step_function_of(tuning), &tuning);
    }

    void examine_program(const std::string& command) {
        const auto timeout = arguments_.number("--timeout", {0, 1e6, true, "above 0 and at most 1000000"});
        Adapter adapter(command, timeout.value_or(10));
        examine(command, "--command " + shell_word(command) + (timeout ? fmt::format(" --timeout {}", *timeout) : ""),
                [&adapter](const explore::StepInput& input) { return adapter.step(input); });
        adapter.finish();
    }

    Outcome outcome() && {
        for (const SubjectOutcome& subject : outcome_.subjects) {
            for (const PropertyOutcome& result : subject.properties) {
                if (result.failure && result.counts) outcome_.passed = false;
            }
        }
        return std::move(outcome_);
    }

private:
    std::optional<explore::Finding> failure_of(explore::Subject& subject, Property property) const {
        if (!replayed_) return explore::search(subject, property, outcome_.seed.value(), outcome_.tolerance);
        explore::Verdict verdict = explore::judge(subject, *replayed_, outcome_.tolerance);
        if (verdict.holds) return std::nullopt;
        return explore::Finding{*replayed_, std::move(verdict)};
    }

    // What one of dampkit's own promises has to hold with further settings too. The rest counts only if it is asked
    // for.
    void weigh_promise(const explore::Tuning& tuning, PropertyOutcome& result) const {
        const bool promised = explore::promises(tuning, result.property, outcome_.tolerance);
        const bool alone = arguments_.has("--smoother");
        const bool classic = explore::is_classic(tuning.smoother);
        result.counts = promised || (alone && (classic || replayed_ || arguments_.has("--only")));
        if (!classic) result.promised = promised;
        if (explore::is_filter(tuning.smoother)) result.settings = explore::checked_filter_settings();
        if (!promised || result.failure) return;
        auto found =
            replayed_ ? explore::judge_variations(tuning, *replayed_, outcome_.tolerance)
                      : explore::search_variations(tuning, result.property, outcome_.seed.value(), outcome_.tolerance);
        if (!found) return;
        result.failure = std::move(found->finding);
        result.settings = std::move(found->settings);
    }

    // `flags` choose this subject on a command line.
    void examine(const std::string& name, std::string flags, explore::StepFunction function,
                 const explore::Tuning* built_in = nullptr) {
        if (arguments_.has("--tolerance")) flags += fmt::format(" --tolerance {}", outcome_.tolerance);
        explore::Subject subject(std::move(function));
        outcome_.subjects.push_back({name, {}});
        for (const Property property : properties_) {
            PropertyOutcome result{property, std::nullopt, failure_of(subject, property), ""};
            if (built_in != nullptr) weigh_promise(*built_in, result);
            if (result.failure) {
                result.replay = fmt::format("{} check {} --replay {}", shell_word(arguments_.program()), flags,
                                            explore::to_text(result.failure->trial));
            }
            outcome_.subjects.back().properties.push_back(std::move(result));
        }
    }

    const Arguments& arguments_;
    std::vector<Property> properties_;
    std::optional<explore::Trial> replayed_;
    Outcome outcome_;
};

ExitStatus run_check(const Arguments& arguments) {
    validate_check_flags(arguments);
    const auto smoother = chosen(arguments, "--smoother", explore::smoother_names);
    if (smoother == explore::Smoother::mover) throw Error("mover has no target, and every property is about one");
    const auto command = arguments.text("--command");
    const bool all_built_in = !smoother && !command;
    Examiner examiner(arguments);
    PlotFile plot(arguments);
    if (command) {
        examiner.examine_program(*command);
    } else {
        for (const auto& tuning : smoother ? tunings_from(arguments, {*smoother}) : explore::built_in_tunings()) {
            examiner.examine(tuning);
        }
    }

    const Outcome outcome = std::move(examiner).outcome();
    const bool has_failure = std::ranges::any_of(
        outcome.subjects.front().properties, [](const PropertyOutcome& result) { return result.failure.has_value(); });
    if (plot.is_wanted() && !has_failure) warn("nothing failed, so no plot is written");
    if (plot.is_wanted() && has_failure) plot.save(plot_of(outcome.subjects.front()));
    Output().write(arguments.has("--json") ? json_of(outcome) : all_built_in ? table_of(outcome) : report_of(outcome));
    return outcome.passed ? done : check_failed;
}

std::string property_help() {
    TextTable rows;
    for (const Property property : explore::property_names.values()) {
        rows.push_back(
            {std::string(explore::property_names[property]), std::string(explore::property_meanings[property])});
    }
    return "Properties:\n" + aligned(rows, "  ");
}

}  // namespace

Command check_command() {
    return {
        "check",
        "Search for inputs that break a smoother",
        {{"What to check (by default every built-in smoother)",
          {{"--smoother", "NAME",
            "smooth-damp, damper, spring, follower, noise-filter, or a classic function:\n"
            "lerp, lerp-dt, exp-lerp, gems, unity, zero-check, moving-target, one-euro"},
           {"--no-overshoot", "", "Turn on smooth-damp's guard"},
           {"--no-ease-in", "", "Turn off follower's ease_in"},
           {"--command", "'PROGRAM ARGS'",
            "A function in any language. It is started once, and for each line\n"
            "  current velocity previous_target target smooth_time max_speed dt\n"
            "it prints and flushes: value velocity. No limit is Infinity."},
           {"--timeout", "SECONDS", "How long to wait for each reply (10)"}}},
         {"Search",
          {{"--only", "A,B,...", "Check these properties alone"},
           {"--tolerance", "SHARE", "Error allowed, as a share of the range of motion (1e-4)"},
           {"--seed", "N", "Picks the inputs; the same seed repeats a run (1)"},
           {"--replay", "INPUT", "Run the one input that a failure printed"}}},
         {"Output", {{"--json", "", "Print the results as JSON"}, {"-o,--output", "FILE.svg", "Plot the failures"}}}},
        property_help() +
            "\nThe exit status is 1 if a property fails. What one of dampkit's smoothers does not promise\n"
            "counts only if --only names it. Without --smoother or --command, only promises count.\n"
            "\nExamples:\n"
            "  dampkit check --smoother unity --only mirror -o bug.svg\n"
            "  dampkit check --command \"python3 adapter.py\"",
        run_check};
}

}  // namespace dampkit::cli
