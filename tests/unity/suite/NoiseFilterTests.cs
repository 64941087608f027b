// The replay holds NoiseFilter to the C++. These hold it to its equation, and read its messages.

using System;
using Dampkit;
using UnityEngine;

static class NoiseFilterTests
{
    // The lag is s/(1/T + s/L), which is s/(2π·(minCutoff + beta·s)).
    public static void ItTrailsASteadyTargetByTheSameAtEveryRate()
    {
        foreach (int rate in new[] { 16, 64, 256 })
        {
            var hand = new NoiseFilterVector2();
            hand.Set(Timing.OneEuro(1, 0.007));
            for (int n = 1; n <= 4 * rate; ++n) hand.Follow(new Vector2(360f * n / rate, 480f * n / rate), 1f / rate);
            double lag = 600 / (2 * Math.PI * (1 + 0.007 * 600));
            Expect.Near(0.6 * lag, hand.Target.x - hand.Value.x, 1e-3);
            Expect.Near(0.8 * lag, hand.Target.y - hand.Value.y, 1e-3);
        }
    }

    // A jump J starts p at J/S, so after t the rate has summed to t/T + (J/L)·(1 - exp(-t/S)).
    public static void AJumpClosesFasterThanADampersByItsSizeOverTheLagDistance()
    {
        var dial = new NoiseFilterAngle { SmoothTime = 1, LagDistance = 40, SpeedTime = 0.25f };
        dial.Reset(170);
        Expect.Near(190 - 20 * Math.Exp(-0.5 - 0.5 * (1 - Math.Exp(-2))), dial.Seek(-170, 0.5f), 1e-4);
    }

    public static void AWrongSettingIsNamedAndMovesNothing()
    {
        Expect.Near(0, new NoiseFilterFloat { LagDistance = -1 }.Follow(1, 1));
        Expect.Errors("dampkit: LagDistance must be 0 or more");
        Expect.Near(0, new NoiseFilterFloat { SpeedTime = 0 }.Follow(1, 1));
        Expect.Errors("dampkit: SpeedTime must be above 0, and finite");
        Timing.OneEuro(1, -1);
        Timing.OneEuro(1, 1, 0);
        Expect.Errors("dampkit: minCutoff and beta must be 0 or more", "dampkit: dCutoff must be above 0, and finite");
    }
}
