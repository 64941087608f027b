// Vectors and rotations while SmoothDamp's limit or guard acts. There is no closed form, so these integrate.
// The units are those of Bounds.cs.

using System;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    // A course whose gap is given, as in Steer: the value's own motion does not close it.
    internal struct SteeredCourse<TCourse> : ICourse
        where TCourse : struct, ICourse
    {
        public TCourse Inner;
        Vec given;

        public SteeredCourse(TCourse inner, Vec given, Vec travel)
        {
            Inner = inner;
            this.given = given;
            Travel = travel;
        }

        public int Freedom => Inner.Freedom;
        public bool Curved => Inner.Curved;
        public bool Steered => true;
        public Vec Travel { get; }

        public Vec Gap() => given;

        public Vec GapAhead(double share) => given + share * Travel;

        public void Move(Vec step, double share)
        {
            Inner.Move(step, share);
            given = GapAhead(share);
        }

        public Vec GapRate(in Vec e, in Vec u, in Vec v) => u;

        public Vec Displacement(in Vec integral, in Vec stride) => Inner.Displacement(integral, stride);
    }

    internal static class BoundedMotion<TCourse>
        where TCourse : struct, ICourse
    {
        struct Slope
        {
            public Vec E, V;
            public bool Pressed; // against the guard
        }

        struct Substep
        {
            public Vec Step, E, V;
            public bool Pressed; // against the guard, at the end
            public bool Mixed;   // pressed for only a part
        }

        // One step of length `whole`, from a v that is within the bounds.
        public static void Run(ref TCourse course, ref Vec v, Bounds bounds, double whole)
        {
            const double memory = 16; // after this long, the state depends on the past by exp(-16)
            bool veryLong = whole > 256;
            if (veryLong) BackwardEuler(ref course, ref v, bounds, whole, whole - memory);
            Integrate(ref course, ref v, bounds, whole, veryLong ? memory : whole);
        }

        // Whether v is outside the guard's ball, or inside by less than this share of |v|·|e|.
        static bool NearGuard(in Vec v, in Vec e, double share)
        {
            return Square(Greater(Dot(v, e - v), 0)) <= Square(share) * Square(v) * Square(e);
        }

        // On the guard's surface, a force along its normal e - 2v keeps v·(e - v) from falling. That leaves the motion
        // smooth, where projecting after each stage would hold any method to first order.
        static Slope SlopeAt(ref TCourse course, in Vec e, in Vec v, in Vec u, Bounds bounds, bool onGuard)
        {
            Slope slope;
            slope.E = course.GapRate(e, u, v);
            slope.V = Shorten(e, bounds.Reach) - 2 * v;
            slope.Pressed = false;
            if (!onGuard) return slope;
            Vec normal = e - 2 * v;
            double fall = -(Dot(slope.V, normal) + Dot(v, slope.E));
            double size = Square(normal);
            slope.Pressed = fall > 0 && size > 1e-300;
            if (slope.Pressed) slope.V += fall * ((1 / size) * normal);
            return slope;
        }

        // The classic Runge-Kutta method.
        static Substep RungeKutta(ref TCourse course, in Vec e, in Vec v, in Vec u, in Slope k1, Bounds bounds,
                                  bool onGuard, double h)
        {
            Slope k2 = SlopeAt(ref course, e + (0.5 * h) * k1.E, v + (0.5 * h) * k1.V, u, bounds, onGuard);
            Slope k3 = SlopeAt(ref course, e + (0.5 * h) * k2.E, v + (0.5 * h) * k2.V, u, bounds, onGuard);
            Slope k4 = SlopeAt(ref course, e + h * k3.E, v + h * k3.V, u, bounds, onGuard);
            double sixth = h * (1.0 / 6);
            Vec middle = Zero + k2.V + k3.V; // as the C++ loop sums them, down to the sign of a zero
            Substep end;
            end.Step = h * (v + sixth * (k1.V + middle));
            end.E = e + sixth * ((k1.E + k4.E) + 2 * (Zero + k2.E + k3.E));
            end.V = v + sixth * ((k1.V + k4.V) + 2 * middle);
            end.Pressed = k4.Pressed;
            end.Mixed = k1.Pressed != k4.Pressed || k2.Pressed != k4.Pressed;
            return end;
        }

        // The share of a substep to try instead if it ran across a corner of the motion, or 1 if it did not.
        static double ShareBeforeCorner(ref TCourse course, in Vec e, in Vec v, in Substep end, Bounds bounds,
                                        bool onGuard, double h)
        {
            double before = Square(e);
            double after = Square(end.E);
            if (course.Curved && !course.Steered && after > Course.PastHalfTurn) return 0.5;
            if (end.Mixed && Square(end.E - e) > Square(0.15) * before) return 0.5;
            if (bounds.Guard && !onGuard)
            {
                // Aims a little past the guard's surface, so that the next substep starts on it.
                double slack = 1e-3 * after;
                double depth = Dot(v, e - v);
                double endDepth = Dot(end.V, end.E - end.V);
                if (endDepth < -slack) return Clamp((depth + 0.5 * slack) / (depth - endDepth), 0.05, 0.9);
            }
            double edge = Square(bounds.Reach);
            return (before > edge) != (after > edge) && h * h * Square(end.E - e) > 1e-6 * edge ? 0.5 : 1;
        }

        // Covers the last `time` of a step of length `whole`, in substeps that follow the motion's own pace.
        static void Integrate(ref TCourse course, ref Vec v, Bounds bounds, double whole, double time)
        {
            const double longest = 0.2;
            const double widestChange = 0.25; // of the gap, as a share of it
            const double widestTurn = 0.2;    // radians
            double shortest = time * (2 / Course.MostSubsteps);
            double perWhole = 1 / whole;
            Vec u = perWhole * course.Travel;
            Vec e = course.Gap();
            double h = Lesser(longest, time);
            while (true)
            {
                bool onGuard = bounds.Guard && NearGuard(v, e, 1e-4);
                Slope start = SlopeAt(ref course, e, v, u, bounds, onGuard);
                double scale = bounds.Guard ? Square(e) : Greater(Square(e), Square(bounds.Reach));
                double spin = !course.Curved ? 0 : course.Steered ? Square(v) : Greater(Square(u), Square(v));
                bool canFlip = course.Curved && !course.Steered;
                while (h > shortest &&
                       (h * h * Square(start.E) > Square(widestChange) * scale || h * h * spin > Square(widestTurn) ||
                        (canFlip && Square(e + h * start.E) > Course.PastHalfTurn)))
                {
                    h *= 0.5;
                }
                Substep end;
                while (true)
                {
                    end = RungeKutta(ref course, e, v, u, start, bounds, onGuard, h);
                    double share = h > shortest ? ShareBeforeCorner(ref course, e, v, end, bounds, onGuard, h) : 1;
                    if (share == 1) break;
                    h = Greater(share * h, 0.5 * shortest);
                }
                // At the shortest substep the gap may change by more than itself. The bounds then say more than the
                // method.
                double top = Square(0.5 * bounds.Reach);
                double fastest = bounds.Guard ? Lesser(Greater(Square(e), Square(end.E)), top) : top;
                Vec step = course.Displacement(end.Step, h * end.V);
                if (Square(step) > h * h * fastest) step = Shorten(step, h * Math.Sqrt(fastest));
                course.Move(step, h * perWhole);
                bool reversed = Dot(e, end.E) < 0;
                e = course.Gap();
                // A velocity that presses on the guard is kept on its surface from either side.
                bool pressed = end.Pressed && NearGuard(end.V, e, 0.01) && Square(2 * end.V - e) > 1e-300;
                v = Shorten(pressed ? Bounds.OntoGuard(end.V, e) : end.V, 0.5 * bounds.Reach);
                // A gap that went through zero took the ball with it, and left no velocity.
                if (bounds.Guard && (reversed || !pressed))
                    v = Bounds.IntoGuard(reversed ? Zero : v, e, course.Freedom);
                time -= h;
                if (!(time > 0)) return;
                h = Lesser(Lesser(8 * h, longest), time);
            }
        }

        // Covers the first `time` of a very long step by backward Euler, which is stable at any length. Its equation
        // has a closed form, since the new gap lies along a known vector.
        static void BackwardEuler(ref TCourse course, ref Vec v, Bounds bounds, double whole, double time)
        {
            double h = time / Course.MostSubsteps;
            double keep = 1 / (1 + 2 * h);
            double closing = course.Steered ? 0 : h * keep;
            double ahead = course.Steered ? 0.5 : 1; // a given gap is best read in the middle of the substep
            for (int i = 0; i < (int)Course.MostSubsteps; ++i)
            {
                Vec along = course.GapAhead(ahead * h / whole) - closing * v;
                Vec pull = Shorten((1 / (1 + h * closing)) * along, bounds.Reach);
                v = bounds.Constrain(keep * (v + h * pull), along - (h * closing) * pull, course.Freedom);
                course.Move(h * v, h / whole);
            }
        }
    }
}
