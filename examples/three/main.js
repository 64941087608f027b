// A chase camera behind a car that drives in a circle. It keeps its distance at every frame rate.
import { SmoothDamp } from "dampkit";
import * as THREE from "three";

const RADIUS = 30;
const SPEED = 12;

const scene = new THREE.Scene();
scene.background = new THREE.Color("#dfe9f3");
const car = new THREE.Mesh(new THREE.BoxGeometry(1.6, 1, 3), new THREE.MeshLambertMaterial({ color: "#0072b2" }));
const ground = new THREE.Mesh(new THREE.BoxGeometry(200, 0, 200), new THREE.MeshBasicMaterial({ color: "#b9c4b0" }));
scene.add(car, ground, new THREE.HemisphereLight("white", "gray", 3));

const cone = new THREE.Mesh(new THREE.ConeGeometry(0.3, 0.8, 8), new THREE.MeshLambertMaterial({ color: "#d55e00" }));
for (let i = 0; i < 80; i += 1) {
    cone.position.setFromCylindricalCoords(RADIUS + (i % 2 ? 3 : -3), (2 * Math.PI * i) / 80, 0.4);
    scene.add(cone.clone());
}

/** @type {(time: number) => void} */
function driveTo(time) {
    const angle = (SPEED / RADIUS) * time;
    car.position.set(RADIUS * Math.cos(angle), 0.5, -RADIUS * Math.sin(angle));
    car.rotation.y = angle;
    car.updateMatrixWorld();
}

const seat = new THREE.Vector3();
const seatBehindCar = () => car.localToWorld(seat.set(0, 3, 5));

driveTo(0);
const camera = new THREE.PerspectiveCamera();
const place = new SmoothDamp(seatBehindCar(), { smoothTime: 0.3 });
const gaze = new SmoothDamp(car.position, { smoothTime: 0.1 });
const focus = new THREE.Vector3();

const renderer = new THREE.WebGLRenderer({ antialias: true });
document.body.append(renderer.domElement);
function fit() {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
}
fit();
addEventListener("resize", fit);

const rate = /** @type {HTMLSelectElement} */ (document.getElementById("rate"));
const distance = /** @type {HTMLOutputElement} */ (document.getElementById("distance"));
let time = 0;
let last = performance.now();

renderer.setAnimationLoop((now) => {
    const fps = Number(rate.value);
    if (fps > 0 && now - last < 1000 / fps - 4) return;
    // A hidden tab gets no frames, and the car waits for it.
    const dt = Math.min(Math.max(now - last, 0) / 1000, 0.2);
    last = now;
    driveTo((time += dt));

    place.follow(seatBehindCar(), dt, camera.position);
    camera.lookAt(gaze.follow(car.position, dt, focus));

    distance.value = camera.position.distanceTo(car.position).toFixed(2);
    renderer.render(scene, camera);
});
