// Clone and CopyFrom, for rollback.

using System;
using System.Linq;
using System.Reflection;
using Dampkit;

static class CopyTests
{
    // With another value in every field that can change, private ones too, so that none can be forgotten.
    static object Scrambled(Type type)
    {
        object rig = Made.Object(type);
        var dice = new Random(1);
        foreach (FieldInfo field in Made.Fields(type).Where(field => !field.IsInitOnly))
            field.SetValue(rig, field.GetValue(rig) is bool on ? !on : Made.Value(field.FieldType, dice));
        return rig;
    }

    public static void EveryClassClonesAllOfItselfAsItsOwnType()
    {
        foreach (Type type in Made.Classes)
        {
            object rig = Scrambled(type);
            object clone = type.GetMethods().Single(m => m.Name == "Clone" && m.ReturnType == type).Invoke(rig, null);
            Expect.That(clone != rig, type.Name + " makes a new object");
            Expect.Same(Made.Contents(rig), Made.Contents(clone));
        }
    }

    public static void EveryClassCopiesAllOfAnother()
    {
        foreach (Type type in Made.Classes)
        {
            object copy = Made.Object(type);
            type.GetMethod("CopyFrom").Invoke(copy, new[] { Scrambled(type) });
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
