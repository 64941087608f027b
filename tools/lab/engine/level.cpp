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
    explicit CameraPair(const Point& start) : framed_(start), ticked_(start), shown_(start) {}

    void tune(const Settings& settings) { framed_.settings = ticked_.settings = settings; }

    void tick(const Point& hero, double dt) { shown_.push(ticked_.follow(hero, dt)); }

    void frame(const Point& hero, double dt, double alpha) {
        const Point framed = framed_.follow(hero, dt);
        const Point ticked = shown_.interpolate(alpha);
        write("camera", {framed[0], framed[1]});
        write("fine", {ticked[0], ticked[1]});
    }

private:
    Camera framed_;
    Camera ticked_;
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
    CameraPair<dampkit::Follower<Point>> own{point("cameraStart")};
    CameraPair<UsualCamera> usual{point("cameraStart")};
};

// A restart builds it from the request.
Level& level(bool restart = false) {
    static std::optional<Level> instance;
    return restart || !instance ? instance.emplace() : *instance;
}

}  // namespace

LAB_EXPORT(restartLevel) { level(true); }

LAB_EXPORT(tuneLevel) {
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
    level().own.tune(settings);
    level().usual.tune(settings);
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
        now.own.tick(now.hero.place(), tick);
        now.usual.tick(now.hero.place(), tick);
    }
    const Point hero = now.shown_hero.interpolate(now.clock.alpha());
    write("hero", {hero[0], hero[1]});
    now.own.frame(hero, dt, now.clock.alpha());
    now.usual.frame(hero, dt, now.clock.alpha());
}

}  // namespace lab
