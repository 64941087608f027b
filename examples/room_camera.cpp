// A camera that keeps to the player's room, glides to the next one, and is in place when a level loads while paused.
#include <dampkit/dampkit.hpp>

#include "frame_rates.hpp"
#include "vec3.hpp"

// Where the camera's centre may be: the room, less half of the view.
struct Room {
    Vec3 min, max;
};

class RoomCamera {
public:
    static constexpr double glide_time = 0.25;

    // No time needs to pass, so the first picture is right even behind a pause menu.
    void load(const Vec3& player, const Room& room) {
        centre_.reset(player);
        keep_to(room);
        glide_.reset();
    }

    // New bounds move a Follower at once. The Transition hides that jump, and the one in its velocity.
    void enter(const Room& room) {
        const Vec3 place = centre_.value();
        const Vec3 velocity = centre_.velocity();
        keep_to(room);
        glide_.cut(place, velocity, centre_.value(), centre_.velocity());
    }

    Vec3 update(const Vec3& player, double dt) { return glide_.apply(centre_.follow(player, dt), dt); }

private:
    void keep_to(const Room& room) {
        centre_.settings.min = room.min;
        centre_.settings.max = room.max;
        centre_.finish();
    }

    dampkit::Follower<Vec3> centre_{{}, {.smooth_time = 0.3}};
    dampkit::Transition<Vec3> glide_{{.smooth_time = glide_time}};
};

// The door between them is at x = 20.
constexpr Room hall{{8, 4, 0}, {12, 6, 0}};
constexpr Room tower{{28, 4, 0}, {32, 20, 0}};

// The player walks from the left wall of the hall to the door, waits there, climbs the tower, and runs back.
Vec3 player_at(double time) {
    const auto during = [&](double from, double to) { return std::clamp((time - from) / (to - from), 0.0, 1.0); };
    return {1 + 19 * during(0.2, 2) + 10 * during(7, 8) - 20 * during(8.2, 9), 1 + 9 * during(7, 8), 0};
}

Motion play(const Frames& frames) {
    RoomCamera camera;
    camera.load(player_at(0), hall);
    Motion motion;
    motion["x"][0] = camera.update(player_at(0), 0).x;
    motion["y"][0] = camera.update(player_at(0), 0).y;
    for (const Frame& frame : frames) {
        if (frame.start == 5) camera.enter(tower);
        if (frame.start == 8.6) camera.enter(hall);  // while it is moving
        const Vec3 centre = camera.update(player_at(frame.end), frame.dt());
        motion["x"][frame.end] = centre.x;
        motion["y"][frame.end] = centre.y;
    }
    return motion;
}

// The largest change of speed from one frame to the next, at 240 fps.
double largest_kick(const Curve& curve, double from, double to) {
    double largest = 0;
    for (auto at = curve.find(from); at->first <= to; ++at)
        largest = std::max(largest, 240 * std::abs(std::next(at)->second - 2 * at->second + std::prev(at)->second));
    return largest;
}

int main(int argc, char** /*argv*/) {
    if (argc > 1) return print_csv(play, 12);
    const Motion motion = expect_same_at_every_rate(play, 12, 1e-6);
    const Curve& x = motion.at("x");
    expect("in a level that loads while paused, it starts inside its bounds",
           x.at(0) == 8 && motion.at("y").at(0) == 4);
    expect_near("it stops at the end of the first room", x.at(5), 12, 1e-6);
    const double a = 2 * 0.2 / RoomCamera::glide_time;
    expect_near("it glides to the next as a SmoothDamp would", x.at(5.2), 28 - 16 * (1 + a) * std::exp(-a), 1e-6);
    // A glide of 20 m starts with an acceleration of 20 * (2 / glide_time)^2, and has none greater.
    const double most = 20 * 4 / (RoomCamera::glide_time * RoomCamera::glide_time) / 240;
    expect("a door that is passed at speed makes no jerk", largest_kick(x, 8.4, 9) < most);
    expect_near("and it ends up behind the player again", x.at(12), 10, 1e-5);
}
