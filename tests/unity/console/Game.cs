// Follows a target that moves at 6 m/s, on frames whose milliseconds are the lines of the input. Prints the least and
// the greatest lag once the start has faded.

using System;
using System.Globalization;
using System.Numerics;
using Dampkit;

static class Game
{
    static void Main()
    {
        SmoothState3 motion = default;
        Vector3 position = default;
        double time = 0, least = double.PositiveInfinity, greatest = double.NegativeInfinity;
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            float dt = float.Parse(line, CultureInfo.InvariantCulture) / 1000;
            time += dt;
            var target = new Vector3((float)(6 * time), 0, 0);
            position = Smooth.SmoothDamp(position, target, ref motion, 0.3f, deltaTime: dt);
            if (time < 3) continue;
            least = Math.Min(least, Vector3.Distance(position, target));
            greatest = Math.Max(greatest, Vector3.Distance(position, target));
        }
        Console.WriteLine(FormattableString.Invariant($"{least:F3} to {greatest:F3} m"));
    }
}
