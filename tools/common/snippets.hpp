// A tuning as code to paste. Each snippet declares the state, and then makes one frame's call.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <dampkit/explore/number_text.hpp>
#include "replay.hpp"

namespace dampkit::detail::explore {

// The spelling that differs between C++ and C#.
class Dialect {
public:
    Dialect(bool csharp, std::optional<double> stick_gap) : csharp_(csharp), stick_gap_(stick_gap) {}

    // The snippet's free names are `start`, `dt` and the input: `stick` from -1 to 1 if there is a stick gap, or else
    // `target`, or `rate` in a mode that takes one.
    [[nodiscard]] std::string snippet(const Tuning& tuning) const {
        return is_classic(tuning.smoother) ? classic(tuning) : stateful(stick_gap_ ? steered(tuning) : tuning);
    }

private:
    [[nodiscard]] std::string pick(const char* cpp, const char* csharp) const { return csharp_ ? csharp : cpp; }

    // snake_case, or PascalCase for C#.
    [[nodiscard]] std::string word(std::string_view name, bool pascal = false) const {
        std::string result;
        bool first = true;
        for (const char letter : name) {
            const bool gap = letter == '-' || letter == '_';
            if (!csharp_ && !pascal) {
                result += gap ? '_' : letter;
            } else if (!gap) {
                result += first ? static_cast<char>(letter - 'a' + 'A') : letter;
            }
            first = gap;
        }
        return result;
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
        const bool spring = tuning.smoother == Smoother::spring;
        const bool smooth_damp = tuning.smoother == Smoother::smooth_damp;
        if (spring) field("frequency", number(tuning.frequency));
        if (spring) field("damping_ratio", number(tuning.damping_ratio));
        if (spring && tuning.lead > 0) field("lead", number(tuning.lead));
        if (!spring) field("smooth_time", number(tuning.smooth_time));
        if (smooth_damp && tuning.max_speed < unlimited) field("max_speed", number(tuning.max_speed));
        if (smooth_damp && tuning.no_overshoot) field("no_overshoot", "true");
        if (has_ease_in(tuning.smoother)) {
            // In C#, a switch turns on each setting for which a zero would do harm.
            const auto optional = [&](bool is_set, const char* on, const char* name, double value) {
                if (is_set && csharp_ && on != nullptr) field(on, "true");
                if (is_set) field(name, number(value));
            };
            const bool follower = tuning.smoother == Smoother::follower;
            const bool bounded = tuning.min > -unlimited || tuning.max < unlimited;
            optional(follower && tuning.fall_time >= 0, "use_fall_time", "fall_time", tuning.fall_time);
            optional(follower && tuning.dead_zone > 0, nullptr, "dead_zone", tuning.dead_zone);
            optional(follower && tuning.max_distance < unlimited, "use_max_distance", "max_distance",
                     tuning.max_distance);
            optional(!follower && tuning.brake_time >= 0, "use_brake_time", "brake_time", tuning.brake_time);
            optional(bounded, "use_bounds", "min", tuning.min);
            optional(bounded, nullptr, "max", tuning.max);
            if (!tuning.ease_in) field("ease_in", "false");
        }
        if (tuning.snap_distance > 0 && tuning.smoother != Smoother::mover)
            field("snap_distance", number(tuning.snap_distance));

        const std::string type = word(smoother_names[tuning.smoother], true);
        const std::string state =
            csharp_ ? "var smoother = new " + type + "Float { " + fields + " };\nsmoother.Reset(start);\n"
                    : "dampkit::" + type + "<float> smoother{start, {" + fields + "}};\n";
        std::string input;
        std::string call = word(target_mode_names[tuning.mode]) + (takes_rate(tuning.mode) ? "(rate" : "(target");
        if (stick_gap_ && steers_itself(tuning.smoother)) {
            input = "float rate = stick * " + float_literal(rate_for_gap(tuning, *stick_gap_)) + ";\n";
        } else if (stick_gap_) {
            input = target_ahead_of("smoother." + pick("value()", "Value"));
            call = word("seek") + "(target";
        }
        return state + "\n// Every frame:\n" + input + "float value = smoother." + call + ", dt);\n";
    }

    [[nodiscard]] std::string target_ahead_of(const std::string& value) const {
        return stick_gap_ ? "float target = " + value + " + stick * " + float_literal(*stick_gap_) + ";\n" : "";
    }

    [[nodiscard]] std::string classic(const Tuning& tuning) const {
        std::string state = "float value = start;\n";
        std::string frame = "\n// Every frame:\n" + target_ahead_of("value");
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
