// The C++ library and tools/common/, with types. No motion is computed anywhere else in the page.
import { settingsOf } from "./settings";
import type { Smoother } from "./smoothers";
import { MOST_FRAMES, type State, type TraceName } from "./state";
import type { Call, Reply, Request } from "./wasm";

/** Columns of one run. Row 0 is the start, and frame n ends on row n + 1. */
export type Trace = Record<TraceName | "time" | "dt", Float64Array> & { stops: number[] };

export interface StepResponse {
    overshoot: number;
    /** Undefined if the run ends first. */
    settleTime: number | undefined;
}

/** Measures are shares of the range of motion. */
export interface Comparison {
    /** In the order: even rates, random, hitches, file. A mirrored run is negated back. The difference is empty unless the state asks for it. */
    runs: Record<"time" | "position" | "mirrored" | "difference", Float64Array>[];
    range: number;
    spread: number | undefined;
    fromFine: number | undefined;
    mirrorDifference: number;
    overshoot: number;
    deadStops: number;
}

export interface Property {
    name: string;
    meaning: string;
}

export interface Finding {
    trial: string;
    start: string;
    /** Empty if the property held. */
    result: string;
    /** What it takes for one of dampkit's smoothers to promise the property. Empty if it does. */
    remedy: string;
    /** "value", "velocity", "distance moved" or "lag". */
    quantity: string;
    instant: number;
    /** With the digits that `result` has. */
    expected: string;
    actual: string;
}

export const LANGUAGES = { cpp: "C++", csharp: "C#", javascript: "JavaScript", c: "C" } as const;
export type Language = keyof typeof LANGUAGES;

/** The code is empty in a language that lacks the smoother. */
export interface Description extends Record<Language, string> {
    /** To 50%, 90% and 99% of a move. */
    times: number[];
    overshoot: number;
}

function each<T>(reply: Reply, field: string, make: (index: number) => T): T[] {
    return Array.from({ length: reply.count(field) }, (_, index) => make(index));
}

function traceIn(reply: Reply, index: number): Trace {
    const column = (name: string): Float64Array => reply.numbers(name, index);
    return {
        time: column("time"),
        dt: column("dt"),
        input: column("input"),
        target: column("target"),
        position: column("position"),
        distance: column("distance"),
        velocity: column("velocity"),
        stops: [...column("stops")],
    };
}

function findingIn(reply: Reply): Finding {
    return {
        trial: reply.text("trial"),
        start: reply.text("start"),
        result: reply.text("result"),
        remedy: reply.text("remedy"),
        quantity: reply.text("quantity"),
        instant: reply.number("instant"),
        expected: reply.text("expected"),
        actual: reply.text("actual"),
    };
}

export class Engine {
    constructor(private readonly call: Call) {}

    private ask(name: string, state: State, more: Request = {}): Reply {
        return this.call(name, { ...state, settings: settingsOf(state), mostFrames: MOST_FRAMES, ...more });
    }

    /** The seconds that the view's runs last: the duration, unless that takes more than MOST_FRAMES frames. */
    playable(state: State): number {
        return this.ask("playable", state).number("seconds");
    }

    replay(state: State, smoother: Smoother): { trace: Trace; step?: StepResponse } {
        const reply = this.ask("replay", state, { smoother });
        const trace = traceIn(reply, 0);
        if (reply.count("overshoot") === 0) return { trace };
        return { trace, step: { overshoot: reply.number("overshoot"), settleTime: reply.numbers("settleTime")[0] } };
    }

    compare(state: State, smoother: Smoother): Comparison {
        const reply = this.ask("compare", state, { smoother });
        return {
            runs: each(reply, "time", (index) => ({
                time: reply.numbers("time", index),
                position: reply.numbers("position", index),
                mirrored: reply.numbers("mirrored", index),
                difference: reply.numbers("difference", index),
            })),
            range: reply.number("range"),
            spread: reply.numbers("spread")[0],
            fromFine: reply.numbers("fromFine")[0],
            mirrorDifference: reply.number("mirrorDifference"),
            overshoot: reply.number("overshoot"),
            deadStops: reply.number("deadStops"),
        };
    }

    properties(): Property[] {
        const reply = this.call("properties", {});
        return each(reply, "name", (i) => ({ name: reply.text("name", i), meaning: reply.text("meaning", i) }));
    }

    search(state: State, property: string): Finding | undefined {
        const reply = this.ask("search", state, { smoother: state.checked, property });
        return reply.count("trial") > 0 ? findingIn(reply) : undefined;
    }

    /** Why the text is not a failing input, or nothing. */
    objectionTo(failure: string): string {
        return this.call("parse", { failure }).text("error");
    }

    /** Runs `state.failure`. */
    judge(state: State, smoother: Smoother): Finding & { runs: { label: string; trace: Trace }[] } {
        const reply = this.ask("judge", state, { smoother });
        const runs = each(reply, "label", (i) => ({ label: reply.text("label", i), trace: traceIn(reply, i) }));
        return { ...findingIn(reply), runs };
    }

    describe(state: State, smoother: Smoother, byStick: boolean): Description {
        const reply = this.ask("describe", state, { smoother, byStick });
        const times = [...reply.numbers("times")];
        return {
            cpp: reply.text("cpp"),
            csharp: reply.text("csharp"),
            javascript: reply.text("javascript"),
            c: reply.text("c"),
            times,
            overshoot: reply.number("overshoot"),
        };
    }
}
