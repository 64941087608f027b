// One step of any model in any space, from inputs that have been checked: makes the course, runs it, and lands.

using System;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal static class Step
    {
        // Whether time passes in a step of this length.
        public static bool TimePasses(double dt) => dt > 0 && IsFinite(dt);

        // Within this range no product or quotient of times overflows.
        public static double ClampDt(double dt) => Clamp(dt, 1e-60, 1e60);

        // The target goes from `before` to `target`, both unwrapped.
        public static void Chase(Geometry space, in Settings s, ref Point x, ref Vec v, Point before, Point target,
                                 double dt)
        {
            bool held = before.Is(target);
            if (v.IsZero && x.Is(target) && held) return;
            dt = ClampDt(dt);
            if (!s.Pulls)
            {
                Coast(space, s, ref x, ref v, dt);
                return;
            }
            Vec travel = held && space.Relative() ? Zero : space.Gap(before, target);
            Vec speed = v;
            if (space.Curved())
            {
                var course = new CurvedCourse(x, before, target, travel);
                Models.Advance(s, ref course, ref speed, dt);
                StoreResult(space, ref x, ref v, EndOf(course, x, target), speed);
            }
            else
            {
                var course = new FlatCourse(space.Freedom(), space.Gap(x, before), travel);
                Models.Advance(s, ref course, ref speed, dt);
                StoreResult(space, ref x, ref v, EndOf(space, course, x, target), speed);
            }
            if (held) Landing.Land(space, s, ref x, ref v, target);
        }

        // The steering rate goes from `start` to `end`.
        public static void Steer(Geometry space, in Settings s, ref Point x, ref Vec v, Vec start, Vec end, double dt)
        {
            if (!s.Pulls)
            {
                Coast(space, s, ref x, ref v, dt);
                return;
            }
            Vec speed = v;
            if (space.Curved())
            {
                var course = new CurvedCourse(x, x, x, Zero);
                Models.AdvanceSteered(s, ref course, ref speed, start, end, dt);
                StoreResult(space, ref x, ref v, EndOf(course, x, x), speed);
            }
            else
            {
                var course = new FlatCourse(space.Freedom(), Zero, Zero);
                Models.AdvanceSteered(s, ref course, ref speed, start, end, dt);
                StoreResult(space, ref x, ref v, space.Add(x, course.Moved), speed);
            }
            if (start.IsZero && end.IsZero) Landing.Land(space, s, ref x, ref v, x);
        }

        // Measures from the start or from the target, whichever is nearer. So a distant target costs the motion no
        // digits, and rounding cannot carry the value past a close one.
        public static Point EndOf(Geometry space, FlatCourse course, Point x, Point target)
        {
            Vec moved = course.Moved;
            if (course.Brief) return space.Add(x, moved);
            Vec rest = course.Remaining;
            bool startX = Math.Abs(moved.X) <= Math.Abs(rest.X);
            bool startY = Math.Abs(moved.Y) <= Math.Abs(rest.Y);
            bool startZ = Math.Abs(moved.Z) <= Math.Abs(rest.Z);
            bool startW = Math.Abs(moved.W) <= Math.Abs(rest.W);
            var anchor = new Point(startX ? x.X : target.X, startY ? x.Y : target.Y, startZ ? x.Z : target.Z,
                                   startW ? x.W : target.W);
            var offset = new Vec(startX ? moved.X : -rest.X, startY ? moved.Y : -rest.Y, startZ ? moved.Z : -rest.Z,
                                 startW ? moved.W : -rest.W);
            return space.Add(anchor, offset);
        }

        public static Point EndOf(CurvedCourse course, Point x, Point target)
        {
            return Align(course.Value.Is(target) ? target : Renormalize(course.Value), x);
        }

        // Stores a result. One that overflowed is dropped, so a smoother never holds a number it cannot recover from.
        public static void StoreResult(Geometry space, ref Point x, ref Vec v, Point newX, Vec newV)
        {
            if (!newX.IsFinite || !newV.IsFinite) return;
            x = space.Storable(newX);
            v = newV.Flushed;
        }

        static void Coast(Geometry space, in Settings s, ref Point x, ref Vec v, double dt)
        {
            Vec speed = s.Coasting(v, space.Freedom());
            Point end = space.Add(x, dt * speed);
            if (space.Curved()) end = Align(end.Is(x) ? x : Renormalize(end), x);
            StoreResult(space, ref x, ref v, end, speed);
        }
    }
}
