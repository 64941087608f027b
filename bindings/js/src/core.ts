// The bytes of one dampkit_smoother. They go into the engine for a call and come out after it, so nothing is freed.
import { ARGUMENTS, call, check, engine, RESULT, SETTINGS, SMOOTHER, type Engine, type Export } from "./engine.js";
import {
    checkTuning,
    namesOf,
    readField,
    titleOf,
    unbounded,
    writeDefaults,
    writeTiming,
    writeTuning,
    type Kind,
} from "./kinds.js";
import type { Timing } from "./timings.js";
import { checkOut, makerFor, read, sizeOf, write, wrongShape, type Out, type Value } from "./values.js";

const SPACES = ["linear", "degrees", "radians", "scale", "rotation"];
const WRONG_SPACE = 5;
/** A target of a scale that is not above 0 is bad frame input, and is ignored. */
const BAD_SCALE = 8;

function spaceOf(start: Value, name: unknown): number {
    if (name === undefined && typeof start === "object" && ("w" in start || "isEuler" in start)) {
        const choice = "w" in start ? "'rotation' for a quaternion, or 'linear'" : "'radians'";
        throw new TypeError(`dampkit: an Euler, or a value with a w, must name its space: ${choice}.`);
    }
    const space = SPACES.indexOf((name ?? "linear") as string);
    if (space < 0) throw new TypeError(`dampkit: space must be one of ${SPACES.join(", ")}.`);
    return space;
}

export class Core {
    readonly c: Engine["c"];
    /** The components of a value, and of a rate. */
    readonly size: number;
    readonly freedom: number;
    private readonly doubles: Float64Array;
    private readonly state: Float64Array;
    /** Where the state goes for a call. */
    private readonly window: Float64Array;
    private readonly make: ReturnType<typeof makerFor>;
    private liveSettings: object | undefined;

    /** `init` calls the C function that starts it, with the settings in place. `length` is its doubles, if it says none. */
    private constructor(
        private readonly kind: Kind,
        shape: Value,
        options: unknown,
        init: (core: Core, space: number, suffix: string) => number,
        length?: number,
    ) {
        checkTuning(options);
        const { space: spaceName, ...tuning } = options as { space?: unknown };
        const size = (this.size = sizeOf(shape));
        if (!(size >= 1 && size <= 4)) throw wrongShape("start", shape, "1 to 4");
        const space = spaceOf(shape, spaceName);
        const { c, doubles, integers } = engine();
        this.c = c;
        this.doubles = doubles;
        this.freedom = spaceName === "rotation" ? 3 : size;
        this.make = makerFor(shape);

        if (namesOf(kind).length > 0) writeDefaults(kind);
        writeTuning(kind, tuning, size);
        const status = init(this, space, shape instanceof Float32Array ? "f" : "");
        check(status, status === WRONG_SPACE ? `${titleOf(kind)} in ${SPACES[space]}: ` : "");
        // The second 16 bits count the bytes that are in use.
        this.window = doubles.subarray(
            SMOOTHER,
            SMOOTHER + (length ?? ((integers[2 * SMOOTHER] as number) >>> 16) / 8),
        );
        this.state = this.window.slice();
    }

    static of(kind: Kind, start: Value, options: unknown = {}): Core {
        return new Core(kind, start, options, (core, space, suffix) => {
            if (start instanceof Float32Array) engine().floats.set(start, 2 * ARGUMENTS);
            else core.give(start, "start");
            return call(`${kind.name}_init${suffix}`, 8 * SMOOTHER, space, core.size, 8 * ARGUMENTS, 8 * SETTINGS);
        });
    }

    static ofClock(kind: Kind, settings: unknown = {}): Core {
        return new Core(kind, 0, settings, () => call("playback_clock_init", 8 * SMOOTHER, 8 * SETTINGS));
    }

    static ofSnapshots(kind: Kind, shape: Value, options: unknown = {}): Core {
        checkTuning(options);
        const { capacity = 32, ...rest } = options as { capacity?: number };
        if (!(Number.isInteger(capacity) && capacity >= 32 && capacity <= 256)) {
            throw new RangeError("dampkit: capacity must be a whole number from 32 to 256.");
        }
        const length = 32 + 7 * capacity;
        const init = (core: Core, space: number, suffix: string): number =>
            call(`snapshots_init${suffix}`, 8 * SMOOTHER, 8 * length, space, core.size, 8 * SETTINGS);
        return new Core(kind, shape, rest, init, length);
    }

