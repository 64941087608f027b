// Unit quaternions, and rotation vectors: the axis times the angle in radians.

using System;
using static Dampkit.Detail.Elementary;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal static class Quaternions
    {
        // b, then a.
        public static Point Compose(in Point a, in Point b)
        {
            double x = (a.W * b.X + a.X * b.W) + (a.Y * b.Z - a.Z * b.Y);
            double y = (a.W * b.Y + a.Y * b.W) + (a.Z * b.X - a.X * b.Z);
            double z = (a.W * b.Z + a.Z * b.W) + (a.X * b.Y - a.Y * b.X);
            return new Point(x, y, z, (a.W * b.W - a.X * b.X) - (a.Y * b.Y + a.Z * b.Z));
        }

        public static Point Inverse(in Point q) => new Point(-q.X, -q.Y, -q.Z, q.W);

        public static Vec Rotate(in Point q, in Vec v)
        {
            Vec twice = 2 * Cross(q.Xyz, v);
            return v + q.W * twice + Cross(q.Xyz, twice);
        }

        // For a length within 1e-6 of 1, where the first terms of 1/√(1 + excess) reach full precision.
        public static Point Renormalize(in Point q)
        {
            double excess = q.Dot(q) - 1;
            return (1 - excess * (0.5 - 0.375 * excess)) * q;
        }

        // q or -q, whichever is nearer to the other.
        public static Point Align(in Point q, in Point other) => q.Dot(other) < 0 ? -1.0 * q : q;

        public static Point FromRotationVector(in Vec turn)
        {
            double halfSquared = 0.25 * Square(turn);
            double scale, w;
            if (halfSquared <= Square(Pi / 4))
            {
                scale = 0.5 * SincOfSquare(halfSquared);
                w = CosOfSquare(halfSquared);
            }
            else
            {
                double angle = Length(turn);
                if (!IsFinite(angle)) return new Point(0, 0, 0, 1);
                SinCos(0.5 * angle, out double sin, out w);
                scale = sin / angle;
            }
            return new Point(scale * turn.X, scale * turn.Y, scale * turn.Z, w);
        }

        // The shortest arc. At exactly half a turn the first non-zero component is positive, so that q and -q agree.
        public static Vec ToRotationVector(in Point q)
        {
            double z = Square(q.Xyz);
            double scale;
            if (z < 1.0 / 32)
            {
                // asin(s)/s in z = s², to 1e-14.
                scale = Terms(z, 35.0 / 1152, 63.0 / 2816, Terms(z, 231.0 / 13312, 143.0 / 10240));
                scale = Terms(z, 1, 1.0 / 6, Terms(z, 3.0 / 40, 5.0 / 112, scale));
            }
            else
            {
                double sine = Math.Sqrt(z);
                scale = Atan2(sine, Math.Abs(q.W)) / sine;
            }
            double side = q.W != 0 ? q.W : q.X != 0 ? q.X : q.Y != 0 ? q.Y : q.Z;
            return (side < 0 ? -2 * scale : 2 * scale) * q.Xyz;
        }
    }
}
