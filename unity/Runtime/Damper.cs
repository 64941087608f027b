using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>Exponential damping. It starts at full speed and never overshoots.</summary>
    [Serializable]
    public abstract class Damper<T, TVelocity> : Smoother<T, TVelocity>
    {
        /// <summary>Seconds by which the value trails a steadily moving target. 0 is instant.</summary>
        [Tooltip("Seconds of lag behind a moving target. A jump is 63% done after this long. 0 is instant.")]
        [Min(0)]
        public float SmoothTime = 0.3f;

        /// <summary>This close to a still target, the value stops slowing down, and so arrives.</summary>
        [Tooltip("This close to a still target, it keeps its speed and arrives. For a Quaternion, in radians.")]
        [Min(0)]
        public float SnapDistance;

        internal Damper(ValueKind<T, TVelocity> kind) : base(kind) {}

        /// <summary>Changes the smooth time alone.</summary>
        public void Set(DamperTiming timing) => SmoothTime = (float)timing.SmoothTime;

        internal override void CopySettings(Smoother<T, TVelocity> source)
        {
            var other = (Damper<T, TVelocity>)source;
            SmoothTime = other.SmoothTime;
            SnapDistance = other.SnapDistance;
        }

        internal override Settings ReadSettings() => Settings.Damper(SmoothTime, SnapDistance);
    }

    /// <summary>A Damper for a number.</summary>
    [Serializable]
    public sealed class DamperFloat : Damper<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public DamperFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperFloat Clone() => (DamperFloat)base.Clone();
    }

    /// <summary>A Damper for an angle in degrees, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class DamperAngle : Damper<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public DamperAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperAngle Clone() => (DamperAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Damper for an angle in radians, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class DamperRadians : Damper<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public DamperRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperRadians Clone() => (DamperRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Damper for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class DamperScale : Damper<float, float>
    {
        /// <summary>At rest on 1.</summary>
        public DamperScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperScale Clone() => (DamperScale)base.Clone();
    }

    /// <summary>A Damper for a 2D vector.</summary>
    [Serializable]
    public sealed class DamperVector2 : Damper<Vector2, Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public DamperVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperVector2 Clone() => (DamperVector2)base.Clone();
    }

    /// <summary>A Damper for a 3D vector.</summary>
    [Serializable]
    public sealed class DamperVector3 : Damper<Vector3, Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public DamperVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperVector3 Clone() => (DamperVector3)base.Clone();
    }

    /// <summary>A Damper for a 4D vector.</summary>
    [Serializable]
    public sealed class DamperVector4 : Damper<Vector4, Vector4>
    {
        /// <summary>At rest on 0.</summary>
        public DamperVector4() : base(ValueKinds.Vector4) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperVector4 Clone() => (DamperVector4)base.Clone();
    }

#if UNITY_5_3_OR_NEWER
    /// <summary>A Damper for a colour, as four numbers with alpha among them.</summary>
    [Serializable]
    public sealed class DamperColor : Damper<Color, Color>
    {
        /// <summary>At rest on Color.clear.</summary>
        public DamperColor() : base(ValueKinds.Color) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperColor Clone() => (DamperColor)base.Clone();
    }
#endif

    /// <summary>A Damper for a rotation, along the shortest arc.</summary>
    [Serializable]
    public sealed class DamperQuaternion : Damper<Quaternion, Vector3>
    {
        /// <summary>At rest on the identity.</summary>
        public DamperQuaternion() : base(ValueKinds.Quaternion) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new DamperQuaternion Clone() => (DamperQuaternion)base.Clone();
    }
}
