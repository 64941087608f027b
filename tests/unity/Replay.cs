// Repeats the calls that the C++ library recorded (see steps/record.hpp), and wants the same bits. It goes by
// reflection, so it serves the package with Unity's vectors and with those of System.Numerics.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using Dampkit;

sealed class Replay : TraceListener
{
    const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    const int LeastSteps = 100000;
    static readonly string[] StepNames = { ".Follow", ".Seek", ".Steer", ".Drive", ".Apply", ".Update", "Smooth." };

    static readonly MethodInfo[] Extensions =
        typeof(SingleNumbers).GetMethods(BindingFlags.Static | BindingFlags.Public);

    readonly Dictionary<string, MemberInfo> members = new Dictionary<string, MemberInfo>();
    readonly Dictionary<string, int> calls = new Dictionary<string, int>();
    readonly Queue<double> arguments = new Queue<double>();
    readonly List<double> results = new List<double>();
    object instance, timing;
    int traced;

    Replay()
    {
        var classes = typeof(Smooth).Assembly.GetExportedTypes().Where(t => t.IsSealed && t.IsClass &&
                                                                            t != typeof(SingleNumbers));
        foreach (Type type in classes.Where(t => !t.IsSubclassOf(typeof(UnityEngine.MonoBehaviour))))
        {
            if (!type.IsAbstract) members[type.Name + ".New"] = type;
            foreach (FieldInfo field in type.GetFields()) members[type.Name + "." + field.Name] = field;
            MethodInfo[] methods = type.GetMethods().Where(IsRecorded).ToArray();
            foreach (MethodInfo method in methods) members.Add(NameOf(type, method, methods), method);
            foreach (MethodInfo method in Extensions.Where(
                         m => m.GetParameters()[0].ParameterType.IsAssignableFrom(type)))
                members.Add(type.Name + "." + method.Name, method);
        }
    }

    // The suite tests the others, which have no arithmetic of their own.
    static bool IsRecorded(MethodInfo method)
    {
        return method.DeclaringType != typeof(object) && method.Name != "Clone" && method.Name != "CopyFrom" &&
               !MixesVectors(method) && ClockOverloads.FullFormOf(method) == null;
    }

    // Those only convert and hand on, and exist only in Unity.
    static bool MixesVectors(MethodInfo method)
    {
        return method.GetParameters()
                   .Take(2)
                   .Select(p => p.ParameterType.Name)
                   .Distinct()
                   .Count(n => n.StartsWith("Vector", StringComparison.Ordinal)) == 2;
    }

    // With what tells overloads apart: for a function its value and any state, and otherwise a timing or a count.
    static string NameOf(Type type, MethodInfo method, MethodInfo[] methods)
    {
        string name = type.Name + "." + method.Name.Replace("get_", "");
        ParameterInfo[] parameters = method.GetParameters();
        if (method.IsStatic && type != typeof(Timing))
        {
            string state = parameters.Any(p => p.Name == "state") ? ", state" : "";
            return $"{name}({parameters[0].ParameterType.Name}{state})";
        }
        MethodInfo[] overloads = methods.Where(other => other.Name == method.Name).ToArray();
        if (overloads.Any(other => other.GetParameters().Length < parameters.Length))
            return $"{name}({parameters.Length})";
        return overloads.Length > 1 && parameters[0].ParameterType == typeof(DamperTiming) ? name + "(damper)" : name;
    }

    public override void Write(string message) {}

    public override void WriteLine(string message) => ++traced;

    static int Main(string[] paths)
    {
        var replay = new Replay();
        Trace.Listeners.Clear();
        Trace.Listeners.Add(replay);
        using (var reader = new BinaryReader(new BufferedStream(File.OpenRead(paths[0]))))
        {
            return replay.Run(reader) ? 0 : 1;
        }
    }

