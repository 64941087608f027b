// The level: a hero to run and jump with, seen by a Follower and by the usual camera. engine/level.cpp moves them.
import { h, setText, swatch } from "../dom";
import type { State } from "../state";
import type { Call, Reply } from "../wasm";
import { cameraOf, type Camera } from "./camera";
import { columnsOf, ORIGIN, pointOf, type Point } from "./canvas";
import type { Game } from "./game";
import { drawScreen } from "./level_drawing";
import { DEMONSTRATION, GROUND, HERO_SIZE, LEVEL, PLATFORMS, START_X } from "./level_map";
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
};

/** What one camera shows, and how far it is from where it would be at the tick rate. */
class Screen {
    readonly element: HTMLElement;
    private readonly canvas: HTMLCanvasElement;
    private readonly distance = h("b");
    centre = ORIGIN;
    private fine = ORIGIN;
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

    /** `kept` is the number of earlier frames that still count. */
    record(centre: Point, fine: Point, kept: number): void {
        this.centre = centre;
        this.fine = fine;
        this.differences.splice(0, this.differences.length - kept);
        this.differences.push(Math.hypot(centre.x - fine.x, centre.y - fine.y));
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

    private readonly own = new Screen("own-camera", "dampkit follower", "follower");
    private readonly usual = new Screen("usual-camera", "the usual way, once a frame", "unity");
    private readonly pad = new Pad();
    private camera: Camera | undefined;
    private hero = ORIGIN;
    /** The camera and the frame rate that are being measured. */
    private tuning = "";
    /** Until the player takes over. */
    private demonstrating = true;

    constructor(private readonly call: Call) {
        const buttons = h(
            "div",
            { class: "buttons pad watched" },
            this.pad.button("ArrowLeft", "←", "Hold to run left"),
            this.pad.button("ArrowRight", "→", "Hold to run right"),
            this.pad.button("ArrowUp", "Jump", "Jump"),
        );
        const key = (mark: string, text: string): HTMLElement =>
            h("li", {}, h("span", { class: `mark ${mark}` }), text);
        const legend = h(
            "ul",
            { class: "legend inline" },
            key("box", "dead zone"),
            key("leash", "leash"),
            key("bounds", "bounds of the cross"),
            key("fine", `the cross at ${TICKS} fps`),
        );
        this.own.element.classList.add("watched");
        const screens = h("div", { class: "screens" }, this.own.element, buttons, this.usual.element);
        this.element = h("div", { class: "card", id: "level" }, screens, legend);
    }

    tune(state: State, restart = false): void {
        this.camera = cameraOf(state);
        const tuning = JSON.stringify([this.camera, state.playRate]);
        if (restart || tuning !== this.tuning)
            this.record(this.call("tuneLevel", { ...START, ...this.camera, restart }), 0);
        this.tuning = tuning;
    }

    restart(state: State): void {
        this.demonstrating = true;
        this.tune(state, true);
    }

    step(_: State, dt: number): void {
        const down = this.pad.poll();
        const run = down(...KEYS.right) - down(...KEYS.left);
        const jump = down(...KEYS.jump);
        this.demonstrating &&= !run && !jump;
        const reply = this.call("stepLevel", { dt, run, jump, demonstrating: this.demonstrating });
        this.record(reply, Math.floor(MEMORY / dt));
    }

    draw(): void {
        for (const screen of [this.own, this.usual]) if (this.camera) screen.draw(this.hero, this.camera);
    }

    numbers(): [string, number][] {
        return columnsOf({ hero: this.hero, follower: this.own.centre, usual: this.usual.centre });
    }

    press({ code }: KeyboardEvent): boolean {
        const used = Object.values(KEYS).flat().includes(code);
        if (used) this.pad.press(code);
        return used;
    }

    private record(reply: Reply, kept: number): void {
        this.hero = pointOf(reply.numbers("hero"));
        [this.own, this.usual].forEach((screen, index) =>
            screen.record(pointOf(reply.numbers("camera", index)), pointOf(reply.numbers("fine", index)), kept),
        );
    }
}
