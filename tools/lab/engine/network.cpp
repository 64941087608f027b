// The calls of the Play view's network scene. ../src/play/network.ts has the other end of each.

#include <map>
#include <optional>
#include <utility>

#include "request.hpp"

namespace lab {
namespace {

struct Packet {
    double time;  // when it was sent
    Point place;
};

// Hands packets on late, out of order or not at all.
class Link {
public:
    void send(const Packet& packet) {
        const bool lost = dice_.between(0, 100) < number("loss");
        const double milliseconds = number("delay") + dice_.between(0, number("jitter"));
        if (!lost) under_way_.emplace(packet.time + milliseconds / 1000, packet);
    }

    // Nothing arrives before then, not even what is on its way.
    void fail_until(double time) { outage_end_ = time; }

    [[nodiscard]] bool is_down(double time) const { return time < outage_end_; }

    std::optional<Packet> next_arrival(double now) {
        while (!under_way_.empty() && under_way_.begin()->first <= now) {
            const auto arrival = under_way_.extract(under_way_.begin());
            if (!is_down(arrival.key())) return arrival.mapped();
        }
        return std::nullopt;
    }

private:
    explore::Random dice_{1};
    std::multimap<double, Packet> under_way_;  // by the time of arrival
    double outage_end_ = 0;
};

// The other machine. Its player runs to a goal, and it sends at its own instants, whatever the frame rate here.
class Sender {
public:
    void run_until(double end, const Point& goal, Link& link) {
        const double interval = 1 / number("sendRate");
        while (sent_ + interval <= end) {
            sent_ = std::fmax(sent_ + interval, time_);
            link.send({sent_, run_to(goal, sent_)});
        }
        run_to(goal, end);
    }

    [[nodiscard]] Point place() const { return player_.value(); }

private:
    Point run_to(const Point& goal, double time) { return player_.seek(goal, time - std::exchange(time_, time)); }

    dampkit::SmoothDamp<Point> player_{{}, {.smooth_time = 0.1, .max_speed = 4}};
    double time_ = 0;
    double sent_ = 0;
};

// Enough for the ends of the page's ranges.
constexpr int capacity = 256;

struct Network {
    double now = 0;  // on both machines
    Sender sender;
    Link link;
    dampkit::PlaybackClock clock;
    dampkit::Snapshots<Point, dampkit::Linear, capacity> snapshots;
    Packet newest{};
    Point lerped{};
};

Network& network() {
    static Network instance;
    return instance;
}

}  // namespace

LAB_EXPORT(restartNetwork) { network() = {}; }

LAB_EXPORT(failNetwork) { network().link.fail_until(network().now + number("seconds")); }

LAB_EXPORT(stepNetwork) {
    Network& net = network();
    net.clock.settings.margin = number("margin");
    net.snapshots.settings = {.smooth_time = number("snapshotTime"), .max_extrapolation = number("maxExtrapolation")};
    const double dt = number("dt");
    net.now += dt;
    net.sender.run_until(net.now, point("goal"), net.link);
    while (const std::optional<Packet> packet = net.link.next_arrival(net.now)) {
        net.clock.receive(packet->time);
        net.snapshots.push(packet->time, packet->place);
        if (packet->time > net.newest.time) net.newest = *packet;
        write_point("packet", packet->place);
    }
    const double lerp_time = number("lerpTime");
    net.lerped = dampkit::classic::exp_lerp(net.lerped, net.newest.place,
                                            lerp_time > 0 ? 1 / lerp_time : dampkit::unlimited, dt);
    const double shown_time = net.clock.advance(dt);
    write_point("truth", net.sender.place());
    write_point("lerp", net.lerped);
    write_point("snapshots", net.snapshots.play(shown_time));
    write("buffered", net.clock.buffered());
    write("age", net.now - shown_time);
    write("down", net.link.is_down(net.now) ? 1 : 0);
}

}  // namespace lab
