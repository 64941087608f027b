// What every value is inside the library: one to four numbers, with zeros in the rest.

using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal readonly struct Point
    {
        public readonly double X, Y, Z, W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Point(double x, double y = 0, double z = 0, double w = 0)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Point(Vec a) : this(a.X, a.Y, a.Z, a.W) {}

        public Vec Xyz => new Vec(X, Y, Z);

        public Vec Xyzw => new Vec(X, Y, Z, W);

        public bool IsFinite => Number.IsFinite(X) && Number.IsFinite(Y) && Number.IsFinite(Z) && Number.IsFinite(W);

        public Point Flushed => new Point(Flush(X), Flush(Y), Flush(Z), Flush(W));

        public static Point operator*(double k, Point a)
        {
            return new Point(a.X * k, a.Y * k, a.Z * k, a.W * k);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Is(in Point other) => X == other.X && Y == other.Y && Z == other.Z && W == other.W;

        public double Dot(in Point other) => X * other.X + Y * other.Y + Z * other.Z + W * other.W;
    }
}
