// Holds the classes to catalog/types.def.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using Dampkit;
using UnityEngine;

static class CatalogTests
{
    // The arguments of each row that starts with this.
    static string[][] Rows(string macro)
    {
        string table = Regex.Replace(File.ReadAllText("catalog/types.def"), "\"\\s+\"", "");
        string[][] rows = Regex.Matches(table, $@"^{macro}\((.*(\n +.*)*)\)$", RegexOptions.Multiline)
                              .Select(row => Regex.Matches(row.Groups[1].Value, "\".*?\"|[^\\s,](\\(.*?\\)|[^,])*"))
                              .Select(cells => cells.Select(cell => cell.Value.Trim('"')).ToArray())
                              .ToArray();
        Expect.That(rows.Length > 0, "the catalog has rows");
        return rows;
    }

    static string Pascal(string name) => Regex.Replace(name, @"(?:^|_)(\w)", m => m.Groups[1].Value.ToUpperInvariant());

    static Type ClassOf(string[] row, string kind) => typeof(Smooth).Assembly.GetType("Dampkit." + row[1] + kind);

    // A type with no spaces has one class.
    static Type AnyClassOf(string[] row, string kind) => ClassOf(row, row[2].Length > 0 ? kind : "");

    static IEnumerable<string> Words(string list) => list.Split(' ', StringSplitOptions.RemoveEmptyEntries);

    public static void EachTypeHasAClassForEachOfItsSpaces()
    {
        var kinds = new[] { ("linear", "Float"), ("degrees", "Angle"), ("radians", "Radians"), ("scale", "Scale"),
                            ("rotation", "Quaternion") };
        foreach (string[] row in Rows("TYPE"))
            Expect.Same(Words(row[2]),
                        kinds.Where(kind => ClassOf(row, kind.Item2) != null).Select(kind => kind.Item1));
    }

    public static void EachTypeHasItsCallsAndNoneOfTheOthers()
    {
        string[] all = Rows("TYPE").SelectMany(row => Words(row[3])).Distinct().ToArray();
        foreach (string[] row in Rows("TYPE"))
        {
            Type type = AnyClassOf(row, "Angle");
            var extensions = typeof(SingleNumbers)
                                 .GetMethods(BindingFlags.Public | BindingFlags.Static)
                                 .Where(method => method.GetParameters()[0].ParameterType.IsAssignableFrom(type));
            var members = type.GetMembers().Concat(extensions).Select(member => member.Name).ToArray();
            Expect.Same(all.Where(Words(row[3]).Contains), all.Where(call => members.Contains(Pascal(call))));
        }
    }

    public static void EachTypeTakesItsTimings()
    {
        foreach (string[] row in Rows("TYPE"))
        {
            var sets = AnyClassOf(row, "Float").GetMethods().Where(method => method.Name == "Set");
            Type[] taken = sets.Select(method => method.GetParameters()[0].ParameterType).ToArray();
            // An ElapsedTiming converts to a DamperTiming.
            if (taken.Contains(typeof(DamperTiming))) taken = taken.Prepend(typeof(ElapsedTiming)).Distinct().ToArray();
            Expect.Same(Words(row[4]).Select(timing => Pascal(timing) + "Timing"), taken.Select(type => type.Name));
        }
    }

    public static void EachTypeHasItsSettingsWithTheirDefaultsAndRanges()
    {
        var settings = Rows("(?:NUMBER|FLAG)").ToDictionary(row => row[0]);
        foreach (string[] row in Rows("TYPE").Where(row => row.Length > 5))
        {
            Type type = AnyClassOf(row, "Vector2");
            object fresh = Activator.CreateInstance(type);
            Match[] listed = Regex.Matches(row[5], @"(ONE|ONE_AT|AXES)\((\w+)(?:, (.+?))?\)").ToArray();
            Expect.Same(listed.Select(field => Pascal(field.Groups[2].Value)),
                        type.GetFields().Select(field => field.Name).Where(name => !Regex.IsMatch(name, "^Use")));
            foreach (GroupCollection field in listed.Select(match => match.Groups))
            {
                string[] setting = settings[field[2].Value];
                ExpectField(fresh, setting, field[1].Value, field[3].Success ? field[3].Value : setting[1]);
            }
        }
    }

    // A setting whose default is no number is infinite, or has a switch that is off.
    static void ExpectField(object fresh, string[] setting, string width, string initial)
    {
        FieldInfo field = fresh.GetType().GetField(Pascal(setting[0]));
        object value = field.GetValue(fresh);
        Expect.That((value is Vector2) == (width == "AXES"), field.Name + " has its width");
        FieldInfo use = fresh.GetType().GetField(field.Name is "Min" or "Max" ? "UseBounds" : "Use" + field.Name);
        Expect.That(use != null ? Regex.IsMatch(initial, "unlimited|same_time") && use.GetValue(fresh) is false
                                : Parse(initial).Equals(value is Vector2 axes ? axes.y : value),
                    field.Name + " has its default");
        if (value is bool) return;
        var range = field.GetCustomAttribute<RangeAttribute>();
        float? least = range?.min ?? field.GetCustomAttribute<MinAttribute>()?.min;
        Expect.That(least == EndOf(setting[2]) && range?.max == EndOf(setting[3]), field.Name + " has its range");
    }

    static object Parse(string cell)
    {
        if (bool.TryParse(cell, out bool flag)) return flag;
        return cell == "unlimited" ? float.PositiveInfinity : float.Parse(cell, CultureInfo.InvariantCulture);
    }

    static float? EndOf(string end) => Regex.IsMatch(end, "unlimited|1e29") ? null : (float?)Parse(end);
}
