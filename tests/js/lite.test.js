// dampkit/lite, against the classes and against what a player expects.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";
import { Color, Euler, MeshStandardMaterial, Object3D, Quaternion, Vector2, Vector3, Vector4 } from "three";

import { dampkit, MODULE, run, USER } from "./package.js";

const LITE = new URL("lite.js", MODULE).href;
const lite = await import(LITE);
const { follow, forget, seek } = lite;

const DT = 1 / 60;
const RATES = [2, 15, 60, 144, 1000];

const fill = (length, make) => Array.from({ length }, (_, i) => make(i));
const about = (axis, angle) => new Quaternion().setFromAxisAngle(new Vector3(...axis).normalize(), angle);

function near(got, wanted, tolerance, note = "") {
    const [a, b] = [got, wanted].map((value) => (typeof value === "number" ? [value] : [...value]));
    assert(a.length === b.length && a.every((x, i) => Math.abs(x - b[i]) <= tolerance), `${a} is not ${b} ${note}`);
}

/** Park and Miller's generator. Gives numbers between two bounds. */
function randomFrom(seed) {
    let state = (seed * 2654435761) % 2147483647;
    return (low, high) => low + ((high - low) * (state = (state * 48271) % 2147483647)) / 2147483647;
}

/** Calls `frame` until it says that the motion is over, and gives the number of calls. */
function untilRest(frame) {
    let frames = 1;
    while (frame()) assert((frames += 1) < 10_000, "it never rests");
    return frames;
}

/** The share of a jump that is left after some time, from the solution of v′ = ω²e − 2ωv. */
const leftAfter = (time, smoothTime) => (1 + (2 * time) / smoothTime) * Math.exp((-2 * time) / smoothTime);

/**
 * Steps an array and a SmoothDamp alike through both modes, changing smooth times, long frames and bad frames.
 * `next(random, last)` makes a value or a target, and `distance` says how far apart the two results are.
 */
function widestDifference(space, next, distance) {
    let widest = { difference: 0 };
    for (let seed = 1; seed <= 150; seed += 1) {
        const random = randomFrom(seed);
        const value = next(random);
        const smoother = new dampkit.SmoothDamp(value, { space });
        let target = next(random, value);
        smoother.setTarget(target);
        for (let frame = 0; frame < 60; frame += 1) {
            const rare = (odds) => frame > 0 && random(0, 1) < odds;
            const mode = random(0, 1) < 0.7 ? "follow" : "seek";
            const smoothTime = rare(0.02) ? 0 : rare(0.02) ? Infinity : 10 ** random(-1.5, 0.3);
            const dt = rare(0.06)
                ? [0, -1, NaN, Infinity][frame % 4]
                : 10 ** (rare(0.1) ? random(-1, 0.5) : random(-4, -1));
            if (rare(0.7)) target = next(random, target);
            const given = rare(0.05) ? [[NaN, Infinity][frame % 2], ...target.slice(1)] : target;
            smoother.settings.smoothTime = smoothTime;
            const wanted = smoother[mode](given, dt);
            const moving = lite[mode](value, given, smoothTime, dt, space);
            // The classes land later, so a run ends where lite lands by its own rule.
            if (!moving && smoothTime > 0) break;
            const difference = distance(value, wanted);
            if (!(difference <= widest.difference)) widest = { difference, seed, frame, mode, smoothTime, dt };
            if (Number.isNaN(difference)) return widest;
        }
    }
    return widest;
}

for (const [space, number] of Object.entries({
    linear: (random) => random(-100, 100),
    degrees: (random) => random(-720, 720),
    radians: (random) => random(-10, 10),
    scale: (random) => Math.exp(random(-2, 2)),
})) {
    test(`in the space "${space}" it is within 1e-9 of a SmoothDamp`, (t) => {
        // Some components keep their targets, as the height of a player on the ground does.
        const next = (random, last) =>
            fill(last?.length ?? Math.ceil(random(0, 4)), (i) =>
                last && i > 0 && random(0, 1) < 0.3 ? last[i] : number(random),
            );
        const apart = space === "scale" ? (a, b) => Math.log(a / b) : (a, b) => a - b;
        const widest = widestDifference(space, next, (a, b) => Math.hypot(...a.map((x, i) => apart(x, b[i]))));
        t.diagnostic(JSON.stringify(widest));
        assert(widest.difference <= 1e-9, JSON.stringify(widest));
    });
}

