// One substep of a linear motion of a rotation. The gap moves as in flat space plus a small bend, which pulls as extra
// travel of the target would. So a substep is the closed form and a correction. The bend is sampled a third of the way
// through, which makes the result of third order.

using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal struct Turning
    {
        public Vec Step, Speed;
        readonly double size; // the square of the widest turn in it

        // The closed form, for a substep of length h.
        public Turning(Response response, in Vec e, in Vec v, in Vec travel, double h)
        {
            Step = response.Move(e, v, travel);
            Speed = response.Speed(e, v, travel);
            size = Greater(Greater(Square(travel), Square(Step)), h * h * Greater(Square(v), Square(Speed)));
        }

        // Whether the substep is short enough. `a` is its length times the motion's fastest rate.
        public bool IsFine(double a, bool rings)
        {
            const double widestTurn = 0.2;
            double errorBudget = rings ? 5e-5 : 1e-3; // a spring that rings on keeps its errors
            return size < Square(widestTurn) && size * Square(Lesser(Square(a), 1)) < Square(errorBudget);
        }

        // The correction.
        public void Bend<TCourse>(ref TCourse course, in Response pulled, in Vec e, in Vec travel, double h)
            where TCourse : struct, ICourse
        {
            // Beyond this it is no longer small, and would feed on itself.
            if (!(size < 1)) return;
            Vec stride = h * Speed;
            Vec earlyGap = e + (1.0 / 3) * (travel - Step) - (2.0 / 9) * (Step - stride);
            Vec bend = CurvedCourse.Bend(earlyGap, travel, (1.0 / 3) * (4 * Step - stride));
            Step = course.Displacement(Step + pulled.MoveTravel * bend, stride);
            Speed += pulled.SpeedTravel * bend;
        }
    }
}
