// One component of a Follower: a chain of closed forms, exact for any step.
//
// Four edges go with the target, each cut to [min, max]: the two of the dead zone, which pull, and a floor and a
// ceiling, which push. Those are the leash, or in a direction that is instant the dead zone itself.
#pragma once

#include "crossing.hpp"
#include "linear_motion.hpp"

namespace dampkit::detail {

// Stands for a dead zone or a leash without end. A place plus this is still well inside no_bound.
inline constexpr double no_distance = 1e-10 * no_bound;

// A time of 0 is instant, and one of no_bound never pulls.
struct Axis {
    double rise, fall, zone, leash, min, max;
    bool ease_in;

    double edge(double target, double offset) const { return clamp(target + offset, min, max); }
    double floor_offset() const { return rise > 0 ? -leash : -lesser(zone, leash); }
    double ceiling_offset() const { return fall > 0 ? leash : lesser(zone, leash); }

    bool has_instant_way() const { return rise == 0 || fall == 0; }
    double longest_time() const { return greater(rise < no_bound ? rise : 0, fall < no_bound ? fall : 0); }

    // The same without a leash, and without a dead zone too.
    Axis unleashed() const { return {rise, fall, zone, no_distance, min, max, ease_in}; }
    Axis plain() const { return {rise, fall, 0, no_distance, min, max, ease_in}; }

    // Where the value is pulled to, and where it is pushed to.
    double goal(double x, double target) const { return clamp(x, edge(target, -zone), edge(target, zone)); }
    double confine(double x, double target) const {
        return clamp(x, edge(target, floor_offset()), edge(target, ceiling_offset()));
    }

    // omega, or lambda, for a pull and a velocity with these signs. Where they disagree, the shorter time brakes.
    double rate(double pull, double v) const {
        const double up = rise > 0 && (pull > 0 || v > 0) ? rise : no_bound;
        const double down = fall > 0 && (pull < 0 || v < 0) ? fall : no_bound;
        const double time = up < down ? up : down;  // a branch, so that the division need not wait for the pull
        return time < no_bound ? (ease_in ? Critical::lag : FirstOrder::lag) / time : 0;
    }
};

struct AxisState {
    double x, v;             // v is that of the equation, which a push leaves alone
    double rate;             // of x
    double lowest, highest;  // that x has been at the ends of links, which with a held target is anywhere
    bool pushed;

    static AxisState at(double x, double v) { return {x, v, v, x, x, false}; }
};

// The pushes of a target or a bound that has jumped.
inline void take_jump(const Axis& axis, AxisState& s, double target) {
    const double leashed = clamp(s.x, axis.edge(target, -axis.leash), axis.edge(target, axis.leash));
    s.x = axis.confine(leashed, target);
    if (s.x != leashed) s.v = 0;
}

// One link's motion. The gap e is `closed` by the value while its goal moves at `rate`. Otherwise it changes at `rate`
// whatever the value does: in the dead zone, where both are 0, and during a push.
struct AxisMotion {
    double omega, e, v, rate;
    bool closed, ease_in;

    double acceleration(double gap, double speed) const {
        return omega * (ease_in ? omega * gap - 2 * speed : rate - (closed ? speed : 0));
    }

    // `moved` is for a value that nothing pushes.
    Moment at(double t) const {
        const double travel = rate * t;
        const double a = (closed ? omega : 2 * omega) * t;
        const Decay<double> d = decay(a);
        if (closed) {
            const Response<double> response =
                ease_in ? Critical::response(omega, t, d) : FirstOrder::response(omega, t, d);
            const double moved = response.move(e, v, travel);
            const double speed = response.speed(e, v, travel);
            return {moved, speed, acceleration(e + travel - moved, speed)};
        }
        // v lags behind omega*e/2 at the rate 2*omega.
        const double speed = ease_in ? d.left * v + 0.5 * omega * (d.gone * e + d.ramp * travel) : omega * (e + travel);
        return {t * d.mean * v, speed, acceleration(e + travel, speed)};
    }

