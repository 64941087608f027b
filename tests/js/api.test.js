import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { Color, Euler, Quaternion, Vector3 } from "three";

import { dampkit, MODULE } from "./package.js";

const { Damper, FixedStep, Follower, Interpolated, Mover, SmoothDamp, Spring, Transition } = dampkit;
const { NoiseFilter, PlaybackClock, Snapshots } = dampkit;
const { durationBounce, halfLife, lambda, oneEuro, sameTime, stiffnessDamping, unlimited } = dampkit;

function near(actual, expected) {
    assert.deepEqual(Object.keys(actual), Object.keys(expected));
    const [got, wanted] = [actual, expected].map((value) =>
        typeof value === "number" ? [value] : Object.values(value),
    );
    assert(
        got.every((number, i) => Math.abs(number - wanted[i]) < 1e-12),
        `${got}, not ${wanted}`,
    );
}

test("a result has the shape of the start, and shapes can be mixed", () => {
    const halfway = (start, target) => new Damper(start, halfLife(1)).seek(target, 1);
    near(halfway(0, [2]), 1);
    near(halfway([0, 0], { x: 2, y: 4 }), [1, 2]);
    near(halfway(new Vector3(), new Color(2, 4, 6)), { x: 1, y: 2, z: 3 });
    near(halfway(new Color(0, 0, 0), Int8Array.of(2, 4, 6)), { r: 1, g: 2, b: 3 });
    assert.deepEqual(halfway(new Float32Array(4), { x: 2, y: 4, z: 6, w: 8 }), Float32Array.of(1, 2, 3, 4));
    assert.deepEqual(Object.keys(new Spring(new Quaternion(), { space: "rotation" }).velocity()), ["x", "y", "z"]);
});

test("out is returned, and is written through its set", () => {
    const euler = new Euler(0, 0, 0, "ZYX");
    let changes = 0;
    euler._onChange(() => (changes += 1));
    assert.equal(new Damper(euler, { space: "radians", ...halfLife(1) }).seek([1.5 * Math.PI, 0, 1], 1, euler), euler);
    near([euler.x, euler.z], [-Math.PI / 4, 0.5]);
    assert.deepEqual([euler.order, changes], ["ZYX", 1]);
    for (const out of [[0, 0, 0], new Float64Array(3), { x: 0, y: 0, z: 0 }, { r: 0, g: 0, b: 0 }]) {
        assert.deepEqual(Object.values(new Spring([1, 2, 3]).value(out)), [1, 2, 3]);
    }
});

test("each object owns its state, and the constructor copies", () => {
    const start = [1, 2];
    const [first, second] = [new Damper(start, halfLife(1)), new SmoothDamp(start, { space: "scale" })];
    start[0] = 9;
    first.setTarget([3, 4]);
    second.seek([5, 5], 100);
    near(first.update(1), [2, 3]);
    near(second.value(), [5, 5]);
});

test("settings can be read and changed while it moves", () => {
    const rig = new Follower([0, 0, 0], { deadZone: [1, 0.5, 0], max: new Vector3(9, 9, 2) });
    assert.deepEqual(
        { ...rig.settings },
        {
            smoothTime: [0.3, 0.3, 0.3],
            fallTime: [sameTime, sameTime, sameTime],
            deadZone: [1, 0.5, 0],
            maxDistance: [unlimited, unlimited, unlimited],
            min: [-unlimited, -unlimited, -unlimited],
            max: [9, 9, 2],
            snapDistance: 0,
            easeIn: true,
        },
    );
    near(rig.seek([3, 3, 3], 100), [2, 2.5, 2]);
    rig.settings.deadZone = 0;
    rig.settings.setFall(lambda(4));
    assert.deepEqual([rig.settings.easeIn, rig.settings.fallTime[0]], [false, 0.25]);
    near(
        rig.seek([0, 0, 0], 0.25),
        [2, 2.5, 2].map((x) => x / Math.E),
    );
    assert.throws(() => (rig.settings.deadZone[0] = 1), TypeError);
    assert.throws(() => (rig.settings.deadzone = 1), TypeError);

    const hero = new Mover(0, { easeIn: false });
    hero.settings.setBrake(halfLife(Math.LN2));
    hero.setVelocity(3);
    near(hero.restingPlace(), 3);
    assert.equal(new Spring(0, { dampingRatio: 0 }).timeToSettle(-1), Infinity);
});

