using System;

namespace Dampkit
{
    using Detail;

    /// <summary>
    /// The members that every Damper, SmoothDamp, Spring and Follower has. A new one rests on 0, on 1 for a scale, or
    /// on the identity, until <see cref="Reset"/>. The state is held in doubles and is not serialized; the settings
    /// are.
    /// </summary>
    /// <typeparam name="T">The value.</typeparam>
    /// <typeparam name="TVelocity">Its rate: for a rotation, radians per second about the world's axes.</typeparam>
    [Serializable]
    public abstract class Smoother<T, TVelocity>
    {
        [NonSerialized]
        internal readonly ValueKind<T, TVelocity> Kind;
        [NonSerialized]
        internal State State;

        internal Smoother(ValueKind<T, TVelocity> kind)
        {
            Kind = kind;
            State = State.AtRest(kind.Space.Origin());
        }

        /// <summary>Where it is.</summary>
        public T Value => Kind.Store(State.Value);

        /// <summary>Where it is going.</summary>
        public T Target => Kind.Store(State.Target);

        /// <summary>In units per second.</summary>
        public TVelocity Velocity => Kind.StoreVelocity(new Point(State.Velocity));

        /// <summary>
        /// Steps behind a target that moved steadily to here since the last step: a player, a cursor. Returns the
        /// value. In every step, a deltaTime that is not above 0 only stores the target, and a target that is not
        /// finite is ignored.
        /// </summary>
        public T Follow(T target, float deltaTime) => FollowValue(target, deltaTime);

        /// <summary>Steps towards a target that jumped to here and stays: a click. Returns the value.</summary>
        public T Seek(T target, float deltaTime)
        {
            StepTowards(Kind.Load(target), deltaTime);
            return Value;
        }

        /// <summary>The first half of <see cref="Seek(T, float)"/>, for a target that is set by an event.</summary>
        public void SetTarget(T target) => Modes.SetTarget(Kind.Space, ref State, Kind.Load(target), Least, Most);

        /// <summary>The second half: steps towards <see cref="Target"/>. Returns the value.</summary>
        public T Update(float deltaTime)
        {
            StepOn(ref State, deltaTime);
            return Value;
        }

#if UNITY_5_3_OR_NEWER
        /// <summary>One step of Time.deltaTime.</summary>
        public T Follow(T target) => Follow(target, UnityEngine.Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Seek(T target) => Seek(target, UnityEngine.Time.deltaTime);

        /// <summary>One step of Time.deltaTime.</summary>
        public T Update() => Update(UnityEngine.Time.deltaTime);
#endif

        /// <summary>Whether, with the target held, the value stays this close to it from now on.</summary>
        public bool Settled(float tolerance) => IsSettled(tolerance);

        /// <summary>
        /// The seconds until it is <see cref="Settled"/>: 0 if it is, and infinity if it never will be. It costs about
        /// 200 steps.
        /// </summary>
        public float TimeToSettle(float tolerance) => SettlingTime(tolerance);

        /// <summary>The value after that many seconds with the target held. Changes nothing.</summary>
        public T Predict(float seconds)
        {
            State future = State;
            StepOn(ref future, seconds);
            return Kind.Store(future.Value);
        }

        /// <summary>
        /// Ends the motion now, also while the game is paused: puts the value on the target, at rest. A Follower goes
        /// only as far as its dead zone and bounds let it. Returns the value.
        /// </summary>
        public T Finish()
        {
            EndMotion();
            return Value;
        }

        /// <summary>Teleports: puts the value and the target here, at rest.</summary>
        public void Reset(T place) => Members.Reset(Kind.Space, ref State, Kind.Load(place), Least, Most);

        /// <summary>
        /// Moves the value and the target together, as when the world's origin changes. The motion goes on. It
        /// multiplies a scale, and pre-multiplies a rotation.
        /// </summary>
        public void Shift(T change) => Members.Shift(Kind.Space, ref State, Kind.Load(change));

        /// <summary>
        /// Moves the value alone, as a wall or a clamp does. The target and the velocity stay. An angle takes the turn
        /// nearest the present value.
        /// </summary>
        public void SetValue(T place) => Members.SetValue(Kind.Space, ref State, Kind.Load(place), Least, Most);

        /// <summary>A new object with the same settings and state.</summary>
        public Smoother<T, TVelocity> Clone() => (Smoother<T, TVelocity>)MemberwiseClone();

        /// <summary>Takes the settings and state of another object of the same class. Allocates nothing.</summary>
        public void CopyFrom(Smoother<T, TVelocity> other)
        {
            if (!Copies.AreAlike(this, other)) return;
            State = other.State;
            CopySettings(other);
        }

        // From an object of the same class.
        internal abstract void CopySettings(Smoother<T, TVelocity> source);

        // For a class that has a quicker way with its own type.
        internal virtual T FollowValue(T target, float deltaTime)
        {
            StepBehind(Kind.Load(target), deltaTime);
            return Value;
        }

        // The bounds that choose the turn of an angle.
        internal virtual double Least => -Settings.Unlimited;
        internal virtual double Most => Settings.Unlimited;

        // A smoother overrides either this, or all that use it.
        internal virtual Settings ReadSettings() => default(Settings);

        internal virtual void StepBehind(in Point target, double dt) => Modes.Follow(Kind.Space, ReadSettings(),
                                                                                     ref State, target, dt);

        internal virtual void StepTowards(in Point target, double dt) => Modes.Seek(Kind.Space, ReadSettings(),
                                                                                    ref State, target, dt);

        internal virtual void StepOn(ref State state, double dt) => Modes.Update(Kind.Space, ReadSettings(), ref state,
                                                                                 dt);

        internal virtual void EndMotion()
        {
            if (!ReadSettings().Validate()) return;
            Members.StopAt(ref State,
                           Kind.Space.Curved() ? Quaternions.Align(State.Target, State.Value) : State.Target);
        }

        internal virtual float ReachingTime(double level)
        {
            Settings settings = ReadSettings();
            if (!settings.Validate()) return float.PositiveInfinity;
            var future = new Future { Space = Kind.Space, Settings = settings, State = State };
            return Reaching.Time(Kind.Space, future, level, settings.TimeConstant(), settings.ShortestSwing());
        }

        internal virtual bool IsSettled(double tolerance)
        {
            Settings settings = ReadSettings();
            return settings.Validate() && Settling.IsSettled(Kind.Space, settings, State, tolerance);
        }

        internal virtual float SettlingTime(double tolerance) => Settling.Time(Kind.Space, ReadSettings(), State,
                                                                               tolerance);
    }

    /// <summary>What SmoothDamp, Spring and Follower add: a velocity of their own.</summary>
    [Serializable]
    public abstract class InertialSmoother<T, TVelocity> : Smoother<T, TVelocity>
    {
        internal InertialSmoother(ValueKind<T, TVelocity> kind) : base(kind) {}

        /// <summary>In units per second: a recoil, or the speed of a released drag.</summary>
        public void SetVelocity(TVelocity speed) => Members.SetVelocity(ref State, Kind.LoadVelocity(speed).Xyzw);
    }
}
