#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    public static partial class Smooth
    {
        /// <summary>Exponential damping towards a held target: what a Lerp on every frame is meant to be.</summary>
        public static float Damp(float current, float target, DamperTiming timing, float deltaTime)
        {
            float unused = default(float);
            return Stateless.Step(Geometry.Linear1, true, timing.Settings, current, target, target, ref unused,
                                  deltaTime);
        }

        /// <summary>The same for an angle in degrees, which turns the short way.</summary>
        public static float DampAngle(float current, float target, DamperTiming timing, float deltaTime)
        {
            float unused = default(float);
            return Stateless.Step(Geometry.Degrees, true, timing.Settings, current, target, target, ref unused,
                                  deltaTime);
        }

        /// <summary>The same for a positive factor such as a zoom, which moves by ratio.</summary>
        public static float DampScale(float current, float target, DamperTiming timing, float deltaTime)
        {
            float unused = default(float);
            return Stateless.Step(Geometry.Scale, true, timing.Settings, current, target, target, ref unused,
                                  deltaTime);
        }

        /// <summary>The same for a 2D vector.</summary>
        public static Vector2 Damp(Vector2 current, Vector2 target, DamperTiming timing, float deltaTime)
        {
            Vector2 unused = default(Vector2);
            return Stateless.Step(true, timing.Settings, current, target, target, ref unused, deltaTime);
        }

        /// <summary>The same for a 3D vector.</summary>
        public static Vector3 Damp(Vector3 current, Vector3 target, DamperTiming timing, float deltaTime)
        {
            Vector3 unused = default(Vector3);
            return Stateless.Step(true, timing.Settings, current, target, target, ref unused, deltaTime);
        }

        /// <summary>The same for a 4D vector, or for a Color, which converts to one and back.</summary>
        public static Vector4 Damp(Vector4 current, Vector4 target, DamperTiming timing, float deltaTime)
        {
            Vector4 unused = default(Vector4);
            return Stateless.Step(true, timing.Settings, current, target, target, ref unused, deltaTime);
        }

        /// <summary>The same for a rotation, along the shortest arc, with speeds in radians per second.</summary>
        public static Quaternion Damp(Quaternion current, Quaternion target, DamperTiming timing, float deltaTime)
        {
            Vector3 unused = default(Vector3);
            return Stateless.Step(true, timing.Settings, current, target, target, ref unused, deltaTime);
        }

        /// <summary>The share of the gap that Damp closes, for a Lerp of any other type.</summary>
        public static float DampFactor(DamperTiming timing, float deltaTime)
        {
            Settings settings = timing.Settings;
            if (!settings.Validate() || !Step.TimePasses(deltaTime) || !settings.Pulls) return 0;
            return settings.IsInstant(deltaTime) ? 1 : (float)settings.Motion.Pull(deltaTime).MoveGap;
        }
    }
}
