// Burst cannot run here. This reads the compiled code that the static functions reach, and refuses what Burst's manual
// excludes: objects, strings, exceptions, virtual calls, static fields that change, and the class library beyond Math.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using Dampkit;

static class BurstTests
{
    const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static |
                                  BindingFlags.Instance | BindingFlags.DeclaredOnly;
    static readonly string[] Managed =
        "box unbox unbox.any castclass isinst newarr ldstr ldnull ldftn ldvirtftn ldtoken throw stsfld".Split(' ');
    static readonly Dictionary<short, OpCode> Codes =
        typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

    public static void TheStaticFunctionsUseOnlyWhatBurstAccepts()
    {
        var roots =
            new[] { typeof(Smooth), typeof(Classic), typeof(Timing) }.SelectMany(type => type.GetMethods(Declared));
        var reached = new HashSet<MethodBase>();
        Expect.Same(new string[0], Objections(roots.Where(method => !ReadsTheClock(method)), reached));
        Expect.That(reached.Any(method => method.Name == "Bend"), "calls through type parameters were followed");
    }

    public static void TheClassesAndTheClockAreRefused()
    {
        MethodBase[] follow = { typeof(SmoothDampFloat).GetMethod("Follow", new[] { typeof(float), typeof(float) }) };
        Expect.That(Objections(follow, new HashSet<MethodBase>()).Any(), "a class is refused");
        var clocked = typeof(Smooth).GetMethods().Where(ReadsTheClock);
        Expect.That(Objections(clocked, new HashSet<MethodBase>()).Any(), "Time.deltaTime is refused");
    }

    static bool ReadsTheClock(MethodInfo method) => ClockOverloads.FullFormOf(method) != null;

    static List<string> Objections(IEnumerable<MethodBase> roots, HashSet<MethodBase> reached)
    {
        var objections = new List<string>();
        var pending = new Stack<MethodBase>(roots);
        while (pending.Count > 0)
        {
            MethodBase method = pending.Pop();
            if (!reached.Add(method) || method.IsDefined(typeof(Unity.Burst.BurstDiscardAttribute), false)) continue;
            Type owner = method.DeclaringType;
            if (owner == typeof(Math) || (owner.Namespace == "UnityEngine" && owner.IsValueType)) continue;
            if (owner.Assembly != typeof(Smooth).Assembly || !(method.IsStatic || owner.IsValueType))
            {
                objections.Add($"a call of {owner.Name}.{method.Name}");
                continue;
            }
            objections.AddRange(Read(method, pending).Select(what => $"{what} in {owner.Name}.{method.Name}"));
        }
        return objections;
    }

    // Returns what is wrong with the method itself, and adds those that it calls to `pending`.
    static IEnumerable<string> Read(MethodBase method, Stack<MethodBase> pending)
    {
        MethodBody body = method.GetMethodBody();
        if (body.ExceptionHandlingClauses.Count > 0) yield return "a try block";
        Type[] ofType = method.DeclaringType.GetGenericArguments();
        Type[] ofMethod = method.IsGenericMethod ? method.GetGenericArguments() : null;
        byte[] il = body.GetILAsByteArray();
        Type receiver = null;
        for (int at = 0; at < il.Length;)
        {
            OpCode code = Codes[il[at] == 0xfe ? (short)(0xfe00 | il[at + 1]) : (short)il[at]];
            at += code.Size;
            int token = at + 4 <= il.Length ? BitConverter.ToInt32(il, at) : 0;
            at += OperandSize(code.OperandType, token);
            if (Managed.Contains(code.Name))
            {
                yield return code.Name;
            }
            else if (code == OpCodes.Ldsfld || code == OpCodes.Ldsflda)
            {
                if (!method.Module.ResolveField(token, ofType, ofMethod).IsInitOnly) yield return "a static variable";
            }
            else if (code.OperandType == OperandType.InlineMethod)
            {
                MethodBase callee = method.Module.ResolveMethod(token, ofType, ofMethod);
                pending.Push(receiver?.GetMethod(callee.Name) ?? callee);
            }
            receiver = code == OpCodes.Constrained ? method.Module.ResolveType(token, ofType, ofMethod) : null;
        }
    }

    static int OperandSize(OperandType type, int token)
    {
        if (type == OperandType.InlineNone) return 0;
        if (type == OperandType.InlineSwitch) return 4 + 4 * token;
        if (type == OperandType.InlineVar) return 2;
        if (type == OperandType.InlineI8 || type == OperandType.InlineR) return 8;
        return type != OperandType.ShortInlineR && type.ToString().StartsWith("Short", StringComparison.Ordinal) ? 1
                                                                                                                 : 4;
    }
}
