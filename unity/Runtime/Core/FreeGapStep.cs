// GapStep's usual step for a plain vector: short, with no limit, no landing and no extreme number. It gives the same
// bits sooner, by working on the caller's floats.

using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal struct GapComponent
    {
        public float Value, Velocity, Gap, Target;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public GapComponent(float value, float velocity, float gap, float target)
        {
            Value = value;
            Velocity = velocity;
            Gap = gap;
            Target = target;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool HasSameGap() => Narrow((double)Target - Value) == Gap;

        // Sets `moves` if this component rules a landing out.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool TryAdvance(ref Response r, bool held, double smoothTime, ref bool moves)
        {
            double x = Value, v = Velocity, before = held ? Target : x + Gap;
            double e = before - x, travel = Target - before;
            double end = x + r.Move(e, v, travel), speed = r.Speed(e, v, travel);
            double gap = Target - (double)(float)end;
            Value = (float)end;
            Velocity = (float)speed;
            Gap = (float)gap;
            moves = moves || travel != 0 || Landing.TooFast(0.5 * smoothTime * speed, Target, 0);
            return IsNormalFloatOrZero(end) && IsNormalFloatOrZero(speed) && IsNormalFloatOrZero(gap);
        }
    }

    internal static class FreeGapStep
    {
        // False for any other step, and then the components mean nothing.
        public static bool Try(ref GapComponent x, ref GapComponent y, ref GapComponent z, double smoothTime,
                               double maxSpeed, double dt)
        {
            if (!NumberStep.IsShort(smoothTime, dt) || !(maxSpeed >= Settings.Unlimited)) return false;
            Response.OfShortCritical(2 / smoothTime, dt, out Response r);
            bool held = x.HasSameGap() && y.HasSameGap() && z.HasSameGap();
            bool moves = false;
            return x.TryAdvance(ref r, held, smoothTime, ref moves) &&
                   y.TryAdvance(ref r, held, smoothTime, ref moves) &&
                   z.TryAdvance(ref r, held, smoothTime, ref moves) && moves;
        }
    }
}
