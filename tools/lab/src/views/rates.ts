// The Frame rates view: a chart for each smoother, with a line for each frame schedule.
import { Chart, type Line } from "../chart";
import { h, refill, setText, swatch, type Child } from "../dom";
import type { Comparison, Engine } from "../engine";
import { percent } from "../format";
import { isOwn, labelOf, steers, type Smoother } from "../smoothers";
import type { State } from "../state";
import { CapNote } from "./cap_note";
import { settlingOf } from "./legend";
import type { View } from "./view";

/** Shares of the range of motion: one below which runs are the same, and the least that a chart of differences shows. */
const ROUNDING = 1e-9;
const LEAST_REACH = 1e-4;

/** In the engine's order. */
function schedulesOf(state: State): { label: string; colour: string }[] {
    const uneven = [
        { on: state.random, label: "random intervals", colour: "random" },
        { on: state.hitches, label: "hitches", colour: "hitches" },
        { on: state.file, label: state.fileName || "file", colour: "file" },
    ];
    const even = state.rates.map((fps, index) => ({ label: `${fps} fps`, colour: `rate-${index}` }));
    return [...even, ...uneven.filter(({ on }) => on)];
}

/** Each measure, with a few words for under its figure, and its definition. */
const MEASURES = {
    Spread: ["between rates", "the widest gap between the even frame rates, at an instant that they share."],
    "From a fine run": [
        "on 1 ms frames",
        "for other frames, the widest gap from the same smoother in steps of a millisecond. It also counts the corners of the input that a long frame cuts.",
    ],
    Mirror: [
        "up against down",
        "the widest gap from a run on the negated input. Above 0, it treats the two directions differently.",
    ],
    Overshoot: [
        "past the target",
        "the furthest travel past the target, or after the stick is let go. On a step it is a share of the step, however late it comes.",
    ],
    "Dead stops": [
        "without braking",
        "the frames that cut the velocity to zero without braking, in all runs together.",
    ],
    Settles: [
        "within 1%",
        "the time after which it stays within 1% of the step, on the slowest of these frames and without noise.",
    ],
} as const;
type Measure = keyof typeof MEASURES;

function measuresOf({
    spread,
    fromFine,
    mirrorDifference,
    overshoot,
    deadStops,
    step,
}: Comparison): [Measure, string][] {
    const all: [Measure, string | undefined][] = [
        ["Spread", spread === undefined ? "–" : percent(spread)],
        ["From a fine run", fromFine === undefined ? undefined : percent(fromFine)],
        ["Mirror", percent(mirrorDifference)],
        ["Overshoot", percent(overshoot)],
        ["Dead stops", String(deadStops)],
        ["Settles", step && settlingOf(step)],
    ];
    return all.filter((pair): pair is [Measure, string] => pair[1] !== undefined);
}

/** One scale for all charts of differences, so that a small one looks small. */
function reachOf(comparisons: Comparison[]): number {
    const widest = (differences: Float64Array): number =>
        differences.reduce((most, y) => Math.max(most, Math.abs(y)), 0);
    return Math.max(
        ...comparisons.flatMap(({ runs, range }) => [
            LEAST_REACH * range,
            ...runs.map((run) => widest(run.difference)),
        ]),
    );
}

/** Why the runs part, where that is not the smoother's own doing. */
function reasonFor(smoother: Smoother, { scenario, mode, moverMode, noise }: State): string {
    if (noise > 0)
        return "Each frame gets a noisy sample of its own, so a higher rate has more of them to average. Set the noise to 0 to compare the smoothers alone.";
    if (scenario === "stick" && !steers(smoother)) {
        return "Under the relative stick, its target is set from its own value once a frame, so each frame rate gives it another input. smooth-damp and mover take the stick as a speed, which has no such loop.";
    }
    if (smoother === "one-euro")
        return "The published filter takes its speed from the gap over dt, so the same numbers give another lag at another rate.";
    if (!isOwn(smoother)) return "";
    if (smoother === "mover" && moverMode === "drive") {
        return "drive holds each speed for the whole frame, so a long frame sees a changing speed as steps. Choose steer for one that glides.";
    }
    if (smoother !== "mover" && scenario !== "stick" && mode === "seek") {
        return "seek holds each target for the whole frame, so a long frame sees a moving target as steps. Choose follow for one that moves.";
    }
    if (smoother === "noise-filter" && scenario === "ramp")
        return "Behind a moving target, noise-filter is solved to 1e-4 of the range, and not exactly.";
    return "A frame knows only where the input began and ended, so a long one sees a curve or a corner as a straight line. Step and Ramp have none.";
}

