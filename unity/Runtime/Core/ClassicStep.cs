// The arithmetic of the classic functions, in floats as in the engines. A runtime may compute a float expression in
// double unless it is cast, so every operation here is. Vectors travel as Points that hold floats.

using System;
using System.Runtime.CompilerServices;
using static Dampkit.Detail.Number;

namespace Dampkit.Detail
{
    // When the step from Game Programming Gems 4 is cut short, which is all that its descendants differ in.
    internal enum Stop
    {
        Never,
        Unity,
        ZeroCheck,
        MovingTarget,
    }

    internal static class ClassicStep
    {
        // An angle in degrees as these functions see it: `beside` plus the shortest difference. Half a turn is
        // positive, as in Unity.
        public static float Aim(float target, float beside)
        {
            float raw = (float)(target - beside);
            return (float)(beside + (IsFinite(raw) && Math.Abs(raw) >= 180 ? Geometry.Degrees.Wrap(raw) : raw));
        }

        public static float Lerp(float x, float g, float share) => (float)(x + (float)(share * (float)(g - x)));

        public static Point Lerp(in Point x, in Point g, float share)
        {
            return new Point(Lerp((float)x.X, (float)g.X, share), Lerp((float)x.Y, (float)g.Y, share),
                             Lerp((float)x.Z, (float)g.Z, share), Lerp((float)x.W, (float)g.W, share));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static float Run(Stop stop, float x, float before, float g, ref float velocity, float smoothTime,
                                float maxSpeed, float dt)
        {
            float e = (float)(g - x);
            if (stop == Stop.MovingTarget && (g == x || Opposed((float)(before - x), e)))
            {
                velocity = 0;
                return x;
            }
            float time = Time(smoothTime);
            float omega = (float)(2 / time);
            float pull = e;
            if (maxSpeed < Settings.Unlimited)
            {
                float reach = (float)(maxSpeed * time);
                pull = e<-reach ? -reach : e> reach ? reach : e;
            }
            float y = Advance(x, pull, velocity, omega, ExpOrZero(omega, dt), dt, out float speed);

            // Unity compares two booleans, and with g = x they match moving down but not moving up.
            bool passed = stop == Stop.MovingTarget ? Opposed(e, (float)(g - y)) : (g > x) == (y > g);
            bool onTarget = stop == Stop.ZeroCheck && g == x;
            if (stop == Stop.Never || !(passed || onTarget))
            {
                velocity = speed;
                return y;
            }
            if (dt != 0 || onTarget || stop == Stop.MovingTarget) velocity = 0;
            return g;
        }

        public static Point Run(Stop stop, in Point x, in Point before, in Point g, ref Point velocity,
                                float smoothTime, float maxSpeed, float dt)
        {
            Point e = Minus(g, x);
            if (stop == Stop.MovingTarget && (g.Is(x) || Dot(Minus(before, x), e) < 0))
            {
                velocity = default(Point);
                return x;
            }
            float time = Time(smoothTime);
            float omega = (float)(2 / time);
            float fade = ExpOrZero(omega, dt);
            Point pull = maxSpeed < Settings.Unlimited ? Saturate(e, (float)(maxSpeed * time)) : e;
            float yx = Advance((float)x.X, (float)pull.X, (float)velocity.X, omega, fade, dt, out float vx);
            float yy = Advance((float)x.Y, (float)pull.Y, (float)velocity.Y, omega, fade, dt, out float vy);
            float yz = Advance((float)x.Z, (float)pull.Z, (float)velocity.Z, omega, fade, dt, out float vz);
            var y = new Point(yx, yy, yz);

            bool onTarget = stop == Stop.ZeroCheck && g.Is(x);
            if (stop == Stop.Never || !(Dot(e, Minus(g, y)) < 0 || onTarget))
            {
                velocity = new Point(vx, vy, vz);
                return y;
            }
            if (dt != 0 || onTarget || stop == Stop.MovingTarget) velocity = default(Point);
            return g;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static float Time(float smoothTime) => smoothTime > 1e-4f?(smoothTime < 1e30f ? smoothTime : 1e30f) : 1e-4f;

        // Roughly exp(-ω·dt).
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static float ExpOrZero(float omega, float dt)
        {
            float a = (float)(omega * dt);
            float second = (float)((float)(0.48f * a) * a);
            float third = (float)((float)((float)(0.235f * a) * a) * a);
            return (float)(1 / (float)((float)((float)(1 + a) + second) + third));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        static float Advance(float x, float pull, float v, float omega, float fade, float dt, out float speed)
        {
            float k = (float)(dt * (float)(v - (float)(omega * pull)));
            speed = (float)(fade * (float)(v - (float)(omega * k)));
            return (float)((float)(x + pull) + (float)(fade * (float)(k - pull)));
        }

        static bool Opposed(float a, float b) => (a < 0 && b > 0) || (a > 0 && b < 0);

        // A sum or product of two floats, made in double and then rounded, is the float that it would have been.
        static Point Minus(in Point a, in Point b) => new Point((float)(a.X - b.X), (float)(a.Y - b.Y),
                                                                (float)(a.Z - b.Z));

        static float Dot(in Point a, in Point b)
        {
            return (float)((float)((float)(a.X * b.X) + (float)(a.Y * b.Y)) + (float)(a.Z * b.Z));
        }

        static Point Saturate(in Point e, float reach)
        {
            float squared = Dot(e, e);
            if (!(squared > (float)(reach * reach))) return e;
            float share = (float)(reach / (float)Math.Sqrt(squared));
            return new Point((float)(share * e.X), (float)(share * e.Y), (float)(share * e.Z));
        }
    }
}
