// Prints the bytes that a step of dampkit/lite allocates, for several kinds of value in one program.
// usage: node --expose-gc tests/js/lite-allocation.js MODULE
import { getHeapSpaceStatistics } from "node:v8";

import { Color, Euler, MeshBasicMaterial, Quaternion, Vector2, Vector3 } from "three";

const { follow, seek } = await import(process.argv[2]);

const STEPS = 10_000;
const same = (make, space) => ({ value: make(0.5), targets: [make(0.25), make(0.75)], space });
const cases = Object.entries({
    Vector2: same((x) => new Vector2(x, x), "scale"),
    Vector3: same((x) => new Vector3(x, x, x)),
    Color: same((x) => new Color(x, x, x)),
    Euler: same((x) => new Euler(x, x, x), "radians"),
    Quaternion: same((x) => new Quaternion(x, 0.5, 0.1, 1.5).normalize(), "rotation"),
    "plain vector": same((x) => ({ x, y: x, z: x })),
    "one number": { value: new Vector3(0.5, 0.5, 0.5), targets: [1, 2] },
    material: { ...same((x) => ({ opacity: x })), value: new MeshBasicMaterial({ opacity: 0.5 }) },
    Array: same((x) => [x, x, x]),
    Float32Array: same((x) => new Float32Array(20).fill(x)),
    Float64Array: same((x) => new Float64Array(3).fill(x)),
});

function play({ value, targets, space }, steps) {
    for (let i = 0; i < steps; i += 2) {
        follow(value, targets[0], 0.3, 0.016, space);
        seek(value, targets[1], 0.2, 0.017, space);
    }
}

const young = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;

function bytesPerStep(each) {
    globalThis.gc();
    const before = young();
    play(each, STEPS);
    return (young() - before) / STEPS;
}

// Until the engine has compiled the code, it allocates for every fraction.
for (let round = 0; round < 20; round += 1) for (const [, each] of cases) play(each, 500);
const least = (each) => Math.min(...[1, 2].map(() => bytesPerStep(each)));
console.log(JSON.stringify(Object.fromEntries(cases.map(([name, each]) => [name, least(each)]))));
