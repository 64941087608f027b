#include "rig_oracle.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace trial {
namespace {

// The midpoint rule. Across a change of regime it could stall, so there it is Euler's, and is taken again in smaller
// steps.
template <class System>
void integrate(System& system, double from, double length, int count, int refinements) {
    for (int i = 0; i < count; ++i) {
        const auto before = system.now;
        const double time = from + length * i / count;
        system.step(time, length / count);
        if (refinements == 0 || system.now.regime == before.regime) continue;
        system.now = before;
        integrate(system, time, length / count, 30, refinements - 1);
    }
}

int sign(double x) { return x > 0 ? 2 : x < 0 ? 0 : 1; }

double within_bounds(double x, double min, double max) { return min > max ? (min + max) / 2 : std::clamp(x, min, max); }

// The time in force for a gap and a velocity. It is 0 if both ways are instant.
double time_for(const AxisRules& r, bool ease_in, double e, double v) {
    const double short_way = r.fall < r.rise ? -1 : 1;
    const bool shorter = short_way * e > 0 || (ease_in && short_way * v > 0);
    return shorter && std::min(r.rise, r.fall) > 0 ? std::min(r.rise, r.fall) : std::max(r.rise, r.fall);
}

// The rates of x and of v.
std::pair<double, double> slopes_of(const AxisRules& r, bool ease_in, double e, double v) {
    const double time = time_for(r, ease_in, e, v);
    if (!ease_in) return {time > 0 ? e / time : 0, 0};
    return {v, time > 0 ? 4 * (e / time - v) / time : 0};
}

bool is_instant(const AxisRules& r, double way) { return (way > 0 && r.rise == 0) || (way < 0 && r.fall == 0); }

// After an instant move by e, while the goal moves at `rate`.
double cut_velocity(double v, double e, double rate) {
    return e > 0 ? std::max(v, std::min(rate, 0.0)) : std::min(v, std::max(rate, 0.0));
}

double shortest_of(const AxisRules& r, double shortest) {
    for (const double time : {r.rise, r.fall}) shortest = time > 0 ? std::min(shortest, time) : shortest;
    return shortest;
}

struct FollowerSystem {
    const FollowerOracle& f;
    double travel, dt;
    struct {
        double x, v;
        int regime;
    } now;

    [[nodiscard]] double kept_within(double x, double t, double distance) const {
        const double g = f.target + (t / dt) * travel;
        return within_bounds(std::clamp(x, g - distance, g + distance), f.rules.min, f.rules.max);
    }

    // Applies the pushes. After a jump the goal counts as still.
    int push(double& x, double& v, double t, bool jumped) const {
        const AxisRules& r = f.rules;
        const double free = x;
        x = kept_within(x, t, r.leash);
        const double e = kept_within(x, t, r.zone) - x;
        if (is_instant(r, e)) {
            x += e;
            const double soon = 1e-7 * dt;
            v = cut_velocity(v, e,
                             jumped ? 0 : (kept_within(e > 0 ? -no_limit : no_limit, t + soon, r.zone) - x) / soon);
        }
        if (r.rise == 0 || x >= within_bounds(no_limit, r.min, r.max)) v = std::min(v, 0.0);
        if (r.fall == 0 || x <= within_bounds(-no_limit, r.min, r.max)) v = std::max(v, 0.0);
        return 9 * sign(x - free) + 3 * sign(e) + sign(v);
    }

    [[nodiscard]] std::pair<double, double> slopes(double x, double v, double t) const {
        return slopes_of(f.rules, f.ease_in, kept_within(x, t, f.rules.zone) - x, v);
    }

    void step(double t, double h) {
        const auto [v, a] = slopes(now.x, now.v, t);
        double middle_x = now.x + (h / 2) * v;
        double middle_v = now.v + (h / 2) * a;
        const bool smooth = push(middle_x, middle_v, t + h / 2, false) == now.regime;
        const auto [mean_v, mean_a] = smooth ? slopes(middle_x, middle_v, t + h / 2) : std::pair{v, a};
        now.x += h * mean_v;
        now.v += h * mean_a;
        now.regime = push(now.x, now.v, t + h, false);
    }
};

// x is in the world, and v along the axes.
struct TurnedSystem {
    const TurnedOracle& f;
    Point x, v;

    [[nodiscard]] Point inside(Point p) const {
        for (std::size_t j = 0; j < 3; ++j) p[j] = within_bounds(p[j], f.rules[j].min, f.rules[j].max);
        return p;
    }

