// A Follower along turned axes. While they stand still and no bounds are set, each axis moves alone, exactly. Turning
// and the world's bounds both join the axes, so a step then takes substeps, each of which steps every axis.
#pragma once

#include "../solve/turning_axes.hpp"
#include "follower_axis.hpp"

namespace dampkit::detail {

struct Body {
    Vec<3> x;        // in the world
    Vec<3> v, rate;  // as in AxisState, along the axes

    static Body at(const Quaternion& frame, const Vec<3>& x, const Vec<3>& world_v) {
        return {x, without_noise(along(frame, world_v), largest(world_v)), {}};
    }
};

// What is lost in rounding near the place where the value will rest. Turning mixes the components, so the largest
// counts for all.
inline double turned_rounding(const TurningAxes& axes, const Vec<3>& x, const Vec<3>& target) {
    const double zone = axes.widest_zone();
    return rounding_distance.at(
        greater(greater(largest(target), largest(axes.inside(target))), lesser(zone, largest(x))));
}

// Where the pull ends. That is exactly the target wherever the dead zone takes nothing off.
inline Vec<3> goal_of(const TurningAxes& axes, const Quaternion& frame, const Vec<3>& x, const Vec<3>& target,
                      const Pull& pull) {
    return axes.inside(is_zero(pull.slack) ? target : x + rotate(frame, pull.e));
}

class TurnedStep {
public:
    // The target goes from `from` to `to`, and the axes from `first` to `last`.
    TurnedStep(const TurningAxes& axes, const Vec<3>& from, const Vec<3>& to, const Quaternion& first,
               const Quaternion& last, double snap_distance, double dt)
        : axes_(axes), from_(from), to_(to), first_(first), last_(last), snap_distance_(snap_distance), dt_(dt) {}

    void run(Body& body) {
        const bool held = is_zero(to_ - from_);
        const bool turns = !is_zero(last_ - first_);
        lost_ = {turned_rounding(axes_, body.x, to_), 0};
        axes_.push(first_, body.x, body.v, from_, true);
        if (held && (!turns || axes_.widest_zone() == 0) && is_zero(body.v) && land(body, 0)) return;
        if (turns || axes_.bounded) {
            turn_ = turns ? Sphere::gap(first_, last_) : Vec<3>{};
            Body start = body;
            while (!run_substeps(body)) body = start;
        } else {
            run_each_axis(body);
        }
        if (held) land(body, snap_distance_);
    }

private:
    struct Substep {
        Quaternion first, middle, last, half_turn;
        Vec<3> from, to;
        double dt;
    };

    // What has acted so far in this step.
    struct Contact {
        bool push, bound;
    };

    // The value goes from its start or from the target, whichever is nearer, so that it keeps its digits.
    void run_each_axis(Body& body) const {
        const Vec<3> start = -1.0 * axes_.pull(first_, body.x, from_).gap;
        const Vec<3> travel = along(first_, to_ - from_);
        Vec<3> end{};
        for (int i = 0; i < 3; ++i) end[i] = step_along(axes_.each[i], body, i, start[i], 0, travel[i], dt_).x;
        const bool from_target = largest(end - travel) < largest(end - start);
        body.x = from_target ? to_ + rotate(first_, end - travel) : body.x + rotate(first_, end - start);
    }

    // The pushes of a jump have been applied, so a start beyond them is rounding.
    AxisState step_along(const Axis& axis, Body& body, int i, double x, double from, double to, double dt) const {
        AxisState s = AxisState::at(axis.confine(x, from), body.v[i]);
        step_axis(axis, s, from, to, snap_distance_, lost_, dt);
        body.v[i] = s.v;
        body.rate[i] = s.rate;
        return s;
    }

    // A smooth motion errs with the turn of a substep times its length in time constants, and more where it changes
    // between two times. A push or an axis that keeps no q errs with the turn, and a bound with the length. The
    // constants keep the worst errors of random runs near half of the promised 1e-3.
    int substeps() const {
        constexpr double smooth_budget = 0.003;
        constexpr double widest_turn = 0.06;
        constexpr double finest_turn = 0.002;
        constexpr double longest_near_bounds = 0.1;
        constexpr double longest_on_bounds = 0.01;
        constexpr double fewest_on_bounds = 32;
        double fastest = 0;
        double roughest = 0;
        for (const Axis& axis : axes_.each) {
            const double rate = axis.rate(1, -1);
            fastest = greater(fastest, rate);
            const bool keeps_q = !axis.has_instant_way() && greater(axis.rise, axis.fall) < no_bound;
            roughest = greater(roughest, !keeps_q ? 1e60 : axis.rise == axis.fall ? rate : 20 * rate);
        }
        const double angle = length(turn_);
        const double fine = angle / finest_turn;
        const double smooth = std::sqrt(angle * roughest * dt_ / smooth_budget);
        double count = seen_.push || seen_.bound ? fine : clamp(smooth, angle / widest_turn, fine);
        if (axes_.bounded) count = greater(count, fastest * dt_ / longest_near_bounds);
        if (seen_.bound) count = greater(count, fastest * dt_ / longest_on_bounds + fewest_on_bounds);
        return 1 + static_cast<int>(lesser(count, most_substeps - 1));
    }

