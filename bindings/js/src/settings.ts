// How each smoother is tuned. Times are in seconds.
import type { Value } from "./values.js";

/** No limit. */
export const unlimited = Infinity;

/** For `fallTime` and `brakeTime`: use `smoothTime`. */
export const sameTime = -Infinity;

/**
 * What a value means. Angles turn the short way. A scale is a factor above 0, such as zoom. A rotation is a quaternion,
 * whose distances are radians and whose velocity has three components.
 */
export type Space = "linear" | "degrees" | "radians" | "scale" | "rotation";

export interface DamperSettings {
    /** The lag behind a moving target. 0 is instant. By default 0.3. */
    smoothTime: number;
    /** This close to a still target, the value stops slowing down, and so arrives. By default 0. */
    snapDistance: number;
}

export interface SmoothDampSettings {
    /** The lag behind a moving target. A jump is 59% done after this long. 0 is instant. By default 0.3. */
    smoothTime: number;
    /** Units a second, by length. 0 stands still. By default unlimited. */
    maxSpeed: number;
    /** Never pass the target. One that jumps behind the value then stops it dead. */
    noOvershoot: boolean;
    /** This close to a still target, and slow enough to stay, the value lands on it. By default 0. */
    snapDistance: number;
}

export interface SpringSettings {
    /** Swings a second if there were no damping. By default 2. */
    frequency: number;
    /** 0 swings for ever, and the default, 1, is the quickest without a bounce. */
    dampingRatio: number;
    /** From 0, the default, to 1: the share of the lag behind a moving target that is removed. */
    lead: number;
    /** As for SmoothDamp. */
    snapDistance: number;
}

/** A setting of this type takes one number for all components, or a value. It reads as a number or a frozen array. */
export type PerAxis = Value;

export interface FollowerSettings {
    /** The lag behind a moving target. By default 0.3. */
    smoothTime: PerAxis;
    /** In its place while the value falls. By default the same. */
    fallTime: PerAxis;
    /** How far the target may stray either way before it pulls. By default 0. */
    deadZone: PerAxis;
    /** The value is pushed to stay this near the target. By default unlimited. */
    maxDistance: PerAxis;
    /** The value eases up to `min` and `max`, and never passes them. */
    min: PerAxis;
    max: PerAxis;
    /** On, the default, it sets off gently as a SmoothDamp does. Off, it answers at once as a Damper does. */
    easeIn: boolean;
    /** As for those two, from where the value will rest. */
    snapDistance: number;
}

export interface MoverSettings {
    /** The lag of the velocity behind the wanted one. By default 0.3. */
    smoothTime: number;
    /** In its place while all of the rate is exactly 0. By default the same. */
    brakeTime: number;
    /** The value stops dead on `min` and `max`. */
    min: PerAxis;
    max: PerAxis;
    /** On, the default, the acceleration builds up gently. Off, it starts at once. */
    easeIn: boolean;
}

export interface TransitionSettings {
    /** A jump is 59% gone after this long. By default 0.3. */
    smoothTime: number;
}

/** Some of the settings, a timing, or both. */
export type Tuning<Settings, Timing> = Partial<Settings> & Partial<Timing>;

export type Options<Settings, Timing, Spaces = Space> = Tuning<Settings, Timing> & { space?: Spaces };

/** Assign to these at any time: the value and the velocity carry on. A bad one throws, and changes nothing. */
export type LiveSettings<Settings, Timing> = Settings & { set(tuning: Tuning<Settings, Timing>): void };
