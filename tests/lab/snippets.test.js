// The code that Take it home offers, against a compiler.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { ALL, labTest, OWN } from "./lab.js";
import { LANGUAGES } from "./languages.js";

const RIG = "deadZone=0.2&leashed=true&maxDistance=0.6&usesFallTime=true&usesBrakeTime=true&bounded=true&max=1.5";

/** The subject's snippet in each language that has it, with what to put it through and where it should `end`. */
async function samplesOf(page, subject, trial) {
    const listings = await page
        .locator(`#code-${subject} pre:visible`)
        .evaluateAll((all) => all.map((pre) => [pre.id, pre.textContent]));
    return listings.map(([id, text]) => ({ language: id.split("-")[0], text, ...trial }));
}

/** Each snippet is fed with the CSV's input, and should end where the CSV does. */
async function smootherSamples(lab, page) {
    const samples = [];
    for (const fragment of [
        `scenario=sine&height=2&noise=0.1&guard=true&maxSpeed=1.5&lead=0.5&lagDistance=0.5&speedTime=0.3&${RIG}`,
        "scenario=ramp&mode=seek&moverMode=drive&limited=false&easeIn=false",
        "scenario=ramp&limited=false&lagDistance=0",
        "scenario=step&maxSpeed=0.9",
        `scenario=stick&positive=0.5&neutral=0.375&changeRate=4&${RIG}`,
        "scenario=stick&smoothTime=0&dampingRatio=0&moverMode=drive&limited=false",
    ]) {
        await lab.open(
            `v=1&smoothers=${ALL}&smoothTime=0.3&frequency=1&dampingRatio=0.5&dt=0.125&duration=1.25&${fragment}`,
        );
        const rows = await lab.csv();
        for (const smoother of ALL) {
            // For the graph's very numbers, the page asks for a first call with dt = 0, which the CSV's first row is.
            const primed = /step|ramp/.test(fragment) && OWN.includes(smoother);
            const own = rows.filter((row) => row.smoother === smoother).slice(primed ? 0 : 1);
            // The CSV's input is the stick's level times the speed, which is 2.
            const [name, scale] = fragment.includes("stick")
                ? ["stick", 0.5]
                : [smoother === "mover" ? "rate" : "target", 1];
            const end = Number(own.at(-1).position);
            assert.notEqual(end, 0, `${smoother}, ${fragment}`);
            const steps = own.map((row) => ({ dt: row.dt, [name]: row.input * scale }));
            samples.push(...(await samplesOf(page, smoother, { given: { start: 0 }, steps, result: ["value"], end })));
        }
    }
    return samples;
}

async function samplesOfEachAxis(page, subject, name, ends, trial) {
    const axes = ends.map((end, axis) => samplesOf(page, subject, { ...trial, result: [name, axis], end }));
    return (await Promise.all(axes)).flat();
}

/** The camera, with no ease-in, after a second behind a hero who has jumped 4 to the right and 5 down. */
async function cameraSamples(lab, page) {
    await lab.open(
        "v=1&view=home&source=camera&cameraEaseIn=false&cameraTimeX=0.8&cameraFallTime=0.4&cameraZoneX=1.5&cameraZoneY=0.5&cameraLeash=4.5",
    );
    // A gap of e beyond the dead zone shrinks as exp(−t/T). The leash takes up the rest at once.
    const ends = [20 + 4 - 1.5 - 2.5 * Math.exp(-1 / 0.8), 10 - 5 + 0.5 + 4 * Math.exp(-1 / 0.4)];
    const trial = { given: { start: [20, 10], hero: [24, 5] }, steps: [{ dt: 0 }, { dt: 1 }] };
    return samplesOfEachAxis(page, "camera", "centre", ends, trial);
}

/** A player at (t, −t/2) who sends on every frame, and then not at all for one. */
async function networkSamples(lab, page) {
    const samples = [];
    for (const [dt, packets, margin, fragment] of [
        // The delay drifts to its place in 12 frames, and the last frame is past the last packet.
        [1 / 8, 16, 0.05, "maxExtrapolation=0.2"],
        // The delay jumps to its place, and 40 packets wait, which are more than the usual capacity.
        [1 / 64, 48, 0.625, "sendRate=64"],
    ]) {
        await lab.open(`v=1&view=home&source=network&snapshotTime=0&margin=${margin}&${fragment}`);
        const stamps = Array.from({ length: packets }, (_, frame) => frame * dt);
        const steps = [...stamps.map((stamp) => ({ stamp, place: [stamp, -stamp / 2], dt })), { dt }];
        // Data gets one frame old, so the delay is a frame and the margin.
        const time = stamps.at(-1) + dt - margin;
        samples.push(...(await samplesOfEachAxis(page, "network", "shown", [time, -time / 2], { given: {}, steps })));
    }
    return samples;
}

labTest("the code to paste compiles in each language, and moves as the graph does", async (lab, page) => {
    const samples = [];
    for (const collect of [smootherSamples, cameraSamples, networkSamples]) samples.push(...(await collect(lab, page)));
    // Six scenarios of 14 smoothers, or of dampkit's 6, and two axes of the camera and of two links. GDScript has no
    // mover, and its smooth-damp takes three of the scenarios. dampkit/lite takes two.
    const counts = { cpp: 90, csharp: 90, gdscript: 33, javascript: 42, lite: 2, c: 42 };
    const folder = mkdtempSync(join(tmpdir(), "dampkit-lab-"));
    try {
        for (const [language, run] of Object.entries(LANGUAGES)) {
            const own = samples.filter((sample) => sample.language === language);
            const ends = [...run(own, folder).matchAll(/^= (\S+)/gm)].map(([, end]) => Number(end));
            assert.deepEqual([own.length, ends.length], [counts[language], counts[language]], language);
            own.forEach(({ text, end }, i) =>
                assert(Math.abs(ends[i] - end) < 1e-5, `${ends[i]}, not ${end}:\n${text}`),
            );
        }
    } finally {
        rmSync(folder, { recursive: true });
    }
});
