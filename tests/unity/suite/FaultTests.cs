// Faults that users of smoothing libraries meet, each cut down to one input.

using System;
using Dampkit;
using UnityEngine;

static class FaultTests
{
    // Behind hops of dt the lag is T - dt/2, and terms in the square of dt.
    public static void ASnapDistanceDoesNotSwitchSmoothingOffAtHighFrameRates()
    {
        foreach (int fps in new[] { 60, 240, 1000 })
        {
            var smoothers = new Smoother<float, float>[] {
                new SmoothDampFloat { SnapDistance = 0.01f },
                new DamperFloat { SnapDistance = 0.01f },
                new SpringFloat { Frequency = (float)(1 / (0.3 * Math.PI)), SnapDistance = 0.01f },
            };
            foreach (Smoother<float, float> smoother in smoothers)
            {
                for (int frame = 1; frame <= 5 * fps; ++frame) smoother.Seek((float)frame / fps, 1f / fps);
                Expect.Near(0.3 - 0.5 / fps, 5 - smoother.Value, 1e-4);
            }
        }
    }

    // The lag is 0.4·0.3, give or take the hop of 0.008.
    public static void ASnapDistanceLeavesTheLagBehindATargetThatMovesInTicks()
    {
        foreach (int fps in new[] { 60, 144, 240, 1000 })
        {
            var camera = new SmoothDampFloat { SnapDistance = 0.01f };
            for (int frame = 1; frame <= 5 * fps; ++frame) camera.Follow(0.008f * (frame * 50 / fps), 1f / fps);
            Expect.Near(0.12, 2 - camera.Value, 0.0041);
        }
    }

    public static void ASnapDistanceDoesNotSwitchTheSpeedLimitOff()
    {
        var lift = new SmoothDampFloat { MaxSpeed = 1, SnapDistance = 0.01f };
        for (int frame = 1; frame <= 1200; ++frame) lift.Seek(frame / 120f, 1 / 240f);
        Expect.That(lift.Value <= 5, "it has kept to 1 a second");
    }

    public static void PuttingBackAWrappedAngleTurnsNothing()
    {
        var yaw = new SmoothDampAngle { SmoothTime = 0.2f };
        yaw.Reset(170);
        yaw.Seek(-170, 100);
        for (int frame = 0; frame < 60; ++frame)
        {
            yaw.SetValue(yaw.Wrapped);
            Expect.Near(190, yaw.Seek(-170, 1 / 60f));
        }
    }

    public static void AnInstantStepLeavesNoMomentum()
    {
        var cut = new SmoothDampFloat { SmoothTime = 0 };
        cut.Follow(100, 1 / 64f);
        Expect.Near(6400, cut.Velocity);
        cut.SmoothTime = 0.3f;
        Expect.Near(100, cut.Follow(100, 1 / 64f));
    }

    public static void ARotationCoastsOnAfterSteering()
    {
        var wheel = new SmoothDampQuaternion { SmoothTime = 0.5f };
        var seeker = new SmoothDampQuaternion { SmoothTime = 0.5f }; // whose target is ignored
        wheel.Steer(new Vector3(0, 0, 7), 4);
        seeker.Steer(new Vector3(0, 0, 7), 4);
        for (int frame = 1; frame <= 128; ++frame)
        {
            wheel.Update(1 / 64f);
            seeker.Seek(new Quaternion(float.NaN, 0, 0, 1), 1 / 64f);
            double spin = 7 * (1 + frame / 16.0) * Math.Exp(-frame / 16.0);
            Expect.Near(spin, wheel.Velocity.z, 1e-5);
            Expect.Near(spin, seeker.Velocity.z, 1e-5);
        }
    }

    public static void AGuardedVectorIsSteeredAsANumberIsWhenTheStickFlips()
    {
        var vector = new SmoothDampVector2 { SmoothTime = 2, NoOvershoot = true };
        var number = new SmoothDampFloat { SmoothTime = 2, NoOvershoot = true };
        for (int frame = 0; frame < 600; ++frame)
        {
            float rate = frame / 30 % 2 == 0 ? 5 : -5;
            Expect.Near(number.Steer(rate, 1 / 60f), vector.Steer(new Vector2(rate, 0), 1 / 60f).x, 1e-5);
        }
    }

