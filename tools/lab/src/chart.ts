// A line chart on uPlot, with marks, and cursors that the caller places.
import uPlot from "uplot";

import { h } from "./dom";
import { toldApart } from "./format";
import { thinnedPath } from "./path";
import { colourOf, FONT, onThemeChange } from "./theme";

export interface Line {
    /** The name of a theme colour. */
    colour: string;
    dashed?: boolean;
    x: Float64Array;
    y: Float64Array;
    /** Rows to ring. */
    rings?: number[];
}

/** A point with words beside it. */
export interface Mark {
    x: number;
    y: number;
    colour: string;
    label: string;
}

export interface Drawing {
    lines: Line[];
    marks?: Mark[];
    /** Where the x axis starts; by default at 0. */
    from?: number;
    /** The y axis spans at least this. */
    leastSpan?: number;
    height: number;
    /** Of x. */
    unit: string;
}

export interface Pointing {
    /** With nothing when the pointer leaves. */
    point(x?: number): void;
    pin(x: number): void;
}

const DOTS_UP_TO = 40;
const NARROWEST_AXIS = 54;
const DIGIT_WIDTH = 7.7;

/** uPlot wants one x column for all lines, and these differ. So it is given their corners, to set its scales by. */
function cornersOf({ lines, marks = [], from = 0 }: Drawing): uPlot.AlignedData {
    const end = Math.max(...lines.map(({ x }) => x.at(-1) ?? 0));
    const marked = marks.map(({ y }) => y);
    const extent = ({ y }: Line): number[] => [
        Math.min(
            y.reduce((a, b) => Math.min(a, b)),
            ...marked,
        ),
        Math.max(
            y.reduce((a, b) => Math.max(a, b)),
            ...marked,
        ),
    ];
    return [[from, end], ...lines.map(extent)];
}

function place(plot: uPlot, column: Float64Array, scale: "x" | "y"): (row: number) => number {
    return (row) => plot.valToPos(column[row] ?? 0, scale, true);
}

/** Leaves room for a ring or a mark at either end. A flat line is shown beside zero, and its rounding not at all. */
function padded(low: number, high: number, { marks = [], leastSpan = 0 }: Drawing): uPlot.Range.MinMax {
    const flat = high - low <= 1e-10 * Math.abs(high);
    const [bottom, top] = flat ? [Math.min(low, 0), Math.max(high, 0)] : [low, high];
    const margin = Math.max((marks.length > 0 ? 0.2 : 0.08) * (top - bottom), (leastSpan - (top - bottom)) / 2) || 1;
    return [bottom - margin, top + margin];
}

export class Chart {
    readonly element: HTMLElement;
    private readonly area = h("div", { class: "plot" });
    private readonly cursors = [h("div", { class: "cursor pinned" }), h("div", { class: "cursor" })];
    private readonly labels = h("div");
    private plot: uPlot | undefined;
    private drawing: Drawing = { lines: [], height: 0, unit: "" };
    private look = "";
    private width = 0;
    private cursorsAt: number[] = [];

    constructor(
        readonly caption: HTMLElement,
        private readonly pointing?: Pointing,
    ) {
        this.element = h("figure", { class: "chart" }, caption, this.area);
        new ResizeObserver(() => this.resize()).observe(this.area);
        onThemeChange(() => this.plot?.redraw(true, true));
    }

    draw(drawing: Drawing): void {
        this.drawing = drawing;
        // Making a plot is slow and giving it new data is quick, so it is kept for as long as its lines look alike.
        const look = JSON.stringify([
            drawing.height,
            drawing.unit,
            drawing.lines.map((line) => [line.colour, line.dashed]),
        ]);
        if (this.plot && look === this.look) return this.plot.setData(cornersOf(drawing));
        this.look = look;
        this.width = this.area.clientWidth;
        this.plot?.destroy();
        const plot = new uPlot(this.options(), cornersOf(drawing), this.area);
        this.plot = plot;
        const { pointing } = this;
        if (!pointing) return;
        plot.over.append(...this.cursors, this.labels);
        plot.over.addEventListener("pointermove", ({ offsetX }) => pointing.point(plot.posToVal(offsetX, "x")));
        plot.over.addEventListener("pointerup", ({ offsetX }) => pointing.pin(plot.posToVal(offsetX, "x")));
        plot.over.addEventListener("pointerleave", () => pointing.point());
    }

