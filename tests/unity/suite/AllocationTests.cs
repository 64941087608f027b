using System;
using System.Collections.Generic;
using System.Linq.Expressions;
using Dampkit;
using UnityEngine;

static class AllocationTests
{
    const float Infinity = float.PositiveInfinity;

    static object escaped;

    // The first calls are not counted: they compile the code, its rare paths too.
    static long BytesAllocated(int frames, Action<int> frame)
    {
        for (int n = 0; n < Math.Min(frames, 5000); ++n) frame(n);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int n = 0; n < frames; ++n) frame(n);
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    static float Wave(int n) => 2 + (float)Math.Sin(n * 0.05);

    static float Dt(int n) => n % 97 == 0 ? 0.3f : n % 89 == 0 ? 0 : 1 / 60f;

    // Five smoothers, which between them reach every solver, for three steps each.
    static Action<int> Smoothers<T, V, TSmoothDamp>(Damper<T, V> damper, Spring<T, V> spring, Func<int, T> target,
                                                    Func<int, V> rate)
        where TSmoothDamp : SmoothDamp<T, V>, new()
    {
        var free = new TSmoothDamp();
        var bounded = new TSmoothDamp { MaxSpeed = 1, NoOvershoot = true };
        var instant = new TSmoothDamp { MaxSpeed = 100, SmoothTime = 0 };
        spring.DampingRatio = 0.5f;
        var all = new Smoother<T, V>[] { damper, spring, free, bounded, instant };
        return n =>
        {
            foreach (Smoother<T, V> smoother in all)
            {
                smoother.Follow(target(n), Dt(n));
                smoother.Seek(target(n + 1), Dt(n));
                smoother.Predict(0.02f);
                smoother.Settled(0.1f);
                (smoother as TSmoothDamp)?.Steer(rate(n), Dt(n));
            }
        };
    }

    public static void TheCounterSeesOneObject()
    {
        Expect.That(BytesAllocated(1, n => escaped = new object()) > 0 && escaped != null, "it is counted");
    }

    public static void AMillionStepsOfTheClassesAllocateNothing()
    {
        Func<int, Vector2> flat = n => new Vector2(Wave(n), Wave(2 * n));
        Func<int, Vector3> solid = n => new Vector3(Wave(n), Wave(2 * n), 0);
        Func<int, Quaternion> turn = n => new Quaternion(Wave(n), Wave(2 * n), 0, 9);
        var frames = new List<Action<int>>();
        frames.Add(Smoothers<float, float, SmoothDampFloat>(new DamperFloat(), new SpringFloat(), Wave, Wave));
        frames.Add(Smoothers<float, float, SmoothDampAngle>(new DamperAngle(), new SpringAngle(), Wave, Wave));
        frames.Add(Smoothers<float, float, SmoothDampRadians>(new DamperRadians(), new SpringRadians(), Wave, Wave));
        frames.Add(Smoothers<float, float, SmoothDampScale>(new DamperScale(), new SpringScale(), Wave, Wave));
        frames.Add(
            Smoothers<Vector2, Vector2, SmoothDampVector2>(new DamperVector2(), new SpringVector2(), flat, flat));
        frames.Add(
            Smoothers<Vector3, Vector3, SmoothDampVector3>(new DamperVector3(), new SpringVector3(), solid, solid));
        frames.Add(Smoothers<Quaternion, Vector3, SmoothDampQuaternion>(new DamperQuaternion(), new SpringQuaternion(),
                                                                        turn, solid));
        Func<int, Color> tint = n => new Color(Wave(n), Wave(2 * n), 0, Wave(3 * n));
        frames.Add(Smoothers<Color, Color, SmoothDampColor>(new DamperColor(), new SpringColor(), tint, tint));
        foreach (Action<int> frame in frames) Expect.Near(0, BytesAllocated(1000000 / (7 * 5 * 3) + 1, frame));
    }

    public static void FollowerMoverAndTransitionAllocateNothing()
    {
        var one = new Vector3(1, 1, 1);
        var camera =
            new FollowerVector3 { UseMaxDistance = true, MaxDistance = one, UseFallTime = true, FallTime = one };
        var zoom = new FollowerScale { UseBounds = true, Min = 1.5f, Max = 2.5f, DeadZone = 0.1f };
        var hero = new MoverVector3 { UseBounds = true, Max = one };
        var blend = new TransitionQuaternion();
        Action<int> frame = n =>
        {
            var turn = new Quaternion(Wave(n), 0, 0, 9);
            camera.Follow(new Vector3(5 * Wave(n), 0, 0), turn, Dt(n));
            zoom.Follow(Wave(n), Dt(n));
            hero.Steer(new Vector3(5 * Wave(n) - 10, 0, 0), Dt(n));
            blend.Apply(turn, Dt(n));
            if (n % 50 != 0) return;
            blend.Cut(turn, new Quaternion(0, 0, 0, 1));
            hero.Slide(one);
            Expect.That(camera.TimeToSettle(0.1f) + hero.TimeToSettle(0.1f) + blend.TimeToSettle(0.1f) > 0,
                        "they move");
        };
        Expect.Near(0, BytesAllocated(5000, frame));
    }

