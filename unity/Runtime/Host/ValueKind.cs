// Joins a value type to a space, for the classes. The static functions do without, since Burst takes no objects.

#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit.Detail
{
    internal abstract class ValueKind<T>
    {
        public readonly Geometry Space;

        protected ValueKind(Geometry space) => Space = space;

        public abstract Point Load(T x);

        public abstract T Store(in Point x);
    }

    internal abstract class ValueKind<T, TVelocity> : ValueKind<T>
    {
        protected ValueKind(Geometry space) : base(space) {}

        public abstract Point LoadVelocity(TVelocity v);

        public abstract TVelocity StoreVelocity(in Point v);
    }

    internal static class ValueKinds
    {
        public static readonly ValueKind<float, float> Float = new FloatKind(Geometry.Linear1);
        public static readonly ValueKind<float, float> Angle = new FloatKind(Geometry.Degrees);
        public static readonly ValueKind<float, float> Radians = new FloatKind(Geometry.Radians);
        public static readonly ValueKind<float, float> Scale = new FloatKind(Geometry.Scale);
        public static readonly ValueKind<Vector2, Vector2> Vector2 = new Vector2Kind();
        public static readonly ValueKind<Vector3, Vector3> Vector3 = new Vector3Kind();
        public static readonly ValueKind<Vector4, Vector4> Vector4 = new Vector4Kind();
        public static readonly ValueKind<Quaternion, Vector3> Quaternion = new QuaternionKind();
#if UNITY_5_3_OR_NEWER
        public static readonly ValueKind<Color, Color> Color = new ColorKind();
#endif

        sealed class FloatKind : ValueKind<float, float>
        {
            public FloatKind(Geometry space) : base(space) {}

            public override Point Load(float x) => Values.Load(x);

            public override float Store(in Point x) => Values.ToFloat(x);

            public override Point LoadVelocity(float v) => Values.Load(v);

            public override float StoreVelocity(in Point v) => Values.ToFloat(v);
        }

        sealed class Vector2Kind : ValueKind<Vector2, Vector2>
        {
            public Vector2Kind() : base(Geometry.Linear2) {}

            public override Point Load(Vector2 x) => Values.Load(x);

            public override Vector2 Store(in Point x) => Values.ToVector2(x);

            public override Point LoadVelocity(Vector2 v) => Values.Load(v);

            public override Vector2 StoreVelocity(in Point v) => Values.ToVector2(v);
        }

        sealed class Vector3Kind : ValueKind<Vector3, Vector3>
        {
            public Vector3Kind() : base(Geometry.Linear3) {}

            public override Point Load(Vector3 x) => Values.Load(x);

            public override Vector3 Store(in Point x) => Values.ToVector3(x);

            public override Point LoadVelocity(Vector3 v) => Values.Load(v);

            public override Vector3 StoreVelocity(in Point v) => Values.ToVector3(v);
        }

        sealed class Vector4Kind : ValueKind<Vector4, Vector4>
        {
            public Vector4Kind() : base(Geometry.Linear4) {}

            public override Point Load(Vector4 x) => Values.Load(x);

            public override Vector4 Store(in Point x) => Values.ToVector4(x);

            public override Point LoadVelocity(Vector4 v) => Values.Load(v);

            public override Vector4 StoreVelocity(in Point v) => Values.ToVector4(v);
        }

#if UNITY_5_3_OR_NEWER
        sealed class ColorKind : ValueKind<Color, Color>
        {
            public ColorKind() : base(Geometry.Linear4) {}

            public override Point Load(Color x) => Values.Load(x);

            public override Color Store(in Point x) => Values.ToVector4(x);

            public override Point LoadVelocity(Color v) => Values.Load(v);

            public override Color StoreVelocity(in Point v) => Values.ToVector4(v);
        }
#endif

        sealed class QuaternionKind : ValueKind<Quaternion, Vector3>
        {
            public QuaternionKind() : base(Geometry.Rotation) {}

            public override Point Load(Quaternion x) => Values.Load(x);

            public override Quaternion Store(in Point x) => Values.ToQuaternion(x);

            public override Point LoadVelocity(Vector3 v) => Values.Load(v);

            public override Vector3 StoreVelocity(in Point v) => Values.ToVector3(v);
        }
    }
}
