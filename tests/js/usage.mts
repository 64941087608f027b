import { durationBounce, Follower, halfLife, Mover, NoiseFilter, oneEuro, SmoothDamp, Snapshots, Spring } from "dampkit";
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
