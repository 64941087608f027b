// Says so when the cap on frames has cut a view's runs short.
import { h, setText } from "../dom";
import { counted, toldApart } from "../format";
import { MOST_FRAMES } from "../state";

export class CapNote {
    readonly element: HTMLElement;

    constructor(view: string) {
        this.element = h("p", { id: `${view}-cap`, class: "card notice", role: "status", hidden: "" });
    }

    show(playable: number, duration: number): void {
        this.element.hidden = playable >= duration;
        const [part, whole] = toldApart([playable, duration]);
        setText(
            this.element,
            `A run is capped at ${counted(MOST_FRAMES)} frames, so this is the first ${part} s of ${whole} s.`,
        );
    }
}
