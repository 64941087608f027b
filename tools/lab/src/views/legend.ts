// A run's line in the Graph view's legend: its dead stops and, on a step, how it arrives.
import { button, h, swatch, type Child } from "../dom";
import type { StepResponse } from "../engine";
import { percent, short } from "../format";
import type { Run } from "../runs";

const STOPS_LISTED = 40;
/** A smaller overshoot is rounding. */
const LEAST_OVERSHOOT = 1e-9;

/** When a step stays within 1% for good. */
export function settlingOf({ settles, seconds }: StepResponse): string {
    return seconds === Infinity ? "never" : `${settles ? "" : "over "}${short(seconds)} s`;
}

function arrival(step: StepResponse): string {
    const { overshoot, settles, seconds } = step;
    const settling = seconds === Infinity ? "never settles" : `settles ${settles ? "at" : "after"} ${settlingOf(step)}`;
    return `; ${overshoot > LEAST_OVERSHOOT ? `overshoots by ${percent(overshoot)}` : "no overshoot"}; ${settling}`;
}

/** What the legend's words mean. */
export function keyTo(runs: Run[], noisy: boolean): string {
    if (runs.some(({ variant }) => variant !== undefined)) return "";
    const step = ` To settle is to stay within 1% of the step for good${noisy ? ", without the noise" : ""}.`;
    return `A dead stop, drawn as a ring, is a frame that cuts the velocity to zero without braking.${runs.some((run) => run.step) ? step : ""}`;
}

export function legendItem(run: Run, goTo: (frame: number) => void): HTMLElement {
    const { stops } = run.trace;
    const links = stops
        .slice(0, STOPS_LISTED)
        .flatMap((frame, index): Child[] => [
            index === 0 ? " " : index === stops.length - 1 ? " and " : ", ",
            button(String(frame), () => goTo(frame), { class: "link", "aria-label": `Go to frame ${frame}` }),
        ]);
    if (stops.length > STOPS_LISTED) links.push(` and ${stops.length - STOPS_LISTED} more`);
    const verdict = stops.length === 0 ? " never stops dead" : ` stops dead on frame${stops.length > 1 ? "s" : ""}`;
    const more = run.step ? arrival(run.step) : run.smoother === "mover" ? "; its input is a speed" : "";
    const story = run.variant === undefined ? [verdict, ...links, more] : [];
    return h("li", {}, swatch(run.smoother, run.dashed), h("b", {}, run.label), ...story);
}
