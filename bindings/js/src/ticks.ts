// A simulation on fixed ticks, and what to show between them.
import { INTERPOLATED } from "./catalog.js";
import { createFixedStep, createSmoother } from "./create.js";
import { At, c, integers } from "./engine.js";
import { Stateful } from "./members.js";
import type { Space } from "./settings.js";
import type { Input, Out, Plain, Value } from "./values.js";

/** Turns frames of any length into simulation ticks of one length. */
export class FixedStep extends Stateful {
    /** Ticks of `step` seconds. By default a frame runs at most a quarter of a second's worth, or 8 if that is more. */
    constructor(step: number, maxTicks?: number) {
        super(createFixedStep(step, maxTicks));
    }

    /** Adds a frame of dt seconds, and returns how many ticks to run. */
    advance(dt: number): number {
        return this.core.count(c.fixed_step_advance, dt, "dt");
    }

    /** Seconds per tick. */
    step(): number {
        return this.core.ask(c.fixed_step_step) as number;
    }

    /** How far the clock is into the next tick, from 0 to below 1. */
    alpha(): number {
        return this.core.ask(c.fixed_step_alpha) as number;
    }

    /** How many ticks the cap has dropped in all. */
    dropped(): number {
        this.core.ask(c.fixed_step_dropped);
        return Number(new BigInt64Array(integers.buffer, 8 * At.Result, 1)[0]);
    }

    toJSON(): object {
        return this.core.describe("alpha", this.alpha(), { step: this.step() });
    }
}

/** Shows a value that changes on fixed ticks at the instants between them. */
export class Interpolated<T extends Value = Value> extends Stateful {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: { space?: Space }) {
        super(createSmoother(INTERPOLATED, start, options));
    }

    /** Records the value after a tick. One that is not finite repeats the last. */
    push(value: Input<T>): void {
        this.core.feed(c.push, this.core.give(value, "value"));
    }

    /** Between the last two ticks, for alpha from 0 to 1: always right, and one tick late. */
    interpolate(alpha: number): Plain<T>;
    interpolate<O extends Out>(alpha: number, out: O): O;
    interpolate(alpha: number, out?: Out): unknown {
        return this.core.after(c.interpolate, alpha, "alpha", out);
    }

    /** That many ticks past the last one: on time, and wrong for a moment when the motion changes. */
    extrapolate(alpha: number): Plain<T>;
    extrapolate<O extends Out>(alpha: number, out: O): O;
    extrapolate(alpha: number, out?: Out): unknown {
        return this.core.after(c.extrapolate, alpha, "alpha", out);
    }

    /** Teleports, so that nothing is drawn on the way. */
    reset(place: Input<T>): void {
        this.core.change(c.reset, this.core.give(place, "place"));
    }

    /** Moves both ticks, as when the world's origin changes. */
    shift(change: Input<T>): void {
        this.core.change(c.shift, this.core.give(change, "change"));
    }

    toJSON(): object {
        return this.core.describe("value", this.interpolate(1));
    }
}