/** A quaternion of either sign, anywhere or near another. */
function randomRotation(random, last) {
    const q = fill(4, (i) => (last ? last[i] + random(-0.15, 0.15) : random(-1, 1)));
    const length = Math.hypot(...q) * Math.sign(random(-1, 1));
    return q.map((x) => x / length);
}

const angleBetween = (a, b) => new Quaternion(...a).angleTo(new Quaternion(...b));

test('in the space "rotation" it is within 1e-3 radians of a SmoothDamp', (t) => {
    const widest = widestDifference("rotation", randomRotation, angleBetween);
    t.diagnostic(JSON.stringify(widest));
    assert(widest.difference <= 1e-3, JSON.stringify(widest));
});

// A gap that keeps passing half a turn magnifies any error, the class's too. So here the class takes shorter steps.
test("a rotation is within 1e-3 radians also behind a target that leaps anywhere on every frame", (t) => {
    const PIECES = 128;
    let widest = 0;
    for (let seed = 1; seed <= 40; seed += 1) {
        const random = randomFrom(seed);
        const [value, smoothTime] = [randomRotation(random), 10 ** random(-1.5, 0.3)];
        const smoother = new dampkit.SmoothDamp(value, { space: "rotation", smoothTime });
        const [wanted, between] = [[...value], [...value]];
        let last = [...value];
        for (let frame = 0; frame < 30; frame += 1) {
            const [target, dt] = [randomRotation(random), 10 ** random(-3, 0.5)];
            const mode = frame % 3 === 0 ? "seek" : "follow";
            for (let piece = 1; piece <= PIECES; piece += 1) {
                Quaternion.slerpFlat(between, 0, last, 0, target, 0, mode === "seek" ? 1 : piece / PIECES);
                smoother[mode](between, dt / PIECES, wanted);
            }
            lite[mode](value, target, smoothTime, dt, "rotation");
            widest = Math.max(widest, angleBetween(value, wanted));
            assert(widest <= 1e-3, `${widest} at seed ${seed}, frame ${frame}`);
            last = target;
        }
    }
    t.diagnostic(String(widest));
});

test("at every frame rate it trails a steady target by the smooth time", () => {
    for (const rate of RATES) {
        const [place, heading, turned] = [new Vector3(), new Euler(), new Quaternion()];
        for (let frame = 0; frame <= 4 * rate; frame += 1) {
            const time = frame / rate;
            assert(follow(place, new Vector3(3 * time, 0, -time), 0.25, 1 / rate) || frame === 0);
            follow(heading, { y: (2 * time) % (2 * Math.PI) }, 0.25, 1 / rate, "radians");
            follow(turned, about([1, 2, 3], 2 * time), 0.25, 1 / rate, "rotation");
        }
        near(place, [3 * 3.75, 0, -3.75], 1e-9, rate);
        near(heading.y, 2 * 3.75, 1e-9, rate);
        near(turned, about([1, 2, 3], 2 * 3.75), 1e-9, rate);
    }
});

test("at every frame rate a jump takes the same path, from the first call of either function", () => {
    for (const rate of RATES) {
        for (const step of [follow, seek]) {
            const place = new Vector2(8, 0);
            for (let frame = 0; frame < rate; frame += 1) step(place, [0, 0], 0.5, 1 / rate);
            near(place, [8 * leftAfter(1, 0.5), 0], 1e-12, rate);
        }
    }
});

