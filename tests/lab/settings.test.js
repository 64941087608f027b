import assert from "node:assert/strict";

import { labTest } from "./lab.js";

labTest("every setting changes the graph, by its box and by its slider", async (lab, page) => {
    await lab.open("v=1&smoothers=unity,smooth-damp,spring&maxDistance=0.5&min=-5&max=0.75");
    const changes = [
        ["smoothTime", 0.5],
        ["guard", true],
        ["maxSpeed", 1],
        ["limited", false],
        ["frequency", 2],
        ["dampingRatio", 0.3],
        ["speed", 3],
        ["positive", 0.5],
        ["neutral", 0.25],
        ["negative", 0.75],
        ["changeRate", 6],
        ["wholeFrames", false],
        ["dt", 0.02],
        ["duration", 3],
        ["scenario", "stick-absolute"],
        ["lead", 0.5],
        ["mode", "seek"],
        ["scenario", "step"],
        ["height", 2],
        ["smoothers-follower", true],
        ["deadZone", 0.5],
        ["leashed", true],
        ["maxDistance", 0.75],
        ["leashed", false],
        ["easeIn", false],
        ["bounded", true],
        ["max", 0.5],
        ["smoothers-mover", true],
        ["scenario", "ramp"],
        ["scenario", "sine"],
        ["period", 1],
        ["min", -0.1],
        ["usesFallTime", true],
        ["fallTime", 0.05],
        ["moverMode", "drive"],
        ["scenario", "stick"],
        ["bounded", false],
        ["neutral", 1],
        ["usesBrakeTime", true],
        ["brakeTime", 0.3],
        ["pacing", "random"],
        ["seed", 2],
        ["pacing", "hitches"],
        ["smoothers-noise-filter", true],
        ["lagDistance", 0.5],
        ["speedTime", 0.5],
        ["noise", 0.2],
        ...["damper", "gems", "zero-check", "moving-target", "lerp", "lerp-dt", "exp-lerp", "one-euro"].map((name) => [
            `smoothers-${name}`,
            true,
        ]),
        ...["unity", "smooth-damp", "spring", "follower", "mover"].map((name) => [`smoothers-${name}`, false]),
        ...["target", "distance"].map((name) => [`traces-${name}`, true]),
        ...["position", "target", "distance", "velocity", "input"].map((name) => [`traces-${name}`, false]),
    ];
    let before = await lab.charts();
    const expectChange = async (what) => {
        const now = await lab.charts();
        assert(now !== before, `${what} changed nothing`);
        before = now;
    };
    for (const [id, value] of changes) {
        await lab.set(id, value);
        await expectChange(`${id} = ${value}`);
        const slider = page.locator(`#${id}-slider`);
        if ((await slider.count()) === 0) continue;
        await slider.press("PageDown");
        await lab.drawn();
        await expectChange(`the slider of ${id}`);
        assert(Number(await page.inputValue(`#${id}`)) < value, id);
    }
    assert.equal(before, "");
});

labTest("a bad value gives a message beside its control and keeps the graph", async (lab, page) => {
    await lab.open("v=1&positive=0&neutral=0");
    const good = await lab.charts();
    const cases = [
        ["smoothTime", "-1", /from 0 to 100/],
        ["speed", "", /not a number/],
        ["maxSpeed", "<b>1</b>", /“<b>1<\/b>” is not a number/],
        ["dt", "0.0001", /capped at 20,000 frames/],
        ["negative", "0", /phases must last/],
        ["pacing", "file", /Load a file/],
    ];
    for (const [id, value, message] of cases) {
        await lab.set(id, value);
        assert.match(await lab.text(`#${id}-message`), message);
        assert.equal(await page.getAttribute(`#${id}`, "aria-invalid"), "true");
        assert((await lab.charts()) === good, id);
    }
    await lab.set("smoothTime", "0,5");
    assert.equal(await lab.text("#smoothTime-message"), "");
    assert.equal(await page.inputValue("#smoothTime"), "0.5");

    await lab.set("smoothers-unity", false);
    await lab.set("smoothers-smooth-damp", false);
    assert.match(await lab.text("#smoothers-smooth-damp-message"), /Keep one/);
    await lab.click("The bug");
    assert.deepEqual(await page.locator(".message:not(:empty)").allInnerTexts(), []);
});

