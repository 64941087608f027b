// States that come over a network with the sender's time: which instant to show, and what was there then.
import { KINDS, type PlaybackClockSettings } from "./catalog.js";
import { Core } from "./core.js";
import { engine, RESULT } from "./engine.js";
import { Stateful } from "./members.js";
import type { LiveSettings, Options } from "./settings.js";
import type { Out, Plain, Value } from "./values.js";

/** Says which instant of a sender's time to show. Keep one for each connection. Times are in seconds. */
export class PlaybackClock extends Stateful {
    constructor(settings?: Partial<PlaybackClockSettings>) {
        super(Core.ofClock(KINDS.playback_clock, settings));
    }

    get settings(): LiveSettings<"playback_clock"> {
        return this.core.settings() as this["settings"];
    }

    /** Takes the sender's time of a packet. Give it every packet, heartbeats included, before the frame's `advance`. */
    receive(stamp: number): void {
        this.core.change(this.core.c.playback_clock_receive, stamp);
    }

    /** Adds a frame of dt seconds, which must not be scaled, and returns the time to show. */
    advance(dt: number): number {
        return this.core.after(this.core.c.playback_clock_advance, dt) as number;
    }

    /** In the sender's seconds, and 0 before the first packet. */
    time(): number {
        return this.core.ask(this.core.c.playback_clock_time) as number;
    }

    /** Seconds from `time()` to the newest packet. It is below 0 while data is overdue. */
    buffered(): number {
        return this.core.ask(this.core.c.playback_clock_buffered) as number;
    }

    /** Forgets the connection. */
    reset(): void {
        this.core.change(this.core.c.playback_clock_reset);
    }
}

/** Shows states that come late, out of order, or not at all. Times are the sender's, in seconds. */
export class Snapshots<T extends Value = Value> extends Stateful {
    /**
     * Empty. `shape` is any value with the components that the states have. The capacity, from 32 to 256, must exceed
     * the send rate times the delay.
     */
    constructor(shape: T, options?: Options<"snapshots"> & { capacity?: number }) {
        super(Core.ofSnapshots(KINDS.snapshots, shape, options));
    }

    get settings(): LiveSettings<"snapshots"> {
        return this.core.settings() as this["settings"];
    }

    /** Adds a state, in any order. A time that is there already gets the new value. One that is not finite is ignored. */
    push(time: number, value: Value): void {
        this.core.feed(this.core.c.snapshots_push, time, this.core.give(value, "value"));
    }

    /** The same for a state that is to be jumped to at its time, as after a respawn. */
    teleport(time: number, value: Value): void {
        this.core.feed(this.core.c.snapshots_teleport, time, this.core.give(value, "value"));
    }

    /** What to show at this time: `at(time)`, with a fading offset that hides what late states changed. */
    play(time: number): Plain<T>;
    play<O extends Out>(time: number, out: O): O;
    play(time: number, out?: Out): unknown {
        return this.core.after(this.core.c.snapshots_play, time, out);
    }

    /** On the straight lines through the states, as for a hit test. It changes nothing. */
    at(time: number): Plain<T>;
    at<O extends Out>(time: number, out: O): O;
    at(time: number, out?: Out): unknown {
        return this.core.after(this.core.c.snapshots_at, time, out);
    }

    /** Whether it has no state, and so gives 0, 1 for a scale, or the identity. */
    empty(): boolean {
        this.core.change(this.core.c.snapshots_empty, 8 * RESULT);
        return engine().integers[2 * RESULT] !== 0;
    }

    /** Drops every state. */
    reset(): void {
        this.core.change(this.core.c.snapshots_reset);
    }

    /** Moves every state, as when the world's origin changes. */
    shift(change: Value): void {
        this.core.change(this.core.c.snapshots_shift, this.core.give(change, "change"));
    }
}
