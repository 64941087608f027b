#include <gtest/gtest.h>

#include <limits>
#include <map>
#include <numbers>

#include "assertions.hpp"
#include "link.hpp"

namespace trial {
namespace {

using dampkit::Snapshots;

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

// The share of an offset that is left after so many seconds, from rest, with the default smooth time of 0.1.
double left_after(double seconds) { return (1 + 20 * seconds) * std::exp(-20 * seconds); }

Snapshots<double> through(std::initializer_list<Pair> states, const dampkit::SnapshotsSettings& settings = {}) {
    Snapshots<double> snapshots{settings};
    for (const auto& [time, value] : states) snapshots.push(time, value);
    return snapshots;
}

// It was played at 1.5, where it stood at 10. Then a state came that puts the curve at 15, so its offset is -5.
Snapshots<double> stalled() {
    auto snapshots = through({{0, 0}, {1, 10}});
    snapshots.play(1.5);
    snapshots.push(3, 30);
    return snapshots;
}

TEST(Snapshots, AnEmptyOneIsAtTheOriginOfItsSpace) {
    EXPECT_EQ(Snapshots<double>{}.play(5), 0);
    EXPECT_EQ((Snapshots<double, dampkit::Scale>{}.at(5)), 1);
    EXPECT_EQ((Snapshots<Point, dampkit::Rotation>{}.play(5)), origin(Space::rotation));
    auto snapshots = stalled();
    EXPECT_FALSE(snapshots.empty());
    snapshots.reset();
    snapshots.shift(3);
    EXPECT_TRUE(snapshots.empty());
    EXPECT_EQ(snapshots.play(1.5), 0);
}

TEST(Snapshots, RunInStraightLinesInTheOrderOfTheirStampsAndStandAtTheEnds) {
    const auto snapshots = through({{4, 0}, {1, 2}, {2, 6}});
    for (const auto& [time, value] : {Pair{-9, 2}, {1, 2}, {1.25, 3}, {2, 6}, {3, 3}, {4, 0}, {9, 0}})
        EXPECT_EQ(snapshots.at(time), value) << time;
}

TEST(Snapshots, GoOnPastTheLastAndThenBackOverAsLong) {
    auto snapshots = through({{1, 2}}, {.max_extrapolation = 0.5});
    EXPECT_EQ(snapshots.at(1.25), 2);
    snapshots.push(2, 6);
    for (const auto& [time, value] : {Pair{0.75, 2}, {2.25, 7}, {2.5, 8}, {2.75, 7}, {3, 6}, {9, 6}})
        EXPECT_EQ(snapshots.at(time), value) << time;
    snapshots.settings.max_extrapolation = dampkit::unlimited;
    EXPECT_EQ(snapshots.at(102), 406);
}

TEST(Snapshots, StandUpToATeleportAndExtrapolateNothingFromIt) {
    auto snapshots = through({{0, 0}, {1, 1}}, {.max_extrapolation = 1});
    snapshots.teleport(2, 50);
    for (const auto& [time, value] : {Pair{1.999, 1}, {2, 50}, {2.5, 50}}) EXPECT_EQ(snapshots.at(time), value) << time;
    snapshots.push(3, 52);
    EXPECT_EQ(snapshots.at(2.5), 51);
    EXPECT_EQ(snapshots.at(3.5), 53);
}

TEST(Snapshots, AStampThatIsThereGetsTheNewValueAndATeleportStaysOne) {
    auto snapshots = through({{0, 0}, {1, 1}, {1, 4}});
    EXPECT_EQ(snapshots.at(0.5), 2);
    snapshots.teleport(1, 6);
    snapshots.push(1, 8);
    EXPECT_EQ(snapshots.at(0.5), 0);
    EXPECT_EQ(snapshots.at(1), 8);
}

TEST(Snapshots, TheOneThatWasPushedLongestAgoMakesRoom) {
    Snapshots<double, dampkit::Linear, 2> snapshots;
    for (const double time : {100, 101, 1}) snapshots.push(time, time * time);
    EXPECT_EQ(snapshots.at(51), (1 + 101 * 101) / 2);
    snapshots.push(2, 4);
    EXPECT_EQ(snapshots.at(101), 4);
}

TEST(Snapshots, IgnoreAStampOrAValueThatIsNotFiniteAndRepeatTheOutputForSuchATime) {
    auto snapshots = stalled();
    const double shown = snapshots.play(1.55);
    for (const double bad : {nan, infinity, -infinity}) {
        snapshots.push(bad, 7);
        snapshots.push(2, bad);
        snapshots.teleport(1, bad);
        EXPECT_EQ(snapshots.play(bad), shown);
    }
    EXPECT_NEAR(snapshots.play(1.6), 16 - 5 * left_after(0.1), 1e-9);
}

TEST(Snapshots, AScaleThatIsNotAboveZeroIsAnAssertion) {
    Snapshots<double, dampkit::Scale> zoom;
    zoom.push(1, 0);
    EXPECT_EQ(take_assertions(), 1);
    EXPECT_TRUE(zoom.empty());
}

TEST(Snapshots, TheOffsetFadesFromRestOverTheSizeOfEachChangeOfTime) {
    auto snapshots = stalled();
    EXPECT_EQ(snapshots.at(1.5), 15);
    EXPECT_EQ(snapshots.play(1.5), 10);
    EXPECT_NEAR(snapshots.play(1.6), 16 - 5 * left_after(0.1), 1e-9);
    EXPECT_NEAR(snapshots.play(1.55), 15.5 - 5 * left_after(0.15), 1e-9);

    // A second offset adds to the first, and leaves its velocity alone.
    snapshots.push(3, 50);
    EXPECT_NEAR(snapshots.play(1.65), 23 - 5 * left_after(0.25) - 5.5 * left_after(0.1), 1e-9);
    EXPECT_EQ(snapshots.play(9), 50);
}

TEST(Snapshots, ASmoothTimeOfZeroShowsALateStateOnTheNextFrame) {
    auto snapshots = stalled();
    snapshots.settings.smooth_time = 0;
    EXPECT_EQ(snapshots.play(1.75), 17.5);
}

TEST(Snapshots, TheFirstPushAndThoseBeforeTheFirstPlayAddNoOffset) {
    Snapshots<double> waiting;
    waiting.play(1);
    waiting.push(1, 7);
    EXPECT_EQ(waiting.play(1), 7);
    EXPECT_EQ(through({{-1, 2}, {1, 4}}).play(0), 3);
}

TEST(Snapshots, ATeleportDropsTheOffsetWhenItIsPassedEitherWay) {
    auto snapshots = stalled();
    snapshots.push(1.5, 15);
    snapshots.teleport(1.6, 90);
    EXPECT_NEAR(snapshots.play(1.55), 15 - 5 * left_after(0.05), 1e-9);
    EXPECT_EQ(snapshots.play(1.6), 90);
    snapshots.push(1.6, 80);
    EXPECT_EQ(snapshots.play(1.6), 90);
    EXPECT_EQ(snapshots.play(1.55), 15);
}

TEST(Snapshots, ATeleportThatComesLateIsShownAtOnce) {
    for (const double stamp : {1.5, 1.25}) {
        auto snapshots = stalled();
        snapshots.push(3, 90);
        snapshots.teleport(stamp, 90);
        EXPECT_EQ(snapshots.play(1.5), 90) << stamp;
    }
}

TEST(Snapshots, ATeleportThatComesTwiceDropsNoLaterOffset) {
    auto snapshots = through({{0, 0}});
    snapshots.teleport(1, 10);
    snapshots.play(1.5);
    snapshots.push(3, 30);
    snapshots.teleport(1, 10);
    EXPECT_EQ(snapshots.play(1.5), 10);
}

TEST(Snapshots, APlayedAngleCountsItsTurnsAndAPlayedRotationKeepsItsSign) {
    Snapshots<double, dampkit::Degrees> yaw;
    Snapshots<Point, dampkit::Rotation> facing;
    for (int n = 0; n < 12; ++n) {
        yaw.push(n, std::remainder(100 * n, 360));
        facing.push(n, (n % 2 == 0 ? 1 : -1) * Point{0, 0, std::sin(n), std::cos(n)});
        const double time = std::max(n - 0.5, 0.0);
        EXPECT_NEAR(yaw.play(time), 100 * time, 1e-9);
        EXPECT_LE(norm(facing.play(time) - Point{0, 0, std::sin(time), std::cos(time)}), 1e-9);
    }
}

// ---- In every space ----

// The shortest displacement between two points that mean the same as these.
Point short_way(Space space, const Point& from, const Point& to) {
    if (space == Space::degrees) return {std::remainder(to[0] - from[0], 360)};
    if (space == Space::radians) return {std::remainder(to[0] - from[0], 2 * std::numbers::pi)};
    return gap(space, from, to);
}

// The rules of `at`, as plainly as they can be put.
struct PlainSnapshots {
    struct State {
        Point value;
        bool is_teleport;
        int order;
    };

