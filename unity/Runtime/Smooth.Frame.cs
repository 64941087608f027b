// The overloads that read Unity's clock, which only the main thread may do.

#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Dampkit
{
    public static partial class Smooth
    {
        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime,
                                       float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime)
        {
            return SmoothDampAngle(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime,
                                            float maxSpeed)
        {
            return SmoothDampAngle(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref Vector3 currentVelocity,
                                            float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref Vector3 currentVelocity,
                                            float smoothTime, float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static float SmoothDamp(float current, float target, ref SmoothState state, float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static float SmoothDamp(float current, float target, ref SmoothState state, float smoothTime,
                                       float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static float SmoothDampAngle(float current, float target, ref SmoothState state, float smoothTime)
        {
            return SmoothDampAngle(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static float SmoothDampAngle(float current, float target, ref SmoothState state, float smoothTime,
                                            float maxSpeed)
        {
            return SmoothDampAngle(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref SmoothState2 state, float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref SmoothState2 state, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref SmoothState3 state, float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref SmoothState3 state, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref SmoothStateQuaternion state,
                                            float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref SmoothStateQuaternion state,
                                            float smoothTime, float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref Vector4 currentVelocity, float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref Vector4 currentVelocity, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref SmoothState4 state, float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref SmoothState4 state, float smoothTime,
                                         float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, with no speed limit.</summary>
        public static Color SmoothDamp(Color current, Color target, ref Color currentVelocity, float smoothTime)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Color SmoothDamp(Color current, Color target, ref Color currentVelocity, float smoothTime,
                                       float maxSpeed)
        {
            return SmoothDamp(current, target, ref currentVelocity, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target, with no speed limit.</summary>
        public static Color SmoothDamp(Color current, Color target, ref SmoothState4 state, float smoothTime)
        {
            return SmoothDamp(current, target, ref state, smoothTime, NoLimit, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime behind a moving target.</summary>
        public static Color SmoothDamp(Color current, Color target, ref SmoothState4 state, float smoothTime,
                                       float maxSpeed)
        {
            return SmoothDamp(current, target, ref state, smoothTime, maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SmoothDampMovingTarget(float current, float target, ref float currentVelocity,
                                                   float previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SmoothDampAngleMovingTarget(float current, float target, ref float currentVelocity,
                                                        float previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampAngleMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime,
                                               maxSpeed, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector2 SmoothDampMovingTarget(Vector2 current, Vector2 target, ref Vector2 currentVelocity,
                                                     Vector2 previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector3 SmoothDampMovingTarget(Vector3 current, Vector3 target, ref Vector3 currentVelocity,
                                                     Vector3 previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector4 SmoothDampMovingTarget(Vector4 current, Vector4 target, ref Vector4 currentVelocity,
                                                     Vector4 previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Color SmoothDampMovingTarget(Color current, Color target, ref Color currentVelocity,
                                                   Color previousTarget, float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Quaternion SmoothDampMovingTarget(Quaternion current, Quaternion target,
                                                        ref Vector3 currentVelocity, Quaternion previousTarget,
                                                        float smoothTime, float maxSpeed)
        {
            return SmoothDampMovingTarget(current, target, ref currentVelocity, previousTarget, smoothTime, maxSpeed,
                                          Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float Spring(float current, float target, ref float currentVelocity, SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SpringAngle(float current, float target, ref float currentVelocity, SpringTiming timing)
        {
            return SpringAngle(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float SpringScale(float current, float target, ref float currentVelocity, SpringTiming timing)
        {
            return SpringScale(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector2 Spring(Vector2 current, Vector2 target, ref Vector2 currentVelocity, SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector3 Spring(Vector3 current, Vector3 target, ref Vector3 currentVelocity, SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector4 Spring(Vector4 current, Vector4 target, ref Vector4 currentVelocity, SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Color Spring(Color current, Color target, ref Color currentVelocity, SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Quaternion Spring(Quaternion current, Quaternion target, ref Vector3 currentVelocity,
                                        SpringTiming timing)
        {
            return Spring(current, target, ref currentVelocity, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float Damp(float current, float target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float DampAngle(float current, float target, DamperTiming timing)
        {
            return DampAngle(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static float DampScale(float current, float target, DamperTiming timing)
        {
            return DampScale(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector2 Damp(Vector2 current, Vector2 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector3 Damp(Vector3 current, Vector3 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Vector4 Damp(Vector4 current, Vector4 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime.</summary>
        public static Quaternion Damp(Quaternion current, Quaternion target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector2s.</summary>
        public static Vector2 Damp(Vector3 current, Vector2 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector2s.</summary>
        public static Vector2 Damp(Vector2 current, Vector3 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector2s.</summary>
        public static Vector2 Damp(Vector4 current, Vector2 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector2s.</summary>
        public static Vector2 Damp(Vector2 current, Vector4 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector3s.</summary>
        public static Vector3 Damp(Vector4 current, Vector3 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>One step of Time.deltaTime, as for two Vector3s.</summary>
        public static Vector3 Damp(Vector3 current, Vector4 target, DamperTiming timing)
        {
            return Damp(current, target, timing, Time.deltaTime);
        }

        /// <summary>The share for one step of Time.deltaTime.</summary>
        public static float DampFactor(DamperTiming timing) => DampFactor(timing, Time.deltaTime);

        // As a member it would take over `Follow(target, default)`, which means a deltaTime of 0.
        /// <summary>One step of Time.deltaTime, along the axes of this rotation.</summary>
        public static Vector3 Follow(this FollowerVector3 follower, Vector3 target, Quaternion orientation)
        {
            return follower.Follow(target, orientation, Time.deltaTime);
        }
    }
}
#endif
