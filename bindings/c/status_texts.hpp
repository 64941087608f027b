// What each status says.
#pragma once

#include "library.hpp"

namespace {

constexpr struct {
    dampkit_status status;
    const char* text;
} status_texts[] = {
    {DAMPKIT_OK, "success"},
    {DAMPKIT_NULL_POINTER, "a pointer is null"},
    {DAMPKIT_UNINITIALISED, "the smoother or the clock is not initialised"},
    {DAMPKIT_WRONG_SIZE,
     "the settings have the wrong size: fill them with their defaults first; or the storage is too small"},
    {DAMPKIT_WRONG_COUNT, "a value has 1 to 4 components, and a rotation 4"},
    {DAMPKIT_WRONG_SPACE, "this kind of smoother has no such space"},
    {DAMPKIT_WRONG_CALL, "this smoother has no such call, for its kind, space or size"},
    {DAMPKIT_BAD_VALUE, "a value must be finite, and a quaternion not zero"},
    {DAMPKIT_BAD_SCALE, "a scale, and its max, must be above 0"},
    {DAMPKIT_BAD_VELOCITY, "a velocity must be finite"},
    {DAMPKIT_BAD_NORMAL, "a normal must be finite"},
    {DAMPKIT_BAD_TIMING, "an argument of the timing is out of range"},
    {DAMPKIT_BAD_BOUNDS, "min must be a number or -unlimited, and max a number or unlimited"},
    {DAMPKIT_BOUNDS_WITH_ORIENTATION, "with an orientation, min and max must be unset"},
    {DAMPKIT_BAD_STEP, "a fixed step must be above 0, and finite"},
    {DAMPKIT_BAD_MAX_TICKS, "max_ticks must be 1 or more"},
#define NUMBER(name, initial, least, greatest, range, unit, status, help) \
    {DAMPKIT_##status,                                                    \
     std::string_view{#initial} == "same_time" ? #name " must be " range ", or same_time" : #name " must be " range},
#define FLAG(...)
#include "../../catalog/types.def"
};

// The first text of a status counts, so min and max share the one above.
const char* text_of(dampkit_status status) {
    for (const auto& known : status_texts) {
        if (known.status == status) return known.text;
    }
    return "an unknown status";
}

}  // namespace
