import assert from "node:assert/strict";

import { labTest } from "./lab.js";

const TABS = ["Graph", "Frame rates", "Play", "Check", "Take it home"];

labTest("Frame rates gives the spread, and overlays what is switched on", async (lab) => {
    await lab.open("v=1&view=rates&smoothers=unity,moving-target,smooth-damp");
    assert.match(await lab.text("#rates-unity"), /Spread\s+5\.3%/);
    assert.match(await lab.text("#rates-moving-target"), /Spread\s+6\.9%/);
    assert.match(await lab.text("#rates-smooth-damp"), /Spread\s+0%\s+\(\de-1\d\)/);
    for (const [id, value] of [
        ["rates", "20 50"],
        ["random", true],
        ["hitches", true],
        ["mirrored", true],
    ]) {
        const before = await lab.charts();
        await lab.set(id, value);
        assert((await lab.charts()) !== before, id);
    }
    assert.equal(await lab.text("#schedules"), "20 fps\n50 fps\nrandom intervals\nhitches\nmirrored, negated back");
    assert.match(await lab.text("#rates-unity"), /From a fine run\s+\d/);
    await lab.set("rates", "60, fast");
    assert.match(await lab.text("#rates-message"), /“fast” is not a number/);
    await lab.set("file", true);
    assert.match(await lab.text("#file-message"), /Load a file/);
});

labTest("Check finds the Unity bug, and a click loads it into the graph", async (lab, page) => {
    await lab.open("v=1&view=check");
    await page.getByText("unity passes 4 of 9").waitFor();
    await page.click("#verdict-mirror button");
    await lab.drawn();
    assert.match(await lab.text("#failure"), /unity fails.*-0\.0818947162[^]*dampkit smooth-damp passes/);
    assert.match(await lab.text("#readout"), /Position out\s+0\.08189\d+\s+0\s+0\.08187\d+\s+0\.08187/);
    await lab.click("Back to the scenario");
    assert.match(await lab.text("#stops"), /41 and 103/);

    await lab.click("Check", "tab");
    await lab.set("checked", "smooth-damp");
    await page.getByText("dampkit smooth-damp passes 8 of 9").waitFor();
    assert.match(await lab.text("#verdict-overshoot"), /not promised/);
    await lab.set("guard", true);
    await lab.click("Search with the next seed");
    assert.equal(await page.inputValue("#seed"), "2");
    await page.getByText("dampkit smooth-damp passes 9 of 9").waitFor();
    await lab.set("checked", "unity");
    await page.locator("#tolerance-slider").press("End");
    await lab.set("tolerance", 1);
    await page.locator("#verdict-still-rate", { hasText: "passes" }).waitFor();
});

labTest("the graph draws a failure of every kind", async (lab, page) => {
    for (const [smoother, properties] of [
        ["lerp", ["still-rate", "moving-rate", "speed-limit", "pause", "long-frame", "jitter"]],
        ["spring", ["overshoot", "arrival"]],
    ]) {
        await lab.open(`v=1&checked=${smoother}&dampingRatio=0`);
        for (const property of properties) {
            await lab.click("Check", "tab");
            await page.waitForSelector("#verdicts[aria-busy=false]");
            await page.click(`#verdict-${property} button`);
            await lab.drawn();
            assert.match(await lab.text("#failure"), new RegExp(`input for ${property}[^]*${smoother} fails`));
            assert.doesNotMatch(await lab.text("#readout"), /undefined|NaN/);
        }
    }
});
