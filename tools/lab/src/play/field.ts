// The field: followers that chase the pointer, dials, and a body on a fixed tick. engine/field.cpp moves them.
import { bar, h, setText, swatch } from "../dom";
import { settingsOf } from "../settings";
import { labelOf, type Smoother } from "../smoothers";
import type { State } from "../state";
import type { Call } from "../wasm";
import { Arena } from "./arena";
import { columnsOf, ORIGIN, pointOf, type Point } from "./canvas";
import { drawBodies } from "./field_drawing";
import type { Game } from "./game";
import { Pad } from "./pad";

const DEGREES_PER_UNIT = 45;
const TRAIL_FRAMES = 30;
const MOVE_AND_REST = 3; // seconds, of which the move takes one

function remember<T>(history: T[], item: T): T[] {
    return [...history.slice(1 - TRAIL_FRAMES), item];
}

/** The target of a field that plays by itself. A shaky one moves and rests in turn, which is where filters differ. */
function wanderAt(seconds: number, isShaky: boolean): Point {
    const move = Math.min(seconds % MOVE_AND_REST, 1);
    const phase = isShaky
        ? 1.3 * (Math.floor(seconds / MOVE_AND_REST) + (1 - Math.cos(Math.PI * move)) / 2)
        : 0.9 * seconds;
    return { x: 4 * Math.sin(phase), y: -2 * Math.sin(2 * phase) };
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

    private readonly arena = new Arena("arena", "Followers that chase the pointer. The arrow keys move their target.");
    private readonly legend = h("ul", { class: "legend inline" });
    private readonly track = h("canvas", {
        id: "bodies",
        role: "img",
        "aria-label": "A body on a fixed tick, shown raw, interpolated and extrapolated",
    });
    private readonly dials = h("div", { class: "dials" });
    private readonly pad = new Pad();
    private players = new Map<Smoother, Player>();
    private bodies: number[][] = [];
    private target = ORIGIN;
    /** The target with its noise, in the last frames. */
    private samples: Point[] = [];
    private seconds = 0;

    constructor(private readonly call: Call) {
        const turns = h(
            "div",
            { class: "buttons" },
            this.pad.button("ArrowLeft", "←", "Hold to turn left"),
            this.pad.button("ArrowRight", "→", "Hold to turn right"),
        );
        this.element = h(
            "div",
            { class: "stage" },
            h("section", { class: "card" }, bar("Followers"), this.arena.element, this.legend),
            h("section", { class: "card" }, bar("Dials", turns), this.dials),
            h("section", { class: "card across" }, bar("A body on a fixed tick"), this.track),
        );
    }

    tune(state: State): void {
        for (const smoother of state.smoothers)
            this.call("tuneField", { ...state, settings: settingsOf(state), smoother });
        if (state.smoothers.join() === [...this.players.keys()].join()) return;
        this.players = new Map(state.smoothers.map((each) => [each, this.players.get(each) ?? new Player(each)]));
        this.dials.replaceChildren(...[...this.players.values()].map((player) => player.element));
        this.legend.replaceChildren(...this.followers.map(([each]) => h("li", {}, swatch(each), labelOf(each))));
    }

    restart(state: State): void {
        this.call("restartField", {});
        this.players.clear();
        this.bodies = [];
        this.samples = [];
        this.target = ORIGIN;
        this.seconds = 0;
        this.arena.aim = undefined;
        this.tune(state);
    }

    step(state: State, dt: number): void {
        const down = this.pad.poll();
        const stick = down("ArrowRight") - down("ArrowLeft");
        if (this.arena.element.matches(":focus-visible")) this.arena.steer(down, this.arena.aim ?? this.target, dt);
        this.seconds += dt;
        this.target = this.arena.aim ?? wanderAt(this.seconds, state.noise > 0);
        const reply = this.call("stepField", { ...state, pointer: [this.target.x, this.target.y], stick });
        this.samples = state.noise > 0 ? remember(this.samples, pointOf(reply.numbers("sample"))) : [];
        this.bodies = remember(this.bodies, [...reply.numbers("bodies")]);
        for (const [smoother, player] of this.players) {
            const [x = 0, y = 0, dial = 0] = this.call("pose", { smoother }).numbers("pose");
            player.path = remember(player.path, { x, y });
            player.dial = dial;
        }
    }

    draw(): void {
        for (const player of this.players.values()) player.draw();
        const followers = this.followers.map(([smoother, { path }]) => ({ colour: smoother, path }));
        this.arena.draw({ target: this.sample, samples: this.samples, followers });
        drawBodies(this.track, this.bodies);
    }

    numbers(): [string, number][] {
        const places = Object.fromEntries(
            this.followers.map(([smoother, { path }]) => [smoother, path.at(-1) ?? ORIGIN]),
        );
        return columnsOf({ pointer: this.target, sample: this.sample, ...places });
    }

    press({ code, target }: KeyboardEvent): boolean {
        const used = (target === this.arena.element ? /^Arrow/ : /^Arrow(Left|Right)$/).test(code);
        if (used) this.pad.press(code);
        return used;
    }

    private get sample(): Point {
        return this.samples.at(-1) ?? this.target;
    }

    /** A mover takes a speed, so it has a dial and no follower. */
    private get followers(): [Smoother, Player][] {
        return [...this.players].filter(([smoother]) => smoother !== "mover");
    }
}
