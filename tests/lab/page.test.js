import assert from "node:assert/strict";

import { labTest } from "./lab.js";

labTest("the tabs and the settings work by keyboard alone", async (lab, page) => {
    await lab.open();
    await page.getByRole("button", { name: "Copy link" }).press("Tab");
    for (const title of [...TABS.slice(1), TABS[0]]) {
        await page.keyboard.press("ArrowRight");
        await lab.drawn();
        assert.equal(await lab.text("[aria-selected=true]:focus"), title);
    }
    const unreached = new Set(
        await page.locator("input:visible, select:visible").evaluateAll((all) => all.map((each) => each.id)),
    );
    for (let presses = 0; presses < 80 && unreached.size > 0; presses += 1) {
        await page.keyboard.press("Tab");
        unreached.delete(await page.evaluate(() => document.activeElement.id));
    }
    assert.deepEqual([...unreached], []);
    await page.locator("#smoothers-gems").press("Space");
    await lab.drawn();
    assert.match(await lab.text("#stops"), /gems never/);
});

labTest(
    "every view fits 400 px, and the settings open as a sheet",
    async (lab, page) => {
        await lab.open("v=1&smoothers=unity,moving-target,smooth-damp,spring");
        for (const title of TABS) {
            await lab.click(title, "tab");
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400, title);
        }
        assert(!(await page.isVisible("#smoothTime")));
        await lab.click("Settings");
        await lab.set("smoothTime", 0.25);
        assert.match(await lab.text("#cpp-smooth-damp"), /smooth_time = 0.25/);
    },
    { viewport: { width: 400, height: 800 } },
);

labTest("the charts follow the system into dark mode", async (lab, page) => {
    await lab.open();
    const light = await lab.charts();
    await page.emulateMedia({ colorScheme: "dark" });
    await lab.drawn();
    assert((await lab.charts()) !== light);
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(17, 20, 25)");
});

labTest("the page carries the licences of what it bundles", async (lab, page) => {
    await lab.open();
    await page.click("footer summary");
    assert.match(await lab.text("footer pre"), /uPlot[^]*Leon Sorokin[^]*Papa Parse[^]*Matthew Holt[^]*wasi-libc/);
});
