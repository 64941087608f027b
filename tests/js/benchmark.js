// Nanoseconds for a step of a three.js Vector3, or of what the row names, beside maath. Each case moves 256 values behind
// targets that never stop. The cases take turns, and the best of 60 rounds counts. It is no test: it prints.
// usage: node tests/js/benchmark.js [PATTERN]   runs the first row, and those whose names match
import { createRequire } from "node:module";

import * as three from "three";

import { dampkit, MODULE } from "./package.js";

const lite = await import(new URL("lite.js", MODULE));

// maath calls require() on three, which Node 18 cannot do for an ES module.
const require = createRequire(import.meta.url);
require.cache[require.resolve("three")] = { exports: three, loaded: true };
const { easing } = require("maath");

const [COUNT, FRAMES, ROUNDS] = [256, 128, 60];
const many = (make) => Array.from({ length: COUNT }, (_, i) => make(i));
const track = Array.from({ length: FRAMES }, (_, frame) =>
    many((i) => new three.Vector3(...[0, 2, 4].map((axis) => 5 * Math.sin((2 * Math.PI * frame) / FRAMES + i + axis)))),
);

function withMaath() {
    const places = many(() => new three.Vector3());
    return (targets, dt) => {
        for (let i = 0; i < COUNT; i += 1) easing.damp3(places[i], targets[i], 0.3, dt);
    };
}

function withDampkit(kind, member, options) {
    const places = many(() => new three.Vector3());
    const smoothers = places.map((place) => new dampkit[kind](place, options));
    // A function of its own for each case, as a game has, so that the cases do not share one call site.
    const loop = `for (let i = 0; i < ${COUNT}; i += 1) smoothers[i].${member}(targets[i], dt, places[i]); // ${kind}`;
    return new Function("smoothers", "places", `return (targets, dt) => { ${loop}\n}`)(smoothers, places);
}

// `convert` makes the values and their targets from Vector3s.
function withLite(member, convert = (place) => place, space = undefined) {
    const places = many(() => convert(new three.Vector3()));
    const targets = track.map((frame) => frame.map(convert));
    const loop = `for (let i = 0; i < ${COUNT}; i += 1) step(places[i], targets[frame][i], 0.3, dt, space); // ${member} ${convert}`;
    const make = new Function("step", "places", "targets", "space", `return (_, dt, frame) => { ${loop}\n}`);
    return make(lite[member], places, targets, space);
}

// All the values are in one array. The time is for one number, so it is set against a third of damp3.
function withOneArray(Kind) {
    const targets = track.map((frame) => Kind.from(frame.flatMap((place) => place.toArray())));
    const places = Kind.from(targets[0], () => 0);
    return Object.assign((_, dt, frame) => lite.follow(places, targets[frame], 0.3, dt), { parts: 3 });
}

const quaternion = ({ x, y, z }) => new three.Quaternion(x, y, z, 9).normalize();

const cases = Object.entries({
    "maath's easing.damp3": withMaath(),
    "SmoothDamp follow": withDampkit("SmoothDamp", "follow"),
    "Damper follow": withDampkit("Damper", "follow"),
    "SmoothDamp seek": withDampkit("SmoothDamp", "seek"),
    "Spring follow": withDampkit("Spring", "follow"),
    "Follower follow": withDampkit("Follower", "follow", { deadZone: 0.5 }),
    "lite follow": withLite("follow"),
    "lite seek": withLite("seek"),
    "lite, Float32Array(3)": withLite("follow", (place) => Float32Array.from(place)),
    "lite, one named property": withLite("seek", ({ x }) => ({ opacity: x })),
    "lite, Quaternion": withLite("follow", quaternion, "rotation"),
    "lite, a number of Float32Array(768)": withOneArray(Float32Array),
    "lite, a number of Float64Array(768)": withOneArray(Float64Array),
})
    .filter(([name], row) => row === 0 || new RegExp(process.argv[2] ?? "").test(name))
    .map(([name, frame]) => ({ name, frame, best: Infinity }));

for (let round = 0; round < ROUNDS; round += 1) {
    for (const each of cases) {
        const start = performance.now();
        for (let frame = 0; frame < FRAMES; frame += 1) each.frame(track[frame], 1 / 60, frame);
        each.best = Math.min(each.best, (1e6 * (performance.now() - start)) / (COUNT * FRAMES));
    }
}
for (const { name, frame, best } of cases) {
    const time = (best / (frame.parts ?? 1)).toFixed(1);
    console.log(`${name.padEnd(36)}${time.padStart(8)} ns${(best / cases[0].best).toFixed(2).padStart(8)}x`);
}
