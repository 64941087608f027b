# Turns the C# blocks of the package's README and manual into one file that has to compile. A block is a class, aliases, or
# statements that use the fields below.
BEGIN {
    print "using Dampkit; using UnityEngine;"
    print "public abstract class Readme {"
    print "public float x, target, previousTarget, velocity, maxSpeed, dt;"
    print "public Vector3 position, spin; public Quaternion rotation, facing;"
    print "public Color color; public SmoothState4 fade;"
}
/^```csharp$/ {
    inside = 1
    getline
    aliases = /^using /
    statements = !aliases && !/ class /
    if (statements) print "public void Line" NR "() {"
}
/^```$/ && inside {
    inside = 0
    if (statements) print "}"
}
inside && aliases { usings = usings $0 "\n" }
inside && !aliases { print }
END {
    print "}"
    print "namespace Beside { using MEC; using Dampkit;\n" usings
    print "public class Both { public Timing theirs; public ElapsedTiming ours = DampTiming.HalfLife(1); } }"
}
