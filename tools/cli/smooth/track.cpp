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

std::optional<std::size_t> read_input(TableReader& table, const TrackPlan& plan, std::vector<double>& input) {
    std::optional<std::size_t> missing;
    input.resize(plan.columns.size());
    for (std::size_t i = 0; i < input.size(); ++i) {
        const std::size_t column = plan.columns[i];
        input[i] = table.number(column);
        if (std::isnan(input[i])) {
            missing = missing.value_or(column);
        } else if (const char* objection = objection_to(input[i], plan, plan.steers())) {
            throw Error("{}: {} {}", table.place(column), cited(table.cell(column)), objection);
        }
    }
    const bool is_zero_quaternion = plan.kind == Kind::rotation && std::ranges::count(input, 0.0) == 4;
    return is_zero_quaternion ? std::ranges::min(plan.columns) : missing;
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

LiveTrack::LiveTrack(TrackPlan plan, double max_gap)
    : plan_(std::move(plan)), max_gap_(max_gap), value_(plan_.columns.size()) {
    if (plan_.steers() && plan_.start.empty()) plan_.start.assign(value_.size(), plan_.kind == Kind::scale ? 1 : 0);
    begin();
}

void LiveTrack::begin() {
    plan_.start_velocity.resize(value_.size());
    held_ = plan_.steers() ? std::vector<double>(value_.size()) : plan_.start;
}

std::span<const double> LiveTrack::step(std::span<const double> input, double dt) {
    if (dt > max_gap_ && motion_) {
        // A speed says nothing of where the value is, so that stays.
        motion_.reset();
        plan_.start = plan_.steers() ? value_ : std::vector<double>();
        plan_.start_velocity.clear();
        begin();
        restarted_ = true;
    }
    if (!input.empty()) held_.assign(input.begin(), input.end());
    if (held_.empty()) return {};
    if (motion_) {
        motion_->step(held_, dt);
    } else {
        if (restarted_ && !plan_.steers()) take_nearest(plan_.kind, value_, held_);
        const MotionStart start{plan_.start.empty() ? held_ : plan_.start, plan_.start_velocity, held_, plan_.axes};
        motion_ = (plan_.in_float ? make_motion<float> : make_motion<double>)(plan_.kind, plan_.tuning, start);
    }
    motion_->read_value(value_);
    return value_;
}

}  // namespace dampkit::cli
