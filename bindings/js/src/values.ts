// The shapes that a value can have, and their way into and out of the engine's memory.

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

/** What can take a result. An object is written through its `set` if it has one. */
export type Out = { readonly length: number; [index: number]: number } | Vector | Colour;

export type Value = number | List | Vector | Colour;

/** A new result for a smoother that started on a T: a number, a list of the same kind, or a plain object. */
export type Plain<T> = T extends number
    ? number
    : T extends ArrayBufferView
      ? T
      : T extends List
        ? { -readonly [K in keyof T]: number }
        : { [K in keyof T & (T extends Vector ? keyof Vector : keyof Colour)]: number };

type Fields = Partial<Vector & Colour> & { set?: (...components: number[]) => unknown };

function isList(value: unknown): value is number[] {
    return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** 0 for what is no value. */
export function sizeOf(value: unknown): number {
    if (typeof value === "number") return 1;
    if (typeof value !== "object" || value === null) return 0;
    if (isList(value)) return value.length;
    const fields: Fields = value;
    if (typeof fields.x === "number" && typeof fields.y === "number") {
        return typeof fields.z !== "number" ? 2 : typeof fields.w !== "number" ? 3 : 4;
    }
    if (typeof fields.r !== "number" || typeof fields.g !== "number" || typeof fields.b !== "number") return 0;
    return typeof fields.a !== "number" ? 3 : 4;
}

export function wrongShape(name: string, value: unknown, wanted: number | string): TypeError {
    const size = sizeOf(value);
    const fault =
        size > 0 || isList(value)
            ? `has ${size} component${size === 1 ? "" : "s"}, and needs ${wanted}`
            : "must be a number, an array, or an object with x, y (z, w) or r, g, b";
    return new TypeError(`dampkit: ${name} ${fault}.`);
}

export function read(value: Value, size: number, name: string, doubles: Float64Array, at: number): void {
    if (sizeOf(value) !== size) throw wrongShape(name, value, size);
    if (typeof value === "number") {
        doubles[at] = value;
    } else if (isList(value)) {
        for (let i = 0; i < size; i += 1) doubles[at + i] = value[i] as number;
    } else if (typeof (value as Fields).x === "number") {
        const vector = value as Required<Vector>;
        doubles[at] = vector.x;
        doubles[at + 1] = vector.y;
        if (size > 2) doubles[at + 2] = vector.z;
        if (size > 3) doubles[at + 3] = vector.w;
    } else {
        const colour = value as Required<Colour>;
        doubles[at] = colour.r;
        doubles[at + 1] = colour.g;
        doubles[at + 2] = colour.b;
        if (size > 3) doubles[at + 3] = colour.a;
    }
}

export function checkOut(out: unknown, size: number): void {
    if (typeof out === "number") throw new TypeError("dampkit: out must be an array or an object.");
    if (sizeOf(out) !== size) throw wrongShape("out", out, size);
}

export function write(out: Out, size: number, doubles: Float64Array, at: number): Out {
    if (isList(out)) {
        for (let i = 0; i < size; i += 1) out[i] = doubles[at + i] as number;
        return out;
    }
    const fields = out as Fields;
    const first = doubles[at] as number;
    const second = doubles[at + 1] as number;
    const third = doubles[at + 2] as number;
    const fourth = doubles[at + 3] as number;
    if (typeof fields.set === "function") {
        // No more arguments than components: an Euler's fourth is its order.
        if (size === 3) fields.set(first, second, third);
        else if (size === 2) fields.set(first, second);
        else fields.set(first, second, third, fourth);
    } else if (typeof fields.x === "number") {
        fields.x = first;
        fields.y = second;
        if (size > 2) fields.z = third;
        if (size > 3) fields.w = fourth;
    } else {
        fields.r = first;
        fields.g = second;
        fields.b = third;
        if (size > 3) fields.a = fourth;
    }
    return out;
}

/** Makes new values of some size, in the shape of this one. Undefined for a number. */
export function makerFor(value: Value): ((size: number) => Out) | undefined {
    if (typeof value === "number") return undefined;
    if (value instanceof Float32Array) return (size) => new Float32Array(size);
    if (ArrayBuffer.isView(value)) return (size) => new Float64Array(size);
    if (isList(value)) return (size) => new Array<number>(size).fill(0);
    if (typeof (value as Fields).x !== "number") {
        return (size) => (size === 3 ? { r: 0, g: 0, b: 0 } : { r: 0, g: 0, b: 0, a: 0 });
    }
    return (size) => (size === 2 ? { x: 0, y: 0 } : size === 3 ? { x: 0, y: 0, z: 0 } : { x: 0, y: 0, z: 0, w: 0 });
}
