// Leaving out deltaTime means Time.deltaTime, or for a PlaybackClock the unscaled one. The overloads that are given one
// are held to the C++ by the replay.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using Dampkit;

static class ClockTests
{
    const float Frame = 0.125f;

    static IEnumerable<MethodInfo> Methods => Made.Classes.Append(typeof(Smooth)).SelectMany(type => type.GetMethods());

    // Without it, Cut would have the parameters of the Cut that takes velocities.
    public static void EveryStepButCutCanLeaveOutItsDeltaTime()
    {
        MethodInfo[] optional = Methods.Select(ClockOverloads.FullFormOf).ToArray();
        var required = Methods.Where(m => m.GetParameters().Any(p => p.Name == "deltaTime")).Except(optional);
        Expect.Same(new[] { "Cut" }, required.Select(method => method.Name).Distinct());
    }

    public static void EachGivesWhatItGivesWithTheClocksTime()
    {
        foreach (MethodInfo clocked in Methods.Where(method => ClockOverloads.FullFormOf(method) != null))
        {
            ref float time = ref(clocked.ReflectedType == typeof(PlaybackClock) ? ref StandIn.Engine.UnscaledDeltaTime
                                                                                : ref StandIn.Engine.DeltaTime);
            StandIn.Engine.DeltaTime = 0;
            time = Frame;
            string[] read = Outcome(clocked, clocked);
            time = 0;
            Expect.Same(Outcome(ClockOverloads.FullFormOf(clocked), clocked), read);
            Expect.That(!Outcome(clocked, clocked).SequenceEqual(read), $"the time matters to {clocked}");
        }
    }

    public static void ADefaultAfterTheTargetIsStillADeltaTimeOfZero()
    {
        StandIn.Engine.DeltaTime = Frame;
        Expect.Near(0, new FollowerVector3().Follow(new UnityEngine.Vector3(1, 0, 0), default).x);
    }

    // Calls the method with made-up values for the parameters of `clocked`. Returns the result and all that is kept.
    static string[] Outcome(MethodInfo method, MethodInfo clocked)
    {
        var dice = new Random(1);
        var kept = clocked.GetParameters().Select(p => Made.Value(p.ParameterType, dice)).ToList();
        if (!clocked.IsStatic) kept.Insert(0, Made.Object(clocked.ReflectedType));
        bool hasObject = !clocked.IsStatic || clocked.IsDefined(typeof(ExtensionAttribute), false);
        if (hasObject) SetMoving(kept[0], dice);
        int first = method.IsStatic ? 0 : 1;
        var added = method.GetParameters().Skip(kept.Count - first);
        object[] arguments =
            kept.Skip(first)
                .Concat(added.Select(p => (object)(p.Name == "maxSpeed" ? float.PositiveInfinity : Frame)))
                .ToArray();
        object result = method.Invoke(method.IsStatic ? null : kept[0], arguments);
        return kept.Take(first).Concat(arguments).Take(kept.Count).Append(result).SelectMany(Made.Contents).ToArray();
    }

    // Update and Apply do nothing to an object at rest, nor does Advance before a packet.
    static void SetMoving(object rig, Random dice)
    {
        foreach (string name in new[] { "SetTarget", "SetVelocity", "Cut", "Receive" })
        {
            MethodInfo method =
                rig.GetType().GetMethods().FirstOrDefault(m => m.Name == name && m.GetParameters().Length < 3);
            method?.Invoke(rig, method.GetParameters().Select(p => Made.Value(p.ParameterType, dice)).ToArray());
        }
    }
}
