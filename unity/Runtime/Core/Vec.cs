// Gaps and velocities: one to four numbers, with zeros in the rest. Where a single number takes a path of its own,
// a function is told how many there are. The arithmetic takes them by `in`, which spares Mono a copy of each.

using System;
using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal readonly struct Vec
    {
        public readonly double X, Y, Z, W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public Vec(double x, double y = 0, double z = 0, double w = 0)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        public static Vec Zero => default(Vec);

        // These three are for the models that move by axis, which have three axes at most.
        public static Vec All(double c) => new Vec(c, c, c);

        public double this[int i] => i == 0 ? X : i == 1 ? Y : Z;

        public Vec With(int i, double c) => new Vec(i == 0 ? c : X, i == 1 ? c : Y, i == 2 ? c : Z);

        public bool IsZero => X == 0 && Y == 0 && Z == 0 && W == 0;

        public bool IsFinite => Number.IsFinite(X) && Number.IsFinite(Y) && Number.IsFinite(Z) && Number.IsFinite(W);

        public Vec Flushed => new Vec(Flush(X), Flush(Y), Flush(Z), Flush(W));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vec operator +(in Vec a, in Vec b) => new Vec(a.X + b.X, a.Y + b.Y, a.Z + b.Z, a.W + b.W);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vec operator -(in Vec a, in Vec b) => new Vec(a.X - b.X, a.Y - b.Y, a.Z - b.Z, a.W - b.W);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vec operator*(double factor, in Vec a)
        {
            return new Vec(a.X * factor, a.Y * factor, a.Z * factor, a.W * factor);
        }

        public bool Is(in Vec other) => X == other.X && Y == other.Y && Z == other.Z && W == other.W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Dot(in Vec a, in Vec b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z + a.W * b.W;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Square(in Vec a) => a.X * a.X + a.Y * a.Y + a.Z * a.Z + a.W * a.W;

        public static Vec Cross(in Vec a, in Vec b)
        {
            return new Vec(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);
        }

        // The size of the largest component.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Largest(in Vec a)
        {
            return Greater(Greater(Greater(Math.Abs(a.X), Math.Abs(a.Y)), Math.Abs(a.Z)), Math.Abs(a.W));
        }

        // Right also where the squares would overflow or vanish.
        public static double Length(in Vec a)
        {
            double size = Largest(a);
            if (size < LeastDouble) return size;
            return size > 1e-140 && size < 1e140 ? Math.Sqrt(Square(a)) : size * Math.Sqrt(Square((1 / size) * a));
        }

        public static double Length(in Vec a, int freedom) => freedom == 1 ? Math.Abs(a.X) : Length(a);

        // The vector, shortened to the given length if it is longer.
        public static Vec Shorten(in Vec a, double limit)
        {
            double squared = Square(a);
            if (squared <= limit * limit) return a;
            bool usual = squared >= 1e-100 && squared <= 1e100;
            return (usual ? Math.Sqrt(squared) * (limit / squared) : limit / Length(a)) * a;
        }

        public static Vec Shorten(in Vec a, double limit, int freedom)
        {
            return freedom == 1 ? new Vec(Clamp(a.X, -limit, limit)) : Shorten(a, limit);
        }
    }
}