    // The way from `place` to the nearest one within these distances of g, along the axes.
    [[nodiscard]] Point excess(const Point& axes, const Point& place, const Point& g,
                               double AxisRules::*distance) const {
        Point e = unrotated(axes, g - place);
        for (std::size_t i = 0; i < 3; ++i) e[i] -= std::clamp(e[i], -(f.rules[i].*distance), f.rules[i].*distance);
        return e;
    }

    [[nodiscard]] Point gap_to_goal(const Point& axes, const Point& place, const Point& g) const {
        const Point e = excess(axes, place, g, &AxisRules::zone);
        const Point goal = place + rotated(axes, e);
        return e + unrotated(axes, inside(goal) - goal);
    }

    // 0 for a way that keeps no q.
    [[nodiscard]] double time_of(std::size_t i, double way) const {
        const double time = way > 0 ? f.rules[i].rise : f.rules[i].fall;
        return f.ease_in && time < no_limit ? time : 0;
    }

    [[nodiscard]] Point q() const {
        return {time_of(0, v[0]) * v[0], time_of(1, v[1]) * v[1], time_of(2, v[2]) * v[2]};
    }

    // Returns the move of the axes that keep none.
    Point set_q(const Point& wanted) {
        Point moved{};
        for (std::size_t i = 0; i < 3; ++i) {
            const double time = time_of(i, wanted[i]);
            v[i] = time > 0 ? wanted[i] / time : 0;
            moved[i] = time > 0 ? 0 : wanted[i] / 4;
        }
        return moved;
    }

    // `before` is where x was h earlier. After a jump h is infinite, since the goal counts as still.
    void push(const Point& axes, const Point& g, const Point& before, double h) {
        x = x + rotated(axes, excess(axes, x, inside(g), &AxisRules::leash));
        Point e = gap_to_goal(axes, x, g);
        for (std::size_t i = 0; i < 3; ++i) e[i] = is_instant(f.rules[i], e[i]) ? e[i] : 0;
        x = x + rotated(axes, e);
        // A tilted bound undoes a part of the leash's push, so the two take turns until the leash has no more to add.
        for (int turns = 0; turns < 100 && x != inside(x); ++turns) {
            const Point wanted = rotated(axes, excess(axes, inside(x), inside(g), &AxisRules::leash));
            x = inside(x) + (norm(wanted) > 1e-9 ? wanted : Point{});
        }
        x = inside(x);
        const Point rate = (1 / h) * unrotated(axes, x - before);
        for (std::size_t i = 0; i < 3; ++i) {
            if (std::abs(e[i]) > 1e-13) v[i] = cut_velocity(v[i], e[i], rate[i]);
            if (is_instant(f.rules[i], v[i])) v[i] = 0;
        }
        Point world_q = rotated(axes, q());
        const Point free_q = world_q;
        for (std::size_t j = 0; j < 3; ++j) {
            if (x[j] == within_bounds(world_q[j] > 0 ? no_limit : -no_limit, f.rules[j].min, f.rules[j].max))
                world_q[j] = 0;
        }
        if (world_q != free_q) set_q(q() + unrotated(axes, world_q - free_q));
    }

    // The midpoint rule, between two halves of the axes' turn, which leaves q where it is in the world.
    void step(const std::array<Point, 3>& axes, const std::array<Point, 3>& g, double h, bool turns) {
        const Point before = x;
        const auto turn = [&](std::size_t from) {
            if (turns) x = x + rotated(axes[1], set_q(unrotated(axes[from + 1], rotated(axes[from], q()))));
        };
        const auto slopes = [&](std::size_t at, const Point& place, const Point& speed) {
            const Point e = gap_to_goal(axes[at], place, g[at]);
            std::pair<Point, Point> both{};
            for (std::size_t i = 0; i < 3; ++i)
                std::tie(both.first[i], both.second[i]) = slopes_of(f.rules[i], f.ease_in, e[i], speed[i]);
            return both;
        };
        turn(0);
        const auto [speed, acceleration] = slopes(0, x, v);
        const auto [mean_v, mean_a] = slopes(1, x + (h / 2) * rotated(axes[0], speed), v + (h / 2) * acceleration);
        x = x + h * rotated(axes[1], mean_v);
        v = v + h * mean_a;
        for (std::size_t i = 0; i < 3; ++i) v[i] = is_instant(f.rules[i], v[i]) ? 0 : v[i];
        turn(1);
        push(axes[2], g[2], before, h);
    }
};

struct MoverSystem {
    const MoverOracle& m;
    Point change;
    double dt, time;
    struct {
        Point x, v, w;
        int regime;
    } now;

