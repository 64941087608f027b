// The calls that the page can make. ../src/engine.ts has the other end of each.

#include <dampkit/explore/report.hpp>
#include <dampkit/explore/trial_text.hpp>

#include "common/built_in.hpp"
#include "common/conversions.hpp"
#include "common/measures.hpp"
#include "common/snippets.hpp"
#include "request.hpp"

namespace lab {
namespace {

template <class Getter>
void write_column(const char* field, const explore::Trace& trace, const Getter& get) {
    std::vector<double> column(trace.size());
    for (std::size_t row = 0; row < trace.size(); ++row) column[row] = get(trace[row]);
    write(field, column);
}

// A lerp keeps no velocity, and the checker hands a Damper's back untouched. With `observed`, the velocity is what
// the value did over the frame.
void write_trace(explore::Trace trace, bool observed) {
    for (std::size_t row = 1; observed && row < trace.size(); ++row) {
        if (trace[row].dt > 0) trace[row].velocity = (trace[row].value - trace[row - 1].value) / trace[row].dt;
    }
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

void write_finding(const explore::Finding& finding) {
    write("trial", explore::to_text(finding.trial));
    write("start", explore::describe_start(finding.trial));
    write("result", finding.verdict.holds ? "" : explore::describe_result(finding));
}

}  // namespace

LAB_EXPORT(fits) {
    const auto fits = [](const explore::Schedule& each) {
        return !each.ticks(number("duration"), most_frames()).empty();
    };
    write("graph", fits(schedule()) ? 1.0 : 0.0);
    bool all = true;
    for (const explore::Schedule& each : schedules()) all = all && fits(each);
    write("rates", all ? 1.0 : 0.0);
}

LAB_EXPORT(replay) {
    const explore::Tuning tuned = tuning();
    const explore::Scenario input = scenario();
    const bool lerps = explore::is_classic(tuned.smoother) && !explore::keeps_velocity(tuned.smoother);
    write_trace(explore::replay(tuned, input, schedule().ticks(input.duration, most_frames())), lerps);
}

LAB_EXPORT(compare) {
    const std::optional<explore::Comparison> comparison =
        explore::compare(tuning(), scenario(), schedules(), most_frames());
    if (!comparison) return;
    for (const explore::MeasuredRun& run : comparison->runs) {
        write_column("time", run.trace, [](const explore::Row& row) { return row.time; });
        write_column("position", run.trace, [](const explore::Row& row) { return row.value; });
        write_column("mirrored", run.mirrored, [](const explore::Row& row) { return -row.value; });
    }
    write_optional("spread", comparison->spread);
    write_optional("fromFine", comparison->from_fine);
    write("mirrorDifference", comparison->mirror_difference);
    write("overshoot", comparison->overshoot);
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
    explore::Subject subject{explore::step_function_of(tuning())};
    if (const auto finding = explore::search(subject, property, seed(), number("tolerance"))) write_finding(*finding);
    write("promised", explore::promises(tuning(), property) ? 1.0 : 0.0);
}

LAB_EXPORT(parse) { write("error", explore::parse_trial(text("failure")).error); }

LAB_EXPORT(judge) {
    const std::optional<explore::Trial> trial = explore::parse_trial(text("failure")).trial;
    if (!trial) return;
    const explore::Tuning tuned = tuning();
    explore::Subject subject{explore::step_function_of(tuned)};
    const explore::Finding finding{*trial, explore::judge(subject, *trial, number("tolerance"))};
    write_finding(finding);
    for (const explore::LabelledRun& run : finding.verdict.runs) {
        write("label", run.label);
        write_trace(run.trace, !explore::keeps_velocity(tuned.smoother));
    }
}

LAB_EXPORT(describe) {
    explore::Tuning tuned = tuning();
    if (scenario().shape == explore::Shape::stick) tuned.mode = explore::TargetMode::steer;
    write("cpp", explore::cpp_snippet(tuned));
    write("csharp", explore::csharp_snippet(tuned));
    write("times", {explore::time_to(tuned, 0.5), explore::time_to(tuned, 0.9), explore::time_to(tuned, 0.99)});
    write("overshoot", explore::spring_overshoot(tuned));
}

}  // namespace lab
