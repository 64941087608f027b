export { sameTime, unlimited, type Space } from "./settings.js";
export type {
    DamperSettings,
    FollowerSettings,
    MoverSettings,
    NoiseFilterSettings,
    PlaybackClockSettings,
    SmoothDampSettings,
    SnapshotsSettings,
    SpringSettings,
    TransitionSettings,
} from "./catalog.js";
export { PlaybackClock, Snapshots } from "./network.js";
export { Damper, Follower, Mover, NoiseFilter, SmoothDamp, Spring, Transition, type Sweep } from "./smoothers.js";
export { FixedStep, Interpolated } from "./ticks.js";
export {
    durationBounce,
    halfLife,
    lambda,
    lerpFactor,
    lerpSpeed,
    oneEuro,
    remainingPerSecond,
    settleTime,
    stiffnessDamping,
} from "./timings.js";
export type { DamperTiming, ElapsedTiming, OneEuroTiming, SpringTiming } from "./timings.js";
export type { Value } from "./values.js";
