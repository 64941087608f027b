import assert from "node:assert/strict";

import { labTest, PHONE } from "./lab.js";

const angleOf = async (lab, smoother) => parseFloat(await lab.text(`#dial-${smoother} .angle`));
const pictureOf = (page, id) => page.locator(id).evaluate((canvas) => canvas.toDataURL());

labTest("the dials turn with the arrow keys and with their buttons", async (lab, page) => {
    await lab.openPlay("v=1&smoothTime=0.1&speed=0.2&changeRate=1000");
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
    await lab.openPlay("v=1&smoothTime=0.05&smoothers=smooth-damp");
    // The follower's ring and trail are the only blue there is.
    const follower = async () => (await lab.blueIn("#arena")).x * (await page.locator("#arena").boundingBox()).width;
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

labTest("a follower with a short fall time drops quickly and rises slowly", async (lab, page) => {
    await lab.openPlay("v=1&smoothers=follower&smoothTime=2&usesFallTime=true&fallTime=0.05");
    const { width, height } = await page.locator("#arena").boundingBox();
    // The lowest pixel of the follower's colour, as a share of the height from the top.
    const afterPointingAt = async (share) => {
        await page.hover("#arena", { position: { x: width / 2, y: share * height } });
        await page.clock.runFor(600);
        return page.locator("#arena").evaluate((canvas) => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            const last = data.findLastIndex((red, i) => i % 4 === 0 && red > 150 && data[i + 3] > 250);
            return last / data.length;
        });
    };
    assert((await afterPointingAt(0.9)) > 0.9);
    // (1 + u)·exp(−u) of the way is left at u = 2t/T = 0.6, which is 88%.
    assert((await afterPointingAt(0.1)) > 0.8);
});

labTest(
    "with reduced motion, Play waits behind a Start button",
    async (lab, page) => {
        await lab.openPlay("");
        const first = await pictureOf(page, "#arena");
        assert(Math.abs((await lab.blueIn("#arena")).x - 0.5) < 0.01);
        await page.click("text=Fixed-step stutter");
        await page.clock.runFor(300);
        assert((await pictureOf(page, "#arena")) === first);
        assert(await lab.inSight("#invitation"));
        await page.getByRole("button", { name: "Start", exact: true }).click();
        await page.clock.runFor(500);
        assert((await lab.blueIn("#arena")).x > 0.52);
        assert.equal(await lab.text(":focus"), "Pause");
    },
    { reducedMotion: "reduce" },
);

labTest("after a click on a slider or a preset, the arrow keys turn the dials", async (lab, page) => {
    await lab.openPlay("");
    for (const control of ["#smoothTime-slider", "text=Fixed-step stutter"]) {
        await page.click("text=Restart");
        await page.click(control);
        const smoothTime = await page.inputValue("#smoothTime");
        await page.keyboard.down("ArrowRight");
        await page.clock.runFor(500);
        await page.keyboard.up("ArrowRight");
        assert((await angleOf(lab, "smooth-damp")) > 10, control);
        assert.equal(await page.inputValue("#smoothTime"), smoothTime);
    }
});

labTest("the motion goes on when another smoother is ticked", async (lab, page) => {
    const angleAfter = async (interruption) => {
        await page.click("text=Restart");
        await page.click("#pause");
        await page.keyboard.down("ArrowRight");
        await page.clock.runFor(480);
        await interruption();
        await page.clock.runFor(480);
        await page.keyboard.up("ArrowRight");
        await page.click("#pause");
        return [await angleOf(lab, "mover"), await angleOf(lab, "unity")];
    };
    await lab.openPlay("v=1&smoothers=mover,unity&playRate=62.5");
    await page.click("#pause");
    const plain = await angleAfter(() => {});
    assert(plain[0] > 5);
    assert.deepEqual(await angleAfter(() => page.click("label:has(#smoothers-follower)")), plain);
    assert((await angleOf(lab, "follower")) > 0);
});

labTest(
    "the followers stay in the field when the phone is turned",
    async (lab, page) => {
        await lab.openPlay("v=1&smoothTime=0.05&smoothers=smooth-damp");
        const { width, height } = await page.locator("#arena").boundingBox();
        await page.tap("#arena", { position: { x: 0.2 * width, y: 0.9 * height } });
        await page.clock.runFor(1500);
        await page.setViewportSize({ width: 640, height: 320 });
        await page.clock.runFor(100);
        const { x, y } = await lab.blueIn("#arena");
        assert(Math.abs(x - 0.2) < 0.01 && Math.abs(y - 0.9) < 0.01, `${x}, ${y}`);
        assert((await page.locator("#arena").boundingBox()).height < 320 - 44);
    },
    PHONE,
);
