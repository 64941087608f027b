// The names that a JavaScript sample in the docs may use without declaring them.
import { Object3D, Quaternion, Vector2, Vector3 } from "three";

Object.assign(globalThis, {
    camera: new Object3D(),
    player: new Object3D().translateX(1),
    mesh: new Object3D(),
    platform: new Object3D(),
    element: { style: {} },
    dt: 1 / 60,
    sinceLast: 1 / 90,
    room: 2,
    bearing: -100,
    loudness: 0.8,
    stick: new Vector2(0.5, -1),
    keys: new Vector2(1, 0),
    sample: new Vector3(1, 2, 3),
    turn: new Quaternion(),
    predicted: new Vector3(),
    corrected: new Vector3(1, 0, 0),
    packet: { time: 1000.05, position: new Vector3(1, 2, 3) },
});
