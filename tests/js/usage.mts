import {
    durationBounce,
    Follower,
    halfLife,
    Mover,
    NoiseFilter,
    oneEuro,
    SmoothDamp,
    Snapshots,
    Spring,
} from "dampkit";
import type { Value } from "dampkit";
import { Color, Object3D, Vector3 } from "three";

const [camera, player, dt] = [new Object3D(), new Object3D(), 0.1];

const rig = new Follower(camera.position, { smoothTime: 0.3, deadZone: [1, 0.5, 0] });
const written: Vector3 = rig.follow(player.position, dt, camera.position);
const fresh: { x: number; y: number; z: number } = rig.follow(player.position, player.quaternion, dt);
const turn = new SmoothDamp(camera.quaternion, { space: "rotation", ...halfLife(0.2) });
turn.follow(player.quaternion, dt, camera.quaternion).normalize();
const panel = new Spring(0, durationBounce(0.5, 0.3));
const left: number = panel.seek(300, dt);
const tint: { r: number } = new Spring(new Color()).value();
const pair: number[] = new Mover([0, 0]).drive([1, 0], dt);
const steady: number = new NoiseFilter(0, oneEuro(1, 2)).follow(1, dt);
const remote: Vector3 = new Snapshots(player.position, { capacity: 64 }).play(5, player.position);
rig.settings.deadZone = 2;
rig.settings.setFall(halfLife(0.1));

// The types of gl-matrix, in which a vec3 is a tuple or any indexed collection.
interface IndexedCollection extends Iterable<number> {
    readonly length: number;
    [index: number]: number;
}
type vec3 = [number, number, number] | IndexedCollection;
declare function add(out: vec3, a: vec3, b: readonly [number, number, number] | IndexedCollection): vec3;
declare const sum: vec3;
declare function create(): vec3;
const drift = new SmoothDamp(create());
add(sum, sum, drift.value());
add(sum, sum, drift.follow(sum, dt, sum));
add(sum, sum, new Spring(new Float32Array(3)).velocity());

const saved: typeof rig = rig.clone();
rig.copyFrom(saved);
const wide = new Spring(5);
panel.copyFrom(wide);
const mixed: Spring[] = [panel, new Spring(new Color())];
const numbers: Spring<number>[] = [panel, wide];
const chase = <T extends Value>(spring: Spring<T>, target: T) => spring.follow(target, dt);

// @ts-expect-error a number is no target for a vector
rig.follow(1, dt);
// @ts-expect-error nor for gl-matrix's
drift.seek(1, dt);
// @ts-expect-error nor is it a state of one
new Snapshots(player.position).push(0, 1);
// @ts-expect-error a dt is needed
panel.seek(1);
// @ts-expect-error a copy is of the same class
panel.copyFrom(new Mover(0));
// @ts-expect-error a new result is a plain object
rig.value().normalize();
// @ts-expect-error a Spring has no half-life
new Spring(0, halfLife(1));
// @ts-expect-error a misspelt setting
new SmoothDamp(0, { smoothtime: 1 });
// @ts-expect-error a Follower has no rotation
new Follower(camera.quaternion, { space: "rotation" });
// @ts-expect-error a Mover has no target
new Mover(0).follow(1, dt);
// @ts-expect-error a NoiseFilter has no timeToReach
new NoiseFilter(0).timeToReach(1);
