// How each smoother is tuned. Times are in seconds.
import type { Types } from "./catalog.js";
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

/** A setting of this type takes one number for all components, or a value. It reads as a number or a frozen array. */
export type PerAxis = Value;

/** The timings that a kind of smoother takes. */
export type TimingOf<Kind extends keyof Types> = Types[Kind]["timing"];

/** Some of the settings, a timing, or both. */
export type Tuning<Kind extends keyof Types> = Partial<Types[Kind]["settings"]> & Partial<TimingOf<Kind>>;

export type Options<Kind extends keyof Types> = Tuning<Kind> & { space?: Types[Kind]["space"] };

/** Assign to these at any time: the value and the velocity carry on. A bad one throws, and changes nothing. */
export type LiveSettings<Kind extends keyof Types> = Types[Kind]["settings"] & { set(tuning: Tuning<Kind>): void };
