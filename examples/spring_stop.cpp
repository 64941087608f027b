// Two springs that stop within a frame: a lid that slams shut, and a size that bounces but never goes below 0.
#include <dampkit/dampkit.hpp>

#include "frame_rates.hpp"

// It ends where it first crosses its target.
double slam(dampkit::Spring<double>& lid, double dt) {
    return lid.time_to_reach(lid.target()) <= dt ? lid.finish() : lid.update(dt);
}

// It stops dead on 0, and sets off from there for the rest of the frame. The target is 0 or more.
double stay_above_zero(dampkit::Spring<double>& size, double dt) {
    const double left = size.time_to_reach(0);
    if (left > dt) return size.update(dt);
    size.set_value(0);
    size.set_velocity(0);
    return size.update(dt - left);
}

Motion play(const Frames& frames) {
    dampkit::Spring<double> lid{1, dampkit::stiffness_damping(100, 10)};
    dampkit::Spring<double> size = lid;
    lid.set_target(0);
    size.set_target(0.05);
    Motion motion;
    for (const Frame& frame : frames) {
        if (frame.start == 2) size.set_target(0);
        motion["lid"][frame.end] = slam(lid, frame.dt());
        motion["size"][frame.end] = stay_above_zero(size, frame.dt());
    }
    return motion;
}

int main(int argc, char** /*argv*/) {
    if (argc > 1) return print_csv(play, 3);
    const Motion motion = expect_same_at_every_rate(play, 3, 1e-9);

    // The swing is sqrt(100 - 5^2) radians a second, and the first crossing comes a third of a turn into it.
    dampkit::Spring<double> swing{1, dampkit::stiffness_damping(100, 10)};
    swing.set_target(0);
    expect_near("stiffness 100 with damping 10 crosses at 0.24184 s", swing.time_to_reach(0),
                std::acos(-0.5) / std::sqrt(75), 1e-9);
    const Curve& lid = motion.at("lid");
    expect("the lid shuts in that frame", lid.at(58 / 240.0) > 0 && lid.at(59 / 240.0) == 0);
    expect("and stays shut", lowest(lid) == 0 && lid.at(3) == 0);

    const Curve& size = motion.at("size");
    expect("the size comes down to 0 and no further", lowest(size) == 0 && size.at(63 / 240.0) < 0.001);
    expect_near("it goes on to its target from there", size.at(2), 0.05, 1e-4);
    expect("and rests on a target of 0", size.at(2.4) == 0 && size.at(3) == 0);
}
