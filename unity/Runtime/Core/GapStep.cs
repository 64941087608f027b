// The step behind SmoothState. The last target is not kept, only the gap to it, so the caller may move the value.

namespace Dampkit.Detail
{
    internal static class GapStep
    {
        // False after a programming error. The gap that comes back is from the result as a float.
        public static bool Run(Geometry space, in Settings s, ref Point x, ref Vec v, ref Vec gap, bool started,
                               Point target, double dt)
        {
            Point from = x;
            if (!space.CheckValue(ref from)) return false;
            Point before = started ? space.Add(from, gap) : from;
            target = space.CheckInput(ref target) == InputCheck.Good ? space.Unwrap(target, before) : before;
            // The same gap as before is the same target, however the sum above was rounded.
            bool held = !started || Narrow(space.Gap(from, target)).Is(gap);
            if (held) before = target;
            if (Step.TimePasses(dt))
            {
                if (!FastStep.Try(space, held, s, ref from, ref v, before, target, dt))
                    Step.Chase(space, s, ref from, ref v, before, target, dt);
                if (s.IsInstant(dt)) v = Vec.Zero;
                Vec rounded = Narrow(from.Xyz);
                x = from = new Point(rounded.X, rounded.Y, rounded.Z, Number.Narrow(from.W));
                if (space.Curved()) space.CheckInput(ref from);
            }
            gap = Narrow(space.Gap(from, target));
            return true;
        }

        static Vec Narrow(Vec a) => new Vec(Number.Narrow(a.X), Number.Narrow(a.Y), Number.Narrow(a.Z));
    }
}
