using System;
using static Dampkit.Detail.Config;

namespace Dampkit
{
    using Detail;

    /// <summary>A timing for a Damper or a SmoothDamp. <see cref="Timing"/> makes them.</summary>
    public readonly struct ElapsedTiming
    {
        internal readonly double DamperTime, SmoothDampTime;

        internal ElapsedTiming(double damperTime, double smoothDampTime)
        {
            DamperTime = damperTime;
            SmoothDampTime = smoothDampTime;
        }

        internal double For(bool easeIn) => easeIn ? SmoothDampTime : DamperTime;
    }

    /// <summary>A timing for a Damper. <see cref="Timing"/> makes them.</summary>
    public readonly struct DamperTiming
    {
        internal readonly double SmoothTime;

        internal DamperTiming(double smoothTime) => SmoothTime = smoothTime;

        internal Settings Settings => Settings.Damper(SmoothTime);

        /// <summary>The same half-life, settle time or smooth time.</summary>
        public static implicit operator DamperTiming(ElapsedTiming timing) => new DamperTiming(timing.DamperTime);
    }

    /// <summary>A timing for a Spring. <see cref="Timing"/> makes them.</summary>
    public readonly struct SpringTiming
    {
        internal readonly double Frequency, DampingRatio;

        internal SpringTiming(double frequency, double dampingRatio)
        {
            Frequency = frequency;
            DampingRatio = dampingRatio;
        }

        internal Settings Settings => Settings.Spring(Frequency, DampingRatio);
    }

    /// <summary>A timing for a NoiseFilter. <see cref="Timing.OneEuro"/> makes them.</summary>
    public readonly struct OneEuroTiming
    {
        internal readonly double SmoothTime, LagDistance, SpeedTime;

        internal OneEuroTiming(double smoothTime, double lagDistance, double speedTime)
        {
            SmoothTime = smoothTime;
            LagDistance = lagDistance;
            SpeedTime = speedTime;
        }
    }

    /// <summary>
    /// Named timings. An argument out of range logs an error, and gives a timing that moves nothing.
    /// </summary>
    public static class Timing
    {
        const double Invalid = -1;
        const double Endless = Settings.Unlimited;

        /// <summary>Seconds by which the value trails a steadily moving target.</summary>
        public static ElapsedTiming SmoothTime(double seconds) => new ElapsedTiming(seconds, seconds);

        /// <summary>Seconds to cover half the way from rest.</summary>
        public static ElapsedTiming HalfLife(double seconds)
        {
            return Elapsed(seconds, Elementary.Ln2, 1.6783469900166605); // (1 + a)·exp(-a) = 1/2
        }

        /// <summary>Seconds to come within 1% from rest.</summary>
        public static ElapsedTiming SettleTime(double seconds)
        {
            return Elapsed(seconds, Peak.LagSettleTime, Peak.CriticalSettleTime);
        }

        /// <summary>The rate in exp(-lambda·dt), per second: larger is quicker, and 0 never moves.</summary>
        public static DamperTiming Lambda(double rate)
        {
            if (!Require(rate >= 0, Fault.Lambda)) return new DamperTiming(Invalid);
            return new DamperTiming(rate > 1 / Endless ? 1 / rate : Endless);
        }

        /// <summary>The share of the gap that is left after one second: 0 snaps, and 1 never moves.</summary>
        public static DamperTiming RemainingPerSecond(double share)
        {
            if (!Require(share >= 0 && share <= 1, Fault.RemainingPerSecond)) return new DamperTiming(Invalid);
            return share > 0 ? Lambda(-Elementary.Log(share)) : new DamperTiming(0);
        }

        /// <summary>The motion that Lerp(a, b, factor) has at the frame rate it was tuned for.</summary>
        public static DamperTiming LerpFactor(double factor, double fps)
        {
            bool valid =
                Require(factor >= 0 && factor <= 1, Fault.LerpFactor) && Require(fps > 0 && fps < Endless, Fault.Fps);
            if (!valid) return new DamperTiming(Invalid);
            return factor < 1 ? Lambda(-fps * Elementary.Log1P(-factor)) : new DamperTiming(0);
        }

