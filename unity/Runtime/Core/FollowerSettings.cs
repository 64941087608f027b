// How a Follower is tuned, with a number for each axis.

using static Dampkit.Detail.Config;
using static Dampkit.Detail.Crossing;

namespace Dampkit.Detail
{
    internal struct FollowerSettings
    {
        public Vec SmoothTime, FallTime, DeadZone, MaxDistance, Min, Max;
        public bool EaseIn;
        public double SnapDistance;

        // Reports the first field that is wrong.
        public bool Validate(Geometry space)
        {
            for (int i = 0; i < space.Freedom(); ++i)
            {
                bool valid = Require(SmoothTime[i] >= 0, Fault.SmoothTime) &&
                             Require(FallTime[i] >= 0, Fault.FallTime) && Require(DeadZone[i] >= 0, Fault.DeadZone) &&
                             Require(MaxDistance[i] >= 0, Fault.MaxDistance) &&
                             Require(Min[i] < Settings.Unlimited && Max[i] > -Settings.Unlimited, Fault.Bounds);
                if (!valid) return false;
            }
            return Require(SnapDistance >= 0, Fault.SnapDistance);
        }

        public Point Unwrap(Geometry space, Point g, Point beside) => space.UnwrapBetween(Min.X, Max.X, g, beside);

        // A scale moves as its logarithm.
        public Axis AxisOf(Geometry space, int i, double dt)
        {
            double min = Min[i], max = Max[i];
            if (space == Geometry.Scale)
            {
                min = min > 0 ? Elementary.Log(min) : -Settings.Unlimited;
                max = max < Settings.Unlimited ? Elementary.Log(max) : Settings.Unlimited;
            }
            Order(ref min, ref max);
            return new Axis { Rise = Time(SmoothTime[i], dt),
                              Fall = Time(FallTime[i], dt),
                              Zone = Distance(DeadZone[i]),
                              Leash = Distance(MaxDistance[i]),
                              Min = min,
                              Max = max,
                              EaseIn = EaseIn };
        }

        static double Time(double seconds, double dt)
        {
            return Settings.CountsAsZero(seconds, dt) ? 0 : seconds < Settings.Unlimited ? seconds : NoBound;
        }

        static double Distance(double setting) => setting < Settings.Unlimited ? setting : Axis.NoDistance;
    }
}
