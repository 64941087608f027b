// The smoothers. In every step, dt is in seconds and one that is not above 0 only stores the input. An input that
// is not finite is ignored.
import { KINDS } from "./catalog.js";
import { Core } from "./core.js";
import { Chasing, Inertial, Moving, Reaching, Settling } from "./members.js";
import type { LiveSettings, Options, TimingOf } from "./settings.js";
import type { Out, Plain, Value } from "./values.js";

/** What `lerp(a, b, k)` is meant to be. It starts at full speed and never overshoots. */
export class Damper<T extends Value = Value> extends Reaching<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"damper">) {
        super(Core.of(KINDS.damper, start, options));
    }

    get settings(): LiveSettings<"damper"> {
        return this.core.settings() as this["settings"];
    }
}

/** Steadies a tracker, a sensor or a pen. Call `follow` once for each sample, with the time since the last. */
export class NoiseFilter<T extends Value = Value> extends Chasing<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"noise_filter">) {
        super(Core.of(KINDS.noise_filter, start, options));
    }

    get settings(): LiveSettings<"noise_filter"> {
        return this.core.settings() as this["settings"];
    }
}

/** Eases in and out, with an optional speed limit and overshoot guard. */
export class SmoothDamp<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"smooth_damp">) {
        super(Core.of(KINDS.smooth_damp, start, options));
    }

    get settings(): LiveSettings<"smooth_damp"> {
        return this.core.settings() as this["settings"];
    }

    /** Steps under a stick: the wanted velocity changed steadily to this since the last step. */
    steer(rate: Value, dt: number): Plain<T>;
    steer<O extends Out>(rate: Value, dt: number, out: O): O;
    steer(rate: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.steer, rate, "rate", this.core.freedom, dt, out);
    }

    /** Steps under a key: the wanted velocity jumped to this at the start of the step. */
    drive(rate: Value, dt: number): Plain<T>;
    drive<O extends Out>(rate: Value, dt: number, out: O): O;
    drive(rate: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.drive, rate, "rate", this.core.freedom, dt, out);
    }
}

/** A spring with any damping, which can bounce and can anticipate a moving target. */
export class Spring<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"spring">) {
        super(Core.of(KINDS.spring, start, options));
    }

    get settings(): LiveSettings<"spring"> {
        return this.core.settings() as this["settings"];
    }
}

/** A camera's whole motion: a dead zone, a leash, bounds, and times that differ by axis and by direction. */
export class Follower<T extends Value = Value> extends Inertial<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"follower">) {
        super(Core.of(KINDS.follower, start, options));
    }

    get settings(): LiveSettings<"follower"> & { setFall(timing: TimingOf<"follower">): void } {
        return this.core.settings({ setFall: "fallTime" }) as this["settings"];
    }

    /** Steps behind a target that moved steadily to here since the last step. */
    override follow(target: Value, dt: number): Plain<T>;
    override follow<O extends Out>(target: Value, dt: number, out: O): O;
    /** For a linear 3-vector: the same along the axes of a quaternion. The bounds stay along the world's. */
    override follow(target: Value, orientation: Exclude<Value, number>, dt: number): Plain<T>;
    override follow<O extends Out>(target: Value, orientation: Exclude<Value, number>, dt: number, out: O): O;
    override follow(target: Value, second: Value, third?: number | Out, out?: Out): unknown {
        const { core } = this;
        if (typeof second === "object" && second) return core.followOriented(target, second, third as number, out);
        return core.step(core.c.follow, target, "target", core.size, second, third as Out | undefined);
    }
}

/** A character, a dial or a list: you give a wanted speed, and it speeds up, brakes and stops at its ends. */
export class Mover<T extends Value = Value> extends Moving<T> {
    /** At rest on `start`, which is copied. */
    constructor(start: T, options?: Options<"mover">) {
        super(Core.of(KINDS.mover, start, options));
    }

    get settings(): LiveSettings<"mover"> & { setBrake(timing: TimingOf<"mover">): void } {
        return this.core.settings({ setBrake: "brakeTime" }) as this["settings"];
    }

