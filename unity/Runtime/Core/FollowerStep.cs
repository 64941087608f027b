// One step of a Follower: each component alone, along the world's axes or along turned ones.

using static Dampkit.Detail.Config;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal struct FollowerFuture : ITargetFuture
    {
        public Geometry Space;
        public FollowerSettings Settings;
        public State State;

        public Vec Value => State.Value.Xyz;
        public double Velocity => State.Velocity.X;
        public int Stage => Reaching.StageOf(Space, State, Settings.SnapDistance);
        public bool AfterInstantStep => false;

        public bool IsSettled(double tolerance) => FollowerStep.Peak(Space, Settings, State) <= tolerance;

        public void Advance(double dt) => FollowerStep.Run(Space, Settings, ref State, State.Target, dt);
    }

    internal static class FollowerStep
    {
        // The target goes from `before` to the state's.
        public static void Run(Geometry space, in FollowerSettings settings, ref State s, Point before, double dt)
        {
            FollowerSettings tuning = settings;
            if (!tuning.Validate(space) || !Step.TimePasses(dt)) return;
            dt = Clamp(dt, 1e-60, 1e60);
            if (IsTurned(s))
            {
                RunTurned(tuning, ref s, before, s.Axes, dt);
                return;
            }
            // The bounds may have changed since these were unwrapped.
            Vec from = tuning.Unwrap(space, before, before).Xyz;
            s.Target = tuning.Unwrap(space, s.Target, s.Target);
            Vec x = tuning.Unwrap(space, s.Value, s.Value).Xyz, to = s.Target.Xyz, rate = s.Velocity;
            for (int i = 0; i < space.Freedom() && ValidFor(space, tuning); ++i)
            {
                Axis axis = tuning.AxisOf(space, i, dt);
                AxisState state = AxisState.At(OnLine(space, x[i]), s.OwnVelocity[i]);
                if (space.FixesTheTurn(tuning.Min.X, tuning.Max.X) && space.UnwrapAngle(to.X, from.X) != to.X)
                {
                    AxisStep.RunAcrossSeam(space, axis, ref state, from.X, to.X, tuning.SnapDistance, dt);
                }
                else
                {
                    AxisStep.Run(axis, ref state, OnLine(space, from[i]), OnLine(space, to[i]), tuning.SnapDistance,
                                 Landing.LostIn(space), dt);
                }
                if (!IsFinite(state.X) || !IsFinite(state.V)) continue;
                s.OwnVelocity = s.OwnVelocity.With(i, Flush(state.V));
                rate = rate.With(i, state.Rate);
                x = x.With(i, OffLine(space, tuning, axis, state.X, x[i], to[i]));
            }
            Step.StoreResult(space, ref s.Value, ref s.Velocity, new Point(x), rate);
        }

        public static void FollowTurning(FollowerSettings settings, ref State s, Point target, Point axes, double dt)
        {
            if (!settings.Validate(Geometry.Linear3)) return;
            Point before = s.Target;
            if (Geometry.Linear3.CheckInput(ref target) == InputCheck.Good) s.Target = target;
            s.Mode = Mode.Following;
            bool usable = Geometry.Rotation.CheckInput(ref axes) == InputCheck.Good;
            if (!IsTurned(s)) s.Axes = usable ? axes : Geometry.Rotation.Origin();
            axes = usable ? Align(axes, s.Axes) : s.Axes;
            if (Step.TimePasses(dt)) RunTurned(settings, ref s, before, axes, dt);
            s.Axes = axes;
        }

        public static void Finish(Geometry space, FollowerSettings settings, ref State s)
        {
            if (!settings.Validate(space) || !ValidFor(space, settings)) return;
            s.Target = settings.Unwrap(space, s.Target, s.Target);
            Vec x = settings.Unwrap(space, s.Value, s.Value).Xyz, g = s.Target.Xyz;
            if (IsTurned(s)) x = TurnedRest.Finished(new TurningAxes(settings, 0), s.Axes, x, g);
            for (int i = 0; i < space.Freedom() && !IsTurned(s); ++i)
            {
                Axis axis = settings.AxisOf(space, i, 0);
                double target = OnLine(space, g[i]);
                double place = axis.Confine(axis.Goal(OnLine(space, x[i]), target), target);
                x = x.With(i, OffLine(space, settings, axis, place, x[i], g[i]));
            }
            Members.StopAt(ref s, space.Storable(new Point(x)));
        }

        // An upper bound of the distance to where the value will rest.
        public static double Peak(Geometry space, FollowerSettings settings, State s)
        {
            Vec x = settings.Unwrap(space, s.Value, s.Value).Xyz, g = settings.Unwrap(space, s.Target, s.Target).Xyz;
            Vec v = s.OwnVelocity, peaks = Zero;
            if (IsTurned(s)) return TurnedRest.Peak(new TurningAxes(settings, 0), s.Axes, Body.At(s.Axes, x, v), g);
            if (!ValidFor(space, settings)) return Crossing.NoBound;
            for (int i = 0; i < space.Freedom(); ++i)
            {
                AxisStep.Rest(settings.AxisOf(space, i, 0), OnLine(space, x[i]), v[i], OnLine(space, g[i]),
                              out double peak);
                // A scale's rest on the edge of a dead zone or on its leash is known only to within rounding.
                bool inexact = space.Relative() && v[i] == 0;
                peaks = peaks.With(i, inexact && peak <= Landing.LostIn(space).Least ? 0 : peak);
            }
            return Length(peaks, space.Freedom());
        }

        // For valid settings.
        public static float SettlingTime(FollowerFuture f, double tolerance)
        {
            bool integrated = IsTurned(f.State) && new TurningAxes(f.Settings, 0).Bounded;
            // A bound can slide the value along an axis that never pulls, for longer than a search could follow.
            if (integrated &&
                Greater(Largest(f.Settings.SmoothTime), Largest(f.Settings.FallTime)) >= Settings.Unlimited)
                return f.IsSettled(tolerance) ? 0 : float.PositiveInfinity;
            return Settling.TimeUntil(f.Space, f, tolerance, Lesser(f.Settings.SmoothTime.X, 1), integrated);
        }

        // The axes turn from those in the state to `axes`.
        static void RunTurned(FollowerSettings settings, ref State s, Point before, Point axes, double dt)
        {
            Body body = Body.At(s.Axes, s.Value.Xyz, s.OwnVelocity);
            var step = new TurnedStep {
                Axes = new TurningAxes(settings, dt), From = before.Xyz, To = s.Target.Xyz, First = s.Axes, Last = axes,
                SnapDistance = settings.SnapDistance, Dt = dt,
            };
            step.Run(ref body);
            if (!body.X.IsFinite || !body.V.IsFinite) return;
            s.OwnVelocity = Rotate(axes, body.V).Flushed;
            Step.StoreResult(Geometry.Linear3, ref s.Value, ref s.Velocity, new Point(body.X), Rotate(axes, body.Rate));
        }

        static bool IsTurned(in State s) => !s.Axes.Is(default(Point));

        static bool ValidFor(Geometry space, in FollowerSettings settings)
        {
            return space != Geometry.Scale || Require(settings.Max.X > 0, Fault.ScaleMax);
        }

        static double OnLine(Geometry space, double x) => space == Geometry.Scale ? Elementary.Log(x) : x;

        // The way back. A place that is where the value or the target was keeps their bits.
        static double OffLine(Geometry space, in FollowerSettings settings, Axis axis, double place, double x, double g)
        {
            if (space != Geometry.Scale) return place;
            return place == Elementary.Log(x) ? x : place == Elementary.Log(g) ? g : ScaleAt(settings, axis, place);
        }

        static double ScaleAt(in FollowerSettings settings, Axis axis, double place)
        {
            double min = settings.Min.X, max = settings.Max.X;
            if (min > max) return Elementary.Exp(place);
            if (place == axis.Min || place == axis.Max) return place == axis.Min ? min : max;
            return Clamp(Elementary.Exp(place), min, max < Settings.Unlimited ? max : double.MaxValue);
        }
    }
}
