#include "smooth/zero_lag.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <optional>
#include <utility>

#include "common/messages.hpp"
#include "common/runner.hpp"

namespace dampkit::cli {
namespace {

using Row = std::vector<double>;

double dot(const Row& a, const Row& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

// The point at this share of the way: on the line, or between quaternions on the arc.
Row between(const Row& from, const Row& to, double share, bool on_sphere) {
    const double angle = on_sphere ? std::acos(std::clamp(dot(from, to), -0.9999, 1.0)) : 0;
    const auto weight = [&](double part) { return angle < 1e-6 ? part : std::sin(part * angle) / std::sin(angle); };
    Row point(from.size());
    for (std::size_t i = 0; i < point.size(); ++i) point[i] = weight(1 - share) * from[i] + weight(share) * to[i];
    return point;
}

// A smoother for each component, on its way along the rows in one direction.
class Pass {
public:
    // At rest on the input.
    Pass(const explore::Tuning& tuning, bool on_sphere, const Row& input) : on_sphere_(on_sphere), input_(input) {
        for (const double component : input) parts_.emplace_back(tuning, component, 0, component);
    }

    void step(const Row& input, double dt) {
        // A chord of more than a few degrees is cut up, so that a steady turn stays steady.
        const double cosine = on_sphere_ ? dot(input_, input) : 1;
        const int pieces = cosine > 0.999 ? 1 : 1 + static_cast<int>(std::acos(std::max(cosine, -1.0)) / 0.04);
        for (int piece = 1; piece < pieces; ++piece)
            follow(between(input_, input, 1.0 * piece / pieces, true), dt / pieces);
        follow(input, dt / pieces);
        input_ = input;
    }

    double ahead(std::size_t component, double seconds) const {
        return parts_[component].value() + seconds * parts_[component].velocity();
    }

    // Becomes the pass that arrives from the other side, if the recording goes on as its own mirror image through the
    // present input. A line or an arc goes on as it was.
    void turn_round() {
        Row x;
        Row v;
        for (const auto& part : parts_) {
            x.push_back(part.value());
            v.push_back(part.velocity());
        }
        const double x_along = on_sphere_ ? dot(x, input_) : 1;
        const double v_along = on_sphere_ ? dot(v, input_) : 0;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            parts_[i] = {parts_[i].tuning(), 2 * x_along * input_[i] - x[i], 2 * v_along * input_[i] - v[i], input_[i]};
        }
    }

private:
    void follow(const Row& input, double dt) {
        for (std::size_t i = 0; i < parts_.size(); ++i) parts_[i].step(input[i], dt);
    }

    bool on_sphere_;
    Row input_;
    std::vector<explore::Runner<double>> parts_;
};

// Rows `first` to `last` of a track, which are smoothed in place.
class Stretch {
public:
    Stretch(const TrackPlan& plan, std::deque<double>& cells, const std::deque<double>& steps, std::size_t first,
            std::size_t last)
        : cells_(cells),
          steps_(steps),
          first_(first),
          last_(last),
          on_sphere_(plan.kind == Kind::rotation),
          tuning_(plan.tuning),
          row_(plan.columns.size()) {
        // The two passes together then blur over as long a time as one live pass does.
        tuning_.smooth_time /= std::numbers::sqrt2;
        tuning_.frequency *= std::numbers::sqrt2;
        if (tuning_.smoother == explore::Smoother::smooth_damp) ahead_ = tuning_.smooth_time / 4;
        if (tuning_.smoother != explore::Smoother::spring) return;
        const double zeta = tuning_.damping_ratio;
        ahead_ = (1 + std::pow(2 * zeta * std::exchange(tuning_.lead, 0), 2)) /
                 (2 * zeta * explore::full_turn * tuning_.frequency);
    }