/** Sets the part in brackets, if there is one, in small type. */
function figure(text: string): Child[] {
    const [main = "", detail] = text.split(/ (?=\()/);
    return detail ? [main, h("span", { class: "unit" }, ` ${detail}`)] : [main];
}

class Panel {
    readonly chart = new Chart(h("figcaption"));
    readonly reason = h("p", { class: "hint reason" });
    readonly measures = h("dl", { class: "measures" });
    readonly element: HTMLElement;

    constructor(smoother: Smoother) {
        const title = h("h2", {}, labelOf(smoother));
        this.element = h(
            "section",
            { class: "card", id: `rates-${smoother}` },
            title,
            this.measures,
            this.chart.element,
            this.reason,
        );
    }
}

export class RatesView implements View {
    readonly title = "Frame rates";
    readonly about =
        "One input at several frame rates: where the lines part, players on different machines see different motion.";
    private readonly legend = h("ul", { id: "schedules", class: "legend inline" });
    private readonly capNote = new CapNote("rates");
    private readonly grid = h("div", { class: "grid" });
    private readonly panels = new Map<Smoother, Panel>();
    private readonly key = h("ul", { id: "rates-key", class: "hint" });
    readonly element = h("div", {}, this.capNote.element, this.legend, this.grid, this.key);

    constructor(private readonly engine: Engine) {}

    show(state: State): void {
        const schedules = schedulesOf(state);
        const mirrors = state.mirrored && !state.difference;
        this.capNote.show(this.engine.playable(state), state.duration);
        refill(this.legend, JSON.stringify([schedules, mirrors]), () => [
            ...schedules.map(({ label, colour }) => h("li", {}, swatch(colour), label)),
            mirrors ? h("li", {}, swatch("muted", true), "mirrored, negated back") : "",
        ]);
        refill(this.grid, state.smoothers.join(), () => state.smoothers.map((each) => this.panelOf(each).element));
        const comparisons = new Map(state.smoothers.map((each) => [each, this.engine.compare(state, each)]));
        const reach = state.difference ? reachOf([...comparisons.values()]) : undefined;
        this.showKey([...comparisons.values()]);
        for (const [smoother, comparison] of comparisons) {
            const lines = comparison.runs.flatMap(({ time, position, mirrored, difference }, index): Line[] => {
                const line = {
                    colour: schedules[index]?.colour ?? "muted",
                    x: time,
                    y: state.difference ? difference : position,
                };
                return mirrors ? [line, { ...line, y: mirrored, dashed: true }] : [line];
            });
            const { chart, measures, reason } = this.panelOf(smoother);
            const title = state.difference ? "difference from a fine run" : "position";
            refill(chart.caption, title, () => [title, h("span", { class: "unit" }, " (units)")]);
            chart.draw({
                lines,
                height: state.smoothers.length > 2 ? 200 : 320,
                unit: " s",
                reach,
            });
            const parts = Math.max(comparison.spread ?? 0, comparison.fromFine ?? 0) > ROUNDING;
            setText(reason, parts ? reasonFor(smoother, state) : "");
            const pairs = measuresOf(comparison);
            refill(measures, pairs.join(), () =>
                pairs.map(([name, value]) =>
                    h(
                        "div",
                        { title: `${name}: ${MEASURES[name][1]}` },
                        h("dt", {}, name),
                        h("dd", {}, ...figure(value)),
                        h("dd", { class: "unit" }, MEASURES[name][0]),
                    ),
                ),
            );
        }
    }

    private showKey(comparisons: Comparison[]): void {
        const names = [...new Set(comparisons.flatMap(measuresOf).map(([name]) => name))];
        refill(this.key, names.join(), () => [
            ...names.map((name) => h("li", {}, h("b", {}, `${name}: `), MEASURES[name][1])),
            h("li", {}, "A percentage is a share of the range of motion, and one near 1e-15 is rounding."),
        ]);
    }

    private panelOf(smoother: Smoother): Panel {
        const panel = this.panels.get(smoother) ?? new Panel(smoother);
        this.panels.set(smoother, panel);
        return panel;
    }
}
