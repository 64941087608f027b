// The bytes of one object of the C library. They move into the engine's memory for a call, and stay for the next. When
// the room there is full, all move out again. So a step seldom copies them, and nothing has to be freed.
import { integers, ROOM } from "./engine.js";

export interface State {
    /** Out of date while the state is inside. Integers keep every bit, which a NaN does not. */
    readonly words: Int32Array;
    /** Its index in the engine's integers, or 0 while it is outside. */
    at: number;
    /** The one that moved in before it. */
    next: State | undefined;
}

/** The library may copy a whole dampkit_smoother out and back, past the words that are in use. */
const MARGIN = 256;

let newest: State | undefined;
let free = 0;

/** Brings the words up to date. */
export function save({ words, at }: State): Int32Array {
    if (at) for (let i = 0; i < words.length; i += 1) words[i] = integers[at + i] as number;
    return words;
}

function moveIn(state: State): number {
    if (free < state.words.length + MARGIN) {
        while (newest) {
            const leaving = newest;
            newest = leaving.next;
            save(leaving);
            leaving.at = 0;
            leaving.next = undefined;
        }
        free = ROOM / 4;
    }
    state.at = integers.length - free;
    integers.set(state.words, state.at);
    free -= state.words.length;
    state.next = newest;
    newest = state;
    return state.at;
}

/** It holds until another state is asked for its address. */
export function addressOf(state: State): number {
    return 4 * (state.at || moveIn(state));
}