test("at every frame rate it arrives without passing the target, says so on time, and stays", () => {
    for (const rate of RATES) {
        for (const step of [follow, seek]) {
            const panel = { top: 0 };
            const frames = untilRest(() => {
                const before = panel.top;
                const moving = step(panel, { top: 300 }, 0.2, 1 / rate);
                assert(before <= panel.top && panel.top <= 300);
                return moving;
            });
            assert(300 * leftAfter(frames / rate, 0.2) <= 1e-6 && 300 * leftAfter((frames - 1) / rate, 0.2) > 1e-6);
            assert.equal(panel.top, 300);
            assert.equal(step(panel, { top: 300 }, 0.2, 1 / rate), false);
            assert.equal(panel.top, 300);
        }
    }
});

test("it does not rest while it rushes through the target", () => {
    const [value, twin] = [[0], [0]];
    for (const each of [value, twin]) seek(each, 10, 0.2, 0.1);
    assert.equal(seek(value, twin[0], 0.2, 1e-12), true);
    near(value, twin, 1e-9);
});

test("every kind of value takes the same path, and ends exactly on its target", () => {
    const numbers = (value) =>
        value.isEuler ? [value.x, value.y, value.z] : value[Symbol.iterator] ? [...value] : Object.values(value);
    for (const [value, target, end, space] of [
        [new Vector2(), new Vector2(1, 2), [1, 2]],
        [new Vector3(), 1.5, [1.5, 1.5, 1.5]],
        [new Vector3(), new Float32Array([1, 2, 3]), [1, 2, 3]],
        [new Vector3(), { z: 3, y: 2, x: 1 }, [1, 2, 3]],
        [new Vector3(), { x: 1, z: 3 }, [1, 0, 3]],
        [new Vector4(0, 0, 0, 0), new Vector4(1, 2, 3, 4), [1, 2, 3, 4], "linear"],
        [new Color(0, 0, 0), new Color(1, 0.5, 0.25), [1, 0.5, 0.25]],
        [new Color(0, 0, 0), [1, 0.5, 0.25], [1, 0.5, 0.25]],
        [new Euler(), new Euler(1, 2, 3), [1, 2, 3], "radians"],
        [{ r: 0, g: 0, b: 0, a: 0 }, [1, 2, 3, 4], [1, 2, 3, 4]],
        [{ x: 0, y: 0, z: 0 }, new Vector3(1, 2, 3), [1, 2, 3]],
        [{ x: 0, y: 0, scale: 0 }, { x: 1, y: 2, scale: 3 }, [1, 2, 3]],
        [{ x: 0, y: 0, scale: 0 }, runInNewContext("({ x: 1, y: 2, scale: 3 })"), [1, 2, 3]],
        [{ x: 0, y: 0, scale: 0 }, Object.assign(Object.create(null), { x: 1, y: 2, scale: 3 }), [1, 2, 3]],
        [[0, 0, 0], new Vector3(1, 2, 3), [1, 2, 3]],
        [fill(9, () => 0), 7, fill(9, () => 7)],
        [new Float64Array(1000), fill(1000, (i) => i), fill(1000, (i) => i)],
    ]) {
        seek(value, target, 0.3, 0.2, space);
        near(
            numbers(value),
            end.map((x) => x * (1 - leftAfter(0.2, 0.3))),
            1e-12,
        );
        untilRest(() => seek(value, target, 0.3, DT, space));
        assert.deepEqual(numbers(value), end);
    }
    assert.equal(seek([], [], 0.3, DT), false);
});

