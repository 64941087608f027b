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
        /// <summary>
        /// SmoothDamp behind a target that moved steadily from previousTarget during the step. The value never passes
        /// the target or moves away from it.
        /// </summary>
        public static float SmoothDampMovingTarget(float current, float target, ref float currentVelocity,
                                                   float previousTarget, float smoothTime, float maxSpeed,
                                                   float deltaTime)
        {
            if (NumberStep.TryFree(true, ref current, ref currentVelocity, previousTarget, target, smoothTime, maxSpeed,
                                   deltaTime))
                return current;
            return FollowNumber(Geometry.Linear1, current, previousTarget, target, ref currentVelocity, smoothTime,
                                maxSpeed, deltaTime);
        }

        /// <summary>The same for an angle in degrees, which turns the short way.</summary>
        public static float SmoothDampAngleMovingTarget(float current, float target, ref float currentVelocity,
                                                        float previousTarget, float smoothTime, float maxSpeed,
                                                        float deltaTime)
        {
            double before = NearestAngle(previousTarget, current);
            double near = NearestAngle(target, before);
            if (NumberStep.TryFree(true, ref current, ref currentVelocity, before, near, smoothTime, maxSpeed,
                                   deltaTime))
                return current;
            return FollowNumber(Geometry.Degrees, current, previousTarget, target, ref currentVelocity, smoothTime,
                                maxSpeed, deltaTime);
        }

        /// <summary>The same for a 2D vector.</summary>
        public static Vector2 SmoothDampMovingTarget(Vector2 current, Vector2 target, ref Vector2 currentVelocity,
                                                     Vector2 previousTarget, float smoothTime, float maxSpeed,
                                                     float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, true);
            return Stateless.Step(false, settings, current, previousTarget, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 3D vector.</summary>
        public static Vector3 SmoothDampMovingTarget(Vector3 current, Vector3 target, ref Vector3 currentVelocity,
                                                     Vector3 previousTarget, float smoothTime, float maxSpeed,
                                                     float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, true);
            return Stateless.Step(false, settings, current, previousTarget, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 4D vector.</summary>
        public static Vector4 SmoothDampMovingTarget(Vector4 current, Vector4 target, ref Vector4 currentVelocity,
                                                     Vector4 previousTarget, float smoothTime, float maxSpeed,
                                                     float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, true);
            return Stateless.Step(false, settings, current, previousTarget, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a rotation, along the shortest arc, with speeds in radians per second.</summary>
        public static Quaternion SmoothDampMovingTarget(Quaternion current, Quaternion target,
                                                        ref Vector3 currentVelocity, Quaternion previousTarget,
                                                        float smoothTime, float maxSpeed, float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, true);
            return Stateless.Step(false, settings, current, previousTarget, target, ref currentVelocity, deltaTime);
        }

        static float FollowNumber(Geometry space, float current, float before, float target, ref float velocity,
                                  float smoothTime, float maxSpeed, float dt)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, true);
            return Stateless.Step(space, false, settings, current, before, target, ref velocity, dt);
        }
    }
}
