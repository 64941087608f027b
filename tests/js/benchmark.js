// Nanoseconds for a step of a three.js Vector3, beside maath. Each case moves 256 values behind targets that never stop.
// The cases take turns, and the best of 60 rounds counts. It is no test: it prints.
import { createRequire } from "node:module";

import * as three from "three";

import { dampkit } from "./package.js";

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

const cases = Object.entries({
    "maath's easing.damp3": withMaath(),
    "SmoothDamp follow": withDampkit("SmoothDamp", "follow"),
    "Damper follow": withDampkit("Damper", "follow"),
    "SmoothDamp seek": withDampkit("SmoothDamp", "seek"),
    "Spring follow": withDampkit("Spring", "follow"),
    "Follower follow": withDampkit("Follower", "follow", { deadZone: 0.5 }),
}).map(([name, frame]) => ({ name, frame, best: Infinity }));

for (let round = 0; round < ROUNDS; round += 1) {
    for (const each of cases) {
        const start = performance.now();
        for (const targets of track) each.frame(targets, 1 / 60);
        each.best = Math.min(each.best, (1e6 * (performance.now() - start)) / (COUNT * FRAMES));
    }
}
for (const { name, best } of cases) {
    console.log(`${name.padEnd(22)}${best.toFixed(0).padStart(6)} ns${(best / cases[0].best).toFixed(2).padStart(8)}x`);
}
