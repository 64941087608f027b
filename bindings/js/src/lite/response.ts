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
    /** The smooth time, T. */
    time: NaN,
    /** 0 is a pause. */
    dt: NaN,
    omega: NaN,
    // The weights above: ev is that of v in the new e, and so on.
    ee: NaN,
    ev: NaN,
    ed: NaN,
    ve: NaN,
    vv: NaN,
    vd: NaN,
};

/** Sets the weights from `step.time` and `step.dt`. */
export function weigh(): void {
    const { time, dt } = step;
    const omega = 2 / Math.abs(time); // −0 is 0 too
    // Kept finite, so that its products with an L of 0 are 0.
    const a = dt > 0 ? Math.min(omega * dt, 1e300) : 0;
    const gone = -Math.expm1(-a);
    const left = 1 - gone;
    const kick = a * left;
    // A smooth time of 0 leaves neither a gap nor momentum.
    const lags = a > 0 && a < 1e300;
    step.omega = omega;
    step.ee = left + kick;
    step.ev = -dt * left;
    step.ed = lags ? (2 * gone) / a - left : left;
    step.ve = lags ? omega * kick : 0;
    step.vv = left - kick;
    step.vd = lags ? (gone - kick) / dt : 0;
}

/** Calls in one frame often share their weights. */
export function setStep(smoothTime: number, dt: number): void {
    if (step.time === smoothTime && step.dt === dt) return;
    step.time = smoothTime;
    step.dt = dt > 0 && dt < Infinity ? dt : 0;
    weigh();
}
