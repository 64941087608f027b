// Plays each class of the docs' C# samples for a few frames, and fails if the package logs an error.

using System;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;

static class Scene
{
    static object Argument(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if (type == typeof(Quaternion)) return Quaternion.Euler(0, 90, 0);
        return type == typeof(Vector3) ? new Vector3(1, 2, 3) : Convert.ChangeType(0.02, type);
    }

    static void Play(Type type)
    {
        object script = Activator.CreateInstance(type);
        foreach (FieldInfo field in type.GetFields().Where(field => field.FieldType == typeof(Transform)))
            field.SetValue(script, new Transform { position = new Vector3(1, 2, 3) });
        var own = BindingFlags.DeclaredOnly | BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
        for (int frame = 0; frame < 3; ++frame)
        {
            foreach (MethodInfo method in type.GetMethods(own))
                method.Invoke(script, method.GetParameters().Select(Argument).ToArray());
        }
    }

    static int Main()
    {
        Engine.DeltaTime = Engine.UnscaledDeltaTime = 1f / 60;
        foreach (Type type in typeof(Scene).Assembly.GetExportedTypes())
        {
            Play(type);
            if (Engine.Errors.Count == 0) continue;
            Console.WriteLine($"{type.Name}: {Engine.Errors[0]}");
            return 1;
        }
        return 0;
    }
}
