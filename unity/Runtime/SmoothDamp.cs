using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>A critically damped spring with an optional speed limit and overshoot guard.</summary>
    [Serializable]
    public abstract class SmoothDamp<T, TVelocity> : InertialSmoother<T, TVelocity>
    {
        /// <summary>Seconds by which the value trails a steadily moving target. 0 is instant.</summary>
        [Tooltip("Seconds of lag behind a moving target. A jump is 59% done after this long. 0 is instant.")]
        [Min(0)]
        public float SmoothTime = 0.3f;

        /// <summary>Units per second, by vector length; radians per second for a rotation.</summary>
        [Tooltip("Units per second; radians per second for a Quaternion. Infinity is no limit. 0 stands still.")]
        [Min(0)]
        public float MaxSpeed = float.PositiveInfinity;

        /// <summary>
        /// Never pass the target or move away from it. The price: a target that jumps onto or behind the value stops it
        /// dead, and impulses are discarded.
        /// </summary>
        [Tooltip("Never pass the target. One that jumps behind the value then stops it dead. Usually off.")]
        public bool NoOvershoot;

        /// <summary>This close to a still target, and slow enough to stay, the value lands on it.</summary>
        [Tooltip("This close to a still target, the value lands on it. For a Quaternion, in radians.")]
        [Min(0)]
        public float SnapDistance;

        internal SmoothDamp(ValueKind<T, TVelocity> kind) : base(kind) {}

        /// <summary>Changes the smooth time alone.</summary>
        public void Set(ElapsedTiming timing) => SmoothTime = (float)timing.SmoothDampTime;

        /// <summary>
        /// Steps under a stick: the velocity eases towards the rate, in units per second, which is taken to have
        /// changed steadily since the last step. Use it in place of target = value + input * speed. Returns the value.
        /// </summary>
        public T Steer(TVelocity rate, float deltaTime) => StepAt(rate, false, deltaTime);

        /// <summary>The same under a key: the rate jumped to this at the start of the step.</summary>
        public T Drive(TVelocity rate, float deltaTime) => StepAt(rate, true, deltaTime);

#if UNITY_5_3_OR_NEWER
        /// <summary>One step of Time.deltaTime.</summary>
        public T Steer(TVelocity rate) => Steer(rate, Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Drive(TVelocity rate) => Drive(rate, Time.deltaTime);
#endif

        T StepAt(TVelocity rate, bool held, float deltaTime)
        {
            Settings settings = ReadSettings();
            Modes.Steer(Kind.Space, settings, ref State, Kind.LoadVelocity(rate).Xyzw, held, deltaTime);
            return Value;
        }

        internal override void CopySettings(Smoother<T, TVelocity> source)
        {
            var other = (SmoothDamp<T, TVelocity>)source;
            SmoothTime = other.SmoothTime;
            MaxSpeed = other.MaxSpeed;
            NoOvershoot = other.NoOvershoot;
            SnapDistance = other.SnapDistance;
        }

        internal override Settings ReadSettings()
        {
            return Settings.SmoothDamp(SmoothTime, MaxSpeed, NoOvershoot, SnapDistance);
        }
    }

    /// <summary>A SmoothDamp for a number.</summary>
    [Serializable]
    public sealed class SmoothDampFloat : SmoothDamp<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampFloat Clone() => (SmoothDampFloat)base.Clone();

        internal override float FollowValue(float target, float deltaTime)
        {
            if (State.AfterInstantStep || NoOvershoot || SnapDistance != 0 ||
                !NumberStep.TryFree(false, State.Value.X, State.Velocity.X, State.Target.X, target, SmoothTime,
                                    MaxSpeed, deltaTime, out double end, out double speed))
                return base.FollowValue(target, deltaTime);
            State.Value = new Point(end);
            State.Velocity = new Vec(speed, 0, 0);
            State.Target = new Point(target);
            State.Mode = Mode.Following;
            return (float)end;
        }
    }

    /// <summary>A SmoothDamp for an angle in degrees, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SmoothDampAngle : SmoothDamp<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampAngle Clone() => (SmoothDampAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A SmoothDamp for an angle in radians, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SmoothDampRadians : SmoothDamp<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampRadians Clone() => (SmoothDampRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A SmoothDamp for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class SmoothDampScale : SmoothDamp<float, float>
    {
        /// <summary>At rest on 1.</summary>
        public SmoothDampScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampScale Clone() => (SmoothDampScale)base.Clone();
    }

    /// <summary>A SmoothDamp for a 2D vector.</summary>
    [Serializable]
    public sealed class SmoothDampVector2 : SmoothDamp<Vector2, Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampVector2 Clone() => (SmoothDampVector2)base.Clone();
    }

    /// <summary>A SmoothDamp for a 3D vector.</summary>
    [Serializable]
    public sealed class SmoothDampVector3 : SmoothDamp<Vector3, Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampVector3 Clone() => (SmoothDampVector3)base.Clone();
    }

    /// <summary>A SmoothDamp for a 4D vector.</summary>
    [Serializable]
    public sealed class SmoothDampVector4 : SmoothDamp<Vector4, Vector4>
    {
        /// <summary>At rest on 0.</summary>
        public SmoothDampVector4() : base(ValueKinds.Vector4) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampVector4 Clone() => (SmoothDampVector4)base.Clone();
    }

#if UNITY_5_3_OR_NEWER
    /// <summary>A SmoothDamp for a colour, as four numbers with alpha among them.</summary>
    [Serializable]
    public sealed class SmoothDampColor : SmoothDamp<Color, Color>
    {
        /// <summary>At rest on Color.clear.</summary>
        public SmoothDampColor() : base(ValueKinds.Color) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampColor Clone() => (SmoothDampColor)base.Clone();
    }
#endif

    /// <summary>A SmoothDamp for a rotation, along the shortest arc.</summary>
    [Serializable]
    public sealed class SmoothDampQuaternion : SmoothDamp<Quaternion, Vector3>
    {
        /// <summary>At rest on the identity.</summary>
        public SmoothDampQuaternion() : base(ValueKinds.Quaternion) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new SmoothDampQuaternion Clone() => (SmoothDampQuaternion)base.Clone();
    }
}
