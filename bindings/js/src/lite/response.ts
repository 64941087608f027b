// The closed form of v′ = ω²e − 2ωv with ω = 2/T, behind a target that travels d in a straight line during the step.
// With a = ω·dt, L = exp(−a) and m = (1 − L)/a:
//
//     e ← (1 + a)L·e − dt·L·v + (2m − L)·d
//     v ← ωaL·e + (1 − a)L·v + ω(m − L)·d

/**
 * The step that is being taken, and its weights. Numbers go between functions in here, because an engine allocates
 * for a fraction that is passed as an argument.
 */
export const step = {
    smoothTime: NaN,
    /** 0 is a pause. */
    dt: NaN,
    omega: NaN,
    gapFromGap: NaN,
    gapFromVelocity: NaN,
    gapFromTravel: NaN,
    velocityFromGap: NaN,
    velocityFromVelocity: NaN,
    velocityFromTravel: NaN,
};

/** Sets the weights from `step.smoothTime` and `step.dt`. */
export function weigh(): void {
    const { smoothTime, dt } = step;
    const omega = 2 / Math.abs(smoothTime);
    // Kept finite, so that its products with an L of 0 are 0.
    const a = dt > 0 ? Math.min(omega * dt, 1e300) : 0;
    const gone = -Math.expm1(-a);
    const left = 1 - gone;
    const kick = a * left;
    // A smooth time of 0 leaves neither a gap nor momentum.
    const lags = a > 0 && a < 1e300;
    step.omega = omega;
    step.gapFromGap = left + kick;
    step.gapFromVelocity = -dt * left;
    step.gapFromTravel = lags ? (2 * gone) / a - left : left;
    step.velocityFromGap = lags ? omega * kick : 0;
    step.velocityFromVelocity = left - kick;
    step.velocityFromTravel = lags ? (gone - kick) / dt : 0;
}
