// A Mover's settings and state, and what happens to them.

using System;
using static Dampkit.Detail.Config;
using static Dampkit.Detail.Crossing;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal struct MoverState
    {
        public Vec Value, Velocity;
        public Vec Eased; // the rate after the first of the two lags
        public Vec Rate;  // the last one given
    }

    internal struct MoverFuture : IFuture
    {
        public MoverModel Model;
        public MoverState State;

        public Vec Value => State.Value;
        public double Velocity => State.Velocity.X;

        // The velocity turns round at most once while the eased rate keeps its sign.
        public int Stage => Reaching.SignOf(State.Eased.X);

        public bool IsSettled(double tolerance) => Model.Peak(State) <= tolerance;

        public void Advance(double dt) => Model.Advance(ref State, State.Rate, true, dt);
    }

    internal struct MoverModel
    {
        public double SmoothTime, BrakeTime;
        public Vec Min, Max;
        public bool EaseIn;
        public Geometry Space;

        int Freedom => Space.Freedom();

        public Vec Unwrap(Vec x, Vec beside) => Space.UnwrapBetween(Min.X, Max.X, new Point(x), new Point(beside)).Xyz;

        public bool Validate()
        {
            for (int i = 0; i < Freedom; ++i)
            {
                if (!Require(Min[i] < Settings.Unlimited && Max[i] > -Settings.Unlimited, Fault.Bounds)) return false;
            }
            return Require(SmoothTime >= 0, Fault.SmoothTime) && Require(BrakeTime >= 0, Fault.BrakeTime);
        }

        // `held` is for Drive, whose rate holds for the whole step.
        public void Advance(ref MoverState s, Vec rate, bool held, double dt)
        {
            if (!Validate()) return;
            Vec last = s.Rate;
            if (rate.IsFinite) s.Rate = rate.Flushed;
            if (Step.TimePasses(dt)) Run(ref s, held ? s.Rate : last, dt);
        }

        // An upper bound of the distance to where the value will rest if the rate is kept. Without one, V and W each
        // carry it half a time further. With one, it rests only on a bound.
        public double Peak(MoverState s)
        {
            s.Value = Unwrap(s.Value, s.Value);
            double time = s.Rate.IsZero ? BrakeTime : SmoothTime;
            Vec peaks = Vec.Zero;
            for (int i = 0; i < Freedom; ++i)
            {
                double min = Min[i], max = Max[i];
                Order(ref min, ref max);
                double x = Clamp(s.Value[i], min, max);
                double v = s.Velocity[i];
                double w = EaseIn && time < Settings.Unlimited ? s.Eased[i] : v;
                double r = time < Settings.Unlimited ? s.Rate[i] : v;
                double half = 0.5 * Lesser(time, Settings.Unlimited);
                double up = r > 0 ? NoBound : half * (Greater(v, 0) + Greater(w, 0));
                double down = r < 0 ? NoBound : half * (Greater(-v, 0) + Greater(-w, 0));
                peaks = peaks.With(i, Math.Abs(x - s.Value[i]) + Lesser(up, max - x) + Lesser(down, x - min));
            }
            return Vec.Length(peaks, Freedom);
        }

        public static void Slide(ref MoverState s, Vec normal, int freedom)
        {
            if (!Require(normal.IsFinite, Fault.Normal) || Vec.Largest(normal) < LeastDouble) return;
            Vec unit = (1 / Vec.Length(normal, freedom)) * normal;
            s.Velocity = (s.Velocity - Lesser(Vec.Dot(s.Velocity, unit), 0) * unit).Flushed;
            s.Eased = (s.Eased - Lesser(Vec.Dot(s.Eased, unit), 0) * unit).Flushed;
        }

        // The rate goes from `from` to the state's.
        void Run(ref MoverState s, Vec from, double dt)
        {
            bool braking = from.IsZero && s.Rate.IsZero;
            double time = braking ? BrakeTime : SmoothTime;
            // For an instant step, so high a rate that the lag is lost in rounding.
            double omega = Settings.CountsAsZero(time, dt) ? 1e30 / dt
                           : time < Settings.Unlimited     ? (EaseIn ? 2 : 1) / time
                                                           : 0;
            Decay d = Decay.After(omega * dt);
            s.Value = Unwrap(s.Value, s.Value);
            for (int i = 0; i < Freedom; ++i)
            {
                double v = s.Velocity[i], to = s.Rate[i], x = s.Value[i], min = Min[i], max = Max[i];
                double slope = to == from[i] ? 0 : (to - from[i]) / dt;
                var m = new MoverChain { Omega = omega, V = v,         W = EaseIn ? s.Eased[i] : v,
                                         R = from[i],   Slope = slope, EaseIn = EaseIn };
                Order(ref min, ref max);
                m.Run(ref x, to, min, max, dt, d);
                bool letGo = from[i] == 0 && to == 0;
                if (letGo && 0.5 * time * (Math.Abs(m.V) + Math.Abs(m.W)) <= Landing.Rounding(x)) m.V = m.W = 0;
                // A result that overflowed is dropped.
                if (!IsFinite(x) || !IsFinite(m.V) || !IsFinite(m.W)) continue;
                s.Value = s.Value.With(i, Flush(x));
                s.Velocity = s.Velocity.With(i, Flush(m.V));
                s.Eased = s.Eased.With(i, Flush(m.W));
            }
        }
    }
}
