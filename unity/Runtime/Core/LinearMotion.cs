// The linear motions, and how one is run along a course.

using static Dampkit.Detail.Number;
using static Dampkit.Detail.Vec;

namespace Dampkit.Detail
{
    // x' = λe for a Damper, and v' = ω²e + 2ζω(lead·u - v) for the others.
    internal readonly struct LinearMotion
    {
        readonly Model model;
        readonly double rate, zeta, lead;

        public LinearMotion(Model model, double rate, double zeta = 1, double lead = 0)
        {
            this.model = model;
            this.rate = rate;
            this.zeta = zeta;
            this.lead = lead;
        }

        public Response Pull(double dt)
        {
            if (model == Model.Damper) return Response.OfLag(rate, Decay.After(rate * dt));
            return Response.OfSwing(rate, dt, Swing.After(rate * dt, zeta));
        }

        // The lead pulls as a further gap of 2ζ·lead·u/ω would.
        public Response WithLead(Response pulled, double dt)
        {
            if (lead == 0) return pulled;
            double drag = 2 * zeta * lead;
            pulled.MoveTravel += drag * (pulled.SpeedTravel / rate);
            pulled.SpeedTravel += drag * rate * (pulled.MoveVelocity / dt);
            return pulled;
        }

        public void Run(ref FlatCourse course, ref Vec v, double dt)
        {
            Response response = WithLead(Pull(dt), dt);
            Vec e = course.Gap();
            Vec travel = course.Travel;
            course.Move(response.Move(e, v, travel), 1);
            course.Brief = rate * dt < Decay.ShortStep;
            v = response.Speed(e, v, travel);
        }

        public void Run(ref CurvedCourse course, ref Vec v, double dt)
        {
            Vec e = course.Gap();
            double share = 1;
            double left = 1;
            while (true)
            {
                double h = share * dt;
                Vec travel = share * course.Travel;
                Response pulled = Pull(h);
                var turning = new Turning(WithLead(pulled, h), e, v, travel, h);
                // The pull slows a growing gap, so its first rate says how far it can get before it turns back.
                double widest = Greater(Square(e + travel - turning.Step), Square(e + travel - h * v));
                bool fine = turning.IsFine(rate * Greater(1, zeta) * h, zeta < 0.25) && widest < Course.PastHalfTurn;
                if (!fine && share * Course.MostSubsteps > 1)
                {
                    share *= 0.5;
                    continue;
                }
                turning.Bend(ref course, pulled, e, travel, h);
                course.Move(turning.Step, share);
                v = turning.Speed;
                left -= share;
                if (left <= 0) return;
                e = course.Gap();
                share = Lesser(fine ? 2 * share : share, left);
            }
        }
    }
}
