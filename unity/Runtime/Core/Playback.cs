// What Snapshots does, for a list of any capacity.

using System;
using static Dampkit.Detail.Config;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    internal struct Snapshot
    {
        public double Time;
        public Point Value;
        public bool IsTeleport;
        public long Order; // of its push
    }

    // The first Count of the list are in use, in the order of their times. `reach` is the MaxExtrapolation.
    internal struct Playback
    {
        public int Count;
        public Point Shown;
        readonly Geometry space;
        long pushes;
        bool hasPlayed;
        double time; // that was played last
        int passed;  // the snapshots up to that time
        Offset offset;

        public Playback(Geometry space) : this()
        {
            this.space = space;
            Shown = space.Origin();
            offset = new Offset(space);
        }

        public void Push(Snapshot[] list, double reach, double stamp, Point value, bool isTeleport)
        {
            if (space.CheckInput(ref value) != InputCheck.Good || !IsFinite(stamp)) return;
            bool isOnShow = Count > 0 && hasPlayed;
            Point before = Curve(list, reach, passed, time);
            ref Snapshot slot = ref SlotFor(list, Flush(stamp));
            bool becomesTeleport = isTeleport && !slot.IsTeleport;
            slot.Value = value;
            slot.IsTeleport |= isTeleport;
            slot.Order = pushes++;
            passed = CountUpTo(list, time);
            if (!isOnShow)
                Shown = value;
            else if (becomesTeleport && stamp <= time)
                offset = new Offset(space);
            else
                Hide(before, Curve(list, reach, passed, time));
        }

        // This and the next take valid settings and a finite time.
        public Point At(Snapshot[] list, double reach, double t) => Curve(list, reach, CountUpTo(list, t), t);

        public void Play(Snapshot[] list, double smoothTime, double reach, double t)
        {
            int now = CountUpTo(list, t);
            Point place = Curve(list, reach, now, t);
            if (!offset.Value.Is(space.Origin()) || !offset.Velocity.IsZero)
            {
                offset.Fade(space, smoothTime, Lesser(Math.Abs(t - time), double.MaxValue));
                for (int i = Math.Min(passed, now); i < Math.Max(passed, now); ++i)
                {
                    if (list[i].IsTeleport) offset = new Offset(space);
                }
                place = offset.AppliedTo(space, place);
            }
            hasPlayed = true;
            time = Flush(t);
            passed = now;
            Shown = space.Unwrap(place, Shown);
        }

        public void Shift(Snapshot[] list, Point by)
        {
            if (!space.CheckValue(ref by)) return;
            bool fits = space.Shift(Shown, by).IsFinite;
            for (int i = 0; i < Count; ++i) fits = fits && space.Shift(list[i].Value, by).IsFinite;
            if (!Require(fits, Fault.Shift) || Count == 0) return;
            for (int i = 0; i < Count; ++i) list[i].Value = space.Storable(space.Shift(list[i].Value, by));
            Shown = space.Storable(space.Shift(Shown, by));
            if (!space.Curved()) return;
            // The offset's axis turns with the world.
            Vec axis = Quaternions.Rotate(by, offset.Value.Xyz).Flushed;
            offset.Value = new Point(axis.X, axis.Y, axis.Z, offset.Value.W);
            offset.Velocity = Quaternions.Rotate(by, offset.Velocity).Flushed;
        }

        // Adds a change of the curve to the offset.
        void Hide(in Point before, in Point after)
        {
            if (after.Is(before)) return;
            Point hiding = offset.AfterCut(space, before, after);
            if (hiding.IsFinite) offset.Value = space.Storable(hiding);
        }

        // A walk from the last time played, which is seldom more than one snapshot away.
        int CountUpTo(Snapshot[] list, double t)
        {
            int n = passed;
            while (n > 0 && list[n - 1].Time > t) --n;
            while (n < Count && list[n].Time <= t) ++n;
            return n;
        }

        // The snapshot of this time: the one that is there, or a new one, for which that pushed longest ago may go.
        ref Snapshot SlotFor(Snapshot[] list, double stamp)
        {
            int place = CountUpTo(list, stamp);
            if (place > 0 && list[place - 1].Time == stamp) return ref list[place - 1];
            int free = Count;
            if (free < list.Length)
            {
                ++Count;
            }
            else
            {
                free = 0;
                for (int i = 1; i < list.Length; ++i) free = list[i].Order < list[free].Order ? i : free;
                if (free < place) --place;
            }
            for (; free < place; ++free) list[free] = list[free + 1];
            for (; free > place; --free) list[free] = list[free - 1];
            list[place] = new Snapshot { Time = stamp };
            return ref list[place];
        }

        // At time t, which n snapshots are up to.
        Point Curve(Snapshot[] list, double reach, int n, double t)
        {
            if (n == 0) return Count > 0 ? list[0].Value : space.Origin();
            ref Snapshot last = ref list[n - 1];
            double since = t - last.Time;
            if (n < Count) return Beyond(last, last, list[n], since);
            // Past the end it goes on, and then back over as long.
            double ahead = Lesser(since, 2 * reach - since);
            return n > 1 && ahead > 0 ? Beyond(last, list[n - 2], last, ahead) : last.Value;
        }

        // So many seconds on from a snapshot, at the rate of the line between two.
        Point Beyond(in Snapshot start, in Snapshot from, in Snapshot to, double seconds)
        {
            if (to.IsTeleport || to.Value.Is(from.Value)) return start.Value;
            Vec line = space.Gap(from.Value, space.Unwrap(to.Value, from.Value));
            Point x = space.Add(start.Value, (seconds / (to.Time - from.Time)) * line);
            return x.IsFinite ? x.Flushed : start.Value;
        }
    }
}
