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
        /// <summary>A spring, which can bounce, towards a held target.</summary>
        public static float Spring(float current, float target, ref float currentVelocity, SpringTiming timing,
                                   float deltaTime)
        {
            return Stateless.Step(Geometry.Linear1, true, timing.Settings, current, target, target, ref currentVelocity,
                                  deltaTime);
        }

        /// <summary>The same for an angle in degrees, which turns the short way.</summary>
        public static float SpringAngle(float current, float target, ref float currentVelocity, SpringTiming timing,
                                        float deltaTime)
        {
            return Stateless.Step(Geometry.Degrees, true, timing.Settings, current, target, target, ref currentVelocity,
                                  deltaTime);
        }

        /// <summary>The same for a positive factor such as a zoom, which moves by ratio.</summary>
        public static float SpringScale(float current, float target, ref float currentVelocity, SpringTiming timing,
                                        float deltaTime)
        {
            return Stateless.Step(Geometry.Scale, true, timing.Settings, current, target, target, ref currentVelocity,
                                  deltaTime);
        }

        /// <summary>The same for a 2D vector.</summary>
        public static Vector2 Spring(Vector2 current, Vector2 target, ref Vector2 currentVelocity, SpringTiming timing,
                                     float deltaTime)
        {
            return Stateless.Step(true, timing.Settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 3D vector.</summary>
        public static Vector3 Spring(Vector3 current, Vector3 target, ref Vector3 currentVelocity, SpringTiming timing,
                                     float deltaTime)
        {
            return Stateless.Step(true, timing.Settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 4D vector.</summary>
        public static Vector4 Spring(Vector4 current, Vector4 target, ref Vector4 currentVelocity, SpringTiming timing,
                                     float deltaTime)
        {
            return Stateless.Step(true, timing.Settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a rotation, along the shortest arc, with speeds in radians per second.</summary>
        public static Quaternion Spring(Quaternion current, Quaternion target, ref Vector3 currentVelocity,
                                        SpringTiming timing, float deltaTime)
        {
            return Stateless.Step(true, timing.Settings, current, target, target, ref currentVelocity, deltaTime);
        }
    }
}