    void smooth() {
        const std::size_t end = last_;
        while (first_ <= end && is_gap(first_)) ++first_;
        if (first_ > end) return;
        while (is_gap(last_)) --last_;
        bridge_gaps();
        if (auto pass = first_pass()) run_passes(std::move(*pass));
        for (std::size_t row = last_ + 1; row <= end; ++row) write(row, read(last_));
    }

private:
    static constexpr std::size_t block = 4096;  // rows

    auto cell(std::size_t row) const { return cells_.begin() + static_cast<std::ptrdiff_t>(row * row_.size()); }
    bool is_gap(std::size_t row) const { return std::isnan(*cell(row)); }
    void write(std::size_t row, const Row& values) { std::ranges::copy(values, cell(row)); }

    const Row& read(std::size_t row) {
        std::copy_n(cell(row), row_.size(), row_.begin());
        return row_;
    }

    double seconds_between(std::size_t from, std::size_t to) const {
        return std::accumulate(steps_.begin() + static_cast<std::ptrdiff_t>(from + 1),
                               steps_.begin() + static_cast<std::ptrdiff_t>(to + 1), 0.0);
    }

    void bridge_gaps() {
        for (std::size_t before = first_, after = first_ + 1; after <= last_; before = after++) {
            while (is_gap(after)) ++after;
            if (after == before + 1) continue;
            const Row from = read(before);
            const double whole = seconds_between(before, after);
            double passed = 0;
            for (std::size_t row = before + 1; row < after; ++row) {
                passed += steps_[row];
                write(row, between(from, read(after), whole > 0 ? passed / whole : 0, on_sphere_));
            }
        }
    }

    void go_back(Pass& pass, std::size_t to) { pass.step(read(to), steps_[to + 1]); }

    // As if the recording had always moved as it does at first. Nothing if it is too short to tell.
    std::optional<Pass> first_pass() {
        const double memory = std::max(tuning_.steering_time(), 2 * ahead_);
        std::size_t row = first_;
        double seconds = 0;
        while (row < last_ && seconds <= memory) seconds += steps_[++row];
        if (seconds <= 1e-9 * memory + 1e-100) return std::nullopt;
        const Row start = read(first_);
        const Row later = on_sphere_ && dot(start, read(row)) < -0.99 ? start : read(row);
        const double past = 20 * memory;
        const int pieces = on_sphere_ ? 40 : 1;
        Pass pass(tuning_, on_sphere_, between(start, later, -past / seconds, on_sphere_));
        for (int left = pieces - 1; left >= 0; --left) {
            pass.step(between(start, later, -past / seconds * left / pieces, on_sphere_), past / pieces);
        }
        return pass;
    }

    // The first pass only finds where the backward one starts, and that is kept only at the last row of each block.
    void run_passes(Pass pass) {
        for (std::size_t row = first_ + 1; row <= last_; ++row) pass.step(read(row), steps_[row]);
        pass.turn_round();
        std::vector<Pass> backward{pass};
        for (std::size_t row = last_; row-- > first_;) {
            go_back(pass, row);
            if ((row + 1 - first_) % block == 0) backward.push_back(pass);
        }
        pass.turn_round();
        for (std::size_t row = first_; row <= last_; row += block) {
            join_passes(pass, backward.back(), row, std::min(row + block - 1, last_));
            backward.pop_back();
        }
    }

    void join_passes(Pass& forward, Pass& backward, std::size_t first, std::size_t last) {
        Row from_behind;
        for (std::size_t row = last + 1; row-- > first;) {
            if (row < last) go_back(backward, row);
            for (std::size_t i = row_.size(); i-- > 0;) from_behind.push_back(backward.ahead(i, ahead_));
        }
        for (std::size_t row = first; row <= last; ++row) {
            read(row);
            if (row > first_) forward.step(row_, steps_[row]);
            // The mirror holds the two ends where they are.
            for (std::size_t i = 0; i < row_.size(); ++i, from_behind.pop_back()) {
                if (row > first_ && row < last_) row_[i] = (forward.ahead(i, ahead_) + from_behind.back()) / 2;
            }
            if (!on_sphere_ || dot(row_, row_) > 0) write(row, row_);
        }
    }

