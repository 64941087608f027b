// The page against the native program.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { ROOT } from "./browser.js";
import { labTest } from "./lab.js";

const PROGRAM = process.env.DAMPKIT ?? join(ROOT, "build/dampkit");
const run = (file, args, input) => execFileSync(file, args, { input, encoding: "utf8" });
const linesOf = (text) => text.trim().split(/\r?\n/);

// The program subtracts times to get dt. These frame times are sums of powers of two, so that is exact.
const EVEN = "dt=0.015625";
const UNEVEN = "pacing=file&frames=7.8125,46.875,0,15.625,250,0.9765625";

labTest("dampkit's smoothers give the native program's numbers, bit for bit", async (lab) => {
    const cases = [
        [`${EVEN}&scenario=sine&noise=0.1`, "follow", []],
        [`${UNEVEN}&scenario=sine&guard=true`, "follow", ["--no-overshoot"]],
        [`${UNEVEN}&scenario=stick-absolute&mode=seek`, "seek", []],
        [`${EVEN}&scenario=step&height=3`, "follow", []],
        [`${EVEN}&scenario=stick`, "steer", []],
        [`${UNEVEN}&scenario=stick&guard=true`, "steer", ["--no-overshoot"]],
    ];
    for (const [fragment, mode, guard] of cases) {
        await lab.open(
            `v=1&smoothers=smooth-damp,damper,spring,noise-filter&lagDistance=0.2&speedTime=0.1&smoothTime=0.3&maxSpeed=2.5&frequency=1.7&dampingRatio=0.4&lead=0.6&${fragment}`,
        );
        const rows = await lab.csv();
        const settings = {
            "smooth-damp": ["--smooth-time", "0.3", "--max-speed", "2.5", ...guard],
            damper: ["--smooth-time", "0.3"],
            spring: ["--frequency", "1.7", "--damping-ratio", "0.4", "--lead", "0.6"],
            "noise-filter": ["--smooth-time", "0.3", "--lag-distance", "0.2", "--speed-time", "0.1"],
        };
        for (const [smoother, flags] of Object.entries(settings)) {
            const own = rows.filter((row) => row.smoother === smoother);
            assert(own.length > 60);
            // Only SmoothDamp steers. The others seek the target that the stick sets.
            const steers = mode === "steer" && smoother === "smooth-damp";
            const table = ["time,x", ...own.map((row) => `${row.time},${steers ? row.input / 0.3 : row.target}`)];
            const target = mode === "steer" && !steers ? "seek" : mode;
            const output = run(
                PROGRAM,
                ["smooth", "-", "--smoother", smoother, "--target", target, "--start", "0", ...flags],
                table.join("\n"),
            );
            const native = linesOf(output)
                .slice(1)
                .map((line) => Number(line.split(",")[1]) + 0);
            assert.deepEqual(
                own.map((row) => Number(row.position)),
                native,
                `${smoother}, ${fragment}`,
            );
        }
    }
});
