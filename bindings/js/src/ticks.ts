// A simulation on fixed ticks, and what to show between them.
import { KINDS } from "./catalog.js";
import { Core } from "./core.js";
import { call, check, engine, RESULT, SMOOTHER, type Export } from "./engine.js";
import { Stateful } from "./members.js";
import type { Space } from "./settings.js";
import type { Out, Plain, Value } from "./values.js";

const CLOCK_DOUBLES = 16;

/** Turns frames of any length into simulation ticks of one length. */
export class FixedStep {
    /** @internal */
    private readonly state: Float64Array;

    /** Ticks of `step` seconds. By default a frame runs at most a quarter of a second's worth, or 8 if that is more. */
    constructor(step: number, maxTicks?: number) {
        const cap = maxTicks === undefined ? 0 : maxTicks >= 1 ? Math.min(maxTicks, 2 ** 31 - 1) : -1;
        check(call("fixed_step_init", 8 * SMOOTHER, step, cap));
        this.state = engine().doubles.slice(SMOOTHER, SMOOTHER + CLOCK_DOUBLES);
    }

    /** Adds a frame of dt seconds, and returns how many ticks to run. */
    advance(dt: number): number {
        const { c, doubles, integers } = engine();
        doubles.set(this.state, SMOOTHER);
        (c.fixed_step_advance as Export)(8 * SMOOTHER, dt, 8 * RESULT);
        for (let i = 0; i < CLOCK_DOUBLES; i += 1) this.state[i] = doubles[SMOOTHER + i] as number;
        return integers[2 * RESULT] as number;
    }

    /** Seconds per tick. */
    step(): number {
        return this.ask("fixed_step_step");
    }

    /** How far the clock is into the next tick, from 0 to below 1. */
    alpha(): number {
        return this.ask("fixed_step_alpha");
    }

    /** How many ticks the cap has dropped in all. */
    dropped(): number {
        this.ask("fixed_step_dropped");
        return Number(new BigInt64Array(engine().bytes.buffer, 8 * RESULT, 1)[0]);
    }

    /** @internal */
    private ask(name: string): number {
        const { c, doubles } = engine();
        doubles.set(this.state, SMOOTHER);
        (c[name] as Export)(8 * SMOOTHER, 8 * RESULT);
        return doubles[RESULT] as number;
    }
}

/** Shows a value that changes on fixed ticks at the instants between them. */
export class Interpolated<T extends Value = Value> extends Stateful {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: { space?: Space }) {
        super(Core.of(KINDS.interpolated, start, options));
    }

    /** Records the value after a tick. One that is not finite repeats the last. */
    push(value: Value): void {
        this.core.feed(this.core.c.push, this.core.give(value, "value"));
    }

    /** Between the last two ticks, for alpha from 0 to 1: always right, and one tick late. */
    interpolate(alpha: number): Plain<T>;
    interpolate<O extends Out>(alpha: number, out: O): O;
    interpolate(alpha: number, out?: Out): unknown {
        return this.core.after(this.core.c.interpolate, alpha, out);
    }

    /** That many ticks past the last one: on time, and wrong for a moment when the motion changes. */
    extrapolate(alpha: number): Plain<T>;
    extrapolate<O extends Out>(alpha: number, out: O): O;
    extrapolate(alpha: number, out?: Out): unknown {
        return this.core.after(this.core.c.extrapolate, alpha, out);
    }

    /** Teleports, so that nothing is drawn on the way. */
    reset(place: Value): void {
        this.core.change(this.core.c.reset, this.core.give(place, "place"));
    }

    /** Moves both ticks, as when the world's origin changes. */
    shift(change: Value): void {
        this.core.change(this.core.c.shift, this.core.give(change, "change"));
    }
}
