// Another player, drawn at 144 fps from 20 packets a second that come late, out of order or not at all.
//
// The packets are buffered and played a little in the past. So the player is drawn where they have been, and nothing
// has to be guessed and taken back.
#include <algorithm>
#include <dampkit/dampkit.hpp>
#include <random>
#include <vector>

#include "expect.hpp"
#include "quat.hpp"

struct Pose {
    Vec3 position;
    Quat facing;
};

struct Packet {
    double time;  // in seconds, on the server's clock
    Pose pose;
    bool respawned;
};

class RemotePlayer {
public:
    void receive(const Packet& packet) {
        if (packet.respawned) {
            position_.teleport(packet.time, packet.pose.position);
            facing_.teleport(packet.time, packet.pose.facing);
        } else {
            position_.push(packet.time, packet.pose.position);
            facing_.push(packet.time, packet.pose.facing);
        }
    }

    Pose play(double time) { return {position_.play(time), facing_.play(time)}; }

private:
    dampkit::Snapshots<Vec3> position_;
    dampkit::Snapshots<Quat, dampkit::Rotation> facing_;
};

constexpr double dt = 1.0 / 144;
constexpr double interval = 1.0 / 20;
constexpr double speed = 5, wall = 100;
constexpr double stop = wall / speed, silence_start = 23, silence_end = 25, respawn = 27, end = 29;
constexpr Vec3 spawn_point{-50, 0, 0};

// On the server, the player runs into a wall, rests for a second, walks along the wall, and respawns. All the while
// they turn round.
Pose truth(double time) {
    const Vec3 place{speed * std::min(time, stop), 0, std::max(0.0, time - stop - 1)};
    return {time < respawn ? place : spawn_point, rotation_about({0, 1, 0}, 2 * time)};
}

struct Delivery {
    double arrival;
    Packet packet;
};

// A packet takes from 40 to 120 ms, so some overtake others. One in ten is lost, and during the silence all are.
std::vector<Delivery> send_over_the_link() {
    constexpr double servers_start = 86400;  // the two clocks need no common origin
    std::mt19937 random;
    const auto chance = [&] { return static_cast<double>(random()) / 0x1p32; };
    std::vector<Delivery> deliveries;
    for (int tick = 0; tick * interval < end; ++tick) {
        const double time = tick * interval;
        if (chance() < 0.1 || (time > silence_start && time < silence_end)) continue;
        // Two packets tell of the respawn, since the first may be lost.
        const bool respawned = time >= respawn && time < respawn + 1.5 * interval;
        deliveries.push_back({time + 0.04 + 0.08 * chance(), {servers_start + time, truth(time), respawned}});
    }
    std::ranges::sort(deliveries, {}, &Delivery::arrival);
    return deliveries;
}

// The pose on each frame.
std::vector<Pose> play(const std::vector<Delivery>& deliveries) {
    dampkit::PlaybackClock clock;  // one for the connection, however many players it carries
    RemotePlayer player;
    std::vector<Pose> drawn;
    auto next = deliveries.begin();
    for (int frame = 0; frame * dt < end; ++frame) {
        for (; next != deliveries.end() && next->arrival <= frame * dt; ++next) {
            clock.receive(next->packet.time);
            player.receive(next->packet);
        }
        drawn.push_back(player.play(clock.advance(dt)));
    }
    return drawn;
}

std::size_t frame_at(double time) { return static_cast<std::size_t>(time / dt); }

void check_the_run(const std::vector<Pose>& drawn) {
    const std::size_t first = frame_at(3), last = frame_at(stop);
    const auto frames = static_cast<double>(last - first);
    double age = 0, squared_error = 0, twist = 0;
    for (std::size_t frame = first; frame < last; ++frame) {
        const double shown_time = drawn[frame].position.x / speed;
        age += (static_cast<double>(frame) * dt - shown_time) / frames;
        squared_error += std::pow((shown_time - drawn[frame - 1].position.x / speed) / dt - 1, 2) / frames;
        twist = std::max(twist, angle_between(drawn[frame].facing, truth(shown_time).facing));
    }
    std::printf("On the run: a mean age of %.0f ms, and a speed error of %.1f%% (root mean square)\n", 1000 * age,
                100 * std::sqrt(squared_error));
    expect("the player is drawn less than a quarter of a second in the past", age > 0 && age < 0.25);
    expect("and at their own speed, within a tenth", std::sqrt(squared_error) < 0.1);
    expect_near("the facing belongs to the same instant as the place", twist, 0, 1e-3);
}

int main() {
    const std::vector<Delivery> deliveries = send_over_the_link();
    expect("the link reorders packets",
           !std::ranges::is_sorted(deliveries, {}, [](const Delivery& each) { return each.packet.time; }));
    const std::vector<Pose> drawn = play(deliveries);
    check_the_run(drawn);

    double furthest = 0;
    std::vector<double> jumps;
    for (std::size_t frame = 1; frame < drawn.size(); ++frame) {
        furthest = std::max(furthest, drawn[frame].position.x);
        const double stride = distance(drawn[frame].position, drawn[frame - 1].position);
        if (stride > 0.2) jumps.push_back(stride);
    }
    const auto place_at = [&](double time) { return drawn[frame_at(time)].position; };
    expect_near("the player reaches the wall, and is never drawn beyond it", furthest, wall, 1e-9);
    expect_near("in the silence they stand still", distance(place_at(silence_start + 1), place_at(silence_end)), 0,
                1e-6);
    expect("after it they catch up", distance(place_at(silence_end + 1), truth(silence_end + 1).position) < 0.3);
    expect("the only jump is the respawn, which takes one frame", jumps.size() == 1 && jumps[0] > wall - spawn_point.x);
}
