// Hands a timing to the caller, unless the library refused its arguments.
#pragma once

#include "set_up.hpp"

namespace {

double time_of(const dampkit::ElapsedTiming& timing, std::int32_t ease_in) {
    return ease_in != 0 ? timing.smooth_damp_time : timing.damper_time;
}

template <class Make>
dampkit_status write_timing(double* smooth_time, const Make& make) {
    if (smooth_time == nullptr) return DAMPKIT_NULL_POINTER;
    double time = 0;
    if (const dampkit_status status = status_of([&] { time = make(); })) return status;
    *smooth_time = time;
    return DAMPKIT_OK;
}

template <class Make>
dampkit_status write_timing(dampkit_spring_settings* settings, const Make& make) {
    if (const dampkit_status status = check_size(settings)) return status;
    dampkit::SpringTiming timing{};
    if (const dampkit_status status = status_of([&] { timing = make(); })) return status;
    settings->frequency = timing.frequency;
    settings->damping_ratio = timing.damping_ratio;
    return DAMPKIT_OK;
}

}  // namespace
