using System;
#if UNITY_5_3_OR_NEWER
using UnityEngine;
#endif
using static Dampkit.Detail.Config;
using static Dampkit.Detail.Number;

namespace Dampkit
{
    using Detail;

    /// <summary>
    /// Says which instant of a sender's time to show: far enough behind that the next packet is nearly always there.
    /// Keep one for each connection. Only the settings are serialized.
    /// </summary>
    [Serializable]
    public sealed class PlaybackClock
    {
        /// <summary>Seconds of delay beyond what the last packets needed.</summary>
        [Tooltip(
            "Seconds of delay beyond what the last packets needed. More makes stalls rarer, and everything older.")]
        [Min(0)]
        public float Margin = 0.01f;

        /// <summary>
        /// A wait that is this many seconds longer than the best is an outage, which no delay is added for. When the
        /// delay is this far from the wanted one, it jumps there.
        /// </summary>
        [Tooltip("A wait that is this many seconds longer than the best is an outage, which no delay is added for.")]
        [Min(0)]
        public float MaxDelay = 0.5f;

        /// <summary>From 0 to 1: the share by which the time may run fast or slow while the delay changes.</summary>
        [Tooltip("The share by which the time may run fast or slow while the delay changes.")]
        [Range(0, 1)]
        public float MaxDrift = 0.05f;

        const int MostAges = 64;
        const double FirstDelay = 0.1;

        struct Connection
        {
            public bool Started;
            public bool MayMeasure;      // time has passed since the start and the last age
            public double Now;           // the sum of deltaTime since the start
            public double Newest;        // stamp
            public double Delay, Wanted; // Now less the time to show
            public long Measured;        // ages in all
        }

        [NonSerialized]
        Connection s;
        [NonSerialized]
        double[] ages = new double[MostAges];

        /// <summary>
        /// In the sender's seconds, and 0 before the first packet. It goes back only when the delay jumps, or the
        /// sender starts again.
        /// </summary>
        public double Time => s.Now - s.Delay;

        /// <summary>Seconds from <see cref="Time"/> to the newest packet. It is below 0 while data is
        /// overdue.</summary>
        public double Buffered => s.Newest - Time;

        /// <summary>
        /// Takes the sender's time of a packet, in seconds from any origin. Give it every packet, heartbeats included,
        /// before the frame's Advance. A time that is not finite is ignored.
        /// </summary>
        public void Receive(double stamp)
        {
            if (!Validate() || !IsFinite(stamp)) return;
            if (!s.Started || (stamp < s.Newest && Buffered < -MaxDelay))
            {
                double delay = FirstDelay - stamp;
                s = new Connection { Started = true, Newest = stamp, Delay = delay, Wanted = delay };
            }
            else if (stamp > s.Newest)
            {
                if (s.MayMeasure) Measure(s.Now - s.Newest);
                s.Newest = stamp;
            }
        }

        /// <summary>
        /// Adds a frame, whose length must not be scaled, and returns the time to show. A deltaTime that is not above
        /// 0, or not finite, adds none.
        /// </summary>
        public double Advance(double deltaTime)
        {
            if (!Validate() || !Step.TimePasses(deltaTime) || !s.Started) return Time;
            double dt = Step.ClampDt(deltaTime);
            double reach = MaxDrift * dt;
            s.Now += dt;
            s.Delay = Clamp(s.Wanted, s.Delay - reach, s.Delay + reach);
            s.MayMeasure = true;
            return Time;
        }

#if UNITY_5_3_OR_NEWER
        /// <summary>One frame of Time.unscaledDeltaTime, since it has to run as the sender's clock does.</summary>
        public double Advance() => Advance(UnityEngine.Time.unscaledDeltaTime);
#endif

        /// <summary>Forgets the connection.</summary>
        public void Reset() => s = default(Connection);

        /// <summary>A new object with the same settings and state.</summary>
        public PlaybackClock Clone()
        {
            var copy = (PlaybackClock)MemberwiseClone();
            copy.ages = (double[])ages.Clone();
            return copy;
        }

        /// <summary>Takes the settings and state of another clock. Allocates nothing.</summary>
        public void CopyFrom(PlaybackClock other)
        {
            if (!Copies.AreAlike(this, other)) return;
            Margin = other.Margin;
            MaxDelay = other.MaxDelay;
            MaxDrift = other.MaxDrift;
            s = other.s;
            other.ages.CopyTo(ages, 0);
        }

        bool Validate()
        {
            return Require(Margin >= 0 && Margin < Settings.Unlimited, Fault.Margin) &&
                   Require(MaxDelay >= 0, Fault.MaxDelay) && Require(MaxDrift >= 0 && MaxDrift <= 1, Fault.MaxDrift);
        }

        // An age is how old the newest data had got when more came, so it covers the send rate, jitter and loss at
        // once. The second greatest counts, so that one late packet does not hold the delay up.
        void Measure(double age)
        {
            s.MayMeasure = false;
            ages[s.Measured++ % MostAges] = age;
            long count = Math.Min(s.Measured, MostAges);
            double least = age;
            for (int i = 0; i < count; ++i) least = Lesser(least, ages[i]);
            double greatest = least;
            double second = least;
            for (int i = 0; i < count; ++i)
            {
                if (ages[i] - least > MaxDelay) continue;
                second = Greater(second, Lesser(ages[i], greatest));
                greatest = Greater(greatest, ages[i]);
            }
            s.Wanted = second + Margin;
            if (Math.Abs(s.Wanted - s.Delay) > MaxDelay) s.Delay = s.Wanted;
        }
    }
}
