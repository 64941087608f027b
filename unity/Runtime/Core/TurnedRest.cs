// Where a Follower along turned axes will rest, with its target and its axes held.

using System;
using static Dampkit.Detail.Crossing;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal struct Body
    {
        public Vec X;       // in the world
        public Vec V, Rate; // as in AxisState, along the axes

        public static Body At(in Point frame, in Vec x, in Vec worldV)
        {
            return new Body { X = x, V = TurningAxes.WithoutNoise(TurningAxes.Along(frame, worldV), Largest(worldV)) };
        }
    }

    internal static class TurnedRest
    {
        // What is lost in rounding near that place. Turning mixes the components, so the largest counts for all.
        public static double Rounding(in TurningAxes axes, in Vec x, in Vec target)
        {
            double size = Greater(Largest(target), Largest(axes.Inside(target)));
            return Landing.Rounding(Greater(size, Lesser(axes.WidestZone, Largest(x))));
        }

        // Where the pull ends. That is exactly the target wherever the dead zone takes nothing off.
        public static Vec Goal(in TurningAxes axes, in Point frame, in Vec x, in Vec target, in Pull pull)
        {
            return axes.Inside(pull.Slack.IsZero ? target : x + Rotate(frame, pull.E));
        }

        // Where Finish puts the value.
        public static Vec Finished(in TurningAxes axes, in Point frame, in Vec x, in Vec target)
        {
            Vec place = Goal(axes, frame, x, target, axes.PullOn(frame, x, target));
            Vec v = Zero;
            axes.Push(frame, ref place, ref v, target, true);
            return place;
        }

        // An upper bound of the distance to there.
        public static double Peak(in TurningAxes axes, in Point frame, in Body body, in Vec target)
        {
            Body pushed = body;
            axes.Push(frame, ref pushed.X, ref pushed.V, target, true);
            double jump = Length(pushed.X - body.X);
            Pull pull = axes.PullOn(frame, pushed.X, target);
            if (pushed.V.IsZero && Largest(pull.E) <= Rounding(axes, pushed.X, target)) return jump;

            Vec gap = axes.PullOn(frame, body.X, target).Gap;
            Vec rest = Zero, peaks = Zero;
            for (int i = 0; i < 3; ++i)
            {
                rest = rest.With(i, AxisStep.Rest(axes[i], -gap[i], body.V[i], 0, out double furthest));
                peaks = peaks.With(i, furthest);
            }
            double peak = Length(peaks);
            Vec place = target + Rotate(frame, rest);
            bool clear = true;
            for (int j = 0; axes.Bounded && j < 3; ++j)
            {
                clear = clear && Lesser(place[j] - peak, target[j]) >= axes.Min[j] &&
                        Greater(place[j] + peak, target[j]) <= axes.Max[j];
            }
            return clear ? peak : jump + BoundedPeak(axes, frame, pushed, target, pull);
        }

        // The same where the bounds may act. They only take away from the energy |e|² + |q|²/4. In a dead zone the
        // value may end on any place of rest, and axes with different times take a longer way there.
        static double BoundedPeak(in TurningAxes axes, in Point frame, in Body body, in Vec target, in Pull pull)
        {
            double shortest = NoBound, longest = 0;
            for (int i = 0; i < 3; ++i)
            {
                Axis axis = axes[i];
                if (axis.EaseIn && body.V[i] != 0 && axis.Rate(0, body.V[i]) == 0) return NoBound;
                double rate = axis.Rate(1, -1);
                if (rate > 0) shortest = Lesser(shortest, 1 / rate);
                longest = Greater(longest, axis.LongestTime);
            }
            double reach = Length(new Vec(Length(pull.E), 0.5 * Length(axes.Momentum(body.V))));
            if (axes.WidestZone == 0) return reach;
            Vec goal = Goal(axes, frame, body.X, target, pull);
            bool creeps = Largest(axes.PullOn(frame, goal, target).E) > Rounding(axes, goal, target);
            return creeps ? NoBound : 2 * Math.Sqrt(Greater(longest / shortest, 1)) * reach;
        }
    }
}