test("finish puts a value at rest where it is heading", () => {
    const rig = new Follower([0, 0], { deadZone: [1, 0], max: [9, 2] });
    rig.seek([5, 5], 0.1);
    const out = { x: 0, y: 0 };
    assert.equal(rig.finish(out), out);
    assert.deepEqual(out, { x: 4, y: 2 });
    assert.deepEqual(rig.velocity(), [0, 0]);
});

test("timeToReach gives the first crossing, and Infinity for a level that is only approached", () => {
    const lid = new Spring(1, stiffnessDamping(100, 10));
    lid.setTarget(0);
    // It swings at sqrt(100 - 5²) radians a second, and crosses a third of a turn into that.
    assert(Math.abs(lid.timeToReach(0) - (2 * Math.PI) / 3 / Math.sqrt(75)) < 1e-9);
    const fade = new Damper(1);
    fade.setTarget(0);
    assert.equal(fade.timeToReach(0), Infinity);
});

test("an angle between stops starts on their turn, and takes the way that is open", () => {
    for (const Kind of [Follower, Mover])
        assert.equal(new Kind(350, { space: "degrees", min: -30, max: 60 }).value(), -10);
    const turret = new Follower(100, { space: "degrees", min: -120, max: 120 });
    assert.equal(turret.seek(-100, 100), -100);
});

test("bounds stay along the world's axes under an orientation", () => {
    const rig = new Follower([0, 0, 0], { min: [-unlimited, -5, -unlimited] });
    const pitched = new Quaternion().setFromEuler(new Euler(0.6, 0, 0));
    for (let frame = 0; frame < 1200; frame += 1) rig.follow([3, -20, 4], pitched, 1 / 60);
    near(rig.value(), [3, -5, 4]);
});

test("a bad setting or shape throws an error that names it, and changes nothing", () => {
    const camera = new SmoothDamp([1, 2, 3]);
    for (const [mistake, message] of [
        [() => new SmoothDamp(0, { smoothTime: -1 }), /smoothTime must be 0 or more/],
        [() => new SmoothDamp(0, { smoothtime: 1 }), /SmoothDamp has no setting smoothtime\. It has smoothTime,/],
        [() => new SmoothDamp(0, { toString: 1 }), /no setting toString/],
        [() => new SmoothDamp(0, { maxSpeed: "3" }), /maxSpeed must be a number/],
        [() => new SmoothDamp(0, { noOvershoot: 1 }), /noOvershoot must be true or false/],
        [() => new SmoothDamp(0, 0.3), /settings are an object/],
        [() => new SmoothDamp(0, { smoothTime: 1, ...halfLife(1) }), /smoothTime or a timing/],
        [() => new Spring(0, halfLife(1)), /Spring cannot be tuned by halfLife\(1\)/],
        [() => new Spring(0, durationBounce(0.5, 2)), /durationBounce\(0\.5, 2\): .* out of range/],
        [() => new Follower([0, 0, 0], { deadZone: [1, 2] }), /deadZone has 2 components, and needs 3/],
        [() => new Follower(0, { fallTime: -1 }), /fallTime must be 0 or more, or sameTime/],
        [() => new Mover(1, { space: "scale" }), /Mover in scale/],
        [() => new Damper(new Quaternion()), /must name its space: 'rotation'/],
        [() => new Damper(new Euler()), /must name its space: 'radians'/],
        [() => new Damper(0, { space: "angle" }), /space must be one of linear, degrees/],
        [() => new Damper([0, 0, 0], { space: "rotation" }), /a rotation 4/],
        [() => new Damper([1, 2, 3, 4, 5]), /start has 5 components, and needs 1 to 4/],
        [() => new Damper(NaN), /must be finite/],
        [() => new Transition(halfLife(1)), /start must be a number, an array/],
        [() => new Interpolated(0, { smoothTime: 1 }), /no setting smoothTime/],
        [() => new FixedStep(0), /fixed step must be above 0/],
        [() => new FixedStep(1, 0), /maxTicks must be 1 or more/],
        [() => camera.settings.set({ smoothTime: 5, maxSpeed: NaN }), /maxSpeed must be 0 or more/],
        [() => camera.seek(5, 1), /target has 1 component, and needs 3/],
        [() => camera.seek(undefined, 1), /target must be a number, an array/],
        [() => camera.seek([5, 5, 5], 1, [0, 0]), /out has 2 components, and needs 3/],
        [() => camera.reset([0, NaN, 0]), /must be finite/],
        [() => camera.wrapped(), /no such call/],
        [() => camera.timeToReach(1), /no such call/],
    ]) {
        assert.throws(mistake, message);
    }
    assert.deepEqual([camera.value(), camera.target(), camera.settings.smoothTime], [[1, 2, 3], [1, 2, 3], 0.3]);
});

