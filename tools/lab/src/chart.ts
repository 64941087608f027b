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
    /** For a noisy line, which would hide the others. */
    thin?: boolean;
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

/** Limits on a line: the room between two edges, or the edges alone. */
export interface Guide {
    style: "zone" | "leash" | "bounds";
    colour: string;
    x: Float64Array;
    edges: Float64Array[];
}

export interface Drawing {
    lines: Line[];
    guides?: Guide[];
    marks?: Mark[];
    /** Where the x axis starts; by default at 0. */
    from?: number;
    /** The y axis goes this far either way from 0, whatever the lines do. */
    reach?: number;
    height: number;
    /** Of x. */
    unit: string;
}

export interface Pointing {
    /** With nothing when the pointer leaves. */
    point(x?: number, pointer?: PointerEvent): void;
    pin(x: number): void;
}

const DOTS_UP_TO = 40;
const NARROWEST_AXIS = 54;
const DIGIT_WIDTH = 7.7;
const DASHES = { zone: [], leash: [6, 4], bounds: [1.5, 3] };

const extentOf = (numbers: Float64Array): [number, number] => [
    numbers.reduce((a, b) => Math.min(a, b)),
    numbers.reduce((a, b) => Math.max(a, b)),
];

/** uPlot wants one x column for all lines, and these differ. So it is given their corners, to set its scales by. */
function cornersOf({ lines, from = 0 }: Drawing): uPlot.AlignedData {
    return [[from, Math.max(...lines.map(({ x }) => x.at(-1) ?? 0))], ...lines.map(({ y }) => extentOf(y))];
}

function place(plot: uPlot, column: Float64Array, scale: "x" | "y"): (row: number) => number {
    return (row) => plot.valToPos(column[row] ?? 0, scale, true);
}

/**
 * Leaves room for a ring or a mark at either end. A flat line is shown beside zero, and its rounding not at all. A guide
 * is taken in unless it is so far off that it would flatten the lines.
 */
function padded(low: number, high: number, { marks = [], guides = [], reach }: Drawing): uPlot.Range.MinMax {
    const flat = high - low <= 1e-10 * Math.abs(high);
    const shown = reach ? [-reach, reach] : [low, high, ...(flat ? [0] : []), ...marks.map(({ y }) => y)];
    const span = Math.max(...shown) - Math.min(...shown) || Infinity;
    const edges = guides.flatMap((guide) => guide.edges.flatMap(extentOf));
    shown.push(...edges.filter((y) => y >= low - 2 * span && y <= high + 2 * span));
    const [bottom, top] = [Math.min(...shown), Math.max(...shown)];
    const margin = (marks.length > 0 ? 0.2 : 0.08) * (top - bottom) || 1;
    return [bottom - margin, top + margin];
}

function drawGuides(plot: uPlot, guides: Guide[]): void {
    const { ctx, bbox } = plot;
    ctx.save();
    ctx.beginPath();
    ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
    ctx.clip();
    ctx.lineWidth = 1.25 * devicePixelRatio;
    for (const { style, colour, x, edges } of guides) {
        const paths = edges.map((y) => thinnedPath(x.length, place(plot, x, "x"), place(plot, y, "y")));
        ctx.strokeStyle = ctx.fillStyle = colourOf(colour);
        ctx.setLineDash(DASHES[style].map((length) => length * devicePixelRatio));
        ctx.globalAlpha = style === "zone" ? 0.15 : 1;
        if (style !== "zone") {
            for (const path of paths) ctx.stroke(path);
            continue;
        }
        // What lies under one edge and not under the other.
        const band = new Path2D();
        for (const path of paths) {
            for (const row of [x.length - 1, 0]) path.lineTo(place(plot, x, "x")(row), bbox.top + bbox.height);
            band.addPath(path);
        }
        ctx.fill(band, "evenodd");
    }
    ctx.restore();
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
            drawing.lines.map((line) => [line.colour, line.dashed, line.thin]),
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
        plot.over.addEventListener("pointermove", (event) => pointing.point(plot.posToVal(event.offsetX, "x"), event));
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
                ...lines.map(({ colour, dashed, thin }, index): uPlot.Series => ({
                    stroke: () => colourOf(colour),
                    width: thin ? 0.75 : dashed ? 1.5 : 2,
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
                drawAxes: [(plot) => drawGuides(plot, this.drawing.guides ?? [])],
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
