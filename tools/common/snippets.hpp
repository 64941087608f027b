// A tuning as code to paste. Each snippet declares the state, and then makes one frame's call.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <dampkit/explore/number_text.hpp>
#include "conversions.hpp"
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

// The timing of one of dampkit's smoothers, and what else is not at its default, in the order of the C++ fields. Bounds
// come as a pair, since C# has one switch for both.
[[nodiscard]] inline std::vector<catalog::Field> fields_in_use(const Tuning& tuning) {
    std::vector<catalog::Field> fields = features_of(tuning.smoother).fields;
    const bool bounded = tuning.changes(catalog::min) || tuning.changes(catalog::max);
    std::erase_if(fields, [&](catalog::Field field) {
        const bool is_bound = field.setting == &catalog::min || field.setting == &catalog::max;
        return !is_timing(*field.setting) && !(is_bound ? bounded : tuning.changes(*field.setting));
    });
    return fields;
}

// C# turns on with a switch what has no number as its default, since Unity fills a new field with zeros.
[[nodiscard]] inline std::string csharp_switch(const catalog::Setting& setting) {
    if (std::abs(setting.initial) < unlimited || &setting == &catalog::max_speed || &setting == &catalog::max ||
        &setting == &catalog::lag_distance)
        return "";
    return &setting == &catalog::min ? "use_bounds" : joined({"use_", setting.name});
}

[[nodiscard]] inline const char* truth(double flag) { return flag != 0 ? "true" : "false"; }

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
        const auto add = [&](std::string_view name, const std::string& value) {
            fields += (fields.empty() ? "" : ", ") + pick(".", "") + word(name) + " = " + value;
        };
        for (const catalog::Field field : fields_in_use(tuning)) {
            const catalog::Setting& setting = *field.setting;
            if (csharp_ && !csharp_switch(setting).empty()) add(csharp_switch(setting), "true");
            add(setting.name, setting.flag != nullptr ? truth(setting.in(tuning)) : number(setting.in(tuning)));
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

    // Only the C++ has the published filter, so for C# its step is written out.
    [[nodiscard]] std::string one_euro(const Tuning& tuning) const {
        constexpr double instant = 1e15;  // a cutoff that can be multiplied by 0
        const std::vector<Equivalent> published = published_numbers(tuning);
        const auto given = [&](std::size_t index) { return number(std::fmin(published[index].value, instant)); };
        if (!csharp_) {
            return joined({"value = dampkit::classic::one_euro(value, target, speed, dampkit::one_euro(", given(0),
                           ", ", given(1), ", ", given(2), "), dt);\n"});
        }
        return joined(
            {"const float minCutoff = ", given(0), ", beta = ", given(1), ", dCutoff = ", given(2), ";\n",
             "if (dt > 0) {\n    float turn = 2 * (float)System.Math.PI * dt;\n",
             "    speed += ((target - value) / dt - speed) / (1 + 1 / (turn * dCutoff));\n",
             "    value += (target - value) / (1 + 1 / (turn * (minCutoff + beta * System.Math.Abs(speed))));\n",
             "}\n"});
    }

    [[nodiscard]] std::string classic(const Tuning& tuning) const {
        std::string state = "float value = start;\n";
        std::string frame = "\n// Every frame:\n" + input_of(frame_of(tuning, stick_gap_), "value");
        if (tuning.smoother == Smoother::one_euro) return state + "float speed = 0;\n" + frame + one_euro(tuning);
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
