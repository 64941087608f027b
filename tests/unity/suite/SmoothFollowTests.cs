using System;
using System.Linq;
using System.Reflection;
using Dampkit;
using UnityEngine;
using static Messages;

static class SmoothFollowTests
{
    // Of a jump, after half the smooth time.
    const double Share = 1 - 2 / Math.E;

    static SmoothFollow Behind(Transform target, float deltaTime)
    {
        StandIn.Engine.DeltaTime = deltaTime;
        var follow = new SmoothFollow { Target = target, Offset = new Vector3(0, 3, -6) };
        Send(follow, "OnEnable");
        Send(follow, "LateUpdate");
        return follow;
    }

    static void ExpectAt(Vector3 expected,
                         Vector3 actual) => Expect.Near(0, Math.Sqrt((actual - expected).sqrMagnitude), 1e-4);

    public static void ItStartsInPlaceWithItsOffsetTurnedEvenInAPause()
    {
        var player = new Transform { position = new Vector3(100, 0, 0), rotation = Quaternion.Euler(0, 90, 0) };
        SmoothFollow follow = Behind(player, 0);
        ExpectAt(new Vector3(94, 3, 0), follow.transform.position);
        Expect.Near(Math.Sqrt(0.5), follow.transform.rotation.y, 1e-6);
    }

    public static void ItWaitsForItsFirstTargetAndStartsAgainWhenEnabled()
    {
        SmoothFollow follow = Behind(null, 0.01f);
        follow.Teleport();
        ExpectAt(new Vector3(), follow.transform.position);
        follow.Target = new Transform { position = new Vector3(100, 0, 0) };
        Send(follow, "LateUpdate");
        ExpectAt(new Vector3(100, 3, -6), follow.transform.position);
        follow.Target.position = new Vector3(-5, 0, 0);
        Send(follow, "OnEnable");
        Send(follow, "LateUpdate");
        ExpectAt(new Vector3(-5, 3, -6), follow.transform.position);
    }

    public static void ItTrailsByTheSmoothTimeAtEveryRateAndStopsAtATeleport()
    {
        foreach (int fps in new[] { 16, 256 })
        {
            var player = new Transform();
            SmoothFollow follow = Behind(player, 1f / fps);
            follow.Offset = new Vector3(0, 3, 0);
            for (int frame = 1; frame <= 4 * fps; ++frame)
            {
                player.position = new Vector3(6f * frame / fps, 0, 0);
                player.rotation = Quaternion.Euler(0, 20f * frame / fps, 0);
                Send(follow, "LateUpdate");
            }
            ExpectAt(new Vector3(24 - 6 * 0.3f, 3, 0), follow.transform.position);
            Expect.Near(Quaternion.Euler(0, 80 - 20 * 0.3f, 0).y, follow.transform.rotation.y, 1e-5);
            player.position = new Vector3(-500, 0, 0);
            follow.Teleport();
            foreach (int frames in new[] { 0, 3 })
            {
                Send(follow, "LateUpdate", frames);
                ExpectAt(new Vector3(-500, 3, 0), follow.transform.position);
                Expect.Near(player.rotation.y, follow.transform.rotation.y, 1e-6);
            }
        }
    }

    public static void ATeleportEndsInsideItsBounds()
    {
        SmoothFollow follow = Behind(new Transform(), 0);
        follow.Position.UseBounds = true;
        follow.Position.Min = new Vector3(-10, 0, -10);
        follow.Position.Max = new Vector3(10, 10, 10);
        follow.Target.position = new Vector3(100, -50, 0);
        follow.Teleport();
        ExpectAt(new Vector3(10, 0, -6), follow.transform.position);
    }

    public static void ItGlidesToAnotherTarget()
    {
        SmoothFollow follow = Behind(new Transform(), 0.15f);
        follow.Target = new Transform { position = new Vector3(10, 0, 0) };
        Send(follow, "LateUpdate");
        ExpectAt(new Vector3((float)(10 * Share), 3, -6), follow.transform.position);
    }

    public static void WithoutFollowRotationNeitherItNorItsOffsetTurns()
    {
        SmoothFollow follow = Behind(new Transform(), 0.15f);
        follow.FollowRotation = false;
        follow.Target.rotation = Quaternion.Euler(0, 90, 0);
        follow.transform.rotation = Quaternion.Euler(60, 0, 0);
        follow.Teleport();
        Send(follow, "LateUpdate");
        ExpectAt(new Vector3(0, 3, -6), follow.transform.position);
        Expect.Near(0.5, follow.transform.rotation.x, 1e-6);
    }

    public static void ItDrawsItsOffsetDeadZoneLeashAndBounds()
    {
        SmoothFollow follow = Behind(new Transform(), 0);
        follow.Position = new FollowerVector3 {
            DeadZone = new Vector3(1, 2, 0),    UseMaxDistance = true,
            MaxDistance = new Vector3(4, 4, 4), UseBounds = true,
            Min = new Vector3(10, 0, 0),        Max = new Vector3(30, float.PositiveInfinity, 0)
        };
        Send(follow, "OnDrawGizmosSelected");
        ExpectAt(new Vector3(0, 3, -6), StandIn.Engine.Lines.Single()[1]);
        Vector3[][] boxes = StandIn.Engine.Boxes.ToArray();
        ExpectAt(new Vector3(0, 3, -6), boxes[0][0]);
        ExpectAt(new Vector3(2, 4, 0), boxes[0][1]);
        ExpectAt(new Vector3(8, 8, 8), boxes[1][1]);
        Expect.That(boxes[2][0].x == 20 && boxes[2][1].x == 20 && float.IsFinite(boxes[2][1].y),
                    "the bounds are drawn");
    }

    public static void TheSerializedFieldsAreTheseAndHaveTooltips()
    {
        var explained =
            typeof(SmoothFollow).GetFields().Where(f => f.GetCustomAttribute<TooltipAttribute>()?.tooltip.Length > 0);
        Expect.Same("Target Offset Position FollowRotation Rotation".Split(' '), explained.Select(field => field.Name));
    }
}
