import assert from "node:assert/strict";

import { labTest, PHONE } from "./lab.js";

/** The hero's place from the middle of a screen of 16 by 9 units. */
async function heroIn(lab, camera) {
    const { x, y } = await lab.blueIn(`#${camera}-camera canvas`);
    return { x: 16 * (x - 0.5), y: 9 * (0.5 - y) };
}

const strayOf = async (lab, camera) => parseFloat(await lab.text(`#${camera}-camera b`));
const near = (actual, expected) => assert(Math.abs(actual - expected) < 0.07, `${actual}, not ${expected}`);

async function hold(page, key, milliseconds) {
    await page.keyboard.down(key);
    await page.clock.runFor(milliseconds);
}

labTest("behind a running hero, only the usual camera's lag depends on the frame rate", async (lab, page) => {
    await lab.openPlay("v=1&game=level&cameraLeash=8&cameraEaseIn=false");
    for (const fps of [15, 240]) {
        await page.fill("#playRate", String(fps));
        await page.click("text=Restart");
        await hold(page, "ArrowRight", 3000);
        // At 8 units a second, the dead zone and then speed · smooth time. A lerp that is given the frame's last target
        // closes 1 − k of the gap e + speed · dt, so e = speed · dt · k / (1 − k).
        const kept = Math.exp(-1 / fps / 0.3);
        near((await heroIn(lab, "own")).x, 1 + 8 * 0.3);
        near((await heroIn(lab, "usual")).x, 1 + ((8 / fps) * kept) / (1 - kept));
        await page.keyboard.up("ArrowRight");
    }
});

labTest(
    "the preset shows what its sentence says, and the leash, the dead zone and the bounds hold",
    async (lab, page) => {
        await lab.openPlay("");
        await page.click("text=Platformer");
        await page.clock.runFor(3000);
        const [own, usual] = [await strayOf(lab, "own"), await strayOf(lab, "usual")];
        assert(own < 0.03 && usual > 0.2, `${own}, ${usual}`);

        await page.fill("#cameraLeash", "2");
        await page.click("text=Restart");
        await hold(page, "KeyD", 2000);
        near((await heroIn(lab, "own")).x, 2);
        await page.keyboard.up("KeyD");
        await page.clock.runFor(2000);
        near((await heroIn(lab, "own")).x, 1);
        // The middle of the screen stays 4.5 up, and the hero's middle is 2.4 up.
        near((await heroIn(lab, "own")).y, 2.4 - 4.5);
    },
);

labTest("a preset plays by itself after a key or a pause", async (lab, page) => {
    await lab.openPlay("v=1&game=level");
    for (const interrupt of [() => page.keyboard.press("ArrowUp"), () => page.click("#pause")]) {
        await interrupt();
        await page.clock.runFor(100);
        await page.click("text=Platformer");
        await page.clock.runFor(1500);
        // The hero starts 3 to the left of the middle.
        assert((await heroIn(lab, "own")).x > 1);
    }
});

labTest("after Enter in a box, the keys run the hero, and the gap is that of the new rate", async (lab, page) => {
    await lab.openPlay("v=1&game=level&playRate=15");
    await hold(page, "ArrowRight", 1200);
    assert((await strayOf(lab, "usual")) > 0.1);
    await page.fill("#playRate", "240");
    await page.keyboard.press("Enter");
    await page.clock.runFor(200);
    assert((await strayOf(lab, "usual")) < 0.01);
    await page.keyboard.up("ArrowRight");

    await page.click("text=Restart");
    await page.keyboard.press("ArrowLeft");
    await page.fill("#playRate", "120");
    await page.keyboard.press("Enter");
    await hold(page, "ArrowRight", 1200);
    assert((await heroIn(lab, "own")).x > 1);
    // A box that is being typed in keeps them.
    await page.fill("#playRate", "60");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("1");
    assert.equal(await page.inputValue("#playRate"), "610");
});

labTest("a restart without bounds begins with no gap", async (lab, page) => {
    await lab.openPlay("v=1&game=level&playRate=15&cameraBounded=false");
    await page.clock.runFor(1000);
    await page.click("text=Restart");
    // The hero waits for a quarter of a second.
    await page.clock.runFor(200);
    assert.deepEqual([await strayOf(lab, "own"), await strayOf(lab, "usual")], [0, 0]);
    near((await heroIn(lab, "own")).x, 0);
});

labTest(
    "with the settings open, dampkit's screen and the pad are in sight, and a thumb that slides turns the hero",
    async (lab, page) => {
        await lab.openPlay("v=1&game=level&cameraTimeX=100&cameraLeash=100");
        await page.tap("#sheet");
        assert((await lab.inSight("#own-camera canvas")) && (await lab.inSight(".pad")));
        const [right, left] = await Promise.all(
            ["right", "left"].map((way) => lab.middleOf(page.getByLabel(`Hold to run ${way}`))),
        );
        await lab.touch("Start", right);
        await page.clock.runFor(700);
        const turn = (await heroIn(lab, "own")).x;
        assert(turn > 0);
        await lab.touch("Move", [(right[0] + left[0]) / 2, left[1]]);
        await lab.touch("Move", left);
        await page.locator(".down").and(page.getByLabel("Hold to run left")).waitFor(); // a move may come a frame late
        await page.clock.runFor(700);
        assert((await heroIn(lab, "own")).x < turn - 2);
        await lab.touch("End");

        await page.tap("text=Platformer");
        await page.clock.runFor(50);
        assert((await lab.inSight("#own-camera canvas")) && (await lab.inSight(".pad")));
    },
    PHONE,
);

labTest(
    "two fingers run and jump, and a tap between two long frames counts",
    async (lab, page) => {
        await lab.openPlay("v=1&game=level&cameraTimeX=100&cameraTimeY=100&cameraLeash=100&playRate=10");
        const [right, jump] = ["Hold to run right", "Jump"].map((name) =>
            page.getByRole("button", { name, exact: true }),
        );
        await jump.evaluate((button) => button.scrollIntoView({ block: "center" }));
        const start = await heroIn(lab, "own");
        await jump.tap();
        await page.clock.runFor(420);
        // The top of a jump is 16² / (2 · 40) up.
        assert((await heroIn(lab, "own")).y - start.y > 2.9);
        await page.clock.runFor(600);

        const fingers = [await lab.middleOf(right), await lab.middleOf(jump)];
        await lab.touch("Start", fingers[0]);
        await lab.touch("Start", ...fingers);
        await page.clock.runFor(420);
        const { x, y } = await heroIn(lab, "own");
        assert(x - start.x > 2 && y - start.y > 2.9, `${x}, ${y}`);
    },
    PHONE,
);
