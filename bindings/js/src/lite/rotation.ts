// A step of a quaternion x behind g. The gap e = log(g·x⁻¹) and the velocity v are vectors in the world's frame.
import { GAP, LAST_TARGET, NEAR, ROTATION, ROWS, SPACE, TARGET, VELOCITY, WRITTEN } from "./memory.js";
import { badValue } from "./numbers.js";
import { step, weigh } from "./response.js";

/** A quaternion, or a vector with a fourth component of 0. */
type Four = Float64Array & Record<0 | 1 | 2 | 3, number>;

const four = () => new Float64Array(4) as Four;
const value = /* @__PURE__ */ four();
const target = /* @__PURE__ */ four();
const last = /* @__PURE__ */ four();
const gap = /* @__PURE__ */ four();
const velocity = /* @__PURE__ */ four();
const travel = /* @__PURE__ */ four();
const middle = /* @__PURE__ */ four();
const bend = /* @__PURE__ */ four();
const spare = /* @__PURE__ */ four();
const other = /* @__PURE__ */ four();

const dot = (a: Four, b: Four) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];

function copy(to: Float64Array, at: number, from: Float64Array, start: number): void {
    for (let i = 0; i < 4; i += 1) to[at + i] = from[start + i]!;
}

/** False if q is zero or not finite. */
function normalize(q: Four): boolean {
    const length = Math.sqrt(dot(q, q));
    for (let i = 0; i < 4; i += 1) q[i]! /= length;
    return length > 0 && length < Infinity;
}

/** out = a·b, or a·b⁻¹ for a sign of −1. */
function multiply(out: Four, a: Four, b: Four, sign: number): void {
    const x = sign * b[0];
    const y = sign * b[1];
    const z = sign * b[2];
    const w = b[3];
    out[0] = a[3] * x + a[0] * w + a[1] * z - a[2] * y;
    out[1] = a[3] * y + a[1] * w + a[2] * x - a[0] * z;
    out[2] = a[3] * z + a[2] * w + a[0] * y - a[1] * x;
    out[3] = a[3] * w - a[0] * x - a[1] * y - a[2] * z;
}

/** out = exp(sign·gap)·q. */
function turnByGap(out: Four, q: Four, sign: number): void {
    const angle = Math.sqrt(dot(gap, gap));
    const scale = angle > 0 ? (sign * Math.sin(angle / 2)) / angle : 0;
    for (let i = 0; i < 3; i += 1) spare[i] = scale * gap[i]!;
    spare[3] = Math.cos(angle / 2);
    multiply(out, spare, q, 1);
}

/** out = log(target·q⁻¹), on the shortest arc. What is only rounding counts as 0. */
function arcToTarget(out: Four, q: Four): void {
    multiply(out, target, q, -1);
    const cosine = out[3];
    out[3] = 0;
    const sine = Math.sqrt(dot(out, out));
    const scale = sine > 1e-14 ? ((cosine < 0 ? -2 : 2) * Math.atan2(sine, Math.abs(cosine))) / sine : 0;
    for (let i = 0; i < 3; i += 1) out[i]! *= scale;
}

