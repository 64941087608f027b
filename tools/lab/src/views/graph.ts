// The Graph view: a chart for each quantity, the dead stops, and a cursor on one frame.
import { Chart, type Line } from "../chart";
import type { Controls } from "../controls";
import { bar, button, byId, h, refill, setText } from "../dom";
import type { Engine } from "../engine";
import { short } from "../format";
import { axisOf, downloadRuns, finestOf, isPause, rowAt, runsOf, type Run } from "../runs";
import { listenToSlider } from "../slider";
import { agree, TRACES, type State, type TraceName } from "../state";
import type { Store } from "../store";
import { CapNote } from "./cap_note";
import { marksOf, propertyOf, traceShowing, verdictOf } from "./failure";
import { guidesOf } from "./guides";
import { keyTo, legendItem } from "./legend";
import { Readout } from "./readout";
import { Tip } from "./tip";
import type { View } from "./view";

const PANELS: { traces: TraceName[]; unit: string }[] = [
    { traces: ["position", "target"], unit: "units" },
    { traces: ["distance"], unit: "target − position" },
    { traces: ["velocity"], unit: "units/s" },
    { traces: ["input"], unit: "units" },
];
/** The share of a step's run that is drawn before it, so that the step itself shows. */
const LEAD_IN = 0.03;

const isNoisy = (state: State): boolean => state.noise > 0 && !state.failure;
const showsStep = (state: State): boolean => state.scenario === "step" && !state.failure;

export class GraphView implements View {
    readonly title = "Graph";
    readonly about = "Point at a chart to read a frame, and click or use the arrow keys to pin one.";
    readonly element: HTMLElement;
    readonly focus: HTMLElement;

    private readonly charts = PANELS.map(
        () =>
            new Chart(h("figcaption"), {
                point: (x, pointer) => {
                    this.tip.follow(pointer);
                    this.showFrame(x === undefined ? this.pinned : this.frameAt(x));
                },
                pin: (x) => this.pin(this.frameAt(x)),
            }),
    );
    private readonly failure = h("div", { id: "failure", class: "card notice" });
    private readonly capNote = new CapNote("graph");
    private readonly legend = h("ul", { id: "stops", class: "legend" });
    private readonly key = h("p", { id: "graph-key", class: "hint" });
    private readonly guideLegend = h("ul", { id: "guides", class: "legend inline" });
    private readonly tip = new Tip();
    private readonly slider = h("input", { id: "frame", type: "range", min: "0", "aria-label": "Frame" });
    private readonly heading = h("h2", { id: "frame-heading" });
    private readonly readout = new Readout();
    private readonly numbers = h(
        "div",
        { class: "card" },
        h("div", { class: "bar" }, this.heading, this.slider),
        this.readout.element,
    );
    private runs: Run[] = [];
    /** The frames that the cursor steps through. */
    private axis: Float64Array = new Float64Array(2);
    /** The frame whose numbers show: the one under the pointer, or else the pinned one. */
    private shown = 0;
    private charted: TraceName[] = [];
    private drawn: State | undefined;

    constructor(
        private readonly store: Store,
        private readonly engine: Engine,
        controls: Controls,
    ) {
        this.focus = h(
            "div",
            { id: "charts", tabindex: "0", role: "group", "aria-label": "Charts. The arrow keys move the cursor." },
            ...this.charts.map((chart) => chart.element),
        );
        listenToSlider(this.slider, () => this.pin(this.slider.valueAsNumber));
        const traces = controls.chips("traces", "Traces", TRACES, (name) => [name]);
        const plots = h(
            "div",
            { class: "card" },
            h("div", { class: "bar" }, this.legend, traces),
            this.key,
            this.guideLegend,
            this.focus,
        );
        this.element = h("div", {}, this.failure, this.capNote.element, plots, this.numbers, this.tip.element);
    }

    show(state: State): void {
        if (!this.drawn || !agree(state, this.drawn, ["frame"])) this.draw(state);
        this.drawn = state;
        this.slider.max = String(this.axis.length - 2);
        this.slider.value = String(this.pinned);
        this.showFrame(this.pinned);
    }

    hide(): void {
        this.tip.follow();
    }

    press(event: KeyboardEvent): boolean {
        const ends = event.target === this.focus ? { Home: -Infinity, End: Infinity } : {};
        const step = ({ ArrowLeft: -1, ArrowRight: 1, ...ends } as Record<string, number>)[event.key];
        if (step !== undefined) this.pin(this.shown + step * (event.shiftKey ? 10 : 1));
        return step !== undefined;
    }

    private get pinned(): number {
        return this.clamped(this.store.state.frame);
    }

    private showFrame(frame: number): void {
        if (!this.drawn) return;
        this.shown = frame;
        const x = this.axis[frame + 1] ?? 0;
        for (const chart of this.charts) chart.moveCursors(this.axis[this.pinned + 1] ?? 0, x);
        setText(this.heading, `Frame ${frame}, ending at ${short(this.runs.some(isPause) ? 0 : x, 7)} s`);
        const rows = this.runs.map((run) =>
            run.trace.time.length === this.axis.length ? frame + 1 : rowAt(axisOf(run), x),
        );
        this.readout.show(this.runs, rows, this.drawn);
        this.tip.show(`Frame ${frame}`, this.runs, rows, this.charted);
    }

