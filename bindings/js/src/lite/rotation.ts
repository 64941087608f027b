// A step of a quaternion x behind g. The gap e = log(g·x⁻¹) and the velocity v are vectors in the world's frame.
import { Geometry, NEAR, Row } from "./memory.js";
import { badValue } from "./numbers.js";
import { step, weigh } from "./response.js";

/** A quaternion, or a vector with a fourth component of 0. */
type Four = Float64Array & Record<0 | 1 | 2 | 3, number>;

const four = () => new Float64Array(4) as Four;
const value = four();
const target = four();
const last = four();
const gap = four();
const velocity = four();
const travel = four();
const turn = four();
const middle = four();
const spare = four();
const product = four();

const measured = { length: NaN };

/** The answer is in an object, since an engine allocates for a fraction that a function returns. */
function measure(q: Four): typeof measured {
    measured.length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    return measured;
}

/** False if q is zero or not finite. */
function normalize(q: Four): boolean {
    const length = measure(q).length;
    for (let i = 0; i < 4; i += 1) q[i]! /= length;
    return length > 0 && length < Infinity;
}

/** product = a·b, with b's vector part times `sign`. For two vectors, the first three components are a × b. */
function multiply(a: Four, b: Four, sign: number): void {
    product[3] = a[3] * b[3];
    for (let i = 0; i < 3; i += 1) {
        const j = (i + 1) % 3;
        const k = (i + 2) % 3;
        product[i] = a[i]! * b[3] + sign * (a[3] * b[i]! + a[j]! * b[k]! - a[k]! * b[j]!);
        product[3] -= sign * a[i]! * b[i]!;
    }
}

/** out = exp(sign·by)·q. */
function rotate(out: Four, q: Four, by: Four, sign: number): void {
    const angle = measure(by).length;
    const scale = angle > 0 ? (sign * Math.sin(angle / 2)) / angle : 0;
    for (let i = 0; i < 4; i += 1) spare[i] = scale * by[i]!;
    spare[3] = Math.cos(angle / 2);
    multiply(spare, q, 1);
    for (let i = 0; i < 4; i += 1) out[i] = product[i]!;
}

/** out = log(to·from⁻¹), on the shortest arc. What is only rounding counts as 0. */
function arc(out: Four, to: Four, from: Four): void {
    multiply(to, from, -1);
    const cosine = product[3];
    product[3] = 0;
    const sine = measure(product).length;
    const scale = sine > 1e-14 ? (2 * Math.atan(sine / cosine)) / sine : 0;
    for (let i = 0; i < 4; i += 1) out[i] = scale * product[i]!;
}

// With u the target's rate, e′ = u − v + e × (c·e × (u − v) − (u + v)/2), where c = (1 − (θ/2)cot(θ/2))/θ² and θ = |e|.
// The last term bends the gap as more travel of the target would. So a substep is the closed form with that travel
// added, taken at the substep's middle. It is exact about a fixed axis, and stable at any smooth time.
function integrate(): void {
    const { dt, omega } = step;
    for (let left = 1; left > 0;) {
        const angle = measure(gap).length;
        // The pull changes sides at half a turn, so substeps close in on that instant.
        const widest = Math.min(0.06, Math.max(Math.PI - angle, 1e-4));
        const pace = measure(travel).length + dt * (measure(velocity).length + omega * angle);
        const share = Math.min(left, Math.max(widest / pace, 1e-4) || 1);
        left -= share;
        step.dt = share * dt;
        weigh();
        const { ee, ev, ed, ve, vv, vd } = step;
        for (let i = 0; i < 4; i += 1) {
            const e = gap[i]!;
            const d = share * travel[i]!;
            turn[i] = ee * e + ev * velocity[i]! + ed * d - e; // for now the integral of u − v
            middle[i] = e + turn[i]! / 2;
        }
        const z = measure(middle).length ** 2;
        const c = 1 / 12 + z * (1 / 720 + z / 22000);
        multiply(middle, turn, 1);
        for (let i = 0; i < 4; i += 1) spare[i] = c * product[i]! + turn[i]! / 2 - share * travel[i]!;
        spare[3] = 0;
        multiply(middle, spare, 1);
        for (let i = 0; i < 3; i += 1) {
            const d = share * travel[i]!;
            velocity[i] = ve * gap[i]! + vv * velocity[i]! + vd * (d + product[i]!);
            turn[i] = d - turn[i]! + (1 - ed) * product[i]!;
            middle[i] = d;
        }
        rotate(value, value, turn, 1);
        rotate(last, last, middle, 1);
        arc(gap, last, value);
    }
}

/** Steps the quaternion in the first four columns, and returns whether it still moves. */
export function stepRotation(cells: Float64Array, follows: boolean): boolean {
    const n = (cells.length / Row.Count) | 0;
    const started = cells[Row.Geometry * n] === Geometry.Rotation;
    let unchanged = started;
    for (let i = 0; i < 4; i += 1) {
        value[i] = cells[i]!;
        target[i] = cells[Row.Target * n + i]!;
        last[i] = cells[Row.LastTarget * n + i]!;
        gap[i] = started ? cells[Row.Gap * n + i]! : 0;
        velocity[i] = started ? cells[Row.Velocity * n + i]! : 0;
        unchanged &&= value[i] === cells[Row.Written * n + i];
    }
    if (!normalize(value)) throw badValue();
    if (unchanged) rotate(value, last, gap, -1);
    else rotate(last, value, gap, 1);
    const usable = normalize(target);
    if (!usable) target.set(last);

    const { dt, omega } = step;
    if (!(follows && started && dt > 0)) last.set(target);
    arc(gap, last, value);
    arc(travel, target, last);
    if (dt > 0) integrate();
    const near = dt > 0 ? NEAR : 0;
    const moving = measure(travel).length > 0 || measure(gap).length > near || measure(velocity).length > near * omega;
    if (!moving) for (let i = 0; i < 4; i += 1) gap[i] = velocity[i] = 0;

    rotate(value, target, gap, -1);
    multiply(value, cells as Four, -1);
    const sign = product[3] < 0 ? -1 : 1;
    for (let i = 0; i < 4; i += 1) {
        cells[i] = sign * value[i]!;
        cells[Row.LastTarget * n + i] = target[i]!;
        cells[Row.Gap * n + i] = gap[i]!;
        cells[Row.Velocity * n + i] = velocity[i]!;
        if (usable) cells[Row.Geometry * n + i] = Geometry.Rotation;
    }
    return moving;
}