    // The target goes from where it is at this speed. Returns the lag.
    static float Play(FollowerFloat camera, float speed, float seconds)
    {
        float start = camera.Target;
        for (int frame = 1; frame <= seconds * 64; ++frame) camera.Follow(start + speed * frame / 64, 1 / 64f);
        return camera.Target - camera.Value;
    }

    public static void ALeashLetsGoAndDoesNotThrowTheCamera()
    {
        var camera = new FollowerFloat { SmoothTime = 1, UseMaxDistance = true, MaxDistance = 2 };
        Expect.Near(2, Play(camera, 10, 3));
        Expect.Near(1, Play(camera, 1, 10), 1e-5);
        Play(camera, 10, 5);
        Expect.Near(1.10363832, Play(camera, 0, 0.5f), 1e-5);
    }

    public static void ADeadZoneHoldsTheCameraStill()
    {
        var camera = new FollowerFloat { DeadZone = 2 };
        Play(camera, 10, 1);
        Play(camera, 0, 4);
        Expect.Near(-1, Play(camera, -3, 1), 1e-5);
    }

    public static void AQuickBoomIsAlsoBrakedQuickly()
    {
        var boom = new FollowerFloat { SmoothTime = 0.6f, UseFallTime = true, FallTime = 0.05f };
        boom.Reset(5);
        float lowest = boom.Seek(1, 2 / 60f);
        for (int frame = 0; frame < 60; ++frame) lowest = Math.Min(lowest, boom.Seek(5, 1 / 60f));
        Expect.Near(3.173, lowest, 5e-4);
    }

    public static void ACharacterBrakesAndAFlungListSlowsByFriction()
    {
        var hero = new MoverFloat { SmoothTime = 0.2f, UseBrakeTime = true, BrakeTime = 0.08f };
        Expect.Near(10.8, hero.Drive(6, 2), 1e-5);
        Expect.Near(11.28, hero.Drive(0, 2), 1e-5);
        var list = new MoverFloat { SmoothTime = 0.25f, EaseIn = false };
        list.SetVelocity(1000);
        Expect.Near(216.166179, list.Drive(0, 0.5f), 1e-4);
        Expect.Near(250, list.RestingPlace);
    }

    public static void TurningAxesArriveBehindAStillTargetWhateverTheirTimes()
    {
        var camera = new FollowerVector3 { SmoothTime = new Vector3(0.1f, 0.5f, 1) };
        var target = new Vector3(1, 0, 0);
        for (int frame = 0; frame <= 300; ++frame) camera.Follow(target, Quaternion.Euler(0, 6 * frame, 0), 1 / 60f);
        Expect.Near(0, Math.Sqrt((camera.Value - target).sqrMagnitude), 1e-3);
    }

    // The player runs at 3 units a second and falls through the floor. The lag along the run is 3·0.3.
    public static void TurningAxesFollowAboveAFloor()
    {
        var camera =
            new FollowerVector3 { UseBounds = true, Min = new Vector3(-99, -5, -99), Max = new Vector3(99, 99, 99) };
        for (int frame = 1; frame <= 640; ++frame)
        {
            var player = new Vector3(3 * frame / 64f, -2 * frame / 64f, 0);
            Expect.That(camera.Follow(player, Quaternion.Euler(0, frame, 0), 1 / 64f).y >= -5, "it is above the floor");
        }
        Expect.Near(30 - 0.9, camera.Value.x, 1e-3);
        Expect.Near(-5, camera.Value.y, 1e-3);
    }

