import assert from "node:assert/strict";

import { labTest, rootMeanSquare } from "./lab.js";

/** Of noise that is even within ±0.1. */
const NOISE = 0.1 / Math.sqrt(3);
const FILTERS = ["noise-filter", "one-euro"];

labTest("Noisy sensor shows what its sentence says", async (lab) => {
    await lab.open();
    await lab.click("Noisy sensor");
    const rows = await lab.csv();
    const during = (smoother, from, to) =>
        rows.filter((row) => row.smoother === smoother && row.time > from && row.time < to);
    // The stick has moved the target by 2 when it rests.
    const offAtRest = (smoother, column) => rootMeanSquare(during(smoother, 2, 3).map((row) => row[column] - 2));
    const lag = (smoother) => rootMeanSquare(during(smoother, 0.6, 1).map((row) => row.distance));
    assert(Math.abs(offAtRest("damper", "target") / NOISE - 1) < 0.2);
    for (const filter of FILTERS) assert(offAtRest(filter, "position") < NOISE / 2 && lag(filter) < 0.15, filter);
    assert(lag("damper") > 0.5);
});

labTest("Shaky hand shows what its sentence says, at 15 and at 240 fps", async (lab) => {
    await lab.open();
    await lab.click("Shaky hand");
    await lab.click("Take it home", "tab");
    for (const fps of [15, 240]) {
        await lab.set("playRate", fps);
        const rows = await lab.download("Download CSV");
        // In every 3 s, the pointer moves for the first.
        const errors = (name, from, to) =>
            rows
                .filter(({ time }) => time % 3 > from && time % 3 < to)
                .flatMap((row) => ["x", "y"].map((axis) => row[`${name}_${axis}`] - row[`pointer_${axis}`]));
        const [resting, moving] = [
            (name) => rootMeanSquare(errors(name, 2, 3)),
            (name) => rootMeanSquare(errors(name, 0.3, 0.8)),
        ];
        assert(Math.abs(resting("sample") / NOISE - 1) < 0.15);
        for (const filter of FILTERS) assert(resting(filter) < NOISE / 2 && moving(filter) < 0.15, `${filter}, ${fps}`);
        assert(moving("damper") > 0.8);
    }
});
