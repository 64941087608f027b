// What a smoother can be told between steps.

using static Dampkit.Detail.Config;

namespace Dampkit.Detail
{
    internal static class Members
    {
        // Here and in SetValue, the bounds are a Follower's, for an angle.
        public static void Reset(Geometry space, ref State s, Point place, double min, double max)
        {
            if (space.CheckValue(ref place)) s = State.AtRest(space.UnwrapBetween(min, max, place, place));
        }

        public static void StopAt(ref State s, Point place)
        {
            s.Value = place;
            s.Velocity = s.OwnVelocity = Vec.Zero;
            s.Mode = s.Mode == Mode.Seeking ? Mode.Seeking : Mode.Following;
            s.AfterInstantStep = false;
        }

        public static void Shift(Geometry space, ref State s, Point by)
        {
            if (!space.CheckValue(ref by)) return;
            Point x = space.Shift(s.Value, by);
            Point g = space.Shift(s.Target, by);
            if (!Require(x.IsFinite && g.IsFinite, Fault.Shift)) return;
            s.Value = space.Storable(x);
            s.Target = space.Storable(g);
            s.Velocity = space.ShiftVelocity(s.Velocity, by).Flushed;
            if (s.Mode == Mode.Steering || s.Mode == Mode.SpinningDown)
                s.LastInput = space.ShiftVelocity(s.LastInput, by).Flushed;
            if (s.Mode == Mode.Seeking && space.Wraps()) s.LastInput = (s.LastInput + by.Xyz).Flushed;
        }

        public static void SetValue(Geometry space, ref State s, Point place, double min, double max)
        {
            if (!space.CheckValue(ref place)) return;
            s.Value = space.Wraps() ? space.UnwrapBetween(min, max, place, s.Value) : place;
        }

        public static void SetVelocity(ref State s, Vec v)
        {
            if (!Require(v.IsFinite, Fault.Velocity)) return;
            s.Velocity = s.OwnVelocity = v.Flushed;
            s.AfterInstantStep = false;
        }
    }
}
