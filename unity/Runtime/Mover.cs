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
    /// A character, a dial or a list: you give a wanted speed, in units per second, and it speeds up, brakes and stops
    /// at its ends. The state is held in doubles and is not serialized; the settings are.
    /// </summary>
    [Serializable]
    public abstract class Mover<T>
    {
        /// <summary>Seconds by which the velocity trails the wanted one. 0 is instant.</summary>
        [Tooltip("Seconds by which the velocity trails the wanted one. 0 is instant.")]
        [Min(0)]
        public float SmoothTime = 0.3f;

        /// <summary>Uses BrakeTime in place of SmoothTime while all of the input is exactly 0.</summary>
        [Tooltip("Uses BrakeTime in place of SmoothTime while all of the input is exactly 0.")]
        public bool UseBrakeTime;

        /// <summary>Seconds, with UseBrakeTime. A steady speed stops in a distance of speed times this.</summary>
        [Tooltip("Seconds, with UseBrakeTime. A steady speed stops in a distance of speed times this.")]
        [Min(0)]
        public float BrakeTime = 0.3f;

        /// <summary>Keeps the value between Min and Max.</summary>
        [Tooltip("Keeps the value between Min and Max.")]
        public bool UseBounds;

        /// <summary>The least value, with UseBounds. For an angle, write -30 and 30, not 330 and 30.</summary>
        [Tooltip("The least value, with UseBounds. For an angle, write -30 and 30, not 330 and 30.")]
        public T Min;

        /// <summary>The greatest value, with UseBounds. If the two cross, both count as their midpoint.</summary>
        [Tooltip("The greatest value, with UseBounds. If the two cross, both count as their midpoint.")]
        public T Max;

        /// <summary>On, the acceleration builds up gently. Off, it starts at once, as friction does.</summary>
        [Tooltip("On, the acceleration builds up gently. Off, it starts at once, as friction does.")]
        public bool EaseIn = true;

        [NonSerialized]
        internal readonly ValueKind<T, T> Kind;
        [NonSerialized]
        internal MoverState State;

        internal Mover(ValueKind<T, T> kind) => Kind = kind;

        /// <summary>Where it is.</summary>
        public T Value => Kind.Store(new Point(State.Value));

        /// <summary>In units per second.</summary>
        public T Velocity => Kind.Store(new Point(State.Velocity));

        /// <summary>Where it stops if the input is let go now. If it would coast for ever, somewhere very
        /// far.</summary>
        public T RestingPlace => After(Vec.Zero, Number.Clamp(100 * ReadModel().BrakeTime, 1, Settings.Unlimited));

        /// <summary>
        /// Steps under a key: the wanted velocity jumped to this at the start of the step. Returns the value. In every
        /// step, a deltaTime that is not above 0 only stores the rate, and a rate that is not finite is ignored.
        /// </summary>
        public T Drive(T rate, float deltaTime) => Step(Kind.Load(rate).Xyz, true, deltaTime);

        /// <summary>Steps under a stick: it changed steadily from the last one, which is 0 at first.</summary>
        public T Steer(T rate, float deltaTime) => Step(Kind.Load(rate).Xyz, false, deltaTime);

        /// <summary>Steps with the last rate kept.</summary>
        public T Update(float deltaTime) => Step(State.Rate, true, deltaTime);

#if UNITY_5_3_OR_NEWER
        /// <summary>One step of Time.deltaTime.</summary>
        public T Drive(T rate) => Drive(rate, Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Steer(T rate) => Steer(rate, Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Update() => Update(Time.deltaTime);
#endif

        /// <summary>The value after that many seconds, if the last rate is kept. Changes nothing.</summary>
        public T Predict(float seconds) => After(State.Rate, seconds);

        /// <summary>The same if this rate is kept.</summary>
        public T Predict(T rate, float seconds) => After(Kind.Load(rate).Xyz, seconds);

        /// <summary>Whether, with the last rate kept, the value stays this close to where it will rest.</summary>
        public bool Settled(float tolerance) => ReadModel().Validate() && ReadModel().Peak(State) <= tolerance;

        /// <summary>The seconds until it is settled: 0 if it is, and infinity if it never will be.</summary>
        public float TimeToSettle(float tolerance)
        {
            var future = new MoverFuture { Model = ReadModel(), State = State };
            if (!future.Model.Validate()) return float.PositiveInfinity;
            return Settling.TimeUntil(Kind.Space, future, tolerance, 0.1, false);
        }

        /// <summary>Teleports: puts the value here, at rest, and forgets the rate.</summary>
        public void Reset(T place)
        {
            Point x = Kind.Load(place);
            if (Kind.Space.CheckValue(ref x)) State = new MoverState { Value = ReadModel().Unwrap(x.Xyz, x.Xyz) };
        }

        /// <summary>Moves the value, as when the world's origin changes. The bounds stay where they are.</summary>
        public void Shift(T change)
        {
            var x = new Point(State.Value + Kind.Load(change).Xyz);
            if (Kind.Space.CheckValue(ref x)) State.Value = x.Xyz;
        }

        /// <summary>Moves the value alone, as after a collision. An angle takes the turn nearest the present
        /// one.</summary>
        public void SetValue(T place)
        {
            Point x = Kind.Load(place);
            if (Kind.Space.CheckValue(ref x)) State.Value = ReadModel().Unwrap(x.Xyz, State.Value);
        }

        /// <summary>For a fling. Called on every frame it would undo the easing, so against a wall use Slide.</summary>
        public void SetVelocity(T speed)
        {
            Vec v = Kind.Load(speed).Xyz;
            if (Config.Require(v.IsFinite, Fault.Velocity)) State.Velocity = State.Eased = v.Flushed;
        }

        /// <summary>Drops the part of the motion that points into a surface, whose normal points out of it.</summary>
        public void Slide(T normal) => MoverModel.Slide(ref State, Kind.Load(normal).Xyz, Kind.Space.Freedom());

        /// <summary>Changes the smooth time, for the present EaseIn.</summary>
        public void Set(ElapsedTiming timing) => SmoothTime = Number.Narrow(timing.For(EaseIn));

        /// <summary>The same for a timing that only a Damper has, which turns EaseIn off.</summary>
        public void Set(DamperTiming timing)
        {
            EaseIn = false;
            SmoothTime = Number.Narrow(timing.SmoothTime);
        }

        /// <summary>Changes the brake time, for the present EaseIn, and turns it on.</summary>
        public void SetBrake(ElapsedTiming timing)
        {
            UseBrakeTime = true;
            BrakeTime = Number.Narrow(timing.For(EaseIn));
        }

        /// <summary>The same for a timing that only a Damper has, which turns EaseIn off.</summary>
        public void SetBrake(DamperTiming timing)
        {
            EaseIn = false;
            SetBrake(Timing.SmoothTime(timing.SmoothTime));
        }

        /// <summary>A new object with the same settings and state.</summary>
        public Mover<T> Clone() => (Mover<T>)MemberwiseClone();

        /// <summary>Takes the settings and state of another object of the same class. Allocates nothing.</summary>
        public void CopyFrom(Mover<T> other)
        {
            if (!Copies.AreAlike(this, other)) return;
            SmoothTime = other.SmoothTime;
            UseBrakeTime = other.UseBrakeTime;
            BrakeTime = other.BrakeTime;
            UseBounds = other.UseBounds;
            Min = other.Min;
            Max = other.Max;
            EaseIn = other.EaseIn;
            State = other.State;
        }

        internal float ReachingTime(double level)
        {
            var future = new MoverFuture { Model = ReadModel(), State = State };
            if (!future.Model.Validate()) return float.PositiveInfinity;
            future.State.Value = future.Model.Unwrap(State.Value, State.Value);
            return Reaching.Seconds(Reaching.InstantOfLevel(Kind.Space, future, level, SmoothTime, Settings.Unlimited));
        }

        MoverModel ReadModel()
        {
            return new MoverModel {
                SmoothTime = SmoothTime,
                BrakeTime = UseBrakeTime ? BrakeTime : SmoothTime,
                Min = UseBounds ? Kind.Load(Min).Xyz : Vec.All(-Settings.Unlimited),
                Max = UseBounds ? Kind.Load(Max).Xyz : Vec.All(Settings.Unlimited),
                EaseIn = EaseIn,
                Space = Kind.Space,
            };
        }

        T Step(Vec rate, bool held, double dt)
        {
            ReadModel().Advance(ref State, rate, held, dt);
            return Value;
        }

        T After(Vec rate, double seconds)
        {
            MoverState future = State;
            ReadModel().Advance(ref future, rate, true, seconds);
            return Kind.Store(new Point(future.Value));
        }
    }

    /// <summary>A Mover for a number.</summary>
    [Serializable]
    public sealed class MoverFloat : Mover<float>
    {
        /// <summary>At rest on 0.</summary>
        public MoverFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new MoverFloat Clone() => (MoverFloat)base.Clone();
    }

    /// <summary>A Mover for an angle in degrees, which is not wrapped.</summary>
    [Serializable]
    public sealed class MoverAngle : Mover<float>
    {
        /// <summary>At rest on 0.</summary>
        public MoverAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new MoverAngle Clone() => (MoverAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Mover for an angle in radians, which is not wrapped.</summary>
    [Serializable]
    public sealed class MoverRadians : Mover<float>
    {
        /// <summary>At rest on 0.</summary>
        public MoverRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new MoverRadians Clone() => (MoverRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Mover for a 2D vector.</summary>
    [Serializable]
    public sealed class MoverVector2 : Mover<Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public MoverVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new MoverVector2 Clone() => (MoverVector2)base.Clone();
    }

    /// <summary>A Mover for a 3D vector.</summary>
    [Serializable]
    public sealed class MoverVector3 : Mover<Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public MoverVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new MoverVector3 Clone() => (MoverVector3)base.Clone();
    }
}
