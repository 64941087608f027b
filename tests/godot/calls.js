// Prints the recorded calls of the C++ for replay.gd: one JSON object a line, with each list of numbers as the
// hexadecimal of its doubles, since Godot's parser does not read every double exactly. An argument N keeps every Nth run.
import { steps } from "../js/steps.js";

const KINDS = ["damper", "smooth_damp", "spring", "follower", "noise_filter", "playback_clock", "snapshots"];
// The add-on has none of these. A run ends where one would move its value.
const LEFT_OUT_STEPS = ["steer", "drive", "follow_oriented"];
const LEFT_OUT_QUESTIONS = ["time_to_settle", "time_to_reach"];

const stride = Number(process.argv[2] ?? 1);
const hex = (numbers) => Buffer.from(Float64Array.from([numbers].flat()).buffer).toString("hex");
const hexEach = (object) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, hex(value)]));

const lines = [];
let [runs, isKept] = [0, false];
for (const { op, name, ...step } of steps()) {
    if (op === "new") isKept = KINDS.includes(step.kind) && runs++ % stride === 0;
    const { no_overshoot: isGuarded, ...settings } = step.settings ?? {};
    if (isGuarded || LEFT_OUT_STEPS.includes(name)) isKept = false;
    if (!isKept || op === "timing" || op === "clock" || LEFT_OUT_QUESTIONS.includes(name)) continue;
    if (op === "new" || op === "settings") {
        lines.push({ op, ...step, settings: hexEach(settings) });
    } else {
        const { vectors, numbers, results, state = {}, fails } = step;
        lines.push({
            op,
            name,
            fails,
            ...hexEach({ vector: vectors.flat(), numbers, results }),
            state: hexEach(state),
        });
    }
}
console.log(lines.map((line) => JSON.stringify(line)).join("\n"));
