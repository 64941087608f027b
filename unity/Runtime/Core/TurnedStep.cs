// A Follower along turned axes. While they stand still and no bounds are set, each axis moves alone, exactly. Turning
// and the world's bounds both join the axes, so a step then takes substeps, each of which steps every axis.

using System;
using static Dampkit.Detail.Number;
using static Dampkit.Detail.Quaternions;
using static Dampkit.Detail.TurningAxes;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    // The target goes from From to To, and the axes from First to Last.
    internal struct TurnedStep
    {
        public TurningAxes Axes;
        public Vec From, To;
        public Point First, Last;
        public double SnapDistance, Dt;

        Vec turn;
        Threshold lost;
        bool seenPush, seenBound; // what has acted so far in this step

        struct Substep
        {
            public Point First, Middle, Last, HalfTurn;
            public Vec From, To;
            public double Dt;
        }

        public void Run(ref Body body)
        {
            bool held = To.Is(From);
            bool turns = !Last.Is(First);
            lost = new Threshold(TurnedRest.Rounding(Axes, body.X, To), 0);
            Axes.Push(First, ref body.X, ref body.V, From, true);
            if (held && (!turns || Axes.WidestZone == 0) && body.V.IsZero && Land(ref body, 0)) return;
            if (turns || Axes.Bounded)
            {
                turn = turns ? Geometry.Rotation.Gap(First, Last) : Zero;
                Body start = body;
                while (!RunSubsteps(ref body)) body = start;
            }
            else
            {
                RunEachAxis(ref body);
            }
            if (held) Land(ref body, SnapDistance);
        }

        // The value goes from its start or from the target, whichever is nearer, so that it keeps its digits.
        void RunEachAxis(ref Body body)
        {
            Vec start = -1.0 * Axes.PullOn(First, body.X, From).Gap;
            Vec travel = Along(First, To - From);
            Vec end = Zero;
            for (int i = 0; i < 3; ++i)
                end = end.With(i, StepAlong(Axes[i], ref body, i, start[i], 0, travel[i], Dt).X);
            bool fromTarget = Largest(end - travel) < Largest(end - start);
            body.X = fromTarget ? To + Rotate(First, end - travel) : body.X + Rotate(First, end - start);
        }

        // The pushes of a jump have been applied, so a start beyond them is rounding.
        AxisState StepAlong(Axis axis, ref Body body, int i, double x, double from, double to, double dt)
        {
            AxisState s = AxisState.At(axis.Confine(x, from), body.V[i]);
            AxisStep.Run(axis, ref s, from, to, SnapDistance, lost, dt);
            body.V = body.V.With(i, s.V);
            body.Rate = body.Rate.With(i, s.Rate);
            return s;
        }

        // A smooth motion errs with the turn of a substep times its length in time constants, and more where it changes
        // between two times. A push or an axis that keeps no q errs with the turn, and a bound with the length.
        int Substeps()
        {
            const double smoothBudget = 0.003;
            const double widestTurn = 0.06;
            const double finestTurn = 0.002;
            const double longestNearBounds = 0.1;
            const double longestOnBounds = 0.01;
            const double fewestOnBounds = 32;
            double fastest = 0, roughest = 0;
            for (int i = 0; i < 3; ++i)
            {
                Axis axis = Axes[i];
                double rate = axis.Rate(1, -1);
                fastest = Greater(fastest, rate);
                bool keepsQ = !axis.HasInstantWay && Greater(axis.Rise, axis.Fall) < Crossing.NoBound;
                roughest = Greater(roughest, !keepsQ ? 1e60 : axis.Rise == axis.Fall ? rate : 20 * rate);
            }
            double angle = Length(turn);
            double fine = angle / finestTurn;
            double smooth = Math.Sqrt(angle * roughest * Dt / smoothBudget);
            double count = seenPush || seenBound ? fine : Clamp(smooth, angle / widestTurn, fine);
            if (Axes.Bounded) count = Greater(count, fastest * Dt / longestNearBounds);
            if (seenBound) count = Greater(count, fastest * Dt / longestOnBounds + fewestOnBounds);
            return 1 + (int)Lesser(count, Course.MostSubsteps - 1);
        }

        // False if it met a push or a bound that needs finer substeps.
        bool RunSubsteps(ref Body body)
        {
            int count = Substeps();
            double share = 1.0 / count;
            bool isStill = turn.IsZero && To.Is(From);
            Point halfTurn = FromRotationVector((0.5 * share) * Along(First, turn));
            var s = new Substep { Last = First, HalfTurn = halfTurn, To = From, Dt = share * Dt };
            for (int done = 1; done <= count; ++done)
            {
                s.First = s.Last;
                s.Middle = Compose(s.First, s.HalfTurn);
                s.Last = done < count ? Compose(s.Middle, s.HalfTurn) : Last;
                s.From = s.To;
                s.To = done < count ? From + (done * share) * (To - From) : To;
                Vec start = body.X;
                bool hadPush = seenPush, hadBound = seenBound;
                RunSubstep(ref body, s);
                if ((seenPush != hadPush || seenBound != hadBound) && Substeps() > count) return false;
                if (isStill && body.V.IsZero && body.X.Is(start)) break;
            }
            return true;
        }

        // Half of the turn acts on q, then each axis steps, and then comes the other half. Seen from the axes, their
        // turn also moves the target. Where to depends on the value's move, so that is guessed, or taken from a first
        // try.
        void RunSubstep(ref Body body, in Substep s)
        {
            Vec start = body.X;
            Pull before = Axes.PullOn(s.First, start, s.From);
            Vec carried = TurnMomentum(ref body.V, s.HalfTurn);
            Vec v = body.V;
            Vec strayed = BeyondBounds(s);
            bool guesses = Axes.EaseIn && !seenPush && !seenBound;
            Vec moved = guesses ? s.Dt * v : Zero;
            Vec pushed = Zero, cuts = Zero; // 1 for yes
            for (int tries = guesses ? 1 : 2; tries > 0; --tries)
            {
                Vec guess = start + Rotate(s.Middle, moved);
                if (seenBound && tries == 1) Axes.Push(s.Last, ref guess, ref body.V, s.To, false);
                Pull after = Axes.PullOn(s.Last, guess, s.To);
                body.V = v;
                for (int i = 0; i < 3; ++i)
                {
                    // Where the bounds move the goal or the leash's anchor, the axis leaves that rule to PullOn or
                    // Push.
                    bool cut = before.Cut[i] != 0 || after.Cut[i] != 0;
                    Axis axis = cut ? Axes[i].Plain : strayed[i] != 0 ? Axes[i].Unleashed : Axes[i];
                    double from = cut ? before.E[i] : before.Gap[i];
                    double to = (cut ? after.E[i] : after.Gap[i]) + moved[i];
                    double travel = UnlessNoise(to - from, Greater(Largest(start), Largest(s.To)));
                    AxisState end = StepAlong(axis, ref body, i, carried[i], from, from + travel, s.Dt);
                    moved = moved.With(i, end.X);
                    pushed = pushed.With(i, end.Pushed ? 1 : 0);
                    cuts = cuts.With(i, cut ? 1 : 0);
                    seenPush |= end.Pushed;
                    seenBound |= cut || strayed[i] != 0;
                }
            }
            Vec carriedOn = TurnMomentum(ref body.V, s.HalfTurn);
            Vec free = start + Rotate(s.Middle, moved + carriedOn);
            for (int i = 0; i < 3; ++i)
            {
                if (pushed[i] != 0 && cuts[i] == 0)
                    body.Rate = body.Rate.With(i, Along(s.Last, To - From - Cross(turn, s.To - free))[i] / Dt);
                if (pushed[i] == 0 && Axes.EaseIn) body.Rate = body.Rate.With(i, body.V[i] + carriedOn[i] * (2 / s.Dt));
            }
            body.X = free;
            seenBound |= Axes.Push(s.Last, ref body.X, ref body.V, s.To, false);
            if (seenBound && !body.X.Is(free)) body.Rate = Along(s.Last, (1 / s.Dt) * (body.X - start));
        }

        // Along the axes, and not 0 where the target is outside the bounds at either end.
        Vec BeyondBounds(in Substep s)
        {
            if (!Axes.Bounded) return Zero;
            Vec excess = (s.From - Axes.Inside(s.From)) + (s.To - Axes.Inside(s.To));
            return WithoutNoise(Along(s.Middle, excess), Largest(excess));
        }

        // Returns how far that moves the axes that keep no q.
        Vec TurnMomentum(ref Vec v, in Point by)
        {
            if (turn.IsZero || !Axes.EaseIn) return Zero;
            Vec q = Axes.Momentum(v);
            return Axes.TakeMomentum(ref v, WithoutNoise(Along(by, q), Largest(q)));
        }

        // All axes together, since one that landed alone would be handed a new gap by the others.
        bool Land(ref Body body, double snapDistance)
        {
            Pull pull = Axes.PullOn(Last, body.X, To);
            for (int i = 0; i < 3; ++i)
            {
                AxisState s = AxisState.At(0, body.V[i]);
                AxisStep.Land(Axes[i].Plain, ref s, pull.E[i], snapDistance, lost);
                if (s.X != pull.E[i] || s.V != 0) return false;
            }
            // The edge of a dead zone is known only to within rounding, so a value that is there stays.
            bool stays = !pull.Slack.IsZero && Largest(pull.E) <= lost.Least;
            body = new Body { X = stays ? body.X : TurnedRest.Goal(Axes, Last, body.X, To, pull) };
            return true;
        }
    }
}
