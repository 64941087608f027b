// A canvas in which the pointer or the arrow keys set a target. y points up.
import { h } from "../dom";
import { colourOf } from "../theme";
import { circle, cross, ORIGIN, paint, trail, type Point } from "./canvas";

/** In units, with the origin in the middle. The stylesheet gives the canvas the same shape on every screen. */
const SIZE = { width: 10, height: 6 };
const KEY_SPEED = 5; // units per second

export interface Picture {
    /** Drawn as a cross. */
    target: Point;
    /** What the followers have been told of late. */
    samples: Point[];
    followers: { colour: string; path: Point[] }[];
}

export class Arena {
    readonly element: HTMLCanvasElement;
    /** Where the player has put the target. Until then, a game moves it by itself. */
    aim: Point | undefined;

    constructor(id: string, label: string) {
        this.element = h("canvas", { id, class: "arena watched", tabindex: "0", role: "img", "aria-label": label });
        const point = ({ offsetX, offsetY }: PointerEvent): void => {
            const { clientWidth, clientHeight } = this.element;
            this.aimAt((offsetX / clientWidth - 0.5) * SIZE.width, (0.5 - offsetY / clientHeight) * SIZE.height);
        };
        this.element.addEventListener("pointermove", point);
        this.element.addEventListener("pointerdown", point);
    }

    /** One frame of the arrow keys, for a target that is at `from`. */
    steer(down: (code: string) => number, from: Point, dt: number): void {
        const [right, up] = [down("ArrowRight") - down("ArrowLeft"), down("ArrowUp") - down("ArrowDown")];
        if (right || up) this.aimAt(from.x + right * KEY_SPEED * dt, from.y + up * KEY_SPEED * dt);
    }

    /** Each follower is a ring of its own size, so that two in one place both show. */
    draw({ target, samples, followers }: Picture): void {
        paint(this.element, (pen, width, height) => {
            const scale = width / SIZE.width;
            const place = ({ x, y }: Point): Point => ({ x: width / 2 + x * scale, y: height / 2 - y * scale });
            trail(pen, samples.map(place), "muted");
            pen.lineWidth = 3;
            followers.forEach(({ colour, path }, index) => {
                trail(pen, path.map(place), colour);
                circle(pen, place(path.at(-1) ?? ORIGIN), 8 + 4 * index);
                pen.stroke();
            });
            pen.fillStyle = colourOf("text");
            cross(pen, place(target));
        });
    }

    private aimAt(x: number, y: number): void {
        const within = (value: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, value));
        this.aim = { x: within(x, SIZE.width), y: within(y, SIZE.height) };
    }
}
