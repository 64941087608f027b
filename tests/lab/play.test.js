import assert from "node:assert/strict";

import { labTest } from "./lab.js";

// The page's clock is the test's, so that nothing here depends on the speed of the machine.
async function openPlay(lab, page, fragment) {
    await lab.open(fragment);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.click("#tab-play");
    await page.clock.runFor(50);
}

const angleOf = async (lab, smoother) => parseFloat(await lab.text(`#dial-${smoother} .angle`));
const pictureOf = (page, id) => page.locator(id).evaluate((canvas) => canvas.toDataURL());

labTest("the dials turn with the arrow keys and with their buttons", async (lab, page) => {
    await openPlay(lab, page, "v=1&smoothTime=0.1&speed=0.2&changeRate=1000");
    await page.keyboard.down("ArrowRight");
    await page.clock.runFor(500);
    await page.keyboard.up("ArrowRight");
    await page.clock.runFor(400);
    // Half a second at 0.2 / 0.1 units a second, and 45° to the unit; give or take two frames.
    const turned = await angleOf(lab, "smooth-damp");
    assert(Math.abs(turned - 45) < 3.1, String(turned));
    assert((await angleOf(lab, "unity")) > 30);

    for (const [name, sign] of [
        ["Hold to turn left", -1],
        ["Hold to turn right", 1],
    ]) {
        await page.getByRole("button", { name: "Restart" }).click();
        await page.getByRole("button", { name }).hover();
        await page.mouse.down();
        await page.clock.runFor(200);
        await page.mouse.up();
        assert.equal(Math.sign(await angleOf(lab, "smooth-damp")), sign);
    }
});

labTest("followers chase the pointer and the keys, at the frame rate that is set", async (lab, page) => {
    await openPlay(lab, page, "v=1&smoothTime=0.05&smoothers=smooth-damp");
    // The mean x of the follower's ring and trail, the only blue there is.
    const follower = () =>
        page.locator("#arena").evaluate((canvas) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const xs = [];
            for (let i = 0; i < data.length; i += 4) if (data[i + 2] > 150) xs.push((i / 4) % canvas.width);
            return xs.reduce((sum, x) => sum + x) / xs.length;
        });
    await page.hover("#arena", { position: { x: 100, y: 80 } });
    await page.clock.runFor(1000);
    assert(Math.abs((await follower()) - 100) < 2);
    await page.getByRole("button", { name: "Restart" }).press("Tab");
    await page.keyboard.down("ArrowRight");
    await page.clock.runFor(500);
    await page.keyboard.up("ArrowRight");
    assert((await follower()) > 130);

    const pictures = async () => {
        const seen = new Set();
        for (let i = 0; i < 10; i += 1) {
            await page.clock.runFor(40);
            seen.add(await pictureOf(page, "#bodies"));
        }
        return seen.size;
    };
    assert.equal(await pictures(), 10);
    await page.locator("#tickRate-slider").press("End");
    assert.equal(await page.inputValue("#tickRate"), "120");
    await page.locator("#playRate-slider").press("Home");
    assert([2, 3].includes(await pictures()));
    await page.click("#pause");
    assert.equal(await pictures(), 1);
});