test("bad frame input follows the edge rules", () => {
    const zoom = new Damper(2, { space: "scale", ...halfLife(1) });
    for (const dt of [0, -1, NaN, Infinity]) assert.equal(zoom.seek(8, dt), 2);
    for (const target of [0, -1]) assert.equal(zoom.follow(target, 1), 2);
    near(zoom.follow(NaN, 1), 4);
    zoom.setTarget(-1);
    assert.equal(zoom.target(), 8);
    assert.equal(new Mover(1).drive(NaN, 1), 1);
    assert.equal(new Transition(3, { space: "scale" }).apply(0, 1), 3);
    assert.deepEqual(new Follower([0, 0, 0]).follow([0, 0, 0], [NaN, 0, 0, 0], NaN), [0, 0, 0]);
    assert.equal(new FixedStep(0.1).advance(NaN), 0);
});

function inNode(flags, script) {
    return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script], { encoding: "utf8" }).trim();
}

test("importing and stating a timing compile nothing", () => {
    const script = `
        let compiled = 0;
        WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, given) => (compiled += 1, new Module(...given)) });
        const { Spring, settleTime } = await import("${MODULE}");
        const timing = settleTime(1, 0.2), before = compiled;
        new Spring(0, timing), new Spring(0);
        console.log(before, compiled);`;
    assert.equal(inNode([], script).replace(/\W+/g, " "), "0 1");
});

test("a follow with out and a copyFrom allocate nothing, once they have been optimised", () => {
    const script = `
        import { Quaternion, Vector3 } from "three";
        import { Follower, SmoothDamp } from "${MODULE}";
        const [target, out] = [new Vector3(0.5, 0.5, 0.5), new Vector3(0.5, 0.5, 0.5)];
        const [camera, rig] = [new SmoothDamp(out), new Follower(out)];
        const [saved, axes] = [rig.clone(), [0, 0, 0.6, 0.8]];
        const [aim, facing] = [new Quaternion(...axes), new Quaternion(0.6, 0, 0, 0.8)];
        const turn = new SmoothDamp(facing, { space: "rotation" });
        function frames(count) {
            for (let i = 0; i < count; i += 1) {
                target.x = Math.sin(i / 50);
                camera.follow(target, 1 / 64, out);
                rig.follow(target, 1 / 64, out);
                turn.follow(aim, 1 / 64, facing);
                saved.copyFrom(rig);
                saved.follow(target, axes, 1 / 64, out);
            }
        }
        let least = Infinity;
        for (let round = 0; round < 12; round += 1) {
            gc();
            const before = process.memoryUsage().heapUsed;
            frames(20000);
            least = Math.min(least, process.memoryUsage().heapUsed - before);
        }
        console.log(String(least / 20000));`;
    // The smallest object has 12 bytes, and the young generation is large enough to keep all of them.
    const bytesPerFrame = Number(
        inNode(["--expose-gc", "--min-semi-space-size=64", "--no-concurrent-recompilation"], script),
    );
    assert(bytesPerFrame < 1, String(bytesPerFrame));
});

test("a NoiseFilter takes the published numbers, and trails by what they say", () => {
    const pen = new NoiseFilter([0, 0], oneEuro(1, 0.5));
    for (let frame = 1; frame <= 64 * 8; frame += 1) pen.follow([(3 * frame) / 64, (4 * frame) / 64], 1 / 64);
    const lag = 1 / (2 * Math.PI * (1 + 0.5 * 5));
    near(pen.value(), [24 - 3 * lag, 32 - 4 * lag]);
    assert.equal(pen.timeToReach, undefined);
    assert.throws(() => (pen.settings.speedTime = 0), /speedTime must be above 0/);
    assert.throws(() => new NoiseFilter(0, { lagDistance: 1, ...oneEuro(1, 1) }), /lagDistance or a timing/);
    near(new NoiseFilter(0, { lagDistance: unlimited, ...halfLife(1) }).seek(8, 1), 4);
});