test("a store that rounds keeps to the exact path, and arrives", () => {
    for (const [Kind, end, round] of [
        [Float32Array, 12345.678, Math.fround],
        [Uint8Array, 200, Math.trunc],
        [Float64Array, 1e15, Number],
    ]) {
        for (const length of [3, 50]) {
            const [stored, exact] = [new Kind(length), fill(length, () => 0)];
            untilRest(() => {
                follow(exact, end, 0.1, 1 / 500);
                const moving = follow(stored, end, 0.1, 1 / 500);
                assert.equal(stored[2], round(exact[2]));
                return moving;
            });
            assert.equal(stored[2], round(end));
        }
    }
    let pixels = 0;
    const element = Object.defineProperty({}, "scrollTop", {
        get: () => pixels,
        set(y) {
            pixels = Math.round(y);
        },
    });
    untilRest(() => seek(element, { scrollTop: 5 }, 0.5, DT));
    assert.equal(pixels, 5);
});

test("a rotation in a Float32Array arrives, and keeps its sign whatever the target's sign and length", () => {
    const end = about([1, 2, 3], 2).toArray();
    for (const factor of [3, -0.5]) {
        const [turned, target] = [new Float32Array([0, 0, 0, 1]), end.map((x) => factor * x)];
        untilRest(() => follow(turned, target, 0.2, 1 / 500, "rotation"));
        near(turned, end, 6e-8);
    }
});

test("a mesh's rotation and quaternion stay in step, and each hears of a step once", () => {
    const mesh = new Object3D();
    mesh.rotation.order = "YXZ";
    untilRest(() => seek(mesh.rotation, [0, 1, 0], 0.2, DT, "radians"));
    near(mesh.quaternion, about([0, 1, 0], 1), 1e-12);
    assert.equal(mesh.rotation.order, "YXZ");
    untilRest(() => follow(mesh.quaternion, about([1, 0, 0], 0.5), 0.2, DT, "rotation"));
    near([mesh.rotation.x, mesh.rotation.y], [0.5, 0], 1e-12);

    let changes = 0;
    for (const each of [mesh.rotation, mesh.quaternion]) each._onChange(() => (changes += 1));
    seek(mesh.rotation, 0, 0.2, DT);
    seek(mesh.quaternion, new Quaternion(), 0.2, DT, "rotation");
    assert.equal(changes, 2);
});

test("separate calls move a material's properties at their own pace, and add nothing to it", () => {
    const material = new MeshStandardMaterial({ opacity: 1, roughness: 1 });
    const keys = Reflect.ownKeys(material);
    for (let frame = 0; frame < 30; frame += 1) {
        seek(material, { opacity: 0 }, 0.25, DT);
        if (frame >= 15) seek(material, { roughness: 0.5 }, 1, DT, "scale");
    }
    near([material.opacity, material.roughness], [leftAfter(0.5, 0.25), 0.5 * 2 ** leftAfter(0.25, 1)], 1e-12);
    assert.deepEqual(Reflect.ownKeys(material), keys);
});

test("a component keeps its velocity when the target's form or the array's length changes", () => {
    const [place, list] = [new Vector2(1, 1), [1]];
    for (let frame = 0; frame < 30; frame += 1) {
        seek(place, [0, { x: 0 }, new Vector2()][frame % 3], 0.25, DT);
        list.push(1);
        seek(list, 0, 0.25, DT);
    }
    near([place.x, list[0], list.at(-1)], [leftAfter(0.5, 0.25), leftAfter(0.5, 0.25), leftAfter(DT, 0.25)], 1e-12);
});

test("a change of space starts from rest where the value is", () => {
    const zoom = [1];
    seek(zoom, 100, 0.25, 0.1);
    const from = zoom[0];
    seek(zoom, 100, 0.25, 0.1, "scale");
    near(zoom, [100 * (from / 100) ** leftAfter(0.1, 0.25)], 1e-12);
});

test("an angle takes the short way, and exactly half a turn keeps its sign", () => {
    for (const [from, target, end] of [
        [350, 10, 370],
        [10, 350, -10],
        [0, 180, 180],
        [0, -180, -180],
        [0, 540, 180],
    ]) {
        const angle = [from];
        untilRest(() => seek(angle, target, 0.2, DT, "degrees"));
        assert.deepEqual(angle, [end]);
    }
});

