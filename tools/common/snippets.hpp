// A tuning as code to paste. Each snippet declares the state, and then makes one frame's call.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <dampkit/explore/number_text.hpp>
#include "replay.hpp"

namespace dampkit::detail::explore {

enum class Case { snake, camel, pascal };

// From a name whose words are joined by - or _.
[[nodiscard]] inline std::string cased(std::string_view name, Case style) {
    std::string result;
    bool capital = style == Case::pascal;
    for (const char letter : name) {
        const bool gap = letter == '-' || letter == '_';
        if (!gap) result += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        if (gap && style == Case::snake) result += '_';
        capital = gap && style != Case::snake;
    }
    return result;
}

struct Setting {
    const char* name;
    double value;
    bool is_flag = false;
    bool per_axis = false;
    const char* csharp_switch = nullptr;  // turns on a setting for which a zero would do harm
};

// The timing of one of dampkit's smoothers, and what else is not at its default, in the order of the C++ fields.
[[nodiscard]] inline std::vector<Setting> settings_in_use(const Tuning& tuning) {
    std::vector<Setting> settings;
    const auto add = [&settings](bool in_use, const Setting& setting) {
        if (in_use) settings.push_back(setting);
    };
    const bool spring = tuning.smoother == Smoother::spring;
    const bool smooth_damp = tuning.smoother == Smoother::smooth_damp;
    const bool follower = tuning.smoother == Smoother::follower;
    const bool mover = tuning.smoother == Smoother::mover;
    const bool bounded = (follower || mover) && (tuning.min > -unlimited || tuning.max < unlimited);
    add(spring, {"frequency", tuning.frequency});
    add(spring, {"damping_ratio", tuning.damping_ratio});
    add(spring && tuning.lead > 0, {"lead", tuning.lead});
    add(!spring, {"smooth_time", tuning.smooth_time, false, follower});
    add(smooth_damp && tuning.max_speed < unlimited, {"max_speed", tuning.max_speed});
    add(smooth_damp && tuning.no_overshoot, {"no_overshoot", 1, true});
    add(follower && tuning.fall_time >= 0, {"fall_time", tuning.fall_time, false, true, "use_fall_time"});
    add(follower && tuning.dead_zone > 0, {"dead_zone", tuning.dead_zone, false, true});
    add(follower && tuning.max_distance < unlimited,
        {"max_distance", tuning.max_distance, false, true, "use_max_distance"});
    add(mover && tuning.brake_time >= 0, {"brake_time", tuning.brake_time, false, false, "use_brake_time"});
    add(bounded, {"min", tuning.min, false, true, "use_bounds"});
    add(bounded, {"max", tuning.max, false, true});
    add((follower || mover) && !tuning.ease_in, {"ease_in", 0, true});
    add(!mover && tuning.snap_distance > 0, {"snap_distance", tuning.snap_distance});
    return settings;
}

// One frame's call, and under a stick how its input is made: the stick times a number, perhaps added to the value.
struct Frame {
    std::string_view member;
    std::string_view input;
    std::optional<double> per_stick;
    bool from_value;
};

[[nodiscard]] inline Frame frame_of(const Tuning& tuning, std::optional<double> stick_gap) {
    if (stick_gap && !steers_itself(tuning.smoother)) return {"seek", "target", stick_gap, true};
    const TargetMode mode = stick_gap ? steered(tuning).mode : tuning.mode;
    return {target_mode_names[mode], takes_rate(mode) ? "rate" : "target",
            stick_gap ? std::optional{rate_for_gap(tuning, *stick_gap)} : std::nullopt, false};
}

// The spelling that differs between C++ and C#.
class Dialect {
public:
    Dialect(bool csharp, std::optional<double> stick_gap) : csharp_(csharp), stick_gap_(stick_gap) {}

    // The snippet's free names are `start`, `dt` and the input: `stick` from -1 to 1 if there is a stick gap, or else
    // `target`, or `rate` in a mode that takes one.
    [[nodiscard]] std::string snippet(const Tuning& tuning) const {
        return is_classic(tuning.smoother) ? classic(tuning) : stateful(tuning);
    }

private:
    [[nodiscard]] std::string pick(const char* cpp, const char* csharp) const { return csharp_ ? csharp : cpp; }

