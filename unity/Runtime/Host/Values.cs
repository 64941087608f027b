// Converts values in and out: Unity's types in Unity, and those of System.Numerics elsewhere.

using System.Runtime.CompilerServices;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal static class Values
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(float x) => new Point(x);

#if UNITY_5_3_OR_NEWER
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector2 a) => new Point(a.x, a.y);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector3 a) => new Point(a.x, a.y, a.z);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Quaternion q) => new Point(q.x, q.y, q.z, q.w);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector4 a) => new Point(a.x, a.y, a.z, a.w);

        public static float X(in Vector2 a) => a.x;
        public static float Y(in Vector2 a) => a.y;
        public static float X(in Vector3 a) => a.x;
        public static float Y(in Vector3 a) => a.y;
        public static float Z(in Vector3 a) => a.z;
#else
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector2 a) => new Point(a.X, a.Y);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector3 a) => new Point(a.X, a.Y, a.Z);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Quaternion q) => new Point(q.X, q.Y, q.Z, q.W);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Point Load(Vector4 a) => new Point(a.X, a.Y, a.Z, a.W);

        public static float X(in Vector2 a) => a.X;
        public static float Y(in Vector2 a) => a.Y;
        public static float X(in Vector3 a) => a.X;
        public static float Y(in Vector3 a) => a.Y;
        public static float Z(in Vector3 a) => a.Z;
#endif

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float ToFloat(in Point a) => Narrow(a.X);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vector2 ToVector2(in Point a) => new Vector2(Narrow(a.X), Narrow(a.Y));

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Vector3 ToVector3(in Point a) => new Vector3(Narrow(a.X), Narrow(a.Y), Narrow(a.Z));

        public static Vector4 ToVector4(in Point a) => new Vector4(Narrow(a.X), Narrow(a.Y), Narrow(a.Z), Narrow(a.W));

        public static Quaternion ToQuaternion(in Point q)
        {
            return new Quaternion(Narrow(q.X), Narrow(q.Y), Narrow(q.Z), Narrow(q.W));
        }
    }
}
