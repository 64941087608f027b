// One step of a value that the caller keeps, in the caller's types.

using System.Runtime.CompilerServices;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Dampkit.Detail.Values;

namespace Dampkit.Detail
{
    internal static class Stateless
    {
        public static float Step(Geometry space, bool held, in Settings s, float current, float before, float target,
                                 ref float velocity, float dt)
        {
            Point x = Load(current);
            Vec v = Usable(Load(velocity));
            if (!Modes.StepStateless(space, held, s, ref x, ref v, Load(before), Load(target), dt)) return current;
            velocity = ToFloat(new Point(v));
            return ToFloat(x);
        }

        public static Vector2 Step(bool held, in Settings s, Vector2 current, Vector2 before, Vector2 target,
                                   ref Vector2 velocity, float dt)
        {
            Point x = Load(current);
            Vec v = Usable(Load(velocity));
            if (!Modes.StepStateless(Geometry.Linear2, held, s, ref x, ref v, Load(before), Load(target), dt))
                return current;
            velocity = ToVector2(new Point(v));
            return ToVector2(x);
        }

        public static Vector3 Step(bool held, in Settings s, Vector3 current, Vector3 before, Vector3 target,
                                   ref Vector3 velocity, float dt)
        {
            Point x = Load(current);
            Vec v = Usable(Load(velocity));
            if (!Modes.StepStateless(Geometry.Linear3, held, s, ref x, ref v, Load(before), Load(target), dt))
                return current;
            velocity = ToVector3(new Point(v));
            return ToVector3(x);
        }

        public static Vector4 Step(bool held, in Settings s, Vector4 current, Vector4 before, Vector4 target,
                                   ref Vector4 velocity, float dt)
        {
            Point x = Load(current);
            Vec v = Usable(Load(velocity));
            if (!Modes.StepStateless(Geometry.Linear4, held, s, ref x, ref v, Load(before), Load(target), dt))
                return current;
            velocity = ToVector4(new Point(v));
            return ToVector4(x);
        }

        public static Quaternion Step(bool held, in Settings s, Quaternion current, Quaternion before,
                                      Quaternion target, ref Vector3 velocity, float dt)
        {
            Point x = Load(current);
            Vec v = Usable(Load(velocity));
            if (!Modes.StepStateless(Geometry.Rotation, held, s, ref x, ref v, Load(before), Load(target), dt))
                return current;
            velocity = ToVector3(new Point(v));
            return ToQuaternion(x);
        }

        // Settings from arguments that Unity's functions take without complaint.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Settings Forgiven(float smoothTime, float maxSpeed, bool noOvershoot)
        {
            double limit = maxSpeed >= 0 ? maxSpeed : maxSpeed < 0 ? 0 : Settings.Unlimited;
            return Settings.SmoothDamp(smoothTime > 0 ? smoothTime : 0, limit, noOvershoot);
        }

        // Mathf.SmoothDamp can leave NaN in a velocity, which would otherwise stay there for good.
        public static Vec Usable(Point velocity) => velocity.IsFinite ? velocity.Xyzw : Vec.Zero;
    }
}
