// The overloads that follow. Behind a steady target the lag is its speed times the smooth time.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using Dampkit;
using UnityEngine;

static class SmoothStateTests
{
    const float Infinity = float.PositiveInfinity;

    // Plays 8 s at each of several rates and on uneven frames with hitches. `start` makes a step of (time, dt).
    static void AtEveryRate(Func<Action<double, float>> start)
    {
        var uneven = new[] { 0.0168f, 0.004f, 0.031f, 0, 0.0165f, 0.21f, 0.009f };
        foreach (float[] frames in new[] { new[] { 1 / 15f }, new[] { 1 / 60f }, new[] { 1 / 240f }, uneven })
        {
            Action<double, float> step = start();
            double time = 0;
            for (int n = 0; time < 8; ++n) step(time += frames[n % frames.Length], frames[n % frames.Length]);
        }
    }

    public static void AVectorTrailsByTheSameDistanceAtEveryRateAndAcrossATeleport()
    {
        AtEveryRate(() =>
                    {
                        var state = default(SmoothState3);
                        Vector3 position = default(Vector3), origin = default(Vector3);
                        return (time, dt) =>
                        {
                            if (time > 5 && origin.z == 0)
                            {
                                origin = new Vector3(-70, 0, 20);
                                position += origin;
                            }
                            Vector3 goal = origin + new Vector3((float)(6 * time), 0, 0);
                            position = Smooth.SmoothDamp(position, goal, ref state, 0.3f, Infinity, dt);
                            if (time < 3) return;
                            Expect.Near(1.8, goal.x - position.x, 1e-4);
                            Expect.Near(goal.z, position.z, 1e-5);
                            Expect.Near(6, state.Velocity.x, 1e-3);
                        };
                    });
    }

    public static void SoDoANumberAndA2DVector()
    {
        AtEveryRate(() =>
                    {
                        var number = default(SmoothState);
                        var flat = default(SmoothState2);
                        float x = 0;
                        var position = default(Vector2);
                        return (time, dt) =>
                        {
                            float goal = (float)(6 * time);
                            x = Smooth.SmoothDamp(x, goal, ref number, 0.3f, Infinity, dt);
                            position = Smooth.SmoothDamp(position, new Vector2(0, goal), ref flat, 0.3f, Infinity, dt);
                            if (time < 3) return;
                            Expect.Near(1.8, goal - x, 1e-4);
                            Expect.Near(1.8, goal - position.y, 1e-4);
                        };
                    });
    }

    // As with transform.eulerAngles, both angles are wrapped on every frame.
    public static void AnAngleTrailsByMoreThanHalfATurnIfItHasTo()
    {
        AtEveryRate(() =>
                    {
                        var state = default(SmoothState);
                        float angle = 0;
                        return (time, dt) =>
                        {
                            float goal = (float)(720 * time % 360);
                            angle = Smooth.SmoothDampAngle(angle % 360, goal, ref state, 0.3f, Infinity, dt);
                            if (time < 3) return;
                            Expect.Near(0, Math.IEEERemainder(goal - angle - 216, 360), 2e-3);
                            Expect.Near(720, state.Velocity, 0.02);
                        };
                    });
    }

    public static void ARotationTrailsByTheSameAngle()
    {
        AtEveryRate(() =>
                    {
                        var state = default(SmoothStateQuaternion);
                        var rotation = new Quaternion(0, 0, 0, 1);
                        return (time, dt) =>
                        {
                            var goal = new Quaternion(0, (float)Math.Sin(time), 0, (float)Math.Cos(time));
                            rotation = Smooth.SmoothDamp(rotation, goal, ref state, 0.3f, Infinity, dt);
                            if (time > 3) Expect.Near(Math.Sin(0.3), goal.y * rotation.w - goal.w * rotation.y, 1e-5);
                        };
                    });
    }

    public static void ANewOrResetStateHoldsItsFirstTargetAndReadsTheClock()
    {
        StandIn.Engine.DeltaTime = 0.5f;
        double share = 1 - 2 / Math.E;
        var state = default(SmoothState);
        Expect.Near(share, Smooth.SmoothDamp(0, 1, ref state, 1), 1e-7);
        Expect.Near(2 / Math.E, state.Velocity, 1e-7);
        state.Reset();
        Expect.Near(-10 * share, Smooth.SmoothDampAngle(0, 350, ref state, 1), 1e-6);
        state.Reset();
        Expect.Near(1 - 3 * Math.Exp(-2), Smooth.SmoothDamp(0, 1, ref state, 1, deltaTime: 1), 1e-7);
        var flat = default(SmoothState2);
        var solid = default(SmoothState3);
        var turn = default(SmoothStateQuaternion);
        Quaternion identity = new Quaternion(0, 0, 0, 1), quarter = Quaternion.Euler(0, 90, 0);
        Expect.Near(share, Smooth.SmoothDamp(new Vector3(), new Vector2(0, 1), ref flat, 1).y, 1e-7);
        Expect.Near(share, Smooth.SmoothDamp(new Vector2(), new Vector3(0, 0, 1), ref solid, 1).z, 1e-7);
        Expect.Near(Math.Sin(share * Math.PI / 4), Smooth.SmoothDamp(identity, quarter, ref turn, 1).y, 1e-7);

        Expect.Near(0, Smooth.SmoothDamp(0, 5, ref state, 1, 0));
        Expect.Near(0, Smooth.SmoothDampAngle(0, 5, ref state, 1, 0));
        Expect.Near(0, Smooth.SmoothDamp(new Vector2(), new Vector2(0, 1), ref flat, 1, 0).y);
        Expect.Near(0, Smooth.SmoothDamp(new Vector3(), new Vector3(0, 0, 1), ref solid, 1, 0).z);
        Expect.Near(0, Smooth.SmoothDamp(identity, quarter, ref turn, 1, 0).y);
    }

    public static void ATargetThatIsNotFiniteIsHeldWhereItWas()
    {
        var state = default(SmoothState);
        float x = Smooth.SmoothDamp(0, 1, ref state, 1, Infinity, 0.5f);
        Expect.Near(1 - 3 * Math.Exp(-2), Smooth.SmoothDamp(x, float.NaN, ref state, 1, Infinity, 0.5f), 1e-7);
    }

    public static void ACutLeavesNoMomentum()
    {
        var state = default(SmoothState);
        float x = Smooth.SmoothDamp(0, 0, ref state, 0.3f, Infinity, 1 / 60f);
        x = Smooth.SmoothDamp(x, 100, ref state, 0, Infinity, 1 / 60f);
        Expect.Near(100, Smooth.SmoothDamp(x, 100, ref state, 0.3f, Infinity, 1 / 60f));
    }

    // Only a blittable struct can be pinned.
    public static void TheStatesAreBlittableAndNotSerialized()
    {
        var states = new List<object> { new SmoothState(), new SmoothState2(), new SmoothState3(), new SmoothState4(),
                                        new SmoothStateQuaternion() };
        foreach (object state in states)
        {
            GCHandle.Alloc(state, GCHandleType.Pinned).Free();
            Expect.That(!state.GetType().IsSerializable, state.GetType().Name + " is not serialized");
        }
    }
}
