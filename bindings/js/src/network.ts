// States that come over a network with the sender's time: which instant to show, and what was there then.
import { PLAYBACK_CLOCK, SNAPSHOTS, type PlaybackClockSettings } from "./catalog.js";
import { createClock, createSnapshots } from "./create.js";
import { At, c, integers } from "./engine.js";
import { Stateful } from "./members.js";
import type { LiveSettings, Options } from "./settings.js";
import { checkNumber, type Input, type Out, type Plain, type Value } from "./values.js";

/** Says which instant of a sender's time to show. Keep one for each connection. Times are in seconds. */
export class PlaybackClock extends Stateful {
    constructor(settings?: Partial<PlaybackClockSettings>) {
        super(createClock(PLAYBACK_CLOCK, settings));
    }

    get settings(): LiveSettings<"playback_clock"> {
        return this.core.settings() as this["settings"];
    }

    /** Takes the sender's time of a packet. Give it every packet, heartbeats included, before the frame's `advance`. */
    receive(stamp: number): void {
        this.core.change(c.playback_clock_receive, checkNumber(stamp, "stamp"));
    }

    /** Adds a frame of dt seconds, which must not be scaled, and returns the time to show. */
    advance(dt: number): number {
        return this.core.after(c.playback_clock_advance, dt, "dt") as number;
    }

    /** In the sender's seconds, and 0 before the first packet. */
    time(): number {
        return this.core.ask(c.playback_clock_time) as number;
    }

    /** Seconds from `time()` to the newest packet. It is below 0 while data is overdue. */
    buffered(): number {
        return this.core.ask(c.playback_clock_buffered) as number;
    }

    /** Forgets the connection. */
    reset(): void {
        this.core.change(c.playback_clock_reset);
    }

    toJSON(): object {
        return this.core.describe("time", this.time(), this.settings);
    }
}

/** Shows states that come late, out of order, or not at all. Times are the sender's, in seconds. */
export class Snapshots<T extends Value = Value> extends Stateful {
    /**
     * Empty. `shape` is any value with the components that the states have. The capacity, from 32 to 256, must exceed
     * the send rate times the delay.
     */
    constructor(shape: T, options?: Options<"snapshots"> & { capacity?: number }) {
        super(createSnapshots(SNAPSHOTS, shape, options));
    }

    get settings(): LiveSettings<"snapshots"> {
        return this.core.settings() as this["settings"];
    }

    /** Adds a state, in any order. A time that is there already gets the new value. One that is not finite is ignored. */
    push(time: number, value: Input<T>): void {
        this.core.feed(c.snapshots_push, checkNumber(time, "time"), this.core.give(value, "value"));
    }

    /** The same for a state that is to be jumped to at its time, as after a respawn. */
    teleport(time: number, value: Input<T>): void {
        this.core.feed(c.snapshots_teleport, checkNumber(time, "time"), this.core.give(value, "value"));
    }

    /** What to show at this time: `at(time)`, with a fading offset that hides what late states changed. */
    play(time: number): Plain<T>;
    play<O extends Out>(time: number, out: O): O;
    play(time: number, out?: Out): unknown {
        return this.core.after(c.snapshots_play, time, "time", out);
    }

    /** On the straight lines through the states, as for a hit test. It changes nothing. */
    at(time: number): Plain<T>;
    at<O extends Out>(time: number, out: O): O;
    at(time: number, out?: Out): unknown {
        return this.core.after(c.snapshots_at, time, "time", out);
    }

    /** Whether it has no state, and so gives 0, 1 for a scale, or the identity. */
    empty(): boolean {
        this.core.change(c.snapshots_empty, 8 * At.Result);
        return integers[2 * At.Result] !== 0;
    }

    /** Drops every state. */
    reset(): void {
        this.core.change(c.snapshots_reset);
    }

    /** Moves every state, as when the world's origin changes. */
    shift(change: Input<T>): void {
        this.core.change(c.snapshots_shift, this.core.give(change, "change"));
    }

    toJSON(): object {
        return this.core.describe("empty", this.empty(), this.settings);
    }
}
