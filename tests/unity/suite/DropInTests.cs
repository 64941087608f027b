// The static functions as a Unity project calls them. Expected values come from the closed forms.

using System;
using System.Linq;
using Dampkit;
using UnityEngine;

static class DropInTests
{
    const float Infinity = float.PositiveInfinity;
    static readonly Quaternion Identity = new Quaternion(0, 0, 0, 1);

    // The share of a jump that critical damping has covered from rest.
    static double Covered(double seconds, double smoothTime)
    {
        double a = 2 * seconds / smoothTime;
        return 1 - (1 + a) * Math.Exp(-a);
    }

    public static void ParametersHaveUnitysNamesAndOrder()
    {
        var dropIns = typeof(Smooth).GetMethods().Where(m => m.Name == "SmoothDamp" || m.Name == "SmoothDampAngle");
        Expect.Near(2 * 7 * 3, dropIns.Count());
        foreach (var parameters in dropIns.Select(method => method.GetParameters()))
        {
            bool follows = parameters[2].ParameterType.Name.StartsWith("SmoothState", StringComparison.Ordinal);
            string[] names = { "current",    "target",   follows ? "state" : "currentVelocity",
                               "smoothTime", "maxSpeed", "deltaTime" };
            Expect.Same(names.Take(parameters.Length), parameters.Select(parameter => parameter.Name));
        }
    }

