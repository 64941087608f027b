// Holds the last good state. A change that would not give a good one is refused whole.
import type { Engine } from "./engine";
import { BadInput } from "./fields";
import { counted } from "./format";
import { sourceAfterEdit, sourceOnOpening } from "./source";
import { INITIAL, MOST_FRAMES, type State } from "./state";

const SHORTEST_CYCLE = 0.01;

/** `opened` says that the whole state was replaced. */
type Listener = (state: State, opened: boolean) => void;

export class Store {
    state: State = INITIAL;
    private readonly listeners: Listener[] = [];

    constructor(private readonly engine: Engine) {}

    subscribe(listener: Listener): void {
        this.listeners.push(listener);
    }

    /** An edit. It may not cut short the runs on show; a view that opens on such runs says so. Throws BadInput. */
    update(change: Partial<State>): void {
        const state = { ...this.state, ...change };
        this.refuseIfBad(state);
        if (state.view === this.state.view && this.isCut(state) && !this.isCut(this.state)) {
            throw new BadInput(
                `A run is capped at ${counted(MOST_FRAMES)} frames. Shorten the duration, or lower the frame rate.`,
            );
        }
        this.tell({ ...state, source: sourceAfterEdit(this.state, state) }, false);
    }

    /** A link, a preset or the like. Throws BadInput. */
    open(state: State): void {
        this.refuseIfBad(state);
        this.tell({ ...state, source: sourceOnOpening(state) }, true);
    }

    private tell(state: State, opened: boolean): void {
        this.state = state;
        for (const listener of this.listeners) listener(state, opened);
    }

    private isCut(state: State): boolean {
        const plots = state.view === "rates" || (state.view === "graph" && !this.state.failure);
        return plots && this.engine.playable(state) < state.duration;
    }

    private refuseIfBad(state: State): void {
        if (state.smoothers.length === 0) throw new BadInput("Keep one smoother at least.");
        if (state.positive + state.negative + 2 * state.neutral < SHORTEST_CYCLE) {
            throw new BadInput(`The phases must last ${SHORTEST_CYCLE} s or more together.`);
        }
        if ((state.file || state.pacing === "file") && !state.frames.some((time) => time > 0)) {
            throw new BadInput("Load a file of frame times first.");
        }
        const objection = state.failure && this.engine.objectionTo(state.failure);
        if (objection) throw new BadInput(`The failing input cannot be run: ${objection}.`);
    }
}
