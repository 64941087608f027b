// The package as it is published: its size, its metadata, its types and its README.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { manifest, run, TARBALL, USER } from "./package.js";

const installed = (file) => readFileSync(join(USER, "node_modules/dampkit", file), "utf8");
const inRepository = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");

function bundle(contents) {
    const stdin = { contents, resolveDir: USER };
    return buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles[0].text;
}

test("the classes, bundled, minified and gzipped, are at most 120 KB", (t) => {
    const { length } = gzipSync(bundle('export * from "dampkit"'));
    t.diagnostic(`${length} bytes`);
    assert(length <= 120_000);
    assert.equal(manifest.dependencies, undefined);
});

test("a bundle of dampkit/lite has none of the WebAssembly, by import or by require", () => {
    const start = Buffer.from("\0asm\x01\0").toString("base64");
    for (const load of [(name) => `export * from "${name}"`, (name) => `export default require("${name}")`]) {
        assert(bundle(load("dampkit")).includes(start));
        assert(!bundle(load("dampkit/lite")).includes(start));
    }
});

test("the version is that of version.hpp", () => {
    assert.equal(manifest.version, /DAMPKIT_VERSION "(.*)"/.exec(inRepository("include/dampkit/version.hpp"))[1]);
});

test("an install from git builds with the same tools as the tests", () => {
    const tools = JSON.parse(inRepository("tools/node/package.json")).devDependencies;
    const { devDependencies } = JSON.parse(inRepository("package.json"));
    assert.deepEqual(devDependencies, { esbuild: tools.esbuild, typescript: tools.typescript });
});

test("the sums that lint-wasm checks cover the C library, the headers and the catalog", () => {
    const files = inRepository("bindings/js/dampkit.sha256").split(/\s+/);
    for (const file of ["bindings/c/dampkit.cpp", "include/dampkit/smoother.hpp", "catalog/types.def"]) {
        assert(files.includes(file), file);
    }
});

test("publint and arethetypeswrong find nothing", () => {
    assert.match(run("node_modules/.bin/publint", ["--strict", TARBALL]), /All good/);
    assert.match(run("node_modules/.bin/attw", [TARBALL]), /No problems found/);
});

test("the declarations take three.js's types, and refuse mistakes", () => {
    copyFileSync(new URL("usage.mts", import.meta.url), join(USER, "usage.mts"));
    const flags = ["--noEmit", "--strict", "--module", "node16", "--target", "es2022", "--types", "three"];
    run("node_modules/.bin/tsc", [...flags, join(USER, "usage.mts")]);
});

test("the README's code runs, and prints what it says", () => {
    const blocks = [...installed("README.md").matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);
    assert(blocks.length >= 3);
    const scene = `import { Object3D } from "three";
        const [camera, player, mesh] = [new Object3D(), new Object3D(), new Object3D()], dt = 1 / 60;\n`;
    for (const code of blocks) {
        writeFileSync(join(USER, "readme.js"), scene + code);
        const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, text]) => `${text}\n`);
        assert.equal(run(process.execPath, [join(USER, "readme.js")]), promised.join(""));
    }
});
