// Reads and writes the components of vectors, colours and arrays.
//
// Each shape has its own lines. An engine allocates for a number that it reads by a computed name, or in a line that
// has seen more than four kinds of object.

export type Fields = Record<string, unknown>;

/** The names of an object's components, or none if it is no vector or colour. */
export type Shape = "" | "xy" | "xyz" | "xyzw" | "rgb" | "rgba";

export const isNumber = (value: unknown) => typeof value === "number";

export const isList = (value: unknown): value is number[] => Array.isArray(value) || ArrayBuffer.isView(value);

/** A Float64Array would take null as 0. */
export const numberOrNaN = (value: unknown) => (typeof value === "number" ? value : NaN);

export function shapeOf(value: Fields): Shape {
    if (isNumber(value.x) && isNumber(value.y)) return isNumber(value.z) ? (isNumber(value.w) ? "xyzw" : "xyz") : "xy";
    return isNumber(value.r) && isNumber(value.g) && isNumber(value.b) ? (isNumber(value.a) ? "rgba" : "rgb") : "";
}

/** Without a shape, `from` is an array. */
export function read(from: Fields | number[], shape: Shape, cells: Float64Array, at: number): void {
    const fields = from as Fields;
    if (shape === "xyz") {
        cells[at] = numberOrNaN(fields.x);
        cells[at + 1] = numberOrNaN(fields.y);
        cells[at + 2] = numberOrNaN(fields.z);
    } else if (shape === "xy") {
        cells[at] = numberOrNaN(fields.x);
        cells[at + 1] = numberOrNaN(fields.y);
    } else if (shape === "xyzw") {
        cells[at] = numberOrNaN(fields.x);
        cells[at + 1] = numberOrNaN(fields.y);
        cells[at + 2] = numberOrNaN(fields.z);
        cells[at + 3] = numberOrNaN(fields.w);
    } else if (shape) {
        cells[at] = numberOrNaN(fields.r);
        cells[at + 1] = numberOrNaN(fields.g);
        cells[at + 2] = numberOrNaN(fields.b);
        if (shape === "rgba") cells[at + 3] = numberOrNaN(fields.a);
    } else if (Array.isArray(from)) {
        for (let i = 0; i < from.length; i += 1) cells[at + i] = numberOrNaN(from[i]);
    } else {
        cells.set(from as unknown as Float64Array, at);
    }
}

export function write(to: Fields, shape: Shape, values: Float64Array): void {
    // These two of three.js tell their owner of every assignment, and of a `set` only once.
    const three = to as { isEuler?: true; isQuaternion?: true; set(...components: unknown[]): void };
    if (shape === "xyz") {
        if (three.isEuler) return three.set(values[0], values[1], values[2]);
        to.x = values[0];
        to.y = values[1];
        to.z = values[2];
    } else if (shape === "xy") {
        to.x = values[0];
        to.y = values[1];
    } else if (shape === "xyzw") {
        if (three.isQuaternion) return three.set(values[0], values[1], values[2], values[3]);
        to.x = values[0];
        to.y = values[1];
        to.z = values[2];
        to.w = values[3];
    } else if (shape) {
        to.r = values[0];
        to.g = values[1];
        to.b = values[2];
        if (shape === "rgba") to.a = values[3];
    } else if (Array.isArray(to)) {
        for (let i = 0; i < to.length; i += 1) to[i] = values[i];
    } else {
        (to as unknown as Float64Array).set(values);
    }
}