    // When the velocity has its one extremum, if that is before h. With a closed gap the acceleration is a line times
    // exp(-omega*t).
    double monotone_for(double h) const {
        const double lead = omega * e - 2 * v;
        if (!ease_in) return h;
        if (!closed) return rate == 0 ? h : lesser(h, time_of_turn(2 * omega, 0.5 * lead, 0.5 * omega * rate));
        const double fall = omega * (lead - (rate - v));
        return lead * fall > 0 && std::fabs(lead) < h * std::fabs(fall) ? lead / fall : h;
    }
};

// Most steps are short, clear of the floor and the ceiling, and in one regime, so they need no chain. Returns false,
// with nothing changed, unless this is surely one of them.
DAMPKIT_INLINE bool try_single_link(const Axis& axis, AxisState& s, double from, double to, double dt) {
    if (axis.has_instant_way()) return false;
    const double lowest = lesser(from, to);
    const double highest = greater(from, to);
    const double room =
        lesser(s.x - greater(axis.min, highest - axis.leash), lesser(axis.max, lowest + axis.leash) - s.x);
    if (s.v == 0 && s.x >= highest - axis.zone && s.x <= lowest + axis.zone) return room >= 0;

    const double offset = s.x < from ? -axis.zone : axis.zone;
    const double e = from + offset - s.x;
    const double v = axis.ease_in ? s.v : 0;
    const double travel = to - from;
    const double omega = axis.rate(e, v);
    const double a = omega * dt;
    // The value moves no further than this.
    const double reach = (axis.ease_in ? 0.5 * a * a : a) * (std::fabs(e) + std::fabs(travel)) + dt * std::fabs(v);
    if (!(a > 0 && a < short_step && reach < room && lowest + offset >= axis.min && highest + offset <= axis.max))
        return false;

    const Decay<double> d = short_decay<double>(a);
    const Response<double> response =
        axis.ease_in ? Critical::response(omega, dt, d) : FirstOrder::response(omega, dt, d);
    const double speed = response.speed(e, v, travel);
    const bool has_regimes = axis.zone > 0 || axis.rise != axis.fall;
    if (has_regimes && (std::fabs(from - s.x) - axis.zone <= reach + std::fabs(travel) || v * speed < 0)) return false;
    s = AxisState::at(s.x + response.move(e, v, travel), speed);
    return true;
}

class FollowerChain {
public:
    // The target goes from `from` to `to`.
    FollowerChain(const Axis& axis, double from, double to, double dt)
        : axis_(axis), from_(from), to_(to), dt_(dt), rate_((to - from) / dt) {}

    void run(AxisState& s) {
        double corner = 0;
        for (int links = 0; links < most_links && time_ < dt_; ++links) {
            if (time_ >= corner) corner = next_corner();
            run_link(s, corner);
            s.lowest = lesser(s.lowest, s.x);
            s.highest = greater(s.highest, s.x);
        }
        s.x = axis_.confine(s.x, to_);
    }

private:
    struct Edge {
        double offset, at, rate;
    };

    // How far the present regime has come: its velocity has had its one extremum, or it has forgotten its start.
    enum class Stage { new_regime, turned, steady };

    double target_at(double time) const { return time < dt_ ? from_ + rate_ * time : to_; }

    // When an edge next reaches a bound or leaves it. Until then each moves steadily.
    double next_corner() const {
        double corner = dt_;
        if (from_ == to_ || (axis_.min == -no_bound && axis_.max == no_bound)) return corner;
        const double offsets[] = {-axis_.leash, -axis_.zone, axis_.zone, axis_.leash};
        const double bounds[] = {axis_.min, axis_.max};
        for (const double offset : offsets) {
            for (const double bound : bounds) {
                if ((from_ + offset < bound) == (to_ + offset < bound)) continue;
                const double time = (bound - offset - from_) / rate_;
                if (time > time_) corner = lesser(corner, time);
            }
        }
        return corner;
    }

    // What the bounds and the instant directions leave of the velocity. An instant edge that the leash comes before
    // does nothing.
    double allowed_velocity(double x, double v, double target, const Edge& low, const Edge& high) const {
        if (axis_.fall == 0 || x <= axis_.min) v = greater(v, 0.0);
        if (axis_.rise == 0 || x >= axis_.max) v = lesser(v, 0.0);
        if (axis_.rise == 0 && x <= low.at && axis_.edge(target, -axis_.zone) > axis_.edge(target, -axis_.leash))
            v = greater(v, lesser(low.rate, 0.0));
        if (axis_.fall == 0 && x >= high.at && axis_.edge(target, axis_.zone) < axis_.edge(target, axis_.leash))
            v = lesser(v, greater(high.rate, 0.0));
        return axis_.ease_in ? v : 0;
    }

    // Whether the value is above this edge of the dead zone (way 1) or below it (-1), or is about to be.
    static bool is_beyond(const Edge& edge, double way, double x, double v) {
        if (x != edge.at) return way * (x - edge.at) > 0;
        return v != edge.rate ? way * (v - edge.rate) > 0 : way * v < 0;
    }

