// What Unity's package manager and serializer read. Projects keep these names and GUIDs, so none may change.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Dampkit;
using UnityEngine;

static class PackageTests
{
    static readonly string[] Kinds = "Float Angle Radians Scale Vector2 Vector3 Quaternion".Split(' ');

    static IEnumerable<string> ClassesOf(string model)
    {
        if (model == "PlaybackClock") return new[] { model };
        string[] lacking = { "FollowerQuaternion", "MoverQuaternion", "MoverScale" };
        bool hasFour = model == "Damper" || model == "SmoothDamp" || model == "Spring";
        return Kinds.Concat(hasFour ? new[] { "Vector4", "Color" } : new string[0])
            .Select(kind => model + kind)
            .Except(lacking);
    }

    static string[] Find(string path, string pattern)
    {
        return Regex.Matches(File.ReadAllText(path), pattern).Cast<Match>().Select(m => m.Groups[1].Value).ToArray();
    }

    static IEnumerable<string> Sorted(IEnumerable<string> names) => names.OrderBy(name => name, StringComparer.Ordinal);

    // Unity skips a folder whose name ends in ~, and warns if it has a .meta file. Samples are copied out of theirs.
    static IEnumerable<string> Entries()
    {
        var all = Directory.GetFileSystemEntries("unity", "*", SearchOption.AllDirectories);
        return all.Where(path => !Regex.IsMatch(path, "DotNet~|Documentation~") &&
                                 !path.EndsWith("~", StringComparison.Ordinal));
    }

    static bool IsMeta(string path) => Path.GetExtension(path) == ".meta";

    public static void EveryAssetHasAMetaFileAndNoneIsLeftOver()
    {
        string[] wanted = Entries().Where(path => !IsMeta(path)).Select(path => path + ".meta").ToArray();
        Expect.That(wanted.Length > 0, "the package was found");
        Expect.Same(new string[0],
                    wanted.Where(path => !File.Exists(path)).Select(path => path + " (make format-unity)"));
        Expect.Same(new string[0], Entries().Where(IsMeta).Except(wanted));
    }

    public static void GuidsAreWellFormedAndDistinct()
    {
        string[] guids =
            Entries().Where(IsMeta).Select(path => Find(path, "\nguid: ([0-9a-f]{32})\n").Single()).ToArray();
        Expect.Same(guids.Distinct(), guids);
    }

    public static void TheVersionAndLicenceAreTheLibrarys()
    {
        string version = Find("include/dampkit/version.hpp", "DAMPKIT_VERSION \"(.+)\"").Single();
        Expect.Same(new[] { version }, Find("unity/package.json", "\"version\": \"(.+)\""));
        Expect.Same(File.ReadAllLines("LICENSE"), File.ReadAllLines("unity/LICENSE.md"));
    }

    static IEnumerable<string> LinksOf(string page)
    {
        string folder = Path.GetDirectoryName(page);
        return Find(page, @"\]\(([^)#]+)").Select(link => Path.GetFullPath(Path.Combine(folder, link)));
    }

    // A project gets the folder of the package, and nothing else of the repository.
    public static void ItsPagesLinkOnlyToItsOwnFiles()
    {
        string package = Path.GetFullPath("unity") + Path.DirectorySeparatorChar;
        string[] linked =
            Directory.GetFiles("unity", "*.md", SearchOption.AllDirectories).SelectMany(LinksOf).ToArray();
        Expect.That(linked.Length > 0, "links were found");
        Expect.Same(new string[0],
                    linked.Where(path => !path.StartsWith(package, StringComparison.Ordinal) || !File.Exists(path)));
    }

    public static void TheManifestListsEverySample()
    {
        var listed = Find("unity/package.json", "\"path\": \"(.+)\"").Select(path => "unity/" + path);
        Expect.Same(Sorted(Directory.GetDirectories("unity/Samples~")), Sorted(listed));
    }

