// dampkit/lite: a SmoothDamp without a speed limit, which moves an object in place. It needs no WebAssembly.
import { DEGREES, LINEAR, RADIANS, ROTATION, ROWS, SCALE, TARGET, WRITTEN } from "./lite/memory.js";
import { stepNumbers } from "./lite/numbers.js";
import { step, weigh } from "./lite/response.js";
import { stepRotation } from "./lite/rotation.js";
import { isList, isNumber, numberOrNaN, read, shapeOf, write, type Fields, type Shape } from "./lite/shapes.js";

/** Angles take the short way, a scale moves by ratios, and a rotation is a quaternion. */
export type Space = "linear" | "degrees" | "radians" | "scale" | "rotation";

type List = ArrayLike<number>;
type Vector = { x: number; y: number };
type Colour = { r: number; g: number; b: number };
type Timing = [smoothTime: number, dt: number, space?: Space];

/** The ways to call `follow` and `seek`. */
export interface Step {
    (array: List, target: List | Vector | Colour | number, ...timing: Timing): boolean;
    <T extends Vector>(
        vector: T,
        target: List | number | Pick<T, keyof T & ("x" | "y" | "z" | "w")>,
        ...timing: Timing
    ): boolean;
    (colour: Colour, target: List | Colour, ...timing: Timing): boolean;
    <T extends object & { [K in keyof T]?: number }>(
        object: Record<keyof T, number>,
        target: T,
        ...timing: Timing
    ): boolean;
}

interface Motion {
    shape: Shape;
    hasW: boolean;
    /** The property of each column: the shape's components, and then those that targets have named. */
    keys: string[];
    /** The rows of memory.ts, and a view of the first. */
    cells: Float64Array;
    values: Float64Array;
    /** The class of the last target, and its shape. Plain objects have none, since each has keys of its own. */
    targetClass: unknown;
    targetShape: Shape;
}

const motions = new WeakMap<object, Motion>();

const mistake = (text: string) => new TypeError(`dampkit: ${text}.`);

function start(object: Fields): Motion {
    if (Object(object) !== object) throw mistake("only an object or an array can be moved in place");
    const shape = shapeOf(object);
    const cells = new Float64Array(ROWS * shape.length);
    const motion: Motion = {
        shape,
        hasW: isNumber(object.w),
        keys: [...shape],
        cells,
        values: cells.subarray(0, shape.length),
        targetClass: Object,
        targetShape: "",
    };
    motions.set(object, motion);
    return motion;
}

/** The columns that remain keep their motion. */
function resize(motion: Motion, size: number): void {
    const old = motion.values.length;
    const cells = new Float64Array(ROWS * size);
    for (let row = 0; row < ROWS; row += 1) {
        cells.set(motion.cells.subarray(row * old, row * old + Math.min(old, size)), row * size);
    }
    motion.cells = cells;
    motion.values = cells.subarray(0, size);
}

function spaceNumber(space: Space | undefined, motion: Motion): number {
    if (space === undefined && motion.hasW) throw mistake('an object with a w needs a space: "rotation" or "linear"');
    if (space === undefined || space === "linear") return LINEAR;
    if (space === "rotation") return ROTATION;
    if (space === "radians") return RADIANS;
    if (space === "degrees") return DEGREES;
    if (space === "scale") return SCALE;
    throw mistake('the space must be "linear", "degrees", "radians", "scale" or "rotation"');
}

/** The shape to read a target in. It has none if it names properties that are not just the object's components. */
function targetShape(motion: Motion, object: Fields, target: Fields): Shape {
    if (isList(object)) return shapeOf(target);
    if (target.constructor !== motion.targetClass) {
        motion.targetClass = target.constructor;
        // By name, since a frame or a test runner has an Object of its own.
        motion.targetShape = (target.constructor?.name ?? "Object") === "Object" ? "" : shapeOf(target);
    }
    if (motion.targetShape) return motion.targetShape;
    let count = 0;
    for (const key in target) {
        if (key !== motion.shape[count] && !(key.length === 1 && motion.shape.includes(key))) return "";
        count += 1;
    }
    return count === motion.shape.length ? motion.shape : "";
}

/** Comes after the reading, since a getter may move another object. Calls in one frame often share their weights. */
function setStep(smoothTime: number, dt: number): void {
    if (step.smoothTime === smoothTime && step.dt === dt) return;
    step.smoothTime = smoothTime;
    step.dt = dt;
    weigh();
}

