// What a player expects of any smoother under any tuning. None of this needs an integrator, which would share a fault
// of the equations.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <dampkit/dampkit.hpp>
#include <functional>

#include "dice.hpp"
#include "random_trial.hpp"

namespace trial {
namespace {

// The input moves for a while and then stands still. Its path has corners only on the frames of 12 fps, so that every
// multiple of that rate sees the same one.
constexpr int slow = 12;
constexpr int fast = 240;
constexpr int moving_frames = 3 * slow;
constexpr int all_frames = 20 * slow;

struct Path {
    Space space;
    std::vector<Point> corners;

    // Its steps are up to this long, in each of that many components.
    Path(Space kind, Dice& dice, double stride, std::size_t size) : space(kind), corners{origin(kind)} {
        Point step{};
        while (corners.size() <= moving_frames) {
            if (corners.size() % 6 == 1) step = dice.one_in(5) ? Point{} : dice.vector(stride);
            std::fill(step.begin() + static_cast<std::ptrdiff_t>(size), step.end(), 0);
            corners.push_back(displaced(space, corners.back(), step));
        }
    }

    // At the end of this frame, the first being 1.
    [[nodiscard]] Point at(int frame, int fps) const {
        const int parts = fps / slow;
        const auto corner = static_cast<std::size_t>(std::min(frame / parts, moving_frames));
        if (corner == moving_frames || frame % parts == 0) return corners[corner];
        const double share = static_cast<double>(frame % parts) / parts;
        return displaced(space, corners[corner], share * gap(space, corners[corner], corners[corner + 1]));
    }

    [[nodiscard]] double range() const {
        double furthest = 0;
        for (const Point& corner : corners) furthest = std::max(furthest, distance(space, corners[0], corner));
        return furthest;
    }
};

// Puts the scene elsewhere, or gives its angles on other turns.
struct Elsewhere {
    Space space;
    Point by{};
    bool spins = false;

    Elsewhere(Space kind, Dice* dice, std::size_t size) : space(kind) {
        if (dice == nullptr) return;
        by = dice->vector(space == Space::rotation || space == Space::scale ? 2 : 300);
        std::fill(by.begin() + static_cast<std::ptrdiff_t>(size), by.end(), 0);
        spins = space == Space::degrees;
    }

