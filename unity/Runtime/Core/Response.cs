// Closed forms of the linear motions. Time is in units of the motion's own rate: a = ω·dt, or λ·dt.
//
// A moving target enters through its travel during the step and never through its rate, travel/dt, which overflows or
// cancels as dt shrinks. For the same reason short steps use series.

using System;
using System.Runtime.CompilerServices;
using static Dampkit.Detail.Elementary;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    // exp(-a) and its integrals, with φ₀ = exp(-a) and φₖ₊₁ = (1/k! - φₖ)/a.
    internal struct Decay
    {
        // Below this a step is short.
        public const double ShortStep = 0.5;

        public double Left;      // φ₀: the share of a gap that a first-order lag leaves
        public double Gone;      // 1 - φ₀: the share that it closes
        public double Mean;      // φ₁: the share of the target's travel that it leaves
        public double Ramp;      // 1 - φ₁: the share that it covers
        public double Sweep;     // 1/2 - φ₂: the mean of Ramp's part over the step
        public double MeanSpeed; // φ₁ - φ₀. This and the next two serve critical damping.
        public double Closed;    // a·MeanSpeed
        public double Covered;   // 1 - φ₀ - 2·MeanSpeed

        public static Decay After(double a) => a < ShortStep ? FromThird(a, Third(a)) : FromLeft(a, ExpOrZero(a));

        // Past 100 the rest is below 1e-43, and products of it would drift towards subnormal numbers.
        public static double ExpOrZero(double a) => a < 100 ? Exp(-a) : 0;

        // φ₃ for a short step, fitted so that exp(-a) is within 2e-15.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static double Third(double a)
        {
            double low = Terms(a, 1.0 / 6, -0.04166666666664599, Terms(a, 0.00833333332927912, -0.0013888887588681736));
            double high = Terms(a, 2.7288883656721057e-06, -2.3537595873409234e-07);
            high = Terms(a, 0.00019841113130977784, -2.4792563044288184e-05, high);
            return low + ((a * a) * (a * a)) * high;
        }

        // From φ₃, going down to φ₀ cancels nothing while a is small.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Decay FromThird(double a, double third)
        {
            double a2 = a * a;
            double curve = 0.5 * a2 - (a2 * a) * third; // exp(-a) less its tangent, 1 - a
            Decay d;
            d.Left = (1 - a) + curve;
            d.Gone = a - curve;
            d.Ramp = 0.5 * a - a2 * third;
            d.Mean = 1 - d.Ramp;
            d.Sweep = a * third;
            d.MeanSpeed = a - (1 + a) * d.Ramp;
            d.Closed = a2 - (1 + a) * curve;
            d.Covered = a2 * (0.5 - (2 + a) * third);
            return d;
        }

        // From φ₀, going up cancels nothing once a is large.
        static Decay FromLeft(double a, double left)
        {
            double inverse = 1 / a;
            Decay d;
            d.Left = left;
            d.Gone = 1 - left;
            d.Mean = d.Gone * inverse;
            d.Ramp = 1 - d.Mean;
            d.Sweep = 0.5 - d.Ramp * inverse;
            d.MeanSpeed = d.Mean - left;
            d.Closed = d.Gone - a * left;
            d.Covered = d.Gone - 2 * d.MeanSpeed;
            return d;
        }
    }

    // A second-order motion after time a, where s is the response to a unit kick: s'' + 2ζs' + s = 0.
    internal readonly struct Swing
    {
        public readonly double Kick;      // s/a
        public readonly double Keep;      // s'
        public readonly double Closed;    // ∫s: the share of a gap that is closed from rest
        public readonly double MeanSpeed; // ∫s / a
        public readonly double Covered;   // ∫∫s / a

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Swing(double kick, double keep, double closed, double meanSpeed, double covered)
        {
            Kick = kick;
            Keep = keep;
            Closed = closed;
            MeanSpeed = meanSpeed;
            Covered = covered;
        }

        // ζ = 1, where s = a·exp(-a).
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Swing Critical(double a, Decay d)
        {
            return new Swing(d.Left, (1 - a) * d.Left, d.Closed, d.MeanSpeed, d.Covered);
        }

        public static Swing After(double a, double zeta)
        {
            if (zeta == 1) return Critical(a, Decay.After(a));
            if (a * Greater(1, 2 * zeta) < Decay.ShortStep) return Short(a, zeta);
            double beta = Math.Sqrt(Math.Abs((1 - zeta) * (1 + zeta)));
            if (zeta < 1)
            {
                double envelope = Decay.ExpOrZero(zeta * a);
                SinCos(beta * a, out double sin, out double cos);
                double s = envelope * sin / beta;
                double closed = 1 - envelope * cos - zeta * s;
                return new Swing(s / a, envelope * cos - zeta * s, closed, closed / a, 1 - (s + 2 * zeta * closed) / a);
            }
            // Two decays, at ζ - β and ζ + β. Written through the slow one and their difference, nothing cancels near
            // ζ = 1 or for large ζ.
            double slowRate = 1 / (zeta + beta);
            Decay slow = Decay.After(slowRate * a);
            Decay apart = Decay.After(2 * beta * a);
            double kick = slow.Left * apart.Mean;
            double meanSpeed = slowRate * (slow.Mean - kick);
            double keep = slow.Left * apart.Left - slowRate * a * kick;
            return new Swing(kick, keep, a * meanSpeed, meanSpeed, slow.Ramp - slowRate * meanSpeed);
        }

        // The Taylor series of s. Let ψₖ be s integrated k - 1 times, over aᵏ. Integrating the equation of s gives
        // ψₖ = 1/k! - 2ζa·ψₖ₊₁ - a²·ψₖ₊₂, which is run down from ψ₁₆ = ψ₁₇ = 0.
        static Swing Short(double a, double zeta)
        {
            double drag = 2 * zeta * a;
            double pull = a * a;
            double third = 0;  // ends as ψ₃
            double fourth = 0; // ends as ψ₄
            for (int i = 0; i < Tables.InverseFactorials.Length; ++i)
            {
                double next = (Tables.InverseFactorials[i] - pull * fourth) - drag * third;
                fourth = third;
                third = next;
            }
            double second = (0.5 - pull * fourth) - drag * third;
            double first = (1 - pull * third) - drag * second;
            return new Swing(first, (1 - pull * second) - drag * first, pull * second, a * second, pull * third);
        }
    }

    // One step of a linear motion, as weights of the gap e, the velocity v and the target's travel.
    internal struct Response
    {
        public double MoveGap, MoveVelocity, MoveTravel;
        public double SpeedGap, SpeedVelocity, SpeedTravel;

        // x' = λe.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Response OfLag(double rate, Decay d)
        {
            Response r;
            r.MoveGap = d.Gone;
            r.MoveVelocity = 0;
            r.MoveTravel = d.Ramp;
            r.SpeedGap = rate * d.Left;
            r.SpeedVelocity = 0;
            r.SpeedTravel = rate * d.Mean;
            return r;
        }

        // v' = ω²e - 2ζωv.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Response OfSwing(double omega, double dt, Swing s)
        {
            Response r;
            r.MoveGap = s.Closed;
            r.MoveVelocity = dt * s.Kick;
            r.MoveTravel = s.Covered;
            r.SpeedGap = omega * (omega * dt) * s.Kick;
            r.SpeedVelocity = s.Keep;
            r.SpeedTravel = omega * s.MeanSpeed;
            return r;
        }

        // OfSwing for a short, critically damped step. It is written out because Mono would store and copy a Decay
        // and a Swing on the way, which costs more than the arithmetic.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static void OfShortCritical(double omega, double dt, out Response r)
        {
            double a = omega * dt;
            double third = Decay.Third(a);
            double a2 = a * a;
            double curve = 0.5 * a2 - (a2 * a) * third;
            double left = (1 - a) + curve;
            r.MoveGap = a2 - (1 + a) * curve;
            r.MoveVelocity = dt * left;
            r.MoveTravel = a2 * (0.5 - (2 + a) * third);
            r.SpeedGap = omega * a * left;
            r.SpeedVelocity = (1 - a) * left;
            r.SpeedTravel = omega * (a - (1 + a) * (0.5 * a - a2 * third));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Move(double e, double v) => MoveGap * e + MoveVelocity * v;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Move(double e, double v, double travel) => Move(e, v) + MoveTravel * travel;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Speed(double e, double v) => SpeedGap * e + SpeedVelocity * v;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Speed(double e, double v, double travel) => Speed(e, v) + SpeedTravel * travel;

        public Vec Move(in Vec e, in Vec v)
        {
            return new Vec(Move(e.X, v.X), Move(e.Y, v.Y), Move(e.Z, v.Z), Move(e.W, v.W));
        }

        public Vec Move(in Vec e, in Vec v, in Vec travel)
        {
            return new Vec(Move(e.X, v.X, travel.X), Move(e.Y, v.Y, travel.Y), Move(e.Z, v.Z, travel.Z),
                           Move(e.W, v.W, travel.W));
        }

        public Vec Speed(in Vec e, in Vec v)
        {
            return new Vec(Speed(e.X, v.X), Speed(e.Y, v.Y), Speed(e.Z, v.Z), Speed(e.W, v.W));
        }

        public Vec Speed(in Vec e, in Vec v, in Vec travel)
        {
            return new Vec(Speed(e.X, v.X, travel.X), Speed(e.Y, v.Y, travel.Y), Speed(e.Z, v.Z, travel.Z),
                           Speed(e.W, v.W, travel.W));
        }
    }
}
