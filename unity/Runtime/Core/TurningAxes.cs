// A Follower's rules at one instant, when its axes are turned against the world's. The times, the dead zone and the
// leash are along the turned axes, and the bounds along the world's.

using System;
using static Dampkit.Detail.Crossing;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    // What draws the value, along the turned axes.
    internal struct Pull
    {
        public Vec Gap;   // to the target
        public Vec E;     // to the goal
        public Vec Cut;   // what the bounds took off the goal
        public Vec Slack; // the part of the gap that is inside the dead zone
    }

    internal readonly struct TurningAxes
    {
        // Turning a vector there and back leaves this share of it in components that were 0, where it would pick the
        // wrong one of two times, or keep a value from resting.
        const double Noise = 1e-14;

        readonly Axis first, second, third; // without bounds
        public readonly Vec Min, Max;
        public readonly bool Bounded;

        public TurningAxes(in FollowerSettings settings, double dt)
        {
            first = settings.AxisOf(Geometry.Linear3, 0, dt);
            second = settings.AxisOf(Geometry.Linear3, 1, dt);
            third = settings.AxisOf(Geometry.Linear3, 2, dt);
            Min = new Vec(first.Min, second.Min, third.Min);
            Max = new Vec(first.Max, second.Max, third.Max);
            Bounded = !Min.Is(All(-NoBound)) || !Max.Is(All(NoBound));
            first.Min = second.Min = third.Min = -NoBound;
            first.Max = second.Max = third.Max = NoBound;
        }

        public Axis this[int i] => i == 0 ? first : i == 1 ? second : third;

        public bool EaseIn => first.EaseIn;
        public double WidestZone => Greater(Greater(first.Zone, second.Zone), third.Zone);

        // A world's vector along the axes of `frame`. Rotate is the way back.
        public static Vec Along(in Point frame, in Vec a) => Rotate(Inverse(frame), a);

        public static double UnlessNoise(double x, double size) => Math.Abs(x) > Noise* size? x : 0;

        public static Vec WithoutNoise(in Vec a, double size)
        {
            return new Vec(UnlessNoise(a.X, size), UnlessNoise(a.Y, size), UnlessNoise(a.Z, size));
        }

        public Vec Inside(in Vec x)
        {
            return new Vec(Clamp(x.X, Min.X, Max.X), Clamp(x.Y, Min.Y, Max.Y), Clamp(x.Z, Min.Z, Max.Z));
        }

        public Pull PullOn(in Point frame, in Vec x, in Vec target)
        {
            double size = Greater(Largest(x), Largest(target));
            var p = new Pull { Gap = Along(frame, target - x) };
            for (int i = 0; i < 3; ++i)
            {
                double zone = this[i].Zone;
                p.Slack = p.Slack.With(i, Clamp(p.Gap[i], -zone, zone));
                p.E = p.E.With(i, UnlessNoise(p.Gap[i] - p.Slack[i], size));
                if (p.E[i] == 0) p.Gap = p.Gap.With(i, p.Slack[i]);
            }
            if (!Bounded) return p;
            Vec goal = target - Rotate(frame, p.Slack);
            p.Cut = WithoutNoise(Along(frame, Inside(goal) - goal), size);
            p.E = WithoutNoise(p.E + p.Cut, size);
            return p;
        }

        // q, the velocity times its time. It is q that stays fixed in the world while the axes turn: a fixed velocity
        // would gain energy on its way from a short time to a long one.
        public Vec Momentum(in Vec v) => new Vec(TimeOf(0, v.X) * v.X, TimeOf(1, v.Y) * v.Y, TimeOf(2, v.Z) * v.Z);

        // The velocity for a new q. An axis that keeps none moves by q/4 instead, which is as far as q would have
        // carried it. Returns that move.
        public Vec TakeMomentum(ref Vec v, Vec q)
        {
            Vec moved = Zero;
            for (int i = 0; i < 3; ++i)
            {
                bool coasts = v[i] != 0 && TimeOf(i, v[i]) == 0;
                double time = coasts ? 0 : TimeOf(i, q[i]);
                if (!coasts) v = v.With(i, time > 0 ? q[i] / time : 0);
                if (time == 0) moved = moved.With(i, 0.25 * q[i]);
            }
            return moved;
        }

        // Applies the leash, the instant directions and the bounds, with v along the axes. Returns whether the bounds
        // acted.
        public bool Push(in Point frame, ref Vec x, ref Vec v, in Vec target, bool jumped)
        {
            const int mostSlides = 8;
            x += LeashMove(frame, x, target);
            x += InstantMove(frame, x, ref v, target, jumped);
            if (!Bounded) return false;
            x += LeashMove(frame, x, target); // a tilted bound can put the goal of an instant direction beyond it
            if (!KeepBounds(frame, ref x, ref v)) return false;
            for (int slides = 0; slides < mostSlides && SlideOntoLeash(frame, ref x, target); ++slides)
                KeepBounds(frame, ref x, ref v);
            return true;
        }

        // The time of a move this way, or 0 if it is instant or never ends. Such a move keeps no q.
        double TimeOf(int i, double way)
        {
            double time = way > 0 ? this[i].Rise : this[i].Fall;
            return time < NoBound && EaseIn ? time : 0;
        }

        Vec LeashMove(in Point frame, in Vec x, in Vec target)
        {
            if (Lesser(Lesser(first.Leash, second.Leash), third.Leash) >= Axis.NoDistance) return Zero;
            Vec anchor = Inside(target);
            Vec excess = Along(frame, anchor - x);
            for (int i = 0; i < 3; ++i)
                excess = excess.With(i, excess[i] - Clamp(excess[i], -this[i].Leash, this[i].Leash));
            return Rotate(frame, WithoutNoise(excess, Greater(Largest(x), Largest(anchor))));
        }

        Vec InstantMove(in Point frame, in Vec x, ref Vec v, in Vec target, bool jumped)
        {
            if (!first.HasInstantWay && !second.HasInstantWay && !third.HasInstantWay) return Zero;
            Vec e = PullOn(frame, x, target).E;
            for (int i = 0; i < 3; ++i)
            {
                if ((e[i] > 0 ? this[i].Rise : this[i].Fall) > 0) e = e.With(i, 0);
                if (e[i] != 0 && jumped) v = v.With(i, 0);
            }
            return Rotate(frame, e);
        }

        // A tilted bound undoes a part of the leash's push. Taking turns for ever, the two would slide the value along
        // the bound until it is on the leash, and this goes there at once. Without a dead zone, a time of 0 is a leash
        // of 0. False if there is nowhere to go.
        bool SlideOntoLeash(in Point frame, ref Vec x, in Vec target)
        {
            Vec wanted = LeashMove(frame, x, target), noVelocity = Zero;
            if (WidestZone == 0) wanted += InstantMove(frame, x + wanted, ref noVelocity, target, false);
            Vec open = wanted;
            for (int j = 0; j < 3; ++j) open = open.With(j, PointsIn(x, j, open[j]) ? 0 : open[j]);
            double size = Length(open);
            if (size < LeastDouble) return false;
            x += Lesser(Square(Length(wanted) / size), Length(Inside(target) - x) / size) * open;
            return true;
        }

        // The part of q that points into a bound is dropped, and so is a coasting velocity that does.
        bool KeepBounds(in Point frame, ref Vec x, ref Vec v)
        {
            Vec free = x;
            x = Inside(x);
            bool acted = !x.Is(free);
            for (int j = 0; j < 3; ++j)
            {
                if (x[j] > Min[j] && x[j] < Max[j]) continue;
                Vec normal = WithoutNoise(Along(frame, Zero.With(j, 1)), 1);
                for (int i = 0; i < 3; ++i)
                {
                    if (TimeOf(i, v[i]) == 0 && PointsIn(x, j, v[i] * normal[i])) v = v.With(i, 0);
                }
                Vec q = Momentum(v);
                double inward = UnlessNoise(Dot(q, normal), Largest(q));
                if (!PointsIn(x, j, inward)) continue;
                TakeMomentum(ref v, WithoutNoise(q - inward * normal, Largest(q)));
                acted = true;
            }
            return acted;
        }

        bool PointsIn(in Vec x, int j, double way) => way > 0? x[j] >= Max[j] : way < 0 && x[j] <= Min[j];
    }
}