    public static void ThePublicTypesAreThese()
    {
        string named = "Smooth Classic Timing ElapsedTiming DamperTiming SpringTiming FixedStep SingleNumbers ";
        named += "SmoothState SmoothState2 SmoothState3 SmoothState4 SmoothStateQuaternion SmoothFollow ";
        named += "OneEuroTiming PlaybackClock ";
        string bases = "Smoother`2 InertialSmoother`2 Damper`2 SmoothDamp`2 Spring`2 Interpolated`1";
        bases += " Follower`1 Mover`1 Transition`2 NoiseFilter`2 Snapshots`1";
        string models = "Damper SmoothDamp Spring Interpolated Follower Mover Transition NoiseFilter Snapshots";
        var classes = models.Split(' ').SelectMany(ClassesOf);
        var expected = (named + bases).Split(' ').Concat(classes).Select(name => "Dampkit." + name);
        Expect.Same(Sorted(expected), Sorted(typeof(Smooth).Assembly.GetExportedTypes().Select(type => type.FullName)));
    }

    public static void TheSerializedFieldsAreThese()
    {
        ExpectFields("Damper", "SmoothTime=0.3 SnapDistance=0");
        ExpectFields("SmoothDamp", "SmoothTime=0.3 MaxSpeed=Infinity NoOvershoot=False SnapDistance=0");
        ExpectFields("Spring", "Frequency=2 DampingRatio=1 Lead=0 SnapDistance=0");
        ExpectFields("Follower", "SmoothTime=0.3 UseFallTime=False FallTime=0.3 DeadZone=0 UseMaxDistance=False " +
                                     "MaxDistance=0 UseBounds=False Min=0 Max=0 EaseIn=True SnapDistance=0");
        ExpectFields("Mover",
                     "SmoothTime=0.3 UseBrakeTime=False BrakeTime=0.3 UseBounds=False Min=0 Max=0 EaseIn=True");
        ExpectFields("Transition", "SmoothTime=0.3");
        ExpectFields("NoiseFilter", FormattableString.Invariant(
                                        $"SmoothTime=0.3 LagDistance=Infinity SpeedTime={(float)(0.5 / Math.PI)}"));
        ExpectFields("Snapshots", "SmoothTime=0.1 MaxExtrapolation=0");
        ExpectFields("PlaybackClock", "Margin=0.01 MaxDelay=0.5 MaxDrift=0.05");
    }

    static void ExpectFields(string model, string expected)
    {
        foreach (Type type in ClassesOf(model).Select(name => typeof(Smooth).Assembly.GetType("Dampkit." + name)))
        {
            object fresh = Activator.CreateInstance(type);
            FieldInfo[] fields = SerializedFields(type).ToArray();
            Expect.Same(expected.Split(' '),
                        fields.Select(f => FormattableString.Invariant($"{f.Name}={LastOf(f.GetValue(fresh))}")));
            foreach (FieldInfo field in fields) ExpectInspectorHints(field);
        }
    }

    static object LastOf(object value) => value is Vector2 flat ? flat.y : value is Vector3 solid ? solid.z : value;

    static IEnumerable<FieldInfo> SerializedFields(Type type)
    {
        if (type == typeof(object)) return new FieldInfo[0];
        Expect.That(type.IsSerializable, type.Name + " is serializable");
        var flags = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        return SerializedFields(type.BaseType).Concat(type.GetFields(flags).Where(field => !field.IsNotSerialized));
    }

    static void ExpectInspectorHints(FieldInfo field)
    {
        Expect.That(field.IsPublic && !field.IsInitOnly, field.Name + " can be serialized");
        Expect.That(field.GetCustomAttribute<TooltipAttribute>()?.tooltip.Length > 0, field.Name + " has a tooltip");
        if (field.FieldType == typeof(bool) || field.Name == "Min" || field.Name == "Max") return;
        var range = field.GetCustomAttribute<RangeAttribute>();
        float? least = range?.min ?? field.GetCustomAttribute<MinAttribute>()?.min;
        Expect.That(field.Name == "SpeedTime" ? least > 0 : least == 0, field.Name + " stops at its least");
        Expect.That(field.Name is "Lead" or "MaxDrift" ? range?.max == 1 : range == null,
                    "a share alone has a top, of 1");
    }
}
