// The C++ library and tools/common/, with types. No motion is computed anywhere else in the page.
import type { Smoother } from "./smoothers";
import { MOST_FRAMES, type State, type TraceName } from "./state";
import type { Call, Reply, Request } from "./wasm";

/** Columns of one run. Row 0 is the start, and frame n ends on row n + 1. */
export type Trace = Record<TraceName | "time" | "dt", Float64Array> & { stops: number[] };

/** Measures are shares of the range of motion. */
export interface Comparison {
    /** In the order: even rates, random, hitches, file. A mirrored run is negated back. */
    runs: Record<"time" | "position" | "mirrored", Float64Array>[];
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
}

export interface Description {
    cpp: string;
    csharp: string;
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
    return { trial: reply.text("trial"), start: reply.text("start"), result: reply.text("result") };
}

export class Engine {
    constructor(private readonly call: Call) {}

    private ask(name: string, state: State, more: Request = {}): Reply {
        return this.call(name, { ...state, mostFrames: MOST_FRAMES, ...more });
    }

    /** For each view that plots, whether its runs have at most MOST_FRAMES frames. */
    fits(state: State): { graph: boolean; rates: boolean } {
        const reply = this.ask("fits", state);
        return { graph: reply.number("graph") === 1, rates: reply.number("rates") === 1 };
    }

    replay(state: State, smoother: Smoother): Trace {
        return traceIn(this.ask("replay", state, { smoother }), 0);
    }

    compare(state: State, smoother: Smoother): Comparison {
        const reply = this.ask("compare", state, { smoother });
        return {
            runs: each(reply, "time", (index) => ({
                time: reply.numbers("time", index),
                position: reply.numbers("position", index),
                mirrored: reply.numbers("mirrored", index),
            })),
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

    search(state: State, property: string): { finding: Finding | undefined; promised: boolean } {
        const reply = this.ask("search", state, { smoother: state.checked, property });
        return {
            finding: reply.count("trial") > 0 ? findingIn(reply) : undefined,
            promised: reply.number("promised") === 1,
        };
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

    describe(state: State, smoother: Smoother): Description {
        const reply = this.ask("describe", state, { smoother });
        const times = [...reply.numbers("times")];
        return { cpp: reply.text("cpp"), csharp: reply.text("csharp"), times, overshoot: reply.number("overshoot") };
    }
}
