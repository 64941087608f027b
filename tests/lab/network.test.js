import assert from "node:assert/strict";

import { labTest, rootMeanSquare } from "./lab.js";

/** The remote player's, in units a second. */
const SPEED = 4;

const figureOf = async (lab, id) => parseFloat(await lab.text(`#${id}`));
const placeOf = (row, body) => [row[`${body}_x`], row[`${body}_y`]].map(Number);
const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

labTest("Bad network shows what its sentence says, at 15 and at 240 fps", async (lab) => {
    await lab.open();
    await lab.click("Bad network");
    await lab.click("Take it home", "tab");
    for (const fps of [15, 240]) {
        await lab.set("playRate", fps);
        const rows = await lab.download("Download CSV");
        // The long diagonal starts at 2.9 s.
        const run = rows.filter(({ time }) => time > 3.6 && time < 5);
        const unevenness = (body) =>
            rootMeanSquare(
                run.slice(1).map((row, i) => (fps * distance(placeOf(row, body), placeOf(run[i], body))) / SPEED - 1),
            );
        const [truth, snapshots, lerp] = ["truth", "snapshots", "lerp"].map(unevenness);
        assert(truth < 1e-3 && snapshots < 0.1 && lerp > 2 * snapshots, `${fps}: ${truth}, ${snapshots}, ${lerp}`);
    }
});

labTest("the send rate, delay, jitter and loss are what their boxes say", async (lab) => {
    await lab.open("v=1&view=home&source=network&playRate=250&sendRate=25&delay=202&jitter=0&loss=0&margin=0.05");
    const arrivals = (rows) => rows.flatMap((row) => Array(Number(row.packets)).fill(Number(row.time)));
    const clean = await lab.download("Download CSV");
    // Packet n leaves at 40n ms, and the first frame after it has come ends 204 ms later.
    assert.equal(arrivals(clean).length, Math.floor((12 - 0.204) * 25));
    arrivals(clean).forEach((time, n) => assert(Math.abs(time - 0.04 * (n + 1) - 0.204) < 1e-9));
    // The oldest that data gets is the delay and one interval. The margin is added, and the frame is drawn at its end.
    const row = clean.find(({ time }) => time > 4.5);
    const behind = distance(placeOf(row, "truth"), placeOf(row, "snapshots")) / SPEED;
    assert(Math.abs(behind - (0.204 + 0.04 + 0.05 - 0.004)) < 1e-3, String(behind));

    await lab.set("jitter", 30);
    const lateness = arrivals(await lab.download("Download CSV")).map((time, n) => time - 0.04 * (n + 1) - 0.204);
    assert(Math.min(...lateness) > -1e-9 && Math.abs(Math.max(...lateness) - 0.03) < 0.005);
    await lab.set("loss", 40);
    assert(Math.abs(arrivals(await lab.download("Download CSV")).length / lateness.length - 0.6) < 0.08);
});

labTest(
    "the pointer leads the remote player, and an outage drains the buffer until the link is back",
    async (lab, page) => {
        await lab.openPlay("v=1&game=network&loss=0&jitter=0&margin=0.05&playRate=30");
        const { width, height } = await page.locator("#remote").boundingBox();
        await page.hover("#remote", { position: { x: 0.3 * width, y: 0.4 * height } });
        await page.clock.runFor(2000);
        const { x, y } = await lab.blueIn("#remote");
        assert(Math.abs(x - 0.3) < 0.01 && Math.abs(y - 0.4) < 0.01, `${x}, ${y}`);
        assert((await figureOf(lab, "buffered")) > 0 && (await figureOf(lab, "age")) > 80);

        await page.click("#outage");
        await page.clock.runFor(800);
        assert.equal(await lab.text("#outage"), "Link down");
        assert((await figureOf(lab, "buffered")) < -600);
        assert(Math.abs((await lab.blueIn("#remote")).x - x) < 0.01);
        await page.clock.runFor(800);
        assert.equal(await lab.text("#outage"), "Outage for 1 s");
        assert((await figureOf(lab, "buffered")) > 0);
        assert(Math.abs((await lab.blueIn("#remote")).x - x) > 0.1);
    },
);
