// The network scene: a remote player, shown by Snapshots and by the usual lerp. engine/network.cpp moves them.
import { bar, button, h, setText, swatch } from "../dom";
import type { State } from "../state";
import type { Call } from "../wasm";
import { Arena } from "./arena";
import { columnsOf, ORIGIN, pointOf, type Point } from "./canvas";
import type { Game } from "./game";
import { Pad } from "./pad";
import { Strip, STRIP_SECONDS } from "./strip";

const OUTAGE_SECONDS = 1;
const TRAIL_SECONDS = 0.75;
/** Where the player runs by itself, and for how long: straight runs, sharp corners and a rest. */
const ROUTE = [
    { x: 4, y: 2, seconds: 1.1 },
    { x: 4, y: -2, seconds: 1.8 },
    { x: -4, y: 2, seconds: 2.2 },
    { x: -4, y: -2, seconds: 1.8 },
    { x: 0, y: 0, seconds: 1.1 },
];
const COLOURS = { truth: "text", lerp: "unity", snapshots: "smooth-damp" } as const;
type Body = keyof typeof COLOURS;

interface Frame extends Record<Body, Point> {
    time: number;
    packets: Point[];
    /** In seconds: PlaybackClock's `buffered`, and how long ago the instant that it shows was. */
    buffered: number;
    age: number;
    isDown: boolean;
}

const AT_REST = { truth: ORIGIN, lerp: ORIGIN, snapshots: ORIGIN };
const START: Frame = { ...AT_REST, time: 0, packets: [], buffered: 0, age: 0, isDown: false };

function routeAt(time: number): Point {
    let left = time % ROUTE.reduce((sum, { seconds }) => sum + seconds, 0);
    return ROUTE.find(({ seconds }) => (left -= seconds) < 0) ?? ORIGIN;
}

/** What each frame shows: the distance moved, over its length. */
function speedsOf(frames: Frame[], body: Body): number[] {
    return frames.slice(1).map(({ time, [body]: to }, index) => {
        const { time: before, [body]: from } = frames[index] ?? START;
        return Math.hypot(to.x - from.x, to.y - from.y) / (time - before);
    });
}

const milliseconds = (seconds: number): string => `${Math.round(1000 * seconds)} ms`;

export class Network implements Game {
    readonly name = "Network";
    readonly about = "Make the link worse, or cut it, and compare the rings. The pointer leads the remote player.";
    readonly element: HTMLElement;

    private readonly arena = new Arena("remote", "A remote player. The pointer or the arrow keys lead it.");
    private readonly speeds = new Strip("The speed of the player, and of each ring");
    private readonly buffer = new Strip("The time buffered");
    private readonly outage: HTMLElement;
    private readonly buffered = h("b", { id: "buffered" });
    private readonly age = h("b", { id: "age" });
    private readonly pad = new Pad();
    /** Those that the strips show. */
    private frames = [START];

    constructor(private readonly call: Call) {
        // The way to the button and the sliders leads across it, and they show nothing on a player who stands still.
        this.arena.element.addEventListener("pointerleave", () => (this.arena.aim = undefined));
        const cut = (): void => void call("failNetwork", { seconds: OUTAGE_SECONDS });
        this.outage = button("", cut, { id: "outage", class: "watched" });
        const legend = h(
            "ul",
            { class: "legend inline" },
            h("li", {}, swatch(COLOURS.truth), "where it truly is"),
            h("li", {}, swatch(COLOURS.snapshots), "dampkit Snapshots"),
            h("li", {}, swatch(COLOURS.lerp), "lerp to the last packet"),
            h("li", {}, h("span", { class: "mark dot" }), "packets that came"),
        );
        const title = (text: string, unit: string): HTMLElement =>
            h("h2", {}, text, h("span", { class: "unit" }, ` (${unit})`));
        const charts = [
            title("Speed on screen", "units/s"),
            this.speeds.element,
            title("Time buffered", "ms"),
            this.buffer.element,
            h("p", { class: "figures" }, "Buffered: ", this.buffered),
            h("p", { class: "figures" }, "Shown ", this.age, " in the past"),
            h(
                "p",
                { class: "hint" },
                `The charts show the last ${STRIP_SECONDS} s. Snapshots plays a little behind the newest packet, and below 0 it has run out.`,
            ),
        ];
        this.element = h(
            "div",
            { class: "stage" },
            h("section", { class: "card" }, bar("Remote player", this.outage), this.arena.element, legend),
            h("section", { class: "card" }, ...charts),
        );
    }

    /** Each step takes the settings. */
    tune(): void {}

    restart(): void {
        this.call("restartNetwork", {});
        this.arena.aim = undefined;
        this.frames = [START];
    }

    step(state: State, dt: number): void {
        this.arena.steer(this.pad.poll(), this.arena.aim ?? this.last.truth, dt);
        const { x, y } = this.arena.aim ?? routeAt(this.last.time);
        const reply = this.call("stepNetwork", { ...state, dt, goal: [x, y] });
        const time = this.last.time + dt;
        this.frames.push({
            time,
            truth: pointOf(reply.numbers("truth")),
            lerp: pointOf(reply.numbers("lerp")),
            snapshots: pointOf(reply.numbers("snapshots")),
            packets: reply.each("packet", (index) => pointOf(reply.numbers("packet", index))),
            buffered: reply.number("buffered"),
            age: reply.number("age"),
            isDown: reply.number("down") > 0,
        });
        while (time - (this.frames[0]?.time ?? time) > STRIP_SECONDS) this.frames.shift();
    }

    draw(): void {
        const { frames, last } = this;
        const recent = frames.filter(({ time }) => last.time - time < TRAIL_SECONDS);
        const follower = (body: Body): { colour: string; path: Point[] } => ({
            colour: COLOURS[body],
            path: recent.map((frame) => frame[body]),
        });
        const samples = recent.flatMap(({ packets }) => packets);
        this.arena.draw({ target: last.truth, samples, followers: [follower("snapshots"), follower("lerp")] });

        const times = frames.map(({ time }) => time);
        const bodies = ["truth", "lerp", "snapshots"] as const;
        const speeds = bodies.map((body) => ({ colour: COLOURS[body], values: speedsOf(frames, body) }));
        this.speeds.draw(times.slice(1), speeds, [0, 4, 8, 12]);
        const values = frames.map(({ buffered }) => 1000 * buffered);
        const top = 200 * Math.ceil(Math.max(1, ...values) / 200);
        this.buffer.draw(times, [{ colour: COLOURS.snapshots, values }], [-top / 2, 0, top / 2, top]);
        setText(this.buffered, milliseconds(last.buffered));
        setText(this.age, milliseconds(last.age));
        setText(this.outage, last.isDown ? "Link down" : `Outage for ${OUTAGE_SECONDS} s`);
    }

    numbers(): [string, number][] {
        const { truth, snapshots, lerp, packets, buffered } = this.last;
        return [...columnsOf({ truth, snapshots, lerp }), ["packets", packets.length], ["buffered", buffered]];
    }

    press({ code }: KeyboardEvent): boolean {
        const used = code.startsWith("Arrow");
        if (used) this.pad.press(code);
        return used;
    }

    private get last(): Frame {
        return this.frames.at(-1) ?? START;
    }
}
