// The common steps of one float under SmoothDamp, which are the calls that replace Mathf.SmoothDamp. They are written
// out without structs, which Mono keeps in memory, and give the bits of Modes.StepStateless in a tenth of the time. For
// any other step they change nothing and are false.

using System;
using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal static class NumberStep
    {
        // The step of FastStep. A target that is not `moving` is the same as `before`.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool TryFree(bool moving, bool guarded, ref float value, ref float velocity, double before,
                                   double target, double smoothTime, double maxSpeed, double dt)
        {
            if (!(dt > 0 && smoothTime > dt * (2 * FastStep.Margin) && smoothTime <= FastStep.Longest)) return false;
            double x = value;
            double v = velocity;
            double e = before - x;
            double travel = target - before;
            double omega = 2 / smoothTime;
            double a = omega * dt;
            double slow = 0.5 * smoothTime * v;
            if (!(maxSpeed >= Settings.Unlimited))
            {
                double reach = maxSpeed * smoothTime;
                double room = Square(reach * (1 - 0.5 * a));
                if (!(maxSpeed > 0 && slow * slow <= Square(0.5 * reach) && e * e < room && Square(e + travel) < room))
                    return false;
            }
            if (guarded)
            {
                double against = Lesser(slow * travel, 0) + 1.5 * a * Lesser((e - slow) * travel, 0);
                double depth = slow * (e - slow);
                if (!(depth >= 0 && (1 - a) * depth + against >= 0)) return false;
            }
            if (e == 0 && v == 0 && travel == 0) return IsNormalFloatOrZero(x);
            Response.OfShortCritical(omega, dt, out Response r);
            double move = moving ? r.Move(e, v, travel) : r.Move(e, v);
            double speed = moving ? r.Speed(e, v, travel) : r.Speed(e, v);
            double end = x + move;
            if (!Landing.TooFast(0.5 * smoothTime * speed, target, 0)) return false;
            if (!IsNormalFloatOrZero(end) || !IsNormalFloatOrZero(speed)) return false;
            value = (float)end;
            velocity = (float)speed;
            return true;
        }

        // The next most common step of an unguarded number: short, and at the speed limit throughout. It has the
        // bits of the general path, where the chain would be one limited link.
        public static bool TryLimited(ref float value, ref float velocity, double target, double smoothTime,
                                      double maxSpeed, double dt)
        {
            double x = value;
            double e = target - x;
            double reach = maxSpeed * smoothTime;
            if (!(dt > 0 && smoothTime > 0 && smoothTime <= FastStep.Longest && maxSpeed > 0 &&
                  maxSpeed <= FastStep.Longest))
                return false;
            double omega = 2 / smoothTime;
            double a = omega * dt;
            if (!(2 * a < Decay.ShortStep && Math.Abs(e) > reach && IsFinite(velocity))) return false;
            double side = e < 0 ? -1 : 1;
            double top = 0.5 * reach;
            double v = side * Clamp(0.5 * smoothTime * velocity, -top, top);
            double b = 2 * a;
            double third = Decay.Third(b);
            double ramp = 0.5 * b - b * b * third;
            double gone = (b - 0.5 * b * b) + (b * b * b) * third;
            double gap = side * e + a * ((1 - ramp) * (top - v) - top);
            double moved = a * (v + ramp * (top - v));
            double end = x + side * moved;
            double speed = omega * Clamp(side * (v + gone * (top - v)), -top, top);
            if (!(gap >= reach && gap > Math.Abs(moved) && Math.Abs(target - end) > Landing.Rounding(target)))
                return false;
            if (end == 0 || !IsNormalFloatOrZero(end) || !IsNormalFloatOrZero(speed)) return false;
            value = (float)end;
            velocity = (float)speed;
            return true;
        }
    }
}
