// The calls of the Play view's level. ../src/play/level.ts has the other end of each.

#include <optional>
#include <utility>

#include "hero.hpp"
#include "usual_camera.hpp"

namespace lab {
namespace {

using Settings = dampkit::FollowerSettings<Point>;

// A camera that moves once a frame, and the same camera moved on every tick, to measure it by.
template <class Camera>
class CameraPair {
public:
    void tune(const Settings& settings) { framed_.settings = ticked_.settings = settings; }

    // At rest as near the hero as the bounds allow.
    void start(const Point& hero) {
        framed_.reset(hero);
        place_ = framed_.follow(hero, 1e-9);  // too short to gain any speed
    }

    // Starts the measuring from where the framed camera is. The hero's last tick is `lead` seconds ahead of the frame.
    void compare_from_here(const Point& hero, double lead) {
        ticked_ = framed_;
        shown_.reset(place_);
        tick(hero, lead);
    }

    void tick(const Point& hero, double dt) { shown_.push(ticked_.follow(hero, dt)); }

    void frame(const Point& hero, double dt) { place_ = framed_.follow(hero, dt); }

    void write_places(double alpha) const {
        write_point("camera", place_);
        write_point("fine", shown_.interpolate(alpha));
    }

private:
    Camera framed_;
    Camera ticked_;
    Point place_{};  // of the framed one
    dampkit::Interpolated<Point> shown_;
};

// Plays a list of seconds, run and jump over and over.
class Demonstration {
public:
    explicit Demonstration(std::vector<double> script) : script_(std::move(script)) {}

    Buttons tick(double dt) {
        if (elapsed_ > script_[line_] - dt / 2) {
            elapsed_ = 0;
            line_ = (line_ + 3) % script_.size();
        }
        elapsed_ += dt;
        return {script_[line_ + 1], script_[line_ + 2] != 0};
    }

private:
    std::vector<double> script_;
    std::size_t line_ = 0;
    double elapsed_ = 0;
};

struct Level {
    dampkit::FixedStep clock{1 / number("ticks"), static_cast<int>(number("ticks"))};  // a frame can last a second
    Demonstration demonstration{numbers("demonstration")};
    Hero hero{{number("width"), number("ground"), number("heroSize"), number("startX"), numbers("platforms")}};
    dampkit::Interpolated<Point> shown_hero{hero.place()};
    CameraPair<dampkit::Follower<Point>> own;
    CameraPair<UsualCamera> usual;

    template <class Action>
    void for_each_camera(const Action& action) {
        action(own);
        action(usual);
    }

    [[nodiscard]] Point hero_on_screen() const { return shown_hero.interpolate(clock.alpha()); }

    void write_places() {
        write_point("hero", hero_on_screen());
        for_each_camera([&](const auto& camera) { camera.write_places(clock.alpha()); });
    }
};

// A restart builds it from the request.
Level& level(bool restart = false) {
    static std::optional<Level> instance;
    return restart || !instance ? instance.emplace() : *instance;
}

Settings settings_of_request() {
    Settings settings;
    settings.smooth_time = point("smoothTime");
    settings.fall_time = point("fallTime");
    settings.dead_zone = point("deadZone");
    settings.max_distance = point("maxDistance");
    if (flag("bounded")) {
        settings.min = point("min");
        settings.max = point("max");
    }
    settings.ease_in = flag("easeIn");
    return settings;
}

}  // namespace

// A change of the settings or of the frame rate starts a new comparison.
LAB_EXPORT(tuneLevel) {
    const bool restart = flag("restart");
    Level& now = level(restart);
    now.for_each_camera([&](auto& camera) {
        camera.tune(settings_of_request());
        if (restart) camera.start(now.hero.place());
        camera.compare_from_here(now.hero.place(), (1 - now.clock.alpha()) * now.clock.step());
    });
    now.write_places();
}

LAB_EXPORT(stepLevel) {
    Level& now = level();
    const double dt = number("dt");
    const double tick = now.clock.step();
    const Buttons pressed{number("run"), flag("jump")};
    const bool demonstrating = flag("demonstrating");
    for (int ticks = now.clock.advance(dt); ticks > 0; --ticks) {
        now.hero.tick(demonstrating ? now.demonstration.tick(tick) : pressed, tick);
        now.shown_hero.push(now.hero.place());
        now.for_each_camera([&](auto& camera) { camera.tick(now.hero.place(), tick); });
    }
    now.for_each_camera([&](auto& camera) { camera.frame(now.hero_on_screen(), dt); });
    now.write_places();
}

}  // namespace lab
