// A Follower's rules at one instant, when its axes are turned against the world's. The times, the dead zone and the
// leash are along the turned axes, and the bounds along the world's.
#pragma once

#include "../math/quaternion.hpp"
#include "follower_chain.hpp"

namespace dampkit::detail {

// A world's vector along the axes of `frame`. `rotate` is the way back.
inline Vec<3> along(const Quaternion& frame, const Vec<3>& a) { return rotate(inverse(frame), a); }

// Turning a vector there and back leaves this share of it in components that were 0, where it would pick the wrong one
// of two times, or keep a value from resting.
inline constexpr double turning_noise = 1e-14;

inline double unless_noise(double x, double size) { return std::fabs(x) > turning_noise * size ? x : 0; }

inline Vec<3> without_noise(const Vec<3>& a, double size) {
    return {{unless_noise(a[0], size), unless_noise(a[1], size), unless_noise(a[2], size)}};
}

// What draws the value, along the turned axes.
struct Pull {
    Vec<3> gap;    // to the target
    Vec<3> e;      // to the goal
    Vec<3> cut;    // what the bounds took off the goal
    Vec<3> slack;  // the part of the gap that is inside the dead zone
};

struct TurningAxes {
    Axis each[3];  // without bounds
    Vec<3> min, max;
    bool bounded;

    double widest_zone() const { return greater(greater(each[0].zone, each[1].zone), each[2].zone); }

    Vec<3> inside(const Vec<3>& x) const {
        return {{clamp(x[0], min[0], max[0]), clamp(x[1], min[1], max[1]), clamp(x[2], min[2], max[2])}};
    }

    Pull pull(const Quaternion& frame, const Vec<3>& x, const Vec<3>& target) const {
        const double size = greater(largest(x), largest(target));
        Pull p{along(frame, target - x), {}, {}, {}};
        for (int i = 0; i < 3; ++i) {
            p.slack[i] = clamp(p.gap[i], -each[i].zone, each[i].zone);
            p.e[i] = unless_noise(p.gap[i] - p.slack[i], size);
            if (p.e[i] == 0) p.gap[i] = p.slack[i];
        }
        if (!bounded) return p;
        const Vec<3> goal = target - rotate(frame, p.slack);
        p.cut = without_noise(along(frame, inside(goal) - goal), size);
        p.e = without_noise(p.e + p.cut, size);
        return p;
    }

    // The time of a move this way, or 0 if it is instant or never ends. Such a move keeps no q.
    double time_of(int i, double way) const {
        const double time = way > 0 ? each[i].rise : each[i].fall;
        return time < no_bound && each[i].ease_in ? time : 0;
    }

    // q, the velocity times its time. It is q that stays fixed in the world while the axes turn: a fixed velocity would
    // gain energy on its way from a short time to a long one.
    Vec<3> momentum(const Vec<3>& v) const {
        return {{time_of(0, v[0]) * v[0], time_of(1, v[1]) * v[1], time_of(2, v[2]) * v[2]}};
    }

    // The velocity for a new q. An axis that keeps none moves by q/4 instead, which is as far as q would have carried
    // it. Returns that move.
    Vec<3> take_momentum(Vec<3>& v, const Vec<3>& q) const {
        Vec<3> moved{};
        for (int i = 0; i < 3; ++i) {
            const bool coasts = v[i] != 0 && time_of(i, v[i]) == 0;
            const double time = coasts ? 0 : time_of(i, q[i]);
            if (!coasts) v[i] = time > 0 ? q[i] / time : 0;
            if (time == 0) moved[i] = 0.25 * q[i];
        }
        return moved;
    }

    // Applies the leash, the instant directions and the bounds, with v along the axes. Returns whether the bounds
    // acted.
    bool push(const Quaternion& frame, Vec<3>& x, Vec<3>& v, const Vec<3>& target, bool jumped) const {
        constexpr int most_slides = 8;
        x = x + leash_move(frame, x, target);
        x = x + instant_move(frame, x, v, target, jumped);
        if (!bounded) return false;
        x = x + leash_move(frame, x, target);  // a tilted bound can put the goal of an instant direction beyond it
        if (!keep_bounds(frame, x, v)) return false;
        for (int slides = 0; slides < most_slides && slide_onto_leash(frame, x, target); ++slides)
            keep_bounds(frame, x, v);
        return true;
    }

private:
    Vec<3> leash_move(const Quaternion& frame, const Vec<3>& x, const Vec<3>& target) const {
        if (lesser(lesser(each[0].leash, each[1].leash), each[2].leash) >= no_distance) return {};
        const Vec<3> anchor = inside(target);
        Vec<3> excess = along(frame, anchor - x);
        for (int i = 0; i < 3; ++i) excess[i] -= clamp(excess[i], -each[i].leash, each[i].leash);
        return rotate(frame, without_noise(excess, greater(largest(x), largest(anchor))));
    }

    Vec<3> instant_move(const Quaternion& frame, const Vec<3>& x, Vec<3>& v, const Vec<3>& target, bool jumped) const {
        if (!each[0].has_instant_way() && !each[1].has_instant_way() && !each[2].has_instant_way()) return {};
        Vec<3> e = pull(frame, x, target).e;
        for (int i = 0; i < 3; ++i) {
            if ((e[i] > 0 ? each[i].rise : each[i].fall) > 0) e[i] = 0;
            if (e[i] != 0 && jumped) v[i] = 0;
        }
        return rotate(frame, e);
    }

    bool points_in(const Vec<3>& x, int j, double way) const {
        return way > 0 ? x[j] >= max[j] : way < 0 && x[j] <= min[j];
    }

    // A tilted bound undoes a part of the leash's push. Taking turns for ever, the two would slide the value along the
    // bound until it is on the leash, and this goes there at once. Without a dead zone, a time of 0 is a leash of 0.
    // False if there is nowhere to go.
    bool slide_onto_leash(const Quaternion& frame, Vec<3>& x, const Vec<3>& target) const {
        Vec<3> wanted = leash_move(frame, x, target);
        Vec<3> no_velocity{};
        if (widest_zone() == 0) wanted = wanted + instant_move(frame, x + wanted, no_velocity, target, false);
        Vec<3> open = wanted;
        for (int j = 0; j < 3; ++j) open[j] = points_in(x, j, open[j]) ? 0 : open[j];
        const double size = length(open);
        if (size < DBL_MIN) return false;
        x = x + lesser(square(length(wanted) / size), length(inside(target) - x) / size) * open;
        return true;
    }

    // The part of q that points into a bound is dropped, and so is a coasting velocity that does.
    bool keep_bounds(const Quaternion& frame, Vec<3>& x, Vec<3>& v) const {
        const Vec<3> free = x;
        x = inside(x);
        bool acted = !(x == free);
        for (int j = 0; j < 3; ++j) {
            if (x[j] > min[j] && x[j] < max[j]) continue;
            Vec<3> normal{};
            normal[j] = 1;
            normal = without_noise(along(frame, normal), 1);
            for (int i = 0; i < 3; ++i) {
                if (time_of(i, v[i]) == 0 && points_in(x, j, v[i] * normal[i])) v[i] = 0;
            }
            const Vec<3> q = momentum(v);
            const double inward = unless_noise(dot(q, normal), largest(q));
            if (!points_in(x, j, inward)) continue;
            take_momentum(v, without_noise(q - inward * normal, largest(q)));
            acted = true;
        }
        return acted;
    }
};

}  // namespace dampkit::detail
