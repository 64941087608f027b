// A tuning of one of dampkit's smoothers as JavaScript and as C to paste, with the free names of snippets.hpp.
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

}  // namespace dampkit::detail::explore
