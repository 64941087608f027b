// One step of one component of a Follower, with its landing.

using System;
using static Dampkit.Detail.Crossing;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal static class AxisStep
    {
        // `lost` is the distance that is lost in the rounding of a place.
        public static void Run(Axis axis, ref AxisState s, double from, double to, double snapDistance, Threshold lost,
                               double dt)
        {
            if (from == to && !axis.EaseIn && snapDistance > 0)
            {
                axis.TakeJump(ref s, from);
                Damp(axis, ref s, to, snapDistance, dt);
            }
            else if (!FollowerChain.TrySingleLink(axis, ref s, from, to, dt))
            {
                axis.TakeJump(ref s, from);
                FollowerChain.Run(axis, ref s, from, to, dt);
            }
            if (from == to) Land(axis, ref s, to, snapDistance, lost);
        }

        // The target of a bounded angle passes the seam, opposite the bounds' midpoint, and jumps to the other side
        // there.
        public static void RunAcrossSeam(Geometry space, Axis axis, ref AxisState s, double from, double to,
                                         double snapDistance, double dt)
        {
            double middle = 0.5 * (axis.Min + axis.Max);
            double side = from > to ? space.HalfTurn() : -space.HalfTurn();
            double wayOut = Math.Abs(middle + side - from);
            double wayIn = Math.Abs(middle - side - to);
            double first = wayOut > 0 ? dt * (wayOut / (wayOut + wayIn)) : 0;
            if (first > 0) Run(axis, ref s, from, middle + side, snapDistance, Landing.LostIn(space), first);
            if (first < dt) Run(axis, ref s, middle - side, to, snapDistance, Landing.LostIn(space), dt - first);
        }

        // Where it will rest if the target is held. The peak is the furthest that it will be from there.
        public static double Rest(Axis axis, double x, double v, double target, out double peak)
        {
            double longest = axis.LongestTime;
            AxisState s = AxisState.At(x, v);
            axis.TakeJump(ref s, target);
            s.Lowest = Lesser(x, s.X);
            s.Highest = Greater(x, s.X);
            FollowerChain.Run(axis, ref s, target, target, longest > 0 ? 1000 * longest : 1);
            double rest = axis.Goal(s.X, target);
            peak = s.Rate != 0 ? NoBound : Greater(s.Highest - rest, rest - s.Lowest);
            return rest;
        }

        // As a SmoothDamp or a Damper lands, but on the place where the value will rest.
        public static void Land(Axis axis, ref AxisState s, double target, double snapDistance, Threshold lost)
        {
            double goal = axis.Goal(s.X, target);
            double e = goal - s.X;
            double rounding = lost.At(goal);
            double distance = Greater(axis.EaseIn ? snapDistance : 0, rounding);
            if (Math.Abs(e) > distance || (e == 0 && s.V == 0)) return;
            double omega = axis.Rate(e, s.V);
            if (omega == 0 || Math.Abs(s.V) > omega * distance) return;
            double v = s.V / omega;
            if (Greater(Math.Abs(e), Math.Abs(v)) > rounding &&
                !Landing.SwingSnaps(new Vec(e), new Vec(v), 1, distance, 1))
                return;
            double rest = Rest(axis, s.X, s.V, target, out _);
            if (Math.Abs(rest - s.X) <= distance) s = AxisState.At(rest, 0);
        }

        // Without EaseIn, an axis behind a still target is a Damper.
        static void Damp(Axis axis, ref AxisState s, double target, double snapDistance, double dt)
        {
            double goal = axis.Goal(s.X, target);
            double time = goal > s.X ? axis.Rise : axis.Fall;
            Vec v = Vec.Zero;
            var course = new FlatCourse(1, new Vec(goal - s.X), Vec.Zero);
            if (time < NoBound) Models.Advance(Settings.Damper(time, snapDistance), ref course, ref v, dt);
            s = AxisState.At(course.Remaining.X == 0 ? goal : s.X + course.Moved.X, v.X);
        }
    }
}
