#include "smooth/track.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "common/messages.hpp"

namespace dampkit::cli {

const char* objection_to(double component, const TrackPlan& plan, bool is_speed) {
    const bool is_scale = plan.kind == Kind::scale && !is_speed;
    if (is_scale && component <= 0) return "is not above 0, as a scale must be";
    const bool too_small = is_scale && component < std::numeric_limits<float>::min();
    if (plan.in_float && (too_small || std::abs(component) > std::numeric_limits<float>::max())) {
        return "is outside the range of a float";
    }
    return nullptr;
}

void read_input(TableReader& table, const TrackPlan& plan, std::vector<double>& input) {
    input.resize(plan.columns.size());
    for (std::size_t i = 0; i < input.size(); ++i) {
        const std::size_t column = plan.columns[i];
        input[i] = table.number(column);
        if (const char* objection = objection_to(input[i], plan, plan.steers())) {
            throw Error("{}: {} {}", table.place(column), cited(table.cell(column)), objection);
        }
    }
    if (plan.kind != Kind::rotation) return;
    // Trackers write zeros for a lost pose.
    const double length = std::sqrt(std::inner_product(input.begin(), input.end(), input.begin(), 0.0));
    if (std::isnan(length) || std::ranges::count(input, 0.0) == 4) {
        std::ranges::fill(input, no_value);
    } else if (plan.is_guessed && std::abs(length - 1) > 0.1) {
        throw Error(
            "{}: this and three more columns were taken for a quaternion, but here their length is {:.4g}, so they are "
            "no quaternion; --kind vector smooths them as numbers, and --kind rotation or pose gives them unit length",
            table.place(std::ranges::min(plan.columns)), length);
    }
}

void take_nearest(Kind kind, std::span<const double> before, std::span<double> value) {
    if (kind == Kind::rotation) {
        const double length = std::hypot(std::hypot(value[0], value[1]), std::hypot(value[2], value[3]));
        const bool opposite = std::inner_product(before.begin(), before.end(), value.begin(), 0.0) < 0;
        for (double& component : value) component = (opposite ? -component : component) / length + 0.0;
    } else if ((kind == Kind::degrees || kind == Kind::radians) && !before.empty()) {
        const double turn = kind == Kind::degrees ? 360 : explore::full_turn;
        value[0] -= turn * std::nearbyint((value[0] - before[0]) / turn);
    }
}

LiveTrack::LiveTrack(const TrackPlan& plan, double max_gap)
    : plan_(plan), max_gap_(max_gap), held_(plan.start), value_(plan.start) {
    if (value_.empty()) value_.assign(plan.columns.size(), plan.kind == Kind::scale ? 1 : 0);
    if (plan.steers() || plan.start.empty()) restart();
}

// A speed says nothing of where the value is, so that stays. Any other column waits for its next input.
void LiveTrack::restart() {
    restarted_ = std::exchange(motion_, nullptr) != nullptr;
    held_.assign(value_.size(), 0);
    waiting_.resize(plan_.steers() ? 0 : value_.size());
    std::iota(waiting_.begin(), waiting_.end(), 0);
}

// Each waiting column that has an input starts on it, and the others go on as they were.
void LiveTrack::start(std::span<const double> input) {
    std::vector<double> first_velocity = restarted_ ? std::vector<double>() : plan_.start_velocity;
    first_velocity.resize(value_.size());
    std::vector<double> velocity = first_velocity;
    if (motion_) motion_->read_velocity(velocity);
    for (const std::size_t i : waiting_) held_[i] = std::isnan(input[i]) ? 0 : input[i];
    if (restarted_ && !plan_.steers()) take_nearest(plan_.kind, value_, held_);
    for (const std::size_t i : waiting_) {
        value_[i] = held_[i];
        velocity[i] = std::isnan(input[i]) ? 0 : first_velocity[i];
    }
    std::erase_if(waiting_, [&](std::size_t i) { return !std::isnan(input[i]); });
    const MotionStart start{value_, velocity, held_, plan_.axes};
    motion_ = (plan_.in_float ? make_motion<float> : make_motion<double>)(plan_.kind, plan_.tuning, start);
    motion_->read_value(value_);
}

std::span<const double> LiveTrack::step(std::span<const double> input, double dt) {
    if (dt > max_gap_ && motion_) restart();
    for (std::size_t i = 0; i < input.size(); ++i) {
        if (!std::isnan(input[i])) held_[i] = input[i];
    }
    for (const std::size_t i : waiting_) held_[i] = 0;
    if (motion_) {
        motion_->step(held_, dt);
        motion_->read_value(value_);
    }
    const bool arrives = std::ranges::any_of(waiting_, [&](std::size_t i) { return !std::isnan(input[i]); });
    if (arrives || (!motion_ && waiting_.empty())) start(input);
    if (!motion_) return input;  // which is all gaps
    // Only a gap is NaN, so a motion that has overflowed must not look like one.
    for (double& component : value_) component = std::isnan(component) ? HUGE_VAL : component;
    for (const std::size_t i : waiting_) value_[i] = no_value;
    return value_;
}

}  // namespace dampkit::cli
