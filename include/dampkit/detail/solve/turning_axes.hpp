// A Follower whose axes turn. Turning can hold a component of the velocity at 0, so there is no chain for the whole,
// and each substep runs one for each axis. Seen from the axes, their turn moves the gap y by -turn x y, as more travel
// of the target would. y is taken in the middle of the substep, from a first try.
#pragma once

#include "../space/course.hpp"
#include "follower_chain.hpp"

namespace dampkit::detail {
inline namespace DAMPKIT_ISA {

struct Body {
    Vec<3> x, v, rate;  // as in AxisState, in the world's frame
};

class TurningAxes {
public:
    TurningAxes(const Axis* axes, const Vec<3>& from, const Vec<3>& to, const Quaternion& first, const Quaternion& last,
                double dt)
        : axes_(axes), from_(from), to_(to), first_(first), turn_(Sphere::gap(first, last)), dt_(dt) {}

    // A smooth motion errs with the turn of a substep times its length in time constants, and more where it
    // changes between two times. A push errs with the turn.
    DAMPKIT_NO_INLINE void run(Body& body) const {
        constexpr double widest_turn = 0.06;
        constexpr double finest_turn = 0.002;
        const double angle = length(turn_);
        double fastest = 0;
        for (int i = 0; i < 3; ++i) {
            const Axis& axis = axes_[i];
            const double rate = lesser(axis.rise, axis.fall) > 0 ? axis.rate(1, -1) : 1e60;
            fastest = greater(fastest, axis.rise == axis.fall ? rate : 9 * rate);
        }
        const double fine = angle / finest_turn;
        const double coarse = greater(angle / widest_turn, square_root(fine * fastest * dt_));
        push(body, first_, from_, true);
        Body tried = body;
        if (coarse < fine && !run_substeps(tried, coarse)) {
            body = tried;
        } else {
            run_substeps(body, fine);
        }
    }

private:
    void push(Body& body, const Quaternion& frame, const Vec<3>& target, bool jumped) const {
        const Vec<3> gap = rotate(inverse(frame), target - body.x);
        const Vec<3> v = rotate(inverse(frame), body.v);
        Vec<3> moved{};
        Vec<3> lost{};
        for (int i = 0; i < 3; ++i) {
            AxisState s = AxisState::at(0, v[i]);
            take_jump(axes_[i], s, gap[i]);
            moved[i] = s.x;
            lost[i] = jumped ? v[i] - s.v : 0;
        }
        body.x = body.x + rotate(frame, moved);
        body.v = body.v - rotate(frame, lost);
    }

    // Whether anything was pushed.
    bool run_substeps(Body& body, double at_least) const {
        const int count = 1 + static_cast<int>(lesser(at_least, most_substeps - 1));
        const double share = 1.0 / count;
        const Vec<3> travel = share * (to_ - from_);
        const Vec<3> own_turn = share * rotate(inverse(first_), turn_);
        const Quaternion half_turn = from_rotation_vector((0.5 * share) * turn_);
        Quaternion frame = first_;
        Vec<3> target = from_;
        AxisState ends[3] = {};
        bool pushed = false;
        for (int substep = 1; substep <= count; ++substep) {
            const Quaternion middle = compose(half_turn, frame);
            const Vec<3> gap = rotate(inverse(frame), target - body.x);
            const Vec<3> v = rotate(inverse(middle), body.v);
            Vec<3> middle_gap = gap;
            for (int attempt = 0; attempt < 2; ++attempt) {
                const Vec<3> drift = rotate(inverse(middle), travel) - cross(own_turn, middle_gap);
                for (int i = 0; i < 3; ++i) {
                    ends[i] = AxisState::at(0, v[i]);
                    FollowerChain{axes_[i], gap[i], gap[i] + drift[i], share * dt_}.run(ends[i]);
                    middle_gap[i] = gap[i] + 0.5 * (drift[i] - ends[i].x);
                    pushed = pushed || ends[i].pushed;
                }
            }
            body.x = body.x + rotate(middle, {{ends[0].x, ends[1].x, ends[2].x}});
            body.v = rotate(middle, {{ends[0].v, ends[1].v, ends[2].v}});
            frame = compose(half_turn, middle);
            target = substep < count ? target + travel : to_;
            push(body, frame, target, false);
        }
        const Vec<3> wall_rate = (1 / dt_) * rotate(inverse(frame), to_ - from_ - cross(turn_, to_ - body.x));
        Vec<3> rate = rotate(inverse(frame), body.v);
        for (int i = 0; i < 3; ++i) rate[i] = ends[i].pushed ? wall_rate[i] : axes_[i].ease_in ? rate[i] : ends[i].rate;
        body.rate = rotate(frame, rate);
        return pushed;
    }

    const Axis* axes_;
    Vec<3> from_, to_;
    Quaternion first_;
    Vec<3> turn_;
    double dt_;
};

}  // namespace DAMPKIT_ISA
}  // namespace dampkit::detail
