// Builds and runs the code that Take it home offers, with each language's own tools.
//
// A sample is a snippet and the steps to put it through. A step gives the snippet's free names their values, as numbers
// or pairs. It runs the part for a packet if it has a `stamp`, and the part for a frame if it has a `dt`.
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { ROOT } from "./browser.js";

const run = (file, args, input) => execFileSync(file, args, { input, encoding: "utf8", timeout: 300_000 });
const PACKAGE = pathToFileURL(join(ROOT, "build/js/package")).href;

/** For the languages with braces: each sample as a block that prints its result. */
function blocksOf(samples, { number, pair, axes }) {
    const declared = (names) =>
        Object.entries(names)
            .map(([name, value]) => (Array.isArray(value) ? pair : number)(name, value))
            .join(" ");
    const blockOf = ({ text, given, steps, result: [name, axis] }) => {
        const [head, frame] = text.replace(/^import .*/, "").split("// Every frame:");
        const [setUp, packet] = head.split("// On each packet:");
        const calls = steps.map((step, index) => {
            const show = index === steps.length - 1 ? `Show(${name}${axes[axis] ?? ""});` : "";
            return `{ ${declared(step)} ${"stamp" in step ? packet : ""} ${"dt" in step ? frame : ""} ${show} }`;
        });
        return `{ ${declared(given)} ${setUp} ${calls.join("\n")} }`;
    };
    return samples.map(blockOf).join("\n");
}

const FLOAT = (name, value) => `float ${name} = (float)${value};`;

function cpp(samples, folder) {
    const body = blocksOf(samples, { number: FLOAT, pair: (name, xy) => `Vec2 ${name}{${xy}};`, axes: [".x", ".y"] });
    const source = `#include <dampkit/dampkit.hpp>\n#include <cstdio>\nstruct Vec2 { float x, y; };\nvoid Show(float x) { std::printf("= %.9g\\n", x); }\nint main() { ${body} }`;
    const flags = ["-std=c++20", "-Werror", "-DDAMPKIT_INLINE=inline", `-I${join(ROOT, "include")}`];
    run("c++", [...flags, "-x", "c++", "-", "-o", join(folder, "cpp")], source);
    return run(join(folder, "cpp"), []);
}

function csharp(samples, folder) {
    const body = blocksOf(samples, {
        // Not a constant, which is a warning if the snippet has no use for it.
        number: (name, value) => `float ${name} = System.Convert.ToSingle(${value});`,
        pair: (name, [x, y]) => `var ${name} = new Vector2(${x}f, ${y}f);`,
        axes: [".X", ".Y"],
    });
    const show =
        'static void Show(float x) { System.Console.WriteLine("= " + x.ToString("R", System.Globalization.CultureInfo.InvariantCulture)); }';
    const [source, program] = [join(folder, "Snippets.cs"), join(folder, "snippets.exe")];
    writeFileSync(
        source,
        `using Dampkit;\nusing System.Numerics;\nstatic class Snippets { ${show} static void Main() { ${body} } }`,
    );
    run(join(ROOT, "scripts/csc"), [`-recurse:${join(ROOT, "unity/Runtime")}/*.cs`, source, `-out:${program}`]);
    return run("mono", [program]);
}

function c(samples, folder) {
    const body = blocksOf(samples, {
        number: FLOAT,
        pair: (name, xy) => `float ${name}[] = {${xy}};`,
        axes: ["[0]", "[1]"],
    });
    const source = `#include <dampkit/dampkit.h>\n#include <stdio.h>\nvoid Show(float x) { printf("= %.9g\\n", x); }\nint main(void) { ${body} }`;
    const flags = [
        "-std=c99",
        "-Werror",
        `-I${join(ROOT, "bindings/c/include")}`,
        `-L${join(ROOT, "build/bindings/c")}`,
    ];
    run("cc", [...flags, "-x", "c", "-", "-ldampkit", "-lm", "-o", join(folder, "c")], source);
    return run(join(folder, "c"), []);
}

/** Each sample gets the names that its own first line imports. */
function javascript(samples) {
    const spelling = {
        number: (name, value) => `const ${name} = ${value};`,
        pair: (name, xy) => `const ${name} = [${xy}];`,
        axes: ["[0]", "[1]"],
    };
    const blocks = samples.map((sample) => {
        const [, names, entry] = /^import (.*) from "dampkit(\/lite)?";/.exec(sample.text);
        return `{ const ${names} = await import("${PACKAGE}${entry ?? "/index"}.js"); ${blocksOf([sample], spelling)} }`;
    });
    const source = `const Show = (x) => console.log("= " + x);\n${blocks.join("\n")}`;
    return run(process.execPath, ["--input-type=module"], source);
}

/** Each sample is a script of its own, in a project that has the add-on. */
function gdscript(samples, folder) {
    const literal = (value) => (Array.isArray(value) ? `Vector2(${value})` : `float(${value})`);
    const scriptOf = ({ text, given, steps, result: [name, axis] }) => {
        const members = Object.entries(Object.assign({}, given, ...steps)).filter(
            ([key]) => !["dt", "stamp", "place"].includes(key),
        );
        const calls = steps.flatMap(({ dt, stamp, place, ...inputs }) => [
            ...Object.entries(inputs).map(([key, value]) => `${key} = ${literal(value)}`),
            ...(stamp === undefined ? [] : [`on_packet(${stamp}, ${literal(place)})`]),
            ...(dt === undefined ? [] : [`_process(${dt})`]),
        ]);
        return [
            "extends Node\nvar result: float",
            ...members.map(([key, value]) => `var ${key} := ${literal(value)}`),
            `${text}\tresult = ${name}${[".x", ".y"][axis] ?? ""}`,
            ["func run() -> void:", "_ready()", ...calls, 'print("= ", result)', "free.call_deferred()"].join("\n\t"),
        ].join("\n");
    };
    const project = join(folder, "godot");
    cpSync(join(ROOT, "godot/addons"), join(project, "addons"), { recursive: true });
    writeFileSync(join(project, "project.godot"), "config_version=5\n");
    const godot = (...args) => run(join(ROOT, "scripts/godot"), ["--headless", "--path", project, ...args]);
    godot("--import");
    samples.forEach((sample, index) => writeFileSync(join(project, `${index}.gd`), scriptOf(sample)));
    const main = `extends SceneTree\nfunc _init() -> void:\n\tquit()\n\tfor index in ${samples.length}:\n\t\tload("res://%d.gd" % index).new().run()\n`;
    writeFileSync(join(project, "main.gd"), main);
    return godot("--script", "main.gd");
}

/** By the page's names for them. Each prints a line "= RESULT" for each sample. */
export const LANGUAGES = { cpp, csharp, gdscript, javascript, lite: javascript, c };