test("an object and its target may be moved together", () => {
    const [plain, shifted, turned, carried] = [[0], [0], new Quaternion(), new Quaternion()];
    const carry = about([0, 1, 0], 2);
    for (let frame = 0; frame < 40; frame += 1) {
        if (frame === 20) {
            shifted[0] += 1000;
            carried.premultiply(carry);
        }
        follow(plain, frame, 0.3, DT);
        follow(shifted, frame + (frame < 20 ? 0 : 1000), 0.3, DT);
        follow(turned, about([0, 1, 0], frame / 20), 0.3, DT, "rotation");
        follow(carried, about([0, 1, 0], frame / 20 + (frame < 20 ? 0 : 2)), 0.3, DT, "rotation");
    }
    near(shifted[0] - 1000, plain[0], 1e-9);
    near(carried, turned.premultiply(carry), 1e-9);
});

test("after forget, an object starts from rest", () => {
    const place = [0];
    for (let frame = 0; frame < 20; frame += 1) follow(place, frame, 0.3, DT);
    place[0] = 5;
    forget(place);
    follow(place, 0, 0.3, 0.1);
    near(place, [5 * leftAfter(0.1, 0.3)], 1e-12);
});

test("a dt that is not above 0 is a pause, which does not end a loop that has a way to go", () => {
    for (const dt of [0, -1, NaN, Infinity]) {
        const [place, turned, panel] = [new Vector3(0.1, 0.2, 0.3), new Quaternion(), { top: 0.1 }];
        assert.equal(seek(place, place.clone(), 0, dt), false);
        assert.equal(seek(place, 1e9, 0, dt), true);
        assert.equal(seek(panel, { top: 1e9 }, 0, dt), true);
        assert.equal(follow(turned, about([1, 0, 0], 1), 0, dt, "rotation"), true);
        assert.deepEqual([...place, ...turned, panel.top], [0.1, 0.2, 0.3, 0, 0, 0, 1, 0.1]);
    }
});

test("a bad target leaves the last one in force: for a whole vector, or for one number of a long array", () => {
    const left = leftAfter(0.2, 0.3);
    for (const bad of [NaN, -Infinity, null, undefined, "wide"]) {
        const [place, list] = [new Vector2(1, 1), [1, 1, 1, 1, 1]];
        assert.equal(seek(place, { x: bad, y: 9 }, 0.3, 0.1), false);
        for (const target of [
            [0, 0],
            [bad, 9],
        ])
            seek(place, target, 0.3, 0.1);
        near(place, [left, left], 1e-12);
        for (const target of [
            [0, 1, 1, 1, 1],
            [bad, 0, 1, 1, 1],
        ])
            seek(list, target, 0.3, 0.1);
        near(list, [left, leftAfter(0.1, 0.3), 1, 1, 1], 1e-12);
    }
    const [turned, zoom] = [about([0, 0, 1], 1), [2]];
    for (const w of [1, 0]) {
        seek(turned, [0, 0, 0, w], 0.3, 0.1, "rotation");
        seek(zoom, w, 0.3, 0.1, "scale");
    }
    near([...turned, ...zoom], [...about([0, 0, 1], left), 2 ** left], 1e-12);
});

test("a getter or a setter may move another object", () => {
    const [numbers, other] = [[1, 1], new Vector2()];
    const busy = {};
    ["x", "y"].forEach((key, i) => {
        const get = () => (seek(other, 9, 5, 0), numbers[i]);
        Object.defineProperty(busy, key, {
            get,
            set(value) {
                seek(other, 9, 5, 0);
                numbers[i] = value;
            },
        });
    });
    for (const target of [0, { x: 0, y: 0 }, [0, 0]]) seek(busy, target, 0.3, 0.1);
    near(numbers, [leftAfter(0.3, 0.3), leftAfter(0.3, 0.3)], 1e-12);
});

