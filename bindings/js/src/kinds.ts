// The settings structs of dampkit.h, and how options are written into one.
import { ENDLESS } from "./catalog.js";
import { At, call, camelCase, check, doubles, integers } from "./engine.js";
import type { Timing } from "./timings.js";
import { checkNumber, isPlain, numbersOf, type Value } from "./values.js";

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

const FLAG = 2 * At.Settings + 1;

export function namesOf({ fields, flag }: Kind): string[] {
    return [...Object.keys(fields), ...(flag ? [flag] : [])];
}

export function titleOf(kind: Kind): string {
    return camelCase(`_${kind.name}`);
}

/** The index of a field in the engine's doubles, or without one, that of the struct's end. */
function placeOf(kind: Kind, field?: string): number {
    let place = At.Settings + 1;
    for (const [name, width] of Object.entries(kind.fields)) {
        if (name === field) break;
        place += width;
    }
    return place;
}

export function writeDefaults(kind: Kind): void {
    if (namesOf(kind).length) check(call(`${kind.name}_defaults`, 8 * At.Settings, 8 * (placeOf(kind) - At.Settings)));
}

/** The C library says 1e30 for what has no end. */
export function unbounded(number: number, end = Infinity): number {
    return Math.abs(number) >= 1e30 ? Math.sign(number) * end : number;
}

/** `end` is the number to give for what has no end. */
export function readField(kind: Kind, name: string, size: number, end?: number): unknown {
    if (name === kind.flag) return integers[FLAG] !== 0;
    const place = placeOf(kind, name);
    const numbers = Array.from(doubles.subarray(place, place + size), (number) => unbounded(number, end));
    return kind.fields[name] === 1 || size === 1 ? numbers[0] : Object.freeze(numbers);
}

/** JSON makes null of an infinity. This puts `end` in its place, also inside an array or a plain object. */
function revived(value: unknown, end: number | undefined): unknown {
    if (Array.isArray(value)) return value.map((part) => revived(part, end));
    if (!isPlain(value)) return value ?? end;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, revived(part, end)]));
}

function parseField(kind: Kind, name: string, given: unknown, size: number): boolean | ArrayLike<number> {
    const names = namesOf(kind);
    if (!names.includes(name)) {
        throw new TypeError(`dampkit: ${titleOf(kind)} has no setting ${name}. It has ${names.join(", ") || "none"}.`);
    }
    if (name === kind.flag) {
        if (typeof given === "boolean") return given;
        throw new TypeError(`dampkit: ${name} must be true or false.`);
    }
    const value = revived(given, ENDLESS[name]);
    if (kind.fields[name] === 1) return [checkNumber(value, name)];
    return typeof value === "number" ? [value, value, value, value] : numbersOf(value as Value, size, name);
}

function writeTiming(kind: Kind, timing: Timing<string>["timing"] | undefined, field: string): void {
    if (!Array.isArray(timing?.numbers)) throw new TypeError("dampkit: a timing comes from halfLife or the like.");
    const numbers = timing.numbers.map((number: unknown) => (typeof number === "number" ? number : NaN));
    const said = `${camelCase(timing.name.replace("spring_", ""))}(${timing.numbers.join(", ")})`;
    if (!kind.timings.includes(timing.kind))
        throw new TypeError(`dampkit: ${titleOf(kind)} cannot be tuned by ${said}.`);
    if (timing.kind in SET_BY) return check(call(timing.name, ...numbers, 8 * At.Settings), `${said}: `);
    const optional = kind.flag === "easeIn";
    if (timing.kind === "elapsed")
        numbers.push(optional ? (integers[FLAG] as number) : Number(!kind.timings.includes("damper")));
    else if (optional) integers[FLAG] = 0;
    check(call(timing.name, ...numbers, 8 * At.Result), `${said}: `);
    const place = placeOf(kind, field);
    doubles.fill(doubles[At.Result] as number, place, place + (kind.fields[field] as number));
}

/**
 * Into the struct, which `prepare` fills with valid settings once every getter of the tuning has run. A timing comes
 * last, since it depends on `easeIn`, and sets the time that `timed` names.
 */
export function writeTuning(
    kind: Kind,
    tuning: object,
    size: number,
    prepare: (kind: Kind) => void,
    timed = "smoothTime",
): void {
    const { timing, ...settings } = tuning as Partial<Timing<string>>;
    const fields = new Map<string, boolean | ArrayLike<number>>();
    for (const [name, value] of Object.entries(settings)) {
        if (value === undefined) continue;
        if (timing && (SET_BY[timing.kind] ?? ["smoothTime"]).includes(name)) {
            throw new TypeError(`dampkit: give ${name} or a timing, not both.`);
        }
        fields.set(name, parseField(kind, name, value, size));
    }
    prepare(kind);
    for (const [name, value] of fields) {
        if (typeof value === "boolean") integers[FLAG] = +value;
        else doubles.set(value, placeOf(kind, name));
    }
    if (timing !== undefined) writeTiming(kind, timing, timed);
}

export function checkTuning(tuning: unknown): object {
    if (typeof tuning === "object" && tuning) return tuning;
    throw new TypeError("dampkit: settings are an object, such as { smoothTime: 0.3 } or halfLife(0.2).");
}
