// Draws the field's two canvases.
import { colourOf, FONT } from "../theme";
import { circle, cross, paint, type Pen, type Point } from "./canvas";

/** In units, with the origin in the middle. The stylesheet gives the canvas the same shape on every screen. */
export const ARENA = { width: 10, height: 6 };

/** A dot for each past frame, so that uneven motion shows as uneven spacing. */
function trail(pen: Pen, points: Point[], colour: string): void {
    pen.fillStyle = pen.strokeStyle = colourOf(colour);
    points.forEach((point, index) => {
        pen.globalAlpha = (0.7 * (index + 1)) / points.length;
        circle(pen, point, 2);
        pen.fill();
    });
    pen.globalAlpha = 1;
}

/** Each follower is a ring of its own size, so that two in one place both show. */
export function drawArena(
    canvas: HTMLCanvasElement,
    target: Point,
    followers: { colour: string; path: Point[] }[],
): void {
    paint(canvas, (pen, width, height) => {
        const scale = width / ARENA.width;
        const place = ({ x, y }: Point): Point => ({ x: width / 2 + x * scale, y: height / 2 + y * scale });
        pen.lineWidth = 3;
        followers.forEach(({ colour, path }, index) => {
            const now = path.at(-1);
            if (!now) return;
            trail(pen, path.map(place), colour);
            circle(pen, place(now), 8 + 4 * index);
            pen.stroke();
        });
        pen.fillStyle = colourOf("text");
        cross(pen, place(target));
    });
}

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
