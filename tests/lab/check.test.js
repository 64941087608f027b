import assert from "node:assert/strict";

import { labTest } from "./lab.js";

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
    await page.getByText("dampkit smooth-damp keeps all that it promises").waitFor();
    assert.match(await lab.text("#verdict-overshoot"), /not promised/);
    await lab.set("guard", true);
    await lab.click("Search with the next seed");
    assert.equal(await page.inputValue("#seed"), "2");
    await page.locator("#verdict-overshoot", { hasText: "passes" }).waitFor();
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
            assert.match(
                await lab.text("#failure"),
                new RegExp(`input for ${property}[^]*${smoother} (fails|does not promise)`),
            );
            assert.equal(await page.locator(".point:visible").count(), 2, property);
            assert.doesNotMatch(await lab.text("#readout"), /undefined|NaN/);
        }
    }
});

labTest(
    "a failure opens on its frame, with both numbers marked, and the arrow keys move the cursor",
    async (lab, page) => {
        for (const property of ["still-rate", "moving-rate", "jitter"]) {
            await lab.open("v=1&view=check");
            await page.click(`#verdict-${property} button`);
            const frame = await lab.frame();
            const [, time, expected, actual] = /At (\S+) s, expected \w+ (\S+) .* (\S+) \(tolerance/.exec(
                await lab.text("#failure"),
            );
            assert.match(await lab.text("#frame-heading"), new RegExp(`ending at ${time} s`));
            assert.deepEqual(await page.locator(".point:visible").allInnerTexts(), [
                `expected ${expected}`,
                `got ${actual}`,
            ]);
            const cells = async (row) =>
                (await page.locator(`#readout tr:has(th:text-is("${row}")) td`).allInnerTexts()).map(Number);
            const [positions, targets] = [await cells("Position out"), await cells("Target")];
            assert(
                Math.abs((property === "jitter" ? targets[0] - positions[0] : positions[1]) - actual) < 1e-8,
                property,
            );
            await page.keyboard.press("ArrowLeft");
            assert.equal(await lab.frame(), frame - 1);
            await page.keyboard.press("ArrowRight");
            assert.equal(await lab.frame(), frame);
        }
    },
);

labTest("what is not promised says so, and what it would take", async (lab, page) => {
    for (const [fragment, property, remedy] of [
        ["checked=smooth-damp", "overshoot", "the overshoot guard"],
        ["checked=follower", "overshoot", "turning ease-in off"],
        ["checked=damper&mode=seek", "moving-rate", "follow in place of seek"],
    ]) {
        await lab.open(`v=1&view=check&${fragment}`);
        await page.click(`#verdict-${property} button`);
        await lab.drawn();
        assert.match(
            await lab.text("#failure p >> nth=1"),
            new RegExp(`does not promise this\\. .* it takes ${remedy}\\.`),
        );
    }
});

labTest("Check takes a follower, whatever its distances", async (lab, page) => {
    await lab.open("v=1&view=check&checked=follower&deadZone=1&bounded=true");
    await page.getByText("dampkit follower keeps all that it promises").waitFor();
    assert.equal(await page.locator(".badge.pass").count(), 7);
    await lab.set("easeIn", false);
    await page.waitForSelector("#verdicts[aria-busy=false]");
    assert.equal(await page.locator(".badge.pass").count(), 8);
    assert.equal(await page.locator(".badge.fail").count(), 0);
});

labTest(
    "a smoother that keeps its promises says so and has nothing red, at a small tolerance too",
    async (lab, page) => {
        for (const [smoother, fragment] of [
            ["spring", ""],
            ["spring", "dampingRatio=2&tolerance=1e-7"],
            ["noise-filter", "tolerance=1e-7"],
        ]) {
            await lab.open(`v=1&view=check&checked=${smoother}&${fragment}`);
            await page.waitForSelector("#verdicts[aria-busy=false]");
            assert.equal(await lab.text("#check-summary"), `dampkit ${smoother} keeps all that it promises`);
            assert.equal(await page.locator(".badge.fail").count(), 0, fragment);
            assert.match(await lab.text("#verdict-arrival"), /passes/);
        }
        await lab.set("checked", "one-euro");
        await page.getByText("one-euro passes 4 of 9").waitFor();
        assert.match(await lab.text("#verdict-moving-rate"), /fails[^]*a lag distance of 0\.1/);
    },
);

labTest("unity's moving-rate says how the target moves, and shows the gap", async (lab, page) => {
    await lab.open("v=1&view=check");
    await page.click("#verdict-moving-rate button");
    await lab.drawn();
    assert.match(await lab.text("#failure"), /The target moves to 1 in 0\.1 s\./);
    assert.match(await lab.text("#charts"), /^Position[^]*Target/);
    const [expected, got] = await Promise.all([0, 1].map((n) => lab.middleOf(page.locator(".point:visible").nth(n))));
    assert(got[1] - expected[1] > 25);
});

labTest("two unequal numbers never look alike", async (lab, page) => {
    await lab.open(
        "v=1&checked=spring&smoothers=spring&dampingRatio=0.1&tolerance=1e-9&failure=arrival/x=10001,g=10000,T=0.1",
    );
    const [expected, actual] = (await page.locator(".point:visible").allInnerTexts()).map((text) => text.split(" ")[1]);
    assert.equal(expected, "10000");
    assert.match(actual, /^(9999\.9999|10000\.0000)/);
    assert((await lab.text("#failure")).includes(`expected value 10000, but got ${actual} `));
});
