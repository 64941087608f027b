// The settings structs of dampkit.h, and how options are written into one.
import { call, camelCase, check, engine, RESULT, SETTINGS } from "./engine.js";
import type { Timing } from "./timings.js";
import { read, type Value } from "./values.js";

export interface Kind {
    /** As in the names of its C functions. */
    readonly name: string;
    /** The field that shares the struct's first 8 bytes with its size. */
    readonly flag?: string;
    /** The others in their order, with how many doubles each has. */
    readonly fields: Readonly<Record<string, number>>;
    readonly timings: readonly string[];
}

/** The settings that a kind of timing sets, where that is not `smoothTime`. */
const SET_BY: Record<string, string[]> = {
    spring: ["frequency", "dampingRatio"],
    one_euro: ["smoothTime", "lagDistance", "speedTime"],
};

const FLAG = 2 * SETTINGS + 1;

export function namesOf({ fields, flag }: Kind): string[] {
    return [...Object.keys(fields), ...(flag ? [flag] : [])];
}

export function titleOf(kind: Kind): string {
    return camelCase(`_${kind.name}`);
}

/** The index of a field in the engine's doubles, or without one, that of the struct's end. */
function placeOf(kind: Kind, field?: string): number {
    let place = SETTINGS + 1;
    for (const [name, width] of Object.entries(kind.fields)) {
        if (name === field) break;
        place += width;
    }
    return place;
}

export function writeDefaults(kind: Kind): void {
    check(call(`${kind.name}_defaults`, 8 * SETTINGS, 8 * (placeOf(kind) - SETTINGS)));
}

/** The C library says 1e30 for what has no end. */
export function unbounded(number: number): number {
    return Math.abs(number) >= 1e30 ? number * Infinity : number;
}

export function readField(kind: Kind, name: string, size: number): unknown {
    const { doubles, integers } = engine();
    if (name === kind.flag) return integers[FLAG] !== 0;
    const place = placeOf(kind, name);
    const numbers = Array.from(doubles.subarray(place, place + size), unbounded);
    return kind.fields[name] === 1 || size === 1 ? numbers[0] : Object.freeze(numbers);
}

function writeField(kind: Kind, name: string, value: unknown, size: number): void {
    const { doubles, integers } = engine();
    const names = namesOf(kind);
    if (!names.includes(name)) {
        throw new TypeError(`dampkit: ${titleOf(kind)} has no setting ${name}. It has ${names.join(", ") || "none"}.`);
    }
    const [place, width = 0] = [placeOf(kind, name), kind.fields[name]];
    if (name === kind.flag && typeof value === "boolean") integers[FLAG] = Number(value);
    else if (width > 0 && typeof value === "number") doubles.fill(value, place, place + width);
    else if (width > 1) read(value as Value, size, name, doubles, place);
    else throw new TypeError(`dampkit: ${name} must be ${width > 0 ? "a number" : "true or false"}.`);
}

export function writeTiming(kind: Kind, { timing }: Partial<Timing<string>>, field: string): void {
    const { doubles, integers } = engine();
    if (!Array.isArray(timing?.numbers)) throw new TypeError("dampkit: a timing comes from halfLife or the like.");
    const numbers = timing.numbers.map((number: unknown) => (typeof number === "number" ? number : NaN));
    const said = `${camelCase(timing.name.replace("spring_", ""))}(${timing.numbers.join(", ")})`;
    if (!kind.timings.includes(timing.kind))
        throw new TypeError(`dampkit: ${titleOf(kind)} cannot be tuned by ${said}.`);
    if (timing.kind in SET_BY) return check(call(timing.name, ...numbers, 8 * SETTINGS), `${said}: `);
    const optional = kind.flag === "easeIn";
    if (timing.kind === "elapsed")
        numbers.push(optional ? (integers[FLAG] as number) : Number(!kind.timings.includes("damper")));
    else if (optional) integers[FLAG] = 0;
    check(call(timing.name, ...numbers, 8 * RESULT), `${said}: `);
    writeField(kind, field, doubles[RESULT], 1);
}

/** Into the struct, which holds valid settings. A timing comes last, since it depends on `easeIn`. */
export function writeTuning(kind: Kind, tuning: object, size: number): void {
    const { timing, ...settings } = tuning as Partial<Timing<string>>;
    for (const [name, value] of Object.entries(settings)) {
        if (value === undefined) continue;
        if (timing && (SET_BY[timing.kind] ?? ["smoothTime"]).includes(name)) {
            throw new TypeError(`dampkit: give ${name} or a timing, not both.`);
        }
        writeField(kind, name, value, size);
    }
    if (timing !== undefined) writeTiming(kind, tuning, "smoothTime");
}

export function checkTuning(tuning: unknown): asserts tuning is object {
    if (typeof tuning === "object" && tuning !== null) return;
    throw new TypeError("dampkit: settings are an object, such as { smoothTime: 0.3 } or halfLife(0.2).");
}
