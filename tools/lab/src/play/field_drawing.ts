// Draws the field's body on a fixed tick.
import { colourOf, FONT } from "../theme";
import { circle, paint, trail } from "./canvas";

const LANES = ["raw", "interpolated", "extrapolated"];

/** `history` has, for each past frame, the three bodies' places from 0 to 1. */
export function drawBodies(canvas: HTMLCanvasElement, history: number[][]): void {
    paint(canvas, (pen, width, height) => {
        pen.font = FONT;
        LANES.forEach((label, lane) => {
            const y = (height * (lane + 0.7)) / LANES.length;
            pen.fillStyle = colourOf("muted");
            pen.fillText(label, 0, y - 14);
            pen.fillStyle = colourOf("grid");
            pen.fillRect(0, y - 0.5, width, 1);
            const points = history.map((places) => ({ x: 20 + (width - 40) * (places[lane] ?? 0), y }));
            trail(pen, points, "text");
            circle(pen, points.at(-1) ?? { x: 20, y }, 7);
            pen.fill();
        });
    });
}