        /// <summary>The motion that Lerp(a, b, speed * dt) has at the frame rate it was tuned for.</summary>
        public static DamperTiming LerpSpeed(double speed, double fps)
        {
            if (!Require(speed >= 0, Fault.LerpSpeed)) return new DamperTiming(Invalid);
            return LerpFactor(speed < fps ? speed / fps : 1, fps);
        }

        /// <summary>The three numbers of the published 1€ filter, with the cutoffs in Hz.</summary>
        public static OneEuroTiming OneEuro(double minCutoff, double beta, double dCutoff = 1)
        {
            bool valid = Require(minCutoff >= 0 && beta >= 0, Fault.CutoffOrBeta) &&
                         Require(dCutoff > 1 / Endless && dCutoff < Endless, Fault.SpeedCutoff);
            if (!valid) return new OneEuroTiming(Invalid, Endless, 1);
            const double turn = 2 * Elementary.Pi;
            return new OneEuroTiming(Lambda(turn * minCutoff).SmoothTime, Lambda(turn * beta).SmoothTime,
                                     1 / (turn * dCutoff));
        }

        /// <summary>Swings per second if there were no damping, and a ratio below 1 to bounce.</summary>
        public static SpringTiming Frequency(double frequency, double dampingRatio = 1)
        {
            return new SpringTiming(frequency, dampingRatio);
        }

        /// <summary>A mass on a spring.</summary>
        public static SpringTiming StiffnessDamping(double stiffness, double damping, double mass = 1)
        {
            bool valid = Require(stiffness >= 0 && damping >= 0, Fault.StiffnessOrDamping) &&
                         Require(mass > 0 && mass < Endless, Fault.Mass) &&
                         Require(stiffness > 0 || damping == 0, Fault.DampingAlone);
            if (!valid) return new SpringTiming(Invalid, 0);
            double ratio = damping > 0 ? damping / (2 * Math.Sqrt(stiffness * mass)) : 0;
            return new SpringTiming(Math.Sqrt(stiffness / mass) / (2 * Elementary.Pi), ratio);
        }

        /// <summary>A duration in seconds, and a bounce above -1 and up to 1, where 0 has none.</summary>
        public static SpringTiming DurationBounce(double duration, double bounce)
        {
            bool valid = Require(duration >= 0, Fault.Duration) && Require(bounce > -1 && bounce <= 1, Fault.Bounce);
            if (!valid) return new SpringTiming(Invalid, 0);
            return new SpringTiming(duration > 1 / Endless ? 1 / duration : Endless, DampingRatioFor(bounce));
        }

        /// <summary>Seconds after which a move from rest stays within 1%, with such a bounce, below 1.</summary>
        public static SpringTiming SettleTime(double seconds, double bounce)
        {
            bool valid =
                Require(seconds >= 0, Fault.Elapsed) && Require(bounce > -1 && bounce < 1, Fault.SettlingBounce);
            if (!valid) return new SpringTiming(Invalid, 0);
            double ratio = DampingRatioFor(bounce);
            double swings = Peak.SettleTime(ratio) / (2 * Elementary.Pi);
            if (seconds >= Endless) return new SpringTiming(0, ratio);
            return new SpringTiming(seconds > swings / Endless ? swings / seconds : Endless, ratio);
        }

        static double DampingRatioFor(double bounce) => bounce >= 0 ? 1 - bounce : 1 / (1 + bounce);

        // Seconds for a share to remain, if that takes `damper` time constants of 1/λ, or `smoothDamp` of 1/ω.
        static ElapsedTiming Elapsed(double seconds, double damper, double smoothDamp)
        {
            if (!Require(seconds >= 0, Fault.Elapsed)) return SmoothTime(Invalid);
            if (seconds >= Endless) return SmoothTime(seconds);
            return new ElapsedTiming(seconds / damper, 2 * seconds / smoothDamp);
        }
    }
}
