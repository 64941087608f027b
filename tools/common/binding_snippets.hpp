// A tuning of one of dampkit's smoothers as JavaScript, C and GDScript to paste, with the free names of snippets.hpp.
#pragma once

#include "snippets.hpp"

namespace dampkit::detail::explore {

[[nodiscard]] inline std::string javascript_snippet(const Tuning& tuning, std::optional<double> stick_gap = {}) {
    std::string fields;
    for (const catalog::Field field : fields_in_use(tuning)) {
        const catalog::Setting& setting = *field.setting;
        const std::string value = setting.flag != nullptr ? truth(setting.in(tuning)) : to_text(setting.in(tuning));
        fields += joined({fields.empty() ? "" : ", ", cased(setting.name, Case::camel), ": ", value});
    }
    const Frame frame = frame_of(tuning, stick_gap);
    std::string input;
    if (frame.per_stick) {
        input = joined({"const ", frame.input, " = ", frame.from_value ? "smoother.value() + " : "", "stick * ",
                        to_text(*frame.per_stick), ";\n"});
    }
    const std::string type = cased(smoother_names[tuning.smoother], Case::pascal);
    return joined({"import { ", type, " } from \"dampkit\";\n\nconst smoother = new ", type, "(start, { ", fields,
                   " });\n\n// Every frame:\n", input, "const value = smoother.", frame.member, "(", frame.input,
                   ", dt);\n"});
}

[[nodiscard]] inline std::string c_snippet(const Tuning& tuning, std::optional<double> stick_gap = {}) {
    const std::string kind = "dampkit_" + cased(smoother_names[tuning.smoother], Case::snake);
    std::string text = joined({kind, "_settings settings;\n", kind, "_defaults(&settings, sizeof settings);\n"});
    for (const auto& [setting, per_axis, initial] : fields_in_use(tuning)) {
        text += joined({"settings.", setting->name, per_axis ? "[0]" : "", " = ", to_text(setting->in(tuning)), ";\n"});
    }
    text += joined({"dampkit_smoother smoother;\n", kind, "_initf(&smoother, DAMPKIT_LINEAR, 1, &start, &settings);\n",
                    "float value = start;\n\n// Every frame:\n"});
    const Frame frame = frame_of(tuning, stick_gap);
    if (frame.per_stick) {
        text += joined({"float ", frame.input, " = ", frame.from_value ? "value + " : "", "stick * ",
                        to_text(rounded(*frame.per_stick, 7)), ";\n"});
    }
    return joined({text, "dampkit_", frame.member, "f(&smoother, &", frame.input, ", dt, &value);\n"});
}

// What this tuning needs of a SmoothDamp that neither GDScript nor dampkit/lite has. Empty if there is nothing.
[[nodiscard]] inline std::string_view missing_from_ports(const Tuning& tuning, std::optional<double> stick_gap) {
    if (takes_rate(tuning.mode) || stick_gap) return "steer, which takes the stick as a speed";
    return tuning.no_overshoot ? "overshoot guard" : "";
}

// The same for any smoother, as the end of "It has no ...".
[[nodiscard]] inline std::string_view missing_from_gdscript(const Tuning& tuning, std::optional<double> stick_gap) {
    if (tuning.smoother == Smoother::mover) return "Mover";
    return tuning.smoother == Smoother::smooth_damp ? missing_from_ports(tuning, stick_gap) : "";
}

// For a SmoothDamp, which is all that dampkit/lite has.
[[nodiscard]] inline std::string_view missing_from_lite(const Tuning& tuning, std::optional<double> stick_gap) {
    const std::string_view missing = missing_from_ports(tuning, stick_gap);
    return missing.empty() && tuning.changes(catalog::max_speed) ? "speed limit" : missing;
}

// A whole script but for its free names. It calls the frame's length `delta`.
[[nodiscard]] inline std::string gdscript_snippet(const Tuning& tuning, std::optional<double> stick_gap = {}) {
    const auto literal = [](double number) {
        const std::string text = to_text(number);
        return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
    };
    std::string text = joined({"var smoother := Dampkit", cased(smoother_names[tuning.smoother], Case::pascal),
                               ".new(0.0)\n\nfunc _ready() -> void:\n"});
    for (const catalog::Field field : fields_in_use(tuning)) {
        const catalog::Setting& setting = *field.setting;
        const std::string value = setting.flag != nullptr ? truth(setting.in(tuning)) : literal(setting.in(tuning));
        text += joined({"\tsmoother.", setting.name, " = ", value, "\n"});
    }
    text += "\tsmoother.reset(start)\n\nfunc _process(delta: float) -> void:\n";
    const Frame frame = frame_of(tuning, stick_gap);
    if (frame.per_stick)
        text += joined({"\tvar target: float = smoother.value() + stick * ", literal(*frame.per_stick), "\n"});
    return joined({text, "\tvar value: float = smoother.", frame.member, "(target, delta)\n"});
}

[[nodiscard]] inline std::string lite_snippet(const Tuning& tuning) {
    const std::string_view call = target_mode_names[tuning.mode];
    return joined({"import { ", call, " } from \"dampkit/lite\";\n\nconst smoothed = { value: start };\n\n",
                   "// Every frame:\n", call, "(smoothed, { value: target }, ", to_text(tuning.smooth_time),
                   ", dt);\nconst value = smoothed.value;\n"});
}

}  // namespace dampkit::detail::explore
