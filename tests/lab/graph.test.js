import assert from "node:assert/strict";

import { CLIPBOARD, labTest } from "./lab.js";

labTest("it opens on the bug", async (lab) => {
    await lab.open();
    assert.equal(
        await lab.text("#stops"),
        "unity stops dead on frames 41 and 103\ndampkit smooth-damp never stops dead",
    );
    assert.match(await lab.text("#look-at"), /^Look at the velocity/);
});

labTest("each preset shows what its sentence says", async (lab, page) => {
    await lab.open();
    await lab.click("The same at 60 fps");
    assert.match(await lab.text("#stops"), /^unity stops dead on frame 200\n/);
    await page.locator("#charts").press("End");
    await lab.drawn();
    assert.match(await lab.text("#readout"), /Position out\s+0\.27463/);

    await lab.click("The moving-target fix");
    assert.match(await lab.text("#stops"), /moving-target stops dead on frames 80 and 200\ndampkit smooth-damp never/);

    await lab.click("Lerp against damping");
    const spread = async (smoother) => parseFloat(await lab.text(`#rates-${smoother} dd >> nth=0`));
    assert((await spread("lerp")) > 50 && (await spread("lerp-dt")) > 5);
    assert.deepEqual([await spread("exp-lerp"), await spread("damper")], [0, 0]);

    await lab.click("Jitter");
    const late = (await lab.csv()).filter((row) => row.time > 2);
    const shake = (smoother) =>
        Math.max(...late.filter((row) => row.smoother === smoother).map((row) => Math.abs(row.distance - 0.2)));
    assert(shake("smooth-damp") < 1e-12 && shake("unity") > 0.01);

    await lab.click("Fixed-step stutter");
    assert.equal(await page.inputValue("#tickRate"), "50");
    assert(await page.isVisible("#bodies"));

    await lab.click("The bug");
    assert.equal(await page.getByRole("button", { pressed: true }).innerText(), "The bug");
});

labTest("the cursor follows the mouse, the arrow keys, its slider and a listed stop", async (lab, page) => {
    await lab.open();
    const area = await page.locator(".u-over").first().boundingBox();
    await page.mouse.move(area.x + area.width / 2, area.y + 20);
    assert.equal(await lab.frame(), 59);
    await page.keyboard.press("ArrowRight");
    assert.equal(await lab.frame(), 60);
    await page.locator("#charts").press("Shift+ArrowLeft");
    assert.equal(await lab.frame(), 50);
    await page.locator("#frame").press("ArrowLeft");
    assert.equal(await lab.frame(), 49);
    await lab.click("Go to frame 103");
    assert.equal(await lab.frame(), 103);
    assert.match(await lab.text("#readout"), /Velocity in\s+-1\.13466\d{8}[^]*dt\s+0\.03333\s[^]*Velocity out\s+0\s/);
});

labTest("the ends of every range give finite numbers", async (lab) => {
    const all =
        "v=1&smoothers=smooth-damp,damper,spring,follower,mover,unity,gems,zero-check,moving-target,lerp,lerp-dt,exp-lerp";
    for (const extreme of [
        "smoothTime=0&maxSpeed=0&frequency=0&dampingRatio=0&speed=0&dt=10&duration=0.01&bounded=true&min=1&max=-1&leashed=true&maxDistance=0",
        "smoothTime=0&limited=false&guard=true&speed=1000000&changeRate=1000000&frequency=1000&usesFallTime=true&fallTime=100&usesBrakeTime=true&brakeTime=0",
        "smoothTime=100&dampingRatio=100&lead=1&scenario=sine&period=0.01&height=-1000000&dt=10&duration=120&rates=1,2",
    ]) {
        await lab.open(`${all}&${extreme}`);
        assert.equal(await lab.text("#link-message"), "");
        await lab.click("Frame rates", "tab");
        assert.doesNotMatch(await lab.text("#view-rates"), /NaN|∞/);
        assert.doesNotMatch(JSON.stringify(await lab.csv()), /NaN|Infinity/);
    }
});

labTest(
    "a click pins a frame, and pointing only shows one",
    async (lab, page) => {
        await lab.open();
        const area = await page.locator(".u-over").first().boundingBox();
        // Frame 103 is the 104th of 120.
        await page.mouse.click(area.x + (area.width * 104) / 120, area.y + 60);
        await page.mouse.move(area.x + area.width / 2, area.y + 20, { steps: 5 });
        assert.equal(await lab.frame(), 59);
        await lab.click("Copy link");
        assert.equal(await lab.frame(), 103);
        assert.match(await lab.clipboard(), /&frame=103&/);
    },
    CLIPBOARD,
);

labTest(
    "at 1280 by 800, the scenario is in sight, and a click on a stop shows its numbers",
    async (lab) => {
        await lab.open();
        assert(await lab.inSight("#scenario"));
        await lab.click("Go to frame 41");
        assert((await lab.inSight("#readout")) && (await lab.inSight("#frame-heading")));
    },
    { viewport: { width: 1280, height: 800 } },
);

labTest("after a click on a slider, a preset or the tab, the arrow keys move the cursor", async (lab, page) => {
    await lab.open();
    for (const control of ["#smoothTime-slider", "#presets button >> nth=0", "#tab-graph", "#limited"]) {
        await page.click(control);
        const [frame, smoothTime] = [await lab.frame(), await page.inputValue("#smoothTime")];
        await page.keyboard.press("ArrowRight");
        assert.equal(await lab.frame(), frame + 1, control);
        assert.equal(await page.inputValue("#smoothTime"), smoothTime, control);
    }
    // A slider that the keyboard has reached keeps them.
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("ArrowLeft");
    assert(Number(await page.inputValue("#smoothTime")) < 1);
});

labTest("a stop within one frame is ringed whoever makes it", async (lab) => {
    await lab.open();
    await lab.set("guard", true);
    await lab.set("changeRate", 50);
    assert.match(
        await lab.text("#stops"),
        /^unity stops dead on .*\b9[45]\ndampkit smooth-damp stops dead on .*\b9[45]$/,
    );
});

labTest("a step is drawn as a step, with its target, overshoot and settling time", async (lab, page) => {
    await lab.open(
        "v=1&smoothers=damper,spring,follower&smoothTime=0.5&frequency=1&dampingRatio=0.5&deadZone=0.25&dt=0.001",
    );
    await page.evaluate(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
            this.canvas.dataset.labels = `${this.canvas.dataset.labels ?? ""}${text};`;
            fillText.call(this, text, ...place);
        };
    });
    await lab.set("scenario", "step");
    assert.match(await page.locator("#charts canvas").last().getAttribute("data-labels"), / s;0;(0\.5;)?1;$/);
    assert.match(await lab.text("#charts figcaption >> nth=0"), /^Position and target/);
    const [damper, spring, follower] = (await lab.text("#stops")).split("\n");
    // T ln 100; exp(−πζ / √(1 − ζ²)); and (1 + u) exp(−u) = 0.01 at u = 2t/T = 6.638.
    assert.match(damper, /no overshoot; within 1% from 2\.3 s/);
    assert.match(spring, /overshoots by 16%/);
    assert.match(follower, /no overshoot; within 1% from 1\.66 s/);
    await lab.set("duration", 1);
    assert.match(await lab.text("#stops"), /damper.*not within 1% by the end/);
});
