// Nearly every step is a short one on the number line, with good inputs, in which no bound acts, nothing lands and no
// number is extreme. This is that step. It is tried first, and its few tests imply all the checks of the general path.
// It gives the same bits, and works by component because Mono copies every struct through memory.

using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    internal static class FastStep
    {
        public const double Longest = 1e20;

        // A time constant of this many steps makes a step short, whatever the rounding.
        public const double Margin = 1.001 / Decay.ShortStep;

        // The target goes from `before` to `target`, both unwrapped; they are the same if it is `held`. For any other
        // step this changes nothing and is false.
        public static bool Try(Geometry space, bool held, in Settings s, ref Point x, ref Vec v, in Point before,
                               in Point target, double dt)
        {
            if (space.Relative() || !(dt > 0 && dt <= Longest) || !IsShort(s, dt)) return false;
            if (!s.IsLinear && !StaysLinear(s, x, v, before, target, dt)) return false;
            bool still = held || before.Is(target);
            if (still && x.Is(target) && v.IsZero) return FitsFloats(x);
            ShortResponse(s, dt, out Response r);
            if (!TryComponent(ref r, x.X, v.X, before.X, target.X, out double endX, out double speedX)) return false;
            double endY = 0, endZ = 0, endW = 0, speedY = 0, speedZ = 0, speedW = 0;
            if (space == Geometry.Linear2 || space == Geometry.Linear3 || space == Geometry.Linear4)
            {
                if (!TryComponent(ref r, x.Y, v.Y, before.Y, target.Y, out endY, out speedY)) return false;
                if (!TryComponent(ref r, x.Z, v.Z, before.Z, target.Z, out endZ, out speedZ)) return false;
                if (space == Geometry.Linear4 &&
                    !TryComponent(ref r, x.W, v.W, before.W, target.W, out endW, out speedW))
                    return false;
            }
            if (still)
            {
                double time = s.TimeConstant();
                if (!Landing.TooFast(time * speedX, target.X, s.SnapDistance) &&
                    !Landing.TooFast(time * speedY, target.Y, s.SnapDistance) &&
                    !Landing.TooFast(time * speedZ, target.Z, s.SnapDistance) &&
                    !Landing.TooFast(time * speedW, target.W, s.SnapDistance))
                    return false;
            }
            x = new Point(endX, endY, endZ, endW);
            v = new Vec(speedX, speedY, speedZ, speedW);
            return true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool TryComponent(ref Response r, double x, double v, double before, double target, out double end,
                                 out double speed)
        {
            double e = before - x;
            double travel = target - before;
            end = x + r.Move(e, v, travel);
            speed = r.Speed(e, v, travel);
            return IsNormalFloatOrZero(end) && IsNormalOrZero(speed);
        }

        static bool FitsFloats(in Point x) => IsNormalFloatOrZero(x.X) && IsNormalFloatOrZero(x.Y) &&
                                              IsNormalFloatOrZero(x.Z) && IsNormalFloatOrZero(x.W);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool IsShort(in Settings s, double dt)
        {
            if (!(s.SnapDistance >= 0)) return false;
            if (s.Model == Model.Spring)
            {
                return s.Frequency >= 1 / Longest && s.Frequency <= Longest && s.DampingRatio >= 0 &&
                       s.DampingRatio <= Longest && s.Lead >= 0 && s.Lead <= 1 && s.Rate * dt < Decay.ShortStep;
            }
            return s.SmoothTime > dt * ((s.Model == Model.Damper ? 1 : 2) * Margin) && s.SmoothTime <= Longest;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static void ShortResponse(in Settings s, double dt, out Response r)
        {
            if (s.Model == Model.Damper)
                LagResponse(s.Rate, dt, out r);
            else if (s.DampingRatio == 1 && s.Lead == 0)
                Response.OfShortCritical(s.Rate, dt, out r);
            else
                SpringResponse(s, dt, out r);
        }

        static void LagResponse(double rate, double dt, out Response r)
        {
            double a = rate * dt;
            r = Response.OfLag(rate, Decay.FromThird(a, Decay.Third(a)));
        }

        static void SpringResponse(in Settings s, double dt, out Response r)
        {
            LinearMotion motion = s.Motion;
            r = motion.WithLead(motion.Pull(dt), dt);
        }

        static bool StaysLinear(in Settings s, in Point x, in Vec velocity, in Point before, in Point target, double dt)
        {
            var e = new Vec(before.X - x.X, before.Y - x.Y, before.Z - x.Z, before.W - x.W);
            var travel = new Vec(target.X - before.X, target.Y - before.Y, target.Z - before.Z, target.W - before.W);
            Bounds bounds = s.BoundsAt(s.SmoothTime);
            Vec v = s.TimeConstant() * velocity;
            return s.MaxSpeed > 0 && bounds.Allow(v, e) && bounds.StayOut(e, v, travel, s.Rate * dt);
        }
    }
}
