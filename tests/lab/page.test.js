import assert from "node:assert/strict";

import { labTest, PHONE, TABS } from "./lab.js";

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

const EVERY_CONTROL =
    "v=1&smoothers=unity,moving-target,smooth-damp,spring,follower,mover,noise-filter&bounded=true&pacing=file&frames=20";

labTest(
    "every view fits 320 px, and all that can be touched has 24 px",
    async (lab, page) => {
        const check = async (what) => {
            assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, what);
            const small = await page.locator(":is(button, input, select, summary):visible").evaluateAll((all) =>
                all.flatMap((control) => {
                    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
                    return Math.min(width, height) < 24 ? [control.id || control.textContent] : [];
                }),
            );
            assert.deepEqual(small, [], what);
        };
        await lab.open(EVERY_CONTROL);
        assert(await page.locator("#tabs").evaluate((tabs) => tabs.scrollWidth <= tabs.clientWidth));
        assert(!(await page.isVisible("#smoothTime")));
        await lab.click("Settings");
        for (const title of TABS) {
            await lab.click(title, "tab");
            await check(title);
        }
        for (const fragment of [
            "",
            "v=1&view=play&game=level",
            "v=1&view=play&game=network",
            "v=1&failure=mirror/x=0,v=1,g=0,T=1/dt=0.1",
        ]) {
            await lab.open(fragment);
            await check(fragment);
        }
    },
    PHONE,
);

labTest(
    "a finger that starts on a slider scrolls the settings, unless it slides or taps",
    async (lab, page) => {
        await lab.open();
        await lab.click("Settings");
        const slider = page.locator("#smoothTime-slider");
        const drag = async (across, down) => {
            await slider.evaluate((element) => element.scrollIntoView({ block: "center" }));
            await lab.drawn();
            const [x, y] = await lab.middleOf(slider);
            await lab.touch("Start", [x, y]);
            for (let i = 1; i <= 10 && (across || down); i += 1) {
                await lab.touch("Move", [x + (across * i) / 10, y + (down * i) / 10]);
            }
            await lab.touch("End");
            await lab.drawn();
            return { value: Number(await page.inputValue("#smoothTime")), moved: y - (await lab.middleOf(slider))[1] };
        };
        // The middle of the slider is √(0.01 · 5) = 0.224.
        assert(Math.abs((await drag(0, 0)).value - 0.224) < 0.01);
        const { value } = await drag(-60, 4);
        assert(value < 0.1);
        const scrolled = await drag(6, -80);
        assert(scrolled.moved > 30);
        assert.equal(scrolled.value, value);
    },
    PHONE,
);

labTest(
    "with the settings open as a sheet, the focus and a message stay in sight, and Escape closes it",
    async (lab, page) => {
        await lab.open();
        await lab.click("Settings");
        await page.locator("#tab-graph").focus();
        for (let presses = 0; presses < 50; presses += 1) {
            await page.keyboard.press("Tab");
            // The charts and the table are taller than the room above the sheet.
            if (await page.locator("#charts:focus, .scrolls:focus").count()) continue;
            const control = (await page.locator("label :focus").count()) ? "label:has(:focus)" : ":focus";
            assert(await lab.inSight(control), await page.evaluate(() => document.activeElement.outerHTML));
            if (await page.locator("#wholeFrames:focus").count()) break;
        }
        await page.locator("#maxSpeed").evaluate((box) => box.scrollIntoView({ block: "end" }));
        await lab.set("maxSpeed", "fast");
        assert((await lab.inSight("#maxSpeed-message")) && (await lab.inSight("#maxSpeed")));
        await page.keyboard.press("Escape");
        assert(!(await page.isVisible("#panel")));
        assert.equal(await lab.text(":focus"), "Settings");
    },
    { viewport: { width: 400, height: 640 } },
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
    assert.match(
        await lab.text("footer pre"),
        /uPlot[^]*Leon Sorokin[^]*wasi-libc[^]*Victor Zverovich[^]*UTF8-CPP[^]*Hinnant[^]*fast_float/,
    );
});
