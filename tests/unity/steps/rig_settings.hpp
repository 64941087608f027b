// Random settings of a Follower and a Mover, as the fields and timings that C# has for them.
#pragma once

#include "draw.hpp"

namespace steps {

// Gives a setting for each axis, and its field, new numbers.
template <class T, class Setting, class Draw>
void assign_axes(const std::string& field, Setting& setting, const Draw& draw) {
    T numbers{};
    if constexpr (std::is_same_v<T, float>) {
        numbers = draw();
    } else {
        for (float& number : numbers) number = draw();
    }
    setting = numbers;
    record(field, {numbers});
}

inline bool draw_switch(const std::string& field, std::size_t odds_of_off = 2) {
    const bool on = !one_in(odds_of_off);
    record(field, {on});
    return on;
}

// C++ takes a second time of -1e30 or less as same_time, which C# has a switch for.
inline float draw_second_time() {
    const float time = draw_setting(0.01, 5);
    return time < 0 ? -1 : time;
}

template <class T, class Settings>
void tune_bounds(const std::string& type, Settings& s, float centre, float spread) {
    s.ease_in = draw_switch(type + ".EaseIn", 3);
    assign_axes<T>(type + ".Min", s.min, [&] { return one_in(5) ? -infinity : near(centre - spread, 2 * spread); });
    assign_axes<T>(type + ".Max", s.max, [&] { return one_in(5) ? infinity : near(centre + spread, 2 * spread); });
    if (draw_switch(type + ".UseBounds")) return;
    s.min = -dampkit::unlimited;
    s.max = dampkit::unlimited;
}

// Now and then, calls `member` with a timing. C# keeps the time in a float.
template <class Setting>
void set_timing(const std::string& member, Setting& time, dampkit::BoolSetting& ease_in) {
    if (!one_in(6)) return;
    const bool elapsed = one_in(2);
    const double seconds = elapsed ? dampkit::detail::time_for(draw_elapsed(), ease_in)
                                   : dampkit::detail::time_for(draw_damper_timing(), ease_in);
    // Narrowed, a time that is wrong could become same_time.
    time = seconds >= 0 ? dampkit::detail::as_rounded(dampkit::detail::narrow<float>(seconds)) : -1;
    record(member + (elapsed ? "" : "(damper)"), {});
}

template <class T>
void tune(const std::string& type, dampkit::FollowerSettings<T>& s) {
    const float spread = log_between(0.01, 30);
    assign_axes<T>(type + ".SmoothTime", s.smooth_time, [] { return draw_setting(0.01, 5); });
    assign_axes<T>(type + ".FallTime", s.fall_time, draw_second_time);
    if (!draw_switch(type + ".UseFallTime")) s.fall_time = dampkit::same_time;
    assign_axes<T>(type + ".DeadZone", s.dead_zone, [&] { return one_in(2) ? 0 : spread * draw_setting(0.1, 1); });
    assign_axes<T>(type + ".MaxDistance", s.max_distance, [&] { return spread * draw_setting(0.1, 3); });
    if (!draw_switch(type + ".UseMaxDistance")) s.max_distance = dampkit::unlimited;
    assign_axes<float>(type + ".SnapDistance", s.snap_distance, [] { return one_in(4) ? draw_setting(1e-4, 1) : 0; });
    tune_bounds<T>(type, s, 1, spread);
    set_timing(type + ".Set", s.smooth_time, s.ease_in);
    set_timing(type + ".SetFall", s.fall_time, s.ease_in);
}

template <class T>
void tune(const std::string& type, dampkit::MoverSettings<T>& s) {
    assign_axes<float>(type + ".SmoothTime", s.smooth_time, [] { return draw_setting(0.01, 5); });
    assign_axes<float>(type + ".BrakeTime", s.brake_time, draw_second_time);
    if (!draw_switch(type + ".UseBrakeTime")) s.brake_time = dampkit::same_time;
    tune_bounds<T>(type, s, 0, log_between(0.01, 3));
    set_timing(type + ".Set", s.smooth_time, s.ease_in);
    set_timing(type + ".SetBrake", s.brake_time, s.ease_in);
}

}  // namespace steps
