// A programming error is logged and changes nothing. It never throws, since that would end the caller's frame.

#define TRACE

namespace Dampkit.Detail
{
    internal static partial class Config
    {
        static partial void Report(Fault fault) => Log(fault);

#if UNITY_5_3_OR_NEWER
        [Unity.Burst.BurstDiscard]
        static void Log(Fault fault) => UnityEngine.Debug.LogError(Describe(fault));
#else
        static void Log(Fault fault) => System.Diagnostics.Trace.TraceError(Describe(fault));
#endif

        static string Describe(Fault fault)
        {
            switch (fault)
            {
                case Fault.SmoothTime: return "dampkit: SmoothTime must be 0 or more";
                case Fault.SnapDistance: return "dampkit: SnapDistance must be 0 or more";
                case Fault.MaxSpeed: return "dampkit: MaxSpeed must be 0 or more";
                case Fault.Frequency: return "dampkit: Frequency must be 0 or more";
                case Fault.DampingRatio: return "dampkit: DampingRatio must be 0 or more, and finite";
                case Fault.Lead: return "dampkit: Lead must be from 0 to 1";
                case Fault.FallTime: return "dampkit: FallTime must be 0 or more";
                case Fault.DeadZone: return "dampkit: DeadZone must be 0 or more";
                case Fault.MaxDistance: return "dampkit: MaxDistance must be 0 or more";
                case Fault.BrakeTime: return "dampkit: BrakeTime must be 0 or more";
                case Fault.LagDistance: return "dampkit: LagDistance must be 0 or more";
                case Fault.SpeedTime: return "dampkit: SpeedTime must be above 0, and finite";
                case Fault.MaxExtrapolation: return "dampkit: MaxExtrapolation must be 0 or more";
                case Fault.Capacity: return "dampkit: a capacity must be 2 or more";
                case Fault.Margin: return "dampkit: Margin must be 0 or more, and finite";
                case Fault.MaxDelay: return "dampkit: MaxDelay must be 0 or more";
                case Fault.MaxDrift: return "dampkit: MaxDrift must be from 0 to 1";
                case Fault.Bounds: return "dampkit: Min must be a number or -Infinity, and Max a number or Infinity";
                case Fault.ScaleMax: return "dampkit: the Max of a scale must be above 0";
                case Fault.Normal: return "dampkit: a normal must be finite";
                case Fault.Scale: return "dampkit: a scale must be above 0";
                case Fault.Value: return "dampkit: a value must be finite, and a quaternion not zero";
                case Fault.Velocity: return "dampkit: a velocity must be finite";
                case Fault.Shift: return "dampkit: the shifted value overflows";
                case Fault.Elapsed: return "dampkit: a half-life or settle time must be 0 or more";
                case Fault.Lambda: return "dampkit: lambda must be 0 or more";
                case Fault.RemainingPerSecond: return "dampkit: RemainingPerSecond must be from 0 to 1";
                case Fault.LerpFactor: return "dampkit: a lerp factor must be from 0 to 1";
                case Fault.Fps: return "dampkit: fps must be positive and finite";
                case Fault.LerpSpeed: return "dampkit: a lerp speed must be 0 or more";
                case Fault.CutoffOrBeta: return "dampkit: minCutoff and beta must be 0 or more";
                case Fault.SpeedCutoff: return "dampkit: dCutoff must be above 0, and finite";
                case Fault.StiffnessOrDamping: return "dampkit: stiffness and damping must be 0 or more";
                case Fault.Mass: return "dampkit: mass must be positive and finite";
                case Fault.DampingAlone: return "dampkit: damping needs a stiffness above 0";
                case Fault.Duration: return "dampkit: a duration must be 0 or more";
                case Fault.Bounce: return "dampkit: bounce must be above -1 and at most 1";
                case Fault.SettlingBounce: return "dampkit: to settle, bounce must be above -1 and below 1";
                case Fault.FixedStep: return "dampkit: a fixed step must be above 0, and finite";
                case Fault.MaxTicks: return "dampkit: maxTicks must be 1 or more";
                case Fault.CopyOfNull: return "dampkit: CopyFrom was given null";
                case Fault.CopyOfOtherClass: return "dampkit: CopyFrom needs an object of the same class";
                case Fault.CopyOfOtherCapacity: return "dampkit: CopyFrom needs Snapshots of the same capacity";
                default: return "dampkit: an argument is out of range";
            }
        }
    }
}
