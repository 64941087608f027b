// Puts the camera of orbit_camera.hpp through what a game does to one.
#include "orbit_camera.hpp"

#include "frame_rates.hpp"

struct Game {
    OrbitCamera camera;
    Vec3 player;
    Wall wall;

    void play(int frames, const Vec3& velocity = {}, const Stick& stick = {}, double dt = 1.0 / 60) {
        for (int frame = 0; frame < frames; ++frame) {
            player = player + dt * velocity;
            camera.update(player, stick, wall, dt);
        }
    }
};

Game in_mid_motion() {
    Game game;
    game.play(30, {3, 1, 4}, {0.5, 0.2});
    return game;
}

void each_axis_has_its_own_lag() {
    Game game;
    game.play(1);
    game.play(60, {}, {1, 0});  // a quarter turn: the camera now looks along +x
    game.play(600, {4, 4, 4});
    const Vec3 lag = game.player - game.camera.pivot();
    expect_near("the forward lag has turned with the camera", lag.x, 4 * OrbitCamera::forward_lag, 1e-6);
    expect_near("so has the side lag", lag.z, 4 * OrbitCamera::side_lag, 1e-6);
    expect_near("the upward lag is the longest", lag.y, 4 * OrbitCamera::up_lag, 1e-6);
}

void the_pitch_stops() {
    Game game;
    game.play(180, {}, {0, 1});
    expect("the pitch stops at its limit", game.camera.pitch() == OrbitCamera::max_pitch);
    game.play(2, {}, {0, -1});
    expect("and leaves it as soon as the stick is pulled", game.camera.pitch() < OrbitCamera::max_pitch);
}

void a_wall_pushes_in() {
    Game game;
    game.wall.z = -2;
    game.play(1);
    expect_near("a wall pushes the camera in within one frame", game.camera.position().z, -2, 1e-9);
    game.wall = {};
    game.play(1);
    expect_near("the camera does not jump when the wall goes", game.camera.position().z, -2, 0.02);
    game.play(240);
    expect_near("it eases back out", game.camera.position().z, -OrbitCamera::boom_length, 1e-6);
}

void a_floor_holds() {
    Game game;
    game.camera.set_floor(-5);
    game.play(120, {3, -10, 4}, {1, 0});
    expect("a floor holds the pivot while the camera turns", game.camera.pivot().y >= -5);
    game.play(600);
    expect_near("and it follows the player along that floor",
                distance(game.camera.pivot(), {game.player.x, -5, game.player.z}), 0, 1e-6);
}

void a_teleport_cuts() {
    Game game = in_mid_motion();
    game.player = {1000, 0, 1000};
    game.camera.teleport(game.player, game.wall);
    game.play(1);
    expect("a teleport leaves nothing to catch up",
           distance(game.camera.pivot(), game.player) == 0 && distance(game.camera.look_at(), game.player) == 0);
}

void an_origin_shift_is_invisible() {
    const Vec3 change{-4096, 0, 8192};
    Game plain = in_mid_motion();
    Game shifted = plain;
    shifted.player = shifted.player + change;
    shifted.camera.shift_origin(change);
    for (Game* game : {&plain, &shifted}) game->play(5, {3, 1, 4});
    expect_near("an origin shift does not disturb the path",
                distance(shifted.camera.position() - change, plain.camera.position()), 0, 1e-9);
    expect_near("or the aim", distance(shifted.camera.look_at() - change, plain.camera.look_at()), 0, 1e-9);
}

void a_pause_holds() {
    Game plain = in_mid_motion();
    Game paused = plain;
    paused.play(100, {3, 1, 4}, {0.5, 0.2}, 0);
    expect("a pause holds the camera", distance(paused.camera.position(), plain.camera.position()) == 0);
    for (Game* game : {&plain, &paused}) game->play(5, {3, 1, 4});
    expect("and the motion then goes on", distance(paused.camera.position(), plain.camera.position()) == 0);
}

// The player backs up to a wall and walks away. Then the camera circles the player once, rising to its pitch limit.
Motion play(const Frames& frames) {
    OrbitCamera camera;
    Motion motion;
    for (const Frame& frame : frames) {
        const auto during = [&](double from, double to) { return std::clamp(frame.end - from, 0.0, to - from); };
        const Vec3 player{2 * during(4, 10), 0, 4 * (during(2.4, 10) - during(0.2, 1.4))};
        const double tilt = (during(5, 5.2) - during(9, 9.2)) / 0.2;
        camera.update(player, {tilt, tilt / 2}, {-6}, frame.dt());
        motion["offset x"][frame.end] = camera.position().x - player.x;
        motion["offset y"][frame.end] = camera.position().y - player.y;
        motion["offset z"][frame.end] = camera.position().z - player.z;
        motion["boom"][frame.end] = distance(camera.position(), camera.pivot());
        motion["pitch"][frame.end] = camera.pitch();
    }
    return motion;
}

// A level loads behind a pause menu, with a pillar 2 m behind the player. It is out of the way after a second of play.
Motion load_at_a_pillar(const Frames& frames) {
    const Vec3 player{100, 0, 50};
    const Wall pillar{.z = 48, .id = 1};
    OrbitCamera camera;
    camera.teleport(player, pillar);
    Motion motion;
    for (const Frame& frame : frames) {
        const bool paused = frame.start < 0.4;
        camera.update(player, {}, frame.start < 1.4 ? pillar : Wall{}, paused ? 0 : frame.dt());
        motion["boom"][frame.end] = player.z - camera.position().z;
    }
    return motion;
}

void a_level_loads_while_paused() {
    const Curve boom = expect_same_at_every_rate(load_at_a_pillar, 3, 1e-9).at("boom");
    expect_near("in a level that loads while paused, it starts outside the wall", boom.at(0.2), 2, 1e-9);
    expect_near("past a pillar it eases out from the start of that frame", boom.at(1.8), 5 - 3 * 3 * std::exp(-2),
                1e-9);
}

int main(int argc, char** /*argv*/) {
    if (argc > 1) return print_csv(play, 12);
    // Turning axes are good to 1e-3 of the range, and the boom's is over 3 m. The yaw and the ray are read once a frame
    // and taken to change steadily in between, so while they curve, a long frame is off by a millimetre or two.
    const Motion motion = expect_same_at_every_rate(play, 12, 1e-3 * 3);
    expect_near("the wall takes 3.8 m off the boom", lowest(motion.at("boom")), OrbitCamera::boom_length - 3.8, 0.01);
    each_axis_has_its_own_lag();
    the_pitch_stops();
    a_wall_pushes_in();
    a_floor_holds();
    a_teleport_cuts();
    a_level_loads_while_paused();
    an_origin_shift_is_invisible();
    a_pause_holds();
}