    /** Steps under a stick: the wanted velocity changed steadily to this since the last step. */
    steer(rate: Value, dt: number): Plain<T>;
    steer<O extends Out>(rate: Value, dt: number, out: O): O;
    steer(rate: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.steer, rate, "rate", this.core.freedom, dt, out);
    }

    /** Steps under a key: the wanted velocity jumped to this at the start of the step. */
    drive(rate: Value, dt: number): Plain<T>;
    drive<O extends Out>(rate: Value, dt: number, out: O): O;
    drive(rate: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.drive, rate, "rate", this.core.freedom, dt, out);
    }

    /** The value after that many seconds, if the last rate or this one is kept. It changes nothing. */
    predict(seconds: number): Plain<T>;
    predict(rate: Value, seconds: number): Plain<T>;
    predict<O extends Out>(seconds: number, out: O): O;
    predict<O extends Out>(rate: Value, seconds: number, out: O): O;
    predict(first: Value, second?: number | Out, out?: Out): unknown {
        const { core } = this;
        if (typeof second !== "number") return core.after(core.c.predict, first as number, second);
        return core.step(core.c.predict_at_rate, first, "rate", core.size, second, out);
    }

    /** For a single number: the seconds until it next equals `level` with the last rate kept, or Infinity for never. */
    timeToReach(level: number): number {
        return this.core.timeUntil(this.core.c.time_to_reach, level);
    }

    /** Where it stops if the input is let go now. */
    restingPlace(): Plain<T>;
    restingPlace<O extends Out>(out: O): O;
    restingPlace(out?: Out): unknown {
        return this.core.ask(this.core.c.resting_place, out);
    }

    /** For a fling. Against a wall, use `slide`. */
    setVelocity(velocity: Value): void {
        this.core.change(this.core.c.set_velocity, this.core.give(velocity, "velocity"));
    }

    /** Drops the part of the motion that points into a surface. The normal points out, and has any length. */
    slide(normal: Value): void {
        this.core.change(this.core.c.slide, this.core.give(normal, "normal"));
    }
}

/** A source that moved during a step. */
export interface Sweep {
    before: Value;
    target: Value;
}

/** Hides a jump in a source, such as a cut between cameras, with no lag afterwards. */
export class Transition<T extends Value = Value> extends Settling {
    /** With nothing to hide. `start` is the first source. */
    constructor(start: T, options?: Options<"transition">) {
        super(Core.of(KINDS.transition, start, options));
    }

    get settings(): LiveSettings<"transition"> {
        return this.core.settings() as this["settings"];
    }

    /** The source changes. Give both as of the last `apply`, and never the value that was shown. */
    cut(oldSource: Value, newSource: Value): void;
    /** With their velocities, so that the output's does not jump either. */
    cut(oldSource: Value, oldVelocity: Value, newSource: Value, newVelocity: Value): void;
    /** Works those out, from where each source was dt earlier. */
    cut(oldSource: Sweep, newSource: Sweep, dt: number): void;
    cut(a: Value | Sweep, b: Value | Sweep, c?: Value, d?: Value): void {
        const { core } = this;
        const source = (value: unknown, name: string, index: number): number =>
            core.give(value as Value, name, core.size, index);
        const rate = (value: unknown, name: string, index: number): number =>
            core.give(value as Value, name, core.freedom, index);
        if (c === undefined) return core.change(core.c.cut, source(a, "oldSource", 0), source(b, "newSource", 1));
        if (d !== undefined) {
            return core.change(
                core.c.cut_with_velocities,
                source(a, "oldSource", 0),
                rate(b, "oldVelocity", 1),
                source(c, "newSource", 2),
                rate(d, "newVelocity", 3),
            );
        }
        const [from, to] = [a as Sweep, b as Sweep];
        core.change(
            core.c.cut_with_sweeps,
            source(from.before, "oldSource.before", 0),
            source(from.target, "oldSource.target", 1),
            source(to.before, "newSource.before", 2),
            source(to.target, "newSource.target", 3),
            c as number,
        );
    }

    /** Steps, and gives what to show for this source. */
    apply(source: Value, dt: number): Plain<T>;
    apply<O extends Out>(source: Value, dt: number, out: O): O;
    apply(source: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.apply, source, "source", this.core.size, dt, out);
    }

    /** What is left of the jump: a difference, a factor, or the rotation that pre-multiplies the source. */
    offset(): Plain<T>;
    offset<O extends Out>(out: O): O;
    offset(out?: Out): unknown {
        return this.core.ask(this.core.c.offset, out);
    }

    /** Drops the offset, for a jump that is meant to be seen. */
    reset(): void {
        this.core.change(this.core.c.transition_reset);
    }
}