labTest("a setting with no effect is hidden, and Speed has its unit", async (lab, page) => {
    await lab.open("v=1&smoothers=spring");
    for (const [scenario, moves, unit] of [
        ["step", false],
        ["stick", false, "units ahead"],
        ["ramp", true, "units/s"],
    ]) {
        await lab.set("scenario", scenario);
        assert.deepEqual([await page.isVisible("#lead"), await page.isVisible("#mode")], [moves, moves], scenario);
        if (unit) assert.equal(await lab.text("[for=speed]"), `Speed (${unit})`);
    }
    await lab.set("mode", "seek");
    assert(!(await page.isVisible("#lead")));
    assert.deepEqual(await page.locator(".group h2:visible").allInnerTexts(), [
        "Smoothers",
        "Tuning",
        "Frames",
        "Input",
    ]);
});

labTest("Min above Max gets a note", async (lab) => {
    await lab.open("v=1&smoothers=follower&bounded=true");
    assert.equal(await lab.text("#max-note"), "");
    await lab.set("min", 2);
    assert.equal(await lab.text("#max-note"), "Min is above Max, so both count as their midpoint, 1.5.");
    assert.match(await lab.text("#readout"), /Position out\s+1\.5\n/);
});

labTest("a refused value is applied once the way is clear", async (lab) => {
    await lab.open();
    await lab.set("dt", 0.0001);
    await lab.set("duration", 3);
    assert.match(await lab.text("#dt-message"), /capped/);
    await lab.set("duration", 1);
    assert.equal(await lab.text("#dt-message"), "");
    assert.equal(await lab.text("#frame-heading"), "Frame 41, ending at 0.0042 s");
});

labTest("a comma is read as it was meant, or asked about", async (lab, page) => {
    await lab.open("v=1&view=rates");
    for (const [id, typed, outcome] of [
        ["maxSpeed", "1,000", /Write 1000 or 1\./],
        ["maxSpeed", "1,000,000", "1000000"],
        ["maxSpeed", "1,250.5", "1250.5"],
        ["maxSpeed", "0,125", "0.125"],
        ["maxSpeed", "1,5", "1.5"],
        ["rates", "59,94", "59.94"],
        ["rates", "23,976; 7,5, 60", "23.976, 7.5, 60"],
        ["rates", "30,60", "30, 60"],
        ["rates", "24,72,144", "24, 72, 144"],
        ["rates", "60,144", /Write 60\.144 or 60, 144\./],
    ]) {
        await lab.set(id, typed);
        if (outcome instanceof RegExp) assert.match(await lab.text(`#${id}-message`), outcome);
        else assert.deepEqual([await page.inputValue(`#${id}`), await lab.text(`#${id}-message`)], [outcome, ""]);
    }
    await lab.open("v=1&view=rates&rates=59,94&maxSpeed=1,000");
    assert.deepEqual([await page.inputValue("#rates"), await page.inputValue("#maxSpeed")], ["59, 94", "1"]);
});

labTest("a hidden view refuses nothing, and says what it leaves out", async (lab, page) => {
    await lab.open();
    await lab.set("duration", 100);
    assert.equal(await lab.text("#duration-message"), "");
    assert.equal(await page.getAttribute("#frame", "max"), "2999");
    await lab.click("Frame rates", "tab");
    // 20,000 frames at 240 fps.
    assert.match(await lab.text("#rates-cap"), /the first 83\.3 s of 100 s/);
    await lab.set("smoothTime", 0.5);
    await lab.set("rates", "15, 60");
    assert.deepEqual(await page.locator("#rates-cap:visible, .message:not(:empty)").allInnerTexts(), []);
});
