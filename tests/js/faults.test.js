// Mistakes that are easy to make, and other libraries' objects, in every class.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inspect } from "node:util";

import { dampkit, MODULE } from "./package.js";

const { Damper, FixedStep, Follower, Interpolated, Mover, SmoothDamp, Spring, Transition } = dampkit;
const { NoiseFilter, PlaybackClock, Snapshots, halfLife, sameTime, unlimited } = dampkit;

const CHASERS = [Damper, SmoothDamp, Spring, Follower, NoiseFilter];
const TUNED = [...CHASERS, Mover, Transition, Snapshots];
const throughJson = (value) => JSON.parse(JSON.stringify(value));
const typeError = (message) => ({ name: "TypeError", message });

test("settings come back from JSON, and from JSON of a copy of them", () => {
    const makers = TUNED.flatMap((Kind) => [0, [0, 0]].map((start) => (settings) => new Kind(start, settings)));
    for (const make of [...makers, (settings) => new PlaybackClock(settings)]) {
        const { settings } = make();
        for (const saved of [settings, { ...settings }]) {
            assert.deepEqual({ ...make(throughJson(saved)).settings }, { ...settings });
        }
    }
    const never = new Follower([0, 0], { smoothTime: [0, unlimited], fallTime: [unlimited, sameTime] });
    const rig = new Follower([0, 0]);
    rig.settings.set(throughJson(never.settings));
    assert.deepEqual(rig.settings.fallTime, [Infinity, -Infinity]);
    assert.deepEqual(rig.seek([5, 5], 1), [5, 0]);
    assert.deepEqual(new Mover([0, 0], throughJson({ min: { x: -unlimited, y: 0 } })).settings.min, [-Infinity, 0]);
    assert.throws(() => new Damper(0, { smoothTime: null }), typeError(/smoothTime must be a number/));
    assert.throws(() => new Follower([0, 0], { deadZone: [null, 1] }), /deadZone must be/);
});

test("a null in an array counts as NaN, and anything else that is no number is an error", () => {
    for (const Kind of CHASERS) {
        const smoother = new Kind([3, 3]);
        assert.deepEqual(smoother.follow([null, 5], 1), [3, 3]);
        assert.throws(() => smoother.reset([null, 5]), /must be finite/);
        for (const part of ["", true, []]) {
            assert.throws(() => smoother.seek([5, part], 1), typeError(/component of target must be a number/));
        }
        assert.throws(() => new Kind([null, 5]), /must be finite/);
    }
    assert.deepEqual(new Mover([3, 3]).drive([null, 5], 1), [3, 3]);
    const [place, body] = [new Snapshots([0, 0]), new Interpolated([3, 3])];
    place.push(1, [null, 5]);
    body.push([null, 5]);
    assert.deepEqual([place.empty(), body.interpolate(1)], [true, [3, 3]]);
});

test("a dt, a time or a tolerance that is no number is a TypeError that names it, and changes nothing", () => {
    const [damper, rig, hero, blend] = [new Damper(0), new Follower([0, 0, 0]), new Mover(0), new Transition(0)];
    const [clock, place, ticks, body] = [new PlaybackClock(), new Snapshots(0), new FixedStep(1), new Interpolated(0)];
    const sweep = { before: 1, target: 2 };
    const calls = [
        ...CHASERS.flatMap((Kind) => ["follow", "seek"].map((step) => ["dt", (dt) => new Kind(0)[step](1, dt)])),
        ["dt", (dt) => damper.seek(1, dt)],
        ["dt", (dt) => damper.update(dt)],
        ["dt", (dt) => rig.follow([1, 1, 1], [0, 0, 0, 1], dt)],
        ["dt", (dt) => hero.drive(1, dt)],
        ["dt", (dt) => new SmoothDamp(0).steer(1, dt)],
        ["dt", (dt) => blend.apply(1, dt)],
        ["dt", (dt) => blend.cut(sweep, sweep, dt ?? null)],
        ["dt", (dt) => clock.advance(dt)],
        ["dt", (dt) => ticks.advance(dt)],
        ["seconds", (seconds) => damper.predict(seconds)],
        ["seconds", (seconds) => hero.predict(seconds)],
        ["seconds", (seconds) => hero.predict(1, seconds, [0])],
        ["tolerance", (tolerance) => damper.settled(tolerance)],
        ["tolerance", (tolerance) => blend.timeToSettle(tolerance)],
        ["level", (level) => damper.timeToReach(level)],
        ["level", (level) => hero.timeToReach(level)],
        ["stamp", (stamp) => clock.receive(stamp)],
        ...["push", "teleport"].map((member) => ["time", (time) => place[member](time, 1)]),
        ...["play", "at"].map((member) => ["time", (time) => place[member](time)]),
        ...["interpolate", "extrapolate"].map((member) => ["alpha", (alpha) => body[member](alpha)]),
        ["step", (step) => new FixedStep(step)],
        ["maxTicks", (maxTicks) => new FixedStep(1, maxTicks ?? null)],
    ];
    for (const [name, call] of calls) {
        for (const wrong of [undefined, null, "1", { deltaTime: 1 }]) {
            assert.throws(() => call(wrong), typeError(`dampkit: ${name} must be a number.`), String(call));
        }
    }
    assert.deepEqual([damper.target(), rig.target(), hero.update(1), place.empty()], [0, [0, 0, 0], 0, true]);
});

