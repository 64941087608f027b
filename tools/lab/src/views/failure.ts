// What the Graph view says about a failing input from the checker, and where it marks the failure.
import type { Mark } from "../chart";
import { h, swatch } from "../dom";
import type { Finding } from "../engine";
import { axisOf, isPause, rowAt, type Run } from "../runs";
import { labelOf, type Smoother } from "../smoothers";
import type { TraceName } from "../state";

export const propertyOf = (trial: string): string => trial.split("/")[0] ?? "";

export function traceShowing({ quantity }: Finding): TraceName {
    return quantity === "velocity" ? "velocity" : quantity === "lag" ? "distance" : "position";
}

/** The row of the run's on which the finding lies. */
export function failingRow(run: Run, { instant }: Finding): number {
    return isPause(run) ? 1 : rowAt(axisOf(run), instant);
}

/** The expected and the actual result of a run that failed, for the chart of `traceShowing`. */
export function marksOf(run: Run, finding: Finding): Mark[] {
    const row = failingRow(run, finding);
    const [before = 0, after = 0] = run.trace.position.subarray(row - 1);
    const mark = (word: string, text: string, colour: string): Mark => {
        const number = Number(text);
        const x = axisOf(run)[row] ?? 0;
        if (finding.quantity === "distance moved") {
            return { x, y: before + Math.sign(after - before) * number, colour, label: `${word} a move of ${text}` };
        }
        // The verdict speaks of the mirrored run, which is drawn negated.
        const mirrored = propertyOf(finding.trial) === "mirror" && number !== 0;
        const said = mirrored ? `${`-${text}`.replace("--", "")}, drawn negated` : text;
        return { x, y: number, colour, label: `${word} ${said}` };
    };
    const marks = [mark("expected", finding.expected, "good"), mark("got", finding.actual, "bad")];
    return marks.filter(({ y }) => Number.isFinite(y));
}

export function unpromised({ remedy }: Finding): string {
    return remedy && `To have it promised, it takes ${remedy}.`;
}

export function verdictOf(smoother: Smoother, finding: Finding): HTMLElement {
    const { result, remedy } = finding;
    const verdict = !result ? "passes" : remedy ? "does not promise this" : "fails";
    const details = result && `${unpromised(finding)} ${result}`;
    return h("p", {}, swatch(smoother), h("b", {}, `${labelOf(smoother)} ${verdict}. `), details);
}
