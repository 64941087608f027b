#include "common/conversions.hpp"
#include "common/snippets.hpp"

#include <cmath>

#include "commands.hpp"
#include "common/messages.hpp"
#include "common/text.hpp"
#include "system/files.hpp"
#include "text_table.hpp"
#include "tuning_flags.hpp"

namespace dampkit::cli {
namespace {

using explore::Smoother;

// The library's stand-in for infinity, and one over it, are shown as what they stand for.
std::string number_text(double number) {
    if (number >= unlimited) return "inf";
    return fmt::format("{:.9g}", std::abs(number) <= 1 / unlimited ? 0 : number);
}

std::string seconds_text(double seconds) { return seconds >= unlimited ? "never" : fmt::format("{:.4g} s", seconds); }

// Unless one is named, each of dampkit's own that has the timing: the same number means another motion in each.
std::vector<Smoother> smoothers_for(const Arguments& arguments) {
    const auto convention = given_convention(arguments);
    const bool spring = gives_spring_timing(arguments);
    const bool filter = gives_filter_flag(arguments);
    if (!convention && !spring && !filter)
        throw Error("convert needs a timing, such as --smooth-time 0.3 or --lerp-factor 0.1");
    if (const auto smoother = chosen(arguments, "--smoother", explore::smoother_names)) return {*smoother};
    if (filter) return {Smoother::noise_filter};
    const bool bounces = convention == explore::Convention::settle_time && arguments.has("--bounce");
    if (!convention || bounces) return {Smoother::spring};
    if (spring)
        throw Error("--{} and a spring's flags both set the timing; use one", explore::convention_names[*convention]);
    if (!explore::has_convention(Smoother::smooth_damp, *convention)) return {Smoother::damper};
    return {Smoother::smooth_damp, Smoother::damper};
}

// A filter's rows also need its other two settings, and it has a row of the published numbers.
void add_filter_flags(TextTable& rows, const explore::Tuning& tuning) {
    for (auto& row : rows) {
        row.back() += fmt::format(" --lag-distance {} --speed-time {}", number_text(tuning.lag_distance),
                                  number_text(tuning.speed_time));
    }
    std::vector<std::string> flags;
    for (const auto& [name, value] : explore::published_numbers(tuning))
        flags.push_back(fmt::format("--{} {}", name, number_text(value)));
    rows.insert(rows.begin() + 1, TextTable::value_type{joined(flags, " ")});
}

// Each row is flags that give this motion.
TextTable equivalent_flags(const explore::Tuning& tuning, const Arguments& arguments) {
    const double fps = tuned_fps_of(arguments);
    const double mass = arguments.number("--mass", positive).value_or(1);
    TextTable rows;
    for (const auto& [name, value] : explore::equivalents(tuning, fps, mass)) {
        std::string flag = fmt::format("--{} {}", name, number_text(value));
        if (name.starts_with("lerp-")) flag += " --tuned-fps " + number_text(fps);
        if (is_one_of(name, {"damping-ratio", "damping", "mass", "bounce"})) {
            rows.back().back() += " " + flag;
        } else {
            rows.push_back({flag});
        }
    }
    if (explore::is_filter(tuning.smoother)) add_filter_flags(rows, tuning);
    const bool settles = tuning.smoother == Smoother::spring && explore::spring_settle_time(tuning) < unlimited;
    if (settles) {
        const double bounce = explore::equivalents(tuning).back().value;
        rows.push_back({fmt::format("--settle-time {} --bounce {}", number_text(explore::spring_settle_time(tuning)),
                                    number_text(bounce))});
    }
    return rows;
}

TextTable move_from_rest(const explore::Tuning& tuning) {
    TextTable rows;
    for (const int percent : {50, 90, 99}) {
        rows.push_back({fmt::format("{}% done", percent), seconds_text(explore::time_to(tuning, percent / 100.0))});
    }
    if (tuning.smoother == Smoother::spring) {
        if (explore::spring_overshoot(tuning) > detail::settled_share) rows.back().back() += ", the first crossing";
        rows.push_back({"settles within 1%", seconds_text(explore::spring_settle_time(tuning))});
        rows.push_back({"overshoot", fmt::format("{:.4g}%", 100 * explore::spring_overshoot(tuning))});
    } else if (tuning.smooth_time > 0 && tuning.smooth_time < unlimited) {
        const double share = explore::share_done(tuning, tuning.smooth_time);
        rows.push_back(
            {fmt::format("{:.0f}% done", 100 * share), seconds_text(tuning.smooth_time) + ", the smooth time"});
        std::rotate(rows.begin() + 1, rows.end() - 1, rows.end());
    }
    return rows;
}

ExitStatus run_convert(const Arguments& arguments) {
    std::vector<std::string> sections;
    for (const explore::Tuning& tuning : tunings_from(arguments, smoothers_for(arguments))) {
        const bool adapts = tuning.changes(catalog::lag_distance);
        sections.push_back(fmt::format("{}\n  The same motion:\n{}  A move from rest{}:\n{}  C++:\n{}", name_of(tuning),
                                       aligned(equivalent_flags(tuning, arguments), "    "),
                                       adapts ? ", if it is much shorter than the lag distance" : "",
                                       aligned(move_from_rest(tuning), "    "),
                                       indented(explore::cpp_snippet(tuning), "    ")));
        if (!adapts) continue;
        sections.back() +=
            "  one-euro trails a steady target by less than noise-filter, and by less still at a higher rate.\n"
            "  So raise a beta that was tuned on the published step; dampkit compare shows both.\n";
    }
    Output().write(joined(sections, "\n"));
    return done;
}

}  // namespace

Command convert_command() {
    return {"convert",
            "Translate one timing convention into all the others",
            {{"Smoother (by default each of dampkit's that has the timing)", {{"--smoother", "NAME", smoother_help}}},
             timing_flags(),
             spring_flags(),
             filter_flags()},
            "Examples:\n"
            "  dampkit convert --smooth-time 0.3\n"
            "  dampkit convert --lerp-factor 0.1 --tuned-fps 30\n"
            "  dampkit convert --stiffness 170 --damping 26\n"
            "  dampkit convert --stiffness 1500 --damping-ratio 0.5\n"
            "  dampkit convert --settle-time 0.5 --bounce 0.3\n"
            "  dampkit convert --min-cutoff 1 --beta 0.007",
            run_convert};
}

}  // namespace dampkit::cli