// With u the target's rate, e′ = u − v + e × (c·e × (u − v) − (u + v)/2), where c = (1 − (θ/2)cot(θ/2))/θ² and θ = |e|.
// The last term bends the gap as more travel of the target would. So a substep is the closed form with that travel
// added, taken at the substep's middle. It is exact about a fixed axis, and stable at any smooth time.
function integrate(): void {
    const { dt, omega } = step;
    const rate = Math.sqrt(dot(travel, travel)) / dt;
    for (let left = dt; left > 0; left -= step.dt) {
        const angle = Math.sqrt(dot(gap, gap));
        // The pull changes sides at half a turn, so substeps close in on that instant.
        const widest = Math.min(0.1, Math.max(Math.PI - angle, 1e-4));
        const longest = widest / (rate + Math.sqrt(dot(velocity, velocity)) + omega * angle);
        step.dt = omega < Infinity ? Math.min(left, Math.max(longest, dt / 4096, Number.MIN_VALUE)) : left;
        weigh();
        const share = step.dt / dt;
        bend.fill(0);
        for (let pass = 0; pass < 2; pass += 1) {
            for (let i = 0; i < 3; i += 1) {
                const d = share * travel[i]!;
                const change =
                    (step.gapFromGap - 1) * gap[i]! +
                    step.gapFromVelocity * velocity[i]! +
                    step.gapFromTravel * (d + bend[i]!);
                middle[i] = gap[i]! + change / 2;
                other[i] = change - bend[i]!; // the integral of u − v
            }
            const z = Math.min(dot(middle, middle), 10);
            const c = 1 / 12 + z * (1 / 720 + z * (1 / 30240 + z * 1.1e-6));
            // The product of two vectors has their cross product as its first three components.
            multiply(spare, middle, other, 1);
            for (let i = 0; i < 3; i += 1) spare[i] = c * spare[i]! + other[i]! / 2 - share * travel[i]!;
            spare[3] = 0;
            multiply(bend, middle, spare, 1);
        }
        for (let i = 0; i < 3; i += 1) {
            const e = gap[i]!;
            const v = velocity[i]!;
            const d = share * travel[i]! + bend[i]!;
            gap[i] = step.gapFromGap * e + step.gapFromVelocity * v + step.gapFromTravel * d;
            velocity[i] = step.velocityFromGap * e + step.velocityFromVelocity * v + step.velocityFromTravel * d;
        }
        const reached = Math.sqrt(dot(gap, gap));
        if (reached > Math.PI) for (let i = 0; i < 3; i += 1) gap[i]! *= 1 - (2 * Math.PI) / reached;
    }
    step.dt = dt;
    weigh();
}

/** Steps the quaternion in the four columns from `at`, and returns whether it still moves. */
export function stepRotation(cells: Float64Array, at: number, follows: boolean): boolean {
    const n = (cells.length / ROWS) | 0;
    let started = true;
    let unchanged = true;
    for (let i = at; i < at + 4; i += 1) {
        started &&= cells[SPACE * n + i] === ROTATION;
        unchanged &&= started && cells[i] === cells[WRITTEN * n + i];
    }
    copy(value, 0, cells, at);
    copy(target, 0, cells, TARGET * n + at);
    copy(last, 0, cells, LAST_TARGET * n + at);
    for (let i = 0; i < 3; i += 1) {
        gap[i] = started ? cells[GAP * n + at + i]! : 0;
        velocity[i] = started ? cells[VELOCITY * n + at + i]! : 0;
    }
    if (!normalize(value)) throw badValue();
    if (!unchanged) turnByGap(last, value, 1);
    if (normalize(target)) for (let i = at; i < at + 4; i += 1) cells[SPACE * n + i] = ROTATION;
    else copy(target, 0, last, 0);

    arcToTarget(travel, last);
    let still = dot(travel, travel) === 0;
    if (!still && !(follows && started && step.dt > 0)) {
        turnByGap(other, last, -1);
        arcToTarget(gap, other);
        travel.fill(0);
        still = true;
    }
    if (step.dt > 0) integrate();
    const near = step.dt > 0 ? NEAR : 0;
    const speed = Math.sqrt(dot(velocity, velocity));
    const rests = still && dot(gap, gap) <= near * near && (speed === 0 || speed <= near * step.omega);
    if (rests) for (let i = 0; i < 3; i += 1) gap[i] = velocity[i] = 0;

    turnByGap(other, target, -1);
    const sign = dot(other, value) < 0 ? -1 : 1;
    for (let i = 0; i < 4; i += 1) cells[at + i] = sign * other[i]!;
    copy(cells, LAST_TARGET * n + at, target, 0);
    copy(cells, GAP * n + at, gap, 0);
    copy(cells, VELOCITY * n + at, velocity, 0);
    return !rests;
}
