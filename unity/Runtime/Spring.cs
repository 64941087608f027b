using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>A spring with any damping, which can bounce and can anticipate a moving target.</summary>
    [Serializable]
    public abstract class Spring<T, TVelocity> : InertialSmoother<T, TVelocity>
    {
        /// <summary>Swings per second if there were no damping. 0 coasts, and infinity is instant.</summary>
        [Tooltip("Swings per second if there were no damping. Higher is quicker, and 0 coasts.")]
        [Min(0)]
        public float Frequency = 2;

        /// <summary>0 swings for ever, 1 is the quickest without a bounce, and more creeps.</summary>
        [Tooltip("0 swings for ever, 0.5 bounces a little, 1 is the quickest without a bounce, and more creeps.")]
        [Min(0)]
        public float DampingRatio = 1;

        /// <summary>From 0 to 1: the share of the lag behind a moving target that Follow removes.</summary>
        [Tooltip("The share of the lag behind a moving target that is removed. Only Follow sees a target move.")]
        [Range(0, 1)]
        public float Lead;

        /// <summary>This close to a still target, and slow enough to stay, the value lands on it.</summary>
        [Tooltip("This close to a still target, the value lands on it. For a Quaternion, in radians.")]
        [Min(0)]
        public float SnapDistance;

        internal Spring(ValueKind<T, TVelocity> kind) : base(kind) {}

        /// <summary>Changes the frequency and the damping ratio alone.</summary>
        public void Set(SpringTiming timing)
        {
            Frequency = (float)timing.Frequency;
            DampingRatio = (float)timing.DampingRatio;
        }

        internal override void CopySettings(Smoother<T, TVelocity> source)
        {
            var other = (Spring<T, TVelocity>)source;
            Frequency = other.Frequency;
            DampingRatio = other.DampingRatio;
            Lead = other.Lead;
            SnapDistance = other.SnapDistance;
        }

        internal override Settings ReadSettings() => Settings.Spring(Frequency, DampingRatio, Lead, SnapDistance);
    }

    /// <summary>A Spring for a number.</summary>
    [Serializable]
    public sealed class SpringFloat : Spring<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SpringFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringFloat Clone() => (SpringFloat)base.Clone();
    }

    /// <summary>A Spring for an angle in degrees, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SpringAngle : Spring<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SpringAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringAngle Clone() => (SpringAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Spring for an angle in radians, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SpringRadians : Spring<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SpringRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringRadians Clone() => (SpringRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Spring for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class SpringScale : Spring<float, float>
    {
        /// <summary>At rest on 1.</summary>
        public SpringScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringScale Clone() => (SpringScale)base.Clone();
    }

    /// <summary>A Spring for a 2D vector.</summary>
    [Serializable]
    public sealed class SpringVector2 : Spring<Vector2, Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public SpringVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringVector2 Clone() => (SpringVector2)base.Clone();
    }

    /// <summary>A Spring for a 3D vector.</summary>
    [Serializable]
    public sealed class SpringVector3 : Spring<Vector3, Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public SpringVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringVector3 Clone() => (SpringVector3)base.Clone();
    }

    /// <summary>A Spring for a 4D vector.</summary>
    [Serializable]
    public sealed class SpringVector4 : Spring<Vector4, Vector4>
    {
        /// <summary>At rest on 0.</summary>
        public SpringVector4() : base(ValueKinds.Vector4) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringVector4 Clone() => (SpringVector4)base.Clone();
    }

#if UNITY_5_3_OR_NEWER
    /// <summary>A Spring for a colour, as four numbers with alpha among them.</summary>
    [Serializable]
    public sealed class SpringColor : Spring<Color, Color>
    {
        /// <summary>At rest on Color.clear.</summary>
        public SpringColor() : base(ValueKinds.Color) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringColor Clone() => (SpringColor)base.Clone();
    }
#endif

    /// <summary>A Spring for a rotation, along the shortest arc.</summary>
    [Serializable]
    public sealed class SpringQuaternion : Spring<Quaternion, Vector3>
    {
        /// <summary>At rest on the identity.</summary>
        public SpringQuaternion() : base(ValueKinds.Quaternion) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SpringQuaternion Clone() => (SpringQuaternion)base.Clone();
    }
}
