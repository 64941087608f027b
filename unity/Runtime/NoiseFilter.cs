using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>
    /// Steadies a tracker, a sensor or a pen: a Damper that gets quicker as its target does. It is the 1€ filter of
    /// Casiez, Roussel and Vogel as a differential equation, so the sample rate does not change its motion. It has a
    /// Damper's members, but is no Smoother, since it has no TimeToReach. Only the settings are serialized.
    /// </summary>
    /// <typeparam name="T">The value.</typeparam>
    /// <typeparam name="TVelocity">Its rate: for a rotation, radians per second about the world's axes.</typeparam>
    [Serializable]
    public abstract class NoiseFilter<T, TVelocity>
    {
        /// <summary>At rest it is a Damper with this time. 0 is instant.</summary>
        [Tooltip("Seconds of lag at rest. Raise it until a still target stops trembling. 0 is instant.")]
        [Min(0)]
        public float SmoothTime = 0.3f;

        /// <summary>
        /// Behind a steady target it trails by less than this distance, at any speed. Infinity makes it a Damper, and 0
        /// is instant.
        /// </summary>
        [Tooltip("The most lag at a steady speed. Lower it until quick moves keep up. For a Quaternion, in radians.")]
        [Min(0)]
        public float LagDistance = float.PositiveInfinity;

        /// <summary>Seconds over which the target's speed is measured: above 0, and finite.</summary>
        [Tooltip("Seconds over which the target's speed is measured. It must be above 0. Few uses need another.")]
        [Min(1e-29f)]
        public float SpeedTime = (float)(1 / (2 * Elementary.Pi));

        [NonSerialized]
        internal readonly ValueKind<T, TVelocity> Kind;
        [NonSerialized]
        internal State State;
        [NonSerialized]
        Vec pace;

        internal NoiseFilter(ValueKind<T, TVelocity> kind)
        {
            Kind = kind;
            State = State.AtRest(kind.Space.Origin());
        }

        /// <summary>Where it is.</summary>
        public T Value => Kind.Store(State.Value);

        /// <summary>The last sample.</summary>
        public T Target => Kind.Store(State.Target);

        /// <summary>In units per second.</summary>
        public TVelocity Velocity => Kind.StoreVelocity(new Point(State.Velocity));

        NoiseFilterSettings Tuning =>
            new NoiseFilterSettings { SmoothTime = SmoothTime, LagDistance = LagDistance, SpeedTime = SpeedTime };

        NoiseFilterFuture Future =>
            new NoiseFilterFuture { Space = Kind.Space, Settings = Tuning, State = State, Pace = pace };

        /// <summary>
        /// Takes a sample, with the time since the last one, and returns the value. In every step, a deltaTime that is
        /// not above 0 only stores the target, and a target that is not finite is ignored.
        /// </summary>
        public T Follow(T target, float deltaTime)
        {
            NoiseFilterStep.Follow(Kind.Space, Tuning, ref State, ref pace, Kind.Load(target), deltaTime);
            return Value;
        }

        /// <summary>Steps towards a target that jumped to here and stays. Returns the value.</summary>
        public T Seek(T target, float deltaTime) => TrySetTarget(target) ? Update(deltaTime) : Value;

        /// <summary>The first half of <see cref="Seek(T, float)"/>, for a target that is set by an event.</summary>
        public void SetTarget(T target) => TrySetTarget(target);

        /// <summary>The second half: steps towards <see cref="Target"/>. Returns the value.</summary>
        public T Update(float deltaTime)
        {
            NoiseFilterStep.Run(Kind.Space, Tuning, ref State, ref pace, State.Target, deltaTime);
            return Value;
        }

#if UNITY_5_3_OR_NEWER
        /// <summary>One step of Time.deltaTime, for a sample on every frame.</summary>
        public T Follow(T target) => Follow(target, Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Seek(T target) => Seek(target, Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Update() => Update(Time.deltaTime);
#endif

        /// <summary>Whether, with the target held, the value stays this close to it from now on.</summary>
        public bool Settled(float tolerance) => Tuning.Validate() && Future.IsSettled(tolerance);

        /// <summary>The seconds until it is settled: 0 if it is, and infinity if it never will be.</summary>
        public float TimeToSettle(float tolerance)
        {
            if (!Tuning.Validate()) return float.PositiveInfinity;
            return Settling.TimeUntil(Kind.Space, Future, tolerance, Number.Lesser(SmoothTime, SpeedTime), false);
        }

        /// <summary>The value after that many seconds with the target held. Changes nothing.</summary>
        public T Predict(float seconds)
        {
            NoiseFilterFuture future = Future;
            future.Advance(seconds);
            return Kind.Store(future.State.Value);
        }

        /// <summary>Puts the value on the target, at rest, also while the game is paused. Returns the value.</summary>
        public T Finish()
        {
            if (!Tuning.Validate()) return Value;
            NoiseFilterStep.Land(Kind.Space, ref State);
            pace = Vec.Zero;
            return Value;
        }

        /// <summary>Teleports: puts the value and the target here, at rest. Call it with the first sample.</summary>
        public void Reset(T place)
        {
            Point x = Kind.Load(place);
            if (!Kind.Space.CheckValue(ref x)) return;
            State = State.AtRest(x);
            pace = Vec.Zero;
        }

        /// <summary>
        /// Moves the value and the target together, as when the world's origin changes. The motion goes on. It
        /// multiplies a scale, and pre-multiplies a rotation.
        /// </summary>
        public void Shift(T change)
        {
            Point by = Kind.Load(change);
            if (!Kind.Space.CheckValue(ref by)) return;
            Members.Shift(Kind.Space, ref State, Kind.Load(change));
            pace = Kind.Space.ShiftVelocity(pace, by).Flushed;
        }

        /// <summary>Moves the value alone. An angle takes the turn nearest the present value.</summary>
        public void SetValue(T place)
        {
            Members.SetValue(Kind.Space, ref State, Kind.Load(place), -Settings.Unlimited, Settings.Unlimited);
        }

        /// <summary>Changes the smooth time alone.</summary>
        public void Set(DamperTiming timing) => SmoothTime = (float)timing.SmoothTime;

        /// <summary>Changes all three settings.</summary>
        public void Set(OneEuroTiming timing)
        {
            SmoothTime = (float)timing.SmoothTime;
            LagDistance = (float)timing.LagDistance;
            SpeedTime = (float)timing.SpeedTime;
        }

        /// <summary>A new object with the same settings and state.</summary>
        public NoiseFilter<T, TVelocity> Clone() => (NoiseFilter<T, TVelocity>)MemberwiseClone();

        /// <summary>Takes the settings and state of another object of the same class. Allocates nothing.</summary>
        public void CopyFrom(NoiseFilter<T, TVelocity> other)
        {
            if (!Copies.AreAlike(this, other)) return;
            SmoothTime = other.SmoothTime;
            LagDistance = other.LagDistance;
            SpeedTime = other.SpeedTime;
            State = other.State;
            pace = other.pace;
        }

        bool TrySetTarget(T target)
        {
            return NoiseFilterStep.SetTarget(Kind.Space, SpeedTime, ref State, ref pace, Kind.Load(target));
        }
    }

    /// <summary>A NoiseFilter for a number.</summary>
    [Serializable]
    public sealed class NoiseFilterFloat : NoiseFilter<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public NoiseFilterFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterFloat Clone() => (NoiseFilterFloat)base.Clone();
    }

    /// <summary>A NoiseFilter for an angle in degrees, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class NoiseFilterAngle : NoiseFilter<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public NoiseFilterAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterAngle Clone() => (NoiseFilterAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A NoiseFilter for an angle in radians, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class NoiseFilterRadians : NoiseFilter<float, float>
    {
        /// <summary>At rest on 0.</summary>
        public NoiseFilterRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterRadians Clone() => (NoiseFilterRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A NoiseFilter for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class NoiseFilterScale : NoiseFilter<float, float>
    {
        /// <summary>At rest on 1.</summary>
        public NoiseFilterScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterScale Clone() => (NoiseFilterScale)base.Clone();
    }

    /// <summary>A NoiseFilter for a 2D vector.</summary>
    [Serializable]
    public sealed class NoiseFilterVector2 : NoiseFilter<Vector2, Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public NoiseFilterVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterVector2 Clone() => (NoiseFilterVector2)base.Clone();
    }

    /// <summary>A NoiseFilter for a 3D vector.</summary>
    [Serializable]
    public sealed class NoiseFilterVector3 : NoiseFilter<Vector3, Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public NoiseFilterVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterVector3 Clone() => (NoiseFilterVector3)base.Clone();
    }

    /// <summary>A NoiseFilter for a rotation, along the shortest arc.</summary>
    [Serializable]
    public sealed class NoiseFilterQuaternion : NoiseFilter<Quaternion, Vector3>
    {
        /// <summary>At rest on the identity.</summary>
        public NoiseFilterQuaternion() : base(ValueKinds.Quaternion) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new NoiseFilterQuaternion Clone() => (NoiseFilterQuaternion)base.Clone();
    }
}
