// What the games and their drawings share.
import { colourOf } from "../theme";

export interface Point {
    x: number;
    y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const pointOf = ([x = 0, y = 0]: Iterable<number>): Point => ({ x, y });

/** Named points as columns of a table. */
export function columnsOf(points: Record<string, Point>): [string, number][] {
    return Object.entries(points).flatMap(([name, { x, y }]): [string, number][] => [
        [`${name}_x`, x],
        [`${name}_y`, y],
    ]);
}

export type Pen = CanvasRenderingContext2D;

/** Clears the canvas, at the size that it is shown in, and draws in CSS pixels. */
export function paint(canvas: HTMLCanvasElement, draw: (pen: Pen, width: number, height: number) => void): void {
    const { clientWidth, clientHeight } = canvas;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const [width, height] = [Math.round(clientWidth * devicePixelRatio), Math.round(clientHeight * devicePixelRatio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, clientWidth, clientHeight);
    draw(pen, clientWidth, clientHeight);
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A dot for each past frame, so that uneven motion shows as uneven spacing. It leaves the pen in this colour. */
export function trail(pen: Pen, points: Point[], colour: string): void {
    pen.fillStyle = pen.strokeStyle = colourOf(colour);
    points.forEach((point, index) => {
        pen.globalAlpha = (0.7 * (index + 1)) / points.length;
        circle(pen, point, 2);
        pen.fill();
    });
    pen.globalAlpha = 1;
}

export function cross(pen: Pen, { x, y }: Point): void {
    pen.fillRect(x - 8, y - 1, 16, 2);
    pen.fillRect(x - 1, y - 8, 2, 16);
}
