// Nanoseconds per step, beside the classic formula in plain float. Every case of a type moves 256 separate values
// behind the same targets, which never stop, and pays for one call a step. The cases take turns in short rounds and the
// best round counts, so that a busy machine slows them alike.

using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using Dampkit;
using UnityEngine;

static class Benchmark
{
    const int Count = 256;
    const int Frames = 64;
    const int Rounds = 100;

    // Not constants, which the compiler could fold into the step.
    static float smoothTime = 0.3f, noLimit = float.PositiveInfinity, dt = 1 / 60f;

    static readonly Random Dice = new Random(1);

    static double[] AnyNumbers()
    {
        var numbers = new double[3 * Count];
        for (int i = 0; i < numbers.Length; ++i) numbers[i] = Dice.NextDouble();
        return numbers;
    }

    static readonly double[] Sizes = AnyNumbers(), Phases = AnyNumbers();

    // The targets of each frame. Every component swings once a round, by up to 10 either way.
    static T[][] Track<T>(Func<float, float, float, T> make)
    {
        var track = new T[Frames][];
        for (int frame = 0; frame < Frames; ++frame)
        {
            double turns = (double)frame / Frames;
            Func<int, float> at = k => (float)((1 + 9 * Sizes[k]) * Math.Sin(2 * Math.PI * (turns + Phases[k])));
            track[frame] = new T[Count];
            for (int i = 0; i < Count; ++i) track[frame][i] = make(at(3 * i), at(3 * i + 1), at(3 * i + 2));
        }
        return track;
    }

    static readonly float[][] Numbers = Track((x, y, z) => x);
    static readonly Vector3[][] Places = Track((x, y, z) => new Vector3(x, y, z));
    static readonly Quaternion[][] Facings = Track((x, y, z) => Quaternion.Euler(5 * x, 5 * y, 5 * z));

    static int frameNow;

    delegate void Frame<T, TState>(T[] x, T[] g, TState[] states);

    sealed class Case
    {
        public string Name;
        public Action RunFrame;
        public Case Baseline;
        public double Best = double.MaxValue;
    }

    static Case Make<T, TState>(string name, Case baseline, T[][] track, Frame<T, TState> frame)
        where TState : new()
    {
        var x = (T[])track[0].Clone();
        var states = new TState[Count];
        for (int i = 0; i < Count; ++i) states[i] = new TState();
        return new Case { Name = name, Baseline = baseline, RunFrame = () => frame(x, track[frameNow], states) };
    }

    // The `unity` step of docs/model.md, without the casts that keep Classic.Unity's bits the same everywhere.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static float Plain(float x, float g, ref float v, float time, float maxSpeed, float seconds)
    {
        time = time > 1e-4f ? time : 1e-4f;
        float omega = 2 / time, a = omega * seconds, reach = maxSpeed * time, pull = g - x;
        float fade = 1 / (1 + a + 0.48f * a * a + 0.235f * a * a * a);
        if (pull > reach) pull = reach;
        if (pull < -reach) pull = -reach;
        float k = (v - omega * pull) * seconds;
        float y = x + pull + (k - pull) * fade;
        v = (v - omega * k) * fade;
        if ((g > x) != (y > g)) return y;
        v = 0;
        return g;
    }

    // By component, since Mono would make a call of each of Vector3's operators.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static Vector3 Plain(Vector3 x, Vector3 g, ref Vector3 v, float time, float maxSpeed, float seconds)
    {
        time = time > 1e-4f ? time : 1e-4f;
        float omega = 2 / time, a = omega * seconds, reach = maxSpeed * time;
        float fade = 1 / (1 + a + 0.48f * a * a + 0.235f * a * a * a);
        float ex = g.x - x.x, ey = g.y - x.y, ez = g.z - x.z;
        float px = ex, py = ey, pz = ez, squared = ex * ex + ey * ey + ez * ez;
        if (squared > reach * reach)
        {
            float share = reach / (float)Math.Sqrt(squared);
            px *= share;
            py *= share;
            pz *= share;
        }
        float kx = (v.x - omega * px) * seconds, ky = (v.y - omega * py) * seconds, kz = (v.z - omega * pz) * seconds;
        x.x += px + (kx - px) * fade;
        x.y += py + (ky - py) * fade;
        x.z += pz + (kz - pz) * fade;
        v.x = (v.x - omega * kx) * fade;
        v.y = (v.y - omega * ky) * fade;
        v.z = (v.z - omega * kz) * fade;
        if (ex * (x.x - g.x) + ey * (x.y - g.y) + ez * (x.z - g.z) <= 0) return x;
        v = default(Vector3);
        return g;
    }

