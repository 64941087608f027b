// The field: followers that chase the pointer, dials, and a body on a fixed tick. engine/field.cpp moves them.
import { bar, h, setText } from "../dom";
import { settingsOf } from "../settings";
import { labelOf, type Smoother } from "../smoothers";
import type { State } from "../state";
import type { Call } from "../wasm";
import type { Point } from "./canvas";
import { ARENA, drawArena, drawBodies } from "./field_drawing";
import type { Game } from "./game";
import { Pad } from "./pad";

const DEGREES_PER_UNIT = 45;
const TRAIL_FRAMES = 30;
const KEY_SPEED = 5; // units per second

function remember<T>(history: T[], item: T): T[] {
    return [...history.slice(1 - TRAIL_FRAMES), item];
}

function inArena(x: number, y: number): Point {
    const within = (value: number, size: number): number => Math.max(-size / 2, Math.min(size / 2, value));
    return { x: within(x, ARENA.width), y: within(y, ARENA.height) };
}

/** One smoother's dial, and the path of its follower. */
class Player {
    private readonly needle = h("div", { class: "needle" });
    private readonly angle = h("span", { class: "angle" });
    readonly element: HTMLElement;
    path: Point[] = [];
    dial = 0;

    constructor(smoother: Smoother) {
        const face = h("div", { class: "face", style: `--swatch: var(--${smoother})` }, this.needle);
        const name = h("b", {}, labelOf(smoother));
        this.element = h("div", { class: "dial", id: `dial-${smoother}` }, face, name, this.angle);
    }

    draw(): void {
        this.needle.style.rotate = `${(this.dial * DEGREES_PER_UNIT) % 360}deg`;
        setText(this.angle, `${(this.dial * DEGREES_PER_UNIT).toFixed(1)}°`);
    }
}

export class Field implements Game {
    readonly name = "Field";
    readonly about =
        "Feel it: move the pointer over the field, hold ← or → to turn the dials, and try a low frame rate.";
    readonly element: HTMLElement;

    private readonly arena = h("canvas", {
        id: "arena",
        tabindex: "0",
        role: "img",
        "aria-label": "Followers that chase the pointer. The arrow keys move their target.",
    });
    private readonly track = h("canvas", {
        id: "bodies",
        role: "img",
        "aria-label": "A body on a fixed tick, shown raw, interpolated and extrapolated",
    });
    private readonly dials = h("div", { class: "dials" });
    private readonly pad = new Pad();
    private players = new Map<Smoother, Player>();
    private bodies: number[][] = [];
    private target: Point = { x: 0, y: 0 };
    /** Seconds for which the target has moved by itself, until the player takes over. */
    private wandered: number | undefined = 0;

    constructor(private readonly call: Call) {
        const point = ({ offsetX, offsetY }: PointerEvent): void => {
            const { clientWidth, clientHeight } = this.arena;
            this.aimAt((offsetX / clientWidth - 0.5) * ARENA.width, (offsetY / clientHeight - 0.5) * ARENA.height);
        };
        this.arena.addEventListener("pointermove", point);
        this.arena.addEventListener("pointerdown", point);
        const turns = h(
            "div",
            { class: "buttons" },
            this.pad.button("ArrowLeft", "←", "Hold to turn left"),
            this.pad.button("ArrowRight", "→", "Hold to turn right"),
        );
        this.element = h(
            "div",
            { class: "stage" },
            h("section", { class: "card" }, bar("Followers"), this.arena),
            h("section", { class: "card" }, bar("Dials", turns), this.dials),
            h("section", { class: "card" }, bar("A body on a fixed tick"), this.track),
        );
    }

    tune(state: State): void {
        for (const smoother of state.smoothers)
            this.call("tuneField", { ...state, settings: settingsOf(state), smoother });
        if (state.smoothers.join() === [...this.players.keys()].join()) return;
        this.players = new Map(state.smoothers.map((each) => [each, this.players.get(each) ?? new Player(each)]));
        this.dials.replaceChildren(...[...this.players.values()].map((player) => player.element));
    }

    restart(state: State): void {
        this.call("restartField", {});
        this.players.clear();
        this.bodies = [];
        this.tune(state);
    }

    step(state: State, dt: number): void {
        const down = this.pad.poll();
        const stick = down("ArrowRight") - down("ArrowLeft");
        const sink = down("ArrowDown") - down("ArrowUp");
        if ((stick || sink) && this.arena.matches(":focus-visible")) {
            this.aimAt(this.target.x + stick * KEY_SPEED * dt, this.target.y + sink * KEY_SPEED * dt);
        } else if (this.wandered !== undefined) {
            this.wandered += dt;
            this.target = { x: 4 * Math.sin(0.9 * this.wandered), y: 2 * Math.sin(1.8 * this.wandered) };
        }
        const reply = this.call("stepField", { ...state, ...this.target, stick });
        this.bodies = remember(this.bodies, [...reply.numbers("bodies")]);
        for (const [smoother, player] of this.players) {
            const [x = 0, y = 0, dial = 0] = this.call("pose", { smoother }).numbers("pose");
            // A mover takes a speed, so it has a dial and no follower.
            if (smoother !== "mover") player.path = remember(player.path, { x, y });
            player.dial = dial;
        }
    }

    draw(): void {
        for (const player of this.players.values()) player.draw();
        const paths = [...this.players].map(([smoother, { path }]) => ({ colour: smoother, path }));
        drawArena(this.arena, this.target, paths);
        drawBodies(this.track, this.bodies);
    }

    press({ code, target }: KeyboardEvent): boolean {
        const used = (target === this.arena ? /^Arrow/ : /^Arrow(Left|Right)$/).test(code);
        if (used) this.pad.press(code);
        return used;
    }

    private aimAt(x: number, y: number): void {
        this.target = inArena(x, y);
        this.wandered = undefined;
    }
}
