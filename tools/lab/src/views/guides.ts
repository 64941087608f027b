// A follower's dead zone, leash and bounds, on the Graph view's chart of positions.
import type { Guide } from "../chart";
import { short } from "../format";
import type { Run } from "../runs";
import { boundsOf } from "../settings";
import type { State } from "../state";

export interface LabelledGuide extends Guide {
    label: string;
}

/** None for a failing input, which the checker runs without them. A mover has the bounds alone. */
export function guidesOf(runs: Run[], state: State): LabelledGuide[] {
    const follower = runs.find(({ smoother }) => smoother === "follower");
    const run = follower ?? runs.find(({ smoother }) => smoother === "mover");
    if (!run || state.failure) return [];
    const { time, target } = run.trace;
    const around = (reach: number): Float64Array[] => [-reach, reach].map((side) => target.map((y) => y + side));
    const guides: LabelledGuide[] = [];
    const add = (style: Guide["style"], edges: Float64Array[], label: string): void =>
        void guides.push({ style, colour: run.smoother, x: time, edges, label });
    if (follower && state.deadZone > 0) add("zone", around(state.deadZone), "dead zone around the target");
    if (follower && state.leashed) add("leash", around(state.maxDistance), "leash around the target");
    if (state.bounded) {
        const bounds = boundsOf(state);
        const edges = bounds.map((bound) => time.map(() => bound));
        add("bounds", edges, `bounds, at ${bounds.map((bound) => short(bound)).join(" and ")}`);
    }
    return guides;
}
