// The code that Take it home offers, against a compiler.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT } from "./browser.js";
import { labTest } from "./lab.js";

const run = (file, args, input) => execFileSync(file, args, { input, encoding: "utf8" });

const ALL = "smooth-damp,damper,spring,follower,mover,unity,gems,zero-check,moving-target,lerp,lerp-dt,exp-lerp";
const RIG = "deadZone=0.2&leashed=true&maxDistance=0.6&usesFallTime=true&usesBrakeTime=true&bounded=true&max=1.5";

/** How each language declares a number and a pair, and reads an axis of the camera's result. */
const FLOAT = (name, value) => `float ${name} = (float)${value};`;
const LANGUAGES = {
    cpp: { number: FLOAT, pair: (name, place) => `Vec2 ${name}{${place}};`, axes: [".x", ".y"] },
    csharp: {
        // Not a constant, which is a warning if the snippet has no use for it.
        number: (name, value) => `float ${name} = System.Convert.ToSingle(${value});`,
        pair: (name, place) => `var ${name} = new Vector2(${place});`,
        axes: [".X", ".Y"],
    },
    c: { number: FLOAT, pair: (name, place) => `float ${name}[] = {${place}};`, axes: ["[0]", "[1]"] },
    javascript: {
        number: (name, value) => `const ${name} = ${value};`,
        pair: (name, place) => `const ${name} = [${place}];`,
        axes: ["[0]", "[1]"],
    },
};

/** Adds a smoother's snippet in each language that has it. `write` gets the part before the frames, and one frame. */
async function collect(samples, page, subject, end, write) {
    for (const [id, language] of Object.entries(LANGUAGES)) {
        const [text] = await page.locator(`#${id}-${subject}`).allTextContents();
        const [setUp, frame] = text?.replace(/^import .*/, "").split("// Every frame:") ?? [];
        if (text) samples[id].push({ code: `{ ${write(language, setUp, frame)} }`, end });
    }
}

/** Each snippet is fed with the CSV's input, and should end where the CSV does. */
async function collectSmoothers(samples, lab, page) {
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
            // On a step, the page asks for a first call with dt = 0, which the CSV's first row is.
            const primed = fragment.includes("step") && ALL.indexOf(smoother) < ALL.indexOf("unity");
            const own = rows.filter((row) => row.smoother === smoother).slice(primed ? 0 : 1);
            // The CSV's input is the stick's level times the speed, which is 2.
            const [name, scale] = fragment.includes("stick")
                ? ["stick", 0.5]
                : [smoother === "mover" ? "rate" : "target", 1];
            const end = Number(own.at(-1).position);
            assert.notEqual(end, 0, `${smoother}, ${fragment}`);
            await collect(samples, page, smoother, end, ({ number }, setUp, frame) => {
                const frames = own.map(
                    (row) =>
                        `{ ${number("dt", row.dt)} ${number(name, row.input * scale)} ${frame} ${row === own.at(-1) ? "Show(value);" : ""} }`,
                );
                return `${number("start", 0)} ${setUp} ${frames.join("\n")}`;
            });
        }
    }
}

/** The camera, with no ease-in, after a second behind a hero who has jumped 4 to the right and 5 down. */
async function collectCamera(samples, lab, page) {
    await lab.open(
        "v=1&view=home&source=camera&cameraEaseIn=false&cameraTimeX=0.8&cameraFallTime=0.4&cameraZoneX=1.5&cameraZoneY=0.5&cameraLeash=4.5",
    );
    // A gap of e beyond the dead zone shrinks as exp(−t/T). The leash takes up the rest at once.
    const ends = [20 + 4 - 1.5 - 2.5 * Math.exp(-1 / 0.8), 10 - 5 + 0.5 + 4 * Math.exp(-1 / 0.4)];
    for (const [axis, end] of ends.entries()) {
        await collect(samples, page, "camera", end, ({ number, pair, axes }, setUp, frame) =>
            [
                pair("start", [20, 10]),
                pair("hero", [24, 5]),
                setUp,
                `{ ${number("dt", 0)} ${frame} }`,
                `{ ${number("dt", 1)} ${frame} Show(centre${axes[axis]}); }`,
            ].join("\n"),
        );
    }
}

const RUNNERS = {
    cpp(body, folder) {
        const source = `#include <dampkit/dampkit.hpp>\n#include <cstdio>\nstruct Vec2 { float x, y; };\nvoid Show(float x) { std::printf("%.9g\\n", x); }\nint main() { ${body} }`;
        const flags = ["-std=c++20", "-Werror", "-DDAMPKIT_INLINE=inline", `-I${join(ROOT, "include")}`];
        run("c++", [...flags, "-x", "c++", "-", "-o", join(folder, "cpp")], source);
        return run(join(folder, "cpp"), []);
    },
    csharp(body, folder) {
        const show =
            'static void Show(float x) { System.Console.WriteLine(x.ToString("R", System.Globalization.CultureInfo.InvariantCulture)); }';
        const [source, program] = [join(folder, "Snippets.cs"), join(folder, "snippets.exe")];
        writeFileSync(
            source,
            `using Dampkit;\nusing System.Numerics;\nstatic class Snippets { ${show} static void Main() { ${body} } }`,
        );
        run(join(ROOT, "scripts/csc"), [`-recurse:${join(ROOT, "unity/Runtime")}/*.cs`, source, `-out:${program}`]);
        return run("mono", [program]);
    },
    c(body, folder) {
        const source = `#include <dampkit/dampkit.h>\n#include <stdio.h>\nvoid Show(float x) { printf("%.9g\\n", x); }\nint main(void) { ${body} }`;
        const flags = [
            "-std=c99",
            "-Werror",
            `-I${join(ROOT, "bindings/c/include")}`,
            `-L${join(ROOT, "build/bindings/c")}`,
        ];
        run("cc", [...flags, "-x", "c", "-", "-ldampkit", "-lm", "-o", join(folder, "c")], source);
        return run(join(folder, "c"), []);
    },
    javascript(body) {
        const module = pathToFileURL(join(ROOT, "build/js/package/index.js"));
        const source = `import { Damper, Follower, Mover, SmoothDamp, Spring } from "${module}";\nconst Show = (x) => console.log(String(x));\n${body}`;
        return run(process.execPath, ["--input-type=module"], source);
    },
};

labTest("the code to paste compiles in each language, and moves as the graph does", async (lab, page) => {
    const samples = { cpp: [], csharp: [], c: [], javascript: [] };
    await collectSmoothers(samples, lab, page);
    await collectCamera(samples, lab, page);
    // Five scenarios of twelve smoothers, or of dampkit's five, and the camera's two axes.
    assert.deepEqual(
        Object.values(samples).map((all) => all.length),
        [62, 62, 27, 27],
    );
    const folder = mkdtempSync(join(tmpdir(), "dampkit-lab-"));
    try {
        for (const [language, all] of Object.entries(samples)) {
            const ends = RUNNERS[language](all.map(({ code }) => code).join("\n"), folder)
                .trim()
                .split(/\r?\n/);
            assert.equal(ends.length, all.length);
            all.forEach(({ code, end }, i) =>
                assert(Math.abs(ends[i] - end) < 1e-5, `${ends[i]}, not ${end}:\n${code}`),
            );
        }
    } finally {
        rmSync(folder, { recursive: true });
    }
});
