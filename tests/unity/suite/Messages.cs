using System.Reflection;
using UnityEngine;

static class Messages
{
    // Calls a private method such as LateUpdate, as Unity does.
    public static void Send(MonoBehaviour script, string message, int times = 1)
    {
        MethodInfo method = script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
        for (int i = 0; i < times; ++i) method.Invoke(script, null);
    }
}
