// Reads and writes the components of vectors, colours and arrays.
//
// Each shape has functions of its own, however alike. An engine allocates for a number that it reads by a computed name,
// in a function that has seen more than four kinds of object, or through an accessor that is rare there.

export type Fields = Record<string, number>;

export interface Shape {
    /** The components, a letter each. An array has none. */
    keys: string;
    /** Takes null as NaN, where a Float64Array would take it as 0. */
    read(from: Fields, cells: Float64Array, at: number): void;
    write(to: Fields, cells: Float64Array): void;
}

/** An Euler or a Quaternion of three.js tells its owner of every assignment, and of a `set` only once. */
type Watched = Fields & { set(...components: unknown[]): void };

const xy: Shape = {
    keys: "xy",
    read(from, cells, at) {
        cells[at] = from.x ?? NaN;
        cells[at + 1] = from.y ?? NaN;
    },
    write(to, cells) {
        to.x = cells[0]!;
        to.y = cells[1]!;
    },
};

const xyz: Shape = {
    keys: "xyz",
    read(from, cells, at) {
        cells[at] = from.x ?? NaN;
        cells[at + 1] = from.y ?? NaN;
        cells[at + 2] = from.z ?? NaN;
    },
    write(to, cells) {
        to.x = cells[0]!;
        to.y = cells[1]!;
        to.z = cells[2]!;
    },
};

const euler: Shape = {
    keys: "xyz",
    read(from, cells, at) {
        cells[at] = from.x ?? NaN;
        cells[at + 1] = from.y ?? NaN;
        cells[at + 2] = from.z ?? NaN;
    },
    write(to, cells) {
        (to as Watched).set(cells[0], cells[1], cells[2]);
    },
};

const xyzw: Shape = {
    keys: "xyzw",
    read(from, cells, at) {
        cells[at] = from.x ?? NaN;
        cells[at + 1] = from.y ?? NaN;
        cells[at + 2] = from.z ?? NaN;
        cells[at + 3] = from.w ?? NaN;
    },
    write(to, cells) {
        to.x = cells[0]!;
        to.y = cells[1]!;
        to.z = cells[2]!;
        to.w = cells[3]!;
    },
};

const quaternion: Shape = {
    keys: "xyzw",
    read(from, cells, at) {
        cells[at] = from.x ?? NaN;
        cells[at + 1] = from.y ?? NaN;
        cells[at + 2] = from.z ?? NaN;
        cells[at + 3] = from.w ?? NaN;
    },
    write(to, cells) {
        (to as Watched).set(cells[0], cells[1], cells[2], cells[3]);
    },
};

const rgb: Shape = {
    keys: "rgb",
    read(from, cells, at) {
        cells[at] = from.r ?? NaN;
        cells[at + 1] = from.g ?? NaN;
        cells[at + 2] = from.b ?? NaN;
    },
    write(to, cells) {
        to.r = cells[0]!;
        to.g = cells[1]!;
        to.b = cells[2]!;
    },
};

const rgba: Shape = {
    keys: "rgba",
    read(from, cells, at) {
        cells[at] = from.r ?? NaN;
        cells[at + 1] = from.g ?? NaN;
        cells[at + 2] = from.b ?? NaN;
        cells[at + 3] = from.a ?? NaN;
    },
    write(to, cells) {
        to.r = cells[0]!;
        to.g = cells[1]!;
        to.b = cells[2]!;
        to.a = cells[3]!;
    },
};

const array: Shape = {
    keys: "",
    read(from, cells, at) {
        for (let i = 0; i < from.length!; i += 1) cells[at + i] = from[i] ?? NaN;
    },
    write(to, cells) {
        for (let i = 0; i < to.length!; i += 1) to[i] = cells[i]!;
    },
};

const typedArray: Shape = {
    keys: "",
    read(from, cells, at) {
        cells.set(from as unknown as Float64Array, at);
    },
    write(to, cells) {
        for (let i = 0; i < to.length!; i += 1) to[i] = cells[i]!;
    },
};

export const isNumber = (value: unknown) => typeof value === "number";

export function shapeOf(value: Fields): Shape | undefined {
    if (Array.isArray(value)) return array;
    if (ArrayBuffer.isView(value)) return typedArray;
    if (value.isEuler) return euler;
    if (value.isQuaternion) return quaternion;
    return [xyzw, xyz, xy, rgba, rgb].find(({ keys }) => [...keys].every((key) => isNumber(value[key])));
}
