// The members that several smoothers share. Each that gives a value writes it into `out` and returns that, if it is given.
import type { Core } from "./core.js";
import type { Out, Plain, Value } from "./values.js";

export abstract class Stateful {
    /** @internal */
    protected readonly core: Core;

    /** @internal */
    constructor(core: Core) {
        this.core = core;
    }
}

export abstract class Settling extends Stateful {
    /** Whether the value stays within `tolerance` of where it will rest from now on, if its input is held. */
    settled(tolerance: number): boolean {
        return this.core.settled(tolerance);
    }

    /** The seconds until it is settled: 0 if it is, and Infinity if it never will be. It costs about 50 steps. */
    timeToSettle(tolerance: number): number {
        return this.core.timeUntil(this.core.c.time_to_settle, tolerance);
    }
}

export abstract class Moving<T> extends Settling {
    /** Steps with the last target or rate held. */
    update(dt: number): Plain<T>;
    update<O extends Out>(dt: number, out: O): O;
    update(dt: number, out?: Out): unknown {
        return this.core.after(this.core.c.update, dt, out);
    }

    /** Where it is now. */
    value(): Plain<T>;
    value<O extends Out>(out: O): O;
    value(out?: Out): unknown {
        return this.core.ask(this.core.c.value, out);
    }

    /** In units a second. That of a rotation has three components. */
    velocity(): Plain<T>;
    velocity<O extends Out>(out: O): O;
    velocity(out?: Out): unknown {
        return this.core.ask(this.core.c.velocity, out, this.core.freedom);
    }

    /** An angle in (-180, 180] or (-π, π]. */
    wrapped(): Plain<T>;
    wrapped<O extends Out>(out: O): O;
    wrapped(out?: Out): unknown {
        return this.core.ask(this.core.c.wrapped, out);
    }

    /** Teleports: puts the value and the target here, at rest. */
    reset(place: Value): void {
        this.core.change(this.core.c.reset, this.core.give(place, "place"));
    }

    /** Moves both, as when the world's origin changes. It multiplies a scale, and pre-multiplies a rotation. */
    shift(change: Value): void {
        this.core.change(this.core.c.shift, this.core.give(change, "change"));
    }

    /** Moves the value alone. Call it after you have moved the object yourself. */
    setValue(place: Value): void {
        this.core.change(this.core.c.set_value, this.core.give(place, "place"));
    }
}

export abstract class Chasing<T> extends Moving<T> {
    /** Steps behind a target that moved steadily to here since the last step: a player, a cursor. */
    follow(target: Value, dt: number): Plain<T>;
    follow<O extends Out>(target: Value, dt: number, out: O): O;
    follow(target: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.follow, target, "target", this.core.size, dt, out);
    }

    /** Steps towards a target that jumped to here and stays: a click, a waypoint. */
    seek(target: Value, dt: number): Plain<T>;
    seek<O extends Out>(target: Value, dt: number, out: O): O;
    seek(target: Value, dt: number, out?: Out): unknown {
        return this.core.step(this.core.c.seek, target, "target", this.core.size, dt, out);
    }

    /** With `update`, the two halves of `seek`. */
    setTarget(target: Value): void {
        this.core.feed(this.core.c.set_target, this.core.give(target, "target"));
    }

    /** Ends the motion now: at rest on the target, or for a Follower as near as its dead zone and bounds let it. */
    finish(): Plain<T>;
    finish<O extends Out>(out: O): O;
    finish(out?: Out): unknown {
        return this.core.ask(this.core.c.finish, out);
    }

    /** The last one that was not ignored. */
    target(): Plain<T>;
    target<O extends Out>(out: O): O;
    target(out?: Out): unknown {
        return this.core.ask(this.core.c.target, out);
    }

    /** The value after that many seconds with the target held. It changes nothing. */
    predict(seconds: number): Plain<T>;
    predict<O extends Out>(seconds: number, out: O): O;
    predict(seconds: number, out?: Out): unknown {
        return this.core.after(this.core.c.predict, seconds, out);
    }
}

export abstract class Reaching<T> extends Chasing<T> {
    /**
     * For a single number: the seconds until it next equals `level`, with the last target held. That is 0 if it rests
     * there or is put across it at once, and Infinity if it never gets there or only ever gets closer. An angle reaches
     * its level on any turn.
     */
    timeToReach(level: number): number {
        return this.core.timeUntil(this.core.c.time_to_reach, level);
    }
}

export abstract class Inertial<T> extends Reaching<T> {
    /** In units a second: a recoil, or the speed of a released drag. */
    setVelocity(velocity: Value): void {
        this.core.change(this.core.c.set_velocity, this.core.give(velocity, "velocity", this.core.freedom));
    }
}
