// Every model, space, precision and timing of a batch, for unshared.cmake. It is compiled without optimisation, so that
// every function it reaches is left for the linker to merge, and never run.
#include <dampkit/batch.hpp>

#include "widths.hpp"

struct Vector {
    double x, y, z;
};
using Vectors = Vector[count];

void step_numbers(Numbers& x, Numbers& v, const Numbers& g, double time, double dt) {
    using namespace dampkit;
    batch::damp(x, g, lambda(time), dt);
    batch::damp(x, g, remaining_per_second(time), dt);
    batch::damp(x, g, lerp_speed(time, 60), dt);
    batch::damp(x, g, settle_time(time), dt);
    batch::damp<Scale>(x, g, batch::smooth_times(g), dt);
    batch::smooth_damp<Degrees>(x, Sweep{g, g}, v, half_life(time), dt);
    batch::spring(x, g, v, stiffness_damping(time, 1), dt);
    batch::spring(x, g, v, duration_bounce(time, 0), dt);
    batch::spring(x, g, v, settle_time(time, 0), dt);
}

void step_vectors(Vectors& x, Vectors& v, const Vectors& g, double dt) {
    dampkit::batch::smooth_damp(x, g, v, {.max_speed = 1, .no_overshoot = true}, dt);
}

void step_rotations(Rotations& x, Vectors& v, const Rotations& g, const Numbers& times, double dt) {
    using namespace dampkit;
    batch::damp<Rotation>(x, g, {}, dt);
    batch::smooth_damp<Rotation>(x, g, v, batch::smooth_times(times), dt);
    batch::spring<Rotation>(x, g, v, {}, dt);
}
