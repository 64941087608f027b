// The free functions on many values at once, in place.
//
// Values, targets and velocities are ranges with data() and size(), all of one length. The targets may also be a Sweep
// of two ranges. No range may overlap the values or the velocities at an offset.
// `tuning` is settings, a timing or smooth_times(). Each function takes a space: `damp<Degrees>(...)`.
//
// Numbers, vectors, angles and rotations are computed in SIMD lanes and in their own precision. Scales, a guard, and
// any element on which a speed limit or an edge rule may act take the single-value path.
//
// On x86-64 the lanes use AVX2 if the processor has it, with the same bits. DAMPKIT_NO_RUNTIME_AVX2 turns that off.
// A file that calls only batches and timings can be built for AVX, and lends none of that code to other files.
#pragma once

#include "dampkit.hpp"
#include "detail/batch/run.hpp"

namespace dampkit::batch {
inline namespace DAMPKIT_ISA {

// One smooth time for each value, with the other settings at their defaults. It refers to the range.
template <class Times>
[[nodiscard]] SmoothTimes<detail::ElementOf<Times>> smooth_times(const Times& times) {
    static_assert(detail::is_real<detail::ElementOf<Times>>, "dampkit: smooth times are floats or doubles.");
    return {std::data(times), detail::count_of(times)};
}

template <class Space = detail::NoSpaceNamed, class Values, class Targets, class Tuning = DamperSettings>
void damp(Values&& values, const Targets& targets, const Tuning& tuning, double dt) {
    detail::run_batch_towards<Space, DamperSettings>(values, targets, static_cast<void*>(nullptr),
                                                     detail::count_of(values), tuning, dt);
}

template <class Space = detail::NoSpaceNamed, class Values, class Targets, class Velocities,
          class Tuning = SmoothDampSettings>
void smooth_damp(Values&& values, const Targets& targets, Velocities&& velocities, const Tuning& tuning, double dt) {
    detail::run_batch_towards<Space, SmoothDampSettings>(values, targets, std::data(velocities),
                                                         detail::count_of(velocities), tuning, dt);
}

// With smooth_times(), each spring is critically damped and has that lag, which makes it a SmoothDamp.
template <class Space = detail::NoSpaceNamed, class Values, class Targets, class Velocities,
          class Tuning = SpringSettings>
void spring(Values&& values, const Targets& targets, Velocities&& velocities, const Tuning& tuning, double dt) {
    detail::run_batch_towards<Space, SpringSettings>(values, targets, std::data(velocities),
                                                     detail::count_of(velocities), tuning, dt);
}

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::batch
