// A first-order lag whose rate grows with p, the target's smoothed rate u:
//
//     p' = (u - p)/S        x' = (1/T + |p|/L)*e
//
// p is a closed form. x is one behind a held target, and takes substeps behind a moving one.
#pragma once

#include "linear_motion.hpp"

namespace dampkit::detail {

struct AdaptiveLag {
    double least_rate;  // 1/T
    double gain;        // 1/L
    double speed_time;  // S

    // The cap keeps products of rates and times finite.
    template <class Vector>
    double rate(const Vector& p) const {
        return lesser(least_rate + gain * length(p), 1e80);
    }

    // p after a stretch in which the target travels so far. `d` is the decay over its length in units of S.
    template <class Vector>
    Vector smoothed(const Vector& p, const Vector& travel, const Decay<double>& d) const {
        return d.left * p + (d.mean / speed_time) * travel;
    }

    template <class Course, class Vector>
    void run(Course& course, Vector& p, double dt) const {
        if (!(course.travel == Vector{})) return run_in_substeps(course, p, dt);
        // The gap keeps its direction, so only the mean of the rate counts.
        const Decay<double> d = decay(dt / speed_time);
        course.move(decay(rate(d.mean * p) * dt).gone * course.gap(), 1);
        p = d.left * p;
    }

private:
    // A substep is a Damper's with the mean rate, by Simpson's rule, and a correction for the rate's slope. Both stay
    // right however stiff the motion is.
    template <class Course, class Vector>
    void run_in_substeps(Course& course, Vector& p, double dt) const {
        constexpr double error_budget = 8e-4;  // which leaves the value within 5e-5 of its range
        double share = 1;
        double left = 1;
        double first = rate(p);
        for (int tries = 0; left > 0; ++tries) {
            const double h = share * dt;
            const Vector travel = share * course.travel;
            const Decay<double> half = decay(0.5 * h / speed_time);
            const Vector middle_p = smoothed(p, 0.5 * travel, half);
            const Vector last_p = smoothed(middle_p, 0.5 * travel, half);
            const double middle = rate(middle_p);
            const double last = rate(last_p);
            const double mean = (1.0 / 6) * (first + 4 * middle + last);
            const double a = mean * h;

            // Three samples can miss a dip of the rate, where p turns round or has time to. It is no deeper than p's
            // change.
            const bool may_dip = h > speed_time || dot(p, last_p) < 0;
            const double change = may_dip ? gain * length(last_p - p) : 0;
            const double weight = h / (1 + a);
            const double bow = weight * (std::fabs(first - 2 * middle + last) + change);
            const double slope = weight * (last - first);
            bool fine = bow + 3 * square(slope) <= error_budget;
            const bool may_refine = tries < most_substeps;
            if (fine || !may_refine) {
                // The slope k weakens the pull on what the target travelled a share y of the substep ago by
                // k*h*h*y*(1 - y)/2. Over the substep that sums to k*h*h/2 times covered/a^2.
                const Decay<double> d = decay(a);
                Response<double> response = FirstOrder::response(mean, h, d);
                if (a > 1e-30) response.move_travel += 0.5 * (last - first) * h * (d.covered / (a * a));
                fine = try_move(course, response, first, a, h, share, !may_refine);
            }
            if (fine) {
                p = last_p;
                first = last;
                left -= share;
            }
            share = fine ? lesser(2 * share, left) : 0.5 * share;
        }
    }

    template <int N>
    static bool try_move(FlatCourse<N>& course, const Response<double>& response, double /*first_rate*/, double /*a*/,
                         double /*h*/, double share, bool /*forced*/) {
        course.move(response.move_gap * course.gap() + (response.move_travel * share) * course.travel, share);
        return true;
    }

    // False if a rotation needs a shorter substep.
    static bool try_move(CurvedCourse& course, const Response<double>& response, double first_rate, double a, double h,
                         double share, bool forced) {
        const Vec<3> e = course.gap();
        const Vec<3> travel = share * course.travel;
        Turning<double> turning{response, e, first_rate * e, travel, h};
        const bool fine = turning.is_fine(a, false) != 0 && square(e + travel - turning.step) < past_half_turn;
        if (!fine && !forced && share * most_substeps > 1) return false;
        if (turning.size < 1) turning.bend(response, e, travel, h);
        course.move(turning.step, share);
        return true;
    }
};

}  // namespace dampkit::detail
