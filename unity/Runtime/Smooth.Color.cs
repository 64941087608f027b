// A colour moves as the Vector4 of its red, green, blue and alpha, and is not clamped. Damp has no overload here: a
// Color already converts for the one that takes a Vector4, and a new one would change or break the calls that do so.

#if UNITY_5_3_OR_NEWER
using System.Runtime.InteropServices;
using UnityEngine;

namespace Dampkit
{
    public static partial class Smooth
    {
        /// <summary>Eases a colour behind a target that changes steadily.</summary>
        public static Color SmoothDamp(Color current, Color target, ref SmoothState4 state, float smoothTime,
                                       [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            return SmoothDamp((Vector4)current, (Vector4)target, ref state, smoothTime, maxSpeed, deltaTime);
        }

        /// <summary>Eases a colour towards a target that is held during the step.</summary>
        public static Color SmoothDamp(Color current, Color target, ref Color currentVelocity, float smoothTime,
                                       [Optional, DefaultParameterValue(NoLimit)] float maxSpeed, float deltaTime)
        {
            Vector4 velocity = currentVelocity;
            Color result = SmoothDamp(current, target, ref velocity, smoothTime, maxSpeed, deltaTime);
            currentVelocity = velocity;
            return result;
        }

        /// <summary>Eases a colour behind a changing target, which it never passes.</summary>
        public static Color SmoothDampMovingTarget(Color current, Color target, ref Color currentVelocity,
                                                   Color previousTarget, float smoothTime, float maxSpeed,
                                                   float deltaTime)
        {
            Vector4 velocity = currentVelocity;
            Color result =
                SmoothDampMovingTarget(current, target, ref velocity, previousTarget, smoothTime, maxSpeed, deltaTime);
            currentVelocity = velocity;
            return result;
        }

        /// <summary>A spring for a colour. A bounce can take it below 0 or above 1.</summary>
        public static Color Spring(Color current, Color target, ref Color currentVelocity, SpringTiming timing,
                                   float deltaTime)
        {
            Vector4 velocity = currentVelocity;
            Color result = Spring(current, target, ref velocity, timing, deltaTime);
            currentVelocity = velocity;
            return result;
        }
    }
}
#endif