    Space space;
    std::size_t capacity;
    double reach;
    std::map<double, State> states{};
    int pushes = 0;

    void push(double time, const Point& value, bool is_teleport) {
        states[time] = {value, is_teleport || states[time].is_teleport, pushes++};
        if (states.size() > capacity)
            states.erase(std::ranges::min_element(states, {}, [](const auto& each) { return each.second.order; }));
    }

    [[nodiscard]] Point at(double time) const {
        auto to = states.upper_bound(time);
        if (to == states.begin() || states.size() == 1) return states.begin()->second.value;
        if (to == states.end()) {
            --to;
            if (to->second.is_teleport) return to->second.value;
            time = to->first + std::max(0.0, reach - std::abs(time - to->first - reach));
        }
        const auto& [start, from] = *std::prev(to);
        const double share = to->second.is_teleport ? 0 : (time - start) / (to->first - start);
        return displaced(space, from.value, share * short_way(space, from.value, to->second.value));
    }
};

// Stamps come out of order and twice, and the list is mostly full.
template <class T, class Kind>
void expect_the_plain_rules(Space space, Dice& dice) {
    SCOPED_TRACE(static_cast<int>(space));
    const bool three = space == Space::vector || space == Space::rotation;
    const auto stride = [&] { return three ? dice.vector(3) : Point{dice.around(space == Space::degrees ? 700 : 5)}; };
    const auto apart = [&](const T& a, const Point& b) { return norm(short_way(space, point(a), b)); };
    PlainSnapshots plain{space, 5, dice.one_in(2) ? 0 : dice.between(0.01, 0.3)};
    Snapshots<T, Kind, 5> snapshots{{.max_extrapolation = plain.reach}};
    double now = 0;
    for (int frame = 0; frame < 40; ++frame) {
        now += 0.03 + dice.around(0.05);
        const T shown = snapshots.play(now);
        const double stamp = std::round(16 * (now + dice.around(0.3))) / 16;
        const Point value = displaced(space, origin(space), stride());
        const bool is_teleport = dice.one_in(8);
        is_teleport ? snapshots.teleport(stamp, as<T>(value)) : snapshots.push(stamp, as<T>(value));
        plain.push(stamp, value, is_teleport);
        if (frame > 0 && !(is_teleport && stamp <= now)) {
            EXPECT_LE(apart(snapshots.play(now), point(shown)), 1e-9) << "a push made it jump";
        }
        for (const double time : {stamp, now, now + dice.around(0.8)})
            EXPECT_LE(apart(snapshots.at(time), plain.at(time)), 1e-9) << time;
    }
    const Point by = stride();
    auto shifted = snapshots;
    shifted.shift(as<T>(displaced(space, origin(space), by)));
    for (const double time : {now, now + 0.05, now + 0.1})
        EXPECT_LE(apart(shifted.play(time), displaced(space, point(snapshots.play(time)), by)), 1e-9) << "shifted";
    EXPECT_LE(apart(snapshots.play(now + 5), plain.at(now + 5)), 1e-9) << "the offset stayed";
}

TEST(Snapshots, KeepThePlainRulesInEverySpaceAndDoNotJumpAtAPushOrAShift) {
    for_seeds(20, [](Dice& dice) {
        expect_the_plain_rules<double, dampkit::Linear>(Space::scalar, dice);
        expect_the_plain_rules<Triple, dampkit::Linear>(Space::vector, dice);
        expect_the_plain_rules<double, dampkit::Degrees>(Space::degrees, dice);
        expect_the_plain_rules<double, dampkit::Radians>(Space::radians, dice);
        expect_the_plain_rules<double, dampkit::Scale>(Space::scale, dice);
        expect_the_plain_rules<Point, dampkit::Rotation>(Space::rotation, dice);
    });
}

TEST(Snapshots, StayFiniteUnderAnyNumbers) {
    const double sizes[] = {0, 1e-310, 1e-20, 1, 1, 1e20, 1.7e308};
    for_seeds(200, [&](Dice& dice) {
        const auto any = [&] { return dice.around(sizes[static_cast<int>(3.5 + dice.around(3.5))]); };
        const dampkit::SnapshotsSettings settings{.smooth_time = std::abs(any()), .max_extrapolation = std::abs(any())};
        Snapshots<double> place{settings};
        Snapshots<double, dampkit::Degrees> yaw{settings};
        Snapshots<Point, dampkit::Rotation> facing{settings};
        dampkit::PlaybackClock clock;
        for (int frame = 0; frame < 8; ++frame) {
            const double stamp = any();
            clock.receive(stamp);
            place.push(stamp, any());
            yaw.push(stamp, any());
            facing.push(stamp, {any(), any(), any(), any()});
            const double time = clock.advance(any());
            EXPECT_TRUE(std::isfinite(time));
            EXPECT_TRUE(std::isfinite(place.play(time)));
            EXPECT_TRUE(std::isfinite(yaw.play(time)));
            EXPECT_NEAR(norm(facing.play(time)), 1, 1e-9);
        }
    });
}

// ---- Over a link ----

// How far a body that runs at 5 m/s into a wall is ever shown beyond it.
double depth_in_the_wall(double max_extrapolation, Dice& dice) {
    const double stop = dice.between(2, 3);
    const auto path = [&](double time) { return 5 * std::min(time - stop, 0.0); };
    const Link link{.jitter = dice.between(0.01, 0.3), .loss = dice.between(0.02, 0.4)};
    Receiver game{link.send(path, 0, 5, dice.around(1e4), dice)};
    game.place.settings.max_extrapolation = max_extrapolation;
    const double dt = 1 / dice.between(20, 144);
    double deepest = 0;
    while (game.now < 6) deepest = std::max(deepest, game.frame(dt));
    EXPECT_NEAR(game.shown, 0, 1e-6);
    return deepest;
}

TEST(Snapshots, OnlyExtrapolationTakesABodyPastTheWallAtWhichItStopped) {
    double extrapolated = 0;
    for_seeds(60, [&](Dice& dice) {
        Dice same = dice;
        EXPECT_LE(depth_in_the_wall(0, dice), 1e-9);
        extrapolated = std::max(extrapolated, depth_in_the_wall(0.2, same));
    });
    EXPECT_GT(extrapolated, 0.1);
}

// The offset knows nothing of walls. This body was moving away from one at 0 when its packets stalled.
TEST(Snapshots, AnOffsetThatIsStillFadingCanShowAPlaceThatTheBodyNeverReached) {
    auto snapshots = through({{0, 0}});
    snapshots.play(0.1);
    snapshots.push(0.1, -0.5);
    snapshots.push(0.2, 0);
    EXPECT_NEAR(snapshots.play(0.2), 0.5 * left_after(0.1), 1e-9);
}

}  // namespace
}  // namespace trial
