// Tells the overloads that read Unity's clock from those that are given a deltaTime.

using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;

static class ClockOverloads
{
    // The overload that has the same parameters and then a deltaTime, or null if there is none.
    public static MethodInfo FullFormOf(MethodInfo method)
    {
        bool extends = method.IsDefined(typeof(ExtensionAttribute), false);
        Type owner = extends ? method.GetParameters()[0].ParameterType : method.ReflectedType;
        string[] own = Parameters(method).Skip(extends ? 1 : 0).ToArray();
        var overloads = owner.GetMethods().Where(other => other.Name == method.Name);
        return overloads.SingleOrDefault(other => AddsTheTime(own, Parameters(other)));
    }

    static bool AddsTheTime(string[] own, string[] longer)
    {
        string[] added = longer.Skip(own.Length).Except(new[] { "Single maxSpeed" }).ToArray();
        return longer.Take(own.Length).SequenceEqual(own) && added.Length == 1 &&
               added[0].EndsWith(" deltaTime", StringComparison.Ordinal);
    }

    static string[] Parameters(MethodInfo method)
    {
        return method.GetParameters().Select(p => p.ParameterType.Name + " " + p.Name).ToArray();
    }
}
