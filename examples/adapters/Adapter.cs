// Lets dampkit test a C# function. Put yours in Step, and run:
//
//     dotnet new console -o adapter
//     cp Adapter.cs adapter/Program.cs
//     dotnet build adapter -o out
//     dampkit check --command "dotnet out/adapter.dll"

#nullable disable

using System;
using System.Globalization;

static class Adapter
{
    // Returns the new value. With no use for a velocity, leave it as it is.
    static double Step(double current, ref double velocity, double previousTarget, double target, double smoothTime,
                       double maxSpeed, double dt)
    {
        double share = 1 - Math.Exp(-dt / smoothTime);
        return current + (target - current) * share;
    }

    static void Main()
    {
        // The user's own culture might have a decimal comma, and another word for Infinity.
        CultureInfo culture = CultureInfo.InvariantCulture;
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            double[] given = Array.ConvertAll(line.Split(' '), word => double.Parse(word, culture));
            double velocity = given[1];
            double value = Step(given[0], ref velocity, given[2], given[3], given[4], given[5], given[6]);
            Console.WriteLine(string.Format(culture, "{0:G17} {1:G17}", value, velocity));
        }
    }
}
