// The level: a hero to run and jump with, seen by a Follower and by the usual camera. engine/level.cpp moves them.
import { h, setText, swatch } from "../dom";
import type { State } from "../state";
import type { Call } from "../wasm";
import { cameraOf, type Camera } from "./camera";
import type { Point } from "./canvas";
import type { Game } from "./game";
import { drawScreen } from "./level_drawing";
import { BOUNDS, DEMONSTRATION, GROUND, HERO_SIZE, LEVEL, PLATFORMS, START_X } from "./level_map";
import { Pad } from "./pad";

/** The hero's ticks in a second, which are also the frames of the cameras to measure by. */
const TICKS = 240;
/** Seconds over which the widest difference is shown. */
const MEMORY = 3;
const KEYS = { left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], jump: ["ArrowUp", "KeyW", "Space"] };

const START = {
    ticks: TICKS,
    width: LEVEL.width,
    ground: GROUND,
    heroSize: HERO_SIZE,
    startX: START_X,
    platforms: PLATFORMS.flat(),
    demonstration: DEMONSTRATION.flat(),
    cameraStart: BOUNDS.min,
};

const pointOf = ([x = 0, y = 0]: Iterable<number>): Point => ({ x, y });

/** What one camera shows, and how far it is from where it would be at the tick rate. */
class Screen {
    readonly element: HTMLElement;
    private readonly canvas: HTMLCanvasElement;
    private readonly distance = h("b");
    private centre = pointOf(START.cameraStart);
    private fine = this.centre;
    private differences: number[] = [];

    constructor(
        id: string,
        title: string,
        private readonly colour: string,
    ) {
        this.canvas = h("canvas", { class: "screen", role: "img", "aria-label": `The level, through ${title}` });
        const note = h("p", { class: "hint" }, "Up to ", this.distance, ` from itself at ${TICKS} fps`);
        this.element = h("section", { id }, h("h2", {}, swatch(colour), title), this.canvas, note);
    }

    record(centre: Point, fine: Point, dt: number): void {
        this.centre = centre;
        this.fine = fine;
        this.differences.push(Math.hypot(centre.x - fine.x, centre.y - fine.y));
        this.differences.splice(0, this.differences.length - Math.ceil(MEMORY / dt));
    }

    restart(): void {
        this.centre = this.fine = pointOf(START.cameraStart);
        this.differences = [];
    }

    draw(hero: Point, camera: Camera): void {
        drawScreen(this.canvas, { hero, camera, centre: this.centre, fine: this.fine, colour: this.colour });
        setText(this.distance, `${Math.max(0, ...this.differences).toFixed(3)} units`);
    }
}

export class Level implements Game {
    readonly name = "Level";
    readonly about = "Run with ← and →, jump with ↑ or Space, and tune the camera. Then try a low frame rate.";
    readonly element: HTMLElement;

    private readonly screens = [
        new Screen("own-camera", "dampkit follower", "follower"),
        new Screen("usual-camera", "the usual way, once a frame", "unity"),
    ];
    private readonly pad = new Pad();
    private camera: Camera | undefined;
    private hero: Point = { x: 0, y: 0 };
    /** Until the player takes over. */
    private demonstrating = true;

    constructor(private readonly call: Call) {
        const buttons = h(
            "div",
            { class: "buttons pad" },
            this.pad.button("ArrowLeft", "←", "Hold to run left"),
            this.pad.button("ArrowRight", "→", "Hold to run right"),
            this.pad.button("ArrowUp", "Jump", "Jump"),
        );
        const key = (mark: string, text: string): HTMLElement =>
            h("li", {}, h("span", { class: `mark ${mark}` }), text);
        const legend = h(
            "ul",
            { class: "legend inline" },
            key("zone", "dead zone"),
            key("leash", "leash"),
            key("bounds", "bounds of the cross"),
            key("fine", `the cross at ${TICKS} fps`),
        );
        const screens = h("div", { class: "screens" }, ...this.screens.map((screen) => screen.element));
        this.element = h("div", { class: "card", id: "level" }, screens, buttons, legend);
    }

    tune(state: State): void {
        if (!this.camera) this.start();
        this.camera = cameraOf(state);
        this.call("tuneLevel", this.camera);
    }

    restart(state: State): void {
        this.start();
        this.tune(state);
    }

    step(_: State, dt: number): void {
        const down = this.pad.poll();
        const run = down(...KEYS.right) - down(...KEYS.left);
        const jump = down(...KEYS.jump);
        this.demonstrating &&= !run && !jump;
        const reply = this.call("stepLevel", { dt, run, jump, demonstrating: this.demonstrating });
        this.hero = pointOf(reply.numbers("hero"));
        this.screens.forEach((screen, index) =>
            screen.record(pointOf(reply.numbers("camera", index)), pointOf(reply.numbers("fine", index)), dt),
        );
    }

    draw(): void {
        for (const screen of this.screens) if (this.camera) screen.draw(this.hero, this.camera);
    }

    press({ code }: KeyboardEvent): boolean {
        const used = Object.values(KEYS).flat().includes(code);
        if (used) this.pad.press(code);
        return used;
    }

    private start(): void {
        this.call("restartLevel", START);
        this.hero = { x: START_X, y: GROUND + HERO_SIZE / 2 };
        this.demonstrating = true;
        for (const screen of this.screens) screen.restart();
    }
}
