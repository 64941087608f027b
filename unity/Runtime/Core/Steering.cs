// SmoothDamp under Steer. With e = T·r the motion is v' = 2ω(sat(r) - v): the velocity lags behind the rate that the
// caller gives. The units are those of Bounds.cs, so the lag has rate 2 and its goal is e/2.

using System;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal static class Steering
    {
        // How far v is above twice a falling goal.
        struct Excess : ICurve
        {
            public double V, Start, Fall;

            public double Sample(double at, out double slope)
            {
                double goal = Start + Fall * at;
                double speed = V;
                LagBehind(ref speed, Start, Fall * at, at);
                slope = 2 * (goal - speed) - 2 * Fall;
                return speed - 2 * goal;
            }
        }

        // One step in which the gap goes from `start` to `end`.
        public static void Run<TCourse>(ref TCourse course, ref Vec v, Vec start, Vec end, Bounds bounds, double time)
            where TCourse : struct, ICourse
        {
            v = bounds.Constrain(v, start, course.Freedom);
            if (start.Is(end))
            {
                Vec goal = 0.5 * Shorten(start, bounds.Reach, course.Freedom);
                SteerFreely(ref course, ref v, goal, goal, time);
                return;
            }
            // On the guard, v·(e - v) changes by at least |e|·(|e| - |e'|).
            bool limitOut = !bounds.Limited || Greater(Square(start), Square(end)) <= Square(bounds.Reach);
            bool guardOut = !bounds.Guard || Square(start) * Square(time) >= Square(end - start) * Square(1 + time);
            if (limitOut && guardOut)
            {
                SteerFreely(ref course, ref v, 0.5 * start, 0.5 * end, time);
                return;
            }
            if (course.Freedom == 1)
            {
                double speed = v.X;
                course.Move(new Vec(SteerChain(ref speed, 0.5 * start.X, 0.5 * end.X, bounds, time)), 1);
                v = new Vec(speed);
            }
            else
            {
                var steered = new SteeredCourse<TCourse>(course, start, end - start);
                BoundedMotion<SteeredCourse<TCourse>>.Run(ref steered, ref v, bounds, time);
                course = steered.Inner;
            }
            v = bounds.Constrain(v, end, course.Freedom);
        }

        // The goal starts at `goal` and changes steadily by `change`. This and the next three return the way moved.
        static double LagBehind(ref double v, double goal, double change, double time)
        {
            var speed = new Vec(v);
            Vec moved = LagBehind(ref speed, new Vec(goal), new Vec(change), time);
            v = speed.X;
            return moved.X;
        }

        static Vec LagBehind(ref Vec v, Vec goal, Vec change, double time)
        {
            Decay d = Decay.After(2 * time);
            Vec moved = time * (v + d.Ramp * (goal - v) + d.Sweep * change);
            v = v + d.Gone * (goal - v) + d.Ramp * change;
            return moved;
        }

        // A guarded number whose goal falls to an `end` that is not negative. Once v meets twice the goal, it stays.
        static double BrakeBehind(ref double v, double start, double end, double time)
        {
            double initial = v;
            double unguarded = LagBehind(ref v, start, end - start, time);
            if (v <= 2 * end) return unguarded;
            double fall = (end - start) / time;
            bool braking = initial >= 2 * start * (1 - 1e-12) && start + fall <= 0;
            var excess = new Excess { V = initial, Start = start, Fall = fall };
            double met = braking ? 0 : Root.Find(excess, 0, time);
            v = 2 * end;
            return LagBehind(ref initial, start, fall * met, met) + (time - met) * (start + fall * met + end);
        }

        // One number: closed forms between the instants at which the goal passes -top, 0 and top.
        static double SteerChain(ref double v, double start, double end, Bounds bounds, double time)
        {
            double top = 0.5 * bounds.Reach;
            double way = end < start ? -1 : 1; // mirrored so that the goal rises
            double moved = 0;
            v *= way;
            start *= way;
            end *= way;
            double at = start;
            for (int corner = -1; corner <= 2; ++corner)
            {
                double next = corner == 2 ? end : Lesser(corner == 0 ? 0 : corner * top, end);
                if (next <= at) continue;
                double span = time * ((next - at) / (end - start));
                double first = Clamp(at, -top, top);
                double last = Clamp(next, -top, top);
                if (bounds.Guard && first < last && last <= 0 && span > 0)
                {
                    double mirrored = -v;
                    moved -= BrakeBehind(ref mirrored, -first, -last, span);
                    v = -mirrored;
                }
                else
                {
                    moved += LagBehind(ref v, first, last - first, span);
                }
                at = next;
            }
            v *= way;
            return way * moved;
        }

        // Where neither bound acts. A rotation takes substeps only because turns about a changing axis do not commute.
        static void SteerFreely<TCourse>(ref TCourse course, ref Vec v, Vec start, Vec end, double time)
            where TCourse : struct, ICourse
        {
            int pieces = 1;
            if (course.Curved && Square(Cross(v, start)) + Square(Cross(v, end)) + Square(Cross(start, end)) > 0)
            {
                double turn = time * Math.Sqrt(Greater(Square(v), Greater(Square(start), Square(end))));
                pieces += (int)Lesser(Clamp(32 * time, 16, 64) * turn, Course.MostSubsteps - 1);
            }
            double share = 1.0 / pieces;
            Vec change = share * (end - start);
            for (int i = 0; i < pieces; ++i)
            {
                Vec moved = LagBehind(ref v, start + i * change, change, share * time);
                course.Move(course.Displacement(moved, (share * time) * v), share);
            }
        }
    }
}
