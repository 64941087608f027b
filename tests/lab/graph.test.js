import assert from "node:assert/strict";

import { ALL, CLIPBOARD, labTest } from "./lab.js";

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
    const all = `v=1&smoothers=${ALL}`;
    for (const extreme of [
        "smoothTime=0&maxSpeed=0&frequency=0&dampingRatio=0&speed=0&dt=10&duration=0.01&bounded=true&min=1&max=-1&leashed=true&maxDistance=0&lagDistance=0&speedTime=100",
        "smoothTime=0&limited=false&guard=true&speed=1000000&changeRate=1000000&frequency=1000&usesFallTime=true&fallTime=100&usesBrakeTime=true&brakeTime=0&noise=1000000&speedTime=0.001",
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
    "at 1280 by 800, the scenario is in sight, and so are the numbers of a frame that is pointed at or a stop that is clicked",
    async (lab, page) => {
        await lab.open();
        assert(await lab.inSight("#scenario"));
        for (const chart of await page.locator(".u-over:visible").all()) {
            const { x, y, width } = await chart.boundingBox();
            await page.mouse.move(x + (width * 104) / 120, y + 10);
            assert.match(
                await lab.text("#tip"),
                /^Frame 103\s[^]*velocity\s+input\s+unity\s+\S+\s+0\s+\S+\n.*smooth-damp\s/,
            );
            const tip = await page.locator("#tip").boundingBox();
            assert(tip.x >= 0 && tip.y >= 0 && tip.x + tip.width <= 1280 && tip.y + tip.height <= 800);
        }
        await lab.click("Go to frame 41");
        assert(!(await page.isVisible("#tip")));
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
    // Times are rounded up. T ln 100 = 2.303; exp(−πζ / √(1 − ζ²)); and (1 + u) exp(−u) = 0.01 at u = 2t/T = 6.638.
    assert.match(damper, /no overshoot; settles at 2\.31 s/);
    assert.match(spring, /overshoots by 16%/);
    assert.match(follower, /no overshoot; settles at 1\.66 s/);
    await lab.set("duration", 1);
    assert.match(await lab.text("#stops"), /damper.*settles at 2\.31 s/);
});

labTest("the figures of a step are the smoother's, although the run ends on a crossing", async (lab) => {
    // The last peak above 1% is the seventh, at 7π / (ω·√(1 − ζ²)) = 17.9 s; and exp(−πζ / √(1 − ζ²)).
    await lab.open("v=1&scenario=step&smoothers=spring,exp-lerp&frequency=0.2&dampingRatio=0.2&dt=0.1");
    assert.match(await lab.text("#stops"), /spring.*settles at 18\.3 s/);
    // The first frame after ln 100 = 4.605 s.
    assert.match(await lab.text("#stops"), /exp-lerp.*no overshoot; settles at 4\.7 s/);
    await lab.set("frequency", 0.13);
    await lab.set("dampingRatio", 0.7);
    assert.match(await lab.text("#stops"), /spring.*overshoots by 4\.6%/);
    await lab.click("Frame rates", "tab");
    assert.match(await lab.text("#rates-spring"), /Overshoot\s+4\.6%/);
    await lab.set("frequency", 0.2);
    await lab.set("dampingRatio", 0.2);
    assert.match(await lab.text("#rates-spring"), /Settles\s+18\.3 s/);
    await lab.set("dampingRatio", 0);
    assert.match(await lab.text("#rates-spring"), /Settles\s+never/);
});

labTest("neither a quick spring nor a follower that starts outside its bounds stops dead", async (lab) => {
    await lab.open("v=1&scenario=step&smoothers=spring,follower&frequency=5&dampingRatio=0.5&bounded=true&min=2&max=3");
    assert.match(await lab.text("#stops"), /spring never stops dead.*\n.*follower never stops dead/);
});

labTest(
    "a dead stop is the frame on which the velocity is zeroed, also while it is falling fast",
    async (lab, page) => {
        for (const [fragment, velocity] of [
            ["dt=0.0333", /^1\.\d+$/],
            ["smoothTime=0.15", /^-?1\.8[23]\d+$/],
        ]) {
            await lab.open(`v=1&${fragment}`);
            await page.locator("#stops button").first().click();
            await lab.drawn();
            const [, before, after] = /Velocity in\s+(\S+)[^]*Velocity out\s+(\S+)/.exec(await lab.text("#readout"));
            assert.match(before, velocity);
            assert.equal(after, "0");
        }
        assert.match(await lab.text("#graph-key"), /^A dead stop.* cuts the velocity to zero/);
    },
);

labTest("a follower's dead zone, leash and bounds are drawn where they lie", async (lab, page) => {
    // The follower cannot move from 0, so all else that has its colour is a guide.
    await lab.open(
        "v=1&smoothers=follower&scenario=step&height=1&traces=position&deadZone=1.5&leashed=true&maxDistance=2&bounded=true&min=-2&max=0.5",
    );
    assert.equal(
        await lab.text("#guides"),
        "dead zone around the target\nleash around the target\nbounds, at -2 and 0.5",
    );
    const rows = await page.locator("#charts canvas:visible").evaluate((canvas) => {
        const { data, height } = canvas.getContext("2d").getImageData(400, 0, 30, canvas.height);
        const isTinted = (i) => data[i + 3] > 0 && data[i] - data[i + 1] > 8;
        const has = (y) => Array.from({ length: 30 }, (_, x) => 4 * (30 * y + x)).some(isTinted);
        return Array.from({ length: height }, (_, y) => y).filter(has);
    });
    // From the top: the leash at 3, the zone from 2.5 to -0.5, the leash at -1 and the bound at -2.
    const level = (y) => 3 - (5 * (y - rows[0])) / (rows.at(-1) - rows[0]);
    const edges = rows
        .filter((y) => !rows.includes(y - 1) || !rows.includes(y + 1))
        .map((y) => Math.round(10 * level(y)) / 10);
    assert.deepEqual([...new Set(edges)], [3, 2.5, -0.5, -1, -2]);
});
