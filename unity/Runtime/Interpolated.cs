using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#else
using System.Numerics;
#endif

namespace Dampkit
{
    using Detail;

    /// <summary>Shows a value that changes on fixed ticks at the instants between them.</summary>
    public abstract class Interpolated<T>
    {
        readonly Geometry space;
        readonly Func<T, Point> load;
        readonly Store store;
        Point previous, latest;

        internal delegate T Store(in Point x);

        internal Interpolated(Geometry space, Func<T, Point> load, Store store)
        {
            this.space = space;
            this.load = load;
            this.store = store;
            previous = latest = space.Origin();
        }

        /// <summary>Records the value after a tick. One that is not finite repeats the last.</summary>
        public void Push(T value)
        {
            Point x = load(value);
            InputCheck input = space.CheckInput(ref x);
            if (input == InputCheck.Wrong) return;
            previous = latest;
            if (input == InputCheck.Good) latest = space.Unwrap(x, previous);
        }

        /// <summary>Between the last two ticks, for alpha from 0 to 1: always right, and one tick late.</summary>
        public T Interpolate(float alpha)
        {
            if (alpha < 0.5) return Beyond(previous, Number.Greater(alpha, 0));
            return Beyond(latest, alpha < 1 ? alpha - 1.0 : 0);
        }

        /// <summary>That many ticks past the last: on time, and wrong for a moment when the motion changes.</summary>
        public T Extrapolate(float alpha) => Beyond(latest, alpha);

        /// <summary>Teleports, so that nothing is drawn on the way.</summary>
        public void Reset(T place)
        {
            Point x = load(place);
            if (space.CheckValue(ref x)) previous = latest = x;
        }

        /// <summary>Moves both ticks. It multiplies a scale, and pre-multiplies a rotation.</summary>
        public void Shift(T change)
        {
            Point by = load(change);
            if (!space.CheckValue(ref by)) return;
            previous = space.Storable(space.Shift(previous, by));
            latest = space.Storable(space.Shift(latest, by));
        }

        /// <summary>A new object with the same two ticks.</summary>
        public Interpolated<T> Clone() => (Interpolated<T>)MemberwiseClone();

        /// <summary>Takes the two ticks of another object of the same class. Allocates nothing.</summary>
        public void CopyFrom(Interpolated<T> other)
        {
            if (!Copies.AreAlike(this, other)) return;
            previous = other.previous;
            latest = other.latest;
        }

        T Beyond(Point tick, double ticks)
        {
            if (!Number.IsFinite(ticks)) return store(latest);
            Point x = space.Add(tick, ticks * space.Gap(previous, latest));
            return store(x.IsFinite ? space.Storable(x) : latest);
        }
    }

    /// <summary>Interpolates a number.</summary>
    public sealed class InterpolatedFloat : Interpolated<float>
    {
        /// <summary>At rest on 0.</summary>
        public InterpolatedFloat() : base(Geometry.Linear1, Values.Load, Values.ToFloat) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedFloat Clone() => (InterpolatedFloat)base.Clone();
    }

    /// <summary>Interpolates an angle in degrees, which turns the short way and is not wrapped.</summary>
    public sealed class InterpolatedAngle : Interpolated<float>
    {
        /// <summary>At rest on 0.</summary>
        public InterpolatedAngle() : base(Geometry.Degrees, Values.Load, Values.ToFloat) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedAngle Clone() => (InterpolatedAngle)base.Clone();
    }

    /// <summary>Interpolates an angle in radians, which turns the short way and is not wrapped.</summary>
    public sealed class InterpolatedRadians : Interpolated<float>
    {
        /// <summary>At rest on 0.</summary>
        public InterpolatedRadians() : base(Geometry.Radians, Values.Load, Values.ToFloat) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedRadians Clone() => (InterpolatedRadians)base.Clone();
    }

    /// <summary>Interpolates a positive factor such as a zoom, which moves by ratio.</summary>
    public sealed class InterpolatedScale : Interpolated<float>
    {
        /// <summary>At rest on 1.</summary>
        public InterpolatedScale() : base(Geometry.Scale, Values.Load, Values.ToFloat) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedScale Clone() => (InterpolatedScale)base.Clone();
    }

    /// <summary>Interpolates a 2D vector.</summary>
    public sealed class InterpolatedVector2 : Interpolated<Vector2>
    {
        /// <summary>At rest on 0.</summary>
        public InterpolatedVector2() : base(Geometry.Linear2, Values.Load, Values.ToVector2) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedVector2 Clone() => (InterpolatedVector2)base.Clone();
    }

    /// <summary>Interpolates a 3D vector.</summary>
    public sealed class InterpolatedVector3 : Interpolated<Vector3>
    {
        /// <summary>At rest on 0.</summary>
        public InterpolatedVector3() : base(Geometry.Linear3, Values.Load, Values.ToVector3) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedVector3 Clone() => (InterpolatedVector3)base.Clone();
    }

    /// <summary>Interpolates a rotation, along the shortest arc.</summary>
    public sealed class InterpolatedQuaternion : Interpolated<Quaternion>
    {
        /// <summary>At rest on the identity.</summary>
        public InterpolatedQuaternion() : base(Geometry.Rotation, Values.Load, Values.ToQuaternion) {}

        /// <summary>A copy, with the same two ticks.</summary>
        public new InterpolatedQuaternion Clone() => (InterpolatedQuaternion)base.Clone();
    }
}