    // False if it met a push or a bound that needs finer substeps.
    bool run_substeps(Body& body) {
        const int count = substeps();
        const double share = 1.0 / count;
        const bool is_still = is_zero(turn_) && is_zero(to_ - from_);
        Substep s{{}, {}, first_, from_rotation_vector((0.5 * share) * along(first_, turn_)), {}, from_, share * dt_};
        for (int done = 1; done <= count; ++done) {
            s.first = s.last;
            s.middle = compose(s.first, s.half_turn);
            s.last = done < count ? compose(s.middle, s.half_turn) : last_;
            s.from = s.to;
            s.to = done < count ? from_ + (done * share) * (to_ - from_) : to_;
            const Vec<3> start = body.x;
            const Contact before = seen_;
            run_substep(body, s);
            if ((seen_.push != before.push || seen_.bound != before.bound) && substeps() > count) return false;
            if (is_still && is_zero(body.v) && is_zero(body.x - start)) break;
        }
        return true;
    }

    // Half of the turn acts on q, then each axis steps, and then comes the other half. Seen from the axes, their turn
    // also moves the target. Where to depends on the value's move, so that is guessed, or taken from a first try.
    void run_substep(Body& body, const Substep& s) {
        const Vec<3> start = body.x;
        const Pull before = axes_.pull(s.first, start, s.from);
        const Vec<3> carried = turn_momentum(body.v, s.half_turn);
        const Vec<3> v = body.v;
        const Vec<3> strayed = beyond_bounds(s);
        const bool guesses = axes_.each[0].ease_in && !seen_.push && !seen_.bound;
        Vec<3> moved = guesses ? s.dt * v : Vec<3>{};
        bool pushed[3] = {};
        bool cut[3] = {};
        for (int tries = guesses ? 1 : 2; tries > 0; --tries) {
            Vec<3> guess = start + rotate(s.middle, moved);
            if (seen_.bound && tries == 1) axes_.push(s.last, guess, body.v, s.to, false);
            const Pull after = axes_.pull(s.last, guess, s.to);
            body.v = v;
            for (int i = 0; i < 3; ++i) {
                // Where the bounds move the goal or the leash's anchor, the axis leaves that rule to `pull` or `push`.
                cut[i] = before.cut[i] != 0 || after.cut[i] != 0;
                const Axis& own = axes_.each[i];
                const Axis axis = cut[i] ? own.plain() : strayed[i] != 0 ? own.unleashed() : own;
                const double from = cut[i] ? before.e[i] : before.gap[i];
                const double to = (cut[i] ? after.e[i] : after.gap[i]) + moved[i];
                const double travel = unless_noise(to - from, greater(largest(start), largest(s.to)));
                const AxisState end = step_along(axis, body, i, carried[i], from, from + travel, s.dt);
                moved[i] = end.x;
                pushed[i] = end.pushed;
                seen_ = {seen_.push || pushed[i], seen_.bound || cut[i] || strayed[i] != 0};
            }
        }
        const Vec<3> carried_on = turn_momentum(body.v, s.half_turn);
        const Vec<3> free = start + rotate(s.middle, moved + carried_on);
        for (int i = 0; i < 3; ++i) {
            if (pushed[i] && !cut[i]) body.rate[i] = along(s.last, to_ - from_ - cross(turn_, s.to - free))[i] / dt_;
            if (!pushed[i] && axes_.each[i].ease_in) body.rate[i] = body.v[i] + carried_on[i] * (2 / s.dt);
        }
        body.x = free;
        if (axes_.push(s.last, body.x, body.v, s.to, false)) seen_.bound = true;
        if (seen_.bound && !is_zero(body.x - free)) body.rate = along(s.last, (1 / s.dt) * (body.x - start));
    }

