// The settings and the state of one component of a Follower.
//
// Four edges go with the target, each cut to [Min, Max]: the two of the dead zone, which pull, and a floor and a
// ceiling, which push. Those are the leash, or in a direction that is instant the dead zone itself.

using static Dampkit.Detail.Crossing;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    // A time of 0 is instant, and one of NoBound never pulls.
    internal struct Axis
    {
        public double Rise, Fall, Zone, Leash, Min, Max;
        public bool EaseIn;

        // Stands for a dead zone or a leash without end. A place plus this is still well inside NoBound.
        public const double NoDistance = 1e-10 * NoBound;

        public bool HasInstantWay => Rise == 0 || Fall == 0;
        public double LongestTime => Greater(Rise < NoBound ? Rise : 0, Fall < NoBound ? Fall : 0);

        // The same without a leash, and without a dead zone too.
        public Axis Unleashed => Loosened(Zone);
        public Axis Plain => Loosened(0);

        Axis Loosened(double zone)
        {
            Axis axis = this;
            axis.Zone = zone;
            axis.Leash = NoDistance;
            return axis;
        }

        public double FloorOffset => Rise > 0? -Leash : -Lesser(Zone, Leash);
        public double CeilingOffset => Fall > 0? Leash : Lesser(Zone, Leash);

        public double Edge(double target, double offset) => Clamp(target + offset, Min, Max);

        // Where the value is pulled to, and where it is pushed to.
        public double Goal(double x, double target) => Clamp(x, Edge(target, -Zone), Edge(target, Zone));
        public double Confine(double x, double target) => Clamp(x, Edge(target, FloorOffset),
                                                                Edge(target, CeilingOffset));

        // ω, or λ, for a pull and a velocity with these signs. Where they disagree, the shorter time brakes.
        public double Rate(double pull, double v)
        {
            double up = Rise > 0 && (pull > 0 || v > 0) ? Rise : NoBound;
            double time = Lesser(up, Fall > 0 && (pull < 0 || v < 0) ? Fall : NoBound);
            return time < NoBound ? (EaseIn ? 2 : 1) / time : 0;
        }

        // The pushes of a target or a bound that has jumped.
        public void TakeJump(ref AxisState s, double target)
        {
            double leashed = Clamp(s.X, Edge(target, -Leash), Edge(target, Leash));
            s.X = Confine(leashed, target);
            if (s.X != leashed) s.V = 0;
        }
    }

    internal struct AxisState
    {
        public double X, V;            // V is that of the equation, which a push leaves alone
        public double Rate;            // of X
        public double Lowest, Highest; // that X has been at the ends of links, which with a held target is anywhere
        public bool Pushed;

        public static AxisState At(double x, double v) => new AxisState { X = x, V = v, Rate = v, Lowest = x,
                                                                          Highest = x };
    }
}
