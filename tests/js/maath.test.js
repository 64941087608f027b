// What the README says of maath, against maath itself.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import * as three from "three";

import { dampkit } from "./package.js";

// maath calls require() on three, which Node 18 cannot do for an ES module.
const require = createRequire(import.meta.url);
require.cache[require.resolve("three")] = { exports: three, loaded: true };
const { easing } = require("maath");

const DT = 1 / 60;

const maath = (limit) => (turned, target) => () => easing.dampQ(turned, target, 0.1, DT, limit);

const ours = (maxSpeed) => (turned, target) => {
    const smoother = new dampkit.SmoothDamp(turned, { space: "rotation", smoothTime: 0.1, maxSpeed });
    return () => smoother.seek(target, DT, turned);
};

// Plays a turn of 2 radians. Gives its top speed in radians a second, and the frames that its first half takes.
function turn(axis, stepperFor) {
    const turned = new three.Quaternion();
    const target = new three.Quaternion().setFromAxisAngle(new three.Vector3(...axis).normalize(), 2);
    const step = stepperFor(turned, target);
    const result = { topSpeed: 0, frames: 0 };
    for (let frame = 0; frame < 300; frame += 1) {
        const before = turned.clone();
        step();
        result.topSpeed = Math.max(result.topSpeed, before.angleTo(turned) / DT);
        if (before.angleTo(target) > 1) result.frames += 1;
    }
    return result;
}

test("dampQ peaks at a multiple of its limit that depends on the axis, and a SmoothDamp at its maxSpeed", () => {
    assert.equal((turn([0, 1, 0], maath(0.5)).topSpeed / 0.5).toFixed(1), "2.6");
    assert.equal((turn([1, 1, 1], maath(0.5)).topSpeed / 0.5).toFixed(1), "3.7");
    assert.equal(turn([1, 1, 1], ours(0.5)).topSpeed.toFixed(3), "0.500");
});

test("with twice dampQ's limit, a turn about one axis takes about as long", () => {
    const ratio = turn([0, 1, 0], ours(1)).frames / turn([0, 1, 0], maath(0.5)).frames;
    assert.ok(Math.abs(ratio - 1) < 0.15, String(ratio));
});