    // Along the axes, and not 0 where the target is outside the bounds at either end.
    Vec<3> beyond_bounds(const Substep& s) const {
        if (!axes_.bounded) return {};
        const Vec<3> excess = (s.from - axes_.inside(s.from)) + (s.to - axes_.inside(s.to));
        return without_noise(along(s.middle, excess), largest(excess));
    }

    // Returns how far that moves the axes that keep no q.
    Vec<3> turn_momentum(Vec<3>& v, const Quaternion& turn) const {
        if (is_zero(turn_) || !axes_.each[0].ease_in) return {};
        const Vec<3> q = axes_.momentum(v);
        return axes_.take_momentum(v, without_noise(along(turn, q), largest(q)));
    }

    // All axes together, since one that landed alone would be handed a new gap by the others.
    bool land(Body& body, double snap_distance) const {
        const Pull pull = axes_.pull(last_, body.x, to_);
        for (int i = 0; i < 3; ++i) {
            AxisState s = AxisState::at(0, body.v[i]);
            land_axis(axes_.each[i].plain(), s, pull.e[i], snap_distance, lost_);
            if (s.x != pull.e[i] || s.v != 0) return false;
        }
        // The edge of a dead zone is known only to within rounding, so a value that is there stays.
        const bool stays = !is_zero(pull.slack) && largest(pull.e) <= lost_.least;
        body = {stays ? body.x : goal_of(axes_, last_, body.x, to_, pull), {}, {}};
        return true;
    }

    const TurningAxes& axes_;
    Vec<3> from_, to_;
    Quaternion first_, last_;
    double snap_distance_, dt_;
    Vec<3> turn_{};
    Threshold<double> lost_{};
    Contact seen_{};
};

// The same as turned_peak below, where the bounds may act. They only take away from the energy |e|^2 + |q|^2/4. In a
// dead zone the value may end on any place of rest, and axes with different times take a longer way there.
inline double bounded_peak(const TurningAxes& axes, const Quaternion& frame, const Body& body, const Vec<3>& target,
                           const Pull& pull) {
    double shortest = no_bound;
    double longest = 0;
    for (int i = 0; i < 3; ++i) {
        const Axis& axis = axes.each[i];
        if (axis.ease_in && body.v[i] != 0 && axis.rate(0, body.v[i]) == 0) return no_bound;
        if (const double rate = axis.rate(1, -1); rate > 0) shortest = lesser(shortest, 1 / rate);
        longest = greater(longest, axis.longest_time());
    }
    const double reach = length(Vec<2>{{length(pull.e), 0.5 * length(axes.momentum(body.v))}});
    if (axes.widest_zone() == 0) return reach;
    const Vec<3> goal = goal_of(axes, frame, body.x, target, pull);
    const bool creeps = largest(axes.pull(frame, goal, target).e) > turned_rounding(axes, goal, target);
    return creeps ? no_bound : 2 * std::sqrt(greater(longest / shortest, 1.0)) * reach;
}

// An upper bound of the distance to where the value will rest, with the target and the axes held.
inline double turned_peak(const TurningAxes& axes, const Quaternion& frame, const Body& body, const Vec<3>& target) {
    Body pushed = body;
    axes.push(frame, pushed.x, pushed.v, target, true);
    const double jump = length(pushed.x - body.x);
    const Pull pull = axes.pull(frame, pushed.x, target);
    if (is_zero(pushed.v) && largest(pull.e) <= turned_rounding(axes, pushed.x, target)) return jump;

    const Vec<3> gap = axes.pull(frame, body.x, target).gap;
    Vec<3> rest{};
    Vec<3> peaks{};
    for (int i = 0; i < 3; ++i) {
        const Outlook outlook = outlook_of(axes.each[i], -gap[i], body.v[i], 0);
        rest[i] = outlook.rest;
        peaks[i] = outlook.peak;
    }
    const double peak = length(peaks);
    const Vec<3> place = target + rotate(frame, rest);
    bool clear = true;
    for (int j = 0; axes.bounded && j < 3; ++j) {
        clear = clear && lesser(place[j] - peak, target[j]) >= axes.min[j] &&
                greater(place[j] + peak, target[j]) <= axes.max[j];
    }
    return clear ? peak : jump + bounded_peak(axes, frame, pushed, target, pull);
}

// Where `finish` puts the value.
inline Vec<3> turned_finish(const TurningAxes& axes, const Quaternion& frame, const Vec<3>& x, const Vec<3>& target) {
    Vec<3> place = goal_of(axes, frame, x, target, axes.pull(frame, x, target));
    Vec<3> v{};
    axes.push(frame, place, v, target, true);
    return place;
}

}  // namespace dampkit::detail
