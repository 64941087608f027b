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
    /// A camera's whole motion: a dead zone, a leash, bounds, and times that differ by axis and by direction. Each
    /// component moves alone. Settled and TimeToSettle measure from where the value will rest, which in a dead zone is
    /// not the target.
    /// </summary>
    [Serializable]
    public abstract class Follower<T> : InertialSmoother<T, T>
    {
        /// <summary>Seconds of lag behind a moving target, for each axis. 0 is instant.</summary>
        [Tooltip("Seconds of lag behind a moving target, for each axis. 0 is instant.")]
        [Min(0)]
        public T SmoothTime;

        /// <summary>Uses FallTime in place of SmoothTime while the value falls.</summary>
        [Tooltip("Uses FallTime in place of SmoothTime while the value falls.")]
        public bool UseFallTime;

        /// <summary>Seconds, with UseFallTime. A move in the quicker direction also brakes with its time.</summary>
        [Tooltip("Seconds, with UseFallTime. A move in the quicker direction also brakes with its time.")]
        [Min(0)]
        public T FallTime;

        /// <summary>How far the target may stray either way before it pulls.</summary>
        [Tooltip("How far the target may stray either way before it pulls.")]
        [Min(0)]
        public T DeadZone;

        /// <summary>Pushes the value so that it is never further than MaxDistance from the target.</summary>
        [Tooltip("Pushes the value so that it is never further than MaxDistance from the target.")]
        public bool UseMaxDistance;

        /// <summary>The leash along each axis, with UseMaxDistance.</summary>
        [Tooltip("The leash along each axis, with UseMaxDistance.")]
        [Min(0)]
        public T MaxDistance;

        /// <summary>Keeps the value between Min and Max.</summary>
        [Tooltip("Keeps the value between Min and Max.")]
        public bool UseBounds;

        /// <summary>The least value, with UseBounds. For an angle, write -30 and 30, not 330 and 30.</summary>
        [Tooltip("The least value, with UseBounds. For an angle, write -30 and 30, not 330 and 30.")]
        public T Min;

        /// <summary>The greatest value, with UseBounds. If the two cross, both count as their midpoint.</summary>
        [Tooltip("The greatest value, with UseBounds. If the two cross, both count as their midpoint.")]
        public T Max;

        /// <summary>On, it sets off gently as a SmoothDamp does. Off, it answers at once as a Damper does.</summary>
        [Tooltip("On, it sets off gently as a SmoothDamp does. Off, it answers at once as a Damper does.")]
        public bool EaseIn = true;

        /// <summary>This close to where it will rest behind a still target, the value lands there.</summary>
        [Tooltip("This close to where it will rest behind a still target, the value lands there.")]
        [Min(0)]
        public float SnapDistance;

        internal Follower(ValueKind<T, T> kind) : base(kind) => SmoothTime = FallTime = All(0.3);

        /// <summary>Changes the smooth time of every axis, for the present EaseIn.</summary>
        public void Set(ElapsedTiming timing) => SmoothTime = All(timing.For(EaseIn));

        /// <summary>The same for a timing that only a Damper has, which turns EaseIn off.</summary>
        public void Set(DamperTiming timing)
        {
            EaseIn = false;
            SmoothTime = All(timing.SmoothTime);
        }

        /// <summary>Changes the fall time of every axis, for the present EaseIn, and turns it on.</summary>
        public void SetFall(ElapsedTiming timing)
        {
            UseFallTime = true;
            FallTime = All(timing.For(EaseIn));
        }

        /// <summary>The same for a timing that only a Damper has, which turns EaseIn off.</summary>
        public void SetFall(DamperTiming timing)
        {
            EaseIn = false;
            SetFall(Timing.SmoothTime(timing.SmoothTime));
        }

        internal override void CopySettings(Smoother<T, T> source)
        {
            var other = (Follower<T>)source;
            SmoothTime = other.SmoothTime;
            UseFallTime = other.UseFallTime;
            FallTime = other.FallTime;
            DeadZone = other.DeadZone;
            UseMaxDistance = other.UseMaxDistance;
            MaxDistance = other.MaxDistance;
            UseBounds = other.UseBounds;
            Min = other.Min;
            Max = other.Max;
            EaseIn = other.EaseIn;
            SnapDistance = other.SnapDistance;
        }

        internal FollowerSettings ReadAxes()
        {
            Vec smoothTime = Kind.Load(SmoothTime).Xyz;
            return new FollowerSettings {
                SmoothTime = smoothTime,
                FallTime = UseFallTime ? Kind.Load(FallTime).Xyz : smoothTime,
                DeadZone = Kind.Load(DeadZone).Xyz,
                MaxDistance = UseMaxDistance ? Kind.Load(MaxDistance).Xyz : Vec.All(Settings.Unlimited),
                Min = UseBounds ? Kind.Load(Min).Xyz : Vec.All(-Settings.Unlimited),
                Max = UseBounds ? Kind.Load(Max).Xyz : Vec.All(Settings.Unlimited),
                EaseIn = EaseIn,
                SnapDistance = SnapDistance,
            };
        }

        internal override void StepBehind(in Point target, double dt)
        {
            State.Axes = default(Point);
            Point before = State.Target;
            Point given = target;
            InputCheck input = Kind.Space.CheckInput(ref given);
            if (input == InputCheck.Wrong) return;
            if (input == InputCheck.Good)
            {
                State.Target = Kind.Space.UnwrapBetween(Least, Most, given, before);
                State.Mode = Mode.Following;
            }
            FollowerStep.Run(Kind.Space, ReadAxes(), ref State, before, dt);
        }

        internal override void StepTowards(in Point target, double dt)
        {
            if (Modes.SetTarget(Kind.Space, ref State, target, Least, Most)) StepOn(ref State, dt);
        }

        internal override void StepOn(ref State state, double dt) => FollowerStep.Run(Kind.Space, ReadAxes(), ref state,
                                                                                      state.Target, dt);

        internal override double Least => UseBounds ? Kind.Load(Min).X : base.Least;
        internal override double Most => UseBounds ? Kind.Load(Max).X : base.Most;

        internal override void EndMotion() => FollowerStep.Finish(Kind.Space, ReadAxes(), ref State);

        internal override bool IsSettled(double tolerance)
        {
            return ReadAxes().Validate(Kind.Space) && Ahead().IsSettled(tolerance);
        }

        internal override float SettlingTime(double tolerance)
        {
            return ReadAxes().Validate(Kind.Space) ? FollowerStep.SettlingTime(Ahead(), tolerance)
                                                   : float.PositiveInfinity;
        }

        internal override float ReachingTime(double level)
        {
            FollowerFuture future = Ahead();
            if (!future.Settings.Validate(Kind.Space)) return float.PositiveInfinity;
            future.State.Value = future.Settings.Unwrap(Kind.Space, State.Value, State.Value);
            return Reaching.Time(Kind.Space, future, level, future.Settings.SmoothTime.X, Settings.Unlimited);
        }

        FollowerFuture Ahead() => new FollowerFuture { Space = Kind.Space, Settings = ReadAxes(), State = State };

        T All(double number) => Kind.Store(new Point(Vec.All(number)));
    }

    /// <summary>A Follower for a number.</summary>
    [Serializable]
    public sealed class FollowerFloat : Follower<float>
    {
        /// <summary>At rest on 0.</summary>
        public FollowerFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerFloat Clone() => (FollowerFloat)base.Clone();
    }

    /// <summary>A Follower for an angle in degrees, which is not wrapped.</summary>
    [Serializable]
    public sealed class FollowerAngle : Follower<float>
    {
        /// <summary>At rest on 0.</summary>
        public FollowerAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerAngle Clone() => (FollowerAngle)base.Clone();

        /// <summary>The value in (-180, 180].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Follower for an angle in radians, which is not wrapped.</summary>
    [Serializable]
    public sealed class FollowerRadians : Follower<float>
    {
        /// <summary>At rest on 0.</summary>
        public FollowerRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerRadians Clone() => (FollowerRadians)base.Clone();

        /// <summary>The value in (-π, π].</summary>
        public float Wrapped => Kind.Space.Wrap(State.Value.X);
    }

    /// <summary>A Follower for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class FollowerScale : Follower<float>
    {
        /// <summary>At rest on 1.</summary>
        public FollowerScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerScale Clone() => (FollowerScale)base.Clone();
    }

    /// <summary>A Follower for a 2D vector.</summary>
    [Serializable]
    public sealed class FollowerVector2 : Follower<Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public FollowerVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerVector2 Clone() => (FollowerVector2)base.Clone();
    }

    /// <summary>A Follower for a 3D vector.</summary>
    [Serializable]
    public sealed class FollowerVector3 : Follower<Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public FollowerVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new FollowerVector3 Clone() => (FollowerVector3)base.Clone();

        /// <summary>
        /// Follows along the axes of this rotation, which turned steadily from the last one. Seek, Update and Predict
        /// then keep them. The value, the velocity, Min and Max stay in the world's frame.
        /// </summary>
        public Vector3 Follow(Vector3 target, Quaternion orientation, float deltaTime)
        {
            FollowerStep.FollowTurning(ReadAxes(), ref State, Values.Load(target), Values.Load(orientation), deltaTime);
            return Value;
        }
    }
}
