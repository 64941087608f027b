// Compiled, and not run.
import { follow, forget, seek, type Space } from "dampkit/lite";
import { Color, Mesh, MeshStandardMaterial, PerspectiveCamera, Vector2, Vector4 } from "three";

const camera = new PerspectiveCamera();
const mesh = new Mesh(undefined, new MeshStandardMaterial());
const dt = 1 / 60;
const space: Space = "radians";
declare const wanted: Partial<{ fov: number; zoom: number }>;

export const moving: boolean = follow(camera.position, mesh.position, 0.25, dt);
follow(camera.position, [1, 2, 3] as const, 0.25, dt);
follow(camera.position, { x: 1, y: 2, z: 3 }, 0.25, dt);
follow({ x: 0, y: 0, z: 0 }, camera.position, 0.25, dt);
follow(mesh.rotation, { y: 1 }, 0.2, dt, space);
follow(mesh.rotation, camera.rotation, 0.2, dt, space);
follow(mesh.quaternion, camera.quaternion, 0.2, dt, "rotation");
seek(new Vector4(), 1, 0.25, dt, "linear");
seek(mesh.scale, 1.5, 0.25, dt);
seek(mesh.material, { opacity: 0 }, 0.25, dt);
seek(mesh.material.color, new Color("red"), 0.25, dt);
seek(mesh.material.color, [1, 0, 0], 0.25, dt);
seek(camera, wanted, 0.25, dt);
seek(new Float32Array(8), [1], 0.1, dt);
seek([0, 0, 0], mesh.position, 0.1, dt);
forget(camera.position);

export class Panel {
    top = 0;
    step = () => seek(this, { top: 1 }, 0.2, dt);
}

// @ts-expect-error a number cannot be moved in place
seek(camera.fov, 1, 0.25, dt);
// @ts-expect-error one number for a material
seek(mesh.material, 0, 0.25, dt);
// @ts-expect-error one number for a colour
seek(mesh.material.color, 0xff0000, 0.25, dt);
// @ts-expect-error a key that the object lacks
seek(mesh.material, { opactiy: 0 }, 0.25, dt);
// @ts-expect-error a property that is no number
seek(mesh.material, { visible: 0 }, 0.25, dt);
// @ts-expect-error too few components
seek(mesh.position, new Vector2(), 0.25, dt);
// @ts-expect-error no dt
seek(mesh.scale, 1, 0.25);
// @ts-expect-error no such space
seek(mesh.scale, 1, 0.25, dt, "angle");