    /** Puts an argument where the engine reads it, and returns the address. */
    give(value: Value, name: string, size = this.size, index = 0): number {
        read(value, size, name, this.doubles, ARGUMENTS + 4 * index);
        return 8 * (ARGUMENTS + 4 * index);
    }

    /**
     * Calls a C function on the smoother. Its further arguments are given one by one, so that nothing is allocated, and
     * it ignores those that it has no place for.
     */
    change(run: Export | undefined, a = 0, b = 0, c = 0, d = 0, e = 0): void {
        check(this.run(run as Export, a, b, c, d, e));
    }

    /** The same with input of a frame, which never throws. */
    feed(run: Export | undefined, a = 0, b = 0, c = 0): void {
        const status = this.run(run as Export, a, b, c, 0, 0);
        if (status !== BAD_SCALE) check(status);
    }

    /** Of a function that takes an argument and a dt, and writes a value. */
    step(run: Export | undefined, input: Value, name: string, size: number, dt: number, out?: Out): unknown {
        if (out !== undefined) checkOut(out, this.size);
        this.feed(run, this.give(input, name, size), dt, 8 * RESULT);
        return this.result(out, this.size);
    }

    /** Of one that takes a number. */
    after(run: Export | undefined, number: number, out?: Out): unknown {
        if (out !== undefined) checkOut(out, this.size);
        this.change(run, number, 8 * RESULT);
        return this.result(out, this.size);
    }

    /** Of one that takes nothing. */
    ask(run: Export | undefined, out?: Out, size = this.size): unknown {
        if (out !== undefined) checkOut(out, size);
        this.change(run, 8 * RESULT);
        return this.result(out, size);
    }

    followOriented(target: Value, orientation: Value, dt: number, out?: Out): unknown {
        if (out !== undefined) checkOut(out, this.size);
        const axes = this.give(orientation, "orientation", 4, 1);
        this.change(this.c.follow_oriented, this.give(target, "target"), axes, dt, 8 * RESULT);
        return this.result(out, this.size);
    }

    settled(tolerance: number): boolean {
        this.change(this.c.settled, tolerance, 8 * RESULT);
        return engine().integers[2 * RESULT] !== 0;
    }

    /** Of a function that takes a number, and writes seconds. */
    timeUntil(run: Export | undefined, number: number): number {
        this.change(run, number, 8 * RESULT);
        return unbounded(this.doubles[RESULT] as number);
    }

    /** `second` maps the name of a method to the second time that it sets. */
    settings(second: Record<string, string> = {}): object {
        if (this.liveSettings) return this.liveSettings;
        const { kind, size } = this;
        const set = (tuning: unknown): void => {
            checkTuning(tuning);
            this.retune(() => writeTuning(kind, tuning, size));
        };
        const settings = Object.defineProperty({}, "set", { value: set });
        for (const [method, field] of Object.entries(second)) {
            const value = (timing: Timing<string>): void => this.retune(() => writeTiming(kind, { ...timing }, field));
            Object.defineProperty(settings, method, { value });
        }
        for (const name of namesOf(kind)) {
            const get = (): unknown => (this.fetchSettings(), readField(kind, name, size));
            Object.defineProperty(settings, name, {
                enumerable: true,
                get,
                set: (value: unknown) => set({ [name]: value }),
            });
        }
        return (this.liveSettings = Object.seal(settings));
    }

    private fetchSettings(): void {
        writeDefaults(this.kind);
        this.change(this.c[`${this.kind.name}_get_settings`], 8 * SETTINGS);
    }

    private retune(edit: () => void): void {
        this.fetchSettings();
        edit();
        this.change(this.c[`${this.kind.name}_set_settings`], 8 * SETTINGS);
    }

    private run(run: Export, a: number, b: number, c: number, d: number, e: number): number {
        this.window.set(this.state);
        const status = run(8 * SMOOTHER, a, b, c, d, e);
        this.state.set(this.window);
        return status;
    }

    private result(out: Out | undefined, size: number): unknown {
        const into = out ?? this.make?.(size);
        return into ? write(into, size, this.doubles, RESULT) : this.doubles[RESULT];
    }
}
