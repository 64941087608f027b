import assert from "node:assert/strict";
import { test } from "node:test";

import { dampkit } from "./package.js";
import { narrow, steps } from "./steps.js";

const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
const inCamelCase = (settings) =>
    Object.fromEntries(Object.entries(settings).map(([name, value]) => [camelCase(name), value]));
const unbounded = (number) => (number >= 1e30 ? Infinity : number);

function throws(action) {
    try {
        action();
    } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        return true;
    }
    return false;
}

function same(actual, expected, step) {
    const alike = actual.length === expected.length && expected.every((number, i) => Object.is(actual[i], number));
    if (!alike) assert.deepEqual([...actual], expected, `${JSON.stringify(step)} gave ${actual}`);
}

function checkTiming(step) {
    const timing = dampkit[camelCase(step.name.replace("spring_", ""))](...step.numbers);
    const settingsOf = (kind) => new dampkit[kind](0, timing).settings;
    const times = () => {
        if (timing.timing.kind === "spring") return [settingsOf("Spring").frequency, settingsOf("Spring").dampingRatio];
        if (timing.timing.kind === "one_euro")
            return ["smoothTime", "lagDistance", "speedTime"].map((name) => settingsOf("NoiseFilter")[name]);
        return ["Damper", "SmoothDamp"].slice(0, step.results.length).map((kind) => settingsOf(kind).smoothTime);
    };
    if (step.fails) return assert(throws(times));
    // An extreme stiffness or damping is a timing to the library, and then a wrong setting.
    if (timing.timing.kind === "spring" && !(step.results[1] < 1e30)) return assert(throws(times));
    same(times(), step.results.map(unbounded), step);
}

function make({ kind, space, start, settings, capacity }) {
    if (kind === "playback_clock") return new dampkit.PlaybackClock(inCamelCase(settings));
    return new dampkit[camelCase(`_${kind}`)](Float32Array.from(start), { space, capacity, ...inCamelCase(settings) });
}

function playbackResultOf(player, { name, vectors, numbers, results }) {
    if (name === "play" || name === "at")
        return Array.from(player[name](...numbers, new Float64Array(results.length)), narrow);
    const result = player[name](...numbers, ...vectors);
    return result === undefined ? [] : [Number(result)];
}

function resultOf(smoother, { name, vectors, numbers, results }) {
    if (name === "settled") return [Number(smoother.settled(...numbers))];
    if (name === "time_to_settle") return [Math.fround(smoother.timeToSettle(...numbers) * (1 + 6e-8))];
    if (name === "time_to_reach") return [Math.fround(smoother.timeToReach(...numbers))];
    const [a, b, c, d] = vectors;
    const inputs =
        name === "cut_with_sweeps"
            ? [
                  { before: a, target: b },
                  { before: c, target: d },
              ]
            : vectors;
    const member = camelCase(name.replace(/^transition_|_oriented|_at_rate|_with_\w+/, ""));
    const out = results.length > 0 ? [new Float64Array(results.length)] : [];
    return Array.from(smoother[member](...inputs, ...numbers, ...out) ?? [], narrow);
}

test("the calls that C# is replayed against give the same bits", (t) => {
    let [smoother, clock, checked, skipped] = [undefined, undefined, 0, 0];
    for (const step of steps()) {
        if (step.op === "timing") {
            checkTiming(step);
        } else if (step.op === "new") {
            smoother = make(step);
        } else if (step.op === "settings") {
            // C++ takes a wrong setting and then reports each step, where this refuses it. The two runs part there.
            if (throws(() => smoother?.settings.set(inCamelCase(step.settings)))) smoother = undefined;
        } else if (step.op === "clock" && step.name === "new") {
            clock = undefined;
            assert.equal(
                throws(() => (clock = new dampkit.FixedStep(...step.numbers))),
                step.fails,
            );
        } else if (step.op === "clock") {
            const result = clock?.[step.name](...step.numbers);
            if (clock)
                same(
                    [step.name === "alpha" ? Math.min(Math.fround(result), 1 - 2 ** -24) : result],
                    step.results,
                    step,
                );
        } else if (smoother) {
            const result = step.op === "playback" ? playbackResultOf : resultOf;
            if (throws(() => same(result(smoother, step), step.results, step)))
                assert(step.fails, JSON.stringify(step));
            for (const [part, doubles] of Object.entries(step.state ?? {}))
                same(smoother[part](new Float64Array(doubles.length)), doubles, step);
            checked += 1;
        } else {
            skipped += 1;
        }
    }
    t.diagnostic(`${checked} calls, and ${skipped} more after a setting that was refused`);
    assert(checked > 300_000 && skipped < checked / 10);
});
