// What is kept for an object between calls: one Float64Array of seven rows, with a column for each component.

/** The value as it was read, and after the step as it is to be written. */
export const VALUE = 0;
export const TARGET = 1;
/** What the object held after the last call. While it still does, the exact value is LAST_TARGET less GAP. */
export const WRITTEN = 2;
export const LAST_TARGET = 3;
export const GAP = 4;
export const VELOCITY = 5;
/** The space that the rows above are in, or 0 before the column's first step. */
export const SPACE = 6;
export const ROWS = 7;

export const LINEAR = 1;
export const DEGREES = 2;
export const RADIANS = 3;
export const SCALE = 4;
export const ROTATION = 5;

/** A value lands within this of a still target, if it is as slow. */
export const NEAR = 1e-6;
