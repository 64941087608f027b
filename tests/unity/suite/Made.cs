// Made-up arguments and objects, for the tests that go through every class or overload by reflection.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Dampkit;

static class Made
{
    public static readonly Type[] Classes = typeof(Smooth)
                                                .Assembly.GetExportedTypes()
                                                .Where(t => t.IsClass && !t.IsAbstract && t != typeof(SmoothFollow))
                                                .ToArray();

    public static object Object(Type type) => type == typeof(FixedStep) ? new FixedStep(0.02)
                                                                        : Activator.CreateInstance(type);

    // Every number in it is another one, from 1 to 2, and every switch is on.
    public static object Value(Type type, Random dice)
    {
        if (type.IsByRef) return Value(type.GetElementType(), dice);
        if (type.IsEnum) return Enum.ToObject(type, 1);
        if (type.IsPrimitive) return Convert.ChangeType(1 + dice.NextDouble(), type);
        if (!type.IsValueType) return Object(type);
        object value = Activator.CreateInstance(type);
        foreach (FieldInfo field in Fields(type)) field.SetValue(value, Value(field.FieldType, dice));
        return value;
    }

    // Those that hold data, of the type and its bases.
    public static IEnumerable<FieldInfo> Fields(Type type)
    {
        if (type == null) return new FieldInfo[0];
        var flags = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        var own = type.GetFields(flags).Where(field => field.FieldType.IsValueType || field.FieldType.IsArray);
        return Fields(type.BaseType).Concat(own);
    }

    // All that it holds, to the last bit.
    public static IEnumerable<string> Contents(object value)
    {
        if (value.GetType().IsPrimitive || value is Enum) return new[] { Convert.ToDouble(value).ToString("G17") };
        if (value is Array items) return items.Cast<object>().SelectMany(Contents).ToArray();
        return Fields(value.GetType()).SelectMany(field => Contents(field.GetValue(value))).ToArray();
    }
}
