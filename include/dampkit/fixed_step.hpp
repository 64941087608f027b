// Turns frames of any length into simulation ticks of one length.
#pragma once

#include "detail/math/number.hpp"

namespace dampkit {

class FixedStep {
public:
    // Ticks of `step` seconds. A frame runs at most a quarter of a second's worth, or 8 if that is more, so that a
    // slow simulation cannot fall ever further behind.
    explicit FixedStep(double step)
        : FixedStep(step, step > 0 ? static_cast<int>(std::ceil(detail::clamp(0.25 / step, 8.0, 1e9))) : 1) {}

    // With your own cap on the ticks of one frame.
    FixedStep(double step, int max_ticks) : step_(step), max_ticks_(max_ticks) { valid(); }

    // Adds a frame of dt seconds, and returns how many ticks to run. A dt that is not above 0, or not finite, adds
    // none.
    int advance(double dt) {
        if (!valid() || !(dt > 0) || !detail::is_finite(dt)) return 0;
        // Only the part of a tick that is left over is kept, so rounding does not grow with the time of day. A tick
        // that is due but for rounding runs now, and what it lacked is still owed.
        phase_ += detail::lesser(dt / step_, 1e15);
        const double due = std::floor(phase_ + 1e-7);
        const double ticks = detail::lesser(due, max_ticks_);
        phase_ -= due;
        dropped_ += due - ticks;
        return static_cast<int>(ticks);
    }

    // Seconds per tick.
    [[nodiscard]] double step() const { return step_; }

    // How far the clock is into the next tick, from 0 to below 1.
    [[nodiscard]] double alpha() const { return detail::greater(phase_, 0.0); }

    // How many ticks the cap has dropped in all.
    [[nodiscard]] std::int64_t dropped() const { return static_cast<std::int64_t>(detail::lesser(dropped_, 1e18)); }

private:
    bool valid() const {
        return DAMPKIT_REQUIRE(step_ > 0 && detail::is_finite(step_), BAD_STEP,
                               "dampkit: a fixed step must be above 0, and finite") &&
               DAMPKIT_REQUIRE(max_ticks_ >= 1, BAD_MAX_TICKS, "dampkit: max_ticks must be 1 or more");
    }

    double step_;
    double max_ticks_;
    double phase_ = 0;
    double dropped_ = 0;
};

}  // namespace dampkit
