#include <algorithm>
#include <numeric>
#include <utility>

#include "commands.hpp"
#include "common/table/frame_times.hpp"
#include "compare/recorded_path.hpp"
#include "compare/study.hpp"
#include "plot/file.hpp"
#include "table_file.hpp"

namespace dampkit::cli {
namespace {

using explore::Schedule;
using explore::Shape;
using explore::Smoother;

constexpr std::size_t most_frames = 1'000'000;
constexpr std::size_t most_rates = 12;
constexpr double uneven_fps = 60;
constexpr Range run_lengths{0, 1e6, true, "above 0 and at most 1000000"};

void validate_compare_flags(const Arguments& arguments) {
    if (arguments.has("FILE") && arguments.has("--scenario")) throw Error("give a file or --scenario, not both");
    for (const std::string& flag : arguments.among({"--time-column", "--columns"})) {
        if (!arguments.has("FILE")) throw Error("{} needs a file", flag);
    }
    if (arguments.has("--seed") && arguments.among({"--random", "--hitches"}).empty()) {
        throw Error("--seed needs --random or --hitches");
    }
    if (arguments.text("FILE") == "-" && arguments.text("--frames") == "-") {
        throw Error("standard input cannot be both the input and --frames");
    }
}

// A filter cannot steer, and the stick scenario would show only that.
Shape usual_shape(const Arguments& arguments) {
    if (arguments.has("FILE")) return Shape::recorded;
    const std::vector<Smoother> smoothers = all_chosen(arguments, "--smoother", explore::smoother_names);
    return std::ranges::any_of(smoothers, explore::is_filter) ? Shape::ramp : Shape::stick;
}

std::vector<explore::Tuning> tunings_for(Shape shape, const Arguments& arguments) {
    if (shape == Shape::stick && arguments.has("--target")) {
        throw Error("--target does not apply to the stick scenario, which always steers; choose another --scenario");
    }
    std::vector<Smoother> smoothers = all_chosen(arguments, "--smoother", explore::smoother_names);
    const bool by_default = smoothers.empty();
    if (by_default) smoothers = {Smoother::unity, Smoother::moving_target, Smoother::smooth_damp};
    if (shape != Shape::stick && smoothers.size() > 1 && std::ranges::count(smoothers, Smoother::mover) > 0 &&
        !arguments.has("--target")) {
        throw Error("mover's input is a speed; give the others the same with --target steer or --target drive");
    }
    explore::Tuning defaults;
    if (shape == Shape::stick || shape == Shape::stick_absolute) {
        defaults.smooth_time = 1;
        defaults.max_speed = 20;
    }
    std::vector<explore::Tuning> tunings = tunings_from(arguments, smoothers, defaults);
    if (by_default && !tunings.back().no_overshoot) {
        tunings.push_back(tunings.back());
        tunings.back().no_overshoot = true;
    }
    return tunings;
}

void add_schedules(Study& study, const Arguments& arguments) {
    const auto add = [&](Schedule schedule, std::string name) {
        if (std::ranges::count(study.schedule_names, name) > 0) throw Error("--fps: {} is given twice", name);
        study.schedules.push_back(std::move(schedule));
        study.schedule_names.push_back(std::move(name));
    };
    std::vector<double> rates = arguments.numbers("--fps", {0.01, 1e6, false, "from 0.01 to 1000000"});
    if (rates.empty()) rates = {15, 30, 60, 240};
    if (rates.size() > most_rates) throw Error("--fps takes at most {} rates", most_rates);
    for (const double fps : rates) add(Schedule::even(fps), fmt::format("{} fps", fps));

    const std::uint64_t seed = arguments.whole_number("--seed").value_or(1);
    if (arguments.has("--random")) add(Schedule::random(uneven_fps, seed), fmt::format("random (seed {})", seed));
    if (arguments.has("--hitches")) add(Schedule::hitches(uneven_fps, seed), fmt::format("hitches (seed {})", seed));
    if (const auto path = arguments.text("--frames")) {
        Input input(*path);
        FrameTimes frames =
            read_frame_times(input.name(), [&](char* buffer, std::size_t size) { return input.read(buffer, size); });
        for (const std::string& warning : frames.warnings) warn(warning);
        std::vector<double>& times = frames.seconds;
        study.scenario.duration = std::accumulate(times.begin(), times.end(), 0.0);
        if (study.scenario.duration > run_lengths.high) throw Error("--frames: they last over a million seconds");
        const std::string name =
            fmt::format("{}{} ({} frames, worst {:.3g} ms)", frames.program.empty() ? "" : frames.program + " in ",
                        file_name(*path), times.size(), std::ranges::max(times) * 1e3);
        add(Schedule::recorded(std::move(times)), name);
    }
}

void add_input(Study& study, const Arguments& arguments) {
    explore::Scenario& scenario = study.scenario;
    if (const auto path = arguments.text("FILE")) {
        RecordedPath recorded = read_path(*path, arguments);
        scenario.duration = recorded.samples.back().time;
        scenario.path = std::move(recorded.samples);
        study.value_label = recorded.column;
        study.title = fmt::format("{} of {}", printable(recorded.column), file_name(*path));
    } else {
        study.title = fmt::format("{} scenario", explore::shape_names[scenario.shape]);
    }
    scenario.duration = arguments.number("--seconds", run_lengths).value_or(scenario.duration);
    study.title += fmt::format(", {:.4g} s", scenario.duration);
}

ExitStatus run_compare(const Arguments& arguments) {
    validate_compare_flags(arguments);
    Study study;
    const auto shape = chosen(arguments, "--scenario", explore::shape_names);
    study.scenario.shape = shape ? *shape : usual_shape(arguments);
    study.tunings = tunings_for(study.scenario.shape, arguments);
    PlotFile plot(arguments);
    add_schedules(study, arguments);
    add_input(study, arguments);
    for (const explore::Tuning& tuning : study.tunings) {
        auto result = explore::compare(tuning, study.scenario, study.schedules, most_frames);
        if (!result) {
            throw Error("a run of {:.6g} s would take over {} frames; lower --seconds or --fps",
                        study.scenario.duration, most_frames);
        }
        study.results.push_back(std::move(*result));
    }
    if (plot.is_wanted()) plot.save(plot_of(study));
    Output().write(table_of(study));
    return done;
}

}  // namespace

Command compare_command() {
    return {
        "compare",
        "Run one input through several smoothers and frame rates",
        {{"Input",
          {{"FILE", "FILE", "A table of times and targets, in place of a scenario; - is standard input"},
           {"--scenario", "NAME", "step, ramp, sine, stick (default) or stick-absolute"},
           {"--time-column", "COLUMN", "Of the file: its name, or its number from 1 (the first)"},
           {"--columns", "COLUMN", "Of the file: the one that holds the target"},
           {"--seconds", "SECONDS", "Length of the run (that of the file or of --frames, or else 4)"}}},
         {"Frames",
          {{"--fps", "A,B,...", "Even frame rates (15,30,60,240)"},
           {"--random", "", "Add frames of random length, 60 fps on average"},
           {"--hitches", "", "Add 60 fps with a long frame now and then"},
           {"--seed", "N", "Picks those random frames and hitches (1)"},
           {"--frames", "FILE", "Add a PresentMon capture, or a list of frame times"}}},
         {"Smoothers and plot",
          {{"--smoother", "A,B,...", smoother_help}, {"-o,--output", "FILE.svg", "Draw one panel for each smoother"}}},
         timing_flags(),
         spring_flags(),
         filter_flags(),
         setting_flags()},
        "The default smoothers are unity, moving-target, and smooth-damp without and with --no-overshoot.\n"
        "The default smooth time is 0.3 s; in the two stick scenarios it is 1 s, with a max speed of 20.\n"
        "With a filter among the smoothers, the default scenario is ramp.\n\nExamples:\n"
        "  dampkit compare -o plot.svg\n"
        "  dampkit compare --frames capture.csv --fps 60 -o plot.svg\n"
        "  dampkit compare --scenario step --smoother lerp,damper --lerp-factor 0.1\n"
        "  dampkit compare --smoother one-euro,noise-filter --min-cutoff 1 --beta 2",
        run_compare};
}

}  // namespace dampkit::cli
