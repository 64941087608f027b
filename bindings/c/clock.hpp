// What the bytes of a dampkit_fixed_step hold.
#pragma once

#include "library.hpp"

namespace {

struct Clock {
    static constexpr std::uint64_t first_version = 0xDAC10C01;

    std::uint64_t version = 0;
    dampkit::FixedStep own{1};
};

static_assert(sizeof(Clock) <= sizeof(dampkit_fixed_step));

dampkit_status start_clock(dampkit_fixed_step* bytes, double step, std::int32_t max_ticks) {
    if (bytes == nullptr) return DAMPKIT_NULL_POINTER;
    Clock clock{Clock::first_version};
    const auto make = [&] {
        clock.own = max_ticks == 0 ? dampkit::FixedStep{step} : dampkit::FixedStep{step, max_ticks};
    };
    if (const dampkit_status status = status_of(make)) return status;
    *bytes = {};
    std::memcpy(bytes, &clock, sizeof clock);
    return DAMPKIT_OK;
}

// Writes what the action returns, and the clock back unless it is const.
template <class Bytes, class Result, class Action>
dampkit_status with_clock(Bytes* bytes, Result* result, const Action& action) {
    if (bytes == nullptr || result == nullptr) return DAMPKIT_NULL_POINTER;
    Clock clock;
    std::memcpy(static_cast<void*>(&clock), bytes, sizeof clock);
    if (clock.version != Clock::first_version) return DAMPKIT_UNINITIALISED;
    *result = action(clock.own);
    if constexpr (!std::is_const_v<Bytes>) std::memcpy(bytes, &clock, sizeof clock);
    return DAMPKIT_OK;
}

}  // namespace