    [[nodiscard]] Point place(const Point& p) const { return displaced(space, p, by); }
    [[nodiscard]] Point input(const Point& p, int frame) const {
        return spins && frame < moving_frames ? place(p) + Point{360.0 * (frame % 5 - 2)} : place(p);
    }
    [[nodiscard]] Point back(const Point& p) const { return displaced(space, p, -1 * by); }
};

// What is shown on the frames of 12 fps, at a frame rate and with the scene somewhere.
using Shown = std::vector<Point>;
using Game = std::function<Shown(int fps, const Elsewhere&)>;

// `step(frame, dt)` returns the value.
template <class Step>
Shown play(int fps, const Elsewhere& scene, const Step& step) {
    Shown shown;
    for (int frame = 1; frame <= all_frames * (fps / slow); ++frame) {
        const Point value = step(frame, 1.0 / fps);
        if (frame % (fps / slow) == 0) shown.push_back(scene.back(value));
    }
    return shown;
}

double difference(Space space, const Shown& a, const Shown& b) {
    double worst = 0;
    for (std::size_t i = 0; i < a.size(); ++i) worst = std::max(worst, distance(space, a[i], b[i]));
    return worst;
}

double furthest(Space space, const Shown& shown, const Point& from, int first_frame = 0) {
    double worst = 0;
    for (auto it = shown.begin() + first_frame; it != shown.end(); ++it)
        worst = std::max(worst, distance(space, from, *it));
    return worst;
}

struct Promise {
    double share;     // of the range of motion, by which two runs may differ
    double snap = 0;  // a landing comes at the end of a frame, and may swing out by about twice this if it does not
};

// Returns the run at 12 fps.
Shown expect_one_motion(const Game& game, const Path& path, std::size_t size, const Promise& promise, Dice& dice) {
    const Elsewhere here{path.space, nullptr, size};
    Shown shown = game(slow, here);
    const double range = std::max(path.range(), furthest(path.space, shown, path.corners[0]));
    const double allowed = promise.share * range + 2 * promise.snap + 1e-8;  // the last is the rounding of a far scene
    EXPECT_LE(difference(path.space, shown, game(slow, {path.space, &dice, size})), allowed) << "elsewhere";
    EXPECT_LE(difference(path.space, shown, game(fast, here)), allowed) << "at 240 fps";
    return shown;
}

// For a long wait, frames of which the last ends just after it.
double any_dt(double wait, Dice& dice) { return std::max(1 / dice.between(slow, fast), wait / 299.999); }

enum class Rest { never_exactly, perhaps, surely };

Rest surely_if(bool must) { return must ? Rest::surely : Rest::perhaps; }

// On the frame that holds the time which it said, it is at rest, and it stays there to the bit.
template <class Smoother, class Step>
void expect_to_rest(Smoother smoother, Space space, Rest rest, Dice& dice, const Step& step) {
    const double tolerance = dice.one_in(2) ? 0 : dice.between(1e-6, 0.1);
    const double near_by = smoother.time_to_settle(tolerance);
    const double said = smoother.time_to_settle(0);
    EXPECT_TRUE(said < no_limit || rest != Rest::surely);
    if (said >= no_limit) return;
    const double dt = any_dt(said, dice);
    Shown settled;
    for (int frame = 1; (frame - 1) * dt <= said; ++frame) {
        const Point value = point(step(smoother, dt));
        if (frame * dt >= near_by) settled.push_back(value);
    }
    const bool has_settled = smoother.settled(0);
    const auto place = step(smoother, dt);
    EXPECT_LE(furthest(space, settled, point(place)), tolerance + 1e-9) << "after " << near_by << " s";
    if (rest == Rest::never_exactly) return;
    EXPECT_TRUE(has_settled) << "after " << said << " s, in steps of " << dt;
    for (int frame = 0; frame < 3; ++frame) EXPECT_EQ(step(smoother, dt), place);
}

constexpr auto update = [](auto& smoother, double dt) { return smoother.update(dt); };

double any_time(Dice& dice) { return dice.one_in(10) ? 0 : dice.one_in(12) ? no_limit : dice.between(0.02, 2); }
double unit_of(Space space) { return space == Space::degrees ? 100 : 1; }
std::size_t size_of(Space space) { return space == Space::vector || space == Space::rotation ? 3 : 1; }

AxisRules any_rules(Dice& dice, double unit) {
    AxisRules r{.rise = any_time(dice)};
    r.fall = dice.one_in(2) ? r.rise : any_time(dice);
    if (dice.one_in(3)) r.zone = dice.one_in(20) ? no_limit : unit * dice.between(0.01, 1);
    if (dice.one_in(3)) r.leash = dice.one_in(10) ? 0 : unit * dice.between(0.01, 1);
    if (dice.one_in(3)) r.min = unit * (dice.around(0.6) - 0.5);
    if (dice.one_in(3)) r.max = unit * (dice.around(0.6) + 0.5);
    return r;
}

bool always_pulls(const AxisRules& r) { return r.rise < no_limit && r.fall < no_limit; }

AxisRules moved(AxisRules r, double by) {
    for (double* bound : {&r.min, &r.max}) *bound = std::abs(*bound) < no_limit ? *bound + by : *bound;
    return r;
}

// ---- Damper, SmoothDamp and Spring ----

Trial any_tuning(Model model, Space space, Dice& dice) {
    const double unit = unit_of(space);
    Trial t{.model = model, .space = space, .smooth_time = any_time(dice)};
    if (dice.one_in(3)) t.snap_distance = unit * dice.between(1e-6, 1e-3);
    if (model == Model::smooth_damp) {
        if (dice.one_in(2)) t.max_speed = dice.one_in(10) ? 0 : unit * dice.between(0.3, 30);
        t.guard = dice.one_in(2);
    } else if (model == Model::spring) {
        t.frequency = t.smooth_time == 0 ? no_limit : t.smooth_time < no_limit ? 0.3 / t.smooth_time : 0;
        // A rotation that rings collects error for as long as it does.
        t.damping_ratio = space == Space::rotation ? dice.between(0.25, 10)
                          : dice.one_in(8)         ? 0
                                                   : dice.between(0.1, 10);
        t.lead = dice.one_in(2) ? 0 : dice.between(0.1, 1);
    }
    return t;
}

void expect_trial_to_rest(Trial t, Dice& dice) {
    t.frames.resize(moving_frames);
    const bool spring = t.model == Model::spring;
    const double said = time_to_settle(t, 0);
    if (spring ? t.frequency > 0 && t.damping_ratio > 0 : t.smooth_time < no_limit && t.max_speed > 0) {
        EXPECT_LT(said, no_limit);
    }
    if (said >= no_limit) return;
    // A spring that rings can snap only during a part of each swing, and a frame has to end there.
    const bool rings = spring && t.damping_ratio < 1 && t.snap_distance > 0 && t.frequency < no_limit && said > 0;
    const double swing = rings ? 1 / (t.frequency * std::sqrt(1 - t.damping_ratio * t.damping_ratio)) : 0;
    const double dt = rings ? 0.02 / t.frequency : any_dt(said, dice);
    t.frames.resize(moving_frames + 1 + static_cast<std::size_t>((said + swing) / dt),
                    {Mode::follow, t.frames.back().input, dt});
    EXPECT_TRUE(settled(t, 0)) << "after " << said << " s, in steps of " << dt;
}

TEST(APlayerExpects, OfADamperASmoothDampAndASpring) {
    for_seeds(10, [](Dice& dice) {
        for (const Model model : all_models) {
            for (const Space space : {Space::scalar, Space::vector, Space::degrees, Space::scale, Space::rotation}) {
                Trial t = any_tuning(model, space, dice);
                SCOPED_TRACE(testing::Message() << t);
                // A rotation's target stays within half a turn, where the short way would change sides.
                const Path path{space, dice, unit_of(space) * (space == Space::rotation ? 0.04 : 0.3), size_of(space)};
                const Game game = [&](int fps, const Elsewhere& scene) {
                    Trial each = t;
                    each.start = scene.place(path.corners[0]);
                    each.frames = {};
                    for (int frame = 1; frame <= all_frames * (fps / slow); ++frame)
                        each.frames.push_back({Mode::follow, scene.input(path.at(frame, fps), frame), 1.0 / fps});
                    const std::vector<State> states = run(each);
                    if (fps == slow) expect_trial_to_rest(each, dice);
                    return play(fps, scene, [&](int frame, double) { return states[std::size_t(frame - 1)].value; });
                };
                const Shown shown =
                    expect_one_motion(game, path, size_of(space), {tolerance(t), t.snap_distance}, dice);
                // A spring that rings can be pumped by every change of the target's speed.
                if (model == Model::spring && t.damping_ratio < 1) continue;
                EXPECT_LE(furthest(space, shown, path.corners.back(), moving_frames), 3 * path.range() + 1e-12);
            }
        }
    });
}

// ---- NoiseFilter ----

template <class T, class Kind>
void expect_of_a_noise_filter(Space space, Dice& dice) {
    const double unit = unit_of(space);
    const double time = any_time(dice);
    const double lag = dice.one_in(10) ? 0 : dice.one_in(8) ? no_limit : unit * dice.between(0.003, 3);
    const double speed_time = dice.between(0.02, 2);
    SCOPED_TRACE(testing::Message() << static_cast<int>(space) << ": " << time << ", " << lag << ", " << speed_time);
    const Path path{space, dice, unit * (space == Space::rotation ? 0.04 : 0.3), size_of(space)};
    const Game game = [&](int fps, const Elsewhere& scene) {
        dampkit::NoiseFilter<T, Kind> filter{as<T>(scene.place(path.corners[0])),
                                             {.smooth_time = time, .lag_distance = lag, .speed_time = speed_time}};
        return play(fps, scene, [&](int frame, double dt) {
            filter.follow(as<T>(scene.input(path.at(frame, fps), frame)), dt);
            if (fps == slow && frame == moving_frames)
                expect_to_rest(filter, space, surely_if(time < no_limit || lag == 0), dice, update);
            return point(filter.value());
        });
    };
    const Shown shown = expect_one_motion(game, path, size_of(space), {space == Space::rotation ? 1e-3 : 1e-4}, dice);
    EXPECT_LE(furthest(space, shown, path.corners[0]), path.range() + 1e-12);
    // Once the target stands still, the value never moves away from it.
    const double last_gap = distance(space, shown[moving_frames - 1], path.corners.back());
    EXPECT_LE(furthest(space, shown, path.corners.back(), moving_frames), last_gap + 1e-12);
}

TEST(APlayerExpects, OfANoiseFilter) {
    for_seeds(15, [](Dice& dice) {
        expect_of_a_noise_filter<Triple, dampkit::Linear>(Space::vector, dice);
        expect_of_a_noise_filter<double, dampkit::Degrees>(Space::degrees, dice);
        expect_of_a_noise_filter<double, dampkit::Scale>(Space::scale, dice);
        expect_of_a_noise_filter<Point, dampkit::Rotation>(Space::rotation, dice);
    });
}

// ---- Follower ----

template <class Kind>
void expect_of_a_follower(Space space, Dice& dice) {
    const double unit = unit_of(space);
    const AxisRules r = any_rules(dice, unit);
    SCOPED_TRACE(testing::Message() << r);
    const bool ease_in = !dice.one_in(3);
    const double snap = dice.one_in(3) ? unit * dice.between(1e-6, 1e-3) : 0;
    const Path path{space, dice, 0.3 * unit, 1};
    const Game game = [&](int fps, const Elsewhere& scene) {
        auto settings = settings_of(moved(r, scene.by[0]), ease_in);
        settings.snap_distance = snap;
        if (space == Space::scale) {
            settings.min = std::exp(settings.min);
            settings.max = std::min(std::exp(settings.max), no_limit);
        }
        dampkit::Follower<double, Kind> follower{scene.place(path.corners[0])[0], settings};
        return play(fps, scene, [&](int frame, double dt) {
            follower.follow(scene.input(path.at(frame, fps), frame)[0], dt);
            if (fps == slow && frame == moving_frames)
                expect_to_rest(follower, space, surely_if(always_pulls(r)), dice, update);
            return point(follower.value());
        });
    };
    const Shown shown = expect_one_motion(game, path, 1, {1e-6, snap}, dice);
    EXPECT_LE(furthest(space, shown, path.corners[0]), std::max(path.range(), 1.1 * unit) + 1e-12);

    // A turret that can point at its target ends up doing so.
    const double target = std::remainder(path.corners.back()[0], 360);
    const bool reachable = r.min > -no_limit && r.max < no_limit && target > r.min && target < r.max;
    if (space == Space::degrees && reachable && always_pulls(r)) {
        EXPECT_LE(std::abs(shown.back()[0] - target), r.zone + 0.1);  // 17 s are 8 of the longest time
    }
}

TEST(APlayerExpects, OfAFollower) {
    for_seeds(100, [](Dice& dice) {
        expect_of_a_follower<dampkit::Linear>(Space::scalar, dice);
        expect_of_a_follower<dampkit::Degrees>(Space::degrees, dice);
        expect_of_a_follower<dampkit::Scale>(Space::scale, dice);
    });
}

struct Orbit {
    std::array<AxisRules, 3> rules;
    bool ease_in;
    Point first_axes{}, spin{};
    bool bounded = false;
    bool tilted = false;  // whether a bound is not square to the axes

