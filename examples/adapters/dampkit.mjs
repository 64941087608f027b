// SmoothDamp of dampkit's own npm package. The argument `guard` turns noOvershoot on.

import { argv } from "node:process";

import { SmoothDamp } from "dampkit";

import { serve } from "./serve.mjs";

serve(({ current, velocity, previousTarget, target, smoothTime, maxSpeed, dt }) => {
    const smoother = new SmoothDamp(current, { smoothTime, maxSpeed, noOvershoot: argv[2] === "guard" });
    smoother.setVelocity(velocity);
    smoother.setTarget(previousTarget);
    return [smoother.follow(target, dt), smoother.velocity()];
});