    private draw(state: State): void {
        this.runs = runsOf(this.engine, state);
        this.axis = axisOf(finestOf(this.runs));
        this.showFailure(state);
        this.capNote.show(state.failure ? state.duration : this.engine.playable(state), state.duration);
        const legendKey = JSON.stringify(this.runs.map((run) => [run.label, run.variant, run.trace.stops, run.step]));
        const reveal = (frame: number): void => {
            this.pin(frame);
            this.numbers.scrollIntoView({ block: "nearest" });
        };
        refill(this.legend, legendKey, () => this.runs.map((run) => legendItem(run, reveal)));
        setText(this.key, keyTo(this.runs, state.noise > 0));
        const guides = state.traces.some((name) => PANELS[0]?.traces.includes(name)) ? guidesOf(this.runs, state) : [];
        this.guideLegend.replaceChildren(
            ...guides.map(({ style, colour, label }) =>
                h("li", {}, h("span", { class: `mark ${style}`, style: `--mark: var(--${colour})` }), label),
            ),
        );

        const traces: TraceName[] = [...state.traces];
        const needsTarget = showsStep(state) && traces.includes("position");
        if (needsTarget) traces.push("target");
        this.charted = TRACES.filter((name) => traces.includes(name));
        byId("traces-target").parentElement?.toggleAttribute("hidden", needsTarget);
        const tall = PANELS.filter((panel) => panel.traces.some((name) => name !== "input" && traces.includes(name)));
        const failed = this.runs.find((run) => run.finding?.result);
        PANELS.forEach((panel, index) => {
            const chart = this.charts[index];
            const names = panel.traces.filter((name) => traces.includes(name));
            if (!chart) return;
            chart.element.hidden = names.length === 0;
            if (names.length === 0) return;
            const title = state.failure && names[0] === "input" ? "target" : names.join(" and ");
            const note =
                panel.unit + (names.includes("target") ? `; the target is ${isNoisy(state) ? "thin" : "dashed"}` : "");
            refill(chart.caption, title + note, () => [title, h("span", { class: "unit" }, ` (${note})`)]);
            const lines = names.flatMap((name) => this.linesOf(name, state));
            chart.draw({
                // The smoother that failed is the first, and goes on top. Noise comes last, and goes underneath.
                lines: state.failure || isNoisy(state) ? lines.reverse() : lines,
                guides: index === 0 ? guides : [],
                marks:
                    failed?.finding && names.includes(traceShowing(failed.finding))
                        ? marksOf(failed, failed.finding)
                        : [],
                from: showsStep(state) ? this.leadIn : 0,
                height: tall.includes(panel) ? Math.max(160, 380 / tall.length) : 110,
                unit: this.runs.some(isPause) ? "" : " s",
            });
        });
    }

    private get leadIn(): number {
        return -LEAD_IN * (this.axis.at(-1) ?? 0);
    }

    private linesOf(name: TraceName, state: State): Line[] {
        // A relative target differs from one smoother to the next, and a mover's is where it would come to rest.
        const ownTarget = (run: Run): boolean =>
            !state.failure && (state.scenario === "stick" || run.smoother === "mover");
        const isShared = (run: Run): boolean => name === "input" || (name === "target" && !ownTarget(run));
        const thin = isNoisy(state) && (name === "target" || name === "input");
        const dashed = name === "target" && !thin;
        const own = this.runs
            .filter((run) => !isShared(run))
            .map((run) => ({
                colour: run.smoother,
                dashed: dashed || run.dashed,
                thin,
                x: axisOf(run),
                y: run.trace[name],
                rings: name === "position" || name === "velocity" ? run.trace.stops.map((frame) => frame + 1) : [],
            }));
        const shared = this.runs.find(isShared);
        if (!shared) return own;
        const points =
            showsStep(state) && !thin
                ? {
                      x: Float64Array.of(this.leadIn, 0, 0, this.axis.at(-1) ?? 0),
                      y: Float64Array.of(0, 0, state.height, state.height),
                  }
                : { x: axisOf(shared), y: shared.trace[name] };
        return [...own, { colour: "muted", dashed, thin, ...points }];
    }

    private showFailure(state: State): void {
        this.failure.hidden = !state.failure;
        const judged = this.runs.flatMap(({ smoother, finding }) => (finding ? [{ smoother, finding }] : []));
        refill(this.failure, JSON.stringify(judged), () => {
            const buttons = h(
                "div",
                { class: "buttons" },
                button("Download this run", () => downloadRuns(this.runs)),
                button("Back to the scenario", () => this.store.update({ failure: "" })),
            );
            const property = propertyOf(state.failure);
            const mirrored =
                property === "mirror" ? " The mirrored run is shown negated, so the two should coincide." : "";
            return [
                bar(`The checker's input for ${property}`, buttons),
                h("p", {}, (judged[0]?.finding.start ?? "") + mirrored),
                ...judged.map(({ smoother, finding }) => verdictOf(smoother, finding)),
            ];
        });
    }

    private clamped(frame: number): number {
        return Math.max(0, Math.min(frame, this.axis.length - 2));
    }

    private pin(frame: number): void {
        this.shown = this.clamped(frame);
        this.store.update({ frame: this.shown });
    }

    /** The frame that ends nearest to x. */
    private frameAt(x: number): number {
        const row = rowAt(this.axis, x);
        const earlier = x - (this.axis[row - 1] ?? 0) < (this.axis[row] ?? 0) - x;
        return this.clamped(row - (earlier ? 2 : 1));
    }
}
