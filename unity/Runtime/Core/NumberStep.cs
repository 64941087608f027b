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
        // For a value and a velocity that the caller keeps as floats.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool TryFree(bool guarded, ref float value, ref float velocity, double before, double target,
                                   double smoothTime, double maxSpeed, double dt)
        {
            if (!TryFree(guarded, value, velocity, before, target, smoothTime, maxSpeed, dt, out double end,
                         out double speed))
                return false;
            value = (float)end;
            velocity = (float)speed;
            return true;
        }

        // The step of FastStep, with results that fit floats.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool TryFree(bool guarded, double x, double v, double before, double target, double smoothTime,
                                   double maxSpeed, double dt, out double end, out double speed)
        {
            end = speed = 0;
            double e = before - x;
            double travel = target - before;
            double omega = 2 / smoothTime;
            if (!IsShort(smoothTime, dt)) return false;
            if ((guarded || !(maxSpeed >= Settings.Unlimited)) &&
                !StaysFree(guarded, e, v, travel, smoothTime, maxSpeed, omega * dt))
                return false;
            Response.OfShortCritical(omega, dt, out Response r);
            end = x + r.Move(e, v, travel);
            speed = r.Speed(e, v, travel);
            if (travel != 0 || Landing.TooFast(0.5 * smoothTime * speed, target, 0)) return AreNormalFloats(end, speed);
            end = x;
            speed = v;
            return e == 0 && v == 0 && travel == 0 && IsNormalFloatOrZero(x);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static bool IsShort(double smoothTime, double dt)
        {
            return dt > 0 && smoothTime > dt * (2 * FastStep.Margin) && smoothTime <= FastStep.Longest;
        }

        // Whether neither the limit nor the guard acts.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static bool StaysFree(bool guarded, double e, double v, double travel, double smoothTime, double maxSpeed,
                              double a)
        {
            double slow = 0.5 * smoothTime * v;
            if (!(maxSpeed >= Settings.Unlimited))
            {
                double reach = maxSpeed * smoothTime;
                double room = Square(reach * (1 - 0.5 * a));
                if (!(maxSpeed > 0 && slow * slow <= Square(0.5 * reach) && e * e < room && Square(e + travel) < room))
                    return false;
            }
            if (!guarded) return true;
            double against = Lesser(slow * travel, 0) + 1.5 * a * Lesser((e - slow) * travel, 0);
            double depth = slow * (e - slow);
            return depth >= 0 && (1 - a) * depth + against >= 0;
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
            double gone = b - (0.5 * (b * b) - (b * b * b) * third);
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
