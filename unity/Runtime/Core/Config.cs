// Programming errors. They are numbers, since Burst takes no strings; the outer layer gives them words.

namespace Dampkit.Detail
{
    internal enum Fault
    {
        SmoothTime,
        SnapDistance,
        MaxSpeed,
        Frequency,
        DampingRatio,
        Lead,
        FallTime,
        DeadZone,
        MaxDistance,
        BrakeTime,
        LagDistance,
        SpeedTime,
        MaxExtrapolation,
        Capacity,
        Margin,
        MaxDelay,
        MaxDrift,
        Bounds,
        ScaleMax,
        Normal,
        Scale,
        Value,
        Velocity,
        Shift,
        Elapsed,
        Lambda,
        RemainingPerSecond,
        LerpFactor,
        Fps,
        LerpSpeed,
        CutoffOrBeta,
        SpeedCutoff,
        StiffnessOrDamping,
        Mass,
        DampingAlone,
        Duration,
        Bounce,
        SettlingBounce,
        FixedStep,
        MaxTicks,
        CopyOfNull,
        CopyOfOtherClass,
        CopyOfOtherCapacity,
    }

    internal static partial class Config
    {
        // True if the condition holds; otherwise reports the programming error and is false.
        public static bool Require(bool condition, Fault fault)
        {
            if (!condition) Report(fault);
            return condition;
        }

        static partial void Report(Fault fault);
    }
}
