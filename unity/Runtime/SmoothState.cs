#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    /// <summary>
    /// What Smooth.SmoothDamp keeps between calls to follow a number or an angle that moves. Declare one in place of
    /// the velocity. It holds no position, so you may teleport, shift or clamp the value.
    /// </summary>
    public struct SmoothState
    {
        /// <summary>In units, or degrees, per second.</summary>
        public float Velocity;

        internal float Gap;    // from the last result to its target
        internal byte Started; // a bool would not be blittable

        /// <summary>Comes to rest, and forgets the target.</summary>
        public void Reset() => this = default(SmoothState);
    }

    /// <summary>A <see cref="SmoothState"/> for a 2D vector.</summary>
    public struct SmoothState2
    {
        /// <summary>In units per second.</summary>
        public Vector2 Velocity;

        internal Vector2 Gap;
        internal byte Started;

        /// <summary>Comes to rest, and forgets the target.</summary>
        public void Reset() => this = default(SmoothState2);
    }

    /// <summary>A <see cref="SmoothState"/> for a 3D vector.</summary>
    public struct SmoothState3
    {
        /// <summary>In units per second.</summary>
        public Vector3 Velocity;

        internal Vector3 Gap;
        internal byte Started;

        /// <summary>Comes to rest, and forgets the target.</summary>
        public void Reset() => this = default(SmoothState3);
    }

    /// <summary>A <see cref="SmoothState"/> for a 4D vector or a colour.</summary>
    public struct SmoothState4
    {
        /// <summary>In units per second.</summary>
        public Vector4 Velocity;

        internal Vector4 Gap;
        internal byte Started;

        /// <summary>Comes to rest, and forgets the target.</summary>
        public void Reset() => this = default(SmoothState4);
    }

    /// <summary>A <see cref="SmoothState"/> for a rotation.</summary>
    public struct SmoothStateQuaternion
    {
        /// <summary>In radians per second about the world's axes.</summary>
        public Vector3 Velocity;

        internal Vector3 Gap;
        internal byte Started;

        /// <summary>Comes to rest, and forgets the target.</summary>
        public void Reset() => this = default(SmoothStateQuaternion);
    }
}
