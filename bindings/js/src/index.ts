export { sameTime, unlimited, type Space } from "./settings.js";
export type {
    DamperSettings,
    FollowerSettings,
    MoverSettings,
    SmoothDampSettings,
    SpringSettings,
    TransitionSettings,
} from "./catalog.js";
export { Damper, Follower, Mover, SmoothDamp, Spring, Transition, type Sweep } from "./smoothers.js";
export { FixedStep, Interpolated } from "./ticks.js";
export {
    durationBounce,
    halfLife,
    lambda,
    lerpFactor,
    lerpSpeed,
    remainingPerSecond,
    settleTime,
    stiffnessDamping,
} from "./timings.js";
export type { DamperTiming, ElapsedTiming, SpringTiming } from "./timings.js";
export type { Value } from "./values.js";
