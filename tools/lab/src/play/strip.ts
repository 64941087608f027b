// A small chart of the last few seconds of a game, which scrolls as it plays.
import { h } from "../dom";
import { thinnedPath } from "../path";
import { colourOf, FONT } from "../theme";
import { paint } from "./canvas";

export const STRIP_SECONDS = 4;

const LEFT = 38;
const EDGE = 8;

export interface StripLine {
    colour: string;
    values: number[];
}

export class Strip {
    readonly element: HTMLCanvasElement;

    constructor(label: string) {
        this.element = h("canvas", { class: "strip", role: "img", "aria-label": label });
    }

    /** `levels` are marked on the axis, in rising order. A value beyond them is drawn at the edge. */
    draw(times: number[], lines: StripLine[], levels: number[]): void {
        paint(this.element, (pen, width, height) => {
            const [low = 0, high = 1, now = 0] = [levels[0], levels.at(-1), times.at(-1)];
            const xOf = (row: number): number => width - ((width - LEFT) * (now - (times[row] ?? 0))) / STRIP_SECONDS;
            const yOf = (value: number): number =>
                EDGE + (height - 2 * EDGE) * Math.max(0, Math.min(1, (high - value) / (high - low)));
            Object.assign(pen, { font: FONT, textAlign: "right", textBaseline: "middle", lineWidth: 1.5 });
            pen.lineJoin = "round";
            for (const level of levels) {
                pen.fillStyle = colourOf(level === 0 ? "edge" : "grid");
                pen.fillRect(LEFT, yOf(level) - 0.5, width, 1);
                pen.fillStyle = colourOf("muted");
                pen.fillText(String(level), LEFT - 6, yOf(level));
            }
            for (const { colour, values } of lines) {
                pen.strokeStyle = colourOf(colour);
                pen.stroke(thinnedPath(values.length, xOf, (row) => yOf(values[row] ?? 0)));
            }
        });
    }
}