    explicit Orbit(Dice& dice)
        : rules{any_rules(dice, 1), any_rules(dice, 1), any_rules(dice, 1)}, ease_in(!dice.one_in(4)) {
        const bool yaws = dice.one_in(3);
        const bool open = dice.one_in(2);
        first_axes = displaced(Space::rotation, origin(Space::rotation), yaws ? Point{0, 1} : dice.vector(2));
        spin = dice.one_in(6) ? Point{} : yaws ? Point{0, dice.around(7)} : dice.vector(4);
        for (std::size_t j = 0; j < 3; ++j) {
            if (open || (yaws && j != 1)) rules[j].min = -(rules[j].max = no_limit);
            bounded = bounded || rules[j].min > -no_limit || rules[j].max < no_limit;
        }
        tilted = bounded && !yaws;
    }

    // They turn for half of the run.
    [[nodiscard]] Point axes(double time) const {
        return displaced(Space::rotation, first_axes, std::min(time, 10.0) * spin);
    }

    template <class Test>
    [[nodiscard]] bool has(const Test& test) const {
        return std::ranges::any_of(rules, test);
    }
};

TEST(APlayerExpects, OfAFollowerWithTurningAxes) {
    for_seeds(10, [](Dice& dice) {
        const Orbit orbit{dice};
        SCOPED_TRACE(testing::Message() << orbit.rules[0] << orbit.rules[1] << orbit.rules[2] << orbit.ease_in
                                        << orbit.tilted);
        const Path path{Space::vector, dice, 0.3, 3};
        // The limits that the docs state for a tilted bound.
        const bool creeps = orbit.tilted && orbit.has([](auto& r) { return r.zone > 0; });
        const bool rough =
            orbit.tilted && orbit.has([](auto& r) { return r.rise * r.fall * r.leash == 0 || !always_pulls(r); });
        const Rest rest = creeps ? Rest::never_exactly : surely_if(std::ranges::all_of(orbit.rules, always_pulls));
        const Game game = [&](int fps, const Elsewhere& scene) {
            auto rules = orbit.rules;
            for (std::size_t j = 0; j < 3; ++j) rules[j] = moved(rules[j], scene.by[j]);
            dampkit::Follower<Triple> camera{as<Triple>(scene.by), settings_of(rules, orbit.ease_in)};
            camera.follow(camera.value(), orbit.first_axes, 0);
            return play(fps, scene, [&](int frame, double dt) {
                camera.follow(as<Triple>(scene.place(path.at(frame, fps))), orbit.axes(frame * dt), dt);
                if (fps == slow && frame == moving_frames) expect_to_rest(camera, Space::vector, rest, dice, update);
                return point(camera.value());
            });
        };
        const Shown shown =
            rough ? game(slow, {Space::vector, nullptr, 3}) : expect_one_motion(game, path, 3, {1e-3}, dice);
        // It may creep to anywhere in its dead zone, and a bound may keep it up to 2 from the scene's origin.
        const double zone = creeps ? std::ranges::max(orbit.rules, {}, &AxisRules::zone).zone : 0;
        EXPECT_LE(furthest(Space::vector, shown, path.corners.back(), moving_frames), 3 * path.range() + 2 + zone);
    });
}

// ---- Mover and Transition ----

template <class Kind>
void expect_of_a_mover(Space space, Dice& dice) {
    const double unit = unit_of(space);
    const std::array r{any_rules(dice, unit), any_rules(dice, unit)};
    const bool ease_in = !dice.one_in(3);
    const bool steers = dice.one_in(2);
    Path stick{Space::vector, dice, 0.2 * unit, 2};
    // At the end it is let go, or held along the first axis alone.
    const double held = dice.one_in(2) ? 0 : unit;
    stick.corners.back() = {held};
    const Game game = [&](int fps, const Elsewhere& scene) {
        const std::array at{moved(r[0], scene.by[0]), moved(r[1], scene.by[1])};
        const Point start = scene.input({}, 1);
        const bool counts_turns = at[0].min <= -no_limit || at[0].max >= no_limit || at[0].min > at[0].max;
        dampkit::Mover<Pair, Kind> mover{as<Pair>(counts_turns ? scene.by : start),
                                         {.smooth_time = r[0].rise,
                                          .brake_time = r[0].fall,
                                          .min = {at[0].min, at[1].min},
                                          .max = {at[0].max, at[1].max},
                                          .ease_in = ease_in}};
        const bool must_rest = held == 0 ? r[0].fall < no_limit : r[0].rise < no_limit && r[0].max < no_limit;
        return play(fps, scene, [&](int frame, double dt) {
            const int parts = fps / slow;
            steers ? mover.steer(as<Pair>(stick.at(frame, fps)), dt)
                   : mover.drive(as<Pair>(stick.at((frame + parts - 1) / parts, slow)), dt);
            if (fps == slow && frame == moving_frames) expect_to_rest(mover, space, surely_if(must_rest), dice, update);
            return point(mover.value());
        });
    };
    const Path still{space, dice, 0, 2};
    const Shown shown = expect_one_motion(game, still, 2, {1e-6}, dice);
    // Let go, it goes on for no more than its top speed times its brake time.
    if (held == 0 && r[0].fall < no_limit) {
        EXPECT_LE(furthest(space, shown, shown[moving_frames - 1], moving_frames),
                  std::sqrt(2) * stick.range() * r[0].fall + 1e-12);
    }
}

TEST(APlayerExpects, OfAMover) {
    for_seeds(50, [](Dice& dice) {
        expect_of_a_mover<dampkit::Linear>(Space::vector, dice);
        expect_of_a_mover<dampkit::Degrees>(Space::degrees, dice);
    });
}

// The source is cut to a new one twice a second, and then stands still.
template <class T, class Kind>
void expect_of_a_transition(Space space, Dice& dice) {
    const double time = any_time(dice);
    const Path path{space, dice, unit_of(space) * (space == Space::rotation ? 0.04 : 0.07), size_of(space)};
    const Game game = [&](int fps, const Elsewhere& scene) {
        dampkit::Transition<T, Kind> blend{{.smooth_time = time}};
        T source = as<T>(scene.place(path.corners[0]));
        Point turns{};  // that were added to the source, and so to the output
        return play(fps, scene, [&](int frame, double dt) {
            if (const int done = frame - 1; done % (fps / 2) == 0) {
                const T next = as<T>(scene.input(path.at(done, fps), done));
                turns = point(next) - scene.place(path.at(done, fps));
                blend.cut(std::exchange(source, next), next);
            }
            const Point value = point(blend.apply(source, dt));
            if (fps == slow && frame == moving_frames + 1)
                expect_to_rest(blend, space, surely_if(time < no_limit), dice,
                               [&](auto& b, double h) { return b.apply(source, h); });
            return value - turns;
        });
    };
    const double share = space == Space::rotation ? 1e-3 : 1e-5;
    const Shown shown = expect_one_motion(game, path, size_of(space), {share}, dice);
    EXPECT_LE(furthest(space, shown, path.corners.back(), moving_frames), 3 * path.range() + 1e-12);
}

TEST(APlayerExpects, OfATransition) {
    for_seeds(20, [](Dice& dice) {
        expect_of_a_transition<Triple, dampkit::Linear>(Space::vector, dice);
        expect_of_a_transition<std::array<double, 1>, dampkit::Degrees>(Space::degrees, dice);
        expect_of_a_transition<std::array<double, 1>, dampkit::Scale>(Space::scale, dice);
        expect_of_a_transition<Point, dampkit::Rotation>(Space::rotation, dice);
    });
}

}  // namespace
}  // namespace trial
