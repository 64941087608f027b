// The smoothers. In every step, dt is in seconds and one that is not above 0 only stores the input. An input that
// is not finite is ignored.
import { DAMPER, FOLLOWER, MOVER, NOISE_FILTER, SMOOTH_DAMP, SPRING, TRANSITION } from "./catalog.js";
import { createSmoother } from "./create.js";
import { c } from "./engine.js";
import { Chasing, Inertial, Moving, Reaching, Settling } from "./members.js";
import type { LiveSettings, Options, TimingOf } from "./settings.js";
import { checkNumber, type Input, type Out, type Plain, type Value } from "./values.js";

/** What `lerp(a, b, k)` is meant to be. It starts at full speed and never overshoots. */
export class Damper<T extends Value = Value> extends Reaching<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"damper">) {
        super(createSmoother(DAMPER, start, options));
    }

    get settings(): LiveSettings<"damper"> {
        return this.core.settings() as this["settings"];
    }
}

/** Steadies a tracker, a sensor or a pen. Call `follow` once for each sample, with the time since the last. */
export class NoiseFilter<T extends Value = Value> extends Chasing<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"noise_filter">) {
        super(createSmoother(NOISE_FILTER, start, options));
    }

    get settings(): LiveSettings<"noise_filter"> {
        return this.core.settings() as this["settings"];
    }
}

/** Eases in and out, with an optional speed limit and overshoot guard. */
export class SmoothDamp<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"smooth_damp">) {
        super(createSmoother(SMOOTH_DAMP, start, options));
    }

    get settings(): LiveSettings<"smooth_damp"> {
        return this.core.settings() as this["settings"];
    }

    /** Steps under a stick: the wanted velocity changed steadily to this since the last step. */
    steer(rate: Input<T>, dt: number): Plain<T>;
    steer<O extends Out>(rate: Input<T>, dt: number, out: O): O;
    steer(rate: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.steer, rate, "rate", this.core.freedom, dt, out);
    }

    /** Steps under a key: the wanted velocity jumped to this at the start of the step. */
    drive(rate: Input<T>, dt: number): Plain<T>;
    drive<O extends Out>(rate: Input<T>, dt: number, out: O): O;
    drive(rate: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.drive, rate, "rate", this.core.freedom, dt, out);
    }
}

/** A spring with any damping, which can bounce and can anticipate a moving target. */
export class Spring<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"spring">) {
        super(createSmoother(SPRING, start, options));
    }

    get settings(): LiveSettings<"spring"> {
        return this.core.settings() as this["settings"];
    }
}

/** A camera's whole motion: a dead zone, a leash, bounds, and times that differ by axis and by direction. */
export class Follower<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"follower">) {
        super(createSmoother(FOLLOWER, start, options));
    }

    get settings(): LiveSettings<"follower"> & { setFall(timing: TimingOf<"follower">): void } {
        return this.core.settings({ setFall: "fallTime" }) as this["settings"];
    }

    /** Steps behind a target that moved steadily to here since the last step. */
    override follow(target: Input<T>, dt: number): Plain<T>;
    override follow<O extends Out>(target: Input<T>, dt: number, out: O): O;
    /** For a linear 3-vector: the same along the axes of a quaternion. The bounds stay along the world's. */
    override follow(target: Input<T>, orientation: Exclude<Value, number>, dt: number): Plain<T>;
    override follow<O extends Out>(target: Input<T>, orientation: Exclude<Value, number>, dt: number, out: O): O;
    override follow(target: Input<T>, second: Value, third?: number | Out, out?: Out): unknown {
        const { core } = this;
        if (typeof second === "object" && second) return core.followOriented(target, second, third, out);
        return core.step(c.follow, target, "target", core.size, second, third as Out | undefined);
    }
}

