// The spaces at work. A geometry takes gaps and adds displacements, and knows nothing of time.

using System;
using static Dampkit.Detail.Config;
using static Dampkit.Detail.Elementary;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;

namespace Dampkit.Detail
{
    internal enum Geometry
    {
        Linear1,
        Linear2,
        Linear3,
        Linear4,
        Degrees,
        Radians,
        Scale,
        Rotation,
    }

    // What an input turned out to be. `Unusable` is ignored; `Wrong` is a programming error that has been reported.
    internal enum InputCheck
    {
        Good,
        Unusable,
        Wrong,
    }

    internal static class Geometries
    {
        // How many numbers a gap has.
        public static int Freedom(this Geometry space)
        {
            if (space == Geometry.Linear3 || space == Geometry.Rotation) return 3;
            return space == Geometry.Linear2 ? 2 : space == Geometry.Linear4 ? 4 : 1;
        }

        public static bool Curved(this Geometry space) => space == Geometry.Rotation;

        public static bool Wraps(this Geometry space) => space == Geometry.Degrees || space == Geometry.Radians;

        // Whether a gap is a ratio, whose rounding does not grow with the value.
        public static bool Relative(this Geometry space) => space == Geometry.Scale || space == Geometry.Rotation;

        public static Point Origin(this Geometry space)
        {
            return new Point(space == Geometry.Scale ? 1 : 0, 0, 0, space.Curved() ? 1 : 0);
        }

        // Checks a point from the caller, and puts it in the form that is stored.
        public static InputCheck CheckInput(this Geometry space, ref Point x)
        {
            if (space == Geometry.Scale && !Require(!(x.X <= 0), Fault.Scale)) return InputCheck.Wrong;
            if (!x.IsFinite) return InputCheck.Unusable;
            if (space.Curved() && !Normalize(ref x)) return InputCheck.Unusable;
            x = space.Storable(x);
            return InputCheck.Good;
        }

        // Checks a point that the caller has to give, where a target could be ignored.
        public static bool CheckValue(this Geometry space, ref Point x)
        {
            InputCheck input = space.CheckInput(ref x);
            return input != InputCheck.Wrong && Require(input == InputCheck.Good, Fault.Value);
        }

        public static Point Storable(this Geometry space, Point x)
        {
            return space == Geometry.Scale ? new Point(Clamp(x.X, LeastFloat, double.MaxValue)) : x.Flushed;
        }

        public static Vec Gap(this Geometry space, in Point x, in Point g)
        {
            if (space.Curved()) return ToRotationVector(Compose(g, Inverse(x)));
            if (space == Geometry.Scale) return new Vec(Log(g.X) - Log(x.X));
            return new Vec(g.X - x.X, g.Y - x.Y, g.Z - x.Z, g.W - x.W);
        }

        public static Point Add(this Geometry space, in Point x, in Vec by)
        {
            if (space.Curved()) return Compose(FromRotationVector(by), x);
            if (space == Geometry.Scale) return space.Storable(new Point(x.X * Exp(by.X)));
            return new Point(x.X + by.X, x.Y + by.Y, x.Z + by.Z, x.W + by.W);
        }

        public static Point Shift(this Geometry space, Point x, Point by)
        {
            if (space.Curved()) return Renormalize(Compose(by, x));
            return space == Geometry.Scale ? new Point(x.X * by.X) : space.Add(x, by.Xyzw);
        }

        public static Vec ShiftVelocity(this Geometry space, Vec v, Point by) => space.Curved() ? Rotate(by, v) : v;

        // Of the points that mean the same as g, the one nearest to `beside`.
        public static Point Unwrap(this Geometry space, Point g, Point beside)
        {
            if (space.Curved()) return Align(g, beside);
            return space.Wraps() ? new Point(space.UnwrapAngle(g.X, beside.X)) : g;
        }

        // g plus the whole turns that bring it nearest to `beside`. At half a turn, the way of the raw difference.
        public static double UnwrapAngle(this Geometry space, double g, double beside)
        {
            double raw = g - beside;
            double halfTurn = HalfTurn(space);
            if (Math.Abs(raw) <= halfTurn) return g;
            if (!IsFinite(raw)) return beside;
            double turn = space == Geometry.Degrees ? 360 : 2 * Pi;
            double rest = raw % turn;
            if (Math.Abs(rest) > halfTurn) rest -= raw < 0 ? -turn : turn;
            // Adding whole turns to g, rather than the rest to `beside`, keeps a held target exactly still.
            return Math.Abs(raw) < 1e12 ? g - turn * Nearest((raw - rest) / turn) : beside + rest;
        }

        // Above minus half a turn and up to half a turn, also after rounding to a float.
        public static float Wrap(this Geometry space, double x)
        {
            float wrapped = Narrow(space.UnwrapAngle(x, 0));
            return wrapped <= -HalfTurn(space) ? (float)HalfTurn(space) : wrapped;
        }

        // 0 for what is no angle. π as a float is a little more than π, and still means half a turn.
        public static double HalfTurn(this Geometry space)
        {
            return space == Geometry.Degrees ? 180 : space == Geometry.Radians ? 3.1415927410125732 : 0;
        }

        // Whether these bounds of an angle leave it one right turn: that within half a turn of their midpoint.
        public static bool FixesTheTurn(this Geometry space, double min, double max)
        {
            return space.Wraps() && min <= max && max - min <= 2 * HalfTurn(space);
        }

        // An angle on that turn, or where there is none, on the turn nearest to `beside`.
        public static Point UnwrapBetween(this Geometry space, double min, double max, Point g, Point beside)
        {
            if (!space.FixesTheTurn(min, max)) return space.Unwrap(g, beside);
            // The rounding of the midpoint must not move an angle off a bound.
            return g.X < min || g.X > max ? space.Unwrap(g, new Point(0.5 * (min + max))) : g;
        }

        // False for a zero quaternion.
        static bool Normalize(ref Point q)
        {
            if (Math.Abs(q.Dot(q) - 1) < 1e-6)
            {
                q = Renormalize(q);
                return true;
            }
            double scale = Vec.Largest(q.Xyzw);
            if (scale < LeastDouble) return false;
            var scaled = new Point(q.X / scale, q.Y / scale, q.Z / scale, q.W / scale);
            q = (1 / Math.Sqrt(scaled.Dot(scaled))) * scaled;
            return true;
        }
    }
}
