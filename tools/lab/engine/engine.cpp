// The calls that the page can make. ../src/engine.ts has the other end of each.

#include <dampkit/explore/report.hpp>
#include <dampkit/explore/trial_text.hpp>

#include "common/binding_snippets.hpp"
#include "common/built_in.hpp"
#include "common/conversions.hpp"
#include "common/measures.hpp"
#include "request.hpp"

namespace lab {
namespace {

template <class Getter>
void write_column(const char* field, const explore::Trace& trace, const Getter& get) {
    std::vector<double> column(trace.size());
    for (std::size_t row = 0; row < trace.size(); ++row) column[row] = get(trace[row]);
    write(field, column);
}

void write_trace(const explore::Trace& trace) {
    using explore::Row;
    write_column("time", trace, [](const Row& row) { return row.time; });
    write_column("dt", trace, [](const Row& row) { return row.dt; });
    write_column("input", trace, [](const Row& row) { return row.input; });
    write_column("target", trace, [](const Row& row) { return row.target; });
    write_column("position", trace, [](const Row& row) { return row.value; });
    write_column("distance", trace, [](const Row& row) { return row.target - row.value; });
    write_column("velocity", trace, [](const Row& row) { return row.velocity; });
    const std::vector<std::size_t> stops = explore::dead_stops(trace);
    write("stops", std::vector<double>(stops.begin(), stops.end()));
}

void write_optional(const char* field, std::optional<double> value) {
    write(field, value ? std::vector<double>{*value} : std::vector<double>{});
}

void write_step_response(const std::optional<explore::StepResponse>& step) {
    if (step) write("step", {step->overshoot, step->settles ? 1.0 : 0.0, step->seconds_to_quote()});
}

// The start, how the target moves, and the settings that the checker chose for a filter.
std::string story_of(const explore::Trial& trial) {
    std::string story = explore::describe_start(trial);
    if (const std::string target = explore::describe_target(trial); !target.empty()) story += " " + target;
    if (explore::is_filter(checked_tuning().smoother)) story += " It has " + explore::checked_filter_settings() + ".";
    return story;
}

void write_finding(const explore::Finding& finding) {
    const explore::Verdict& verdict = finding.verdict;
    write("trial", explore::to_text(finding.trial));
    write("start", story_of(finding.trial));
    write("result", verdict.holds ? "" : explore::describe_result(finding));
    write("remedy", explore::is_classic(checked_tuning().smoother)
                        ? ""
                        : explore::what_would_promise(checked_tuning(), finding.trial.property, number("tolerance")));
    write("quantity", explore::quantity_names[verdict.quantity]);
    write("instant", verdict.time);
    write("expected", explore::to_text(verdict.expected, explore::digits_for(verdict)));
    write("actual", explore::to_text(verdict.actual, explore::digits_for(verdict)));
}

}  // namespace

LAB_EXPORT(playable) {
    write("seconds", playable_duration(text("view") == "rates" ? schedules() : std::vector{schedule()}));
}

LAB_EXPORT(replay) {
    const explore::Tuning tuned = tuning();
    const explore::Scenario input = scenario();
    const explore::Schedule frames = schedule();
    const std::vector<explore::Tick> ticks = frames.ticks(playable_duration({frames}), most_frames());
    write_trace(explore::replay(tuned, input, ticks));
    write_step_response(explore::step_response(tuned, input, ticks));
}

LAB_EXPORT(compare) {
    const explore::Tuning tuned = tuning();
    const std::vector<explore::Schedule> all = schedules();
    explore::Scenario input = scenario();
    input.duration = playable_duration(all);
    input.stick.counted_in_frames = false;
    const std::optional<explore::Comparison> comparison = explore::compare(tuned, input, all, most_frames());
    if (!comparison) return;
    for (const explore::MeasuredRun& run : comparison->runs) {
        write_column("time", run.trace, [](const explore::Row& row) { return row.time; });
        write_column("position", run.trace, [](const explore::Row& row) { return row.value; });
        write_column("mirrored", run.mirrored, [](const explore::Row& row) { return -row.value; });
        write("difference",
              flag("difference") ? explore::differences_from_fine(tuned, input, run.trace) : std::vector<double>{});
    }
    write("range", comparison->range);
    write_optional("spread", comparison->spread);
    write_optional("fromFine", comparison->from_fine);
    write("mirrorDifference", comparison->mirror_difference);
    write("overshoot", comparison->overshoot);
    write_step_response(comparison->step);
    write("deadStops", static_cast<double>(comparison->dead_stops));
}

LAB_EXPORT(properties) {
    for (const explore::Property property : explore::property_names.values()) {
        write("name", explore::property_names[property]);
        write("meaning", explore::property_meanings[property]);
    }
}

LAB_EXPORT(search) {
    const explore::Property property = choice(explore::property_names, "property");
    explore::Subject subject{explore::step_function_of(checked_tuning())};
    if (const auto finding = explore::search(subject, property, seed(), number("tolerance"))) write_finding(*finding);
}

LAB_EXPORT(parse) { write("error", explore::parse_trial(text("failure")).error); }

LAB_EXPORT(judge) {
    const std::optional<explore::Trial> trial = explore::parse_trial(text("failure")).trial;
    if (!trial) return;
    const explore::Tuning tuned = checked_tuning();
    explore::Subject subject{explore::step_function_of(tuned)};
    const explore::Finding finding{*trial, explore::judge(subject, *trial, number("tolerance"))};
    write_finding(finding);
    for (explore::LabelledRun run : finding.verdict.runs) {
        // The checker hands the velocity of a lerp or a Damper back untouched, and a filter's is its measured speed.
        if (!explore::keeps_velocity(tuned.smoother) && !explore::is_filter(tuned.smoother))
            explore::observe_velocities(run.trace);
        write("label", run.label);
        write_trace(run.trace);
    }
}

LAB_EXPORT(describe) {
    const explore::Tuning tuned = tuning();
    const std::optional<double> stick_gap = flag("byStick") ? std::optional{number("speed")} : std::nullopt;
    write("cpp", explore::cpp_snippet(tuned, stick_gap));
    write("csharp", explore::csharp_snippet(tuned, stick_gap));
    if (explore::is_filter(tuned.smoother)) {
        for (const explore::Equivalent& each : explore::published_numbers(tuned)) write("published", each.value);
    }
    write("times", {explore::time_to(tuned, 0.5), explore::time_to(tuned, 0.9), explore::time_to(tuned, 0.99)});
    write("overshoot", explore::spring_overshoot(tuned));
    if (explore::is_classic(tuned.smoother)) return;
    write("javascript", explore::javascript_snippet(tuned, stick_gap));
    write("c", explore::c_snippet(tuned, stick_gap));
    const std::string_view gdscript_lacks = explore::missing_from_gdscript(tuned, stick_gap);
    write("gdscriptLacks", gdscript_lacks);
    if (gdscript_lacks.empty()) write("gdscript", explore::gdscript_snippet(tuned, stick_gap));
    if (tuned.smoother != explore::Smoother::smooth_damp) return;
    const std::string_view lite_lacks = explore::missing_from_lite(tuned, stick_gap);
    write("liteLacks", lite_lacks);
    if (lite_lacks.empty()) write("lite", explore::lite_snippet(tuned));
}

}  // namespace lab
