// A bottom sheet that is dragged, flung and sprung to a stop. Its loop runs only while the spring moves.
import { Damper, durationBounce, Spring } from "dampkit";

// Heights are in percent of the window's, so a resize needs no code.
const STOPS = [15, 50, 90];
const COAST_SECONDS = 0.2;

const sheet = document.getElementById("sheet");
const handle = document.getElementById("handle");
const reducedMotion = matchMedia("(prefers-reduced-motion)");

const height = new Spring(STOPS[0], durationBounce(0.45, 0.25));
// It trails the finger. Its velocity is the finger's without the jitter, and fades when the finger pauses.
const finger = new Damper(0, { smoothTime: 0.04 });

let drag = null;
let request = 0;
let lastFrame = 0;

function draw() {
    sheet.style.translate = `0 ${100 - height.value()}dvh`;
}

function frame(now) {
    height.update((now - lastFrame) / 1000);
    lastFrame = now;
    if (reducedMotion.matches || height.settled(0.02)) height.finish();
    else request = requestAnimationFrame(frame);
    draw();
}

function springTo(stop) {
    height.setTarget(stop);
    handle.setAttribute("aria-valuenow", stop);
    cancelAnimationFrame(request);
    lastFrame = performance.now();
    request = requestAnimationFrame(frame);
}

const heightOf = (event) => 100 - (100 * event.clientY) / innerHeight;

function track(event, place) {
    finger.follow(place, (event.timeStamp - drag.time) / 1000);
    drag.time = event.timeStamp;
}

sheet.addEventListener("pointerdown", (event) => {
    if (drag || event.button !== 0) return;
    sheet.setPointerCapture(event.pointerId);
    cancelAnimationFrame(request);
    drag = { id: event.pointerId, grip: height.value() - heightOf(event), time: event.timeStamp };
    finger.reset(height.value());
});

sheet.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.id) return;
    height.reset(Math.min(Math.max(heightOf(event) + drag.grip, 0), 100));
    track(event, height.value());
    draw();
});

// This comes when the pointer is lifted, and also when the browser cancels it.
sheet.addEventListener("lostpointercapture", (event) => {
    if (event.pointerId !== drag?.id) return;
    track(event, height.value());
    drag = null;
    const heading = height.value() + finger.velocity() * COAST_SECONDS;
    height.setVelocity(finger.velocity());
    springTo(STOPS.reduce((a, b) => (Math.abs(b - heading) < Math.abs(a - heading) ? b : a)));
});

handle.addEventListener("keydown", (event) => {
    const at = STOPS.indexOf(height.target());
    const stop = STOPS[{ ArrowUp: at + 1, ArrowDown: at - 1, Home: 0, End: STOPS.length - 1 }[event.key]];
    if (drag || stop === undefined) return;
    event.preventDefault();
    springTo(stop);
});

springTo(STOPS[0]);
