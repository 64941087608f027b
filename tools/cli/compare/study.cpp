#include "compare/study.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "common/text.hpp"
#include "text_table.hpp"

namespace dampkit::cli {
namespace {

using explore::Smoother;

std::string share_text(std::optional<double> share) {
    if (!share) return "-";
    if (*share == 0) return "0";
    return *share < 1e-4 ? fmt::format("{:.1e}", *share) : fmt::format("{:.3g}%", *share * 100);
}

std::string settling_text(const std::optional<explore::StepResponse>& step) {
    if (!step) return "-";
    if (std::isinf(step->seconds)) return "never";
    return fmt::format("{}{:.6g} s", step->settles ? "" : "over ", step->seconds_to_quote());
}

std::string timing_of(const explore::Tuning& tuning) {
    if (tuning.smoother == Smoother::lerp) return fmt::format("factor {:.4g}", tuning.lerp_factor);
    if (tuning.smoother == Smoother::lerp_dt) return fmt::format("speed {:.4g}", tuning.lerp_speed);
    std::string text = tuning.smoother == Smoother::spring
                           ? fmt::format("{:.4g} Hz, damping ratio {:.4g}", tuning.frequency, tuning.damping_ratio)
                           : fmt::format("smooth time {:.4g} s", tuning.smooth_time);
    for (const catalog::Field field : explore::features_of(tuning.smoother).fields) {
        const catalog::Setting& setting = *field.setting;
        if (explore::is_timing(setting) || setting.flag != nullptr || !tuning.changes(setting)) continue;
        text +=
            fmt::format(", {} {:.4g}{}", words_of(setting, ' '), setting.in(tuning), setting.unit == "s" ? " s" : "");
    }
    return text;
}

// Each different timing once, after the smoothers that have it unless all do.
std::string timings_of(const Study& study) {
    std::vector<std::string> parts;
    for (const explore::Tuning& tuning : study.tunings) {
        std::vector<std::string> names;
        for (const explore::Tuning& other : study.tunings) {
            if (timing_of(other) == timing_of(tuning)) names.push_back(name_of(other));
        }
        if (names.size() == study.tunings.size()) return timing_of(tuning);
        const std::string part = joined(names) + ": " + timing_of(tuning);
        if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    }
    return joined(parts, "; ");
}

std::string plot_note(const explore::Comparison& result) {
    std::vector<std::string> parts;
    if (result.spread) parts.push_back("spread " + share_text(result.spread));
    if (result.from_fine) parts.push_back("off a fine run " + share_text(result.from_fine));
    parts.push_back("mirror " + share_text(result.mirror_difference));
    parts.push_back(fmt::format("dead stops {}", result.dead_stops));
    return joined(parts);
}

Curve curve_of(std::size_t key, const explore::Trace& trace, double explore::Row::*quantity) {
    Curve curve{key, {}, {}};
    for (const explore::Row& row : trace) {
        curve.points.push_back({row.time, row.*quantity});
        if (row.dead_stop && quantity == &explore::Row::value) curve.marks.push_back(curve.points.back());
    }
    return curve;
}

bool is_relative(const Study& study) {
    return study.scenario.shape == explore::Shape::stick || explore::takes_rate(study.tunings.front().mode);
}

// The worst of one side's rows, or nothing if it has none.
std::optional<std::string> worst_of(const Study& study, bool classic) {
    std::optional<double> by_rate;
    double by_direction = 0;
    std::size_t dead_stops = 0;
    for (std::size_t i = 0; i < study.results.size(); ++i) {
        if (explore::is_classic(study.tunings[i].smoother) != classic) continue;
        const explore::Comparison& result = study.results[i];
        by_rate = std::max({by_rate.value_or(0), result.spread.value_or(0), result.from_fine.value_or(0)});
        by_direction = std::max(by_direction, result.mirror_difference);
        dead_stops += result.dead_stops;
    }
    if (!by_rate) return std::nullopt;
    constexpr double rounding = 1e-9;
    std::vector<std::string> changes;
    if (*by_rate > rounding) changes.push_back(fmt::format("up to {} with the frame rate", share_text(by_rate)));
    if (by_direction > rounding)
        changes.push_back(fmt::format("up to {} with the direction", share_text(by_direction)));
    return (changes.empty() ? "is the same at every frame rate and in both directions"
                            : "changes by " + joined(changes, " and ")) +
           (dead_stops > 0 ? ", and stops dead" : "");
}

// What the table shows.
std::string conclusion_of(const Study& study) {
    std::string text;
    for (std::size_t i = 0; i < study.results.size(); ++i) {
        const explore::Tuning& tuning = study.tunings[i];
        const bool coasts = tuning.smoother == Smoother::smooth_damp && !tuning.no_overshoot;
        if (coasts && study.scenario.shape == explore::Shape::stick && study.results[i].overshoot > 0)
            text += "smooth-damp's overshoot is its coasting to rest; with --no-overshoot it brakes instead.\n";
    }
    const explore::Shape shape = study.scenario.shape;
    if (shape == explore::Shape::sine || shape == explore::Shape::stick_absolute || shape == explore::Shape::recorded)
        text += "A frame sees a curved input as a straight line, which leaves even an exact smoother some spread.\n";
    std::vector<std::string> sides;
    if (const auto ours = worst_of(study, false)) sides.push_back("dampkit's motion " + *ours);
    if (const auto theirs = worst_of(study, true)) sides.push_back("the classic motion " + *theirs);
    return text + "Here " + joined(sides, ";\n") + ".";
}

}  // namespace

std::string table_of(const Study& study) {
    const bool has_fine = study.results.front().from_fine.has_value();
    const bool is_step = std::ranges::any_of(study.results, [](const auto& result) { return result.step.has_value(); });
    TextTable rows{{"smoother", "spread", "fine", "mirror", "overshoot", "dead stops", "settles"}};
    for (std::size_t i = 0; i < study.results.size(); ++i) {
        const explore::Comparison& result = study.results[i];
        rows.push_back({name_of(study.tunings[i]), share_text(result.spread), share_text(result.from_fine),
                        share_text(result.mirror_difference), share_text(result.overshoot),
                        std::to_string(result.dead_stops), settling_text(result.step),
                        explore::is_classic(study.tunings[i].smoother) ? "" : "<- dampkit"});
    }
    const bool is_stick = study.scenario.shape == explore::Shape::stick;
    TextTable key{
        {"spread", study.results.front().spread ? "widest difference between the even rates, at shared instants"
                                                : "needs two even rates that share instants"},
        {"fine", "widest difference from a run on much shorter frames, for each schedule outside the spread"},
        {"mirror", "widest difference from the run on the negated input"},
        {"overshoot", is_stick  ? "furthest travel after the stick lets go"
                      : is_step ? "furthest travel past the target, as a share of the step, however late it comes"
                                : "furthest travel past the target"},
        {"dead stops", "frames that cut the velocity to zero without braking, in all runs"},
        {"settles", "time after which it stays within 1% of the step, however short the run"}};
    const auto drop_column = [&](std::ptrdiff_t column) {
        for (auto& row : rows) row.erase(row.begin() + column);
        key.erase(key.begin() + column - 1);
    };
    if (!is_step) drop_column(6);
    if (!has_fine) drop_column(2);
    std::string text =
        aligned({{"Input:", study.title}, {"Frames:", joined(study.schedule_names)}, {"Tuning:", timings_of(study)}});
    text += "\n" + aligned(rows) + "\nDistances are shares of the range of motion.\n" + aligned(key, "  ");
    const auto cannot_steer = [](const explore::Tuning& tuning) {
        return !explore::is_classic(tuning.smoother) && !explore::steers_itself(tuning.smoother);
    };
    if (is_stick && std::ranges::any_of(study.tunings, cannot_steer)) {
        const bool filters = std::ranges::count(study.tunings, Smoother::noise_filter, &explore::Tuning::smoother) > 0;
        text += fmt::format(
            "\ndamper, spring{} cannot steer, so here their target depends on the frame rate.\n"
            "--scenario stick-absolute gives them the same target at every rate.\n",
            filters ? ", follower and noise-filter" : " and follower");
    }
    return text + "\n" + conclusion_of(study) + "\n";
}

Plot plot_of(const Study& study) {
    Plot plot{study.title, timings_of(study), true, {}, "dead stop", {}};
    for (const std::string& name : study.schedule_names) plot.keys.push_back({name});
    // A relative target is another one in each run.
    if (!is_relative(study)) plot.keys.push_back({"target", true});
    for (std::size_t i = 0; i < study.results.size(); ++i) {
        const explore::Tuning& tuning = study.tunings[i];
        const std::vector<explore::MeasuredRun>& runs = study.results[i].runs;
        Panel panel{name_of(tuning) + (explore::is_classic(tuning.smoother) ? "" : " (dampkit)"),
                    plot_note(study.results[i]),
                    "time (s)",
                    study.value_label,
                    {}};
        if (!is_relative(study)) {
            const auto finest = std::ranges::max_element(runs, {}, [](const auto& run) { return run.trace.size(); });
            panel.curves.push_back(curve_of(runs.size(), finest->trace, &explore::Row::target));
        }
        for (std::size_t key = 0; key < runs.size(); ++key) {
            panel.curves.push_back(curve_of(key, runs[key].trace, &explore::Row::value));
        }
        plot.panels.push_back(std::move(panel));
    }
    return plot;
}

}  // namespace dampkit::cli