function moveProperties(
    motion: Motion,
    object: Fields,
    target: Fields,
    smoothTime: number,
    dt: number,
    space: number,
    follows: boolean,
): boolean {
    for (const key in target) {
        if (motion.keys.includes(key)) continue;
        if (!isNumber(object[key])) throw mistake(`the object has no number "${key}"`);
        resize(motion, motion.keys.push(key));
    }
    const { cells, keys } = motion;
    let moving = false;
    for (const key in target) {
        const i = keys.indexOf(key);
        cells[i] = numberOrNaN(object[key]);
        cells[TARGET * keys.length + i] = numberOrNaN(target[key]);
        const before = cells[i];
        setStep(smoothTime, dt);
        if (stepNumbers(cells, i, i + 1, space, follows)) moving = true;
        const changes = dt > 0 && cells[i] !== before;
        if (changes) object[key] = cells[i];
        cells[WRITTEN * keys.length + i] = changes ? numberOrNaN(object[key]) : before;
    }
    return moving;
}

function move(
    object: Fields,
    target: unknown,
    smoothTime: number,
    dt: number,
    name: Space | undefined,
    follows: boolean,
): boolean {
    if (!isNumber(smoothTime) || !isNumber(dt)) throw mistake("smoothTime and dt must be numbers, in seconds");
    if (!(smoothTime >= 0)) throw new RangeError("dampkit: smoothTime must be 0 or more.");
    if (!(dt > 0 && dt < Infinity)) dt = 0;
    const motion = motions.get(object) ?? start(object);
    const space = spaceNumber(name, motion);
    const { shape } = motion;
    const list = !shape && isList(object);
    const size = list ? object.length : shape.length;
    if (list && size !== motion.values.length) resize(motion, size);
    const { cells, values } = motion;
    const n = values.length;
    if (space === ROTATION && (list ? size % 4 : shape !== "xyzw")) throw mistake("a rotation needs x, y, z and w");

    if (typeof target === "number") {
        if (space === ROTATION || !(list || shape[0] === "x"))
            throw mistake("one number is a target only for a vector or an array");
        for (let i = 0; i < size; i += 1) cells[TARGET * n + i] = target;
    } else if (isList(target)) {
        if (target.length !== size) throw mistake(`the target has ${target.length} components, and needs ${size}`);
        read(target, "", cells, TARGET * n);
    } else {
        if (typeof target !== "object" || !target) throw mistake("the target must be a number, an array or an object");
        const fields = target as Fields;
        const given = targetShape(motion, object, fields);
        if (!given && !list && space !== ROTATION) {
            return moveProperties(motion, object, fields, smoothTime, dt, space, follows);
        }
        if (list ? !given || given.length !== size : given !== shape) {
            throw mistake(`the target has the components "${given}", and the object ${list ? size : `"${shape}"`}`);
        }
        read(fields, given, cells, TARGET * n);
    }

    read(object, shape, cells, 0);
    setStep(smoothTime, dt);
    let moving = false;
    if (space !== ROTATION) moving = stepNumbers(cells, 0, size, space, follows);
    else for (let at = 0; at < size; at += 4) if (stepRotation(cells, at, follows)) moving = true;
    if (dt > 0) write(object, shape, values);
    read(object, shape, cells, WRITTEN * n);
    return moving;
}

/**
 * Moves an object in place behind a target that moves, such as a player or a cursor, and returns whether it is still
 * moving. `smoothTime` is the lag in seconds behind a steady target, and `dt` is the frame's length in seconds.
 */
export const follow = ((object: Fields, target: unknown, smoothTime: number, dt: number, space?: Space) =>
    move(object, target, smoothTime, dt, space, true)) as Step;

/**
 * Moves an object in place towards a target that jumps, such as a click or a waypoint, and returns whether it is still
 * moving. It covers 59% of the way in `smoothTime` seconds, and `dt` is the frame's length in seconds.
 */
export const seek = ((object: Fields, target: unknown, smoothTime: number, dt: number, space?: Space) =>
    move(object, target, smoothTime, dt, space, false)) as Step;

/** Drops an object's velocity and last target. Call it when the object or its target teleports without the other. */
export function forget(object: object): void {
    motions.delete(object);
}