    [[nodiscard]] std::string word(std::string_view name) const {
        return cased(name, csharp_ ? Case::pascal : Case::snake);
    }

    [[nodiscard]] std::string number(double value) const {
        if (value <= -unlimited) return pick("-dampkit::unlimited", "float.NegativeInfinity");
        if (value >= unlimited) return pick("dampkit::unlimited", "float.PositiveInfinity");
        return to_text(rounded(value, 7)) + pick("", "f");
    }

    [[nodiscard]] std::string float_literal(double value) const {
        if (csharp_) return number(value);
        const std::string text = number(value);
        return value >= unlimited || text.find_first_of(".e") == std::string::npos ? text : text + "f";
    }

    [[nodiscard]] std::string stateful(const Tuning& tuning) const {
        std::string fields;
        const auto field = [&](const char* name, const std::string& value) {
            fields += (fields.empty() ? "" : ", ") + pick(".", "") + word(name) + " = " + value;
        };
        for (const Setting& setting : settings_in_use(tuning)) {
            if (csharp_ && setting.csharp_switch != nullptr) field(setting.csharp_switch, "true");
            field(setting.name, !setting.is_flag ? number(setting.value) : setting.value != 0 ? "true" : "false");
        }
        const std::string type = cased(smoother_names[tuning.smoother], Case::pascal);
        const std::string state =
            csharp_ ? "var smoother = new " + type + "Float { " + fields + " };\nsmoother.Reset(start);\n"
                    : "dampkit::" + type + "<float> smoother{start, {" + fields + "}};\n";
        const Frame frame = frame_of(tuning, stick_gap_);
        return joined({state, "\n// Every frame:\n", input_of(frame, "smoother." + pick("value()", "Value")),
                       "float value = smoother.", word(frame.member), "(", frame.input, ", dt);\n"});
    }

    [[nodiscard]] std::string input_of(const Frame& frame, const std::string& value) const {
        if (!frame.per_stick) return "";
        return joined({"float ", frame.input, " = ", frame.from_value ? value + " + " : "", "stick * ",
                       float_literal(*frame.per_stick), ";\n"});
    }

    [[nodiscard]] std::string classic(const Tuning& tuning) const {
        std::string state = "float value = start;\n";
        std::string frame = "\n// Every frame:\n" + input_of(frame_of(tuning, stick_gap_), "value");
        frame +=
            "value = " + pick("dampkit::classic::", "Classic.") + word(smoother_names[tuning.smoother]) + "(value, ";
        if (tuning.smoother == Smoother::lerp) return state + frame + "target, " + number(tuning.lerp_factor) + ");\n";
        if (tuning.smoother == Smoother::lerp_dt)
            return state + frame + "target, " + number(tuning.lerp_speed) + ", dt);\n";
        if (tuning.smoother == Smoother::exp_lerp) {
            return state + frame + "target, " + number(tuning.smooth_time > 0 ? 1 / tuning.smooth_time : unlimited) +
                   ", dt);\n";
        }
        state += "float velocity = 0;\n";
        const std::string settings = number(tuning.smooth_time) + ", " + number(tuning.max_speed) + ", dt);\n";
        if (tuning.smoother != Smoother::moving_target)
            return state + frame + pick("target, velocity, ", "target, ref velocity, ") + settings;
        return state + "float previous = start;\n" + frame +
               pick("dampkit::Sweep{previous, target}, velocity, ", "target, ref velocity, previous, ") + settings +
               "previous = target;\n";
    }

    bool csharp_;
    std::optional<double> stick_gap_;
};

// C++20, for its designated initialisers. With a `stick_gap`, a full stick keeps the target that far ahead of the
// value.
[[nodiscard]] inline std::string cpp_snippet(const Tuning& tuning, std::optional<double> stick_gap = {}) {
    return Dialect{false, stick_gap}.snippet(tuning);
}

[[nodiscard]] inline std::string csharp_snippet(const Tuning& tuning, std::optional<double> stick_gap = {}) {
    return Dialect{true, stick_gap}.snippet(tuning);
}

}  // namespace dampkit::detail::explore
