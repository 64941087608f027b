// A first-order lag whose rate grows with p, the target's smoothed rate u:
//
//     p' = (u - p)/S        x' = (1/T + |p|/L)·e
//
// p is a closed form. x is one behind a held target, and takes substeps behind a moving one.

using System;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal readonly struct AdaptiveLag
    {
        public readonly double SpeedTime; // S
        readonly double leastRate, gain;  // 1/T and 1/L
        readonly int freedom;

        public AdaptiveLag(in NoiseFilterSettings s, int freedom)
        {
            SpeedTime = Step.ClampDt(s.SpeedTime);
            leastRate = Inverse(s.SmoothTime);
            gain = Inverse(s.LagDistance);
            this.freedom = freedom;
        }

        // The cap keeps products of rates and times finite.
        public double Rate(in Vec p) => Lesser(leastRate + gain * Length(p, freedom), 1e80);

        // p after a stretch in which the target travels so far. `d` is the decay over its length in units of S.
        public Vec Smoothed(in Vec p, in Vec travel, in Decay d) => d.Left * p + (d.Mean / SpeedTime) * travel;

        public void Run<TCourse>(ref TCourse course, ref Vec p, double dt)
            where TCourse : struct, ICourse
        {
            if (!course.Travel.IsZero)
            {
                RunInSubsteps(ref course, ref p, dt);
                return;
            }
            // The gap keeps its direction, so only the mean of the rate counts.
            Decay d = Decay.After(dt / SpeedTime);
            course.Move(Decay.After(Rate(d.Mean * p) * dt).Gone * course.Gap(), 1);
            p = d.Left * p;
        }

        static double Inverse(double x) => x < Settings.Unlimited ? 1 / Greater(x, 1e-80) : 0;

        // A substep is a Damper's with the mean rate, by Simpson's rule, and a correction for the rate's slope. Both
        // stay right however stiff the motion is.
        void RunInSubsteps<TCourse>(ref TCourse course, ref Vec p, double dt)
            where TCourse : struct, ICourse
        {
            const double errorBudget = 8e-4; // which leaves the value within 5e-5 of its range
            double share = 1;
            double left = 1;
            double first = Rate(p);
            for (int tries = 0; left > 0; ++tries)
            {
                double h = share * dt;
                Vec travel = share * course.Travel;
                Decay half = Decay.After(0.5 * h / SpeedTime);
                Vec middleP = Smoothed(p, 0.5 * travel, half);
                Vec lastP = Smoothed(middleP, 0.5 * travel, half);
                double middle = Rate(middleP);
                double last = Rate(lastP);
                double mean = (1.0 / 6) * (first + 4 * middle + last);
                double a = mean * h;

                // Three samples can miss a dip of the rate, where p turns round or has time to. It is no deeper than
                // p's change.
                bool mayDip = h > SpeedTime || Dot(p, lastP) < 0;
                double change = mayDip ? gain * Length(lastP - p, freedom) : 0;
                double weight = h / (1 + a);
                double bow = weight * (Math.Abs(first - 2 * middle + last) + change);
                double slope = weight * (last - first);
                bool fine = bow + 3 * Square(slope) <= errorBudget;
                bool mayRefine = tries < Course.MostSubsteps;
                if (fine || !mayRefine)
                {
                    // The slope k weakens the pull on what the target travelled a share y of the substep ago by
                    // k·h²·y·(1 - y)/2. Over the substep that sums to k·h²/2 times Covered/a².
                    Decay d = Decay.After(a);
                    Response response = Response.OfLag(mean, d);
                    if (a > 1e-30) response.MoveTravel += 0.5 * (last - first) * h * (d.Covered / (a * a));
                    fine = TryMove(ref course, response, first, a, h, share, !mayRefine);
                }
                if (fine)
                {
                    p = lastP;
                    first = last;
                    left -= share;
                }
                share = fine ? Lesser(2 * share, left) : 0.5 * share;
            }
        }

        // False if a rotation needs a shorter substep.
        static bool TryMove<TCourse>(ref TCourse course, in Response response, double firstRate, double a, double h,
                                     double share, bool forced)
            where TCourse : struct, ICourse
        {
            Vec e = course.Gap();
            if (!course.Curved)
            {
                course.Move(response.MoveGap * e + (response.MoveTravel * share) * course.Travel, share);
                return true;
            }
            Vec travel = share * course.Travel;
            var turning = new Turning(response, e, firstRate * e, travel, h);
            bool fine = turning.IsFine(a, false) && Square(e + travel - turning.Step) < Course.PastHalfTurn;
            if (!fine && !forced && share * Course.MostSubsteps > 1) return false;
            turning.Bend(ref course, response, e, travel, h);
            course.Move(turning.Step, share);
            return true;
        }
    }
}
