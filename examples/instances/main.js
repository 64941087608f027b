// 2,000 instances that move between a grid and a ball. One call steps them all, and the loop ends when they rest.
import { seek } from "dampkit/lite";
import * as THREE from "three";

const COUNT = 2000;

const grid = new Float32Array(3 * COUNT);
const ball = new Float32Array(3 * COUNT);
const point = new THREE.Vector3();
const colour = new THREE.Color();
export const mesh = new THREE.InstancedMesh(new THREE.OctahedronGeometry(0.4), new THREE.MeshLambertMaterial(), COUNT);
// Its bounding sphere would not follow the instances.
mesh.frustumCulled = false;

for (let i = 0; i < COUNT; i += 1) {
    point.set((i % 50) - 24.5, 0, Math.floor(i / 50) - 19.5).toArray(grid, 3 * i);
    point.setFromSphericalCoords(15, Math.acos(1 - (2 * i + 1) / COUNT), 2.39996 * i).toArray(ball, 3 * i);
    mesh.setColorAt(i, colour.setHSL(0.55 + (0.45 * i) / COUNT, 0.8, 0.35));
}

const scene = new THREE.Scene().add(mesh, new THREE.HemisphereLight("white", "gray", 3));
scene.background = new THREE.Color("#dfe9f3");
const camera = new THREE.PerspectiveCamera();
camera.position.set(0, 32, 42);
camera.lookAt(0, 0, 0);
const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);

const positions = grid.slice();
const matrix = new THREE.Matrix4();
let wanted = grid;
let request = 0;
let lastFrame = 0;

function frame(now) {
    const moving = seek(positions, wanted, 0.25, (now - lastFrame) / 1000);
    lastFrame = now;
    for (let i = 0; i < COUNT; i += 1) mesh.setMatrixAt(i, matrix.setPosition(point.fromArray(positions, 3 * i)));
    mesh.instanceMatrix.needsUpdate = true;
    renderer.render(scene, camera);
    request = moving ? requestAnimationFrame(frame) : 0;
}

function wake() {
    if (request) return;
    lastFrame = performance.now();
    request = requestAnimationFrame(frame);
}

function fit() {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
    wake();
}
fit();
addEventListener("resize", fit);

document.querySelector("button").addEventListener("click", () => {
    wanted = wanted === grid ? ball : grid;
    wake();
});
