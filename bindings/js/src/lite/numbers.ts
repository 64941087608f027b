// A step in the spaces in which each component has a gap of its own.
import { Geometry, NEAR, Row } from "./memory.js";
import { step } from "./response.js";

export const badValue = () => new RangeError("dampkit: a value must be finite, and a scale or quaternion above 0.");

/**
 * Steps the columns from `first` up to `end`, and returns whether any still moves. Up to four are one vector, which
 * ignores a bad target and lands as a whole. More are so many separate numbers.
 */
export function stepNumbers(
    cells: Float64Array,
    first: number,
    end: number,
    space: Geometry,
    follows: boolean,
): boolean {
    const n = (cells.length / Row.Count) | 0;
    const { dt, omega, ee, ev, ed, ve, vv, vd } = step;
    const whole = end - first <= 4;
    // One component of a vector lands alone only before it would decay into subnormal numbers, which are slow.
    const near = dt > 0 ? (whole ? 1e-30 : NEAR) : 0;
    const turn = space === Geometry.Degrees ? 360 : 2 * Math.PI;
    const floor = space === Geometry.Scale ? 0 : -Infinity;
    const mode = (follows ? 1 : -1) * space;
    // A long array runs this loop too. If V8 first meets it after compiling the main one, all later calls are slow.
    let usable = true;
    for (let i = first; i < Math.min(end, first + 4); i += 1) {
        const target = cells[Row.Target * n + i]!;
        usable &&= (target > floor && target < Infinity) || !whole;
    }

    let still = true;
    let gaps = 0;
    let speeds = 0;
    for (let i = first; i < end; i += 1) {
        const value = cells[i]!;
        let target = cells[Row.Target * n + i]!;
        let last = cells[Row.LastTarget * n + i]!;
        let gap = cells[Row.Gap * n + i]!;
        let velocity = cells[Row.Velocity * n + i]!;
        const lastMode = cells[Row.Geometry * n + i]!;
        const started = Math.abs(lastMode) === (space as number);
        if (!started || value !== cells[Row.Written * n + i]) {
            if (!(value > floor && value < Infinity)) throw badValue();
            if (!started) gap = velocity = 0;
            last = space === Geometry.Scale ? value * Math.exp(gap) : value + gap;
        }
        const good = usable && target > floor && target < Infinity;
        if (good) cells[Row.Geometry * n + i] = mode;
        else target = last;

        let travel = target - last;
        if (space === Geometry.Scale) {
            travel = Math.log(target / last);
        } else if (space !== Geometry.Linear && good) {
            // The turn nearest the last target, or the value when a seek starts or gets another angle.
            const jumps = mode < 0 && (lastMode > 0 || target - turn * Math.round(travel / turn) !== last);
            const turns = (jumps ? travel + gap : travel) / turn;
            // A half rounds towards 0, so that exactly half a turn keeps its sign.
            target -= turn * (turns < 0 ? Math.round(turns) : -Math.round(-turns));
            travel = target - last;
        }
        if (mode < 0 || !started) {
            gap += travel;
            travel = 0;
        }

        let e = ee * gap + ev * velocity + ed * travel;
        let v = ve * gap + vv * velocity + vd * travel;
        if (travel !== 0) still = false;
        else if (Math.abs(e) <= near && Math.abs(v) <= near * omega) e = v = 0;
        gaps += e * e;
        speeds += v * v;
        cells[i] = space === Geometry.Scale ? target * Math.exp(-e) : target - e;
        cells[Row.LastTarget * n + i] = target;
        cells[Row.Gap * n + i] = e;
        cells[Row.Velocity * n + i] = v;
    }
    if (still && gaps + speeds === 0) return false;
    if (!(still && dt > 0 && Math.sqrt(gaps) <= NEAR && Math.sqrt(speeds) <= NEAR * omega)) return true;
    for (let i = first; i < end; i += 1) {
        cells[i] = cells[Row.LastTarget * n + i]!;
        cells[Row.Gap * n + i] = cells[Row.Velocity * n + i] = 0;
    }
    return false;
}