test("a clock and snapshots show a remote body a packet and the margin late", () => {
    const clock = new PlaybackClock({ margin: 0.02 });
    const place = new Snapshots(new Vector3());
    const shown = new Vector3();
    assert(place.empty());
    for (let packet = 0; packet < 64; packet += 1) {
        clock.receive(100 + packet / 16);
        place.push(100 + packet / 16, [packet / 16, 0, 0]);
        place.play(clock.advance(1 / 16), shown);
    }
    near(shown.x, 4 - 1 / 16 - 0.02);
    near(clock.buffered(), 0.02);
    near(place.at(103), { x: 3, y: 0, z: 0 });
    assert.throws(() => (clock.settings.maxDrift = 2), /maxDrift must be from 0 to 1/);
});

test("snapshots hold as many states as their capacity, and keep them while another is used", () => {
    const lists = [32, 33, 256].map((capacity) => [capacity, new Snapshots(0, { capacity })]);
    for (let time = 0; time < 300; time += 1) for (const [, list] of lists) list.push(time, time);
    for (const [capacity, list] of lists) assert.deepEqual([list.at(0), list.at(298.5)], [300 - capacity, 298.5]);
    assert.throws(() => new Snapshots(0, { capacity: 257 }), /capacity must be a whole number from 32 to 256/);
});

test("a clone and a copy carry on as their source does, and apart from it", () => {
    const chase = (smoother, i) => smoother.follow([i, 1], 0.1);
    const cases = [
        ...[Damper, SmoothDamp, Follower, NoiseFilter].map((Kind) => [
            (smoothTime) => new Kind([0, 0], { smoothTime }),
            chase,
        ]),
        [(frequency) => new Spring([0, 0], { frequency }), chase],
        [(smoothTime) => new Mover(0, { smoothTime }), (hero, i) => hero.steer(i, 0.1)],
        [(smoothTime) => new Transition(0, { smoothTime }), (blend, i) => (blend.cut(0, i), blend.apply(i, 0.1))],
        [
            (smoothTime) => new Snapshots(0, { smoothTime, capacity: 40 }),
            (place, i) => (place.push(i, i * i), place.play(i - 1.5)),
        ],
        [(margin) => new PlaybackClock({ margin }), (clock, i) => (clock.receive(i / 10), clock.advance(0.1))],
        [(step) => new FixedStep(step), (ticks) => [ticks.advance(0.3), ticks.alpha()]],
        [(start) => new Interpolated(start), (body, i) => (body.push(i), body.interpolate(0.5))],
    ];
    for (const [make, step] of cases) {
        const run = (each, from) => [0, 1, 2].map((i) => step(each, from + i));
        const [source, untouched, copy] = [make(0.4), make(0.4), make(0.2)];
        for (const each of [source, untouched]) run(each, 1);
        const [clone, { settings }] = [source.clone(), copy];
        copy.copyFrom(source);
        source.copyFrom(source);
        assert.equal(clone.constructor, source.constructor);
        assert.deepEqual({ ...settings }, { ...source.settings });
        const expected = run(untouched, 4);
        for (const each of [source, clone, copy]) assert.deepEqual(run(each, 4), expected);
    }
    const fade = new Damper(0, { smoothTime: 1 });
    fade.clone().settings.smoothTime = 2;
    assert.equal(fade.settings.smoothTime, 1);
});

test("copyFrom refuses another kind, space, size or capacity, and changes nothing", () => {
    const fade = new Damper(3);
    for (const [mistake, message] of [
        [() => fade.copyFrom(new Spring(0)), /cannot copy Spring \(linear, size 1\) into Damper/],
        [() => fade.copyFrom(new Damper(0, { space: "degrees" })), /degrees.* into .*linear/],
        [() => fade.copyFrom(new Damper([0, 0])), /size 2.* into .*size 1/],
        [() => new Snapshots(0).copyFrom(new Snapshots(0, { capacity: 64 })), /capacity 64.* into .*capacity 32/],
        [() => fade.copyFrom(undefined), /copyFrom needs another Damper/],
        [() => fade.copyFrom({ core: 1 }), /copyFrom needs another Damper/],
    ]) {
        assert.throws(mistake, { name: "TypeError", message });
    }
    assert.equal(fade.value(), 3);
});

test("more smoothers than the engine's memory holds each keep their own state and settings", () => {
    const crowd = Array.from({ length: 12000 }, (_, i) => new Damper(i));
    const saved = new Damper(0);
    for (const each of crowd) each.settings.set(halfLife(1));
    for (const each of crowd) each.seek(0, 1);
    for (const [i, each] of crowd.entries()) {
        saved.copyFrom(each);
        assert(Math.abs(saved.update(1) - i / 4) < 1e-9 && Math.abs(each.value() - i / 2) < 1e-9, String(i));
    }
});
