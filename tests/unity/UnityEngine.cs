// A stand-in for the few members of UnityEngine that the package, its samples and its README use, declared as Unity's
// scripting reference declares them. The implicit conversions are here because they can make an overload ambiguous.

using System;
using System.Collections.Generic;

namespace Unity.Burst
{
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
    public class BurstDiscardAttribute : Attribute
    {
    }
}

namespace Unity.Mathematics
{
    public struct float3
    {
        public float x, y, z;

        public static implicit operator UnityEngine.Vector3(float3 v) => new UnityEngine.Vector3(v.x, v.y, v.z);

        public static implicit operator float3(UnityEngine.Vector3 v) => new float3 { x = v.x, y = v.y, z = v.z };
    }
}

// More Effective Coroutines, whose main class has the name of one of the package's.
namespace MEC
{
    public class Timing
    {
    }
}

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y)
        {
            this.x = x;
            this.y = y;
        }

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);

        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);

        public static Vector2 operator*(float d, Vector2 a)
        {
            return new Vector2(d * a.x, d * a.y);
        }

        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);

        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        public float sqrMagnitude => x * x + y * y + z * z;

        public static Vector3 Min(Vector3 a, Vector3 b)
        {
            return new Vector3(Math.Min(a.x, b.x), Math.Min(a.y, b.y), Math.Min(a.z, b.z));
        }

        public static Vector3 Max(Vector3 a, Vector3 b)
        {
            return new Vector3(Math.Max(a.x, b.x), Math.Max(a.y, b.y), Math.Max(a.z, b.z));
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);

        public static Vector3 operator*(float d, Vector3 a)
        {
            return new Vector3(d * a.x, d * a.y, d * a.z);
        }
    }

    public struct Vector4
    {
        public float x, y, z, w;

        public Vector4(float x, float y, float z, float w)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }

        public static implicit operator Vector4(Vector2 v) => new Vector4(v.x, v.y, 0, 0);

        public static implicit operator Vector4(Vector3 v) => new Vector4(v.x, v.y, v.z, 0);

        public static implicit operator Vector2(Vector4 v) => new Vector2(v.x, v.y);

        public static implicit operator Vector3(Vector4 v) => new Vector3(v.x, v.y, v.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w)
        {
            this.x = x;
            this.y = y;
            this.z = z;
            this.w = w;
        }

        // Degrees about z, then x, then y.
        public static Quaternion Euler(float x, float y, float z)
        {
            const float radians = (float)(Math.PI / 180);
            return From(System.Numerics.Quaternion.CreateFromYawPitchRoll(y * radians, x * radians, z * radians));
        }

        // Turns z towards `forward`, with y upwards.
        public static Quaternion LookRotation(Vector3 forward)
        {
            double level = Math.Sqrt(forward.x * forward.x + forward.z * forward.z);
            float yaw = (float)Math.Atan2(forward.x, forward.z);
            return From(
                System.Numerics.Quaternion.CreateFromYawPitchRoll(yaw, (float)Math.Atan2(-forward.y, level), 0));
        }

        public static Quaternion operator*(Quaternion lhs, Quaternion rhs) => From(To(lhs) * To(rhs));

        public static Vector3 operator*(Quaternion rotation, Vector3 point)
        {
            var turned =
                System.Numerics.Vector3.Transform(new System.Numerics.Vector3(point.x, point.y, point.z), To(rotation));
            return new Vector3(turned.X, turned.Y, turned.Z);
        }

        static Quaternion From(System.Numerics.Quaternion q) => new Quaternion(q.X, q.Y, q.Z, q.W);

        static System.Numerics.Quaternion To(Quaternion q) => new System.Numerics.Quaternion(q.x, q.y, q.z, q.w);
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);
    }

    public class MonoBehaviour
    {
        public Transform transform { get; } = new Transform();

        public T GetComponent<T>() => Activator.CreateInstance<T>();
    }

    public sealed class Camera
    {
        public float orthographicSize { get; set; } = 5;
        public float aspect { get; set; } = 2;
    }

    // It converts to and from a Vector4, and no other vector.
    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a = 1)
        {
            this.r = r;
            this.g = g;
            this.b = b;
            this.a = a;
        }

        public static Color white => new Color(1, 1, 1);
        public static Color red => new Color(1, 0, 0);
        public static Color yellow => new Color(1, 0.92f, 0.016f);
        public static Color cyan => new Color(0, 1, 1);

        public static implicit operator Vector4(Color c) => new Vector4(c.r, c.g, c.b, c.a);

        public static implicit operator Color(Vector4 v) => new Color(v.x, v.y, v.z, v.w);
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) => StandIn.Engine.Lines.Add(new[] { from, to });

        public static void DrawWireCube(Vector3 center,
                                        Vector3 size) => StandIn.Engine.Boxes.Add(new[] { center, size });
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static implicit operator int(LayerMask mask) => mask.value;

        public static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
    }

    public struct RaycastHit
    {
        public float distance { get; set; }
    }

    public class Physics
    {
        public static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo,
                                      float maxDistance, int layerMask)
        {
            hitInfo = new RaycastHit { distance = (StandIn.Engine.WallZ + radius - origin.z) / direction.z };
            return direction.z < 0 && hitInfo.distance < maxDistance;
        }
    }

    public class Time
    {
        public static float deltaTime => StandIn.Engine.DeltaTime;
        public static float unscaledDeltaTime => StandIn.Engine.UnscaledDeltaTime;
    }

    public class Input
    {
        public static float GetAxisRaw(string axisName) => StandIn.Engine.Axes[axisName];
    }

    public class Debug
    {
        public static void LogError(object message) => StandIn.Engine.Errors.Add(message.ToString());
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public class TooltipAttribute : Attribute
    {
        public readonly string tooltip;

        public TooltipAttribute(string tooltip) => this.tooltip = tooltip;
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class MinAttribute : Attribute
    {
        public readonly float min;

        public MinAttribute(float min) => this.min = min;
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute
    {
        public readonly float min, max;

        public RangeAttribute(float min, float max)
        {
            this.min = min;
            this.max = max;
        }
    }
}

namespace StandIn
{
    // What a test sets and reads in place of a running engine.
    public static class Engine
    {
        public static float DeltaTime, UnscaledDeltaTime;
        public static float WallZ = float.NegativeInfinity; // all is solid behind it
        public static readonly List<UnityEngine.Vector3[]> Boxes = new List<UnityEngine.Vector3[]>();
        public static readonly List<UnityEngine.Vector3[]> Lines = new List<UnityEngine.Vector3[]>();
        public static readonly Dictionary<string, float> Axes = new Dictionary<string, float>();
        public static readonly List<string> Errors = new List<string>();
    }
}
