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

        // The gap moves as in flat space plus a small bend, which pulls as extra travel of the target would. So a
        // substep is the closed form and a correction. The bend is sampled a third of the way through, which makes
        // the result of third order.
        public void Run(ref CurvedCourse course, ref Vec v, double dt)
        {
            const double widestTurn = 0.2;
            double errorBudget = zeta < 0.25 ? 5e-5 : 1e-3; // a spring that rings on keeps its errors
            Vec e = course.Gap();
            double share = 1;
            double left = 1;
            while (true)
            {
                double h = share * dt;
                Vec travel = share * course.Travel;
                Response pulled = Pull(h);
                Response response = WithLead(pulled, h);
                Vec step = response.Move(e, v, travel);
                Vec speed = response.Speed(e, v, travel);

                double turn = Greater(Greater(Square(travel), Square(step)), h * h * Greater(Square(v), Square(speed)));
                double stiffness = Lesser(Square(rate * Greater(1, zeta) * h), 1);
                // The pull slows a growing gap, so its first rate says how far it can get before it turns back.
                double widest = Greater(Square(e + travel - step), Square(e + travel - h * v));
                bool fine = turn < Square(widestTurn) && turn * Square(stiffness) < Square(errorBudget) &&
                            widest < Course.PastHalfTurn;
                if (!fine && share * Course.MostSubsteps > 1)
                {
                    share *= 0.5;
                    continue;
                }
                // Beyond this the corrections are no longer small, and would feed on themselves.
                if (turn < 1)
                {
                    Vec stride = h * speed;
                    Vec earlyGap = e + (1.0 / 3) * (travel - step) - (2.0 / 9) * (step - stride);
                    Vec bend = CurvedCourse.Bend(earlyGap, travel, (1.0 / 3) * (4 * step - stride));
                    step = course.Displacement(step + pulled.MoveTravel * bend, stride);
                    speed += pulled.SpeedTravel * bend;
                }
                course.Move(step, share);
                v = speed;
                left -= share;
                if (left <= 0) return;
                e = course.Gap();
                share = Lesser(fine ? 2 * share : share, left);
            }
        }
    }
}
