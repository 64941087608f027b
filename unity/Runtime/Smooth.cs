using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>
    /// Steps of a value, and a velocity, that the caller keeps. None allocates or throws.
    /// </summary>
    public static partial class Smooth
    {
        // As a default it needs the spelling with attributes, since a required parameter follows. That lets a call name
        // `deltaTime` and leave `maxSpeed` out.
        const float NoLimit = float.PositiveInfinity;

        /// <summary>
        /// Eases a number towards a target that is held during the step, identically at every frame rate. It takes the
        /// arguments of Mathf.SmoothDamp, and has no stop at the target.
        /// </summary>
        /// <param name="current">The value now.</param>
        /// <param name="target">Where it is going. One that is not finite is ignored.</param>
        /// <param name="currentVelocity">Keep it between calls, starting at 0.</param>
        /// <param name="smoothTime">Seconds of lag behind a moving target. 0 or less is instant.</param>
        /// <param name="maxSpeed">Units per second. 0 or less stands still.</param>
        /// <param name="deltaTime">Seconds since the last call. 0 or less changes nothing.</param>
        /// <returns>The new value.</returns>
        public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime,
                                       [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            if (NumberStep.TryFree(false, ref current, ref currentVelocity, target, target, smoothTime, maxSpeed,
                                   deltaTime))
                return current;
            if (NumberStep.TryLimited(ref current, ref currentVelocity, target, smoothTime, maxSpeed, deltaTime))
                return current;
            return SeekNumber(Geometry.Linear1, current, target, ref currentVelocity, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>The same for an angle in degrees, which turns the short way.</summary>
        public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime,
                                            [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            double near = NearestAngle(target, current);
            if (NumberStep.TryFree(false, ref current, ref currentVelocity, near, near, smoothTime, maxSpeed,
                                   deltaTime))
                return current;
            if (NumberStep.TryLimited(ref current, ref currentVelocity, near, smoothTime, maxSpeed, deltaTime))
                return current;
            return SeekNumber(Geometry.Degrees, current, target, ref currentVelocity, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>The same for a 2D vector.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, false);
            return Stateless.Step(true, settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 3D vector.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, false);
            return Stateless.Step(true, settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a 4D vector.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref Vector4 currentVelocity, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, false);
            return Stateless.Step(true, settings, current, target, target, ref currentVelocity, deltaTime);
        }

        /// <summary>The same for a rotation, along the shortest arc, with speeds in radians per second.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref Vector3 currentVelocity,
                                            float smoothTime, [Optional, DefaultParameterValue(NoLimit)] float maxSpeed,
                                            float deltaTime)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, false);
            return Stateless.Step(true, settings, current, target, target, ref currentVelocity, deltaTime);
        }

        // An angle that is not finite stays so, which sends the step down the general path.
        static double NearestAngle(float angle, double beside)
        {
            return Number.IsFinite(angle) ? Geometry.Degrees.UnwrapAngle(angle, beside) : angle;
        }

        // Apart, so that the fast step does not pay for clearing its structs.
        static float SeekNumber(Geometry space, float current, float target, ref float velocity, float smoothTime,
                                float maxSpeed, float dt)
        {
            Settings settings = Stateless.Forgiven(smoothTime, maxSpeed, false);
            return Stateless.Step(space, true, settings, current, target, target, ref velocity, dt);
        }
    }
}
