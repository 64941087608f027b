using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Dampkit.Detail.Values;

namespace Dampkit
{
    using Detail;

    public static partial class Smooth
    {
        /// <summary>
        /// Eases a number behind a target that moves, with the same lag at every frame rate. It takes the arguments of
        /// Mathf.SmoothDamp, with a state in place of the velocity. For a target that jumps, pass a velocity.
        /// </summary>
        /// <param name="current">The value now. You may have moved it since the last call.</param>
        /// <param name="target">It moved steadily to here since the last call. Ignored unless finite.</param>
        /// <param name="state">Keep it between calls. A new one holds the target for its first step.</param>
        /// <param name="smoothTime">Seconds of lag behind a moving target. 0 or less is instant.</param>
        /// <param name="maxSpeed">Units per second. 0 or less stands still.</param>
        /// <param name="deltaTime">Seconds since the last call. 0 or less only stores the target.</param>
        /// <returns>The new value.</returns>
        public static float SmoothDamp(float current, float target, ref SmoothState state, float smoothTime,
                                       [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            if (TryFollowNumber(ref current, target, ref state, smoothTime, maxSpeed, deltaTime)) return current;
            return FollowNumber(Geometry.Linear1, current, target, ref state, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>The same for an angle in degrees, which counts the whole turns of its target.</summary>
        public static float SmoothDampAngle(float current, float target, ref SmoothState state, float smoothTime,
                                            [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            double near = NearestAngle(target, (double)current + state.Gap);
            if (TryFollowNumber(ref current, near, ref state, smoothTime, maxSpeed, deltaTime)) return current;
            return FollowNumber(Geometry.Degrees, current, target, ref state, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>The same for a 2D vector.</summary>
        public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref SmoothState2 state, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            var x = new GapComponent(X(current), X(state.Velocity), X(state.Gap), X(target));
            var y = new GapComponent(Y(current), Y(state.Velocity), Y(state.Gap), Y(target));
            var z = default(GapComponent);
            if (state.Started == 0 || !FreeGapStep.Try(ref x, ref y, ref z, smoothTime, maxSpeed, deltaTime))
                return FollowVector(current, target, ref state, smoothTime, maxSpeed, deltaTime);
            state.Velocity = new Vector2(x.Velocity, y.Velocity);
            state.Gap = new Vector2(x.Gap, y.Gap);
            return new Vector2(x.Value, y.Value);
        }

        /// <summary>The same for a 3D vector.</summary>
        public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref SmoothState3 state, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            var x = new GapComponent(X(current), X(state.Velocity), X(state.Gap), X(target));
            var y = new GapComponent(Y(current), Y(state.Velocity), Y(state.Gap), Y(target));
            var z = new GapComponent(Z(current), Z(state.Velocity), Z(state.Gap), Z(target));
            if (state.Started == 0 || !FreeGapStep.Try(ref x, ref y, ref z, smoothTime, maxSpeed, deltaTime))
                return FollowVector(current, target, ref state, smoothTime, maxSpeed, deltaTime);
            state.Velocity = new Vector3(x.Velocity, y.Velocity, z.Velocity);
            state.Gap = new Vector3(x.Gap, y.Gap, z.Gap);
            return new Vector3(x.Value, y.Value, z.Value);
        }

        /// <summary>The same for a 4D vector.</summary>
        public static Vector4 SmoothDamp(Vector4 current, Vector4 target, ref SmoothState4 state, float smoothTime,
                                         [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            var step = new GapStep(Load(current), Load(state.Velocity), Load(state.Gap), state.Started != 0);
            if (!step.Run(Geometry.Linear4, Load(target), smoothTime, maxSpeed, deltaTime)) return current;
            state = new SmoothState4 { Velocity = ToVector4(step.Velocity), Gap = ToVector4(step.Gap), Started = 1 };
            return ToVector4(step.Value);
        }

        /// <summary>The same for a rotation, along the shortest arc, with speeds in radians per second.</summary>
        public static Quaternion SmoothDamp(Quaternion current, Quaternion target, ref SmoothStateQuaternion state,
                                            float smoothTime, [Optional, DefaultParameterValue(NoLimit)] float maxSpeed,
                                            float deltaTime)
        {
            var step = new GapStep(Load(current), Load(state.Velocity), Load(state.Gap), state.Started != 0);
            if (!step.Run(Geometry.Rotation, Load(target), smoothTime, maxSpeed, deltaTime)) return current;
            state = new SmoothStateQuaternion { Velocity = ToVector3(step.Velocity), Gap = ToVector3(step.Gap),
                                                Started = 1 };
            return ToQuaternion(step.Value);
        }

        // GapStep's usual step for one number, without its structs.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool TryFollowNumber(ref float current, double target, ref SmoothState state, float smoothTime,
                                    float maxSpeed, float deltaTime)
        {
            double x = current;
            bool held = state.Started == 0 || Number.Narrow(target - x) == state.Gap;
            double before = held ? target : x + state.Gap;
            if (!NumberStep.TryFree(false, x, state.Velocity, before, target, smoothTime, maxSpeed, deltaTime,
                                    out double end, out double speed))
                return false;
            current = (float)end;
            state.Velocity = (float)speed;
            state.Gap = Number.Narrow(target - (float)end);
            state.Started = 1;
            return true;
        }

        static float FollowNumber(Geometry space, float current, float target, ref SmoothState state, float smoothTime,
                                  float maxSpeed, float deltaTime)
        {
            var step = new GapStep(Load(current), Load(state.Velocity), Load(state.Gap), state.Started != 0);
            if (!step.Run(space, Load(target), smoothTime, maxSpeed, deltaTime)) return current;
            state = new SmoothState { Velocity = ToFloat(step.Velocity), Gap = ToFloat(step.Gap), Started = 1 };
            return ToFloat(step.Value);
        }

        static Vector2 FollowVector(Vector2 current, Vector2 target, ref SmoothState2 state, float smoothTime,
                                    float maxSpeed, float deltaTime)
        {
            var step = new GapStep(Load(current), Load(state.Velocity), Load(state.Gap), state.Started != 0);
            if (!step.Run(Geometry.Linear2, Load(target), smoothTime, maxSpeed, deltaTime)) return current;
            state = new SmoothState2 { Velocity = ToVector2(step.Velocity), Gap = ToVector2(step.Gap), Started = 1 };
            return ToVector2(step.Value);
        }

        static Vector3 FollowVector(Vector3 current, Vector3 target, ref SmoothState3 state, float smoothTime,
                                    float maxSpeed, float deltaTime)
        {
            var step = new GapStep(Load(current), Load(state.Velocity), Load(state.Gap), state.Started != 0);
            if (!step.Run(Geometry.Linear3, Load(target), smoothTime, maxSpeed, deltaTime)) return current;
            state = new SmoothState3 { Velocity = ToVector3(step.Velocity), Gap = ToVector3(step.Gap), Started = 1 };
            return ToVector3(step.Value);
        }
    }
}
