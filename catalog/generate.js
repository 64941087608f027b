// Writes types.def as TypeScript, for the npm package and the lab.
// usage: node catalog/generate.js OUTPUT.ts
import { readFileSync, writeFileSync } from "node:fs";

const table = readFileSync(new URL("types.def", import.meta.url), "utf8").replace(/"\s+"/g, "");

/** @type {(macro: string) => string[][]} the arguments of each row that starts with it; further lines are indented */
const rows = (macro) =>
    [...table.matchAll(new RegExp(`^${macro}\\((.*(\\n +.*)*)\\)$`, "gm"))].map(([, row = ""]) =>
        [...row.matchAll(/"(.*?)"|[^\s,][^,]*/g)].map(([bare, quoted]) => quoted ?? bare),
    );

/** @type {(name: string) => string} */
const camelCase = (name) => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

/** @type {(list: string) => string[]} */
const words = (list) => list.split(" ").filter(Boolean);

/** @type {(list: string) => string} */
const union = (list) => JSON.stringify(words(list)).slice(1, -1).replaceAll(",", " | ") || "never";

/** @type {(code: string) => string} */
const withInfinities = (code) => code.replaceAll("unlimited", "Infinity").replaceAll("sameTime", "-Infinity");

const settings = rows("(?:NUMBER|FLAG)").map(([name = "", initial = "", ...rest]) => {
    const [isFlag, help] = [rest.length === 1, rest.at(-1)];
    const [least, greatest, , unit = ""] = isFlag ? ["0", "1"] : rest;
    return { name, key: camelCase(name), initial: camelCase(initial), least, greatest, unit, help, isFlag };
});

const types = rows("TYPE").map(([name = "", title, spaces = "", calls = "", timings = "", ...list]) => {
    const fields = [...list.join(", ").matchAll(/(\w+)\((\w+)(?:, (.*?))?\)/g)].map(([, width, wanted, initial]) => {
        const setting = settings.find((known) => known.name === wanted);
        if (!setting) throw new Error(`types.def: ${title} has the unknown setting ${wanted}`);
        return { ...setting, initial: initial ?? setting.initial, perAxis: width === "AXES" };
    });
    return { name, title, spaces, calls, timings, fields };
});

const lines = [
    "// Written by catalog/generate.js from catalog/types.def.",
    'import type { PerAxis } from "./settings.js";',
    'import type { Timing } from "./timings.js";',
];

for (const { title, fields } of types.filter((type) => type.fields.length > 0)) {
    lines.push(`export interface ${title}Settings {`);
    for (const { key, initial, help, isFlag, perAxis } of fields) {
        lines.push(`    /** ${help}. By default ${initial}. */`);
        lines.push(`    ${key}: ${isFlag ? "boolean" : perAxis ? "PerAxis" : "number"};`);
    }
    lines.push("}");
}

lines.push("export interface Types {");
for (const { name, title, spaces, timings, fields } of types) {
    const own = fields.length > 0 ? `${title}Settings` : "unknown";
    lines.push(`    ${name}: { settings: ${own}; space: ${union(spaces)}; timing: Timing<${union(timings)}> };`);
}

lines.push("}");
for (const { name, timings, fields } of types) {
    const flag = fields.find((field) => field.isFlag)?.key;
    const widths = fields.filter((field) => !field.isFlag).map(({ key, perAxis }) => [key, perAxis ? 4 : 1]);
    const kind = { name, flag, fields: Object.fromEntries(widths), timings: words(timings) };
    lines.push("/** @internal */", `export const ${name.toUpperCase()} = ${JSON.stringify(kind)};`);
}

lines.push("/** @internal The settings that have no end by default. */");
lines.push("export const ENDLESS: Record<string, number | undefined> = {");
for (const { key, initial } of settings) {
    if (/unlimited|sameTime/.test(initial)) lines.push(`    ${key}: ${withInfinities(initial)},`);
}

// Only the lab reads the rest, so a bundle of the package leaves it out.
lines.push("};", "/** @internal */", "export const KINDS = [");
for (const { name, calls } of types) {
    lines.push(`    { kind: ${name.toUpperCase()}, calls: ${JSON.stringify(words(calls))} },`);
}

lines.push("];", "/** @internal */", "export const SETTINGS = [");
for (const { name, key, initial, least, greatest, unit, help } of settings) {
    const texts = JSON.stringify({ name, key, unit, help }).slice(1, -1);
    const numbers = `initial: ${initial}, least: ${least}, greatest: ${greatest}`;
    lines.push(`    { ${texts}, ${withInfinities(numbers)} },`);
}
lines.push("];", "");

const [output] = process.argv.slice(2);
if (!output) throw new Error("usage: node catalog/generate.js OUTPUT.ts");
writeFileSync(output, lines.join("\n"));
