// A step in the spaces in which each component has a gap of its own.
import { DEGREES, GAP, LAST_TARGET, LINEAR, NEAR, ROWS, SCALE, SPACE, TARGET, VELOCITY, WRITTEN } from "./memory.js";
import { step } from "./response.js";

/**
 * Steps the columns from `first` up to `end`, and returns whether any still moves. Up to four are one vector, which
 * ignores a bad target and lands as a whole. More are so many separate numbers.
 */
export function stepNumbers(cells: Float64Array, first: number, end: number, space: number, follows: boolean): boolean {
    const n = (cells.length / ROWS) | 0;
    const { dt, omega, gapFromGap, gapFromVelocity, gapFromTravel } = step;
    const { velocityFromGap, velocityFromVelocity, velocityFromTravel } = step;
    const whole = end - first <= 4;
    // One component of a vector lands alone only before it would decay into subnormal numbers, which are slow.
    const near = dt > 0 ? (whole ? 1e-30 : NEAR) : -1;
    const turn = space === DEGREES ? 360 : 2 * Math.PI;
    let usable = true;
    if (whole) for (let i = first; i < end; i += 1) usable &&= Number.isFinite(cells[TARGET * n + i]);

    let moving = false;
    let still = dt > 0;
    let gaps = 0;
    let speeds = 0;
    for (let i = first; i < end; i += 1) {
        const value = cells[i]!;
        let target = cells[TARGET * n + i]!;
        let last = cells[LAST_TARGET * n + i]!;
        let gap = cells[GAP * n + i]!;
        let velocity = cells[VELOCITY * n + i]!;
        const started = cells[SPACE * n + i] === space;
        if (!started || value !== cells[WRITTEN * n + i]) {
            if (!Number.isFinite(value) || (space === SCALE && value <= 0)) throw badValue();
            if (!started) gap = velocity = 0;
            last = space === SCALE ? value * Math.exp(gap) : value + gap;
        }
        if (usable && Number.isFinite(target)) cells[SPACE * n + i] = space;
        else target = last;

        let travel = target - last;
        if (space === SCALE) {
            if (target <= 0) throw badValue();
            travel = Math.log(target / last);
        } else if (space !== LINEAR) {
            // The turn nearest the last target, or for a jump to another angle the one nearest the value.
            const kept = target - turn * wholeTurns(travel / turn);
            target = follows || kept === last ? kept : target - turn * wholeTurns((travel + gap) / turn);
            travel = target - last;
        }
        if (!follows || !started) {
            gap += travel;
            travel = 0;
        }

        let e = gapFromGap * gap + gapFromVelocity * velocity + gapFromTravel * travel;
        let v = velocityFromGap * gap + velocityFromVelocity * velocity + velocityFromTravel * travel;
        if (travel !== 0) still = false;
        if (Math.abs(e) <= near && travel === 0 && Math.abs(v) <= near * omega) e = v = 0;
        else if (e !== 0 || v !== 0 || travel !== 0) moving = true;
        gaps += e * e;
        speeds += v * v;
        cells[i] = space === SCALE ? target * Math.exp(-e) : target - e;
        cells[LAST_TARGET * n + i] = target;
        cells[GAP * n + i] = e;
        cells[VELOCITY * n + i] = v;
    }
    if (!(moving && still && gaps <= NEAR * NEAR && Math.sqrt(speeds) <= NEAR * omega)) return moving;
    for (let i = first; i < end; i += 1) {
        cells[i] = cells[LAST_TARGET * n + i]!;
        cells[GAP * n + i] = cells[VELOCITY * n + i] = 0;
    }
    return false;
}

/** Rounds a half towards 0, so that exactly half a turn keeps its sign. */
const wholeTurns = (turns: number) => (turns < 0 ? Math.round(turns) : -Math.round(-turns));

export const badValue = () =>
    new RangeError("dampkit: a value must be finite, a scale above 0, and a quaternion not zero.");
