// Color and Vector4, and the calls that Unity's implicit conversions could send to the wrong overload.

using System;
using Dampkit;
using UnityEngine;

static class ColorTests
{
    const float Infinity = float.PositiveInfinity;

    // Of a jump, after half the smooth time of a critically damped move.
    const double Share = 1 - 2 / Math.E;

    public static void AColourFadesInAllFourChannels()
    {
        StandIn.Engine.DeltaTime = 0.5f;
        Color start = new Color(0, 1, 0.5f, 0), velocity = default, kick = default;
        SmoothState4 fade = default;
        Color[] results = {
            Smooth.SmoothDamp(start, Color.red, ref fade, 1),
            Smooth.SmoothDamp(start, Color.red, ref velocity, 1),
            Smooth.Spring(start, Color.red, ref kick, Timing.Frequency(1 / Math.PI, 1)),
        };
        foreach (Color color in results)
        {
            Expect.Near(Share, color.r, 1e-7);
            Expect.Near(1 - Share, color.g, 1e-7);
            Expect.Near(0.5 * (1 - Share), color.b, 1e-7);
            Expect.Near(Share, color.a, 1e-7);
        }
        foreach (float speed in new[] { fade.Velocity.w, velocity.a, kick.a }) Expect.Near(2 / Math.E, speed, 1e-7);
    }

    // The gap (1, 2, 2, 4) is 5 long, so at 1 a second it is halved in 2.5 s.
    public static void TheSpeedLimitIsOnTheLengthOfAllFourComponents()
    {
        var rig = new SmoothDampVector4 { SmoothTime = 0, MaxSpeed = 1 };
        Vector4 end = rig.Seek(new Vector4(1, 2, 2, 4), 2.5f);
        Expect.Near(0.5, end.x, 1e-6);
        Expect.Near(2, end.w, 1e-6);
        Expect.Near(0.8, rig.Velocity.w, 1e-6);
    }

    public static void DampStillTakesAColourAsAVector4()
    {
        DamperTiming half = Timing.HalfLife(1);
        Color clear = default;
        Expect.Near(0.5, Smooth.Damp(clear, Color.red, half, 1).w, 1e-7);
        Expect.Near(0.5, Smooth.Damp(clear, new Vector4(0, 0, 0, 1), half, 1).w, 1e-7);
        Expect.Near(0.5, Smooth.Damp(new Vector4(), Color.red, half, 1).w, 1e-7);
        Expect.That((object)Smooth.Damp(clear, new Vector3(), half, 1) is Vector3, "a smaller vector still wins");
        Color faded = Smooth.Damp(clear, Color.red, half, 1);
        Expect.Near(0.5, faded.a, 1e-7);
    }

    public static void TheVelocityOrStateStillDecidesForAVector4()
    {
        Vector4 start = default, goal = new Vector4(1, 1, 1, 1);
        Vector2 flat = default;
        Vector3 solid = default;
        SmoothState3 state = default;
        Color tint = default;
        Expect.Same(new[] { "Vector2", "Vector3", "Vector3", "Vector3", "Color" }, new[] {
            TypeOf(Smooth.SmoothDamp(start, goal, ref flat, 1)),
            TypeOf(Smooth.SmoothDamp(start, goal, ref state, 1)),
            TypeOf(Smooth.Spring(start, goal, ref solid, Timing.Frequency(1, 1), 1)),
            TypeOf(Smooth.SmoothDampMovingTarget(start, goal, ref solid, goal, 1, Infinity, 1)),
            TypeOf(Smooth.SmoothDamp(start, Color.red, ref tint, 1)),
        });
    }

    static string TypeOf<T>(T result) => typeof(T).Name;
}