    std::deque<double>& cells_;
    const std::deque<double>& steps_;
    std::size_t first_;
    std::size_t last_;
    bool on_sphere_;
    explore::Tuning tuning_;
    double ahead_ = 0;  // the result is the mean of the two passes' values, each this many seconds ahead
    Row row_;
};

}  // namespace

void require_zero_lag_applies(const Arguments& arguments, const explore::Tuning& tuning) {
    using explore::Smoother;
    const auto refuse = [](std::string_view what, std::string_view reason) {
        throw Error("--zero-lag does not apply to {}: {}", what, reason);
    };
    const auto refuse_smoother = [&](std::string_view reason) {
        refuse(explore::smoother_names[tuning.smoother], fmt::format("{}; use smooth-damp, damper or spring", reason));
    };
    if (tuning.smoother == Smoother::mover)
        refuse_smoother("its input is a speed, and backwards there is none to follow");
    if (tuning.smoother == Smoother::follower)
        refuse_smoother("running backwards does not undo a dead zone, a leash or bounds");
    if (explore::is_filter(tuning.smoother))
        refuse_smoother("its lag changes with the speed that it has seen, and would not cancel");
    if (explore::is_classic(tuning.smoother))
        refuse_smoother("its lag changes with the frame rate, and would not cancel");
    if (tuning.mode != explore::TargetMode::follow) {
        refuse(fmt::format("--target {}", explore::target_mode_names[tuning.mode]),
               tuning.mode == explore::TargetMode::seek
                   ? "a target that jumps and is held is not the same backwards"
                   : "the input is a speed, and backwards there is none to follow");
    }
    for (const std::string& flag : arguments.among({"--max-speed", "--no-overshoot", "--snap-distance"})) {
        refuse(flag, "running backwards does not undo what it does, so peaks would move");
    }
    for (const std::string& flag : arguments.among({"--start", "--start-velocity"})) {
        refuse(flag, "both ends stay where the recording has them");
    }
    const bool fades = tuning.smoother == Smoother::spring ? tuning.frequency > 1e-20 && tuning.damping_ratio > 1e-20
                                                           : tuning.smooth_time < unlimited;
    if (!fades) refuse("a motion that never settles", "give a finite time, or a frequency and a damping above 0");
}

bool ZeroLagTrack::record(std::vector<double>& input) {
    if (std::isnan(input[0])) {
        cells_.insert(cells_.end(), input.size(), no_value);
        return true;
    }
    take_nearest(plan_.kind, row_, input);
    if (plan_.kind == Kind::scale) input[0] = std::log(input[0]);
    row_ = input;
    for (const double component : input) cells_.push_back(component);
    return std::ranges::all_of(input, [](double component) { return std::abs(component) < 1e100; });
}

void ZeroLagTrack::smooth(const std::deque<double>& steps, double max_gap) {
    for (std::size_t first = 0, end = 1; end <= steps.size(); ++end) {
        if (end == steps.size() || steps[end] > max_gap)
            Stretch(plan_, cells_, steps, std::exchange(first, end), end - 1).smooth();
    }
}

std::span<const double> ZeroLagTrack::step(std::span<const double> /*input*/, double /*dt*/) {
    if (cells_.empty()) throw Error("the file changed while it was read");
    row_.resize(plan_.columns.size());
    for (double& component : row_) {
        component = cells_.front();
        cells_.pop_front();
    }
    if (std::isnan(row_[0])) return row_;
    if (plan_.kind == Kind::rotation) take_nearest(plan_.kind, {}, row_);
    if (plan_.kind == Kind::scale) row_[0] = std::exp(row_[0]);
    return row_;
}

}  // namespace dampkit::cli
