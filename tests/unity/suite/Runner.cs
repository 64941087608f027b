// Runs every public method of every class named ...Tests, from the root of the repository.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

static class Runner
{
    static int Main()
    {
        const BindingFlags declared = BindingFlags.Public | BindingFlags.Static | BindingFlags.DeclaredOnly;
        var suites = typeof(Runner).Assembly.GetTypes().Where(t => t.Name.EndsWith("Tests", StringComparison.Ordinal));
        MethodInfo[] tests = suites.SelectMany(suite => suite.GetMethods(declared)).ToArray();
        int passed = tests.Count(Passes);
        Console.WriteLine($"{passed} of {tests.Length} tests passed");
        return passed == tests.Length && passed > 0 ? 0 : 1;
    }

    // A test fails if it logs an error that it does not take.
    static bool Passes(MethodInfo test)
    {
        StandIn.Engine.Errors.Clear();
        StandIn.Engine.Boxes.Clear();
        StandIn.Engine.Lines.Clear();
        StandIn.Engine.WallZ = float.NegativeInfinity;
        try
        {
            test.Invoke(null, null);
            Expect.Errors();
            return true;
        }
        catch (Exception failure)
        {
            Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {failure.InnerException ?? failure}");
            return false;
        }
    }
}

static class Expect
{
    public static void That(bool condition, string claim)
    {
        if (!condition) throw new InvalidOperationException("Expected that " + claim);
    }

    public static void Near(double expected, double actual, double tolerance = 0)
    {
        That(Math.Abs(actual - expected) <= tolerance, $"{actual:G17} is within {tolerance} of {expected:G17}");
    }

    public static void Same(IEnumerable<string> expected, IEnumerable<string> actual)
    {
        That(expected.SequenceEqual(actual), $"[{string.Join(", ", actual)}] is [{string.Join(", ", expected)}]");
    }

    // These, and no others, have been logged since the last call.
    public static void Errors(params string[] messages)
    {
        string[] logged = StandIn.Engine.Errors.ToArray();
        StandIn.Engine.Errors.Clear();
        Same(messages, logged);
    }
}
