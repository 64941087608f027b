// Finds when a motion first has some property, by stepping copies of it.

using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    // A state that a search can move on, in a copy, with its target held or its rate kept.
    internal interface IFuture
    {
        Vec Value { get; }

        // These two are for a single number; see Reaching.cs.
        double Velocity { get; }
        int Stage { get; }

        bool IsSettled(double tolerance);
        void Advance(double dt);
    }

    internal interface IProperty<TFuture>
    {
        bool Holds(TFuture state);
    }

    internal struct Instant<TFuture>
        where TFuture : struct, IFuture
    {
        public TFuture Before, After; // the last state without the property, and the first with it
        public double Time;           // of Before, or Unlimited if the property never came
        public double Width;          // from there to After

        public static Instant<TFuture> At(TFuture state, double time)
        {
            return new Instant<TFuture> { Before = state, After = state, Time = time };
        }

        // Takes ever longer steps, from `span` up to `longest`, and then bisects. Within such a step the property must
        // last once it has come.
        public static Instant<TFuture> First<TProperty>(TFuture start, double span, double longest, int halvings,
                                                        TProperty property)
            where TProperty : struct, IProperty<TFuture>
        {
            Instant<TFuture> found = At(start, 0);
            for (int halved = 0; halved < halvings && found.Time < Settings.Unlimited;)
            {
                TFuture ahead = found.Before;
                ahead.Advance(span);
                bool held = property.Holds(ahead);
                if (held)
                {
                    found.After = ahead;
                }
                else
                {
                    found.Before = ahead;
                    found.Time = Lesser(found.Time + span, Settings.Unlimited);
                }
                if (held || halved > 0) ++halved;
                found.Width = span;
                span = halved > 0 ? 0.5 * span : Lesser(2 * span, longest);
            }
            return found;
        }
    }
}
