// Whether, and when, a value stays near a held target for good.

using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    // Of a Damper, a SmoothDamp or a Spring.
    internal struct Future : ITargetFuture
    {
        public Geometry Space;
        public Settings Settings;
        public State State;

        public Vec Value => State.Value.Xyzw;
        public double Velocity => State.Velocity.X;
        public int Stage => Reaching.StageOf(Space, State, Settings.SnapDistance);
        public bool AfterInstantStep => State.AfterInstantStep;

        public bool IsSettled(double tolerance) => Settling.IsSettled(Space, Settings, State, tolerance);

        public void Advance(double dt) => Modes.Update(Space, Settings, ref State, dt);
    }

    internal static class Settling
    {
        // For valid settings.
        public static bool IsSettled(Geometry space, in Settings settings, State s, double tolerance)
        {
            if (s.Mode == Mode.Steering) Modes.StopSteering(space, settings, ref s);
            int freedom = space.Freedom();
            Point opposite = -1.0 * s.Target;
            bool onTarget = s.Value.Is(s.Target) || (space.Curved() && s.Value.Is(opposite));
            Vec e = s.Mode == Mode.SpinningDown ? s.LastInput : onTarget ? Vec.Zero : space.Gap(s.Value, s.Target);
            Vec v = s.AfterInstantStep ? Vec.Zero : s.Velocity;
            if (settings.Pulls) return Peak.Of(settings, e, v, freedom) <= tolerance;
            return settings.Coasting(v, freedom).IsZero && Vec.Length(e, freedom) <= tolerance;
        }

        // Exact wherever the peak is.
        public static float Time(Geometry space, in Settings settings, State s, double tolerance)
        {
            if (!settings.Validate()) return float.PositiveInfinity;
            var future = new Future { Space = space, Settings = settings, State = s };
            if (!settings.Pulls || (settings.DampingRatio == 0 && settings.TimeConstant() > 0))
                return future.IsSettled(tolerance) ? 0 : float.PositiveInfinity;
            return TimeUntil(space, future, tolerance, settings.TimeConstant(),
                             space.Curved() || (space.Freedom() > 1 && !settings.IsLinear), settings.RingTime());
        }

        struct Within<TFuture> : IProperty<TFuture>
            where TFuture : struct, IFuture
        {
            public double Tolerance;

            public bool Holds(TFuture state) => state.IsSettled(Tolerance);
        }

        // The first instant from which it is settled, with a first step of `span`. It is late by the error of the steps
        // and of a float, so never early.
        public static float TimeUntil<TFuture>(Geometry space, TFuture state, double tolerance, double span,
                                               bool integrated, double ringTime = 0)
            where TFuture : struct, IFuture
        {
            if (state.IsSettled(tolerance)) return 0;
            Instant<TFuture> at = Instant<TFuture>.First(state, Clamp(span, 1e-9, FastStep.Longest), Settings.Unlimited,
                                                         40, new Within<TFuture> { Tolerance = tolerance });
            if (at.Time == 0) return 0;
            if (at.Time >= Settings.Unlimited) return float.PositiveInfinity;
            double time = at.Time + at.Width;
            double seconds = time * (1 + (integrated ? 1e-3 : 1e-10));
            // A motion that spends its last stretch among rounding errors ends at an instant that depends on the
            // frames.
            const double lastStretch = 0.02;
            double noise = 1e3 * Landing.Rounding(space.Relative() ? 1 : Vec.Largest(at.After.Value));
            if (tolerance < noise)
            {
                state.Advance((1 - lastStretch) * time);
                if (state.IsSettled(noise)) seconds = Greater(time * (1 + lastStretch), time + ringTime);
            }
            return seconds < Settings.Unlimited ? (float)(seconds * (1 + 6e-8)) : float.PositiveInfinity;
        }
    }
}
