// The classes as a Unity project uses them, the samples included.

using System;
using Dampkit;
using Dampkit.Samples;
using UnityEngine;
using static Messages;

static class SmootherTests
{
    public static void ALargeValueArrivesOnShortFrames()
    {
        var damper = new DamperFloat { SmoothTime = 0.5f };
        damper.Reset(9999);
        for (int frame = 0; frame < 2400; ++frame) damper.Seek(10000, 1 / 240f);
        Expect.Near(10000, damper.Value);
    }

    public static void AWrongSettingIsLoggedAndMovesNothing()
    {
        var spring = new SpringFloat { Lead = 2 };
        Expect.Near(0, spring.Seek(1, 0.1f));
        Expect.Errors("dampkit: Lead must be from 0 to 1");
        spring.Lead = 0;
        Expect.That(spring.Update(0.1f) > 0, "it moves once the setting is mended");
    }

    public static void ASpringSettlesWhenItSaysAndWhenItWasToldTo()
    {
        var panel = new SpringFloat();
        panel.Set(Timing.StiffnessDamping(550, 30));
        panel.SetTarget(1);
        Expect.Near(0.2732, panel.TimeToSettle(0.01f), 5e-5);
        panel.Set(Timing.SettleTime(0.5, 0.3));
        Expect.Near(0.5, panel.TimeToSettle(0.01f), 1e-6);
        panel.DampingRatio = 0;
        Expect.That(float.IsPositiveInfinity(panel.TimeToSettle(0.01f)), "without damping it never settles");
    }

    // It swings at √(100 - 5²) radians a second, and crosses a third of a turn into that.
    public static void ASpringCanBeEndedAtItsFirstCrossing()
    {
        var lid = new SpringFloat();
        lid.Set(Timing.StiffnessDamping(100, 10));
        lid.Reset(1);
        lid.SetTarget(0);
        Expect.Near(2 * Math.PI / 3 / Math.Sqrt(75), lid.TimeToReach(0), 1e-7);
        Expect.That(float.IsPositiveInfinity(lid.TimeToReach(-0.5f)), "it never swings that far");
        lid.Update(0.2f);
        Expect.Near(0, lid.Finish());
        Expect.Near(0, lid.Velocity);
    }

    public static void DriveHoldsItsRateForTheWholeStep()
    {
        var walker = new SmoothDampFloat { SmoothTime = 0 };
        Expect.Near(2, walker.Drive(2, 1));
        Expect.Near(8, walker.Drive(6, 1));
        Expect.Near(11, walker.Steer(0, 1));
    }

    public static void TheFollowCameraStartsInPlaceTrailsAndCuts()
    {
        StandIn.Engine.DeltaTime = 1 / 64f;
        var player = new Transform { position = new Vector3(100, 0, 0) };
        var camera = new FollowCamera();
        Send(camera, "OnEnable");
        Send(camera, "LateUpdate");
        camera.Target = player;
        Send(camera, "LateUpdate");
        Expect.Near(100, camera.transform.position.x);
        for (int frame = 0; frame < 320; ++frame)
        {
            player.position += new Vector3(10 / 64f, 0, 0);
            Send(camera, "LateUpdate");
        }
        Expect.Near(150 - 10 * 0.3, camera.transform.position.x, 1e-4);
        Expect.Near(Quaternion.LookRotation(new Vector3(3, -3, 6)).y, camera.transform.rotation.y, 1e-5);
        player.position = new Vector3(-500, 0, 0);
        camera.Cut();
        Send(camera, "LateUpdate");
        Expect.Near(-500, camera.transform.position.x);
    }

    public static void ThePlatformerCameraWaitsInItsDeadZoneAndShowsOnlyTheLevel()
    {
        StandIn.Engine.DeltaTime = 1 / 60f;
        var player = new Transform { position = new Vector3(0, 3, 0) };
        var camera = new PlatformerCamera { Target = player };
        camera.transform.position = new Vector3(0, 0, -10);
        Send(camera, "OnEnable");
        foreach (float[] step in new[] { new[] { 0f, 0 }, new[] { 1.4f, 0 }, new[] { 9, 7.5f }, new[] { 99f, 50 } })
        {
            player.position = new Vector3(step[0], 3, 0);
            Send(camera, "LateUpdate", 300);
            Expect.Near(step[1], camera.transform.position.x, 1e-5);
        }
        Expect.Near(-10, camera.transform.position.z);
        Send(camera, "OnDrawGizmosSelected");
        Vector3[][] boxes = StandIn.Engine.Boxes.ToArray();
        Expect.That(boxes[0][0].x == 50 && boxes[0][1].x == 3, "the dead zone is drawn round the camera");
        Expect.That(boxes[1][0].x == 20 && boxes[1][1].x == 80, "the level is drawn");
    }

    public static void TheOrbitCameraComesInAtOnceGoesOutSlowlyAndStopsAtItsPitch()
    {
        StandIn.Engine.DeltaTime = 0.1f;
        var camera = new OrbitCamera { Target = new Transform() };
        Send(camera, "OnEnable");
        Send(camera, "LateUpdate");
        Expect.Near(-5, camera.transform.position.z, 1e-6);
        StandIn.Engine.WallZ = -2.3f;
        Send(camera, "LateUpdate");
        Expect.Near(-2, camera.transform.position.z, 1e-6);
        StandIn.Engine.WallZ = float.NegativeInfinity;
        Send(camera, "LateUpdate");
        const double a = 2 * 0.1 / 0.6;
        Expect.Near(-5 + 3 * (1 + a) * Math.Exp(-a), camera.transform.position.z, 1e-6);
        camera.Stick = new Vector2(0, 1);
        Send(camera, "LateUpdate", 100);
        Expect.Near(5 * Math.Sin(70 * Math.PI / 180), camera.transform.position.y, 1e-5);
    }

    public static void InALevelThatLoadsWhilePausedTheCamerasStartInsideTheirBoundsAndOutsideTheWall()
    {
        StandIn.Engine.DeltaTime = 0;
        var player = new Transform { position = new Vector3(-19, -4, 0) };
        var flat = new PlatformerCamera { Target = player };
        Send(flat, "OnEnable");
        Send(flat, "LateUpdate");
        Expect.Near(-20 + 10, flat.transform.position.x);
        Expect.Near(-5 + 5, flat.transform.position.y);

        var orbit = new OrbitCamera { Target = player };
        orbit.Pivot.UseBounds = true;
        orbit.Pivot.Min = new Vector3(-99, -1, -99);
        orbit.Pivot.Max = new Vector3(99, 99, 99);
        StandIn.Engine.WallZ = -2.3f;
        Send(orbit, "OnEnable");
        Send(orbit, "LateUpdate");
        Expect.Near(-1, orbit.transform.position.y, 1e-6);
        Expect.Near(-2, orbit.transform.position.z, 1e-6);
    }

    public static void TheStickTurnsAlikeBothWaysAtEveryFrameRate()
    {
        // The velocity lags behind 180°/s at the rate 4/T = 10.
        double degrees = 180 * (0.5 - (1 - Math.Exp(-5)) / 10);
        foreach (int fps in new[] { 30, 240 })
        {
            foreach (int way in new[] { -1, 1 })
            {
                StandIn.Engine.DeltaTime = 1f / fps;
                StandIn.Engine.Axes["Horizontal"] = way;
                var turret = new StickTurn();
                Send(turret, "OnEnable");
                Send(turret, "Update", fps / 2);
                Expect.Near(way * Math.Sin(degrees * Math.PI / 360), turret.transform.rotation.y, 1e-6);
            }
        }
    }
}