    static void PlainFloats(float[] x, float[] g, float[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Plain(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void PlainVectors(Vector3[] x, Vector3[] g, Vector3[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Plain(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void ClassicFloats(float[] x, float[] g, float[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Classic.Unity(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void Floats(float[] x, float[] g, float[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void LimitedFloats(float[] x, float[] g, float[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref v[i], smoothTime, 2, dt);
    }

    static void Angles(float[] x, float[] g, float[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDampAngle(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void GuardedFloats(float[] x, float[] g, float[] v)
    {
        float[] before = Numbers[(frameNow + Frames - 1) % Frames];
        for (int i = 0; i < Count; ++i)
        {
            x[i] = Smooth.SmoothDampMovingTarget(x[i], g[i], ref v[i], before[i], smoothTime, noLimit, dt);
        }
    }

    static void Follow(float[] x, float[] g, Smoother<float, float>[] smoothers)
    {
        for (int i = 0; i < Count; ++i) x[i] = smoothers[i].Follow(g[i], dt);
    }

    static void Follow(Vector3[] x, Vector3[] g, Smoother<Vector3, Vector3>[] smoothers)
    {
        for (int i = 0; i < Count; ++i) x[i] = smoothers[i].Follow(g[i], dt);
    }

    static void Filter(Vector3[] x, Vector3[] g, NoiseFilterVector3[] filters)
    {
        for (int i = 0; i < Count; ++i)
        {
            filters[i].LagDistance = 0.1f;
            x[i] = filters[i].Follow(g[i], dt);
        }
    }

    static void Seek(float[] x, float[] g, Smoother<float, float>[] smoothers)
    {
        for (int i = 0; i < Count; ++i) x[i] = smoothers[i].Seek(g[i], dt);
    }

    static void FollowedFloats(float[] x, float[] g, SmoothState[] states)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref states[i], smoothTime, noLimit, dt);
    }

    static void FollowedVectors(Vector3[] x, Vector3[] g, SmoothState3[] states)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref states[i], smoothTime, noLimit, dt);
    }

    static void ClassicVectors(Vector3[] x, Vector3[] g, Vector3[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Classic.Unity(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void Vectors(Vector3[] x, Vector3[] g, Vector3[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void LimitedVectors(Vector3[] x, Vector3[] g, Vector3[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref v[i], smoothTime, 2, dt);
    }

    static void Rotations(Quaternion[] x, Quaternion[] g, Vector3[] v)
    {
        for (int i = 0; i < Count; ++i) x[i] = Smooth.SmoothDamp(x[i], g[i], ref v[i], smoothTime, noLimit, dt);
    }

    static void Main()
    {
        Case number = Make<float, float>("The plain formula, float", null, Numbers, PlainFloats);
        Case vector = Make<Vector3, Vector3>("The plain formula, Vector3", null, Places, PlainVectors);
        Case[] cases = {
            number,
            Make<float, float>("Classic.Unity", number, Numbers, ClassicFloats),
            Make<float, float>("Smooth.SmoothDamp", number, Numbers, Floats),
            Make<float, float>("  at the speed limit", number, Numbers, LimitedFloats),
            Make<float, SmoothState>("  with a SmoothState", number, Numbers, FollowedFloats),
            Make<float, float>("Smooth.SmoothDampAngle", number, Numbers, Angles),
            Make<float, float>("Smooth.SmoothDampMovingTarget", number, Numbers, GuardedFloats),
            Make<float, SmoothDampFloat>("SmoothDampFloat.Follow", number, Numbers, Follow),
            Make<float, SmoothDampFloat>("SmoothDampFloat.Seek", number, Numbers, Seek),
            Make<float, DamperFloat>("DamperFloat.Follow", number, Numbers, Follow),
            Make<float, SpringFloat>("SpringFloat.Follow", number, Numbers, Follow),
            vector,
            Make<Vector3, Vector3>("Classic.Unity", vector, Places, ClassicVectors),
            Make<Vector3, Vector3>("Smooth.SmoothDamp", vector, Places, Vectors),
            Make<Vector3, Vector3>("  at the speed limit", vector, Places, LimitedVectors),
            Make<Vector3, SmoothState3>("  with a SmoothState3", vector, Places, FollowedVectors),
            Make<Vector3, SmoothDampVector3>("SmoothDampVector3.Follow", vector, Places, Follow),
            Make<Vector3, NoiseFilterVector3>("NoiseFilterVector3.Follow", vector, Places, Filter),
            Make<Quaternion, Vector3>("Smooth.SmoothDamp, Quaternion", null, Facings, Rotations),
        };
        for (int round = 0; round < Rounds; ++round)
        {
            foreach (Case each in cases)
            {
                var watch = Stopwatch.StartNew();
                for (frameNow = 0; frameNow < Frames; ++frameNow) each.RunFrame();
                each.Best = Math.Min(each.Best, 1e9 * watch.Elapsed.TotalSeconds / (Count * Frames));
            }
        }
        foreach (Case each in cases)
        {
            string ratio = each.Baseline == null ? "" : $"{each.Best / each.Baseline.Best,7:F2}x plain";
            Console.WriteLine($"{each.Name,-32}{each.Best,8:F1} ns{ratio}");
        }
    }
}