test("the number given to a Transition is its start, and leaves its time alone", () => {
    const blend = new Transition(0.2);
    assert.deepEqual([blend.apply(NaN, 0), blend.settings.smoothTime], [0.2, 0.3]);
});

test("a plain start with a number that is no component is an error that names it", () => {
    for (const Kind of [...TUNED, Interpolated]) {
        assert.throws(() => new Kind({ x: 0, y: 0, scale: 1 }), typeError(/start has scale/));
        assert.throws(() => new Kind({ x: 0, y: 0, scale: { x: 1, y: 1 } }), typeError(/start has scale/));
        assert.throws(() => new Kind({ r: 0, g: 0, b: 0, alpha: 1 }), typeError(/start has alpha/));
    }
    const named = new Damper({ x: 0, y: 0, name: "cursor" }, { smoothTime: 0 });
    assert.deepEqual(named.seek({ x: 1, y: 2, health: 3 }, 1), { x: 1, y: 2 });
});

test("an array of four numbers is a line unless it names the space of rotations", () => {
    const halfway = (space) => new Damper([0, 0, 0, 1], { space, ...halfLife(1) }).seek([0, 0, 0.6, 0.8], 1);
    assert(Math.abs(Math.hypot(...halfway(undefined)) - Math.hypot(0.3, 0.9)) < 1e-12);
    assert(Math.abs(Math.hypot(...halfway("rotation")) - 1) < 1e-12);
});

test("an out whose set means something else gets its components, and nothing more", () => {
    // As PixiJS's.
    class Rectangle {
        set(x, y, width, height) {
            return Object.assign(this, { x, y, width, height });
        }
    }
    const view = new Rectangle().set(0, 0, 640, 480);
    new Damper(view, { smoothTime: 0 }).seek([1, 2], 1, view);
    assert.deepEqual({ ...view }, { x: 1, y: 2, width: 640, height: 480 });

    // As that of three.js r152, whose set takes one hex number.
    class Color {
        set(value) {
            const [r, g, b] = [16, 8, 0].map((shift) => ((value >> shift) & 255) / 255);
            return Object.assign(this, { r, g, b });
        }
    }
    assert.deepEqual({ ...new Spring([0.25, 0.5, 1]).value(new Color().set(0)) }, { r: 0.25, g: 0.5, b: 1 });
});

test("getters and setters may use another smoother", () => {
    const other = new Follower([9, 9, 9], { smoothTime: 7, deadZone: 7 });
    const meddle = () => (other.follow([8, 8, 8], [0, 1, 0, 0], 1), other.settings.max);
    const busy = (value) =>
        new Proxy(value, {
            get: (target, key) => (meddle(), target[key]),
            set: (target, key, part) => (meddle(), Reflect.set(target, key, part)),
        });

    for (const shape of [([x, y, z]) => ({ x, y, z }), ([r, g, b]) => ({ r, g, b }), (list) => list]) {
        const run = (wrap) => {
            const of = (...numbers) => wrap(shape(numbers));
            const rig = new Follower(of(1, 2, 3), wrap({ smoothTime: 0.5, deadZone: of(0, 1, 0) }));
            rig.settings.set({ snapDistance: 0.25, max: of(4, 5, 6) });
            const blend = new Transition(of(0, 0, 0));
            blend.cut(of(1, 2, 3), of(1, 0, 0), of(4, 4, 4), of(0, 1, 0));
            const results = [
                rig.value(of(0, 0, 0)),
                rig.seek(of(3, 4, 5), 0.1, of(0, 0, 0)),
                rig.follow(of(5, 4, 3), wrap([0, 0, 0.6, 0.8]), 0.1),
                blend.apply(of(4, 4, 4), 0.1),
            ];
            return [...results.map(Object.values), { ...rig.settings }];
        };
        assert.deepEqual(run(busy)[0], [1, 2, 3]);
        assert.deepEqual(
            run(busy),
            run((value) => value),
        );
    }
});

test("the console and JSON show a value and settings, and nothing of the engine", () => {
    const zoom = new SmoothDamp([1, 2], { space: "scale" });
    assert.deepEqual(throughJson(zoom), {
        kind: "SmoothDamp",
        space: "scale",
        value: [1, 2],
        settings: { smoothTime: 0.3, maxSpeed: 1e30, snapDistance: 0, noOvershoot: false },
    });
    assert.match(inspect(zoom), /SmoothDamp[^]*value: \[ 1, 2 \][^]*maxSpeed: Infinity/);
    for (const each of [...[...TUNED, Interpolated, FixedStep].map((Kind) => new Kind(1)), new PlaybackClock()]) {
        for (const text of [inspect(each), JSON.stringify(each)]) {
            assert(text.includes(each.constructor.name) && text.length < 300, text);
        }
    }
});

test("without WebAssembly, a constructor points to dampkit/lite", () => {
    const script = `
        const { Damper, FixedStep, PlaybackClock } = await import("${MODULE}");
        for (const make of [() => new Damper(0), () => new FixedStep(1), () => new PlaybackClock()])
            try { make(); } catch (error) { console.log(error.message); }`;
    const flags = ["--jitless", "--input-type=module", "-e", script];
    const printed = execFileSync(process.execPath, flags, { encoding: "utf8", stdio: "pipe" });
    assert.equal(printed.match(/no WebAssembly.*dampkit\/lite/g).length, 3);
});
