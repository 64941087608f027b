// The step behind SmoothState. The last target is not kept, only the gap to it, so the caller may move the value.

namespace Dampkit.Detail
{
    internal struct GapStep
    {
        public Point Value, Velocity, Gap;
        readonly bool started;

        public GapStep(Point value, Point velocity, Point gap, bool started)
        {
            Value = value;
            Velocity = velocity;
            Gap = gap;
            this.started = started;
        }

        // False after a programming error. The new gap is from the result as a float.
        public bool Run(Geometry space, Point target, float smoothTime, float maxSpeed, double dt)
        {
            Settings s = Stateless.Forgiven(smoothTime, maxSpeed, false);
            Vec v = Stateless.Usable(Velocity);
            Point from = Value;
            if (!space.CheckValue(ref from)) return false;
            Point before = started ? space.Add(from, Gap.Xyzw) : from;
            target = space.CheckInput(ref target) == InputCheck.Good ? space.Unwrap(target, before) : before;
            // The same gap as before is the same target, however the sum above was rounded.
            bool held = !started || Narrow(space.Gap(from, target)).Is(Gap.Xyzw);
            if (held) before = target;
            if (Step.TimePasses(dt))
            {
                if (!FastStep.Try(space, held, s, ref from, ref v, before, target, dt))
                    Step.Chase(space, s, ref from, ref v, before, target, dt);
                if (s.IsInstant(dt)) v = Vec.Zero;
                Value = from = new Point(Narrow(from.Xyzw));
                if (space.Curved()) space.CheckInput(ref from);
            }
            Velocity = new Point(v);
            Gap = new Point(Narrow(space.Gap(from, target)));
            return true;
        }

        static Vec Narrow(Vec a)
        {
            return new Vec(Number.Narrow(a.X), Number.Narrow(a.Y), Number.Narrow(a.Z), Number.Narrow(a.W));
        }
    }
}