    public static void EitherOptionalArgumentCanBeLeftOut()
    {
        StandIn.Engine.DeltaTime = 0.1f;
        float v1 = 0, v2 = 0, v3 = 0, v4 = 0;
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(0, 1, ref v1, 1), 1e-7);
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(0, 1, ref v2, 1, maxSpeed: 50), 1e-7);
        Expect.Near(Covered(0.2, 1), Smooth.SmoothDamp(0, 1, ref v3, 1, deltaTime: 0.2f), 1e-7);
        float named = Smooth.SmoothDamp(target: 1, current: 0, smoothTime: 1, currentVelocity: ref v4);
        Expect.Near(Covered(0.1, 1), named, 1e-7);
    }

    public static void EveryTypeReadsTheClockAndHandsOnItsLimit()
    {
        StandIn.Engine.DeltaTime = 0.1f;
        double share = Covered(0.1, 1);
        float speed = 0;
        Vector2 flat = default(Vector2);
        Vector3 solid = default(Vector3), spin = default(Vector3);
        Quaternion quarter = Quaternion.Euler(0, 90, 0);
        Expect.Near(-10 * share, Smooth.SmoothDampAngle(0, 350, ref speed, 1), 1e-6);
        Expect.Near(2 * share, Smooth.SmoothDamp(flat, new Vector2(1, 2), ref flat, 1).y, 1e-7);
        Expect.Near(3 * share, Smooth.SmoothDamp(solid, new Vector3(1, 2, 3), ref solid, 1).z, 1e-7);
        Expect.Near(Math.Sin(share * Math.PI / 4), Smooth.SmoothDamp(Identity, quarter, ref spin, 1).y, 1e-7);

        Expect.Near(0, Smooth.SmoothDamp(0, 5, ref speed, 1, 0));
        Expect.Near(0, Smooth.SmoothDampAngle(0, 350, ref speed, 1, 0));
        Expect.Near(0, Smooth.SmoothDamp(new Vector2(), new Vector2(1, 2), ref flat, 1, 0).y);
        Expect.Near(0, Smooth.SmoothDamp(new Vector3(), new Vector3(1, 2, 3), ref solid, 1, 0).z);
        Expect.Near(0, Smooth.SmoothDamp(Identity, quarter, ref spin, 1, 0).y);
    }

    // As in `Vector2.SmoothDamp(transform.position, ...)`.
    public static void TheVelocityDecidesBetweenVector2AndVector3()
    {
        Vector2 velocity = default(Vector2);
        Vector2 end = Smooth.SmoothDamp(new Vector3(), new Vector3(1, 0, 9), ref velocity, 1, Infinity, 0.1f);
        Expect.Near(Covered(0.1, 1), end.x, 1e-7);
    }

    public static void AFloat3KeepsItsVelocityInAVector3OrAState()
    {
        Unity.Mathematics.float3 start = default(Vector3), goal = new Vector3(0, 0, 1);
        var velocity = default(Vector3);
        var state = default(SmoothState3);
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(start, goal, ref velocity, 1, Infinity, 0.1f).z, 1e-7);
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(start, goal, ref state, 1, Infinity, 0.1f).z, 1e-7);
        Expect.Near(0.5, Smooth.Damp(start, goal, Timing.HalfLife(1), 1).z, 1e-7);
    }

    public static void VectorsOfTwoSizesGiveTheSmaller()
    {
        Vector2 two = default(Vector2), twoGoal = new Vector2(2, 4);
        Vector3 three = new Vector3(0, 0, 8), threeGoal = new Vector3(2, 4, 6);
        Vector4 four = new Vector4(0, 0, 8, 8), fourGoal = new Vector4(2, 4, 6, 10);
        DamperTiming half = Timing.HalfLife(1);
        const float ln2 = 0.69314718f;
        object[] flat = {
            Smooth.Damp(three, twoGoal, half, 1),    Smooth.Damp(two, threeGoal, half, 1),
            Smooth.Damp(four, twoGoal, half, 1),     Smooth.Damp(two, fourGoal, half, 1),
            Classic.Lerp(three, twoGoal, 0.5f),      Classic.Lerp(two, threeGoal, 0.5f),
            Classic.Lerp(four, twoGoal, 0.5f),       Classic.Lerp(two, fourGoal, 0.5f),
            Classic.LerpDt(three, twoGoal, 5, 0.1f), Classic.LerpDt(two, threeGoal, 5, 0.1f),
            Classic.LerpDt(four, twoGoal, 5, 0.1f),  Classic.LerpDt(two, fourGoal, 5, 0.1f),
            Classic.ExpLerp(three, twoGoal, ln2, 1), Classic.ExpLerp(two, threeGoal, ln2, 1),
            Classic.ExpLerp(four, twoGoal, ln2, 1),  Classic.ExpLerp(two, fourGoal, ln2, 1),
        };
        foreach (object result in flat) Expect.Near(2, ((Vector2)result).y, 1e-6);
        object[] solid = {
            Smooth.Damp(four, threeGoal, half, 1),    Smooth.Damp(three, fourGoal, half, 1),
            Classic.Lerp(four, threeGoal, 0.5f),      Classic.Lerp(three, fourGoal, 0.5f),
            Classic.LerpDt(four, threeGoal, 5, 0.1f), Classic.LerpDt(three, fourGoal, 5, 0.1f),
            Classic.ExpLerp(four, threeGoal, ln2, 1), Classic.ExpLerp(three, fourGoal, ln2, 1),
        };
        foreach (object result in solid) Expect.Near(7, ((Vector3)result).z, 1e-6);
        Expect.Near(9, Smooth.Damp(four, fourGoal, half, 1).w, 1e-6);
        Expect.Near(9, Classic.Lerp(four, fourGoal, 0.5f).w);
    }

    public static void EveryFrameRateGivesTheSameMotion()
    {
        foreach (int fps in new[] { 1, 5, 30, 60, 144, 1000 })
        {
            float x = 0, v = 0;
            for (int frame = 0; frame < fps; ++frame) x = Smooth.SmoothDamp(x, 1, ref v, 0.5f, Infinity, 1f / fps);
            Expect.Near(Covered(1, 0.5), x, 1e-5);
        }
    }

    public static void OnlyTheClassicStepStopsDeadInOneDirection()
    {
        float up = 1, down = -1;
        Expect.Near(0.1 * Math.Exp(-0.2), Smooth.SmoothDamp(0, 0, ref up, 1, Infinity, 0.1f), 1e-8);
        Expect.Near(-0.1 * Math.Exp(-0.2), Smooth.SmoothDamp(0, 0, ref down, 1, Infinity, 0.1f), 1e-8);
        Expect.That(Classic.Unity(0, 0, ref up, 1, Infinity, 0.1f) > 0 && up > 0, "it carries on upwards");
        Expect.That(Classic.Unity(0, 0, ref down, 1, Infinity, 0.1f) == 0 && down == 0, "it stops downwards");
    }

    public static void AMovingTargetIsTrailedByTheSmoothTimeOnUnevenFrames()
    {
        float x = -10, v = 200, target = 0;
        for (int frame = 0; frame < 10; ++frame)
        {
            float dt = frame % 2 == 0 ? 0.01f : 0.03f;
            float before = target;
            target += 200 * dt;
            x = Smooth.SmoothDampMovingTarget(x, target, ref v, before, 0.05f, Infinity, dt);
            Expect.Near(10, target - x, 1e-4);
        }
    }

    public static void ASmoothTimeThatIsNotPositiveIsInstantUpToTheLimit()
    {
        foreach (float smoothTime in new[] { 0, -1, float.NaN })
        {
            float v = 3;
            Expect.Near(5, Smooth.SmoothDamp(0, 5, ref v, smoothTime, Infinity, 0.25f));
            Expect.Near(0, v);
            Expect.Near(0.5, Smooth.SmoothDamp(0, 5, ref v, smoothTime, 2, 0.25f));
        }
    }

    public static void APauseChangesNothing()
    {
        foreach (float dt in new[] { 0, -0.016f, float.NaN, Infinity })
        {
            float v = 400;
            Expect.Near(50, Smooth.SmoothDamp(50, 100, ref v, 0.3f, Infinity, dt));
            Expect.Near(400, v);
        }
    }

    public static void OddLimitsAndVelocitiesAreForgiven()
    {
        float v = 1;
        Expect.Near(0, Smooth.SmoothDamp(0, 1, ref v, 1, -3, 0.1f));
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(0, 1, ref v, 1, float.NaN, 0.1f), 1e-7);
        v = float.NaN;
        Expect.Near(Covered(0.1, 1), Smooth.SmoothDamp(0, 1, ref v, 1, Infinity, 0.1f), 1e-7);
        Expect.Near(0.4 * Math.Exp(-0.2), v, 1e-7);
    }

    public static void AZeroQuaternionIsLoggedAndNotThrown()
    {
        Vector3 spin = default(Vector3);
        Expect.Near(0, Smooth.SmoothDamp(default(Quaternion), Identity, ref spin, 1, Infinity, 0.1f).w);
        Expect.Errors("dampkit: a value must be finite, and a quaternion not zero");
    }

    public static void NamedTimingsMeanWhatTheySay()
    {
        Expect.Near(50, Smooth.Damp(0, 100, Timing.HalfLife(0.1f), 0.1f), 1e-5);
        Expect.Near(99, Smooth.Damp(0, 100, Timing.SettleTime(2), 2), 1e-5);
        Expect.Near(75, Smooth.Damp(0, 100, Timing.RemainingPerSecond(0.25), 1), 1e-5);
        Expect.Near(19, Smooth.Damp(0, 100, Timing.LerpFactor(0.1, 60), 1 / 30f), 1e-5);
        Expect.Near(4, Smooth.DampScale(1, 16, Timing.HalfLife(0.5), 0.5f), 1e-6);
        float v = 0;
        Expect.Near(2, Smooth.Spring(0, 1, ref v, Timing.Frequency(1, 0), 0.5f), 1e-6);
    }
}
