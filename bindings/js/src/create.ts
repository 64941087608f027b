// From the arguments of a constructor to a Core.
import { Core } from "./core.js";
import { At, call, check, integers, startEngine } from "./engine.js";
import { checkTuning, titleOf, writeDefaults, writeTuning, type Kind } from "./kinds.js";
import { checkNumber, numbersOf, Shape, shapeOf, sizeOfStart, type Value } from "./values.js";

const SPACES = ["linear", "degrees", "radians", "scale", "rotation"];
const WRONG_SPACE = 5;
const FIXED_STEP: Kind = { name: "fixed_step", fields: {}, timings: [] };

function spaceOf(start: Value, name: unknown): number {
    if (name === undefined && typeof start === "object" && ("w" in start || "isEuler" in start)) {
        const choice = "w" in start ? "'rotation' for a quaternion, or 'linear'" : "'radians'";
        throw new TypeError(`dampkit: an Euler, or a value with a w, must name its space: ${choice}.`);
    }
    const space = SPACES.indexOf((name ?? "linear") as string);
    if (space < 0) throw new TypeError(`dampkit: space must be one of ${SPACES.join(", ")}.`);
    return space;
}

/** `init` gives the further arguments of the C function that starts it. `bytes` is its size, if it says none. */
function create(
    kind: Kind,
    value: Value,
    options: unknown = {},
    init: (space: number, size: number) => number[],
    bytes?: number,
    capacity?: number,
): Core {
    const { space: spaceName, ...tuning } = checkTuning(options) as { space?: unknown };
    const size = sizeOfStart(value);
    const space = spaceOf(value, spaceName);
    const start = numbersOf(value, size, "start");
    const shape = shapeOf(value);
    const ofFloats = shape === Shape.Floats;

    startEngine();
    writeTuning(kind, tuning, size, writeDefaults);
    new (ofFloats ? Float32Array : Float64Array)(integers.buffer as ArrayBuffer, 8 * At.Arguments).set(start);
    const status = call(`${kind.name}_init${ofFloats ? "f" : ""}`, 8 * At.Smoother, ...init(space, size));
    check(status, status === WRONG_SPACE ? `${titleOf(kind)} in ${SPACES[space]}: ` : "");
    // The second 16 bits count the bytes that are in use.
    bytes ??= (integers[2 * At.Smoother] as number) >>> 16;
    const form = { kind, space: SPACES[space] as string, size, capacity, shape };
    return new Core(form, integers.slice(2 * At.Smoother, 2 * At.Smoother + bytes / 4));
}

export function createSmoother(kind: Kind, start: Value, options: unknown): Core {
    return create(kind, start, options, (space, size) => [space, size, 8 * At.Arguments, 8 * At.Settings]);
}

export function createClock(kind: Kind, settings: unknown): Core {
    return create(kind, 0, settings, () => [8 * At.Settings]);
}

export function createSnapshots(kind: Kind, shape: Value, options: unknown = {}): Core {
    const { capacity = 32, ...rest } = checkTuning(options) as { capacity?: number };
    if (!(Number.isInteger(capacity) && capacity >= 32 && capacity <= 256)) {
        throw new RangeError("dampkit: capacity must be a whole number from 32 to 256.");
    }
    const bytes = 256 + 56 * capacity;
    return create(kind, shape, rest, (space, size) => [bytes, space, size, 8 * At.Settings], bytes, capacity);
}

export function createFixedStep(step: number, maxTicks: number | undefined): Core {
    checkNumber(step, "step");
    const cap =
        maxTicks === undefined ? 0 : checkNumber(maxTicks, "maxTicks") >= 1 ? Math.min(maxTicks, 2 ** 31 - 1) : -1;
    return create(FIXED_STEP, 0, {}, () => [step, cap], 128);
}
