// The shapes that a value can have, and their way into and out of the engine's memory.
import { At, doubles } from "./engine.js";

/** An array or a typed array of one to four numbers. */
export interface List {
    readonly length: number;
    readonly [index: number]: number;
}

export interface Vector {
    x: number;
    y: number;
    z?: number;
    w?: number;
}

export interface Colour {
    r: number;
    g: number;
    b: number;
    a?: number;
}

/** What can take a result. An object is written through its `set` if that declares one parameter for each component. */
export type Out = { readonly length: number; [index: number]: number } | Vector | Colour;

export type Value = number | List | Vector | Colour;

/** A value for a smoother that started on a T: any shape, but a number only if T is one. */
export type Input<T> = T | Exclude<Value, number> | (T extends number | { length: 1 } ? number : never);

/** A new result for a smoother that started on a T: a number, a list of the same kind, or a plain object. */
export type Plain<T> = T extends number
    ? number
    : T extends readonly number[]
      ? { -readonly [K in keyof T]: number }
      : T extends List
        ? T
        : { [K in keyof T & (T extends Vector ? keyof Vector : keyof Colour)]: number };

type Fields = Partial<Vector & Colour> & { set?: (...components: number[]) => unknown };

function isList(value: unknown): value is number[] {
    return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Whether it is an object of no class. */
export function isPlain(value: unknown): value is object {
    return !!value && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);
}

export function checkNumber(value: unknown, name: string): number {
    if (typeof value === "number") return value;
    throw new TypeError(`dampkit: ${name} must be a number.`);
}

/** The plain shape in which a new result is made. */
export const enum Shape {
    Number,
    Floats,
    Doubles,
    Array,
    Vector,
    Colour,
}

export function shapeOf(value: Value): Shape {
    if (typeof value === "number") return Shape.Number;
    if (value instanceof Float32Array) return Shape.Floats;
    if (ArrayBuffer.isView(value)) return Shape.Doubles;
    if (isList(value)) return Shape.Array;
    return typeof (value as Fields).x === "number" ? Shape.Vector : Shape.Colour;
}

/** 0 for what is no value. */
export function sizeOf(value: unknown): number {
    if (typeof value === "number") return 1;
    if (typeof value !== "object" || !value) return 0;
    if (isList(value)) return value.length;
    const fields: Fields = value;
    if (typeof fields.x === "number" && typeof fields.y === "number") {
        // Without the `in`, V8 allocates each w that it reads once it has seen objects with and without one.
        return typeof fields.z !== "number" ? 2 : !("w" in fields) || typeof fields.w !== "number" ? 3 : 4;
    }
    if (typeof fields.r !== "number" || typeof fields.g !== "number" || typeof fields.b !== "number") return 0;
    return typeof fields.a !== "number" ? 3 : 4;
}

function wrongShape(name: string, value: unknown, wanted: number | string): TypeError {
    const size = sizeOf(value);
    const fault =
        size > 0 || isList(value)
            ? `has ${size} component${size === 1 ? "" : "s"}, and needs ${wanted}`
            : "must be a number, an array, or an object with x, y (z, w) or r, g, b";
    return new TypeError(`dampkit: ${name} ${fault}.`);
}

/** The size of a start. A plain object must hold no other numbers, which would look as if they were smoothed too. */
export function sizeOfStart(start: Value): number {
    const size = sizeOf(start);
    if (!(size >= 1 && size <= 4)) throw wrongShape("start", start, "1 to 4");
    if (isPlain(start)) {
        const components = [...(shapeOf(start) === Shape.Vector ? "xyzw" : "rgba").slice(0, size)];
        for (const [key, value] of Object.entries(start)) {
            if (components.includes(key) || key[0] === "_" || !sizeOf(value)) continue;
            throw new TypeError(`dampkit: start has ${key}, which is no component.`);
        }
    }
    return size;
}

// A getter or a setter may use another smoother, and with it the engine's memory. So `read` gets every component before
// it stores one, and `write` loads every component before it sets one.

