// The C++ library and tools/common/, with types. No motion is computed anywhere else in the page.
import { LANGUAGES, type Code } from "./code";
import { short } from "./format";
import { settingsOf } from "./settings";
import type { Smoother } from "./smoothers";
import { MOST_FRAMES, type State, type TraceName } from "./state";
import type { Call, Reply, Request } from "./wasm";

/** Columns of one run. Row 0 is the start, and frame n ends on row n + 1. */
export type Trace = Record<TraceName | "time" | "dt", Float64Array> & { stops: number[] };

/** Of the smoother, however short the run, and without the noise. */
export interface StepResponse {
    /** A share of the step. */
    overshoot: number;
    settles: boolean;
    /** After which it stays within 1%; or else for which it is known not to, perhaps infinite. */
    seconds: number;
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
    step: StepResponse | undefined;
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

export interface Description {
    code: Code;
    /** What the tuning needs and a language has not, for those that have some of dampkit's smoothers. */
    lacks: Code;
    /** To 50%, 90% and 99% of a move. */
    times: number[];
    overshoot: number;
    /** A filter's min cutoff, beta and derivative cutoff. */
    published: number[];
}

export function publishedNumbers({ published }: Description): string {
    const [minCutoff, beta, dCutoff] = published.map((number) => short(number));
    return `In the 1€ filter's terms, that is a min cutoff of ${minCutoff} Hz, a beta of ${beta} and a derivative cutoff of ${dCutoff} Hz.`;
}

function stepIn(reply: Reply): StepResponse | undefined {
    if (reply.count("step") === 0) return undefined;
    const [overshoot = 0, settles, seconds = 0] = reply.numbers("step");
    return { overshoot, settles: settles === 1, seconds };
}

function codeIn(reply: Reply, suffix = ""): Code {
    const written = Object.keys(LANGUAGES).filter((language) => reply.count(language + suffix) > 0);
    return Object.fromEntries(written.map((language) => [language, reply.text(language + suffix)]));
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
        return { trace: traceIn(reply, 0), step: stepIn(reply) };
    }

    compare(state: State, smoother: Smoother): Comparison {
        const reply = this.ask("compare", state, { smoother });
        return {
            runs: reply.each("time", (index) => ({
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
            step: stepIn(reply),
        };
    }

    properties(): Property[] {
        const reply = this.call("properties", {});
        return reply.each("name", (i) => ({ name: reply.text("name", i), meaning: reply.text("meaning", i) }));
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
        const runs = reply.each("label", (i) => ({ label: reply.text("label", i), trace: traceIn(reply, i) }));
        return { ...findingIn(reply), runs };
    }

    describe(state: State, smoother: Smoother, byStick: boolean): Description {
        const reply = this.ask("describe", state, { smoother, byStick });
        return {
            code: codeIn(reply),
            lacks: codeIn(reply, "Lacks"),
            times: [...reply.numbers("times")],
            published: reply.each("published", (index) => reply.numbers("published", index)[0] ?? 0),
            overshoot: reply.number("overshoot"),
        };
    }
}
