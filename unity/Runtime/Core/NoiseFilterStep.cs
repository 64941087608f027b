// What the members of a NoiseFilter do. Beside a smoother's state it keeps its pace: p, the target's smoothed rate.

using System;
using static Dampkit.Detail.Config;

namespace Dampkit.Detail
{
    internal struct NoiseFilterSettings
    {
        public double SmoothTime, LagDistance, SpeedTime;

        // Reports the first field that is wrong.
        public readonly bool Validate()
        {
            return Require(SmoothTime >= 0, Fault.SmoothTime) && Require(LagDistance >= 0, Fault.LagDistance) &&
                   Require(SpeedTime > 0 && SpeedTime < Settings.Unlimited, Fault.SpeedTime);
        }
    }

    internal struct NoiseFilterFuture : IFuture
    {
        public Geometry Space;
        public NoiseFilterSettings Settings;
        public State State;
        public Vec Pace;

        public Vec Value => State.Value.Xyzw;
        public double Velocity => State.Velocity.X;
        public int Stage => 0;

        // Behind a held target the value never moves away.
        public bool IsSettled(double tolerance)
        {
            return Vec.Length(NoiseFilterStep.Gap(Space, State.Value, State.Target), Space.Freedom()) <= tolerance;
        }

        public void Advance(double dt) => NoiseFilterStep.Run(Space, Settings, ref State, ref Pace, State.Target, dt);
    }

    internal static class NoiseFilterStep
    {
        // False after a programming error.
        public static bool SetTarget(Geometry space, double speedTime, ref State s, ref Vec pace, Point target)
        {
            Point before = s.Target;
            Point given = target;
            InputCheck input = space.CheckInput(ref given);
            if (input != InputCheck.Good) return input != InputCheck.Wrong;
            Modes.SetTarget(space, ref s, target);
            NoteJump(space, speedTime, s, ref pace, before);
            return true;
        }

        public static void Follow(Geometry space, in NoiseFilterSettings settings, ref State s, ref Vec pace,
                                  Point target, double dt)
        {
            Point before = s.Target;
            InputCheck input = space.CheckInput(ref target);
            if (input == InputCheck.Wrong) return;
            if (input == InputCheck.Good)
            {
                s.Target = space.Unwrap(target, before);
                s.Mode = Mode.Following;
                if (!Step.TimePasses(dt)) NoteJump(space, settings.SpeedTime, s, ref pace, before);
            }
            Run(space, settings, ref s, ref pace, before, dt);
        }

        // One step in which the target comes from `before`.
        public static void Run(Geometry space, in NoiseFilterSettings settings, ref State s, ref Vec pace, Point before,
                               double dt)
        {
            if (!settings.Validate() || !Step.TimePasses(dt)) return;
            dt = Step.ClampDt(dt);
            var lag = new AdaptiveLag(settings, space.Freedom());
            bool instant = Settings.CountsAsZero(settings.SmoothTime, dt) || settings.LagDistance == 0;
            bool held = before.Is(s.Target);
            Vec travel = held && space.Relative() ? Vec.Zero : space.Gap(before, s.Target);
            if (space.Curved())
            {
                var course = new CurvedCourse(s.Value, before, s.Target, travel);
                Vec velocity = Advance(lag, instant, ref course, ref pace, dt);
                Step.StoreResult(space, ref s.Value, ref s.Velocity, Step.EndOf(course, s.Value, s.Target), velocity);
            }
            else
            {
                var course = new FlatCourse(space.Freedom(), space.Gap(s.Value, before), travel);
                Vec velocity = Advance(lag, instant, ref course, ref pace, dt);
                Step.StoreResult(space, ref s.Value, ref s.Velocity, Step.EndOf(space, course, s.Value, s.Target),
                                 velocity);
            }
            pace = Kept(pace);
            if (!held) return;
            if (IsLostInRounding(space, lag.SpeedTime * pace, s.Target)) pace = Vec.Zero;
            if (IsLostInRounding(space, Gap(space, s.Value, s.Target), s.Target)) Land(space, ref s);
        }

        public static void Land(Geometry space, ref State s)
        {
            Members.StopAt(ref s, space.Curved() ? Quaternions.Align(s.Target, s.Value) : s.Target);
        }

        // Exactly 0 between points that mean the same.
        public static Vec Gap(Geometry space, in Point x, in Point g)
        {
            return x.Is(g) || (space.Curved() && x.Is(-1.0 * g)) ? Vec.Zero : space.Gap(x, g);
        }

        // Returns the velocity.
        static Vec Advance<TCourse>(in AdaptiveLag lag, bool instant, ref TCourse course, ref Vec pace, double dt)
            where TCourse : struct, IChase
        {
            if (instant)
            {
                pace = lag.Smoothed(pace, course.Travel, Decay.After(dt / lag.SpeedTime));
                return Pursuit<TCourse>.StayOnTarget(ref course, dt);
            }
            lag.Run(ref course, ref pace, dt);
            return lag.Rate(pace) * course.Gap();
        }

        // A pace that overflowed is dropped.
        static Vec Kept(in Vec pace) => pace.IsFinite ? pace.Flushed : Vec.Zero;

        static void NoteJump(Geometry space, double speedTime, in State s, ref Vec pace, in Point before)
        {
            if (!(speedTime > 0)) return;
            pace = Kept(pace + (1 / Step.ClampDt(speedTime)) * Gap(space, before, space.Unwrap(s.Target, before)));
        }

        static bool IsLostInRounding(Geometry space, in Vec distance, in Point target)
        {
            for (int i = 0; i < space.Freedom(); ++i)
            {
                if (Math.Abs(distance[i]) > Landing.LostIn(space).At(target.Xyz[i])) return false;
            }
            return true;
        }
    }
}
