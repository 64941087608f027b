// The page against the native program, and the code that it offers against a compiler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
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
        [`${EVEN}&scenario=sine`, "follow", []],
        [`${UNEVEN}&scenario=sine&guard=true`, "follow", ["--no-overshoot"]],
        [`${UNEVEN}&scenario=stick-absolute&mode=seek`, "seek", []],
        [`${EVEN}&scenario=step&height=3`, "follow", []],
        [`${EVEN}&scenario=stick`, "steer", []],
        [`${UNEVEN}&scenario=stick&guard=true`, "steer", ["--no-overshoot"]],
    ];
    for (const [fragment, mode, guard] of cases) {
        await lab.open(
            `v=1&smoothers=smooth-damp,damper,spring&smoothTime=0.3&maxSpeed=2.5&frequency=1.7&dampingRatio=0.4&lead=0.6&${fragment}`,
        );
        const rows = await lab.csv();
        const settings = {
            "smooth-damp": ["--smooth-time", "0.3", "--max-speed", "2.5", ...guard],
            damper: ["--smooth-time", "0.3"],
            spring: ["--frequency", "1.7", "--damping-ratio", "0.4", "--lead", "0.6"],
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

const ALL = "smooth-damp,damper,spring,follower,mover,unity,gems,zero-check,moving-target,lerp,lerp-dt,exp-lerp";
const RIG = "deadZone=0.2&leashed=true&maxDistance=0.6&usesFallTime=true&usesBrakeTime=true&bounded=true&max=1.5";

/** Each snippet, fed with the CSV's input, and the value that the CSV ends on. */
async function snippets(lab, page, language) {
    const found = [];
    for (const fragment of [
        `scenario=sine&height=2&guard=true&maxSpeed=1.5&lead=0.5&${RIG}`,
        "scenario=ramp&mode=seek&moverMode=drive&limited=false&easeIn=false",
        "scenario=step",
        `scenario=stick&positive=0.5&neutral=0.375&changeRate=4&${RIG}`,
        "scenario=stick&smoothTime=0&dampingRatio=0&moverMode=drive&limited=false",
    ]) {
        await lab.open(
            `v=1&smoothers=${ALL}&smoothTime=0.3&frequency=1&dampingRatio=0.5&dt=0.125&duration=1.25&${fragment}`,
        );
        const rows = await lab.csv();
        for (const smoother of ALL.split(",")) {
            const [setUp, frame] = (await page.textContent(`#${language}-${smoother}`)).split("// Every frame:");
            // On a step, the page asks for a first call with dt = 0, which the CSV's first row is.
            const primed = fragment.includes("step") && setUp.includes("smoother");
            const own = rows.filter((row) => row.smoother === smoother).slice(primed ? 0 : 1);
            // The CSV's input is the stick's level times the speed, which is 2.
            const [name, scale] = fragment.includes("stick")
                ? ["stick", 0.5]
                : [smoother === "mover" ? "rate" : "target", 1];
            const frames = own.map(
                ({ dt, input }, row) =>
                    `{ float dt = (float)${dt}, ${name} = (float)${input * scale}; ${frame} ${row === own.length - 1 ? "Show(value);" : ""} }`,
            );
            const end = Number(own.at(-1).position);
            assert.notEqual(end, 0, `${smoother}, ${fragment}`);
            found.push({ code: `{ float start = 0; ${setUp} ${frames.join("\n")} }`, end });
        }
    }
    return [...found, ...(await cameraSnippets(lab, page, language))];
}

/** The camera, with no ease-in, after a second behind a hero who has jumped 4 to the right and 5 down. */
async function cameraSnippets(lab, page, language) {
    const [vector, x, y] = language === "cpp" ? ["Vec2", "x", "y"] : ["Vector2", "X", "Y"];
    const at = (...place) => (language === "cpp" ? `Vec2{${place}}` : `new Vector2(${place})`);
    // A gap of e beyond the dead zone shrinks as exp(−t/T). The leash takes up the rest at once.
    const ends = [
        [x, 20 + 4 - 1.5 - 2.5 * Math.exp(-1 / 0.8)],
        [y, 10 - 5 + 0.5 + 4 * Math.exp(-1 / 0.4)],
    ];
    await lab.open(
        "v=1&view=home&source=camera&cameraEaseIn=false&cameraTimeX=0.8&cameraFallTime=0.4&cameraZoneX=1.5&cameraZoneY=0.5&cameraLeash=4.5",
    );
    const [setUp, frame] = (await page.textContent(`#${language}-camera`)).split("// Every frame:");
    return ends.map(([axis, end]) => ({
        code: `{ ${vector} start = ${at(20, 10)}, hero = ${at(24, 5)}; ${setUp} for (int dt = 0; dt <= 1; ++dt) { ${frame} if (dt == 1) Show(centre.${axis}); } }`,
        end,
    }));
}

function snippetTest(language, title, execute) {
    labTest(`the ${title} to paste compiles, and moves as the graph does`, async (lab, page) => {
        const all = await snippets(lab, page, language);
        const folder = mkdtempSync(join(tmpdir(), "dampkit-lab-"));
        try {
            const ends = linesOf(execute(all.map(({ code }) => code).join("\n"), folder));
            assert.equal(ends.length, all.length);
            all.forEach(({ code, end }, index) =>
                assert(Math.abs(ends[index] - end) < 1e-5, `${ends[index]}, not ${end}:\n${code}`),
            );
        } finally {
            rmSync(folder, { recursive: true });
        }
    });
}

snippetTest("cpp", "C++", (body, folder) => {
    const source = `#include <dampkit/dampkit.hpp>\n#include <cstdio>\nstruct Vec2 { float x, y; };\nvoid Show(float x) { std::printf("%.9g\\n", x); }\nint main() { ${body} }`;
    run(
        "c++",
        ["-std=c++20", "-Werror", `-I${join(ROOT, "include")}`, "-x", "c++", "-", "-o", join(folder, "snippets")],
        source,
    );
    return run(join(folder, "snippets"), []);
});

snippetTest("csharp", "C#", (body, folder) => {
    const show =
        'static void Show(float x) { System.Console.WriteLine(x.ToString("R", System.Globalization.CultureInfo.InvariantCulture)); }';
    const [source, program] = [join(folder, "Snippets.cs"), join(folder, "snippets.exe")];
    writeFileSync(
        source,
        `using Dampkit;\nusing System.Numerics;\nstatic class Snippets { ${show} static void Main() { ${body} } }`,
    );
    run("mcs", [
        "-langversion:7.2",
        "-r:System.Numerics",
        `-recurse:${join(ROOT, "unity/Runtime")}/*.cs`,
        source,
        `-out:${program}`,
    ]);
    return run("mono", [program]);
});
