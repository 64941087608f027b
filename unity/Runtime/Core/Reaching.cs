// When a single number reaches a level. Its motion is cut into stretches on which it goes one way, so that no swing is
// too brief to be seen, and the steps themselves say where it is.

using System;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal static class Reaching
    {
        public static int SignOf(double x) => x > 0? 1 : x < 0? -1 : 0;

        // A swing may land only while it is within the snap distance, on its way in or out.
        public static int StageOf(Geometry space, in State s, double snapDistance)
        {
            double e = space.Gap(s.Value, s.Target).X;
            return SignOf(e) * (Math.Abs(e) > snapDistance ? 2 : 1);
        }

        // For a smoother with a target. An instant one arrives by itself.
        public static float Time<TFuture>(Geometry space, TFuture state, double level, double span, double longest)
            where TFuture : struct, ITargetFuture
        {
            Instant<TFuture> at = InstantOfLevel(space, state, level, span, longest);
            return !at.Before.AfterInstantStep && LandedByRounding(space, at) ? float.PositiveInfinity : Seconds(at);
        }

        public static float Seconds<TFuture>(in Instant<TFuture> at)
            where TFuture : struct, IFuture
        {
            return at.Time < Settings.Unlimited ? (float)at.Time : float.PositiveInfinity;
        }

        // Its Time is the answer. A stretch lasts while the sign of the velocity and the stage stay the same. Neither
        // may change and change back within `longest` seconds.
        public static Instant<TFuture> InstantOfLevel<TFuture>(Geometry space, TFuture state, double level, double span,
                                                               double longest)
            where TFuture : struct, IFuture
        {
            const double atOnce = 1e-30;
            const int mostStretches = 12; // enough for two swings, after which a value gets nowhere new
            const int halvings = 60;
            double start = state.Value.X;
            state.Advance(atOnce);
            if (Passes(space, start, state.Value.X, level)) return Instant<TFuture>.At(state, 0);
            double elapsed = 0;
            for (int stretch = 0; stretch < mostStretches; ++stretch)
            {
                var now = new Stretch<TFuture> { Space = space, X = state.Value.X, Level = level,
                                                 Way = SignOf(state.Velocity), Stage = state.Stage };
                Instant<TFuture> end =
                    Instant<TFuture>.First(state, Lesser(Clamp(span, 1e-9, 1), longest),
                                           now.Way == 0 ? Settings.Unlimited : longest, halvings, now);
                if (end.Time >= Settings.Unlimited)
                {
                    bool restsThere = stretch == 0 && now.Way == 0 && Unwrap(space, level, now.X) == now.X;
                    return Instant<TFuture>.At(state, restsThere ? 0 : Settings.Unlimited);
                }
                elapsed += end.Time + end.Width;
                end.Time = elapsed;
                if (Passes(space, end.Before.Value.X, end.After.Value.X, level)) return end;
                state = end.After;
            }
            return Instant<TFuture>.At(state, Settings.Unlimited);
        }

        // Holds once the stretch has ended.
        struct Stretch<TFuture> : IProperty<TFuture>
            where TFuture : struct, IFuture
        {
            public Geometry Space;
            public double X, Level;
            public int Way, Stage;

            public bool Holds(TFuture s)
            {
                return SignOf(s.Velocity) != Way || s.Stage != Stage ||
                       (Way == 0 ? s.Value.X != X : Passes(Space, X, s.Value.X, Level));
            }
        }

        static double Unwrap(Geometry space, double g,
                             double beside) => space.Unwrap(new Point(g), new Point(beside)).X;

        // Whether the level lies after `from` and no further than `to`. An angle's lies on every turn.
        static bool Passes(Geometry space, double from, double to, double level)
        {
            double way = SignOf(to - from);
            double next = Unwrap(space, level, from);
            if (way * (next - from) <= 0) next = Unwrap(space, level, next + 2 * way * space.HalfTurn());
            return way * (next - from) > 0 && way * (to - next) >= 0;
        }

        // Whether the value came to rest here only because the rest of its way was lost in rounding. It then jumped by
        // about that much, where one that stops dead on a bound does not jump at all.
        static bool LandedByRounding<TFuture>(Geometry space, Instant<TFuture> at)
            where TFuture : struct, IFuture
        {
            double jump = Math.Abs(space.Gap(new Point(at.Before.Value), new Point(at.After.Value)).X);
            double rounding = Landing.Rounding(space.Relative() ? 1 : at.After.Value.X);
            return at.After.Velocity == 0 && jump >= 0.01 * rounding && jump <= 2 * rounding &&
                   jump > 2 * Math.Abs(at.Before.Velocity) * at.Width;
        }
    }

    internal interface ITargetFuture : IFuture
    {
        bool AfterInstantStep { get; }
    }
}