    moveCursors(pinned: number, pointed: number): void {
        this.cursorsAt = [pinned, pointed];
        this.placeCursors();
    }

    private placeCursors(): void {
        const { plot } = this;
        if (plot?.scales.x?.min == null) return;
        this.cursors.forEach((cursor, index) => {
            cursor.style.transform = `translateX(${plot.valToPos(this.cursorsAt[index] ?? 0, "x")}px)`;
        });
    }

    /** Each label goes towards the middle of the chart, and away from the other mark. */
    private placeMarks(plot: uPlot): void {
        const { marks = [] } = this.drawing;
        const highest = Math.max(...marks.map(({ y }) => y));
        const elements = marks.map(({ x, y, colour, label }) => {
            const [left, top] = [plot.valToPos(x, "x"), plot.valToPos(y, "y")];
            const sides = `${left > plot.over.clientWidth / 2 ? "left" : "right"} ${y === highest ? "above" : "below"}`;
            const style = `left: ${left}px; top: ${top}px; color: var(--${colour})`;
            return h("div", { class: `point ${sides}`, style }, h("span", {}, label));
        });
        this.labels.replaceChildren(...elements);
    }

    private resize(): void {
        const width = this.area.clientWidth;
        if (width === 0 || width === this.width) return;
        this.width = width;
        this.plot?.setSize({ width, height: this.drawing.height });
    }

    private options(): uPlot.Options {
        const { lines, height, unit } = this.drawing;
        const axis: uPlot.Axis = {
            font: FONT,
            stroke: () => colourOf("muted"),
            grid: { stroke: () => colourOf("grid"), width: 1 },
            ticks: { show: false },
        };
        return {
            width: this.width,
            height,
            padding: [10, 16, 0, 0],
            pxAlign: false,
            legend: { show: false },
            cursor: { show: false },
            scales: { x: { time: false }, y: { range: (_, low, high) => padded(low, high, this.drawing) } },
            axes: [
                { ...axis, size: 26, space: 64, values: (_, ticks) => toldApart(ticks, 6).map((text) => text + unit) },
                {
                    ...axis,
                    size: (_, texts: string[] | null) =>
                        Math.max(NARROWEST_AXIS, ...(texts ?? []).map((text) => DIGIT_WIDTH * text.length + 6)),
                    space: 22,
                    values: (_, ticks) => toldApart(ticks, 12),
                },
            ],
            series: [
                {},
                ...lines.map(({ colour, dashed }, index): uPlot.Series => ({
                    stroke: () => colourOf(colour),
                    width: dashed ? 1.5 : 2,
                    dash: dashed ? [5 * devicePixelRatio, 4 * devicePixelRatio] : [],
                    points: { show: false },
                    paths: (plot) => {
                        const line = this.drawing.lines[index];
                        return line
                            ? { stroke: thinnedPath(line.x.length, place(plot, line.x, "x"), place(plot, line.y, "y")) }
                            : null;
                    },
                })),
            ],
            hooks: {
                draw: [(plot) => this.drawRings(plot), (plot) => this.placeMarks(plot), () => this.placeCursors()],
            },
        };
    }

    /** Rings, and on a short run a dot for each frame. */
    private drawRings(plot: uPlot): void {
        const { ctx } = plot;
        ctx.save();
        ctx.setLineDash([]);
        ctx.lineWidth = 2 * devicePixelRatio;
        for (const { colour, x, y, rings } of this.drawing.lines) {
            const circle = (row: number, radius: number): void => {
                ctx.beginPath();
                ctx.arc(place(plot, x, "x")(row), place(plot, y, "y")(row), radius * devicePixelRatio, 0, 2 * Math.PI);
                ctx.stroke();
            };
            ctx.strokeStyle = colourOf(colour);
            for (const row of rings ?? []) circle(row, 6);
            if (colour !== "muted" && x.length <= DOTS_UP_TO) x.forEach((_, row) => circle(row, 1.2));
        }
        ctx.restore();
    }
}
