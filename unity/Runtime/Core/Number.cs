// Exact operations on one floating-point number.

using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Dampkit.Detail
{
    internal static class Number
    {
        public const double LeastDouble = 2.2250738585072014e-308; // that is not subnormal
        public const double LeastFloat = 1.1754943508222875e-38;
        const double TopDouble = 8.98846567431158e307; // 2^1023
        const double TopFloat = 1.7014118346046923e38; // 2^127

        // In place of BitConverter, which Burst does not promise.
        [StructLayout(LayoutKind.Explicit)]
        struct Overlay
        {
            [FieldOffset(0)]
            public double Real;
            [FieldOffset(0)]
            public long Bits;
        }

        public static long ToBits(double x)
        {
            var overlay = default(Overlay);
            overlay.Real = x;
            return overlay.Bits;
        }

        public static double FromBits(long bits)
        {
            var overlay = default(Overlay);
            overlay.Bits = bits;
            return overlay.Real;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsFinite(double x) => Math.Abs(x) <= double.MaxValue;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Lesser(double a, double b) => a < b ? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Greater(double a, double b) => a > b? a : b;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Clamp(double x, double low, double high) => Lesser(Greater(x, low), high);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Square(double x) => x * x;

        // Zero, or well within the normal doubles.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsNormalOrZero(double x) => Math.Abs(x) >= LeastDouble ? Math.Abs(x) < TopDouble : x == 0;

        // Zero, or well within the normal floats.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsNormalFloatOrZero(double x) => Math.Abs(x) >= LeastFloat ? Math.Abs(x) < TopFloat : x == 0;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool AreNormalFloats(double x, double y)
        {
            return Math.Abs(x) + Math.Abs(y) < TopFloat && Math.Abs(x) >= LeastFloat && Math.Abs(y) >= LeastFloat;
        }

        // Subnormal numbers slow some processors a hundredfold, and a decaying value would pass through all of them.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Flush(double x) => Math.Abs(x) < LeastDouble && x != 0 ? 0 : x;

        // A stored double as a float that is finite too and not subnormal.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Narrow(double x)
        {
            if (IsNormalFloatOrZero(x)) return (float)x;
            return (float)(Math.Abs(x) < 1 ? 0 : Clamp(x, -float.MaxValue, float.MaxValue));
        }

        // The nearest integer, with halves away from zero, for |x| < 2^62.
        public static long Nearest(double x) => (long)(x < 0 ? x - 0.5 : x + 0.5);
    }
}