    public static void ATurretTakesTheWayThatIsOpen()
    {
        var turret = new FollowerAngle { UseBounds = true, Min = -120, Max = 120 };
        turret.Reset(100);
        Expect.Near(100 - 200 * (1 - 3 * Math.Exp(-2)), turret.Seek(-100, 0.3f), 1e-4);
        Expect.Near(-100, turret.Update(100));
    }

    public static void ATurretComesBackBehindATargetThatCirclesOnce()
    {
        var turret = new FollowerAngle { UseBounds = true, Min = -80, Max = 80 };
        for (int degrees = 1; degrees <= 360; ++degrees) turret.Follow(degrees % 360, 1 / 60f);
        Expect.Near(0, turret.Update(100));
    }

    public static void ABoundedAngleStartsOnTheTurnOfItsBounds()
    {
        var pitch = new FollowerAngle { UseBounds = true, Min = -30, Max = 60 };
        var look = new MoverAngle { UseBounds = true, Min = -30, Max = 60 };
        pitch.Reset(350);
        look.Reset(350);
        Expect.Near(-10, pitch.Update(1 / 60f));
        Expect.Near(-10, look.Update(1 / 60f));
    }

    // Plays that many seconds at 60 fps.
    static void UpdateFor(float seconds, Action<float> update)
    {
        Expect.That(seconds < 200, "it says that it will rest");
        for (int frame = 0; frame < 60 * seconds; ++frame) update(1 / 60f);
    }

    public static void RestComesWhenItWasSaidAlsoAwayFromATargetAtZero()
    {
        var bounded = new FollowerFloat { UseBounds = true, Min = 3, Max = float.PositiveInfinity };
        foreach (FollowerFloat camera in new[] { bounded, new FollowerFloat { DeadZone = 2 } })
        {
            camera.Reset(10);
            camera.SetTarget(0);
            UpdateFor(camera.TimeToSettle(0), dt => camera.Update(dt));
            Expect.That(camera.Settled(0), "the camera rests");
        }

        var hero = new MoverVector2 { UseBounds = true, Min = new Vector2(-99, -99), Max = new Vector2(1, 99) };
        hero.Drive(new Vector2(2, 2), 1);
        hero.Drive(new Vector2(2, 0), 1 / 60f);
        UpdateFor(hero.TimeToSettle(0), dt => hero.Update(dt));
        Expect.That(hero.Settled(0), "the hero rests");
    }

    // The offset passes half a turn for a moment, and from there the short way is the other one.
    public static void HalfATurnThatIsPassedBrieflyIsSeenAtEveryRate()
    {
        var ahead = new Quaternion(0, 0, 0, 1);
        Func<int, double> halfAngleAt = fps =>
        {
            var blend = new TransitionQuaternion { SmoothTime = 0.2f };
            blend.Cut(Quaternion.Euler(0, 177, 0), new Vector3(0, 6.5f, 0), ahead, new Vector3());
            for (int frame = 0; frame < fps / 5; ++frame) blend.Apply(ahead, 1f / fps);
            return Math.Atan(blend.Offset.y / blend.Offset.w);
        };
        Expect.That(halfAngleAt(240) < 0, "it goes the other way");
        foreach (int fps in new[] { 5, 30, 60 }) Expect.Near(halfAngleAt(240), halfAngleAt(fps), 1e-3);
    }

    public static void ARotationThatYouKeepRestsOnItsTarget()
    {
        for (int i = 0; i < 64; ++i)
        {
            Quaternion target = Quaternion.Euler(7 * i, 11 * i, 13 * i), x = target;
            var spin = new Vector3();
            for (int frame = 0; frame < 10; ++frame) x = Smooth.SmoothDamp(x, target, ref spin, 0.3f, deltaTime: 0.02f);
            Expect.That(x.Equals(target) && spin.Equals(new Vector3()), "it rests");
        }
    }

    public static void TheClassicAngleGoesUpAtHalfATurnAsUnitysDoes()
    {
        float velocity = 0;
        Expect.Near(206.12, Classic.UnityAngle(180, 0, ref velocity, 0.3f, float.PositiveInfinity, 0.1f), 0.005);
    }
}
