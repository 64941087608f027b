// A list that is flung with a finger, slows by friction, can be caught, and springs back from beyond its ends.
#include <dampkit/dampkit.hpp>

#include "frame_rates.hpp"

class List {
public:
    static constexpr double length = 1000;    // pixels that it can scroll
    static constexpr double friction = 4;     // per second
    static constexpr double stiffness = 100;  // of the ends, which do not bounce

    // The finger lifts at this speed, in pixels per second.
    void fling(double speed) { scroll_.set_velocity(speed); }
    void touch() { scroll_.set_velocity(0); }

    // Friction and the spring each take their part of the frame. Handed over at the end of a frame, the list would go
    // further past its end the longer that frame is.
    double update(double dt) {
        while (dt > 0) dt -= is_stretched() ? spring_back(dt) : glide(dt);
        return scroll_.value();
    }

    // Known from the moment of the fling, so the rows there can start to load.
    [[nodiscard]] double destination() const {
        return std::clamp(is_stretched() ? scroll_.value() : scroll_.resting_place(), 0.0, length);
    }

private:
    // Past an end, or on one and heading out.
    [[nodiscard]] bool is_stretched() const {
        const double x = scroll_.value();
        const double speed = scroll_.velocity();
        return x < 0 || x > length || (x == 0 && speed < 0) || (x == length && speed > 0);
    }

    // These two step until the list reaches an end or the frame is over, and return the seconds that they took.
    double glide(double dt) {
        if (scroll_.velocity() == 0) return dt;
        const double end = scroll_.velocity() > 0 ? length : 0;
        const double left = scroll_.time_to_reach(end);
        scroll_.drive(0, std::min(left, dt));  // it wants no speed of its own, so it is always braking
        if (left <= dt) scroll_.set_value(end);
        return std::min(left, dt);
    }

    double spring_back(double dt) {
        const double end = std::clamp(scroll_.value(), 0.0, length);
        dampkit::Spring<double> band{scroll_.value(), dampkit::stiffness_damping(stiffness, 2 * std::sqrt(stiffness))};
        band.set_velocity(scroll_.velocity());
        band.set_target(end);
        const double left = band.time_to_reach(end);
        band.update(std::min(left, dt));
        scroll_.set_value(left <= dt ? end : band.value());
        scroll_.set_velocity(band.velocity());
        return std::min(left, dt);
    }

    dampkit::Mover<double> scroll_{0, {.brake_time = 1 / friction, .ease_in = false}};
};

Motion play(const Frames& frames) {
    List list;
    Motion motion;
    for (const Frame& frame : frames) {
        if (frame.start == 0.2) list.fling(1000);
        if (frame.start == 2) list.fling(5000);     // hard enough to pass the end
        if (frame.start == 6) list.fling(2000);     // from rest on that end
        if (frame.start == 6.2) list.fling(-3000);  // back in, while it is stretched
        if (frame.start == 6.4) list.touch();
        if (frame.start == 7) list.fling(-5000);  // past the other end
        motion["pixels scrolled"][frame.end] = list.update(frame.dt());
        motion["pixels at rest"][frame.end] = list.destination();
    }
    return motion;
}

int main(int argc, char** /*argv*/) {
    if (argc > 1) return print_csv(play, 10);
    const Motion motion = expect_same_at_every_rate(play, 10, 1e-6);
    const Curve& scroll = motion.at("pixels scrolled");
    expect_near("a fling is bound for speed over friction", motion.at("pixels at rest").at(0.4), 250, 1e-6);
    expect_near("and slows as friction would slow it", scroll.at(1.2), 250 * (1 - std::exp(-List::friction)), 1e-6);

    // Friction takes the same speed off for each pixel. Then the stretch is speed * t * exp(-sqrt(stiffness) * t).
    const double speed = 5000 - List::friction * (List::length - scroll.at(2));
    const double t = 0.4 - std::log(5000 / speed) / List::friction;
    expect_near("a hard one stretches the end with the speed that it has there", scroll.at(2.4) - List::length,
                speed * t * std::exp(-std::sqrt(List::stiffness) * t), 1e-6);
    expect_near("and comes back to rest on it", scroll.at(6), List::length, 1e-6);
    expect("a fling takes it back in from there", scroll.at(6.2) > List::length && scroll.at(6.4) < List::length);
    expect("a touch catches it", scroll.at(7) == scroll.at(6.4));
    expect("the other end is elastic too", lowest(scroll) < -50 && std::abs(scroll.at(10)) < 1e-6);
}
