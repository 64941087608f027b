#include <gtest/gtest.h>

#include <limits>

#include "assertions.hpp"
#include "link.hpp"

namespace trial {
namespace {

using dampkit::PlaybackClock;
using dampkit::PlaybackClockSettings;

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

// Gives a clock chosen ages. The receiver's time and the sender's both start at 0, so a delay is an age plus a margin.
struct Ages {
    PlaybackClock clock;
    double now = 0, newest = 0;

    explicit Ages(const PlaybackClockSettings& settings = {}) : clock(settings) { clock.receive(0); }

    // Waits until the newest packet is this old, and then gets one that took no time.
    void give(double age, int count = 1) {
        for (int i = 0; i < count; ++i) {
            clock.advance(age);
            clock.receive(newest = now += age);
        }
    }

    [[nodiscard]] double delay() const { return now - clock.time(); }

    // The delay that it drifts to.
    [[nodiscard]] double wanted() const { return now + 100 - PlaybackClock{clock}.advance(100); }
};

TEST(PlaybackClock, StaysAtZeroUntilTheFirstStampAndStartsATenthOfASecondBehindIt) {
    PlaybackClock clock;
    EXPECT_EQ(clock.advance(3), 0);
    clock.receive(-50);
    EXPECT_NEAR(clock.time(), -50.1, 1e-12);
    EXPECT_NEAR(clock.buffered(), 0.1, 1e-12);
    EXPECT_NEAR(clock.advance(0.25), -49.85, 1e-12);
    EXPECT_NEAR(clock.buffered(), -0.15, 1e-12);
    clock.reset();
    EXPECT_EQ(clock.advance(3), 0);
}

TEST(PlaybackClock, IgnoresAStampThatIsNotFiniteOrNotTheNewest) {
    Ages ages;
    for (const double stamp : {nan, infinity, -infinity, 0.0, -0.05, -1000.0}) {
        ages.clock.advance(0.05);
        ages.now += 0.05;
        ages.clock.receive(stamp);
        EXPECT_NEAR(ages.wanted(), 0.1, 1e-12) << stamp;
        EXPECT_NEAR(ages.clock.buffered(), 0.1 - ages.now, 1e-12) << stamp;
    }
    PlaybackClock unstarted;
    unstarted.receive(nan);
    EXPECT_EQ(unstarted.advance(1), 0);
}

TEST(PlaybackClock, WantsTheSecondGreatestAgeOrTheOnlyOnePlusItsMargin) {
    Ages ages{{.margin = 0.02}};
    const Pair age_and_second[] = {{0.05, 0.05}, {0.3, 0.05}, {0.04, 0.05}, {0.2, 0.2}, {0.4, 0.3}, {0.4, 0.4}};
    for (const auto& [age, second] : age_and_second) {
        ages.give(age);
        EXPECT_NEAR(ages.wanted(), second + 0.02, 1e-12) << age;
    }
}

TEST(PlaybackClock, RemembersSixtyFourAges) {
    Ages ages{{.margin = 0}};
    ages.give(0.3, 2);
    ages.give(0.05, 62);
    EXPECT_NEAR(ages.wanted(), 0.3, 1e-12);
    ages.give(0.05);
    EXPECT_NEAR(ages.wanted(), 0.05, 1e-12);
}

TEST(PlaybackClock, KeepsOneAgeForAFrameAndNoneForThatOfItsStart) {
    Ages ages{{.margin = 0}};
    ages.clock.receive(0.05);
    EXPECT_NEAR(ages.wanted(), 0.1, 1e-12);
    ages.clock.advance(ages.now = 0.3);
    for (const double stamp : {0.1, 0.15, 0.2}) {
        ages.clock.receive(stamp);
        ages.clock.advance(0);
    }
    EXPECT_NEAR(ages.wanted(), 0.3 - 0.05, 1e-12);
    EXPECT_NEAR(ages.clock.buffered(), 0.2 - (0.3 - 0.1), 1e-12);
}

TEST(PlaybackClock, AddsNoDelayForOutages) {
    Ages ages{{.margin = 0, .max_delay = 0.25}};
    ages.give(0.05);
    ages.give(0.31, 3);
    EXPECT_NEAR(ages.wanted(), 0.05, 1e-12);
    ages.give(0.29, 2);
    EXPECT_NEAR(ages.wanted(), 0.29, 1e-12);
}

TEST(PlaybackClock, DriftsToANearDelayAndJumpsToAFarOne) {
    for (const double age : {0.02, 0.59, 0.61}) {
        Ages ages{{.margin = 0, .max_drift = 0.04}};
        ages.give(age);
        const bool jumps = age > 0.1 + 0.5;
        EXPECT_NEAR(ages.delay(), jumps ? age : 0.1, 1e-12);
        ages.clock.advance(0.5);
        ages.now += 0.5;
        EXPECT_NEAR(ages.delay(), jumps ? age : 0.1 + std::copysign(0.04 * 0.5, age - 0.1), 1e-12);
    }
}

TEST(PlaybackClock, StartsAfreshAtAnOlderStampOnlyWhenDataIsLongOverdue) {
    Ages ages{{.margin = 0, .max_drift = 0}};
    ages.give(0.3, 2);
    ages.clock.advance(0.1 + 0.49);
    ages.clock.receive(-20);
    EXPECT_NEAR(ages.clock.buffered(), -0.49, 1e-12);
    ages.clock.advance(0.02);
    ages.clock.receive(ages.newest);
    EXPECT_NEAR(ages.clock.buffered(), -0.51, 1e-12);
    ages.clock.receive(-20);
    EXPECT_NEAR(ages.clock.time(), -20.1, 1e-12);

    // The old ages are gone, so the next is the only one.
    ages.clock.settings.max_drift = 1;
    ages.clock.advance(0.05);
    ages.clock.receive(-19.95);
    EXPECT_NEAR(ages.clock.advance(1), -19, 1e-12);
}

TEST(PlaybackClock, AWrongSettingIsAnAssertionAndTakesNoStamp) {
    const PlaybackClockSettings wrong[] = {{.margin = -1},     {.margin = dampkit::unlimited},
                                           {.margin = nan},    {.max_delay = -1},
                                           {.max_delay = nan}, {.max_drift = -0.1},
                                           {.max_drift = 1.1}, {.max_drift = nan}};
    for (const PlaybackClockSettings& settings : wrong) {
        PlaybackClock clock{settings};
        clock.receive(5);
        EXPECT_EQ(take_assertions(), 1);
        EXPECT_EQ(clock.time(), 0);
    }
}

// ---- Over a link. The body's place is the time, so `now - shown` is the age of what is shown. ----

constexpr double senders_start = 1.7e9;
constexpr auto steady = [](double time) { return time; };

std::vector<Packet> even_packets(double from, double to, double origin = senders_start) {
    Dice dice{1};
    return Link{}.send(steady, from, to, origin, dice);
}

// For a second it runs at the body's speed, give or take the drift. It is older than a packet's way and the wait for
// the next, less the frame by which the age is measured early, and no older than the first delay makes it.
void expect_to_play_evenly(Receiver& game) {
    for (int frame = 0; frame < 60; ++frame) {
        const double before = game.shown;
        ASSERT_NEAR(60 * (game.frame() - before), 1, 0.051) << game.now;
        ASSERT_GT(game.now - game.shown, 0.04 + 0.05 - 1.0 / 60);
        ASSERT_LT(game.now - game.shown, 0.04 + 0.1 + 1.0 / 60);
    }
}

TEST(PlaybackClock, NeverRunsBackOrBeyondItsDriftOnALinkWithoutOutages) {
    for_seeds(20, [](Dice& dice) {
        Receiver game{Link{.jitter = dice.between(0.01, 0.15), .loss = 0.05}.send(steady, 0, 10, senders_start, dice)};
        game.play_until(0.5);
        int overdue = 0;
        for (int frame = 0; frame < 450; ++frame) {
            const double before = game.clock.time();
            const double dt = dice.between(0.005, 0.04);
            game.frame(dt);
            EXPECT_NEAR(game.clock.time() - before, dt, 0.05 * dt + 1e-6);
            overdue += game.clock.buffered() < 0 ? 1 : 0;
        }
        EXPECT_LT(overdue, 450 / 5);
    });
}

TEST(PlaybackClock, PlaysOnAtOnceAfterALongFrame) {
    for (const double length : {0.3, 2.0, 20.0}) {
        Receiver game{even_packets(0, 30)};
        game.play_until(5);
        game.frame(length);
        expect_to_play_evenly(game);
    }
}

TEST(PlaybackClock, CatchesUpWithAHiddenTabWhetherOrNotItsTimeIsCounted) {
    for (const double counted : {20.0, 0.1}) {
        for (const bool packets_come_first : {true, false}) {
            Receiver game{even_packets(0, 30)};
            game.play_until(5);
            if (packets_come_first) {
                game.frame(20, counted);
            } else {
                game.frame(0, counted);
                game.wait(20);
            }
            // Time that is counted before its packets come is a stall, whose offset has to fade.
            game.play_until(packets_come_first || counted < 20 ? 25.2 : 26);
            expect_to_play_evenly(game);
        }
    }
}

TEST(PlaybackClock, HoldsThePictureDuringAPauseAndCatchesUpAfterIt) {
    Receiver game{even_packets(0, 12)};
    game.play_until(5);
    const double held = game.shown;
    while (game.now < 10) EXPECT_NEAR(game.frame(1.0 / 60, 0), held, 1e-9);
    game.play_until(10.2);
    expect_to_play_evenly(game);
}

TEST(PlaybackClock, KeepsItsDelayThroughASilence) {
    Receiver game{even_packets(0, 5.01)};
    for (const Packet& packet : even_packets(8, 12)) game.packets.push_back(packet);
    game.play_until(5);
    const double ahead = game.clock.time() - game.now;
    game.play_until(8);
    EXPECT_NEAR(game.shown, 5, 1e-9);
    EXPECT_LT(game.clock.buffered(), -2.8);
    game.play_until(8.6);
    EXPECT_NEAR(game.clock.time() - game.now, ahead, 1e-4);
    expect_to_play_evenly(game);
}

TEST(PlaybackClock, FindsASenderThatRestartsWithAnEarlierOrALaterClock) {
    for (const double origin : {-6.0, senders_start - 3, senders_start + 1000}) {
        Receiver game{even_packets(0, 5)};
        for (const Packet& packet : even_packets(5.2, 12, origin)) game.packets.push_back(packet);
        game.play_until(7);
        expect_to_play_evenly(game);
    }
}

}  // namespace
}  // namespace trial
