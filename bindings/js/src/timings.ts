// Other ways to state a time. Give one in place of the settings, or spread it into them.

/** Its arguments are checked when a smoother takes it. */
export interface Timing<Kind extends string> {
    readonly timing: { readonly kind: Kind; readonly name: string; readonly numbers: readonly number[] };
}

/** For all but Spring. */
export type ElapsedTiming = Timing<"elapsed">;
/** For Damper and NoiseFilter. A Follower or a Mover takes it too, and turns `easeIn` off. */
export type DamperTiming = Timing<"damper">;
export type SpringTiming = Timing<"spring">;
/** For NoiseFilter. */
export type OneEuroTiming = Timing<"one_euro">;

function timing<Kind extends string>(kind: Kind, name: string, ...numbers: number[]): Timing<Kind> {
    return { timing: { kind, name, numbers } };
}

/** Seconds to cover half the way from rest. */
export function halfLife(seconds: number): ElapsedTiming {
    return timing("elapsed", "half_life", seconds);
}

/** Seconds to come within 1% from rest. */
export function settleTime(seconds: number): ElapsedTiming;
/** Seconds after which a Spring stays within 1%, with a bounce above -1 and below 1. */
export function settleTime(seconds: number, bounce: number): SpringTiming;
export function settleTime(seconds: number, bounce?: number): ElapsedTiming | SpringTiming {
    if (bounce === undefined) return timing("elapsed", "settle_time", seconds);
    return timing("spring", "spring_settle_time", seconds, bounce);
}

/** The rate in `exp(-lambda * dt)`, as three.js's `MathUtils.damp` takes it. */
export function lambda(rate: number): DamperTiming {
    return timing("damper", "lambda", rate);
}

/** The share of the gap that is left after one second: 0 snaps, and 1 never moves. */
export function remainingPerSecond(share: number): DamperTiming {
    return timing("damper", "remaining_per_second", share);
}

/** The motion that `lerp(a, b, factor)` has at the frame rate it was tuned for. */
export function lerpFactor(factor: number, fps: number): DamperTiming {
    return timing("damper", "lerp_factor", factor, fps);
}

/** The motion that `lerp(a, b, speed * dt)` has at the frame rate it was tuned for. */
export function lerpSpeed(speed: number, fps: number): DamperTiming {
    return timing("damper", "lerp_speed", speed, fps);
}

/** A mass on a spring, as in react-spring and Framer Motion. */
export function stiffnessDamping(stiffness: number, damping: number, mass = 1): SpringTiming {
    return timing("spring", "stiffness_damping", stiffness, damping, mass);
}

/** A duration in seconds and a bounce above -1 and up to 1, as in SwiftUI: 0 has none. */
export function durationBounce(duration: number, bounce: number): SpringTiming {
    return timing("spring", "duration_bounce", duration, bounce);
}

/** The three numbers of the published 1€ filter, with the cutoffs in Hz. */
export function oneEuro(minCutoff: number, beta: number, dCutoff = 1): OneEuroTiming {
    return timing("one_euro", "one_euro", minCutoff, beta, dCutoff);
}
