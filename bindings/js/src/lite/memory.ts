// What is kept for an object between calls: one Float64Array of rows, with a column for each component.
// The enums are const so that the build puts their numbers into the loops.

export const enum Row {
    /** The value as it was read, and after the step as it is to be written. */
    Value,
    Target,
    /** What the object held after the last call. While it still does, the exact value is LastTarget less Gap. */
    Written,
    LastTarget,
    Gap,
    Velocity,
    /** The Geometry that the rows above are in, negated after a seek of numbers. 0 until the column has a target. */
    Geometry,
    Count,
}

/** A space, as a number. */
export const enum Geometry {
    Linear = 1,
    Degrees,
    Radians,
    Scale,
    Rotation,
}

/** A value lands within this of a still target, if it is as slow. */
export const NEAR = 1e-6;
