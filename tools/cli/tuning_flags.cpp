#include "tuning_flags.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "common/messages.hpp"
#include "common/text.hpp"

namespace dampkit::cli {
namespace {

using catalog::Setting;
using explore::Convention;
using explore::Smoother;
using explore::Tuning;

std::string flag_of(Convention convention) { return fmt::format("--{}", explore::convention_names[convention]); }

// A flag that is on by default is turned off by --no-NAME.
std::string flag_of(const Setting& setting) {
    return (setting.flag != nullptr && setting.initial != 0 ? "--no-" : "--") + words_of(setting, '-');
}

std::vector<std::string> names_in(const FlagGroup& group) {
    std::vector<std::string> names;
    names.reserve(group.flags.size());
    for (const Flag& flag : group.flags) names.push_back(flag.name);
    return names;
}

bool is_spring(Smoother smoother) { return smoother == Smoother::spring; }
bool has_target(Smoother smoother) { return catalog::lists(explore::features_of(smoother).calls, "follow"); }

bool can_steer(Smoother smoother) {
    return explore::steers_itself(smoother) || (explore::is_classic(smoother) && !explore::is_filter(smoother));
}

// The rest have their flags in another group, or belong to types that the program does not run.
bool is_other_setting(const Setting& setting) {
    return !explore::is_timing(setting) &&
           std::ranges::any_of(explore::smoother_names.values(), [&](Smoother smoother) {
               return !explore::is_filter(smoother) && explore::has_setting(smoother, setting);
           });
}

std::optional<double> number_for(const AxisChoice& axis, bool per_axis, const Arguments& arguments,
                                 const std::string& flag, const Range& range) {
    if (!per_axis || !arguments.has(flag)) return arguments.number(flag, range);
    const std::vector<double> numbers = arguments.numbers(flag, range);
    if (numbers.size() > 1 && axis.count && numbers.size() != *axis.count) {
        throw Error("{} has {} numbers, but needs one{}", flag, numbers.size(),
                    *axis.count > 1 ? fmt::format(", or one for each of the {} columns", *axis.count) : "");
    }
    return numbers[numbers.size() > 1 ? axis.index : 0];
}

std::string names_of(const std::function<bool(Smoother)>& has) {
    std::vector<std::string> names;
    for (const Smoother smoother : explore::smoother_names.values()) {
        if (has(smoother)) names.emplace_back(explore::smoother_names[smoother]);
    }
    return joined(names);
}

// Among other smoothers --settle-time is theirs alone, unless a --bounce has nothing else to go with.
bool spring_takes_settle_time(const Arguments& arguments, const std::vector<Smoother>& smoothers) {
    return arguments.has("--settle-time") && std::ranges::any_of(smoothers, is_spring) &&
           (std::ranges::all_of(smoothers, is_spring) || (arguments.has("--bounce") && !arguments.has("--duration")));
}

void check_flags_apply(const Arguments& arguments, const std::vector<Smoother>& smoothers) {
    const auto check = [&](const std::vector<std::string>& flags, auto has) {
        for (const std::string& flag : arguments.among(flags)) require(flag, smoothers, has);
    };
    check(names_in(spring_flags()), is_spring);
    check(names_in(filter_flags()), explore::is_filter);
    for (const Setting* setting : catalog::settings) {
        if (!is_other_setting(*setting)) continue;
        check({flag_of(*setting)}, [setting](Smoother smoother) { return explore::has_setting(smoother, *setting); });
    }
    check({"--start-velocity"}, explore::keeps_velocity);
    check({"--tuned-fps"},
          [](Smoother smoother) { return explore::has_convention(smoother, Convention::lerp_factor); });
    const auto convention = given_convention(arguments);
    if (convention && !spring_takes_settle_time(arguments, smoothers)) {
        const auto has = [&](Smoother smoother) { return explore::has_convention(smoother, *convention); };
        check({flag_of(*convention)}, has);
        for (const Smoother smoother : smoothers) {
            if (!is_spring(smoother)) require(flag_of(*convention), {smoother}, has);
        }
    }
}

void set_timing(Tuning& tuning, const Arguments& arguments, const AxisChoice& axis) {
    const double fps = tuned_fps_of(arguments);
    const auto convention = given_convention(arguments);
    if (!convention) return tuning.set_timing(Convention::smooth_time, tuning.smooth_time, fps);
    const bool is_share = convention == Convention::remaining_per_second || convention == Convention::lerp_factor;
    const Range& range = is_share ? zero_to_one : not_negative;
    const bool per_axis = explore::is_per_axis(tuning.smoother, catalog::smooth_time);
    const auto value = number_for(axis, per_axis, arguments, flag_of(*convention), range);
    tuning.set_timing(*convention, std::min(value.value(), unlimited), fps);
}

void set_settings(Tuning& tuning, const Arguments& arguments, const AxisChoice& axis) {
    const auto or_endless = [](double end) {
        return std::abs(end) < unlimited ? end : end * std::numeric_limits<double>::infinity();
    };
    for (const auto& [setting, per_axis, initial] : explore::features_of(tuning.smoother).fields) {
        const std::string flag = flag_of(*setting);
        if (!is_other_setting(*setting) || !arguments.has(flag)) continue;
        const Range range{or_endless(setting->least), or_endless(setting->greatest), false, setting->range};
        setting->put(
            setting->flag != nullptr ? 1 - initial : number_for(axis, per_axis, arguments, flag, range).value(),
            tuning);
    }
}

// One number, or one for a position and one for a rotation.
std::optional<double> number_for_pose(const AxisChoice& part, const Arguments& arguments, const std::string& flag) {
    const std::vector<double> numbers = arguments.numbers(flag, not_negative);
    if (numbers.empty()) return std::nullopt;
    if (numbers.size() > part.count.value_or(2)) {
        throw Error("{} has {} numbers, but needs one, or two where noise-filter smooths a position and a rotation",
                    flag, numbers.size());
    }
    return std::min(numbers[numbers.size() > 1 ? part.index : 0], unlimited);
}

void set_filter_settings(Tuning& tuning, const Arguments& arguments, const AxisChoice& part) {
    for (const auto& [own, published] :
         {std::pair{"--lag-distance", "--beta"}, std::pair{"--speed-time", "--d-cutoff"}}) {
        if (arguments.has(own) && arguments.has(published))
            throw Error("{} and {} are two ways to state one setting; use one", own, published);
    }
    constexpr Range computable{1e-28, 1e28, false, "from 1e-28 to 1e28"};
    const OneEuroTiming published = one_euro(0, number_for_pose(part, arguments, "--beta").value_or(0),
                                             arguments.number("--d-cutoff", computable).value_or(1));
    tuning.lag_distance = number_for_pose(part, arguments, "--lag-distance").value_or(published.lag_distance);
    tuning.speed_time = arguments.number("--speed-time", computable).value_or(published.speed_time);
}

Flag flag_for(const Setting& setting) {
    const std::string owners = names_of([&](Smoother smoother) { return explore::has_setting(smoother, setting); });
    if (setting.flag != nullptr) {
        const std::string turn = setting.initial != 0 ? fmt::format("Turn off {}. ", words_of(setting, ' ')) : "";
        return {flag_of(setting), "", fmt::format("{}{}\nFor {}", turn, setting.help, owners)};
    }
    const bool per_axis = !names_of([&](Smoother smoother) { return explore::is_per_axis(smoother, setting); }).empty();
    const std::string initial = std::abs(setting.initial) < unlimited ? fmt::format(" ({})", setting.initial) : "";
    return {flag_of(setting),
            per_axis              ? "A,..."
            : setting.unit == "s" ? "SECONDS"
                                  : "NUMBER",
            fmt::format("{}{}\nFor {}", setting.help, initial, owners)};
}

explore::TargetMode mode_of(Smoother smoother, const Arguments& arguments) {
    const auto usual = has_target(smoother) ? explore::TargetMode::follow : explore::TargetMode::steer;
    const auto mode = chosen(arguments, "--target", explore::target_mode_names).value_or(usual);
    if (explore::is_filter(smoother) && explore::takes_rate(mode)) {
        throw Error(
            "--target {} does not apply to {}: a filter measures the speed of its samples, and cannot be given one; "
            "to filter a column of speeds, leave --target out",
            explore::target_mode_names[mode], explore::smoother_names[smoother]);
    }
    require(fmt::format("--target {}", explore::target_mode_names[mode]), {smoother},
            explore::takes_rate(mode) ? can_steer : has_target);
    return mode;
}

SpringTiming timing_by_stiffness(const Arguments& arguments, const std::string& given_flag) {
    const auto stiffness = arguments.number("--stiffness", positive);
    const auto damping = arguments.number("--damping", finite_not_negative);
    const auto ratio = arguments.number("--damping-ratio", finite_not_negative);
    if (!stiffness) throw Error("{} needs --stiffness", given_flag);
    if (damping && ratio) throw Error("--damping and --damping-ratio both set the damping; use one");
    if (!damping && !ratio) throw Error("--stiffness needs --damping or --damping-ratio");
    const SpringTiming timing =
        stiffness_damping(*stiffness, damping.value_or(0), arguments.number("--mass", positive).value_or(1));
    return {timing.frequency, ratio.value_or(timing.damping_ratio)};
}

void set_spring_timing(Tuning& tuning, const Arguments& arguments, bool settles) {
    // --damping-ratio goes with a frequency, or with a stiffness in place of --damping.
    const auto by_stiffness = arguments.among({"--stiffness", "--damping", "--mass"});
    const auto by_frequency =
        by_stiffness.empty() ? arguments.among({"--frequency", "--damping-ratio"}) : arguments.among({"--frequency"});
    const auto by_duration = settles ? arguments.among({"--duration"}) : arguments.among({"--duration", "--bounce"});
    std::vector<std::string> ways;
    if (settles) ways.emplace_back("--settle-time");
    for (const auto* flags : {&by_frequency, &by_stiffness, &by_duration}) {
        if (!flags->empty()) ways.push_back(flags->front());
    }
    if (ways.size() > 1) throw Error("{} and {} are two ways to state a spring; use one", ways[0], ways[1]);

    constexpr Range bounces{-1, 1, true, "above -1 and at most 1"};
    const double bounce = arguments.number("--bounce", bounces).value_or(0);
    if (settles) {
        if (bounce == 1) throw Error("--bounce 1 swings for ever, so it has no --settle-time");
        tuning.set_spring_timing(settle_time(arguments.number("--settle-time", positive).value(), bounce));
    } else if (!by_stiffness.empty()) {
        tuning.set_spring_timing(timing_by_stiffness(arguments, ways[0]));
    } else if (!by_duration.empty()) {
        const auto duration = arguments.number("--duration", positive);
        if (!duration) throw Error("--bounce needs --duration or --settle-time");
        tuning.set_spring_timing(duration_bounce(*duration, bounce));
    } else {
        tuning.frequency = arguments.number("--frequency", finite_not_negative).value_or(tuning.frequency);
        tuning.damping_ratio = arguments.number("--damping-ratio", finite_not_negative).value_or(tuning.damping_ratio);
    }
    if (!ways.empty() && !(tuning.frequency < unlimited && tuning.damping_ratio < unlimited)) {
        throw Error("{}: the spring's frequency or damping ratio is too large to compute with", ways[0]);
    }
}

}  // namespace

std::string words_of(const Setting& setting, char between) {
    std::string words = setting.name;
    std::ranges::replace(words, '_', between);
    return words;
}

void require(const std::string& flag, const std::vector<Smoother>& smoothers,
             const std::function<bool(Smoother)>& has) {
    if (std::ranges::any_of(smoothers, has)) return;
    throw Error("{} does not apply to {}; it is for --smoother {}", flag,
                names_of([&](Smoother smoother) { return std::ranges::count(smoothers, smoother) > 0; }),
                names_of(has));
}

FlagGroup timing_flags() {
    return {"Timing (at most one; those from --lambda on are for damper, the lerps, follower, mover and the filters)",
            {{"--smooth-time", "SECONDS", "How far the value trails a target at steady speed"},
             {"--half-life", "SECONDS", "Time to go half the way from rest"},
             {"--settle-time", "SECONDS", "Time from rest until it stays within 1%"},
             {"--lambda", "RATE", "The gap shrinks as exp(-RATE * t)"},
             {"--remaining-per-second", "SHARE", "What is left of the gap after one second"},
             {"--lerp-factor", "F", "As Lerp(a, b, F) at the tuned frame rate"},
             {"--lerp-speed", "K", "As Lerp(a, b, K * dt) at the tuned frame rate"},
             {"--tuned-fps", "FPS", "That frame rate (60)"}}};
}

FlagGroup spring_flags() {
    return {"Spring (by frequency, by stiffness, or by --duration or --settle-time with a bounce)",
            {{"--frequency", "HZ", "Swings a second if there were no damping (2)"},
             {"--damping-ratio", "RATIO", "Below 1 it bounces, above 1 it creeps (1)"},
             {"--stiffness", "K", "Force for each unit of gap, with --damping or --damping-ratio"},
             {"--damping", "C", "Force for each unit of speed"},
             {"--mass", "M", "What those forces move (1)"},
             {"--duration", "SECONDS", "One swing if there were no damping"},
             {"--bounce", "B", "Above 0 it bounces, below 0 it creeps (0)"}}};
}

FlagGroup filter_flags() {
    return {
        "Filters: noise-filter and one-euro (A,B is one number, or a pose's two: the position's, then the rotation's)",
        {{"--lag-distance", "A,B",
          "It trails a steady target by less than this, at any speed;\n"
          "radians for a rotation. Without it, a filter does not adapt"},
         {"--speed-time", "SECONDS", "The time over which the target's speed is measured (0.159)"},
         {"--min-cutoff", "HZ", "As published, in place of a timing: 1 / (2 pi * smooth time)"},
         {"--beta", "A,B", "As published, in place of --lag-distance: 1 / (2 pi * lag distance)"},
         {"--d-cutoff", "HZ", "As published, in place of --speed-time: 1 / (2 pi * speed time)"}}};
}

FlagGroup setting_flags() {
    FlagGroup group{"Other settings (A,... is one number, or one for each column; so is a follower's timing)", {}};
    for (const Setting* setting : catalog::settings) {
        if (is_other_setting(*setting)) group.flags.push_back(flag_for(*setting));
    }
    group.flags.push_back(
        {"--target", "MODE",
         "follow: it moves steadily from one input to the next (default)\nseek: it jumps, and is held\n"
         "steer: the input is a speed, which changes steadily (a mover's default)\n"
         "drive: it is a speed that jumps, and is held"});
    return group;
}

std::optional<Convention> given_convention(const Arguments& arguments) {
    std::optional<Convention> given;
    for (const Convention convention : explore::convention_names.values()) {
        if (!arguments.has(flag_of(convention))) continue;
        if (given) throw Error("{} and {} both set the timing; use one", flag_of(*given), flag_of(convention));
        given = convention;
    }
    return given;
}

bool gives_spring_timing(const Arguments& arguments) { return !arguments.among(names_in(spring_flags())).empty(); }

bool gives_filter_flag(const Arguments& arguments) { return !arguments.among(names_in(filter_flags())).empty(); }

double tuned_fps_of(const Arguments& arguments) {
    return arguments.number("--tuned-fps", positive).value_or(explore::default_tuned_fps);
}

std::vector<Tuning> tunings_from(const Arguments& arguments, const std::vector<Smoother>& smoothers,
                                 const Tuning& defaults, const AxisChoice& axis) {
    check_flags_apply(arguments, smoothers);
    std::vector<Tuning> tunings;
    for (const Smoother smoother : smoothers) {
        Tuning tuning = defaults;
        tuning.smoother = smoother;
        tuning.mode = mode_of(smoother, arguments);
        set_settings(tuning, arguments, axis);
        if (explore::is_filter(smoother)) set_filter_settings(tuning, arguments, axis);
        if (is_spring(smoother)) {
            set_spring_timing(tuning, arguments, spring_takes_settle_time(arguments, smoothers));
        } else {
            set_timing(tuning, arguments, axis);
        }
        tunings.push_back(tuning);
    }
    return tunings;
}

std::string name_of(const Tuning& tuning) {
    std::string name(explore::smoother_names[tuning.smoother]);
    for (const catalog::Field field : explore::features_of(tuning.smoother).fields) {
        if (field.setting->flag != nullptr && tuning.changes(*field.setting)) name += " " + flag_of(*field.setting);
    }
    return name;
}

}  // namespace dampkit::cli
