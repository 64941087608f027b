// A platformer's camera: it ignores small moves, looks the way the player faces, and never shows what is off the level.
#include <dampkit/dampkit.hpp>

#include "frame_rates.hpp"

struct Vec2 {
    double x = 0, y = 0;
};

class PlatformerCamera {
public:
    static constexpr double look_ahead = 4;
    static constexpr Vec2 half_view{8, 4.5};

    // The level reaches from the origin to `level_size`, and the player starts by facing right.
    PlatformerCamera(const Vec2& player, const Vec2& level_size) {
        centre_.settings.min = half_view;
        centre_.settings.max = Vec2{level_size.x - half_view.x, level_size.y - half_view.y};
        centre_.reset({player.x + ahead_, player.y});
        centre_.finish();  // inside the level, before any time has passed
    }

    // `facing` is 1 for right and -1 for left.
    Vec2 update(const Vec2& player, double facing, double dt) {
        // A flip is a jump of the target. Left to `follow`, it would be a run that lasts as long as the frame.
        const double ahead = facing * look_ahead;
        if (ahead != ahead_) centre_.set_target({centre_.target().x + ahead - ahead_, centre_.target().y});
        ahead_ = ahead;
        return centre_.follow({player.x + ahead, player.y}, dt);
    }

private:
    // It comes down faster than it goes up, so that a falling player sees the ground.
    dampkit::Follower<Vec2> centre_{{}, {.smooth_time = {0.3, 0.5}, .fall_time = {0.3, 0.15}, .dead_zone = {1, 1.5}}};
    double ahead_ = look_ahead;
};

// The player hops, runs to the right end of the level over a high ledge, runs back at 6 s, and turns at 10 s.
Vec2 player_at(double time) {
    const auto during = [&](double from, double to) { return std::clamp((time - from) / (to - from), 0.0, 1.0); };
    return {10 + 28 * during(1, 5) - 14 * during(6, 8),
            5 + during(0.2, 0.4) - during(0.4, 0.6) + 6 * during(1.6, 2.4) - 9 * during(3.6, 4.2)};
}

Motion play(const Frames& frames) {
    PlatformerCamera camera{player_at(0), {40, 20}};
    Motion motion;
    for (const Frame& frame : frames) {
        const Vec2 player = player_at(frame.end);
        const Vec2 centre = camera.update(player, frame.start < 6 || frame.start >= 10 ? 1 : -1, frame.dt());
        motion["x of player"][frame.end] = player.x;
        motion["y of player"][frame.end] = player.y;
        motion["x of camera"][frame.end] = centre.x;
        motion["y of camera"][frame.end] = centre.y;
    }
    return motion;
}

int main(int argc, char** /*argv*/) {
    if (argc > 1) return print_csv(play, 14);
    const Motion motion = expect_same_at_every_rate(play, 14, 1e-6);
    const Curve& x = motion.at("x of camera");
    const Curve& y = motion.at("y of camera");
    const Vec2 first = PlatformerCamera{{1, 1}, {40, 20}}.update({1, 1}, 1, 0);
    expect("it starts inside the level, even while the game is paused", first.x == 8 && first.y == 4.5);
    expect("a hop within the dead zone does not move it", y.at(0.4) == 5 && y.at(1) == 5);
    expect_near("the view stops at the right end of the level", highest(x), 40 - 8, 1e-6);
    expect_near("and at the floor", lowest(y), 4.5, 1e-6);
    expect_near("it rests ahead of the player, by the look-ahead less the dead zone", x.at(10), 24 - 3, 1e-3);
    expect_near("and on the other side after a turn", x.at(14), 24 + 3, 1e-6);
}
