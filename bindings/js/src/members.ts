// The members that several smoothers share. Each that gives a value writes it into `out` and returns that, if it is given.
import type { Core } from "./core.js";
import { c } from "./engine.js";
import type { Input, Out, Plain } from "./values.js";

export abstract class Stateful {
    /** @internal */
    protected readonly core: Core;

    /** @internal */
    constructor(core: Core) {
        this.core = core;
    }

    /** A new one with the same settings and state, which goes its own way from here. */
    clone(): this {
        const copy = Object.create(Object.getPrototypeOf(this) as object) as this;
        return Object.assign(copy, this, { core: this.core.clone() });
    }

    /** Takes the settings and state of one with the same class, space, size and capacity. It allocates nothing. */
    copyFrom(source: this): void {
        this.core.copyFrom(source?.core);
    }

    /** A summary for a log. It does not hold the whole state, as `clone` does. */
    abstract toJSON(): object;

    /** @internal */
    [Symbol.for("nodejs.util.inspect.custom")](): object {
        return this.toJSON();
    }
}

export abstract class Settling extends Stateful {
    /** Whether the value stays within `tolerance` of where it will rest from now on, if its input is held. */
    settled(tolerance: number): boolean {
        return this.core.count(c.settled, tolerance, "tolerance") !== 0;
    }

    /** The seconds until it is settled: 0 if it is, and Infinity if it never will be. It costs about 200 steps. */
    timeToSettle(tolerance: number): number {
        return this.core.timeUntil(c.time_to_settle, tolerance, "tolerance");
    }
}

export abstract class Moving<T> extends Settling {
    abstract get settings(): object;

    toJSON(): object {
        return this.core.describe("value", this.value(), this.settings);
    }

    /** Steps with the last target or rate held. */
    update(dt: number): Plain<T>;
    update<O extends Out>(dt: number, out: O): O;
    update(dt: number, out?: Out): unknown {
        return this.core.after(c.update, dt, "dt", out);
    }

    /** Where it is now. */
    value(): Plain<T>;
    value<O extends Out>(out: O): O;
    value(out?: Out): unknown {
        return this.core.ask(c.value, out);
    }

    /** In units a second. That of a rotation has three components. */
    velocity(): Plain<T>;
    velocity<O extends Out>(out: O): O;
    velocity(out?: Out): unknown {
        return this.core.ask(c.velocity, out, this.core.freedom);
    }

    /** An angle in (-180, 180] or (-π, π]. */
    wrapped(): Plain<T>;
    wrapped<O extends Out>(out: O): O;
    wrapped(out?: Out): unknown {
        return this.core.ask(c.wrapped, out);
    }

    /** Teleports: puts the value and the target here, at rest. */
    reset(place: Input<T>): void {
        this.core.change(c.reset, this.core.give(place, "place"));
    }

    /** Moves both, as when the world's origin changes. It multiplies a scale, and pre-multiplies a rotation. */
    shift(change: Input<T>): void {
        this.core.change(c.shift, this.core.give(change, "change"));
    }

    /** Moves the value alone. Call it after you have moved the object yourself. */
    setValue(place: Input<T>): void {
        this.core.change(c.set_value, this.core.give(place, "place"));
    }
}

export abstract class Chasing<T> extends Moving<T> {
    /** Steps behind a target that moved steadily to here since the last step: a player, a cursor. */
    follow(target: Input<T>, dt: number): Plain<T>;
    follow<O extends Out>(target: Input<T>, dt: number, out: O): O;
    follow(target: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.follow, target, "target", this.core.size, dt, out);
    }

    /** Steps towards a target that jumped to here and stays: a click, a waypoint. */
    seek(target: Input<T>, dt: number): Plain<T>;
    seek<O extends Out>(target: Input<T>, dt: number, out: O): O;
    seek(target: Input<T>, dt: number, out?: Out): unknown {
        return this.core.step(c.seek, target, "target", this.core.size, dt, out);
    }

    /** With `update`, the two halves of `seek`. */
    setTarget(target: Input<T>): void {
        this.core.feed(c.set_target, this.core.give(target, "target"));
    }

    /** Ends the motion now: at rest on the target, or for a Follower as near as its dead zone and bounds let it. */
    finish(): Plain<T>;
    finish<O extends Out>(out: O): O;
    finish(out?: Out): unknown {
        return this.core.ask(c.finish, out);
    }

    /** The last one that was not ignored. */
    target(): Plain<T>;
    target<O extends Out>(out: O): O;
    target(out?: Out): unknown {
        return this.core.ask(c.target, out);
    }

    /** The value after that many seconds with the target held. It changes nothing. */
    predict(seconds: number): Plain<T>;
    predict<O extends Out>(seconds: number, out: O): O;
    predict(seconds: number, out?: Out): unknown {
        return this.core.after(c.predict, seconds, "seconds", out);
    }
}

export abstract class Reaching<T> extends Chasing<T> {
    /**
     * For a single number: the seconds until it next equals `level`, with the last target held. That is 0 if it rests
     * there or is put across it at once, and Infinity if it never gets there or only ever gets closer. An angle reaches
     * its level on any turn.
     */
    timeToReach(level: number): number {
        return this.core.timeUntil(c.time_to_reach, level, "level");
    }
}

export abstract class Inertial<T> extends Reaching<T> {
    /** In units a second: a recoil, or the speed of a released drag. */
    setVelocity(velocity: Input<T>): void {
        this.core.change(c.set_velocity, this.core.give(velocity, "velocity", this.core.freedom));
    }
}
