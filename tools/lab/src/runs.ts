// The runs that the graph shows and the CSV holds: the scenario, or a failing input, through each smoother.
import { downloadCsv, type Cell } from "./csv";
import type { Engine, Finding, StepResponse, Trace } from "./engine";
import { labelOf, type Smoother } from "./smoothers";
import type { State } from "./state";

export interface Run {
    smoother: Smoother;
    /** Which of a failing input's runs it is; empty if there is only one. */
    variant?: string;
    label: string;
    dashed: boolean;
    trace: Trace;
    step?: StepResponse;
    /** On the first run of a failing input. */
    finding?: Finding;
}

export function runsOf(engine: Engine, state: State): Run[] {
    if (!state.failure) {
        return state.smoothers.map((smoother) => ({
            smoother,
            label: labelOf(smoother),
            dashed: false,
            ...engine.replay(state, smoother),
        }));
    }
    const checkable = state.smoothers.filter((smoother) => smoother !== "mover");
    return (checkable.length > 0 ? checkable : [state.checked]).flatMap((smoother): Run[] => {
        const name = labelOf(smoother);
        const { runs, ...finding } = engine.judge(state, smoother);
        return runs.map(({ label, trace }, index) => ({
            smoother,
            variant: runs.length > 1 ? label : "",
            label: runs.length > 1 ? `${name}, ${label}` : name,
            dashed: index > 0,
            trace,
            finding: index === 0 ? finding : undefined,
        }));
    });
}

/** A pause takes no time, so its rows are spread out by number. */
export const isPause = (run: Run): boolean => run.trace.time.at(-1) === 0;
export const axisOf = (run: Run): Float64Array => (isPause(run) ? run.trace.time.map((_, row) => row) : run.trace.time);

/** The run with the most frames. */
export function finestOf(runs: Run[]): Run {
    return runs.reduce((most, run) => (run.trace.time.length > most.trace.time.length ? run : most));
}

/** The row of the first frame that ends at x or later. */
export function rowAt(axis: Float64Array, x: number): number {
    const row = axis.findIndex((end, index) => index > 0 && end >= x - 1e-12 * Math.max(1, x));
    return row < 0 ? axis.length - 1 : row;
}

/** One row for each run's start, whose frame is empty, and one for each frame. */
export function downloadRuns(runs: Run[]): void {
    const columns = ["time", "dt", "input", "target", "position", "distance", "velocity"] as const;
    const rows: Cell[][] = [["smoother", "run", "frame", ...columns, "dead_stop"]];
    for (const { smoother, variant, trace } of runs) {
        const stops = new Set(trace.stops);
        trace.time.forEach((_, row) => {
            const cells = columns.map((column) => trace[column][row]);
            rows.push([smoother, variant, row > 0 ? row - 1 : "", ...cells, Number(stops.has(row - 1))]);
        });
    }
    downloadCsv("traces", rows);
}
