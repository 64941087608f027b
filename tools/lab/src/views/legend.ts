// A run's line in the Graph view's legend: its dead stops and, on a step, how it arrives.
import { button, h, swatch, type Child } from "../dom";
import type { StepResponse } from "../engine";
import { percent, short } from "../format";
import type { Run } from "../runs";

const STOPS_LISTED = 40;
/** A smaller overshoot is rounding. */
const LEAST_OVERSHOOT = 1e-9;

function arrival({ overshoot, settleTime }: StepResponse): string {
    const settling = settleTime === undefined ? "not within 1% by the end" : `within 1% from ${short(settleTime)} s`;
    return `; ${overshoot > LEAST_OVERSHOOT ? `overshoots by ${percent(overshoot)}` : "no overshoot"}; ${settling}`;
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
