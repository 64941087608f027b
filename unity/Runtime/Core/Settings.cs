// How a smoother is tuned, and what follows from that alone.

using System.Runtime.CompilerServices;
using static Dampkit.Detail.Config;
using static Dampkit.Detail.Elementary;

namespace Dampkit.Detail
{
    internal enum Model
    {
        Damper,
        SmoothDamp,
        Spring,
    }

    // A field that a model does not have holds a value that leaves it out.
    internal readonly struct Settings
    {
        // No limit. Anything larger, infinity included, means the same.
        public const double Unlimited = 1e30;

        public readonly Model Model;
        public readonly bool NoOvershoot;
        public readonly double SmoothTime, MaxSpeed, Frequency, DampingRatio, Lead, SnapDistance;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        Settings(Model model, double smoothTime, double maxSpeed, bool noOvershoot, double frequency,
                 double dampingRatio, double lead, double snapDistance)
        {
            Model = model;
            SmoothTime = smoothTime;
            MaxSpeed = maxSpeed;
            NoOvershoot = noOvershoot;
            Frequency = frequency;
            DampingRatio = dampingRatio;
            Lead = lead;
            SnapDistance = snapDistance;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Settings Damper(double smoothTime, double snapDistance = 0)
        {
            return new Settings(Model.Damper, smoothTime, Unlimited, false, 0, 1, 0, snapDistance);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Settings SmoothDamp(double smoothTime, double maxSpeed, bool noOvershoot, double snapDistance = 0)
        {
            return new Settings(Model.SmoothDamp, smoothTime, maxSpeed, noOvershoot, 0, 1, 0, snapDistance);
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Settings Spring(double frequency, double dampingRatio, double lead = 0, double snapDistance = 0)
        {
            return new Settings(Model.Spring, 0, Unlimited, false, frequency, dampingRatio, lead, snapDistance);
        }

        // Whether anything draws the value to the target. The properties after this one are for settings that do.
        public bool Pulls => Model == Model.Spring ? Frequency > 1 / Unlimited : MaxSpeed > 0 && SmoothTime < Unlimited;

        public bool Limited => MaxSpeed < Unlimited;

        public bool IsLinear
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => MaxSpeed >= Unlimited && !NoOvershoot;
        }

        // ω, or λ.
        public double Rate
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => Model == Model.Spring ? 2 * Pi * Frequency : (Model == Model.Damper ? 1 : 2) / SmoothTime;
        }

        // The motion without limit or guard.
        public LinearMotion Motion => new LinearMotion(Model, Rate, DampingRatio, Lead);

        // 1/ω, or 1/λ.
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double TimeConstant()
        {
            if (Model == Model.Spring) return Frequency < Unlimited ? 1 / (2 * Pi * Frequency) : 0;
            return Model == Model.Damper ? SmoothTime : 0.5 * SmoothTime;
        }

        // Seconds within which the motion turns round at most once. Half a period is at least π time constants.
        public double ShortestSwing() => Rings ? 3 * TimeConstant() : Unlimited;

        // Seconds within which a swing that was once lost in rounding can rise out of it again.
        public double RingTime() => Rings ? 1.3 * TimeConstant() / DampingRatio : 0;

        bool Rings => Model == Model.Spring && DampingRatio < 1 && Pulls && Frequency < Unlimited;

        public bool IsInstant(double dt) => Model == Model.Spring ? Frequency >= Unlimited
                                                                  : CountsAsZero(SmoothTime, dt);

        // The lag that is lost by this is that share of the target's travel.
        public static bool CountsAsZero(double smoothTime, double dt) => smoothTime <= 1e-9 * dt;

        public Bounds BoundsAt(double smoothTime)
        {
            return new Bounds(Limited ? MaxSpeed * smoothTime : Bounds.NoReach, NoOvershoot);
        }

        // The velocity at which the value coasts when nothing pulls.
        public Vec Coasting(Vec v, int freedom)
        {
            if (Model == Model.Damper || NoOvershoot || MaxSpeed == 0) return Vec.Zero;
            return Limited ? Vec.Shorten(v, MaxSpeed, freedom) : v;
        }

        // Reports the first field that is wrong.
        public bool Validate()
        {
            return Require(SmoothTime >= 0, Fault.SmoothTime) && Require(Frequency >= 0, Fault.Frequency) &&
                   Require(DampingRatio >= 0 && DampingRatio < Unlimited, Fault.DampingRatio) &&
                   Require(Lead >= 0 && Lead <= 1, Fault.Lead) && Require(SnapDistance >= 0, Fault.SnapDistance) &&
                   Require(MaxSpeed >= 0, Fault.MaxSpeed);
        }
    }
}
