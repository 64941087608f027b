// One frame's exact inputs and outputs, with a column for each run.
import { h, refill, setText, swatch } from "../dom";
import type { Run } from "../runs";
import { steers } from "../smoothers";
import type { State } from "../state";

type Cell = (run: Run, row: number, state: State) => number | string | undefined;

/** A smoother that takes a rate has no use for a target. */
const aim =
    (back: number): Cell =>
    ({ smoother, trace }, row, { scenario, failure, smoothTime }) => {
        const input = trace.input[row - back] ?? 0;
        if (steers(smoother) && scenario === "stick" && !failure) return `rate ${input / (smoothTime || 1)}`;
        return smoother === "mover" ? `rate ${input}` : trace.target[row - back];
    };

const LINES: [label: string, cell: Cell][] = [
    ["Position in", ({ trace }, row) => trace.position[row - 1]],
    ["Velocity in", ({ trace }, row) => trace.velocity[row - 1]],
    ["Previous target", aim(1)],
    ["Target", aim(0)],
    ["dt", ({ trace }, row) => trace.dt[row]],
    ["Position out", ({ trace }, row) => trace.position[row]],
    ["Velocity out", ({ trace }, row) => trace.velocity[row]],
];

export class Readout {
    private readonly table = h("table", { id: "readout" });
    readonly element = h(
        "div",
        { class: "scrolls", tabindex: "0", role: "group", "aria-label": "The frame's inputs and outputs" },
        this.table,
    );
    private cells: HTMLElement[][] = [];

    /** `rows` has each run's row for the frame. */
    show(runs: Run[], rows: number[], state: State): void {
        refill(this.table, runs.map((run) => run.label).join(), () => {
            this.cells = LINES.map(() => runs.map(() => h("td")));
            const heads = runs.map((run) => h("th", { scope: "col" }, swatch(run.smoother, run.dashed), run.label));
            const lines = LINES.map(([label], line) =>
                h("tr", {}, h("th", { scope: "row" }, label), ...(this.cells[line] ?? [])),
            );
            return [h("thead", {}, h("tr", {}, h("td"), ...heads)), h("tbody", {}, ...lines)];
        });
        LINES.forEach(([, value], line) => {
            runs.forEach((run, column) => {
                const cell = this.cells[line]?.[column];
                if (cell) setText(cell, String(value(run, rows[column] ?? 1, state)));
            });
        });
    }
}
