// One step as a model sees it: a gap, the target's travel, and a way to move. No coordinates, and so no space.
// Courses are structs, reached through type parameters, so nothing is boxed.

using static Dampkit.Detail.Elementary;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal interface ICourse
    {
        int Freedom { get; }
        bool Curved { get; }
        bool Steered { get; }

        // Of the target, over the whole step.
        Vec Travel { get; }

        Vec Gap();

        // The gap to where the target will be after a further share of the step.
        Vec GapAhead(double share);

        // Moves the value while that share of the step passes.
        void Move(Vec step, double share);

        // The rate of the gap e while the target moves at u and the value at v.
        Vec GapRate(in Vec e, in Vec u, in Vec v);

        // The displacement, from the integral of the velocity and from the final velocity times the duration.
        Vec Displacement(in Vec integral, in Vec stride);
    }

    // A course behind a target, which the value can reach.
    internal interface IChase : ICourse
    {
        // Puts the value on the target at the end of the step, of which that share is left.
        void Arrive(double share);
    }

    internal static class Course
    {
        // No step is cut into more pieces than this, which bounds its cost.
        public const double MostSubsteps = 4096;

        // A rotation's gap flips to the other side at half a turn. A substep may end this far past it, squared.
        public const double PastHalfTurn = (Pi + 1e-4) * (Pi + 1e-4);
    }

    internal struct FlatCourse : IChase
    {
        public Vec Remaining; // the gap now
        public Vec Moved;     // by the value, so far
        public bool Brief;    // the step was short and linear, so Moved has all the digits that the value needs

        public FlatCourse(int freedom, Vec gap, Vec travel)
        {
            Freedom = freedom;
            Remaining = gap;
            Travel = travel;
            Moved = Zero;
            Brief = false;
        }

        public int Freedom { get; }
        public bool Curved => false;
        public bool Steered => false;
        public Vec Travel { get; }

        public Vec Gap() => Remaining;

        public Vec GapAhead(double share) => Remaining + share * Travel;

        public void Move(Vec step, double share)
        {
            Moved += step;
            Remaining = GapAhead(share) - step;
        }

        public void Arrive(double share) => Move(GapAhead(share), share);

        public Vec GapRate(in Vec e, in Vec u, in Vec v) => u - v;

        public Vec Displacement(in Vec integral, in Vec stride) => integral;
    }

    // The same for rotations.
    internal struct CurvedCourse : IChase
    {
        public Point Value;
        readonly Point before, target;
        double done; // the share of the step that has passed

        public CurvedCourse(Point value, Point before, Point target, Vec travel)
        {
            Value = value;
            this.before = before;
            this.target = target;
            Travel = travel;
            done = 0;
        }

        public int Freedom => 3;
        public bool Curved => true;
        public bool Steered => false;
        public Vec Travel { get; }

        public Vec Gap() => GapAhead(0);

        public Vec GapAhead(double share)
        {
            double at = done + share;
            Point g = at <= 0 ? before : at >= 1 ? target : Geometry.Rotation.Add(before, at * Travel);
            return Geometry.Rotation.Gap(Value, g);
        }

        public void Move(Vec step, double share)
        {
            Value = Geometry.Rotation.Add(Value, step);
            done += share;
        }

        public void Arrive(double share)
        {
            Value = target;
            done = 1;
        }

        // What curvature adds to u - v: the derivative of log(g·x⁻¹). The series is (1 - (θ/2)·cot(θ/2))/θ² in
        // θ = |e|, good to 1e-4 at half a turn.
        public static Vec Bend(in Vec e, in Vec u, in Vec v)
        {
            double z = Square(e);
            // Only a substep of many turns gets this far, and the series would overflow.
            if (!(z < 16)) return Zero;
            double c = Terms(z, 1.0 / 30240, 1.0 / 1209600, Terms(z, 1.0 / 47900160, 6.9e-10));
            c = Terms(z, 1.0 / 12, 1.0 / 720, c);
            return Cross(e, c * Cross(e, u - v) - 0.5 * (u + v));
        }

        public Vec GapRate(in Vec e, in Vec u, in Vec v) => (u - v) + Bend(e, u, v);

        // Turns about a changing axis do not commute; this is the second term of their Magnus series.
        public Vec Displacement(in Vec integral, in Vec stride) => integral + (1.0 / 6) * Cross(stride, integral);
    }
}
