using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif
using static Dampkit.Detail.Config;

namespace Dampkit
{
    using Detail;

    /// <summary>
    /// Shows states that come over a network with the sender's time: late, out of order, or not at all. Times are the
    /// sender's, in seconds. The capacity must exceed the send rate times the delay. Only the settings are serialized.
    /// </summary>
    [Serializable]
    public abstract class Snapshots<T>
    {
        /// <summary>What a late state changed is 59% shown after this many seconds. 0 shows it at once.</summary>
        [Tooltip("What a late state changed is 59% shown after this many seconds. 0 shows it at once.")]
        [Min(0)]
        public float SmoothTime = 0.1f;

        /// <summary>
        /// Seconds for which the motion goes on past the last state, before it goes back there over as long. With 0 it
        /// waits at the last state, so a body that runs into a wall is not shown beyond it.
        /// </summary>
        [Tooltip("Seconds for which the motion goes on past the last state, before it goes back there over as long.")]
        [Min(0)]
        public float MaxExtrapolation;

        internal const int DefaultCapacity = 32;

        [NonSerialized]
        readonly ValueKind<T> kind;
        [NonSerialized]
        Playback playback;
        [NonSerialized]
        Snapshot[] list;

        internal Snapshots(ValueKind<T> kind, int capacity)
        {
            this.kind = kind;
            list = new Snapshot[Require(capacity >= 2, Fault.Capacity) ? capacity : DefaultCapacity];
            Reset();
        }

        /// <summary>Whether it has no state. It then gives 0, 1 for a scale, or the identity.</summary>
        public bool Empty => playback.Count == 0;

        /// <summary>
        /// Adds a state, in any order. A time that is there already gets the new value, and when it is full the state
        /// that was pushed longest ago goes. A time or a value that is not finite is ignored.
        /// </summary>
        public void Push(double time, T value) => playback.Push(list, MaxExtrapolation, time, kind.Load(value), false);

        /// <summary>The same for a state that is to be jumped to at its time, as after a respawn.</summary>
        public void Teleport(double time, T value)
        {
            playback.Push(list, MaxExtrapolation, time, kind.Load(value), true);
        }

        /// <summary>
        /// What to show at this time: <see cref="At"/>, with a fading offset that hides what late states changed. An
        /// angle takes the turn nearest the last output, and a time that is not finite repeats that output.
        /// </summary>
        public T Play(double time)
        {
            if (CanShow(time)) playback.Play(list, SmoothTime, MaxExtrapolation, time);
            return kind.Store(playback.Shown);
        }

        /// <summary>On the straight lines through the states, as for a hit test. Changes nothing.</summary>
        public T At(double time)
        {
            return kind.Store(CanShow(time) ? playback.At(list, MaxExtrapolation, time) : playback.Shown);
        }

        /// <summary>Drops every state.</summary>
        public void Reset() => playback = new Playback(kind.Space);

        /// <summary>
        /// Moves every state, as when the world's origin changes. It multiplies a scale, and pre-multiplies a rotation.
        /// </summary>
        public void Shift(T change) => playback.Shift(list, kind.Load(change));

        /// <summary>Changes the smooth time.</summary>
        public void Set(ElapsedTiming timing) => SmoothTime = (float)timing.SmoothDampTime;

        /// <summary>A new object with the same capacity, settings and states.</summary>
        public Snapshots<T> Clone()
        {
            var copy = (Snapshots<T>)MemberwiseClone();
            copy.list = (Snapshot[])list.Clone();
            return copy;
        }

        /// <summary>
        /// Takes the settings and states of another object of the same class and capacity. Allocates nothing.
        /// </summary>
        public void CopyFrom(Snapshots<T> other)
        {
            if (!Copies.AreAlike(this, other) || !Require(other.list.Length == list.Length, Fault.CopyOfOtherCapacity))
                return;
            SmoothTime = other.SmoothTime;
            MaxExtrapolation = other.MaxExtrapolation;
            playback = other.playback;
            other.list.CopyTo(list, 0);
        }

        bool CanShow(double time)
        {
            return Require(SmoothTime >= 0, Fault.SmoothTime) &&
                   Require(MaxExtrapolation >= 0, Fault.MaxExtrapolation) && Number.IsFinite(time);
        }
    }

    /// <summary>Snapshots of a number.</summary>
    [Serializable]
    public sealed class SnapshotsFloat : Snapshots<float>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsFloat() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsFloat(int capacity) : base(ValueKinds.Float, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsFloat Clone() => (SnapshotsFloat)base.Clone();
    }

    /// <summary>Snapshots of an angle in degrees, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SnapshotsAngle : Snapshots<float>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsAngle() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsAngle(int capacity) : base(ValueKinds.Angle, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsAngle Clone() => (SnapshotsAngle)base.Clone();
    }

    /// <summary>Snapshots of an angle in radians, which turns the short way and is not wrapped.</summary>
    [Serializable]
    public sealed class SnapshotsRadians : Snapshots<float>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsRadians() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsRadians(int capacity) : base(ValueKinds.Radians, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsRadians Clone() => (SnapshotsRadians)base.Clone();
    }

    /// <summary>Snapshots of a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class SnapshotsScale : Snapshots<float>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsScale() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsScale(int capacity) : base(ValueKinds.Scale, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsScale Clone() => (SnapshotsScale)base.Clone();
    }

    /// <summary>Snapshots of a 2D vector.</summary>
    [Serializable]
    public sealed class SnapshotsVector2 : Snapshots<Vector2>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsVector2() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsVector2(int capacity) : base(ValueKinds.Vector2, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsVector2 Clone() => (SnapshotsVector2)base.Clone();
    }

    /// <summary>Snapshots of a 3D vector.</summary>
    [Serializable]
    public sealed class SnapshotsVector3 : Snapshots<Vector3>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsVector3() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsVector3(int capacity) : base(ValueKinds.Vector3, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsVector3 Clone() => (SnapshotsVector3)base.Clone();
    }

    /// <summary>Snapshots of a rotation, along the shortest arc.</summary>
    [Serializable]
    public sealed class SnapshotsQuaternion : Snapshots<Quaternion>
    {
        /// <summary>Empty, with room for 32 states.</summary>
        public SnapshotsQuaternion() : this(DefaultCapacity) {}

        /// <summary>Empty, with room for that many states: 2 or more.</summary>
        public SnapshotsQuaternion(int capacity) : base(ValueKinds.Quaternion, capacity) {}

        /// <summary>A copy, with the same capacity, settings and states.</summary>
        public new SnapshotsQuaternion Clone() => (SnapshotsQuaternion)base.Clone();
    }
}
