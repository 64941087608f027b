// A finding in words, in plain ASCII.
#pragma once

#include <cstddef>
#include <string>

#include "search.hpp"

namespace dampkit::detail::explore {

// Nine digits hide a double's rounding. A verdict gets more if its two numbers would look alike.
[[nodiscard]] inline int digits_for(const Verdict& verdict) {
    int digits = 9;
    while (digits < 17 && verdict.expected != verdict.actual &&
           to_text(verdict.expected, digits) == to_text(verdict.actual, digits))
        ++digits;
    return digits;
}

// The start, as one sentence.
[[nodiscard]] inline std::string describe_start(const Trial& trial) {
    std::string text;
    if (trial.property == Property::jitter) {
        text = joined({"The target moves at ", to_text(trial.velocity), " a second, on frames of"});
        for (const Leg& leg : trial.legs) text += joined({" ", to_text(leg.dt), ","});
        text.back() = ' ';
        text += "s in turn";
    } else {
        text = joined({"From value ", to_text(trial.value), ", velocity ", to_text(trial.velocity), " and target ",
                       to_text(trial.target)});
    }
    text += joined({", with smooth time ", to_text(trial.smooth_time)});
    if (is_finite(trial.max_speed)) text += joined({" and max speed ", to_text(trial.max_speed)});
    return text + '.';
}

// Where the target goes, as one sentence. Empty if it is held, and for `jitter`, whose start says it.
[[nodiscard]] inline std::string describe_target(const Trial& trial) {
    std::string text;
    bool moves = false;
    for (const Leg& leg : trial.legs) {
        moves = moves || leg.target != trial.target;
        text += joined(
            {text.empty() ? "The target moves to " : ", then to ", to_text(leg.target), " in ", to_text(leg.dt), " s"});
    }
    return moves ? text + '.' : "";
}

// The expected and the actual result, as one sentence.
[[nodiscard]] inline std::string describe_result(const Finding& finding) {
    const Verdict& verdict = finding.verdict;
    const auto brief = [digits = digits_for(verdict)](double number) { return to_text(number, digits); };
    const std::string subject = joined({"At ", to_text(verdict.time, 9), " s, expected "});
    const std::string quantity{quantity_names[verdict.quantity]};
    const std::string expected = brief(verdict.expected);
    const std::string actual = brief(verdict.actual);
    if (!verdict.finite) return joined({subject, "a finite ", quantity, ", but got ", actual, "."});
    std::string claim = joined({quantity, " ", expected, ", but got ", actual});
    switch (finding.trial.property) {
        case Property::still_rate:
        case Property::moving_rate:
            claim = joined({"value ", expected, " as on whole frames, but split frames gave ", actual});
            break;
        case Property::mirror:
            claim = joined({quantity, " ", brief(-verdict.expected), " from the mirrored input, but got ",
                            brief(-verdict.actual)});
            break;
        case Property::overshoot:
            claim = joined({"a value not past the target ", expected, ", but got ", actual});
            break;
        case Property::speed_limit:
            claim = joined({"a move of at most ", expected, ", but got ", actual});
            break;
        case Property::jitter:
            claim = joined({"lag ", expected, " as on the frame before, but got ", actual});
            break;
        default:
            break;
    }
    return joined({subject, claim, " (tolerance ", to_text(verdict.allowed, 2), ")."});
}

// What each frame was given and what it answered, a line each. A long run shows its last frames alone.
// A mirrored run is shown as the function saw it.
[[nodiscard]] inline std::string describe_frames(const Finding& finding) {
    constexpr std::size_t most_lines = 6;
    const int digits = digits_for(finding.verdict);
    std::string text;
    for (const LabelledRun& run : finding.verdict.runs) {
        const bool mirrored = finding.trial.property == Property::mirror && &run == &finding.verdict.runs.back();
        const auto shown = [=](double number) { return to_text(mirrored ? -number : number, digits); };
        const std::size_t frames = run.trace.size() - 1;
        const std::size_t skipped = frames > most_lines ? frames - most_lines : 0;
        text += joined({run.label, ":\n"});
        if (skipped > 0) text += joined({"  (", std::to_string(skipped), " earlier)\n"});
        for (std::size_t index = skipped + 1; index <= frames; ++index) {
            const Row& before = run.trace[index - 1];
            const Row& row = run.trace[index];
            text += joined({"  dt ", to_text(row.dt, 9), ", target ", shown(row.target), ": value ",
                            shown(before.value), " -> ", shown(row.value), ", velocity ", shown(before.velocity),
                            " -> ", shown(row.velocity), "\n"});
        }
    }
    return text;
}

// The three together. Every line ends with a newline.
[[nodiscard]] inline std::string report(const Finding& finding) {
    return joined({describe_start(finding.trial), "\n", describe_frames(finding), describe_result(finding), "\n"});
}

}  // namespace dampkit::detail::explore
