// What hides a jump in a source: a displacement that fades as a SmoothDamp does.

namespace Dampkit.Detail
{
    internal struct Offset
    {
        public Point Value; // a difference, a factor, or the rotation that pre-multiplies the source
        public Vec Velocity;

        // With nothing to hide.
        public Offset(Geometry space)
        {
            Value = space.Origin();
            Velocity = Vec.Zero;
        }

        public static Settings Fading(double smoothTime) => Settings.SmoothDamp(smoothTime, Settings.Unlimited, false);

        public State AsState(Geometry space) => new State { Value = Value, Target = space.Origin(),
                                                            Velocity = Velocity };

        public void Fade(Geometry space, double smoothTime, double dt)
        {
            State state = AsState(space);
            Modes.Update(space, Fading(smoothTime), ref state, dt);
            Value = state.Value;
            Velocity = state.Velocity;
        }

        public Point AppliedTo(Geometry space, in Point source)
        {
            Point shown = space.Shift(source, Value);
            return shown.IsFinite ? space.Storable(shown) : source;
        }

        // The value that shows the same for the new source as this does for the old. It may have overflowed.
        public Point AfterCut(Geometry space, in Point oldSource, in Point newSource)
        {
            if (space.Curved())
                return space.Shift(Quaternions.Compose(oldSource, Quaternions.Inverse(newSource)), Value);
            return space.Unwrap(space.Add(Value, space.Gap(newSource, oldSource)), space.Origin());
        }
    }
}
