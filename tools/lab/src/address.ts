// Keeps the browser's address and history in step with the state.
import { Message } from "./dom";
import { linkTo, stateOf } from "./link";
import { fileOf, type State } from "./state";
import type { Store } from "./store";

/** Milliseconds. Browsers limit how often a page may change its address. */
const DELAY = 350;

export class Address {
    readonly message = new Message("link");
    private timer = 0;

    constructor(private readonly store: Store) {
        store.subscribe((state) => {
            this.message.show("");
            clearTimeout(this.timer);
            this.timer = window.setTimeout(() => history.replaceState(null, "", linkTo(state)), DELAY);
        });
        addEventListener("hashchange", () => this.open());
    }

    /** A bad address stays as it is, to be mended, until the state changes. */
    open(): void {
        const read = (): void => {
            const state = stateOf(location.hash.slice(1));
            // A loaded file outlives a link that has none.
            this.store.open(
                state.frames.length > 0 || state.fileName ? state : { ...state, ...fileOf(this.store.state) },
            );
        };
        this.message.attempt(read, "The link was not opened. ");
        clearTimeout(this.timer);
    }

    /** Goes to a state from which the browser's Back button returns to this one. */
    visit(state: State): void {
        const before = linkTo(this.store.state);
        this.store.open(state);
        const after = linkTo(this.store.state);
        if (after === before) return;
        history.replaceState(null, "", before);
        history.pushState(null, "", after);
    }
}