    bool Run(BinaryReader reader)
    {
        int wrong = 0;
        bool hasColors = members.ContainsKey("DamperColor.New");
        for (long end = reader.BaseStream.Length; reader.BaseStream.Position < end && wrong < 5;)
        {
            string name = reader.ReadString();
            if (!hasColors) name = name.Replace("Color", "Vector4");
            double[] given = ReadNumbers(reader);
            double[] expected = ReadNumbers(reader);
            Call(name, given);
            if (expected.Select(Bits).SequenceEqual(results.Select(Bits))) continue;
            Console.WriteLine($"Call {calls.Values.Sum()}, {name}\n  given {Text(given)}");
            Console.WriteLine($"  C++   {Text(expected)}\n  C#    {Text(results)}");
            ++wrong;
        }
        if (wrong > 0) return false;
        string[] missed = members.Keys.Except(calls.Keys).ToArray();
        if (missed.Length > 0) Console.WriteLine("Never called: " + string.Join(", ", missed));
        int steps = calls.Where(c => StepNames.Any(c.Key.Contains) && !c.Key.Contains("Factor")).Sum(c => c.Value);
        Console.WriteLine(
            $"Same bits as C++: {calls.Values.Sum()} calls of {calls.Count} members, {steps} of them steps");
        return missed.Length == 0 && steps >= LeastSteps;
    }

    void Call(string name, double[] given)
    {
        calls.TryGetValue(name, out int count);
        calls[name] = count + 1;
        results.Clear();
        foreach (double number in given) arguments.Enqueue(number);
        MemberInfo member = members[name];
        if (member is FieldInfo field)
        {
            field.SetValue(instance, Take(field.FieldType));
        }
        else if (member is MethodInfo method)
        {
            Invoke(method);
        }
        else
        {
            ConstructorInfo constructor =
                ((Type)member).GetConstructors().Single(c => c.GetParameters().Length == given.Length);
            instance = constructor.Invoke(constructor.GetParameters().Select(p => Take(p.ParameterType)).ToArray());
            AddState();
        }
        if (arguments.Count > 0) throw new InvalidDataException(name + " was given too many numbers");
        results.Add(traced + StandIn.Engine.Errors.Count);
        traced = 0;
        StandIn.Engine.Errors.Clear();
    }

    void Invoke(MethodInfo method)
    {
        ParameterInfo[] parameters = method.GetParameters();
        bool extends = method.DeclaringType == typeof(SingleNumbers);
        object[] values =
            parameters.Select(p => extends && p.Position == 0 ? instance : Take(p.ParameterType)).ToArray();
        object result = method.Invoke(instance, values);
        if (method.DeclaringType == typeof(Timing)) timing = result;
        if (result != null) results.AddRange(Numbers(result));
        foreach (ParameterInfo kept in parameters.Where(p => p.ParameterType.IsByRef))
        {
            results.AddRange(Numbers(values[kept.Position]));
        }
        if (extends || (!method.IsStatic && !(parameters.Length == 1 && parameters[0].Name == "timing"))) AddState();
    }

    // A smoother's doubles, without the components that its type does not use.
    void AddState()
    {
        Type type = instance.GetType();
        FieldInfo state = type.GetField("State", Fields);
        if (state == null) return;
        foreach (string part in new[] { "Value", "Target", "Velocity" })
        {
            Type shown = type.GetProperty(part)?.PropertyType;
            if (shown == null) continue;
            object held = state.FieldType.GetField(part).GetValue(state.GetValue(instance));
            results.AddRange(Numbers(held).Take(shown.IsPrimitive ? 1 : shown.GetFields(Fields).Length));
        }
    }

    object Take(Type type)
    {
        if (type.IsByRef) return Take(type.GetElementType());
        if (type == typeof(DamperTiming) && timing is ElapsedTiming elapsed) return (DamperTiming)elapsed;
        if (type.Name.EndsWith("Timing", StringComparison.Ordinal)) return timing;
        if (type.IsPrimitive) return Convert.ChangeType(arguments.Dequeue(), type);
        object value = Activator.CreateInstance(type);
        foreach (FieldInfo field in type.GetFields(Fields)) field.SetValue(value, Take(field.FieldType));
        return value;
    }

    static IEnumerable<double> Numbers(object value)
    {
        if (value.GetType().IsPrimitive) return new[] { Convert.ToDouble(value) };
        return value.GetType().GetFields(Fields).SelectMany(field => Numbers(field.GetValue(value)));
    }

    static double[] ReadNumbers(BinaryReader reader)
    {
        var numbers = new double[reader.ReadByte()];
        for (int i = 0; i < numbers.Length; ++i) numbers[i] = reader.ReadDouble();
        return numbers;
    }

    // Only the classic functions return NaN, and its sign is the processor's choice.
    static long Bits(double x) => BitConverter.DoubleToInt64Bits(double.IsNaN(x)? double.NaN: x);

    static string Text(IEnumerable<double> numbers)
    {
        return string.Join(" ", numbers.Select(x => x == 0 && Bits(x) != 0 ? "-0" : x.ToString("G17")));
    }
}
