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
    /// Hides a jump: a cut between cameras or animations, or a network correction. The output is the new source,
    /// displaced by an offset that starts as the jump and fades as a SmoothDamp does. There is no lag once it has
    /// faded.
    /// </summary>
    /// <typeparam name="T">The value.</typeparam>
    /// <typeparam name="TVelocity">Its rate: for a rotation, radians per second about the world's axes.</typeparam>
    [Serializable]
    public abstract class Transition<T, TVelocity>
    {
        /// <summary>A jump is 59% gone after this many seconds. 0 shows it at once.</summary>
        [Tooltip("A jump is 59% gone after this many seconds. 0 shows it at once.")]
        [Min(0)]
        public float SmoothTime = 0.3f;

        [NonSerialized]
        readonly ValueKind<T, TVelocity> kind;
        [NonSerialized]
        Offset offset;
        [NonSerialized]
        Point source; // the last one that was usable

        internal Transition(ValueKind<T, TVelocity> kind)
        {
            this.kind = kind;
            offset = new Offset(kind.Space);
            source = kind.Space.Origin();
        }

        /// <summary>What is left of the jump: a difference, a factor, or the rotation that pre-multiplies the
        /// source.</summary>
        public T Offset => kind.Store(offset.Value);

        Settings Fade => Detail.Offset.Fading(SmoothTime);

        State OffsetState => offset.AsState(kind.Space);

        /// <summary>
        /// The source changes from one to the other. Give both as of the last Apply, and never the value that was
        /// shown. This form takes their velocities as equal.
        /// </summary>
        public void Cut(T oldSource, T newSource) => CutAt(oldSource, Vec.Zero, newSource, Vec.Zero);

        /// <summary>The same with their velocities, per second, so that the output's does not jump either.</summary>
        public void Cut(T oldSource, TVelocity oldVelocity, T newSource, TVelocity newVelocity)
        {
            CutAt(oldSource, kind.LoadVelocity(oldVelocity).Xyz, newSource, kind.LoadVelocity(newVelocity).Xyz);
        }

        /// <summary>Works those out, from where each source was deltaTime earlier.</summary>
        public void Cut(T oldBefore, T oldSource, T newBefore, T newSource, float deltaTime)
        {
            CutAt(oldSource, VelocityOver(oldBefore, oldSource, deltaTime), newSource,
                  VelocityOver(newBefore, newSource, deltaTime));
        }

        /// <summary>Steps, and returns what to show for this source. One that is not finite is ignored.</summary>
        public T Apply(T source, float deltaTime)
        {
            Geometry space = kind.Space;
            Point given = kind.Load(source);
            InputCheck input = space.CheckInput(ref given);
            if (input == InputCheck.Good) this.source = given;
            if (input != InputCheck.Wrong) offset.Fade(space, SmoothTime, deltaTime);
            return kind.Store(offset.AppliedTo(space, this.source));
        }

#if UNITY_5_3_OR_NEWER
        /// <summary>One step of Time.deltaTime.</summary>
        public T Apply(T source) => Apply(source, Time.deltaTime);
#endif

        /// <summary>Whether the output stays this close to the source from now on.</summary>
        public bool Settled(float tolerance) => Fade.Validate() && Settling.IsSettled(kind.Space, Fade, OffsetState,
                                                                                      tolerance);

        /// <summary>The seconds until it is settled: 0 if it is, and infinity if it never will be.</summary>
        public float TimeToSettle(float tolerance) => Settling.Time(kind.Space, Fade, OffsetState, tolerance);

        /// <summary>Drops the offset, for a jump that is meant to be seen.</summary>
        public void Reset() => offset = new Offset(kind.Space);

        /// <summary>Changes the smooth time.</summary>
        public void Set(ElapsedTiming timing) => SmoothTime = (float)timing.SmoothDampTime;

        /// <summary>A new object with the same settings and state.</summary>
        public Transition<T, TVelocity> Clone() => (Transition<T, TVelocity>)MemberwiseClone();

        /// <summary>Takes the settings and state of another object of the same class. Allocates nothing.</summary>
        public void CopyFrom(Transition<T, TVelocity> other)
        {
            if (!Copies.AreAlike(this, other)) return;
            SmoothTime = other.SmoothTime;
            offset = other.offset;
            source = other.source;
        }

        // Zero where it cannot be told.
        Vec VelocityOver(T earlier, T later, double dt)
        {
            Geometry space = kind.Space;
            Point before = kind.Load(earlier), now = kind.Load(later);
            bool known = Step.TimePasses(dt) && space.CheckInput(ref before) == InputCheck.Good &&
                         space.CheckInput(ref now) == InputCheck.Good;
            return known ? (1 / dt) * space.Gap(before, space.Unwrap(now, before)) : Vec.Zero;
        }

        // The output is the offset applied to the source, and its velocity is the offset's plus the source's, turned by
        // it.
        void CutAt(T oldSource, Vec oldVelocity, T newSource, Vec newVelocity)
        {
            Geometry space = kind.Space;
            Point from = kind.Load(oldSource), to = kind.Load(newSource);
            if (!space.CheckValue(ref from) || !space.CheckValue(ref to)) return;
            Point jump = offset.AfterCut(space, from, to);
            Vec v = offset.Velocity +
                    (space.ShiftVelocity(oldVelocity, offset.Value) - space.ShiftVelocity(newVelocity, jump));
            if (!Config.Require(jump.IsFinite && v.IsFinite, Fault.Velocity)) return;
            offset.Value = space.Storable(jump);
            offset.Velocity = v.Flushed;
            source = to;
        }
    }

    /// <summary>A Transition for a number.</summary>
    [Serializable]
    public sealed class TransitionFloat : Transition<float, float>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionFloat() : base(ValueKinds.Float) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionFloat Clone() => (TransitionFloat)base.Clone();
    }

    /// <summary>A Transition for an angle in degrees, which is not wrapped.</summary>
    [Serializable]
    public sealed class TransitionAngle : Transition<float, float>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionAngle() : base(ValueKinds.Angle) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionAngle Clone() => (TransitionAngle)base.Clone();
    }

    /// <summary>A Transition for an angle in radians, which is not wrapped.</summary>
    [Serializable]
    public sealed class TransitionRadians : Transition<float, float>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionRadians() : base(ValueKinds.Radians) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionRadians Clone() => (TransitionRadians)base.Clone();
    }

    /// <summary>A Transition for a positive factor such as a zoom, which moves by ratio.</summary>
    [Serializable]
    public sealed class TransitionScale : Transition<float, float>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionScale() : base(ValueKinds.Scale) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionScale Clone() => (TransitionScale)base.Clone();
    }

    /// <summary>A Transition for a 2D vector.</summary>
    [Serializable]
    public sealed class TransitionVector2 : Transition<Vector2, Vector2>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionVector2() : base(ValueKinds.Vector2) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionVector2 Clone() => (TransitionVector2)base.Clone();
    }

    /// <summary>A Transition for a 3D vector.</summary>
    [Serializable]
    public sealed class TransitionVector3 : Transition<Vector3, Vector3>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionVector3() : base(ValueKinds.Vector3) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionVector3 Clone() => (TransitionVector3)base.Clone();
    }

    /// <summary>A Transition for a rotation.</summary>
    [Serializable]
    public sealed class TransitionQuaternion : Transition<Quaternion, Vector3>
    {
        /// <summary>With nothing to hide.</summary>
        public TransitionQuaternion() : base(ValueKinds.Quaternion) {}

        /// <summary>A copy, with the same settings and state.</summary>
        public new TransitionQuaternion Clone() => (TransitionQuaternion)base.Clone();
    }
}
