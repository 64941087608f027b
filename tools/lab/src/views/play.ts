// The Play view: followers, dials and a body on a fixed tick, live at the chosen frame rate.
import { button, h, setText } from "../dom";
import type { PlayEngine } from "../play_engine";
import { labelOf, type Smoother } from "../smoothers";
import type { State } from "../state";
import type { Store } from "../store";
import { drawArena, drawBodies, type Point } from "./play_drawing";
import { PlayInput } from "./play_input";
import type { View } from "./view";

const DEGREES_PER_UNIT = 45;
const TRAIL_FRAMES = 30;
/** Seconds. Time beyond this, as in a background tab, is dropped. */
const LONGEST_WAIT = 0.25;

function remember<T>(history: T[], item: T): T[] {
    return [...history.slice(1 - TRAIL_FRAMES), item];
}

class Dial {
    private readonly needle = h("div", { class: "needle" });
    private readonly angle = h("span", { class: "angle" });
    readonly element: HTMLElement;
    path: Point[] = [];

    constructor(smoother: Smoother) {
        const face = h("div", { class: "face", style: `--swatch: var(--${smoother})` }, this.needle);
        this.element = h(
            "div",
            { class: "dial", id: `dial-${smoother}` },
            face,
            h("b", {}, labelOf(smoother)),
            this.angle,
        );
    }

    turnTo(value: number): void {
        this.needle.style.rotate = `${(value * DEGREES_PER_UNIT) % 360}deg`;
        setText(this.angle, `${(value * DEGREES_PER_UNIT).toFixed(1)}°`);
    }
}

export class PlayView implements View {
    readonly title = "Play";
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
    private readonly dialRow = h("div", { class: "dials" });
    private readonly pause = button("", () => this.setPaused(!this.paused), { id: "pause" });
    private readonly input = new PlayInput(this.arena, () => this.state !== undefined);
    private dials = new Map<Smoother, Dial>();
    private bodies: number[][] = [];
    private state: State | undefined;
    private paused = false;
    private request = 0;
    private last: number | undefined;
    /** Seconds that have passed and are not yet played. */
    private owed = 0;

    constructor(
        private readonly store: Store,
        private readonly engine: PlayEngine,
    ) {
        const turn = (key: string, face: string, label: string): HTMLElement =>
            this.input.actAs(key, h("button", { type: "button", class: "hold", "aria-label": label }, face));
        const bar = (title: string, ...rest: HTMLElement[]): HTMLElement =>
            h("div", { class: "bar" }, h("h2", {}, title), ...rest);
        const transport = h(
            "div",
            { class: "buttons" },
            this.pause,
            button("Restart", () => this.restart()),
        );
        const turns = h(
            "div",
            { class: "buttons" },
            turn("ArrowLeft", "←", "Hold to turn left"),
            turn("ArrowRight", "→", "Hold to turn right"),
        );
        this.element = h(
            "div",
            { class: "stage" },
            h("section", { class: "card" }, bar("Followers", transport), this.arena),
            h("section", { class: "card" }, bar("Dials", turns), this.dialRow),
            h("section", { class: "card" }, bar("A body on a fixed tick"), this.track),
        );
        this.setPaused(matchMedia("(prefers-reduced-motion: reduce)").matches);
    }

    show(state: State): void {
        const wasHidden = this.state === undefined;
        this.state = state;
        if (state.smoothers.join() === [...this.dials.keys()].join()) this.engine.tunePlay(state);
        else this.restart();
        if (wasHidden) this.request = requestAnimationFrame((now) => this.animate(now));
    }

    hide(): void {
        cancelAnimationFrame(this.request);
        this.state = this.last = undefined;
    }

    private setPaused(paused: boolean): void {
        this.paused = paused;
        this.pause.textContent = paused ? "Resume" : "Pause";
    }

    private restart(): void {
        if (!this.state) return;
        this.engine.restartPlay();
        this.engine.tunePlay(this.state);
        this.bodies = [];
        this.dials = new Map(this.state.smoothers.map((smoother) => [smoother, new Dial(smoother)]));
        this.dialRow.replaceChildren(...[...this.dials.values()].map((dial) => dial.element));
    }

    private animate(now: number): void {
        const { state, input } = this;
        if (!state) return;
        this.request = requestAnimationFrame((next) => this.animate(next));
        if (!this.paused) this.owed += Math.min((now - (this.last ?? now)) / 1000, LONGEST_WAIT);
        this.last = now;

        // To the nearest frame: at the display's own rate, its jitter must not make a frame run twice or not at all.
        const dt = 1 / state.playRate;
        for (; this.owed >= dt / 2; this.owed -= dt) {
            input.advance(dt);
            this.bodies = remember(this.bodies, this.engine.stepPlay(state, input.x, input.y, input.stick));
            for (const [smoother, dial] of this.dials) dial.path = remember(dial.path, this.engine.pose(smoother));
        }
        for (const [smoother, dial] of this.dials) dial.turnTo(this.engine.pose(smoother).dial);
        drawArena(
            this.arena,
            input,
            [...this.dials].map(([smoother, dial]) => [smoother, dial.path]),
        );
        drawBodies(this.track, this.bodies);
    }
}
