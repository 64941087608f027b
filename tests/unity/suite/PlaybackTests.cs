// The replay holds Snapshots and PlaybackClock to the C++. These hold them to their rules, and read their messages.

using System;
using Dampkit;

static class PlaybackTests
{
    // Seconds since 1970, of which a float would hold every 128th.
    const double Origin = 1.8e9;

    // Without jitter every age is the time between packets, so the delay becomes that plus the margin.
    public static void ABodyIsShownOnePacketAndTheMarginLate()
    {
        var clock = new PlaybackClock();
        var place = new SnapshotsFloat();
        for (int frame = 0; frame < 640; ++frame)
        {
            double now = frame / 64.0;
            if (frame % 4 == 0)
            {
                clock.Receive(Origin + now);
                place.Push(Origin + now, (float)(3 * now));
            }
            float shown = place.Play(clock.Advance(1 / 64.0));
            if (now > 1) Expect.Near(3 * (now + 1 / 64.0 - (4 / 64.0 + 0.01)), shown, 1e-5);
        }
    }

    // The late state lifts the curve by 4, and an offset is left to (1 + 2)·exp(-2) of itself after the smooth time.
    public static void ALateStateFadesIn()
    {
        var place = new SnapshotsFloat { SmoothTime = 0.5f };
        place.Push(0, 0);
        Expect.Near(0, place.Play(2));
        place.Push(1, 4);
        Expect.Near(4, place.At(2));
        Expect.Near(0, place.Play(2));
        Expect.Near(4 - 4 * 3 * Math.Exp(-2), place.Play(2.5), 1e-6);
    }

    public static void ATeleportIsJumpedToAtItsTime()
    {
        var place = new SnapshotsFloat();
        place.Push(0, 1);
        place.Teleport(1, 100);
        Expect.Near(1, place.Play(0.99));
        Expect.Near(100, place.Play(1));
    }

    public static void ItKeepsTheLast32StatesUnlessItIsGivenACapacity()
    {
        Expect.Near(100 - 32, OldestOfAHundred(new SnapshotsFloat()));
        Expect.Near(100 - 2, OldestOfAHundred(new SnapshotsFloat(2)));
        Expect.Near(100 - 64, OldestOfAHundred(new SnapshotsFloat(64).Clone()));
        Expect.Near(100 - 32, OldestOfAHundred(new SnapshotsFloat(1)));
        Expect.Errors("dampkit: a capacity must be 2 or more");
    }

    static float OldestOfAHundred(SnapshotsFloat place)
    {
        for (int n = 0; n < 100; ++n) place.Push(n, n);
        return place.At(0);
    }

    public static void ACopyOfAnotherCapacityIsLoggedAndChangesNothing()
    {
        var small = new SnapshotsFloat(4);
        small.Push(0, 3);
        small.CopyFrom(new SnapshotsFloat());
        Expect.Errors("dampkit: CopyFrom needs Snapshots of the same capacity");
        Expect.Near(3, small.At(0));
    }

    public static void AWrongSettingIsNamed()
    {
        new SnapshotsFloat { MaxExtrapolation = -1 }.Play(0);
        Expect.Errors("dampkit: MaxExtrapolation must be 0 or more");
        new PlaybackClock { Margin = float.PositiveInfinity }.Receive(0);
        Expect.Errors("dampkit: Margin must be 0 or more, and finite");
        new PlaybackClock { MaxDelay = -1 }.Receive(0);
        Expect.Errors("dampkit: MaxDelay must be 0 or more");
        new PlaybackClock { MaxDrift = 2 }.Advance(1);
        Expect.Errors("dampkit: MaxDrift must be from 0 to 1");
    }
}