export function read(value: Value, size: number, name: string, into: Float64Array, at: number): void {
    if (sizeOf(value) !== size) throw wrongShape(name, value, size);
    if (typeof value === "number") {
        into[at] = value;
    } else if (isList(value)) {
        // A null is what JSON makes of a number that is not finite, and counts as one.
        const x: unknown = value[0] ?? NaN;
        const y: unknown = size > 1 ? (value[1] ?? NaN) : 0;
        const z: unknown = size > 2 ? (value[2] ?? NaN) : 0;
        const w: unknown = size > 3 ? (value[3] ?? NaN) : 0;
        if (typeof x !== "number" || typeof y !== "number" || typeof z !== "number" || typeof w !== "number") {
            throw new TypeError(`dampkit: a component of ${name} must be a number.`);
        }
        into[at] = x;
        into[at + 1] = y;
        into[at + 2] = z;
        into[at + 3] = w;
    } else if (typeof (value as Fields).x === "number") {
        const { x, y } = value as Vector;
        const z = size > 2 ? (value as Required<Vector>).z : 0;
        const w = size > 3 ? (value as Required<Vector>).w : 0;
        into[at] = x;
        into[at + 1] = y;
        into[at + 2] = z;
        into[at + 3] = w;
    } else {
        const { r, g, b } = value as Colour;
        const a = size > 3 ? (value as Required<Colour>).a : 0;
        into[at] = r;
        into[at + 1] = g;
        into[at + 2] = b;
        into[at + 3] = a;
    }
}

/** The components, in an array of their own. */
export function numbersOf(value: Value, size: number, name: string): Float64Array {
    const numbers = new Float64Array(4);
    read(value, size, name, numbers, 0);
    return numbers.slice(0, size);
}

export function checkOut(out: unknown, size: number): void {
    if (typeof out === "number") throw new TypeError("dampkit: out must be an array or an object.");
    if (out !== undefined && sizeOf(out) !== size) throw wrongShape("out", out, size);
}

/** By size, the last `set` that took that many parameters. Asking a function for its length is slow. */
const fitting: unknown[] = [];

/**
 * Gives the engine's result: in `given`, or else as a new value of that shape. Keep it in one piece. It is too
 * long for V8 to inline, so its own budget for inlining always covers `set`, whose arguments would otherwise be allocated.
 */
export function write(given: Out | undefined, size: number, shape: Shape): Out {
    const x = doubles[At.Result] as number;
    const y = doubles[At.Result + 1] as number;
    const z = doubles[At.Result + 2] as number;
    const w = doubles[At.Result + 3] as number;
    const out = given as Fields | undefined;
    if (!out) {
        if (shape === Shape.Vector) return size === 2 ? { x, y } : size === 3 ? { x, y, z } : { x, y, z, w };
        if (shape === Shape.Colour) return size === 3 ? { r: x, g: y, b: z } : { r: x, g: y, b: z, a: w };
        if (shape === Shape.Array) return [x, y, z, w].slice(0, size);
        return write(shape === Shape.Floats ? new Float32Array(size) : new Float64Array(size), size, shape);
    }
    if (isList(out)) {
        out[0] = x;
        if (size > 1) out[1] = y;
        if (size > 2) out[2] = z;
        if (size > 3) out[3] = w;
    } else if (typeof out.set === "function" && (out.set === fitting[size] || out.set.length === size)) {
        // Any other `set` means something else: a rectangle's takes a size too, and a colour's may take one hex number.
        fitting[size] = out.set;
        // It gets no more arguments than components, since an Euler's fourth is its order.
        if (size === 2) out.set(x, y);
        else if (size === 3) out.set(x, y, z);
        else out.set(x, y, z, w);
    } else if (typeof out.x === "number") {
        out.x = x;
        out.y = y;
        if (size > 2) out.z = z;
        if (size > 3) out.w = w;
    } else {
        out.r = x;
        out.g = y;
        out.b = z;
        if (size > 3) out.a = w;
    }
    return out as Out;
}
