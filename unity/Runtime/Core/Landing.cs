// A motion only nears its target. Landing ends it, so that a value comes to rest.

using System;
using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    // A threshold that grows with the size of a place, as its rounding does.
    internal readonly struct Threshold
    {
        public readonly double Least, PerSize;

        public Threshold(double least, double perSize)
        {
            Least = least;
            PerSize = perSize;
        }

        public double At(double place) => Greater(Least, PerSize* Math.Abs(place));
    }

    internal static class Landing
    {
        const double LeastGap = 1e-30, LostShare = 1e-11;

        // The distance that is lost in the rounding of a place on a Follower's line.
        public static Threshold LostIn(Geometry space)
        {
            return space.Relative() ? new Threshold(LostShare, 0) : new Threshold(LeastGap, LostShare);
        }

        // The gap that is lost in the rounding of one component of the target.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Rounding(double target) => Greater(LeastGap, LostShare* Math.Abs(target));

        // Whether one component rules a landing out, with its speed over ω. The sum spares Mono two branches.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool TooFast(double speed, double target, double snapDistance)
        {
            return Math.Abs(speed) > 1.001 * (snapDistance + LeastGap + LostShare * Math.Abs(target));
        }

        // After a step with the target still at g. Components that are lost in rounding have arrived.
        public static void Land(Geometry space, in Settings s, ref Point x, ref Vec velocity, Point g)
        {
            Vec size = space.Relative() ? new Vec(1, 1, 1) : g.Xyzw;
            Vec v = s.TimeConstant() * velocity;
            if (TooFast(Largest(v), Largest(size), s.SnapDistance)) return;
            Vec e = space.Gap(x, g);
            var left = new Vec(Moves(e.X, v.X, size.X), Moves(e.Y, v.Y, size.Y), Moves(e.Z, v.Z, size.Z),
                               Moves(e.W, v.W, size.W));
            if (!left.IsZero && !Snaps(s, Each(left, e), Each(left, v), space.Freedom())) return;
            x = space.Curved() ? Align(g, x) : g;
            velocity = Zero;
        }

        static double Moves(double e, double v, double size) => Greater(Math.Abs(e), Math.Abs(v)) <= Rounding(size) ? 0
                                                                                                                    : 1;

        static Vec Each(Vec a, Vec b) => new Vec(a.X * b.X, a.Y* b.Y, a.Z* b.Z, a.W* b.W);

        // A Damper arrives by itself. The cap makes landing again and again keep to the speed limit.
        static bool Snaps(in Settings s, Vec e, Vec v, int freedom)
        {
            double cap = s.Model == Model.Spring ? s.SnapDistance : 0.25 * s.BoundsAt(s.SmoothTime).Reach;
            return s.Model != Model.Damper && SwingSnaps(e, v, s.DampingRatio, Lesser(s.SnapDistance, cap), freedom);
        }

        // With v over ω. A value that is gathering speed has only just set off. If it landed, it would ride on a target
        // that moves in small hops.
        public static bool SwingSnaps(Vec e, Vec v, double zeta, double distance, int freedom)
        {
            bool gatheringSpeed = Dot(e, v) >= 0 && Square(e) > 2 * zeta * Dot(e, v);
            return !gatheringSpeed && Greater(Length(e, freedom), Length(v, freedom)) <= distance;
        }
    }
}
