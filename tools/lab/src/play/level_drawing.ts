// Draws the level as one camera sees it, with that camera's settings on top.
import { colourOf } from "../theme";
import type { Camera } from "./camera";
import { circle, cross, paint, type Point } from "./canvas";
import { GROUND, HERO_SIZE, LEVEL, PLATFORMS, SCREEN } from "./level_map";

export interface Shot {
    hero: Point;
    camera: Camera;
    centre: Point;
    /** Where the centre would be at a high frame rate. */
    fine: Point;
    colour: string;
}

/** Left, top, width and height, in pixels. */
type Box = [number, number, number, number];

const PLATFORM_THICKNESS = 0.5;
const GRID = 2;

export function drawScreen(canvas: HTMLCanvasElement, { hero, camera, centre, fine, colour }: Shot): void {
    paint(canvas, (pen, width, height) => {
        const scale = width / SCREEN.width;
        const place = ({ x, y }: Point): Point => ({
            x: width / 2 + (x - centre.x) * scale,
            y: height / 2 - (y - centre.y) * scale,
        });
        const box = (left: number, bottom: number, right: number, top: number): Box => {
            const { x, y } = place({ x: left, y: top });
            return [x, y, (right - left) * scale, (top - bottom) * scale];
        };
        const around = ({ x, y }: Point, across: number, up: number): Box =>
            box(x - across, y - up, x + across, y + up);
        const outline = (edges: Box, dash: number[]): void => {
            pen.setLineDash(dash);
            pen.strokeRect(...edges);
            pen.setLineDash([]);
        };

        pen.fillStyle = colourOf("border");
        for (let x = 0; x <= LEVEL.width; x += GRID) pen.fillRect(...box(x, 0, x + 1 / scale, LEVEL.height));
        for (let y = 0; y <= LEVEL.height; y += GRID) pen.fillRect(...box(0, y, LEVEL.width, y + 1 / scale));
        pen.fillStyle = colourOf("edge");
        pen.fillRect(...box(0, 0, LEVEL.width, GROUND));
        for (const [left, right, top] of PLATFORMS) pen.fillRect(...box(left, top - PLATFORM_THICKNESS, right, top));
        pen.fillStyle = colourOf("accent");
        pen.fillRect(...around(hero, HERO_SIZE / 2, HERO_SIZE / 2));

        pen.lineWidth = 1.5;
        pen.strokeStyle = pen.fillStyle = colourOf(colour);
        outline(around(centre, ...camera.deadZone), []);
        outline(around(centre, ...camera.maxDistance), [6, 4]);
        cross(pen, place(centre));
        pen.strokeStyle = colourOf("text");
        if (camera.bounded) outline(box(...camera.min, ...camera.max), [1.5, 3]);
        circle(pen, place(fine), 4);
        pen.stroke();
    });
}