    public static void NoiseFilterSnapshotsAndPlaybackClockAllocateNothing()
    {
        var hand = new NoiseFilterVector3 { LagDistance = 0.01f };
        var aim = new NoiseFilterQuaternion { LagDistance = 0.05f };
        var clock = new PlaybackClock();
        var facing = new SnapshotsQuaternion { MaxExtrapolation = 0.1f };
        Action<int> frame = n =>
        {
            var turn = new Quaternion(Wave(n), 0, 0, 9);
            hand.Follow(new Vector3(Wave(n), 0, 0), Dt(n));
            aim.Follow(turn, Dt(n));
            double stamp = (n % 7 == 0 ? n - 9 : n) / 60.0; // some come late
            clock.Receive(stamp);
            facing.Push(stamp, turn);
            facing.Play(clock.Advance(Dt(n)));
            if (n % 200 != 199) return;
            Expect.That(hand.TimeToSettle(1e-4f) > 0 && !facing.Empty, "they move");
            aim.Seek(facing.At(stamp), Dt(n));
            facing.Teleport(stamp, aim.Predict(1));
            facing.Shift(turn);
            facing.Reset();
            clock.Reset();
        };
        Expect.Near(0, BytesAllocated(2000, frame));
    }

    public static void FinishAndTimeToReachAllocateNothing()
    {
        var numbers = new Smoother<float, float>[] { new DamperFloat(), new SmoothDampAngle { MaxSpeed = 1 },
                                                     new SpringScale { DampingRatio = 0.2f }, new FollowerFloat() };
        var list = new MoverFloat();
        var camera = new FollowerVector3 { UseBounds = true, Max = new Vector3(2, 2, 2) };
        var aim = new SmoothDampQuaternion();
        Action<int> frame = n =>
        {
            foreach (Smoother<float, float> number in numbers)
            {
                number.SetTarget(Wave(10 * n + 1));
                Expect.That(number.TimeToReach(0.5f * (number.Value + number.Target)) < Infinity, "it gets halfway");
                number.Finish();
            }
            Expect.That(list.TimeToReach(list.Drive(1, 0.1f) + 1) < Infinity, "it gets further");
            var turn = new Quaternion(Wave(n), 0, 0, 9);
            camera.Follow(new Vector3(Wave(n), 1, 0), turn, Dt(n));
            camera.Finish();
            aim.SetTarget(turn);
            aim.Finish();
        };
        Expect.Near(0, BytesAllocated(200, frame));
    }

    public static void AMillionStepsOfTheFunctionsAllocateNothing()
    {
        float x = 0, v = 0;
        Vector3 position = default(Vector3), velocity = default(Vector3), spin = default(Vector3);
        var rotation = new Quaternion(0, 0, 0, 1);
        Action<int> eightSteps = n =>
        {
            var target = new Vector3(Wave(n), Wave(2 * n), 0);
            x = Smooth.SmoothDamp(x, Wave(n), ref v, 0.3f, Infinity, Dt(n));
            x = Smooth.SmoothDampAngle(x, 400 * Wave(n), ref v, 0.3f, 90, Dt(n));
            x = Smooth.SmoothDampMovingTarget(x, Wave(n), ref v, Wave(n - 1), 0.3f, 1, Dt(n));
            x = Smooth.Damp(x, Wave(n), Timing.HalfLife(0.1f), Dt(n));
            x = Smooth.Spring(x, Wave(n), ref v, Timing.DurationBounce(0.5, 0.3), Dt(n));
            position = Smooth.SmoothDamp(position, target, ref velocity, 0.3f, 1, Dt(n));
            position = Classic.Unity(position, target, ref velocity, 0.3f, 1, Dt(n));
            rotation = Smooth.SmoothDamp(rotation, new Quaternion(Wave(n), 0, 0, 9), ref spin, 0.3f, Infinity, Dt(n));
        };
        Expect.Near(0, BytesAllocated(1000000 / 8, eightSteps));
    }

    public static void CopyFromAllocatesNothing()
    {
        foreach (Type type in Made.Classes)
        {
            MethodCallExpression call =
                Expression.Call(Expression.Constant(Made.Object(type)), type.GetMethod("CopyFrom"),
                                Expression.Constant(Made.Object(type)));
            Action copy = Expression.Lambda<Action>(call).Compile();
            Expect.Near(0, BytesAllocated(100, n => copy()));
        }
    }

    public static void StepsWithAStateAllocateNothing()
    {
        SmoothState number = default(SmoothState), angle = default(SmoothState);
        var flat = default(SmoothState2);
        var solid = default(SmoothState3);
        var fade = default(SmoothState4);
        var turn = default(SmoothStateQuaternion);
        Action<int> frame = n =>
        {
            float limit = n % 2 == 0 ? Infinity : 1;
            Smooth.SmoothDamp(0, Wave(n), ref number, 0.3f, limit, Dt(n));
            Smooth.SmoothDampAngle(0, 400 * Wave(n), ref angle, 0.3f, limit, Dt(n));
            Smooth.SmoothDamp(default(Vector2), new Vector2(Wave(n), 1), ref flat, 0.3f, limit, Dt(n));
            Smooth.SmoothDamp(default(Vector3), new Vector3(Wave(n), 1, 0), ref solid, 0.3f, limit, Dt(n));
            Smooth.SmoothDamp(Color.red, new Color(0, 0, 0, Wave(n)), ref fade, 0.3f, limit, Dt(n));
            Smooth.SmoothDamp(new Quaternion(0, 0, 0, 1), new Quaternion(Wave(n), 0, 0, 9), ref turn, 0.3f, limit,
                              Dt(n));
        };
        Expect.Near(0, BytesAllocated(20000, frame));
    }
}
