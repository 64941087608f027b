// What moves in the Play view's field: for each smoother a follower and a dial, and one body on a fixed tick.
// y points up.
#pragma once

#include <cmath>
#include <map>

#include "common/replay.hpp"

#include "request.hpp"

namespace lab {

class Field {
public:
    // A smoother that is already playing carries on, and a new one starts on the pointer.
    void tune(const explore::Tuning& tuning) {
        const explore::Tuning steered = explore::steered(tuning);
        const Player fresh{{tuning, pointer_, {}, pointer_}, {steered, 0, 0, explore::rate_for_gap(tuning, gap_)}};
        Player& player = players_.try_emplace(tuning.smoother, fresh).first->second;
        player.follower.retune(tuning);
        player.dial.retune(steered);
    }

    // `stick` is −1, 0 or 1, and the level follows it as in the held-stick pattern.
    void step(const Point& pointer, double stick, const explore::Scenario& scenario, double tick, double dt) {
        pointer_ = pointer;
        for (double& coordinate : pointer_) coordinate += dice_.between(-scenario.noise, scenario.noise);
        const double reach = scenario.stick.change_rate * dt;
        level_ = std::fabs(stick - level_) <= reach ? stick : level_ + std::copysign(reach, stick - level_);
        gap_ = level_ * scenario.speed;
        for (auto& [smoother, player] : players_) {
            if (smoother != explore::Smoother::mover) player.follower.step(pointer_, dt);
            explore::step_relative(player.dial, gap_, dt);
        }
        if (clock_.step() != tick) clock_ = dampkit::FixedStep{tick};
        for (int ticks = clock_.advance(dt); ticks > 0; --ticks) {
            travelled_ = std::fmod(travelled_ + body_speed * tick, 2);
            shown_.push(body());
        }
    }

    // The pointer as the followers were given it, with its noise.
    [[nodiscard]] Point sample() const { return pointer_; }

    // The follower's x and y, and the dial's value.
    [[nodiscard]] std::vector<double> pose(explore::Smoother smoother) const {
        const auto found = players_.find(smoother);
        if (found == players_.end()) return {0, 0, 0};
        const Point place = found->second.follower.value();
        return {place[0], place[1], found->second.dial.value()};
    }

    // Raw, interpolated and extrapolated, along a track from 0 to 1.
    [[nodiscard]] std::vector<double> bodies() const {
        return {body(), shown_.interpolate(clock_.alpha()), shown_.extrapolate(clock_.alpha())};
    }

private:
    struct Player {
        explore::Runner<Point> follower;
        explore::Runner<double> dial;
    };

    static constexpr double body_speed = 0.6;  // tracks per second

    [[nodiscard]] double body() const { return 1 - std::fabs(1 - travelled_); }

    std::map<explore::Smoother, Player> players_;
    explore::Random dice_{1};
    Point pointer_{};
    double level_ = 0;
    double gap_ = 0;
    dampkit::FixedStep clock_{1};
    dampkit::Interpolated<double> shown_;
    double travelled_ = 0;
};

}  // namespace lab
