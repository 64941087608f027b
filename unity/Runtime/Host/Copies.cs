using static Dampkit.Detail.Config;

namespace Dampkit.Detail
{
    internal static class Copies
    {
        // The compiler cannot tell: a DamperFloat and a SpringAngle share the CopyFrom of their base class.
        public static bool AreAlike(object copy, object source)
        {
            return Require(source != null, Fault.CopyOfNull) &&
                   Require(source.GetType() == copy.GetType(), Fault.CopyOfOtherClass);
        }
    }
}