    // Whether the value is on the ceiling (way 1) or the floor (-1), and its motion would take it through.
    static bool presses_on(const Edge& wall, double way, double x, const AxisMotion& motion) {
        if (x != wall.at) return false;
        const double closing = way * (motion.v - wall.rate);
        if (std::fabs(closing) > link_slack * std::fabs(wall.rate)) return closing > 0;
        return way * motion.acceleration(motion.e, motion.v) > 0;
    }

    AxisMotion motion_of(double pull, double e, double v, double rate, bool closed) const {
        const double omega = axis_.rate(pull, v);
        return {omega, e, axis_.ease_in ? v : omega * e, rate, closed, axis_.ease_in};
    }

    void run_link(AxisState& s, double corner) {
        const double start = target_at(time_);
        const double middle = target_at(0.5 * (time_ + corner));
        const auto edge = [&](double offset) {
            const bool moves = middle + offset > axis_.min && middle + offset < axis_.max;
            return Edge{offset, axis_.edge(moves ? start : middle, offset), moves ? rate_ : 0};
        };
        const Edge low = edge(-axis_.zone);
        const Edge high = edge(axis_.zone);
        const Edge floor = edge(axis_.floor_offset());
        const Edge ceiling = edge(axis_.ceiling_offset());
        const double x = clamp(s.x, floor.at, ceiling.at);
        const double v = allowed_velocity(x, s.v, middle, low, high);

        // The regime: pulled up, pulled down or in the dead zone, and perhaps pushed.
        const double pull = is_beyond(low, -1, x, v) ? 1 : is_beyond(high, 1, x, v) ? -1 : 0;
        const Edge& goal = pull > 0 ? low : high;
        AxisMotion motion = pull != 0 ? motion_of(pull, goal.at - x, v, goal.rate, true) : motion_of(0, 0, v, 0, false);
        const double pressed = presses_on(floor, -1, x, motion) ? -1 : presses_on(ceiling, 1, x, motion) ? 1 : 0;
        const Edge* contact = pressed < 0 ? &floor : pressed > 0 ? &ceiling : nullptr;
        if (contact != nullptr) {
            const Edge& inner = pressed < 0 ? low : high;
            const bool pulls =
                std::fabs(contact->offset) > axis_.zone && (inner.at != x || inner.rate != contact->rate);
            motion = pulls ? motion_of(-pressed, inner.at - x, v, inner.rate - contact->rate, false)
                           : motion_of(0, 0, v, 0, false);
        }

        // How long it lasts.
        const double left = corner - time_;
        const bool too_long = stage_ != Stage::steady && motion.omega * left > forgotten_after;
        const double longest = too_long ? forgotten_after / motion.omega : left;
        const double monotone = stage_ == Stage::new_regime ? motion.monotone_for(longest) : longest;
        double h = monotone;
        Moment end = motion.at(h);
        if (v * end.v < 0) {
            h = time_of_speed(motion, 0, v < 0 ? 1 : -1, h);
            end = {motion.at(h).moved, 0, 0};
        }
        if (contact == nullptr) {
            const Edge& below = pull < 0 ? high : pull == 0 && low.offset > floor.offset ? low : floor;
            const Edge& above = pull > 0 ? low : pull == 0 && high.offset < ceiling.offset ? high : ceiling;
            if (meets(motion, -1, x - below.at, below.rate, h, end)) contact = &below;
            if (meets(motion, 1, above.at - x, above.rate, h, end)) contact = &above;
        } else if (pressed * (contact->rate - end.v) > 2 * link_slack * std::fabs(contact->rate)) {
            h = time_of_speed(motion, contact->rate, -pressed, h);
            end.v = contact->rate;
        }

        const bool goes_on = h == monotone && h < left;
        stage_ = !goes_on ? Stage::new_regime : h < longest ? Stage::turned : Stage::steady;
        time_ = h < left ? time_ + h : corner;
        // From the start or from the goal, whichever is nearer, so that rounding cannot carry the value past it.
        const double rest = motion.e + motion.rate * h - end.moved;
        const bool from_goal = pull != 0 && std::fabs(end.moved) > std::fabs(rest);
        s.x = contact != nullptr ? axis_.edge(target_at(time_), contact->offset)
              : from_goal        ? axis_.edge(target_at(time_), goal.offset) - rest
                                 : x + end.moved;
        s.v = end.v;
        s.pushed = pressed != 0;
        s.rate = s.pushed ? contact->rate : end.v;
    }

    const Axis& axis_;
    double from_, to_, dt_, rate_;
    double time_ = 0;
    Stage stage_ = Stage::new_regime;
};

}  // namespace dampkit::detail