    void stop(std::size_t i, double& x, double& v, double& w) const {
        x = within_bounds(x, m.min[i], m.max[i]);
        for (double* speed : {&v, &w}) {
            if (x >= within_bounds(no_limit, m.min[i], m.max[i])) *speed = std::min(*speed, 0.0);
            if (x <= within_bounds(-no_limit, m.min[i], m.max[i])) *speed = std::max(*speed, 0.0);
        }
    }

    // From `start`, with the slopes that `at` has at time t.
    [[nodiscard]] std::array<double, 3> advanced(std::size_t i, std::array<double, 3> start, std::array<double, 3> at,
                                                 double t, double h) const {
        auto& [x, v, w] = start;
        const double r = m.rate[i] + change[i] * t / dt;
        x += h * (time > 0 ? at[1] : r);
        w = time > 0 ? w + h * (m.ease_in ? 2 : 1) * (r - at[2]) / time : r;
        v = time > 0 && m.ease_in ? v + h * 2 * (at[2] - at[1]) / time : w;
        stop(i, x, v, w);
        return start;
    }

    void step(double t, double h) {
        now.regime = 0;
        for (std::size_t i = 0; i < 2; ++i) {
            const std::array start{now.x[i], now.v[i], now.w[i]};
            const auto middle = advanced(i, start, start, t, h / 2);
            const auto end = advanced(i, start, sign(middle[1]) == sign(start[1]) ? middle : start, t + h / 2, h);
            now.x[i] = end[0];
            now.v[i] = end[1];
            now.w[i] = end[2];
            now.regime = 9 * now.regime + 3 * sign(end[1]) + sign(end[2]);
        }
    }
};

}  // namespace

Point rotated(const Point& turn, const Point& vector) {
    const auto cross = [&](const Point& b) {
        return Point{turn[1] * b[2] - turn[2] * b[1], turn[2] * b[0] - turn[0] * b[2], turn[0] * b[1] - turn[1] * b[0],
                     0};
    };
    return vector + 2 * cross(cross(vector) + turn[3] * vector);
}

Point unrotated(const Point& turn, const Point& vector) {
    return rotated({-turn[0], -turn[1], -turn[2], turn[3]}, vector);
}

void FollowerOracle::follow(double new_target, double dt) {
    FollowerSystem system{*this, new_target - target, dt, {value, ease_in ? own_velocity : 0, -1}};
    const double shortest = shortest_of(rules, dt);
    system.push(system.now.x, system.now.v, 0, true);
    const double last = 2e-7 * shortest;
    integrate(system, 0, dt - last, static_cast<int>(3000 * dt / shortest), 3);
    const double before = system.now.x;
    system.step(dt - last, last);
    velocity = (system.now.x - before) / last;
    value = system.now.x;
    own_velocity = system.now.v;
    target = new_target;
}

void TurnedOracle::follow(const Point& new_target, const Point& new_axes, double dt) {
    TurnedSystem system{*this, value, own_velocity};
    const Point turn = new_axes == axes ? Point{} : gap(Space::rotation, axes, new_axes);
    const double shortest = shortest_of(rules[0], shortest_of(rules[1], shortest_of(rules[2], 4 * dt)));
    const int count = static_cast<int>(3000 * dt / shortest + 10000 * norm(turn));
    const auto axes_at = [&](double step) { return displaced(Space::rotation, axes, (step / count) * turn); };
    const auto target_at = [&](double step) { return target + (step / count) * (new_target - target); };
    system.push(axes, target, value, INFINITY);
    for (int i = 0; i < count; ++i) {
        value = system.x;
        system.step({axes_at(i), axes_at(i + 0.5), axes_at(i + 1)},
                    {target_at(i), target_at(i + 0.5), target_at(i + 1)}, dt / count, turn != Point{});
    }
    velocity = (count / dt) * (system.x - value);
    value = system.x;
    own_velocity = system.v;
    target = new_target;
    axes = new_axes;
}

void MoverOracle::steer(const Point& new_rate, double dt) {
    const double time = rate == Point{} && new_rate == Point{} ? brake_time : smooth_time;
    MoverSystem system{*this, new_rate - rate, dt, time, {value, velocity, ease_in ? eased : velocity, -1}};
    for (std::size_t i = 0; i < 2; ++i) system.stop(i, system.now.x[i], system.now.v[i], system.now.w[i]);
    const double last = 1e-9 * dt;
    integrate(system, 0, dt - last, static_cast<int>(3000 * std::max(1.0, time > 0 ? dt / time : 1)), 3);
    system.step(dt - last, last);
    value = system.now.x;
    velocity = system.now.v;
    eased = system.now.w;
    rate = new_rate;
}

}  // namespace trial
