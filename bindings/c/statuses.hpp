// What each status says, and which of the library's programming errors it stands for.
#pragma once

#include <string_view>

#include <dampkit/dampkit.h>

namespace {

// In the order of their numbers, each ended by a zero.
constexpr char status_texts[] =
    "success\0"
    "a pointer is null\0"
    "the smoother or the clock is not initialised\0"
    "the settings have the wrong size: fill them with their defaults first\0"
    "a value has 1 to 4 components, and a rotation 4\0"
    "this kind of smoother has no such space\0"
    "this smoother has no such call, for its kind, space or size\0"
    "a value must be finite, and a quaternion not zero\0"
    "a scale, and its max, must be above 0\0"
    "a velocity must be finite\0"
    "a normal must be finite\0"
    "an argument of the timing is out of range\0"
    "smooth_time must be 0 or more\0"
    "snap_distance must be 0 or more\0"
    "max_speed must be 0 or more\0"
    "frequency must be 0 or more\0"
    "damping_ratio must be 0 or more, and finite\0"
    "lead must be from 0 to 1\0"
    "fall_time must be 0 or more, or same_time\0"
    "dead_zone must be 0 or more\0"
    "max_distance must be 0 or more\0"
    "brake_time must be 0 or more, or same_time\0"
    "min must be a number or -unlimited, and max a number or unlimited\0"
    "with an orientation, min and max must be unset\0"
    "a fixed step must be above 0, and finite\0"
    "max_ticks must be 1 or more\0";

// Empty for a number that is no status.
constexpr std::string_view text_of(dampkit_status status) {
    std::string_view text = status < 0 ? "" : status_texts;
    for (; status > 0 && !text.empty(); --status) text = text.data() + text.size() + 1;
    return text;
}

// The library's latest programming error, on this thread.
thread_local dampkit_status reported = DAMPKIT_OK;

[[maybe_unused]] bool report(dampkit_status status) {
    reported = status;
    return false;
}

// Runs a part of the library, and returns what it reported.
template <class Action>
dampkit_status status_of(const Action& action) {
    reported = DAMPKIT_OK;
    action();
    return reported;
}

}  // namespace
