// Clone and CopyFrom, for rollback.

using System;
using System.Linq;
using System.Reflection;
using Dampkit;

static class CopyTests
{
    static object Scrambled(Type type) => Scramble(Made.Object(type), new Random(1));

    // Puts another value in every field that can change, private ones too, so that none can be forgotten.
    static object Scramble(object rig, Random dice)
    {
        foreach (FieldInfo field in Made.Fields(rig.GetType()).Where(field => !field.IsInitOnly))
        {
            object held = field.GetValue(rig);
            if (held is Array items)
                for (int i = 0; i < items.Length; ++i)
                    items.SetValue(Made.Value(field.FieldType.GetElementType(), dice), i);
            else
                field.SetValue(rig, held is bool on ? !on : Made.Value(field.FieldType, dice));
        }
        return rig;
    }

    public static void EveryClassClonesAllOfItselfAsItsOwnType()
    {
        foreach (Type type in Made.Classes)
        {
            object rig = Scrambled(type);
            object clone = type.GetMethods().Single(m => m.Name == "Clone" && m.ReturnType == type).Invoke(rig, null);
            Scramble(rig, new Random(2)); // which shows anything that the two share
            Expect.Same(Made.Contents(Scrambled(type)), Made.Contents(clone));
        }
    }

    public static void EveryClassCopiesAllOfAnother()
    {
        foreach (Type type in Made.Classes)
        {
            object copy = Made.Object(type), source = Scrambled(type);
            type.GetMethod("CopyFrom").Invoke(copy, new[] { source });
            Scramble(source, new Random(2));
            Expect.Same(Made.Contents(Scrambled(type)), Made.Contents(copy));
        }
    }

    public static void ARollbackGoesOnAsIfTheWrongFramesHadNotBeen()
    {
        var rig = new SmoothDampFloat { SmoothTime = 1 };
        rig.Seek(1, 0.5f);
        SmoothDampFloat saved = rig.Clone();
        rig.SmoothTime = 0.1f;
        rig.Seek(-7, 0.3f);
        rig.CopyFrom(saved);
        Expect.Near(1 - 3 * Math.Exp(-2), rig.Update(0.5f), 1e-7);
        Expect.Near(1 - 2 / Math.E, saved.Value, 1e-7);
    }

    public static void NullOrAnotherClassIsLoggedAndChangesNothing()
    {
        var rig = new DamperFloat();
        rig.Reset(3);
        rig.CopyFrom(null);
        Expect.Errors("dampkit: CopyFrom was given null");
        rig.CopyFrom(new DamperAngle());
        Expect.Errors("dampkit: CopyFrom needs an object of the same class");
        Expect.Near(3, rig.Value);
    }
}
