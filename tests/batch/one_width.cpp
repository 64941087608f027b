// Compiled once for each instruction set, without optimisation, so that every function it reaches is left for the
// linker to merge. RUN and REGISTER_BYTES name this copy.
#include <dampkit/batch.hpp>

#include "widths.hpp"

void RUN(Numbers& x, Numbers& v, const Numbers& targets, const Numbers& times, Rotations& rotations,
         const Rotations& aims) {
    dampkit::batch::smooth_damp(x, targets, v, dampkit::half_life(0.2), 1.0 / 60);
    dampkit::batch::smooth_damp(x, dampkit::Sweep{times, targets}, v, dampkit::batch::smooth_times(times), 1.0 / 60);
    dampkit::batch::spring(x, targets, v, dampkit::duration_bounce(0.5, 0.3), 1.0 / 60);
    dampkit::batch::smooth_damp<dampkit::Radians>(x, targets, v, {.max_speed = 1, .no_overshoot = true}, 1.0 / 60);
    dampkit::batch::smooth_damp<dampkit::Radians>(x, targets, v, {.max_speed = 3}, 1.0 / 60);
    dampkit::batch::damp<dampkit::Rotation>(rotations, aims, dampkit::half_life(0.05), 1.0 / 60);
}

int REGISTER_BYTES() {
    int bytes = 0;
    dampkit::detail::with_widest_registers([&](auto width) { bytes = width.bytes; });
    return bytes;
}
