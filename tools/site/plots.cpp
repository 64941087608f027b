// docs-plots FOLDER: draws the plots of docs/recipes/. Each shows the usual way above dampkit's, with the recipe's
// tuning.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <fstream>
#include <map>
#include <numbers>
#include <random>

#include "plot/plot.hpp"

namespace {

using dampkit::unlimited;
using dampkit::cli::Curve;
using dampkit::cli::Panel;
using dampkit::cli::Plot;

// What step(time, dt) returns at the end of each frame. The step is copied, so each run starts afresh.
template <class Step>
Curve run(std::size_t key, int fps, double seconds, Step step) {
    Curve curve{key, {{0, step(0.0, 0.0)}}, {}};
    for (int frame = 1; frame <= seconds * fps; ++frame) {
        const double time = static_cast<double>(frame) / fps;
        curve.points.push_back({time, step(time, 1.0 / fps)});
    }
    return curve;
}

// A plot of two ways to do one job, each at three frame rates.
template <class Usual, class Ours>
Plot at_three_rates(Plot plot, const char* y_label, double seconds, const char* usual_name, const Usual& usual,
                    const char* our_name, const Ours& ours) {
    const auto panel = [&](const char* name, const auto& step) {
        return Panel{name,
                     "",
                     "seconds",
                     y_label,
                     {run(0, 240, seconds, step), run(1, 60, seconds, step), run(2, 15, seconds, step)}};
    };
    plot.keys = {{"240 fps"}, {"60 fps"}, {"15 fps"}};
    plot.panels = {panel(usual_name, usual), panel(our_name, ours)};
    return plot;
}

Plot titled(const char* title, const char* subtitle) { return {title, subtitle, true, {}, "", {}}; }

// Whether a frame that ends at this time lies between two instants. All instants here fall between frames at each rate.
bool during(double time, double from, double to) { return time > from + 1e-9 && time < to + 1e-9; }

Plot chase_camera() {
    const auto usual = [x = 0.0, v = 0.0](double t, double dt) mutable {
        if (dt > 0) x = dampkit::classic::unity(x, 6 * t, v, 0.3, unlimited, dt);
        return 6 * t - x;
    };
    const auto ours = [camera = dampkit::SmoothDamp<double>{0, {.smooth_time = 0.3}}](double t, double dt) mutable {
        return 6 * t - camera.follow(6 * t, dt);
    };
    return at_three_rates(titled("Chase camera", "The player sets off at 6 m/s. The smooth time is 0.3 s."),
                          "metres behind", 1.6, "Unity's SmoothDamp", usual, "dampkit: SmoothDamp with follow", ours);
}

Plot platformer_camera() {
    const auto player = [](double t) { return 9 * std::min(t, 1.2); };
    const auto usual = [&, x = 0.0, v = 0.0](double t, double dt) mutable {
        const double goal = std::clamp(x, player(t) - 1, player(t) + 1);
        if (dt > 0) x = dampkit::classic::unity(x, goal, v, 0.3, unlimited, dt);
        x = std::clamp(x, player(t) - 3.5, player(t) + 3.5);
        return player(t) - x;
    };
    const dampkit::Follower<double> follower{0, {.smooth_time = 0.3, .dead_zone = 1, .max_distance = 3.5}};
    const auto ours = [&, camera = follower](double t, double dt) mutable {
        return player(t) - camera.follow(player(t), dt);
    };
    return at_three_rates(titled("Platformer camera", "The player runs at 9 units a second, and stops after 1.2 s."),
                          "player from the centre", 2.4, "A dead zone, Unity's SmoothDamp and a clamp, once a frame",
                          usual, "dampkit: Follower with follow", ours);
}

Plot aim_and_turret() {
    const auto push = [](double t) { return std::clamp(std::min(t, 0.8 - t) / 0.2, 0.0, 1.0); };
    const auto stick = [&](double t) { return push(t) - push(t - 1.2); };
    const auto usual = [&, yaw = 0.0, v = 0.0](double t, double dt) mutable {
        if (dt > 0) yaw = dampkit::classic::unity(yaw, yaw + stick(t) * 120 * 0.2, v, 0.2, unlimited, dt);
        return yaw;
    };
    const auto ours = [&, yaw = dampkit::SmoothDamp<double>{0, {.smooth_time = 0.2}}](double t, double dt) mutable {
        return yaw.steer(stick(t) * 120, dt);
    };
    return at_three_rates(
        titled("Aim", "The stick is pushed to the right and let go, and then pushed to the left in the same way."),
        "yaw in degrees", 2.4, "Unity's SmoothDamp towards yaw + input", usual, "dampkit: SmoothDamp with steer", ours);
}

Plot character() {
    const auto wanted = [](double t) { return during(t, 0, 0.2) ? 6.0 : 0.0; };
    const auto usual = [&, x = 0.0, v = 0.0](double t, double dt) mutable {
        v = dampkit::classic::lerp_dt(v, wanted(t), wanted(t) == 0 ? 1 / 0.08 : 1 / 0.2, dt);
        return x += v * dt;
    };
    const dampkit::Mover<double> mover{0, {.smooth_time = 0.2, .brake_time = 0.08}};
    const auto ours = [&, hero = mover](double t, double dt) mutable { return hero.drive(wanted(t), dt); };
    return at_three_rates(titled("Character", "A key that asks for 6 m/s is tapped for 0.2 s."), "metres", 0.8,
                          "Lerp the velocity, then add velocity * dt", usual, "dampkit: Mover with drive", ours);
}

Plot menu_and_list() {
    const dampkit::Spring<double> spring{0, {.frequency = 2, .damping_ratio = 0.7}};
    const auto target = [](double t) { return during(t, 0, 0.6) ? 300.0 : 0.0; };
    const double omega = 2 * std::numbers::pi * spring.settings.frequency;
    const double damping = 2 * spring.settings.damping_ratio * omega;
    const auto usual = [&, x = 0.0, v = 0.0](double t, double dt) mutable {
        v += (omega * omega * (target(t) - x) - damping * v) * dt;
        return x += v * dt;
    };
    const auto ours = [&, panel = spring](double t, double dt) mutable { return panel.seek(target(t), dt); };
    return at_three_rates(titled("Menu", "A panel opens by 300 pixels, and closes after 0.6 s."), "pixels", 1.2,
                          "Add the spring's force once a frame", usual, "dampkit: Spring", ours);
}

Plot fade_and_audio() {
    const auto usual = [x = 1.0](double /*time*/, double dt) mutable {
        return dt > 0 ? x = dampkit::classic::lerp(x, 0, 0.1) : x;
    };
    const dampkit::Damper<double> damper{1, {.smooth_time = 0.16, .snap_distance = 0.01}};
    const auto ours = [opacity = damper](double /*time*/, double dt) mutable { return opacity.seek(0, dt); };
    return at_three_rates(titled("Fade", "An opacity fades from 1 to 0."), "opacity", 1.2, "Lerp(opacity, 0, 0.1)",
                          usual, "dampkit: Damper with seek", ours);
}

// From 0 to 1. The standard's distributions differ between libraries, and this does not.
double draw(std::mt19937& random) { return static_cast<double>(random()) / 0x1p32; }

Plot tracked_hand() {
    const auto noise = [random = std::mt19937{}]() mutable { return 0.01 * (draw(random) - 0.5); };
    const auto tremble_at_rest = [&](auto filter) {
        double squares = 0;
        auto next = noise;
        for (int sample = 0; sample < 2000; ++sample) squares += std::pow(filter.follow(next(), 1.0 / 90), 2);
        return squares;
    };
    // The low-pass filter gets the shortest time that makes it as calm at rest.
    const dampkit::NoiseFilter<double> ours{0, {.smooth_time = 0.5, .lag_distance = 0.01}};
    dampkit::Damper<double> usual{0, {.smooth_time = 0.01}};
    while (tremble_at_rest(usual) > tremble_at_rest(ours)) usual.settings.smooth_time += 0.01;

    const auto sample = [next = noise](double t, double /*dt*/) mutable {
        const double part = std::clamp((t - 1) / 0.4, 0.0, 1.0);
        return 0.2 * part * part * (3 - 2 * part) + next();
    };
    const auto panel = [&](const char* name, auto filter) {
        const auto output = [filter, input = sample](double t, double dt) mutable {
            return filter.follow(input(t, dt), dt);
        };
        return Panel{name, "", "seconds", "metres", {run(0, 90, 2.6, sample), run(1, 90, 2.6, output)}};
    };
    Plot plot =
        titled("Tracked hand", "A made-up hand moves by 0.2 m. Its samples come at 90 Hz, and are up to 5 mm off.");
    plot.keys = {{"samples", true}, {"output"}};
    plot.panels = {panel("A plain low-pass filter that is just as calm at rest", usual),
                   panel("dampkit: NoiseFilter", ours)};
    return plot;
}

Plot remote_player() {
    std::mt19937 random;
    std::multimap<double, double> link;  // the time at which each packet arrives, and its stamp
    for (int packet = 0; packet < 200; ++packet) {
        const double stamp = packet / 20.0;
        if (draw(random) >= 0.1) link.emplace(stamp + 0.04 + 0.08 * draw(random), stamp);
    }
    const auto deliver = [&](double t, double dt, const auto& receive) {
        for (auto packet = link.upper_bound(t - dt); packet != link.upper_bound(t); ++packet) receive(packet->second);
    };
    const auto usual = [&, x = 0.0, newest = 0.0](double t, double dt) mutable {
        deliver(t, dt, [&](double stamp) { newest = std::max(newest, stamp); });
        return x = dampkit::classic::exp_lerp(x, 5 * newest, 15, dt);
    };
    const auto ours = [&, clock = dampkit::PlaybackClock{}, place = dampkit::Snapshots<double>{}](double t,
                                                                                                  double dt) mutable {
        deliver(t, dt, [&](double stamp) {
            clock.receive(stamp);
            place.push(stamp, 5 * stamp);
        });
        return place.play(clock.advance(dt));
    };
    const auto panel = [](const char* name, auto step) {
        const auto speed = [step, last = 0.0](double t, double dt) mutable {
            const double before = std::exchange(last, step(t, dt));
            return dt > 0 ? (last - before) / dt : 0;
        };
        return Panel{name, "", "seconds", "speed on screen, m/s", {run(0, 60, 6, speed)}};
    };
    Plot plot =
        titled("Remote player",
               "A player runs at 5 m/s. Of 20 packets a second, one in ten is lost, and the rest take 40 to 120 ms.");
    plot.keys = {{"60 fps"}};
    plot.panels = {panel("Lerp towards the newest packet", usual),
                   panel("dampkit: Snapshots with a PlaybackClock", ours)};
    return plot;
}

Plot cut() {
    const auto source = [](double t, double /*dt*/) { return 2 * t + (during(t, 0.6, unlimited) ? 3 : 0); };
    const auto usual = [&, shown = dampkit::SmoothDamp<double>{0, {.smooth_time = 0.25}}](double t, double dt) mutable {
        return shown.follow(source(t, dt), dt);
    };
    const auto ours = [&, blend = dampkit::Transition<double>{{.smooth_time = 0.25}}](double t, double dt) mutable {
        if (during(t, 0.6, 0.6 + dt)) blend.cut(2 * 0.6, 2 * 0.6 + 3);
        return blend.apply(source(t, dt), dt);
    };
    const auto panel = [&](const char* name, const auto& step) {
        return Panel{name, "", "seconds", "metres", {run(0, 240, 2, source), run(1, 60, 2, step)}};
    };
    Plot plot = titled("Cut", "A source moves at 2 m/s, and jumps by 3 m after 0.6 s.");
    plot.keys = {{"source", true}, {"shown"}};
    plot.panels = {panel("Smooth the source all the time", usual), panel("dampkit: Transition", ours)};
    return plot;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: docs-plots FOLDER");
    const std::map<std::string, Plot> plots{{"chase-camera", chase_camera()},
                                            {"platformer-camera", platformer_camera()},
                                            {"aim-and-turret", aim_and_turret()},
                                            {"character", character()},
                                            {"menu-and-list", menu_and_list()},
                                            {"fade-and-audio", fade_and_audio()},
                                            {"tracked-hand", tracked_hand()},
                                            {"remote-player", remote_player()},
                                            {"cut", cut()}};
    for (const auto& [name, plot] : plots) {
        const std::string path = fmt::format("{}/{}.svg", argv[1], name);
        if (!(std::ofstream(path, std::ios::binary) << to_svg(plot) << std::flush))
            throw std::runtime_error("cannot write " + path);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