/** A character, a dial or a list: you give a wanted speed, and it speeds up, brakes and stops at its ends. */
export class Mover<T extends Value = Value> extends Moving<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"mover">) {
        super(createSmoother(MOVER, start, options));
    }

    get settings(): LiveSettings<"mover"> & { setBrake(timing: TimingOf<"mover">): void } {
        return this.core.settings({ setBrake: "brakeTime" }) as this["settings"];
    }

    /** Steps under a stick: the wanted velocity changed steadily to this since the last step. */
    steer(rate: Input<T>, dt: number): Plain<T>;
    steer<O extends Out>(rate: Input<T>, dt: number, out: O): O;
    steer(rate: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.steer, rate, "rate", this.core.freedom, dt, out);
    }

    /** Steps under a key: the wanted velocity jumped to this at the start of the step. */
    drive(rate: Input<T>, dt: number): Plain<T>;
    drive<O extends Out>(rate: Input<T>, dt: number, out: O): O;
    drive(rate: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.drive, rate, "rate", this.core.freedom, dt, out);
    }

    /** The value after that many seconds, if the last rate or this one is kept. It changes nothing. */
    predict(seconds: number): Plain<T>;
    predict(rate: Input<T>, seconds: number): Plain<T>;
    predict<O extends Out>(seconds: number, out: O): O;
    predict<O extends Out>(rate: Input<T>, seconds: number, out: O): O;
    predict(first: Input<T> | number, second?: number | Out, out?: Out): unknown {
        const { core } = this;
        if (typeof second !== "number" && out === undefined) return core.after(c.predict, first, "seconds", second);
        return core.step(c.predict_at_rate, first, "rate", core.size, checkNumber(second, "seconds"), out);
    }

    /** For a single number: the seconds until it next equals `level` with the last rate kept, or Infinity for never. */
    timeToReach(level: number): number {
        return this.core.timeUntil(c.time_to_reach, level, "level");
    }

    /** Where it stops if the input is let go now. */
    restingPlace(): Plain<T>;
    restingPlace<O extends Out>(out: O): O;
    restingPlace(out?: Out): unknown {
        return this.core.ask(c.resting_place, out);
    }

    /** For a fling. Against a wall, use `slide`. */
    setVelocity(velocity: Input<T>): void {
        this.core.change(c.set_velocity, this.core.give(velocity, "velocity"));
    }

    /** Drops the part of the motion that points into a surface. The normal points out, and has any length. */
    slide(normal: Input<T>): void {
        this.core.change(c.slide, this.core.give(normal, "normal"));
    }
}

/** A source that moved during a step. */
export interface Sweep {
    before: Value;
    target: Value;
}

/** Hides a jump in a source, such as a cut between cameras, with no lag afterwards. */
export class Transition<T extends Value = Value> extends Settling {
    /**
     * With nothing to hide. `start` is the first value of the source, and not a duration. The time is a setting:
     * `new Transition(camera.position, { smoothTime: 0.2 })`.
     */
    constructor(start: T, options?: Options<"transition">) {
        super(createSmoother(TRANSITION, start, options));
    }

    get settings(): LiveSettings<"transition"> {
        return this.core.settings() as this["settings"];
    }

    /** The source changes. Give both as of the last `apply`, and never the value that was shown. */
    cut(oldSource: Input<T>, newSource: Input<T>): void;
    /** With their velocities, so that the output's does not jump either. */
    cut(oldSource: Input<T>, oldVelocity: Input<T>, newSource: Input<T>, newVelocity: Input<T>): void;
    /** Works those out, from where each source was dt earlier. */
    cut(oldSource: Sweep, newSource: Sweep, dt: number): void;
    cut(first: unknown, second: unknown, third?: unknown, fourth?: unknown): void {
        const { core } = this;
        if (fourth !== undefined) {
            core.change(
                c.cut_with_velocities,
                core.giveAt(0, first, "oldSource"),
                core.giveAt(1, second, "oldVelocity", core.freedom),
                core.giveAt(2, third, "newSource"),
                core.giveAt(3, fourth, "newVelocity", core.freedom),
            );
        } else if (third !== undefined) {
            const from = first as Sweep | undefined;
            const to = second as Sweep | undefined;
            core.change(
                c.cut_with_sweeps,
                core.giveAt(0, from?.before, "oldSource.before"),
                core.giveAt(1, from?.target, "oldSource.target"),
                core.giveAt(2, to?.before, "newSource.before"),
                core.giveAt(3, to?.target, "newSource.target"),
                checkNumber(third, "dt"),
            );
        } else {
            core.change(c.cut, core.giveAt(0, first, "oldSource"), core.giveAt(1, second, "newSource"));
        }
    }

    /** Steps, and gives what to show for this source. */
    apply(source: Input<T>, dt: number): Plain<T>;
    apply<O extends Out>(source: Input<T>, dt: number, out: O): O;
    apply(source: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.apply, source, "source", this.core.size, dt, out);
    }

    /** What is left of the jump: a difference, a factor, or the rotation that pre-multiplies the source. */
    offset(): Plain<T>;
    offset<O extends Out>(out: O): O;
    offset(out?: Out): unknown {
        return this.core.ask(c.offset, out);
    }

    /** Drops the offset, for a jump that is meant to be seen. */
    reset(): void {
        this.core.change(c.transition_reset);
    }

    toJSON(): object {
        return this.core.describe("offset", this.offset(), this.settings);
    }
}
