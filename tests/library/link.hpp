// A made-up network link, and a game that shows one number from it.
#pragma once

#include <algorithm>
#include <vector>

#include "dice.hpp"

namespace trial {

struct Packet {
    double stamp, value, arrival;
};

struct Link {
    double interval = 0.05, latency = 0.04;
    double jitter = 0;  // a packet takes up to this much longer, and so can be overtaken
    double loss = 0;

    // What arrives of `path(time)`, in that order. The sender's clock is `origin` ahead of the receiver's.
    template <class Path>
    std::vector<Packet> send(const Path& path, double from, double to, double origin, Dice& dice) const {
        std::vector<Packet> packets;
        for (int n = 0; from + n * interval < to; ++n) {
            const double time = from + n * interval;
            const double arrival = time + latency + jitter * (0.5 + dice.around(0.5));
            if (0.5 + dice.around(0.5) >= loss) packets.push_back({origin + time, path(time), arrival});
        }
        std::ranges::sort(packets, {}, &Packet::arrival);
        return packets;
    }
};

struct Receiver {
    std::vector<Packet> packets;
    dampkit::PlaybackClock clock{};
    dampkit::Snapshots<double> place{};
    double now = 0, shown = 0;
    std::size_t received = 0;

    void wait(double seconds) {
        now += seconds;
        for (; received < packets.size() && packets[received].arrival <= now; ++received) {
            clock.receive(packets[received].stamp);
            place.push(packets[received].stamp, packets[received].value);
        }
    }

    // A frame that takes so many seconds, of which the game counts dt.
    double frame(double seconds, double dt) {
        wait(seconds);
        return shown = place.play(clock.advance(dt));
    }

    double frame(double dt = 1.0 / 60) { return frame(dt, dt); }

    void play_until(double time) {
        while (now < time) frame();
    }
};

}  // namespace trial