test("a mistake throws, says what is wrong, and moves nothing", () => {
    for (const [name, message, object, ...rest] of [
        ["TypeError", /target must be an array or an object/, { opacity: 1 }, 0, 0.2, DT],
        ["TypeError", /target must be an array or an object/, new Color(), 0xff0000, 0.2, DT],
        ["TypeError", /target must be an array or an object/, new Quaternion(), 1, 0.2, DT, "rotation"],
        ["TypeError", /target must be/, new Vector3(), undefined, 0.2, DT],
        ["TypeError", /no number "opactiy"/, { top: 0, opacity: 1 }, { top: 1, opactiy: 0 }, 0.2, DT],
        ["TypeError", /no number "z"/, new Vector2(), { x: 1, y: 1, z: 1 }, 0.2, DT],
        ["TypeError", /2 components/, new Vector2(), new Vector3(1, 1, 1), 0.2, DT],
        ["TypeError", /3 components/, new Vector3(), new Color(), 0.2, DT],
        ["TypeError", /5 components/, new Float32Array(5), [1, 2], 0.2, DT],
        ["TypeError", /with a w needs a space/, new Quaternion(), about([1, 0, 0], 1), 0.2, DT],
        ["TypeError", /with a w needs a space/, new Vector4(), 2, 0.2, DT],
        ["TypeError", /rotation needs 4/, new Vector3(), [1, 1, 1], 0.2, DT, "rotation"],
        ["TypeError", /space must be one of linear, /, [0], 1, 0.2, DT, "angle"],
        ["TypeError", /space must be/, [0], 1, 0.2, DT, 10],
        ["TypeError", /dt must be/, [0], 1, 0.2],
        ["TypeError", /dt must be/, [0], 1, 0.2, { deltaTime: 1 }],
        ["TypeError", /smoothTime/, [0], 1, "0.2", DT],
        ["TypeError", /value must be an array or an object/, 0, 1, 0.2, DT],
        ["RangeError", /smoothTime must be 0 or more/, [0], 1, -1, DT],
        ["RangeError", /smoothTime must be 0 or more/, [0], 1, NaN, DT],
        ["RangeError", /must be finite/, [0, NaN], 1, 0.2, DT],
        ["RangeError", /scale/, [0], 1, 0.2, DT, "scale"],
        ["RangeError", /quaternion/, [0, 0, 0, 0], [0, 0, 0, 1], 0.2, DT, "rotation"],
    ]) {
        const before = JSON.stringify(object);
        for (const step of [follow, seek]) assert.throws(() => step(object, ...rest), { name, message });
        assert.equal(JSON.stringify(object), before);
    }
});

test("bundled, minified and gzipped it is at most 3 KB, with no WebAssembly", (t) => {
    const stdin = { contents: 'export * from "dampkit/lite"', resolveDir: USER };
    const [{ text }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
    t.diagnostic(`${gzipSync(text).length} bytes`);
    assert(gzipSync(text).length <= 3000);
    assert.doesNotMatch(text, /WebAssembly|import/);
});

test("after an object's first call, a step allocates nothing", (t) => {
    // The compiler works in line and no collection runs, so that the heap's growth is the same on a busy machine.
    const flags = ["--no-concurrent-recompilation", "--expose-gc", "--min-semi-space-size=64"];
    const script = fileURLToPath(new URL("lite-allocation.js", import.meta.url));
    const bytes = JSON.parse(run(process.execPath, [...flags, script, LITE]));
    t.diagnostic(JSON.stringify(bytes));
    assert.equal(Object.keys(bytes).length, 11);
    // The least that can be allocated is a number, of 12 or 16 bytes.
    for (const [kind, each] of Object.entries(bytes)) assert(each >= 0 && each < 1, `${kind}: ${each} bytes a step`);
});

test("the declarations take three.js's types, and refuse mistakes", () => {
    const file = join(USER, "lite-usage.mts");
    copyFileSync(new URL("lite-usage.mts", import.meta.url), file);
    const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "node16", "--target", "es2022"];
    run("node_modules/.bin/tsc", [...flags, "--types", "three", file]);
});
