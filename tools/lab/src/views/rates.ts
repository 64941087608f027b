// The Frame rates view: a chart for each smoother, with a line for each frame schedule.
import { Chart, type Line } from "../chart";
import { h, refill, setText, swatch, type Child } from "../dom";
import type { Comparison, Engine } from "../engine";
import { percent } from "../format";
import { isOwn, labelOf, steers, type Smoother } from "../smoothers";
import type { State } from "../state";
import { CapNote } from "./cap_note";
import type { View } from "./view";

/** Shares of the range of motion: one below which runs are the same, and the least that a chart of differences spans. */
const ROUNDING = 1e-9;
const LEAST_SPAN = 1e-4;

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

function measuresOf({ spread, fromFine, mirrorDifference, overshoot, deadStops }: Comparison): [string, string][] {
    const fine: [string, string][] = fromFine === undefined ? [] : [["From a fine run", percent(fromFine)]];
    return [
        ["Spread", spread === undefined ? "–" : percent(spread)],
        ...fine,
        ["Mirror", percent(mirrorDifference)],
        ["Overshoot", percent(overshoot)],
        ["Dead stops", String(deadStops)],
    ];
}

/** Why the runs part, where that is not the smoother's own doing. */
function reasonFor(smoother: Smoother, { scenario, mode, moverMode }: State): string {
    if (scenario === "stick" && !steers(smoother)) {
        return "Under the relative stick, its target is set from its own value once a frame, so each frame rate gives it another input. smooth-damp and mover take the stick as a speed, which has no such loop.";
    }
    if (!isOwn(smoother)) return "";
    if (smoother === "mover" && moverMode === "drive") {
        return "drive holds each speed for the whole frame, so a long frame sees a changing speed as steps. Choose steer for one that glides.";
    }
    if (smoother !== "mover" && scenario !== "stick" && mode === "seek") {
        return "seek holds each target for the whole frame, so a long frame sees a moving target as steps. Choose follow for one that moves.";
    }
    return "A frame knows only where the input began and ended, so a long one sees a curve or a corner as a straight line. Step and Ramp have none.";
}

/** Sets the part in brackets, if there is one, in small type. */
function figure(text: string): Child[] {
    const [main = "", detail] = text.split(" ");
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
    readonly element = h(
        "div",
        {},
        this.capNote.element,
        this.legend,
        this.grid,
        h(
            "p",
            { class: "hint" },
            "Measures are shares of the range of motion; one near 1e-15 is rounding. The spread is the widest gap between the even rates at an " +
                "instant that they share. Any other run is measured against itself in steps of a millisecond, " +
                "so it also counts the corners of the input that a long frame cuts.",
        ),
    );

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
        for (const smoother of state.smoothers) {
            const comparison = this.engine.compare(state, smoother);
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
                leastSpan: LEAST_SPAN * comparison.range,
            });
            const parts = Math.max(comparison.spread ?? 0, comparison.fromFine ?? 0) > ROUNDING;
            setText(reason, parts ? reasonFor(smoother, state) : "");
            const pairs = measuresOf(comparison);
            refill(measures, pairs.join(), () =>
                pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, ...figure(value)))),
            );
        }
    }

    private panelOf(smoother: Smoother): Panel {
        const panel = this.panels.get(smoother) ?? new Panel(smoother);
        this.panels.set(smoother, panel);
        return panel;
    }
}
