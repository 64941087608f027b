// Whose code and data Take it home gives: those of what was tuned last.
import { agree, INITIAL, type Key, type State } from "./state";

export const SOURCE_OF_GAME = { field: "followers", level: "camera", network: "network" } as const;

/** The fields that only choose what to look at. */
const LOOKING: Key[] = ["view", "frame", "traces", "failure", "source"];

function sourceInView({ view, game, source }: State): State["source"] {
    if (view === "play") return SOURCE_OF_GAME[game];
    return view === "graph" || view === "rates" ? "scenario" : source;
}

/** Until something has been tuned, it is what was looked at last. */
export function sourceAfterEdit(before: State, after: State): State["source"] {
    return agree(before, after, LOOKING) && !agree(after, INITIAL, LOOKING) ? after.source : sourceInView(after);
}

/** A link or a preset that opens a game is a tuning of that game. */
export function sourceOnOpening(state: State): State["source"] {
    return state.view === "play" ? sourceInView(state) : state.source;
}
