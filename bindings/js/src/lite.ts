// dampkit/lite: a SmoothDamp without a speed limit, which moves an object in place. It needs no WebAssembly.
import { Geometry, Row } from "./lite/memory.js";
import { stepNumbers } from "./lite/numbers.js";
import { setStep, step } from "./lite/response.js";
import { stepRotation } from "./lite/rotation.js";
import { isNumber, shapeOf, type Fields, type Shape } from "./lite/shapes.js";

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
    shape: Shape | undefined;
    /** The property of each column: the shape's components, and then those that targets have named. */
    keys: string[];
    /** The rows of memory.ts. */
    cells: Float64Array;
    /** The class of the last target, and its shape. Plain objects have none, since each has keys of its own. */
    targetClass?: unknown;
    targetShape?: Shape;
}

/** In the order of Geometry. */
const SPACES = ["linear", "degrees", "radians", "scale", "rotation"];

const motions = new WeakMap<object, Motion>();

const mistake = (text: string) => new TypeError(`dampkit: ${text}.`);

function start(object: Fields): Motion {
    const shape = shapeOf(object);
    const motion = { shape, keys: [...(shape?.keys ?? "")], cells: new Float64Array(0) };
    motions.set(object, motion);
    return motion;
}

/** The cells, with n columns. Those that were there keep their motion. */
function cellsOf(motion: Motion, n: number): Float64Array {
    const { cells } = motion;
    if (cells.length === Row.Count * n) return cells;
    const old = cells.length / Row.Count;
    const resized = new Float64Array(Row.Count * n);
    for (let i = 0; i < cells.length; i += 1) if (i % old < n) resized[((i / old) | 0) * n + (i % old)] = cells[i]!;
    return (motion.cells = resized);
}

/** The shape to read a target in. It has none if it names properties that are not just the object's components. */
function shapeOfTarget(motion: Motion, target: Fields): Shape | undefined {
    const { shape } = motion;
    const kind = target.constructor ?? Object;
    if (kind !== motion.targetClass) {
        motion.targetClass = kind;
        // By name, since a frame or a test runner has an Object of its own.
        motion.targetShape = kind.name === "Object" && shape?.keys !== "" ? undefined : shapeOf(target);
    }
    if (motion.targetShape || !shape) return motion.targetShape;
    let missing = shape.keys.length;
    for (const key in target) {
        if (key.length > 1 || !shape.keys.includes(key)) return;
        missing -= 1;
    }
    return missing ? undefined : shape;
}

function moveProperties(
    motion: Motion,
    object: Fields,
    target: Fields,
    smoothTime: number,
    dt: number,
    space: Geometry,
    follows: boolean,
): boolean {
    const { keys } = motion;
    for (const key in target) {
        if (keys.includes(key)) continue;
        if (!isNumber(object[key])) throw mistake(`the object has no number "${key}"`);
        keys.push(key);
    }
    const n = keys.length;
    const cells = cellsOf(motion, n);
    let moving = false;
    for (const key in target) {
        const i = keys.indexOf(key);
        cells[i] = object[key] ?? NaN;
        // With the loop's own key, V8 would make a copy of the number.
        cells[Row.Target * n + i] = target[keys[i]!] ?? NaN;
        setStep(smoothTime, dt);
        if (stepNumbers(cells, i, i + 1, space, follows)) moving = true;
        if (step.dt > 0) object[key] = cells[i];
        cells[Row.Written * n + i] = object[key] ?? NaN;
    }
    return moving;
}

/** Makes `follow` or `seek`. */
const stepper =
    (follows: boolean) =>
    (object: Fields, target: Fields | number, smoothTime: number, dt: number, name?: Space): boolean => {
        if (typeof object !== "object") throw mistake("the value must be an array or an object");
        if (!isNumber(smoothTime) || !isNumber(dt)) throw mistake("smoothTime and dt must be numbers");
        if (!(smoothTime >= 0)) throw new RangeError("dampkit: smoothTime must be 0 or more.");
        const motion = motions.get(object) ?? start(object);
        const space: Geometry = name === undefined ? Geometry.Linear : SPACES.indexOf(name) + 1;
        if (!space) throw mistake(`space must be one of ${SPACES.join(", ")}`);
        if (name === undefined && "w" in object) throw mistake("an object with a w needs a space");
        const turns = space === Geometry.Rotation;
        const { shape } = motion;
        const size = shape ? shape.keys.length || object.length! : 0;
        if (turns && size !== 4) throw mistake("a rotation needs 4 components");
        const n = motion.keys.length || size;
        const cells = cellsOf(motion, n);

        if (isNumber(target) && shape && shape.keys[0] !== "r" && !turns) {
            for (let i = 0; i < size; i += 1) cells[Row.Target * n + i] = target;
        } else {
            if (typeof target !== "object" || !target) throw mistake("the target must be an array or an object");
            const given = shapeOfTarget(motion, target);
            if (!given && !turns && shape?.keys !== "") {
                return moveProperties(motion, object, target, smoothTime, dt, space, follows);
            }
            // An array fits whatever has as many components. Two objects need the same ones.
            const fits = given && shape && (given.keys.length || target.length) === size;
            if (!fits || (given.keys && shape.keys && given.keys !== shape.keys)) {
                throw mistake(`the target needs the object's ${size} components`);
            }
            given.read(target, cells, Row.Target * n);
        }

        shape.read(object, cells, 0);
        // After the reading, since a getter may move another object.
        setStep(smoothTime, dt);
        const moving = turns ? stepRotation(cells, follows) : stepNumbers(cells, 0, size, space, follows);
        if (step.dt > 0) shape.write(object, cells);
        shape.read(object, cells, Row.Written * n);
        return moving;
    };

/**
 * Moves an object in place behind a target that moves, such as a player or a cursor, and returns whether it is still
 * moving. `smoothTime` is the lag in seconds behind a steady target, and `dt` is the frame's length in seconds.
 */
export const follow = stepper(true) as Step;

/**
 * Moves an object in place towards a target that jumps, such as a click or a waypoint, and returns whether it is still
 * moving. It covers 59% of the way in `smoothTime` seconds, and `dt` is the frame's length in seconds.
 */
export const seek = stepper(false) as Step;

/** Drops an object's velocity and last target. Call it when the object or its target teleports without the other. */
export function forget(object: object): void {
    motions.delete(object);
}
