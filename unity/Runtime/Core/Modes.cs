// What a smoother remembers, and how Follow, Seek, Steer and Drive check their input, unwrap it and reach the step.

using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal enum Mode
    {
        Following,
        Seeking,
        Steering,
        SpinningDown, // see SpinDown.cs
    }

    internal struct State
    {
        public Point Value, Target;
        public Vec Velocity;
        public Vec LastInput; // the angle as it was given while seeking, the rate while steering, or the gap
        public Mode Mode;
        public bool AfterInstantStep; // the velocity is then only a report, and the next step starts from rest

        // A Follower's: the velocity of its equation, and its axes, which are zero for the world's.
        public Vec OwnVelocity;
        public Point Axes;

        public static State AtRest(Point place) => new State { Value = place, Target = place };
    }

    internal static class Modes
    {
        // False after a programming error.
        public static bool SetTarget(Geometry space, ref State s, Point target, double min = -Settings.Unlimited,
                                     double max = Settings.Unlimited)
        {
            InputCheck input = space.CheckInput(ref target);
            if (input != InputCheck.Good) return input != InputCheck.Wrong;
            if (space.Wraps())
            {
                // An angle that is given again stays on its side, even if the value has swung over half a turn away.
                Point nearest = space.UnwrapBetween(min, max, target, s.Value);
                bool again = s.Mode == Mode.Seeking && target.X == s.LastInput.X;
                if (!again || s.Target.Is(nearest)) s.Target = nearest; // the second is for the sign of 0
                s.LastInput = target.Xyz;
            }
            else
            {
                s.Target = target;
            }
            s.Mode = Mode.Seeking;
            return true;
        }

        public static void Update(Geometry space, in Settings settings, ref State s, double dt)
        {
            if (s.Mode == Mode.Steering) StopSteering(space, settings, ref s);
            if (!TryFastStep(space, true, settings, ref s, s.Target, s.Target, dt))
                Advance(space, settings, ref s, s.Target, dt);
        }

        public static void StopSteering(Geometry space, in Settings settings, ref State s)
        {
            s.Mode = Mode.Following;
            bool moderate = ToBits(settings.SmoothTime) >= 0 && settings.SmoothTime <= FastStep.Longest;
            Vec ahead = settings.SmoothTime * s.LastInput;
            if (!space.Curved() || !moderate || !SpinDown.IsNeeded(s.Value, s.Target, ahead)) return;
            s.LastInput = ahead;
            s.Mode = Mode.SpinningDown;
        }

        public static void Seek(Geometry space, in Settings settings, ref State s, in Point target, double dt)
        {
            if (!space.Wraps() && TryFastStep(space, true, settings, ref s, target, target, dt))
            {
                s.Target = target;
                s.Mode = Mode.Seeking;
            }
            else if (SetTarget(space, ref s, target))
            {
                // An angle tries the fast step only now that its side is known. Steering outlasts an unusable target.
                if (space.Wraps() || s.Mode == Mode.Steering)
                    Update(space, settings, ref s, dt);
                else
                    Advance(space, settings, ref s, s.Target, dt);
            }
        }

        public static void Follow(Geometry space, in Settings settings, ref State s, in Point target, double dt)
        {
            bool done =
                space.Wraps() && IsNormalOrZero(target.X)
                    ? TryFastFollow(space, settings, ref s, new Point(space.UnwrapAngle(target.X, s.Target.X)), dt)
                    : TryFastFollow(space, settings, ref s, target, dt);
            if (!done) CheckAndFollow(space, settings, ref s, target, dt);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool TryFastFollow(Geometry space, in Settings settings, ref State s, in Point target, double dt)
        {
            if (!TryFastStep(space, false, settings, ref s, s.Target, target, dt)) return false;
            s.Target = target;
            s.Mode = Mode.Following;
            return true;
        }

        static void CheckAndFollow(Geometry space, in Settings settings, ref State s, Point target, double dt)
        {
            InputCheck input = space.CheckInput(ref target);
            if (input == InputCheck.Unusable) Update(space, settings, ref s, dt);
            if (input != InputCheck.Good) return;
            Point before = s.Target;
            s.Target = space.Unwrap(target, before);
            s.Mode = Mode.Following;
            Advance(space, settings, ref s, before, dt);
        }

        // `held` is for Drive, whose rate holds for the whole step.
        public static void Steer(Geometry space, in Settings settings, ref State s, Vec rate, bool held, double dt)
        {
            if (!settings.Validate()) return;
            if (!rate.IsFinite && s.Mode != Mode.Steering)
            {
                Update(space, settings, ref s, dt);
                return;
            }
            rate = rate.IsFinite ? rate.Flushed : s.LastInput;
            Vec before = s.Mode == Mode.Steering && !held ? s.LastInput : rate;
            s.LastInput = rate;
            s.Mode = Mode.Steering;
            if (BeginStep(settings, ref s, dt))
                Step.Steer(space, settings, ref s.Value, ref s.Velocity, before, rate, dt);
            s.Target = s.Value;
            if (settings.SmoothTime >= Settings.Unlimited) return;
            Point ahead = space.Add(s.Value, settings.SmoothTime * rate);
            if (ahead.IsFinite) s.Target = space.Storable(ahead);
        }

        // For a caller that keeps the state. Nothing is remembered, so every call takes the short way from x, and
        // without a usable target the value stands in for it. v is finite. False if nothing changes.
        public static bool StepStateless(Geometry space, bool held, in Settings settings, ref Point x, ref Vec v,
                                         Point before, Point target, double dt)
        {
            if (!space.Wraps() && FastStep.Try(space, held, settings, ref x, ref v, before, target, dt)) return true;
            Point kept = x;
            InputCheck first = space.CheckInput(ref before);
            InputCheck last = space.CheckInput(ref target);
            if (!settings.Validate() || first == InputCheck.Wrong || last == InputCheck.Wrong) return false;
            if (!space.CheckValue(ref x) || !Step.TimePasses(dt)) return false;
            if (first != InputCheck.Good) before = last == InputCheck.Good ? target : x;
            if (last != InputCheck.Good) target = before;
            before = space.Unwrap(before, x);
            target = held ? before : space.Unwrap(target, before);
            if (space.Wraps() && FastStep.Try(space, held, settings, ref x, ref v, before, target, dt)) return true;
            if (space.Curved() && v.IsZero && before.Is(target) && IsKeptOn(kept, x, target)) return false;
            Step.Chase(space, settings, ref x, ref v, before, target, dt);
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool TryFastStep(Geometry space, bool held, in Settings settings, ref State s, in Point before,
                                in Point target, double dt)
        {
            return !s.AfterInstantStep &&
                   FastStep.Try(space, held, settings, ref s.Value, ref s.Velocity, before, target, dt);
        }

        // Whether the rotation that the caller keeps is the target. Normalising and rounding it to floats again would
        // leave a gap that is too small to close. x and g are the two once they are normalised.
        static bool IsKeptOn(in Point kept, in Point x, in Point g)
        {
            return kept.Is(new Point(Narrow(g.X), Narrow(g.Y), Narrow(g.Z), Narrow(g.W))) ||
                   (x.Is(g) && System.Math.Abs(kept.Dot(kept) - 1) <= 1e-6);
        }

        // False if no time passes.
        static bool BeginStep(in Settings settings, ref State s, double dt)
        {
            if (!Step.TimePasses(dt)) return false;
            if (s.AfterInstantStep) s.Velocity = Vec.Zero;
            s.AfterInstantStep = settings.IsInstant(dt);
            return true;
        }

        static void Advance(Geometry space, in Settings settings, ref State s, Point before, double dt)
        {
            if (!settings.Validate() || !BeginStep(settings, ref s, dt)) return;
            if (s.Mode != Mode.SpinningDown)
            {
                Step.Chase(space, settings, ref s.Value, ref s.Velocity, before, s.Target, dt);
                return;
            }
            SpinDown.Run(settings, ref s.Value, ref s.Velocity, ref s.LastInput, dt);
            s.Target = space.Storable(space.Add(s.Value, s.LastInput));
            if (s.LastInput.IsZero && s.Velocity.IsZero) s.Mode = Mode.Following;
        }
    }
}
