using System;
using static Dampkit.Detail.Number;

namespace Dampkit
{
    using Detail;

    /// <summary>Turns frames of any length into simulation ticks of one length.</summary>
    public sealed class FixedStep
    {
        const float BelowOne = 0.99999994f;

        int maxTicks;
        double phase, dropped;

        /// <summary>
        /// Ticks of that many seconds. A frame runs at most a quarter of a second's worth, or 8 if that is more, so
        /// that a slow simulation cannot fall ever further behind.
        /// </summary>
        public FixedStep(double step) : this(step, step > 0 ? (int)Math.Ceiling(Clamp(0.25 / step, 8, 1e9)) : 1) {}

        /// <summary>With your own cap on the ticks of one frame.</summary>
        public FixedStep(double step, int maxTicks)
        {
            Step = step;
            this.maxTicks = maxTicks;
            Validate();
        }

        /// <summary>Seconds per tick.</summary>
        public double Step { get; private set; }

        /// <summary>How far the clock is into the next tick, from 0 to below 1.</summary>
        public float Alpha => (float)Clamp(phase, 0, BelowOne);

        /// <summary>How many ticks the cap has dropped in all.</summary>
        public long Dropped => (long)Lesser(dropped, 1e18);

        /// <summary>Adds a frame and returns how many ticks to run: none unless it is above 0 and finite.</summary>
        public int Advance(double deltaTime)
        {
            if (!Validate() || !(deltaTime > 0) || !IsFinite(deltaTime)) return 0;
            // Only the part of a tick that is left over is kept, so rounding does not grow with the time of day. A tick
            // that is due but for rounding runs now, and what it lacked is still owed.
            phase += Lesser(deltaTime / Step, 1e15);
            double due = Math.Floor(phase + 1e-7);
            double ticks = Lesser(due, maxTicks);
            phase -= due;
            dropped += due - ticks;
            return (int)ticks;
        }

#if UNITY_5_3_OR_NEWER
        /// <summary>One frame of Time.deltaTime.</summary>
        public int Advance() => Advance(UnityEngine.Time.deltaTime);
#endif

        /// <summary>A new object with the same settings and state.</summary>
        public FixedStep Clone() => (FixedStep)MemberwiseClone();

        /// <summary>Takes the settings and state of another clock. Allocates nothing.</summary>
        public void CopyFrom(FixedStep other)
        {
            if (!Copies.AreAlike(this, other)) return;
            Step = other.Step;
            maxTicks = other.maxTicks;
            phase = other.phase;
            dropped = other.dropped;
        }

        bool Validate()
        {
            return Config.Require(Step > 0 && IsFinite(Step), Fault.FixedStep) &&
                   Config.Require(maxTicks >= 1, Fault.MaxTicks);
        }
    }
}
