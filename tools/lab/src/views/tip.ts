// A frame's numbers in short, beside the pointer, since the table of exact ones can be out of sight.
import { h, swatch } from "../dom";
import { short } from "../format";
import type { Run } from "../runs";
import type { TraceName } from "../state";

/** CSS pixels from the pointer, and from the window's edge. */
const GAP = 16;

export class Tip {
    readonly element = h("table", { id: "tip", "aria-hidden": "true", hidden: "" });
    private pointer: PointerEvent | undefined;

    /** With nothing when the pointer has left. */
    follow(pointer?: PointerEvent): void {
        this.pointer = pointer;
        this.element.hidden = !pointer;
    }

    /** `rows` has each run's row for the frame. */
    show(title: string, runs: Run[], rows: number[], columns: TraceName[]): void {
        if (!this.pointer) return;
        const lines = runs.map(({ smoother, dashed, label, trace }, index) => {
            const cells = columns.map((name) => h("td", {}, short(trace[name][rows[index] ?? 1] ?? 0, 5)));
            return h("tr", {}, h("th", {}, swatch(smoother, dashed), label), ...cells);
        });
        this.element.replaceChildren(h("tr", {}, ...[title, ...columns].map((text) => h("th", {}, text))), ...lines);

        const { clientX, clientY } = this.pointer;
        const { offsetWidth: width, offsetHeight: height } = this.element;
        const before = (place: number, size: number): number => Math.max(0, place - GAP - size);
        const left = clientX + width + 2 * GAP < innerWidth ? clientX + GAP : before(clientX, width);
        const top = clientY > height + GAP ? before(clientY, height) : clientY + GAP;
        this.element.style.translate = `${left}px ${top}px`;
    }
}
